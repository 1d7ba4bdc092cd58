from itertools import pairwise
from threading import Event, current_thread

import pygame
import pytest
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.position import EAST_ONLY
from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.players.levels import Level
from nagashi.players.value import Grade, evaluate
from nagashi.text.replay import seating_of
from nagashi.text.seating import seating_for
from nagashi.training.play.session import new_game
from nagashi.training.replay.lines import lines_of
from nagashi.training.review import judging
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.replay import opening
from nagashi.ui.replay.replay_scene import ReplayScene
from nagashi.ui.replay.review_scene import ReviewScene
from nagashi.ui.replay.symbols import GRADE_WIDTH
from nagashi.ui.replay.track import Track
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


def test_a_try_is_saved_only_once_it_goes_on_to_the_next_hand(driver):
    scene = reviewed(driver, careless_game())
    driver.key(pygame.K_t)
    driver.await_decision()
    driver.scene.input.play(scene.move.advice.action)
    driver.click("menu")
    assert saves.saved_games() == []

    scene.try_again(scene.review.moves[0])
    table = driver.scene
    while not table.session.state.result:
        table.session.play(legal.choices(table.session.state, table.session.state.asked[0])[0])
    table._next_hand()
    driver.app.home()
    assert saves.saved_games() == [table.autosave.path]


def test_trying_a_bots_seat_changes_places_with_it_and_nobody_else_is_renamed(driver, tmp_path):
    scene = reviewed(driver, careless_game())
    before = scene.seating.names
    fox, own = before.index("Fox"), before.index("You")
    scene.choose_seat(fox)
    driver.until(lambda: scene.review.seat == fox)
    scene.try_again(scene.review.moves[0])
    before[fox], before[own] = "You", "Fox"
    assert seating_for(4, fox).names == before

    saves.save_game(driver.scene.session.game, path := tmp_path / "try.json")
    assert seating_of(next(lines_of(saves.load_game(path)))).names == before
    saves.save_game(replace(driver.scene.session.game, bots=(fox, fox, own)), path)
    with pytest.raises(InputError):
        saves.load_game(path)


def test_the_timelines_faults_do_not_overlap_and_its_legend_names_them(driver):
    scene = reviewed(driver, careless_game())
    hand = scene.review.line.hands[scene.move.hand]
    crowd = [replace(scene.move, moment=len(hand.moments) - back) for back in (1, 2, 3, 4)]
    track = Track(pygame.FRect(0, 0, 400, 200), hand, crowd)
    spots = sorted(track.grade_spots().items())
    assert all(right.x - left.x >= GRADE_WIDTH for (_, left), (_, right) in pairwise(spots))
    assert spots[-1][1].x <= track.lanes.right
    assert all(track.moment_at(at) == moment for moment, at in spots)
    driver.click("timeline")
    assert "Good Doubtful Mistake" in driver.text()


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


def test_a_slow_decision_holds_up_the_review_and_no_frame(driver, monkeypatch):
    thinking, allowed, judged = Event(), Event(), []

    def slowly(view):
        thinking.set()
        allowed.wait(20)
        judged.append(view)
        return evaluate(view)

    monkeypatch.setattr(judging, "evaluate", slowly)
    opening.review_own(driver.app, careless_game())
    driver.until(thinking.is_set)
    driver.tick()
    assert "Cancel" in driver.text() and not judged
    allowed.set()
    assert len(driver.reach(ReviewScene).review.moves) == len(judged)


def test_a_cancelled_review_stops_thinking(driver, monkeypatch):
    allowed, threads = Event(), []

    def slowly(view):
        threads.append(current_thread())
        allowed.wait(20)
        return evaluate(view)

    monkeypatch.setattr(judging, "evaluate", slowly)
    opening.review_own(driver.app, careless_game())
    driver.until(lambda: threads)
    driver.key(pygame.K_ESCAPE)
    allowed.set()
    threads[0].join(20)
    assert len(threads) == 1
