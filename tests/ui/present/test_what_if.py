import pygame
import pytest

from nagashi.files.present import talks
from nagashi.training.present.staging import staging_all
from nagashi.ui.present.what_if_scene import WhatIfScene, open_what_if
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.table.placement import Zone, pond_key
from nagashi.work import finish
from tests.sample_talk import SAMPLE

EAST, SOUTH, WEST, NORTH = range(4)
NAGASHI, NOTEN_PAYMENTS = (-4000, 8000, -2000, -2000), (1500, -1500, -1500, 1500)


@pytest.fixture(scope="module")
def sample():
    return talks.load_talk(SAMPLE)


@pytest.fixture
def driver(start, sample):
    """South has nagashi. East is tenpai, North is in riichi, and there is one honba."""
    driver, case = start(reduced_motion=True), sample.slides[1].scenario.script
    open_what_if(driver.app, case, SOUTH)
    driver.reach(WhatIfScene)
    return driver


def flip(driver, *controls):
    driver.click(*controls)
    driver.until(lambda: not driver.scene.animating)
    driver.tick()
    return driver.scene.hand.settlement


def test_the_dealers_tenpai_changes_one_hand_and_who_deals(driver):
    settlement = flip(driver, "dealer")

    assert (settlement.deltas, settlement.next_dealer) == (NAGASHI, SOUTH)
    marked = {(p.zone, p.seat) for p in driver.scene.drawn if p.mark}
    assert marked == {(Zone.HAND, EAST)}
    assert "≠ Next dealer" in driver.text() and "≠ Next honba" not in driver.text()
    assert flip(driver, "dealer").next_dealer == EAST


@pytest.mark.parametrize("fact", ["five", "called"])
def test_a_discard_chosen_on_the_table_ends_the_nagashi(driver, fact):
    assert flip(driver, fact, ("discard", SOUTH, 8)).deltas == NOTEN_PAYMENTS

    discard = driver.scene.hand.script.at_end.players[SOUTH].pond[8]
    assert discard.call if fact == "called" else str(discard.tile)[0] in "50"
    assert pond_key(SOUTH, 8) in {p.key for p in driver.scene.drawn if p.mark}
    assert "−1,500 +8,000" in driver.text()  # the new figure above the old


def test_a_call_can_be_flipped_back_by_keyboard(driver):
    for _ in range(2):
        driver.key(pygame.K_3)
        driver.key(pygame.K_RETURN)
        settlement = flip(driver)

    assert len(driver.scene.changes) == 2 and settlement.deltas == NAGASHI


def test_flips_stack_and_are_taken_back_one_by_one(driver):
    flip(driver, "honba")
    flip(driver, "stick")
    assert "The payments stay the same." in driver.text()
    assert flip(driver, "rules", "house-win").deltas == (-4200, 10600, -2200, -2200)
    assert flip(driver, "undo").deltas == NAGASHI
    assert flip(driver, "clean", ("seat", WEST)).deltas == (-8000, 6000, 6000, -4000)
    assert flip(driver, "undo", "undo", "undo").next_honba == 2
    assert "undo" not in driver.controls


def test_an_impossible_flip_is_explained_and_changes_nothing(driver, sample):
    open_what_if(driver.app, sample.slides[7].scenario.script, SOUTH)
    driver.tick()

    flip(driver, "dealer")
    assert "That cannot be" in driver.text() and "riichi needs a tenpai hand" in driver.text()
    flip(driver, "rules", "ema-2016")
    assert "four riichi do not abort the hand" in driver.text()
    assert driver.scene.changes == []


def test_the_animation_and_the_comparison_show_the_flipped_hand(driver):
    settlement = flip(driver, "dealer")

    driver.click("watch")
    assert isinstance(driver.scene, SettlementScene) and driver.scene.settled.settlement == settlement
    driver.key(pygame.K_ESCAPE)
    driver.click("compare")
    assert isinstance(driver.scene, CompareScene) and driver.scene.own.settlement == settlement


def test_a_seat_to_flip_is_not_described_as_what_it_has_yet_to_become(driver):
    driver.click("clean")

    text = driver.text()
    assert "Spoil your pond" in text and "Make Fox’s pond clean" in text
    assert "Fox’s pond is clean" not in text


def test_live_flips_are_kept_as_a_slide_that_shows_the_same_hand(driver):
    scene = driver.scene
    driver.click("more_facts", "last_hand")
    driver.until(lambda: not scene.animating)
    driver.click("more_facts", "riichi", ("seat", scene.hand.script.seat(WEST)))
    driver.until(lambda: not scene.animating)
    assert "It is the last hand." in driver.text() and "is in riichi." in driver.text()

    driver.click("keep", "new")
    (path,) = talks.user_talks()
    path.write_text(f"# Mine\n{path.read_text('utf-8')}", "utf-8")
    driver.click("keep", path)
    driver.reach(WhatIfScene)

    first, second = finish(staging_all(talks.load_talk(path)))
    assert first.hand.script == second.hand.script == scene.hand.script
    assert path.read_text("utf-8").startswith("# Mine")


def test_flips_of_ones_own_seat_say_you(driver):
    driver.click("clean")
    assert "Spoil your pond" in driver.text()
    flip(driver, ("seat", SOUTH))
    assert "Your pond is not clean." in driver.text()
