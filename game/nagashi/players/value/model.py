"""Each choice's value: the chance of each way that the hand can end, times what that ending is worth."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from nagashi.engine.events import CALLS, WIN_MOVES, Action, Move, Outcome
from nagashi.engine.view import SeatView
from nagashi.players.value import long_shots, targets
from nagashi.players.value.candidates import abort_after, holdings
from nagashi.players.value.clues import clues_of
from nagashi.players.value.estimates import Estimate, Evaluation, Opponent, Parts
from nagashi.players.value.network import Weights, fitted
from nagashi.players.value.opponents import read_opponents, to_anyone
from nagashi.players.value.outlook import Outlook
from nagashi.players.value.plans import DRAWN, WON, Fate, usual_plan
from nagashi.players.value.pricing import PART, Pricing
from nagashi.players.value.stakes import stakes_of
from nagashi.players.value.terms import Prospects, prospects_of, table_terms

_BIRD_IN_HAND = 1500  # a win is certain and the rest are estimates, so they must beat it by this much
_IDLE_CALL = 100  # and a call that brings the hand no nearer must beat passing by more than the model's noise


def prepare() -> None:
    fitted()
    targets.prepare()


def deal_in_chances(view: SeatView) -> list[float]:
    reads = read_opponents(view, clues_of(Outlook(view)), fitted())
    chances: list[float] = to_anyone(reads.deal_in.T).tolist()
    return chances


class Forecast:
    """The work for one view. Its arrays have a row for each candidate."""

    def __init__(self, view: SeatView, weights: Weights) -> None:
        self.view, self.weights, outlook = view, weights, Outlook(view)
        self.reads = read_opponents(view, clues_of(outlook), weights)
        self.pricing = Pricing(view, stakes_of(view, weights), self.reads)
        self.leverage = self.pricing.leverage()
        found = list(holdings(view))
        self.candidates = [candidate for holding in found for candidate in holding.candidates]
        if not found:
            return
        table = table_terms(outlook, self.reads, *self.leverage)
        each = [prospects_of(outlook, holding, self.reads, table) for holding in found]
        self.prospects = Prospects(*map(np.concatenate, zip(*each, strict=True))) if each[1:] else each[0]
        self.plan = usual_plan(view, self.prospects, weights.outcome)
        self.parts = self.pricing.playing_on(self.candidates, self.plan, self.prospects.draws)
        self._try_long_shots(outlook)
        self._heed_aborts()
        self.deal_in, dealing_in = self.pricing.dealing_in(self.candidates, outlook.facts.dora)
        self.parts = self.parts * (1 - self.deal_in[:, None]) + dealing_in
        self.values = self.parts.sum(1)

    def evaluation(self) -> Evaluation:
        best = {one.action: one for one in sorted(self._estimates(), key=lambda one: one.value)}
        # Throwing away a win is given no credit for the furiten riichi that might follow.
        may_win = any(action.move in WIN_MOVES for action in self.view.choices)
        for riichi in [one for one in best.values() if one.action.move is Move.RIICHI and not may_win]:
            quiet = best[replace(riichi.action, move=Move.DISCARD)]
            best[quiet.action] = _with_riichi_later(quiet, riichi, int(self.prospects.draws[0]))
        estimates = [best.get(action) or self._final(action) for action in self.view.choices]
        estimates = sorted(estimates, key=lambda one: -one.value - _benefit_of_the_doubt(one, estimates))
        reads = self.reads.tenpai, self.pricing.cost_of_dealing_in(), self.reads.deal_in
        opponents = (
            Opponent(seat, tenpai, points, tuple(deal_in), nagashi)
            for (seat, nagashi), tenpai, points, deal_in in zip(
                self.pricing.their_nagashi.items(), *(column.tolist() for column in reads), strict=True
            )
        )
        return Evaluation(tuple(estimates), tuple(opponents), sum(self.leverage) / 2)

    def _try_long_shots(self, outlook: Outlook) -> None:
        """A candidate is worth the best of the plans that can follow it."""
        others = long_shots.other_plans(
            self.view, self.candidates, self.prospects, self.plan, outlook.facts.unseen
        )
        for plan, possible in list(others):
            parts = self.pricing.playing_on(self.candidates, plan, self.prospects.draws)
            better = possible & (parts.sum(1) > self.parts.sum(1))
            for ours, theirs in zip((self.parts, *self.plan), (parts, *plan), strict=True):
                ours[better] = theirs[better]

    def _heed_aborts(self) -> None:
        players = self.view.players
        kans = sum(meld.is_kan for player in players for meld in player.melds)
        if self.view.me.pond and kans < 3 and sum(player.in_riichi for player in players) < len(players) - 1:
            return  # which only saves time
        for row, candidate in enumerate(self.candidates):
            if outcome := abort_after(self.view, candidate):
                self.parts[row], self.plan.fates[row] = self.pricing.abort(outcome, candidate.declares), 0

    def _estimates(self) -> Iterator[Estimate]:
        if not self.candidates:
            return
        fates = self.plan.fates * (1 - self.deal_in[:, None])
        win, draw = fates[:, WON].sum(1), fates[:, DRAWN].sum(1)
        tenpai = fates[:, Fate.TENPAI] * self.weights.tenpai_odds
        chances = {
            "win": win,
            "win_points": self.parts[:, PART["winning"]] / (win + 1e-12),
            "deal_in": self.deal_in,
            "deal_in_later": fates[:, Fate.DEALS_IN],
            "draw": draw,
            "tenpai_at_draw": tenpai / (tenpai + fates[:, Fate.NOTEN] + 1e-12),
            "nagashi": draw * self.plan.nagashi,
            "has_yaku": self.prospects.has_yaku,
        }
        columns = (
            self.values,
            self.parts,
            np.stack(list(chances.values()), 1).round(6),
            self.prospects.shanten,
        )
        for candidate, value, parts, row, shanten in zip(
            self.candidates, *(column.tolist() for column in columns), strict=True
        ):
            shown = dict(zip(chances, row, strict=True))
            yield Estimate(
                candidate.action, value, Parts(*parts), **shown, shanten=shanten, discard=candidate.discard
            )

    def _final(self, action: Action) -> Estimate:
        """Of a choice that ends the viewer's hand."""
        if action.move in WIN_MOVES:
            parts = self.pricing.winning_now().tolist()
            return Estimate(action, sum(parts), Parts(*parts), 1, parts[PART["winning"]], shanten=-1)
        if action.move is Move.NINE_TERMINALS:
            parts = self.pricing.abort(Outcome.NINE_TERMINALS).tolist()
            return Estimate(action, sum(parts), Parts(*parts))
        tenpai, clean = action.move is Move.TENPAI, long_shots.is_clean(self.view, self.view.seat)
        parts = self.pricing.declaring(tenpai, clean).tolist()
        return Estimate(
            action, sum(parts), Parts(*parts), draw=1, tenpai_at_draw=int(tenpai), nagashi=int(clean)
        )


def _with_riichi_later(quiet: Estimate, riichi: Estimate, draws: int) -> Estimate:
    """The networks value staying quiet to the end, but one quiet turn forgoes only that turn's share.

    The hand is taken to be equally likely to end on each turn that it reaches.
    """
    if draws < 2 or riichi.value <= quiet.value:
        return quiet
    ends_later = (quiet.draw ** (1 / draws) - quiet.draw) / (1 - quiet.draw + 1e-12)
    kept = ends_later * (riichi.value - quiet.value)
    return replace(quiet, value=quiet.value + kept, parts=replace(quiet.parts, riichi_later=kept))


def _benefit_of_the_doubt(estimate: Estimate, among: list[Estimate]) -> int:
    if estimate.action.move in CALLS:
        passing = next(other for other in among if other.action.move is Move.PASS)
        return -_IDLE_CALL * (estimate.shanten >= passing.shanten)
    return _BIRD_IN_HAND * (estimate.action.move in WIN_MOVES)
