"""What the learner has answered, and what follows from it: mastery, and the day each idea comes back."""

from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

# Days until an idea is due again, by level.
INTERVALS = (0, 1, 3, 7, 16, 35)
TOP_LEVEL = len(INTERVALS) - 1
Moment = Annotated[datetime, Meta(tz=True)]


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


class AnswerEntry(Struct, frozen=True, tag="answered"):
    at: Moment  # with the learner's own offset, so that its date is their day
    concept: Concept
    right: bool  # at the first try


class Finished(Struct, frozen=True, tag="finished"):
    at: Moment
    lesson: str


Entry = AnswerEntry | Finished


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

    def due(self, today: date) -> list[Concept]:
        """The ideas to review: the shakiest first, and among those the longest unseen."""
        found = [concept for concept, mastery in self.mastery.items() if not mastery.days_left(today)]
        return sorted(found, key=lambda concept: (self.mastery[concept].level, self.mastery[concept].since))

    def days_to_review(self, today: date) -> int | None:
        return min((mastery.days_left(today) for mastery in self.mastery.values()), default=None)


def progress_of(entries: Iterable[Entry]) -> Progress:
    mastery: dict[Concept, Mastery] = {}
    lessons = set()
    for entry in sorted(entries, key=lambda entry: entry.at):
        if isinstance(entry, Finished):
            lessons.add(entry.lesson)
        else:
            mastery[entry.concept] = mastery.get(entry.concept, Mastery()).after(entry.at.date(), entry.right)
    return Progress(mastery, frozenset(lessons))
