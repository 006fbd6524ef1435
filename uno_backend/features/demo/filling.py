"""Played matches to look at, made through the same write path as real ones."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import count

from uno_backend import times
from uno_backend.features.accounts import directory, signup
from uno_backend.features.matches.writing import LockedMatch
from uno_backend.game import Create, Join, Options, legal_moves
from uno_backend.store.database import Database
from uno_backend.store.transaction import Tx

_NAMES = (
    "Otter",
    "Heron",
    "Lynx",
    "Marten",
    "Puffin",
    "Gecko",
    "Tapir",
    "Wren",
    "Émeu",
    "熊猫",
    "Ibex",
    "Okapi",
)
_SPAN = 30 * times.DAY


def fill(db: Database, players: int, matches: int) -> Iterator[str]:
    """Adds guests, and matches among them from the past month. Yields each match's id."""
    chance = random.Random()
    start = db.now() - _SPAN
    names = (f"Demo {name}" + (f" {number}" if number > 1 else "") for number in count(1) for name in _NAMES)
    ids = db.write(partial(_add_players, names, players, start))
    for number in range(1, matches + 1):
        begins = start + (_SPAN - times.HOUR) * number // matches
        yield db.write(partial(_play, chance, chance.sample(ids, 2), begins))


def _add_players(names: Iterator[str], wanted: int, at: int, tx: Tx) -> list[str]:
    tx.now = lambda: at
    free = (name for name in names if directory.named(tx, name) is None)
    return [signup.add_player(tx, next(free)) for _ in range(wanted)]


def _play(chance: random.Random, pair: list[str], begins: int, tx: Tx) -> str:
    tx.now = count(begins, 2 * times.SECOND).__next__
    match = LockedMatch.new(tx, pair[0], pair[1])
    match.apply(Create(pair[0], Options(target_score=chance.choice((1, 1, 1, 50)))))
    match.apply(Join(pair[1]))
    while moves := legal_moves(match.state):
        match.apply(chance.choice(moves[:-1] or moves))  # The last is the draw or the pass.
    return match.save().match.id
