"""All the homework that has been set on this computer, or given to it."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.homework import assignments, worksheets
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.training.homework.assignment import Homework
from nagashi.ui.homework.report_scene import ReportScene
from nagashi.ui.homework.setting_scene import SettingScene
from nagashi.ui.homework.sitting import Sitting
from nagashi.ui.homework.worksheet_scene import EMBLEM, WorksheetScene
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Row, Stack, Text, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.exported import Exported
from nagashi.ui.shell.file_picker import pick_once
from nagashi.ui.shell.shelving import ask_to_delete
from nagashi.work import Work

BUTTON_WIDTH = 160


class KeptHomework(NamedTuple):
    homework: Homework
    done: int
    results: int


class HomeworkScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kept: dict[Path, KeptHomework | InputError] = {}
        self._read_at: list[int] = []
        self.update(0)

    def update(self, dt: float) -> None:
        if (changed := assignments.last_changes()) != self._read_at:
            self._read_at = changed
            self.job.start(self._reading())

    def _reading(self) -> Work[None]:
        kept: dict[Path, KeptHomework | InputError] = {}
        for path in assignments.kept_files():
            try:
                homework = assignments.load_homework(path)
                done = len(Sitting(self.app.profile, homework).sheet.finished)
                kept[path] = KeptHomework(homework, done, len(worksheets.result_files(homework)))
            except InputError as error:
                kept[path] = error
            yield
        self.kept = kept

    def draw(self, ui: Ui) -> None:
        title, lead = say("menu.homework.title"), say("homework.shelf.lead")
        body, _ = layout.page(ui, title, lead, self.back, emblem=EMBLEM)
        commands: dict[str, Command] = {"open": self._browse, "new": self._set}
        ways = [
            cards.option(
                ui, key, say(f"homework.shelf.{key}.title"), say(f"homework.shelf.{key}.about"), command
            )
            for key, command in commands.items()
        ]
        rows = [self._card(ui, path, kept) for path, kept in self.kept.items()]
        heading = [cards.section(ui, say("homework.shelf.here"))] if rows else []
        column(ui, "homework", body, [Row(ways), *heading, *rows])
        ui.prefer("open")

    def _card(self, ui: Ui, path: Path, kept: KeptHomework | InputError) -> Block:
        app = self.app
        name = path.name if isinstance(kept, InputError) else kept.homework.title
        delete = partial(ask_to_delete, app, "homework", path, name, None, say("shelf.homework.stay"))
        commands: dict[str, Command] = {"delete": delete}
        if isinstance(kept, InputError):
            about = Text(error_message(kept), SMALL, ui.colours.loss)
        else:
            homework = kept.homework
            facts = [say("table.kicker", rules=homework.rules.name)]
            facts.append(say("homework.done_of", done=kept.done, count=len(homework.tasks)))
            facts += [say("homework.results.count", count=kept.results)] * bool(kept.results)
            about = Text(" · ".join(facts), SMALL, ui.colours.muted, linked=False)
            commands["send"] = partial(self._export, homework)
            commands["results"] = lambda: app.push(ReportScene(app, homework))
            commands["work"] = lambda: app.push(WorksheetScene(app, homework))
        buttons = Drawn(layout.BUTTON_HEIGHT, partial(self._draw_buttons, path, commands))
        return Card(
            [
                Beside(
                    Stack([Line(name, HEADING, linked=False), about], 2),
                    buttons,
                    BUTTON_WIDTH * len(commands),
                )
            ]
        )

    def _draw_buttons(self, path: Path, commands: dict[str, Command], ui: Ui, rect: FRect) -> None:
        for (name, command), place in zip(
            commands.items(), layout.columns(rect, len(commands), 6), strict=True
        ):
            ui.button((name, path), place, say(f"homework.shelf.{name}"), command)

    def _browse(self) -> None:
        pick_once(self.app, self.app.on_drop)

    def _set(self) -> None:
        self.app.push(SettingScene(self.app, self._export))

    def _export(self, homework: Homework) -> None:
        path = assignments.export_homework(homework, say("homework.file.homework"))
        self.app.push(Exported(self.app, [path], say("homework.send_homework")))
