"""Endings that between them show each option at work, for trying out house rules."""

from nagashi.engine.events import Outcome
from nagashi.training.referee.facts import MAX_HAN, WinClaim
from nagashi.training.referee.question import Facts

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
