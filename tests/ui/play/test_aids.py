"""The panel's aids, and the lamp's silence while nagashi is a long shot."""

import pygame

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
