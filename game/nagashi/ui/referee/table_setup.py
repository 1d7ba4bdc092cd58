"""Naming a table's players and choosing its rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import length_names, wind_name
from nagashi.training.referee.evening import Evening, name_key, repeated_name
from nagashi.training.referee.sheet import LONGEST_NAME, ScoreSheet
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Drawn, Text
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.rulesets.picker import pick_rules
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog

LABEL_SHARE = 0.3


class TableSetup(Dialog):
    """For a new table, or with `delete` for one that is already on the sheet."""

    width = 780
    first_focus = ("name", 0)

    def __init__(
        self,
        app: App,
        title: str,
        sheet: ScoreSheet,
        evening: Evening,
        keep: Callable[[ScoreSheet], object],
        delete: Command | None = None,
    ) -> None:
        main = (say("sheet.keep_setup" if delete else "sheet.start"), self._finish)
        removal = [(say("sheet.delete_table"), delete)] if delete else []
        super().__init__(app, title, [*removal, (say("button.cancel"), None), main])
        self.sheet, self.known, self.keep = sheet, evening.players, keep
        self.typed = [*sheet.players, *[""] * (4 - len(sheet.players))]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(" ".join(name.split()) for name in self.typed[: self.sheet.rules.seats])

    def content(self, ui: Ui) -> Sequence[Block]:
        sheet = self.sheet
        return [
            Text(say("sheet.setup_lead"), SMALL, ui.colours.muted),
            *(
                cards.labelled_row(wind_name(seat), partial(self._draw_name, seat), LABEL_SHARE)
                for seat in range(sheet.rules.seats)
            ),
            *self._known_players(),
            cards.labelled_row(say("new_game.rules"), self._draw_rules, LABEL_SHARE),
            cards.choice(
                say("new_game.length"), length_names(), sheet.length, self._use_length, "length", LABEL_SHARE
            ),
            *(
                []
                if sheet.rules.penalty.possible
                else [Text(say("sheet.no_penalties"), SMALL, ui.colours.muted)]
            ),
        ]

    def _known_players(self) -> Iterator[Block]:
        """Those who have played this evening, each of whom a tap puts in the first free seat."""

        def draw(name: str, ui: Ui, rect: FRect) -> None:
            free = "" in self.players and name_key(name) not in map(name_key, self.players)
            ui.button(("known", name), rect, name, partial(self._seat, name) if free else None, size=17)

        yield from cards.grid([Drawn(36, partial(draw, name)) for name in self.known.values()], 6, 6)

    def _seat(self, name: str) -> None:
        self.typed[self.players.index("")] = name

    def _draw_name(self, seat: int, ui: Ui, rect: FRect) -> None:
        following = (
            ("name", seat + 1) if seat + 1 < self.sheet.rules.seats else ("choice", len(self.buttons) - 1)
        )
        move_on = partial(setattr, self.memory, "focus", following)
        ui.entry(
            ("name", seat),
            rect,
            self.typed[seat],
            partial(self.typed.__setitem__, seat),
            LONGEST_NAME,
            move_on,
        )

    def _draw_rules(self, ui: Ui, rect: FRect) -> None:
        rules = self.sheet.rules
        pick = partial(pick_rules, self.app, rules, self._use_rules)
        ui.button("rules", rect, say("new_game.change_rules", rules=rules.name), pick)

    def _use_rules(self, rules: Ruleset) -> None:
        if self.sheet.hands and rules.seats != self.sheet.rules.seats:
            self.app.toast(say("sheet.seats_are_fixed", count=self.sheet.rules.seats))
        else:
            self.sheet = replace(self.sheet, rules=rules)

    def _use_length(self, length: int) -> None:
        self.sheet = replace(self.sheet, length=length)

    def choose(self, command: Command | None) -> None:
        if command == self._finish and (name := repeated_name(self.players)):
            self.app.toast(say("sheet.repeated_name", name=name))
        else:
            super().choose(command)

    def _finish(self) -> None:
        self.keep(replace(self.sheet, players=self.players))
