"""Adds to the puzzle file until every theme has its share. A run that was stopped goes on where it was.

Run as `python -m tools.make_puzzles [THEME...]`. Delete the file first to make them all anew.
"""

import argparse
import os
import time
from collections.abc import Iterator, Sequence
from itertools import count
from math import log2
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import msgspec

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.view import SeatView, view_for
from nagashi.files.base.moves import parse_action, store_deal
from nagashi.files.puzzles.collection import BUNDLED, StoredPuzzle, read_puzzles
from nagashi.players.bots import bot
from nagashi.players.bots.levels import Level
from nagashi.players.value import Estimate, evaluate
from nagashi.training.puzzles.puzzle import PuzzleTheme, Trial
from tools.make_puzzles import rollouts, selfplay
from tools.make_puzzles.themes import RECIPES, Proposal, proposal

_ONE_SIDE = 0.7  # the most of an either-or theme whose answers may go the same way


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_puzzles", description=__doc__)
    parser.add_argument("themes", nargs="*", type=PuzzleTheme, default=list(PuzzleTheme))
    parser.add_argument("--output", type=Path, default=BUNDLED)
    arguments = parser.parse_args()
    arguments.output.touch()
    known = read_puzzles(arguments.output)
    searches = {theme: search(theme, [p for p in known if p.theme is theme]) for theme in arguments.themes}
    spent = dict.fromkeys(searches, 0.0)
    while spent:
        # The themes share the time, so that a short run has some of each.
        theme, began = min(spent, key=spent.__getitem__), time.process_time()
        puzzle = next(searches[theme], False)
        spent[theme] += time.process_time() - began
        if puzzle is False:
            del spent[theme]
        elif puzzle:
            with arguments.output.open("ab") as file:
                file.write(msgspec.json.encode(puzzle) + b"\n")
            print(f"{puzzle.id}: {puzzle.deals} deals, {spent[theme]:.0f} s on this theme", flush=True)


def search(theme: PuzzleTheme, known: Sequence[StoredPuzzle]) -> Iterator[StoredPuzzle | None]:
    """What each hand yields. Only its first proposal is tried, so no two puzzles are alike."""
    recipe, sides = RECIPES[theme], [_side(puzzle) for puzzle in known]
    for seed in count(max((puzzle.seed + 1 for puzzle in known), default=0)):
        if len(sides) >= recipe.wanted:
            return
        puzzle = None
        for hand, view in selfplay.decisions(theme, seed):
            if not recipe.fits(view) or not (found := proposal(recipe, view, evaluation := evaluate(view))):
                continue
            if found.side is None or sides.count(found.side) < _ONE_SIDE * recipe.wanted:
                puzzle = _confirmed(theme, seed, hand, evaluation.best, found)
                sides += [found.side] * bool(puzzle)
                break
        yield puzzle


def _confirmed(
    theme: PuzzleTheme, seed: int, hand: PlayedHand, best: Estimate, found: Proposal
) -> StoredPuzzle | None:
    lines = [_line(estimate) for estimate in (best, *found.rivals)]
    if not (result := rollouts.confirm(hand.at_end, lines, f"rollouts/{theme}/{seed}")):
        return None
    deals, trials = result
    rating = difficulty(view_for(hand.at_end, best.action.seat), trials)
    moves = ",".join(map(str, hand.actions))
    return StoredPuzzle(theme, seed, hand.rules.id, rating, deals, trials, store_deal(hand.deal), moves)


def difficulty(view: SeatView, trials: Sequence[Trial]) -> int:
    """Harder where the gap is narrow, there are more choices, or the simple bots choose a wrong one."""
    best, *rivals = trials
    lead, wrong = best.worth - max(one.worth for one in rivals), [one.moves[0] for one in rivals]
    fooled = sum(str(bot.choose(view, level, 0)) in wrong for level in (Level.GENTLE, Level.STANDARD))
    rating = 1100 - 150 * log2(lead / 1500) + 150 * fooled + 100 * (len(rivals) - 1)
    return 10 * round(rating / 10)


def _line(estimate: Estimate) -> rollouts.Line:
    action = estimate.action
    if action.move in (Move.CHI, Move.PON) and estimate.discard:
        return action, Action(action.seat, Move.DISCARD, (estimate.discard,))
    return (action,)


def _side(puzzle: StoredPuzzle) -> bool | None:
    view = view_for(puzzle.hand().at_end, parse_action(puzzle.trials[0].moves[0]).seat)
    return RECIPES[puzzle.theme].propose(view, evaluate(view)).side


if __name__ == "__main__":
    main()
