"""Kills the game at random moments, and checks that its save opens and is at most one action behind.

Run as `python -m tools.kill_test --kills 200`. Each child is the real window loop without a display, with a
bot in the person's seat. It continues the save that the last one left, and reports after every frame.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

from nagashi.engine.record import Node
from nagashi.engine.view import view_for
from nagashi.files.base.lock import claim_data_folder
from nagashi.files.play import saves
from nagashi.files.settings import Settings, save_settings
from nagashi.players.bots import bot
from nagashi.training.play.session import new_game

Report = tuple[Path, tuple[Node, ...]]  # the save, and the moves that the window has made
LONGEST_LIFE = 0.8  # seconds of play
LONGEST_START = 60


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


def last_report(seed: int, life: float) -> Report:
    context = multiprocessing.get_context("spawn")
    inbox, outbox = context.Pipe(duplex=False)
    child = context.Process(target=play, args=(outbox, seed), daemon=True)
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


def actions_lost(path: Path, made: tuple[Node, ...]) -> int:
    saved = saves.load_game(path).record.nodes if path.exists() else ()
    if saved[: len(made)] != made[: len(saved)]:
        sys.exit("The save holds other moves than the game made.")
    return max(0, len(made) - len(saved))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    with tempfile.TemporaryDirectory() as home:
        os.environ["NAGASHI_HOME"] = home
        save_settings(Settings(welcomed=True, speed="instant"))
        reports = (last_report(seed, rng.uniform(0, LONGEST_LIFE)) for seed in range(arguments.kills))
        lost = Counter(actions_lost(*report) for report in reports)
        games = [saves.load_game(path).record for path in saves.saved_games()]
    print(f"{arguments.kills} kills over {len(games)} games and {sum(len(g.nodes) for g in games)} actions")
    for actions, kills in sorted(lost.items()):
        print(f"actions lost: {actions}, in {kills} kills")
    return int(max(lost) > 1)


if __name__ == "__main__":
    sys.exit(main())
