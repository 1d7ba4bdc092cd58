"""One person's game against bots: whose move it is, the next hand, and undo."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal, turn
from nagashi.engine.events import Action, Dealt
from nagashi.engine.position import first_position
from nagashi.engine.record import Node, Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.bots.levels import Level
from nagashi.training.play.dealing import shuffled_deal


class Game(Struct, frozen=True):
    """All that a save holds."""

    record: Record
    cursor: int  # the node that play has reached
    seat: int  # the person's
    level: Level
    seed: int
    start: int = 0  # the person's play began here; undo goes no further back
    prepared: str | None = None  # the kind of a prepared deal, which is a single hand
    origin: Literal["scenario", "record"] | None = None  # where the moves before `start` came from


class Decision(Struct, frozen=True):
    node: int  # the position before it
    state: HandState
    action: Action


def new_game(rules: Ruleset, length: int, level: Level, seed: int) -> Game:
    deal = shuffled_deal(first_position(rules, length), rules, seed, 0)
    return Game(Record(rules, (Node(None, deal),)), 0, Random(seed).randrange(rules.seats), level, seed)


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._choices: tuple[HandState | None, tuple[Action, ...]] = None, ()
        self.rewind(game.cursor)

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

    def bot_action(self) -> Action | None:
        seat = next((seat for seat in self.state.asked if seat != self.game.seat), None)
        if seat is None:
            return None
        return bot.choose(view_for(self.state, seat), self.game.level, self.game.seed)

    def play(self, action: Action) -> list[HandState]:
        """Make a move, and return the state after each event that follows from it."""
        return self._advance(action, turn.play(self.state, action))

    def settlement(self) -> Settlement:
        return settle_hand(self.state)

    def next_hand(self) -> list[HandState]:
        position, game = self.settlement().verdict.next, self.game
        assert position, "the game is over"
        deal = shuffled_deal(position, game.record.rules, game.seed, len(game.record.hands(game.cursor)))
        return self._advance(deal, turn.deal(deal, game.record.rules))

    def settlements(self) -> list[Settlement]:
        """Of every finished hand so far."""
        record = self.game.record
        ends = [record.replay(hand)[-1] for hand in record.hands(self.game.cursor)]
        return [settle_hand(state) for state in ends if state.result]

    def decisions(self) -> Iterator[Decision]:
        """The person's earlier moves where there was a choice, latest first."""
        game, record = self.game, self.game.record
        for hand in reversed(record.hands(game.cursor)):
            steps = zip(hand, record.replay(hand), hand[1:], strict=False)
            for node, state, child in reversed(list(steps)):
                action = record.nodes[child].move
                had_choice = node >= game.start and len(legal.choices(state, game.seat)) > 1
                if had_choice and isinstance(action, Action) and action.seat == game.seat:
                    yield Decision(node, state, action)

    def rewind(self, node: int) -> None:
        self.game = replace(self.game, cursor=node)
        self.state = self.game.record.replay(self.game.record.hands(node)[-1])[-1]

    def _advance(self, move: Dealt | Action, states: list[HandState]) -> list[HandState]:
        record, cursor = self.game.record.extended(self.game.cursor, move)
        self.game, self.state = replace(self.game, record=record, cursor=cursor), states[-1]
        return states
