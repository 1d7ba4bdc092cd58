"""Homework from one data folder to three others and back, through the real scenes."""

import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from nagashi.files.base import folders, paths
from nagashi.files.homework import assignments
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios.scenario_file import load_scenario
from nagashi.files.settings import load_settings
from nagashi.training.homework.assignment import DrillTask, FirstTry, LessonTask, PuzzleTask, Worksheet
from nagashi.training.homework.hands import scenario_task
from nagashi.training.homework.report import CommonMistake, SideIdea, report_on
from nagashi.training.learn.drills import Drill, asks_of
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask
from nagashi.training.present.staging import staging
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.ui.homework.report_scene import ReportScene
from nagashi.ui.homework.sitting import now
from nagashi.ui.homework.slides import slide_for
from nagashi.ui.homework.tasks import SetDrill, SetLesson, SetPuzzles, SetScenario
from nagashi.ui.homework.worksheet_scene import WorksheetScene
from nagashi.ui.learn.beats import Acting, Questioning
from nagashi.ui.main.language_dialog import LanguageDialog
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.work import finish
from tests import studies
from tests.driver import Driver
from tests.learner import move, right_answer, wrong_answer
from tests.screens import STILL, _press, _wait
from tests.tables import ruleset

FIXTURES = Path(__file__).parents[2] / "fixtures" / "homework-format-1"
OWN_CALL = paths.bundled("saves", "scenarios", "11-own-call.toml")
ODD_NAME = '../<b>{name}</b> "凛"'


@pytest.fixture
def sit_at(tmp_path, monkeypatch):
    """Opens the window on the data folder of this name, and closes the one before."""
    drivers = []

    def opened(name):
        if drivers:
            drivers.pop().close()
        monkeypatch.setenv("NAGASHI_HOME", str(tmp_path / name))
        drivers.append(Driver(**STILL))
        return drivers[0]

    yield opened
    drivers.pop().close()


def drop(driver, *files):
    """All in one frame, as a file manager delivers them."""
    for path in files:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.tick()
    return _wait(driver)


def set_homework(driver):
    """At a club where a player's own call ends their nagashi."""
    club = replace(ruleset("tenhou", {"nagashi.own_calls": "disqualify"}), name="Warwick")
    driver.app.choose_rules(ruleset_file.save_house(club))
    _press(
        driver, "homework", "new", ("tab", "scenarios"), OWN_CALL, ("tab", "lessons"), LessonTask("one-call")
    )
    _press(driver, ("tab", "drills"), DrillTask(Drill.FURITEN), ("tab", "puzzles"))
    _press(driver, PuzzleTask(PuzzleTheme.DEFENCE), "save")
    driver.tick()
    driver.type("Week 1")
    [path] = _press(driver, "save").paths
    return path


def do_scenario(driver, forgets_club_rule):
    scene = _press(driver, ("task", 0))
    assert "Warwick" in driver.text()
    assert not scene.hand.settlement.achievers
    while isinstance(driver.scene, SetScenario):
        named = [option.mistake and option.mistake.name for option in scene.asking.question.options]
        if forgets_club_rule and scene.asking.question.ask == "pays":
            _press(driver, ("option", named.index("own_calls_allowed")))
        _press(driver, *right_answer(scene.asking), "main")
    driver.key(pygame.K_ESCAPE)


def do_lesson(driver):
    _press(driver, ("task", 1))
    while isinstance(lesson := _wait(driver), SetLesson):
        assert lesson.rules.name == "Warwick"
        if isinstance(beat := lesson.beat, Acting):
            _press(driver, *move(beat, driver.app.ui.bounds, right=True))
        else:
            _press(driver, *(right_answer(beat.asking) if isinstance(beat, Questioning) else ()), "main")
    _press(driver, "main")


def do_drill(driver, count, wrong=0):
    drill = _press(driver, ("task", 2))
    assert isinstance(drill, SetDrill)
    for number in range(count):
        if number < wrong:
            _press(driver, *wrong_answer(drill.asking))
        _press(driver, *right_answer(drill.asking), "main")
    _press(driver, "course.leave" if driver.scene is drill else ("choice", 0))


def do_puzzles(driver):
    _press(driver, ("task", 3))
    while isinstance(scene := driver.scene, SetPuzzles):
        studies.solve(scene.poser, True)
        _press(driver, "main")
    _press(driver, ("choice", 0))


