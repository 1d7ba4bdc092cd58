"""What each way of ending the hand is worth to one seat. The payments are the engine's."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.hand_value import HandValue
from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments
from nagashi.engine.settlement.ending import Ending, Win, described_ending
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.payments import Transfer, Transfers
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.view import SeatView
from nagashi.players.value.network import Array, Weights
from nagashi.players.value.placing import Contest
from nagashi.players.value.sizes import BASES, SIZES

PAYMENT, STICKS, DEAL, PLACING = range(4)  # the last axis of every worth


class Endings(NamedTuple):
    """Rows are endings."""

    deltas: Array  # by seat
    repeats: Array
    sticks_left: Array
    described: Callable[[int], Ending]  # one row, for the engine


class Stakes(NamedTuple):
    rules: Ruleset
    position: Position
    seat: int
    riichi: frozenset[int]  # those whose stick is on the table
    deal_points: float
    spread: float
    declares: bool = False  # the seat puts down a stick of its own first

    def wins(self) -> Array:
        """By winner, by who dealt in (the winner again for a tsumo) and by size."""
        return _worth_of_wins(self)

    def draws(self, nagashi: int | None = None) -> Array:
        """By who is tenpai, in the order of `tenpai_patterns`. That seat's pond is clean."""
        return _worth_of_draws(self, nagashi)

    def abort(self, outcome: Outcome) -> Array:
        counters, riichi = self.counters()
        settlement = settle(described_ending(counters, outcome, riichi=riichi), self.rules)
        worth: Array = self.worth(_endings([settlement]))[0]
        return worth

    def settled(self, settlement: Settlement) -> float:
        """The whole worth of the hand as it really ended, counting any stick put down since."""
        later = self._replace(position=settlement.ending.position)
        paid = later.position.scores[self.seat] - self.position.scores[self.seat]
        return float(later.worth(_endings([settlement]), self.position, paid).sum())

    def counters(self) -> tuple[Position, frozenset[int]]:
        """All that the payments depend on, so that they can be kept from hand to hand."""
        position, riichi = self.position, self.riichi | {self.seat} if self.declares else self.riichi
        sticks = max(position.sticks + self.declares, len(riichi))
        return Position((0,) * position.seats, position.dealer, 0, position.honba, sticks), riichi

    def worth(self, endings: Endings, since: Position | None = None, paid: int = 0) -> Array:
        position, seat, seats = self.position, self.seat, self.position.seats
        if self.declares:
            paid = -RIICHI_STICK
            scores = tuple(score + paid * (other == seat) for other, score in enumerate(position.scores))
            position = replace(position, scores=scores, sticks=position.sticks + 1)
        goes_on = _game_goes_on(position, self.rules, endings)
        deal_share = 1 if seat == position.dealer else -1 / (seats - 1)
        worth = np.zeros((len(goes_on), 4))
        worth[:, PAYMENT] = endings.deltas[:, seat]
        worth[:, STICKS] = paid + RIICHI_STICK * endings.sticks_left * goes_on / seats
        worth[:, DEAL] = self.deal_points * deal_share * (endings.repeats & goes_on)
        if position.in_last_round:
            contest = Contest(since or self.position, self.rules, seat, self.deal_points, self.spread)
            after = position.scores + endings.deltas
            worth[:, PLACING] = contest.correction(worth.sum(1), after, endings.repeats, goes_on)
        return worth


def stakes_of(view: SeatView, weights: Weights) -> Stakes:
    seats = view.position.seats
    riichi = frozenset(seat for seat, player in enumerate(view.players) if player.riichi_paid)
    constants = float(weights.deal_points[seats]), float(weights.spread[seats])
    return Stakes(view.rules, view.position, view.seat, riichi, *constants)


@cache
def tenpai_patterns(seats: int) -> Array:
    return np.array(list(product((False, True), repeat=seats)))


