"""The rules of a round on arrays, for search and training. UNO is always called.

Two things differ from `game`: a move stops short of its roll, and a draw after which nothing fits leaves a pass to
be played.
"""

import numpy as np

from uno_backend.bots.positions import (
    ABSENT,
    COLOR,
    DRAW_OR_PASS,
    FACES,
    MINE,
    SIDES,
    SYMBOL,
    THEIRS,
    UNROLLED,
    Flags,
    Ints,
    Positions,
)
from uno_backend.game import Die
from uno_backend.game.dice import COLORS, DIE_COUNT, DRAW_COUNTS, HAND_SIZE, NUMBERS, SYMBOLS, fits

FITS = np.array([[[fits(face, Die(0, None, last), color) for face in FACES] for last in SYMBOLS] for color in COLORS])
"""By the colour in force, the last symbol and the face."""
_NAMES = np.array([[face.color in (None, color) for color in COLORS] for face in FACES])
_PENALTY = np.array([DRAW_COUNTS.get(face.symbol, 0) for face in FACES], np.int8)
_NUMBER_SIDES = np.array([sides[SYMBOL[sides] < len(NUMBERS)] for sides in SIDES])
_DICE = np.arange(DIE_COUNT)


def fitting(positions: Positions) -> Flags:
    """For each die, wherever it lies, whether its face fits."""
    return np.asarray(FITS[positions.color[:, None], positions.symbol[:, None], positions.face])


def legal(positions: Positions) -> tuple[Ints, Ints]:
    """Every legal move, as its position's row and its action, in order of both."""
    allowed = np.ones((positions.size, DRAW_OR_PASS + 1), bool)
    placeable = fitting(positions) & (positions.spot == MINE)
    allowed[:, :-1] = _NAMES.take(positions.face, axis=0).reshape(-1, DRAW_OR_PASS) & placeable.repeat(len(COLORS), 1)
    return np.divmod(np.flatnonzero(allowed), DRAW_OR_PASS + 1)


def play(positions: Positions, actions: Ints) -> Positions:
    """One action in each position. A hand that is to be rolled is left `UNROLLED`."""
    spot, face, color, symbol = (column.copy() for column in positions[:4])
    draws = (actions == DRAW_OR_PASS) & ~positions.drawn

    rows = np.flatnonzero(actions != DRAW_OR_PASS)
    dice, color[rows] = np.divmod(actions[rows], len(COLORS))
    spot[rows, dice] = spot[rows].max(axis=1) + 1
    symbol[rows] = SYMBOL[face[rows, dice]]

    owed = draws.astype(np.int8)
    owed[rows] = _PENALTY[face[rows, dice]]
    rows = np.flatnonzero(owed)
    spot[rows], face[rows] = _take(spot[rows], face[rows], owed[rows], np.where(draws[rows], MINE, THEIRS))

    passes = (owed == 0) | ~(spot == MINE).any(axis=1)
    spot[passes[:, None] & (spot < 0) & (spot != ABSENT)] ^= MINE ^ THEIRS
    return Positions(spot, face, color, symbol, draws, positions.seat ^ passes)


def _take(spot: Ints, face: Ints, owed: Ints, taker: Ints) -> tuple[Ints, Ints]:
    count = np.minimum(owed, spot.max(axis=1))[:, None]
    spot = np.where(spot < 0, spot, np.where(spot < count, taker[:, None], spot - count))
    return spot, np.where(spot == taker[:, None], UNROLLED, face)


def roll(positions: Positions, sides: Ints) -> Positions:
    """Turn each unrolled die to its entry in `sides`, modulo its sides. A start die has only its numbers."""
    unrolled = positions.face == UNROLLED
    face = np.where(unrolled, SIDES[_DICE, sides % SIDES.shape[1]], positions.face)
    color, symbol = positions.color.copy(), positions.symbol.copy()
    rows, dice = np.nonzero(unrolled & (positions.spot == 0))
    start = face[rows, dice] = _NUMBER_SIDES[dice, sides[rows, dice] % _NUMBER_SIDES.shape[1]]
    color[rows], symbol[rows] = COLOR[start], SYMBOL[start]
    return positions._replace(face=face, color=color, symbol=symbol)


def random_sides(count: int, chance: np.random.Generator) -> Ints:
    """Sides for `roll` that are fair to hands and start dice alike."""
    return chance.integers(SIDES.shape[1] * _NUMBER_SIDES.shape[1], size=(count, DIE_COUNT))


def deal(seats: Ints, chance: np.random.Generator) -> Positions:
    """New rounds that `seats` start, with nothing rolled yet."""
    spots = np.array([MINE] * HAND_SIZE + [THEIRS] * HAND_SIZE + [0], np.int8)
    spot = chance.permuted(np.tile(spots, (len(seats), 1)), axis=1)
    nothing = np.zeros(len(seats), int)
    return Positions(spot, np.full_like(spot, UNROLLED), nothing, nothing, nothing.astype(bool), seats)
