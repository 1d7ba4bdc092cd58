"""The order of the tiles in one hand."""

from collections.abc import Sequence

from msgspec import Struct

from nagashi.engine.tiles import COPIES, Tile, kinds_in_play

HAND_SIZE = 13
MAX_KANS = 4
INDICATORS = MAX_KANS + 1
DEAD_WALL = MAX_KANS + 2 * INDICATORS


class Wall(Struct, frozen=True):
    """Every tile of a hand, cut into the dealt hands, the live wall and the dead wall."""

    hands: tuple[tuple[Tile, ...], ...]  # by seat
    live: tuple[Tile, ...]  # in drawing order
    replacements: tuple[Tile, ...]
    dora: tuple[Tile, ...]
    ura: tuple[Tile, ...]

    @property
    def tiles(self) -> list[Tile]:
        dealt = [tile for hand in self.hands for tile in hand]
        return [*dealt, *self.live, *self.replacements, *self.dora, *self.ura]

    def replacement(self, index: int) -> Tile:
        """Each replacement drawn moves the last live tile to the dead wall; three players can reach those."""
        return (*self.replacements, *reversed(self.live))[index]


def live_tiles(seats: int) -> int:
    """How many are left to draw after the deal."""
    return COPIES * len(kinds_in_play(seats)) - seats * HAND_SIZE - DEAD_WALL


def build_wall(tiles: Sequence[Tile], seats: int) -> Wall:
    """Cut an already shuffled set of tiles into its parts."""
    dealt, dead = seats * HAND_SIZE, len(tiles) - DEAD_WALL
    return Wall(
        hands=tuple(tuple(sorted(tiles[start : start + HAND_SIZE])) for start in range(0, dealt, HAND_SIZE)),
        live=tuple(tiles[dealt:dead]),
        replacements=tuple(tiles[dead : dead + MAX_KANS]),
        dora=tuple(tiles[-2 * INDICATORS : -INDICATORS]),
        ura=tuple(tiles[-INDICATORS:]),
    )
