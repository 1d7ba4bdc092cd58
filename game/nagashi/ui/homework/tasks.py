"""The lesson, drill, puzzle and prediction screens, under the club's rules and marking a worksheet."""

from functools import partial
from typing import NamedTuple

from nagashi.engine.hand import PlayedHand, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.files.homework.assignments import lesson_of, puzzles_for, unpacking
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.text.catalogue import say
from nagashi.text.homework import task_title
from nagashi.training.homework.assignment import (
    DrillTask,
    FirstTry,
    LessonTask,
    PuzzleTask,
    ScenarioTask,
    Task,
    mistake_in,
    wrong_parts,
)
from nagashi.training.homework.hands import drill_question, finishing_under, trap_in
from nagashi.training.learn.conditions import nearest
from nagashi.training.learn.drills import DRILL_LENGTH, Drill, drill_rules
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Attempt, Question
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.ui.homework.sitting import Sitting
from nagashi.ui.kit.blocks import Block, Card, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.learn import panel
from nagashi.ui.learn.drill_scene import DrillScene
from nagashi.ui.learn.lesson_scene import ConclusionScene, LessonScene
from nagashi.ui.learn.predict_scene import PredictScene
from nagashi.ui.learn.tally import SetSummary
from nagashi.ui.learn.tutor import TutorScene
from nagashi.ui.puzzles.puzzle_scene import PuzzleScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.work import Work


class TaskAtHand(NamedTuple):
    sitting: Sitting
    number: int

    @property
    def task(self) -> Task:
        return self.sitting.homework.tasks[self.number]

    @property
    def rules(self) -> Ruleset:
        return self.sitting.homework.rules


def borrowed_by(task: Task, rules: Ruleset) -> list[str]:
    """The names of the rulesets that it is done under in place of these."""
    match task:
        case LessonTask():
            used = [nearest(lesson_of(task).needs, rules, bundled_rulesets())]
        case DrillTask():
            used = [drill_rules(task.drill, rules, bundled_rulesets())]
        case PuzzleTask():
            ids = {puzzle.ruleset for puzzle in puzzles_for(task.theme, rules)}
            used = [other for other in bundled_rulesets() if other.id in ids]
        case ScenarioTask():
            return [task.borrowed] if task.borrowed else []
    return [other.name for other in used if other != rules]


def start_task(app: App, at: TaskAtHand) -> None:
    match task := at.task:
        case LessonTask():
            app.push(SetLesson(app, at, lesson_of(task)))
        case DrillTask():
            app.push(SetDrill(app, at, task.drill))
        case PuzzleTask():
            app.push(SetPuzzles(app, at, task.theme))
        case ScenarioTask():
            playing = playing_task(task, at.rules)
            app.push(Working(app, task_title(task), playing, partial(_ask_about, app, at)))


def playing_task(task: ScenarioTask, rules: Ruleset) -> Work[tuple[PlayedHand, int]]:
    """Its finished hand, and the seat that it is seen from."""
    scenario = yield from unpacking(task)
    return (yield from finishing_under(scenario, rules)), scenario.viewer


def _ask_about(app: App, at: TaskAtHand, played: tuple[PlayedHand, int]) -> None:
    app.push(SetScenario(app, at, *played))


class AssignedScene(TutorScene):
    at: TaskAtHand  # set before the screen's own __init__, which may need it
    steps = 0  # after which the task is finished; a lesson goes by its conclusion instead

    @property
    def own_rules(self) -> Ruleset:
        return self.at.rules

    def first_try(self, step: int, right: bool, concept: Concept | None, attempt: Attempt | None) -> None:
        super().first_try(step, right, concept, attempt)
        sitting, task = self.at
        answer = (attempt.question.ask, mistake_in(attempt), wrong_parts(attempt)) if attempt else ()
        sitting.mark(FirstTry(task, step, right, concept, *answer))
        if step + 1 == self.steps:
            sitting.finish(task)


class SetLesson(AssignedScene, LessonScene):
    def __init__(self, app: App, at: TaskAtHand, lesson: Lesson) -> None:
        self.at = at
        super().__init__(app, lesson, nearest(lesson.needs, at.rules, bundled_rulesets()))

    def conclude(self) -> None:
        self.at.sitting.finish(self.at.number)
        self.app.switch(SetConclusion(self.app, self.at, self.lesson, self.rules))


class SetConclusion(AssignedScene, ConclusionScene):
    def __init__(self, app: App, at: TaskAtHand, lesson: Lesson, rules: Ruleset) -> None:
        self.at = at
        super().__init__(app, lesson, rules)
        self.following = None  # the homework leads on, and not the course

    def ahead(self, ui: Ui) -> tuple[Block, panel.KeyedButton]:
        sitting = self.at.sitting
        done = say("homework.done_of", done=len(sitting.sheet.finished), count=len(sitting.homework.tasks))
        return Card([Text(done)]), ("homework.back_to", self.back)


class SetDrill(AssignedScene, DrillScene):
    steps = DRILL_LENGTH

    def __init__(self, app: App, at: TaskAtHand, drill: Drill) -> None:
        self.at = at
        super().__init__(app, drill, (), results=at.sitting.so_far(at.number))

    def next_question(self) -> tuple[Concept, Work[Question]]:
        return drill_question(self.at.sitting.homework, self.drill, len(self.results), bundled_rulesets())

    def summary(self) -> SetSummary:
        return SetSummary(self.app, self.results, [], [(say("homework.back_to"), self.back)])


class SetPuzzles(AssignedScene, PuzzleScene):
    def __init__(self, app: App, at: TaskAtHand, theme: PuzzleTheme) -> None:
        puzzles = puzzles_for(theme, at.rules)
        self.at, self.steps = at, len(puzzles)
        results = at.sitting.so_far(at.number)[: len(puzzles) - 1]
        super().__init__(app, task_title(at.task), puzzles, None, named=True, results=results)


class SetScenario(AssignedScene, PredictScene):
    """The settlement follows the last answer, and cannot be skipped to."""

    def __init__(self, app: App, at: TaskAtHand, hand: PlayedHand, viewer: int) -> None:
        self.at, self.hand, self.viewer = at, hand, viewer
        super().__init__(app, hand.at_end, viewer)
        self.steps, self.leave = len(self.askings), "course.leave"
        self.index = min(len(at.sitting.so_far(at.number)), self.steps - 1)

    def first_try(self, step: int, right: bool, concept: Concept | None, attempt: Attempt | None) -> None:
        super().first_try(step, right, trap_in(self.asking.question) or concept, attempt)

    def heading(self) -> tuple[str, str, bool]:
        name, borrowed = self.rules_label(self.hand.rules)
        kicker = say("predict.kicker", rules=name, number=self.index + 1, count=self.steps)
        return kicker, task_title(self.at.task), borrowed

    def reveal(self) -> None:
        settled = Settled(self.hand.settlement, self.hand.at_end)
        self.app.switch(SettlementScene(self.app, settled, self.viewer, self.hand, explained=True))
