"""What players are told, and when."""

from uno_backend.game import State
from uno_backend.store.transaction import Tx


def announce(tx: Tx, match_id: str, before: State | None, state: State, actor_id: str | None) -> None:
    """Queues what a change means for each player, in the change's own transaction."""


def warn_of_time(tx: Tx, match_id: str, state: State, deadline: int) -> None:
    """Queues "time is short" for the player on turn."""
