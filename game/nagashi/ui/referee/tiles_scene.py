"""Valuing a winner's hand from its tiles."""

from collections.abc import Callable

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.training.any_hand.entered import EnteredHand
from nagashi.training.referee.facts import winning_value
from nagashi.ui.any_hand.any_hand_scene import AnyHandScene
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.shell.app import App


class WinTilesScene(AnyHandScene):
    """The table has already given the winds and the kind of win, so the form does not ask for them."""

    def __init__(
        self, app: App, who: str, hand: EnteredHand, rules: Ruleset, use: Callable[[EnteredHand], object]
    ) -> None:
        super().__init__(app, hand, rules)
        self.who, self.use, self.form.at_table = who, use, True
        self._given = self.form.hand

    @property
    def unsaved(self) -> str:
        return say("unsaved.tiles") if self.form.hand != self._given else ""

    def back(self) -> None:
        self.app.leave([self], self.app.pop)

    def draw(self, ui: Ui) -> None:
        lead = say("sheet.tiles_lead", count=HAND_SIZE)
        body, footer = layout.page(ui, say("sheet.tiles_title", who=self.who), lead, self.back, emblem="345p")
        self.draw_body(ui, body)
        use, footer = layout.cut_right(footer, 300)
        ui.button("clear", layout.cut_right(footer, 160)[0], say("any_hand.clear"), self._clear)
        ui.button("use", use, say("sheet.use_tiles"), self._use if self._wins() else None, "primary")

    def _wins(self) -> bool:
        try:
            winning_value(self.form.hand, self.form.rules)
        except InputError:
            return False
        return not self.form.unreadable

    def _clear(self) -> None:
        self.form.show(EnteredHand(facts=self.form.hand.facts))

    def _use(self) -> None:
        self.app.pop()
        self.use(self.form.hand)
