"""Whether to call the tile on offer."""

from nagashi.engine import shapes
from nagashi.engine.events import Action, Move
from nagashi.engine.nagashi import own_calls_spoil
from nagashi.engine.tiles import count_kinds
from nagashi.engine.view import SeatView
from nagashi.players.analysis.calls import Call, calls, secures_yaku
from nagashi.players.bots import standard
from nagashi.players.coach.advice import Advice, AdviceReason, Point
from nagashi.players.coach.stakes import WORTH_CHASING, nagashi_worth
from nagashi.players.coach.watch import watch
from nagashi.players.odds.chances import NagashiChance


def advise_call(view: SeatView, chance: NagashiChance | None, practising: bool) -> Advice:
    passing, options = Action(view.seat, Move.PASS), calls(view)
    if chance and (practising or nagashi_worth(view, chance) >= WORTH_CHASING):
        spoils = own_calls_spoil(view.rules.nagashi)
        return Advice(
            passing, (Point(AdviceReason.PASS_OWN_CALL if spoils else AdviceReason.PASS_FOR_NAGASHI),)
        )
    if (watched := watch(view)) and watched.now and options:
        return Advice(options[0].action, (Point(AdviceReason.BREAK_NAGASHI, seats=(watched.seat,)),))
    action, now = standard.call(view), shapes.shanten(count_kinds(view.me.hand), view.rules.seats)
    if chosen := next((option for option in options if option.action == action), None):
        return Advice(chosen.action, (_for_calling(view, chosen),))
    return Advice(passing, (_for_passing(view, options, now),))


def _for_calling(view: SeatView, call: Call) -> Point:
    if secures_yaku(call, view):
        return Point(AdviceReason.CALL_VALUE, call.meld.called)
    if call.route and call.advances:
        return Point(AdviceReason.CALL_NEARER, aim=call.route.aim)
    return Point(AdviceReason.CALL_TENPAI)


def _for_passing(view: SeatView, options: list[Call], now: int) -> Point:
    nearer = [option for option in options if option.after < now]
    riichi = tuple(seat for seat, player in enumerate(view.players) if player.in_riichi)
    if not nearer:
        return Point(AdviceReason.PASS_NO_GAIN if now else AdviceReason.PASS_TENPAI)
    if riichi and all(option.after for option in options):
        return Point(AdviceReason.PASS_THREAT, seats=riichi)
    if not view.me.is_open and not any(option.advances for option in nearer):
        return Point(AdviceReason.PASS_NO_YAKU)
    return Point(AdviceReason.PASS_LITTLE_GAIN)
