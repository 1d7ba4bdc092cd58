"""The odds and the coach at the table, through posted events."""

import pygame
import pytest

from nagashi.engine.events import Action, Move
from nagashi.engine.record import Node, Record
from nagashi.engine.tiles import parse_tiles
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.players.levels import Level
from nagashi.text.names import SeatNames, tile_name
from nagashi.training.play.relight import missed_prospect, relight
from nagashi.training.play.session import Game, Session
from nagashi.ui.kit import layout
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.table.coach_card import place_marks
from nagashi.work import finish
from tests.tables import PINFU, E, N, S, Table, W, ruleset

ONE_STEP = "234m 67m 345p 78p 55s 2s"


def played(moves="", rules="tenhou", seat=E, **table):
    """A session after moves such as "0 discard 1z, 1 pon 11z"."""
    record = Record(ruleset(rules), (Node(None, Table(rules, **table).deal),))
    session = Session(Game(record, 0, seat, Level.GENTLE, 1))
    for who, move, *tiles in (line.split() for line in moves.split(",") if line):
        while session.state.offer and move == "discard":
            session.play(Action(session.state.asked[0], Move.PASS))
        session.play(Action(int(who), Move(move), parse_tiles("".join(tiles))))
    return session


def seated(driver, *moves, **table):
    driver.app.push(TableScene(driver.app, played(*moves, **table).game))
    driver.await_decision()
    return driver.scene


def discard(driver, name):
    driver.click(next(key for key, tile in driver.hand().items() if str(tile) == name))


def fits(driver):
    scroll = driver.scene.memory.scrolls["cards"]
    return scroll.height <= scroll.rect.h


def test_a_hint_gives_its_reason_and_enter_then_plays_it(start):
    driver = start(speed="instant")
    table = seated(driver, hands={E: "234m 67m 345p 78p 55s 3z"}, draws="6s")
    assert "Best" not in driver.text() and "One step from tenpai" in driver.text()
    driver.key(pygame.K_i)
    (advised,) = table.coach.hinted.action.tiles
    assert f"Discard the {tile_name(advised)}" in driver.text() and "Best" in driver.text()
    driver.key(pygame.K_SPACE)
    assert not table.session.state.players[E].pond
    driver.key(pygame.K_RETURN)
    assert table.session.state.players[E].pond[0].tile == advised
    assert "Best" not in driver.text()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_mark_of_a_hint_touches_a_button(start, language):
    driver = start(size=(1280, 720), language=language)
    table = seated(driver, hands={E: "123m 789m 456p 234s 1z"}, draws="2z")
    driver.click("hint")
    hint, ui = table.coach.hinted, driver.app.ui
    hand = table.table.own_hand(table.table.geometry(layout.table_and_panel(ui)[0]))
    marks = [mark.rect for mark in place_marks(ui, hand, hint, SeatNames(hint.view.position, E))]
    button = driver.controls[Move.RIICHI].rect
    assert any(button.left < mark.centerx < button.right for mark in marks)
    assert button.collidelist(marks) < 0


def test_the_cards_follow_a_hint_and_not_a_pointer_that_rests_on_another_tile(start):
    driver = start(speed="instant")
    table = seated(driver, hands={E: "234m 67m 345p 78p 55s 3z"}, draws="6s")
    driver.hover(next(key for key, tile in driver.hand().items() if str(tile) == "3m"))
    assert "a step back" in driver.text()
    driver.key(pygame.K_i)
    about_the_hint = f"Useful without the {tile_name(*table.coach.hinted.action.tiles)}"
    assert about_the_hint in driver.text() and "a step back" not in driver.text()
    driver.hover("hint")
    assert about_the_hint in driver.text()


def test_a_tile_that_was_risked_is_said_to_be_safe_only_now(start):
    driver = start(speed="instant", coach="after_each_move", skip_calls=True)
    seated(
        driver, "0 riichi 7s", seat=S, hands={E: PINFU, S: "147m 258p 3669s 234z"}, draws="7s 1z 5z 6z 7z 9p"
    )
    discard(driver, "6s")
    driver.await_decision()
    assert "The 6 of bamboo is safe only now" in driver.text()


