"""A strong player, who weighs each discard's prospects against its danger and watches for nagashi."""

from nagashi.engine.events import Action
from nagashi.engine.lamp import LATE, lamp_for
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.appraisal import appraise
from nagashi.players.analysis.calls import calls
from nagashi.players.analysis.danger import open_threats, riichi_threats
from nagashi.players.analysis.reading import read
from nagashi.players.bots import standard


def discard(view: SeatView, tiles: list[Tile], seed: int) -> Tile:
    if not riichi_threats(view) and not open_threats(view):
        reading = read(view)
        shanten, tiles = reading.nearest(tiles)
        # Far from tenpai, counting useful tiles overrates seven pairs; shape is the better guide.
        if shanten > 1 or len(tiles) == 1:
            return min(tiles, key=reading.worth)
    return appraise(view, tiles)[0].tile


def call(view: SeatView) -> Action | None:
    assert view.offer
    lamp = lamp_for(view, view.offer.seat)
    if lamp.alive and lamp.progress >= LATE and (options := calls(view)):
        return options[0].action
    return standard.call(view)


def wants_riichi(view: SeatView, tile: Tile) -> bool:
    return standard.can_still_win(view, tile)
