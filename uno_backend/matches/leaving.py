"""Ending a player's matches when they leave, are banned or block somebody.

Each match ends in a transaction of its own, as a match is locked before its players.
"""

from functools import partial

from sqlalchemy import bindparam, select, union_all

from uno_backend.game import Cancel, Resign
from uno_backend.matches import clocks, timers
from uno_backend.matches.writing import LockedMatch, Overdue
from uno_backend.players import accounts, blocks, tokens
from uno_backend.store.database import Database
from uno_backend.store.sql import Sql
from uno_backend.store.tables import SEATS_BY_STATUS, seats
from uno_backend.store.transaction import Tx

_OWN = select(seats.c.match_id).where(seats.c.player_id == bindparam("player"), SEATS_BY_STATUS)
_UNFINISHED = Sql(union_all(_OWN.where(seats.c.status == "open"), _OWN.where(seats.c.status == "active")))
_CHALLENGES = Sql(_OWN.where(seats.c.status == "open", seats.c.opponent_id == bindparam("other")))


def delete_account(db: Database, caller: tokens.Caller) -> None:
    """Erases last: until then the player can ask again, so a crash strands no match."""

    def erase_if_free(tx: Tx) -> bool:
        tokens.lock_account(tx, caller)  # Creating, challenging and joining take this lock too.
        if tx.first(_UNFINISHED, player=caller.player_id):
            return False
        accounts.erase(tx, caller.player_id)
        return True

    while not db.write(erase_if_free):
        end_matches(db, caller.player_id)


def end_matches(db: Database, player_id: str) -> int:
    """Resigns the running matches, withdraws or declines the open ones, and tells how many there were."""
    rows = db.read(lambda tx: tx.all(_UNFINISHED, player=player_id))
    for row in rows:
        timers.write(db, partial(_leave, match_id=row.match_id, player_id=player_id, resign=True))
    return len(rows)


def block(db: Database, player_id: str, blocked_id: str) -> None:
    """Also cancels the challenges between the two, which neither could now accept."""
    db.write(lambda tx: blocks.add(tx, player_id, blocked_id))
    for row in db.read(lambda tx: tx.all(_CHALLENGES, player=player_id, other=blocked_id)):
        timers.write(db, partial(_leave, match_id=row.match_id, player_id=player_id, resign=False))


def _leave(tx: Tx, match_id: str, player_id: str, resign: bool) -> None:
    match = LockedMatch.load(tx, match_id)
    state = match.state
    if clocks.has_run_out(tx, state):
        raise Overdue(match_id, state)
    if state.status == "open":
        match.apply(Cancel(player_id))
    elif state.status == "active" and resign:
        match.apply(Resign(state.players.index(player_id)))
    elif resign and any(row.match_id == match_id for row in tx.all(_UNFINISHED, player=player_id)):
        # Or `delete_account` would come back to it for ever.
        raise RuntimeError(f"Match {match_id} has ended, but its seats say otherwise. Run `uno-backend rebuild`.")
    match.save(player_id)
