"""The network's opinion on a state of the real game."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from uno_backend.bots import simulator
from uno_backend.bots.network import Network, shipped
from uno_backend.bots.positions import Floats, Positions, action_of, position_of
from uno_backend.bots.search import search
from uno_backend.bots.stakes import Race, Stakes
from uno_backend.game import Move, Place, State, legal_moves

WIDTH = 64


class Judge:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._race = Race(network.scores, network.starter_wins)
        self._stakes = lru_cache(256)(self._work_out_stakes)

    def stakes(self, state: State) -> Stakes:
        target = state.options.target_score
        return self._stakes(target - state.scores[0], target - state.scores[1], state.first)

    def worth(self, positions: Positions, stakes: Stakes, seat: int, width: int, fallible: int | None = None) -> Floats:
        """What each position is worth to `seat`."""
        worth = search(self._network, stakes, positions, width, fallible).worth
        return np.where(positions.seat == seat, worth, -worth)

    def ranking(self, state: State, *, hopeful: bool = False) -> list[tuple[Move, float]]:
        """The legal moves with their worth, best first. If `hopeful`, the opponent may miss the best reply."""
        if state.turn is None:
            return []
        moves = [with_uno(state, move) for move in legal_moves(state)]
        actions = np.array([action_of(state, move) for move in moves])
        after = simulator.play(position_of(state).repeat(len(moves)), actions)
        worth = self.worth(after, self.stakes(state), state.turn, WIDTH, 1 - state.turn if hopeful else None)
        return sorted(zip(moves, worth.tolist(), strict=True), key=lambda pair: -pair[1])

    def _work_out_stakes(self, lacking_0: int, lacking_1: int, first: int) -> Stakes:
        return self._race.stakes(np.array([[lacking_0, lacking_1]]), np.array([first]))


@lru_cache(1)
def shipped_judge() -> Judge:
    return Judge(shipped())


def with_uno(state: State, move: Move) -> Move:
    """The move, with the call if it leaves one die."""
    return replace(move, uno=True) if isinstance(move, Place) and len(state.hands[move.seat]) == 2 else move
