"""Making a talk ready to show: each slide's rules, and its hand played to the end."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import Action
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.steps import Reason
from nagashi.errors import InputError
from nagashi.training.follower import QUIET, Follower, node_before, stand_in
from nagashi.training.present.blanks import check_conditions
from nagashi.training.present.talk import Part, Slide, Talk, move_text
from nagashi.training.present.venue import Borrowing, Venue, compared, playing_under, rules_for
from nagashi.training.scenarios.scenario import Scenario
from nagashi.training.scenarios.side_effects import SideEffect, side_effects
from nagashi.training.scenarios.what_if import Diverged, Variation, changing
from nagashi.work import Work

_NO_POND_TO_TELL_OF = (Reason.NO_POND_CLEAN, Reason.NO_NAGASHI_AT_ABORT, Reason.PONDS_IRRELEVANT)


class Staged(Struct, frozen=True, kw_only=True):
    """A slide that is ready to show. A text slide is no more than this."""

    slide: Slide
    rules: Ruleset | None = None  # that fill its blanks; None in a talk that keeps its own rules
    borrowing: Borrowing | None = None


class StagedSlide(Staged, frozen=True, kw_only=True):
    """A slide with its hand played to the end. The moves from node `first` to node `last` are shown."""

    hand: Variation
    before: Variation | None  # the hand without its flipped facts
    first: int
    last: int
    side_effects: tuple[SideEffect, ...] = ()  # of all its flips together


def staging_all(talk: Talk, venue: Venue | None = None) -> Work[Sequence[Staged]]:
    """The venue counts only for a talk that is given under the chosen rules."""
    if venue:  # one lender serves the whole talk where it can
        written_for = (slide.scenario.rules for slide in talk.slides if slide.scenario)
        venue = replace(venue, lenders=(*written_for, *venue.lenders))
    staged = []
    for number, slide in enumerate(talk.slides, 1):
        try:
            staged.append((yield from staging(slide, venue if talk.chosen_rules else None)))
        except InputError as error:
            error.file = f"[[slide]] {number}"
            raise
        yield
    return staged


def staging(slide: Slide, venue: Venue | None = None) -> Work[Staged]:
    scenario = slide.scenario
    if venue is None:
        return (yield from _staging(slide, scenario, scenario.rules)) if scenario else Staged(slide=slide)
    check_conditions(slide)
    rules, lacking = rules_for(slide, venue)
    staged = Staged(slide=slide)
    if scenario:
        try:
            table = yield from _staging(slide, scenario, rules)
        except Diverged as error:
            lacking = lacking or error.divergence.option
            table = yield from _staging(slide, scenario, scenario.rules)
        except InputError:  # a flip or a move that fits only the hand as it was written
            table = yield from _staging(slide, scenario, scenario.rules)
        if table.hand.script.rules != scenario.rules and keeps_scenarios_words(slide, scenario):
            own = yield from _staging(slide, scenario, scenario.rules)
            table = table if _story(own) == _story(table) else own
        staged, rules = table, table.hand.script.rules
        slide = replace(slide, compare=compared(slide.compare, table.hand.script, venue.rules))
    borrowing = None if rules == venue.rules else Borrowing(venue.rules, lacking)
    return replace(staged, slide=slide, rules=rules, borrowing=borrowing)


def before_flips(slide: Slide, scenario: Scenario, venue: Venue | None) -> Work[PlayedHand]:
    """The finished hand that the slide's flips start from, under the rules that the room will see."""
    facts = tuple(change for change in slide.what_if if not isinstance(change, Ruleset))
    try:
        rules = (yield from staging(replace(slide, what_if=facts), venue)).rules if venue else None
    except InputError:  # a flip that cannot be must still be open to mending
        rules = None
    return (yield from playing_under(scenario, rules or scenario.rules))


def keeps_scenarios_words(slide: Slide, scenario: Scenario) -> bool:
    """They were written for the scenario's own rules, and may tell how it settles."""
    return slide.title == scenario.title or (bool(slide.caption) and slide.caption == scenario.caption)


def _story(staged: StagedSlide) -> object:
    """What a caption might say of the result. It is equal for two hands that settle alike."""
    settlement = staged.hand.settlement
    told = (step for step in settlement.steps if step.reason not in _NO_POND_TO_TELL_OF)
    return settlement.deltas, [(step.reason, step.number) for step in told]


def _staging(slide: Slide, scenario: Scenario, rules: Ruleset) -> Work[StagedSlide]:
    original = yield from playing_under(scenario, rules)
    hand = before = Variation(original)
    for change in slide.what_if:
        try:
            hand = yield from changing(hand, change)
        except Diverged as error:
            raise InputError("talk_diverges", rules=error.divergence.rules.name) from error
    script = hand.script
    effects = side_effects(before.script, script, slide.what_if) if slide.what_if else ()
    stop = _like_stop(script, original) if slide.what_if else original.stop
    first, last = node_before(script, stop, slide.rewind), len(script.actions)
    if slide.instead:
        line = _with_moves(script, first, slide.instead)
        script = yield from Follower(script, stand_in).playing_out(line)
        hand, last = Variation(script), len(line.actions)
        while last < len(script.actions) and script.actions[last].move in QUIET:
            last += 1
    if Part.MOVES not in slide.show:
        ends = slide.show or slide.question or slide.compare
        first = last = len(script.actions) if ends else last if slide.instead else first
    flipped = before if slide.what_if and before.seated_like(hand) else None
    return StagedSlide(slide=slide, hand=hand, before=flipped, first=first, last=last, side_effects=effects)


def _like_stop(script: PlayedHand, original: PlayedHand) -> int:
    """A flip builds the moves anew, so the same moment is found by the tiles left."""
    stop = original.at_stop
    reached = (node for node, state in enumerate(script.states) if state.tiles_left <= stop.tiles_left)
    return len(script.actions) if stop.result else next(reached, len(script.actions))


def _with_moves(script: PlayedHand, start: int, moves: tuple[Action, ...]) -> PlayedHand:
    line, follower = script.upto(start), Follower(script, stand_in)
    for move in moves:
        action = replace(move, seat=script.seat(move.seat))
        while action not in legal.choices(line.at_end, action.seat):
            if line.at_end.result:
                raise InputError("talk_instead", move=move_text(move))
            line = line.then(follower.next_action(line))
        line = line.then(action)
    return line
