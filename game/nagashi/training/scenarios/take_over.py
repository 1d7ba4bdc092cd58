"""Taking over a scenario's seat, against the bots."""

from nagashi.players.bots.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.scenarios.scenario import Scenario


def game_from(scenario: Scenario, level: Level, seed: int) -> Game:
    """A game from the scenario's stop or, if the hand is over by then, the seat's last decision."""
    script, seat = scenario.script, scenario.viewer
    node = next(script.choice_points(seat), 0) if script.at_stop.result else script.stop
    return Game(script.upto(node).record, node, seat, level, seed, start=node, origin="scenario")
