"""What all the candidates of one view share."""

import numpy as np

from nagashi.engine.hand_value import dora_kind
from nagashi.engine.tiles import DRAGONS, EAST, KINDS
from nagashi.engine.view import SeatView
from nagashi.players.value.targets import KindFacts

# Matrices from kind to kind.
_KIND = np.arange(KINDS)
SAME_SUIT = _KIND[:, None] // 9 == _KIND // 9
APART = np.where(SAME_SUIT & (_KIND < EAST), abs(_KIND[:, None] - _KIND), 9)
NEXT_TO, TWO_FROM = (APART == 1).astype(np.float32), (APART == 2).astype(np.float32)


class Outlook:
    def __init__(self, view: SeatView) -> None:
        dora, value, discarded = [0] * KINDS, [0] * KINDS, [False] * KINDS
        for indicator in view.dora_indicators:
            dora[dora_kind(indicator, view.position.seats)] += 1
        for kind in value_kinds(view, view.seat):
            value[kind] += 1
        for discard in view.me.pond:
            discarded[discard.tile.kind] = True
        self.view = view
        self.facts = KindFacts(tuple(view.unseen()), tuple(dora), tuple(value), tuple(discarded))
        self.unseen, self.dora, self.value = np.array(self.facts[:3], np.float32)
        self.all_unseen = max(1, sum(self.facts.unseen))

    def within(self, draws: int, copies: int) -> float:
        """Roughly the chance of drawing one of that many copies."""
        return 1 - (1 - copies / self.all_unseen) ** draws


def value_kinds(view: SeatView, seat: int) -> tuple[int, ...]:
    """The honours whose triplet is a yaku for the seat. A double wind is there twice."""
    return *DRAGONS, EAST + view.position.wind, EAST + view.position.seat_wind(seat)