def _game_goes_on(position: Position, rules: Ruleset, endings: Endings) -> Array:
    """The engine is asked about one ending for all that are alike in what could end the game."""
    scores = position.scores + endings.deltas
    likeness = (scores.min(1) < 0).astype(int)
    if position.may_be_last:
        likeness += 2 * endings.repeats + 4 * (scores.max(1) >= rules.game.target) + 8 * scores.argmax(1)
    _, firsts, groups = np.unique(likeness, return_index=True, return_inverse=True)
    described = (replace(endings.described(row), position=position, scores_known=True) for row in firsts)
    goes_on: Array = np.array([not conclude(settle(ending, rules)).over for ending in described])[groups]
    return goes_on


@lru_cache(maxsize=32)
def _worth_of_wins(stakes: Stakes) -> Array:
    (counters, _), seats = stakes.counters(), stakes.position.seats

    def described(row: int) -> Ending:
        winner, source, size = map(int, np.unravel_index(row, (seats, seats, SIZES)))
        win = Win(winner, None if source == winner else source, HandValue(BASES[size], 0, 0))
        return described_ending(counters, Outcome.TSUMO if source == winner else Outcome.RON, wins=(win,))

    winner = np.repeat(np.eye(seats), seats * SIZES, 0)
    deltas = _payments(stakes.rules, counters.dealer) + _honba(stakes.rules, counters.dealer, counters.honba)
    deltas = deltas.reshape(-1, seats) + winner * counters.sticks * RIICHI_STICK
    worth = stakes.worth(Endings(deltas, winner[:, counters.dealer] > 0, np.zeros(len(deltas)), described))
    # A winner's own stick only comes back.
    own = winner[:, stakes.seat] * RIICHI_STICK * stakes.declares
    worth[:, PAYMENT] -= own
    worth[:, STICKS] += own
    return worth.reshape(seats, seats, SIZES, -1)


@lru_cache(maxsize=32)
def _worth_of_draws(stakes: Stakes, nagashi: int | None) -> Array:
    return stakes.worth(_draws(stakes.rules, *stakes.counters(), nagashi))


@lru_cache(maxsize=64)
def _payments(rules: Ruleset, dealer: int) -> Array:
    position = Position((0,) * rules.seats, dealer)

    def owed(winner: int, source: int, base: int) -> Transfers:
        if source == winner:
            return payments.tsumo_transfers(position, winner, base, rules)
        return (Transfer(source, winner, payments.ron_amount(position, winner, base)),)

    return _by_winner_and_source(
        rules.seats, lambda winner, source: [owed(winner, source, base) for base in BASES]
    )


@lru_cache(maxsize=256)
def _honba(rules: Ruleset, dealer: int, honba: int) -> Array:
    position = Position((0,) * rules.seats, dealer, honba=honba)

    def owed(winner: int, source: int) -> list[Transfers]:
        return [payments.honba_transfers(position, winner, rules, None if source == winner else source)]

    return _by_winner_and_source(rules.seats, owed)


def _by_winner_and_source(seats: int, owed: Callable[[int, int], list[Transfers]]) -> Array:
    deltas = [
        [payments.net(transfers, seat) for seat in range(seats)]
        for winner, source in product(range(seats), repeat=2)
        for transfers in owed(winner, source)
    ]
    return np.array(deltas).reshape(seats, seats, -1, seats)


@lru_cache(maxsize=64)
def _draws(rules: Ruleset, counters: Position, riichi: frozenset[int], nagashi: int | None) -> Endings:
    clean = () if nagashi is None else (nagashi,)
    endings = (
        described_ending(counters, tenpai=np.flatnonzero(pattern).tolist(), clean=clean, riichi=riichi)
        for pattern in tenpai_patterns(rules.seats)
    )
    return _endings([settle(ending, rules) for ending in endings])


def _endings(settlements: list[Settlement]) -> Endings:
    return Endings(
        np.array([one.deltas for one in settlements]),
        np.array([one.dealer_repeats for one in settlements]),
        np.array([one.sticks_left for one in settlements]),
        [one.ending for one in settlements].__getitem__,
    )
