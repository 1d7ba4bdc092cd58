"""Homework, and one learner's first tries at it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.engine.ruleset import Ruleset
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.progress import Concept, Digest, Moment
from nagashi.training.learn.questions import AHEAD, ON_SEATS, Ask, Attempt
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.scenarios.scenario import Words

MOST_TASKS, MOST_STEPS, NAME_LIMIT = 40, 100, 40
NEXT_PARTS = (Ask.DEALER, Ask.HONBA, Ask.STICKS)  # of an answer to Ask.NEXT, in its order
TaskIndex = Annotated[int, Meta(ge=0, lt=MOST_TASKS)]


class _Task(Struct, frozen=True, tag_field="task", omit_defaults=True, forbid_unknown_fields=True):
    pass


class LessonTask(_Task, frozen=True, tag="lesson"):
    id: str


class DrillTask(_Task, frozen=True, tag="drill"):
    drill: Drill


class PuzzleTask(_Task, frozen=True, tag="puzzles"):
    theme: PuzzleTheme


class ScenarioTask(_Task, frozen=True, tag="scenario"):
    """Its words are left out where the club's rules might make them untrue."""

    file: str  # the whole text of a scenario file
    title: Words = ""
    caption: Words = ""
    borrowed: str = ""  # the name of its own rules, if it cannot be played under the club's


Task = LessonTask | DrillTask | PuzzleTask | ScenarioTask


class Homework(Struct, frozen=True):
    id: str  # a digest of its content, so that a result fits exactly one homework
    title: str
    rules: Ruleset
    tasks: tuple[Task, ...]

    @property
    def lessons(self) -> set[str]:
        return {task.id for task in self.tasks if isinstance(task, LessonTask)}


class FirstTry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The first try at one step of a task."""

    task: TaskIndex
    step: Annotated[int, Meta(ge=0, lt=MOST_STEPS)]
    right: bool
    concept: Concept | None = None
    ask: Ask | None = None  # None for a move
    mistake: Annotated[str, Meta(pattern=r"\A[a-z_.]{0,40}\Z")] = ""
    parts: tuple[Ask, ...] = ()  # that were wrong, in an answer on the whole next hand

    @property
    def missed(self) -> tuple[Ask, ...]:
        """Which of the dealer, honba and sticks were wrong. One that the mistake is named for leads."""
        if self.right or self.ask not in AHEAD:
            return ()
        if self.ask is not Ask.NEXT:
            return (self.ask,)
        named = (part for part in NEXT_PARTS if part in self.mistake)
        return tuple(dict.fromkeys((*named, *self.parts))) or (Ask.DEALER,)


class Worksheet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One learner's answers. Handed in, it is their result."""

    homework: Digest
    title: str  # of the homework, to name it where that is not known
    copy: Digest  # random, and the same however often these answers are handed in
    name: str
    at: Moment  # when it was begun or last handed in
    finished: frozenset[TaskIndex] = frozenset()
    marks: tuple[FirstTry, ...] = ()

    def results_of(self, task: int) -> list[bool]:
        return [mark.right for mark in self.marks if mark.task == task]

    def marked(self, mark: FirstTry) -> "Worksheet":
        """A step that is met again keeps its first mark."""
        if any((old.task, old.step) == (mark.task, mark.step) for old in self.marks):
            return self
        return replace(self, marks=(*self.marks, mark))

    def supersedes(self, other: "Worksheet") -> bool:
        """Answers only ever grow, so their number is a better guide than a learner's clock."""
        if replace(self, at=other.at) == other:
            return False
        mine, theirs = ((len(one.marks) + len(one.finished), one.at) for one in (self, other))
        return mine > theirs

    def fits(self, tasks: Sequence[Task]) -> bool:
        steps = {(mark.task, mark.step) for mark in self.marks}
        named = self.finished | {task for task, _ in steps}
        return len(steps) == len(self.marks) and named <= set(range(len(tasks)))


def mistake_in(attempt: Attempt) -> str:
    """The name of what the last try got wrong, if there is more to say than that it was wrong."""
    if attempt.wrong is None:
        return ""
    ask, option = attempt.question.ask, attempt.question.options[attempt.wrong]
    if ask in ON_SEATS:
        return f"{ask}_{'missed' if option.right else 'imagined'}"
    if ask is Ask.ALIVE and option.value is None:
        return f"{next(other.value for other in attempt.question.options if other.right)}_missed"
    if ask in (Ask.FURITEN, Ask.ABORTS):
        return f"{ask}_{'imagined' if option.value else 'missed'}"
    return option.mistake_name


def wrong_parts(attempt: Attempt) -> tuple[Ask, ...]:
    """Of the last try at the whole next hand. None is named where either answer is that the game is over."""
    if attempt.wrong is None or attempt.question.ask is not Ask.NEXT:
        return ()
    options = attempt.question.options
    given, right = options[attempt.wrong].value, next(option.value for option in options if option.right)
    return tuple(part for n, part in enumerate(NEXT_PARTS) if given and right and given[n] != right[n])
