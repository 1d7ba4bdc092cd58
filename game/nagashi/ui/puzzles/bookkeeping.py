"""Entering a finished game in the player's progress."""

from collections.abc import Generator

from nagashi.files.play import saves
from nagashi.files.puzzles.own_mistakes import digest, keep_mistake
from nagashi.training.learn.progress import GameEntry
from nagashi.training.play.session import Game
from nagashi.training.replay.lines import lines_of
from nagashi.training.review.judging import reviewing
from nagashi.training.review.summary import summarise
from nagashi.ui.learn.learner import Learner, learner_of
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import awaiting
from nagashi.work import finish


def enter_game(app: App, game: Game) -> None:
    """Only a game that the player played from its first move counts, and only as it first ended."""
    learner = learner_of(app)
    if not (game.start or game.origin) and all(entry.game != _key(game) for entry in learner.progress.games):
        app.chores.start(_entering(learner, game))


def _key(game: Game) -> str:
    return digest(game.record.nodes[0], game.seat)


def _entering(learner: Learner, game: Game) -> Generator[object, None, None]:
    examples = yield from awaiting(lambda: [_key(saves.load_game(path)) for path in saves.example_games()])
    if _key(game) in examples:
        return
    found = yield from awaiting(lambda: summarise(finish(reviewing(next(lines_of(game)), game.seat))))
    kept = yield from awaiting(lambda: [keep_mistake(hand, game.seat) for hand in found.positions])
    counts = found.hands, found.wins, found.deal_ins, found.draws, found.tenpai_at_draw
    learner.add(GameEntry(learner.clock(), _key(game), *counts, found.mistakes, tuple(kept)))
