"""Choosing a file or a folder, by browsing or by typing its path."""

# ruff: noqa: PTH110, PTH111, PTH112 (pathlib raises at a forbidden folder or an unknown user; os.path does not)
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.base import folders
from nagashi.files.base.folders import FolderEntry, Listing
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL, Colour
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App, Scene
from nagashi.work import Work

ROW_HEIGHT = 42
PATH_LIMIT = 1000


class FilePicker(Scene):
    keys = "files"
    work_per_frame = background.WAIT_PER_FRAME

    def __init__(
        self, app: App, start: Path | None, choose: Callable[[Path], object], want_folder: bool
    ) -> None:
        """It stays open under whatever `choose` opens, so that a wrong file costs no more browsing.

        Without a `start` it opens on the downloads, where a file that was sent is likeliest to be.
        Even a home folder may lie on a slow drive, so only threads ask the disk.
        """
        super().__init__(app)
        self.choose, self.want_folder = choose, want_folder
        self.places: dict[str, Path] = {}
        self._usual, self._drives = background.begin(folders.places), background.begin(folders.drives)
        self.enter(start or Path.home())
        if not start:
            self.job.start(self._read_downloads())

    def update(self, dt: float) -> None:
        usual = self._usual.result() if self._usual.done() else {}
        drives = self._drives.result() if self._drives.done() else []
        places = {say(f"files.place.{name}"): path for name, path in usual.items()}
        places |= {top.name or str(top): top for top in drives}
        if places != self.places:
            self.places = places
            self.app.wake()

    def enter(self, folder: Path) -> None:
        self.folder, self.problem = folder, ""
        self.listing = Listing((), True)
        self.job.start(self._read(folder))
        self._narrow("")

    def _read_downloads(self) -> Work[None]:
        usual = yield from background.awaiting(self._usual.result)
        self.folder = usual.get("downloads", self.folder)
        yield from self._read(self.folder)

    def _read(self, folder: Path) -> Work[None]:
        try:
            self.listing = yield from background.awaiting(partial(folders.listing, folder))
        except InputError as error:
            self.problem = error_message(error)
        self._narrow(self.typed)

    def draw(self, ui: Ui) -> None:
        kind = "folder" if self.want_folder else "file"
        title, lead = say(f"files.{kind}.title"), say(f"files.{kind}.lead")
        body, footer = layout.page(ui, title, lead, self.back, emblem="234m")
        side, body = layout.cut_left(body, 240, 20)
        for (label, path), place in zip(self.places.items(), _stacked(side, len(self.places)), strict=True):
            list_row(ui, ("place", label), place, partial(self.enter, path), path == self.folder)
            _draw_name(ui, place, label, is_folder=True)
        ui.box(body, ui.colours.card)
        where, body = layout.cut_top(body.inflate(-28, -28), 44, 10)
        self._draw_location(ui, where)
        typing, body = layout.cut_top(body, 44, 14)
        prompt, typing = layout.cut_left(typing, 160)
        ui.text(say("files.typed"), prompt.center, SMALL, ui.colours.muted, "center", prompt.w)
        button, note = layout.cut_right(footer, 280, 20)
        ready = self.want_folder or self.typed.strip()
        ui.button("open", button, say(f"files.{kind}.open"), self._open if ready else None, "primary")
        ui.entry("path", typing, self.typed, self._narrow, PATH_LIMIT, self._follow)
        self._draw_items(ui, layout.cut_right(body, 14, 0)[1])
        if not self.listing.complete:
            cut = say("files.too_many", most=folders.MOST_LISTED)
            ui.text(cut, note.midright, SMALL, ui.colours.muted, "midright", note.w)
        ui.prefer("path", claim=self.folder)
        ui.hotkey(pygame.K_BACKSPACE, self._up)

    def _draw_location(self, ui: Ui, rect: FRect) -> None:
        up, rect = layout.cut_left(rect, 160)
        ui.button("up", up, say("files.up"), self._up if self.folder.parent != self.folder else None)
        # The end of a long path says most about it.
        shown = str(self.folder)
        while len(shown) > 4 and ui.text_width(shown, LABEL) > rect.w:
            shown = "…" + shown[max(2, len(shown) // 8) :]
        ui.text(shown, (rect.x + 10, rect.centery), LABEL, within=rect.w - 10)

    def _draw_items(self, ui: Ui, rect: FRect) -> None:
        colours = ui.colours
        for index, row in ui.rows((self.folder, self.typed), rect, [ROW_HEIGHT] * len(self.items), 2):
            item = self.items[index]
            usable = item.is_folder or not self.want_folder
            command = partial(self._take, self.folder / item.name, item.is_folder) if usable else None
            if ui.area(("item", item.name), row, command, radius=8) and usable:
                ui.box(row, colours.raised, radius=8)
            _draw_name(ui, row, item.name, item.is_folder, None if usable else colours.muted)
        if not self.items:
            state = "reading" if self.job.busy else "press_enter" if self.typed else "empty"
            ink = colours.loss if self.problem else colours.muted
            ui.paragraph(
                self.problem or say(f"files.{state}"), rect.inflate(-40, -80), BODY, ink, centred=True
            )

    def _narrow(self, typed: str) -> None:
        self.typed, wanted = typed, typed.strip().casefold()
        self.items = [item for item in self.listing.items if wanted in item.name.casefold()]

    def _up(self) -> None:
        self.enter(self.folder.parent)

    def _open(self) -> None:
        self._look_up(self._take_folder if self.want_folder else self._take)

    def _follow(self) -> None:
        """Enter. With nothing typed it chooses the folder that is showing."""
        if self.typed.strip():
            self._look_up(self._take)
        elif self.want_folder:
            self.choose(self.folder)

    def _look_up(self, take: Callable[[Path, bool], None]) -> None:
        def read_again() -> None:
            """The look-up may have interrupted the listing."""
            self.job.start(self._read(self.folder))

        def found(answer: tuple[Path, bool]) -> None:
            read_again()
            take(*answer)

        search = partial(_typed_path, self.folder, self.typed, self.items)
        self.job.start(background.awaiting(search), found, read_again)

    def _take_folder(self, path: Path, is_folder: bool) -> None:
        if not is_folder:
            raise InputError("no_folder", path=path)
        self.choose(path)

    def _take(self, path: Path, is_folder: bool) -> None:
        if is_folder:
            self.enter(path)
        elif self.want_folder:
            raise InputError("no_folder", path=path)
        else:
            self.choose(path)


def pick_once(app: App, choose: Callable[[Path], object], want_folder: bool = False) -> None:
    """The picker closes on a choice."""

    def chosen(path: Path) -> None:
        app.pop()
        choose(path)

    app.push(FilePicker(app, None, chosen, want_folder))


def _typed_path(folder: Path, typed: str, matches: list[FolderEntry]) -> tuple[Path, bool]:
    """The path as typed or, if there is none such, the only name that matches; and whether it is a folder."""
    # File managers put quotation marks round a path that they copy.
    path = Path(os.path.normpath(folder / os.path.expanduser(typed.strip().strip("\"'"))))
    if os.path.exists(path):
        return path, os.path.isdir(path)
    if len(matches) == 1:
        return folder / matches[0].name, matches[0].is_folder
    raise InputError("no_such_path", path=path)


def _stacked(rect: FRect, count: int) -> list[FRect]:
    pitch = min(54, rect.h / max(count, 1))
    return [FRect(rect.x, rect.y + index * pitch, rect.w, pitch - 6) for index in range(count)]


def _draw_name(ui: Ui, row: FRect, name: str, is_folder: bool, ink: Colour | None = None) -> None:
    ui.text(name, (row.x + 52, row.centery), BODY, ink, within=row.w - 66)
    rect = FRect(row.x + 14, row.centery - 10, 24, 20)
    if is_folder:
        ui.box(FRect(rect.x, rect.y, 11, 8), ui.colours.focus, radius=2)
        ui.box(FRect(rect.x, rect.y + 4, rect.w, rect.h - 4), ui.colours.focus, radius=3)
    else:
        ui.box(rect.inflate(-6, 2), ui.colours.muted, radius=3)
        for top in (4, 9, 14):
            ui.box(FRect(rect.x + 7, rect.y + top, rect.w - 14, 2), ui.colours.card, radius=0)
