"""A single question: one hand's facts, and as much as is known of where the game stands."""

import re
import unicodedata

from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.training.referee.facts import FOULS, FactsCase, HandFacts, WinClaim
from nagashi.training.scenarios.builder.conflicts import MAX_SCORE

MANGAN_HAN = 5


def round_winds(rules: Ruleset, length: int) -> range:
    """The round winds that a game of this length can reach."""
    return range(length + rules.game.extra_round)


def typed_points(text: str) -> int | None:
    """Read 25000, 25,000 or -500, in full-width figures too."""
    plain = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text)).replace("−", "-")
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain) else None


def read_score(text: str) -> int | None:
    """None unless it is a possible score, in whole hundreds."""
    score = typed_points(text)
    return None if score is None or score % 100 or abs(score) > MAX_SCORE else score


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


def twin_of(facts: SingleHand, settled: Settlement) -> tuple[int, Settlement] | None:
    """A nagashi settled as a mangan tsumo by the same seat, or a tsumo as a nagashi. With that seat."""
    rules = settled.rules
    if settled.ending.has_fouls:
        return None
    facts = replace(facts, **dict.fromkeys(FOULS, frozenset()))  # any left over from another kind of ending
    if settled.achievers:
        seat = settled.achievers[0]
        twin = replace(facts, outcome=Outcome.TSUMO, claims=(WinClaim(seat, MANGAN_HAN),))
    elif facts.outcome is Outcome.TSUMO and rules.nagashi.played:
        seat = facts.claims[0].seat
        twin = replace(
            facts,
            outcome=Outcome.EXHAUSTIVE,
            clean=frozenset({seat}),
            opened=frozenset(),
            tenpai=facts.riichi,
        )
    else:
        return None
    return seat, settle(twin.ending(rules), rules)
