"""Check the whole chance by playing on from clean ponds: python -m tools.check_risks

This prints the table of docs/odds.md. Its seeds are not those of tools.fit_risks.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count, islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from nagashi.engine.ruleset import Ruleset
from nagashi.players.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from tools.clean_ponds import Chase, chosen_tables, clean_pond

PONDS = 800  # at each table
PLAYS = 4  # from each pond
TURNS = range(6, 18)
BANDS = (0.05, 0.3)  # between the columns


class Trial(NamedTuple):
    predicted: float
    observed: float  # the share of the plays that ended in a nagashi


def trials(rules: Ruleset, level: Level) -> Iterator[Trial]:
    for number in count():
        rng = Random(f"check/{level}/{rules.seats}/{number}")
        if (chase := clean_pond(rules, level, rng, rng.choice(TURNS))) and (
            chance := nagashi_chance(chase.view, level)
        ):
            yield Trial(chance.whole, fmean(_succeeds(copy(chase)) for _ in range(PLAYS)))


def _succeeds(chase: Chase) -> bool:
    """With the undrawn tiles shuffled anew, releasing first the tile that the estimate does."""
    chase.reshuffle()
    while not chase.state.result:
        chance = nagashi_chance(chase.view, chase.level)
        if not chance or not chance.releases or chase.discard(chance.releases[0].tile):
            return False
    return chase.is_drawn


def cell(found: Sequence[Trial]) -> str:
    """Predicted, then observed with its 95% interval, in percent."""
    margin = 1.96 * stdev(one.observed - one.predicted for one in found) / len(found) ** 0.5
    predicted, observed = map(fmean, zip(*found, strict=True))
    return f"{100 * predicted:.1f} / {100 * observed:.1f} ± {100 * margin:.1f}"


def row(rules: Ruleset, level: Level, found: Sequence[Trial]) -> str:
    bands = [[one for one in found if bisect(BANDS, one.predicted) == n] for n in range(len(BANDS) + 1)]
    return f"| {rules.seats} | `{level}` | {' | '.join(map(cell, bands))} |"


if __name__ == "__main__":
    for table in chosen_tables(__doc__):
        print(row(*table, list(islice(trials(*table), PONDS))), flush=True)
