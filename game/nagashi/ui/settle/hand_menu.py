"""What else can be done with the hand on the table."""

from collections.abc import Mapping, Sequence
from functools import partial

from nagashi.engine.hand import PlayedHand
from nagashi.text.catalogue import say
from nagashi.training.compare.cases import Case
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.shell.settings_scene import SettingsScene


class HandMenu(Dialog):
    def __init__(
        self,
        app: App,
        case: Case,
        viewer: int | None,
        in_play: bool = False,
        first: Mapping[str, Command] | None = None,
    ) -> None:
        """A table that is `in_play` also leads to its rules and to the settings. `first` heads the list."""
        super().__init__(app, say("more.title"))
        self.entries: dict[str, Command] = dict(first or {})  # by the name of a table under [more]
        if in_play:
            self.entries["rules"] = lambda: app.push(RulesScene(app, case.rules))
            self.entries["settings"] = lambda: app.push(SettingsScene(app))
        if isinstance(case, PlayedHand):
            seat = case.deal.position.dealer if viewer is None else viewer
            if case.at_end.result:
                self.entries["what_if"] = partial(app.routes.open_what_if, app, case, seat)
            self.entries["present"] = partial(app.routes.present_hand, app, case, seat)
            self.entries["scenario"] = partial(app.routes.save_position, app, case, seat)
        self.entries["handouts"] = partial(app.routes.open_handouts, app, case, viewer)
        self.first_focus = next(iter(self.entries))

    def content(self, ui: Ui) -> Sequence[Block]:
        return [self._card(ui, *entry) for entry in self.entries.items()]

    def _card(self, ui: Ui, name: str, command: Command) -> Block:
        title, about = say(f"more.{name}.title"), say(f"more.{name}.about")
        return cards.option(ui, name, title, about, partial(self.choose, command), padding=(18, 8))
