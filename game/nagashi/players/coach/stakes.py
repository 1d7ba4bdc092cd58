"""What a nagashi or a win would pay."""

from nagashi.engine.hand_value import LIMIT_BASE, WinMoment, evaluate
from nagashi.engine.settlement.payments import net, ron_amount, tsumo_transfers
from nagashi.engine.view import SeatView
from nagashi.players.odds.chances import NagashiChance

WORTH_CHASING = 800  # average points: about what an ordinary hand in the middle of play is worth


def nagashi_points(view: SeatView) -> int:
    return _by_tsumo(view, LIMIT_BASE[view.rules.nagashi.value])


def nagashi_worth(view: SeatView, chance: NagashiChance | None) -> float:
    return chance.whole * nagashi_points(view) if chance else 0.0


def win_points(view: SeatView) -> int:
    """The points of the win on offer, without ura dora, honba or sticks."""
    offer, me = view.offer, view.me
    tile = offer.tile if offer else view.drawn
    assert tile
    moment = WinMoment(tsumo=offer is None, last_tile=view.tiles_left == 0, dora=view.dora_indicators)
    hand = (*me.hand, tile) if offer else me.hand
    value = evaluate(hand, tile, me, view.seat, view.position, view.rules, moment)
    # A view does not show a replacement tile, which may be the only yaku. Mangan errs towards winning.
    base = value.base if value else LIMIT_BASE["mangan"]
    return ron_amount(view.position, view.seat, base) if offer else _by_tsumo(view, base)


def _by_tsumo(view: SeatView, base: int) -> int:
    return net(tsumo_transfers(view.position, view.seat, base, view.rules), view.seat)
