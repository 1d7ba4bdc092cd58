"""Who moves when the teacher does not: the script for as long as it fits the table, and then the bots."""

from collections.abc import Generator

from msgspec.structs import replace

from nagashi.engine import legal, turn
from nagashi.engine.events import Action, Move
from nagashi.engine.lamp import lamp_for, would_break
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.bots.levels import Level
from nagashi.training.scenarios.builder import Script

QUIET = (Move.PASS, Move.TENPAI, Move.NOTEN)  # nothing moves on the table, so these take no press
WORTH_KEEPING = 0.5  # the progress from which a stand-in keeps a pond clean


class Guide:
    def __init__(self, script: Script) -> None:
        self.script = script
        self._planned = {
            _moment(state, action.seat): action
            for state, action in zip(script.states, script.actions, strict=False)
        }

    def next_action(self, line: Script) -> Action:
        """For a line that starts from the script's deal and has not ended."""
        made, state = len(line.actions), line.at_end
        if made < len(self.script.actions) and line.actions == self.script.actions[:made]:
            return self.script.actions[made]
        seat = state.asked[0]
        planned = self._planned.get(_moment(state, seat))
        return planned if planned and planned in legal.choices(state, seat) else _stand_in(state, seat)

    def playing_out(self, line: Script) -> Generator[None, None, Script]:
        while not line.at_end.result:
            line = extended(line, self.next_action(line))
            yield
        return line


def extended(line: Script, action: Action) -> Script:
    state = turn.play(line.at_end, action)[-1]
    return replace(line, actions=(*line.actions, action), states=(*line.states, state))


def cut(line: Script, node: int) -> Script:
    return Script(line.deal, line.actions[:node], line.states[: node + 1], min(line.stop, node))


def node_before(line: Script, node: int, moves: int = 1) -> int:
    """Where the line stood that many visible moves before this node."""
    visible = [index for index in range(node) if line.actions[index].move not in QUIET]
    return [0, *visible, node][max(0, len(visible) + 1 - moves)]


def _moment(state: HandState, seat: int) -> tuple[object, ...]:
    return seat, state.tiles_left, len(state.players[seat].pond), state.drawn, state.offer


def _stand_in(state: HandState, seat: int) -> Action:
    """Bots never play for nagashi, and would throw away the one that the room is following."""
    view = view_for(state, seat)
    action = bot.choose(view, Level.STANDARD, 0)
    if lamp_for(view, seat).progress >= WORTH_KEEPING and would_break(view, action):
        safe = (c for c in view.choices if c.move in (Move.DISCARD, Move.PASS) and not would_break(view, c))
        return next(safe, action)
    return action
