"""A talk: slides in order, each with its words and with what is shown of its scenario, if it has one."""

from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import Action
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile
from nagashi.training.learn.conditions import Condition
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import Scenario, Words
from nagashi.training.scenarios.what_if import Change

LETTERS = "ABCD"  # of a question's choices


class Part(StrEnum):
    MOVES = auto()
    SETTLEMENT = auto()
    RESULT = auto()


class SlideQuestion(StrEnum):
    """What the engine can answer."""

    TENPAI = auto()
    NAGASHI = auto()
    PAYMENT = auto()
    DEALER = auto()
    HONBA = auto()
    STICKS = auto()


ON_NEXT_HAND = (SlideQuestion.DEALER, SlideQuestion.HONBA, SlideQuestion.STICKS)


class Hands(StrEnum):
    """Which hands lie face up on a slide."""

    NEAREST = auto()
    ALL = auto()
    NONE = auto()


class SubjectKind(StrEnum):
    HAND = auto()
    POND = auto()
    TILE = auto()


class SlideSubject(Struct, frozen=True):
    """What a slide is about, and shows large."""

    wind: Wind
    kind: SubjectKind
    at: int = 0  # a tile's place in the pond, from 1. 0 is the one that alone spoils the pond, or the last


class Slide(Struct, frozen=True):
    """Without a scenario it is a text slide, and a title slide if it has no points, tiles or question."""

    scenario: Scenario | None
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
    subject: SlideSubject | None = None
    notes: Words = ""  # for the speaker alone
    points: tuple[Words, ...] = ()  # of a text slide
    tiles: tuple[Tile, ...] = ()  # a text slide's picture
    ask: Words = ""  # the teacher's own question
    choices: tuple[Words, ...] = ()
    answer: int | None = None  # among the choices; a poll has none
    needs: tuple[Condition, ...] = ()  # of the chosen rules, or else it borrows others

    @classmethod
    def of(cls, scenario: Scenario | None) -> "Slide":
        if scenario is None:
            return cls(None, "")
        return cls(scenario, scenario.title, scenario.caption, scenario.seat)

    @property
    def winds(self) -> set[int]:
        """The seats that it names."""
        flipped = (getattr(change, key, None) for change in self.what_if for key in ("wind", "by"))
        subject = self.subject.wind if self.subject else None
        named = (self.seat, subject, *flipped, *(m.seat for m in self.instead))
        return {wind for wind in named if wind is not None}


class Talk(Struct, frozen=True):
    title: Words
    slides: tuple[Slide, ...] = ()
    chosen_rules: bool = False  # given under the user's ruleset, and not under each scenario's own


def move_text(move: Action) -> str:
    """Such as "west pon 77z"."""
    return f"{Wind(move.seat).name.lower()} {str(move).partition(' ')[2]}"
