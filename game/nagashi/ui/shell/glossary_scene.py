"""The glossary: one term's entry over the screen that mentions it, and the page of them all."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.glossary import Term, best_match, search, terms
from nagashi.text.yaku import short_worth
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Stack, Text, column
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, LEAD, SMALL, TITLE, Style
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.shell.term_entry import entry_blocks, other_names, related_blocks
from nagashi.ui.shell.yaku_entry import yaku_blocks

LIST_WIDTH, ROW_HEIGHT, ROW_GAP = 440, 42, 2
QUERY_LIMIT = 40


def open_term(app: App, term: Term, rules: Ruleset | None = None) -> None:
    """A yaku's han are given under `rules`, or else under those chosen for new games."""
    if isinstance(app.scene, GlossaryScene):
        app.scene.turn_to(term)
    elif isinstance(app.scene, TermDialog):
        app.switch(TermDialog(app, term, app.scene.rules))
    else:
        app.push(TermDialog(app, term, rules))


def open_glossary(app: App) -> None:
    """With the terms that are now on screen first."""
    scene = app.scene
    if isinstance(scene, TermDialog):
        first = list(dict.fromkeys([scene.term, *app.ui.links.on_screen()]))
        app.switch(GlossaryScene(app, first, rules=scene.rules))
    elif not isinstance(scene, GlossaryScene):
        app.push(GlossaryScene(app, app.ui.links.on_screen()))


def _entry(ui: Ui, term: Term, rules: Ruleset, style: Style, size: float) -> list[Block]:
    return yaku_blocks(ui, term, rules, style, size) if term.is_yaku else entry_blocks(ui, term, style, size)


class TermDialog(Dialog):
    width = 820

    def __init__(self, app: App, term: Term, rules: Ruleset | None = None) -> None:
        everything = (say("glossary.all"), lambda: app.push(GlossaryScene(app, shown=term, rules=rules)))
        super().__init__(app, term.say("name"), [everything, (say("button.close"), None)])
        self.term, self.rules = term, rules or app.profile.rules

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.on_empty_click = lambda: None if self.box.collidepoint(ui.pointer) else self.back()

    def content(self, ui: Ui) -> Sequence[Block]:
        return [other_names(ui, self.term, Style(18)), *_entry(ui, self.term, self.rules, BODY, 46)]


