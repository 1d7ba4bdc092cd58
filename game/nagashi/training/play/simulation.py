"""Bots playing whole games against each other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from msgspec import Struct

from nagashi.engine import turn
from nagashi.engine.events import Outcome
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.dealing import shuffled_deal


class SimulatedHand(Struct, frozen=True):
    state: HandState  # at its end
    settlement: Settlement


@dataclass
class Tally:
    hands: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    seats: int = 0  # one for each player in each hand
    riichi: int = 0
    opened: int = 0

    def add(self, hand: SimulatedHand) -> None:
        players = hand.state.players
        self.hands += 1
        self.outcomes[hand.settlement.outcome] += 1
        self.seats += len(players)
        self.riichi += sum(player.in_riichi for player in players)
        self.opened += sum(player.is_open for player in players)

    @property
    def riichi_rate(self) -> float:
        return self.riichi / self.seats

    @property
    def open_rate(self) -> float:
        return self.opened / self.seats


def play_hand(state: HandState, levels: Sequence[Level], seed: int) -> HandState:
    """To the end of the hand. `levels` is by seat."""
    while not state.result:
        seat = state.asked[0]
        state = turn.play(state, bot.choose(view_for(state, seat), levels[seat], seed))[-1]
    return state


def play_game(
    rules: Ruleset, levels: Sequence[Level], seed: int, length: int = HANCHAN
) -> Iterator[SimulatedHand]:
    position: Position | None = first_position(rules, length)
    number = 0
    while position:
        state = play_hand(turn.deal(shuffled_deal(position, rules, seed, number), rules)[-1], levels, seed)
        settlement = settle_hand(state)
        yield SimulatedHand(state, settlement)
        position, number = settlement.verdict.next, number + 1


def play_games(rules: Ruleset, levels: Sequence[Level], seed: int) -> Iterator[SimulatedHand]:
    """One game after another, without end. Runs from different seeds share no game."""
    for number in count():
        yield from play_game(rules, levels, seed << 32 | number)
