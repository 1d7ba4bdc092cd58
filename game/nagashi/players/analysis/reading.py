"""What a seat reads from its own hand before it decides."""

from random import Random

from msgspec import Struct

from nagashi.engine import shapes
from nagashi.engine.hand_value import dora_kind
from nagashi.engine.tiles import Tile, count_kinds
from nagashi.engine.view import SeatView
from nagashi.players.analysis.efficiency import links, promise
from nagashi.players.analysis.routes import Route, best_route, value_honors

_MISJUDGEMENT = 5.0
_DORA, _VALUE_HONOR = 2.2, 1.1
# With this few tiles left, tenpai at the draw matters more than a yaku.
ENDGAME_TILES = 12


class Reading(Struct, frozen=True):
    view: SeatView
    counts: list[int]
    dora: list[int]  # kinds, once for each indicator
    honors: tuple[int, ...]  # those worth a yaku
    route: Route | None  # to the yaku that an open hand needs

    def bonus(self, tile: Tile) -> int:
        """The han that the tile adds to a win."""
        return tile.red + self.dora.count(tile.kind)

    def use(self, tile: Tile) -> float:
        """A quick measure of how much the tile does towards finishing the hand."""
        kind = tile.kind
        shape = links(self.counts, kind) + promise(kind, self.view.rules.seats)
        return shape + _VALUE_HONOR * self.honors.count(kind) * self.counts[kind]

    def worth(self, tile: Tile) -> float:
        """Its use and its dora together."""
        return self.use(tile) + _DORA * self.bonus(tile)

    def whim(self, seed: int) -> Random:
        """A random generator that depends only on the seed, this hand and the turn."""
        return Random(f"{seed}/{self.view.tiles_left}/{bytes(self.counts).hex()}")

    def loosest_by_eye(self, tiles: list[Tile], whim: Random) -> Tile:
        """The least useful tile, give or take a misjudgement."""
        errors = {tile.kind: whim.uniform(0, _MISJUDGEMENT) for tile in tiles}
        return min(tiles, key=lambda tile: (self.use(tile) + errors[tile.kind], tile.red))

    def nearest(self, tiles: list[Tile]) -> tuple[int, list[Tile]]:
        """The best shanten that a discard can leave on the way to a yaku, and the tiles that leave it."""
        if self.route and not plays_for_the_draw(self.view):
            tiles = [tile for tile in tiles if self.is_stray(tile)] or tiles
        after = shapes.shanten_after_discard(self.counts, self.view.rules.seats)
        shanten = min([after[tile.kind] or 0 for tile in tiles])
        return shanten, [tile for tile in tiles if after[tile.kind] == shanten]

    def is_stray(self, tile: Tile) -> bool:
        return self.route is not None and tile.kind not in self.route.kinds


def read(view: SeatView) -> Reading:
    me = view.me
    counts = count_kinds(me.hand)
    dora = [dora_kind(indicator, view.rules.seats) for indicator in view.dora_indicators]
    route = best_route(view, counts, me.melds) if me.melds and me.is_open else None
    return Reading(view, counts, dora, value_honors(view), route)


def plays_for_the_draw(view: SeatView) -> bool:
    """Whether it is time to settle for any tenpai, with a yaku or without."""
    rule = view.rules.draw
    return view.tiles_left <= ENDGAME_TILES and rule.yakuless == "tenpai" and rule.noten_total > 0
