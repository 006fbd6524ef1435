"""Lists of matches, newest first. Read them in a snapshot, so that each match still fits the filter."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import Column, Select, bindparam, false, func, select, true, tuple_

from uno_backend.core.tables import inbox
from uno_backend.features.matches import opponents, reading
from uno_backend.features.matches.tables import SEATS_BY_OPPONENT, SEATS_BY_STATUS, SEATS_NEWEST, matches, seats
from uno_backend.features.matches.views import Match
from uno_backend.game.state import Status
from uno_backend.store.pages import END_OF_TIME, Cursors, Id, Page, Time
from uno_backend.store.transaction import Tx

CURSORS = Cursors("matches", tuple[Time, Id], (END_OF_TIME, ""))

IS_ON_TURN = seats.c.player_id == (
    select(inbox.c.player_id).where(inbox.c.subject == seats.c.match_id, inbox.c.needs_action).scalar_subquery()
)

_MOST_SKIPPED = 1000  # A page that would have to skip more hidden tables comes short, with a `next`.


class HeadToHead(NamedTuple):
    played: int
    wins: int
    losses: int


def public(
    tx: Tx, limit: int, cursor: str | None = None, status: Status | None = None, viewer: str | None = None
) -> Page[Match]:
    """Without the open matches that the viewer is not allowed to join."""
    query = _public_query(status)
    found = _page(tx, query, limit, cursor)
    if viewer is None:
        return found
    shown, read = _joinable(tx, viewer, found.items), limit
    while len(shown) < limit and found.next and read < limit + _MOST_SKIPPED:
        more = max(limit, 50)
        found, read = _page(tx, query, more, found.next), read + more
        shown += _joinable(tx, viewer, found.items)
    if len(shown) > limit:
        return CURSORS.page(shown, limit, lambda match: (match.state.created_at, match.id))
    return found.with_items(shown)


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
    query = _player_query(status, opponent is not None, own, on_turn)
    return _page(tx, query, limit, cursor, player=player_id, opponent=opponent)


def head_to_head(tx: Tx, player_id: str, opponent_id: str) -> HeadToHead:
    query = select(
        func.count(), func.count().filter(seats.c.won == true()), func.count().filter(seats.c.won == false())
    )
    between = (seats.c.player_id == player_id) & (seats.c.opponent_id == opponent_id)
    return HeadToHead(*tx.execute(query.where(between, seats.c.status == "finished", SEATS_BY_OPPONENT)).one())


def _joinable(tx: Tx, viewer: str, found: list[Match]) -> list[Match]:
    hidden = opponents.kept_apart(tx, viewer, {each.state.players[0] for each in found if each.state.status == "open"})
    return [each for each in found if each.state.status != "open" or each.state.players[0] not in hidden]


@cache
def _public_query(status: Status | None) -> Select[int, str]:
    query = _newest_first(matches.c.created_at, matches.c.id).where(matches.c.public == true())
    return query.where(matches.c.status == status) if status else query


@cache
def _player_query(status: Status | None, by_opponent: bool, own: bool, on_turn: bool) -> Select[int, str]:
    index = SEATS_BY_OPPONENT if by_opponent else SEATS_BY_STATUS if status else SEATS_NEWEST
    query = _newest_first(seats.c.created_at, seats.c.match_id).where(seats.c.player_id == bindparam("player"), index)
    if by_opponent:
        query = query.where(seats.c.opponent_id == bindparam("opponent"))
    if status:
        query = query.where(seats.c.status == status)
    if not own:
        query = query.where(seats.c.public == true())
    return query.where(IS_ON_TURN) if on_turn else query


def _newest_first(created_at: Column[int], match_id: Column[str]) -> Select[int, str]:
    return (
        select(created_at, match_id)
        .where(tuple_(created_at, match_id) < tuple_(bindparam("before"), bindparam("before_id")))
        .order_by(created_at.desc(), match_id.desc())
        .limit(bindparam("limit"))
    )


def _page(tx: Tx, query: Select[int, str], limit: int, cursor: str | None, **filters: str | None) -> Page[Match]:
    before, before_id = CURSORS.read(cursor)
    rows = tx.execute(query, {"before": before, "before_id": before_id, "limit": limit + 1, **filters}).all()
    found = CURSORS.page(rows, limit, tuple)
    return found.with_items(reading.get_many(tx, [match_id for _, match_id in found.items]))
