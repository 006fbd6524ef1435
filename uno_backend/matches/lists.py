"""Lists of matches, newest first. Read them in a snapshot, so that each match still fits the filter."""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, false, func, select, true, tuple_

from uno_backend.game.state import Status
from uno_backend.matches import reading
from uno_backend.matches.reading import Match
from uno_backend.store.pages import END_OF_TIME, Cursors, Id, Page, Time
from uno_backend.store.sql import Sql
from uno_backend.store.tables import SEATS_BY_OPPONENT, SEATS_BY_STATUS, SEATS_NEWEST, activity, matches, seats
from uno_backend.store.transaction import Tx

CURSORS = Cursors("matches", tuple[Time, Id], (END_OF_TIME, ""))

IS_ON_TURN = seats.c.player_id == (
    select(activity.c.player_id).where(activity.c.match_id == seats.c.match_id, activity.c.on_turn).scalar_subquery()
)

_HEAD_TO_HEAD = Sql(
    select(
        func.count(),
        func.count().filter(seats.c.won == true()),
        func.count().filter(seats.c.won == false()),
    ).where(
        seats.c.player_id == bindparam("player"),
        seats.c.opponent_id == bindparam("opponent"),
        seats.c.status == "finished",
        SEATS_BY_OPPONENT,
    )
)


class HeadToHead(NamedTuple):
    played: int
    wins: int
    losses: int


def public(tx: Tx, limit: int, cursor: str | None = None, status: Status | None = None) -> Page[Match]:
    return _page(tx, _public_query(status is not None), limit, cursor, status=status)


def of_player(
    tx: Tx,
    player_id: str,
    limit: int,
    cursor: str | None = None,
    status: Status | None = None,
    opponent: str | None = None,
    own: bool = False,
    on_turn: bool = False,
) -> Page[Match]:
    """With `own`, also unlisted matches and challenges to the player."""
    if on_turn and status is None:
        status = "active"
    query = _player_query(status is not None, opponent is not None, own, on_turn)
    return _page(tx, query, limit, cursor, player=player_id, status=status, opponent=opponent)


def head_to_head(tx: Tx, player_id: str, opponent_id: str) -> HeadToHead:
    return HeadToHead(*tx.all(_HEAD_TO_HEAD, player=player_id, opponent=opponent_id)[0])


def _page(tx: Tx, query: Sql, limit: int, cursor: str | None, **filters: str | None) -> Page[Match]:
    before, before_id = CURSORS.read(cursor)
    rows = tx.all(query, before=before, before_id=before_id, limit=limit + 1, **filters)
    found = CURSORS.page(rows, limit, tuple)
    return found.with_items(reading.get_many(tx, [match_id for _, match_id in found.items]))


def _newest_first(created_at: ColumnElement[Any], match_id: ColumnElement[Any]) -> Select[Any, Any]:
    return (
        select(created_at, match_id)
        .where(tuple_(created_at, match_id) < tuple_(bindparam("before"), bindparam("before_id")))
        .order_by(created_at.desc(), match_id.desc())
        .limit(bindparam("limit"))
    )


@cache
def _public_query(by_status: bool) -> Sql:
    query = _newest_first(matches.c.created_at, matches.c.id).where(matches.c.public == true())
    return Sql(query.where(matches.c.status == bindparam("status")) if by_status else query)


@cache
def _player_query(by_status: bool, by_opponent: bool, own: bool, on_turn: bool) -> Sql:
    query = _newest_first(seats.c.created_at, seats.c.match_id).where(seats.c.player_id == bindparam("player"))
    query = query.where(SEATS_BY_OPPONENT if by_opponent else SEATS_BY_STATUS if by_status else SEATS_NEWEST)
    if by_opponent:
        query = query.where(seats.c.opponent_id == bindparam("opponent"))
    if by_status:
        query = query.where(seats.c.status == bindparam("status"))
    if not own:
        query = query.where(seats.c.public == true())
    if on_turn:
        query = query.where(IS_ON_TURN)
    return Sql(query)
