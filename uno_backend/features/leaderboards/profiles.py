"""A player with their rating and record."""

from typing import NamedTuple

from sqlalchemy import false, func, select, true

from uno_backend.core import players
from uno_backend.features.leaderboards import ratings, standings
from uno_backend.features.leaderboards.periods import ALL_TIME
from uno_backend.features.leaderboards.tables import results
from uno_backend.store.transaction import Tx

PROVISIONAL_DEVIATION = 110


class Record(NamedTuple):
    played: int = 0
    wins: int = 0
    losses: int = 0


class Profile(NamedTuple):
    player: players.Player
    rating: int
    deviation: int
    is_provisional: bool
    streak: int
    record: Record

    @property
    def is_guest(self) -> bool:
        return self.player.password_hash is None and not self.player.is_bot


def get(tx: Tx, player_id: str) -> Profile:
    """Read it in a snapshot."""
    player, result = players.get(tx, player_id), ratings.latest(tx, player_id)
    rating, deviation, _ = ratings.rating_at(result, result.at if result else 0)
    streak = result.streak if result else 0
    return Profile(
        player, round(rating), round(deviation), deviation > PROVISIONAL_DEVIATION, streak, _record(tx, player)
    )


def _record(tx: Tx, player: players.Player) -> Record:
    if player.banned_at is None:
        standing = standings.find(tx, player.id, ALL_TIME)
        return Record(standing.played, standing.wins, standing.losses) if standing else Record()
    # A banned player has no standings.
    counts = select(
        func.count(), func.count().filter(results.c.won == true()), func.count().filter(results.c.won == false())
    )
    return Record(*tx.execute(counts.where(results.c.player_id == player.id)).one())
