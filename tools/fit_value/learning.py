"""Fitting each network to its examples."""

import numpy as np

from nagashi.players.value import opponents
from nagashi.players.value.network import Array, Network, Weights, sigmoid, softmax
from nagashi.players.value.plans import FATES, IMPOSSIBLE, LOSES_STICK, SIZE, WON, Fate
from nagashi.players.value.terms import CANDIDATE_TERMS
from tools.fit_value.descent import Descent, random_network
from tools.fit_value.selfplay import Examples

_LAMBDA = 0.6  # how far a target trusts what really happened next over the network's forecast of it


def fit(history: list[Examples], averaged: int = 1) -> Weights:
    """Afresh, to the rounds so far. The outcome network is the mean of that many fits."""
    every, random = _joined(history), np.random.default_rng(len(history))
    deal_points, spread = np.zeros((2, 5))
    for seats in (3, 4):
        gain, repeats, gap = every["hands"][every["hands"][:, 0] == seats, 1:].mean(0)
        # A deal lasts for 1 / (1 - repeats) hands, and a logistic's mean distance is ln 4 times its scale.
        deal_points[seats], spread[seats] = gain / (1 - repeats), gap / np.log(4) / (1 - repeats) ** 0.5
    # Outcomes depend on the play, so the weakest rounds are left out. The first round has none.
    if recent := history[len(history) // 3 + 1 :]:
        examples = _joined(recent)
        outcome = _average([_fit_outcomes(examples, random) for _ in range(averaged)])
    else:
        outcome = random_network((CANDIDATE_TERMS, LOSES_STICK + 1), random)
    return Weights(_fit_opponents(every, random), _fit_waits(every, random), outcome, deal_points, spread)


def tenpai_odds(examples: Examples) -> float:
    """The factor on the stated odds that makes them right on average.

    The network learns from the play of earlier rounds, and the finished model gives up tenpai more often.
    """
    stated, happened = examples["stated_tenpai"].astype(float).T
    factors = np.geomspace(0.5, 2, 281)
    errors = [(factor * stated / (factor * stated + 1 - stated) - happened).mean() for factor in factors]
    return float(factors[np.abs(errors).argmin()])


def _average(networks: list[Network]) -> Network:
    """One network with their hidden layers side by side, which gives the mean of their outputs."""
    first, middle, last = zip(*(network.matrices for network in networks), strict=True)
    *hidden, final = zip(*(network.biases for network in networks), strict=True)
    apart = np.block([[one * (one is other) for other in middle] for one in middle])
    matrices = [np.hstack(first), apart, np.vstack(last) / len(networks)]
    return Network(matrices, [*map(np.concatenate, hidden), np.mean(final, 0)])


def _joined(history: list[Examples]) -> Examples:
    return {name: np.concatenate([one[name] for one in history if name in one]) for name in history[-1]}


def _fit_waits(examples: Examples, random: np.random.Generator) -> Network:
    descent = Descent(examples["wait_terms"], (32, 1), passes=6, decay=0.02, random=random)
    for _ in range(descent.passes):
        descent.run(lambda logits, rows: sigmoid(logits) - examples["wait_label"][rows, None])
    return descent.network


def _fit_opponents(examples: Examples, random: np.random.Generator) -> Network:
    def slope(logits: Array, rows: Array) -> Array:
        now, end = (examples[name][rows].astype(np.float32) for name in ("opponent_now", "opponent_end"))
        chances, error = sigmoid(logits[:, : opponents.RON_SIZE.start]).T, np.empty_like(logits)
        error[:, opponents.TENPAI_NOW] = chances[opponents.TENPAI_NOW] - now[:, 0]
        error[:, opponents.TENPAI_AT_DRAW] = (chances[opponents.TENPAI_AT_DRAW] - end[:, 1]) * end[:, 0]
        error[:, opponents.WINS] = chances[opponents.WINS] - end[:, 2]
        error[:, opponents.RON_SIZE] = _size_slope(logits[:, opponents.RON_SIZE], now[:, 1:])
        error[:, opponents.WIN_SIZE] = _size_slope(logits[:, opponents.WIN_SIZE], end[:, 3:])
        return error

    layers = 32, opponents.WIN_SIZE.stop
    descent = Descent(examples["opponent_terms"], layers, passes=4, decay=0.05, random=random)
    for _ in range(descent.passes):
        descent.run(slope)
    return descent.network


def _fit_outcomes(examples: Examples, random: np.random.Generator) -> Network:
    """By temporal differences, whose targets are far less noisy than the ends of hands."""
    descent = Descent(examples["terms"], (64, 48, LOSES_STICK + 1), passes=12, decay=0.14, random=random)
    barred = -IMPOSSIBLE * examples["ruled_out"].astype(np.float32)
    counts = 1 - examples["cut"].astype(np.float32)

    def slope(logits: Array, rows: Array) -> Array:
        wanted, error = targets[rows], np.empty_like(logits)
        possible = wanted[:, FATES] * (barred[rows] == 0)
        error[:, FATES] = _size_slope(logits[:, FATES] - barred[rows], possible)
        error[:, SIZE] = _size_slope(logits[:, SIZE], wanted[:, SIZE])
        error[:, LOSES_STICK] = sigmoid(logits[:, LOSES_STICK]) - wanted[:, LOSES_STICK]
        return error * counts[rows, None]

    for _ in range(descent.passes):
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
