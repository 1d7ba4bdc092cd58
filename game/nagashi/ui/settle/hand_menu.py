"""What else can be done with the hand on the table."""

from collections.abc import Sequence
from functools import partial

from nagashi.engine.hand import PlayedHand
from nagashi.text import say
from nagashi.training.compare.cases import Case
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog

Entry = tuple[str, Command]  # the name of a table under [more], with its title and a line about it


class HandMenu(Dialog):
    def __init__(self, app: App, case: Case, viewer: int | None, first: Sequence[Entry] = ()) -> None:
        super().__init__(app, say("more.title"))
        self.entries = list(first)
        if isinstance(case, PlayedHand):
            seat = case.deal.position.dealer if viewer is None else viewer
            if case.at_end.result:
                self.entries.append(("what_if", partial(app.routes.open_what_if, app, case, seat)))
            self.entries.append(("present", partial(app.routes.present_hand, app, case, seat)))
            self.entries.append(("scenario", partial(app.routes.save_position, app, case, seat)))
        self.entries.append(("handouts", partial(app.routes.open_handouts, app, case, viewer)))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.prefer(self.entries[0][0])

    def content(self, ui: Ui) -> Sequence[Block]:
        return [self._card(ui, *entry) for entry in self.entries]

    def _card(self, ui: Ui, name: str, command: Command) -> Block:
        title, about = say(f"more.{name}.title"), say(f"more.{name}.about")
        return cards.option(ui, name, title, about, partial(self.choose, command), padding=(18, 8))
