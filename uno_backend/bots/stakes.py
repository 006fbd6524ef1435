"""What the end of a round means for the match."""

from typing import NamedTuple

import numpy as np

from uno_backend.bots.outcomes import IN_BAND, SCORES
from uno_backend.bots.positions import Floats, Ints
from uno_backend.game.options import MAX_TARGET_SCORE

_MOST_WINS = 128
# Keeps a round worth winning when the match is as good as decided, so that play stays sensible.
_PRIDE = 1e-7


class Stakes(NamedTuple):
    """Rows are indexed by `Positions.seat`. Worth is 1 for an average win of the round and -1 for an average loss."""

    losing: Floats
    """The worth of losing by each of `SCORES`."""
    worth: Floats
    """The worth of each of the `OUTCOMES`."""
    middle: Floats
    """The chance of winning the match at a worth of 0."""
    swing: Floats
    """What a worth of 1 adds to that chance."""

    def chance(self, seat: int, worth: float) -> float:
        return min(1.0, max(0.0, float(self.middle[seat] + self.swing[seat] * worth)))


class Race:
    """The chance of winning a match between rounds, from how often rounds bring each score and their starter wins.

    A round's points hardly depend on who started it. So the points that a player lacks come down to a random number
    of wins, and the match to a race for those: two small tables in place of one for every pair of scores.
    """

    def __init__(self, scores: Floats, starter_wins: float) -> None:
        self._scores = scores / scores.sum()
        self._wins = _wins_needed(self._scores)
        self._race = _race(starter_wins)

    def stakes(self, lacking: Ints, first: Ints) -> Stakes:
        """For matches in which the two seats lack `lacking[match]` points and `first[match]` started this round."""
        mine, theirs = lacking.ravel(), lacking[:, ::-1].ravel()
        starts_next = np.stack([first, 1 - first], axis=1).ravel()
        against = (self._wins[mine] @ self._race)[starts_next, np.arange(len(mine))] @ self._wins.T
        # No hand is worth nothing, so the column for 0 points only has to be harmless.
        left = np.maximum(theirs[:, None] - np.maximum(SCORES, 1), 0)
        lost = np.take_along_axis(against, left, axis=1) * (1 - _PRIDE)

        other = np.arange(len(mine)) ^ 1
        low = lost @ self._scores
        high = 1 - low[other]
        middle, swing = (high + low) / 2, (high - low) / 2
        losing = (lost - middle[:, None]) / swing[:, None]
        banded = (losing * self._scores) @ IN_BAND / (self._scores @ IN_BAND)
        return Stakes(losing, np.hstack([-banded[other], banded]), middle, swing)


def _wins_needed(scores: Floats) -> Floats:
    """By points lacking, the chance that it takes exactly so many wins to gather them."""
    enough = np.ones((MAX_TARGET_SCORE + 1, _MOST_WINS))
    total: Floats = np.eye(1, MAX_TARGET_SCORE)[0]
    for wins in range(_MOST_WINS - 1):
        enough[1:, wins] = 1 - total.cumsum()
        total = np.convolve(total, scores)[:MAX_TARGET_SCORE]
    return np.diff(enough, axis=1, prepend=0)


def _race(starter_wins: float) -> Floats:
    """By whether I start the next round, the wins I need and those the opponent needs, my chance to be first."""
    race = np.zeros((2, _MOST_WINS, _MOST_WINS))
    race[:, 0, 1:] = 1
    win = np.array([[1 - starter_wins], [starter_wins]])
    for both in range(2, 2 * _MOST_WINS - 1):
        mine = np.arange(max(1, both - _MOST_WINS + 1), min(both, _MOST_WINS))
        theirs = both - mine
        race[:, mine, theirs] = win * race[::-1, mine - 1, theirs] + (1 - win) * race[::-1, mine, theirs - 1]
    return race
