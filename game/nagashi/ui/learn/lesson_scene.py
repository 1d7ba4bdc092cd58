"""A lesson on the real table, and its conclusion."""

from functools import partial

from nagashi.engine.options import applies
from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.text.catalogue import say
from nagashi.text.lessons import course, title_of, words
from nagashi.text.questions import rule_remark
from nagashi.text.steps import provenance
from nagashi.training.learn.conditions import unmet
from nagashi.training.learn.course import by_part, unexplained
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.lesson import Lesson, StagedHand, staging_lesson
from nagashi.training.learn.questions import GUESSES, question
from nagashi.training.learn.run import Run
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.dispatch import CONFIRM_KEYS
from nagashi.ui.kit.theme import HEADING, LABEL, LEAD, SMALL
from nagashi.ui.learn import panel
from nagashi.ui.learn.asking import Asking
from nagashi.ui.learn.beats import Acting, Questioning, Telling, Watching
from nagashi.ui.learn.drill_scene import start_drill
from nagashi.ui.learn.picture import ProgressPicture
from nagashi.ui.learn.tutor import BorrowRules, TutorScene, rules_for
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.sources import cited
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.playback import Playback

LANDING_SECONDS = 0.6


def start_lesson(app: App, lesson: Lesson, lent: Ruleset | None = None) -> None:
    """`lent` are rules that the learner has just agreed to borrow, and so need not be asked about again."""
    rules = rules_for(app, lesson.needs)

    def begin() -> None:
        app.push(LessonScene(app, lesson, rules))

    if rules in (app.profile.rules, lent):
        begin()
    else:
        app.push(BorrowRules(app, title_of(lesson), lesson.needs, [(say("borrow.accept"), begin)]))


class LessonScene(TutorScene):
    def __init__(self, app: App, lesson: Lesson, rules: Ruleset) -> None:
        super().__init__(app)
        self.lesson, self.rules = lesson, rules
        self.part = by_part(course())[lesson.part]
        self.run: Run | None = None
        self.beat: Telling | None = None  # None while play is on its way to a question or a settlement
        self._judged: set[int] = set()  # only a cue's first try counts
        self._hurried = False
        self.prepare(staging_lesson(lesson, rules, bundled_rulesets()), self._begin)

    @property
    def playing(self) -> bool:
        """Whether the table has moves to show before the learner is needed."""
        return self.run is not None and (not self.playback.caught_up or self.run.scripted() is not None)

    @property
    def animating(self) -> bool:
        if self.run is None or self.beat is None:
            return True
        return (
            self.playing or not self.playback.resting or self.playback.table.animating or self.beat.animating
        )

    def breathing(self) -> bool:
        live = self.beat is not None and not isinstance(self.beat, Questioning | Watching)
        return live and self.playback.table.breathing()

    def update(self, dt: float) -> None:
        if (run := self.run) is None:
            return
        self.playback.update(dt, self._hurried)
        if self.playback.resting and (action := run.scripted()):
            self.playback.add(run.play(action))
            self.playback.update(0, self._hurried)
        elif self.beat:
            self.beat.update(dt)
        elif self.playback.resting and (
            self._hurried or not self.playback.table.animating or not self.app.pace
        ):
            self.beat = self._held_beat(run)
            self.app.wake()
        self.playback.table.all_lamps = run.hand.viewer not in run.hand.clean
        if self.beat and not self.playing:
            self._hurried = False

    def back(self) -> None:
        if not (self.beat and self.beat.escape()):
            self.app.pop()

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        run, beat = self.run, self.beat
        name, borrowed = self.rules_label(run.state.rules if run else self.rules)
        part, number = say(f"part.{self.lesson.part}"), self.part.index(self.lesson) + 1
        kicker = say("course.kicker", part=part, number=number, count=len(self.part), name=name)
        body = panel.draw_heading(ui, body, kicker, title_of(self.lesson), borrowed)
        if run is None:
            return
        pips, body = layout.cut_top(body, 5, 14)
        for index, pip in enumerate(layout.columns(pips, len(run.cues), 5)):
            ui.box(pip, ui.colours.text if index <= run.index else ui.colours.raised, radius=2.5)
        others: list[panel.KeyedButton] = [
            ("course.leave", self.app.pop),
            ("button.back", self._previous if run.index else None),
        ]
        if beat:
            beat.draw_panel(ui, body)
            if isinstance(beat, Watching):
                others.append(("course.compare", partial(self._compare, run)))
            panel.draw_buttons(ui, footer, others, beat.button())
            beat.draw_table(ui, area)
        else:
            ui.paragraph(say("course.watch"), body, colour=ui.colours.muted)
            panel.draw_buttons(ui, footer, others, ("button.next", None))
            self.playback.table.draw(ui, self.playback.table.geometry(area))
        if self.playing or not beat:
            ui.on_empty_click = self._hurry
            ui.rest_focus()
            ui.hotkey(CONFIRM_KEYS, self._hurry)

    def _begin(self, hands: list[StagedHand]) -> None:
        self.run = Run(hands)
        self._enter(self.run)

    def _enter(self, run: Run, jump: bool = False) -> None:
        """Words and moves can be read while play arrives. Questions and settlements wait for it."""
        if run.opens_hand or jump:
            first, *rest = [run.state] if jump else run.lead_in()
            self.playback = Playback(self.app, LiveTable(first, run.hand.viewer))
            self.playback.add(rest)
        # The lamps would answer a hand's first question, and only distract where no pond is at stake.
        self.playback.table.follows_lamp = self.lesson.part == "draw"
        at_stake = self.lesson.part == "draw" and bool(run.hand.clean)
        self.playback.table.lamps_on = at_stake and not (run.cue.ask and run.opens_hand)
        reached = [cue for _, cue in run.cues[: run.index + 1]]
        self.playback.table.hidden = unexplained(course(), self.lesson, reached)
        self.beat = None
        if not (run.cue.ask or run.cue.watch):
            shared = (self.lesson, run, self.playback, self._advance)
            self.beat = Acting(*shared, partial(self._judge, run.index)) if run.cue.do else Telling(*shared)
        elif self.playback.resting and not run.scripted():
            self.beat = self._held_beat(run)

    def _held_beat(self, run: Run) -> Telling:
        cue, hand, shared = run.cue, run.hand, (self.lesson, run, self.playback, self._advance)
        if cue.ask is None:
            return Watching(*shared, self.app)
        asked = question(
            cue.ask, run.state, hand.viewer, self.rng, None if cue.of is None else hand.script.seat(cue.of)
        )
        asking = Asking(self.app, asked, partial(self._judge, run.index))
        asking.table.live.hidden = self.playback.table.hidden
        return Questioning(*shared, asking)

    def _judge(self, index: int, right: bool) -> None:
        assert self.run
        cue = self.run.cues[index][1]
        concept = cue.concept or self.lesson.concept
        if concept and index not in self._judged and cue.ask not in GUESSES:
            self._judged.add(index)
            attempt = self.beat.asking.attempt if isinstance(self.beat, Questioning) else None
            self.first_try(index, right, concept, attempt)

    def conclude(self) -> None:
        self.app.switch(ConclusionScene(self.app, self.lesson, self.rules))

    def _advance(self) -> None:
        assert self.run
        if self.run.at_last:
            self.learner.finished(self.lesson.id)
            self.conclude()
        else:
            self.run.advance()
            self._enter(self.run)

    def _previous(self) -> None:
        assert self.run
        self.run.go_back()
        self._enter(self.run, jump=True)

    def _compare(self, run: Run) -> None:
        self.app.push(CompareScene(self.app, run.played, run.hand.viewer))

    def _hurry(self) -> None:
        self._hurried = True


