"""The steps of an exhaustive draw, nagashi included, of an abortive draw, and of either when it is void."""

from collections.abc import Iterator

from nagashi.engine import aborts
from nagashi.engine.events import ABORTS, Foul, Outcome
from nagashi.engine.options import value_of
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments, penalties, ponds
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.payments import POT, Transfer
from nagashi.engine.settlement.shared_steps import absent_north, dealer_step, sticks_back
from nagashi.engine.settlement.steps import Reason, Step
from nagashi.engine.tenpai import Readiness, counts_as_tenpai
from nagashi.errors import InputError

Seats = tuple[int, ...]
_DOUBTFUL_SHAPES = {
    (Readiness.YAKULESS, True): (Reason.YAKULESS_TENPAI, "draw.yakuless"),
    (Readiness.YAKULESS, False): (Reason.YAKULESS_NOTEN, "draw.yakuless"),
    (Readiness.MELDED_FIFTH_COPY, True): (Reason.MELDED_FIFTH_TENPAI, "draw.melded_fifth_copy"),
    (Readiness.MELDED_FIFTH_COPY, False): (Reason.MELDED_FIFTH_NOTEN, "draw.melded_fifth_copy"),
    (Readiness.CONCEALED_FIFTH_COPY, False): (Reason.CONCEALED_FIFTH_NOTEN, "draw.melded_fifth_copy"),
}


def exhaustive_steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    tenpai = _tenpai_seats(ending, rules)
    achievers = ponds.achievers(ending, rules)
    yield from _tenpai_steps(ending, tenpai, rules)
    yield from ponds.at_exhaustive_draw(ending, rules)
    if ponds.three_abort(ending, rules):
        yield from _void_hand(ending, rules, "nagashi.several", repeats=True)
    elif achievers:
        yield from _nagashi_payments(ending, achievers, tenpai, rules)
        yield _dealer_after_nagashi(ending, achievers, tenpai, rules)
        yield from _sticks_after_nagashi(ending, achievers, rules)
    else:
        yield _noten_payments(ending, tenpai, rules)
        yield _dealer_after_draw(ending, tenpai, rules)
        yield from _sticks_after_draw(ending, rules)


def abort_steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    option = f"abort.{ending.outcome}"
    yield _abort(ending, rules)
    yield ponds.at_abort(ending, rules)
    yield from _void_hand(ending, rules, option, repeats=value_of(rules, option) == "dealer_repeats")


def voided_steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    """How the hand had ended, if it had, and what the chombo strikes out."""
    if ending.outcome in ABORTS:
        yield _abort(ending, rules)
    elif ending.outcome is Outcome.EXHAUSTIVE:
        tenpai = _tenpai_seats(ending, rules)
        yield from _tenpai_steps(ending, tenpai, rules)
        if rules.nagashi.played and (clean := ponds.clean_seats(ending, rules)):
            yield Step(Reason.CLEAN_BUT_CHOMBO, "penalty.at_draw", clean)
        noten = payments.noten_transfers(ending.position, tenpai, rules)
        yield Step(Reason.NO_NOTEN_AFTER_CHOMBO, "penalty.at_draw", tenpai, withheld=noten)


def _abort(ending: Ending, rules: Ruleset) -> Step:
    if aborts.is_off(rules, ending.outcome):
        raise InputError(f"no_{ending.outcome}", rules=rules.name)
    return Step(Reason[ending.outcome.name], f"abort.{ending.outcome}", ending.declarers)


def _tenpai_seats(ending: Ending, rules: Ruleset) -> Seats:
    return tuple(seat for seat in ending.position.from_east if _is_tenpai(ending, seat, rules))


def _is_tenpai(ending: Ending, seat: int, rules: Ruleset) -> bool:
    hand = ending.seats[seat]
    if penalties.is_dead(ending, seat) and rules.penalty.dead_hand == "noten":
        return False
    return counts_as_tenpai(hand.readiness, rules) and not (
        hand.declared_noten and rules.draw.may_declare_noten
    )


def _tenpai_steps(ending: Ending, tenpai: Seats, rules: Ruleset) -> Iterator[Step]:
    by_count = {0: Reason.NOBODY_TENPAI, len(ending.seats): Reason.ALL_TENPAI}
    could_hide = any(not ending.seats[seat].riichi_paid for seat in tenpai)
    also = ("draw.may_declare_noten",) if could_hide else ()
    yield Step(by_count.get(len(tenpai), Reason.SOME_TENPAI), None, tenpai, also=also)
    remarks: dict[tuple[Reason, str], list[int]] = {}
    for seat in ending.position.from_east:
        readiness = ending.seats[seat].readiness
        ready, dead = counts_as_tenpai(readiness, rules), penalties.is_dead(ending, seat)
        if dead and seat in tenpai:
            remarks.setdefault((Reason.DEAD_HAND_TENPAI, "penalty.dead_hand"), []).append(seat)
        elif dead and rules.penalty.dead_hand == "noten":
            if ready or Foul.DEAD_HAND in ending.seats[seat].fouls:
                remarks.setdefault((Reason.DEAD_HAND_NOTEN, "penalty.dead_hand"), []).append(seat)
        elif ready and seat not in tenpai:
            remarks.setdefault((Reason.DECLARED_NOTEN, "draw.may_declare_noten"), []).append(seat)
        elif remark := _DOUBTFUL_SHAPES.get((readiness, seat in tenpai)):
            remarks.setdefault(remark, []).append(seat)
    for (reason, option), seats in remarks.items():
        yield Step(reason, option, tuple(seats))
    yield from _wins_not_taken(ending, tenpai)


