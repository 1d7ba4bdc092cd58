"""Taking over a scenario's seat, against the bots."""

from nagashi.engine import legal
from nagashi.players.bots.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.scenarios.scenario import Scenario


def game_from(scenario: Scenario, level: Level, seed: int) -> Game:
    """From where it stops or, if the hand is over by then, from the seat's last real decision."""
    script, seat, node = scenario.script, scenario.viewer, scenario.script.stop
    if script.at_stop.result:
        decisions = (n for n in reversed(range(node)) if len(legal.choices(script.states[n], seat)) > 1)
        node = next(decisions, 0)
    return Game(script.upto(node).record, node, seat, level, seed, start=node, origin="scenario")
