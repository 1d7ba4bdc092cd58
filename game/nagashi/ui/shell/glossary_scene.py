"""The glossary: one term's entry over the screen that mentions it, and the page of them all."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.glossary import Term, search, terms
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, LEAD, TITLE, Style
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.shell.term_entry import entry_blocks, other_names, related_blocks

LIST_WIDTH, ROW_HEIGHT = 400, 42
QUERY_LIMIT = 40


def open_term(app: App, term: Term) -> None:
    if isinstance(app.scene, GlossaryScene):
        app.scene.turn_to(term)
    elif isinstance(app.scene, TermDialog):
        app.switch(TermDialog(app, term))
    else:
        app.push(TermDialog(app, term))


def open_glossary(app: App) -> None:
    """With the terms that are now on screen first."""
    scene = app.scene
    if isinstance(scene, TermDialog):
        app.switch(GlossaryScene(app, list(dict.fromkeys([scene.term, *app.ui.links.on_screen()]))))
    elif not isinstance(scene, GlossaryScene):
        app.push(GlossaryScene(app, app.ui.links.on_screen()))


class TermDialog(Dialog):
    width = 760

    def __init__(self, app: App, term: Term) -> None:
        everything = (say("glossary.all"), lambda: app.push(GlossaryScene(app, shown=term)))
        super().__init__(app, term.say("name"), [everything, (say("button.close"), None)])
        self.term = term

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.on_empty_click = lambda: None if self.box.collidepoint(ui.pointer) else self.back()

    def content(self, ui: Ui) -> Sequence[Block]:
        return [other_names(ui, self.term, Style(18)), *entry_blocks(ui, self.term, BODY, 46)]


class GlossaryScene(Scene):
    keys = "glossary"

    def __init__(self, app: App, first: Sequence[Term] = (), shown: Term | None = None) -> None:
        """`first` are listed before the rest, as the terms of the screen that the reader came from."""
        super().__init__(app)
        self.first, self.term = first, terms()[0]
        self.rows: list[Term | str] = []  # the terms listed, and the keys of the headings between them
        self._find("")
        self.turn_to(shown or self.term)

    def turn_to(self, term: Term) -> None:
        if term not in self.rows:
            self._find("")
        self.term, self.memory.focus = term, ("term", term.id)

    def draw(self, ui: Ui) -> None:
        body, _ = layout.page(ui, say("glossary.title"), say("glossary.lead"), self.back, emblem="1s5p9m")
        side, body = layout.cut_left(body, LIST_WIDTH, 48)
        finder, side = layout.cut_top(side, 46, 8)
        label, box = layout.cut_left(finder, ui.text_width(say("glossary.search"), LABEL) + 14)
        ui.text(say("glossary.search"), label.midright, LABEL, ui.colours.muted, "midright")
        ui.entry("find", box, self.query, self._find, QUERY_LIMIT, self._take_found)
        ui.hotkey(pygame.K_f, partial(setattr, self.memory, "focus", "find"))
        self._draw_list(ui, side)
        if self.term in self.rows:
            self._draw_entry(ui, body)
        else:
            advice = Text(say("glossary.try_another"), BODY, ui.colours.muted, linked=False)
            column(ui, "no match", body, [Text(say("glossary.no_match"), TITLE, linked=False), advice], 14)

    def _draw_entry(self, ui: Ui, body: FRect) -> None:
        term = self.term
        heading = Stack([Text(term.say("name"), TITLE, linked=False), other_names(ui, term, BODY)], 0)
        entry = Stack([heading, *entry_blocks(ui, term, LEAD, 60)], 20)
        column(ui, ("entry", term.id), body, [entry, *related_blocks(ui, term, self.turn_to)], 14)
        ui.prefer(("term", self.term.id))

    def _find(self, query: str) -> None:
        found = search(query)
        groups = {"glossary.on_screen": [term for term in self.first if term in found]}
        for term in found:
            if term not in self.first:
                groups.setdefault(f"glossary.group.{term.group}", []).append(term)
        rows: list[Term | str] = []
        for heading, listed in groups.items():
            rows += [heading, *listed] if listed else []
        self.query, self.rows = query, rows
        self.term = next((row for row in rows if isinstance(row, Term)), self.term)

    def _take_found(self) -> None:
        if self.rows:
            self.turn_to(self.term)

    def _draw_list(self, ui: Ui, rect: FRect) -> None:
        listed = {("term", row.id): row for row in self.rows if isinstance(row, Term)}
        self.term = next((term for key, term in listed.items() if key == self.memory.focus), self.term)
        current = self.rows.index(self.term) if listed else None
        for index, place in ui.rows("terms", rect, [ROW_HEIGHT] * len(self.rows), 2, current):
            row = self.rows[index]
            if isinstance(row, Term):
                self._draw_row(ui, place, row)
            else:
                ui.text(say(row), (place.x + 14, place.centery + 5), LABEL, ui.colours.muted, within=place.w)

    def _draw_row(self, ui: Ui, rect: FRect, term: Term) -> None:
        chosen = term is self.term
        if ui.area(("term", term.id), rect, partial(self.turn_to, term), radius=8) or chosen:
            ui.box(rect, ui.colours.text if chosen else ui.colours.raised, radius=8)
        colour = ui.colours.panel if chosen else None
        ui.text(term.say("name"), (rect.x + 14, rect.centery), Style(20, chosen), colour, within=rect.w - 28)
