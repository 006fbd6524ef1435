"""Playing the draws that are already forced when a player opts in."""

from functools import partial

from sqlalchemy import bindparam, select

from uno_backend.matches import clocks, lists, timers
from uno_backend.matches.writing import LockedMatch, Overdue
from uno_backend.store.database import Database
from uno_backend.store.sql import Sql
from uno_backend.store.tables import SEATS_BY_STATUS, seats
from uno_backend.store.transaction import Tx

_ON_TURN = Sql(
    select(seats.c.match_id).where(
        seats.c.player_id == bindparam("player"), seats.c.status == "active", SEATS_BY_STATUS, lists.IS_ON_TURN
    )
)


def catch_up(db: Database, player_id: str) -> None:
    """Call it once the setting is committed. Every later move sees that by itself."""
    for row in db.read(lambda tx: tx.all(_ON_TURN, player=player_id)):
        timers.write(db, partial(_draw, match_id=row.match_id, player_id=player_id))


def _draw(tx: Tx, match_id: str, player_id: str) -> None:
    match = LockedMatch.load(tx, match_id)
    if clocks.has_run_out(tx, match.state):
        raise Overdue(match_id, match.state)
    match.play_forced_draws()
    match.save(player_id)
