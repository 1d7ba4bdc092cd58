"""The table and the settlement, through posted mouse and key events."""

import pygame
import pytest

from nagashi.engine.events import Move, Outcome
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.record import Node, Record
from nagashi.engine.settlement.steps import Topic
from nagashi.files.play import saves
from nagashi.players.levels import Level
from nagashi.training.play.session import Game, new_game
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.play.results_scene import ResultsScene
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.dialogs import Message
from tests.tables import PINFU, E, Table, ruleset


def seated(driver, rules="tenhou", **table):
    """As the dealer of an arranged hand."""
    record = Record(ruleset(rules), (Node(None, Table(rules, **table).deal),))
    driver.app.push(TableScene(driver.app, Game(record, 0, E, Level.GENTLE, 1)))
    driver.await_decision()
    return driver.scene


def key_of(driver, name):
    return next(key for key, tile in driver.hand().items() if str(tile) == name)


@pytest.mark.parametrize("rules", ["tenhou", "house-win", "tenhou-sanma"])
def test_one_click_from_launch_leads_to_a_nagashi_and_its_settlement(start, rules):
    driver = start(ruleset=rules, speed="instant")
    driver.click("nagashi")
    table = driver.reach(TableScene)
    assert "Prepared deal" in driver.text() and "It would pay you" in driver.text()
    assert "%" not in driver.text()
    driver.keep_clean()
    scene = driver.reach(SettlementScene)
    assert scene.settled.settlement.achievers == (table.session.game.seat,)
    topics = [scene.show.step.reason.topic]
    for _ in scene.show.steps[1:]:
        driver.key(pygame.K_RIGHT)
        topics.append(scene.show.step.reason.topic)
        assert scene.show.told[scene.timeline.index].title in driver.text()
    in_order = [Topic.TENPAI, Topic.PONDS, Topic.PAYMENT, Topic.DEALER, Topic.HONBA, Topic.STICKS]
    assert list(dict.fromkeys(topics)) == in_order
    driver.click("next", "next")
    assert driver.reach(TableScene).session.game.record != table.session.game.record


def test_a_settlement_plays_pauses_steps_both_ways_and_skips(start):
    driver = start()
    driver.click("nagashi")
    driver.reach(TableScene)
    driver.keep_clean()
    timeline = driver.reach(SettlementScene).timeline
    driver.until(lambda: timeline.index == 2, seconds=0.25)
    driver.key(pygame.K_SPACE)
    paused_at = timeline.progress
    driver.tick(20)
    assert (timeline.index, timeline.progress) == (2, paused_at)
    driver.key(pygame.K_LEFT)
    assert timeline.index == 1
    driver.click("skip")
    assert timeline.at_last and timeline.progress == 1
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.reach(TableScene).deciding


def test_a_whole_game_can_be_played_by_keyboard_alone(start):
    driver = start(speed="instant", level=Level.SHARP, skip_calls=True)
    driver.app.push(TableScene(driver.app, new_game(ruleset("tenhou-sanma"), EAST_ONLY, Level.SHARP, 3)))
    while not isinstance(driver.scene, ResultsScene):
        if isinstance(driver.scene, SettlementScene):
            driver.key(pygame.K_END)
        elif not driver.await_decision():
            continue
        driver.key(pygame.K_RETURN)
    assert sum(driver.scene.verdict.final_scores) == 105_000
    assert "You finished" in driver.text()


def test_without_a_lamp_the_panel_gives_the_dora_and_the_steps_to_tenpai(start):
    driver = start(speed="instant")
    # Two runs, a pair and two part runs: one tile completes a third run, and leaves a wait.
    seated(driver, "ema-2016", hands={E: "123m 456p 45s 78s 22z 7z"}, draws="5z")
    assert "Dora" in driver.text() and "One step from tenpai" in driver.text()


def test_the_arrow_keys_go_round_the_hand(start):
    driver = start(speed="instant")
    seated(driver, hands={E: "147m 258p 369s 1234z"}, draws="5z")
    driver.key(pygame.K_RIGHT)  # shows the focus, on the drawn tile
    driver.key(pygame.K_RIGHT)
    assert driver.scene.memory.focus == key_of(driver, "1m")
    driver.key(pygame.K_LEFT)
    assert driver.scene.memory.focus == key_of(driver, "5z")


def test_the_lamp_warns_then_names_the_tile_that_ended_it_and_undo_relights_it(start):
    driver = start(speed="instant", always_nagashi=True)
    seated(driver, hands={E: "147m 258p 369s 1234z"}, draws="5z")
    driver.hover(key_of(driver, "1z"))
    assert "This ends your nagashi" not in driver.text()
    driver.hover(key_of(driver, "5p"))
    assert "This ends your nagashi" in driver.text()
    driver.click(key_of(driver, "5p"))
    driver.await_decision()
    assert "Discard 1 was the 5 of circles, a simple." in driver.text()
    driver.click("undo")
    assert driver.scene.table.lamp.alive


def test_the_lamp_says_when_nagashi_is_not_played(start):
    driver = start()
    seated(driver, "ema-2016")
    driver.key(pygame.K_l)
    assert "Nagashi is not played" in driver.text()


def test_riichi_leaves_only_the_legal_tiles_to_choose(start):
    driver = start()
    table = seated(driver, hands={E: PINFU}, draws="1z")
    driver.key(pygame.K_r)
    assert [str(tile) for tile in driver.hand().values()] == ["1z"]
    driver.key(pygame.K_RETURN)
    assert table.session.state.players[E].in_riichi


def test_furiten_is_shown_with_the_waits(start):
    driver = start()
    seated(driver, hands={E: PINFU}, draws="3p")
    driver.hover(key_of(driver, "3p"))
    assert "You are furiten: the 3 of circles completes your hand" in driver.text()


def test_a_tenpai_player_is_asked_where_noten_may_be_declared(start):
    driver = start(speed="instant")
    seated(driver, "ema-2016", hands={E: PINFU}, draws="1z", wall=1)
    driver.click(key_of(driver, "1z"))
    driver.await_decision()
    driver.click(Move.NOTEN)
    settlement = driver.reach(SettlementScene).settled.settlement
    assert (settlement.outcome, settlement.tenpai, settlement.dealer_repeats) == (
        Outcome.EXHAUSTIVE,
        (),
        False,
    )


def test_history_goes_back_to_any_decision_and_continue_resumes_there(start):
    driver = start(speed="instant", skip_calls=True)
    driver.click("play", "start")
    for _ in range(4):
        driver.await_decision()
        driver.key(pygame.K_RETURN)
    driver.await_decision()
    first = list(driver.scene.session.decisions())[-1]
    driver.click("more", "history", first.node)
    assert driver.scene.session.state == first.state
    driver.click("menu")

    again = start()
    again.click("continue")
    assert again.reach(TableScene).session.state == first.state


def test_a_damaged_save_is_set_aside_untouched_with_a_message(start, nagashi_home):
    (nagashi_home / "games").mkdir()
    (nagashi_home / "games" / "game.json").write_text('{"kind": "nagashi-sa', "utf-8")
    driver = start()
    driver.click("continue")
    assert "damaged" in driver.reach(Message).message
    assert (nagashi_home / "games" / "game-set-aside.json").read_text("utf-8") == '{"kind": "nagashi-sa'
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, MenuScene) and saves.saved_games() == []