class GlossaryScene(Scene):
    keys = "glossary"

    def __init__(
        self, app: App, first: Sequence[Term] = (), shown: Term | None = None, rules: Ruleset | None = None
    ) -> None:
        """`first` are listed before the rest, as the terms of the screen that the reader came from."""
        super().__init__(app)
        self.first, self.term, self.rules = first, terms()[0], rules or app.profile.rules
        self.rows: list[Term | str] = []  # the terms listed, and the keys of the headings between them
        self._find("")
        self.turn_to(shown or self.term)

    def turn_to(self, term: Term) -> None:
        if term not in self.rows:
            self._find("")
        self.term, self.memory.focus = term, ("term", term.id)

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(
            ui, say("glossary.title"), say("glossary.lead"), self.back, emblem="1s5p9m"
        )
        side, body = layout.cut_left(body, LIST_WIDTH, 48)
        tabs, side = layout.cut_top(side, 44, 8)
        self._draw_tabs(ui, tabs)
        finder, side = layout.cut_top(side, 46, 8)
        label, box = layout.cut_left(finder, ui.text_width(say("glossary.search"), LABEL) + 14)
        ui.text(say("glossary.search"), label.midright, LABEL, ui.colours.muted, "midright")
        ui.entry("find", box, self.query, self._find, QUERY_LIMIT, self._take_found)
        ui.hotkey(pygame.K_f, partial(setattr, self.memory, "focus", "find"))
        self._draw_list(ui, side)
        if self.term in self.rows:
            self._draw_entry(ui, body)
            if self.term.is_yaku:
                self._draw_yaku_buttons(ui, layout.cut_right(footer, body.w)[0])
        else:
            advice = Text(say("glossary.try_another"), BODY, ui.colours.muted, linked=False)
            column(ui, "no match", body, [Text(say("glossary.no_match"), TITLE, linked=False), advice], 14)

    def _draw_tabs(self, ui: Ui, rect: FRect) -> None:
        """Words and yaku are in one list, so a tab only scrolls to its half."""
        labels = {False: say("glossary.tab.words"), True: say("glossary.tab.yaku")}
        segments(ui, "tab", rect, labels, self.term.is_yaku, self.turn_to_half)
        ui.hotkey(pygame.K_y, partial(self.turn_to_half, not self.term.is_yaku))

    def turn_to_half(self, yaku: bool) -> None:
        self.first = ()
        self._find("")
        self.turn_to(next(term for term in terms() if term.is_yaku == yaku))
        if scroll := self.memory.scrolls.get("terms"):
            scroll.move_to((self.rows.index(self.term) - 1) * (ROW_HEIGHT + ROW_GAP))

    def _draw_yaku_buttons(self, ui: Ui, rect: FRect) -> None:
        app, (pick, attempt) = self.app, layout.columns(rect, (2, 1))
        choose = partial(app.routes.pick_rules, app, self.rules, partial(setattr, self, "rules"))
        ui.button("rules", pick, say("picker.button", rules=self.rules.name), choose)
        study = partial(app.routes.open_any_hand, app, self.term.example, self.rules)
        ui.button("try", attempt, say("glossary.yaku.try"), study)

    def _draw_entry(self, ui: Ui, body: FRect) -> None:
        term = self.term
        heading = Stack([Text(term.say("name"), TITLE, linked=False), other_names(ui, term, BODY)], 0)
        entry = Stack([heading, *_entry(ui, term, self.rules, LEAD, 60)], 20)
        column(ui, ("entry", term.id), body, [entry, *related_blocks(ui, term, self.rules, self.turn_to)], 14)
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
        named = best_match(query.strip(), found) if query.strip() else None
        self.term = named or next((row for row in rows if isinstance(row, Term)), self.term)

    def _take_found(self) -> None:
        if self.rows:
            self.turn_to(self.term)

    def _draw_list(self, ui: Ui, rect: FRect) -> None:
        listed = {("term", row.id): row for row in self.rows if isinstance(row, Term)}
        self.term = next((term for key, term in listed.items() if key == self.memory.focus), self.term)
        current = self.rows.index(self.term) if listed else None
        for index, place in ui.rows("terms", rect, [ROW_HEIGHT] * len(self.rows), ROW_GAP, current):
            row = self.rows[index]
            if isinstance(row, Term):
                self._draw_row(ui, place, row)
            else:
                self._draw_heading(ui, place, row)

    def _draw_heading(self, ui: Ui, rect: FRect, key: str) -> None:
        legend = say("glossary.yaku.legend") if key.endswith("_han") else ""
        y, ink = rect.centery + 5, ui.colours.muted
        taken = ui.text(legend, (rect.right - 14, y), SMALL, ink, "midright", rect.w * 0.45)
        ui.text(say(key), (rect.x + 14, y), LABEL, ink, within=taken.x - rect.x - 24)

    def _draw_row(self, ui: Ui, rect: FRect, term: Term) -> None:
        chosen = term is self.term
        if ui.area(("term", term.id), rect, partial(self.turn_to, term), radius=8) or chosen:
            ui.box(rect, ui.colours.text if chosen else ui.colours.raised, radius=8)
        colour = ui.colours.panel if chosen else None
        room = rect.w - 28
        if term.is_yaku:
            at, ink = (rect.right - 14, rect.centery), colour or ui.colours.muted
            room -= ui.text(short_worth(term, self.rules), at, SMALL, ink, "midright").w + 10
        ui.text(term.say("name"), (rect.x + 14, rect.centery), Style(20, chosen), colour, within=room)
