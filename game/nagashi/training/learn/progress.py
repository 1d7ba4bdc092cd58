"""What the learner has answered and played, and what follows: mastery, a rating, and what is due."""

from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from nagashi.training.review.summary import MistakeKind

# Days until an idea is due again, by level.
INTERVALS = (0, 1, 3, 7, 16, 35)
TOP_LEVEL = len(INTERVALS) - 1
FIRST_RATING, RATING_STEP = 1000, 40
Moment = Annotated[datetime, Meta(tz=True)]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Digest = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]  # it names a file, so it can hold no path


class Concept(StrEnum):
    SIMPLES = auto()
    TENPAI = auto()
    NOTEN_PAYMENTS = auto()
    NEXT_HAND = auto()
    NAGASHI_PAYS = auto()
    CALLED = auto()
    OWN_CALL = auto()
    NOTEN_DEALER = auto()
    WIN_FIRST = auto()
    SEVERAL = auto()
    ABORTS = auto()
    AFTER_ABORT = auto()
    DRAW_OR_WIN = auto()
    PENALTIES = auto()
    WAITS = auto()
    FURITEN = auto()
    YAKU = auto()
    HAN = auto()
    FU = auto()
    BASE_VALUE = auto()
    WIN_PAYS = auto()
    CHANGE = auto()


class AnswerEntry(Struct, frozen=True, tag="answered"):
    at: Moment  # with the learner's own offset, so that its date is their day
    concept: Concept
    right: bool  # at the first try


class Finished(Struct, frozen=True, tag="finished"):
    at: Moment
    lesson: str


class PuzzleEntry(Struct, frozen=True, tag="puzzle"):
    """An answer to a puzzle or, without a rating, to a position from the learner's own game."""

    at: Moment
    position: str
    right: bool
    rating: Annotated[int, Meta(ge=0, le=4000)] | None = None


class GameEntry(Struct, frozen=True, tag="game"):
    at: Moment
    game: Digest  # the same however often it is undone and finished again
    hands: Count
    wins: Count
    deal_ins: Count
    draws: Count
    tenpai_at_draw: Count
    mistakes: dict[MistakeKind, Count]
    positions: tuple[Digest, ...]  # the mistakes that are kept to be asked again


Entry = AnswerEntry | Finished | PuzzleEntry | GameEntry


class Mastery(Struct, frozen=True):
    level: int = 0
    since: date = date.min  # the day that the level was set
    right: int = 0
    asked: int = 0

    def days_left(self, today: date) -> int:
        """Days until the idea is due. A date in the future means a wrong clock, and is not waited for."""
        waited = (today - self.since).days
        return 0 if waited < 0 else max(0, INTERVALS[self.level] - waited)

    def after(self, day: date, right: bool) -> "Mastery":
        """Only an answer that was due raises the level: cramming shows nothing about next week."""
        if right and self.days_left(day):
            return Mastery(self.level, self.since, self.right + 1, self.asked + 1)
        level = min(self.level + 1, TOP_LEVEL) if right else 0
        return Mastery(level, day, self.right + right, self.asked + 1)


class Progress(Struct, frozen=True):
    mastery: dict[Concept, Mastery] = {}  # of the ideas that have been met
    lessons: frozenset[str] = frozenset()
    puzzles: dict[str, PuzzleEntry] = {}  # the first at each
    ratings: tuple[int, ...] = (FIRST_RATING,)  # at the start, and after each of those
    missed: dict[str, Mastery] = {}  # puzzles and own positions that were once got wrong
    games: tuple[GameEntry, ...] = ()
    last_tried: dict[str, date] = {}  # by puzzle

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    def positions_due(self, today: date) -> list[str]:
        """The longest unseen first. One that has reached the top level is known, and stays away."""
        due = (key for key, one in self.missed.items() if one.level < TOP_LEVEL and not one.days_left(today))
        return sorted(due, key=lambda key: self.missed[key].since)

    def due(self, today: date) -> list[Concept]:
        """The ideas to review: the shakiest first, and among those the longest unseen."""
        found = [concept for concept, mastery in self.mastery.items() if not mastery.days_left(today)]
        return sorted(found, key=lambda concept: (self.mastery[concept].level, self.mastery[concept].since))

    def days_to_review(self, today: date) -> int | None:
        return min((mastery.days_left(today) for mastery in self.mastery.values()), default=None)


def rated(rating: int, puzzle_rating: int, right: bool) -> int:
    """Elo's rule, with the puzzle as the opponent."""
    expected = 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))
    return rating + round(RATING_STEP * (right - expected))


def progress_of(entries: Iterable[Entry]) -> Progress:
    mastery: dict[Concept, Mastery] = {}
    missed: dict[str, Mastery] = {}
    puzzles: dict[str, PuzzleEntry] = {}
    games: dict[str, GameEntry] = {}
    lessons, ratings, tried = set(), [FIRST_RATING], {}
    for entry in sorted(entries, key=lambda entry: entry.at):
        day = entry.at.date()
        match entry:
            case Finished():
                lessons.add(entry.lesson)
            case AnswerEntry():
                mastery[entry.concept] = mastery.get(entry.concept, Mastery()).after(day, entry.right)
            case GameEntry():
                games.setdefault(entry.game, entry)
                missed |= dict.fromkeys(entry.positions, Mastery(since=day))
            case PuzzleEntry(position=key):
                tried[key] = day
                if entry.rating is not None and puzzles.setdefault(key, entry) is entry:
                    ratings.append(rated(ratings[-1], entry.rating, entry.right))
                if key in missed or not entry.right:
                    missed[key] = missed.get(key, Mastery()).after(day, entry.right)
    return Progress(
        mastery, frozenset(lessons), puzzles, tuple(ratings), missed, tuple(games.values()), tried
    )
