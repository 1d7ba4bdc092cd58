"""A lesson: hands built from wishes, and cues that tell, ask, wait for a move or show the settlement."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.nagashi import nagashi_spoilers
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.tiles import Tile
from nagashi.training.follower import Follower, passive
from nagashi.training.learn.conditions import Condition, nearest, unmet
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import AT_THE_END, Ask
from nagashi.training.learn.situations import at_turn
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes
from nagashi.work import Work

Chapter = Literal["steps", "draw", "nagashi", "aborts", "judgement", "counting"]  # in the course's order


class LessonAim(StrEnum):
    """A goal that any of several discards may meet."""

    KEEP_CLEAN = auto()
    REACH_TENPAI = auto()
    KEEP_TERMINALS = auto()
    DISCARD_LOOSE = auto()
    DISCARD_SAFE = auto()


class Chart(StrEnum):
    """A table of figures, which the engine works out under the lesson's rules."""

    FU = auto()
    LIMITS = auto()
    RON = auto()
    DEALER_RON = auto()
    STICKS = auto()


class TablePart(StrEnum):
    """What stays off a lesson's table until a cue explains it."""

    DEALER = auto()
    LAST_TILE = auto()  # the mark of who will draw it
    STICKS = auto()
    DORA = auto()
    HONBA = auto()


class Cue(Struct, frozen=True):
    """One step of a lesson. With none of `do`, `ask` and `watch`, it only tells."""

    name: str = ""  # of its words; a question or a settlement can do without any
    do: LessonAim | Move | None = None
    tile: Tile | None = None  # that the move must be made with
    repeat: bool = False  # on every turn until the hand ends
    ask: Ask | None = None
    of: Wind | None = None  # whose pond the question is about
    watch: tuple[Topic, ...] = ()
    tiles: tuple[Tile, ...] = ()  # an example to show
    examples: tuple[tuple[Tile, ...], ...] = ()  # hands or parts of hands, to show in their sets
    sets: bool = False  # show the learner's own hand in its sets
    rules: tuple[str, ...] = ()  # options to read out, with how each is known
    chances: bool = False
    yaku: tuple[str, ...] = ()  # to show, each with its example and its han
    chart: Chart | None = None
    reveals: tuple[TablePart, ...] = ()
    when: tuple[Condition, ...] = ()
    concept: Concept | None = None  # in place of the lesson's

    @property
    def at_the_end(self) -> bool:
        return bool(self.watch) or self.ask in AT_THE_END

    def names(self, action: Action) -> bool:
        return action.move is self.do and (self.tile is None or action.tiles[0].kind == self.tile.kind)


class LessonHand(Struct, frozen=True):
    seat: Wind
    wishes: Wishes
    seed: int
    cues: tuple[Cue, ...]
    under: tuple[Condition, ...] = ()  # for a hand that shows what other rules do
    turn: int | None = None  # of the learner's, to stop at
    when: tuple[Condition, ...] = ()  # without which the hand is left out


class Lesson(Struct, frozen=True):
    id: str
    chapter: Chapter
    concept: Concept | None  # None: its answers count towards nothing
    hands: tuple[LessonHand, ...]
    needs: tuple[Condition, ...] = ()
    rules: tuple[str, ...] = ()  # the options that its conclusion reads out
    standard: bool = False  # its conclusion is a rule that all rulesets share

    @property
    def part(self) -> str:
        """Of the course. The chapters between the first and the last are all about the draw."""
        return self.chapter if self.chapter in ("steps", "counting") else "draw"


class StagedHand(Struct, frozen=True, dict=True):
    """A hand as built under one ruleset, with the cues that apply there."""

    script: PlayedHand
    viewer: int
    cues: tuple[Cue, ...]

    @property
    def start(self) -> int:
        """The node where the wishes stop or, if they don't, where the learner's first named move is due."""
        script, first = self.script, next((cue for cue in self.cues if cue.do), None)
        if first is None or script.at_stop.result is None:
            return script.stop
        own = [n for n, move in enumerate(script.actions) if move.seat == self.viewer and first.names(move)]
        return own[-1] if own else script.stop

    @property
    def opening(self) -> PlayedHand:
        return self.script.upto(self.start)

    @cached_property
    def follower(self) -> Follower:
        return Follower(self.script, passive)

    @cached_property
    def clean(self) -> list[int]:
        """The seats whose ponds are clean at the start."""
        state = self.script.states[self.start]
        return [s for s, player in enumerate(state.players) if not nagashi_spoilers(player, state.rules)]

    @property
    def lead_in(self) -> int:
        """The node from which to show play arriving at the start: one discard by each opponent."""
        discards = [n for n, move in enumerate(self.script.actions[: self.start]) if move.move in DISCARDS]
        return (discards[1 - self.script.rules.seats :] or [self.start])[0]


def staging_lesson(lesson: Lesson, rules: Ruleset, others: Sequence[Ruleset]) -> Work[list[StagedHand]]:
    """Build the lesson's hands, in slices. `others` are for the hands that need other rules."""
    staged = []
    for hand in (hand for hand in lesson.hands if not unmet(hand.when, rules)):
        under = nearest(hand.under, rules, others)
        wishes = hand.wishes if under.seats == len(Wind) else replace(hand.wishes, north=SeatWish())
        if hand.turn:
            wishes = at_turn(wishes, hand.seat, hand.turn, under)
        script = yield from building(wishes, under, hand.seed, bare=lesson.part != "draw")
        cues = tuple(cue for cue in hand.cues if not unmet(cue.when, under))
        staged.append(StagedHand(script, script.seat(hand.seat), cues))
    return staged
