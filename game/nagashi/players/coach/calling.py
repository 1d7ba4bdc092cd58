"""Whether to call the tile on offer."""

from nagashi.engine import shapes
from nagashi.engine.events import Action, Move
from nagashi.engine.nagashi import own_calls_break
from nagashi.engine.tiles import count_kinds
from nagashi.engine.view import SeatView
from nagashi.players import standard
from nagashi.players.calls import Call, calls, secures_yaku
from nagashi.players.chances import NagashiChance
from nagashi.players.coach.advice import Advice, Point, Reason
from nagashi.players.coach.stakes import WORTH_CHASING, nagashi_worth
from nagashi.players.coach.watch import watch


def advise_call(view: SeatView, chance: NagashiChance | None, practising: bool) -> Advice:
    passing, options = Action(view.seat, Move.PASS), calls(view)
    if chance and (practising or nagashi_worth(view, chance) >= WORTH_CHASING):
        breaks = own_calls_break(view.rules.nagashi)
        return Advice(passing, (Point(Reason.PASS_OWN_CALL if breaks else Reason.PASS_FOR_NAGASHI),))
    if (watched := watch(view)) and watched.now and options:
        return Advice(options[0].action, (Point(Reason.BREAK_NAGASHI, seats=(watched.seat,)),))
    action, now = standard.call(view), shapes.shanten(count_kinds(view.me.hand), view.rules.seats)
    if chosen := next((option for option in options if option.action == action), None):
        return Advice(chosen.action, (_for_calling(view, chosen),))
    return Advice(passing, (_for_passing(view, options, now),))


def _for_calling(view: SeatView, call: Call) -> Point:
    if secures_yaku(call, view):
        return Point(Reason.CALL_VALUE, call.meld.called)
    if call.route and call.advances:
        return Point(Reason.CALL_NEARER, aim=call.route.aim)
    return Point(Reason.CALL_TENPAI)


def _for_passing(view: SeatView, options: list[Call], now: int) -> Point:
    nearer = [option for option in options if option.after < now]
    riichi = tuple(seat for seat, player in enumerate(view.players) if player.in_riichi)
    if not nearer:
        return Point(Reason.PASS_NO_GAIN if now else Reason.PASS_TENPAI)
    if riichi and all(option.after for option in options):
        return Point(Reason.PASS_THREAT, seats=riichi)
    if not view.me.is_open and not any(option.advances for option in nearer):
        return Point(Reason.PASS_NO_YAKU)
    return Point(Reason.PASS_LITTLE_GAIN)
