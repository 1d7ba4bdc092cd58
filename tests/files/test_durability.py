"""When the disk, the folder or the program itself fails, the player is told and nothing is lost."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from threading import Event

import pygame
import pytest
from msgspec.structs import replace

from nagashi.cli import main, settle
from nagashi.engine import legal
from nagashi.engine.events import Dealt
from nagashi.engine.record import Node, Record
from nagashi.errors import InputError
from nagashi.files import settings
from nagashi.files.base import paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.lock import AlreadyOpen, claim_data_folder
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.players.levels import Level
from nagashi.training.play.session import Session, new_game
from nagashi.training.practice.deals import Practice
from nagashi.ui.main import launch
from nagashi.ui.main.loop import Loop
from nagashi.ui.play.table_scene import TableScene, start_practice
from nagashi.ui.rulesets.picker import summary_of
from nagashi.ui.shell.dialogs import Message
from nagashi.ui.shell.profile import Profile
from tests.driver import Driver
from tests.files.fuzzing import FIXTURES


@pytest.fixture
def driver():
    driver = Driver(speed="instant")
    yield driver
    driver.close()


@pytest.fixture
def launched(monkeypatch):
    """Launches as the command does, and gives what the window says first."""
    said = []

    def look(app):
        driver = Driver.__new__(Driver)
        driver.app = app
        said.append(driver.text())
        driver.close()

    monkeypatch.setattr(launch, "run", look)
    return lambda *words: (main(words), said.pop())


def fill_disk(monkeypatch):
    def fail(descriptor):
        os.truncate(descriptor, 10)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


def sit_down(driver):
    table = TableScene(driver.app, new_game(ruleset_file.bundled_ruleset("tenhou"), 1, Level.STANDARD, 7))
    driver.app.push(table)
    driver.await_decision()
    table.store_unsaved()
    return table


def test_a_full_disk_keeps_the_last_save_and_catches_up_later(driver, monkeypatch):
    table = sit_down(driver)
    path, before = table.autosave.path, table.session.game
    with monkeypatch.context() as patch:
        fill_disk(patch)
        driver.key(pygame.K_RETURN)
        driver.reach(Message)
        assert "could not be saved" in driver.text() and "No space left" in driver.text()
        table.store_unsaved()
    assert saves.load_game(path) == before != table.session.game
    assert list(path.parent.iterdir()) == [path]

    driver.app.home()
    assert saves.load_game(path) == table.session.game


def test_a_stalled_disk_holds_up_the_next_move_and_no_frame(driver, monkeypatch):
    table, moving = sit_down(driver), Event()
    path, before = table.autosave.path, table.session.game
    monkeypatch.setattr(os, "fsync", lambda descriptor: moving.wait(20))
    monkeypatch.setattr(driver, "await_save", lambda: None)

    def run_on():
        for _ in range(5):
            driver.tick(1)

    driver.key(pygame.K_RETURN)
    run_on()
    assert len(table.session.game.record.nodes) == len(before.record.nodes) + 1  # the bots wait

    table.undo()
    run_on()
    undone, other = table.session.game, table.session.choices[0]
    table.input.play(other)
    run_on()
    assert table.session.game is undone and saves.load_game(path) == before

    moving.set()
    driver.until(lambda: table.session.game is not undone)
    assert table.session.game.record.nodes[table.session.game.cursor].move == other


def test_closing_the_window_on_a_full_disk_waits_for_the_game_to_be_saved(driver, monkeypatch):
    table, fsync = sit_down(driver), os.fsync
    fill_disk(monkeypatch)
    table.session.play(table.session.choices[0])

    def try_again_until_there_is_room():
        for _ in range(2):
            driver.reach(Message)
            assert "latest moves are not saved" in driver.text() and len(driver.app.scenes) == 2
            driver.key(pygame.K_RETURN)
            monkeypatch.setattr(os, "fsync", fsync)
        assert len(driver.app.scenes) == 1

    runs = [try_again_until_there_is_room, table.store_unsaved]
    monkeypatch.setattr(launch, "start", lambda *given: driver.app)
    monkeypatch.setattr(launch, "run", lambda app: runs.pop()())
    assert main([]) == 0 and not runs
    assert saves.load_game(table.autosave.path) == table.session.game


def test_a_full_disk_keeps_the_last_settings(driver, monkeypatch):
    fill_disk(monkeypatch)
    driver.app.change_settings(sound=False)
    assert "No space left" in driver.text()
    assert settings.load_settings().sound and not driver.app.profile.settings.sound


def test_a_data_folder_that_cannot_be_written_is_named_and_the_game_goes_on(launched, tmp_path, monkeypatch):
    (tmp_path / "home").write_text("in the way", "utf-8")
    monkeypatch.setenv("NAGASHI_HOME", str(tmp_path / "home"))
    status, said = launched()
    assert status == 0 and "cannot be written" in said and "You can play" in said
    assert (tmp_path / "home").read_text("utf-8") == "in the way"


def test_a_second_copy_says_so_and_the_folder_is_free_again_afterwards(launched, capsys):
    with claim_data_folder():
        status, said = launched()
        with pytest.raises(AlreadyOpen):
            claim_data_folder()
    assert status == 2 and "already open" in said and "already open" in capsys.readouterr().err
    assert launched()[0] == 0


def test_newer_settings_stay_where_they_are_whatever_is_changed(nagashi_home):
    newer = '{"format": 3, "theme": "sepia"}'
    settings.settings_path().write_text(newer, "utf-8")
    profile = Profile()
    profile.store(settings.Settings(sound=False))

    (notice,) = profile.notices
    assert "Update Nagashi" in notice and "only while this window is open" in notice
    assert not profile.settings.sound
    assert [(path.name, path.read_text("utf-8")) for path in nagashi_home.iterdir()] == [
        ("settings.json", newer)
    ]


def test_damaged_settings_make_way_for_new_ones(nagashi_home):
    settings.settings_path().write_text("{", "utf-8")
    Profile().store(settings.Settings(sound=False))
    assert (nagashi_home / "settings-set-aside.json").read_text("utf-8") == "{"
    assert not settings.load_settings().sound


def test_newer_progress_stays_where_it_is_and_is_mentioned_once(driver):
    paths.user("progress").mkdir()
    files = [paths.user("progress", name) for name in ("a-1.json", "b-1.json")]
    for path in files:
        path.write_text('{"format": 3}', "utf-8")
    driver.click("learn")
    assert "Update Nagashi" in driver.text() and "stays where it is" in driver.text()
    driver.key(pygame.K_ESCAPE)
    driver.app.home()
    driver.click("learn")
    assert not any(isinstance(scene, Message) for scene in driver.app.scenes)
    assert [path.read_text("utf-8") for path in files] == ['{"format": 3}'] * 2


@pytest.mark.parametrize("name", ["game.json", "practice.json"])
def test_a_newer_save_is_never_written_over(driver, name):
    newer = '{"kind": "nagashi-save", "format": 3}'
    paths.user("games").mkdir()
    paths.user("games", name).write_text(newer, "utf-8")
    driver.drop(paths.user("games", name))
    driver.reach(Message)
    assert "Update Nagashi" in driver.text() and paths.user("games", name).read_text("utf-8") == newer

    start_practice(driver.app, Practice.NAGASHI_FINISH)
    driver.until(lambda: any(isinstance(scene, TableScene) for scene in driver.app.scenes))
    driver.app.home()
    assert paths.user("games", name).read_text("utf-8") == newer and len(saves.saved_games()) == 2


def test_a_file_named_at_launch_is_refused_in_the_window(launched, tmp_path):
    (tmp_path / "club.toml").write_text("base = ", "utf-8")
    assert "club.toml: This is not valid TOML" in launched(str(tmp_path / "club.toml"), "--lang", "en")[1]


def test_a_mistyped_name_is_refused_in_the_terminal(tmp_path, capsys):
    assert main([str(tmp_path / "gone.toml")]) == 2
    assert "gone.toml: The file cannot be read" in capsys.readouterr().err


def test_settings_that_name_a_missing_ruleset_fall_back_with_a_message(launched, tmp_path):
    settings.save_settings(settings.Settings(ruleset=str(tmp_path / "gone.toml"), welcomed=True))
    assert "gone.toml" in launched()[1]


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = Driver(speed="instant")
    table = sit_down(driver)
    before = table.session.game.cursor
    driver.key(pygame.K_RETURN)
    driver.await_decision()
    assert pygame.mixer.get_init() is None and table.session.game.cursor > before
    driver.close()


def test_an_unexpected_error_in_the_window_saves_and_says_where_the_log_is(driver, monkeypatch):
    table = sit_down(driver)
    table.session.play(table.session.choices[0])
    monkeypatch.setattr(table, "update", lambda dt: 1 / 0)
    loop = Loop.__new__(Loop)  # without its changes to the garbage collector
    loop.app, loop._failed_at = driver.app, -1

    loop.frame([], 0)

    (log,) = paths.user("logs").iterdir()
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert log.name in driver.text().replace(" ", "")
    assert saves.load_game(table.autosave.path) == table.session.game


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_no_unexpected_error():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "nagashi", "settle"], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert (done.returncode, done.stderr.decode().count("\n")) == (2, 1)
    assert b"the disk is full" in done.stderr


def test_output_to_a_reader_that_has_left_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "nagashi", "settle"], stdout=pipe, stderr=subprocess.PIPE, check=False
        )
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_application_shows_an_error_that_comes_before_its_window(monkeypatch):
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(launch, "start", lambda *arguments: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, kind: shown.append(message))

    assert main([]) == 70
    (log,) = paths.user().rglob("*.log")
    assert log.name in shown[0]


@pytest.mark.parametrize("full", [False, True])
def test_an_unexpected_error_in_a_command_says_where_the_log_is_or_why_not(full, monkeypatch, capsys):
    monkeypatch.setattr(settle, "run", lambda arguments: 1 / 0)
    if full:
        fill_disk(monkeypatch)
    assert main(["settle"]) == 70
    assert ("No space left" if full else str(next(paths.user("logs").iterdir()))) in capsys.readouterr().err


def test_a_save_whose_rules_this_version_does_not_bundle_opens_with_them(tmp_path):
    save = json.loads((FIXTURES / "save.json").read_text("utf-8"))
    save["rules"] |= {"id": "later-2031", "base": "later-2030", "summary": ""}
    (tmp_path / "game.json").write_text(json.dumps(save), "utf-8")
    rules = saves.load_game(tmp_path / "game.json").record.rules
    assert summary_of(rules) == ""
    assert ruleset_file.save_house(rules).nagashi.value == "baiman"


def test_play_beyond_the_most_counters_that_can_be_asked_for_still_opens(tmp_path):
    game = new_game(ruleset_file.bundled_ruleset("tenhou"), 1, Level.STANDARD, 1)
    deal = game.record.nodes[0].move
    position = replace(deal.position, honba=100, sticks=103, scores=(10_007_900, 0, 0, 0))
    game = replace(game, record=Record(game.record.rules, (Node(None, Dealt(position, deal.wall)),)))
    saves.save_game(game, tmp_path / "game.json")
    assert saves.load_game(tmp_path / "game.json") == game


def test_no_play_is_lost_however_much_is_undone(tmp_path, monkeypatch):
    def lines(game):
        record = game.record
        return {tuple(record.nodes[n].move for n in record.line(node)) for node in range(len(record.nodes))}

    monkeypatch.setattr(saves, "PART_LENGTH", 50)
    path, played, rng = tmp_path / "game.json", set(), Random(1)
    session = Session(new_game(ruleset_file.bundled_ruleset("tenhou"), 1, Level.STANDARD, 1))
    for attempt in range(30):
        saved = len(session.game.record.nodes) if attempt % 10 else 0
        session.rewind(min(attempt, 1))
        for _ in range(12):
            session.play(rng.choice(legal.choices(session.state, session.state.asked[0])))
        saves.save_game(session.game, path, saved)
        played |= lines(session.game)
        if attempt % 10 == 9:
            state, session = session.state, Session(saves.load_game(path))
            assert session.state == state

    games = [saves.load_game(file) for file in tmp_path.rglob("*.json")]
    assert set().union(*map(lines, games)) == played
    assert max(len(game.record.nodes) for game in games) < 80 and len(played) > 300


def test_a_save_too_large_to_open_never_replaces_one_that_opens(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    shutil.copy(FIXTURES / "prepared-deal.json", path)
    longer = saves.load_game(FIXTURES / "save.json")
    monkeypatch.setattr(saves, "FORMAT", Format(version=1, kilobytes=8))
    with pytest.raises(InputError, match="too_large_to_write"):
        saves.save_game(longer, path)
    assert saves.load_game(path).prepared


@pytest.mark.parametrize("name", ["club-set-aside", ".club"])
def test_an_adopted_file_is_listed_whatever_it_was_called(name, tmp_path):
    shutil.copy(FIXTURES / "ruleset.toml", tmp_path / f"{name}.toml")
    rules = ruleset_file.adopt(tmp_path / f"{name}.toml")
    assert shelves.files_in(paths.user("rules"), ".toml") == [ruleset_file.file_of(rules)]


@pytest.mark.parametrize(
    ("given", "name"), [("👨‍👩‍👧 club", "👨‍👩‍👧 club"), (" \0 ", "tenhou"), ("x" * 99, "x" * 40)]
)
def test_house_rules_from_a_record_have_a_name_that_a_save_can_hold(given, name):
    text = (FIXTURES / "export.jsonl").read_text("utf-8")
    start, rest = text.split("\n", 1)
    header = json.loads(start)
    header["nagashi"]["house_name"] = given
    assert ruleset_file.checked(records.read_text(f"{json.dumps(header)}\n{rest}").rules).name == name
