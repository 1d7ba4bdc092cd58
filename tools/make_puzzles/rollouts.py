"""Playing each choice out on the same deals, until the first is clearly best or clearly will not be."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from nagashi.engine import legal, turn
from nagashi.engine.events import WINS, Action, Outcome
from nagashi.engine.settlement.match import place_on
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.files.base.moves import parse_action
from nagashi.files.puzzles.collection import StoredPuzzle
from nagashi.players.value import worth_of_ending
from nagashi.training.puzzles.puzzle import Finish, Trial
from tools.make_puzzles import policy
from tools.make_puzzles.redeal import redeal

Line = tuple[Action, ...]  # a choice, and the discard that goes with a call
LOOKS = (80, 160, 240)
Z = 2.29  # Pocock's bound: about 95% over all three looks
_GLANCES = (20, 45)  # deals after which a position can be given up, but not yet accepted
_UNMET_LOSS = 8000  # a short run may have met no deal-in, so every interval allows for one
_FRESH_DEALS, _LEAST_FRESH_LEAD = 200, 300


class Rollout(NamedTuple):
    worth: float
    finish: Finish
    place: int


def confirm(state: HandState, lines: Sequence[Line], seed: str) -> tuple[int, tuple[Trial, ...]] | None:
    """The number of deals and the trials, if the first line beats each of the others."""
    table, random = _Table(state, lines[0][0].seat), Random(seed)
    results: list[list[Rollout]] = [[] for _ in lines]
    for deals in (*_GLANCES, *LOOKS):
        for number in range(len(results[0]), deals):
            world = redeal(state, table.seat, random)
            for line, found in zip(lines, results, strict=True):
                found.append(table.play_out(world, line, number))
        gaps = [gap(results[0], rival) for rival in results[1:]]
        clearest = min(lead / margin for lead, margin in gaps)
        if deals in LOOKS and clearest > 1:
            margins = [0, *(margin for _, margin in gaps)]
            return deals, tuple(map(_trial, lines, results, margins))
        if clearest < 0.9 * sqrt(deals / LOOKS[-1]) - 0.1:
            break
    return None


def holds_up(puzzle: StoredPuzzle) -> bool:
    """Among the many positions that are tried, a few pass by luck. Fresh deals find most of those out."""
    return fresh_lead(puzzle, "confirm", _FRESH_DEALS) >= _LEAST_FRESH_LEAD


def fresh_lead(puzzle: StoredPuzzle, seed: str, deals: int) -> float:
    """The answer's over its nearest rival."""
    best, rival = (tuple(map(parse_action, one.moves)) for one in (puzzle.trials[0], puzzle.runner_up))
    state = puzzle.hand().at_end
    table, random = _Table(state, best[0].seat), Random(f"{seed}/{puzzle.id}")
    worlds = [redeal(state, table.seat, random) for _ in range(deals)]
    ours, theirs = (
        [table.play_out(world, line, n) for n, world in enumerate(worlds)] for line in (best, rival)
    )
    return gap(ours, theirs)[0]


def gap(best: Sequence[Rollout], rival: Sequence[Rollout]) -> tuple[float, float]:
    """The mean lead on paired deals, and half the width of its interval."""
    leads = [ours.worth - theirs.worth for ours, theirs in zip(best, rival, strict=True)]
    return fmean(leads), Z * sqrt((variance(leads) + _UNMET_LOSS**2 / len(leads)) / len(leads))


class _Table:
    def __init__(self, state: HandState, seat: int) -> None:
        self.seat, self.view = seat, view_for(state, seat)
        self.worths: dict[tuple, float] = {}

    def play_out(self, state: HandState, line: Line, seed: int) -> Rollout:
        state, planned = turn.play(state, line[0])[-1], line[1:]
        while not state.result:
            seat = state.asked[0]
            if planned and not state.offer:
                # Another seat's pon may have overruled the chi that this discard was to follow.
                called = state.drawn is None and planned[0] in legal.choices(state, seat)
                state, planned = turn.play(state, planned[0])[-1] if called else state, ()
            else:
                state = turn.play(state, policy.choose(view_for(state, seat), seed))[-1]
        settlement = settle_hand(state)
        scores = settlement.scores
        alike = scores, settlement.deltas, settlement.dealer_repeats, settlement.outcome
        if alike not in self.worths:
            self.worths[alike] = worth_of_ending(self.view, settlement)
        place = place_on(scores, self.seat, state.rules.game)
        return Rollout(self.worths[alike], self.finish(state, settlement), place)

    def finish(self, state: HandState, settlement: Settlement) -> Finish:
        outcome, gained = settlement.outcome, settlement.deltas[self.seat] > 0
        if outcome in WINS and gained:
            return Finish.WON
        if outcome is Outcome.RON and state.turn == self.seat:
            return Finish.DEALT_IN
        if outcome is Outcome.NAGASHI:
            return Finish.NAGASHI if gained else Finish.THEIR_NAGASHI
        if outcome is Outcome.EXHAUSTIVE:
            return Finish.TENPAI if self.seat in (settlement.tenpai or ()) else Finish.NOTEN
        return Finish.OTHER


def _trial(line: Line, results: Sequence[Rollout], margin: float) -> Trial:
    counts = Counter(one.finish for one in results)
    points = {
        end: round(sum(one.worth for one in results if one.finish is end) / len(results)) for end in counts
    }
    worth, place = fmean(one.worth for one in results), fmean(one.place for one in results)
    return Trial(tuple(map(str, line)), round(worth), round(margin), round(place, 2), dict(counts), points)
