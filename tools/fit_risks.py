"""Fit the estimate of the whole chance to the bots' own play: python -m tools.fit_risks

This rewrites risk_weights.py, the same way every time. Run it after any change to how the bots play,
and then tools.check_risks. It needs numpy and ruff.
"""

import subprocess
from collections.abc import Iterable, Mapping, Sequence
from math import log
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from nagashi.engine.events import Move
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.wall import live_tiles
from nagashi.players.levels import Level
from nagashi.players.odds.risk_terms import STEP, Fit, Terms, chi_terms, draw_terms, pon_terms, wall_terms
from nagashi.players.odds.risk_weights import FITS
from tools.clean_ponds import Observed, Released, chosen_tables, observe

WEIGHTS = Path(__file__).parents[1] / "game" / "nagashi" / "players" / "odds" / "risk_weights.py"
HANDS = {Level.GENTLE: 4000, Level.STANDARD: 4000, Level.SHARP: 1200}  # at each table; sharp is slow
RIDGE = 0.5  # holds the weight of a rare term near 0


class Sample(NamedTuple):
    terms: Terms
    hits: int
    trials: int = 1
    offset: float = 0  # added to the log odds, with no weight of its own


def regression(samples: Iterable[Sample]) -> Terms:
    """Logistic, by Newton's method."""
    if not (found := list(samples)):
        return {}
    x = np.array([list(sample.terms.values()) for sample in found], float)
    hits, trials, offset = np.array([sample[1:] for sample in found], float).T
    weights = np.zeros(x.shape[1])
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ weights - offset))
        curvature = (x.T * (trials * p * (1 - p))) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (hits - trials * p) - RIDGE * weights)
    return {name: round(float(weight), 3) for name, weight in zip(found[0].terms, weights, strict=True)}


def hands_at(rules: Ruleset, level: Level, count: int) -> list[Observed]:
    return [observe(rules, level, Random(f"fit/{level}/{rules.seats}/{number}")) for number in range(count)]


def fit(hands: Sequence[Observed]) -> Fit:
    """A pon or kan takes precedence, so chi is fitted to the tiles that neither took."""
    discards = [discard for hand in hands for discard in hand.discards]
    ponned = (Move.PON, Move.OPEN_KAN)
    return Fit(
        draw=regression(Sample(draw_terms(stage), hand.drawn) for hand in hands for stage in hand.stages),
        pon=regression(
            _call(pon_terms(one.tile), one, one.call in ponned) for one in discards if one.tile.may_be_ponned
        ),
        chi=regression(
            _call(chi_terms(one.tile), one, one.call is Move.CHI)
            for one in discards
            if one.tile.may_be_chied and one.call not in ponned
        ),
        wall=regression(
            Sample(wall_terms(one.stage, one.unseen_orphans, one.unseen), one.wall_orphans, one.wall)
            for hand in hands
            for one in hand.walls
            if 0 < one.unseen_orphans < one.unseen and 0 <= one.wall_orphans <= one.wall
        ),
        still_going=tuple(
            round(fmean(hand.last_tiles_left <= left for hand in hands), 3)
            for left in range(0, live_tiles(4) + 2 * STEP, STEP)
        ),
    )


def _call(terms: Terms, discard: Released, called: bool) -> Sample:
    """A call takes two tiles from a hand, and the gifts made each likelier to be there."""
    return Sample(terms, called, offset=2 * log(discard.crowding))


def write_weights(fits: Mapping[tuple[Level, int], Fit]) -> None:
    entries = "".join(f"(Level.{level.name}, {seats}): {one!r}," for (level, seats), one in fits.items())
    WEIGHTS.write_text(
        '"""Written by tools/fit_risks.py from the bots\' own play; docs/odds.md gives the method."""\n\n'
        "from nagashi.players.levels import Level\nfrom nagashi.players.odds.risk_terms import Fit\n\n"
        f"FITS = {{{entries}}}\n",
        "utf-8",
    )
    subprocess.run(["ruff", "format", "--quiet", WEIGHTS], check=True)


if __name__ == "__main__":
    tables = chosen_tables(__doc__)
    refitted = {(level, rules.seats): fit(hands_at(rules, level, HANDS[level])) for rules, level in tables}
    write_weights(FITS | refitted)
