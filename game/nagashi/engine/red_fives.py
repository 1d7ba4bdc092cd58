"""A hand under rules with other red fives than it was played with.

In a suit that has none, they are plain. In a suit that has fewer, the tiles stay, and a win counts no more
of them than the rules have. A plain five never turns red.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import Action
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.engine.state import HandState
from nagashi.engine.tiles import FIVES, Reds, Tile, reds_of
from nagashi.engine.wall import Wall


def wall_under(wall: Wall, rules: Ruleset) -> Wall:
    """The wall may be incomplete, as a record shows it."""
    parts = {
        name: _tiles_under(getattr(wall, name), rules) for name in ("live", "replacements", "dora", "ura")
    }
    return replace(wall, hands=tuple(_tiles_under(hand, rules) for hand in wall.hands), **parts)


def action_under(action: Action, rules: Ruleset) -> Action:
    return replace(action, tiles=_tiles_under(action.tiles, rules))


def tile_under(tile: Tile, rules: Ruleset) -> Tile:
    return Tile(tile.kind) if tile.red and not reds_of(tile.kind, rules.reds) else tile


def red_limiter(rules: Ruleset) -> Callable[[Tile], Tile]:
    """Given one hand's tiles in turn, it makes plain each red five beyond those that the rules have."""
    left = list(rules.reds)

    def limited(tile: Tile) -> Tile:
        if not tile.red:
            return tile
        left[tile.kind // 9] -= 1
        return Tile(tile.kind, left[tile.kind // 9] >= 0)

    return limited


def count_reds(tiles: Iterable[Tile]) -> Reds:
    kinds = [tile.kind for tile in tiles if tile.red]
    return tuple(map(kinds.count, FIVES))


def with_reds(rules: Ruleset, reds: Reds, source: Source | None = None) -> Ruleset:
    """Changes only the options that it must."""
    counts = zip(options.RED_COUNTS, reds, strict=True)
    used = options.changed(rules, {"play.red_fives": any(reds)}, source)
    return options.changed(used, {key: count for key, count in counts if options.applies(used, key)}, source)


def shown_reds(state: HandState) -> Reds:
    """Those in the players' hands, melds and ponds."""
    return count_reds(
        tile
        for player in state.players
        for tile in (*player.hand, *(d.tile for d in player.pond), *(t for m in player.melds for t in m.own))
    )


def turns_plain(played: HandState, rules: Ruleset) -> bool:
    """Whether these rules take the red from a five that somebody has held."""
    held = (count_reds((*p.hand, *(t for m in p.melds for t in m.tiles))) for p in played.players)
    gone = any(shown and not allowed for shown, allowed in zip(shown_reds(played), rules.reds, strict=True))
    return gone or any(n > allowed for reds in held for n, allowed in zip(reds, rules.reds, strict=True))


def _tiles_under(tiles: Iterable[Tile], rules: Ruleset) -> tuple[Tile, ...]:
    return tuple(tile_under(tile, rules) for tile in tiles)
