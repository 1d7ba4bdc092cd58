"""One person's game against bots: whose move it is, the next hand, and undo."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import CALLS, Action, Dealt, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import first_position
from nagashi.engine.record import Node, Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.coach import watch
from nagashi.players.levels import Level
from nagashi.training.play.dealing import shuffled_deal


class Game(Struct, frozen=True):
    """A game against bots, as a save holds it."""

    record: Record
    cursor: int  # the node that play has reached
    seat: int  # the person's
    level: Level
    seed: int
    start: int = 0  # the person's play began here; undo goes no further back
    prepared: str | None = None  # the kind of a prepared deal, which is a single hand
    origin: Literal["scenario", "record"] | None = None  # where the moves before `start` came from
    bots: tuple[int, ...] = ()  # their seats in the order of their names, once the person has changed seats


class Decision(Struct, frozen=True):
    node: int  # the position before it
    state: HandState
    action: Action


class Switches(Struct, frozen=True):
    """Which routine moves are made for the person."""

    skip_calls: bool = False
    auto_win: bool = False
    auto_discard: bool = False


def new_game(rules: Ruleset, length: int, level: Level, seed: int) -> Game:
    deal = shuffled_deal(first_position(rules, length), rules, seed, 0)
    return Game(Record(rules, (Node(None, deal),)), 0, Random(seed).randrange(rules.seats), level, seed)


class Session:
    """A game in progress: its record, and the hand that is being played at the record's cursor."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._choices: tuple[HandState | None, tuple[Action, ...]] = None, ()
        self.hand = PlayedHand.of(game.record, game.cursor)
        self._earlier: dict[int, PlayedHand] = {}  # by their last nodes, to save playing them again
        self._rewound = False  # the switches must not take an undone decision again

    @property
    def state(self) -> HandState:
        return self.hand.at_end

    @property
    def choices(self) -> tuple[Action, ...]:
        """The person's. Kept, because the window asks on every frame."""
        if self._choices[0] is not self.state:
            self._choices = self.state, legal.choices(self.state, self.game.seat)
        return self._choices[1]

    @property
    def awaits_person(self) -> bool:
        """Bots answer first, so that the person is never asked while anything else is pending."""
        return self.state.asked == (self.game.seat,)

    @property
    def finished(self) -> bool:
        """The game has its final standings, which a prepared deal never has."""
        return bool(self.state.result and not self.game.prepared and self.settlement().game_over)

    def needs_decision(self, switches: Switches) -> bool:
        return self.awaits_person and self._routine_move(switches) is None

    def advance(self, switches: Switches) -> list[HandState]:
        """Play a bot's move or a routine one. There is none at a decision, or once the hand is over."""
        action = self.bot_action() or self._routine_move(switches)
        return self.play(action) if action else []

    def bot_action(self) -> Action | None:
        return decide() if (decide := self.bot_decision()) else None

    def bot_decision(self) -> Callable[[], Action] | None:
        """The thinking of the bot that is to move. It does not touch the session, so a thread may do it."""
        seat = next((seat for seat in self.state.asked if seat != self.game.seat), None)
        if seat is None:
            return None
        return partial(bot.choose, view_for(self.state, seat), self.game.level, self.game.seed)

    def play(self, action: Action) -> list[HandState]:
        """Make a move, and return the state after each event that follows from it."""
        self.hand, states = self.hand.play(action)
        self._record(action)
        self._rewound &= action.seat != self.game.seat
        return states

    def settlement(self) -> Settlement:
        return self.hand.settlement

    def next_hand(self) -> list[HandState]:
        position, game = self.settlement().verdict.next, self.game
        assert position, "the game is over"
        deal = shuffled_deal(position, game.record.rules, game.seed, len(game.record.hands(game.cursor)))
        self._earlier[game.cursor], self.hand = self.hand, PlayedHand(game.record.rules, deal)
        self._record(deal)
        return [state for _, state in self.hand.events()]

    def settlements(self) -> list[Settlement]:
        """Of every finished hand so far."""
        hands = (self._hand_to(nodes[-1]) for nodes in self.game.record.hands(self.game.cursor))
        return [hand.settlement for hand in hands if hand.at_end.result]

    def decisions(self) -> Iterator[Decision]:
        """The person's earlier moves where there was a choice, latest first."""
        game, record = self.game, self.game.record
        for nodes in reversed(record.hands(game.cursor)):
            hand = self._hand_to(nodes[-1])
            for n in hand.choice_points(game.seat):
                if game.start <= nodes[n] < nodes[-1] and hand.actions[n].seat == game.seat:
                    yield Decision(nodes[n], hand.states[n], hand.actions[n])

    def _hand_to(self, node: int) -> PlayedHand:
        if node == self.game.cursor:
            return self.hand
        return self._earlier.setdefault(node, PlayedHand.of(self.game.record, node))

    def rewind(self, node: int) -> None:
        self.game = replace(self.game, cursor=node)
        self.hand, self._rewound = PlayedHand.of(self.game.record, node), True

    def _routine_move(self, switches: Switches) -> Action | None:
        """A call that would end an opponent's late nagashi is never skipped."""
        if self._rewound or not self.awaits_person:
            return None
        choices, seat = {choice.move: choice for choice in self.choices}, self.game.seat
        if win := choices.get(Move.RON) or choices.get(Move.TSUMO):
            return win if switches.auto_win else None
        if switches.skip_calls and choices.keys() <= {*CALLS, Move.PASS}:
            watched = watch(view_for(self.state, seat))
            return None if watched and watched.now else choices[Move.PASS]
        forced = self.state.players[seat].in_riichi and choices.keys() == {Move.DISCARD}
        return choices[Move.DISCARD] if switches.auto_discard and forced else None

    def _record(self, move: Dealt | Action) -> None:
        record, cursor = self.game.record.extended(self.game.cursor, move)
        self.game = replace(self.game, record=record, cursor=cursor)
