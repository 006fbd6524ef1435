"""A position as the network's input."""

import numpy as np

from uno_backend.bots.outcomes import BANDS
from uno_backend.bots.positions import COLOR, FACES, MINE, SIDES, SYMBOL, THEIRS, UNROLLED, Floats, Positions
from uno_backend.bots.simulator import FITS, fitting
from uno_backend.bots.stakes import Stakes
from uno_backend.game.dice import COLORS, DIE_COUNT, SYMBOLS

_MISSES = np.log(1 - FITS[:, :, SIDES].mean(axis=3))
_TELLING_OUTCOMES = [side + band for side in (0, BANDS) for band in (1, 4, 7, 11)]
_AVERAGE_WORTH = np.repeat([1, -1], len(_TELLING_OUTCOMES) // 2)

_HAND_WIDTHS = (2 * DIE_COUNT, len(FACES), len(COLORS) + 1, 2 * (len(SYMBOLS) + 1))
_HAND = sum(_HAND_WIDTHS)
_NEXT_IN_LINE = 3
_TABLE_WIDTHS = (len(COLORS), len(SYMBOLS), 2, 7, 7, 6, 3, 3, *[DIE_COUNT] * _NEXT_IN_LINE)
_TABLE_STARTS = 2 * _HAND + np.cumsum((0, *_TABLE_WIDTHS))
_COUNTED = int(_TABLE_STARTS[-1])
INPUTS = _COUNTED + 1 + len(_TELLING_OUTCOMES)


def encode(positions: Positions, stakes: Stakes) -> Floats:
    spot, face = positions.spot, positions.face
    mine, theirs, fits = spot == MINE, spot == THEIRS, fitting(positions)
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
    counts = (mine.sum(axis=1), theirs.sum(axis=1), spot.max(axis=1), (mine & fits).sum(1), (theirs & fits).sum(1))
    for group, column in enumerate((positions.color, positions.symbol, positions.drawn, *counts)):
        flat[start + _TABLE_STARTS[group] + np.minimum(column, _TABLE_WIDTHS[group] - 1)] = 1
    rows, dice = np.nonzero((spot >= 0) & (spot < _NEXT_IN_LINE))
    inputs[rows, _TABLE_STARTS[-1 - _NEXT_IN_LINE + spot[rows, dice]] + dice] = 1

    # The chance that a draw brings nothing that fits.
    misses = np.exp((_MISSES[positions.color, positions.symbol] * mine).sum(axis=1))
    inputs[:, _COUNTED] = 3 * misses * positions.drawn
    # How much the points matter changes how the round is played, and so how it ends.
    inputs[:, _COUNTED + 1 :] = np.tanh((stakes.worth[:, _TELLING_OUTCOMES] - _AVERAGE_WORTH) / 2)[positions.seat]
    return inputs
