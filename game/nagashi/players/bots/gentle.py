"""A beginner, who sorts tiles by eye and never looks at anybody else's pond.

Practice deals rely on that: what the person discards changes nothing here unless it can be claimed.
"""

from nagashi.engine import shapes
from nagashi.engine.events import Action
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.calls import calls, secures_yaku
from nagashi.players.analysis.reading import read

_OVERLOOKS = 0.55  # how often a drawn tile goes straight out, useful or not
_SHY_TURNS = 9


def discard(view: SeatView, tiles: list[Tile], seed: int) -> Tile:
    reading = read(view)
    after = shapes.shanten_after_discard(reading.counts, view.rules.seats)
    tiles = [tile for tile in tiles if reading.is_stray(tile)] or tiles
    if ready := [tile for tile in tiles if after[tile.kind] == 0]:
        return view.drawn if view.drawn in ready else min(ready, key=reading.worth)
    whim = reading.whim(seed)
    if view.drawn in tiles and not reading.bonus(view.drawn) and whim.random() < _OVERLOOKS:
        return view.drawn
    return reading.loosest_by_eye(tiles, whim)


def call(view: SeatView) -> Action | None:
    for option in calls(view):
        if secures_yaku(option, view) or (option.advances and option.reaches_tenpai):
            return option.action
    return None


def wants_riichi(view: SeatView, tile: Tile) -> bool:
    """Only late in the hand, and with more than one winning tile."""
    return len(view.me.pond) >= _SHY_TURNS and len(view.after_discarding(tile).waits) > 1
