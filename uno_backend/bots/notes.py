"""The results of an analysis. Chances are those of winning the match, from 0 to 1.

This module must not import NumPy: the server's workers import it, and they run without loading NumPy.
"""

from typing import Literal, get_args

from msgspec import Struct

from uno_backend.game.dice import Color

ENGINE = "1"
"""Increment this when the weights or the analysis change. Analyses stored under another value are then recomputed."""

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

Judgement = Literal["inaccuracy", "mistake", "blunder"]


class Play(Struct, frozen=True, omit_defaults=True):
    """A move in the form that the API accepts."""

    type: Literal["place", "draw", "pass"]
    die: int | None = None
    color: Color | None = None
    uno: bool = False


class Candidate(Struct, frozen=True):
    move: Play
    chance: float


class MoveNote(Struct, frozen=True):
    """A placement, draw or pass, made up of the events `seq` to `version`. Chances are those of the mover, `seat`."""

    seq: int
    version: int
    seat: int
    move: Play
    best: Play
    chance: float
    """The chance before the move, assuming that the best move is played."""
    cost: float
    chance_after: float
    """The chance after the move and its rolls."""
    judgement: Judgement | None


class RollNote(Struct, frozen=True):
    """How much the roll or deal `seq` raised the winning chance of `seat`, compared with its average outcome."""

    seq: int
    seat: int
    luck: float


class Notes(Struct, frozen=True):
    moves: list[MoveNote]
    rolls: list[RollNote]
