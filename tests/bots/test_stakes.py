from functools import cache

import numpy as np
import pytest

from uno_backend.bots.network import shipped
from uno_backend.bots.outcomes import SCORES
from uno_backend.bots.stakes import Race

STARTER_WINS = 0.6
CHANCES = {3: 0.5, 8: 0.3, 25: 0.2}


@cache
def by_recursion(mine, theirs, i_start):
    if min(mine, theirs) <= 0:
        return float(mine <= 0)
    win = STARTER_WINS if i_start else 1 - STARTER_WINS
    return sum(
        chance * win * by_recursion(mine - points, theirs, not i_start)
        + chance * (1 - win) * by_recursion(mine, theirs - points, not i_start)
        for points, chance in CHANCES.items()
    )


@pytest.mark.parametrize("points_needed", [(1, 1), (9, 4), (60, 31), (2, 90)])
@pytest.mark.parametrize("first", [0, 1])
def test_the_chance_after_a_round_is_that_of_a_recursion_over_all_scores(points_needed, first):
    race = Race(np.array([CHANCES.get(points, 1e-12) for points in SCORES]), STARTER_WINS)

    stakes = race.stakes(np.array([points_needed]), np.array([first]))

    for seat in (0, 1):
        for points in (1, 4, 30, 200):
            due = by_recursion(points_needed[seat], points_needed[1 - seat] - points, first != seat)
            assert stakes.chance(seat, stakes.losing[seat, points]) == pytest.approx(due, abs=1e-6)


@pytest.mark.parametrize("points_needed", [(1000, 1000), (1, 1000), (1000, 1), (500, 20)])
def test_a_win_is_worth_more_than_a_loss_at_any_score(points_needed):
    stakes = Race(shipped().scores, shipped().starter_wins).stakes(np.array([points_needed]), np.array([0]))

    wins, losses = np.split(stakes.value, 2, axis=1)
    assert wins.min() > losses.max()
    assert (np.diff(stakes.losing) <= 1e-6).all()
    assert stakes.middle.sum() == pytest.approx(1)
