"""Results: what each rated match did to its two players' ratings."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.fast.statements import Query, among, tuples
from uno_backend.features.leaderboards import glicko
from uno_backend.features.leaderboards.glicko import Rating
from uno_backend.features.leaderboards.tables import results
from uno_backend.game import State
from uno_backend.store.pages import END_OF_TIME, Cursors, Page, Time
from uno_backend.store.transaction import Tx


class Result(NamedTuple):
    match_id: str
    player_id: str
    at: int
    listed: bool
    won: bool | None
    points: int
    rating: float
    deviation: float
    volatility: float
    change: int
    streak: int

    @property
    def public_match_id(self) -> str | None:
        return self.match_id if self.listed else None


_LATEST = Query(
    Result,
    select(results)
    .where(results.c.player_id == bindparam("player_id"), results.c.at < bindparam("before"))
    .order_by(results.c.at.desc())
    .limit(bindparam("limit")),
)
_CHANGES = tuples(
    select(results.c.match_id, results.c.player_id, results.c.change).where(among(results.c.match_id, "ids"))
)
_CURSORS = Cursors("ratings", Time, END_OF_TIME)

Changes = dict[tuple[str, str], int]
"""The rating change by match and player."""


def counts(state: State) -> bool:
    return state.status == "finished" and state.options.rated


def latest(tx: Tx, player_id: str) -> Result | None:
    return _LATEST.first(tx, player_id=player_id, before=END_OF_TIME, limit=1)


def of_matches(tx: Tx, match_ids: list[str], player_id: str) -> dict[str, Result]:
    rows = tx.rows(Result, select(results).where(results.c.match_id.in_(match_ids)))
    return {row.match_id: row for row in rows if row.player_id == player_id}


def rating_at(result: Result | None, at: int) -> Rating:
    """The rating at `at` of a player whose latest result is `result`."""
    if result is None:
        return Rating()
    return glicko.after_idling(Rating(result.rating, result.deviation, result.volatility), max(at - result.at, 0))


def results_of(tx: Tx, match_id: str, state: State) -> list[Result]:
    """The two players' results of a rated match. Each match is a rating period of its own."""
    assert state.result is not None and state.ended_at is not None
    at, winner = state.ended_at, state.result.winner
    ids = [player for player in state.players if player]
    asked = [_LATEST.later(tx, player_id=player, before=at, limit=1) for player in ids]
    previous = [next(iter(rows()), None) for rows in asked]
    before = [rating_at(result, at) for result in previous]
    rows = []
    for seat, result in enumerate(previous):
        won = None if winner is None else winner == seat
        after = glicko.rate(before[seat], [(before[1 - seat], 0.5 if won is None else float(won))])
        rows.append(
            Result(
                match_id=match_id,
                player_id=ids[seat],
                at=at,
                listed=state.options.listed,
                won=won,
                points=state.scores[seat],
                **after._asdict(),
                change=round(after.rating) - round(before[seat].rating),
                streak=_streak(result.streak if result else 0, won),
            )
        )
    return rows


def history(tx: Tx, player_id: str, limit: int, cursor: str | None) -> Page[Result]:
    rows = _LATEST.all(tx, player_id=player_id, before=_CURSORS.read(cursor), limit=limit + 1)
    return _CURSORS.page(rows, limit, lambda row: row.at)


def changes(tx: Tx, match_ids: Iterable[str]) -> Changes:
    ids = list(match_ids)
    return {(match, player): change for match, player, change in _CHANGES.all(tx, ids=ids)} if ids else {}


def _streak(before: int, won: bool | None) -> int:
    """Wins in a row count up from 1, losses in a row down from -1."""
    if won is None:
        return 0
    return max(before, 0) + 1 if won else min(before, 0) - 1
