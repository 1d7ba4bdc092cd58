"""Puzzles, own mistakes and the menu's lead, through posted events."""

from datetime import timedelta

import pygame
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import Move
from nagashi.engine.position import EAST_ONLY
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.puzzles.own_mistakes import mistake_path
from nagashi.players.bots.levels import Level
from nagashi.training.learn.progress import GameEntry
from nagashi.training.play.session import Session, Switches, new_game
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.puzzles.bookkeeping import enter_game
from nagashi.ui.puzzles.puzzle_scene import PuzzleScene
from tests import studies
from tests.tables import ruleset


def posed(driver):
    driver.until(lambda: not driver.scene.job.busy)
    driver.tick()
    return driver.scene.poser


def answer(driver, right):
    poser = posed(driver)
    number = next(n for n, action in enumerate(poser.trials) if (action == poser.best) == right)
    driver.key(pygame.K_1 + number)
    return poser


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


def test_the_daily_five_are_solved_by_keyboard_and_the_miss_comes_back(start):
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
