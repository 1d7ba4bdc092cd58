"""One table's score sheet: record a hand, or choose one to explain, compare or correct."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.hand import Settled
from nagashi.engine.legal import can_pay_riichi
from nagashi.text import score_sheet as words
from nagashi.text.catalogue import say
from nagashi.text.game_end import why_over
from nagashi.text.names import SeatNames, hand_name
from nagashi.text.results import what_follows
from nagashi.text.seating import set_watched
from nagashi.training.referee.sheet import BLANK, ScoreSheet, SheetLine, knock_ons
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Line, Text, column
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.referee.facts_form import LABEL_SHARE, FactsForm
from nagashi.ui.referee.hand_over import hand_over_blocks
from nagashi.ui.referee.ledger import draw_changes, draw_ledger
from nagashi.ui.referee.open_evening import OpenEvening
from nagashi.ui.referee.question_scene import open_question
from nagashi.ui.referee.table_setup import TableSetup
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import confirm
from nagashi.ui.shell.notices import notice
from nagashi.ui.table.score_graph import draw_score_graph

WIDEST, LEDGER_SHARE = 1520, 0.44
VIEWER = 0  # any will do: without a viewer, seats would be called by their winds and not by name


class SheetScene(Scene):
    keys = "sheet"

    def __init__(self, app: App, book: OpenEvening, table: int) -> None:
        super().__init__(app)
        self.book, self.table = book, table
        self.watched = words.seating_of_sheet(self.sheet)
        self.followed: list[str] = []  # what the last correction did to later hands
        self._trial: tuple[object, ScoreSheet] = None, self.sheet
        self._open(None)

    @property
    def sheet(self) -> ScoreSheet:
        return self.book.evening.tables[self.table]

    @property
    def index(self) -> int:
        """Of the hand on the form."""
        return len(self.sheet.hands) if self.chosen is None else self.chosen

    @property
    def trial(self) -> ScoreSheet:
        """The sheet as it would be with the form's facts. Cached, since it settles every hand again."""
        key = self.sheet, self.index, self.form.facts, self.inserting
        if self._trial[0] != key:
            self._trial = key, self.sheet.with_hand(self.index, self.form.facts, self.inserting)
        return self._trial[1]

    @property
    def shown(self) -> SheetLine | None:
        """The hand whose result is on screen: the form's, or the last one while the form is blank."""
        lines = self.sheet.tally.lines
        if self.form.facts.missing:
            return lines[-1] if lines and self.chosen is None and self.form.facts == BLANK else None
        return next(iter(self.trial.tally.lines[self.index :]), None)

    @property
    def unsaved(self) -> str:
        """A new hand is stored at every tap, but a correction only when it is saved."""
        corrected = self.chosen is not None and self.form.facts != self._as_opened
        return say("unsaved.correction", number=self.index + 1) if corrected else ""

    def _open(self, chosen: int | None, inserting: bool = False) -> None:
        """Put a recorded hand on the form, or with None the next one."""
        self.chosen, self.inserting = chosen, inserting
        sheet = self.sheet
        dealt = sheet.tally.dealt(self.index)
        self.reachable = dealt is not None
        if chosen is None:
            facts = sheet.in_progress if self.reachable else BLANK
        else:
            facts = BLANK if inserting else sheet.hands[chosen]
            # Only a draw is stored with who was tenpai, and a correction may make this one a draw.
            facts = replace(facts, tenpai=facts.tenpai | facts.riichi - facts.noten_riichi)
        names = SeatNames(dealt or sheet.tally.next or sheet.tally.lines[-1].dealt, VIEWER)
        self.form = FactsForm(facts.fitted(sheet.rules.seats), sheet.rules, names)
        self._as_opened = self.form.facts
        if chosen is None:
            self.form.on_change = partial(self.book.put_in_progress, self.table)

    def _choose(self, index: int) -> None:
        self._move_to(None if index == self.chosen else index)

    def _move_to(self, chosen: int | None, inserting: bool = False) -> None:
        self.app.leave([self], partial(self._open, chosen, inserting))

    def back(self) -> None:
        if self.chosen is None:
            self.app.pop()
        else:
            self._move_to(None)

    def draw(self, ui: Ui) -> None:
        title, lead = words.table_title(self.table), words.table_rules(self.sheet)
        body, footer = layout.page(ui, title, lead, self.back, min(WIDEST, ui.bounds.w - 80), "1234z")
        left, right = layout.cut_left(body, body.w * LEDGER_SHARE, 28)
        draw_ledger(ui, left, self.sheet, self.chosen, self._choose)
        column(ui, ("entry", self.index), right, self._blocks(ui), 8)
        hand_buttons, table_buttons = layout.cut_right(footer, right.w - 170, 28)
        self._draw_table_buttons(ui, table_buttons)
        self._draw_hand_buttons(ui, hand_buttons)
        ui.prefer(("kind", self.form.kind), claim=(self.index, len(self.sheet.hands)))

    def _blocks(self, ui: Ui) -> list[Block]:
        sheet, form = self.sheet, self.form
        if self.chosen is None and not self.reachable:
            return [*_notice(ui, "sheet.followed", self.followed), *self._closing_blocks(ui)]
        heading, entered = (
            Drawn(36, self._draw_heading),
            Card([*form.rows(self.app)], padding=(16, 12), gap=6),
        )
        if not self.reachable:
            return [heading, Text(say("sheet.kept"), SMALL, ui.colours.muted), entered]
        blocks: list[Block] = [heading, entered]
        blocks += form.side_effect_notice(ui)
        line = self.shown
        if missing := form.facts.missing:
            blocks.append(Text(say(f"referee.missing.{missing}"), SMALL, ui.colours.muted))
            blocks += _notice(ui, "sheet.followed", self.followed if self.chosen is None else [])
            if line:
                blocks.append(cards.section(ui, say("sheet.last_hand", ending=words.happened(line))))
        elif line is None:
            assert self.trial.tally.obstacle
            blocks.append(
                Card([Text(words.obstacle_sentence(self.trial.tally.obstacle, form.names))], ui.colours.loss)
            )
        elif self.chosen is not None:
            blocks += _notice(ui, "sheet.would_follow", _effects(sheet, self.trial, self.index + 1))
        return [*blocks, *self._result_blocks(ui, line)] if line else blocks

    def _result_blocks(self, ui: Ui, line: SheetLine) -> list[Block]:
        settlement = line.settlement
        names = SeatNames(settlement.ending.position, VIEWER)
        warnings = [
            Text(names.about("sheet.charged", [seat], points=-amount), SMALL, ui.colours.loss)
            for seat, amount in enumerate(line.settlement.penalties)
            if amount
        ]
        broke = [
            seat
            for seat in line.case.facts.riichi
            if not can_pay_riichi(line.dealt.scores[seat], settlement.rules)
        ]
        if broke:
            warnings.append(Text(names.about("sheet.riichi_unaffordable", broke), SMALL, ui.colours.loss))
        if words.foul_ruling_is_assumed(settlement):
            warnings.append(Text(say("sheet.assumed"), SMALL, ui.colours.loss))
        label = say("sheet.with_riichi" if any(settlement.riichi_bets) else "sheet.column.change")
        rows = [words.hand_row(self.index, line)._replace(title=label), *words.leftover_rows([line])]
        changes = [cards.labelled_row(row.title, partial(draw_changes, row), LABEL_SHARE) for row in rows]
        title, body = what_follows(settlement, names)
        return [
            Card(changes, padding=(16, 8)),
            *warnings,
            *(Text(remark, SMALL) for remark in words.remarks(settlement, VIEWER)),
            *hand_over_blocks(ui, settlement, names),
            Text(say("sheet.follows", title=title, body=body), SMALL, ui.colours.muted),
        ]

    def _closing_blocks(self, ui: Ui) -> list[Block]:
        """In place of the form, where no hand can follow."""
        sheet, tally = self.sheet, self.sheet.tally
        if tally.obstacle:
            cause = Text(words.obstacle_sentence(tally.obstacle, self.form.names))
            title = Line(say("sheet.correct_first", number=len(tally.lines) + 1), HEADING)
            return [
                Card(
                    [title, cause],
                    ui.colours.loss,
                    key="correct",
                    command=partial(self._open, len(tally.lines)),
                )
            ]
        last, rows = tally.lines[-1], words.standing_rows(sheet)
        names = SeatNames(last.settlement.ending.position, VIEWER)
        scores = [tally.lines[0].dealt.scores, *(row.scores for row in words.sheet_rows(sheet))]
        players = words.seating_of_sheet(sheet).everyone
        return [
            Text(say("game_end.over_because", why=why_over(last.settlement, names)), HEADING),
            Card([Grid(rows, (2, *[1] * (len(rows[0]) - 1)))], ui.colours.gold),
            Card([Drawn(190, lambda ui, rect: draw_score_graph(ui, rect, scores, players, None))]),
            cards.section(ui, say("sheet.last_hand", ending=words.happened(last))),
            *hand_over_blocks(ui, last.settlement, names),
        ]

    def _draw_heading(self, ui: Ui, rect: FRect) -> None:
        title = say("sheet.inserting" if self.inserting else "sheet.hand", number=self.index + 1)
        if self.reachable:
            title = say("sheet.both", first=title, second=hand_name(self.form.names.position))
        if self.chosen is not None and not self.inserting:
            place, rect = layout.cut_right(rect, 330)
            insert = partial(self._move_to, self.chosen, True) if self.reachable else None
            edits = [
                Button("insert", say("sheet.insert"), insert),
                Button("delete", say("sheet.delete"), self._delete),
            ]
            button_row(ui, place, edits)
        ui.text(title, rect.midleft, HEADING, within=rect.w)

    def _draw_table_buttons(self, ui: Ui, rect: FRect) -> None:
        sheet, undo = self.sheet, self._undo if self.book.earlier.get(self.table) else None
        if sheet.time_called:
            clock = Button("time", say("sheet.play_on"), partial(self._call_time, False))
        else:
            running = sheet.hands and sheet.tally.dealt(len(sheet.hands))
            clock = Button("time", say("sheet.time"), self._ask_to_call_time if running else None)
        buttons = [
            Button("setup", say("sheet.setup"), self._set_up),
            clock,
            Button("question", say("referee.title"), partial(open_question, self.app)),
            Button("undo", say("sheet.undo"), undo),
        ]
        button_row(ui, rect, buttons)
        ui.hotkey(pygame.K_z, undo, ctrl=True)

    def _draw_hand_buttons(self, ui: Ui, rect: FRect) -> None:
        line, is_new = self.shown, self.chosen is None or self.inserting
        ready = not self.form.facts.missing and (line or not self.reachable)
        keep = self._record if ready and (is_new or self.trial != self.sheet) else None
        comparing = partial(self._compare, line) if line else None
        explaining = partial(self._explain, line) if line else None
        compare, explain, record = layout.columns(rect, (1, 1, 1.3), 6)
        ui.button("compare", compare, say("button.compare"), comparing, hotkey=pygame.K_c)
        ui.button("explain", explain, say("referee.explain"), explaining, hotkey=pygame.K_e)
        ui.button(
            "record", record, say("sheet.record" if is_new else "sheet.correct"), keep, "primary", pygame.K_r
        )

    def _ask_to_call_time(self) -> None:
        call = partial(self._call_time, True)
        confirm(self.app, say("sheet.time_title"), say("sheet.time_body"), say("sheet.time_end"), call)

    def _compare(self, line: SheetLine) -> None:
        self.app.push(CompareScene(self.app, line.case, VIEWER))

    def _explain(self, line: SheetLine) -> None:
        self.app.push(SettlementScene(self.app, Settled(line.settlement), VIEWER, line.case, explained=True))

    def _record(self) -> None:
        self._change(self.trial, self.index + 1)
        self.app.sound("stick")

    def _delete(self) -> None:
        self._change(self.sheet.without_hand(self.index), self.index)
        self.app.toast(say("sheet.deleted"))

    def _call_time(self, called: bool) -> None:
        self._change(replace(self.sheet, time_called=called), len(self.sheet.hands))
        self.followed = []

    def _undo(self) -> None:
        self.book.undo(self.table)
        self._refresh([])

    def _set_up(self) -> None:
        def keep(sheet: ScoreSheet) -> None:
            self._change(sheet.with_in_progress(sheet.in_progress), 0)  # the seats may be fewer

        title = words.table_title(self.table)
        ask = partial(
            confirm, self.app, title, say("sheet.delete_table_body"), say("sheet.delete_table"), self._remove
        )
        self.app.push(TableSetup(self.app, title, self.sheet, self.book.evening, keep, ask))

    def _remove(self) -> None:
        self.app.pop()
        self.book.remove(self.table)

    def _change(self, sheet: ScoreSheet, untouched_from: int) -> None:
        effects = _effects(self.sheet, sheet, untouched_from)
        self.book.put(self.table, sheet)
        self._refresh(effects)

    def _refresh(self, followed: list[str]) -> None:
        self.followed, self.watched = followed, words.seating_of_sheet(self.sheet)
        set_watched(self.watched)
        self._open(None)


def _effects(before: ScoreSheet, after: ScoreSheet, start: int) -> list[str]:
    return [words.knock_on_sentence(effect, after) for effect in knock_ons(before, after, start)]


def _notice(ui: Ui, title: str, sentences: list[str]) -> list[Block]:
    return notice(ui, title, "\n".join(sentences))
