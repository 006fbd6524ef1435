"""Luck: the value of a roll or a deal, minus the average value of its possible outcomes.

Both values come from the same search, and the average is taken over an unbiased sample. So the expected luck is zero,
however wrong the network is.
"""

import numpy as np

from uno_backend.bots import simulator
from uno_backend.bots.evaluator import Evaluator
from uno_backend.bots.notes import RollNote
from uno_backend.bots.positions import UNROLLED, Ints, Positions, join, position_of
from uno_backend.game import Record, State
from uno_backend.game import events as e
from uno_backend.game.dice import DIE_COUNT, NUMBERS

_WIDTH = 6
_ROLL_SAMPLES = 36
_DEAL_SAMPLES = 90  # A multiple of 6 (a die's sides) and of 5 (the numbers that a start die can show).


def of_move(evaluator: Evaluator, after: State, records: list[Record]) -> list[RollNote]:
    """The luck of each roll in `records`. They must lie within one round, and `after` is the state they lead to."""
    rolls = _rolls(records)
    if not rolls:
        return []
    stages = _stages(after, rolls, _ROLL_SAMPLES, _rng(after, records))
    return _notes(evaluator, after, [(seq, roll.seat or 0) for seq, roll in rolls], stages)


def of_deal(evaluator: Evaluator, after: State, records: list[Record]) -> list[RollNote]:
    """The luck of `round_started` and the rolls that follow it. Deal and start die are the starter's luck."""
    rng, rolls = _rng(after, records), _rolls(records)
    # A start die that shows no number is rolled again, so that roll has a luck of 0.
    rerolled = [seq for seq, roll in rolls if roll.seat is None and roll.dice[0].symbol not in NUMBERS]
    rolls = [(seq, roll) for seq, roll in rolls if seq not in rerolled]
    stages = _stages(after, rolls, _DEAL_SAMPLES, rng)
    owners = [(seq, after.first if roll.seat is None else roll.seat) for seq, roll in rolls]

    # The starter of round 1 is random too, so that round is averaged over both seats.
    starters = np.arange(_DEAL_SAMPLES) % 2 if after.round == 1 else np.full(_DEAL_SAMPLES, after.first)
    undealt = simulator.roll(simulator.deal(starters, rng), simulator.random_sides(_DEAL_SAMPLES, rng))
    notes = _notes(evaluator, after, [(records[0].seq, after.first), *owners], [undealt, *stages])
    return sorted(notes + [RollNote(seq, after.first, 0.0) for seq in rerolled], key=lambda note: note.seq)


def value_before_rolls(evaluator: Evaluator, after: State, records: list[Record], seat: int) -> float:
    """The value for `seat` of the move in `records`, averaged over the possible results of its rolls."""
    unrolled = _stages(after, _rolls(records), _ROLL_SAMPLES, _rng(after, records))[0]
    return float(evaluator.value(unrolled, evaluator.stakes(after), seat, _WIDTH).mean())


def _rolls(records: list[Record]) -> list[tuple[int, e.DiceRolled]]:
    return [(record.seq, record.event) for record in records if isinstance(record.event, e.DiceRolled)]


def _rng(state: State, records: list[Record]) -> np.random.Generator:
    # Seeded by move and match: analysing again gives the same result, and sampling errors average out over matches.
    return np.random.default_rng([records[0].seq, *state.commitment[:16].encode()])


def _stages(
    after: State, rolls: list[tuple[int, e.DiceRolled]], samples: int, rng: np.random.Generator
) -> list[Positions]:
    """For each roll, sampled positions in which it and all later rolls are redone. Last comes the actual position."""
    actual = position_of(after)
    sides = _balanced_sides([die.die for die in rolls[0][1].dice], samples, rng)
    stages, unrolled = [actual], actual.repeat(samples)
    for _, roll in reversed(rolls):
        unrolled.face[:, [die.die for die in roll.dice]] = UNROLLED
        stages.insert(0, simulator.roll(unrolled, sides))
    return stages


def _balanced_sides(dice: list[int], samples: int, rng: np.random.Generator) -> Ints:
    """A sample in which every die shows each side equally often. For one or two `dice` it covers every roll."""
    index = np.arange(samples)
    sides = rng.permuted(np.tile(index[:, None], DIE_COUNT), axis=0)
    if samples == _ROLL_SAMPLES:
        for die, column in zip(dice, (index, index // 6), strict=False):
            sides[:, die] = column
    return sides


def _notes(
    evaluator: Evaluator, state: State, owners: list[tuple[int, int]], stages: list[Positions]
) -> list[RollNote]:
    stakes = evaluator.stakes(state)
    value = evaluator.value(join(*stages), stakes, 0, _WIDTH)
    means = [part.mean() for part in np.split(value, np.cumsum([stage.size for stage in stages[:-1]]))]
    gains = np.diff(means) * stakes.swing[0]
    return [
        RollNote(seq, seat, float(-gain if seat else gain)) for (seq, seat), gain in zip(owners, gains, strict=True)
    ]
