"""A single question: tap in one hand's facts and read off the result."""

from functools import partial
from weakref import WeakKeyDictionary

from pygame import FRect

from nagashi.engine.events import Outcome
from nagashi.engine.hand import Settled
from nagashi.engine.settlement.settle import Settlement
from nagashi.errors import InputError
from nagashi.text.catalogue import say, signed
from nagashi.text.names import SeatNames, error_message
from nagashi.text.referee import total_warning
from nagashi.training.referee.facts import FactsCase
from nagashi.training.referee.question import SingleHand, twin_of
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Pairs, Text, column
from nagashi.ui.kit.cards import draw_on_top
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.referee.hand_over import hand_over_blocks
from nagashi.ui.referee.question_form import QuestionForm
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.table.result_summary import summary_blocks

_forms: WeakKeyDictionary[App, QuestionForm] = WeakKeyDictionary()  # leaving the screen wipes nothing


def open_question(app: App) -> None:
    app.push(QuestionScene(app))


class QuestionScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = _forms.setdefault(app, QuestionForm(app.profile.rules))
        if self.form.facts == SingleHand():
            self.form.use_rules(app.profile.rules)

    def draw(self, ui: Ui) -> None:
        title, lead = say("referee.title"), say("referee.lead")
        body, footer = layout.page(ui, title, lead, self.back, emblem="1234z")
        left, right = layout.columns(body, (1.55, 1), 30)
        self.form.draw(self.app, ui, left)
        onward, footer = layout.cut_right(footer, right.w, 30)
        clear, pick = layout.cut_right(footer, 120)
        ui.button("rules", pick, say("picker.button", rules=self.form.rules.name), self._pick_rules)
        ui.button("clear", clear, say("referee.clear"), self.form.clear)
        for notice in self.form.side_effect_notice(ui):
            right = draw_on_top(ui, right, notice)
        self._draw_result(ui, right, onward)

    def _draw_result(self, ui: Ui, rect: FRect, buttons: FRect) -> None:
        app, rules = self.app, self.form.rules
        if missing := self.form.facts.missing:
            column(ui, "result", rect, [Card([Text(say(f"referee.missing.{missing}"))])])
            return
        try:
            case = self.form.facts.case(rules)
        except InputError as error:
            column(ui, "result", rect, [Card([Text(error_message(error))], ui.colours.loss)])
            return
        result = case.under(rules)
        blocks = summary_blocks(ui, result, case.ending)
        if isinstance(result, Settled):
            blocks[:0] = self._about_the_scores(ui)
            blocks += hand_over_blocks(ui, result.settlement, self.form.names)
            blocks += _beside_its_twin(self.form.facts, result.settlement)
            compare, explain = layout.columns(buttons, 2)
            ui.button(
                "compare", compare, say("button.compare"), lambda: app.push(CompareScene(app, case, None))
            )
            play = partial(self._explain, result, case)
            ui.button("explain", explain, say("referee.explain"), play, "primary")
        column(ui, "result", rect, blocks, 10)

    def _about_the_scores(self, ui: Ui) -> list[Block]:
        """What is missing or amiss in where the game stands."""
        facts, rules = self.form.facts, self.form.rules
        if self.form.unreadable:
            return [Text(say("referee.unreadable_score"), SMALL, ui.colours.loss)]
        if facts.known_scores:
            warning = total_warning(facts.position(rules), rules)
            return [Text(warning, SMALL, ui.colours.loss)] if warning else []
        missing = "round" if facts.wind is None else "scores"
        return [Text(say(f"referee.{missing}_unknown"), SMALL, ui.colours.muted)]

    def _pick_rules(self) -> None:
        self.app.push(RulesetPicker(self.app, self.form.rules, self.form.use_rules))

    def _explain(self, result: Settled, case: FactsCase) -> None:
        self.app.push(SettlementScene(self.app, result, None, case, explained=True))


def _beside_its_twin(facts: SingleHand, ours: Settlement) -> list[Block]:
    if not (found := twin_of(facts, ours)):
        return []
    seat, twin = found
    key = "referee.as_nagashi" if twin.ending.outcome is Outcome.EXHAUSTIVE else "referee.as_tsumo"
    rows = [
        (say("referee.this_ending"), signed(ours.totals[seat])),
        (say(key), signed(twin.totals[seat])),
    ]
    title = say("referee.beside", wind=SeatNames(ours.ending.position).wind(seat))
    return [Card([Line(title, HEADING), Pairs(rows)], gap=4)]
