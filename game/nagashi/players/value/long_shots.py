"""Nagashi and thirteen orphans, which self-play meets too seldom to learn. Their odds are worked out."""

from collections.abc import Iterator, Sequence

import numpy as np

from nagashi.engine.events import CALLS, Move
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.tiles import KINDS, ORPHANS
from nagashi.engine.view import SeatView
from nagashi.players.analysis.exact_odds import kokushi_within, tiles_last
from nagashi.players.odds.chances import NagashiChance, nagashi_chance
from nagashi.players.value.candidates import Candidate
from nagashi.players.value.network import Array
from nagashi.players.value.plans import WON, GamePlan
from nagashi.players.value.sizes import YAKUMAN, size_of
from nagashi.players.value.terms import Prospects

# These are rough figures, set by hand.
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
    held = hands[:, _ORPHANS].sum(1).tolist()
    # With so few terminals and honours in hand, the odds are not worth the time.
    if is_clean(view, view.seat) and 2 * max(held) + 3 >= min(draws) and (chance := nagashi_chance(view)):
        nagashi = np.array(
            [_stays_clean(view, chance, *row) for row in zip(candidates, held, draws, strict=True)]
        )
        if (likely := nagashi > _UNLIKELY).any():
            kept = np.where(prospects.riichi, 1, _STAYS_ON_COURSE**prospects.draws)
            plan = usual.giving_up(kept).drawn_with(chance.reaches_draw) if view.tiles_left else usual
            yield plan._replace(nagashi=nagashi), likely
    possible = ((hands[:, _ORPHANS] > 0).sum(1) >= _KOKUSHI_KINDS) & (hands.sum(1) == 13)
    if (possible := possible & (prospects.shanten > 0)).any() and not view.me.is_dead:
        wins = np.zeros((len(hands), 1))
        for row in np.flatnonzero(possible):
            odds = _BY_RON * kokushi_within(round(_LASTS * draws[row]), hands[row].tolist(), unseen)
            wins[row] = odds / (1 + odds)
        plan = usual.giving_up(np.zeros(len(hands)))
        plan.fates[:] *= 1 - wins
        plan.fates[:, WON] = wins * (1 / 3, 2 / 3)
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


def _stays_clean(view: SeatView, chance: NagashiChance, candidate: Candidate, held: int, draws: int) -> float:
    """The chance that a clean pond is still so at the draw, if the viewer plays for nothing else."""
    action, discard, declares = candidate
    if (discard and discard.kind not in ORPHANS) or (action.move in CALLS and would_spoil(view, action)):
        return 0
    uncalled = next((one.uncalled for one in chance.releases if one.tile == discard), chance.uncalled)
    if action.move in (Move.DISCARD, Move.PASS):
        return chance.likely_last * uncalled
    is_free = not (declares or view.me.in_riichi)
    return tiles_last(chance.supply._replace(held=held * is_free, draws=draws)) * uncalled
