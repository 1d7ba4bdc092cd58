"""The han, fu and yakuman that a hand can have, for a win that is entered without its tiles."""

from nagashi.engine.ruleset import Ruleset

MAX_HAN, MAX_YAKUMAN = 13, 6
ALL_FU = (20, 25, *range(30, 120, 10))


def possible_fu(han: int, tsumo: bool) -> list[int]:
    """20 fu is pinfu by tsumo and 25 is seven pairs, each with the han that it must bring."""
    least = {20: 2 if tsumo else MAX_HAN + 1, 25: 3 if tsumo else 2, 110: 2 if tsumo else 1}
    return [fu for fu in ALL_FU if han >= least.get(fu, 1)]


def least_han_in_riichi(fu: int, tsumo: bool) -> int:
    """The hand is concealed, so a tsumo is a yaku too, and 30 fu by ron can only be pinfu."""
    pinfu, seven_pairs = fu == (20 if tsumo else 30), fu == 25
    return 1 + tsumo + pinfu + 2 * seven_pairs


def most_yakuman(rules: Ruleset) -> int:
    return MAX_YAKUMAN if rules.scoring.yakuman_add else 1 + rules.scoring.double_yakuman
