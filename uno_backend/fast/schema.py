"""A marshmallow schema whose `dump` is compiled. Dumping a match field by field would cost as much as a move."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from marshmallow import Schema, fields

Convert = Callable[[Any], Any]

_UNCHANGED = (fields.String, fields.Integer, fields.Float, fields.Boolean)


class FastSchema(Schema):
    """Gives the same JSON as `Schema.dump`, for objects that have every field as an attribute of the right type."""

    def dump(self, obj: Any, *, many: bool | None = None) -> Any:
        return [self._dump_one(each) for each in obj] if (self.many if many is None else many) else self._dump_one(obj)

    @cached_property
    def _dump_one(self) -> Convert:
        if self._hooks.get("pre_dump") or self._hooks.get("post_dump"):
            raise TypeError(f"{type(self).__name__} has dump hooks, so it must be an ordinary Schema.")
        converters, entries = {}, []
        for name, field in self.dump_fields.items():
            if isinstance(field, fields.Method | fields.Function | fields.Constant):
                raise TypeError(f"{type(self).__name__} computes {name}, so it must be an ordinary Schema.")
            value = f"source.{field.attribute or name}"
            if convert := _converter(field):
                converters[f"convert_{name}"] = convert
                value = f"None if (value := {value}) is None else convert_{name}(value)"
            entries.append(f"{field.data_key or name!r}: {value}")
        function: Convert = eval(f"lambda source: {{{', '.join(entries)}}}", converters)
        return function


def _converter(field: fields.Field[Any]) -> Convert | None:
    """The function that dumps a field's value, or None if it needs none. A field can declare it, as `convert`."""
    if hasattr(field, "convert"):
        own: Convert | None = field.convert
        return own
    if isinstance(field, _UNCHANGED):
        return None
    if isinstance(field, fields.List):
        inner = _converter(field.inner)
        return inner and (lambda values: [None if each is None else inner(each) for each in values])
    if isinstance(field, fields.Nested) and isinstance(field.schema, FastSchema) and not field.many:
        return field.schema._dump_one
    return lambda value: field._serialize(value, None, None)
