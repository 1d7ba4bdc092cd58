"""What a class's results add up to: by person, by idea, and by mistake."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from nagashi.training.homework.assignment import NEXT_PARTS, FirstTry, Homework, PuzzleTask, Worksheet
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import AHEAD, Ask
from nagashi.training.puzzles.puzzle import PuzzleTheme

UNDERSTOOD = 0.75  # of first tries
_ON_THE_DEAL = (Concept.NEXT_HAND, Concept.NOTEN_DEALER)


class SideIdea(StrEnum):
    """What is asked along with the deal, and can be got wrong on its own."""

    HONBA_AND_STICKS = auto()


Idea = Concept | PuzzleTheme | SideIdea | None  # None for a scenario's question that no lesson teaches


class Share(NamedTuple):
    right: int
    asked: int

    @classmethod
    def of(cls, results: Iterable[bool]) -> "Share":
        counts = Counter(results)
        return cls(counts[True], counts.total())

    @property
    def fraction(self) -> float:
        return self.right / self.asked if self.asked else 0

    @property
    def understood(self) -> bool:
        return self.fraction >= UNDERSTOOD


class PersonRow(NamedTuple):
    name: str  # numbered where two people share one
    result: Worksheet
    overall: Share
    ideas: dict[Idea, Share]


class IdeaRow(NamedTuple):
    idea: Idea
    people: list[tuple[str, Share]]  # those who met it

    @property
    def understood_by(self) -> Share:
        return Share.of(share.understood for _, share in self.people)


class CommonMistake(NamedTuple):
    idea: Idea
    example: FirstTry  # the place where it was made most often
    names: list[str]
    times: int


class ClassReport(NamedTuple):
    people: list[PersonRow]  # by name
    ideas: list[IdeaRow]  # the least understood first
    mistakes: list[CommonMistake]  # by how many people made them, then by how often


def report_on(homework: Homework, results: Sequence[Worksheet]) -> ClassReport:
    people, namesakes = [], Counter[str]()
    for result in sorted(results, key=lambda one: (one.name.casefold(), one.copy)):
        namesakes[key := result.name.casefold()] += 1
        name = f"{result.name} ({namesakes[key]})" if namesakes[key] > 1 else result.name
        people.append(_person(homework, name, result))
    met = dict.fromkeys(idea for person in people for idea in person.ideas)
    ideas = [IdeaRow(idea, [(p.name, p.ideas[idea]) for p in people if idea in p.ideas]) for idea in met]
    ideas.sort(key=lambda row: row.understood_by.fraction)
    return ClassReport(people, ideas, _mistakes(homework, people))


def _ideas(homework: Homework, mark: FirstTry) -> dict[Idea, bool]:
    """Those that a first try tests, and whether it got each right. The one that it failed on leads."""
    task = homework.tasks[mark.task]
    if isinstance(task, PuzzleTask):
        return {task.theme: mark.right}
    if mark.concept not in _ON_THE_DEAL or mark.ask not in AHEAD:
        return {mark.concept: mark.right}

    def idea_of(part: Ask) -> Idea:
        return mark.concept if part is Ask.DEALER else SideIdea.HONBA_AND_STICKS

    failed = [idea_of(part) for part in mark.missed]
    tested = map(idea_of, NEXT_PARTS if mark.ask is Ask.NEXT else [mark.ask])
    return {idea: idea not in failed for idea in (*failed, *tested)}


def _person(homework: Homework, name: str, result: Worksheet) -> PersonRow:
    by_idea = defaultdict[Idea, list[bool]](list)
    for mark in result.marks:
        for idea, right in _ideas(homework, mark).items():
            by_idea[idea].append(right)
    ideas = {idea: Share.of(results) for idea, results in by_idea.items()}
    return PersonRow(name, result, Share.of(mark.right for mark in result.marks), ideas)


def _mistakes(homework: Homework, people: Sequence[PersonRow]) -> list[CommonMistake]:
    """A named mistake is the same wherever it is made. Others go by their question, or by their puzzle."""
    made = defaultdict[Hashable, list[tuple[str, FirstTry]]](list)
    for person in people:
        for mark in (mark for mark in person.result.marks if not mark.right):
            in_puzzle = isinstance(homework.tasks[mark.task], PuzzleTask)
            key = (mark.task, mark.step) if in_puzzle else mark.mistake or (mark.concept, mark.ask)
            made[key].append((person.name, mark))
    found = []
    for cases in made.values():
        [(example, _)] = Counter(mark for _, mark in cases).most_common(1)
        names = list(dict.fromkeys(name for name, _ in cases))
        found.append(CommonMistake(next(iter(_ideas(homework, example))), example, names, len(cases)))
    return sorted(
        found, key=lambda mistake: (-len(mistake.names), -mistake.times, not mistake.example.mistake)
    )
