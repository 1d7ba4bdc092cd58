"""How the hand is likely to end after each candidate. Rows are candidates."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from nagashi.engine.view import SeatView
from nagashi.players.value.network import Array, Network, sigmoid, softmax
from nagashi.players.value.sizes import SIZES
from nagashi.players.value.terms import Prospects


class Fate(IntEnum):
    """How the hand ends for the viewer, once the discard that is being chosen has passed."""

    TSUMO = 0
    RON = 1
    DEALS_IN = 2
    OTHER_TSUMO = 3
    OTHER_RON = 4  # and aborts, which also cost nothing
    TENPAI = 5
    NOTEN = 6


WON, DRAWN = slice(Fate.DEALS_IN), slice(Fate.TENPAI, None)
# The outcome network's outputs.
FATES, SIZE, LOSES_STICK = slice(len(Fate)), slice(len(Fate), len(Fate) + SIZES), len(Fate) + SIZES
IMPOSSIBLE = -50.0  # added to a logit


class GamePlan(NamedTuple):
    """One way of playing on."""

    fates: Array
    sizes: Array  # of a tsumo and of a ron
    loses_stick: Array  # the chance of declaring riichi later and not winning
    nagashi: Array  # the chance of a clean pond, if the hand is drawn

    def giving_up(self, kept: Array) -> "GamePlan":
        """With only this share of its wins and its tenpai."""
        fates = self.fates.copy()
        fates[:, WON] *= kept[:, None]
        fates[:, DRAWN] += np.outer(fates[:, Fate.TENPAI] * (1 - kept), (-1, 1))
        rest = fates[:, WON.stop :]
        rest *= ((1 - fates[:, WON].sum(1)) / rest.sum(1))[:, None]
        return GamePlan(fates, self.sizes.copy(), self.loses_stick * kept, self.nagashi)

    def drawn_with(self, chance: float) -> "GamePlan":
        """With this chance of an exhaustive draw, unless the viewer wins."""
        fates = self.fates.copy()
        rest = 1 - fates[:, WON].sum(1)
        for part, share in ((fates[:, WON.stop : DRAWN.start], 1 - chance), (fates[:, DRAWN], chance)):
            part *= (share * rest / part.sum(1))[:, None]
        return self._replace(fates=fates)


def usual_plan(view: SeatView, prospects: Prospects, network: Network) -> GamePlan:
    """Playing as the model does in self-play."""
    logits = network(prospects.terms).astype(float)
    fates = softmax(logits[:, FATES] + IMPOSSIBLE * ruled_out(view, prospects))
    if view.rules.draw.yakuless == "noten":
        void = fates[:, Fate.TENPAI] * (1 - np.where(prospects.tenpai, 1, prospects.has_yaku))
        fates[:, DRAWN] += np.outer(void, (-1, 1))
    known: Array = prospects.sizes.sum((1, 2)) > 0
    sizes = np.where(known[:, None, None], prospects.sizes, softmax(logits[:, SIZE])[:, None])
    # A hand that can win as it is, is valued as if it stays that way.
    may_riichi = prospects.concealed & ~prospects.riichi & ~known & (prospects.draws > 0)
    may_riichi &= not view.me.is_dead
    return GamePlan(fates, sizes, sigmoid(logits[:, LOSES_STICK]) * may_riichi, np.zeros(len(fates)))


def ruled_out(view: SeatView, prospects: Prospects) -> Array:
    """The fates that the rules leave no way to."""
    barred = np.zeros((len(prospects.terms), len(Fate)), bool)
    if view.tiles_left:
        # Each tile left could bring one step, by a draw or a call.
        barred[:, WON] = (prospects.shanten >= view.tiles_left)[:, None]
        barred[:, Fate.TENPAI], barred[:, Fate.NOTEN] = prospects.shanten > view.tiles_left, prospects.riichi
    else:
        barred[:, : DRAWN.start] = True
        barred[:, Fate.TENPAI], barred[:, Fate.NOTEN] = ~prospects.tenpai, prospects.tenpai
    if view.me.is_dead:
        barred[:, WON] = True
        if view.rules.penalty.dead_hand == "noten":
            barred[:, Fate.TENPAI], barred[:, Fate.NOTEN] = True, False
    return barred
