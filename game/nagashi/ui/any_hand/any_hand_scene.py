"""Any hand: enter tiles, and read off their sets, waits, discards or value."""

from functools import lru_cache, partial

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.training.any_hand.checks import check_tiles
from nagashi.training.any_hand.entered import EnteredHand, WinFacts, read_line
from nagashi.training.any_hand.study import study
from nagashi.ui.any_hand.hand_form import STRIP_HEIGHT, HandForm
from nagashi.ui.any_hand.study_blocks import study_blocks
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, FIGURE, LABEL
from nagashi.ui.rulesets.picker import pick_rules
from nagashi.ui.shell.app import App, Scene

FORM_WIDTH = 620
EXAMPLE = "234p567p88s67s pon 777z win 5s dora 3p"
_studied = lru_cache(maxsize=4)(study)


def open_any_hand(app: App, hand: EnteredHand, rules: Ruleset) -> None:
    app.push(AnyHandScene(app, hand, rules))


class AnyHandScene(Scene):
    keys = "any_hand"

    def __init__(self, app: App, hand: EnteredHand | None = None, rules: Ruleset | None = None) -> None:
        super().__init__(app)
        self.form = HandForm(rules or app.profile.rules, app.toast, hand)

    def draw(self, ui: Ui) -> None:
        form = self.form
        body, footer = layout.page(ui, say("any_hand.title"), say("any_hand.lead"), self.back, emblem="345p")
        self.draw_body(ui, body)
        pick, example, clear = layout.columns(footer, (3, 1.2, 1))
        choose = partial(pick_rules, self.app, form.rules, form.use_rules)
        ui.button("rules", pick, say("picker.button", rules=form.rules.name), choose)
        show = partial(form.show, read_line(EXAMPLE, WinFacts()))
        ui.button("example", example, say("any_hand.show_example"), show)
        ui.button("clear", clear, say("any_hand.clear"), form.clear)

    def draw_body(self, ui: Ui, body: FRect) -> None:
        form = self.form
        strip, body = layout.cut_top(body, STRIP_HEIGHT, 14)
        left, right = layout.cut_left(body, FORM_WIDTH, 36)
        form.draw_controls(ui, left)
        form.draw_strip(ui, strip)
        column(ui, "study", right, self._findings(ui), 10)
        ui.prefer("line")

    def _findings(self, ui: Ui) -> list[Block]:
        form = self.form
        if form.unreadable:  # most often only half typed, so no cause for alarm
            return [Card([Text(error_message(form.unreadable))]), *_advice(ui)]
        try:
            check_tiles(form.hand, form.rules)
            if form.hand.size < HAND_SIZE:
                return [Line(say("any_hand.more", count=HAND_SIZE - form.hand.size), FIGURE), *_advice(ui)]
            return study_blocks(self.app, ui, form, _studied(form.hand, form.rules))
        except InputError as error:
            return [Card([Text(error_message(error))], ui.colours.loss)]


def _advice(ui: Ui) -> list[Block]:
    typing = Card(
        [Text(say("any_hand.how_to_type"), BODY, ui.colours.muted, linked=False), Line(EXAMPLE, LABEL)]
    )
    return [Text(say("any_hand.how")), typing]
