import pygame
import pytest

from nagashi.engine.tiles import parse_tiles
from nagashi.text.glossary import yaku_term
from nagashi.training.any_hand.entered import as_line
from nagashi.ui.any_hand.any_hand_scene import AnyHandScene
from nagashi.ui.shell.glossary_scene import GlossaryScene, TermDialog
from tests.tables import ruleset


@pytest.fixture
def driver(start):
    driver = start()
    driver.app.push(AnyHandScene(driver.app))
    driver.tick()
    return driver


def add(driver, part, tiles):
    driver.click(("part", part), *(("tile", str(tile)) for tile in parse_tiles(tiles)))


def test_a_hand_is_clicked_together_and_valued(driver):
    add(driver, "pon", "7z")
    add(driver, "closed", "5p")
    add(driver, "chi", "2m")
    add(driver, "hand", "88s67s")
    assert "Tenpai" in driver.text()
    add(driver, "dora", "7s")
    driver.click(("wait", "5s"))
    assert driver.scene.form.line == "6788s pon 777z closed 5550p chi 234m win 5s dora 7s"
    assert "8,000" in driver.text()  # red dragons, a red five and two dora, with 40 fu
    driver.click(("seat", 0))
    assert "12,000" in driver.text()


def test_honours_can_be_typed_by_their_names(driver):
    driver.type("123m東南西北白發発 pon 中中中")
    assert as_line(driver.scene.form.hand) == "123m1234566z pon 777z"


def test_a_typed_hand_is_valued_and_its_yaku_open_their_entries(driver):
    driver.type("234M567m345p88s67s WIN 5s")
    assert "2,000" in driver.text()
    driver.click(("yaku", "pinfu"))
    assert (type(driver.scene), driver.scene.term.id) == (TermDialog, "pinfu")


def test_a_discard_is_made_by_choosing_it_and_can_be_taken_back(driver):
    driver.type("234m567m345p88s67s1z")
    assert "Fastest discard: East wind" in driver.text()
    driver.click(("discard", "1z"))
    assert "Winning tiles" in driver.text()
    driver.click(("tsumo", True))
    driver.key(pygame.K_BACKSPACE)
    assert driver.scene.form.line.endswith("1z")
    assert driver.scene.form.hand.facts.tsumo


def test_fourteen_complete_tiles_ask_which_came_last(driver):
    driver.type("234m567m345p88s567s")
    driver.click(("win", "6s"))
    assert "closed wait" in driver.text()


def test_a_fifth_copy_is_refused_and_a_tile_is_taken_back(driver):
    add(driver, "hand", "11111z")
    assert as_line(driver.scene.form.hand) == "1111z"
    assert "only four of each tile" in driver.text()
    driver.click(("held", 0, 0))
    assert as_line(driver.scene.form.hand) == "111z"


def test_other_rules_can_make_a_hand_impossible(driver):
    driver.type("234m567m345p88s67s")
    driver.click(("seat", 3))
    driver.scene.form.use_rules(ruleset("tenhou-sanma"))
    assert "leave out the 2 to 8 of characters" in driver.text()


def test_the_reference_follows_the_rules_and_hands_its_example_on(start):
    driver = start()
    driver.app.push(GlossaryScene(driver.app, shown=yaku_term("renhou")))
    assert "does not have it" in driver.text()
    driver.click("rules", "ema-2016")
    assert "5 han" in driver.text()
    driver.click("try")
    assert "8,000" in driver.text()
