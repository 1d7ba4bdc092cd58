"""The library: the player's games, the bundled examples, and the ways to open a record."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.play import saves
from nagashi.text.catalogue import say
from nagashi.text.names import error_message, hand_name
from nagashi.text.results import outcome_sentence
from nagashi.text.seating import Seating
from nagashi.training.play.session import Session
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Card, Row
from nagashi.ui.kit.buttons import list_row, side_button
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL
from nagashi.ui.play.opening import open_save
from nagashi.ui.replay.dialogs import MahjongSoulGuide
from nagashi.ui.replay.opening import open_folder, open_link, open_record, review_save
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.file_picker import FilePicker
from nagashi.ui.shell.shelving import ask_to_delete

ROW_HEIGHT, HEADING_HEIGHT = 80, 36
HAND_WIDTH, HAND_TILE = 310, 21
OTHER_WIDTH, REVIEW_WIDTH, DELETE_WIDTH, GAP = 140, 110, 100, 6


class Summary(NamedTuple):
    state: HandState
    seat: int
    last: Settlement | None  # once nothing is left to play
    kind: str
    saved_at: datetime

    @property
    def status(self) -> str:
        if self.last is None:
            return say("library.in_progress", hand=hand_name(self.state.position))
        if self.kind == "prepared":
            names = Seating(self.state.rules.seats, self.seat).names
            return say("library.settled", outcome=outcome_sentence(self.last, names))
        own = next(standing for standing in self.last.verdict.standings if standing.seat == self.seat)
        return say("library.finished", place=say(f"place.{own.place}"), score=own.score)


class GamesScene(Scene):
    keys = "library"
    work_per_frame = background.WAIT_PER_FRAME

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picker: FilePicker | None = None
        self._unread: list[Path] = []
        self._list_games()

    @property
    def animating(self) -> bool:
        return bool(self._unread) or self.job.busy

    def update(self, dt: float) -> None:
        """Read only the files that are in view, and one at a time."""
        if self._listed_at != shelves.last_change(paths.user("games")):
            self._list_games()
        if not self.job.busy and (path := next((p for p in self._unread if p not in self._summaries), None)):
            reading = background.awaiting(partial(_summary, path))
            self.job.start(reading, partial(self._summaries.__setitem__, path))

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(ui, say("library.title"), say("library.lead"), self.back, emblem="234m")
        ways: list[tuple[str, Command, int]] = [
            ("file", partial(self._pick, want_folder=False), pygame.K_o),
            ("folder", partial(self._pick, want_folder=True), pygame.K_f),
            ("link", self._paste, pygame.K_v),
        ]
        body = cards.draw_on_top(ui, body, Row([_way_in(ui, *way) for way in ways]), 14)
        self._unread = []
        for index, rect in ui.rows("games", body, self._heights, 6):
            if isinstance(entry := self.entries[index], Path):
                self._draw_row(ui, rect, entry)
            elif entry:
                ui.text(say(entry), (rect.x, rect.centery + 4), LABEL, ui.colours.muted, within=rect.w)
            else:
                ui.box(rect, None, ui.colours.raised)
                ui.text(say("library.none"), rect.center, BODY, ui.colours.muted, "center")
        guide = layout.cut_right(footer, 280)[0]
        ui.button("majsoul", guide, say("majsoul.open"), lambda: self.app.push(MahjongSoulGuide(self.app)))
        ui.prefer(next(iter(self.own), "file"))

    def _list_games(self) -> None:
        self._listed_at = shelves.last_change(paths.user("games"))
        self.own = saves.saved_games()
        # A text is the key of a heading, and None holds the place of the player's first game.
        own: Sequence[Path | None] = self.own if self.own else (None,)
        examples = saves.example_games()
        self.entries: list[Path | str | None] = ["library.own", *own, "library.examples", *examples]
        self._heights = [HEADING_HEIGHT if isinstance(entry, str) else ROW_HEIGHT for entry in self.entries]
        self._own = set(self.own)
        self._summaries: dict[Path, Summary | InputError] = {}
        self.job.cancel()
        self.app.wake()

    def _draw_row(self, ui: Ui, rect: FRect, path: Path) -> None:
        summary, colours = self._summaries.get(path), ui.colours
        if summary is None:
            self._unread.append(path)
        finished = isinstance(summary, Summary) and summary.last is not None
        play = partial(open_save, self.app, path, over_menu=False)
        watch = partial(open_record, self.app, path)
        main, command = ("library.replay", watch) if finished else ("library.continue", play)
        other, other_command = ("library.to_table", play) if finished else ("library.replay", watch)
        side, rect = layout.cut_right(rect, OTHER_WIDTH + GAP + DELETE_WIDTH, GAP)
        review, rect = layout.cut_right(rect, REVIEW_WIDTH, GAP)
        list_row(ui, path, rect, command)
        onward, words = layout.cut_right(rect.inflate(-40, -20), 120, 16)
        ui.text(f"{say(main)}  ›", onward.midright, LABEL, anchor="midright", within=onward.w)
        if isinstance(summary, Summary):
            felt, words = layout.cut_right(words, HAND_WIDTH, 16)
            _draw_hand(ui, felt, summary.state.players[summary.seat].hand)
        ink = colours.loss if isinstance(summary, InputError) else None
        layout.two_lines(ui, words, *self._words(path, summary), ink, HEADING)
        side_button(ui, ("review", path), review, say("review.open"), partial(review_save, self.app, path))
        last, rest = layout.cut_right(side, DELETE_WIDTH, GAP)
        side_button(ui, ("other", path), rest if path in self._own else side, say(other), other_command)
        if path in self._own:
            delete = partial(self._ask_to_delete, path)
            side_button(ui, ("delete", path), last, say("shelf.delete"), delete)
            if ui.memory.focus in (path, ("review", path), ("other", path), ("delete", path)):
                ui.hotkey(pygame.K_DELETE, delete)

    def _ask_to_delete(self, path: Path) -> None:
        summary = self._summaries.get(path)
        name = " · ".join(self._words(path, summary)) if isinstance(summary, Summary) else path.name
        ask_to_delete(self.app, "games", path, name, self._list_games)

    def _words(self, path: Path, summary: Summary | InputError | None) -> tuple[str, str]:
        example = "" if path in self._own else say(f"games.example.{path.stem}")
        if not isinstance(summary, Summary):
            return example or path.stem, error_message(summary) if summary else ""
        rules, status = summary.state.rules.name, summary.status
        if example:
            return example, say("library.about.example", rules=rules, status=status)
        return status, say(
            f"library.about.{summary.kind}", rules=rules, when=f"{summary.saved_at:%Y-%m-%d %H:%M}"
        )

    def _pick(self, want_folder: bool) -> None:
        start = self._picker.folder if self._picker else None
        choose = partial(open_folder if want_folder else open_record, self.app)
        self._picker = FilePicker(self.app, start, choose, want_folder)
        self.app.push(self._picker)

    def _paste(self) -> None:
        open_link(self.app, pygame.scrap.get_text())


def _way_in(ui: Ui, name: str, command: Command, hotkey: int) -> Card:
    ui.hotkey(hotkey, command, ctrl=True)  # a bare letter would go on to type itself into the file dialog
    return cards.option(ui, name, say(f"library.{name}.title"), say(f"library.{name}.about"), command)


def _draw_hand(ui: Ui, felt: FRect, hand: Sequence[Tile]) -> None:
    ui.box(felt, ui.colours.felt_centre, radius=8)
    for index, tile in enumerate(hand):
        offset = (index + 0.5 - len(hand) / 2) * (HAND_TILE + 1)
        ui.tile(tile, (felt.centerx + offset, felt.centery - 1), HAND_TILE)


def _summary(path: Path) -> Summary | InputError:
    try:
        with disk.reading(path):
            session, saved_at = Session(saves.load_game(path)), datetime.fromtimestamp(path.stat().st_mtime)
    except InputError as error:
        return error
    game = session.game
    over = session.finished or (game.prepared and session.state.result)
    kind = "prepared" if game.prepared else game.origin or "game"
    return Summary(session.state, game.seat, session.settlement() if over else None, kind, saved_at)
