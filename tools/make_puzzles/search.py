"""From a recipe to its puzzles: self-play, a proposal and the rollouts that confirm it."""

from collections.abc import Iterator, Sequence
from math import log2
from time import process_time
from typing import NamedTuple

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.view import SeatView, view_for
from nagashi.files.base.moves import store_deal
from nagashi.files.puzzles.collection import StoredPuzzle
from nagashi.files.puzzles.own_mistakes import digest
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.players.value import Estimate, evaluate
from nagashi.training.puzzles.puzzle import Trial
from tools.make_puzzles import rollouts, selfplay
from tools.make_puzzles.peril import imperilled
from tools.make_puzzles.recipes import RECIPES, Proposal, Recipe, proposal


class PuzzleSearch(NamedTuple):
    """How far one recipe has come. It takes its seeds in order, however the time is sliced."""

    name: str
    wanted: int
    found: tuple[StoredPuzzle, ...] = ()
    hands: int = 0
    spent: float = 0  # seconds of processor time

    @property
    def done(self) -> bool:
        return len(self.found) == self.wanted

    def further(self, seconds: float) -> "PuzzleSearch":
        """Only a hand's first proposal is tried, so no two puzzles are alike."""
        recipe = next(one for one in RECIPES if one.name == self.name)
        found, hands, began = self.found, self.hands, process_time()
        while len(found) < self.wanted and process_time() < began + seconds:
            seed, hands = f"{self.name}/{hands}", hands + 1
            first = next(_proposals(recipe, seed), None)
            if first and (puzzle := _confirmed(recipe, seed, *first)):
                found += (puzzle,)
        return self._replace(found=found, hands=hands, spent=self.spent + process_time() - began)


def _proposals(recipe: Recipe, seed: str) -> Iterator[tuple[PlayedHand, Proposal]]:
    for hand, view in _positions(recipe, seed):
        if recipe.fits(view) and (found := proposal(recipe, view, evaluate(view))):
            yield hand, found


def _positions(recipe: Recipe, seed: str) -> Iterator[tuple[PlayedHand, SeatView]]:
    for hand, view in selfplay.decisions(recipe.theme, recipe.twist, seed):
        if recipe.twist is not selfplay.Twist.PERIL:
            yield hand, view
        elif recipe.fits(view) and (worse := imperilled(hand, view)):
            yield worse, view_for(worse.at_end, view.seat)


def _confirmed(recipe: Recipe, seed: str, hand: PlayedHand, found: Proposal) -> StoredPuzzle | None:
    best, lines = found.best, [_line(estimate) for estimate in (found.best, *found.rivals)]
    if not (result := rollouts.confirm(hand.at_end, lines, f"rollouts/{seed}")):
        return None
    (deals, trials), deal, moves = result, store_deal(hand.deal), ",".join(map(str, hand.actions))
    return StoredPuzzle(
        id=f"{recipe.theme}-{digest(hand.rules.id, deal, moves)}",
        theme=recipe.theme,
        ruleset=hand.rules.id,
        rating=_difficulty(view_for(hand.at_end, best.action.seat), found, trials),
        deals=deals,
        trials=trials,
        ruled_out={str(one.action): int(round(best.value - one.value, -1)) for one in found.ruled_out},
        deal=deal,
        moves=moves,
    )


def _difficulty(view: SeatView, found: Proposal, trials: Sequence[Trial]) -> int:
    """Harder where the gap is narrow, any tile may be chosen, or the simple bots choose wrongly."""
    lead = trials[0].worth - max(one.worth for one in trials[1:])
    wrong = [one.action for one in (*found.rivals, *found.ruled_out)]
    fooled = sum(bot.choose(view, level, 0) in wrong for level in (Level.GENTLE, Level.STANDARD))
    rating = 1100 - 150 * log2(lead / 1500) + 150 * fooled + 100 * bool(found.ruled_out)
    return 10 * round(rating / 10)


def _line(estimate: Estimate) -> rollouts.Line:
    action = estimate.action
    if action.move in (Move.CHI, Move.PON) and estimate.discard:
        return action, Action(action.seat, Move.DISCARD, (estimate.discard,))
    return (action,)
