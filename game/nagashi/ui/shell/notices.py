"""What the user did not ask about but should know: changes that are easily missed."""

from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.side_effects import odd_total_words, rebuilt_words
from nagashi.training.scenarios.scenario import Scenario
from nagashi.ui.kit.blocks import Block, Card, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL, Style


def notice(ui: Ui, heading: str, words: str, style: Style = SMALL, warning: bool = False) -> list[Block]:
    """No card without words. `heading` is a key."""
    ink, tint = (
        (ui.colours.loss, ui.colours.loss_tint) if warning else (ui.colours.gold, ui.colours.gold_tint)
    )
    blocks = [Text(say(heading), style._replace(bold=True), ink), Text(words, style)]
    return [Card(blocks, ink, tint, padding=(12, 8), gap=0)] if words else []


def odd_total(ui: Ui, position: Position, rules: Ruleset) -> list[Block]:
    return notice(ui, "odd_total.heading", odd_total_words(position, rules), warning=True)


def scenario_notices(ui: Ui, scenario: Scenario) -> list[Block]:
    rebuilt = notice(ui, "side_effect.rebuilt", rebuilt_words(scenario.rebuilt))
    return rebuilt + odd_total(ui, scenario.script.deal.position, scenario.rules)
