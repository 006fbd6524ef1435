"""Gradient descent on the network."""

from itertools import pairwise

import numpy as np

from uno_backend.bots.network import Network
from uno_backend.bots.positions import Floats

# Cross-entropy alone spends as much on telling bands of points apart as on what decides between moves.
_WEIGHT_OF_WORTH = 2.0
_MOMENTUM, _MEMORY = 0.9, 0.995


def random_layers(sizes: tuple[int, ...], chance: np.random.Generator) -> tuple[list[Floats], list[Floats]]:
    weights = [chance.normal(0, rows**-0.5, (rows, columns)).astype(np.float32) for rows, columns in pairwise(sizes)]
    return list(weights), [np.zeros(size, np.float32) for size in sizes[1:]]


def gradients(network: Network, inputs: Floats, outcomes: Floats, worth: Floats) -> list[Floats]:
    """For the weights and then the biases: of the mean cross-entropy plus the squared error in expected worth."""
    *layers, chances = network.layers(inputs)
    expected = (chances * worth).sum(axis=1, keepdims=True)
    miss = expected - (outcomes * worth).sum(axis=1, keepdims=True)
    error = chances - outcomes + 2 * _WEIGHT_OF_WORTH * miss * chances * (worth - expected)
    error = (error / len(inputs)).astype(inputs.dtype)
    of_weights: list[Floats] = []
    of_biases: list[Floats] = []
    for layer, weights in zip(layers[::-1], network.weights[::-1], strict=True):
        of_weights.insert(0, layer.T @ error)
        of_biases.insert(0, error.sum(axis=0))
        if layer is not inputs:
            error = (error @ weights.T) * (layer > 0)
    return of_weights + of_biases


class Memory:
    """The latest lessons. One costs a search to make and far less to learn from, so each is used several times."""

    def __init__(self, capacity: int, widths: tuple[int, ...]) -> None:
        self._capacity = capacity
        self._columns = [np.zeros((capacity, width), np.float32) for width in widths]
        self._added = 0

    def add(self, *columns: Floats) -> None:
        rows = (self._added + np.arange(len(columns[0]))) % self._capacity
        for kept, column in zip(self._columns, columns, strict=True):
            kept[rows] = column
        self._added += len(rows)

    def sample(self, count: int, chance: np.random.Generator) -> list[Floats]:
        rows = chance.integers(min(self._added, self._capacity), size=count)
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
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for parameter, mean, square, gradient in zip(
            self._parameters, self._means, self._squares, gradients, strict=True
        ):
            # The offset keeps the means of idle weights from decaying into subnormal numbers, which are slow.
            gradient = gradient + 1e-15
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _MEMORY) * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)
