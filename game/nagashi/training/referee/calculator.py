"""The facts of a real table, kept consistent as they are tapped in."""

import re
import unicodedata
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, WINS, Foul, Outcome
from nagashi.engine.hand_value import LIMIT_BASE, HandValue, price
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending, Win, described_ending, in_riichi
from nagashi.training.scenarios.builder.conflicts import MAX_SCORE

MAX_HAN, MAX_YAKUMAN = 13, 6
ALL_FU = (20, 25, *range(30, 120, 10))
TICKS = ("tenpai", "clean", "opened", "riichi")
FOULS = tuple(map(str, Foul))  # ticked by seat, like those


def possible_fu(han: int, tsumo: bool) -> list[int]:
    """20 fu is pinfu by tsumo and 25 is seven pairs, each with the han that it must bring."""
    least = {20: 2 if tsumo else MAX_HAN + 1, 25: 3 if tsumo else 2, 110: 2 if tsumo else 1}
    return [fu for fu in ALL_FU if han >= least.get(fu, 1)]


def round_winds(rules: Ruleset, length: int) -> range:
    """The round winds that a game of this length can reach."""
    return range(length + rules.game.extra_round)


def read_score(text: str) -> int | None:
    """Read 25000, 25,000 or -500, in full-width figures too. None unless it is in whole hundreds."""
    plain = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text)).replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", plain):
        return None
    return None if (score := int(plain)) % 100 or abs(score) > MAX_SCORE else score


class Facts(Struct, frozen=True):
    """What a referee enters about a hand. Seats count from the game's first dealer."""

    outcome: Outcome = Outcome.EXHAUSTIVE
    dealer: int = 0
    tenpai: frozenset[int] = frozenset()
    clean: frozenset[int] = frozenset()
    opened: frozenset[int] = frozenset()
    riichi: frozenset[int] = frozenset()
    chombo: frozenset[int] = frozenset()
    false_win: frozenset[int] = frozenset()
    noten_riichi: frozenset[int] = frozenset()  # these are in riichi, whether ticked as that or not
    dead_hand: frozenset[int] = frozenset()
    honba: int = 0
    sticks: int = 0  # from earlier hands
    last_discard: int = 1
    winner: int = 0
    discarder: int = 1
    han: int = 5
    fu: int = 30
    yakuman: int = 0
    wind: int | None = None  # of the round; None while it is not given
    length: int = HANCHAN
    scores: tuple[int | None, ...] = ()  # as they stand, with this hand's riichi paid

    @property
    def known_scores(self) -> tuple[int, ...]:
        """Empty until the round and every score are given."""
        given = tuple(score for score in self.scores if score is not None)
        return given if self.wind is not None and given == self.scores else ()

    def toggled(self, fact: str, seat: int) -> "Facts":
        """Tick or untick a seat's fact, and drop whatever contradicts it."""
        changes: dict[str, Any] = {fact: getattr(self, fact) ^ {seat}}
        turned_on = seat in changes[fact]
        if turned_on and fact in ("tenpai", "opened", "riichi"):
            changes["noten_riichi"] = self.noten_riichi - {seat}
        if fact == "noten_riichi" and turned_on:
            changes |= {name: getattr(self, name) - {seat} for name in ("tenpai", "opened", "riichi")}
        elif fact == "riichi" and turned_on:
            changes |= {"tenpai": self.tenpai | {seat}, "opened": self.opened - {seat}}
        elif fact == ("opened" if turned_on else "tenpai"):
            changes["riichi"] = self.riichi - {seat}
        return replace(self, **changes)

    def changed(self, field: str, value: Any) -> "Facts":
        """Set one fact. Choosing the winner as the discarder swaps the two."""
        if field == "discarder" and value == self.winner:
            return replace(self, winner=self.discarder, discarder=value)
        return replace(self, **{field: value})

    def under(self, rules: Ruleset) -> "Facts":
        """The nearest facts that can arise in a game by these rules."""
        lost = self.outcome in ABORTS and self.outcome not in options.possible_aborts(rules)
        wind = None if self.wind is None else min(self.wind, round_winds(rules, self.length)[-1])
        outcome = Outcome.EXHAUSTIVE if lost else self.outcome
        return replace(self, outcome=outcome, wind=wind).fitted(rules.seats)

    def fitted(self, seats: int) -> "Facts":
        """The same facts where they can hold at a table of this size. A win's are checked only for a win."""
        table = frozenset(range(seats))
        winner, discarder, fu = self.winner % seats, self.discarder % seats, self.fu
        if self.outcome is Outcome.RON and discarder == winner:
            discarder = (winner + 1) % seats
        if self.outcome in WINS:
            fu = min(possible_fu(self.han, self.outcome is Outcome.TSUMO), key=lambda n: abs(n - self.fu))
        return replace(
            self,
            **{name: getattr(self, name) & table for name in (*TICKS, *FOULS)},
            dealer=self.dealer % seats,
            last_discard=self.last_discard % seats,
            winner=winner,
            discarder=discarder,
            fu=fu,
            scores=self.scores if len(self.scores) == seats else (),
        )

    def differences(self, other: "Facts") -> list[str]:
        return [name for name in self.__struct_fields__ if getattr(self, name) != getattr(other, name)]

    def position(self, rules: Ruleset) -> Position:
        """The position at the table. If no round is given, the game is taken to go on."""
        sticks = self.sticks + len(in_riichi(self.outcome, self.riichi | self.noten_riichi, rules.seats))
        position = replace(first_position(rules), dealer=self.dealer, honba=self.honba, sticks=sticks)
        if self.wind is None:
            return position
        return replace(
            position, wind=self.wind, length=self.length, scores=self.known_scores or position.scores
        )

    def ending(self, rules: Ruleset) -> Ending:
        """The ending to settle. Clean ponds and open hands count only at an exhaustive draw."""
        drawn = self.outcome is Outcome.EXHAUSTIVE
        return described_ending(
            self.position(rules),
            self.outcome,
            tenpai=self.tenpai,
            clean=self.clean if drawn else (),
            opened=self.opened if drawn else (),
            riichi=self.riichi,
            last_discard=self.last_discard,
            wins=(self._win(rules),) if self.outcome in WINS else (),
            scores_known=bool(self.known_scores),
            fouls={foul: getattr(self, foul) for foul in Foul},
        )

    def _win(self, rules: Ruleset) -> Win:
        value = price(self.han, self.fu, rules)
        if self.yakuman:
            value = HandValue(LIMIT_BASE["yakuman"] * self.yakuman, 0, 0, "yakuman", self.yakuman)
        return Win(self.winner, self.discarder if self.outcome is Outcome.RON else None, value)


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
    "tsumo": Facts(Outcome.TSUMO, winner=1, han=4, fu=30, honba=1),
    "thirteen_han": Facts(Outcome.RON, winner=1, discarder=2, han=MAX_HAN),
    "noten_riichi": Facts(tenpai=frozenset({0}), noten_riichi=frozenset({1}), honba=1),
    "false_win": Facts(Outcome.CHOMBO, false_win=frozenset({0}), riichi=frozenset({2}), honba=1),
    "false_ron": Facts(Outcome.RON, winner=1, discarder=2, false_win=frozenset({0})),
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
