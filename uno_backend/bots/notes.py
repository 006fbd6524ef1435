"""What the analysis says. Chances are those of winning the match, from 0 to 1.

This module does without NumPy, so that a server's workers can.
"""

from typing import Literal

from msgspec import Struct

from uno_backend.game.dice import Color

ENGINE = "1"
"""Raise this when the weights or the analysis change. Stored analyses of another engine are then made anew."""

Judgement = Literal["inaccuracy", "mistake", "blunder"]


class Play(Struct, frozen=True, omit_defaults=True):
    """A move as the API takes it."""

    type: Literal["place", "draw", "pass"]
    die: int | None = None
    color: Color | None = None
    uno: bool = False


class Candidate(Struct, frozen=True):
    move: Play
    chance: float


class MoveNote(Struct, frozen=True):
    """A placement, draw or pass, from the side of the `seat` that made it. Its events are `seq` to `version`."""

    seq: int
    version: int
    seat: int
    move: Play
    best: Play
    chance: float
    """Before the move, if the best one is played."""
    cost: float
    chance_after: float
    """Once the move and its rolls have happened."""
    judgement: Judgement | None


class RollNote(Struct, frozen=True):
    """What the chance event `seq` added to the chance of `seat`, against the average of its outcomes."""

    seq: int
    seat: int
    luck: float


class Notes(Struct, frozen=True):
    moves: list[MoveNote]
    rolls: list[RollNote]
