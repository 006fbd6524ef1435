"""A player's matches in the order of their last change.

A player's stamps rise in commit order (see `writing`), so whatever commits later has a stamp past any cursor that
was handed out before.
"""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select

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
_LAST_STAMP = select(func.max(activity.c.changed_at)).where(activity.c.player_id == players.c.id).scalar_subquery()
_STAMPS = Sql(select(players.c.id, func.coalesce(_LAST_STAMP, 0)).where(among(players.c.id, "ids")))


class Changes(NamedTuple):
    matches: list[Match]
    stamp: int
    cursor: str


def changes(tx: Tx, player_id: str, after: str | None, limit: int) -> Changes:
    cursors = Cursors(f"sync {player_id}", Time, 0)  # Another account's cursor would silently skip matches.
    stamp = cursors.read(after, "after")
    rows = tx.all(_CHANGED, player=player_id, after=stamp, limit=limit)
    stamp = rows[-1].changed_at if rows else stamp
    return Changes(reading.get_many(tx, [row.match_id for row in rows]), stamp, cursors.write(stamp))


def marks(tx: Tx, ids: list[str]) -> dict[str, int]:
    """How far each of these matches (its version) or players (their last stamp) has come."""
    found = dict(tx.all(_VERSIONS, ids=ids))
    return found | dict(tx.all(_STAMPS, ids=[each for each in ids if each not in found]))
