"""Every scene and dialog, in telling and crowded states.

A tour opens some screens one after another, and yields a name whenever one is ready to be looked at.
"""

import time
from functools import cache
from pathlib import Path

import pygame
from msgspec.structs import replace

from nagashi.engine.events import Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.settlement.steps import Reason
from nagashi.files.base import paths
from nagashi.files.homework import assignments, worksheets
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.text.glossary import terms, yaku_term
from nagashi.training.any_hand.entered import WinFacts, read_line
from nagashi.training.homework.assignment import DrillTask, FirstTry, LessonTask
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask
from nagashi.training.play.session import Session, new_game
from nagashi.training.present.slide_cursor import PressKind
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import game_from, scenario_of
from nagashi.ui.learn.beats import Acting, Questioning
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.lesson_scene import LessonScene
from nagashi.ui.learn.predict_scene import predict_first
from nagashi.ui.main.language_dialog import LanguageDialog
from nagashi.ui.main.welcome_scene import WelcomeScene
from nagashi.ui.play.opening import open_save
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.puzzles.puzzle_scene import PuzzleScene
from nagashi.ui.replay import opening
from nagashi.ui.replay.commands import Tab
from nagashi.ui.scenarios.builder.draft import Field
from nagashi.ui.scenarios.scenario_scene import ScenarioScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import Scene
from nagashi.ui.shell.dialogs import LastWord, Working
from nagashi.ui.shell.exported import Exported
from nagashi.ui.shell.file_picker import FilePicker
from nagashi.ui.shell.glossary_scene import open_term
from tests import studies
from tests.driver import Driver
from tests.files.replay.records.samples import RECORD_CASES
from tests.learner import move, right_answer, wrong_answer
from tests.tables import E, N, S, Table, W, parse_scenario, ruleset

HOUSE_NAME = "Wednesday Evening Riichi Club of Warwick"  # as long as a name may be
STILL = {"speed": "instant", "reduced_motion": True, "sound": False, "autoplay_settlement": False}
TOURS = {}

EVERY_MELD = """
rules = "tenhou"
round = "south 4"
honba = 12
sticks = 6
turns_left = 1
[east]
melds = [{ kind = "closed_kan" }, { kind = "added_kan" }, { kind = "kan" }, { kind = "closed_kan" }]
[south]
melds = [{ kind = "chi" }, { kind = "pon" }, { kind = "chi" }, { kind = "pon" }]
[west]
riichi_at = 6
called = { at = 6, by = "north" }
"""
LONG_POND = """
rules = "tenhou"
seat = "south"
[south]
discards = 21
clean = true
melds = [
    { kind = "pon", source = "west" },
    { kind = "pon", source = "west" },
    { kind = "pon", source = "west" },
]
"""
NORTHS = """
rules = "tenhou-sanma"
turns_left = 2
[east]
clean = true
norths = [2, 5, 9]
[south]
norths = [3]
melds = [{ kind = "pon" }, { kind = "closed_kan" }]
[west]
riichi_at = 8
"""
BUST = """
rules = "tenhou"
round = "south 4"
scores = [1000, 41000, 30000, 28000]
[south]
clean = true
"""


class NotesView(Scene):
    """The speaker's notes in the main window, where the checks look."""

    def __init__(self, app, desk):
        super().__init__(app)
        self.desk = desk

    def draw(self, ui):
        self.desk.draw(ui)


def visit(name, size, **settings):
    """The tour's screens, each as its name and the driver that is showing it."""
    driver = Driver(size, **STILL, **settings)
    try:
        for screen in walk(name, driver):
            yield screen, driver
    finally:
        driver.close()


def walk(name, driver):
    """The names of the tour's screens, each once it has come to rest."""
    for screen in TOURS[name](driver):
        driver.glance() if screen == "working" else _wait(driver)
        yield screen


@cache
def careless_game():
    """One hand in which the player lets go of whatever tile stands first, and never calls."""
    session = Session(new_game(ruleset(), EAST_ONLY, Level.STANDARD, 3))
    while not session.state.result:
        session.play(session.bot_action() or session.choices[-1 if session.state.offer else 0])
    return session.game


