"""A single question: one hand's facts, and as much as is known of where the game stands."""

import re
import unicodedata

from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.training.referee.facts import FactsCase, HandFacts
from nagashi.training.scenarios.builder.conflicts import MAX_SCORE


def round_winds(rules: Ruleset, length: int) -> range:
    """The round winds that a game of this length can reach."""
    return range(length + rules.game.extra_round)


def read_score(text: str) -> int | None:
    """Read 25000, 25,000 or -500, in full-width figures too. None unless it is in whole hundreds."""
    plain = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text)).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", plain):
        return None
    return None if (score := int(plain)) % 100 or abs(score) > MAX_SCORE else score


class SingleHand(HandFacts, frozen=True):
    """A hand that stands alone, so that its dealer and counters are entered with it."""

    dealer: int = 0
    honba: int = 0
    sticks: int = 0  # from earlier hands
    wind: int | None = None  # of the round; None while it is not given
    length: int = HANCHAN
    scores: tuple[int | None, ...] = ()  # as they stand, with this hand's riichi paid

    @property
    def known_scores(self) -> tuple[int, ...]:
        """Empty until the round and every score are given."""
        given = tuple(score for score in self.scores if score is not None)
        return given if self.wind is not None and given == self.scores else ()

    def under(self, rules: Ruleset) -> "SingleHand":
        """The nearest facts that can arise in a game by these rules."""
        lost = self.outcome in ABORTS and self.outcome not in options.possible_aborts(rules)
        return replace(
            self.fitted(rules.seats),
            outcome=Outcome.EXHAUSTIVE if lost else self.outcome,
            dealer=self.dealer % rules.seats,
            wind=None if self.wind is None else min(self.wind, round_winds(rules, self.length)[-1]),
            scores=self.scores if len(self.scores) == rules.seats else (),
        )

    def position(self, rules: Ruleset) -> Position:
        """The position at the table. If no round is given, the game is taken to go on."""
        sticks = self.sticks + len(self.paid_riichi(rules.seats))
        position = replace(first_position(rules), dealer=self.dealer, honba=self.honba, sticks=sticks)
        if self.wind is None:
            return position
        return replace(
            position, wind=self.wind, length=self.length, scores=self.known_scores or position.scores
        )

    def ending(self, rules: Ruleset) -> Ending:
        return self.ending_at(self.position(rules), rules, bool(self.known_scores))

    def case(self, rules: Ruleset) -> FactsCase:
        return FactsCase(rules, self.ending(rules), self)
