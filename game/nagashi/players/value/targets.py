"""How near a hand is to each yaku: a sum over the complete hands that it could become.

Each target counts for the ways of picking its missing tiles from the unseen ones, times a small chance for
each of those tiles. Targets are a product of one pattern from each suit, so the suits are summed apart and
then convolved by their numbers of sets and pairs. The sums overlap, so they are terms for a network and not
chances.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations_with_replacement, pairwise
from math import comb, factorial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nagashi.engine.tiles import EAST, KINDS, Meld, MeldKind
from nagashi.players.value.network import Array

# Each sum is made three ways: with the nearest targets all that counts, with further ones counting too, and
# the same with each dora counting extra.
NEAREST, WIDE, WITH_DORA = range(3)
DORA_WEIGHT = 1.5
_PER_TILE = np.array([0.006, 0.04, 0.04], np.float32)
_DORA_WEIGHTS = np.array([1, 1, DORA_WEIGHT], np.float32)
_MOST_MISSING = 4  # in one suit
_FURITEN = 0.7  # for a missing tile that is in the viewer's own pond
_RANKS, _RUNS, _CLASSES = 9, 7, 10  # a pattern's class is twice its sets, plus one for a pair


class Goal(IntEnum):
    ANY = 0
    ALL_RUNS = 1
    ALL_SIMPLES = 2
    ALL_TRIPLETS = 3
    OUTSIDE = 4
    VALUE_TRIPLET = 5  # a target counts once for each han of them
    STRAIGHT = 6
    HALF_FLUSH = 7  # full flushes too
    FULL_FLUSH = 8
    THREE_COLORS = 9


# What a suit's pattern can be. _OWN_YAKU is a straight or, for honours, value triplets.
_ANY, _ALL_RUNS, _SIMPLES, _TRIPLETS, _OUTSIDE, _EMPTY, _OWN_YAKU, _HAS_RUN = range(8)


def _one_suit(trait: int, others: int, honors: int) -> list[tuple[int, ...]]:
    return [(*(trait if suit == chosen else others for suit in range(3)), honors) for chosen in range(3)]


_WAYS: dict[Goal, list[tuple[int, ...]]] = {
    Goal.ANY: [(_ANY,) * 4],
    Goal.ALL_RUNS: [(_ALL_RUNS,) * 4],
    Goal.ALL_SIMPLES: [(_SIMPLES, _SIMPLES, _SIMPLES, _EMPTY)],
    Goal.ALL_TRIPLETS: [(_TRIPLETS,) * 4],
    Goal.OUTSIDE: [(_OUTSIDE, _OUTSIDE, _OUTSIDE, _ANY)],
    Goal.VALUE_TRIPLET: [(_ANY, _ANY, _ANY, _OWN_YAKU)],
    Goal.STRAIGHT: _one_suit(_OWN_YAKU, _ANY, _ANY),
    Goal.HALF_FLUSH: _one_suit(_ANY, _EMPTY, _ANY),
    Goal.FULL_FLUSH: _one_suit(_ANY, _EMPTY, _EMPTY),
    Goal.THREE_COLORS: [(*(_HAS_RUN + low,) * 3, _ANY) for low in range(_RUNS)],
}
_TRAITS_BY_SUIT = np.array([way for ways in _WAYS.values() for way in ways]).T
_GOAL_OF_WAY = np.eye(len(Goal), dtype=np.float32)[[goal for goal, ways in _WAYS.items() for _ in ways]]
_JOINS = [(a, b) for a in range(_CLASSES) for b in range(_CLASSES - a) if not a % 2 & b % 2]
_LEFT, _RIGHT = np.array(_JOINS).T
_JOINED = np.eye(_CLASSES, dtype=np.float32)[:, _LEFT + _RIGHT]
_POWERS = _PER_TILE ** np.arange(_MOST_MISSING + 2, dtype=np.float32)[:, None]
_SET_TILES = np.array(
    [[low <= rank < low + 3 for rank in range(_RANKS)] for low in range(_RUNS)]
    + [[3 * (rank == own) for rank in range(_RANKS)] for own in range(_RANKS)]
)
_FACTORIALS = np.array([factorial(count) for count in range(8)])


class KindFacts(NamedTuple):
    """What the table says about each kind, whatever the hand."""

    unseen: tuple[int, ...]
    dora: tuple[int, ...]  # the han that it adds
    value: tuple[int, ...]  # the han that its triplet is worth
    discarded: tuple[bool, ...]  # by the viewer


class _Patterns(NamedTuple):
    """Every way to make up to four sets and a pair in one suit, ordered by class. Columns are patterns."""

    sets: Array  # how often it has each run, and then each triplet
    tiles: Array  # by rank
    classes: Array
    traits: Array  # here the rows are patterns
    missing: Array  # by rank and the number held


class _Nearby(NamedTuple):
    """The patterns within reach of a suit's tiles: first as they are, then after each possible discard."""

    missing: Array  # indices into a table by rank and number
    reopened: Array  # the same, for the one more tile that is missing after the discard
    scale: Array
    traits: Array
    spans: list[tuple[int, int, int]]  # each class with its first and last pattern


