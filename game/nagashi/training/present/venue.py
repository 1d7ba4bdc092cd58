"""Giving a talk under the club's rules: a slide's hand under them, or the rules that it borrows."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.hand import PlayedHand, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.training.compare.cases import MOST_COMPARED
from nagashi.training.follower import QUIET, played_out
from nagashi.training.learn.conditions import FOULS_POSSIBLE, Condition, nearest, unmet
from nagashi.training.present.talk import Slide
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, position_of
from nagashi.training.scenarios.scenario import Scenario
from nagashi.training.scenarios.what_if import Diverged, replaying
from nagashi.work import Work

PLAYERS = "game.players"


class Venue(Struct, frozen=True):
    """The chosen rules, and those that a slide may borrow."""

    rules: Ruleset
    lenders: tuple[Ruleset, ...] = ()


class Borrowing(Struct, frozen=True):
    """A slide is shown under other rules than the `chosen` ones."""

    chosen: Ruleset
    option: str | None  # that stands in the way, if any does

    @property
    def lacks_rule(self) -> bool:
        """Not where only a seat is missing: three players may well have the rule that is shown."""
        return self.option not in (None, PLAYERS)


def rules_for(slide: Slide, venue: Venue) -> tuple[Ruleset, str | None]:
    """The rules that meet the slide's needs, and the option that the chosen ones lack."""
    needs = [*slide.needs, *(Condition(PLAYERS, rules.seats) for rules in slide.compare[:1])]
    lenders = venue.lenders
    if scenario := slide.scenario:
        lenders = (scenario.rules, *lenders)
        if scenario.script.first_foul is not None:
            needs.append(FOULS_POSSIBLE)
        if _needs_every_seat(slide, scenario):
            needs.append(Condition(PLAYERS, scenario.rules.seats))
    return nearest(needs, venue.rules, lenders), next(iter(unmet(needs, venue.rules)), None)


def playing_under(scenario: Scenario, rules: Ruleset) -> Work[PlayedHand]:
    """The finished hand with the same moves if they can be made, and otherwise with the same facts.

    It stops at the same moment. Raises Diverged if neither can be.
    """
    own = scenario.script
    played = (yield from played_out(own)).stopping_at(own.stop)
    if rules == own.rules:
        return played
    wishes = scenario.wishes
    try:
        deal = played.deal
        if deal.position == position_of(wishes, own.rules) and rules.seats == own.rules.seats:
            deal = replace(deal, position=position_of(wishes, rules))  # with these rules' starting scores
        script = yield from replaying(replace(played, deal=deal), rules)
    except Diverged:
        if rules.seats < own.rules.seats:
            wishes = replace(wishes, north=SeatWish(), scores=(), dealer=min(wishes.dealer, rules.seats - 1))
        with suppress(InputError):
            return (yield from building(wishes, rules, scenario.seed))
        raise
    made = sum(action.move not in QUIET for action in own.actions[: own.stop])
    nodes = [node for node, action in enumerate(script.actions) if action.move not in QUIET]
    return script.stopping_at([*nodes, len(script.actions)][made])


def compared(rulesets: tuple[Ruleset, ...], hand: PlayedHand, chosen: Ruleset) -> tuple[Ruleset, ...]:
    """The chosen rules lead a comparison. In a full one, they replace a ruleset that pays the same."""
    if not rulesets or chosen in rulesets or chosen.seats != hand.rules.seats:
        return rulesets
    if len(rulesets) < MOST_COMPARED:
        return (chosen, *rulesets)
    ours, *others = (_payments(hand, rules) for rules in (chosen, *rulesets))
    twin = others.index(ours) if ours in others else None
    return (chosen, *(rules for number, rules in enumerate(rulesets) if number != twin))


def _payments(hand: PlayedHand, rules: Ruleset) -> object:
    result = hand.under(rules)
    return result.settlement.deltas if isinstance(result, Settled) else None


def _needs_every_seat(slide: Slide, scenario: Scenario) -> bool:
    """A hand can lose its North only if nothing is said of that seat but that it is noten."""
    return (
        Wind.NORTH in slide.winds
        or replace(scenario.wishes.north, tenpai=None) != SeatWish()
        or bool(scenario.wishes.north.tenpai)
    )
