"""What a nagashi would pay, and when one is worth speaking of."""

from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import honba_transfers, net, tsumo_transfers
from nagashi.engine.view import SeatView

LONG_SHOT = 0.05  # a nagashi less likely than this is no prospect


def nagashi_points(view: SeatView) -> int:
    """For a lone achiever, with the honba and the sticks now on the table where the rules add them."""
    rule, position = view.rules.nagashi, view.position
    paid = tsumo_transfers(position, view.seat, LIMIT_BASE[rule.value], view.rules)
    honba = honba_transfers(position, view.seat, view.rules) if rule.honba == "added" else ()
    sticks = position.sticks * RIICHI_STICK if rule.riichi_sticks == "taken" else 0
    return net((*paid, *honba), view.seat) + sticks
