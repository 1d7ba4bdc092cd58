"""The model's fitted numbers: three small neural networks and a few constants."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
WEIGHTS_FILE = "weights.npz"


class Network(NamedTuple):
    """Dense layers with a SiLU between them. With a ReLU, its kinks would decide between close choices."""

    matrices: list[Array]
    biases: list[Array]

    def __call__(self, terms: Array) -> Array:
        signal = terms.astype(np.float32, copy=False)
        for matrix, bias in zip(self.matrices[:-1], self.biases, strict=False):
            sums = signal @ matrix + bias
            signal = sums * sigmoid(sums)
        logits: Array = signal @ self.matrices[-1] + self.biases[-1]
        return logits


class Weights(NamedTuple):
    opponent: Network  # how ready and how dear an opponent's hand is
    wait: Network  # whether a ready opponent wins on a tile
    outcome: Network  # how the hand ends for the viewer
    # These two are by the number of seats.
    deal_points: Array  # what the dealer gains in a hand, on average
    spread: Array  # the logistic scale of what one hand does to the gap between two players
    tenpai_odds: float = 1  # how the odds of tenpai at the draw really compare with the network's

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {name: getattr(self, name) for name in self._fields[3:]}
        for name, network in zip(self._fields, (self.opponent, self.wait, self.outcome), strict=False):
            for layer, (matrix, bias) in enumerate(zip(*network, strict=True)):
                arrays[f"{name}.{layer}"] = np.vstack([matrix, bias]).astype(np.float32)
        np.savez_compressed(path, **arrays)


def load(file: IO[bytes] | Path) -> Weights:
    with np.load(file) as arrays:

        def network(name: str) -> Network:
            layers = [arrays[key] for key in sorted(arrays) if key.startswith(f"{name}.")]
            return Network([layer[:-1] for layer in layers], [layer[-1] for layer in layers])

        networks = network("opponent"), network("wait"), network("outcome")
        return Weights(*networks, arrays["deal_points"], arrays["spread"], float(arrays["tenpai_odds"]))


@cache
def fitted() -> Weights:
    with (resources.files(__package__) / WEIGHTS_FILE).open("rb") as file:
        return load(file)


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return chances


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Array = odds / odds.sum(-1, keepdims=True)
    return chances
