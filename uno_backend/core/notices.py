"""Notices: what reaches a player who is not looking, by push or through the operator's webhook."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct


class Notice(Struct, frozen=True):
    """It holds ids and never names, since accounts get erased."""

    kind: str
    player_id: str
    subject: str
    """That of a row in the player's inbox. A newer notice on the same subject replaces one that was not pushed yet."""
    news_at: int
    """The row's `at`. Once the row is newer, there is no point in pushing this notice."""
    other_id: str | None
    """The other player whom it concerns."""
    data: dict[str, str | int | None]


class NoticeKind(NamedTuple):
    name: str
    wording: Callable[[Notice], tuple[str, str]]
    """A title and a sentence, in which `{}` stands for the other player's name."""
    by_default: bool = False
    """Whether devices and webhooks get it without asking. Leave it off: released apps would not know a new kind."""
