"""The value network: from a position to the chance of each outcome of its round."""

from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple

import numpy as np

from uno_backend.bots.positions import Floats


class Network(NamedTuple):
    weights: list[Floats]
    biases: list[Floats]
    scores: Floats
    """For each of `SCORES`, the share of rounds won with that many points, from self-play in longer matches."""
    starter_wins: float

    def layers(self, inputs: Floats) -> list[Floats]:
        """The forward pass: the inputs, each hidden layer's activations, and last the chance of each outcome."""
        layers = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = layers[-1] @ weights
            layer += biases
            if weights is not self.weights[-1]:
                np.maximum(layer, 0, out=layer)
            layers.append(layer)
        odds = np.exp(layers[-1] - layers[-1].max(axis=1, keepdims=True))
        layers[-1] = odds / odds.sum(axis=1, keepdims=True)
        return layers

    def save(self, file: IO[bytes]) -> None:
        np.savez(file, *self.weights, *self.biases, scores=self.scores, starter_wins=self.starter_wins)


def load(file: IO[bytes]) -> Network:
    with np.load(file) as saved:
        arrays = [saved[name] for name in saved.files if name.startswith("arr_")]
        depth = len(arrays) // 2
        return Network(arrays[:depth], arrays[depth:], saved["scores"], float(saved["starter_wins"]))


@cache
def shipped() -> Network:
    with files("uno_backend.bots").joinpath("weights.npz").open("rb") as file:
        return load(file)
