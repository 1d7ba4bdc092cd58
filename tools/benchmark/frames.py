"""How long frames take."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.engine.tiles import USUAL_REDS, tile_set
from nagashi.files.base import paths
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.players.levels import Level
from nagashi.training.play.session import Session, new_game
from nagashi.training.practice.deals import Practice, prepare
from nagashi.ui.main import opening
from nagashi.ui.play.results_scene import ResultsScene
from nagashi.ui.play.table_scene import TableScene, start_practice
from nagashi.ui.replay.opening import review_save
from nagashi.ui.shell.dialogs import Working
from nagashi.work import finish
from tools.benchmark.rig import Rig, Timing, p99, spread, window
from tools.make_examples import is_over, play_until

TENHOU = bundled_ruleset("tenhou")
LENGTHS = (HANCHAN, EAST_ONLY)


def steady() -> Iterator[str]:
    """The last turns of nagashi deals, with full ponds, every lamp and the odds; then their settlements."""
    with window(all_lamps=True) as rig:
        table_times, settlement_times, whole_times = [], [], []
        for seed in range(3):
            table = TableScene(rig.app, finish(prepare(Practice.NAGASHI_FINISH, TENHOU, seed)))
            rig.app.push(table)
            rig.play_hand(table, keep_clean=True)
            table_times += rig.take_times()
            timeline = rig.app.scene.timeline
            for step in range(len(timeline.beats)):
                rig.paced(lambda timeline=timeline: not timeline.moving, partial(timeline.seek, step))
            settlement_times += rig.take_times()
            for _ in range(100):
                rig.frame(rig.app.ui.painter.forget)
            whole_times += rig.take_times()
            rig.app.home()
        bare_times = _bare_loop(rig)
        bare = Timing(*map(statistics.median, zip(*bare_times, strict=True)))
        yield f"bare loop of 136 tiles: {spread(bare_times)}"
        parts = {
            "busiest table": table_times,
            "settlement": settlement_times,
            "every pixel anew": whole_times,
        }
        for name, times in parts.items():
            slow = Timing(*map(p99, zip(*times, strict=True)))
            yield (
                f"{name}: {spread(times)}; p99 is {slow.wall / bare.wall:.1f} bare loops, "
                f"and {slow.processor / bare.processor:.1f} by processor time"
            )


def _bare_loop(rig: Rig) -> list[Timing]:
    """Paced like the game, so that its p99 shows how much the machine itself adds."""
    ui, times, clock = rig.app.ui, [], pygame.Clock()
    images = [ui.tile_image(tile, 44) for tile in tile_set(4, USUAL_REDS)]
    for _ in range(1000):
        clock.tick(60)
        began = Timing.now()
        ui.surface.fill("darkgreen")
        for number, image in enumerate(images):
            ui.surface.blit(image, (number % 17 * 100, number // 17 * 120))
        rig.app.window.flip()
        times.append(Timing.now() - began)
    return times


def stalls() -> Iterator[str]:
    """The longest frame while there is other work to do."""
    with window(speed="instant") as rig:
        app = rig.app
        for kind in list(Practice) * 4:
            rig.paced(lambda: isinstance(app.scene, TableScene), partial(start_practice, app, kind))
        yield f"preparing deals: {spread(rig.take_times())}"
        files = {
            "a record": _hanchan(),
            "a save": paths.bundled("saves", "last-hand.json"),
            "a scenario": scenario_file.bundled_scenarios()[2],
            "the talk": talks.ready_talks()[0],
        }
        for name, path in files.items():
            app.home()
            _open(rig, path)
            yield f"loading {name}: {spread(rig.take_times())}"


def games() -> Iterator[str]:
    """Whole games against `sharp` bots, with a hint before every move and the coach's verdict after it."""
    with window(speed="instant", coach="after_each_move") as rig:
        app, hints = rig.app, []

        def ask_for_hint(table: TableScene) -> None:
            began = time.perf_counter()
            rig.paced(lambda: table.coach.hinted, table.hint)
            hints.append(1000 * (time.perf_counter() - began))

        for seed, length in enumerate(LENGTHS):
            app.home()
            app.push(table := TableScene(app, new_game(TENHOU, length, Level.SHARP, seed)))
            while not isinstance(app.scene, ResultsScene):
                rig.play_hand(table, before_move=ask_for_hint)
                rig.frame(app.scene.timeline.skip)
                rig.frame(app.scene.onward[1])
            rig.paced(lambda: not app.chores.busy)
            rig.paced(lambda: not app.scene.animating, table._history)
        yield f"{len(LENGTHS)} games, with their settlements, results and history: {spread(rig.take_times())}"
        yield (
            f"{len(hints)} hints, from the press to the picture, median / p99 / longest: "
            f"{statistics.median(hints):.0f} / {p99(hints):.0f} / {max(hints):.0f} ms"
        )


def replay() -> Iterator[str]:
    with window() as rig:
        path, opens, random = _hanchan(), [], Random(1)
        for _ in range(5):
            rig.app.home()
            began = time.perf_counter()
            _open(rig, path)
            opens.append(time.perf_counter() - began)
        viewer = rig.app.scene
        hands = viewer.replay.line.hands
        yield f"opening {len(hands)} hands: first {opens[0]:.2f} s, median {statistics.median(opens):.2f} s"
        rig.take_times()
        for _ in range(200):
            hand = random.randrange(len(hands))
            rig.frame(partial(viewer.seek, random.randrange(len(hands[hand].moments)), hand))
        yield f"a seek with its frame: {spread(rig.take_times())}"


def review() -> Iterator[str]:
    """From the click to the first mistake on the table, reading the file and loading the model included."""
    with window() as rig:
        path = _hanchan()
        began = time.perf_counter()
        rig.paced(lambda: not isinstance(rig.app.scene, Working), partial(review_save, rig.app, path))
        seconds, done = time.perf_counter() - began, rig.app.scene.review
        yield f"{len(done.moves)} decisions in {len(done.line.hands)} hands: {seconds:.2f} s"
        yield spread(rig.take_times())


def _open(rig: Rig, path: Path) -> None:
    rig.paced(lambda: not isinstance(rig.app.scene, Working), partial(opening.open_file, rig.app, path))


def _hanchan() -> Path:
    session = Session(new_game(TENHOU, HANCHAN, Level.STANDARD, 2))
    play_until(session, is_over)
    path = paths.user("hanchan.jsonl")
    path.write_text(records.write_mjai(session.game.record, session.game.cursor), "utf-8")
    return path
