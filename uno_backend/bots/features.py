"""Encodes positions as the network's input."""

import numpy as np

from uno_backend.bots.outcomes import BANDS
from uno_backend.bots.positions import COLOR, FACES, MINE, SIDES, SYMBOL, THEIRS, UNROLLED, Floats, Positions
from uno_backend.bots.simulator import FITS, fitting
from uno_backend.bots.stakes import Stakes
from uno_backend.game.dice import COLORS, DIE_COUNT, SYMBOLS

_LOG_MISS_CHANCE = np.log(1 - FITS[:, :, SIDES].mean(axis=3))
_SAMPLE_OUTCOMES = [side + band for side in (0, BANDS) for band in (1, 4, 7, 11)]
_AVERAGE_VALUE = np.repeat([1, -1], len(_SAMPLE_OUTCOMES) // 2)

_HAND_WIDTHS = (2 * DIE_COUNT, len(FACES), len(COLORS) + 1, 2 * (len(SYMBOLS) + 1))
_HAND = sum(_HAND_WIDTHS)
_NEXT_IN_LINE = 3
_TABLE_WIDTHS = (len(COLORS), len(SYMBOLS), 2, 7, 7, 6, 3, 3, *[DIE_COUNT] * _NEXT_IN_LINE)
_TABLE_STARTS = 2 * _HAND + np.cumsum((0, *_TABLE_WIDTHS))
_COUNT_INPUTS = int(_TABLE_STARTS[-1])
INPUTS = _COUNT_INPUTS + 1 + len(_SAMPLE_OUTCOMES)


def encode(positions: Positions, stakes: Stakes) -> Floats:
    location, face = positions.location, positions.face
    mine, theirs, fits = location == MINE, location == THEIRS, fitting(positions)
    inputs = np.zeros((positions.size, INPUTS), np.float32)
    flat = inputs.ravel()

    rows, dice = np.nonzero(mine | theirs)
    shown = face[rows, dice]
    start = rows * INPUTS + theirs[rows, dice] * _HAND
    held = (2 * dice + (shown == UNROLLED), shown, COLOR[shown], 2 * SYMBOL[shown] + fits[rows, dice])
    for column, width in zip(held, _HAND_WIDTHS, strict=True):
        np.add.at(flat, start + column, np.float32(1))
        start += width

    start = np.arange(positions.size) * INPUTS
    counts = (mine.sum(axis=1), theirs.sum(axis=1), location.max(axis=1), (mine & fits).sum(1), (theirs & fits).sum(1))
    for group, column in enumerate((positions.color, positions.symbol, positions.drawn, *counts)):
        flat[start + _TABLE_STARTS[group] + np.minimum(column, _TABLE_WIDTHS[group] - 1)] = 1
    rows, dice = np.nonzero((location >= 0) & (location < _NEXT_IN_LINE))
    inputs[rows, _TABLE_STARTS[-1 - _NEXT_IN_LINE + location[rows, dice]] + dice] = 1

    # The chance that a draw brings nothing that fits.
    misses = np.exp((_LOG_MISS_CHANCE[positions.color, positions.symbol] * mine).sum(axis=1))
    inputs[:, _COUNT_INPUTS] = 3 * misses * positions.drawn
    # How much the points matter changes how the round is played, and so how it ends.
    inputs[:, _COUNT_INPUTS + 1 :] = np.tanh((stakes.value[:, _SAMPLE_OUTCOMES] - _AVERAGE_VALUE) / 2)[positions.seat]
    return inputs
