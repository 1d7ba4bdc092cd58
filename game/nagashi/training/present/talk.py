"""A talk: scenarios in order, each with its words and with what is shown of it."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import Action
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.training.follower import QUIET, Follower, node_before, stand_in
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import Scenario, Words
from nagashi.training.scenarios.side_effects import SideEffect, side_effects
from nagashi.training.scenarios.what_if import Change, Diverged, Variation, changing
from nagashi.work import Work


class Part(StrEnum):
    MOVES = auto()
    SETTLEMENT = auto()
    RESULT = auto()


class SlideQuestion(StrEnum):
    TENPAI = auto()
    NAGASHI = auto()
    PAYMENT = auto()
    DEALER = auto()


class Hands(StrEnum):
    """Which hands lie face up on a slide."""

    NEAREST = auto()
    ALL = auto()
    NONE = auto()


class Slide(Struct, frozen=True):
    scenario: Scenario
    title: Words
    caption: Words = ""
    seat: Wind = Wind.EAST
    hands: Hands = Hands.NEAREST
    show: frozenset[Part] = frozenset({Part.MOVES, Part.SETTLEMENT})
    question: SlideQuestion | None = None
    compare: tuple[Ruleset, ...] = ()
    what_if: tuple[Change, ...] = ()
    rewind: int = 0  # start this many moves before the scenario stops
    instead: tuple[Action, ...] = ()  # each made at its first chance; seats count from East

    @classmethod
    def of(cls, scenario: Scenario) -> "Slide":
        return cls(scenario, scenario.title, scenario.caption, scenario.seat)


class Talk(Struct, frozen=True):
    title: Words
    slides: tuple[Slide, ...] = ()


class StagedSlide(Struct, frozen=True):
    """A slide with its hand played to the end. The moves from node `first` to node `last` are shown."""

    slide: Slide
    hand: Variation
    before: Variation | None  # the hand without its flipped facts
    first: int
    last: int
    side_effects: tuple[SideEffect, ...] = ()  # of all its flips together


def staging_all(talk: Talk) -> Work[list[StagedSlide]]:
    staged = []
    for number, slide in enumerate(talk.slides, 1):
        try:
            staged.append((yield from staging(slide)))
        except InputError as error:
            error.file = f"[[slide]] {number}"
            raise
        yield
    return staged


def staging(slide: Slide) -> Work[StagedSlide]:
    original = slide.scenario.script
    hand = before = Variation((yield from Follower(original, stand_in).playing_out(original)))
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
    return StagedSlide(slide, hand, before if slide.what_if else None, first, last, effects)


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


def move_text(move: Action) -> str:
    """Such as "west pon 77z"."""
    return f"{Wind(move.seat).name.lower()} {str(move).partition(' ')[2]}"
