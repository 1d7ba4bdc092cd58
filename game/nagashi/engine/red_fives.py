"""A hand that was played with red fives, under rules that have none: there they are plain fives."""

from collections.abc import Iterable

from msgspec.structs import replace

from nagashi.engine.events import Action
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.engine.wall import Wall


def wall_under(wall: Wall, rules: Ruleset) -> Wall:
    """The wall may be incomplete, as a record shows it."""
    parts = {
        name: _tiles_under(getattr(wall, name), rules) for name in ("live", "replacements", "dora", "ura")
    }
    return replace(wall, hands=tuple(_tiles_under(hand, rules) for hand in wall.hands), **parts)


def action_under(action: Action, rules: Ruleset) -> Action:
    return replace(action, tiles=_tiles_under(action.tiles, rules))


def shows_red(state: HandState) -> bool:
    return any(
        tile.red
        for player in state.players
        for tile in (*player.hand, *(d.tile for d in player.pond), *(t for m in player.melds for t in m.own))
    )


def turns_plain(played: HandState, rules: Ruleset) -> bool:
    """Whether these rules take the red from a five in somebody's hand, melds or pond."""
    return not rules.play.red_fives and shows_red(played)


def _tiles_under(tiles: Iterable[Tile], rules: Ruleset) -> tuple[Tile, ...]:
    return tuple(tile if rules.play.red_fives else Tile(tile.kind) for tile in tiles)
