"""Hints, and notes on the moves and rolls of a match."""

from itertools import takewhile

from uno_backend.bots import luck
from uno_backend.bots.evaluator import Evaluator, shipped_evaluator
from uno_backend.bots.notes import Candidate, Judgement, MoveNote, Notes, Play
from uno_backend.game import Draw, Move, Pass, Place, Record, State, fold
from uno_backend.game import events as e
from uno_backend.game.audit import command_of, moves

# The thresholds are shares of the difference between winning and losing the round. If they were shares of the whole
# match, no move in a long match would cost enough to be a blunder.
_JUDGEMENTS: tuple[tuple[float, Judgement], ...] = ((0.2, "blunder"), (0.1, "mistake"), (0.05, "inaccuracy"))
_NEGLIGIBLE = 0.001

_Ranking = list[tuple[Move, float]]


def candidates(state: State) -> list[Candidate]:
    """Every legal move of the seat on turn with its chance of winning the match, best first."""
    evaluator = shipped_evaluator()
    return [
        Candidate(_play(move), evaluator.stakes(state).chance(move.seat, value))
        for move, value in evaluator.ranking(state)
    ]


def annotate(state: State | None, records: list[Record]) -> Notes:
    """Notes on the whole moves in `records`, which follow `state`. Analysing in chunks gives the same notes."""
    evaluator, notes = shipped_evaluator(), Notes([], [])
    ranking = evaluator.ranking(state) if state else []
    for move in moves(records):
        after = fold(move, state)
        next_ranking = evaluator.ranking(after)
        if state and isinstance(command := command_of(state, move), Move):
            # Luck is measured right after the rolls, before an automatic pass or the end of the round or match.
            own = list(takewhile(lambda record: not _is_consequence(record.event), move))
            after_rolls = fold(own, state)
            value = _value(evaluator, command, ranking, after_rolls, own)
            chance_after = _chance(evaluator, after, next_ranking, command.seat)
            notes.moves.append(_note(evaluator, state, move, command, ranking[0], value, chance_after))
            notes.rolls.extend(luck.of_move(evaluator, after_rolls, own))
        for index, record in enumerate(move):
            if isinstance(record.event, e.RoundStarted):
                notes.rolls.extend(luck.of_deal(evaluator, after, move[index:]))
        state, ranking = after, next_ranking
    return notes


def _is_consequence(event: e.Event) -> bool:
    return isinstance(event, e.RoundEnded | e.MatchEnded) or (
        isinstance(event, e.TurnPassed) and event.reason == "no_fit"
    )


def _value(evaluator: Evaluator, played: Move, ranking: _Ranking, after_rolls: State, records: list[Record]) -> float:
    if any(isinstance(record.event, e.DiceDrawn) and record.event.reason == "missed_uno" for record in records):
        return luck.value_before_rolls(evaluator, after_rolls, records, played.seat)
    return next(value for move, value in ranking if _play(move) == _play(played))


def _chance(evaluator: Evaluator, state: State, ranking: _Ranking, seat: int) -> float:
    if state.result is not None:
        return 0.5 if state.result.winner is None else float(state.result.winner == seat)
    best, value = ranking[0]
    chance = evaluator.stakes(state).chance(best.seat, value)
    return chance if best.seat == seat else 1 - chance


def _note(
    evaluator: Evaluator,
    state: State,
    records: list[Record],
    played: Move,
    best: tuple[Move, float],
    value: float,
    chance_after: float,
) -> MoveNote:
    stakes, seat = evaluator.stakes(state), played.seat
    best_move, best_value = best if best[1] > value else (played, best[1])
    chance = stakes.chance(seat, best_value)
    cost = max(0.0, chance - stakes.chance(seat, value))
    share = (best_value - value) / 2 if cost >= _NEGLIGIBLE else 0
    judgement = next((name for least, name in _JUDGEMENTS if share >= least), None)
    return MoveNote(
        records[0].seq, records[-1].seq, seat, _play(played), _play(best_move), chance, cost, chance_after, judgement
    )


def _play(move: Move) -> Play:
    match move:
        case Place():
            return Play("place", move.die, move.color, move.uno)
        case Draw():
            return Play("draw")
        case Pass():
            return Play("pass")
