from marshmallow import Schema
from marshmallow.fields import Boolean, DateTime, List, Nested, String

from uno_backend.api.schemas.fields import Body, Flag, Text, doc, page_of
from uno_backend.api.schemas.matches import Event, Match
from uno_backend.api.schemas.players import AUTO_DRAW, NAME, PASSWORD, Me, PlayerRef, RatingPoint


class AccountChange(Body):
    name = Text(metadata=NAME)
    password = Text(metadata=doc("A new password. It revokes all my other tokens.", **PASSWORD))
    current_password = Text(metadata=doc("Needed with `password`, unless I am a guest."))
    auto_draw = Flag(metadata=AUTO_DRAW)


class ExportQuery(Schema):
    cursor = Text(metadata=doc("The `next` of the previous part."))


class Token(Schema):
    id = String(required=True)
    device = String(required=True, allow_none=True)
    created_at = DateTime(required=True)
    current = Boolean(required=True, metadata=doc("Whether this request was made with it."))


class ExportedPushDevice(Schema):
    token_id = String(required=True)
    push_token = String(required=True)
    registered_at = DateTime(required=True)


class ExportedMatch(Schema):
    match = Nested(Match, required=True)
    events = List(Nested(Event), required=True)
    rating = Nested(RatingPoint, required=True, allow_none=True, metadata=doc("Mine after it, if it counted."))


class Export(Schema):
    player = Nested(Me, required=True)
    tokens = List(Nested(Token), required=True)
    push_devices = List(Nested(ExportedPushDevice), required=True)
    blocks = List(Nested(PlayerRef), required=True)
    matches = List(Nested(ExportedMatch), required=True)
    next = String(required=True, allow_none=True, metadata=doc("The `cursor` of the part that continues the lists."))


TokenPage = page_of(Token, "TokenPage")