class ConclusionScene(TutorScene):
    """What to remember, beside the pond that the lesson's tile lands in."""

    keys = "menus"

    def __init__(self, app: App, lesson: Lesson, rules: Ruleset) -> None:
        super().__init__(app)
        self.lesson, self.rules = lesson, rules
        self.following = next(iter(course()[course().index(lesson) + 1 :]), None)
        self._landed = 0.0 if app.motion else 1.0
        app.sound("discard" if self.following else "nagashi")

    @property
    def animating(self) -> bool:
        return self._landed < 1

    def update(self, dt: float) -> None:
        self._landed += dt / LANDING_SECONDS

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        learner, lesson = self.learner, self.lesson
        landing = lesson.id, self._landed
        picture = ProgressPicture(course(), learner.progress, learner.today, self.following, landing=landing)
        picture.draw(ui, area)
        name, borrowed = self.rules_label(self.rules)
        body = panel.draw_heading(ui, body, say("course.finished", name=name), title_of(lesson), borrowed)
        point = Text(words(lesson, "point", self.rules), LEAD)
        sources = [provenance(self.rules, None)] if lesson.standard else []
        blocks = [panel.highlight(ui, say("course.remember"), cited(ui, point, sources))]
        if remarks := [
            rule_remark(self.rules, option) for option in lesson.rules if applies(self.rules, option)
        ]:
            blocks.append(panel.rule_card(ui, remarks))
        if borrowed:
            own = self.own_rules
            blocks.append(Line(say("course.at_home", rules=own.name), LABEL, ui.colours.gold))
            blocks.append(panel.rule_card(ui, [rule_remark(own, unmet(lesson.needs, own)[0])]))
        ahead, main = self.ahead(ui)
        foot, body = layout.cut_bottom(body, ahead.height(ui, body.w))
        column(ui, "point", body, blocks, 10)
        ahead.draw(ui, foot)
        panel.draw_buttons(ui, footer, [("course.leave", self.back)], main)
        ui.prefer("main")

    def ahead(self, ui: Ui) -> tuple[Block, panel.KeyedButton]:
        """What comes next, and the button that leads there."""
        if self.following is None:
            return Card([Text(say("course.the_end"))]), ("course.review", self._go_on)
        up_next = Line(say("course.up_next"), SMALL, ui.colours.muted)
        card = Card([up_next, Text(title_of(self.following), HEADING)], gap=0)
        return card, ("course.next_lesson", self._go_on)

    def _go_on(self) -> None:
        self.app.pop()
        if self.following:
            start_lesson(self.app, self.following, self.rules)
        else:
            start_drill(self.app, Drill.REVIEW)
