"""One ending under up to three rulesets, side by side."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pygame import FRect

from nagashi.engine.hand import Divergence, PlayedHand, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, assumed_options
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import bundled_ids, load_ruleset
from nagashi.text.catalogue import say
from nagashi.text.compare_rows import Cell, cells, situation
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames
from nagashi.text.rules import distinct_names, rule_sentence
from nagashi.text.steps import Explanation, explain, provenance
from nagashi.training.compare.cases import MOST_COMPARED, Case
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Stack, Text, Tiles
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, FIGURE, HEADING, SMALL, Colour, Style
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.shell.sources import cited
from nagashi.ui.table.step_cards import arithmetic_line

HEAD_HEIGHT, FOOT_HEIGHT = 68, 70
NAME = Style(23, bold=True)


def open_comparison(app: App, case: Case, viewer: int | None) -> None:
    app.push(CompareScene(app, case, viewer))


def rulesets_to_compare(app: App, settlement: Settlement) -> list[Ruleset]:
    """Its own, beside those that were compared last. A foul goes to rules that can have one."""
    own, fouled = settlement.rules, settlement.ending.has_fouls
    found = {own.id: own}
    for name in (*app.profile.settings.compared, *bundled_ids()):
        with suppress(InputError):  # a house file may have been deleted since
            wanted = fouled or len(found) < MOST_COMPARED
            if wanted and (rules := load_ruleset(name)).seats == own.seats:
                found.setdefault(rules.id, rules)
    return sorted(found.values(), key=lambda rules: fouled and not rules.penalty.possible)[:MOST_COMPARED]


class CompareScene(Scene):
    def __init__(self, app: App, case: Case, viewer: int | None) -> None:
        super().__init__(app)
        self.case, self.viewer = case, viewer
        own = (
            Settled(case.settlement, case.at_end) if isinstance(case, PlayedHand) else case.under(case.rules)
        )
        assert isinstance(own, Settled)
        self.own = own
        self.rulesets = rulesets_to_compare(app, own.settlement)
        self.results = [own if rules == case.rules else case.under(rules) for rules in self.rulesets]
        clean = own.settlement.find(Reason.POND_CLEAN, Reason.NAGASHI_NOT_PLAYED)
        self.clean = clean[0].seats[0] if clean else None
        leading = [*(win.seat for win in own.settlement.ending.wins), own.settlement.ending.position.dealer]
        you = SeatNames(own.settlement.ending.position, viewer).own
        watched = you if own.settlement.ending.described else viewer  # a referee views from no seat
        self.focus = next(seat for seat in (watched, self.clean, *leading) if seat is not None)

    def draw(self, ui: Ui) -> None:
        title = say("compare.title", count=len(self.results))
        body, footer = layout.page(ui, title, situation(self.own.settlement, self.viewer), self.back)
        if self.own.state and self.clean is not None:
            strip, body = layout.cut_top(body.move(0, -6), 58, 10)
            Tiles([discard.tile for discard in self.own.state.players[self.clean].pond], 40).draw(ui, strip)
        labels, grid = layout.cut_left(body, 200)
        first = next((result for result in self.results if isinstance(result, Settled)), self.own)
        reference = self._cells(first.settlement)
        pitch = min(76, (grid.h - HEAD_HEIGHT - FOOT_HEIGHT) / len(reference))
        for row, cell in enumerate(reference):
            place = FRect(labels.x, grid.y + HEAD_HEIGHT + row * pitch, labels.w, pitch)
            _draw_label(ui, place, cell.heading, BODY, ui.colours.muted)
        grid.h = HEAD_HEIGHT + len(reference) * pitch + FOOT_HEIGHT
        for number, place in enumerate(layout.columns(grid, MOST_COMPARED, 16)):
            if number < len(self.results):
                self._draw_column(ui, place, number, reference, pitch)
            elif number == len(self.results):
                self._draw_vacancy(ui, place, number)
        ui.text(say("compare.hint"), footer.midright, SMALL, ui.colours.muted, "midright", footer.w)
        ui.prefer("back")

    def _cells(self, settlement: Settlement) -> list[Cell]:
        beside = [result.settlement for result in self.results if isinstance(result, Settled)]
        return cells(settlement, self.viewer, self.focus, beside, self.own.state)

    def _draw_vacancy(self, ui: Ui, rect: FRect, number: int) -> None:
        pointed = ui.area("add", rect, partial(self._change, number))
        ui.box(rect, ui.colours.card if pointed else None, ui.colours.raised)
        ui.text("+", (rect.centerx, rect.centery - 30), Style(56), ui.colours.muted, "center")
        ui.text(
            say("compare.add"), (rect.centerx, rect.centery + 30), HEADING, anchor="center", within=rect.w
        )

    def _draw_column(self, ui: Ui, rect: FRect, number: int, reference: list[Cell], pitch: float) -> None:
        result = self.results[number]
        ui.box(rect, ui.colours.card)
        head, body = layout.cut_top(rect.inflate(-20, 0), HEAD_HEIGHT, 0)
        foot, body = layout.cut_bottom(body, FOOT_HEIGHT, 0)
        _draw_label(ui, head.inflate(-28, 0), distinct_names(self.rulesets)[number], NAME)
        if isinstance(result, Divergence):
            ui.box(body.inflate(0, -8), ui.colours.gold_tint, radius=8)
            self._divergence(ui, result).draw(ui, body.inflate(-28, -36))
        else:
            for row, cell in enumerate(self._cells(result.settlement)):
                place = FRect(body.x, body.y + row * pitch + 4, body.w, pitch - 8)
                ui.box(FRect(body.x + 14, place.y - 4.5, body.w - 28, 1), ui.colours.raised, radius=0)
                differs = cell.value != reference[row].value
                self._draw_cell(ui, place, (number, row), cell, differs, result.settlement)
        watch = partial(self._play, result) if isinstance(result, Settled) else None
        remove = partial(self._set, number, None) if len(self.results) > 1 else None
        buttons = [
            Button(("play", number), say("compare.watch"), watch),
            Button(("change", number), say("compare.change"), partial(self._change, number)),
            Button(("remove", number), say("compare.remove"), remove),
        ]
        button_row(ui, foot.inflate(0, -26), buttons)

    def _draw_cell(
        self, ui: Ui, rect: FRect, key: object, cell: Cell, differs: bool, settlement: Settlement
    ) -> None:
        colours = ui.colours
        pointed = ui.area(
            key, rect, lambda: self.app.push(Reasons(self.app, cell, settlement, self.viewer)), 8
        )
        if differs or pointed:
            fill = colours.gold_tint if differs else colours.raised
            ui.box(rect, fill, colours.line if pointed else None, 8, 1)
        if differs:
            ui.text("≠", (rect.right - 12, rect.centery), HEADING, colours.gold, "midright")
        notes = cell_notes(ui, cell, settlement)
        style, colour = (BODY, None) if cell.amount is None else (FIGURE, colours.of_change(cell.amount))
        x, room = rect.x + 14, rect.w - 52
        ui.text(cell.text, (x, rect.centery - 8 * bool(notes)), style, colour, within=room)
        for note, ink in notes:
            taken = ui.text(note, (x, rect.centery + 17), Style(14), ink, within=room).w + 10
            x, room = x + taken, room - taken

    def _divergence(self, ui: Ui, result: Divergence) -> Stack:
        names = SeatNames(self.own.settlement.ending.position, self.viewer)
        blocks: list[Block] = [
            Text(say("compare.differs"), HEADING, ui.colours.gold),
            Text(divergence_sentence(result, names)),
        ]
        if result.option:
            rule = Text(rule_sentence(result.rules, result.option), SMALL, ui.colours.muted)
            blocks.append(cited(ui, rule, [provenance(result.rules, result.option)]))
        return Stack(blocks, 12)

    def _play(self, settled: Settled) -> None:
        self.app.push(SettlementScene(self.app, settled, self.viewer))

    def _change(self, number: int) -> None:
        current = self.rulesets[number] if number < len(self.rulesets) else None
        self.app.push(RulesetPicker(self.app, current, partial(self._set, number), self.case.rules.seats))

    def _set(self, number: int, rules: Ruleset | None) -> None:
        self.rulesets[number : number + 1] = [rules] if rules else []
        self.results[number : number + 1] = [self.case.under(rules)] if rules else []
        self.app.change_settings(compared=tuple(chosen.id for chosen in self.rulesets))


def cell_notes(ui: Ui, cell: Cell, settlement: Settlement) -> list[tuple[str, Colour]]:
    """The small print under a cell, and its ink."""
    assumed = bool(assumed_options(cell.steps, settlement.rules))
    notes = [(say("compare.assumed") * assumed, ui.colours.loss), (cell.note, ui.colours.muted)]
    return [(note, ink) for note, ink in notes if note]


def _draw_label(ui: Ui, rect: FRect, label: str, style: Style, colour: Colour | None = None) -> None:
    """A house ruleset's long name, or a list of players, takes two lines of smaller type."""
    if ui.text_width(label, style) <= rect.w * 1.25:
        ui.text(label, rect.midleft, style, colour, within=rect.w)
        return
    style = Style((style.size - 3) / ui.text_scale, style.bold)
    first, *rest = ui.wrap(label, style, rect.w)
    ui.text(first, rect.midleft, style, colour, "bottomleft" if rest else "midleft")
    ui.text(" ".join(rest), rect.midleft, style, colour, "topleft", rect.w)


class Reasons(Dialog):
    width = 1100

    def __init__(self, app: App, cell: Cell, settlement: Settlement, viewer: int | None) -> None:
        super().__init__(app, say("compare.reasons", heading=cell.heading, rules=settlement.rules.name))
        self.told = [explain(step, settlement, viewer) for step in cell.steps]

    def content(self, ui: Ui) -> Sequence[Block]:
        return [_reason(ui, told, self.told[:number]) for number, told in enumerate(self.told)]


def _reason(ui: Ui, told: Explanation, earlier: Sequence[Explanation]) -> Card:
    said = [source for other in earlier for source in other.sources]
    blocks: list[Block] = [Text(told.title, HEADING), cited(ui, Text(told.body), told.sources, said)]
    if told.arithmetic:
        blocks.append(arithmetic_line(ui, told, HEADING))
    return Card(blocks, gap=4)
