import re
from typing import Any

from marshmallow import Schema, ValidationError, validate
from marshmallow.fields import Float, Integer, List, Nested, String

from uno_backend.api.schemas.fields import Digits, Text, doc, limit
from uno_backend.api.schemas.matches import Event, Match
from uno_backend.store.event_log import MAX_SEQ

MAX_WAIT_SECONDS = 60
SEQ = Digits(0, MAX_SEQ)


class Seconds(Float):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if not re.fullmatch(r"[+-]?[0-9]{1,30}(\.[0-9]*)?([eE][+-]?[0-9]{1,3})?", value):
            raise ValidationError("Must be a number of seconds.")
        return float(value)


def wait(default: int, description: str) -> Seconds:
    within = validate.Range(0, MAX_WAIT_SECONDS, error="Must be from {min} to {max}.")
    return Seconds(load_default=default, validate=within, metadata=doc(description))


class StreamQuery(Schema):
    after = Digits(0, MAX_SEQ, load_default=0, metadata=doc("The last `seq` that you have."))


class Waiting(Schema):
    limit = limit()
    wait = wait(0, "If there is nothing new, wait for up to this many seconds.")


class EventsQuery(StreamQuery, Waiting):
    pass


class SyncQuery(Waiting):
    after = Text(metadata=doc("The `next` of your last sync. Without it, all your matches come."))


class EventPage(Schema):
    items = List(Nested(Event), required=True)
    next = Integer(required=True, allow_none=True, metadata=doc("The next page's `after`."))


class SyncPage(Schema):
    items = List(Nested(Match), required=True)
    next = String(required=True, metadata=doc("The next sync's `after`."))
