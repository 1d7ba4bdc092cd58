"""Scenario files as a grid of cards. Only those in view are read and painted, a slice at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.base.shelves import last_change
from nagashi.files.scenarios.scenario_file import loading
from nagashi.text.catalogue import language, say, translated
from nagashi.text.hand_headings import moment_name
from nagashi.text.names import error_message
from nagashi.training.scenarios.scenario import Scenario, in_language
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Drawn, column
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.theme import LABEL, SMALL, Palette, Style
from nagashi.ui.table import offscreen
from nagashi.work import Work

PER_ROW, GAP, PADDING = 5, 12, 8
NOTE, TAG = Style(15), Style(14, bold=True)
Look = tuple[int, Palette, str]  # a thumbnail's width in pixels, its colours and its language


@dataclass
class ShelfCard:
    path: Path
    changed_at: int
    scenario: Scenario | None = None
    problem: str = ""
    picture: pygame.Surface | None = None
    moment: str = ""
    look: Look | None = None


class Shelf:
    def __init__(self, job: Job, choose: Callable[[ShelfCard], object]) -> None:
        self.job, self.choose = job, choose
        self.sections: Mapping[str, Sequence[Path]] = {}
        self.items: dict[Path, ShelfCard] = {}
        self._wanted: list[tuple[ShelfCard, Look]] = []

    def stock(self, sections: Mapping[str, Sequence[Path]]) -> bool:
        """Sections are named by keys under [scenarios.section]. Returns whether any file has changed."""
        self.sections = {name: paths for name, paths in sections.items() if paths}
        known = {(path, item.changed_at): item for path, item in self.items.items()}
        found = [(path, last_change(path)) for paths in sections.values() for path in paths]
        self.items = {file[0]: known.get(file) or ShelfCard(*file) for file in found}
        return found != list(known)

    def draw(self, ui: Ui, rect: FRect) -> None:
        self._wanted = []
        width = layout.columns(rect, PER_ROW, GAP)[0].w - 2 * PADDING
        height = width * layout.TABLE_SHAPE + 2 * ui.line_height(LABEL) + ui.line_height(NOTE) + 3 * PADDING
        blocks: list[Block] = []
        for name, paths in self.sections.items():
            blocks.append(cards.section(ui, say(f"scenarios.section.{name}")))
            rows = (paths[start : start + PER_ROW] for start in range(0, len(paths), PER_ROW))
            blocks += [Drawn(height, partial(self._draw_row, row)) for row in rows]
        column(ui, "shelf", rect, blocks, GAP)
        ui.prefer(next(iter(self.items), None))
        if self._wanted and not self.job.busy:
            self.job.start(self._fill_wanted())

    def _fill_wanted(self) -> Work[None]:
        while self._wanted:
            yield from _fill(*self._wanted.pop(0))

    def _draw_row(self, paths: Sequence[Path], ui: Ui, rect: FRect) -> None:
        for path, place in zip(paths, layout.columns(rect, PER_ROW, GAP), strict=False):
            list_row(ui, path, place, partial(self.choose, self.items[path]))
            self._draw_item(ui, place.inflate(-2 * PADDING, -2 * PADDING), self.items[path])

    def _draw_item(self, ui: Ui, rect: FRect, item: ShelfCard) -> None:
        frame, words = layout.cut_top(rect, rect.w * layout.TABLE_SHAPE, PADDING)
        look, words = (ui.px(frame.w), ui.colours, language()), words.inflate(-8, 0)
        if item.look != look:
            self._wanted.append((item, look))
        if item.picture and item.look == look:
            ui.image(item.picture, frame.center)
            _draw_tag(ui, frame, item.moment)
        else:
            ui.box(frame, ui.colours.loss_tint if item.problem else ui.colours.panel, radius=4)
            _draw_lines(ui, item.problem, frame.inflate(-20, -16), SMALL)
        if item.scenario:
            title, note = in_language(item.scenario.title, language()), translated(item.scenario.rules.name)
        else:
            title, note = (item.path.name, say("scenarios.damaged")) if item.problem else ("", "")
        kicker = ui.text(note, words.topleft, NOTE, ui.colours.muted, "topleft", words.w)
        _draw_lines(ui, title, words.move(0, kicker.h), LABEL, 2)


def _draw_tag(ui: Ui, picture: FRect, text: str) -> None:
    """Between the near pond and hand, since at this size most tables look alike."""
    tag = FRect(
        picture.x + 6, picture.y + 0.765 * picture.h, min(ui.text_width(text, TAG) + 20, picture.w - 12), 21
    )
    tag.centerx = picture.centerx
    ui.box(tag, ui.colours.plate, radius=10)
    ui.text(text, tag.center, TAG, anchor="center", within=tag.w - 16)


def _draw_lines(ui: Ui, text: str, rect: FRect, style: Style, most: int | None = None) -> None:
    """Wrapped text whose last line takes what it can of the rest."""
    most = most or int(rect.h / ui.line_height(style))
    lines = list(ui.wrap(text, style, rect.w))
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1] + "…"]
    for number, line in enumerate(lines):
        at = (rect.x, rect.y + number * ui.line_height(style))
        ui.text(line, at, style, anchor="topleft", within=rect.w)


def _fill(item: ShelfCard, look: Look) -> Work[None]:
    if item.look == look:
        return
    try:
        item.scenario = scenario = item.scenario or (yield from loading(item.path))
    except InputError as error:
        error.file = None  # the card names it
        item.problem = error_message(error)
    else:
        yield
        item.moment = moment_name(scenario.script.at_stop)
        yield
        item.picture = yield from offscreen.thumbnail(scenario.script.at_stop, scenario.viewer, *look[:2])
    item.look = look
