"""Endings that between them show each option at work, for trying out house rules."""

from nagashi.engine.events import Outcome
from nagashi.engine.position import HANCHAN
from nagashi.engine.possible_values import MAX_HAN
from nagashi.engine.ruleset import Ruleset
from nagashi.training.referee.facts import WinClaim
from nagashi.training.referee.question import SingleHand

SAMPLES = {
    "nagashi": SingleHand(
        tenpai=frozenset({0}), clean=frozenset({1}), riichi=frozenset({0}), honba=1, sticks=1
    ),
    "noten_dealer": SingleHand(tenpai=frozenset({2}), clean=frozenset({0}), honba=1, sticks=1),
    "own_call": SingleHand(tenpai=frozenset({2}), clean=frozenset({1}), opened=frozenset({1})),
    "two_clean": SingleHand(tenpai=frozenset({0}), clean=frozenset({1, 2}), last_discard=1),
    "three_clean": SingleHand(tenpai=frozenset({0}), clean=frozenset({0, 1, 2}), last_discard=0),
    "dealer_tenpai": SingleHand(tenpai=frozenset({0, 2}), riichi=frozenset({2}), honba=1),
    "dealer_noten": SingleHand(tenpai=frozenset({2}), riichi=frozenset({2}), honba=1),
    "nine_terminals": SingleHand(Outcome.NINE_TERMINALS, honba=1, sticks=1),
    "four_winds": SingleHand(Outcome.FOUR_WINDS, honba=1, sticks=1),
    "four_riichi": SingleHand(Outcome.FOUR_RIICHI, honba=1),
    "four_kans": SingleHand(Outcome.FOUR_KANS, honba=1, sticks=1),
    "triple_ron": SingleHand(Outcome.TRIPLE_RON, honba=1, sticks=1),
    "tsumo": SingleHand(Outcome.TSUMO, (WinClaim(1, 4, 30),), honba=1),
    "thirteen_han": SingleHand(Outcome.RON, (WinClaim(1, MAX_HAN),), discarder=2),
    "noten_riichi": SingleHand(tenpai=frozenset({0}), noten_riichi=frozenset({1}), honba=1),
    "false_win": SingleHand(Outcome.CHOMBO, false_win=frozenset({0}), riichi=frozenset({2}), honba=1),
    "false_ron": SingleHand(Outcome.RON, (WinClaim(1, 5),), discarder=2, false_win=frozenset({0})),
    "dead_hand": SingleHand(
        tenpai=frozenset({0}), clean=frozenset({1}), riichi=frozenset({1}), dead_hand=frozenset({1})
    ),
}
_LEADERS = {"last_hand": 1, "last_dealer": 0}  # by seat wind; these are made to fit the rules
SAMPLE_NAMES = (*SAMPLES, *_LEADERS)
_SAMPLE_FOR = {
    **dict.fromkeys(("game.dealer_stop", "game.target", "game.final_hand_repeats"), "last_dealer"),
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
    "game": "last_hand",
    "penalty": "noten_riichi",
}


def sample(name: str, rules: Ruleset) -> SingleHand:
    if name in SAMPLES:
        return SAMPLES[name].fitted(rules.seats)
    dealer = rules.seats - 1
    leader = (dealer + _LEADERS[name]) % rules.seats
    gains = (7000, -1000, -7000) if rules.seats == 3 else (7000, -1000, -3000, -4000)
    scores = [rules.game.start + gains[(seat - leader) % rules.seats] for seat in range(rules.seats)]
    return SingleHand(
        tenpai=frozenset({leader}), dealer=dealer, honba=1, sticks=1, wind=HANCHAN - 1, scores=tuple(scores)
    )


def sample_for(option: str) -> str | None:
    """The sample in which the option shows best, if it shows in any."""
    section, _, name = option.partition(".")
    if section == "abort":
        return name if name in SAMPLES else None
    return _SAMPLE_FOR.get(option) or _SAMPLE_FOR_SECTION.get(section)
