"""Arranging a wall while it is being played: any tile that nobody has seen can be the next one drawn."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Drew
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState, apply
from nagashi.engine.tiles import Tile, tile_set, without
from nagashi.engine.wall import HAND_SIZE, INDICATORS, Wall, build_wall


class Draw(Struct, frozen=True):
    """A draw whose tile is still open to choice. The hand must have had no kan."""

    before: HandState
    event: Drew

    def hidden(self) -> list[Tile]:
        tiles = self.before.wall.tiles
        return [tiles[slot] for slot in self._hidden_slots()]

    def of(self, tile: Tile) -> HandState:
        """The state after drawing this tile, which changes places with the one that was due."""
        state, tiles = self.before, self.before.wall.tiles
        found = next(slot for slot in self._hidden_slots() if tiles[slot] == tile)
        live, replacements = self._undrawn()
        due = (replacements if self.event.replacement else live)[0]
        tiles[due], tiles[found] = tiles[found], tiles[due]
        return apply(replace(state, wall=build_wall(tiles, state.rules.seats)), self.event)

    def _undrawn(self) -> tuple[range, range]:
        """Places in `Wall.tiles`."""
        state = self.before
        live = HAND_SIZE * state.rules.seats
        dead = live + len(state.wall.live)
        indicators = dead + len(state.wall.replacements)
        return range(live + state.draws, dead), range(dead + state.replacements, indicators)

    def _hidden_slots(self) -> list[int]:
        live, replacements = self._undrawn()
        return [*live, *replacements, *range(replacements.stop + 1, replacements.stop + 2 * INDICATORS)]


def wall_holding(supply: Sequence[Tile], seat: int, rules: Ruleset, rng: Random) -> Wall:
    """A shuffled wall that deals the seat the first of these tiles and keeps the rest of them unseen."""
    tiles = list(without(tile_set(rules.seats, rules.reds), *supply))
    rng.shuffle(tiles)
    for place, part in ((seat, supply[:HAND_SIZE]), (rules.seats, supply[HAND_SIZE:])):
        tiles[place * HAND_SIZE : place * HAND_SIZE] = part
    return build_wall(tiles, rules.seats)
