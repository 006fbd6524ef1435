"""Minimax up to the next roll. Both hands lie open, so until then nothing is left to chance."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from uno_backend.bots import simulator
from uno_backend.bots.features import encode
from uno_backend.bots.network import Network
from uno_backend.bots.outcomes import BANDS, IN_BAND, OUTCOMES, conceded
from uno_backend.bots.positions import DRAW_OR_PASS, Flags, Floats, Ints, Positions, join
from uno_backend.bots.stakes import Stakes

_LAPSES = 0.5


class Verdict(NamedTuple):
    """For each position, from the side of the player on turn."""

    worth: Floats
    outcomes: Floats
    action: Ints
    """The best one, or -1 if the round is over or a roll comes first."""


class _Level(NamedTuple):
    leaves: Flags
    parents: Ints
    actions: Ints
    turn_passes: Flags
    seats: Ints


def search(network: Network, stakes: Stakes, positions: Positions, width: int, fallible: int | None = None) -> Verdict:
    """Follow every line of play to a roll or the round's end.

    A position's tree is cut where more than `width` lines are still open. That depends on no other position, so
    results can be compared across calls.

    A `fallible` seat is expected to place at random now and then. That shows in the worth, but not in the outcomes.
    """
    levels, leaves, seats = [], [], positions.seat
    roots: Ints = np.arange(positions.size)
    while positions.size:
        goes_on = ~(positions.over | positions.rolling)
        goes_on &= np.bincount(roots, goes_on)[roots] <= width
        leaves.append(positions.take(~goes_on))
        inner = positions.take(goes_on)
        parents, actions = simulator.legal(inner)
        positions, roots = simulator.play(inner.take(parents), actions), roots[goes_on][parents]
        levels.append(_Level(~goes_on, parents, actions, positions.seat != inner.seat[parents], inner.seat))

    leaf = join(*leaves)
    leaf_worth, outcomes = estimate(network, stakes, leaf)
    # Each position inherits the leaf that best play leads to, and with it that leaf's worth and outcomes.
    end, worth, reached = leaf.size, np.empty(0), np.empty(0, int)
    for level in reversed(levels):
        options = np.where(level.turn_passes, -worth, worth)
        best = _best_of_each(level.parents, options)
        if fallible is not None:
            options[best] += _LAPSES * (level.seats == fallible) * (_at_random(level, options) - options[best])
        own = np.arange(end - level.leaves.sum(), end)
        end -= len(own)
        worth, reached = _merge(level.leaves, leaf_worth[own], options[best]), _merge(level.leaves, own, reached[best])

    outcomes, opposite = outcomes[reached], leaf.seat[reached] != seats
    outcomes[opposite] = np.roll(outcomes[opposite], BANDS, axis=1)
    return Verdict(worth, outcomes, _merge(level.leaves, np.full(len(own), -1), level.actions[best]))


def estimate(network: Network, stakes: Stakes, positions: Positions) -> tuple[Floats, Floats]:
    """Worth and outcomes without a search: exact where the round is over, and otherwise the network's."""
    over = positions.over
    running, ended = positions.take(~over), positions.take(over)
    outcomes = np.zeros((positions.size, OUTCOMES))
    outcomes[~over] = network.layers(encode(running, stakes))[-1]
    worth = (outcomes * stakes.worth[positions.seat]).sum(axis=1)
    scores = conceded(ended)
    outcomes[over, BANDS:] = scores @ IN_BAND
    worth[over] = (scores * stakes.losing[ended.seat]).sum(axis=1)
    return worth, outcomes


def _best_of_each(parents: Ints, worth: Floats) -> Ints:
    return np.lexsort((-worth, parents))[np.flatnonzero(np.diff(parents, prepend=-1))]


def _at_random(level: _Level, worth: Floats) -> Floats:
    """For each position, the mean worth of its placements, or that of its only move."""
    counted = (level.actions != DRAW_OR_PASS) | (np.bincount(level.parents)[level.parents] == 1)
    return np.asarray(np.bincount(level.parents, worth * counted) / np.bincount(level.parents, counted))


def _merge(chosen: Flags, if_so: NDArray[Any], if_not: NDArray[Any]) -> NDArray[Any]:
    merged = np.empty(len(chosen), if_so.dtype)
    merged[chosen], merged[~chosen] = if_so, if_not
    return merged
