"""Many positions at once, as arrays. Each is seen from the side of the player on turn."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from uno_backend.game import Die, Move, Place, State
from uno_backend.game.dice import COLORS, DIE_COUNT, STANDARD_1, SYMBOLS, showing

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

FACES = (*[showing(0, f"{color} {symbol}") for color in COLORS for symbol in SYMBOLS[:-1]], showing(0, "wild"), Die(0))
"""Every face, in the order of their codes."""
UNROLLED = len(FACES) - 1
_CODES = {(face.color, face.symbol): code for code, face in enumerate(FACES)}

SIDES = np.array([[FACES.index(showing(0, face)) for face in faces] for faces in STANDARD_1], np.int8)
"""The codes of each die's six faces."""
COLOR = np.array([COLORS.index(face.color) if face.color else len(COLORS) for face in FACES])
SYMBOL = np.array([SYMBOLS.index(face.symbol) if face.symbol else len(SYMBOLS) for face in FACES])

MINE, THEIRS, ABSENT = -1, -2, -3
DRAW_OR_PASS = DIE_COUNT * len(COLORS)
"""The last action. All lower ones are placements, numbered `4 * die + the colour that it puts in force`."""


class Positions(NamedTuple):
    location: Ints
    """For each die, its index in the line, or `MINE`, `THEIRS` or `ABSENT`."""
    face: Ints
    color: Ints
    symbol: Ints
    """The symbol of the line's last die."""
    drawn: Flags
    seat: Ints
    """Who is on turn. The opponent is `seat ^ 1`. In a batch of several matches, this is `2 * match + seat`."""

    @property
    def size(self) -> int:
        return len(self.seat)

    @property
    def over(self) -> Flags:
        """Whether the round is over. Placing a last die always passes the turn, so the player on turn is the loser."""
        return np.asarray(~(self.location == THEIRS).any(axis=1))

    @property
    def rolling(self) -> Flags:
        """Whether any die still has to be rolled."""
        return np.asarray((self.face == UNROLLED).any(axis=1))

    def take(self, rows: Ints | Flags) -> "Positions":
        return Positions._make(column[rows] for column in self)

    def repeat(self, times: int) -> "Positions":
        return Positions._make(column.repeat(times, axis=0) for column in self)


def join(*parts: Positions) -> Positions:
    return Positions._make(np.concatenate(columns) for columns in zip(*parts, strict=True))


def position_of(state: State) -> Positions:
    if state.turn is None or state.color is None:
        raise ValueError("Nobody is on turn.")
    location, face = np.full((1, DIE_COUNT), ABSENT, np.int8), np.zeros((1, DIE_COUNT), np.int8)
    mine, theirs = state.hands[state.turn], state.hands[1 - state.turn]
    for where, die in (*((MINE, die) for die in mine), *((THEIRS, die) for die in theirs), *enumerate(state.line)):
        location[0, die.die], face[0, die.die] = where, _CODES[die.color, die.symbol]
    color, symbol = np.array([COLORS.index(state.color)]), SYMBOL[face[:, state.line[-1].die]]
    return Positions(location, face, color, symbol, np.array([state.has_drawn]), np.array([state.turn]))


def action_of(state: State, move: Move) -> int:
    if not isinstance(move, Place):
        return DRAW_OR_PASS
    [color] = [die.color or move.color for die in state.hands[move.seat] if die.die == move.die]
    return move.die * len(COLORS) + COLORS.index(color)
