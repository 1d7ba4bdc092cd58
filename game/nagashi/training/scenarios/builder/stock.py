"""The tiles that have no place yet."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import KINDS, NORTH, ORPHANS, Tile, count_kinds, reds_of, tile_set
from nagashi.errors import InputError

RELUCTANCE = 0.001  # the appeal of a kind whose every copy is wanted elsewhere


class Stock:
    def __init__(self, rules: Ruleset, rng: Random) -> None:
        self.rng = rng
        self.seats, self.reds = rules.seats, rules.reds
        self.tiles = Counter(tile_set(rules.seats, rules.reds))
        self.counts = count_kinds(self.tiles.elements())
        self.promised = [0] * KINDS  # to stated places that are still to be filled
        self.owed = 0  # terminals and honours, to clean ponds
        self.liked = Counter[Tile]()  # best left for the place that they had on an earlier table

    def free(self, for_clean_pond: bool = False) -> list[int]:
        """By kind, how many may be picked."""
        free = [max(0, count - promised) for count, promised in zip(self.counts, self.promised, strict=True)]
        if self.owed and not for_clean_pond:
            spare = max(0, sum(self.counts[kind] for kind in ORPHANS) - self.owed)
            return [min(count, spare) if kind in ORPHANS else count for kind, count in enumerate(free)]
        return free

    def appeal(self) -> list[float]:
        """By kind, how readily it is picked."""
        liked = count_kinds(self.liked.elements())
        appeal = [max(count - wanted, RELUCTANCE) for count, wanted in zip(self.counts, liked, strict=True)]
        if self.seats == 3:
            appeal[NORTH] /= 20  # it would have been set aside
        return appeal

    def take(self, tile: Tile) -> Tile:
        """This tile or, when the plain fives have run out, the red one."""
        if not self.counts[tile.kind]:
            raise InputError("wish_fifth_copy", tile=str(Tile(tile.kind)))
        if tile.red and not self.tiles[tile]:
            raise InputError("wish_second_red", tile=str(tile), count=reds_of(tile.kind, self.reds))
        taken = tile if self.tiles[tile] else Tile(tile.kind, red=True)
        self.tiles[taken] -= 1
        self.counts[tile.kind] -= 1
        self.promised[tile.kind] = max(0, self.promised[tile.kind] - 1)
        return taken

    def take_kind(self, kind: int, liked: Iterable[Tile] = (), red_chance: float = 0.25) -> Tile:
        """A tile of this kind: the one among `liked` if possible."""
        red = Tile(kind, red=True)
        if old := next((tile for tile in liked if tile.kind == kind), None):
            self.liked -= Counter([old])
            return self.take(old if self.tiles[old] else Tile(kind))
        wants_red = self.tiles[red] > self.liked[red] and self.rng.random() < red_chance
        return self.take(red if wants_red else Tile(kind))

    def put_back(self, tile: Tile) -> None:
        self.tiles[tile] += 1
        self.counts[tile.kind] += 1

    def pick(self, weight: Callable[[int], float], for_clean_pond: bool = False) -> int | None:
        free, appeal = self.free(for_clean_pond), self.appeal()
        return weighted(self.rng, {kind: weight(kind) * appeal[kind] for kind in range(KINDS) if free[kind]})

    def rest(self) -> list[Tile]:
        tiles = sorted(self.tiles.elements())
        self.rng.shuffle(tiles)
        return tiles


def weighted(rng: Random, weights: dict[int, float]) -> int | None:
    return rng.choices(list(weights), list(weights.values()))[0] if any(weights.values()) else None
