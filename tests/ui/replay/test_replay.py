import json
import shutil
import time

import pygame
import pytest

from nagashi.engine.events import Move
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.files.scenarios.scenario_file import load_scenario
from nagashi.files.settings import load_settings
from nagashi.training.replay.hands import Sign
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.replay.findings_scene import FindingsScene
from nagashi.ui.replay.games_scene import GamesScene
from nagashi.ui.replay.opening import open_folder, open_link, open_record, replay_own
from nagashi.ui.replay.replay_scene import ReplayScene
from nagashi.ui.replay.track import Track
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.dialogs import Message, Working
from nagashi.ui.shell.file_picker import FilePicker

FINISHED = paths.bundled("saves", "finished-game.json")


def mjai_of(scenario, names=()):
    script = load_scenario(next(paths.bundled("saves", "scenarios").glob(f"*-{scenario}.toml"))).script
    record = script.record
    return records.write_mjai(record, len(record.nodes) - 1, names)


def wait_for(driver, condition):
    """Leaves the processor to the reading that goes on beside the window."""
    driver.until(lambda: condition() or time.sleep(0.02))
    driver.tick()
    return driver.scene


def loaded(driver):
    return wait_for(driver, lambda: not isinstance(driver.scene, Working) and not driver.scene.animating)


@pytest.fixture
def driver(start):
    return start(speed="instant", autoplay_settlement=False)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "records"
    (folder / "club").mkdir(parents=True)
    (folder / "club" / "nagashi.txt").write_text(
        mjai_of("first-nagashi", ["<b>Aki</b>", "{x}", "", "雀"]), "utf-8"
    )
    (folder / "abort.jsonl").write_text(mjai_of("four-winds"), "utf-8")
    (folder / "bad.mjlog").write_text("minutes of the meeting", "utf-8")
    return folder


@pytest.fixture
def viewer(driver, folder):
    open_record(driver.app, folder / "club" / "nagashi.txt")
    return loaded(driver)


def test_a_record_opens_with_its_names_as_text_and_its_nagashi_marked(driver, viewer):
    text = driver.text()

    assert all(words in text for words in ("<b>Aki</b>", "{x}", "Player 3", "雀", "Nagashi by "))
    assert (viewer.viewer,) == viewer.replay.hand.settlement.achievers


def test_stepping_scrubbing_and_the_view_by_mouse(driver, viewer):
    driver.click("next", "next", "previous", ("seat", 1))
    assert (viewer.replay.moment_index, viewer.viewer) == (1, 1)
    assert "<b>Aki</b> discarded the" in driver.text()

    driver.click("turn_on", "turn_on", "turn_on", "turn_on", "turn_back", "show_hands", "all_lamps")
    assert len(viewer.table.state.players[1].pond) == 2 and viewer.table.state.asked == (1,)
    assert set(viewer.table.shown) == {0, 1, 2, 3} and viewer.table.all_lamps

    mark = next(mark for mark in viewer.replay.hand.marks if mark.sign is Sign.LAMP_OUT)
    spot = Track(driver.controls["track"].rect, viewer.replay.hand).point(mark.moment, mark.seat)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=spot * driver.app.ui.scale, button=1)
    assert viewer.replay.moment_index == mark.moment
    driver.post(pygame.MOUSEMOTION, pos=(5000, 0), rel=(0, 0), buttons=(1, 0, 0))
    assert viewer.table.state.result


def test_an_icon_says_what_it_does_and_the_arrows_change_hands(driver):
    replay_own(driver.app, saves.load_game(FINISHED))
    viewer = loaded(driver)
    assert "earlier" not in driver.controls and "Next turn" not in driver.text()

    driver.click("later", "later", "earlier")
    driver.hover("turn_on")

    assert viewer.replay.hand_index == 1 and "Next turn" in driver.text()


def test_an_opponents_draw_is_named_only_when_hands_are_shown(driver, viewer):
    driver.click(("hand", 0), ("seat", 2))
    assert "<b>Aki</b> drew a tile." in driver.text()

    driver.key(pygame.K_h)

    assert "<b>Aki</b> drew the " in driver.text()


