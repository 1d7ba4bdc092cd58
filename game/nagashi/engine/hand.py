"""A hand as it was played, and what its moves come to under any ruleset."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from nagashi.engine import legal, options, turn
from nagashi.engine.events import ABORTS, CLAIMS, FOUL_MOVES, Action, Dealt, Move, Outcome
from nagashi.engine.record import Node, Record
from nagashi.engine.red_fives import action_under, wall_under
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.turn import IllegalAction
from nagashi.errors import InputError
from nagashi.work import Work, finish

UNSPOKEN = (Move.PASS, Move.TENPAI)  # records leave these out, and `follow` supplies them


class Settled(Struct, frozen=True):
    """A settlement, with the table that it was made at."""

    settlement: Settlement
    state: HandState | None = None  # None where the tiles are not known


class Divergence(Struct, frozen=True):
    """Play itself would have differed under these rules, so there is no score to give.

    With neither an action nor an abort, the hand would have gone on, or had another number of players.
    """

    rules: Ruleset
    option: str | None  # None where no single option accounts for it
    refused: Action | None = None  # a move that these rules do not allow
    aborted: Outcome | None = None  # how these rules end the hand before its moves are done


class PlayedHand(Struct, frozen=True, dict=True):
    """A deal and the actions taken in it so far. Node 0 is the deal, and node n is the nth action."""

    rules: Ruleset
    deal: Dealt
    actions: tuple[Action, ...] = ()
    stop: int = -1  # the node at which the hand is shown; the last unless given

    def __post_init__(self) -> None:
        if self.stop < 0:
            force_setattr(self, "stop", len(self.actions))

    @classmethod
    def of(cls, record: Record, node: int) -> "PlayedHand":
        """The hand that this node of a game belongs to, as far as the node."""
        deal, *moves = (record.nodes[index].move for index in record.hands(node)[-1])
        assert isinstance(deal, Dealt)
        return cls(record.rules, deal, tuple(move for move in moves if isinstance(move, Action)))

    @cached_property
    def states(self) -> tuple[HandState, ...]:
        """The table after each node. Raises IllegalAction at a move that cannot be played."""
        states = [turn.deal(self.deal, self.rules)[-1]]
        for action in self.actions:
            states.append(turn.play(states[-1], action)[-1])
        return tuple(states)

    @property
    def at_stop(self) -> HandState:
        return self.states[self.stop]

    @property
    def at_end(self) -> HandState:
        return self.states[-1]

    @cached_property
    def settlement(self) -> Settlement:
        """Of a hand that has ended."""
        return settle_hand(self.at_end)

    @property
    def record(self) -> Record:
        return joined([self])

    @property
    def first_foul(self) -> int | None:
        """The node at which one is about to be committed."""
        return next((node for node, action in enumerate(self.actions) if action.move in FOUL_MOVES), None)

    def seat(self, wind: int) -> int:
        return self.deal.position.seat_of(wind)

    def events(self, start: int = 0) -> Iterator[tuple[int, HandState]]:
        """The table after each event, with the node that it belongs to, from node `start` on."""
        states = [self.states[start - 1]] if start else turn.deal(self.deal, self.rules)
        for node in range(start, len(self.actions) + 1):
            if node:
                states = turn.play(states[-1], self.actions[node - 1])
            yield from ((node, state) for state in states)

    def choice_points(self, seat: int) -> Iterator[int]:
        """The nodes at which the seat has more than one choice, latest first."""
        nodes = reversed(range(len(self.states)))
        return (node for node in nodes if len(legal.choices(self.states[node], seat)) > 1)

    def then(self, action: Action) -> "PlayedHand":
        return self.play(action)[0]

    def play(self, action: Action) -> tuple["PlayedHand", list[HandState]]:
        """The hand after this action, and the table after each event on the way there."""
        events = turn.play(self.at_end, action)
        hand = PlayedHand(self.rules, self.deal, (*self.actions, action))
        return hand.knowing((*self.states, events[-1])), events

    def upto(self, node: int) -> "PlayedHand":
        return PlayedHand(self.rules, self.deal, self.actions[:node]).knowing(self.states[: node + 1])

    def stopping_at(self, node: int) -> "PlayedHand":
        return replace(self, stop=node).knowing(self.states)

    def knowing(self, states: Iterable[HandState]) -> "PlayedHand":
        """Takes its states from a caller that has just played them, which saves playing them again."""
        vars(self)["states"] = tuple(states)
        return self

    def follow(self, moves: Iterable[Action]) -> Iterator["PlayedHand"]:
        """Play on from public moves alone, as a record gives them. Yields this hand, then each that follows.

        A seat that is asked and has no move next in line passes, or shows its tenpai. It stops where the
        moves run out, and raises IllegalAction at one that cannot be made.
        """
        hand, queue = self, deque(moves)
        yield hand
        while (state := hand.at_end).result is None:
            if state.offer or state.exhausted:
                wanted = (Move.NOTEN,) if state.exhausted else CLAIMS
                if queue and queue[0].move in wanted and (state.offer or queue[0].seat in state.asked):
                    action = queue.popleft()
                else:
                    action = Action(state.asked[0], Move.TENPAI if state.exhausted else Move.PASS)
            elif queue:
                action = queue.popleft()
            else:
                return
            yield (hand := hand.then(action))
        if queue:
            raise IllegalAction(queue[0], state)

    def under(self, rules: Ruleset) -> Settled | Divergence:
        """How the same moves end under other rules."""
        return finish(self.settling(rules))

    def settling(self, rules: Ruleset) -> Work[Settled | Divergence]:
        if rules.seats != self.rules.seats:
            return Divergence(rules, "game.players")
        if not rules.penalty.possible and self.first_foul is not None:
            return Divergence(rules, "penalty.chombo")
        result = yield from self._replay(rules)
        if isinstance(result, HandState):
            return Settled(settle_hand(result), result)
        return replace(result, option=(yield from self._blame(result)))

    def _replay(self, rules: Ruleset) -> Work[HandState | Divergence]:
        # A hand that may not be hidden is simply shown.
        silent = UNSPOKEN if rules.draw.may_declare_noten else (*UNSPOKEN, Move.NOTEN)
        moves = [action_under(move, rules) for move in self.actions if move.move not in silent]
        deal = replace(self.deal, wall=wall_under(self.deal.wall, rules))
        try:
            for hand in PlayedHand(rules, deal).follow(moves):  # noqa: B007
                yield
        except IllegalAction as error:
            ended = error.state.result
            if ended and error.action.move is Move.NOTEN:
                return error.state
            if ended and ended.outcome in ABORTS:
                return Divergence(rules, None, aborted=ended.outcome)
            return Divergence(rules, None, refused=error.action)
        return hand.at_end if hand.at_end.result else Divergence(rules, None)

    def _blame(self, divergence: Divergence) -> Work[str | None]:
        """The option which, put back alone, removes this difference."""
        for key, value in options.differences(self.rules, divergence.rules).items():
            if not key.startswith(("abort.", "play.", "scoring.", "draw.")):
                continue
            try:
                result = yield from self._replay(options.changed(divergence.rules, {key: value}))
            except InputError:
                continue
            if isinstance(result, HandState) or replace(result, rules=divergence.rules) != divergence:
                return key
        return None


def joined(hands: Sequence[PlayedHand]) -> Record:
    """These hands as a game of one line, which ends at the last node."""
    moves: list[Dealt | Action] = []
    for hand in hands:
        moves += [hand.deal, *hand.actions]
    return Record(hands[0].rules, tuple(Node(n - 1 if n else None, move) for n, move in enumerate(moves)))
