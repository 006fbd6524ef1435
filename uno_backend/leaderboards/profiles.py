"""A player with their rating and record."""

from typing import NamedTuple

from uno_backend.leaderboards import ratings, standings
from uno_backend.leaderboards.glicko import Rating
from uno_backend.leaderboards.periods import ALL_TIME
from uno_backend.players.directory import Player
from uno_backend.store.transaction import Tx

PROVISIONAL_DEVIATION = 110


class Profile(NamedTuple):
    player: Player
    rating: Rating
    streak: int
    played: int
    wins: int
    losses: int


def profile(tx: Tx, player: Player) -> Profile:
    result = ratings.latest(tx, player.id)
    totals = standings.find(tx, [player.id], [ALL_TIME]).get((player.id, ALL_TIME), {})
    return Profile(
        player,
        ratings.rating_at(result, result.at if result else 0),
        result.streak if result else 0,
        *(totals.get(name, 0) for name in ("played", "wins", "losses")),
    )
