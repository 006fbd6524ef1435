"""What players are told, and when."""

from typing import Any

from uno_backend.game import State
from uno_backend.notify import channels, outbox
from uno_backend.notify.notice import Kind, Notice
from uno_backend.players import bots
from uno_backend.store.ids import new_id
from uno_backend.store.transaction import Tx
from uno_backend.times import SECOND


def announce(tx: Tx, match_id: str, before: State | None, state: State, actor_id: str | None) -> None:
    """Queues what a change means for each player, in the change's own transaction."""
    if not channels.configured(tx.settings):
        return
    for seat, player_id in enumerate(_parties(state)):
        if player_id == actor_id:
            continue
        if state.result is not None:
            winner = state.result.winner
            outcome = "none" if winner is None else "won" if winner == seat else "lost"
            _tell(tx, match_id, state, seat, "match_over", outcome=outcome, reason=state.result.reason)
        elif state.turn == seat:
            if before is None or (before.turn, before.turn_started_at) != (seat, state.turn_started_at):
                clock = state.options.turn_seconds * SECOND
                _tell(tx, match_id, state, seat, "your_turn", deadline=state.turn_started_at + clock if clock else None)
        elif before is None and player_id == state.challenged:
            _tell(tx, match_id, state, seat, "challenged")


def warn_of_time(tx: Tx, match_id: str, state: State, deadline: int) -> None:
    """Queues "time is short" for the player on turn."""
    if channels.configured(tx.settings) and state.turn is not None:
        _tell(tx, match_id, state, state.turn, "time_short", deadline=deadline)


def _parties(state: State) -> tuple[str, str | None]:
    return state.players[0], state.players[1] or state.challenged


def _tell(tx: Tx, match_id: str, state: State, seat: int, kind: Kind, **details: Any) -> None:
    parties = _parties(state)
    player_id = parties[seat]
    if player_id is not None and not bots.is_bot(player_id):
        notice = Notice(new_id(), kind, tx.now(), match_id, state.version, player_id, parties[1 - seat], **details)
        outbox.put(tx, notice, channels.configured(tx.settings))
