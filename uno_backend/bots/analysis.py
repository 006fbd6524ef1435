"""Hints, and notes on the moves and rolls of a match."""

from itertools import takewhile

from uno_backend.bots import luck
from uno_backend.bots.judge import Judge, shipped_judge
from uno_backend.bots.notes import Candidate, Judgement, MoveNote, Notes, Play
from uno_backend.game import Draw, Move, Pass, Place, Record, State, fold
from uno_backend.game import events as e
from uno_backend.game.audit import command_of, moves

# Costs as shares of the difference between winning and losing the round, or a long match would have no blunders.
_JUDGEMENTS: tuple[tuple[float, Judgement], ...] = ((0.2, "blunder"), (0.1, "mistake"), (0.05, "inaccuracy"))
_NEGLIGIBLE = 0.001

_Ranking = list[tuple[Move, float]]


def candidates(state: State) -> list[Candidate]:
    """Every legal move of the seat on turn with its chance of winning the match, best first."""
    judge = shipped_judge()
    return [
        Candidate(_play(move), judge.stakes(state).chance(move.seat, worth)) for move, worth in judge.ranking(state)
    ]


def annotate(state: State | None, records: list[Record]) -> Notes:
    """Notes on whole moves that continue `state`. They do not depend on how a match is cut into calls."""
    judge, notes = shipped_judge(), Notes([], [])
    ranking = judge.ranking(state) if state else []
    for move in moves(records):
        after = fold(move, state)
        next_ranking = judge.ranking(after)
        if state and isinstance(command := command_of(state, move), Move):
            # The position that the rolls decide about comes before whatever they, or the round's end, lead to.
            own = list(takewhile(lambda record: not _is_sequel(record.event), move))
            landed = fold(own, state)
            worth = _worth(judge, command, ranking, landed, own)
            chance_after = _chance(judge, after, next_ranking, command.seat)
            notes.moves.append(_note(judge, state, move, command, ranking[0], worth, chance_after))
            notes.rolls.extend(luck.of_move(judge, landed, own))
        for index, record in enumerate(move):
            if isinstance(record.event, e.RoundStarted):
                notes.rolls.extend(luck.of_deal(judge, after, move[index:]))
        state, ranking = after, next_ranking
    return notes


def _is_sequel(event: e.Event) -> bool:
    return isinstance(event, e.RoundEnded | e.MatchEnded) or (
        isinstance(event, e.TurnPassed) and event.reason == "no_fit"
    )


def _worth(judge: Judge, played: Move, ranking: _Ranking, landed: State, records: list[Record]) -> float:
    if any(isinstance(record.event, e.DiceDrawn) and record.event.reason == "missed_uno" for record in records):
        return luck.worth_before_rolls(judge, landed, records, played.seat)
    return next(worth for move, worth in ranking if _play(move) == _play(played))


def _chance(judge: Judge, state: State, ranking: _Ranking, seat: int) -> float:
    if state.result is not None:
        return 0.5 if state.result.winner is None else float(state.result.winner == seat)
    best, worth = ranking[0]
    chance = judge.stakes(state).chance(best.seat, worth)
    return chance if best.seat == seat else 1 - chance


def _note(
    judge: Judge,
    state: State,
    records: list[Record],
    played: Move,
    best: tuple[Move, float],
    worth: float,
    chance_after: float,
) -> MoveNote:
    stakes, seat = judge.stakes(state), played.seat
    best_move, best_worth = best if best[1] > worth else (played, best[1])
    chance = stakes.chance(seat, best_worth)
    cost = max(0.0, chance - stakes.chance(seat, worth))
    share = (best_worth - worth) / 2 if cost >= _NEGLIGIBLE else 0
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
