"""Every lesson through the real scenes."""

import pygame
import pytest

from nagashi.engine.events import Move
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.training.learn.conditions import unmet
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.progress import Concept
from nagashi.ui.learn import course_scene
from nagashi.ui.learn.beats import Acting, Questioning, Watching
from nagashi.ui.learn.course_scene import CourseScene, open_lesson
from nagashi.ui.learn.drill_scene import start_drill
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.lesson_scene import ConclusionScene, LessonScene
from nagashi.ui.learn.tutor import BorrowRules
from tests.learner import move, press, right_answer, wrong_answer

QUICK = {"speed": "instant", "reduced_motion": True, "sound": False}


def arrive(driver):
    """The next beat that waits for the learner, or None at the conclusion."""
    scene = driver.scene
    while driver.scene is scene and not (scene.beat and not scene.playing and not _over(scene.beat)):
        scene.job.advance()
        scene.update(0.1)
    return scene.beat if driver.scene is scene else None


def _over(beat):
    return isinstance(beat, Acting) and not beat.deciding


def take(driver):
    """Each move and each question is got wrong, and then right."""
    erred = None
    while isinstance(driver.scene, LessonScene) and (beat := arrive(driver)):
        if isinstance(beat, Acting):
            bounds = driver.app.ui.bounds
            if erred is not beat and (wrong := move(beat, bounds, right=False)):
                before, erred = beat.run.state, beat
                press(driver, *wrong)
                assert beat.slip and beat.run.state is before
                press(driver, "main")
            press(driver, *move(beat, bounds, right=True))
            continue
        if isinstance(beat, Questioning):
            press(driver, *wrong_answer(beat.asking))
            assert beat.asking.attempt.wrong is not None and not beat.asking.solved
            press(driver, *right_answer(beat.asking))
            assert beat.asking.solved
        press(driver, "main")


@pytest.mark.parametrize("ruleset", bundled_ids())
def test_every_lesson_under_every_ruleset_that_it_allows(start, ruleset):
    driver = start(ruleset=ruleset, language=("en", "ja")[bundled_ids().index(ruleset) % 2], **QUICK)
    allowed = [lesson.id for lesson in bundled_lessons() if not unmet(lesson.needs, bundled_ruleset(ruleset))]
    for lesson in allowed:
        driver.app.home()
        open_lesson(driver.app, lesson)
        take(driver)
        assert isinstance(driver.scene, ConclusionScene)
        press(driver, "course.leave")

    assert len(allowed) >= 4
    assert learner_of(driver.app).progress.lessons == set(allowed)


def test_a_wrong_discard_is_played_explained_and_taken_back(start):
    driver = start(**QUICK)
    open_lesson(driver.app, "first-nagashi")
    beat = arrive(driver)
    driver.tick()

    driver.click(("tile", 1))
    assert not beat.playback.table.lamp.alive
    assert "The 2 of circles is a simple" in driver.text()

    driver.key(pygame.K_RETURN)
    assert beat.playback.table.lamp.alive and beat.deciding
    assert learner_of(driver.app).progress.mastery[Concept.SIMPLES].level == 0


def test_a_lesson_by_keyboard_alone_with_a_step_back(start):
    driver = start(**QUICK)
    open_lesson(driver.app, "triple-ron")
    arrive(driver)
    driver.tick()

    def discard_and_answer():
        driver.key(pygame.K_RETURN)  # the drawn tile has the focus
        asking = arrive(driver).asking
        driver.tick()
        driver.key(pygame.K_1 + right_answer(asking)[0][1])
        assert asking.solved

    discard_and_answer()
    driver.key(pygame.K_LEFT)
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene.beat, Acting)
    discard_and_answer()
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene.beat, Watching)
    for _ in range(3):
        driver.key(pygame.K_RETURN)

    assert isinstance(driver.scene, ConclusionScene)
    assert learner_of(driver.app).progress.mastery[Concept.AFTER_ABORT].asked == 1
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, CourseScene)


def test_the_focus_keeps_its_place_among_tiles_that_are_being_chosen(start):
    driver = start(**QUICK)
    open_lesson(driver.app, "terminals-and-honours")
    arrive(driver)
    driver.tick()
    for _ in range(3):
        driver.key(pygame.K_RIGHT)
    chosen = driver.app.ui.focused.rect

    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RIGHT)

    assert driver.scene.beat.asking.attempt.chosen
    assert 0 < driver.app.ui.focused.rect.x - chosen.x < 2 * chosen.w


def test_a_lesson_that_needs_other_rules_says_so_and_borrows_them(start):
    driver = start(ruleset="ema-2025", **QUICK)
    driver.click("learn", "first-nagashi")
    assert isinstance(driver.scene, BorrowRules)
    assert "There is no nagashi" in driver.text() and "Tenhou ranked" in driver.text()

    driver.click(("choice", 1))
    take(driver)
    assert "Under your own rules, EMA 2025" in driver.text()
    driver.click("main")

    assert driver.scene.lesson.id == "one-simple"
    assert "Borrowed: Tenhou ranked" in driver.text()
    assert driver.app.profile.settings.ruleset == "ema-2025"


@pytest.mark.parametrize(("ruleset", "says"), [("tenhou", "still lit"), ("house-concealed", "lamp is out")])
def test_the_words_follow_the_ruleset(start, ruleset, says):
    driver = start(ruleset=ruleset, **QUICK)
    open_lesson(driver.app, "own-call")
    press(driver, *right_answer(arrive(driver).asking), "main", Move.PON)

    assert says in driver.text()
    assert driver.scene.playback.table.lamp.alive == (ruleset == "tenhou")


def test_enter_checks_the_seats_that_were_marked_by_their_numbers(start):
    driver = start(**QUICK)
    start_drill(driver.app, Drill.TENPAI)
    driver.until(lambda: ("option", 0) in driver.controls)
    asking = driver.scene.asking
    for _, index in right_answer(asking)[:-1] or [("option", 0)] * 2:
        driver.key(pygame.K_1 + index)
    driver.key(pygame.K_RETURN)
    assert asking.solved and asking.attempt.flawless


def test_every_row_of_the_course_opens_its_lesson_or_drill(start, monkeypatch):
    opened = []
    for opener in ("start_lesson", "offer_drill"):
        monkeypatch.setattr(course_scene, opener, lambda app, item, *rest: opened.append(item.id))
    driver = start()
    driver.click("learn")
    tabs = {**driver.scene.parts, course_scene.DRILLS: Drill}
    for tab, items in tabs.items():
        driver.click(("tab", tab), *(item.id for item in items))
    assert opened == [item.id for items in tabs.values() for item in items]
