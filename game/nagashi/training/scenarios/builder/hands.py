"""Hands that look played: sets around the stated tiles, finished or left a little short. Tiles are kinds."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from nagashi.engine import shapes
from nagashi.engine.aborts import NINE_KINDS
from nagashi.engine.tiles import EAST, KINDS, ORPHANS
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.stock import weighted

Group = tuple[int, ...]
RUNS = [(low, low + 1, low + 2) for low in range(EAST) if low % 9 < 7]
TRIPLETS = [(kind,) * 3 for kind in range(KINDS)]
PAIRS = [(kind,) * 2 for kind in range(KINDS)]
MAX_EXCHANGES = 8


def counted(kinds: Sequence[int]) -> list[int]:
    counts = [0] * KINDS
    for kind in kinds:
        counts[kind] += 1
    return counts


def closeness(kind: int, hand: Sequence[int]) -> int:
    """How many tiles of the hand could share a set with this one."""
    reach = 2 * (kind < EAST)
    return sum(other // 9 == kind // 9 and abs(other - kind) <= reach for other in hand)


class HandDraft:
    """A concealed hand in the making: `fixed` tiles, and `chosen` ones that come out of `free`."""

    def __init__(self, fixed: list[int], free: list[int], appeal: list[float], rng: Random) -> None:
        self.fixed, self.free, self.appeal, self.rng = fixed, list(free), appeal, rng
        self.chosen: list[int] = []

    @property
    def tiles(self) -> list[int]:
        return self.fixed + self.chosen

    def add(self, *kinds: int) -> None:
        """Add those of these kinds that are still available."""
        for kind in kinds:
            if self.free[kind]:
                self.free[kind] -= 1
                self.chosen.append(kind)

    def drop(self, kind: int) -> None:
        self.chosen.remove(kind)
        self.free[kind] += 1

    def fill(self, size: int, near: bool = False) -> None:
        while len(tiles := self.tiles) < size:
            self._add_one({kind: 1 + 4 * (near and closeness(kind, tiles) > 0) for kind in range(KINDS)})

    def _add_one(self, weights: dict[int, float]) -> None:
        kind = weighted(self.rng, {k: w * self.appeal[k] for k, w in weights.items() if self.free[k]})
        if kind is None:
            raise InputError("wish_no_tiles")
        self.add(kind)

    def trim(self, size: int) -> None:
        """Make room for a new meld, by giving up a whole set where there is one."""
        while len(self.tiles) > size:
            held = Counter(self.chosen)
            sets = [group for group in RUNS + TRIPLETS if Counter(group) <= held]
            loneliest = min(self.chosen, key=lambda kind: closeness(kind, self.tiles) + self.rng.random())
            for kind in self.rng.choice(sets) if sets and len(self.tiles) == size + 3 else [loneliest]:
                self.drop(kind)

    def add_sets(self, size: int) -> None:
        """Sets and a pair towards a complete hand of `size`, around the tiles already there."""
        loose, sets, pairs = Counter(self.tiles), size // 3, 1
        while sets or pairs:
            groups = (RUNS + TRIPLETS) * bool(sets) + PAIRS * pairs
            if loose:
                first = self.rng.choice(sorted(loose))
                groups = [group for group in groups if first in group]
            index = weighted(self.rng, {i: self._worth(group, loose) for i, group in enumerate(groups)})
            if index is None:
                return
            needed = list((Counter(groups[index]) - loose).elements())
            if len(self.tiles) + len(needed) > size:
                return
            self.add(*needed)
            loose -= Counter(groups[index])
            sets, pairs = (sets - 1, pairs) if len(groups[index]) == 3 else (sets, 0)

    def _worth(self, group: Group, loose: Counter[int]) -> float:
        worth, copies = (1.0, 1) if group[0] != group[1] else (0.12 if len(group) == 3 else 1.0, len(group))
        for kind in dict.fromkeys(group):
            held = min(copies, loose.get(kind, 0))
            if copies - held > self.free[kind]:
                return 0
            worth *= 8**held * (min(self.appeal[kind], self.free[kind]) / 4) ** (copies - held)
        return worth

    def complete(self, size: int, seats: int) -> None:
        """Exchange chosen tiles one by one, each time for a step nearer to a complete hand."""
        self.fill(size, near=True)
        for _ in range(MAX_EXCHANGES):
            counts = counted(self.tiles)
            if not self.chosen or shapes.is_complete(counts):
                return
            after = shapes.shanten_after_discard(counts, seats)
            # Among equals the latest goes, so that tiles kept from an earlier table stay.
            self.drop(min(reversed(self.chosen), key=lambda kind: after[kind] or 0))
            then = shapes.shanten_after_draw(counted(self.tiles), seats)
            best = min(left for kind, left in enumerate(then) if left is not None and self.free[kind])
            self._add_one({kind: 1 for kind, left in enumerate(then) if left == best})

    def spoil(self, count: int, near: bool) -> None:
        size = len(self.tiles)
        for kind in self.rng.sample(self.chosen, min(count, len(self.chosen))):
            self.drop(kind)
        self.fill(size, near)

    def add_nine_terminals(self, size: int) -> None:
        while len(held := ORPHANS.intersection(self.tiles)) < NINE_KINDS and len(self.tiles) < size:
            self._add_one(dict.fromkeys(sorted(ORPHANS - held), 1))