def hand_in(driver, name=""):
    _press(driver, "hand_in")
    driver.tick()
    driver.type(name)
    [path] = _press(driver, ("choice", 1)).paths
    assert path.parent == folders.exports()
    _press(driver, ("choice", 1))
    return path


def test_homework_goes_to_three_learners_and_back(sit_at, tmp_path):
    homework = set_homework(sit_at("teacher"))
    assert homework.name == "homework-week-1.json" and homework.stat().st_size < 4096

    anna = sit_at("anna")
    assert isinstance(drop(anna, homework), WorksheetScene)
    assert "does no harm" not in anna.text()  # the scenario's own title, which is false at this club
    do_scenario(anna, forgets_club_rule=False)
    do_drill(anna, 4)
    early = hand_in(anna, "Anna")
    anna = sit_at("anna")
    _press(anna, "homework", ("work", assignments.kept_files()[0]))
    assert "1 of 4 tasks done" in anna.text() and "4 answered" in anna.text()
    do_drill(anna, 6)
    do_lesson(anna)
    do_puzzles(anna)
    assert "4 of 4 tasks done" in anna.text()
    results = [hand_in(anna)]
    assert load_settings().ruleset == "tenhou" and anna.app.profile.rules.id == "tenhou"

    for folder, name in (("ben", "Ben"), ("rin", ODD_NAME)):
        learner = sit_at(folder)
        drop(learner, homework)
        do_scenario(learner, forgets_club_rule=True)
        do_scenario(learner, forgets_club_rule=False)  # too late to count
        do_drill(learner, 1, wrong=folder == "ben")
        results.append(hand_in(learner, name))
    assert results[-1].name == "result-b-name-b-凛-week-1.json"
    for path in (homework, *results):
        assert str(tmp_path) not in path.read_text("utf-8") and "house:" not in path.read_text("utf-8")

    (cut := tmp_path / "cut.json").write_bytes(results[1].read_bytes()[:90])
    (letter := tmp_path / "letter.txt").write_text("Sorry, no time this week.", "utf-8")
    twice = shutil.copy(results[1], tmp_path / "again.json")
    teacher = sit_at("teacher")
    scene = drop(teacher, results[0], early, cut, letter, FIXTURES / "result.json", *results[1:], twice)
    assert isinstance(scene, ReportScene) and len(teacher.app.scenes) == 2
    said = teacher.text()
    assert "cut.json: This result is damaged" in said and "letter.txt: This is not a homework result" in said
    assert "result.json: This is a result for other homework" in said and ODD_NAME in said

    teacher = sit_at("teacher")
    report = _press(teacher, "homework", ("results", assignments.kept_files()[0])).report
    assert [(row.name, len(row.result.finished)) for row in report.people] == [
        (ODD_NAME, 1),
        ("Anna", 4),
        ("Ben", 1),
    ]
    assert report.people[1].overall.fraction == 1
    furiten = next(row for row in report.ideas if row.idea is Concept.FURITEN)
    assert furiten.people == [(ODD_NAME, (1, 1)), ("Anna", (10, 10)), ("Ben", (0, 1))]
    commonest = report.mistakes[0]
    assert (commonest.example.mistake, commonest.names) == ("own_calls_allowed", [ODD_NAME, "Ben"])
    assert commonest.idea is Concept.OWN_CALL
    presenter = _press(teacher, ("slide", 0))
    assert isinstance(presenter, PresenterScene) and "Warwick" in teacher.text()
    assert "Ben" not in teacher.text()


def test_a_result_asks_for_its_homework_and_then_opens_from_a_folder(sit_at):
    teacher = sit_at("teacher")
    assert "not on this computer" in drop(teacher, FIXTURES / "result.json").message
    drop(teacher, FIXTURES / "homework.json")
    _press(teacher, "back", "homework", ("results", assignments.kept_files()[0]))
    scene = drop(teacher, FIXTURES)
    assert [row.name for row in scene.report.people] == ["Zoë 凛"]
    assert [path.name for path in scene.skipped] == ["homework.json"]
    _press(teacher, ("delete", scene.report.people[0].result.copy), ("choice", 0))
    assert not scene.report.people


def slide_on(concept, ask, mistake, rules):
    homework = assignments.save_homework("Slides", rules, [DrillTask(Drill.PAYS)], now())
    mark = FirstTry(0, 0, False, concept, ask, mistake)
    return finish(staging(finish(slide_for(homework, CommonMistake(concept, mark, ["Anna"], 1)))))


