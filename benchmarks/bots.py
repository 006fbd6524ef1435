"""Whether the analysis can be trusted and how long it takes, on fresh self-play.

Calibration needs thousands of long matches, so those are played in the simulator, by the analysis's best moves.
Luck and time come from the hard bot in the real engine, through the functions that the server calls.
"""

import random
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from uno_backend.bots import analysis, arena, simulator
from uno_backend.bots.evaluator import WIDTH
from uno_backend.bots.network import shipped
from uno_backend.bots.outcomes import points
from uno_backend.bots.policies import MUST_PLACE_AFTER, choose
from uno_backend.bots.positions import MINE, Floats, Ints, Positions
from uno_backend.bots.search import search
from uno_backend.bots.stakes import Race, Stakes
from uno_backend.game import Move, Options, State

_SEED = 2027
_LONG = 100


class Forecasts(NamedTuple):
    """One entry per move."""

    seat: Ints
    chance: Floats


def self_play(matches: int, target: int, round_only_seat: int | None = None) -> tuple[Ints, Forecasts]:
    """Each match's winner, and the forecast at each move. `round_only_seat` plays as if each round were the last."""
    rng, network = np.random.default_rng([_SEED, target]), shipped()
    race = Race(network.scores, network.starter_wins)
    points_needed, first = np.full((matches, 2), target), np.arange(matches) % 2
    decisive = race.stakes(np.ones_like(points_needed), first)
    forecasts: list[Forecasts] = []
    while (running := np.flatnonzero(points_needed.min(axis=1) > 0)).size:
        stakes = race.stakes(points_needed.clip(1), first)
        positions, moves = simulator.deal(2 * running + first[running], rng), 0
        while positions.size:
            positions = simulator.roll(positions, simulator.random_sides(positions.size, rng))
            ended, positions = positions.take(positions.over), positions.take(~positions.over)
            points_needed.ravel()[ended.seat ^ 1] -= points(ended)
            round_only = positions.seat % 2 == round_only_seat
            actions = np.empty(positions.size, int)
            for rows, played_for in ((~round_only, stakes), (round_only, decisive)):
                if rows.any():
                    actions[rows] = _think(positions.take(rows), played_for, moves, forecasts)
            positions, moves = simulator.play(positions, actions), moves + 1
        first = 1 - first
    return points_needed.argmin(axis=1), Forecasts._make(map(np.concatenate, zip(*forecasts, strict=True)))


def _think(positions: Positions, stakes: Stakes, moves: int, forecasts: list[Forecasts]) -> Ints:
    result = search(shipped(), stakes, positions, WIDTH)
    # The real game plays a forced pass as part of the draw, and makes no forecast there.
    asked = ~positions.drawn | (simulator.fitting(positions) & (positions.location == MINE)).any(axis=1)
    seats = positions.seat[asked]
    forecasts.append(Forecasts(seats, stakes.middle[seats] + stakes.swing[seats] * result.value[asked]))
    if moves < MUST_PLACE_AFTER:
        return result.action
    rows, actions = simulator.legal(positions)
    return actions[np.unique(rows, return_index=True)[1]]


def calibration() -> None:
    for target, matches in ((1, 5000), (_LONG, 2000)):
        winners, (seats, chances) = self_play(matches, target)
        match, won = seats // 2, winners[seats // 2] == seats % 2
        tenths = (chances * 10).astype(int).clip(0, 9)
        print(f"{matches} matches to {target}, {len(seats)} moves")
        for tenth in range(10):
            rows = tenths == tenth
            # The moves of one match share its result, so the error is taken over matches.
            misses = np.bincount(match[rows], won[rows] - chances[rows])
            print(
                f"  {tenth * 10:2} to {tenth * 10 + 10:3}%: {rows.sum():6} moves, said {chances[rows].mean():5.1%},"
                f" won {won[rows].mean():5.1%} ± {1.96 * np.linalg.norm(misses) / rows.sum():.1%}"
            )


def match_play() -> None:
    matches = 800
    wins = int((self_play(matches, _LONG, round_only_seat=1)[0] == 0).sum())
    low, high = arena.interval(wins, matches)
    print(f"match play against round play, {matches} to {_LONG}: {wins / matches:.1%} ({low:.1%} to {high:.1%})")


def luck_and_time() -> None:
    seeds, thinking = random.Random(_SEED), []

    def timed(state: State, rng: random.Random) -> Move:
        began = _clocks()
        move = choose("hard", state, rng)
        thinking.append(_clocks() - began)
        return move

    for target, matches in ((1, 20), (_LONG, 2)):
        luck, analysing, moves, longest = [], np.zeros(2), 0, 0
        for seed in [seeds.randbytes(32) for _ in range(matches)]:
            _, records = arena.play((timed, timed), Options(target), seed)
            began = _clocks()
            notes = analysis.annotate(None, records)
            analysing += _clocks() - began
            luck += [roll.luck for roll in notes.rolls]
            moves, longest = moves + len(notes.moves), max(longest, len(notes.moves))
        print(f"{matches} matches to {target}, {moves} moves, at most {longest} in a match")
        error = 1.96 * np.std(luck) / len(luck) ** 0.5
        print(f"  luck of {len(luck)} rolls: mean {np.mean(luck):+.3%} ± {error:.3%}, deviation {np.std(luck):.1%}")
        print(f"  analysis per move: {analysing[0] / moves:.1f} ms of CPU, {analysing[1] / moves:.1f} ms by the clock")
    for name, times in zip(("CPU", "clock"), np.transpose(thinking), strict=True):
        median, p99, most = np.percentile(times, [50, 99, 100])
        print(f"hard's move, {name}: median {median:.1f} ms, p99 {p99:.1f} ms, longest {most:.1f} ms")


def _clocks() -> Floats:
    return np.array([time.process_time() * 1e3, time.perf_counter() * 1e3])


_PARTS: dict[str, Callable[[], None]] = {"calibration": calibration, "match-play": match_play, "luck": luck_and_time}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(_PARTS):
        sys.exit(f"Name any of: {', '.join(_PARTS)}.")
    for part in sys.argv[1:] or _PARTS:
        _PARTS[part]()