def tour(function):
    TOURS[function.__name__] = function
    return function


def _wait(driver):
    """Until slow work is done and nothing moves."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        scene = driver.scene
        driver.skip(0.5)
        if scene is driver.scene and not scene.animating:
            return scene
        if scene is driver.scene and not scene.job.busy:
            time.sleep(0.01)  # the work may be in other processes, which need the core
    raise AssertionError(f"{type(driver.scene).__name__} never rests")


def _press(driver, *keys):
    for key in keys:
        _wait(driver)
        driver.controls[key].command()
    return _wait(driver)


def _open(driver, *keys):
    """From the menu."""
    driver.app.home()
    return _press(driver, *keys)


def _push(driver, scene):
    driver.app.push(scene)
    return _wait(driver)


def _use_house_rules(driver):
    changes = {"nagashi.played": True, "game.start": 30_000}
    rules = replace(ruleset("house-win", changes), name=HOUSE_NAME, summary="")
    driver.app.choose_rules(ruleset_file.save_house(rules))


def _path(name):
    return next(path for path in scenario_file.bundled_scenarios() if path.stem.endswith(name))


@cache
def _scenario(name_or_text):
    if "=" in name_or_text:
        return parse_scenario(name_or_text, "Crowded")
    return scenario_file.load_scenario(_path(name_or_text))


class _RecordedTable(Table):
    moves_made = ()

    def _act(self, action):
        self.moves_made += (action,)
        super()._act(action)

    def scenario(self, viewer):
        return scenario_of(
            PlayedHand(self.state.rules, self.deal, tuple(self.moves_made)), viewer, "Arranged"
        )


def _sit(driver, scenario):
    driver.app.home()
    return _push(driver, TableScene(driver.app, game_from(scenario, Level.STANDARD, 1)))


def _example(name):
    return next(path for path in saves.example_games() if path.stem == name)


def _played_out(scenario):
    script = scenario.script
    return replace(game_from(scenario, Level.STANDARD, 1), record=script.record, cursor=len(script.actions))


def _settle(driver, scenario):
    driver.app.home()
    return _push(driver, TableScene(driver.app, _played_out(scenario)))


def _steps(driver, name, scenario):
    scene = _settle(driver, scenario)
    assert isinstance(scene, SettlementScene)
    if scene.show.at_result:
        _press(driver, "explain")
    while True:
        yield f"{name}-{scene.timeline.index + 1}"
        if scene.timeline.at_last:
            return
        _press(driver, "next")


@tour
def menus(driver):
    app = driver.app
    _use_house_rules(driver)
    yield "menu"
    driver.scene.back()
    yield "quit"
    driver.key(pygame.K_F1)
    yield "keys"
    for entry in ("play", "practice", "settings", "pick_rules", "glossary"):
        _open(driver, entry)
        yield entry
    app.home()
    open_term(app, max(terms(), key=lambda term: len(term.tiles)))
    yield "term"
    app.home()
    app.push(WelcomeScene(app))
    yield "welcome"
    app.home()
    app.push(LanguageDialog(app, app.home))
    yield "language"
    app.home()
    app.push(Working(app, say("practice.preparing"), (0.4 for _ in iter(int, 1)), print))
    yield "working"
    app.switch(LastWord(app, say("error.clipboard_empty")))
    yield "last-word"


@tour
def rules(driver):
    _open(driver, "rules")
    yield "rules"
    _use_house_rules(driver)
    _open(driver, "rules", ("section", "game"))
    yield "rules-house"
    _press(driver, "edit")
    for section in [key for key in driver.controls if key[0] == "section"]:
        _press(driver, section)
        yield f"editor-{section[1]}"
    _press(driver, ("section", "nagashi"), ("nagashi.value", "yakuman"), "save")
    yield "editor-replace"
    _press(driver, ("choice", 0), "back")
    yield "editor-unsaved"


@tour
def single_hand(driver):
    _open(driver, "referee")
    _press(driver, "question", ("clean", 1), ("tenpai", 0), ("riichi", 2), ("honba", "more"))
    question = driver.scene
    yield "question-nagashi"
    _press(driver, "explain")
    yield "question-explained"
    driver.app.return_to(question)
    _press(driver, ("kind", "nine_terminals"))
    yield "question-abort"
    _press(driver, ("kind", "ron"), ("winner", 0), ("discarder", 1))
    yield "question-ron"
    _press(driver, ("kind", "exhaustive"), ("dealer", 3), ("wind", 1))
    for seat, score in enumerate(("31000", "24000", "20000", "24000")):
        driver.click(("score", seat))
        driver.type(score)
    _press(driver, ("opened", 2))
    yield "question-last-hand"


@tour
def score_sheet(driver):
    evening = _open(driver, "referee")
    yield "evening-empty"
    _press(driver, "new_table", "rules", "ema-2025")
    for seat, name in enumerate(("Aiko", "Bruno", "千尋", "Dev")):
        driver.click(("name", seat))
        driver.type(name)
    yield "table-setup"
    _press(
        driver, ("choice", 1), ("winner", 1), ("discarder", 2), ("riichi", 1), ("han", 1, 3), ("fu", 1, 40)
    )
    sheet = driver.scene
    yield "sheet-ron"
    _press(driver, "record", ("kind", "exhaustive"), ("tenpai", 1), ("riichi", 3), ("tenpai", 3))
    yield "sheet-noten-riichi"
    _press(driver, "record", ("kind", "tsumo"), ("winner", 0), (("way", 0), "tiles"))
    driver.type("234567p88s67s234m win 5s dora 3p")
    yield "sheet-tiles"
    _press(driver, "use", "record")
    yield "sheet-recorded"
    _press(driver, ("winner", 0), ("winner", 3), ("discarder", 2), (("way", 3), "yakuman"), ("liable", 3, 1))
    yield "sheet-double-ron"
    _press(driver, "record", ("hand", 0), ("winner", 1), ("winner", 0))
    yield "sheet-correction"
    _press(driver, "explain")
    yield "sheet-explained"
    driver.app.return_to(sheet)
    _press(driver, "back", ("choice", 0), "time", ("choice", 1))
    yield "sheet-finished"
    driver.app.return_to(evening)
    _press(driver, "new_table", ("known", "Dev"), ("choice", 1), "back")
    yield "evening"


@tour
def shelves(driver):
    _use_house_rules(driver)
    update = paths.user("update.toml")
    update.write_text(f'name = "{HOUSE_NAME}"\nbase = "tenhou"\n[nagashi]\nvalue = "baiman"\n', "utf-8")
    driver.app.on_drop(update)
    yield "replace-rules"
    _press(driver, ("choice", 1), "delete")
    yield "delete-rules"
    paths.user("rules", "damaged.toml").write_text("base = 3", "utf-8")
    _open(driver, "pick_rules")
    driver.hover("house:update.toml")
    yield "namesakes"


@tour
def tables(driver):
    driver.app.change_settings(all_lamps=True)
    _sit(driver, _scenario(EVERY_MELD))
    yield "table-every-meld"
    _sit(driver, _scenario(LONG_POND))
    yield "table-long-pond"
    _sit(driver, _scenario(NORTHS))
    _press(driver, "hint")
    yield "table-norths"
    _press(driver, "more")
    yield "hand-menu"
    _press(driver, "scenario")
    yield "scenario-words"
    offer = _RecordedTable(hands={E: "5m", S: "34405667m 123p 99s"}, draws="1z")
    _sit(driver, offer.play("E 5m").scenario(S))
    yield "table-calls"
    _press(driver, Move.CHI)
    yield "table-chi-picker"
    _sit(driver, _RecordedTable(hands={E: "1111m 789m 45p 23s 88s"}, draws="4s").scenario(E))
    _press(driver, Move.RIICHI)
    yield "table-riichi"
    open_save(driver.app, _example("last-hand"))
    _press(driver, "more")
    _press(driver, "history")
    yield "history"


@tour
def draws(driver):
    yield from _steps(driver, "draw", _scenario("ordinary-draw"))
    yield from _steps(driver, "abort", _scenario("four-riichi"))


@tour
def penalties(driver):
    for name in ("noten-riichi", "false-win"):
        yield from _steps(driver, name, _scenario(name))
    _press(driver, "button.compare")
    yield "compare-penalty"
    driver.app.home()
    scenario = _scenario("dead-hand")
    _push(driver, WhatIfScene(driver.app, scenario.script, scenario.viewer))
    yield "what-if-dead-hand"


@tour
def nagashi(driver):
    _use_house_rules(driver)
    driver.app.change_settings(compared=(driver.app.profile.rules.id, "ema-2016"))
    yield from _steps(driver, "nagashi", _scenario("noten-dealer"))
    settlement = driver.scene
    _press(driver, "button.more")
    yield "settlement-more"
    _press(driver, "button.compare")
    yield "compare"
    _press(driver, (1, 1))
    yield "compare-reasons"
    _press(driver, ("source", 1))
    yield "sources"
    driver.app.return_to(settlement)
    predict_first(driver.app, settlement.settled, settlement.viewer)
    yield "predict"
    driver.app.return_to(settlement)
    _press(driver, "button.more", "what_if", "dealer", "honba")
    yield "what-if"
    _press(driver, "keep")
    yield "what-if-keep"
    _press(driver, ("choice", 0), "more_facts")
    yield "what-if-more"
    _press(driver, "cancel")
    _press(driver, "clean")
    yield "what-if-seat"
    _press(driver, "cancel", "called")
    yield "what-if-discard"
    _settle(driver, _scenario("four-winds"))
    _press(driver, "skip", "button.compare")
    yield "compare-diverging"


@tour
def wins(driver):
    hands = {S: "234m 340m 456p 88p 67s"}
    table = _RecordedTable(hands=hands, draws="9m 2z 8s", dora="2m", honba=1, sticks=1)
    _settle(driver, table.play("E, S riichi 2z, W, S ron").scenario(S))
    yield "win"
    table = _RecordedTable(hands={W: "999m 222p 567s 55z 13s"}, draws="1z 2z 3z 4z 1z 2z 2s")
    _settle(driver, table.play("E, S, W, N, E, S, W tsumo").scenario(S))
    yield "win-opponent"
    _press(driver, "explain")
    while driver.scene.show.step.reason is not Reason.FU:
        _press(driver, "next")
    yield "win-fu"
    hands = {S: "55z 66z 77z 123m 9p 159s", E: "567z 129m 258p 28s 12z"}
    table = _RecordedTable(hands=hands, draws="3z 3z 4z 4z 1z 2z 3z 1p 4z 2p 9p")
    moves = "E 5z, S pon, S 5s, W, N, E 6z, S pon, S 1s, W, N, E 7z, S pon, S 9s, W, N, E, S tsumo"
    _settle(driver, table.play(moves).scenario(S))
    yield "win-liability"
    hands = {
        E: "1112345678999m",
        S: "123p 456p 789s 11z 55z",
        W: "1199p 2288s 3344z 7z",
        N: "234567s 22678p 13s",
    }
    _settle(driver, _RecordedTable(hands=hands, draws="5p 5p 4p 4p", wall=4).play_out().scenario(S))
    _press(driver, "skip")
    yield "all-tenpai"
    _press(driver, "hands")
    yield "hands-in-sets"


@tour
def endings(driver):
    hands = {S: "112233m 12p 123s 99s", W: "12p 555z 666z 77z 111z"}
    table = _RecordedTable(hands=hands, draws="9m 2z 3z 4z 3p", dora="8s", honba=3, sticks=2)
    yield from _steps(
        driver, "double-ron", table.play("E, S riichi 2z, W riichi 3z, N, E, S ron, W ron").scenario(S)
    )
    for _ in _steps(driver, "bust", _scenario(BUST)):
        pass
    yield "game-end"
    driver.app.home()
    table = _RecordedTable(hands={E: "258m 258p 258s 1234z"}, draws="3m", wall=4)
    whole = table.play("E 5p, S, W, N").scenario(E)
    _push(driver, TableScene(driver.app, replace(_played_out(whole), start=0)))
    _press(driver, "skip")
    yield "retry-offered"
    _press(driver, "coach.relight.button")
    yield "retry"
    open_save(driver.app, _example("finished-game"))
    _press(driver, "button.more", "button.undo")
    yield "undo-finished"
    _press(driver, ("choice", 0))
    driver.scene.timeline.skip()
    _press(driver, "next")
    yield "results"


@tour
def library(driver):
    app = driver.app
    game = saves.load_game(_example("three-players"))
    saves.save_game(game, saves.path_for(game))
    _wait(driver)
    yield "menu-continue"
    _open(driver, "games")
    yield "library"
    _press(driver, "majsoul")
    yield "mahjong-soul-guide"
    _press(driver, ("choice", 1))
    _press(driver, ("delete", *saves.saved_games()))
    yield "delete-game"
    _press(driver, ("choice", 1))
    _push(driver, FilePicker(app, paths.bundled("saves"), print, want_folder=False))
    yield "file-picker"
    for name in ("first-nagashi", "one-call", "last-tile-ron", "four-riichi", "ordinary-draw"):
        saves.save_game(_played_out(_scenario(name)), paths.user("club") / f"{name}.json")
    (paths.user("club") / "notes.txt").write_text("Bring the tiles.", "utf-8")
    opening.open_folder(app, paths.user("club"))
    yield "findings"
    _press(driver, ("filter", "failed"))
    yield "findings-unreadable"
    opening.open_record(app, _example("finished-game"))
    viewer = _wait(driver)
    viewer.seek(viewer.replay.last_moment - 4)
    for tab in Tab:
        _press(driver, ("tab", tab))
        yield f"replay-{tab}"
    _press(driver, "play_from_here")
    yield "take-seat"
    record = _scenario("first-nagashi").script.record
    names = ["NoName", "雀鬼", "NoName", "asapin"]
    opening.open_link(app, records.write_mjai(record, len(record.nodes) - 1, names))
    yield "replay-named"
    opening.open_record(app, next(RECORD_CASES.glob("09-*.json")))
    yield "replay-room"
    _press(driver, ("tab", Tab.RECORD))
    yield "replay-worked-out"
    opening.review_own(app, careless_game())
    review = _wait(driver)
    yield "review"
    _press(driver, "timeline")
    yield "replay-coach"
    app.return_to(review)
    _press(driver, "again")
    yield "review-again"
    opening.review_own(app, new_game(ruleset(), EAST_ONLY, Level.GENTLE, 1))
    yield "review-empty"
    opening.replay_own(app, _played_out(_scenario("first-nagashi")))
    _press(driver, ("tab", Tab.RECORD), "rules", "ema-2016", "result")
    yield "disagreement"
    opening.replay_own(app, _played_out(_scenario("first-nagashi")))
    _press(driver, ("tab", Tab.RECORD), "export")
    yield "export"


@tour
def building(driver):
    app = driver.app
    _open(driver, "scenarios")
    yield "scenarios"
    _press(driver, "build")
    yield "builder-empty"
    own = scenario_file.save_scenario(_scenario("against-riichi"))
    app.home()
    _push(driver, ScenarioScene(app, _scenario("against-riichi"), own))
    yield "scenario"
    _press(driver, "more")
    yield "scenario-more"
    _press(driver, "handouts")
    yield "handouts"
    _press(driver, ("choice", 0), "more", "edit")
    yield "builder-seat"
    for tab in ("table", "ending"):
        _press(driver, ("tab", tab))
        yield f"builder-{tab}"
    _press(driver, "save")
    yield "builder-replace"
    _press(driver, ("choice", 0))
    _press(
        driver, ("tab", "table"), (Field("score", Wind.EAST), "more"), ("tab", Wind.SOUTH), ("called", "any")
    )
    yield "builder-remarks"


@tour
def club_night(driver):
    app = driver.app
    _open(driver, "talks", ("copy", talks.ready_talks()[0]))
    yield "talk-editor"
    for number, name in ((1, "text"), (3, "subject")):
        _press(driver, ("slide", number))
        yield f"talk-editor-{name}"
    _press(driver, "add")
    yield "scenario-picker"
    _open(driver, "talks")
    yield "talks"
    theme, size = app.profile.settings.theme, app.window.size
    scene = _press(driver, ("present", talks.ready_talks()[0]))
    app.change_settings(fullscreen=False, theme=theme)
    driver.glance()
    app.window.size = size
    unseen = set(PressKind)
    while unseen and not scene.talk.at_end:
        if (kind := scene.talk.cursor.press.kind) in unseen:
            unseen.remove(kind)
            yield f"present-{kind.name.lower()}"
        scene.step_on()
        driver.glance()
    scene.open_slide(2)
    _wait(driver)
    driver.key(pygame.K_z)
    yield "present-lens"
    _press(driver, "menu")
    yield "present-menu"
    _press(driver, ("teams", 6))
    _press(driver, ("choice", 1))
    yield "present-blank"
    app.return_to(scene)
    scene.open_slide(0)
    while not (scene.delivery.poll and scene.delivery.poll.question):
        scene.step_on()
        driver.glance()
    for key in (pygame.K_1, pygame.K_2, pygame.K_2):
        driver.key(key)
    yield "present-teams"
    app.push(NotesView(app, scene.projector.desk))
    yield "present-notes"
    app.return_to(scene)
    scene.step_on()
    yield "present-teams-answer"
    driver.key(pygame.K_t)
    yield "present-scores"
    app.return_to(scene)
    scene.open_slide(2)
    _press(driver, "more", "what_if", "dealer")
    yield "present-what-if"


@tour
def learning(driver):
    app = driver.app
    _open(driver, "learn")
    yield "course"
    _press(driver, ("tab", "drills"))
    yield "course-drills"
    open_lesson(app, "waits")
    _press(driver, *move(_wait(driver).beat, app.ui.bounds, right=True))
    _wait(driver)
    yield "lesson-examples"
    _press(driver, "main", "main")
    _press(driver, *wrong_answer(_wait(driver).beat.asking))
    yield "lesson-waits"
    app.home()
    open_lesson(app, "first-nagashi")
    seen = set()
    while isinstance(lesson := _wait(driver), LessonScene):
        beat = lesson.beat
        if type(beat) not in seen:
            seen.add(type(beat))
            yield f"lesson-{type(beat).__name__.lower()}"
        if isinstance(beat, Acting):
            _press(driver, *move(beat, app.ui.bounds, right=True))
        else:
            _press(driver, *(right_answer(beat.asking) if isinstance(beat, Questioning) else ()), "main")
    yield "conclusion"
    for lesson_id in ("everyday-yaku", "point-sticks"):
        app.home()
        open_lesson(app, lesson_id)
        _wait(driver)
        yield f"lesson-{lesson_id}"
    for drill in Drill:
        app.home()
        open_lesson(app, drill.id)
        asking = _wait(driver).asking
        _press(driver, *wrong_answer(asking))
        yield drill.id
    driver.scene.results = [False, *[True] * 9]
    _press(driver, *right_answer(asking), "main")
    yield "drill-summary"
    app.choose_rules(ruleset("ema-2016"))
    open_lesson(app, "first-nagashi")
    yield "borrow"
    app.home()
    app.change_settings(beginner=True)
    open_lesson(app, Drill.SCORE.id)
    yield "drill-not-taught"


@tour
def puzzles(driver):
    _open(driver, "progress")
    yield "progress-empty"
    _open(driver, "daily")
    yield "puzzle-daily"
    for number in range(5):
        studies.solve(driver.scene.poser, number % 2)
        _press(driver, "main")
    yield "puzzle-summary"
    _push(driver, PuzzleScene(driver.app, say("puzzle.daily"), [studies.any_tile_puzzle()], None))
    _press(driver, ("tile", 0))
    yield "puzzle-estimated"
    for theme in (PuzzleTheme.DEFENCE, PuzzleTheme.BREAK_NAGASHI, PuzzleTheme.LAST_HAND, PuzzleTheme.ABORT):
        _open(driver, "puzzles", ("theme", theme))
        yield f"puzzle-{theme}"
        studies.solve(driver.scene.poser, False)
        yield f"puzzle-{theme}-answered"
    studies.fill(learner_of(driver.app))
    _open(driver)
    yield "menu-returning"
    _press(driver, "puzzles")
    yield "puzzle-themes"
    _press(driver, "due")
    yield "puzzle-own"
    _press(driver, ("tile", 0))
    yield "puzzle-own-answered"
    _open(driver, "progress")
    yield "progress"


@tour
def yaku_and_any_hand(driver):
    app = driver.app
    open_term(app, yaku_term("suukantsu"))
    yield "yaku"
    _open(driver, "glossary")
    driver.click(("tab", True))
    yield "yaku-reference"
    _open(driver, "any_hand")
    yield "any-hand"
    hands = {
        "win": "3z kan 2222p kan 9999s closed 1111m pon 777z win 3z dora 12345s",
        "waits": "1112345678999p",
        "discards": "147m258p369s12345z",
        "complete": "234m567m345p88s567s",
        "impossible": "11111m",
    }
    for name, line in hands.items():
        driver.scene.form.show(read_line(line, WinFacts()))
        yield f"any-hand-{name}"


@tour
def homework(driver):
    app, samples = driver.app, Path(__file__).parent / "fixtures" / "homework-format-1"
    _open(driver, "homework", "new", "rules", "ema-2025", LessonTask("waits"), LessonTask("calls"))
    _press(driver, ("tab", "drills"), DrillTask(Drill.ALIVE), ("tab", "lessons"))
    yield "homework-setting"
    _press(driver, ("tab", "scenarios"), _path("one-call")).title = HOUSE_NAME
    yield "homework-setting-scenarios"
    _press(driver, "save")
    yield "homework-saved"
    app.on_drop(samples / "homework.json")
    _wait(driver)
    _press(driver, ("task", 0))
    yield "homework-scenario"
    for _ in driver.scene.askings:
        _press(driver, *right_answer(driver.scene.asking), "main")
    app.pop()
    lesson = _press(driver, ("task", 1))
    yield "homework-lesson"
    lesson.conclude()
    yield "homework-conclusion"
    _press(driver, "main", ("task", 2))
    yield "homework-drill"
    _press(driver, "course.leave", ("task", 3))
    studies.solve(driver.scene.poser, True)
    yield "homework-puzzle"
    _press(driver, "course.leave")
    yield "homework-tasks"
    _press(driver, "hand_in")
    yield "homework-hand-in"
    first = worksheets.load_worksheet(samples / "result.json")
    _open(driver, "homework", ("results", assignments.kept_path(first.homework)))
    yield "homework-no-results"
    slips = [
        FirstTry(2, 0, False, Concept.CALLED, Ask.PAYS, "call_forgotten"),
        FirstTry(2, 1, True, Concept.NAGASHI_PAYS, Ask.PAYS),
        FirstTry(3, 1, False),
    ]
    for number, name in enumerate(("Anna", "Ben", HOUSE_NAME)):
        result = replace(first, copy=str(number) * 16, name=name, marks=(*first.marks, *slips[: number + 1]))
        app.on_drop(worksheets.hand_in(result, "result"))
        driver.glance()
    app.on_drop(samples / "homework.json")
    yield "homework-people"
    _press(driver, ("tab", "ideas"))
    yield "homework-ideas"
    for rank in (0, 1, 3):
        _press(driver, ("slide", rank))
        yield f"homework-slide-{rank}"
        app.pop()
    _open(driver, "homework")
    yield "homework"
    _open(driver, "talks", "handouts", "quiz.pdf")
    yield "quiz"
    folder = Path("Documents", HOUSE_NAME)
    _push(driver, Exported(app, [folder / "quiz.pdf", folder / "quiz-key.pdf"]))
    yield "exported"
