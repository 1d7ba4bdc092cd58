"""The presenter's menu: any slide, the displays, the teams, the look, and the way out."""

from collections.abc import Callable, Sequence
from functools import partial

from nagashi.text import catalogue
from nagashi.text.catalogue import say
from nagashi.training.present.audience import MOST_TEAMS
from nagashi.training.present.delivery import Delivery
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Stack
from nagashi.ui.kit.controls import Ui
from nagashi.ui.present.clicker import Blank
from nagashi.ui.present.lettering import slide_cards
from nagashi.ui.present.projector import Projector
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog, confirm
from nagashi.ui.shell.settings_scene import setting_choice

LABEL_SHARE = 0.3


class PresenterMenu(Dialog):
    width = 1240
    keys = "presenter"
    private = True

    def __init__(
        self, app: App, projector: Projector, delivery: Delivery, open_slide: Callable[[int], object]
    ) -> None:
        super().__init__(app, "")
        self.projector, self.delivery, self.open_slide = projector, delivery, open_slide

    def draw(self, ui: Ui) -> None:
        # Worded on each frame, since the language can change here.
        self.title = say("present.menu.title")
        self.buttons = [
            (say("present.menu.leave"), self.app.pop),
            (say("present.menu.blank"), lambda: self.app.push(Blank(self.app))),
            *[(say("room.menu.clear"), self._ask_to_clear)] * bool(self.delivery.audience.votes),
            (say("button.close"), None),
        ]
        super().draw(ui)

    def content(self, ui: Ui) -> Sequence[Block]:
        choices: dict[str, Sequence[object]] = {
            "theme": ("light", "dark"),
            "language": catalogue.languages(),
            "fullscreen": (True, False),
        }
        talk = self.delivery.talk
        slides = slide_cards(ui, [staged.slide.title for staged in talk.slides], talk.number, self._go_to, 8)
        settings = [setting_choice(self.app, *choice, LABEL_SHARE) for choice in choices.items()]
        return [
            Stack([*self._displays(), self._teams(), *settings], 6),
            cards.section(ui, say("present.menu.slides")),
            *cards.grid(slides, 3),
        ]

    def _displays(self) -> list[Block]:
        app, projector = self.app, self.projector
        if app.windows.display is None:
            return []
        labels = {
            number: say("room.menu.numbered_display", number=number + 1, width=str(width), height=str(height))
            for number, (width, height) in enumerate(projector.displays)
        }
        on_off = {shown: say(f"settings.value.{str(shown).lower()}") for shown in (True, False)}
        return [
            cards.choice(
                say("room.menu.display"),
                labels,
                app.windows.display,
                projector.choose,
                "display",
                LABEL_SHARE,
            ),
            cards.choice(
                say("room.menu.desk"),
                on_off,
                bool(app.windows.side),
                projector.show_desk,
                "desk",
                LABEL_SHARE,
            ),
        ]

    def _teams(self) -> Block:
        labels = {0: say("room.menu.hands")}
        labels |= {count: say("room.menu.team_count", count=count) for count in range(2, MOST_TEAMS + 1)}
        teams = self.delivery.audience.teams
        return cards.choice(say("room.menu.teams"), labels, teams, self._set_teams, "teams", LABEL_SHARE)

    def _set_teams(self, teams: int) -> None:
        self.delivery.audience.teams = self.projector.memory.teams = teams
        self.projector.store()

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self.delivery.audience.votes.clear()  # which the bookmark shares
            self.projector.store()

        label = say("room.menu.clear")
        confirm(self.app, label, say("room.menu.clear_question"), label, clear)

    def _go_to(self, number: int) -> None:
        self.choose(partial(self.open_slide, number))
