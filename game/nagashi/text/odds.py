"""Chances in words. Rounding never turns the unlikely into 0%, or the likely into 100%."""

from nagashi.players.odds.chances import NagashiChance
from nagashi.text.catalogue import say

_LEAST_ESTIMATE = 0.001


def percent(chance: float, decimals: int | None = None) -> str:
    """An exact chance. Unless told, it has a decimal place only near either end."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if decimals is None:
        decimals = int(not 0.01 <= chance <= 0.99)
    least = 10.0 ** -(decimals + 2)
    if chance < least:
        return say("odds.under", chance=f"{least:.{decimals}%}")
    if chance > 1 - least:
        return say("odds.over", chance=f"{1 - least:.{decimals}%}")
    return f"{chance:.{decimals}%}"


def estimate(chance: float) -> str:
    """An estimate, which is never certain either way."""
    if chance < _LEAST_ESTIMATE:
        return say("odds.under", chance="0.1%")
    if chance > 0.99:
        return say("odds.over", chance="99%")
    return say("odds.about", chance=percent(chance))


def supply_sentence(chance: NagashiChance) -> str:
    """What the exact figure rests on."""
    supply = chance.supply
    if chance.stuck:
        return say("odds.stuck")
    if supply.held >= supply.draws:
        return say("odds.enough", count=supply.draws + len(chance.releases[:1]))
    return say("odds.supply", count=supply.orphans, unseen=supply.unseen)


def risks_sentence(chance: NagashiChance) -> str:
    """What the estimate adds to it."""
    uncalled = percent(1) if chance.uncalled == 1 else estimate(chance.uncalled)
    last, draw = estimate(chance.likely_last), estimate(chance.reaches_draw)
    key = "odds.risks_richer" if chance.likely_last > chance.tiles_last else "odds.risks"
    return say(key, last=last, draw=draw, uncalled=uncalled)


def source_sentence(chance: NagashiChance) -> str:
    """A short account of where the estimate comes from, for when its workings are hidden."""
    is_above = chance.whole > max(chance.tiles_last, _LEAST_ESTIMATE)
    return say("odds.source_richer" if is_above else "odds.source")
