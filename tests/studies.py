"""The progress of someone who has studied for a while."""

from datetime import timedelta
from random import Random

from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import first_position
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.files.puzzles.own_mistakes import digest, keep_mistake
from nagashi.training.learn.progress import GameEntry, PuzzleEntry
from nagashi.training.play.dealing import shuffled_deal
from nagashi.training.review.summary import MistakeKind
from tests.tables import ruleset


def own_mistake():
    """The key of a stored position: the dealer's first discard."""
    rules = ruleset("tenhou")
    return keep_mistake(PlayedHand(rules, shuffled_deal(first_position(rules), rules, 1, 0)), 0)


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
