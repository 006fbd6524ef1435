"""Each player's totals per period, kept up to date by the transaction that ends a match.

A banned player has none, which keeps them off every board and out of every rank at no cost to readers.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import bindparam, select

from uno_backend.game import State
from uno_backend.leaderboards import periods, ratings, tallies
from uno_backend.leaderboards.glicko import Rating
from uno_backend.players import directory
from uno_backend.store import board_changes
from uno_backend.store.sql import Row, Sql, Values, among, delete_from, insert_into, put_into
from uno_backend.store.tables import results, standings
from uno_backend.store.transaction import Tx

Standings = dict[tuple[str, str], Values]
"""Rows by player and period."""

_FIND = Sql(select(standings).where(among(standings.c.player_id, "ids"), among(standings.c.period, "periods")))
_OF_PLAYER = Sql(select(standings).where(standings.c.player_id == bindparam("player_id")))
_RESULTS = Sql(
    select(results)
    .where(results.c.player_id == bindparam("player_id"), results.c.at > bindparam("after"))
    .order_by(results.c.at)
    .limit(1000)
)


def find(tx: Tx, player_ids: list[str], period_keys: list[str]) -> Standings:
    return _by_key(tx.all(_FIND, ids=player_ids, periods=period_keys))


def count_match(tx: Tx, match_id: str, state: State, locked: Mapping[str, directory.Player]) -> ratings.Changes:
    """Enters a match that has just ended."""
    ranked = [each for each in state.players if each and locked[each].banned_at is None]
    stored = tx.ask(_FIND, ids=ranked, periods=periods.keys_at(state.changed_at))
    outcomes = ratings.results_of(tx, match_id, state)
    tx.run_each(insert_into(results), outcomes)
    rows = _by_key(stored())
    before = tallies.of(rows.values())
    for outcome in outcomes:
        if outcome["player_id"] in ranked:
            add(rows, outcome)
    tx.run_each(put_into(standings), rows.values())
    tallies.shift(tx, before, tallies.of(rows.values()))
    board_changes.note(tx)
    return {(match_id, outcome["player_id"]): outcome["change"] for outcome in outcomes}


def renew(tx: Tx, player_id: str) -> None:
    """Takes a player off the boards or puts them back, as their ban now demands. They must be locked."""
    before = tallies.of(row._asdict() for row in tx.all(_OF_PLAYER, player_id=player_id))
    rows = recount(tx, player_id)
    tx.run(delete_from(standings, "player_id"), player_id=player_id)
    tx.run_each(insert_into(standings), rows.values())
    tallies.shift(tx, before, tallies.of(rows.values()))
    board_changes.note(tx)


def recount(tx: Tx, player_id: str) -> Standings:
    """What a player's rows should be, by their results."""
    rows: Standings = {}
    player = directory.find(tx, [player_id]).get(player_id)
    if player is not None and player.banned_at is not None:
        return rows
    after = 0
    while batch := tx.all(_RESULTS, player_id=player_id, after=after):
        for result in batch:
            add(rows, result._asdict())
        after = batch[-1].at
    return rows


def _by_key(rows: list[Row]) -> Standings:
    return {(row.player_id, row.period): row._asdict() for row in rows}


def add(rows: Standings, result: Mapping[str, Any]) -> None:
    player_id = result["player_id"]
    for period in periods.keys_at(result["at"]):
        row = rows.setdefault(
            (player_id, period),
            {
                "player_id": player_id,
                "period": period,
                "played": 0,
                "wins": 0,
                "losses": 0,
                "points": 0,
                "rating": None,
            },
        )
        row["played"] += 1
        row["points"] += result["points"]
        if result["won"] is not None:
            row["wins" if result["won"] else "losses"] += 1
        if period == periods.ALL_TIME:
            row["rating"] = Rating(result["rating"], result["deviation"]).cautious
