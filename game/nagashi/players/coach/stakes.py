"""What a nagashi would pay, and when one is worth speaking of."""

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import honba_transfers, nagashi_transfers, net
from nagashi.engine.view import SeatView

LONG_SHOT = 0.05  # a nagashi less likely than this is no prospect


def nagashi_points(view: SeatView) -> int:
    """For a lone achiever, with the honba and the sticks now on the table where the rules add them."""
    rule, position = view.rules.nagashi, view.position
    paid = nagashi_transfers(position, view.seat, view.rules)
    honba = honba_transfers(position, view.seat, view.rules) if rule.honba == "added" else ()
    sticks = position.sticks * RIICHI_STICK if rule.riichi_sticks == "taken" else 0
    return net((*paid, *honba), view.seat) + sticks
