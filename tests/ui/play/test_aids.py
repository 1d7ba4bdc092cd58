"""The panel's aids, and the lamp's silence while nagashi is a long shot."""

import pygame

from nagashi.engine.tiles import notation
from nagashi.ui.table.hand_aids import useful_blocks
from tests.tables import PINFU, E, S
from tests.ui.play.test_coaching import ONE_STEP, fits, seated


def test_a_long_shot_is_not_spoken_of_until_the_player_asks(start):
    driver = start(speed="instant")
    table = seated(driver, hands={E: ONE_STEP}, draws="3z")
    assert table.table.lamp.alive and not table.table.follows_lamp
    assert "One step from tenpai" in driver.text() and "terminals and honours" not in driver.text()
    driver.key(pygame.K_l)
    assert "Discard only terminals and honours" in driver.text() and table.table.follows_lamp


def test_a_real_prospect_says_what_it_pays(start):
    driver = start(speed="instant")
    seated(driver, hands={E: "258m 258p 258s 1234z"}, draws="3m", wall=9)
    assert "Nagashi is in reach It would pay you 12,000." in driver.text() and fits(driver)


def test_waits_come_with_their_yaku_and_value(start):
    driver = start(speed="instant")
    seated(driver, "0 discard 3z", seat=S, hands={E: "3z", S: "123m 789m 46p 234s 33z"}, dora="1z")
    assert "1,100 by tsumo" in driver.text() and "no yaku for ron" in driver.text()


def test_only_a_tile_that_the_riichi_cannot_win_on_is_called_safe(start):
    driver = start(speed="instant", skip_calls=True)
    seated(driver, "0 riichi 5s", seat=S, hands={E: PINFU, S: "147m 258p 289s 23z 56m"}, draws="5s 5s")
    assert driver.text().count("Safe") == 1
    driver.app.change_settings(show_safe=False)
    driver.tick()
    assert "Safe" not in driver.text()


def test_the_headline_tells_a_win_on_offer_from_tenpai_and_from_a_discard_to_make(start):
    driver = start(speed="instant")
    seated(driver, "0 discard 5p", seat=S, hands={S: "34567p 234m 22s 555z"}, draws="5p")
    assert "You can win" in driver.text()
    seated(driver, hands={E: PINFU}, draws="3z")
    assert "You can be tenpai" in driver.text()


def test_safe_tiles_give_way_to_a_win_on_offer(start):
    driver = start(speed="instant")
    hands = {E: PINFU, S: "34567p 678m 22s 555z"}
    seated(driver, "0 riichi 1z", seat=S, hands=hands, draws="1z 8p")
    assert "You can win" in driver.text() and "Against riichi" not in driver.text()


def test_a_nagashi_practice_does_not_call_a_simple_safe(start):
    driver = start(speed="instant", skip_calls=True)
    table = seated(
        driver, "0 riichi 5s", seat=S, hands={E: PINFU, S: "147m 258p 289s 23z 56m"}, draws="5s 5s"
    )
    table.coach.practising = True
    driver.tick()
    assert "Nagashi is in reach" in driver.text() and "Safe" not in driver.text()


def test_two_estimates_of_a_nagashi_never_stand_side_by_side(start):
    driver = start(speed="instant")
    seated(driver, hands={E: "5z 258m 258p 258s 347p"}, draws="3s", wall=4)
    assert "Whole chance" in driver.text()
    driver.click("hint")
    assert "worth playing for" in driver.text() and "Whole chance" not in driver.text()


def test_among_equal_discards_the_loosest_tiles_are_shown(start):
    # Five steps from seven pairs and further from four sets, so each single tile leaves 33 useful ones.
    driver = start(speed="instant")
    table = seated(driver, hands={E: "246m 114p 147s 1246z"}, draws="8p", dora="9m")
    _, row, _ = useful_blocks(driver.app.ui, table.table.now, None)[0].blocks
    assert notation(sorted(row.tiles)) == "1s1246z"


def test_the_lamp_counts_every_marked_tile_even_with_some_to_spare(start):
    driver = start(speed="instant")
    seated(driver, hands={E: "258m 258p 258s 1234z"}, draws="3m", wall=9)
    assert "4 in hand · 0 still needed" in driver.text()
