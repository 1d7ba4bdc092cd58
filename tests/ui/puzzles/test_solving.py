"""Puzzles, own mistakes and the menu's lead, through posted events."""

from datetime import timedelta
from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import Move
from nagashi.engine.position import EAST_ONLY
from nagashi.files.base import paths
from nagashi.files.base.moves import store_deal
from nagashi.files.play import saves
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.files.puzzles.own_mistakes import mistake_path
from nagashi.players.levels import Level
from nagashi.training.learn.progress import Concept, GameEntry, PuzzleEntry
from nagashi.training.play.session import Session, Switches, new_game
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.review.summary import MistakeKind
from nagashi.ui.kit import layout
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.main.loop import run
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.puzzles.bookkeeping import enter_game
from nagashi.ui.puzzles.puzzle_scene import PuzzleScene
from tests import studies
from tests.learner import press, right_answer
from tests.tables import PINFU, E, Table, ruleset


def posed(driver):
    driver.until(lambda: not driver.scene.job.busy)
    driver.tick()
    return driver.scene.poser


def hand(driver):
    """The tiles that can be clicked, by their controls."""
    table = driver.scene.poser.table
    tiles = table.own_hand(table.geometry(layout.table_area(driver.app.ui)))
    return {key: placed.tile for placed in tiles if (key := ("tile", placed.order)) in driver.controls}


def answer(driver, right):
    poser = posed(driver)
    studies.solve(poser, right)
    driver.tick()
    return poser


@cache
def played_carelessly():
    """A whole game in which the player never calls and always throws their first tile."""
    session = Session(new_game(ruleset("tenhou-sanma"), EAST_ONLY, Level.STANDARD, 3))
    while not session.finished:
        if session.state.result:
            session.next_hand()
        elif session.needs_decision(Switches()):
            choices = legal.choices(session.state, session.game.seat)
            session.play(next((one for one in choices if one.move is Move.PASS), choices[0]))
        else:
            session.advance(Switches())
    return session


def test_the_daily_five_are_solved_and_the_miss_comes_back(start):
    driver = start()
    driver.click("daily")
    assert posed(driver).view.rules.name in driver.text() and "Average result" not in driver.text()
    missed = answer(driver, False)
    assert "is better" in driver.text() and f"same {missed.puzzle.deals} deals" in driver.text()
    for _ in range(4):
        driver.key(pygame.K_RETURN)
        answer(driver, True)
    driver.key(pygame.K_RETURN)
    assert "4 of 5" in driver.text()
    driver.key(pygame.K_RETURN)

    assert "Five more tomorrow" in driver.text() and "1 position" in driver.text()
    driver.click("due")
    assert posed(driver).key == missed.key


@pytest.mark.parametrize(
    ("tile", "said"),
    [
        ("3z", "Right"),
        ("5s", "is better"),
        ("2m", "discarding the 2 of characters leaves you 2"),
    ],
)
def test_any_tile_answers_a_discard_puzzle_and_only_what_was_played_out_has_figures(start, tile, said):
    driver = start()
    driver.app.push(PuzzleScene(driver.app, "", [studies.any_tile_puzzle()], None))
    poser = posed(driver)
    tiles = hand(driver)
    assert len(tiles) == 14 and "West wind" not in driver.text()

    driver.click(next(key for key, held in tiles.items() if str(held) == tile))
    assert said in driver.text() and poser.right == (tile == "3z")
    assert "1,2" not in driver.text() and ("not played out" in driver.text()) == (tile == "2m")


def test_a_puzzle_of_numbered_choices_is_answered_by_its_keys(start):
    driver, puzzle = start(), replace(studies.any_tile_puzzle(), ruled_out={})
    driver.app.push(PuzzleScene(driver.app, "", [puzzle], None))
    poser = posed(driver)
    assert not hand(driver)
    driver.key(pygame.K_2)
    assert poser.right


def test_a_tile_that_is_no_answer_says_so_and_either_copy_of_one_answers(start):
    driver, puzzle = start(), replace(studies.any_tile_puzzle(), ruled_out={})
    driver.app.push(PuzzleScene(driver.app, "", [puzzle], None))
    poser = posed(driver)
    held = poser.table.own_hand(poser.table.geometry(layout.table_area(driver.app.ui)))

    def click(name):
        at = next(placed.centre for placed in held if str(placed.tile) == name) * driver.app.ui.scale
        driver.post(pygame.MOUSEBUTTONDOWN, pos=tuple(at), button=1)

    click("2m")
    assert "choose one of the numbered answers" in driver.text() and not poser.played
    click("5s")
    assert str(poser.played) == "0 discard 5s"


def test_the_menu_leads_with_what_is_due_before_a_lesson(start):
    driver = start()
    studies.fill(learner_of(driver.app))
    driver.scene.memory.focus = None
    assert "First lesson" in driver.text() and driver.scene.memory.focus == "due"


