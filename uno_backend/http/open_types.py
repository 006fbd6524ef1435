"""Fields of answers whose values are listed, though later versions may add more."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
from marshmallow.fields import String

from uno_backend.http.fields import AnyObject


class OpenChoice(String):
    """Any string. The document lists today's values in a schema called `list_name`."""

    def __init__(self, list_name: str, values: Callable[[], Iterable[str]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.list_name, self.values = list_name, values


class DataByType(AnyObject):
    """The struct that the `type` beside it names. The document shows their schema as a union by `type`."""

    def __init__(
        self, structs: Mapping[str, type[msgspec.Struct]], open_lists: Mapping[object, str], **kwargs: Any
    ) -> None:
        """`open_lists` names those `Literal`s of the structs that may gain values."""
        super().__init__(**kwargs)
        self.structs, self.open_lists = structs, open_lists
