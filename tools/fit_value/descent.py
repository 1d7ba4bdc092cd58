"""Gradient descent on one network."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from nagashi.players.value.network import Array, Network, sigmoid

# From a batch's logits and row numbers to the slope of its cross-entropy.
Slope = Callable[[Array, Array], Array]
_BATCH, _RATE = 512, 0.006
_LEAST_VARIANCE = 0.08  # so that whitening does not magnify a term that hardly varies


def random_network(sizes: Sequence[int], random: np.random.Generator) -> Network:
    matrices = [random.normal(0, (1 / a) ** 0.5, (a, b)).astype(np.float32) for a, b in pairwise(sizes)]
    return Network(matrices, [np.zeros(size, np.float32) for size in sizes[1:]])


class Descent:
    """Adam with weight decay, from random weights. The rate falls to nothing over the passes.

    The terms are whitened: close choices differ in small contrasts between terms that mostly move together.
    """

    def __init__(
        self, terms: Array, layers: Sequence[int], passes: int, decay: float, random: np.random.Generator
    ) -> None:
        sample = terms[::5].astype(float)
        variances, axes = np.linalg.eigh(np.cov(sample.T))
        self.centre = sample.mean(0).astype(np.float32)
        self.whitening = (axes / (variances + _LEAST_VARIANCE) ** 0.5 @ axes.T / 2).astype(np.float32)
        self.terms = (terms - self.centre) @ self.whitening
        self.whitened = random_network((terms.shape[1], *layers), random)
        self.passes, self.decay, self.random = passes, decay, random
        self.step, self.steps = 0, passes * (len(terms) // _BATCH)
        self.moments = [(np.zeros_like(one), np.zeros_like(one)) for part in self.whitened for one in part]

    @property
    def network(self) -> Network:
        """For the terms as they were given."""
        (matrix, *matrices), (bias, *biases) = self.whitened
        first = self.whitening @ matrix
        return Network([first, *matrices], [bias - self.centre @ first, *biases])

    def run(self, slope: Slope) -> None:
        """One pass."""
        matrices, biases = self.whitened
        order = self.random.permutation(len(self.terms))
        for rows in order[: len(order) // _BATCH * _BATCH].reshape(-1, _BATCH):
            signals, derivatives = [self.terms[rows]], []
            for matrix, bias in zip(matrices[:-1], biases, strict=False):
                sums = signals[-1] @ matrix + bias
                gate = sigmoid(sums)
                signals.append(sums * gate)
                derivatives.append(gate + signals[-1] * (1 - gate))
            error = slope(signals[-1] @ matrices[-1] + biases[-1], rows).astype(np.float32) / _BATCH
            by_matrix, by_bias = [], []
            for layer in reversed(range(len(matrices))):
                by_matrix.insert(0, signals[layer].T @ error)
                by_bias.insert(0, error.sum(0))
                if layer:
                    error = (error @ matrices[layer].T) * derivatives[layer - 1]
            self._update(by_matrix + by_bias)

    def _update(self, gradients: list[Array]) -> None:
        self.step += 1
        rate = _RATE * min(self.step / 100, 1 - self.step / self.steps)
        arrays = self.whitened.matrices + self.whitened.biases
        for array, gradient, (mean, square) in zip(arrays, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-6) + self.decay * array * (array.ndim > 1))
