"""Playing on from a script, even after somebody has left it."""

from collections import defaultdict
from collections.abc import Callable

from nagashi.engine import legal
from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.work import Work

QUIET = (Move.PASS, Move.TENPAI, Move.NOTEN)  # nothing moves on the table, so these take no press
WORTH_KEEPING = 0.5  # the progress from which a stand-in keeps a pond clean

# Chooses for a seat that meets other tiles than in the script. It is given the scripted move, if still legal.
Fallback = Callable[[HandState, int, Action | None], Action]


class Follower:
    """Makes each seat's scripted move where the table is as in the script, and otherwise asks `fallback`."""

    def __init__(self, script: PlayedHand, fallback: Fallback) -> None:
        self.script, self._fallback = script, fallback
        self._planned: dict[object, list[tuple[HandState, Action]]] = defaultdict(list)
        for state, action in zip(script.states, script.actions, strict=False):
            self._planned[_moment(state, action.seat)].append((state, action))

    def action_for(self, state: HandState, seat: int) -> Action:
        for then, action in self._planned[_moment(state, seat)]:
            if legal.allows(state, action):
                same = _tiles_met(then) == _tiles_met(state)
                return action if same else self._fallback(state, seat, action)
        return self._fallback(state, seat, None)

    def scripts(self, state: HandState, seat: int, move: object) -> bool:
        """Whether the script has this kind of move here, and it can be made with some tile."""
        planned = any(action.move is move for _, action in self._planned[_moment(state, seat)])
        return planned and any(choice.move is move for choice in legal.choices(state, seat))

    def next_action(self, line: PlayedHand) -> Action:
        """For a line that starts from the script's deal and has not ended."""
        made = len(line.actions)
        if made < len(self.script.actions) and line.actions == self.script.actions[:made]:
            return self.script.actions[made]
        return self.action_for(line.at_end, line.at_end.asked[0])

    def playing_out(self, line: PlayedHand) -> Work[PlayedHand]:
        while not line.at_end.result:
            line = line.then(self.next_action(line))
            yield
        return line


def passive(state: HandState, seat: int, planned: Action | None) -> Action:
    """Keeps to the script if it can, and otherwise lets the tile pass or discards what it drew."""
    choices = legal.choices(state, seat)
    drawn = Action(seat, Move.DISCARD, (state.drawn,) if state.drawn else ())
    return planned or next(
        (action for action in (Action(seat, Move.PASS), drawn) if action in choices), choices[0]
    )


def stand_in(state: HandState, seat: int, planned: Action | None) -> Action:
    """A bot decides afresh, but keeps a promising pond clean: bots never play for nagashi."""
    view = view_for(state, seat)
    action = bot.choose(view, Level.STANDARD, 0)
    if lamp_for(view, seat).progress >= WORTH_KEEPING and would_spoil(view, action):
        safe = (c for c in view.choices if c.move in (Move.DISCARD, Move.PASS) and not would_spoil(view, c))
        return next(safe, action)
    return action


def played_out(script: PlayedHand) -> Work[PlayedHand]:
    """To its end, with bots playing on from where the script stops."""
    return Follower(script, stand_in).playing_out(script)


def node_before(line: PlayedHand, node: int, moves: int = 1) -> int:
    """Where the line stood that many visible moves before this node."""
    visible = [index for index in range(node) if line.actions[index].move not in QUIET]
    return [0, *visible, node][max(0, len(visible) + 1 - moves)]


def _tiles_met(state: HandState) -> tuple[object, ...]:
    """The tiles that a decision is about."""
    return state.tiles_left, state.drawn, state.offer


def _moment(state: HandState, seat: int) -> tuple[object, ...]:
    """Which of a seat's decisions this is, whatever the tiles."""
    player, offer = state.players[seat], state.offer
    kans = sum(meld.is_kan for meld in player.melds)
    return (
        seat,
        len(player.pond),
        kans,
        player.norths,
        offer and (offer.seat, len(state.players[offer.seat].pond)),
    )
