"""What the bots do to a nagashi: they end the hand early, call, keep simples and shorten the wall."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from nagashi.engine.wall import DEAD_WALL
from nagashi.players.analysis.exact_odds import Supply, tiles_last
from nagashi.players.odds import risk_terms
from nagashi.players.odds.risk_weights import FITS


def reaches_draw(stage: risk_terms.Stage) -> float:
    return risk_terms.logistic(risk_terms.draw_terms(stage), FITS[stage.level, stage.seats].draw)


def still_going(stage: risk_terms.Stage, tiles_left: int) -> float:
    """The chance that the hand lasts until the wall is down to this many tiles."""
    shares = FITS[stage.level, stage.seats].still_going

    def share(left: int) -> float:
        step, rest = divmod(left, risk_terms.STEP)
        return shares[step] + (shares[step + 1] - shares[step]) * rest / risk_terms.STEP

    return share(tiles_left) / share(stage.tiles_left)


def likely_supply(supply: Supply, stage: risk_terms.Stage) -> Supply:
    """The supply as if all the unseen tiles were as rich in terminals and honours as the wall tends to be."""
    if supply.orphans in (0, supply.unseen):
        return supply
    terms = risk_terms.wall_terms(stage, supply.orphans, supply.unseen)
    share = risk_terms.logistic(terms, FITS[stage.level, stage.seats].wall)
    return supply._replace(orphans=min(max(1, round(share * supply.unseen)), supply.unseen - 1))


def likely_last(supply: Supply, stage: risk_terms.Stage, draws: Sequence[int], unseen_norths: int) -> float:
    """The chance that the likely supply lasts. `draws` are the tiles left after each draw to come.

    With three players, each North that a bot draws and sets aside takes a tile off the end of the wall.
    """
    likely = likely_supply(supply, stage)
    chance = tiles_last(likely)
    if stage.seats == 4 or not draws:
        return chance
    drawn_by_bots = (stage.tiles_left - draws[-1] - len(draws)) / (stage.tiles_left + DEAD_WALL - 1)
    # Added as gains, so that a certainty stays exactly 1.
    return chance + sum(
        _binomial(norths, unseen_norths, drawn_by_bots)
        * (tiles_last(likely._replace(draws=sum(left >= norths for left in draws))) - chance)
        for norths in range(1, unseen_norths + 1)
    )


@lru_cache(maxsize=8192)
def call_risk(tile: risk_terms.Exposure) -> float:
    """The chance that a discard is called: 0 only where the rules and visible tiles allow no call."""
    fit = FITS[tile.level, tile.seats]
    pon = risk_terms.logistic(risk_terms.pon_terms(tile), fit.pon) if tile.may_be_ponned else 0.0
    chi = risk_terms.logistic(risk_terms.chi_terms(tile), fit.chi) if tile.may_be_chied else 0.0
    return pon + (1 - pon) * chi


@lru_cache(maxsize=4096)
def later_call_risk(tile: risk_terms.Exposure, tiles_left: int, all_unseen: int) -> float:
    """`call_risk` at a later turn, by when more copies of the tile may lie in the ponds."""
    shown = (tile.tiles_left - tiles_left) / all_unseen
    later = tile._replace(tiles_left=tiles_left)
    return sum(
        _binomial(copies, tile.unseen, shown)
        * call_risk(later._replace(unseen=tile.unseen - copies, passed=tile.passed or copies > 0))
        for copies in range(tile.unseen + 1)
    )


def _binomial(hits: int, trials: int, chance: float) -> float:
    return comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
