"""What a score is worth in the last round, where uma and oka depend on it."""

from typing import NamedTuple

import numpy as np

from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.players.value.network import Array, sigmoid


def _hands_scheduled(position: Position) -> int:
    """The hands left if nobody repeats, this one included. In an extra round it is not positive."""
    return (position.length - position.wind) * position.seats - position.dealer


class Contest(NamedTuple):
    """One seat's contest for the places, from this position."""

    position: Position
    rules: Ruleset
    seat: int
    deal_points: float
    spread: float

    def correction(self, points: Array, scores: Array, repeats: Array, goes_on: Array) -> Array:
        """What to add to each ending's points, so that they measure the game's result.

        A point also moves the expected uma and oka. The sum is scaled so that a point is worth a point to a
        player who starts the last round level with the rest.
        """
        position, seats = self.position, self.position.seats
        hands = np.maximum(_hands_scheduled(position) - 1 + repeats, 1) * goes_on
        level = np.zeros((2, seats))
        level[:, self.seat] = -1000, 1000
        low, high = self._bonus(level, np.full(2, seats))
        # The deals that are still to come in this round are worth points too.
        later = 1.0 * (np.arange(seats) > position.dealer) * (not position.in_extra_round)
        dealer = np.arange(seats) == position.dealer
        edge = self.deal_points * seats / (seats - 1)
        ahead = scores + edge * (later + np.outer(repeats, dealer)) * goes_on[:, None]
        before = np.array([position.scores + edge * (later + dealer)])
        now = self._bonus(before, np.array([max(1, _hands_scheduled(position))]))
        correction: Array = (points + self._bonus(ahead, hands) - now) / (1 + (high - low) / 2000) - points
        return correction

    def _bonus(self, scores: Array, hands: Array) -> Array:
        """The expected uma and oka, taking the race with each opponent as a separate one."""
        rule = self.rules.game
        scale = self.spread * np.sqrt(hands) + 1e-3
        places = np.zeros((len(scores), rule.players))
        places[:, 0] = 1
        for other in self.position.others(self.seat):
            tie = 0 if rule.ties == "shared" else np.sign(self.seat - other)
            behind = sigmoid((scores[:, other] - scores[:, self.seat] + tie) / scale)[:, None]
            dropped = places * behind
            places -= dropped
            places[:, 1:] += dropped[:, :-1]
        oka = (rule.return_points - rule.start) * rule.players
        bonus: Array = places @ rule.uma * 1000 + places[:, 0] * oka
        return bonus
