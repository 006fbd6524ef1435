import numpy as np
import pytest

from tests.bots.samples import careless_match, running
from uno_backend.bots import simulator
from uno_backend.bots.evaluator import shipped_evaluator
from uno_backend.bots.network import shipped
from uno_backend.bots.positions import join, position_of
from uno_backend.bots.search import estimate, search

UNCUT = 10**6


@pytest.fixture
def states():
    return running(careless_match(1)) + running(careless_match(2))


def minimax(stakes, position):
    if position.over[0] or position.rolling[0]:
        return estimate(shipped(), stakes, position)[0][0]
    children = [simulator.play(position, action[None]) for action in simulator.legal(position)[1]]
    return max(minimax(stakes, child) * (1 if child.seat == position.seat else -1) for child in children)


def test_the_search_agrees_with_a_plain_minimax(states):
    stakes, positions = shipped_evaluator().stakes(states[0]), [position_of(state) for state in states[::3]]

    result = search(shipped(), stakes, join(*positions), UNCUT)

    assert result.value == pytest.approx([minimax(stakes, position) for position in positions], abs=1e-5)
    assert result.value == pytest.approx(result.outcomes @ stakes.value[0], abs=1e-5)
    after = simulator.play(join(*positions), result.action)
    sign = np.where(after.seat == join(*positions).seat, 1, -1)
    assert result.value == pytest.approx(sign * search(shipped(), stakes, after, UNCUT).value, abs=1e-5)


def test_where_a_tree_is_cut_depends_on_no_other_position(states):
    stakes, positions = shipped_evaluator().stakes(states[0]), [position_of(state) for state in states]

    together = search(shipped(), stakes, join(*positions), 2).value

    assert together == pytest.approx([search(shipped(), stakes, one, 2).value[0] for one in positions], abs=1e-5)
    assert together != pytest.approx(search(shipped(), stakes, join(*positions), UNCUT).value, abs=1e-3)


def test_a_fallible_opponent_never_makes_a_position_worse(states):
    stakes = shipped_evaluator().stakes(states[0])
    positions = join(*[position_of(state) for state in states if state.turn == 0])

    gains = search(shipped(), stakes, positions, UNCUT, 1).value - search(shipped(), stakes, positions, UNCUT).value

    assert gains.min() > -1e-9 and gains.max() > 0.01
