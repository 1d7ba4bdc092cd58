"""One homework as the learner sees it: its tasks, how far they are, and handing it in."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from nagashi.files.base import shelves
from nagashi.files.homework import assignments, worksheets
from nagashi.text.catalogue import language, say, translated
from nagashi.text.homework import task_kind, task_title
from nagashi.text.names import listed
from nagashi.training.homework.assignment import NAME_LIMIT, Homework, ScenarioTask
from nagashi.training.scenarios.scenario import in_language
from nagashi.ui.homework.sitting import Sitting
from nagashi.ui.homework.tasks import TaskAtHand, borrowed_by, start_task
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, SMALL
from nagashi.ui.learn import panel
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Dialog, Working, confirm
from nagashi.ui.shell.exported import Exported

EMBLEM = "1s5p9m"


def open_homework(app: App, path: Path) -> None:
    """A file from elsewhere joins the learner's own. One that is there already goes on where it was left."""

    def show(homework: Homework) -> None:
        app.go_home(lambda: app.push(WorksheetScene(app, homework)))

    app.push(Working(app, path.name, assignments.adopting(path), show))


class WorksheetScene(Scene):
    def __init__(self, app: App, homework: Homework) -> None:
        super().__init__(app)
        self.homework, self.sitting = homework, Sitting(app.profile, homework)
        self._borrowed = [borrowed_by(task, homework.rules) for task in homework.tasks]

    @property
    def unsaved(self) -> str:
        return "" if self.sitting.stored else say("homework.answers_unsaved")

    @property
    def left(self) -> list[int]:
        return [n for n in range(len(self.homework.tasks)) if n not in self.sitting.sheet.finished]

    def back(self) -> None:
        self.app.leave([self], self.app.pop)

    def draw(self, ui: Ui) -> None:
        homework, sheet, left = self.homework, self.sitting.sheet, self.left
        lead = say("homework.lead", rules=homework.rules.name)
        body, footer = layout.page(ui, homework.title, lead, self.back, 1100, EMBLEM)
        top, body = layout.cut_top(body, 28, 14)
        figure, bar = layout.cut_right(top, 260)
        layout.progress_bar(ui, bar.inflate(0, 10 - bar.h), len(sheet.finished) / len(homework.tasks))
        done = say("homework.done_of", done=len(sheet.finished), count=len(homework.tasks))
        ui.text(done, figure.midright, LABEL, anchor="midright", within=figure.w)
        rows = [self._card(ui, number, number in left[:1]) for number in range(len(homework.tasks))]
        column(ui, "tasks", body, rows, 8, follow=left[0] if left else None)
        begun = bool(sheet.marks or sheet.finished)
        rules, afresh, hand_in = layout.columns(layout.cut_right(footer, 740)[0], 3)
        ui.button("rules", rules, say("homework.read_rules"), self._read_rules)
        ui.button("afresh", afresh, say("homework.afresh.button"), self._ask_afresh if begun else None)
        command = self._ask_name if begun else None
        ui.button("hand_in", hand_in, say("homework.hand_in"), command, "plain" if left else "primary")
        ui.prefer(("task", left[0]) if left else "hand_in", claim=len(left))

    def _card(self, ui: Ui, number: int, is_next: bool) -> Block:
        task = self.homework.tasks[number]
        tall = ui.line_height(HEADING) + ui.line_height(SMALL)
        blocks: list[Block] = [Drawn(tall, partial(self._draw_task, number))]
        # A caption would give the answers away.
        if isinstance(task, ScenarioTask) and task.caption and number in self.sitting.sheet.finished:
            blocks.append(Text(in_language(task.caption, language()), SMALL, linked=False))
        start = partial(start_task, self.app, TaskAtHand(self.sitting, number))
        return Card(blocks, ui.colours.gold if is_next else None, None, ("task", number), start, (16, 10))

    def _draw_task(self, number: int, ui: Ui, rect: FRect) -> None:
        task, sheet, colours = self.homework.tasks[number], self.sitting.sheet, ui.colours
        done, results = number in sheet.finished, sheet.results_of(number)
        badge, room = layout.cut_left(rect, 34, 14)
        panel.draw_number(ui, badge, number + 1, done)
        state, room = layout.cut_right(room, 280)
        about = [task_kind(task)]
        if borrowed := self._borrowed[number]:
            about.append(say("course.borrowed", rules=listed(map(translated, borrowed))))
        layout.two_lines(ui, room, task_title(task), " · ".join(about), style=HEADING)
        if results:
            key = "drill.tally" if done else "homework.begun"
            words = say(key, right=sum(results), count=len(results))
            ui.text(words, state.midright, SMALL, colours.muted, "midright", state.w)

    def _read_rules(self) -> None:
        self.app.push(RulesScene(self.app, self.homework.rules))

    def _ask_name(self) -> None:
        self.app.push(HandInDialog(self.app, self.sitting.sheet.name, len(self.left), self._hand_in))

    def _hand_in(self, name: str) -> None:
        self.app.push(Exported(self.app, [self.sitting.hand_in(name)], say("homework.send_result")))

    def _ask_afresh(self) -> None:
        title, body, label = (say(f"homework.afresh.{part}") for part in ("title", "body", "button"))
        confirm(self.app, title, body, label, self._start_afresh)

    def _start_afresh(self) -> None:
        if self.sitting.path.exists():
            shelves.delete(self.sitting.path)
        self.sitting = Sitting(self.app.profile, self.homework)


class HandInDialog(Dialog):
    width = 720
    first_focus = "name"

    def __init__(self, app: App, name: str, left: int, hand_in: Callable[[str], object]) -> None:
        buttons = [(say("button.cancel"), None), (say("homework.save_result"), self._save)]
        super().__init__(app, say("homework.hand_in"), buttons)
        self.name, self.left, self.hand_in = name, left, hand_in

    def content(self, ui: Ui) -> Sequence[Block]:
        unfinished = [Text(say("homework.unfinished", count=self.left), BODY, ui.colours.gold)]
        return [
            *unfinished * bool(self.left),
            Text(say("homework.your_name"), LABEL),
            Drawn(48, self._draw_name),
            Text(say("homework.result_holds"), SMALL, ui.colours.muted, linked=False),
        ]

    def _draw_name(self, ui: Ui, rect: FRect) -> None:
        save = partial(self.choose, self._save)
        ui.entry("name", rect, self.name, partial(setattr, self, "name"), NAME_LIMIT, save)

    def _save(self) -> None:
        if name := worksheets.tidy_name(self.name):
            self.hand_in(name)
        else:
            self.memory.focus = "name"
            self.app.push(self)
            self.app.toast(say("homework.name_first"))
