"""The steps of a foul: whether it is a chombo, what that costs, and the hand that it voids."""

from collections.abc import Iterator

from nagashi.engine.events import WINS, Foul, Outcome
from nagashi.engine.fouls import chombo_voids, riichi_is_chombo
from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.payments import Transfer
from nagashi.engine.settlement.shared_steps import dealer_step, sticks_back
from nagashi.engine.settlement.steps import Reason, Step

CHOMBOS = (Reason.CHOMBO, Reason.FALSE_WIN, Reason.NOTEN_RIICHI, Reason.DEAD_RIICHI)
_RIICHI_HANDS_SHOWN = (Outcome.EXHAUSTIVE, Outcome.FOUR_RIICHI)


def offenders(ending: Ending, rules: Ruleset) -> tuple[int, ...]:
    """Those who committed a chombo, from East. Several fouls by one player are one chombo."""
    if not ending.has_fouls:
        return ()
    found = {seat for step in _findings(ending, rules) if step.reason in CHOMBOS for seat in step.seats}
    return tuple(seat for seat in ending.position.from_east if seat in found)


def voids_hand(ending: Ending, rules: Ruleset) -> bool:
    return bool(offenders(ending, rules)) and chombo_voids(ending.outcome, rules)


def is_dead(ending: Ending, seat: int) -> bool:
    """A hand that a chombo was committed with can do no more than one that was ruled dead."""
    return bool(ending.seats[seat].fouls - {Foul.NOTEN_RIICHI})


def rulings(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    """What each foul is, and what it costs."""
    yield from _findings(ending, rules)
    if not (seats := offenders(ending, rules)):
        return
    if ending.outcome in WINS:
        if rules.penalty.with_win == "void":
            yield Step(Reason.CHOMBO_VOID, "penalty.with_win", seats)
            return
        yield Step(Reason.CHOMBO_BESIDE_WIN, "penalty.with_win", seats)
    elif not voids_hand(ending, rules):
        yield Step(Reason.CHOMBO_BESIDE_DRAW, "penalty.at_draw", seats)
    if rules.penalty.chombo == "final_result":
        cost = rules.penalty.chombo_points
        yield Step(
            Reason.CHOMBO_DEDUCTED, "penalty.chombo_points", seats, number=cost, also=("penalty.chombo",)
        )
        return
    for seat in seats:
        mangan = payments.tsumo_transfers(ending.position, seat, LIMIT_BASE["mangan"], rules)
        owed = tuple(Transfer(seat, other, amount) for other, _, amount in mangan)
        yield Step(Reason.CHOMBO_PAID, "penalty.chombo", (seat,), owed)


def replay_steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    """The deal, the honba and the sticks after a hand that a chombo has voided."""
    position, rule = ending.position, rules.penalty
    passes = rule.deal == "offender_loses" and position.dealer in offenders(ending, rules)
    reason = Reason.OFFENDER_LOSES_DEAL if passes else Reason.HAND_REPLAYED
    also = () if ending.outcome is Outcome.CHOMBO else ("penalty.at_draw",)
    yield dealer_step(ending, reason, "penalty.deal", also)
    if rule.honba == "added":
        yield Step(Reason.HONBA_AFTER_CHOMBO, "penalty.honba", number=position.honba + 1)
    else:
        yield Step(Reason.HONBA_UNCHANGED, "penalty.honba", number=position.honba)
    yield from _sticks(ending, rules)


def _findings(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    shown = ending.outcome in _RIICHI_HANDS_SHOWN
    for foul in (Foul.CHOMBO, Foul.FALSE_WIN):
        if seats := ending.fouled(foul):
            yield Step(Reason[foul.name], None, seats)
    noten = ending.fouled(Foul.NOTEN_RIICHI)
    if noten:
        chombo = riichi_is_chombo({Foul.NOTEN_RIICHI}, rules)
        judged = Reason.NOTEN_RIICHI if chombo else Reason.NOTEN_RIICHI_ALLOWED
        yield Step(judged if shown else Reason.NOTEN_RIICHI_UNSEEN, "penalty.noten_riichi", noten)
    dead = ending.fouled(Foul.DEAD_HAND)
    if shown and (seats := tuple(s for s in dead if ending.seats[s].riichi_paid and s not in noten)):
        judged = (
            Reason.DEAD_RIICHI if riichi_is_chombo({Foul.DEAD_HAND}, rules) else Reason.DEAD_RIICHI_ALLOWED
        )
        yield Step(judged, "penalty.dead_riichi", seats)
    elif dead and ending.outcome is not Outcome.EXHAUSTIVE:
        yield Step(Reason.DEAD_HAND_COSTS_NOTHING, None, dead)


def _sticks(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    sticks, option = ending.position.sticks, "penalty.riichi_sticks"
    if not sticks:
        yield Step(Reason.NO_STICKS)
    elif ending.riichi_payers and rules.penalty.riichi_sticks == "returned":
        yield sticks_back(Reason.STICKS_BACK_AFTER_CHOMBO, option, ending.riichi_payers)
    else:
        yield Step(Reason.STICKS_STAY, option, number=sticks)