def prepare() -> None:
    for ranks in (_RANKS, KINDS - EAST):
        _patterns(ranks)


def reach(counts: Sequence[int], melds: Sequence[Meld], tiles: KindFacts, pon_weight: float) -> Array:
    """The sums by discard, weighting and goal: first with no discard, then for each kind held in order.

    `pon_weight` is how much likelier a third copy is for being callable. Value honours always have it.
    """
    suits = []
    for low in range(0, EAST + 1, _RANKS):
        part = slice(low, low + _RANKS)
        sets = tuple(_set_index(meld) for meld in melds if low <= meld.own[0].kind < low + _RANKS)
        known = KindFacts(tiles.unseen[part], tiles.dora[part], tiles.value[part], tiles.discarded[part])
        suits.append(_suit_sums(low // _RANKS, tuple(counts[part]), sets, known, pon_weight))
    whole = np.stack([sums[:, 0] for sums in suits]).reshape(4, _CLASSES, -1)
    halves = _join(whole[::2], whole[1::2])
    others = _join(whole[[1, 0, 3, 2]], halves[[1, 1, 0, 0]])[:, ::-1]
    rows = [
        np.einsum("cdw,cw->dw", sums.reshape(_CLASSES, sums.shape[1], -1)[:, min(suit, 1) :], others[suit])
        for suit, sums in enumerate(suits)
    ]
    by_goal: Array = np.concatenate(rows).reshape(-1, len(_GOAL_OF_WAY)) @ _GOAL_OF_WAY
    return by_goal.reshape(-1, len(_PER_TILE), len(Goal))


def seven_pairs(hands: Array, unseen: Array, dora: Array) -> Array:
    """Roughly the same sums for seven pairs, by hand and weighting."""
    paired = hands > 1
    missing = np.maximum(7 - paired.sum(1), 0)
    one_more = (hands == 1) @ (unseen[:, None] * _PER_TILE * _DORA_WEIGHTS ** (2 * dora[:, None]))
    held = _DORA_WEIGHTS ** (2 * (paired @ dora))[:, None]
    sums: Array = held * one_more ** missing[:, None] / _FACTORIALS[missing, None]
    return sums


def _join(left: Array, right: Array) -> Array:
    joined: Array = _JOINED @ (left[:, _LEFT] * right[:, _RIGHT])
    return joined


def _set_index(meld: Meld) -> int:
    rank = min(meld.tiles).kind % _RANKS
    return rank if meld.kind is MeldKind.CHI else _RUNS + rank


@lru_cache(maxsize=32)
def _suit_sums(
    suit: int, counts: tuple[int, ...], melded: tuple[int, ...], tiles: KindFacts, pon_weight: float
) -> Array:
    """By class, discard, weighting and way to a goal."""
    nearby = _nearby(counts, melded, tiles.dora, tiles.value)
    kinds = zip(counts, tiles.unseen, tiles.discarded, tiles.value, strict=True)
    tables = np.concatenate(
        [_ways(held, unseen, gone, 2.5 if value else pon_weight) for held, unseen, gone, value in kinds]
    )
    weights = tables.take(nearby.reopened) * tables.take(nearby.missing).prod(0)
    weights = (nearby.scale * weights[:, None]).reshape(-1, weights.shape[1])
    sums = np.zeros((_CLASSES, len(weights), nearby.traits.shape[1]), np.float32)
    for group, start, stop in nearby.spans:
        np.matmul(weights[:, start:stop], nearby.traits[start:stop], out=sums[group])
    by_way: Array = sums.take(_TRAITS_BY_SUIT[suit], 2)
    return by_way.reshape(_CLASSES, len(nearby.reopened), len(_PER_TILE), -1)


@cache
def _ways(held: int, unseen: int, discarded: bool, pon_weight: float) -> Array:
    """The weight of missing 0 to 4 copies; then of a discard that is not missed, or is on top of 0 to 3."""
    unseen, furiten = max(0, unseen), _FURITEN if discarded else 1
    missing = [
        comb(unseen, count) * furiten**count * (pon_weight if held < 3 <= held + count else 1)
        for count in range(5)
    ]
    again = [
        max(0, unseen - count) / (count + 1) * _FURITEN * (pon_weight if held == 3 else 1)
        for count in range(4)
    ]
    return np.array([*missing, 1, *again], np.float32)


@lru_cache(maxsize=24)  # more is no quicker, and each thread's heap keeps the room that it once took
def _nearby(
    counts: tuple[int, ...], melded: tuple[int, ...], dora: tuple[int, ...], value: tuple[int, ...]
) -> _Nearby:
    ranks = np.arange(len(counts))
    patterns = _patterns(len(counts))
    held = np.minimum(counts + _SET_TILES[list(melded)].sum(0)[: len(counts)], 4)
    distance = patterns.missing[ranks, held].sum(0, dtype=np.int8)
    found = np.flatnonzero(distance <= _MOST_MISSING)
    for index in set(melded):
        found = found[patterns.sets[index, found] >= melded.count(index)]
    tiles, traits = patterns.tiles.take(found, 1), patterns.traits.take(found, 0)
    short = tiles - held[:, None]
    # The first row, for no discard, is like a discard that no pattern misses.
    lost = np.maximum(short[[0, *np.flatnonzero(counts)]] + 1, 0)
    lost[0] = 0
    scale = _POWERS[(lost > 0) + distance[found]].transpose(0, 2, 1).copy()
    if any(dora):
        scale[:, WITH_DORA] *= DORA_WEIGHT ** (np.array(dora, np.float32) @ tiles)
    if any(value):
        han = np.array(value, np.float32)
        traits[:, _OWN_YAKU] = han @ (tiles == 3)
        traits[:, _ALL_RUNS] *= han @ tiles == 0
    edges = np.searchsorted(patterns.classes[found], range(_CLASSES + 1)).tolist()
    return _Nearby(
        missing=np.maximum(short, 0) + 10 * ranks[:, None],
        reopened=lost + (5 + 10 * np.array([0, *np.flatnonzero(counts)]))[:, None],
        scale=scale,
        traits=traits,
        spans=[(group, start, stop) for group, (start, stop) in enumerate(pairwise(edges)) if start < stop],
    )


@cache
def _patterns(ranks: int) -> _Patterns:
    """Of a numbered suit, or of the seven honours."""
    allowed = range(len(_SET_TILES)) if ranks == _RANKS else range(_RUNS, _RUNS + ranks)
    none = len(_SET_TILES)
    picks = np.array(list(combinations_with_replacement([*allowed, none], 4)))
    sets = np.eye(none + 1, none, dtype=np.int8)[picks].sum(1, dtype=np.int8)
    pairs = np.eye(ranks + 1, _RANKS, -1, dtype=np.int8)
    tiles = ((sets @ _SET_TILES.astype(np.int8))[:, None] + 2 * pairs).reshape(-1, _RANKS)
    classes = (2 * sets.sum(1, dtype=np.int8)[:, None] + pairs.any(1)).ravel()
    order = np.argsort(classes, kind="stable")
    order = order[(tiles <= 4).all(1)[order]]
    of_sets, of_pair = np.divmod(order, len(pairs))
    inner = ~_SET_TILES[:, [0, -1]].any(1)

    def both(by_sets: ArrayLike, by_pair: ArrayLike = True) -> Array:
        has: Array = np.take(by_sets, of_sets) & np.broadcast_to(by_pair, len(pairs))[of_pair]
        return has

    traits = [
        np.ones(len(order), bool),
        both(~sets[:, _RUNS:].any(1)),
        both(~sets[:, ~inner].any(1), ~pairs[:, [0, -1]].any(1)),
        both(~sets[:, :_RUNS].any(1)),
        both(~sets[:, inner].any(1), ~pairs[:, 1:-1].any(1)),
        classes[order] == 0,
        both(sets[:, [0, 3, 6]].all(1)),
        *(both(sets[:, low] > 0) for low in range(_RUNS)),
    ]
    tiles = tiles[order, :ranks].T.copy()
    missing = np.maximum(tiles[:, None] - np.arange(5, dtype=np.int8)[:, None], 0)
    return _Patterns(
        sets[of_sets].T.copy(), tiles, classes[order], np.stack(traits, 1).astype(np.float32), missing
    )
