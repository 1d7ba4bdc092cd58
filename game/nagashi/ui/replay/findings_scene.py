"""The lessons in a folder of records, listed as they are found."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import pygame
from pygame import FRect

from nagashi.engine.events import WINS
from nagashi.engine.hand import PlayedHand
from nagashi.files.base import folders
from nagashi.files.replay import replays
from nagashi.files.replay.search import Examined, Search
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, error_message, hand_name
from nagashi.training.replay.findings import Finding, FindingKind
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import list_row, side_button
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, SMALL, TITLE
from nagashi.ui.replay.symbols import draw_symbol, draw_tag
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.background import Loading

ROW_HEIGHT = 72
Filter = FindingKind | Literal["all", "failed"]
FILTERS: tuple[Filter, ...] = ("all", *FindingKind, "failed")
Entry = tuple[Examined, Finding | None]  # without a finding, a file that could not be read


class FindingsScene(Scene):
    keys = "findings"

    def __init__(
        self, app: App, folder: Path, files: list[Path], show: Callable[[Path, Finding], object]
    ) -> None:
        super().__init__(app)
        self.folder, self.show = folder, show
        self.search = Search(files)
        self.files = self.hands = 0
        self.entries: dict[Filter, list[Entry]] = {name: [] for name in FILTERS}
        self.filter: Filter = "all"

    @property
    def animating(self) -> bool:
        return self.search.running

    def update(self, dt: float) -> None:
        for examined in self.search.results() if self.search.running else ():
            self.files, self.hands = self.files + 1, self.hands + examined.hands
            if examined.failure:
                self.entries["failed"].append((examined, None))
            for finding in examined.findings:
                names: tuple[Filter, ...] = ("all", *finding.kinds)
                for name in names:
                    self.entries[name].append((examined, finding))

    def back(self) -> None:
        """The first Esc only cancels, so that what was found is not lost by accident."""
        if self.search.running:
            self.search.stop()
        else:
            self.app.pop()

    def closed(self) -> None:
        self.search.stop()

    def draw(self, ui: Ui) -> None:
        total = self.search.total
        state = "searching" if self.search.running else "done" if self.files == total else "cancelled"
        status = say(f"findings.{state}", files=self.files, count=total, hands=self.hands)
        title = say("findings.title", folder=self.folder.name or self.folder)
        body, footer = layout.page(ui, title, status, self.app.pop, emblem="19p19s")
        filters, body = layout.cut_top(body, 92, 18)
        for number, place in enumerate(layout.columns(filters, len(FILTERS))):
            self._draw_filter(ui, place, number)
        entries = self.entries[self.filter]
        for index, rect in ui.rows(self.filter, body, [ROW_HEIGHT * ui.text_scale] * len(entries), 6):
            self._draw_row(ui, rect, index, *entries[index])
        if not entries:
            why = "none_yet" if self.search.running else "none_failed" if self.filter == "failed" else "none"
            none = say(f"findings.{why}")
            ui.text(none, (body.centerx, body.y + 60), BODY, ui.colours.muted, "center", body.w)
        self._draw_footer(ui, footer)
        ui.prefer(("filter", self.filter))

    def _draw_filter(self, ui: Ui, rect: FRect, number: int) -> None:
        """How many there are of one kind."""
        name, inner = FILTERS[number], rect.inflate(-36, -16)
        choose, count = partial(setattr, self, "filter", name), len(self.entries[name])
        list_row(ui, ("filter", name), rect, choose, name == self.filter)
        ui.hotkey(pygame.K_1 + number, choose)
        figure, label = layout.cut_top(inner, 46, 0)
        ui.text(say(f"findings.filter.{name}"), label.midleft, LABEL, ui.colours.muted, within=label.w)
        ui.text(str(count), figure.midleft, TITLE, None if count else ui.colours.muted)
        if isinstance(name, FindingKind):
            draw_symbol(ui, name, (figure.right - 7, figure.centery))

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        if not self.search.running:
            limit = say("findings.limit", most=folders.MOST_SEARCHED)
            ui.text(limit, rect.midright, SMALL, ui.colours.muted, "midright", rect.w - 20)
            return
        # Not on the right, where a second click on the button that began the search would land.
        cancel, rect = layout.cut_left(rect, 160, 24)
        ui.button("cancel", cancel, say("button.cancel"), self.search.stop)
        bar = rect.inflate(0, 12 - rect.h)
        layout.progress_bar(ui, bar, max(bar.h / bar.w, self.files / self.search.total))

    def _draw_row(self, ui: Ui, rect: FRect, index: int, examined: Examined, finding: Finding | None) -> None:
        name = examined.path.relative_to(self.folder).as_posix()
        if finding is None:
            self._draw_failure(ui, rect, index, name, examined)
            return
        button, rect = layout.cut_right(rect, 220, 6)
        list_row(ui, ("finding", index), rect, partial(self.show, examined.path, finding))
        words = rect.inflate(-36, 0)
        left = words.right + 14
        for kind in reversed(finding.kinds):
            left = draw_tag(ui, kind, (left - 14, rect.centery))
        words.w = left - words.x - 16
        layout.two_lines(ui, words, _headline(finding), name, style=HEADING)
        keep = partial(self._save_scenario, examined.path, finding)
        side_button(ui, ("scenario", index), button, say("more.scenario.title"), keep)

    def _draw_failure(self, ui: Ui, rect: FRect, index: int, name: str, examined: Examined) -> None:
        assert examined.error
        cause = error_message(examined.error)
        list_row(ui, ("failure", index), rect, partial(self.app.alert, f"{name}\n{cause}"))
        layout.two_lines(ui, rect.inflate(-36, 0), name, cause, ui.colours.loss, HEADING)

    def _save_scenario(self, path: Path, finding: Finding) -> None:
        def read() -> PlayedHand:
            replay = replays.replay_of(replays.read_source(path))
            replay.seek(finding.hand)
            return replay.hand.played

        save = partial(self.app.routes.save_position, self.app, viewer=finding.viewer)
        self.app.push(Loading(self.app, say("replay.opening"), read, save))


def _headline(finding: Finding) -> str:
    key = "cut_off" if finding.outcome in WINS else finding.kinds[0] if finding.seats else "plain"
    who = SeatNames(finding.position).listed(finding.seats)
    hand, outcome = hand_name(finding.position), say(f"outcome.{finding.outcome}")
    return say(f"findings.headline.{key}", hand=hand, outcome=outcome, who=who)
