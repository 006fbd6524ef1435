"""Learns the network from self-play: each estimate moves towards what a search finds once the dice are rolled."""

from collections.abc import Iterator

import numpy as np

from uno_backend.bots import simulator
from uno_backend.bots.features import INPUTS, encode
from uno_backend.bots.learning import Adam, Memory, gradients, random_layers
from uno_backend.bots.network import Network
from uno_backend.bots.outcomes import OUTCOMES, SCORES, points
from uno_backend.bots.positions import Flags, Floats, Ints, Positions, join
from uno_backend.bots.search import search
from uno_backend.bots.stakes import Race, Stakes

_HIDDEN = (192, 96)
_TABLES = 512
_WIDTH = 6
_RATE = 2e-3
_BATCH = 512
_UPDATES_PER_STEP = 2
_REMEMBERED = 50_000
_EXPLORATION = 0.04
_TARGETS = (1, 1, 1, 1, 50, 100, 200, 200, 500, 1000)
_STEPS_PER_SCORELINE = 250
_LONGEST_ROUND = 300


def train(steps: int, seed: int) -> Iterator[Network]:
    """The network after each step, in which every table makes one move. Its arrays change in place."""
    chance = np.random.default_rng(seed)
    tally = _Tally()
    network = Network(*random_layers((INPUTS, *_HIDDEN, OUTCOMES), chance), tally.scores, tally.starter_wins)
    adam = Adam(network.weights + network.biases)
    memory = Memory(_REMEMBERED, (INPUTS, OUTCOMES, OUTCOMES))
    # Table `t` has the seats `2t` and `2t + 1`, and the even one starts every round.
    waiting = simulator.deal(2 * np.arange(_TABLES), chance)
    moves = np.zeros(_TABLES, int)

    for step in range(steps):
        if step % _STEPS_PER_SCORELINE == 0:
            stakes, long = _scorelines(network, chance)
            tally.fade()
        positions = simulator.roll(waiting, simulator.random_sides(_TABLES, chance))
        over = positions.over
        tally.add(positions.take(over & long[positions.seat // 2]))

        verdict = search(network, stakes, positions, _WIDTH)
        before_roll = waiting.rolling & ~over & (moves[waiting.seat // 2] > 0)
        # The search asks about a position with every die rolled only where its tree is cut, so a few will do.
        after_roll = ~over & (chance.random(_TABLES) < 0.25)
        lesson = join(waiting.take(before_roll), positions.take(after_roll))
        outcomes = np.vstack([verdict.outcomes[before_roll], verdict.outcomes[after_roll]])
        memory.add(encode(lesson, stakes), outcomes, stakes.worth[lesson.seat].clip(-4, 4))
        for _ in range(_UPDATES_PER_STEP):
            adam.step(gradients(network, *memory.sample(_BATCH, chance)), _RATE * (1 - step / steps) ** 1.5)

        done = over | (moves[positions.seat // 2] >= _LONGEST_ROUND)
        running, restarted = positions.take(~done), positions.seat[done] // 2
        actions = _explore(running, verdict.action[~done], chance)
        waiting = join(simulator.play(running, actions), simulator.deal(2 * restarted, chance))
        moves += 1
        moves[restarted] = 0
        network = network._replace(scores=tally.scores, starter_wins=tally.starter_wins)
        yield network


class _Tally:
    """How recent rounds of longer matches have ended."""

    def __init__(self) -> None:
        self._counts = np.zeros((2, len(SCORES)))

    def add(self, ended: Positions) -> None:
        np.add.at(self._counts, (ended.seat % 2, points(ended)), 1)

    def fade(self) -> None:
        self._counts *= 0.95

    @property
    def scores(self) -> Floats:
        # The prior leaves no band empty.
        counts = self._counts.sum(axis=0) + (SCORES > 0) * 0.95**SCORES
        return np.asarray(counts / counts.sum())

    @property
    def starter_wins(self) -> float:
        return float((self._counts[1].sum() + 1) / (self._counts.sum() + 2))


def _scorelines(network: Network, chance: np.random.Generator) -> tuple[Stakes, Flags]:
    """Random stakes for every table, and which of them are far from the end of their match."""
    lacking = chance.integers(chance.choice(_TARGETS, (_TABLES, 1)), size=(_TABLES, 2)) + 1
    stakes = Race(network.scores, network.starter_wins).stakes(lacking, np.zeros(_TABLES, int))
    return stakes, np.asarray(lacking.min(axis=1) > 30)


def _explore(positions: Positions, best: Ints, chance: np.random.Generator) -> Ints:
    """Now and then a random move, as the network must also judge what weaker players get into."""
    rows, actions = simulator.legal(positions)
    counts = np.bincount(rows, minlength=positions.size)
    random = actions[counts.cumsum() - 1 - chance.integers(counts)]
    return np.where(chance.random(positions.size) < _EXPLORATION, random, best)