def test_what_is_due_leads_through_the_ideas_and_then_every_position(start):
    driver = start()
    learner, missed = learner_of(driver.app), bundled_puzzles()[:11]
    learner.answered(Concept.FURITEN, False)
    for puzzle in missed:
        learner.add(PuzzleEntry(learner.clock(), puzzle.id, False, puzzle.rating))
    assert "1 idea and 11 positions" in driver.text()

    driver.click("due")
    driver.until(lambda: driver.scene.asking)
    press(driver, *right_answer(driver.scene.asking))
    assert "Next: 11 positions" in driver.text()
    press(driver, "main")
    asked = []
    for count, left in ((10, "11 positions are"), (1, "1 position is")):
        assert f"{left} still due" in driver.text() and "tomorrow" not in driver.text()
        driver.key(pygame.K_RETURN)
        for _ in range(count):
            asked.append(answer(driver, False).key)
            driver.key(pygame.K_RETURN)
    assert asked == [puzzle.id for puzzle in missed]


def test_two_choices_of_one_tile_are_not_written_as_a_fraction(start):
    driver, puzzle = start(), studies.any_tile_puzzle()
    deal = store_deal(Table(hands={E: PINFU}, draws="3z").deal)
    twins = puzzle.trials[0], replace(puzzle.trials[1], moves=("0 riichi 3z",))
    driver.app.push(
        PuzzleScene(driver.app, "", [replace(puzzle, deal=deal, trials=twins, ruled_out={})], None)
    )
    posed(driver)
    assert "1 2" in driver.text() and "/" not in driver.text()


def test_the_progress_page_leads_to_puzzles_on_a_kind_of_mistake(start):
    driver = start()
    learner, mistakes = learner_of(driver.app), {MistakeKind.RIICHI: 5, MistakeKind.DEFENCE: 1}
    learner.add(GameEntry(learner.clock(), "0" * 16, 4, 0, 1, 0, 0, mistakes, ()))
    driver.click("progress", "practise")
    assert posed(driver).puzzle.theme is PuzzleTheme.LATE_RIICHI
    driver.click("course.leave", MistakeKind.DEFENCE)
    assert posed(driver).puzzle.theme is PuzzleTheme.DEFENCE


def test_the_menu_does_not_offer_to_continue_a_finished_game(start):
    saves.save_game(played_carelessly().game, paths.user("games", "one.json"))
    driver = start()
    driver.until(lambda: not driver.scene.job.busy)
    assert "It is over" in driver.text() and "Continue" not in driver.text()


def test_a_game_is_counted_though_the_player_quits_during_its_review(start):
    app = start().app
    enter_game(app, played_carelessly().game)
    app.quit()
    run(app)
    assert len(learner_of(app).progress.games) == 1


def test_progress_outlives_the_puzzles_that_it_was_made_on(start):
    driver = start()
    learner = learner_of(driver.app)
    learner.add(PuzzleEntry(learner.clock() - timedelta(days=1), "defence-3", False, 1000))
    assert "Nothing is due" in driver.text()
    driver.click("puzzles")
    assert "Your rating: 980" in driver.text()


def test_a_finished_game_is_counted_once_and_its_mistakes_are_asked_again(start):
    driver, session = start(speed="instant"), played_carelessly()
    app, learner = driver.app, learner_of(driver.app)
    for _ in range(2):
        app.push(TableScene(app, session.game))
        driver.until(lambda: not isinstance(driver.scene, TableScene))
        app.home()  # leaving at once must not lose it
        app.chores.seconds = 60
        driver.tick()

    (game,) = learner.progress.games
    assert (game.hands, game.wins, len(game.positions)) == (len(session.settlements()), 0, 3)
    driver.click("due")
    poser = posed(driver)
    poser.input.play(poser.evaluation.best.action)
    assert "Right" in driver.text()
    assert len(learner.progress.positions_due(learner.today)) == 2 and learner.progress.ratings == (1000,)


def test_an_example_or_a_game_taken_over_is_not_the_players_own(start):
    app = start().app
    app.chores.seconds = 60
    example = saves.load_game(paths.bundled("saves", "finished-game.json"))
    for game in (example, replace(played_carelessly().game, start=5)):
        enter_game(app, game)
        app.chores.advance()

    assert learner_of(app).progress.games == ()


def test_a_damaged_or_missing_position_is_passed_over(start):
    driver = start()
    learner, key = learner_of(driver.app), studies.own_mistake()
    mistake_path(key).write_text("{", "utf-8")
    learner.add(GameEntry(learner.clock() - timedelta(days=1), "0" * 16, 1, 0, 0, 0, 0, {}, (key, "f" * 16)))
    assert "1 position" in driver.text()

    driver.click("due")
    driver.until(lambda: not any(isinstance(scene, PuzzleScene) for scene in driver.app.scenes))
    driver.tick()
    assert "set aside" in driver.text() and "Nothing is due" in driver.text()


def test_the_menu_lists_the_saves_only_when_they_change(start, monkeypatch):
    driver = start()
    assert "continue" not in driver.controls
    saves.save_game(new_game(ruleset("tenhou"), EAST_ONLY, Level.GENTLE, 1), paths.user("games", "one.json"))
    assert "Continue" in driver.text()

    monkeypatch.delattr(saves, "saved_games")
    assert "Continue" in driver.text()
