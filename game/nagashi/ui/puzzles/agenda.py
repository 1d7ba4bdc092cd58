"""What the learner could do next, as the cards that lead the menu and the puzzle page."""

from functools import partial
from typing import NamedTuple

from nagashi.text.catalogue import say
from nagashi.text.lessons import title_of
from nagashi.text.names import listed
from nagashi.training.learn.drills import Drill
from nagashi.training.puzzles.sets import SET_LENGTH
from nagashi.ui.kit.blocks import Block, Card, Line, Text
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.learn.drill_scene import start_drill
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.tutor import lesson_ahead
from nagashi.ui.puzzles.puzzle_scene import daily_to_do, due_sources, start_daily, start_due
from nagashi.ui.shell.app import App


class NextStep(NamedTuple):
    key: str
    title: str
    about: str
    command: Command | None
    waiting: bool = True  # it is still to be done

    def card(self, ui: Ui, leading: bool = False) -> Card:
        colours = ui.colours
        gold = colours.gold if leading else None
        title = Line(self.title, HEADING, gold if self.waiting else colours.muted)
        words: list[Block] = [title, Text(self.about, SMALL, colours.muted, linked=False)]
        return Card(words, gold, key=self.key, command=self.command, padding=(16, 11), gap=2)


class NextSteps:
    """It looks through the puzzles and the disk only when the progress, the day or the rules have changed."""

    def __init__(self, app: App) -> None:
        self.app, self.learner = app, learner_of(app)
        self._counted: tuple[object, ...] = (None,)
        self._counts = 0, 0

    def lesson(self) -> NextStep:
        done = self.learner.progress.lessons
        if ahead := lesson_ahead(self.app):
            title = say("agenda.lesson" if done else "agenda.first_lesson")
            return NextStep("next_lesson", title, title_of(ahead), partial(open_lesson, self.app, ahead.id))
        drills = partial(open_lesson, self.app, Drill.REVIEW.id)
        return NextStep("next_lesson", say("agenda.course_done"), say("agenda.drill"), drills, False)

    def due(self, with_ideas: bool = True) -> NextStep:
        """Ideas come before positions."""
        ideas = len(self.learner.progress.due(self.learner.today)) * with_ideas
        counts = {"agenda.ideas": ideas, "agenda.positions": self._count()[0]}
        if not any(counts.values()):
            return NextStep("due", say("agenda.nothing_due"), say("agenda.comes_back"), None, False)
        command = partial(start_drill, self.app, Drill.REVIEW) if ideas else partial(start_due, self.app)
        about = listed(say(key, count=count) for key, count in counts.items() if count)
        return NextStep("due", say("puzzle.due"), about, command)

    def daily(self) -> NextStep:
        left = self._count()[1]
        about = say("agenda.daily_new") if left == SET_LENGTH else say("agenda.daily_left", count=left)
        return NextStep("daily", say("puzzle.daily"), about, partial(start_daily, self.app), bool(left))

    def _count(self) -> tuple[int, int]:
        now = self.learner.progress, self.learner.today, self.app.profile.rules
        if self._counted[0] is not now[0] or self._counted != now:  # a reload may find a file gone
            self._counted, self._counts = now, (len(due_sources(self.app)), len(daily_to_do(self.app)))
        return self._counts