def test_the_verdict_comes_after_the_move_and_undo_takes_it_away(start):
    driver = start(speed="instant", coach="after_each_move")
    seated(driver, hands={E: ONE_STEP}, draws="3z")
    assert "Coach" not in driver.text()
    discard(driver, "3m")
    assert "Discarding the 3 of characters leaves the hand further from a win." in driver.text()
    driver.click("undo")
    assert "Coach" not in driver.text()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nine_terminals_show_both_chances_unasked_and_fit_with_a_hint(start, language):
    driver = start(size=(1280, 720), language=language)
    seated(driver, hands={E: "19m 19p 19s 1234z 246m"}, draws="5s")
    assert {"en": "Thirteen orphans 9%", "ja": "国士無双 9%"}[language] in driver.text()
    driver.click("hint")
    assert fits(driver)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_hint_leaves_room_for_the_safe_tiles(start, language):
    driver = start(size=(1280, 720), language=language, skip_calls=True)
    seated(driver, "0 riichi 7s", seat=S, hands={E: PINFU, S: "34567m 666p 567s 77s"}, draws="7s 2p")
    driver.click("hint")
    assert {"en": "Against riichi", "ja": "リーチに対して"}[language] in driver.text() and fits(driver)


def test_skip_calls_stops_for_the_call_that_ends_a_late_nagashi(start):
    driver = start(speed="instant", skip_calls=True)
    hands = {
        E: "1z 9m",
        S: "78m 66z 456s 456s 358p",
        W: "234m 567m 234p 56p 88s",
        N: "234m 678m 234p 78p 77s",
    }
    moves = "0 discard 1z, 1 discard 2s, 2 discard 2s, 3 discard 3s, 0 discard 9m"
    seated(driver, moves, seat=S, hands=hands, draws="2s 2s 2s 3s 3s", wall=10)
    assert "Carp is close to nagashi" in driver.text() and Move.CHI in driver.controls


@pytest.mark.parametrize(
    ("switch", "moves", "table"),
    [
        ("auto_discard", "0 riichi 3z", {"hands": {E: PINFU}, "draws": "3z 4z 4z 4z 6z"}),
        ("skip_calls", "0 discard 5p", {"seat": S, "hands": {S: "34567p 28m 28s 555z 1z"}, "draws": "5p"}),
    ],
)
def test_a_hint_ends_when_a_switch_makes_the_move(start, switch, moves, table):
    driver = start(speed="instant", auto_discard=False)
    table = seated(driver, moves, **table)
    driver.click("hint")
    hinted_at = table.session.state.clock
    assert table.coach.hinted
    driver.click(switch)
    driver.until(lambda: table.table.now.view.clock > hinted_at)
    assert not (table.coach.hinted or table.input.suggested)


def test_a_hint_leads_through_the_chi_picker_and_the_barred_tiles_are_explained(start):
    driver = start(speed="instant")
    table = seated(driver, "0 discard 5p", seat=S, hands={S: "34567p 28m 28s 555z 1z"}, draws="5p")
    driver.key(pygame.K_c)
    table.input.suggest(Action(S, Move.CHI, parse_tiles("67p")))
    driver.tick()
    driver.key(pygame.K_RETURN)
    driver.await_decision()
    assert table.session.state.players[S].melds[0].own == parse_tiles("67p")
    assert "would have made the same set" in driver.text()


def test_the_settlement_leads_back_to_where_the_lamp_went_out(start):
    driver = start(size=(1280, 720), speed="instant", skip_calls=True)
    table = seated(driver, "0 discard 1z", hands={E: "258m 258p 258s 1234z"}, draws="3m", wall=9)
    assert "Chance your tiles last" in driver.text() and "100%" in driver.text() and fits(driver)
    discard(driver, "5p")
    driver.keep_clean()
    driver.reach(SettlementScene)
    driver.click("button.more", "coach.relight.button")
    assert "This goes back to your discard of the 5 of circles in East 1" in driver.text()
    driver.click(("choice", 0))
    assert table.session.state.result
    driver.click("button.more", "coach.relight.button", ("choice", 1))
    assert table.table.lamp.alive and table.table.lamp.clean == 1
    assert "You discarded the 5 of circles, a simple." in driver.text()


