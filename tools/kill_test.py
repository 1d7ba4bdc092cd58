"""Kills the game at random moments, and checks that its save opens and is at most one action behind.

Run as `python -m tools.kill_test --kills 200`. Each child is the real window loop without a display, with a
bot in the person's seat. It continues the save that the last one left, and reports after every frame.
With `sheet` it enters hands on a score sheet instead, and with `homework` answers. Of those none may be lost.
With `talk` it counts a room's raised hands, of which the last may be lost.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

from nagashi.engine.events import Outcome
from nagashi.engine.view import view_for
from nagashi.files.base import shelves
from nagashi.files.base.lock import claim_data_folder
from nagashi.files.homework import assignments, worksheets
from nagashi.files.learn import progress
from nagashi.files.play import saves
from nagashi.files.present import presenting, talks
from nagashi.files.referee import evenings
from nagashi.files.settings import Settings, save_settings
from nagashi.players.bots import bot
from nagashi.training.homework.assignment import MOST_STEPS, DrillTask
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.progress import Concept
from nagashi.training.play.session import new_game
from nagashi.training.present.audience import Votes
from nagashi.training.referee.evening import MOST_TABLES, Evening
from nagashi.training.referee.facts import HandFacts, WinClaim
from nagashi.training.referee.sheet import ScoreSheet

Entries = tuple[object, ...]  # the moves of a game, the hands of an evening, answers or votes
Report = tuple[Path, Entries]  # the file, and the entries that the window has made
LONGEST_LIFE = 0.8  # seconds of play
LONGEST_START = 60
FRAMES_A_VOTE = 6


def play(outbox: Connection, seed: int) -> None:
    from nagashi.ui.main import launch
    from nagashi.ui.main.loop import Loop
    from nagashi.ui.play.results_scene import ResultsScene
    from nagashi.ui.play.table_scene import TableScene
    from nagashi.ui.settle.settlement_scene import SettlementScene

    with claim_data_folder():  # which fails if a killed game has left the folder locked
        latest = next(iter(saves.saved_games()), None)
        app = launch.start(file=latest, size=(1024, 640))
        loop, level, reported = Loop(app), app.profile.settings.level, None
        while multiprocessing.parent_process().is_alive():
            scene = app.scene
            if isinstance(scene, ResultsScene) or (latest is None and len(app.scenes) == 1):
                app.home()
                app.push(TableScene(app, new_game(app.profile.rules, 1, level, seed)))
            elif isinstance(scene, SettlementScene):
                scene.onward[1]()
            elif isinstance(scene, TableScene) and scene.deciding:
                session = scene.session
                scene._play_own(bot.choose(view_for(session.state, session.game.seat), level, seed))
            loop.turn()
            if isinstance(table := app.scene, TableScene) and table.session.game is not reported:
                reported = table.session.game
                outbox.send((table.autosave.path, reported.record.nodes))


def keep_score(outbox: Connection, seed: int) -> None:
    from nagashi.ui.main import launch
    from nagashi.ui.main.loop import Loop
    from nagashi.ui.referee.open_evening import OpenEvening
    from nagashi.ui.referee.sheet_scene import SheetScene

    with claim_data_folder():
        app, rng = launch.start(size=(1024, 640)), Random(seed)
        loop, book = Loop(app), OpenEvening.latest(app)
        while multiprocessing.parent_process().is_alive():
            if len(book.evening.tables) == MOST_TABLES:
                book = OpenEvening(app)
            tables = book.evening.tables
            if not (tables and tables[-1].tally.next):
                book.put(len(tables), ScoreSheet(("Aiko", "Zoë", "千尋", "Dev"), app.profile.rules))
            app.home()
            app.push(scene := SheetScene(app, book, len(book.evening.tables) - 1))
            winner, discarder = rng.sample(range(4), 2)
            scene.form.facts = HandFacts(Outcome.RON, (WinClaim(winner, rng.randint(1, 5)),), discarder)
            scene._record()
            loop.turn()
            outbox.send((book.path, hands_of(book.evening)))


def answer(outbox: Connection, seed: int) -> None:
    from nagashi.ui.homework.sitting import Sitting
    from nagashi.ui.homework.tasks import TaskAtHand, start_task
    from nagashi.ui.main import launch
    from nagashi.ui.main.loop import Loop

    with claim_data_folder():
        app, rng = launch.start(size=(1024, 640)), Random(seed)
        tasks = [DrillTask(Drill.ALIVE)]
        homework = assignments.save_homework(f"Week {seed}", app.profile.rules, tasks, datetime.now(UTC))
        loop, sitting = Loop(app), Sitting(app.profile, homework)
        start_task(app, TaskAtHand(sitting, 0))
        for step in range(MOST_STEPS):
            app.scene.first_try(step, rng.random() < 0.5, Concept.CALLED, None)
            loop.turn()
            outbox.send((sitting.path, tuple(sitting.sheet.results_of(0))))


def present(outbox: Connection, seed: int) -> None:
    import pygame

    from nagashi.ui.main import launch
    from nagashi.ui.main.loop import Loop
    from nagashi.ui.present.presenter_scene import PresenterScene, present_talk

    with claim_data_folder():
        app, talk, path = launch.start(size=(1024, 640)), talks.ready_talks()[0], presenting.presenting_path()
        loop, bookmark = Loop(app), presenting.load_presenting(path).bookmark(talk)
        present_talk(app, talks.load_talk(talk), path=talk, bookmark=bookmark)
        while not isinstance(scene := app.scene, PresenterScene):
            loop.turn()
        while not scene.delivery.poll:
            scene.step_on()
        while multiprocessing.parent_process().is_alive():
            loop.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_1, mod=0)], 0)
            outbox.send((path, raised_hands(scene.delivery.audience.votes)))
            for _ in range(FRAMES_A_VOTE):
                loop.turn()


def raised_hands(votes: dict[str, Votes]) -> Entries:
    return tuple(question for question, given in votes.items() for _ in range(sum(given.hands.values())))


def saved_votes(path: Path) -> Entries:
    bookmark = presenting.load_presenting(path).bookmark(talks.ready_talks()[0])
    return raised_hands(bookmark.votes) if bookmark else ()


def saved_answers(path: Path) -> Entries:
    """An answer is stored twice: on the worksheet, and in the progress file of the latest run."""
    journal = progress.load_entries(max(progress.progress_files(), key=shelves.last_change))
    marks = worksheets.load_worksheet(path).marks
    return tuple(mark.right for mark, _ in zip(marks, journal, strict=False))


def hands_of(evening: Evening) -> Entries:
    return tuple(hand for table in evening.tables for hand in table.hands)


def saved_hands(path: Path) -> Entries:
    return hands_of(evenings.load_evening(path))


def saved_moves(path: Path) -> Entries:
    return saves.load_game(path).record.nodes


def last_report(work: Callable[[Connection, int], None], seed: int, life: float) -> Report:
    context = multiprocessing.get_context("spawn")
    inbox, outbox = context.Pipe(duplex=False)
    child = context.Process(target=work, args=(outbox, seed), daemon=True)
    child.start()
    outbox.close()
    if not inbox.poll(LONGEST_START):
        sys.exit("The game never reached a table.")
    report, end = inbox.recv(), time.monotonic() + life
    while (left := end - time.monotonic()) > 0:
        if inbox.poll(left):
            report = inbox.recv()
    child.kill()
    child.join()
    with suppress(EOFError, OSError):  # the last report may be cut short
        while True:
            report = inbox.recv()
    return report


def entries_lost(read: Callable[[Path], Entries], path: Path, made: Entries) -> int:
    saved = read(path) if path.exists() else ()
    if saved[: len(made)] != made[: len(saved)]:
        sys.exit("The file holds other entries than the window made.")
    return max(0, len(made) - len(saved))


# What the child does, what reads its file, and how many entries a kill may lose.
JOBS = {
    "game": (play, saved_moves, 1),
    "sheet": (keep_score, saved_hands, 0),
    "homework": (answer, saved_answers, 0),
    "talk": (present, saved_votes, 1),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("job", nargs="?", choices=JOBS, default="game")
    arguments = parser.parse_args()
    work, read, allowed = JOBS[arguments.job]
    rng = Random(arguments.seed)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    with tempfile.TemporaryDirectory() as home:
        os.environ["NAGASHI_HOME"] = home
        save_settings(Settings(welcomed=True, speed="instant"))
        lost, made = Counter(), {}
        for seed in range(arguments.kills):
            path, made[path] = last_report(work, seed, rng.uniform(0, LONGEST_LIFE))
            lost[entries_lost(read, path, made[path])] += 1
    print(f"{arguments.kills} kills over {len(made)} files and {sum(map(len, made.values()))} entries")
    for entries, kills in sorted(lost.items()):
        print(f"entries lost: {entries}, in {kills} kills")
    return int(max(lost) > allowed)


if __name__ == "__main__":
    sys.exit(main())
