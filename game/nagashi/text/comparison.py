"""How another ruleset would have ended a hand, in a sentence."""

from nagashi.engine import options
from nagashi.engine.settlement import Settlement
from nagashi.text.catalogue import say, signed
from nagashi.text.names import Cast
from nagashi.training.comparison import Divergence, Settled


def divergence_sentence(divergence: Divergence, cast: Cast) -> str:
    rules, option = divergence.rules.name, divergence.option
    if option == "game.players":
        return say("differs.players", rules=rules, count=divergence.rules.seats)
    if divergence.aborted:
        return say(f"differs.aborted.{divergence.aborted}", rules=rules)
    if option and option.startswith("abort."):
        if not options.applies(divergence.rules, option):
            return say("error.needs_four_players", rules=rules)
        return say(f"error.no_{option.removeprefix('abort.')}", rules=rules)
    if action := divergence.refused:
        return say(f"differs.refused.{action.move}", rules=rules, who=cast.name(action.seat))
    return say("differs.goes_on", rules=rules)


def difference_sentence(base: Settlement, other: Settled | Divergence, viewer: int | None) -> str:
    cast = Cast(base.ending.position, viewer)
    if isinstance(other, Divergence):
        return divergence_sentence(other, cast)
    theirs = other.settlement
    rules = theirs.rules.name
    gaps = [abs(ours - amount) for ours, amount in zip(base.deltas, theirs.deltas, strict=True)]
    if any(gaps):
        seat = viewer if viewer is not None and gaps[viewer] else gaps.index(max(gaps))
        amount = theirs.deltas[seat]
        key = "differs.gets" if amount > 0 else "differs.pays" if amount else "differs.nothing"
        return cast.about(key, (seat,), rules=rules, amount=abs(amount), ours=signed(base.deltas[seat]))
    if theirs.dealer_repeats != base.dealer_repeats:
        return say("differs.repeats" if theirs.dealer_repeats else "differs.passes", rules=rules)
    return say("differs.honba", rules=rules, count=theirs.next_honba)
