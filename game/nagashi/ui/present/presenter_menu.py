"""The presenter's menu: go to a slide, change the look, blank the screen or leave."""

from collections.abc import Callable, Sequence
from functools import partial

from nagashi.text import catalogue
from nagashi.text.catalogue import say
from nagashi.training.scenarios.scenario import Words
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block
from nagashi.ui.kit.controls import Ui
from nagashi.ui.present.lettering import slide_cards
from nagashi.ui.present.look import Blank
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.shell.settings_scene import setting_choice


class PresenterMenu(Dialog):
    width = 1240
    keys = "presenter"

    def __init__(
        self, app: App, titles: Sequence[Words], current: int, open_slide: Callable[[int], object]
    ) -> None:
        super().__init__(app, "")
        self.titles, self.current, self.open_slide = titles, current, open_slide

    def draw(self, ui: Ui) -> None:
        # Worded on each frame, since the language can change here.
        self.title = say("present.menu.title")
        self.buttons = [
            (say("present.menu.leave"), self.app.pop),
            (say("present.menu.blank"), lambda: self.app.push(Blank(self.app))),
            (say("button.close"), None),
        ]
        super().draw(ui)

    def content(self, ui: Ui) -> Sequence[Block]:
        choices: dict[str, Sequence[object]] = {
            "theme": ("light", "dark"),
            "language": catalogue.languages(),
            "fullscreen": (True, False),
        }
        slides = slide_cards(ui, self.titles, self.current, self._go_to, 8)
        return [
            *(setting_choice(self.app, *choice) for choice in choices.items()),
            cards.section(ui, say("present.menu.slides")),
            *cards.grid(slides, 3),
        ]

    def _go_to(self, number: int) -> None:
        self.choose(partial(self.open_slide, number))
