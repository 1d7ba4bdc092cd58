"""Club night: the ready talks, the teacher's own talks, and the way to the handouts."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.base.editing import Original
from nagashi.files.present import talks
from nagashi.files.present.presenting import Presenting, load_presenting, presenting_path
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.text.present import in_our_language
from nagashi.training.present.bookmark import Bookmark
from nagashi.training.present.talk import Talk
from nagashi.ui.handouts import dialog
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Stack, Text, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.rehearsal import rehearsing
from nagashi.ui.kit.theme import FIGURE, HEADING, SMALL, Style
from nagashi.ui.present.keep_slide import new_talk
from nagashi.ui.present.lettering import numbered
from nagashi.ui.present.presenter_scene import present_talk
from nagashi.ui.present.preview import SlidePreview
from nagashi.ui.present.talk_editor_scene import TalkEditor
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.background import awaiting
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.shell.shelving import ask_to_delete
from nagashi.work import Work

BUTTON_WIDTH = 130
PER_ROW, GAP, PADDING = 8, 8, 6
CAPTION = Style(15)


class TalksScene(Scene):
    def __init__(self, app: App, chosen: Path | None = None) -> None:
        super().__init__(app)
        self.ready = talks.ready_talks()
        self._venue = talks.venue_of(app.profile.rules)
        self._loaded: dict[Path, Talk] = {}
        self._previews: defaultdict[object, SlidePreview] = defaultdict(partial(SlidePreview, self.job))
        self.job.start(background.awaiting(self._load_ready), self._loaded.update)
        self._read_bookmarks()
        self._choose(chosen)

    def _read_bookmarks(self) -> None:
        self._presenting, self._has_presented = Presenting(), False
        with suppress(InputError):  # presenting will say why
            self._presenting = load_presenting(presenting_path())

    def update(self, dt: float) -> None:
        if self._has_presented:
            self._read_bookmarks()
            self._choose(self.chosen)  # a what-if may have been kept as a slide

    def _load_ready(self) -> dict[Path, Talk]:
        return {path: talks.load_talk(path) for path in self.ready}

    def _choose(self, chosen: Path | None) -> None:
        """Read the talks again. Without `chosen`, the one left last leads, or else the first."""
        self.outlines: dict[Path, talks.Outline | InputError] = {}
        for path in (*talks.user_talks(), *self.ready):
            try:
                self.outlines[path] = talks.outline(path)
            except InputError as error:
                self.outlines[path] = error
        readable = [path for path, outline in self.outlines.items() if isinstance(outline, talks.Outline)]
        self.chosen = chosen or max(readable, key=self._presenting.recency, default=self.ready[0])

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(ui, say("menu.talks.title"), say("talks.lead"), self.back, emblem="567z")
        paths = [path for path in self.outlines if path not in self.ready]
        own, ready = ([self._card(ui, path, body.w) for path in group] for group in (paths, self.ready))
        heading = cards.section(ui, say("talks.own"))
        if own:  # they come first, or the ready talks' pictures would push them out of sight
            blocks = [heading, *own, cards.section(ui, say("talks.ready")), *ready]
        else:
            blocks = [*ready, heading, Text(say("talks.none"), colour=ui.colours.muted)]
        column(
            ui, "talks", body, blocks, follow=paths.index(self.chosen) + 1 if self.chosen in paths else None
        )
        printing, new = layout.columns(layout.cut_right(footer, 520)[0], 2)
        ui.button(
            "handouts", printing, say("talks.handouts"), partial(dialog.open_handouts, self.app, None, None)
        )
        ui.button("new", new, say("talks.new"), self._new)
        ui.prefer(("present", self.chosen))

    def _card(self, ui: Ui, path: Path, width: float) -> Block:
        outline, ready = self.outlines[path], path in self.ready
        commands: dict[str, Command] = {} if ready else {"delete": partial(self._ask_to_delete, path)}
        if isinstance(outline, InputError):
            words: list[Block] = [
                Line(path.name, HEADING, linked=False),
                Text(error_message(outline), SMALL, ui.colours.loss),
            ]
        else:
            about = say(
                "talks.ready_about" if ready else "talks.slides",
                count=len(outline.slides),
                rules=self._venue.rules.name,
            )
            title = Line(
                in_our_language(outline.title) or path.stem, FIGURE if ready else HEADING, linked=False
            )
            words = [title, Text(about, SMALL, ui.colours.muted)]
            commands["print"] = partial(self._load, path, partial(dialog.print_talk, self.app))
            commands["copy"] = partial(self._open, path, self._copy)
            commands |= {} if ready else {"edit": partial(self._open, path, self._edit)}
            if bookmark := self._presenting.bookmark(path):
                commands["restart"] = partial(self._present, path, 0)
            commands["present"] = partial(self._present, path, 0, bookmark)
            ui.hotkey(pygame.K_F5, commands["present"] if path == self.chosen else None)
        buttons = Drawn(layout.BUTTON_HEIGHT, partial(self._draw_buttons, path, commands))
        row = Beside(Stack(words, 2), buttons, BUTTON_WIDTH * len(commands))
        order = (
            self._running_order(ui, path, outline, width)
            if ready and isinstance(outline, talks.Outline)
            else []
        )
        return Card([row, *order], ui.colours.text if path == self.chosen else None)

    def _running_order(self, ui: Ui, path: Path, outline: talks.Outline, width: float) -> list[Block]:
        """The talk can start from any of these."""
        across = (width - 2 * Card.padding[0] + GAP) / PER_ROW - GAP - 2 * PADDING
        slides = []
        for number, title in enumerate(outline.slides):
            picture = Drawn(across * layout.TABLE_SHAPE, partial(self._draw_preview, path, number))
            caption = Text(numbered(number, title), CAPTION, linked=False)
            start = partial(self._present, path, number)
            key, padding = ("slide", path, number), (PADDING, PADDING)
            slides.append(Card([picture, caption], None, ui.colours.panel, key, start, padding, gap=5))
        return cards.grid(slides, PER_ROW, GAP)

    def _draw_preview(self, path: Path, number: int, ui: Ui, frame: FRect) -> None:
        talk = self._loaded.get(path)
        self._previews[path, number].draw(talk.slides[number] if talk else None, self._venue, ui, frame)

    def _draw_buttons(self, path: Path, commands: dict[str, Command], ui: Ui, rect: FRect) -> None:
        for (name, command), place in zip(
            commands.items(), layout.columns(rect, len(commands), 6), strict=True
        ):
            leading = name == "present" and path == self.chosen
            resumes = name == "present" and "restart" in commands
            ui.button(
                (name, path),
                place,
                say("talks.resume" if resumes else f"talks.{name}"),
                command,
                "primary" if leading else "plain",
            )

    def _load(self, path: Path, then: Callable[[Talk], object]) -> None:
        self.app.push(Working(self.app, say("present.preparing"), talks.loading(path), then))

    def _present(self, path: Path, number: int, bookmark: Bookmark | None = None) -> None:
        self.chosen, self._has_presented = path, True
        self._load(path, partial(present_talk, self.app, number=number, path=path, bookmark=bookmark))

    def _open(self, path: Path, then: Callable[[Talk, Original], object]) -> None:
        file = Original.read(path, talks.FORMAT)
        self._load(path, lambda talk: then(talk, file))

    def _new(self) -> None:
        self.app.push(TalkEditor(self.app, new_talk(), None, self._choose))

    def _edit(self, talk: Talk, file: Original) -> None:
        self.app.push(Working(self.app, say("present.preparing"), self._editor(talk, file), self.app.push))

    def _editor(self, talk: Talk, file: Original) -> Work[TalkEditor]:
        editor = TalkEditor(self.app, talk, file, self._choose)
        yield from rehearsing(editor.draw, self.app.ui)
        return editor

    def _copy(self, talk: Talk, file: Original) -> None:
        title = talks.unused_title(say("talks.copy_title", title=in_our_language(talk.title)))
        copy = replace(talk, title=title)  # in every language, or in some it would pass for the original

        def copying() -> Work[TalkEditor]:
            text = yield from awaiting(partial(talks.edited_text, file.text, talk, copy))
            saved = talks.save_text(copy, text)
            self._choose(saved.path)
            return (yield from self._editor(copy, saved))

        self.app.push(Working(self.app, title, copying(), self.app.push))

    def _ask_to_delete(self, path: Path) -> None:
        outline = self.outlines[path]
        title = path.name if isinstance(outline, InputError) else in_our_language(outline.title)
        ask_to_delete(self.app, "talks", path, title, partial(self._choose, None))
