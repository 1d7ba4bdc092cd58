"""Taking over a scenario's seat, against the bots."""

from nagashi.players.bots.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.scenarios.scenario import Scenario


def game_from(scenario: Scenario, level: Level, seed: int) -> Game:
    """From where it stops or, if the hand is over by then, from the seat's last real decision."""
    script, seat = scenario.script, scenario.viewer
    node = next(script.choice_points(seat), 0) if script.at_stop.result else script.stop
    return Game(script.upto(node).record, node, seat, level, seed, start=node, origin="scenario")
