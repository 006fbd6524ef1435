"""A player with their rating and record."""

from typing import NamedTuple

from sqlalchemy import bindparam, false, func, select, true

from uno_backend.leaderboards import ratings, standings
from uno_backend.leaderboards.glicko import Rating
from uno_backend.leaderboards.periods import ALL_TIME
from uno_backend.players.directory import Player
from uno_backend.store.sql import Sql
from uno_backend.store.tables import results
from uno_backend.store.transaction import Tx

PROVISIONAL_DEVIATION = 110

_RECORD = Sql(
    select(
        func.count().label("played"),
        func.count().filter(results.c.won == true()).label("wins"),
        func.count().filter(results.c.won == false()).label("losses"),
    ).where(results.c.player_id == bindparam("player_id"))
)


class Profile(NamedTuple):
    player: Player
    rating: Rating
    streak: int
    played: int
    wins: int
    losses: int


def profile(tx: Tx, player: Player) -> Profile:
    result = ratings.latest(tx, player.id)
    if player.banned_at is None:
        totals = standings.find(tx, [player.id], [ALL_TIME]).get((player.id, ALL_TIME), {})
    else:  # A banned player has no standings.
        totals = tx.all(_RECORD, player_id=player.id)[0]._asdict()
    return Profile(
        player,
        ratings.rating_at(result, result.at if result else 0),
        result.streak if result else 0,
        *(totals.get(name, 0) for name in ("played", "wins", "losses")),
    )
