"""Choosing a ruleset from the bundled ones and the player's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.files.base import paths, shelves
from nagashi.files.rulesets.folder import is_bundled
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.text.catalogue import say, translated
from nagashi.text.rules import changes_in, distinct_names, namesakes
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.shelving import ask_to_delete

PER_ROW = 3
LAMP = 16
LONGEST_SUMMARY = 200


def pick_rules(app: App, current: Ruleset, choose: Callable[[Ruleset], object]) -> None:
    app.push(RulesetPicker(app, current, choose))


def pick_rules_button(app: App, ui: Ui, rect: FRect) -> None:
    """Shows the ruleset for new games, and changes it."""
    label = say("picker.button", rules=app.profile.label_of(app.profile.rules))
    ui.button("pick_rules", rect, label, partial(pick_rules, app, app.profile.rules, app.choose_rules))


def summary_of(rules: Ruleset) -> str:
    return translated(rules.summary)[:LONGEST_SUMMARY] or (
        say("picker.based_on", base=bundled_ruleset(rules.base).name) if rules.base else ""
    )


class RulesetPicker(Scene):
    def __init__(
        self, app: App, current: Ruleset | None, choose: Callable[[Ruleset], object], seats: int | None = None
    ) -> None:
        """With `seats`, only rulesets for that many players are offered."""
        super().__init__(app)
        self.current, self.choose = current, choose
        self.seats = seats
        self._list_rulesets()

    def update(self, dt: float) -> None:
        if self._listed_at != shelves.last_change(paths.user("rules")):
            self._list_rulesets()

    def _list_rulesets(self) -> None:
        self._listed_at = shelves.last_change(paths.user("rules"))
        found, self.problems = self.app.profile.all_rulesets()
        self.rulesets = [rules for rules in found if self.seats in (None, rules.seats)]
        self.app.wake()

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(ui, say("picker.title"), say("picker.lead"), self.back, emblem="1234z")
        blocks: list[Block] = []
        named = list(zip(self.rulesets, distinct_names(self.rulesets), strict=True))
        for seats in (4, 3):
            if found := [self._card(ui, rules, name) for rules, name in named if rules.seats == seats]:
                blocks += [cards.section(ui, say(f"picker.players_{seats}")), *cards.grid(found, PER_ROW)]
        blocks += [self._damaged(ui, *problem) for problem in self.problems.items()]
        column(ui, "rulesets", body, blocks)
        legend = ui.text(say("picker.with_nagashi"), footer.midright, SMALL, ui.colours.muted, "midright")
        _draw_lamp(ui, FRect(legend.x - 14 - LAMP, footer.y, LAMP, footer.h))
        ui.prefer((self.current or self.rulesets[0]).id)

    def _card(self, ui: Ui, rules: Ruleset, name: str) -> Card:
        chosen = self.current is not None and rules.id == self.current.id
        pick = partial(self._pick, rules)
        lamp = (Drawn(LAMP, _draw_lamp), LAMP) if rules.nagashi.played else None
        about, padding = self._about(rules), (18, 21 if ui.text_scale == 1 else 10)
        return cards.option(ui, rules.id, name, about, pick, chosen, beside=lamp, padding=padding)

    def _about(self, rules: Ruleset) -> str:
        others = [] if is_bundled(rules) else namesakes(rules, self.rulesets)
        changes = changes_in(rules, others[0]) if others else ""
        return say("shelf.rules.differs", changes=changes) if changes else summary_of(rules)

    def _damaged(self, ui: Ui, path: Path, problem: str) -> Card:
        words = Text(say("shelf.rules.damaged", problem=problem), SMALL, ui.colours.loss, linked=False)
        return Card([words], key=path, command=partial(ask_to_delete, self.app, "rules", path, path.name))

    def _pick(self, rules: Ruleset) -> None:
        self.app.pop()
        self.choose(rules)


def _draw_lamp(ui: Ui, rect: FRect) -> None:
    bulb = FRect(0, 0, LAMP / 2, LAMP / 2).move_to(center=rect.center)
    ui.glow(bulb, 1, LAMP)
    ui.disc(rect.center, LAMP / 2, ui.colours.gold_fill)
    ui.disc(rect.center, LAMP / 2, ui.colours.gold, 1.5)