def _wins_not_taken(ending: Ending, tenpai: Seats) -> Iterator[Step]:
    """Why a hand that is shown has not won, although its winning tiles lie in the ponds."""
    for seat in tenpai:
        hand = ending.seats[seat]
        if hand.passed_win and hand.passed_win.kind in hand.waits:
            yield Step(Reason.WIN_PASSED_UP, None, (seat,), tile=hand.passed_win)
        if hand.furiten_in_riichi:
            yield Step(Reason.FURITEN_IN_RIICHI, None, (seat,))


def _noten_payments(ending: Ending, tenpai: Seats, rules: Ruleset) -> Step:
    if owed := payments.noten_transfers(ending.position, tenpai, rules):
        noten = tuple(seat for seat in ending.position.from_east if seat not in tenpai)
        return Step(Reason.NOTEN_PAID, "draw.noten_total", tenpai, owed, others=noten)
    return Step(
        Reason.NOTEN_NOT_DUE if rules.draw.noten_total else Reason.NOTEN_NOT_PLAYED, "draw.noten_total"
    )


def _nagashi_payments(ending: Ending, achievers: Seats, tenpai: Seats, rules: Ruleset) -> Iterator[Step]:
    position, rule = ending.position, rules.nagashi
    won = rule.counts_as == "win"
    option, also = ("nagashi.counts_as", "nagashi.value") if won else ("nagashi.value", "nagashi.counts_as")
    for seat in achievers:
        owed = payments.nagashi_transfers(position, seat, rules)
        reason = Reason.NAGASHI_WON if won else Reason.NAGASHI_PAID
        yield Step(reason, option, (seat,), owed, also=(also,))
    yield from absent_north(position, rules)

    noten = payments.noten_transfers(position, tenpai, rules)
    if won:
        yield Step(Reason.NO_NOTEN_AFTER_WIN, "nagashi.counts_as", tenpai, withheld=noten)
    elif rule.noten_payments == "replaced":
        yield Step(Reason.NOTEN_REPLACED, "nagashi.noten_payments", tenpai, withheld=noten)
    elif noten:
        yield Step(Reason.NOTEN_ALSO_PAID, "nagashi.noten_payments", tenpai, noten)
    else:
        yield _noten_payments(ending, tenpai, rules)

    first, rest = achievers[:1], achievers[1:]
    if honba := payments.honba_transfers(position, first[0], rules):
        if rule.honba == "not_added":
            yield Step(Reason.HONBA_NOT_ADDED, "nagashi.honba", first, withheld=honba, number=position.honba)
            return
        yield Step(Reason.HONBA_PAID, "nagashi.honba", first, honba, number=position.honba)
        if rest:
            yield Step(Reason.HONBA_TO_FIRST_ONLY, "nagashi.honba", first, others=rest)


def _dealer_after_draw(ending: Ending, tenpai: Seats, rules: Ruleset) -> Step:
    if rules.draw.dealer_repeats == "win_only":
        reason = Reason.DEALER_NEEDS_WIN
    else:
        reason = Reason.DEALER_TENPAI if ending.position.dealer in tenpai else Reason.DEALER_NOTEN
    return dealer_step(ending, reason, "draw.dealer_repeats")


def _dealer_after_nagashi(ending: Ending, achievers: Seats, tenpai: Seats, rules: Ruleset) -> Step:
    achieved = ending.position.dealer in achievers
    if rules.nagashi.dealer_repeats == "achiever":
        reason = Reason.DEALER_ACHIEVED if achieved else Reason.DEALER_DID_NOT_ACHIEVE
    elif rules.draw.dealer_repeats == "win_only":
        if not (achieved and rules.nagashi.counts_as == "win"):
            return _dealer_after_draw(ending, tenpai, rules)
        return dealer_step(ending, Reason.DEALER_WON, "draw.dealer_repeats")
    elif ending.position.dealer in tenpai:
        reason = Reason.DEALER_TENPAI
    else:
        reason = Reason.DEALER_NOTEN_DESPITE_NAGASHI if achieved else Reason.DEALER_NOTEN
    return dealer_step(ending, reason, "nagashi.dealer_repeats")


def _sticks_after_draw(ending: Ending, rules: Ruleset, stay: Step | None = None) -> Iterator[Step]:
    sticks, owners = ending.position.sticks, ending.riichi_payers
    if not sticks:
        yield Step(Reason.NO_STICKS)
    elif owners and rules.draw.riichi_sticks == "returned":
        yield sticks_back(Reason.STICKS_RETURNED, "draw.riichi_sticks", owners)
    else:
        yield stay or Step(Reason.STICKS_STAY, "draw.riichi_sticks", number=sticks)


def _sticks_after_nagashi(ending: Ending, achievers: Seats, rules: Ruleset) -> Iterator[Step]:
    sticks, option, first = ending.position.sticks, "nagashi.riichi_sticks", achievers[:1]
    taken = (Transfer(POT, first[0], sticks * RIICHI_STICK),)
    if sticks and rules.nagashi.riichi_sticks == "taken":
        yield Step(Reason.STICKS_TO_ACHIEVER, option, first, taken, number=sticks)
    else:
        stay = Step(Reason.STICKS_STAY_AFTER_NAGASHI, option, first, withheld=taken, number=sticks)
        yield from _sticks_after_draw(ending, rules, stay)


def _void_hand(ending: Ending, rules: Ruleset, option: str, repeats: bool) -> Iterator[Step]:
    yield Step(Reason.NOTHING_PAID, option)
    reason = Reason.DEALER_STAYS_AFTER_ABORT if repeats else Reason.DEAL_PASSES_AFTER_ABORT
    yield dealer_step(ending, reason, option)
    yield from _sticks_after_draw(ending, rules)