def test_autoplay_runs_into_the_settlement_and_on_to_the_next_hand(driver):
    replay_own(driver.app, saves.load_game(FINISHED))
    viewer = loaded(driver)
    driver.click(("graph", 1))
    for key in (pygame.K_END, pygame.K_LEFT, pygame.K_LEFT, pygame.K_SPACE):
        driver.key(key)

    settlement = driver.reach(SettlementScene)
    assert settlement.settled.settlement.ending.position.dealer == viewer.replay.line.hands[1].position.dealer
    driver.click("button.more", "button.compare")
    assert isinstance(driver.scene, CompareScene)
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_END)
    driver.click("next")

    assert driver.scene is viewer and viewer.playing and viewer.replay.hand_index == 2


def test_other_rules_show_the_recorded_result_beside_ours(driver, viewer):
    driver.click(("tab", "record"), "rules", "ema-2016")
    loaded(driver)
    assert "One hand’s recorded result differs" in driver.text()

    driver.click("result")

    assert "Outcome Nagashi ≠ Exhaustive draw" in driver.text()
    driver.key(pygame.K_RETURN)
    assert driver.scene.settled.settlement.achievers == ()


def test_a_pasted_record_that_is_cut_short_says_so(driver):
    open_link(driver.app, "\n".join(mjai_of("first-nagashi").splitlines()[:30]))
    loaded(driver)
    assert "cut short" in driver.text()

    driver.key(pygame.K_r)

    assert isinstance(driver.scene, Message) and "stops before this hand ends" in driver.text()


def test_a_line_played_from_here_is_kept_beside_the_original(driver, viewer, folder):
    original = viewer.replay.hand
    for key in (pygame.K_PERIOD,) * 3 + (pygame.K_p, pygame.K_RETURN):
        driver.key(key)
    moment = viewer.replay.moment_index
    assert driver.await_decision() and "filled in at random" in driver.text()
    driver.click(next(key for key, tile in driver.hand().items() if not tile.is_terminal_or_honor))
    driver.click("menu")
    loaded(driver)

    driver.click(("line", 1))
    assert viewer.replay.moment_index == moment
    driver.click("next")
    assert not viewer.table.lamp.alive
    driver.click(("line", 0), "next")
    assert viewer.table.lamp.alive and viewer.replay.hand is original

    (path,) = saves.saved_games()
    assert saves.load_game(path).origin == "record"
    open_record(driver.app, folder / "club" / "nagashi.txt")
    assert len(loaded(driver).replay.lines) == 2


def test_the_library_continues_replays_and_exports(driver, nagashi_home):
    (nagashi_home / "games").mkdir()
    finished = nagashi_home / "games" / "finished.json"
    going = nagashi_home / "games" / "going.json"
    shutil.copy(FINISHED, finished)
    shutil.copy(paths.bundled("saves", "three-players.json"), going)
    (nagashi_home / "games" / "broken.json").write_text("{", "utf-8")
    driver.click("games")
    assert isinstance(loaded(driver), GamesScene)
    assert all(words in driver.text() for words in ("Finished: ", "In progress: ", "broken.json: "))

    driver.click(going)
    assert driver.reach(TableScene).autosave.path == going
    driver.click("menu")
    loaded(driver)
    driver.click(finished)
    assert isinstance(loaded(driver), ReplayScene)
    driver.click(("tab", "record"), "export")
    driver.click(("choice", 1))
    assert pygame.scrap.get_text().startswith("https://tenhou.net/6/#json=")
    driver.click("export", ("choice", 3))

    shown, (written,) = loaded(driver).paths, (nagashi_home / "exports").iterdir()
    assert shown == [written] and "Show the folder" in driver.text()
    assert len(json.loads(written.read_bytes())["sc"]) == 8


