"""What the bots do to a nagashi: they end the hand early, call, and keep simples out of the wall."""

from functools import lru_cache
from math import comb

from nagashi.players.analysis.exact_odds import Supply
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


@lru_cache(maxsize=20_000)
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
        comb(tile.unseen, copies)
        * shown**copies
        * (1 - shown) ** (tile.unseen - copies)
        * call_risk(later._replace(unseen=tile.unseen - copies, passed=tile.passed or copies > 0))
        for copies in range(tile.unseen + 1)
    )
