"""The course: the picture of progress, beside the lessons and the drills."""

from functools import partial
from itertools import groupby

from pygame import FRect

from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.text.catalogue import say
from nagashi.text.lessons import COURSE, course, find, title_of
from nagashi.training.learn.course import by_part
from nagashi.training.learn.drills import (
    CONCEPTS,
    Drill,
    drill_rules,
    lessons_before,
    taught,
)
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.progress import Concept
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Text, column
from nagashi.ui.kit.buttons import segments, tick_box
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, TITLE, Style
from nagashi.ui.learn import panel
from nagashi.ui.learn.drill_scene import start_drill
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.lesson_scene import start_lesson
from nagashi.ui.learn.picture import ProgressPicture
from nagashi.ui.learn.tutor import TutorScene, lesson_ahead, rules_for
from nagashi.ui.rulesets.picker import pick_rules_button
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Message

DRILLS = "drills"  # the tab beside those of the parts


def open_lesson(app: App, lesson_id: str) -> None:
    """A lesson or a drill by its id, over the course screen."""
    item = None if lesson_id == COURSE else find(lesson_id)
    app.push(CourseScene(app, DRILLS if isinstance(item, Drill) else item.part if item else None))
    if isinstance(item, Drill):
        offer_drill(app, item)
    elif item:
        start_lesson(app, item)


def lesson_needed(app: App, drill: Drill, only: Concept | None = None) -> Lesson | None:
    """The lesson after which the drill has something to ask, unless it has already."""
    progress = learner_of(app).progress
    concepts = [only] if only else CONCEPTS[drill]
    met = drill is Drill.REVIEW and any(concept in progress.mastery for concept in concepts)
    if met or taught(drill, concepts, progress.lessons):
        return None
    ids = [lesson.id for lesson in course()]
    return course()[min(max(map(ids.index, lessons_before(drill, concept))) for concept in concepts)]


def offer_drill(app: App, drill: Drill, only: Concept | None = None) -> None:
    """A beginner who has not reached it is led back to the course. A player may know it from the table."""
    start = partial(start_drill, app, drill, only)
    needed, ahead = lesson_needed(app, drill, only), lesson_ahead(app)
    if needed and ahead and app.profile.settings.beginner:
        why = say("drill.too_soon", lesson=title_of(needed), ahead=title_of(ahead))
        buttons = [
            (say("button.cancel"), None),
            (say("drill.anyway"), start),
            (say("course.next_lesson"), partial(start_lesson, app, ahead)),
        ]
        app.push(Message(app, say("drill.not_taught"), why, buttons))
    else:
        start()


class CourseScene(TutorScene):
    keys = "menus"

    def __init__(self, app: App, tab: str | None = None) -> None:
        super().__init__(app)
        self.lessons, self.parts = course(), by_part(course())
        self.learner.reload(app.profile)
        ahead = lesson_ahead(app)
        self.tab = tab or (ahead.part if ahead else DRILLS)

    def draw(self, ui: Ui) -> None:
        app, learner = self.app, self.learner
        area, (body, footer) = layout.table_and_panel(ui)
        body = layout.headline(ui, body, say("menu.learn.title"), TITLE, 8)
        body = cards.draw_on_top(ui, body, self._lead(ui), 12)
        tabs, body = layout.cut_top(body, 42, 12)
        labels = {tab: say(f"course.tab.{tab}") for tab in (*self.parts, DRILLS)}
        segments(ui, "tab", tabs, labels, self.tab, partial(setattr, self, "tab"))
        rows = self._drill_rows(ui) if self.tab == DRILLS else self._lesson_rows(ui)
        column(ui, self.tab, body, rows, 6)
        back, rules = layout.cut_left(footer, 110, 8)
        ui.button("back", back, say("button.back"), self.back)
        pick_rules_button(app, ui, rules)
        choices = partial(start_lesson, app), partial(offer_drill, app, Drill.REVIEW)
        picture = ProgressPicture(self.lessons, learner.progress, learner.today, lesson_ahead(app), *choices)
        picture.draw(ui, area)
        ui.prefer("lead", claim=len(learner.progress.lessons))

    def _lead(self, ui: Ui) -> Block:
        """The one thing to do now: what is due from an earlier day, else the next lesson, else the review."""
        progress, today = self.learner.progress, self.learner.today
        due = progress.due(today)
        ahead = lesson_ahead(self.app)
        command: Command = partial(start_drill, self.app, Drill.REVIEW)
        if ahead and all(progress.mastery[concept].since == today for concept in due):
            title = say("course.continue" if progress.lessons else "course.start")
            about, command = title_of(ahead), partial(start_lesson, self.app, ahead)
        elif due:
            title, about = say("course.review_now"), say("drill.due", count=len(due))
        else:
            title = say("drill.all_done")
            about = say("course.next_review", count=progress.days_to_review(today) or 0)
        blocks: list[Block] = [Line(title, Style(24, True), ui.colours.gold), Text(about, BODY)]
        return Card(blocks, ui.colours.gold, key="lead", command=command, gap=0)

    def _lesson_rows(self, ui: Ui) -> list[Block]:
        rows: list[Block] = []
        for chapter, lessons in groupby(self.parts[self.tab], lambda lesson: lesson.chapter):
            rows.append(cards.section(ui, say(f"chapter.{chapter}")))
            for lesson in lessons:
                borrowed = rules_for(self.app, lesson.needs) is not self.app.profile.rules
                row = Drawn(
                    ui.line_height(BODY) + borrowed * ui.line_height(Style(15)),
                    partial(self._draw_lesson, lesson, borrowed),
                )
                start = partial(start_lesson, self.app, lesson)
                rows.append(Card([row], key=lesson.id, command=start, padding=(12, 7)))
        return rows

    def _draw_lesson(self, lesson: Lesson, borrowed: bool, ui: Ui, rect: FRect) -> None:
        badge, room = layout.cut_left(rect, 28, 10)
        done = lesson.id in self.learner.progress.lessons
        panel.draw_number(ui, badge, self.parts[lesson.part].index(lesson) + 1, done)
        ui.text(title_of(lesson), room.topleft, BODY, anchor="topleft", within=room.w)
        if borrowed:
            note = say("course.needs", rules=rules_for(self.app, lesson.needs).name)
            ui.text(note, room.bottomleft, Style(15), ui.colours.muted, "bottomleft", room.w)

    def _drill_rows(self, ui: Ui) -> list[Block]:
        rows: list[Block] = []
        own = self.app.profile.rules
        for drill in Drill:
            about = [say(f"drill.{drill}.about")]
            if (rules := drill_rules(drill, own, bundled_rulesets())) is not own:
                about.append(say("course.needs", rules=rules.name))
            if needed := lesson_needed(self.app, drill):
                first = say("drill.taught_in", lesson=title_of(needed))
                about = [first] if self.app.profile.settings.beginner else [*about, first]
            start = partial(offer_drill, self.app, drill)
            rows.append(cards.option(ui, drill.id, title_of(drill), "\n".join(about), start, padding=(16, 7)))
        return [*rows, Drawn(36, self._draw_predict_switch)]

    def _draw_predict_switch(self, ui: Ui, rect: FRect) -> None:
        on = self.app.profile.settings.predict_first
        toggle = partial(self.app.change_settings, predict_first=not on)
        tick_box(ui, "predict_first", rect, say("course.predict_first"), on, toggle)
