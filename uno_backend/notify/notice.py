"""A notice, and what can come of sending it."""

from typing import Literal, NamedTuple

from msgspec import Struct

Kind = Literal["your_turn", "challenged", "time_short", "match_over"]
ChannelName = Literal["fcm", "webhook"]


class Notice(Struct, frozen=True, omit_defaults=True):
    """As the outbox stores it. It holds no names, since accounts get erased."""

    id: str
    kind: Kind
    at: int
    match_id: str
    version: int
    player_id: str
    opponent_id: str | None
    deadline: int | None = None
    outcome: Literal["won", "lost", "none"] | None = None
    reason: str | None = None


class Letter(NamedTuple):
    """A notice, with what was looked up just before sending it."""

    notice: Notice
    player_name: str
    opponent_name: str | None
    push_token: str | None


class Verdict(NamedTuple):
    what: Literal["delivered", "retry", "rejected", "dead_token", "moot"]
    cause: str = ""
    """For the operator's log, so without secrets."""
    not_before: int = 0
    """The time before which the receiver wants no retry."""
