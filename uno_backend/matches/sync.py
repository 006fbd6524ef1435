"""A player's matches in the order of their last change.

A player's stamps rise in commit order (see `writing`), so whatever commits later has a stamp past any cursor that
was handed out before.
"""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, bindparam, func, literal_column, select

from uno_backend.matches import reading
from uno_backend.matches.reading import Match
from uno_backend.store.pages import Cursors, Time
from uno_backend.store.sql import Sql, among
from uno_backend.store.tables import activity, matches, players
from uno_backend.store.transaction import Tx

_CHANGED = Sql(
    select(activity.c.match_id, activity.c.changed_at)
    .where(activity.c.player_id == bindparam("player"), activity.c.changed_at > bindparam("after"))
    .order_by(activity.c.changed_at)
    .limit(bindparam("limit"))
)
_VERSIONS = Sql(select(matches.c.id, matches.c.version).where(among(matches.c.id, "ids")))


def last_stamp(player_id: ColumnElement[Any]) -> ScalarSelect[Any]:
    """Not `max`, for which PostgreSQL may read all of the player's rows."""
    own = select(activity.c.changed_at).where(activity.c.player_id == player_id)
    return own.order_by(activity.c.changed_at.desc()).limit(literal_column("1")).scalar_subquery()


_STAMPS = Sql(select(players.c.id, func.coalesce(last_stamp(players.c.id), 0)).where(among(players.c.id, "ids")))


class Changes(NamedTuple):
    matches: list[Match]
    stamp: int
    cursor: str


def cursors_of(player_id: str) -> Cursors:
    return Cursors(f"sync {player_id}", Time, 0)  # Another account's cursor would silently skip matches.


def changes(tx: Tx, player_id: str, after: str | None, limit: int) -> Changes:
    cursors = cursors_of(player_id)
    stamp = cursors.read(after, "after")
    rows = tx.all(_CHANGED, player=player_id, after=stamp, limit=limit)
    found, changed = {match.id: match for match in reading.get_many(tx, [row.match_id for row in rows])}, []
    for row in rows:
        match = found.get(row.match_id)
        if match is None or match.state.changed_at < row.changed_at:
            break  # Under Citus a commit reaches the match's node a moment later. The cursor must not pass it.
        changed.append(match)
        stamp = row.changed_at
    return Changes(changed, stamp, cursors.write(stamp))


def marks(tx: Tx, ids: list[str]) -> dict[str, int]:
    """How far each of these matches (its version) or players (their last stamp) has come."""
    found = dict(tx.all(_VERSIONS, ids=ids))
    return found | dict(tx.all(_STAMPS, ids=[each for each in ids if each not in found]))
