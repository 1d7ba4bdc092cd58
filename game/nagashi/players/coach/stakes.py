"""What a nagashi would pay, when one is worth speaking of, and where a deal-in would leave the game."""

from nagashi.engine.events import Outcome
from nagashi.engine.hand_value import HandValue
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.ending import Win, described_ending
from nagashi.engine.settlement.payments import honba_transfers, nagashi_transfers, net, ron_amount
from nagashi.engine.settlement.settle import settle
from nagashi.engine.view import SeatView
from nagashi.players.value import Opponent

LONG_SHOT = 0.05  # a nagashi less likely than this is no prospect


def nagashi_points(view: SeatView) -> int:
    """For a lone achiever, with the honba and the sticks now on the table where the rules add them."""
    rule, position = view.rules.nagashi, view.position
    paid = nagashi_transfers(position, view.seat, view.rules)
    honba = honba_transfers(position, view.seat, view.rules) if rule.honba == "added" else ()
    sticks = position.sticks * RIICHI_STICK if rule.riichi_sticks == "taken" else 0
    return net((*paid, *honba), view.seat) + sticks


def place_after_dealing_in(view: SeatView, winner: Opponent) -> int | None:
    """The viewer's final place, if a ron of the size that this hand looks to be would end the game."""
    position = view.position
    base = round(winner.points * 100 / ron_amount(position, winner.seat, 100))
    win = Win(winner.seat, view.seat, HandValue(base, 0, 0))
    ending = described_ending(position, Outcome.RON, wins=(win,), scores_known=True)
    return settle(ending, view.rules).verdict.places.get(view.seat)
