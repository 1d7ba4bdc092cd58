import pygame
import pytest

from nagashi.engine.position import EAST_ONLY
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.players.levels import Level
from nagashi.players.value import Grade
from nagashi.training.play.session import new_game
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.replay import opening
from nagashi.ui.replay.replay_scene import ReplayScene
from nagashi.ui.replay.review_scene import ReviewScene
from tests.screens import careless_game
from tests.tables import ruleset


@pytest.fixture
def driver(start):
    return start(speed="instant")


def reviewed(driver, game):
    opening.review_own(driver.app, game)
    driver.reach(ReviewScene)
    return driver.scene


def test_the_costliest_come_first_and_each_leads_to_its_place_on_the_timeline(driver):
    scene = reviewed(driver, careless_game())
    first, second, _ = scene.review.costliest
    worst = scene.review.graded(Grade.MISTAKE) or scene.review.graded(Grade.DOUBTFUL)
    assert first.assessment.cost == max(move.assessment.cost for move in worst)
    assert "1 of 3" in driver.text()
    driver.click("next", "timeline")
    viewer = driver.scene
    assert isinstance(viewer, ReplayScene)
    assert viewer.judged_now == [second]
    assert viewer.table.now.view.me.hand == second.view.me.hand


def test_trying_again_waits_at_that_decision_and_judges_the_new_answer(driver):
    scene = reviewed(driver, careless_game())
    driver.key(pygame.K_t)
    assert isinstance(driver.scene, TableScene)
    assert driver.await_decision()
    assert driver.scene.table.now.view == scene.move.view
    driver.scene.input.play(scene.move.advice.action)
    driver.tick()
    assert driver.scene.coach.said.played == scene.move.advice.action
    driver.click("menu")
    assert driver.scene is scene


def test_trying_a_call_again_is_not_skipped_by_the_switch(driver):
    driver.app.change_settings(skip_calls=True)
    scene = reviewed(driver, saves.load_game(paths.bundled("saves", "finished-game.json")))
    call = next(move for move in scene.review.moves if move.view.offer)
    scene.try_again(call)
    assert driver.await_decision()
    assert driver.scene.session.choices == call.view.choices


def test_a_replay_reviews_whichever_seat_is_viewed(driver):
    opening.replay_own(driver.app, careless_game())
    driver.reach(ReplayScene)
    viewer = driver.scene
    driver.key(pygame.K_v)
    driver.until(lambda: viewer.review)
    assert viewer.review.seat == viewer.viewer != viewer.replay.line.seat
    driver.click("review")
    assert driver.scene.review is viewer.review
    driver.click("timeline")
    assert driver.scene is viewer


def test_a_game_without_a_move_has_nothing_to_review(driver):
    reviewed(driver, new_game(ruleset(), EAST_ONLY, Level.GENTLE, 1))
    assert "Nothing to review yet" in driver.text()
    assert "again" not in driver.controls
