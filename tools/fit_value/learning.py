"""Fitting each network to its examples."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from nagashi.players.value import opponents
from nagashi.players.value.clues import OPPONENT_TERMS, TILE_TERMS
from nagashi.players.value.network import Array, Network, Weights, sigmoid, softmax
from nagashi.players.value.plans import FATES, IMPOSSIBLE, LOSES_STICK, SIZE, WON, Fate
from nagashi.players.value.terms import CANDIDATE_TERMS
from tools.fit_value.selfplay import Examples

# From a batch's logits and row numbers to the slope of its cross-entropy.
Slope = Callable[[Array, Array], Array]
_BATCH, _DECAY, _AVERAGED = 512, 0.05, 3
_LAMBDA = 0.6  # how far a target trusts what really happened next over the network's forecast of it


def untrained(seed: int = 0) -> Weights:
    random = np.random.default_rng(seed)

    def network(*sizes: int) -> Network:
        matrices = [random.normal(0, (1 / a) ** 0.5, (a, b)).astype(np.float32) for a, b in pairwise(sizes)]
        return Network(matrices, [np.zeros(size, np.float32) for size in sizes[1:]])

    return Weights(
        opponent=network(OPPONENT_TERMS, 24, opponents.WIN_SIZE.stop),
        wait=network(TILE_TERMS, 16, 1),
        outcome=network(CANDIDATE_TERMS, 64, 48, LOSES_STICK + 1),
        deal_points=np.zeros(5),
        spread=np.ones(5),
    )


def refit(weights: Weights, history: list[Examples], random: np.random.Generator) -> Weights:
    """To the examples of all the rounds so far."""
    every, outcome = _joined(history), weights.outcome
    if len(history) > 1:
        outcome = fit_outcomes(outcome, _recent(history), 14, random)
    deal_points, spread = np.zeros((2, 5))
    for seats in (3, 4):
        gain, repeats, gap = every["hands"][every["hands"][:, 0] == seats, 1:].mean(0)
        # A deal lasts for 1 / (1 - repeats) hands, and a logistic's mean distance is ln 4 times its scale.
        deal_points[seats], spread[seats] = gain / (1 - repeats), gap / np.log(4) / (1 - repeats) ** 0.5
    opponent, wait = (
        fit_opponents(weights.opponent, every, 4, random),
        fit_waits(weights.wait, every, 6, random),
    )
    return Weights(opponent, wait, outcome, deal_points, spread)


def finish(weights: Weights, history: list[Examples]) -> Weights:
    """Outcome networks fitted afresh and averaged forecast unseen games better than the one that played."""
    examples, seeds = _recent(history), range(1, _AVERAGED + 1)
    networks = [fit_outcomes(untrained(n).outcome, examples, 16, np.random.default_rng(n)) for n in seeds]
    return weights._replace(outcome=_average(networks))


def _average(networks: list[Network]) -> Network:
    """One network with their hidden layers side by side, which gives the mean of their outputs."""
    first, middle, last = zip(*(network.matrices for network in networks), strict=True)
    *hidden, final = zip(*(network.biases for network in networks), strict=True)
    apart = np.block([[one * (one is other) for other in middle] for one in middle])
    matrices = [np.hstack(first), apart, np.vstack(last) / len(networks)]
    return Network(matrices, [*map(np.concatenate, hidden), np.mean(final, 0)])


def _recent(history: list[Examples]) -> Examples:
    """Outcomes depend on the play, so the weakest rounds are left out."""
    return _joined(history[len(history) // 3 + 1 :])


def _joined(history: list[Examples]) -> Examples:
    return {name: np.concatenate([one[name] for one in history if name in one]) for name in history[-1]}


class Descent:
    """Adam with weight decay. The rate falls to nothing over the given number of passes."""

    def __init__(
        self, network: Network, terms: Array, passes: int, rate: float, random: np.random.Generator
    ) -> None:
        self.centre = terms[::20].mean(0, dtype=np.float32)
        self.centred = _shifted(network, self.centre)
        self.terms, self.rate, self.random = terms, rate, random
        self.step, self.steps = 0, passes * (len(terms) // _BATCH)
        self.moments = [(np.zeros_like(one), np.zeros_like(one)) for part in network for one in part]

    @property
    def network(self) -> Network:
        return _shifted(self.centred, -self.centre)

    def run(self, slope: Slope) -> None:
        """One pass."""
        matrices, biases = self.centred
        order = self.random.permutation(len(self.terms))
        for rows in order[: len(order) // _BATCH * _BATCH].reshape(-1, _BATCH):
            signals = [self.terms[rows] - self.centre]
            for matrix, bias in zip(matrices[:-1], biases, strict=False):
                signals.append(np.maximum(signals[-1] @ matrix + bias, 0))
            error = slope(signals[-1] @ matrices[-1] + biases[-1], rows).astype(np.float32) / _BATCH
            by_matrix, by_bias = [], []
            for layer in reversed(range(len(matrices))):
                by_matrix.insert(0, signals[layer].T @ error)
                by_bias.insert(0, error.sum(0))
                if layer:
                    error = (error @ matrices[layer].T) * (signals[layer] > 0)
            self._update(by_matrix + by_bias)

    def _update(self, gradients: list[Array]) -> None:
        self.step += 1
        rate = self.rate * min(self.step / 100, 1 - self.step / self.steps)
        arrays = self.centred.matrices + self.centred.biases
        for array, gradient, (mean, square) in zip(arrays, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-6) + _DECAY * array * (array.ndim > 1))


def _shifted(network: Network, centre: Array) -> Network:
    """A copy that gives the same outputs for terms from which `centre` is taken."""
    matrices, biases = ([one.copy() for one in part] for part in network)
    biases[0] += centre @ matrices[0]
    return Network(matrices, biases)


def fit_waits(network: Network, examples: Examples, passes: int, random: np.random.Generator) -> Network:
    descent, labels = Descent(network, examples["wait_terms"], passes, 0.01, random), examples["wait_label"]
    for _ in range(passes):
        descent.run(lambda logits, rows: sigmoid(logits) - labels[rows, None])
    return descent.network


def fit_opponents(network: Network, examples: Examples, passes: int, random: np.random.Generator) -> Network:
    def slope(logits: Array, rows: Array) -> Array:
        now, end = (examples[name][rows].astype(np.float32) for name in ("opponent_now", "opponent_end"))
        chances, error = sigmoid(logits[:, : opponents.RON_SIZE.start]).T, np.empty_like(logits)
        error[:, opponents.TENPAI_NOW] = chances[opponents.TENPAI_NOW] - now[:, 0]
        error[:, opponents.TENPAI_AT_DRAW] = (chances[opponents.TENPAI_AT_DRAW] - end[:, 1]) * end[:, 0]
        error[:, opponents.WINS] = chances[opponents.WINS] - end[:, 2]
        error[:, opponents.RON_SIZE] = _size_slope(logits[:, opponents.RON_SIZE], now[:, 1:])
        error[:, opponents.WIN_SIZE] = _size_slope(logits[:, opponents.WIN_SIZE], end[:, 3:])
        return error

    descent = Descent(network, examples["opponent_terms"], passes, 0.01, random)
    for _ in range(passes):
        descent.run(slope)
    return descent.network


def fit_outcomes(network: Network, examples: Examples, passes: int, random: np.random.Generator) -> Network:
    """By temporal differences, whose targets are far less noisy than the ends of hands."""
    descent = Descent(network, examples["terms"], passes, 0.006, random)
    barred, counts = (
        -IMPOSSIBLE * examples["ruled_out"].astype(np.float32),
        1 - examples["cut"].astype(np.float32),
    )

    def slope(logits: Array, rows: Array) -> Array:
        wanted, error = targets[rows], np.empty_like(logits)
        possible = wanted[:, FATES] * (barred[rows] == 0)
        error[:, FATES] = _size_slope(logits[:, FATES] - barred[rows], possible)
        error[:, SIZE] = _size_slope(logits[:, SIZE], wanted[:, SIZE])
        error[:, LOSES_STICK] = sigmoid(logits[:, LOSES_STICK]) - wanted[:, LOSES_STICK]
        return error * counts[rows, None]

    for _ in range(passes):
        targets = _targets(descent.network, examples, barred)
        descent.run(slope)
    return descent.network


def _size_slope(logits: Array, wanted: Array) -> Array:
    """Each row weighs as much as its wanted chances add up to."""
    return softmax(logits) * wanted.sum(1, keepdims=True) - wanted


def _targets(network: Network, examples: Examples, barred: Array) -> Array:
    """In the layout of the network's outputs. The sizes add up to the chance of winning."""
    forecast = np.concatenate([network(part) for part in np.array_split(examples["terms"], 200)])
    fates = forecast[:, FATES] = softmax(forecast[:, FATES] - barred)
    known = np.einsum("rw,rws->rs", fates[:, WON], examples["known_size"].astype(np.float32))
    guessed = softmax(forecast[:, SIZE]) * fates[:, WON].sum(1, keepdims=True)
    forecast[:, SIZE] = np.where(known.any(1, keepdims=True), known, guessed)
    forecast[:, LOSES_STICK] = sigmoid(forecast[:, LOSES_STICK])

    last, cut = examples["last"] > 0, examples["cut"] > 0
    targets, rows = np.zeros_like(forecast), np.flatnonzero(last)
    targets[rows, examples["fate"][rows].astype(int)] = 1
    targets[rows, SIZE] = examples["size"][rows]
    while len(rows):
        targets[rows[cut[rows]]] = forecast[rows[cut[rows]]]
        rows = rows[~last[rows - 1]]
        ahead = _LAMBDA * targets[rows] + (1 - _LAMBDA) * forecast[rows]
        declares = examples["declares"][rows] > 0
        ahead[declares, LOSES_STICK] = 1 - ahead[declares, WON].sum(1)
        risk = examples["deal_in"][rows].astype(np.float32)
        ahead *= 1 - risk[:, None]
        ahead[:, Fate.DEALS_IN] += risk
        rows = rows - 1
        targets[rows] = ahead
    return targets
