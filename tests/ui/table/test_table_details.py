"""Small promises of the table, the settlement and the widgets."""

import random

import pygame
import pytest
from pygame import FRect

from nagashi.engine import legal, turn
from nagashi.engine.hand import Settled
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.settlement.match import Standing
from nagashi.engine.tiles import parse_tiles
from nagashi.engine.view import view_for
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.players.levels import Level
from nagashi.text.standings import result_table
from nagashi.training.play.session import Session, new_game
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.table import callout, lamp_light, placement
from nagashi.ui.table import plates as painted
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.settlement_show import reading_seconds
from nagashi.ui.table.style import NORMAL, ROOM
from tests.tables import S, Table, ruleset
from tools.make_examples import is_over, play_until


def pixels(driver, rect):
    driver.text()
    ui = driver.app.ui
    return pygame.image.tobytes(ui.surface.subsurface(ui.px_rect(rect)), "RGB")


@pytest.mark.parametrize("size", [(150, 32), (290, 38)])
@pytest.mark.parametrize("style", [NORMAL, ROOM])
@pytest.mark.parametrize("seats", [3, 4])
def test_the_label_of_a_broken_lamp_covers_no_tile_pond_or_plate(seats, style, size):
    area = FRect(0, 0, 1000, 900)
    geometry = Geometry.of(seats, 0, area, style)
    played_out = Table("tenhou" if seats == 4 else "tenhou-sanma").play_out().state
    tiles = placement.place(played_out, geometry, ())
    kept_clear = [geometry.centre_box, *(placed.rect for placed in tiles)]
    for seat in range(seats):
        kept_clear += [geometry.plate(seat), lamp_light.frame_of(geometry, seat, tiles)]
    for tile in (placed for placed in tiles if placed.zone is placement.Zone.POND):
        label = callout.place_label(geometry, tiles, tile, size)
        assert area.contains(label) and label.collidelist(kept_clear) < 0


def test_a_second_label_keeps_clear_of_the_first():
    geometry = Geometry.of(4, 0, FRect(0, 0, 1000, 900))
    tiles = placement.place(Table().play_out().state, geometry, ())
    for tile in (placed for placed in tiles if placed.zone is placement.Zone.POND):
        first = callout.place_label(geometry, tiles, tile, (200, 32))
        assert not callout.place_label(geometry, tiles, tile, (200, 32), [first]).colliderect(first)


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-sanma"])
def test_a_seats_view_is_enough_to_lay_out_the_table(rules):
    def seen(known):
        tiles = placement.place(known, Geometry.of(len(known.players), 0, FRect(0, 0, 1000, 900)), (0,))
        return [placed if placed.face else placed._replace(tile=None) for placed in tiles]

    rng, melds = random.Random(1), 0
    for seed in range(4):
        state = Session(new_game(ruleset(rules), EAST_ONLY, Level.GENTLE, seed)).state
        while not state.result:
            for state in turn.play(state, rng.choice(legal.choices(state, state.asked[0]))):  # noqa: B020
                assert seen(view_for(state, 0)) == seen(state)
        melds += sum(len(player.melds) for player in state.players)
    assert melds


def test_the_parts_of_a_result_stand_under_their_headings():
    # 42,300 against a par of 30,000, with Tenhou's oka of 20 and uma of 20.
    first = Standing(seat=0, place=1, score=42_300, uma=20_000, oka=20_000, result=52_300)
    last = Standing(seat=1, place=4, score=8000, uma=-20_000, oka=0, result=-42_000)

    assert result_table([first, last]) == [
        ("vs 30,000", "Oka", "Uma", "Result"),
        ("+12.3", "+20.0", "+20.0", "+52.3"),
        ("−22.0", "0.0", "−20.0", "−42.0"),
    ]
    assert result_table([last])[0] == ("vs 30,000", "Uma", "Result")


def test_japanese_is_given_a_second_for_ten_characters_and_english_for_twenty_four():
    assert reading_seconds("流し満貫が成立です。") == pytest.approx(1)
    assert reading_seconds("Your pond is still clean") == pytest.approx(1)


def test_the_dealer_marker_stays_when_the_game_is_over(start, monkeypatch):
    session = Session(new_game(ruleset("tenhou"), EAST_ONLY, Level.GENTLE, 1))
    play_until(session, is_over)
    settlement, driver, spots = session.settlement(), start(), []
    assert not settlement.dealer_repeats
    scene = SettlementScene(driver.app, Settled(settlement, session.state), 0)
    monkeypatch.setattr(painted, "draw_dealer", lambda ui, centre, **rest: spots.append(tuple(centre)))
    driver.app.push(scene)
    driver.tick()
    driver.key(pygame.K_END)
    assert scene.timeline.at_last and spots[-1] == spots[0]


def test_nine_terminals_are_marked_in_the_hand_and_not_in_an_earlier_seats_pond(start):
    table = Table(hands={S: "119m 19p 19s 12z 2468p"}, draws="7z 3z").play("E, S nine_terminals")
    driver = start()
    driver.app.push(scene := SettlementScene(driver.app, Settled(table.settlement, table.state), S))
    driver.tick()
    marked = sorted(placed.tile for placed in scene.show.drawn if placed.mark)
    assert marked == sorted(parse_tiles("19m 19p 19s 123z"))


def settled_nagashi(start):
    driver = start(speed="instant", autoplay_settlement=False)
    driver.click("nagashi")
    driver.reach(TableScene)
    driver.keep_clean()
    return driver, driver.reach(SettlementScene)


def test_a_settlement_remarks_on_a_ruleset_that_would_pay_otherwise(start):
    driver, scene = settled_nagashi(start)
    driver.key(pygame.K_END)
    driver.until(lambda: not scene.animating)
    others = [bundled_ruleset(name).name for name in bundled_ids() if name != "tenhou"]
    assert any(name in driver.text() for name in others)


def test_tab_reaches_every_control_of_a_settlement(start):
    (driver, scene), reached = settled_nagashi(start), set()
    driver.key(pygame.K_RIGHT)
    for _ in range(len(driver.controls) + 1):
        driver.key(pygame.K_TAB)
        reached.add(scene.memory.focus)
    stops = {key for key in driver.controls if key[0] != "source"}  # F2 opens the sources
    assert reached == stops >= {"button.more", "play", "skip", "next"}


@pytest.mark.parametrize("seconds", [0, 0.3, 0.6, 0.9])
def test_an_entry_that_loses_the_focus_shows_no_caret_and_leaves_keys_repeating(start, seconds):
    driver = start()
    pygame.key.set_repeat(400, 70)
    driver.click("glossary")
    driver.key(pygame.K_TAB)
    while driver.scene.memory.focus == "find":
        driver.key(pygame.K_TAB)
    inside = driver.controls["find"].rect.inflate(-8, -8)
    untouched = pixels(driver, inside)
    driver.click("find")
    driver.tick(seconds)
    driver.key(pygame.K_TAB)
    assert pixels(driver, inside) == untouched
    assert pygame.key.get_repeat() == (400, 70)
