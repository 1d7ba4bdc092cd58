"""What the scenes that teach have in common: slow work in slices, and borrowing a ruleset."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.text.catalogue import say
from nagashi.text.lessons import course
from nagashi.text.questions import rule_remark
from nagashi.training.learn.conditions import Condition, nearest, unmet
from nagashi.training.learn.course import next_lesson
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Attempt
from nagashi.ui.kit.blocks import Block, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.learn import panel
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Buttons, Dialog
from nagashi.work import Work

T = TypeVar("T")


class TutorScene(Scene):
    keys = "learning"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.learner = learner_of(app)
        self.rng = Random(app.profile.next_seed())

    def prepare(self, work: Work[T], on_done: Callable[[T], object]) -> None:
        """It takes a few frames, which is too short for a dialog."""

        def done(result: T) -> None:
            on_done(result)
            self.app.wake()

        self.job.start(work, done, on_error=self.app.pop)

    @property
    def own_rules(self) -> Ruleset:
        """The learner's or, in homework, the club's."""
        return self.app.profile.rules

    def first_try(self, step: int, right: bool, concept: Concept | None, attempt: Attempt | None) -> None:
        """Every answer that counts passes here. A move has no attempt."""
        if concept:
            self.learner.answered(concept, right)

    def rules_label(self, rules: Ruleset) -> tuple[str, bool]:
        """Their name, and whether they are borrowed."""
        borrowed = rules != self.own_rules
        return say("course.borrowed" if borrowed else "table.kicker", rules=rules.name), borrowed


def lesson_ahead(app: App) -> Lesson | None:
    return next_lesson(course(), learner_of(app).progress.lessons, app.profile.settings.beginner)


def rules_for(app: App, needs: Sequence[Condition]) -> Ruleset:
    return nearest(needs, app.profile.rules, bundled_rulesets())


class BorrowRules(Dialog):
    """Says why the learner's ruleset will not do, and offers one that will."""

    width = 720

    def __init__(self, app: App, title: str, needs: Sequence[Condition], buttons: Buttons) -> None:
        super().__init__(app, title, [(say("button.cancel"), None), *buttons])
        self.needs, self.offered = needs, rules_for(app, needs)

    def content(self, ui: Ui) -> Sequence[Block]:
        own = self.app.profile.rules
        return [
            Text(say("borrow.why", rules=own.name)),
            panel.rule_card(ui, [rule_remark(own, unmet(self.needs, own)[0])]),
            Text(say("borrow.offer", rules=self.offered.name)),
        ]
