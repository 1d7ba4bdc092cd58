"""Boxes over another scene: a message, a question, the key list, and a wait for slow work."""

from collections.abc import Callable, Generator, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from nagashi.text import catalogue
from nagashi.text.catalogue import language, say
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Drawn, Stack, Text, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import FIGURE, ButtonStyle
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.key_caps import key_cards

T = TypeVar("T")
Buttons = Sequence[tuple[str, Command | None]]
PADDING, BUTTON_WIDTH = 30, 210


class Dialog(Scene):
    """A box over another scene. Each button closes it and runs a command; the last is the main one."""

    overlay = True
    width = 640
    first_focus: Hashable = None  # a control of its content, in place of the main button

    def __init__(self, app: App, title: str, buttons: Buttons = ()) -> None:
        super().__init__(app)
        self.title = title
        self.buttons = buttons or [(say("button.close"), None)]
        self.box = FRect()  # as last drawn
        self._written_in = language()

    def worded(self, text: str) -> str:
        """Follows a change of language that is made while the dialog is open."""
        return catalogue.reworded(text, self._written_in)

    def content(self, ui: Ui) -> Sequence[Block]:
        return ()

    def draw(self, ui: Ui) -> None:
        blocks = [Text(self.worded(self.title), FIGURE, linked=False), *self.content(ui)]
        tall = (
            Stack(blocks, 12).height(ui, self.width - 2 * PADDING) + 2 * PADDING + layout.BUTTON_HEIGHT + 24
        )
        self.box = box = FRect(0, 0, self.width, min(tall, ui.bounds.h - 80))
        box.center = ui.bounds.center
        ui.dim()
        ui.box(box, ui.colours.panel, ui.colours.line, 18, 1)
        footer, body = layout.cut_bottom(box.inflate(-2 * PADDING, -2 * PADDING), layout.BUTTON_HEIGHT, 24)
        column(ui, "content", body, blocks)
        self._draw_buttons(ui, layout.cut_right(footer, min(footer.w, BUTTON_WIDTH * len(self.buttons)))[0])

    def _draw_buttons(self, ui: Ui, rect: FRect) -> None:
        last = len(self.buttons) - 1
        for index, place in enumerate(layout.columns(rect, len(self.buttons))):
            label, command = self.buttons[index]
            # A lone button that only closes the dialog asks for no attention.
            style: ButtonStyle = "primary" if index == last and (command or last) else "plain"
            ui.button(("choice", index), place, self.worded(label), partial(self.choose, command), style)
        ui.prefer(self.first_focus or ("choice", last))

    def choose(self, command: Command | None) -> None:
        self.app.pop()
        if command:
            command()


class Message(Dialog):
    private = True

    def __init__(self, app: App, title: str, message: str, buttons: Buttons = ()) -> None:
        super().__init__(app, title, buttons)
        self.message = message

    def content(self, ui: Ui) -> Sequence[Block]:
        return [Text(self.worded(self.message))]


def confirm(app: App, title: str, message: str, label: str, command: Command) -> None:
    """Ask before `command`, whose button has this label."""
    app.push(Message(app, title, message, [(say("button.cancel"), None), (label, command)]))


def show_problem(app: App, message: str) -> None:
    app.push(Message(app, say("dialog.problem"), message))


class UnsavedQuestion(Message):
    """Whether to leave, and lose what is unsaved."""


def ask_to_discard(app: App, losses: str, stay: Command, leave: Command) -> None:
    if isinstance(app.scene, UnsavedQuestion):  # closing the window sends two events
        app.pop()
    buttons = [(say("unsaved.discard"), leave), (say("unsaved.stay"), stay)]
    app.push(UnsavedQuestion(app, say("unsaved.title"), losses, buttons))


class LastWord(Message):
    """A message alone in its window, which closes with it."""

    overlay = False

    def __init__(self, app: App, message: str) -> None:
        super().__init__(app, say("dialog.problem"), message, [(say("button.quit"), app.quit)])

    def draw(self, ui: Ui) -> None:
        ui.felt(ui.bounds)
        super().draw(ui)

    def back(self) -> None:
        self.app.quit()


class KeyList(Dialog):
    width = 1160
    private = True

    def __init__(self, app: App, table: str) -> None:
        super().__init__(app, say("dialog.keys"))
        self.table = table

    def content(self, ui: Ui) -> Sequence[Block]:
        return key_cards(ui, self.table)


def open_key_list(app: App) -> None:
    if not isinstance(app.scene, KeyList):
        app.push(KeyList(app, app.scene.keys))


class Working(Dialog, Generic[T]):
    """A wait for slow work, which may yield its progress from 0 to 1."""

    def __init__(
        self, app: App, title: str, work: Generator[float | None, None, T], on_done: Callable[[T], object]
    ) -> None:
        super().__init__(app, title, [(say("button.cancel"), None)])
        self.on_done = on_done
        self._results: list[T] = []
        self.job.start(work, self._results.append, on_error=app.pop)

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        # A frame after the work ends, since what follows is often a new scene's first and slowest.
        if self._results:
            self.choose(partial(self.on_done, *self._results))

    def content(self, ui: Ui) -> Sequence[Block]:
        return [Drawn(12, self._bar)]

    def _bar(self, ui: Ui, rect: FRect) -> None:
        if isinstance(progress := self.job.progress, float):
            layout.progress_bar(ui, rect, progress)
        else:
            layout.progress_bar(ui, rect, 0.25, start=0.75 * abs(self.app.time * self.app.motion % 2 - 1))
