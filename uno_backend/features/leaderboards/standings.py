"""Each player's totals per period, kept up to date by the transaction that ends a match.

A banned player has none, which keeps them off every board and out of every rank at no cost to readers.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import delete, select

from uno_backend.core import players
from uno_backend.fast.statements import Insert, Query, Upsert, among
from uno_backend.features.leaderboards import board_changes, periods, ratings, tallies
from uno_backend.features.leaderboards.glicko import Rating
from uno_backend.features.leaderboards.ratings import Result
from uno_backend.features.leaderboards.tables import results, standings
from uno_backend.game import State
from uno_backend.store.transaction import Tx


class Standing(NamedTuple):
    player_id: str
    period: str
    played: int = 0
    wins: int = 0
    losses: int = 0
    points: int = 0
    rating: int | None = None
    plain_rating: int | None = None


Standings = dict[tuple[str, str], Standing]
"""By player and period."""

_FIND = Query(
    Standing, select(standings).where(among(standings.c.player_id, "ids"), among(standings.c.period, "periods"))
)
_PUT, _ADD_RESULT = Upsert(standings), Insert(results)
_RESULTS_AT_ONCE = 1000


def find(tx: Tx, player_id: str, period: str) -> Standing | None:
    return _FIND.first(tx, ids=[player_id], periods=[period])


def count_match(tx: Tx, match_id: str, state: State, locked: Mapping[str, players.Player]) -> ratings.Changes:
    """Adds a match that has just ended to the results and the standings."""
    ranked = [each for each in state.players if each and locked[each].banned_at is None]
    stored = _FIND.later(tx, ids=ranked, periods=periods.keys_at(state.changed_at))
    outcomes = ratings.results_of(tx, match_id, state)
    _ADD_RESULT.run_each(tx, [each._asdict() for each in outcomes])
    before = stored()
    rows = {(row.player_id, row.period): row for row in before}
    for outcome in outcomes:
        if outcome.player_id in ranked:
            add(rows, outcome)
    _store(tx, before, rows.values())
    return {(match_id, outcome.player_id): outcome.change for outcome in outcomes}


def renew(tx: Tx, player_id: str) -> None:
    """Takes a player off the boards or puts them back, as their ban now demands. They must be locked."""
    before = tx.rows(Standing, select(standings).filter_by(player_id=player_id))
    tx.execute(delete(standings).filter_by(player_id=player_id))
    _store(tx, before, recount(tx, player_id).values())


def recount(tx: Tx, player_id: str) -> Standings:
    """What a player's rows should be, by their results."""
    rows: Standings = {}
    player = players.find(tx, [player_id]).get(player_id)
    if player is not None and player.banned_at is not None:
        return rows
    own, after = select(results).filter_by(player_id=player_id).order_by(results.c.at).limit(_RESULTS_AT_ONCE), 0
    while True:
        batch = tx.rows(Result, own.where(results.c.at > after))
        for result in batch:
            add(rows, result)
        if len(batch) < _RESULTS_AT_ONCE:
            return rows
        after = batch[-1].at


def add(rows: Standings, result: Result) -> None:
    for period in periods.keys_at(result.at):
        key = (result.player_id, period)
        old = rows.get(key) or Standing(*key)
        rows[key] = Standing(
            *key,
            played=old.played + 1,
            wins=old.wins + (result.won is True),
            losses=old.losses + (result.won is False),
            points=old.points + result.points,
            rating=Rating(result.rating, result.deviation).cautious if period == periods.ALL_TIME else None,
            plain_rating=round(result.rating) if period == periods.ALL_TIME else None,
        )


def _store(tx: Tx, before: Iterable[Standing], after: Iterable[Standing]) -> None:
    rows = [row._asdict() for row in after]
    _PUT.run_each(tx, rows)
    tallies.shift(tx, tallies.of(row._asdict() for row in before), tallies.of(rows))
    board_changes.note(tx)
