"""Making a talk: its slides in order on the left, and the chosen slide's words and parts on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.errors import InputError
from nagashi.files.base.editing import Original
from nagashi.files.base.toml_fields import WORD_LIMITS
from nagashi.files.present import talks
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.text.retyping import on_one_line, retyped
from nagashi.training.present.talk import Slide, Talk
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import column
from nagashi.ui.kit.buttons import tick_box
from nagashi.ui.kit.cards import Pond
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, LABEL, LEAD, Style
from nagashi.ui.present.lettering import slide_cards
from nagashi.ui.present.presenter_scene import present_talk
from nagashi.ui.present.preview import SlidePreview
from nagashi.ui.present.slide_form import SlideForm
from nagashi.ui.scenarios.browser_scene import pick_scenario
from nagashi.ui.shell.app import App, Scene

NOTE = Style(15)


class TalkEditor(Scene):
    """Each change is saved at once, from the first slide on, and can be undone."""

    keys = "talk_editor"

    def __init__(
        self, app: App, talk: Talk, file: Original | None, on_leave: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self.talk, self.file, self.on_leave = talk, file, on_leave
        self.text = file.text if file else talks.talk_text(talk)
        self._as_found = file  # of which a copy is kept when it is first written over
        self.number = 0
        self.problem = ""  # why the last save failed
        self._history: list[tuple[Talk, str, int]] = []
        self._typing_in: object = None
        self._venue = talks.venue_of(app.profile.rules)
        self._preview = SlidePreview(self.job)

    @property
    def unsaved(self) -> str:
        return self.problem

    def change(self, talk: Talk, number: int | None = None, typing_in: object = None) -> None:
        """A run of typing in one place is undone as one."""
        if talk == self.talk:
            return
        text = talks.edited_text(self.text, self.talk, talk)
        if typing_in is None or typing_in != self._typing_in:
            self._history.append((self.talk, self.text, self.number))
        self.talk, self.text, self._typing_in = talk, text, typing_in
        self.number = max(0, min(self.number if number is None else number, len(talk.slides) - 1))
        self._save()

    def undo(self) -> None:
        (self.talk, self.text, self.number), self._typing_in = self._history.pop(), None
        self._save()

    def back(self) -> None:
        if self.problem:
            self._save()
        self.app.leave([self], self._leave)

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(
            ui, say("talks.editor.title"), say("talks.editor.lead"), self.back, emblem="567z"
        )
        left, right = layout.cut_left(body, 420, 36)
        label, left = layout.cut_top(left, 28, 2)
        ui.text(say("talks.editor.talk_title"), label.midleft, LABEL, ui.colours.muted)
        entry, left = layout.cut_top(left, 48, 14)
        ui.entry("talk_title", entry, on_one_line(self.talk.title), self._retitle, WORD_LIMITS["title"])
        box, left = layout.cut_top(left, 40, 10)
        toggle = partial(self.change, replace(self.talk, chosen_rules=not self.talk.chosen_rules))
        tick_box(
            ui, "chosen_rules", box, say("talks.editor.chosen_rules"), self.talk.chosen_rules, toggle, BODY
        )
        self._draw_slides(ui, left)
        if self.talk.slides:
            venue = self._venue if self.talk.chosen_rules else None
            form = SlideForm(
                self.app, self.talk.slides[self.number], self._change_slide, venue, self._preview
            )
            column(ui, "slide", right, form.blocks(ui), 10)
        else:
            ui.box(right, ui.colours.card)
            Pond("19m19p19s", 56).draw(ui, (right.centerx, right.centery - 60))
            words = FRect(right.x, right.centery + 10, right.w, 0).inflate(-120, 0)
            ui.paragraph(say("talks.editor.empty"), words, LEAD, ui.colours.muted, centred=True)
        self._draw_footer(ui, footer)
        ui.prefer(("slide", self.number) if self.talk.slides else "add")

    def _draw_slides(self, ui: Ui, rect: FRect) -> None:
        slides = self.talk.slides
        tools, rect = layout.cut_bottom(rect, 44, 8)
        add, rect = layout.cut_bottom(rect, 44, 10)
        choose = partial(setattr, self, "number")
        if cards := slide_cards(ui, [slide.title for slide in slides], self.number, choose, 7):
            column(ui, "slides", rect, cards, 5, follow=self.number)
        add, add_text = layout.columns(add, 2, 6)
        ui.button("add", add, say("talks.editor.add"), self._pick, "plain" if slides else "primary", size=17)
        text_slide = partial(self._insert, Slide(None, say("talks.editor.new_slide")))
        ui.button("add_text", add_text, say("talks.editor.add_text"), text_slide, size=17)
        commands: dict[str, Command | None] = {
            "up": partial(self._move, -1) if self.number > 0 else None,
            "down": partial(self._move, 1) if self.number < len(slides) - 1 else None,
            "repeat": (lambda: self._insert(replace(slides[self.number]))) if slides else None,
            "remove": self._remove if slides else None,
        }
        for name, place in zip(commands, layout.columns(tools, (1, 1, 1.3, 1.2), 6), strict=True):
            ui.button(name, place, say(f"talks.editor.{name}"), commands[name], size=17)
        ui.hotkey(pygame.K_UP, commands["up"], ctrl=True)
        ui.hotkey(pygame.K_DOWN, commands["down"], ctrl=True)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        present, rect = layout.cut_right(rect, 290)
        undo, rect = layout.cut_right(rect, 150)
        note = self.problem or (say("talks.editor.saved", path=self.file.path) if self.file else "")
        lines = ui.wrap(note, NOTE, rect.w - 20)[:2]
        colour = ui.colours.loss if self.problem else ui.colours.muted
        place = rect.inflate(-20, len(lines) * ui.line_height(NOTE) - rect.h)
        ui.paragraph("\n".join(lines), place, NOTE, colour, linked=False)
        take_back = self.undo if self._history else None
        ui.button("undo", undo, say("talks.editor.undo"), take_back)
        ui.hotkey(pygame.K_z, take_back, ctrl=True)
        command = partial(present_talk, self.app, self.talk, self.number) if self.talk.slides else None
        ui.button("present", present, say("talks.editor.present"), command, "primary")

    def _save(self) -> None:
        try:
            if self.file and self.file.is_current:
                self.file = self.file.replaced(self.text, talks.FORMAT, keep=self.file == self._as_found)
            elif self.file or self.talk.slides:
                other, self.file = self.file, talks.save_text(self.talk, self.text)
                if other:
                    self.app.toast(say("replace.talk_changed", file=self.file.path.name))
            self.problem = ""
        except InputError as error:
            self.problem = say("talks.editor.not_saved", problem=error_message(error))

    def _leave(self) -> None:
        self.app.pop()
        if self.file:
            self.on_leave(self.file.path)

    def _retitle(self, text: str) -> None:
        title = retyped(self.talk.title, text, WORD_LIMITS["title"])
        self.change(replace(self.talk, title=title), typing_in="talk_title")

    def _with_slides(self, start: int, end: int, *slides: Slide) -> Talk:
        return replace(self.talk, slides=(*self.talk.slides[:start], *slides, *self.talk.slides[end:]))

    def _change_slide(self, slide: Slide, typing_in: str | None) -> None:
        talk = self._with_slides(self.number, self.number + 1, slide)
        self.change(talk, typing_in=typing_in and (typing_in, self.number))

    def _pick(self) -> None:
        pick_scenario(self.app, lambda scenario: self._insert(Slide.of(scenario)))

    def _insert(self, slide: Slide) -> None:
        after = min(self.number + 1, len(self.talk.slides))
        self.change(talks.with_slide(self.talk, after, slide), after)

    def _remove(self) -> None:
        self.change(self._with_slides(self.number, self.number + 1))

    def _move(self, by: int) -> None:
        upper = min(self.number, self.number + by)
        swapped = reversed(self.talk.slides[upper : upper + 2])
        self.change(self._with_slides(upper, upper + 2, *swapped), self.number + by)
