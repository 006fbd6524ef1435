from sqlalchemy import BigInteger, Column, Double, Index, Integer, Named, TypedColumns

from uno_backend.store.tables import Exported, Kept, Key, Personal, Time, partial_index, table

_DERIVED = Kept("Derived from the events, which name players by id only.")


class Results(TypedColumns):
    """One row per player of a finished, rated match. A player's latest row is their rating and streak."""

    match_id = Column(Key, primary_key=True)
    player_id = Column(Key, primary_key=True)
    at: Named[int] = Column(Time)
    listed: Named[bool]
    won: Named[bool | None]
    points: Named[int]
    rating: Named[float] = Column(Double)
    deviation: Named[float] = Column(Double)
    volatility: Named[float] = Column(Double)
    change: Named[int]
    streak: Named[int]


results = table(
    "results",
    Results,
    Index("results_by_player", "player_id", "at"),
    personal=Personal(("player_id",), _DERIVED, Exported("matches")),
    derived=True,
)


class Standings(TypedColumns):
    player_id = Column(Key, primary_key=True)
    period = Column(Key, primary_key=True)
    played: Named[int]
    wins: Named[int]
    losses: Named[int]
    points: Named[int]
    rating: Named[int | None]  # The rating, lowered by its uncertainty. Only in the period "all".
    plain_rating: Named[int | None]  # As on the profile, and likewise.


standings = table(
    "standings",
    Standings,
    Index("standings_by_wins", "period", "wins", "player_id"),
    Index("standings_by_points", "period", "points", "player_id"),
    partial_index("standings_by_rating", "period", "rating", "player_id", where="rating IS NOT NULL"),
    personal=Personal(("player_id",), _DERIVED, Exported("player")),
    derived=True,
)


class Tallies(TypedColumns):
    """How many players of a board have a value from `bucket * span` to just below `(bucket + 1) * span`."""

    period = Column(Key, primary_key=True)
    measure = Column(Key, primary_key=True)
    span = Column(Integer, primary_key=True, autoincrement=False)
    bucket = Column(Integer, primary_key=True, autoincrement=False)
    players: Named[int]


tallies = table("tallies", Tallies, personal=None, derived=True)


class BoardChanges(TypedColumns):
    stripe = Column(Integer, primary_key=True, autoincrement=False)
    changes: Named[int] = Column(BigInteger)


board_changes = table("board_changes", BoardChanges, personal=None, transient=True)
