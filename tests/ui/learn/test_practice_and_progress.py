from datetime import UTC, datetime, timedelta
from random import Random

import pygame
import pytest

from nagashi.files.learn import progress as progress_files
from nagashi.files.settings import load_settings
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask, question
from nagashi.training.practice.deals import Practice
from nagashi.ui.learn.asking import Asking
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.learn.drill_scene import DrillScene
from nagashi.ui.learn.learner import Learner, learner_of
from nagashi.ui.learn.lesson_scene import LessonScene
from nagashi.ui.learn.predict_scene import PredictScene
from nagashi.ui.learn.tutor import BorrowRules
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.play.table_scene import TableScene, start_practice
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.profile import Profile
from nagashi.ui.table.placement import Zone
from tests.learner import press, right_answer, wrong_answer
from tests.tables import PINFU, E, Table

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def posed(driver):
    while driver.scene.job.busy:
        driver.scene.job.advance()
    return driver.scene.asking


def loaded():
    profile = Profile()
    learner = Learner(profile.notices)
    learner.reload(profile)
    return learner


@pytest.mark.parametrize(
    ("button", "scene"), [("lesson", LessonScene), ("game", TableScene), ("menu", MenuScene)]
)
def test_the_first_run_asks_once_and_leads_on_in_one_click(start, button, scene):
    driver = start(welcomed=False)
    assert "Where do you play?" in driver.text()

    driver.click("mahjong_soul", button)

    assert isinstance(driver.scene, scene)
    stored = load_settings()
    assert (stored.ruleset, stored.welcomed, stored.tile_labels) == ("mahjong-soul", True, True)


@pytest.mark.parametrize(
    ("answer", "first"), [("beginner", "the-tiles"), ("player", "terminals-and-honours")]
)
def test_the_course_starts_where_the_first_run_says_and_keeps_to_it(start, answer, first):
    driver = start(welcomed=False)

    driver.click(answer, "lesson")
    assert driver.scene.lesson.id == first

    driver.app.home()
    driver.click("next_lesson")
    assert driver.scene.lesson.id == first


@pytest.mark.parametrize(
    ("answer", "button", "card"), [("beginner", "lesson", "next_lesson"), ("player", "nagashi", "nagashi")]
)
def test_the_welcome_and_the_menu_lead_to_the_same_first_step(start, answer, button, card):
    driver = start(welcomed=False)
    driver.click(answer)
    driver.scene.memory.focus = None
    assert driver.text() and driver.scene.memory.focus == button
    driver.click("menu")
    assert driver.text() and driver.scene.memory.focus == card


def test_a_missed_furiten_marks_the_discard_and_does_not_ask_for_another_try(start):
    driver = start()
    table = Table(hands={E: PINFU}, draws="3p").play("E 3p")
    asking = Asking(driver.app, question(Ask.FURITEN, table.state, E, Random(0)), lambda right: None)
    ui, live = driver.app.ui, asking.table.live
    tiles = live.tiles(live.geometry(ui.bounds))
    assert not asking.table._marks(ui, tiles)

    asking.attempt.choose(1)
    assert [(str(one.tile), one.zone) for one in asking.table._marks(ui, tiles).values()] == [
        ("3p", Zone.POND)
    ]
    assert asking.verdict(ui).blocks[0].text == "Not quite. One answer is left."


def test_a_drill_goes_on_and_counts_first_tries_only(start):
    driver = start(ruleset="tenhou-sanma", language="ja", text_size="largest")
    for drill in Drill:
        driver.app.home()
        open_lesson(driver.app, drill.id)
        press(driver, *wrong_answer(posed(driver)))
        press(driver, *right_answer(posed(driver)), "main")
        press(driver, *right_answer(posed(driver)))
        assert driver.scene.results == [False, True]

    assert sum(mastery.asked for mastery in loaded().progress.mastery.values()) == 2 * len(Drill)


def test_a_drill_ends_after_ten_questions_with_a_summary(start):
    driver = start()
    open_lesson(driver.app, Drill.TENPAI.id)
    press(driver, *wrong_answer(posed(driver)))
    for _ in range(10):
        press(driver, *right_answer(posed(driver)), "main")

    assert "9 of 10 at the first try" in driver.text() and "To practise: • Tenpai" in driver.text()
    driver.click(("choice", 0))
    assert driver.scene.results == []


def test_a_drills_answer_opens_the_real_settlement(start):
    driver = start()
    open_lesson(driver.app, Drill.PAYS.id)
    asking = posed(driver)
    press(driver, *right_answer(asking), "course.explain")

    assert driver.scene.settled.settlement.deltas == next(o.value for o in asking.question.options if o.right)


def test_a_drill_that_needs_nagashi_offers_other_rules(start):
    driver = start(ruleset="wrc-2025")
    driver.click("learn", ("tab", "drills"), Drill.ALIVE.id)
    assert isinstance(driver.scene, BorrowRules)

    driver.click(("choice", 1))
    assert posed(driver).question.state.rules.nagashi.played


