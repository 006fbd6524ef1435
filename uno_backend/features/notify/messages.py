"""A notice on its way, and what can come of sending it."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from uno_backend.core.notices import Notice

ChannelName = Literal["fcm", "webhook"]
CHANNELS: tuple[ChannelName, ...] = get_args(ChannelName)


class Queued(Struct, frozen=True):
    """As the outbox stores it."""

    id: str
    at: int
    notice: Notice


class Message(NamedTuple):
    """A queued notice, with what was looked up just before sending it."""

    id: str
    at: int
    notice: Notice
    player_name: str
    other_name: str | None
    push_token: str | None


class Verdict(NamedTuple):
    what: Literal["delivered", "retry", "rejected", "dead_token", "outdated"]
    cause: str = ""
    """For the operator's log, so without secrets."""
    not_before: int = 0
    """The time before which the receiver wants no retry."""
