"""A single question: one hand's facts, and as much as is known of where the game stands."""

import re
import unicodedata

from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.training.referee.facts import MAX_HAN, HandFacts, WinClaim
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


class Facts(HandFacts, frozen=True):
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

    def under(self, rules: Ruleset) -> "Facts":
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


# Endings that between them show each nagashi and draw option at work, for trying out house rules.
SAMPLES = {
    "nagashi": Facts(tenpai=frozenset({0}), clean=frozenset({1}), riichi=frozenset({0}), honba=1, sticks=1),
    "noten_dealer": Facts(tenpai=frozenset({2}), clean=frozenset({0}), honba=1, sticks=1),
    "own_call": Facts(tenpai=frozenset({2}), clean=frozenset({1}), opened=frozenset({1})),
    "two_clean": Facts(tenpai=frozenset({0}), clean=frozenset({1, 2}), last_discard=1),
    "three_clean": Facts(tenpai=frozenset({0}), clean=frozenset({0, 1, 2}), last_discard=0),
    "dealer_tenpai": Facts(tenpai=frozenset({0, 2}), riichi=frozenset({2}), honba=1),
    "dealer_noten": Facts(tenpai=frozenset({2}), riichi=frozenset({2}), honba=1),
    "nine_terminals": Facts(Outcome.NINE_TERMINALS, honba=1, sticks=1),
    "four_winds": Facts(Outcome.FOUR_WINDS, honba=1, sticks=1),
    "four_riichi": Facts(Outcome.FOUR_RIICHI, honba=1),
    "four_kans": Facts(Outcome.FOUR_KANS, honba=1, sticks=1),
    "triple_ron": Facts(Outcome.TRIPLE_RON, honba=1, sticks=1),
    "tsumo": Facts(Outcome.TSUMO, (WinClaim(1, 4, 30),), honba=1),
    "thirteen_han": Facts(Outcome.RON, (WinClaim(1, MAX_HAN),), discarder=2),
    "noten_riichi": Facts(tenpai=frozenset({0}), noten_riichi=frozenset({1}), honba=1),
    "false_win": Facts(Outcome.CHOMBO, false_win=frozenset({0}), riichi=frozenset({2}), honba=1),
    "false_ron": Facts(Outcome.RON, (WinClaim(1, 5),), discarder=2, false_win=frozenset({0})),
    "dead_hand": Facts(
        tenpai=frozenset({0}), clean=frozenset({1}), riichi=frozenset({1}), dead_hand=frozenset({1})
    ),
}
_SAMPLE_FOR = {
    "nagashi.own_calls": "own_call",
    "nagashi.dealer_repeats": "noten_dealer",
    "nagashi.several": "three_clean",
    "draw.honba": "dealer_noten",
    "scoring.counted_yakuman": "thirteen_han",
    "penalty.deal": "false_win",
    "penalty.with_win": "false_ron",
    **dict.fromkeys(("penalty.dead_hand", "penalty.dead_riichi", "penalty.dead_nagashi"), "dead_hand"),
}
_SAMPLE_FOR_SECTION = {
    "nagashi": "nagashi",
    "draw": "dealer_tenpai",
    "scoring": "tsumo",
    "win": "tsumo",
    "penalty": "noten_riichi",
}


def sample_for(option: str) -> str | None:
    """The sample in which the option shows best, if it shows in any."""
    section, _, name = option.partition(".")
    if section == "abort":
        return name if name in SAMPLES else None
    return _SAMPLE_FOR.get(option) or _SAMPLE_FOR_SECTION.get(section)