def test_after_a_retry_in_a_real_game_the_coach_advises_as_it_did_before(start):
    driver = start(speed="instant")
    table = seated(driver, hands={E: "234m 67m 345p 789p 55s"}, draws="2s")
    before = finish(table.coach.hinting(table.table.now.view))
    discard(driver, "2s")
    table._try_again(relight(table.session))
    driver.tick()
    driver.click(("choice", 1))
    assert (
        finish(table.coach.hinting(table.table.now.view))
        == before
        == Action(E, Move.RIICHI, parse_tiles("2s"))
    )


LATE = {"hands": {E: "258m 258p 258s 1234z"}, "draws": "3m", "wall": 9}


def test_a_real_game_offers_again_only_a_nagashi_that_was_a_prospect():
    assert missed_prospect(played("0 discard 5p", **LATE)).node == 0
    # One terminal for eighteen discards, and none at all for three.
    for table in ({"hands": {E: "1258m 258p 234568s"}}, {"hands": {E: "2458m 258p 234568s"}, "wall": 9}):
        session = played("0 discard 5p", draws="3m", **table)
        assert relight(session) and missed_prospect(session) is None


def test_a_win_is_not_offered_up_for_a_nagashi():
    table = {"hands": {E: "111z 222z 333z 99p 23s"}, "draws": "5m 4s", "wall": 9}
    assert missed_prospect(played("0 discard 5m", **table))
    assert missed_prospect(played("0 discard 5m, 1 discard 4s, 0 ron", **table)) is None


def test_a_finished_game_is_not_offered_again():
    table = {"hands": {E: "111z 222z 333z 99p 23s", S: "234m 345p 678p 22s 34m"}, "draws": "5m", "wall": 9}
    assert missed_prospect(played("0 discard 5m, 1 ron", **table))
    bust = played("0 discard 5m, 1 ron", scores=(500, 40_000, 30_000, 29_500), **table)
    assert bust.finished and missed_prospect(bust) is None


def test_undo_in_a_finished_game_asks_and_then_plays_on_in_a_copy(start):
    driver = start(speed="instant")
    game = saves.load_game(paths.bundled("saves", "finished-game.json"))
    saves.save_game(game, path := paths.user("games") / "mine.json")
    written = path.stat().st_mtime_ns
    driver.drop(path)
    driver.reach(SettlementScene)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "This game is over" in driver.text()
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, SettlementScene) and saves.saved_games() == [path]
    driver.click("button.more", "button.undo", ("choice", 1))
    assert driver.await_decision()
    driver.app.home()
    (copy,) = set(saves.saved_games()) - {path}
    assert path.stat().st_mtime_ns == written and not Session(saves.load_game(copy)).finished


def test_a_called_discard_leads_back_to_the_decision_to_discard_it():
    session = played("0 discard 5z, 1 pon 55z", hands={E: "15z", S: "55z"})
    moment = relight(session)
    assert (moment.node, moment.direct, moment.avoidable) == (0, True, True)


def test_a_discard_forced_by_riichi_leads_back_to_the_riichi():
    moves = "0 riichi 1z, 1 discard 2z, 2 discard 3z, 3 discard 4z, 0 discard 5m"
    moment = relight(played(moves, hands={E: PINFU}, draws="1z 2z 3z 4z 5m"))
    assert (moment.node, moment.direct) == (0, False)


def test_there_is_no_way_back_where_nagashi_is_not_played_or_the_lamp_is_lit():
    assert relight(played("0 discard 5m", "ema-2016", draws="5m")) is None
    assert relight(played("0 discard 1z", draws="1z")) is None