def test_the_review_asks_what_is_due_until_it_is_known(start):
    driver = start()
    learner = learner_of(driver.app)
    learner.clock = lambda: NOON
    for concept in (Concept.TENPAI, Concept.CALLED, Concept.ABORTS):
        learner.answered(concept, True)
    driver.click("learn")
    assert "Start the course" in driver.text()

    learner.clock = lambda: NOON + timedelta(days=1)
    assert "3 ideas are due" in driver.text()
    driver.click("lead")
    asked = []
    while isinstance(driver.scene, DrillScene):
        asking = posed(driver)
        before = learner.progress.mastery
        press(driver, *(wrong_answer(asking) if len(asked) < 2 else []))
        press(driver, *right_answer(asking), "main")
        asked += [concept for concept, now in learner.progress.mastery.items() if now != before[concept]]

    assert asked == [Concept.TENPAI, Concept.CALLED, Concept.ABORTS, Concept.TENPAI, Concept.CALLED]
    assert "The next ideas are due tomorrow." in driver.text()
    assert learner.progress.mastery[Concept.ABORTS].days_left(learner.today) == 3


def test_an_idea_that_was_just_missed_is_due_only_from_the_next_day(start):
    driver = start()
    learner = learner_of(driver.app)
    learner.clock = lambda: NOON
    learner.answered(Concept.TENPAI, False)
    driver.click("learn")
    assert "Tenpai To practise" in driver.text() and "Due today" not in driver.text()

    learner.clock = lambda: NOON + timedelta(days=1)

    assert "Tenpai Due today" in driver.text()


def test_predict_first_hides_the_answer_until_it_is_given(start):
    driver = start(predict_first=True, speed="instant")
    start_practice(driver.app, Practice.NAGASHI_FINISH)
    driver.reach(TableScene)
    driver.keep_clean()
    scene = driver.reach(PredictScene)
    assert not any(word in driver.text() for word in ("Noten", "Tenpai", "Nagashi alive", ",000 +", "+8,000"))
    assert len(scene.asking.table.live.shown) == 4

    while driver.scene is scene:
        press(driver, *right_answer(scene.asking), "main")

    assert isinstance(driver.scene, SettlementScene) and driver.scene.timeline.index == 0
    assert set(loaded().progress.mastery) == {Concept.TENPAI, Concept.NAGASHI_PAYS, Concept.NOTEN_DEALER}


def test_two_running_games_keep_each_others_progress(monkeypatch):
    monkeypatch.setattr(progress_files, "PAGE_LENGTH", 2)
    one, other = loaded(), loaded()
    for _ in range(5):
        one.answered(Concept.TENPAI, True)
        other.answered(Concept.TENPAI, True)
    other.finished("tenpai")
    one.reload(Profile())

    assert one.progress == loaded().progress
    assert (one.progress.mastery[Concept.TENPAI].asked, one.progress.lessons) == (10, {"tenpai"})


@pytest.mark.parametrize(
    "damage",
    [
        b'{"format": 1, "entr',
        b"\xff\xfe",
        b'{"format": 1, "entries": [{"type": "finished", "at": "2030-01-01T00:00:00", "lesson": "x"}]}',
    ],
)
def test_a_damaged_record_is_set_aside_and_the_rest_is_kept(start, nagashi_home, damage):
    loaded().finished("tenpai")
    (nagashi_home / "progress" / "old.json").write_bytes(damage)
    driver = start()

    assert "set aside" in driver.text()
    driver.key(pygame.K_ESCAPE)
    driver.click("learn")

    assert "Lessons: 1 of " in driver.text()
    assert (nagashi_home / "progress" / "old-set-aside.json").read_bytes() == damage
    assert loaded().notices == []


def test_answers_that_cannot_be_saved_are_saved_later(nagashi_home):
    learner = loaded()
    (nagashi_home / "progress").write_text("in the way", "utf-8")
    learner.answered(Concept.TENPAI, True)
    learner.answered(Concept.CALLED, True)
    assert len(learner.notices) == 1

    (nagashi_home / "progress").unlink()
    learner.finished("tenpai")
    assert set(loaded().progress.mastery) == {Concept.TENPAI, Concept.CALLED}


def test_a_key_that_arrives_with_the_next_question_does_not_act_on_the_last(start):
    driver = start()
    open_lesson(driver.app, Drill.PAYS.id)
    drill, asking = driver.scene, posed(driver)
    press(driver, *right_answer(asking))
    driver.tick()
    # The next question is ready in the very frame in which Explain is pressed.
    drill.prepare((_ for _ in ()), lambda _: drill._ask(Concept.TENPAI, asking.question))

    driver.key(pygame.K_e)

    assert driver.scene is drill


def test_seeing_a_nagashi_borrows_rules_that_have_one(start):
    driver = start(ruleset="ema-2025")
    driver.click("nagashi", ("choice", 1))
    driver.reach(TableScene)
    assert driver.scene.session.state.rules.nagashi.played and driver.app.profile.rules.id == "ema-2025"
