"""How another ruleset would have ended a hand, in a sentence."""

from nagashi.engine import options
from nagashi.engine.hand import Divergence
from nagashi.engine.settlement.settle import Settlement
from nagashi.text.catalogue import say, signed
from nagashi.text.names import SeatNames
from nagashi.text.rules import rule_sentence
from nagashi.training.compare.contrast import Aspect, Contrast


def divergence_sentence(divergence: Divergence, names: SeatNames) -> str:
    rules, option = divergence.rules.name, divergence.option
    if option == "game.players":
        return say("differs.players", rules=rules, count=divergence.rules.seats)
    if option == "penalty.chombo":
        return say("differs.no_penalties", rules=rules)
    if divergence.aborted:
        return say(f"differs.aborted.{divergence.aborted}", rules=rules)
    if option and option.startswith("abort."):
        if not options.applies(divergence.rules, option):
            return say("error.needs_four_players", rules=rules)
        return say(f"error.no_{option.removeprefix('abort.')}", rules=rules)
    if action := divergence.refused:
        return say(f"differs.refused.{action.move}", rules=rules, who=names.name(action.seat))
    return say("differs.goes_on", rules=rules)


def difference_sentence(ours: Settlement, other: Contrast | Divergence, viewer: int | None) -> str:
    """The other ruleset's rule, and then what it would change. Points are signed as they are on the table."""
    names = SeatNames(ours.ending.position, viewer)
    if isinstance(other, Divergence):
        return divergence_sentence(other, names)
    theirs, seat = other.theirs, other.seat
    match other.aspect:
        case Aspect.POINTS:
            figures = {"theirs": signed(theirs.totals[seat]), "ours": signed(ours.totals[seat])}
            effect = names.about("differs.points", (seat,), **figures)
        case Aspect.DEALER:
            effect = say("differs.repeats" if theirs.dealer_repeats else "differs.passes")
        case Aspect.HONBA:
            effect = say("differs.honba", theirs=theirs.next_honba, ours=ours.next_honba)
    rule = say("differs.gap").join(rule_sentence(theirs.rules, option) for option in other.causes)
    return say("differs.because", rules=theirs.rules.name, rule=rule[:1].lower() + rule[1:], effect=effect)
