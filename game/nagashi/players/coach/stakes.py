"""What a nagashi would pay, and when one is worth speaking of."""

from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.settlement.payments import net, tsumo_transfers
from nagashi.engine.view import SeatView

LONG_SHOT = 0.05  # a nagashi less likely than this is no prospect


def nagashi_points(view: SeatView) -> int:
    """Without honba or sticks."""
    base = LIMIT_BASE[view.rules.nagashi.value]
    return net(tsumo_transfers(view.position, view.seat, base, view.rules), view.seat)
