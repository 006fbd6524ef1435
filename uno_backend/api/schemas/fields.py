"""Fields that are strict about types and lenient about how people type."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from uno_backend.store.ids import ID_PATTERN

DEFAULT_LIMIT = 50
MAX_LIMIT = 200


def doc(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


class Body(Schema):
    """A request's body. Null is the same as leaving a field out: `parsing` drops nulls before this sees them."""


class Nothing(Schema):
    pass


class Text(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be a string.")
        if not value.isascii() and re.search(r"[\ud800-\udfff]", value):
            raise ValidationError("Holds half of a surrogate pair, which is no character.")
        return value


class Pattern(Text):
    def __init__(self, pattern: str, error: str, **kwargs: Any) -> None:
        super().__init__(validate=validate.Regexp(f"^{pattern}$", error=error), **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value).strip()


class Id(Pattern):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(ID_PATTERN, "Must be an id, as the API gives them.", **kwargs)


class Choice(Text):
    def __init__(self, choices: Iterable[str], **kwargs: Any) -> None:
        super().__init__(validate=validate.OneOf(list(choices)), **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value).strip().lower()


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, **kwargs: Any) -> None:
        super().__init__(validate=validate.Range(least, most, error="Must be from {min} to {max}."), **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        # Some languages' encoders write every number as 2.0.
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError("Must be an integer.")


class Digits(Whole):
    """An integer in a query string."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,30}", value):
            raise ValidationError("Must be an integer.")
        return int(value)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Day(fields.Date):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> date:
        try:
            return date.fromisoformat(value)
        except ValueError:
            raise ValidationError("Must be a date such as 2027-01-31.") from None


def limit() -> Digits:
    return Digits(1, MAX_LIMIT, load_default=DEFAULT_LIMIT, metadata=doc("The most items on a page."))


class Paging(Schema):
    limit = limit()
    cursor = Text(metadata=doc("The `next` of the previous page."))


def page_of(item: type[Schema], name: str) -> type[Schema]:
    return Schema.from_dict(
        {
            "items": fields.List(fields.Nested(item), required=True),
            "next": fields.String(required=True, allow_none=True, metadata=doc("The next page's `cursor`.")),
        },
        name=name,
    )
