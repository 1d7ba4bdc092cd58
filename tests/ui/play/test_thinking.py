"""The window goes on while a bot or the coach thinks, and an answer that comes too late is dropped."""

from threading import Event

import pytest

from nagashi.engine.position import EAST_ONLY
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.session import new_game
from nagashi.ui.play import coach_panel
from nagashi.ui.play.table_scene import TableScene
from tests.tables import ruleset


@pytest.fixture
def driver(start):
    driver = start(speed="instant")
    driver.app.push(TableScene(driver.app, new_game(ruleset(), EAST_ONLY, Level.STANDARD, 3)))
    assert driver.await_decision()
    return driver


def held_up(monkeypatch, module, name):
    """The function answers only once the event is set."""
    release, function = Event(), getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: release.wait(30) and function(*given))
    return release


def frames(driver):
    """Unlike the driver's own, these do not wait for the thinking."""
    driver.scene.job.seconds = TableScene.work_per_frame
    for _ in range(5):
        driver.await_save()
        driver.app.frame([], 0.1)


def test_undo_while_a_bot_thinks_drops_its_move(driver, monkeypatch):
    table, release = driver.scene, held_up(monkeypatch, bot, "choose")
    decision = table.session.game.cursor
    table.input.play(table.session.choices[0])
    frames(driver)
    assert table.job.busy and table.session.game.cursor == decision + 1

    table.undo()
    release.set()
    frames(driver)
    assert table.deciding and table.session.game.cursor == decision


def test_a_hint_that_comes_after_the_move_is_not_shown(driver, monkeypatch):
    table, release = driver.scene, held_up(monkeypatch, coach_panel, "advise")
    table.hint()
    frames(driver)
    assert table.deciding and table.coach.hinted is None

    table.input.play(table.session.choices[0])
    release.set()
    assert driver.await_decision()
    assert table.coach.hinted is None and table.input.suggested is None
