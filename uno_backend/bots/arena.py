"""Bots against each other, through the real rules."""

import math
import random
from collections.abc import Iterator

from uno_backend.bots.policies import Policy
from uno_backend.game import Command, Create, Join, Options, Record, State, decide, fold
from uno_backend.game.chance import SEED_BYTES, Chance

_Z_95 = 1.96


def play(policies: tuple[Policy, Policy], options: Options, seed: bytes) -> tuple[State, list[Record]]:
    """A whole match, with `policies` by seat."""
    records: list[Record] = []
    chance = random.Random(seed)

    def do(state: State | None, command: Command) -> State:
        first = len(records) + 1
        move = [Record(seq, first, event) for seq, event in enumerate(decide(state, command, seed), first)]
        records.extend(move)
        return fold(move, state)

    state = do(do(None, Create("0", options)), Join("1"))
    while state.turn is not None:
        state = do(state, policies[state.turn](state, chance))
    return state, records


def duel(one: Policy, other: Policy, matches: int, target_score: int, seed: int) -> Iterator[bool | None]:
    """Whether `one` wins each match, or None if nobody does. They take turns to start, and no dice are used twice."""
    chance, options = random.Random(seed), Options(target_score, uno_call="manual")
    for number in range(matches):
        dice = chance.randbytes(SEED_BYTES)
        seat = Chance(dice, ("", "")).first_seat() ^ (number % 2)
        state, _ = play((other, one) if seat else (one, other), options, dice)
        yield None if state.result is None or state.result.winner is None else state.result.winner == seat


def interval(wins: int, matches: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a win rate."""
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(wins * (matches - wins) / matches + _Z_95**2 / 4)
    return max(0.0, (middle - spread) / (matches + _Z_95**2)), min(1.0, (middle + spread) / (matches + _Z_95**2))