def test_the_file_dialog_works_by_keyboard_alone(driver, folder):
    driver.click("games")
    driver.key(pygame.K_o, pygame.KMOD_CTRL)
    driver.type(f'"{folder}"')
    driver.key(pygame.K_RETURN)
    loaded(driver)
    for key in (pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
    assert loaded(driver).folder == folder / "club"

    driver.type("NAGA")
    driver.key(pygame.K_RETURN)

    assert loaded(driver).title == "nagashi.txt"


def test_the_file_dialog_by_mouse_survives_a_wrong_file_and_a_lost_folder(driver, folder):
    picker = FilePicker(driver.app, folder, lambda path: open_record(driver.app, path), want_folder=False)
    driver.app.push(picker)
    loaded(driver)
    driver.click(("item", "bad.mjlog"))
    assert "bad.mjlog: This is not a game record" in loaded(driver).message
    driver.click(("choice", 0))

    shutil.rmtree(folder / "club")
    driver.click(("item", "club"))
    loaded(driver)
    assert "The folder cannot be read" in driver.text()
    driver.click("up")
    loaded(driver)
    driver.click(("item", "abort.jsonl"))

    assert isinstance(loaded(driver), ReplayScene)


def test_a_folder_lists_its_lessons_and_its_bad_files(driver, folder):
    open_folder(driver.app, folder)
    findings = loaded(driver)
    assert all(words in driver.text() for words in ("All 2", "Nagashi 1", "Abortive draws 1"))
    driver.click(("filter", "failed"))
    assert "bad.mjlog This is not a game record" in driver.text()

    driver.click(("filter", "nagashi"), ("finding", 0))
    assert loaded(driver).replay.hand.settlement.achievers == (driver.scene.viewer,)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is findings
    driver.click(("scenario", 0))
    wait_for(driver, lambda: not isinstance(driver.scene, Working))
    assert driver.scene.scenario.script.at_end.exhausted


def test_cancelling_a_search_keeps_what_was_found(driver, folder):
    for number in range(300):
        shutil.copy(folder / "abort.jsonl", folder / f"{number}.jsonl")
    open_folder(driver.app, folder)
    scene = wait_for(driver, lambda: isinstance(driver.scene, FindingsScene) and driver.scene.files)

    driver.click("cancel")

    assert "Cancelled after" in driver.text() and "Four winds" in driver.text()
    assert len(scene.entries["all"]) == scene.files < 300


def test_a_search_ends_with_its_screen(driver, folder):
    scene = FindingsScene(driver.app, folder, [folder / "abort.jsonl"] * 300, print)
    driver.app.push(scene)
    driver.tick()

    driver.app.home()

    assert not scene.search.running


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_tab_draws_for_three_players(start, language):
    driver = start(language=language, text_size="largest", theme="light")
    open_link(driver.app, mjai_of("three-players"))
    viewer = loaded(driver)

    for key in (pygame.K_END, pygame.K_1, pygame.K_3, pygame.K_4, pygame.K_2):
        driver.key(key)

    assert {key[1] for key in driver.controls if key[0] == "seat"} == {0, 1, 2}
    assert viewer.table.state.exhausted


def test_the_real_nagashi_can_be_played_on_from_its_twelfth_turn(driver, shared):
    open_record(driver.app, shared / "logs" / "tenhou-xml" / "nagashi-007.mjlog")
    loaded(driver)
    assert "+8,000" in driver.text()
    for key in (pygame.K_PERIOD,) * 12 + (pygame.K_p, pygame.K_RETURN):
        driver.key(key)

    table = driver.scene
    assert len(table.session.state.players[3].pond) == 11
    assert any(choice.move is Move.DISCARD for choice in table.session.choices)
    driver.keep_clean()
    assert isinstance(driver.scene, SettlementScene)


def test_a_game_ending_nagashi_is_listed_with_its_leftover_stick_named(start, shared):
    driver = start(file=shared / "logs" / "tenhou-json" / "nagashi-016.json")
    driver.reach(ReplayScene)
    assert "+13,000 incl. sticks +1,000" in driver.text()


def test_a_settled_practice_deal_is_listed_as_finished(driver):
    driver.click("nagashi")
    driver.reach(TableScene)
    driver.keep_clean()
    driver.app.home()
    driver.click("games")
    loaded(driver)
    assert "Finished: Nagashi" in driver.text() and driver.text().count("a prepared deal") == 1


def test_a_record_opens_again_from_the_seat_that_was_claimed(driver):
    def reopened(scenario="first-nagashi"):
        driver.app.home()
        driver.app.profile.settings = load_settings()
        open_link(driver.app, mjai_of(scenario, ["aki", "haru", "natsu", "fuyu"]))
        return loaded(driver)

    viewer = reopened()
    viewer.view_from(seat := (viewer.viewer + 1) % 4)
    driver.click("mine")
    assert reopened("one-call").seating.own is None
    assert (reopened().viewer, driver.scene.seating.own) == (seat, seat)
    driver.click("mine")
    assert reopened().seating.own is None
