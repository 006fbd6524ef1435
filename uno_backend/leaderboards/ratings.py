"""Results: what each rated match did to its two players' ratings."""

from collections.abc import Iterable

from sqlalchemy import bindparam, select

from uno_backend.game import State
from uno_backend.leaderboards import glicko
from uno_backend.leaderboards.glicko import Rating
from uno_backend.store.pages import END_OF_TIME, Cursors, Page, Time
from uno_backend.store.sql import Row, Sql, Values, among
from uno_backend.store.tables import results
from uno_backend.store.transaction import Tx

_LATEST = Sql(
    select(results)
    .where(results.c.player_id == bindparam("player_id"), results.c.at < bindparam("before"))
    .order_by(results.c.at.desc())
    .limit(bindparam("limit"))
)
_CHANGES = Sql(
    select(results.c.match_id, results.c.player_id, results.c.change).where(among(results.c.match_id, "ids"))
)
_OF_MATCH = Sql(select(results).where(results.c.match_id == bindparam("match_id")))
_CURSORS = Cursors("ratings", Time, END_OF_TIME)

Changes = dict[tuple[str, str], int]
"""The rating change by match and player."""


def counts(state: State) -> bool:
    return state.status == "finished" and state.options.rated


def latest(tx: Tx, player_id: str) -> Row | None:
    return tx.first(_LATEST, player_id=player_id, before=END_OF_TIME, limit=1)


def of_match(tx: Tx, match_id: str, player_id: str) -> Row | None:
    return next((row for row in tx.all(_OF_MATCH, match_id=match_id) if row.player_id == player_id), None)


def rating_at(result: Row | None, at: int) -> Rating:
    """The rating at `at` of a player whose latest result is `result`."""
    if result is None:
        return Rating()
    return glicko.after_idling(Rating(result.rating, result.deviation, result.volatility), max(at - result.at, 0))


def results_of(tx: Tx, match_id: str, state: State) -> list[Values]:
    """The two rows that a match which `counts` adds. Each match is a rating period of its own."""
    assert state.result is not None and state.ended_at is not None
    at, winner = state.ended_at, state.result.winner
    ids = [player for player in state.players if player]
    asked = [tx.ask(_LATEST, player_id=player, before=at, limit=1) for player in ids]
    previous = [next(iter(rows()), None) for rows in asked]
    before = [rating_at(result, at) for result in previous]
    rows = []
    for seat, result in enumerate(previous):
        won = None if winner is None else winner == seat
        after = glicko.rate(before[seat], [(before[1 - seat], 0.5 if won is None else float(won))])
        rows.append(
            {
                "match_id": match_id,
                "player_id": ids[seat],
                "at": at,
                "listed": state.options.listed,
                "won": won,
                "points": state.scores[seat],
                **after._asdict(),
                "change": round(after.rating) - round(before[seat].rating),
                "streak": _streak(result.streak if result else 0, won),
            }
        )
    return rows


def history(tx: Tx, player_id: str, limit: int, cursor: str | None) -> Page[Row]:
    rows = tx.all(_LATEST, player_id=player_id, before=_CURSORS.read(cursor), limit=limit + 1)
    return _CURSORS.page(rows, limit, lambda row: row.at)


def changes(tx: Tx, match_ids: Iterable[str]) -> Changes:
    ids = list(match_ids)
    return {(row.match_id, row.player_id): row.change for row in tx.all(_CHANGES, ids=ids)} if ids else {}


def _streak(before: int, won: bool | None) -> int:
    """Wins in a row count up from 1, losses in a row down from -1."""
    if won is None:
        return 0
    return max(before, 0) + 1 if won else min(before, 0) - 1
