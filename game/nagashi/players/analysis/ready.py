"""A hand that is ready, or one discard from it: which discards those are, and what each wait would pay."""

from typing import NamedTuple

from msgspec.structs import replace

from nagashi.engine import tenpai
from nagashi.engine.events import Move
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.settlement.payments import net, ron_amount, tsumo_transfers
from nagashi.engine.state import Player
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView


class WaitValue(NamedTuple):
    tsumo: bool
    points: int  # without honba, sticks, ippatsu or ura dora
    yaku: tuple[tuple[str, int], ...]


def readying_discards(view: SeatView) -> list[Tile]:
    after = {c.tiles[0]: view.after_discarding(c.tiles[0]) for c in view.choices if c.move is Move.DISCARD}
    return [tile for tile, player in after.items() if tenpai.drawable_waits(player.hand, player.melds)]


def wait_values(view: SeatView, discard: Tile | None, declaring: bool) -> dict[int, WaitValue | None]:
    """By kind, after any `discard`, which may be `declaring` riichi. A wait without a yaku has None."""
    player = view.after_discarding(discard) if discard else view.me
    player = replace(player, riichi_at=view.clock if declaring else player.riichi_at, ippatsu=False)
    waits = tenpai.drawable_waits(player.hand, player.melds)
    return {kind: _value_on(view, player, Tile(kind)) for kind in waits}


def _value_on(view: SeatView, player: Player, tile: Tile) -> WaitValue | None:
    """By ron where that is possible, and else by tsumo."""
    seat, position, rules = view.seat, view.position, view.rules
    for tsumo in (True,) if tenpai.furiten(player, player.waits) else (False, True):
        moment = WinMoment(tsumo, dora=view.dora_indicators)
        if value := evaluate((*player.hand, tile), tile, player, seat, position, rules, moment):
            by_tsumo = net(tsumo_transfers(position, seat, value.base, rules), seat)
            return WaitValue(tsumo, by_tsumo if tsumo else ron_amount(position, seat, value.base), value.yaku)
    return None
