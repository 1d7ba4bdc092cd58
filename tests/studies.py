"""Positions to solve, and the progress of someone who has studied for a while."""

from datetime import timedelta
from random import Random

from nagashi.engine import legal
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import first_position
from nagashi.files.base.moves import store_deal
from nagashi.files.puzzles.collection import StoredPuzzle, bundled_puzzles
from nagashi.files.puzzles.own_mistakes import digest, keep_mistake
from nagashi.training.learn.progress import GameEntry, PuzzleEntry
from nagashi.training.play.dealing import shuffled_deal
from nagashi.training.puzzles.puzzle import Finish, PuzzleTheme, Trial
from nagashi.training.review.summary import MistakeKind
from tests.tables import E, Table, ruleset


def own_mistake():
    """The key of a stored position: the dealer's first discard."""
    rules = ruleset("tenhou")
    return keep_mistake(PlayedHand(rules, shuffled_deal(first_position(rules), rules, 1, 0)), 0)


def any_tile_puzzle():
    """With made-up figures: the West wind is best, the 5 of bamboo its rival, and all else costs 1,240."""
    table = Table(hands={E: "234m 67m 345p 78p 55s 3z"}, draws="6s")
    trials = tuple(
        Trial((f"0 discard {tile}",), worth, margin, 2, {Finish.WON: 80}, {Finish.WON: worth})
        for tile, worth, margin in (("3z", 3000, 0), ("5s", 2000, 400))
    )
    rest = {str(choice) for choice in legal.choices(table.state, E)} - {trial.moves[0] for trial in trials}
    figures = 1000, 80, trials, dict.fromkeys(rest, 1240)
    return StoredPuzzle("arranged", PuzzleTheme.EFFICIENCY, "tenhou", *figures, store_deal(table.deal), "")


def solve(poser, right):
    """With the best choice, or with one of its rivals."""
    poser.input.play(next(action for action in poser.trials if (action == poser.best) == right))


def fill(learner):
    """Fourteen games, of which the oldest left a position that is due, and twenty puzzles."""
    random, start = Random(1), learner.clock() - timedelta(days=30)
    for day in range(14):
        mistakes = {kind: random.randrange(4 - day // 6) for kind in MistakeKind}
        counts = 10, random.randrange(1, 4), random.randrange(3), 2, random.randrange(3)
        kept = () if day else (own_mistake(),)
        learner.add(GameEntry(start + timedelta(days=day), digest(day), *counts, mistakes, kept))
    for day, puzzle in enumerate(bundled_puzzles()[:20], 1):
        learner.add(PuzzleEntry(start + timedelta(days=day), puzzle.id, random.random() < 0.7, puzzle.rating))
