"""The steps that judge the ponds: whose is clean, who just missed, and who is paid."""

from collections.abc import Iterator

from nagashi.engine.nagashi import Cause, Spoiler, dead_hand_spoils, spoilers_among
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.penalties import is_dead
from nagashi.engine.settlement.steps import Reason, Step

# Most ponds open with a few honours, so a clean one is worth a word only from this length.
NOTEWORTHY_POND = 8
_SPOILED = {
    Cause.SIMPLE: Reason.SPOILED_BY_SIMPLE,
    Cause.CALLED: Reason.SPOILED_BY_CALL,
    Cause.OWN_CALL: Reason.SPOILED_BY_OWN_CALL,
}


def spoilers_of(ending: Ending, seat: int, rules: Ruleset) -> list[Spoiler]:
    return spoilers_among(ending.seats[seat].spoilers, rules.nagashi)


def clean_seats(ending: Ending, rules: Ruleset) -> tuple[int, ...]:
    """Without those whose dead hand costs them their nagashi."""
    lost = dead_hand_spoils(rules)
    return tuple(seat for seat in _unspoiled(ending, rules) if not (lost and is_dead(ending, seat)))


def _unspoiled(ending: Ending, rules: Ruleset) -> list[int]:
    return [seat for seat in ending.position.from_east if not spoilers_of(ending, seat, rules)]


def achievers(ending: Ending, rules: Ruleset) -> tuple[int, ...]:
    """Who is paid for nagashi at an exhaustive draw, from East."""
    clean = clean_seats(ending, rules)
    if not clean or not rules.nagashi.played or three_abort(ending, rules):
        return ()
    position = ending.position
    match rules.nagashi.several:
        case "first_from_east":
            return clean[:1]
        case "first_from_west":
            return (min(clean, key=lambda seat: (position.seat_wind(seat) - 2) % position.seats),)
        case "first_to_finish":
            return (min(clean, key=lambda seat: ending.seats[seat].last_discard_at),)
    return clean


def three_abort(ending: Ending, rules: Ruleset) -> bool:
    rule = rules.nagashi
    return rule.played and rule.several == "three_abort" and len(clean_seats(ending, rules)) == 3


def at_exhaustive_draw(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    clean = clean_seats(ending, rules)
    if not rules.nagashi.played:
        yield Step(Reason.NAGASHI_NOT_PLAYED if clean else Reason.PONDS_IRRELEVANT, "nagashi.played", clean)
        return
    if clean:
        yield Step(Reason.POND_CLEAN, "nagashi.played", clean, number=ending.seats[clean[0]].discards or 0)
    else:
        yield Step(Reason.NO_POND_CLEAN, "nagashi.played")
    if opened := tuple(seat for seat in clean if ending.seats[seat].spoilers):
        yield Step(Reason.CLEAN_DESPITE_CALL, "nagashi.own_calls", opened)
    if dead := tuple(seat for seat in _unspoiled(ending, rules) if is_dead(ending, seat)):
        reason = Reason.CLEAN_DESPITE_DEAD_HAND if dead[0] in clean else Reason.CLEAN_BUT_DEAD
        yield Step(reason, "penalty.dead_nagashi", dead)
    yield from _near_misses(ending, rules)
    if len(clean) > 1:
        paid = achievers(ending, rules)
        if not paid:
            yield Step(Reason.THREE_ABORT, "nagashi.several", clean)
        elif paid == clean:
            yield Step(Reason.ALL_ACHIEVERS_PAID, "nagashi.several", clean)
        else:
            passed_over = tuple(seat for seat in clean if seat not in paid)
            yield Step(Reason[rules.nagashi.several.upper()], "nagashi.several", paid, others=passed_over)


def at_abort(ending: Ending, rules: Ruleset) -> Step:
    if not rules.nagashi.played:
        return Step(Reason.PONDS_IRRELEVANT, "nagashi.played")
    clean = tuple(seat for seat in clean_seats(ending, rules) if ending.seats[seat].discards != 0)
    return Step(Reason.CLEAN_BUT_ABORTED if clean else Reason.NO_NAGASHI_AT_ABORT, None, clean)


def at_win(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    clean = tuple(
        seat
        for seat in clean_seats(ending, rules)
        if ending.wall_empty or (ending.seats[seat].discards or 0) >= NOTEWORTHY_POND
    )
    if clean and rules.nagashi.played:
        yield Step(Reason.CLEAN_BUT_WON, None, clean)


def _near_misses(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    """Ponds with at most two bad tiles, or that stayed clean into their last third."""
    for seat in ending.position.from_east:
        spoilers, discards = spoilers_of(ending, seat, rules), ending.seats[seat].discards
        if not spoilers:
            continue
        in_pond = [found for found in spoilers if found.cause is not Cause.OWN_CALL]
        if not in_pond or (discards and (len(in_pond) <= 2 or 3 * in_pond[0].index >= 2 * discards)):
            first = spoilers[0]
            caller = () if first.by is None else (first.by,)
            yield Step(
                _SPOILED[first.cause],
                first.option,
                (seat,),
                others=caller,
                number=first.index + 1,
                spoiler=first,
            )
