"""A drill of ten questions, or the review of what is due."""

from collections.abc import Sequence
from functools import partial

import pygame

from nagashi.engine.hand import Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.lessons import title_of
from nagashi.training.learn.drills import (
    CONCEPTS,
    DRILL_LENGTH,
    Drill,
    needs,
    playable,
    taught,
    weighted_pick,
)
from nagashi.training.learn.posing import posing
from nagashi.training.learn.progress import TOP_LEVEL, Concept, Mastery
from nagashi.training.learn.questions import Question
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.learn import panel
from nagashi.ui.learn.asking import Asking
from nagashi.ui.learn.tally import SetSummary, draw_tally
from nagashi.ui.learn.tutor import BorrowRules, TutorScene, rules_for
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App
from nagashi.work import Work


def start_drill(app: App, drill: Drill, only: Concept | None = None) -> None:
    concepts, own = [only] if only else CONCEPTS[drill], app.profile.rules

    def begin(rules: Ruleset) -> None:
        app.push(DrillScene(app, drill, playable(concepts, rules), only))

    if playable(concepts, own):
        begin(own)
    else:
        wanted = needs(concepts[0], own)
        accept = [(say("borrow.accept"), partial(begin, rules_for(app, wanted)))]
        app.push(BorrowRules(app, say(f"concept.{only}") if only else title_of(drill), wanted, accept))


class DrillScene(TutorScene):
    def __init__(
        self,
        app: App,
        drill: Drill,
        concepts: Sequence[Concept],
        only: Concept | None = None,
        results: Sequence[bool] = (),
    ) -> None:
        """`results` are those of an earlier sitting, which this one goes on from."""
        super().__init__(app)
        self.drill, self.concepts, self.only = drill, concepts, only
        self.results = list(results)
        self.asking: Asking | None = None
        self._asked_at: dict[Concept, int] = {}
        self._missed: list[Concept] = []
        self._reviewing = bool(self.due)
        self._positions = len(app.routes.due_sources(app)) if self._reviewing else 0  # they follow the ideas
        self._pose()

    @property
    def due(self) -> list[Concept]:
        """What a review has still to ask. That includes ideas that were learnt under borrowed rules."""
        mixed = self.drill is Drill.REVIEW and not self.only
        return self.learner.progress.due(self.learner.today) if mixed else []

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        asking = self.asking
        name, borrowed = self.rules_label(asking.question.state.rules if asking else self.own_rules)
        title = say(f"concept.{self.only}") if self.only else title_of(self.drill)
        body = panel.draw_heading(ui, body, name, title, borrowed)
        if asking is None:
            return
        tally, body = layout.cut_top(body, 22, 12)
        due = say("drill.due", count=len(self.due)) if self._reviewing else ""
        if self._positions and not self.due:
            due = say("drill.positions_next", count=self._positions)
        draw_tally(ui, tally, self.results, DRILL_LENGTH, due)
        panel.draw_body(ui, body, id(asking), asking.blocks(ui), asking.verdict(ui))
        others: list[panel.KeyedButton] = [("course.leave", self.back)]
        if asking.question.settlement:
            explain = self._explain if asking.solved else None
            others.append(("course.explain", explain))
            ui.hotkey(pygame.K_e, explain)
        panel.draw_buttons(
            ui, footer, others, asking.button(("drill.finish" if self.over else "button.next", self._next))
        )
        asking.draw_table(ui, area)

    @property
    def over(self) -> bool:
        """A review of what is due also ends when nothing is."""
        return len(self.results) >= DRILL_LENGTH or (self._reviewing and not self.due)

    def _next(self) -> None:
        if self.over:
            self.app.push(self.summary())
        elif not self.job.busy:
            self._pose()

    def summary(self) -> SetSummary:
        progress, today = self.learner.progress, self.learner.today
        missed = [say("drill.idea", idea=say(f"concept.{idea}")) for idea in dict.fromkeys(self._missed)]
        notes = ["\n".join([say("drill.missed"), *missed])] if missed else []
        if due := progress.due(today):
            notes.append(say("drill.still_due", count=len(due)))
        elif not self._positions:
            notes.append(say("course.next_review", count=progress.days_to_review(today) or 0))
        if self._positions:
            notes.append(say("drill.positions_due", count=self._positions))
        done = say("button.done"), self.back
        if self._reviewing and (due or self._positions):
            onward = say("drill.go_on"), self._again if due else self._to_positions
            return SetSummary(self.app, self.results, notes, [done, onward])
        return SetSummary(self.app, self.results, notes, [(say("drill.keep_going"), self._again), done])

    def _to_positions(self) -> None:
        self.app.pop()
        self.app.routes.start_due(self.app)

    def _again(self) -> None:
        self.app.switch(DrillScene(self.app, self.drill, self.concepts, self.only))

    def _pose(self) -> None:
        concept, work = self.next_question()
        self.prepare(work, partial(self._ask, concept))

    def next_question(self) -> tuple[Concept, Work[Question]]:
        progress, own = self.learner.progress, self.app.profile.rules
        # A missed idea stays due, but goes to the back of the queue.
        due = sorted(self.due, key=lambda concept: self._asked_at.get(concept, -1))
        met = [concept for concept in self.concepts if concept in progress.mastery]
        known = met if self.drill is Drill.REVIEW else taught(self.drill, self.concepts, progress.lessons)
        pool = known or self.concepts
        concept = due[0] if due else weighted_pick(pool, progress, self.learner.today, self.rng)
        rules = rules_for(self.app, needs(concept, own))
        level = progress.mastery.get(concept, Mastery()).level
        hardness = max(level / TOP_LEVEL, sum(self.results) / (DRILL_LENGTH - 1))
        return concept, posing(self.drill, concept, rules, self.rng, progress.lessons, min(hardness, 1))

    def _ask(self, concept: Concept, question: Question) -> None:
        self.memory.scrolls.clear()
        self.asking = Asking(self.app, question, partial(self._judge, concept))

    def _judge(self, concept: Concept, right: bool) -> None:
        assert self.asking
        self.first_try(len(self.results), right, concept, self.asking.attempt)
        self._asked_at[concept] = len(self.results)
        self.results.append(right)
        self._missed += [] if right else [concept]

    def _explain(self) -> None:
        assert self.asking
        question = self.asking.question
        assert question.settlement
        self.app.push(
            SettlementScene(
                self.app, Settled(question.settlement, question.state), question.viewer, explained=True
            )
        )
