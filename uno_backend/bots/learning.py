"""Gradient descent on the network."""

from itertools import pairwise

import numpy as np

from uno_backend.bots.network import Network
from uno_backend.bots.positions import Floats

# The weight of the value error in the loss. Moves are chosen by their expected value, but cross-entropy alone would
# put as much effort into telling similar bands of points apart.
_VALUE_LOSS_WEIGHT = 2.0
_BETA_1, _BETA_2 = 0.9, 0.995


def random_layers(sizes: tuple[int, ...], rng: np.random.Generator) -> tuple[list[Floats], list[Floats]]:
    weights = [rng.normal(0, rows**-0.5, (rows, columns)).astype(np.float32) for rows, columns in pairwise(sizes)]
    return list(weights), [np.zeros(size, np.float32) for size in sizes[1:]]


def gradients(network: Network, inputs: Floats, outcomes: Floats, value: Floats) -> list[Floats]:
    """The loss's gradients, weights first, then biases. The loss is cross-entropy plus squared error in value."""
    *layers, chances = network.layers(inputs)
    expected = (chances * value).sum(axis=1, keepdims=True)
    miss = expected - (outcomes * value).sum(axis=1, keepdims=True)
    error = chances - outcomes + 2 * _VALUE_LOSS_WEIGHT * miss * chances * (value - expected)
    error = (error / len(inputs)).astype(inputs.dtype)
    of_weights: list[Floats] = []
    of_biases: list[Floats] = []
    for layer, weights in zip(layers[::-1], network.weights[::-1], strict=True):
        of_weights.insert(0, layer.T @ error)
        of_biases.insert(0, error.sum(axis=0))
        if layer is not inputs:
            error = (error @ weights.T) * (layer > 0)
    return of_weights + of_biases


class ReplayBuffer:
    """The latest training examples. Each takes a search to make but is cheap to train on, so it is reused."""

    def __init__(self, capacity: int, widths: tuple[int, ...]) -> None:
        self._capacity = capacity
        self._columns = [np.zeros((capacity, width), np.float32) for width in widths]
        self._added = 0

    def add(self, *columns: Floats) -> None:
        rows = (self._added + np.arange(len(columns[0]))) % self._capacity
        for kept, column in zip(self._columns, columns, strict=True):
            kept[rows] = column
        self._added += len(rows)

    def sample(self, count: int, rng: np.random.Generator) -> list[Floats]:
        rows = rng.integers(min(self._added, self._capacity), size=count)
        return [column[rows] for column in self._columns]


class Adam:
    """Changes `parameters` in place."""

    def __init__(self, parameters: list[Floats]) -> None:
        self._parameters = parameters
        self._means = [np.zeros_like(parameter) for parameter in parameters]
        self._squares = [np.zeros_like(parameter) for parameter in parameters]
        self._steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - _BETA_2**self._steps) ** 0.5 / (1 - _BETA_1**self._steps)
        for parameter, mean, square, gradient in zip(
            self._parameters, self._means, self._squares, gradients, strict=True
        ):
            # The offset keeps the means of idle weights from decaying into subnormal numbers, which are slow.
            gradient = gradient + 1e-15
            mean += (1 - _BETA_1) * (gradient - mean)
            square += (1 - _BETA_2) * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)
