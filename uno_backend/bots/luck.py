"""What a roll or a deal was worth, against the average of what it could have been.

The value of what happened and the average come from the same search, and the average from a fair sample. So luck
has an expectation of zero however wrong the network is.
"""

import numpy as np

from uno_backend.bots import simulator
from uno_backend.bots.judge import Judge
from uno_backend.bots.notes import RollNote
from uno_backend.bots.positions import UNROLLED, Ints, Positions, join, position_of
from uno_backend.game import Record, State
from uno_backend.game import events as e
from uno_backend.game.dice import DIE_COUNT, NUMBERS

_WIDTH = 6
_ROLL_SAMPLES = 36
_DEAL_SAMPLES = 90  # A multiple of a die's six sides and of a start die's five.


def of_move(judge: Judge, after: State, records: list[Record]) -> list[RollNote]:
    """The luck of the rolls among `records`, which have led to `after` within one round."""
    rolls = _rolls(records)
    if not rolls:
        return []
    stages = _stages(after, rolls, _ROLL_SAMPLES, _chance(after, records))
    return _notes(judge, after, [(seq, roll.seat or 0) for seq, roll in rolls], stages)


def of_deal(judge: Judge, after: State, records: list[Record]) -> list[RollNote]:
    """The luck of `round_started` and the rolls that follow it. Deal and start die count for the starter."""
    chance, rolls = _chance(after, records), _rolls(records)
    # A start die that shows no number is rolled again, which changes nothing.
    void = [seq for seq, roll in rolls if roll.seat is None and roll.dice[0].symbol not in NUMBERS]
    rolls = [(seq, roll) for seq, roll in rolls if seq not in void]
    stages = _stages(after, rolls, _DEAL_SAMPLES, chance)
    owners = [(seq, after.first if roll.seat is None else roll.seat) for seq, roll in rolls]

    # Chance also picks who starts round 1, so there the average has to be over both seats.
    starters = np.arange(_DEAL_SAMPLES) % 2 if after.round == 1 else np.full(_DEAL_SAMPLES, after.first)
    undealt = simulator.roll(simulator.deal(starters, chance), simulator.random_sides(_DEAL_SAMPLES, chance))
    notes = _notes(judge, after, [(records[0].seq, after.first), *owners], [undealt, *stages])
    return sorted(notes + [RollNote(seq, after.first, 0.0) for seq in void], key=lambda note: note.seq)


def worth_before_rolls(judge: Judge, after: State, records: list[Record], seat: int) -> float:
    """What the move of `records` was worth to `seat` on average over its rolls."""
    unrolled = _stages(after, _rolls(records), _ROLL_SAMPLES, _chance(after, records))[0]
    return float(judge.worth(unrolled, judge.stakes(after), seat, _WIDTH).mean())


def _rolls(records: list[Record]) -> list[tuple[int, e.DiceRolled]]:
    return [(record.seq, record.event) for record in records if isinstance(record.event, e.DiceRolled)]


def _chance(state: State, records: list[Record]) -> np.random.Generator:
    # The same samples whenever this move is analysed, but others in every other match, so that errors cancel.
    return np.random.default_rng([records[0].seq, *state.commitment[:16].encode()])


def _stages(
    after: State, rolls: list[tuple[int, e.DiceRolled]], samples: int, chance: np.random.Generator
) -> list[Positions]:
    """Samples of what could have come of it before each roll, and last what did."""
    actual = position_of(after)
    sides = _even_sides([die.die for die in rolls[0][1].dice], samples, chance)
    stages, unrolled = [actual], actual.repeat(samples)
    for _, roll in reversed(rolls):
        unrolled.face[:, [die.die for die in roll.dice]] = UNROLLED
        stages.insert(0, simulator.roll(unrolled, sides))
    return stages


def _even_sides(dice: list[int], samples: int, chance: np.random.Generator) -> Ints:
    """Every die shows each side equally often. For a hand of one or two `dice`, the sample is all of its rolls."""
    index = np.arange(samples)
    sides = chance.permuted(np.tile(index[:, None], DIE_COUNT), axis=0)
    if samples == _ROLL_SAMPLES:
        for die, column in zip(dice, (index, index // 6), strict=False):
            sides[:, die] = column
    return sides


def _notes(judge: Judge, state: State, owners: list[tuple[int, int]], stages: list[Positions]) -> list[RollNote]:
    stakes = judge.stakes(state)
    worth = judge.worth(join(*stages), stakes, 0, _WIDTH)
    means = [part.mean() for part in np.split(worth, np.cumsum([stage.size for stage in stages[:-1]]))]
    gains = np.diff(means) * stakes.swing[0]
    return [
        RollNote(seq, seat, float(-gain if seat else gain)) for (seq, seat), gain in zip(owners, gains, strict=True)
    ]
