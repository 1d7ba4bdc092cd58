"""Nagashi and thirteen orphans, which self-play meets too seldom to learn. Their odds are worked out."""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from nagashi.engine.events import CALLS
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.tiles import KINDS, ORPHANS
from nagashi.engine.view import SeatView
from nagashi.players.analysis.exact_odds import Supply, kokushi_within, tiles_last
from nagashi.players.value.candidates import Candidate
from nagashi.players.value.network import Array
from nagashi.players.value.plans import WON, GamePlan
from nagashi.players.value.sizes import YAKUMAN, size_of
from nagashi.players.value.terms import Prospects

# These are rough figures, set by hand.
_CALLED = (0.004, 0.02, 0.045, 0.06, 0.06)  # by copies unseen, the chance that a terminal or honour is called
_CALLED_IF_DRAWN = 0.02
_STAYS_ON_COURSE = 0.6  # each turn, the chance that playing for nagashi does the hand no harm
_KEEPS_CLEAN = (0.45, 0.87)  # the chance of another clean discard from an opponent, first and last
_LASTS = 0.72  # the share of its draws that a hand can expect to get
_BY_RON = 2.0  # how much likelier the last of thirteen orphans is for coming from anyone
_KOKUSHI_KINDS = 8  # fewer different terminals and honours are not worth the sum
_UNLIKELY = 0.005
_ORPHANS = sorted(ORPHANS)


def other_plans(
    view: SeatView,
    candidates: Sequence[Candidate],
    prospects: Prospects,
    usual: GamePlan,
    unseen: Sequence[int],
) -> Iterator[tuple[GamePlan, Array]]:
    """Each with the candidates that could follow it."""
    hands, draws = prospects.hands.astype(int), prospects.draws.tolist()
    if is_clean(view, view.seat):
        rows = zip(candidates, hands.tolist(), draws, strict=True)
        nagashi = np.array([_own_nagashi(view, *row, unseen) for row in rows])
        if nagashi.any():
            kept = np.where(prospects.riichi, 1, _STAYS_ON_COURSE**prospects.draws)
            yield usual.giving_up(kept)._replace(nagashi=nagashi), nagashi > 0
    possible = ((hands[:, _ORPHANS] > 0).sum(1) >= _KOKUSHI_KINDS) & (hands.sum(1) == 13)
    if (possible := possible & (prospects.shanten > 0)).any():
        chance = np.zeros((len(hands), 1))
        for row in np.flatnonzero(possible):
            odds = _BY_RON * kokushi_within(round(_LASTS * draws[row]), hands[row].tolist(), unseen)
            chance[row] = odds / (1 + odds)
        plan = usual.giving_up(np.zeros(len(hands)))
        plan.fates[:] *= 1 - chance
        plan.fates[:, WON] = chance * (1 / 3, 2 / 3)
        plan.sizes[:] = size_of(YAKUMAN)
        yield plan, possible


def is_clean(view: SeatView, seat: int) -> bool:
    """The first test only saves time."""
    pond = view.players[seat].pond
    return all(discard.tile.kind in ORPHANS for discard in reversed(pond)) and lamp_for(view, seat).alive


def their_nagashi(view: SeatView, seat: int) -> float:
    """The chance of an opponent's clean pond at a draw. The longer it has lasted, the more they mean it."""
    if not is_clean(view, seat):
        return 0
    lamp, (first, last) = lamp_for(view, seat), _KEEPS_CLEAN
    each = len(ORPHANS) / KINDS if view.players[seat].in_riichi else first + (last - first) * lamp.progress
    chance = each**lamp.to_go
    return chance if chance > _UNLIKELY else 0


def _own_nagashi(
    view: SeatView, candidate: Candidate, hand: Sequence[int], draws: int, unseen: Sequence[int]
) -> float:
    """The chance that a clean pond stays clean to the draw, if the viewer plays for nothing else."""
    action, discard, declares = candidate
    if (discard and discard.kind not in ORPHANS) or (action.move in CALLS and would_spoil(view, action)):
        return 0
    held = [] if view.me.in_riichi or declares else [kind for kind in ORPHANS for _ in range(hand[kind])]
    if 2 * len(held) + 3 < draws:
        return 0
    risks = sorted(_CALLED[unseen[kind]] for kind in held)[:draws] + [_CALLED_IF_DRAWN] * (draws - len(held))
    if discard and view.tiles_left:
        risks.append(_CALLED[unseen[discard.kind]])
    supply = Supply(len(held), draws, sum(unseen[kind] for kind in ORPHANS), sum(unseen))
    chance = tiles_last(supply) * prod(1 - risk for risk in risks)
    return chance if chance > _UNLIKELY else 0
