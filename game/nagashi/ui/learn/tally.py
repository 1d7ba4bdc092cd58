"""How a set of questions is going, and how it went."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from nagashi.text.catalogue import say
from nagashi.ui.kit.blocks import Block, Drawn, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Buttons, Dialog


def draw_tally(ui: Ui, rect: FRect, results: Sequence[bool], length: int, words: str = "") -> None:
    """The first tries so far, with the score or other words beside them."""
    _draw_marks(ui, rect, results, length)
    words = words or say("drill.tally", right=sum(results), count=len(results))
    ui.text(words, rect.midright, SMALL, ui.colours.muted, "midright", rect.w - 0.9 * rect.h * length - 8)


def _draw_marks(ui: Ui, rect: FRect, results: Sequence[bool], length: int) -> None:
    """A disc for right, a cross for wrong, and a dot for what is to come. In Japan a ring is "right"."""
    for index in range(length):
        centre = Vector2(rect.x + rect.h * (0.36 + 0.9 * index), rect.centery)
        if index >= len(results):
            ui.disc(centre, 3, ui.colours.line)
        elif results[index]:
            ui.disc(centre, rect.h / 3, ui.colours.gain)
        else:
            for arm in (Vector2(1, 1) * rect.h / 4, Vector2(1, -1) * rect.h / 4):
                ui.line([centre - arm, centre + arm], ui.colours.loss, rect.h / 8)


class SetSummary(Dialog):
    def __init__(self, app: App, results: Sequence[bool], notes: Sequence[str], buttons: Buttons) -> None:
        super().__init__(app, say("drill.tally", right=sum(results), count=len(results)), buttons)
        self.results, self.notes = results, notes

    def content(self, ui: Ui) -> Sequence[Block]:
        marks = Drawn(44, lambda ui, rect: _draw_marks(ui, rect, self.results, len(self.results)))
        return [marks, *map(Text, self.notes)]
