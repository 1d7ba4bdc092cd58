"""The comparison, the single question, the ruleset page and the editor, through posted events."""

import pygame
import pytest

from nagashi.engine import options
from nagashi.engine.events import Outcome
from nagashi.files.rulesets import ruleset_file
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.dialogs import Message
from tests.tables import E, N, S, W, ruleset


def tap_in_the_first_ruling(driver):
    driver.click("referee", "question", ("clean", N), ("riichi", E), ("riichi", W), ("tenpai", S))


def test_a_single_hand_settles_at_once_and_holds_it_beside_a_mangan_tsumo(start):
    driver = start()
    tap_in_the_first_ruling(driver)
    text = driver.text()
    riichi = "incl. riichi −1,000"
    assert f"East −5,000 {riichi} South −2,000 West −3,000 {riichi} North +8,000" in text
    assert "+10,000 With a mangan tsumo instead" in text


def test_a_comparison_marks_differences_gives_reasons_and_plays_any_column(start):
    driver = start()
    tap_in_the_first_ruling(driver)
    driver.click("compare")
    deltas = [result.settlement.deltas[N] for result in driver.reach(CompareScene).results]
    assert deltas == [8000, -3000, 10_000]
    assert "≠ An ordinary draw" in driver.text()
    driver.click((1, 0))
    assert "This ruleset has no nagashi" in driver.text()
    driver.key(pygame.K_ESCAPE)
    driver.click(("change", 1), "mahjong-soul", ("play", 1))
    assert driver.reach(SettlementScene).settled.settlement.rules.id == "mahjong-soul"


def test_a_settlement_mentions_the_most_striking_difference(start):
    driver = start()
    tap_in_the_first_ruling(driver)
    driver.click("explain", "skip")
    driver.until(lambda: not driver.scene.animating)
    assert "Under EMA 2016, there is no nagashi." in driver.text()
    assert "So North’s +8,000 for this hand would be −3,000." in driver.text()


def test_four_riichi_under_ema_gets_words_instead_of_a_score(start):
    driver = start()
    driver.click(
        "referee",
        "question",
        ("kind", Outcome.NINE_TERMINALS),
        ("abort_kind", Outcome.FOUR_RIICHI),
        "compare",
    )
    assert "four riichi do not abort the hand: play goes on" in driver.text()
    assert ("play", 1) not in driver.controls


def test_house_rules_resettle_as_they_change_and_are_saved_under_the_name_as_typed(start):
    driver = start()
    driver.click("rules", "edit", ("nagashi.value", "yakuman"))
    assert "South +32,000" in driver.text()
    driver.click("name")
    driver.key(pygame.K_END)
    driver.type(" <b>&流")
    driver.click("save")
    (path,) = ruleset_file.house_files()
    saved = ruleset_file.load_ruleset(path)
    assert saved.name == "Our club <b>&流"
    assert options.differences(saved, ruleset("tenhou")) == {"nagashi.value": "yakuman"}
    assert start().app.profile.rules == saved


def test_unsaved_changes_are_not_lost_without_asking(start):
    driver = start()
    driver.click("rules", "edit", ("nagashi.played", False))
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, Message)


def test_a_dropped_ruleset_is_adopted_and_a_misspelt_one_explained(start, tmp_path):
    driver = start()
    (tmp_path / "club.toml").write_text('base = "ema-2016"\n[nagashi]\nplayed = true', "utf-8")
    (tmp_path / "typo.toml").write_text('base = "ema-2016"\n[nagashi]\nplaid = true', "utf-8")
    driver.drop(tmp_path / "club.toml")
    assert driver.reach(RulesScene).rules.nagashi.played and driver.app.profile.rules.name == "club"
    driver.drop(tmp_path / "typo.toml")
    assert "nagashi.plaid" in driver.reach(Message).message
    assert len(ruleset_file.house_files()) == 1


def test_characters_without_width_are_left_out_of_a_name(start):
    driver = start()
    driver.click("rules", "edit", "name")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.key(pygame.K_BACKSPACE)
    driver.type("\u202e\u0301\0")
    driver.type("A")
    assert driver.scene.name == "A"


def test_an_abort_in_a_single_hand_claims_nothing_that_was_not_asked(start):
    driver = start()
    driver.click("referee", "question", ("clean", 1), ("kind", "nine_terminals"))

    text = driver.text()
    assert "A player calls off the hand" in text and "No pond is judged" in text


def test_choosing_a_win_brings_its_parts_by_name_and_each_can_still_change(start):
    driver = start()
    driver.click("rules", "edit", ("nagashi.counts_as", "win"))
    text = driver.text()
    assert "Honba (Added), Riichi sticks (Taken), Dealer repeats (With own nagashi)" in text
    assert "South +10,300" in text
    driver.click(("nagashi.honba", "not_added"))
    assert "South +10,000" in driver.text()
    driver.click(("nagashi.counts_as", "draw"))
    text = driver.text()
    assert "Riichi sticks (Not taken), Dealer repeats (By the usual rule)" in text
    assert "South +8,000" in text


@pytest.mark.parametrize("chosen", ["added", "not_added"])
@pytest.mark.parametrize("head", ["", "format = 1\n"])
def test_a_file_edited_in_place_means_what_the_editor_showed(start, tmp_path, head, chosen):
    driver = start()
    (tmp_path / "club.toml").write_text(
        f'{head}name = "Club"\nbase = "tenhou"\n[nagashi]\ncounts_as = "win"\n', "utf-8"
    )
    driver.drop(tmp_path / "club.toml")
    for clicks in ([("nagashi.value", "baiman"), ("nagashi.honba", chosen)], [("nagashi.counts_as", "draw")]):
        driver.reach(RulesScene)
        driver.click("edit", *clicks)
        shown = driver.scene.rules
        driver.click("save", ("choice", 2))  # which replaces the file
        driver.key(pygame.K_ESCAPE)
        (path,) = ruleset_file.house_files()
        assert ruleset_file.load_ruleset(path).nagashi == shown.nagashi


def test_rules_from_the_command_line_are_kept_once_they_are_picked(start, tmp_path):
    (tmp_path / "club.toml").write_text('name = "Club"\nbase = "ema-2016"\n[nagashi]\nplayed = true', "utf-8")
    driver = start()
    driver.app.profile.rules = ruleset_file.load_ruleset(tmp_path / "club.toml")
    driver.click("pick_rules", ruleset_file.UNFILED)
    (tmp_path / "club.toml").unlink()
    assert start().app.profile.rules.name == "Club"


def test_the_sample_for_the_games_options_ends_a_game(start):
    driver = start()
    driver.click("rules", "edit", ("section", "game"))
    # 32,000, with 3,000 for tenpai and the last stick, is 6 over par. Tenhou adds 20 of oka and 20 of uma.
    assert "+46.0" in driver.text()
