"""A built hand: its deal and moves, and where the scenario stops."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from nagashi.engine import legal, turn
from nagashi.engine.events import Action, Dealt, Move
from nagashi.engine.record import Node, Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile


class Script(Struct, frozen=True):
    """Node 0 is the deal and node n is the nth action. `states` holds the state after each node."""

    deal: Dealt
    actions: tuple[Action, ...]
    states: tuple[HandState, ...]
    stop: int  # a node

    @property
    def rules(self) -> Ruleset:
        return self.states[0].rules

    @property
    def record(self) -> Record:
        return Record(self.rules, (Node(None, self.deal), *map(Node, range(len(self.actions)), self.actions)))

    @property
    def at_stop(self) -> HandState:
        return self.states[self.stop]

    @property
    def at_end(self) -> HandState:
        return self.states[-1]

    def seat(self, wind: int) -> int:
        return seat_of(self.at_end, wind)

    def action_for(self, state: HandState, seat: int) -> Action:
        """The scripted move of a seat that is asked to act, even after someone else has left the script.

        Where that move is no longer possible, the seat lets the tile pass or discards what it drew.
        """
        choices, moment = legal.choices(state, seat), _moment(state, seat)
        for before, action in zip(self.states, self.actions, strict=False):
            if action in choices and _moment(before, seat) == moment:
                return action
        drawn = Action(seat, Move.DISCARD, (state.drawn,) if state.drawn else ())
        return next((action for action in (Action(seat, Move.PASS), drawn) if action in choices), choices[0])


def replayed(deal: Dealt, actions: Iterable[Action], rules: Ruleset, stop: int | None = None) -> Script:
    """Raises `turn.IllegalAction` at a move that cannot be played. The default stop is the last node."""
    actions, states = tuple(actions), [turn.deal(deal, rules)[-1]]
    for action in actions:
        states.append(turn.play(states[-1], action)[-1])
    return Script(deal, actions, tuple(states), len(actions) if stop is None else stop)


def seat_of(state: HandState, wind: int) -> int:
    return (state.position.dealer + wind) % state.position.seats


def draws_in(states: Sequence[HandState], wind: int) -> list[Tile]:
    """What a seat drew, starting with a tile that it has just drawn in the first state."""
    return [
        state.drawn
        for index, state in enumerate(states)
        if state.drawn and state.turn == seat_of(state, wind) and not (state.result and index)
    ]


def _moment(state: HandState, seat: int) -> tuple[object, ...]:
    player, offer = state.players[seat], state.offer
    kans = sum(meld.is_kan for meld in player.melds)
    return len(player.pond), kans, player.norths, offer and (offer.seat, len(state.players[offer.seat].pond))
