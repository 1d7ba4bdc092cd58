import pygame
import pytest
from pygame import FRect

from nagashi.engine.hand import Settled
from nagashi.engine.hand_value import YAKU
from nagashi.text.catalogue import entries, languages
from nagashi.text.names import SeatNames
from nagashi.text.results import gain_rows
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.result_band import band_place
from tests.tables import E, N, S, Table, W, won


def show(driver, table):
    driver.app.push(scene := SettlementScene(driver.app, Settled(table.settlement, table.state), S))
    driver.tick()
    return scene


def pinfu_ron():
    table = Table(hands={S: "234m 345m 456p 88p 67s"}, draws="9m 2z 8s", dora="2m", honba=1, sticks=2)
    return table.play("E, S, W, S ron")


def test_a_win_shows_its_whole_result_in_the_first_frame(start):
    show(driver := start(), pinfu_ron())
    text = driver.text()
    for words in ("4 han, 30 fu", "No terminals or honours", "two-sided wait", "7,700", "2 riichi sticks"):
        assert words in text
    assert "You gain" in text and "+10,000" in text and "Next: East 2, you deal" in text


def test_a_yaku_opens_its_entry(start):
    scene = show(driver := start(), pinfu_ron())
    driver.click(("pinfu", S))
    assert driver.scene is not scene and "Pinfu" in driver.text()


def test_explain_plays_the_steps_and_comes_back_to_the_result(start):
    scene = show(driver := start(), pinfu_ron())
    driver.click("explain")
    assert "Step 1 of" in driver.text()
    driver.until(lambda: scene.show.at_result, seconds=5)
    assert "You gain" in driver.text()


def test_a_draw_splits_the_tenpai_hand_and_skips_to_the_whole_result(start):
    hands = {W: "123m 456p 789s 3335s", S: "147m 147p 147s 1234z"}
    scene = show(driver := start(), Table(hands=hands, draws="5m 5m 6m 6m", wall=4).play_out())
    assert not scene.show.at_result
    assert "closed wait" in driver.text() and "also" in driver.text()
    driver.key(pygame.K_END)
    for words in ("Who is tenpai", "+3,000", "Next: East 2, you deal", "1 honba"):
        assert words in driver.text()
    assert "Carp −1,000 You −1,000 Fox +3,000 Crane −1,000" in driver.text()


def test_a_winners_rows_give_each_payer_the_honba_and_the_sticks():
    settlement = won("tenhou", S, honba=2, sticks=2, riichi=[S, N])
    rows = gain_rows(settlement, S, SeatNames(settlement.ending.position))
    assert [row.figure for row in rows] == ["8,000", "600", "2,000", "−1,000"]
    assert rows[0].note == "Paid by East (4,000), West (2,000) and North (2,000)"


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("area", [(0, 0, 1000, 900), (0, 0, 1120, 900), (0, 0, 1000, 1080)])
def test_the_band_of_hands_covers_no_pond_or_plate(seats, area):
    geometry = Geometry.of(seats, E, FRect(area))
    band = band_place(geometry)
    assert band.h > 150
    assert (
        band.collidelist(
            [place(seat) for seat in range(seats) for place in (geometry.pond_frame, geometry.plate)]
        )
        < 0
    )


@pytest.mark.parametrize("language", languages())
def test_every_yaku_has_its_meaning(language):
    assert {f"yaku_meaning.{name}" for name in YAKU} <= entries(language).keys()


def test_a_riichi_that_lost_is_accounted_for(start):
    hands = {S: "123m 789m 123p 11z 79s", W: "234m 345m 456p 88p 67s"}
    table = Table(hands=hands, draws="9p 2z 3z 4z 5s").play("E, S riichi 2z, W, N, E, W ron")
    show(driver := start(), table)
    assert "You: −1,000, incl. riichi −1,000" in driver.text()


def drawn(**hands):
    hands = {
        E: "159m 159p 159s 1234z",
        S: "123p 456p 79s 24m 11z 7z",
        **{"ESWN".index(k): v for k, v in hands.items()},
    }
    return Table(hands=hands, draws="5z 5z 6z 6z", wall=4).play_out()


def test_any_hand_opens_large_with_every_reading_or_with_what_it_lacks(start):
    show(driver := start(), drawn(W="234567s 888p 3334m"))
    driver.click("skip")
    driver.key(pygame.K_h)
    assert all(words in driver.text() for words in ("2 ways", "two-sided wait", "pair wait"))
    driver.click(("seat", S))
    assert "One step from tenpai" in driver.text() and "run begun" in driver.text()


def test_two_tenpai_hands_keep_the_names_of_their_sets(start):
    show(driver := start(), drawn(W="234567s 888p 3334m", N="678m 234s 222p 33z 68p"))
    driver.click("skip")
    assert "triplet" in driver.text() and "closed wait" in driver.text()


def test_with_nobody_tenpai_the_result_shows_what_the_own_hand_lacks(start):
    show(driver := start(), drawn())
    driver.click("skip")
    assert "You are noten" in driver.text() and "2 gaps filled" in driver.text()