@pytest.mark.parametrize("concept", Concept)
def test_every_idea_has_a_slide_even_under_rules_that_lack_it(concept):
    staged = slide_on(concept, asks_of(Drill.REVIEW, concept)[0], "", ruleset("ema-2016"))
    assert staged.hand.script.at_end.result and (staged.slide.show or staged.slide.ask)


def test_a_drills_mistake_gets_a_hand_that_invites_it():
    staged = slide_on(Concept.CALLED, asks_of(Drill.PAYS, Concept.CALLED)[0], "call_forgotten", ruleset())
    end = staged.hand.script.at_end
    pond = end.players[end.position.seat_of(staged.slide.seat)].pond
    assert all(discard.tile.is_terminal_or_honor for discard in pond) and any(d.call for d in pond)
    assert staged.slide.question == "payment"


@pytest.mark.parametrize(
    ("mistake", "parts", "deal_right", "counters_right", "asked"),
    [
        ("riichi_sticks_taken", (Ask.STICKS,), True, False, "sticks"),
        ("as_a_win", (Ask.HONBA, Ask.STICKS), True, False, "honba"),
        ("dealer_repeats_achiever", (Ask.DEALER,), False, True, "dealer"),
        ("sticks_cleared", (Ask.DEALER, Ask.STICKS), False, False, "sticks"),
    ],
)
def test_an_answer_on_the_next_hand_is_filed_and_gone_over_by_the_part_that_was_wrong(
    mistake, parts, deal_right, counters_right, asked
):
    homework = assignments.save_homework("Next", ruleset(), [LessonTask("noten-dealer")], now())
    mark = FirstTry(0, 2, False, Concept.NOTEN_DEALER, Ask.NEXT, mistake, parts)
    sheet = Worksheet(homework=homework.id, title="Next", copy="0" * 16, name="Anna", at=now(), marks=(mark,))

    report = report_on(homework, [sheet])

    assert {idea: share.understood for idea, share in report.people[0].ideas.items()} == {
        Concept.NOTEN_DEALER: deal_right,
        SideIdea.HONBA_AND_STICKS: counters_right,
    }
    [made] = report.mistakes
    assert made.idea is (Concept.NOTEN_DEALER if asked == "dealer" else SideIdea.HONBA_AND_STICKS)
    assert finish(slide_for(homework, made)).question == asked


def test_only_a_solved_payment_is_on_the_plates_and_the_wrong_part_of_the_next_hand_is_kept(sit_at):
    learner = sit_at("anna")
    path = paths.bundled("saves", "scenarios", "13-against-riichi.toml")
    task = finish(scenario_task(load_scenario(path), path.read_text("utf-8"), ruleset()))
    learner.app.push(
        worksheet := WorksheetScene(learner.app, assignments.save_homework("H", ruleset(), [task], now()))
    )
    learner.tick()
    scene = _press(learner, ("task", 0))
    _press(learner, *right_answer(scene.asking), "main")

    def on_plates():
        table = scene.asking.table.live
        frame = table.frame(table.geometry(learner.app.ui.bounds), learner.app.ui.colours, None)
        return [plate.change and plate.change.amount for plate in frame.plates]

    learner.hover(*wrong_answer(scene.asking))
    assert on_plates() == [None] * 4
    _press(learner, *right_answer(scene.asking))
    assert on_plates() == list(scene.hand.settlement.deltas)

    _press(learner, "main")
    names = [option.mistake_name for option in scene.asking.question.options]
    _press(learner, ("option", names.index("riichi_sticks_taken")))
    assert worksheet.sitting.sheet.marks[-1].parts == (Ask.STICKS,)


def test_a_caption_on_a_moment_that_the_learner_never_sees_is_left_out():
    for name, kept in (("02-last-three-discards", False), ("01-ordinary-draw", True)):
        scenario = load_scenario(paths.bundled("saves", "scenarios", f"{name}.toml"))
        assert bool(finish(scenario_task(scenario, "", scenario.rules)).caption) is kept


def test_a_first_launch_with_homework_asks_for_the_language_once(monkeypatch):
    monkeypatch.setattr("tests.driver.save_settings", lambda settings: None)
    first = Driver(file=FIXTURES / "homework.json")
    assert isinstance(first.scene, LanguageDialog) and "日本語" in first.text()
    assert isinstance(_press(first, ("choice", 0)), WorksheetScene) and "提出する" in first.text()
    first.close()
    again = Driver(file=FIXTURES / "homework.json")
    assert isinstance(_wait(again), WorksheetScene) and "提出する" in again.text()
    again.close()
