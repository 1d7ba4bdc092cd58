"""What Windows and macOS do differently, posted or simulated."""

import os
import random
import sys
from pathlib import Path
from threading import Event, current_thread, main_thread

import pygame
import pytest

from nagashi.files.base import folders
from nagashi.files.rulesets import ruleset_file
from nagashi.files.settings import load_settings
from nagashi.ui.kit.dispatch import WHEEL_STEP
from nagashi.ui.shell.exported import Exported
from nagashi.ui.shell.file_picker import FilePicker, pick_once
from tests.ui.kit.test_text_boxes import box


def compose(driver, word):
    driver.post(pygame.TEXTEDITING, text=word, start=len(word), length=0)


def test_a_word_shows_while_it_is_composed_and_counts_once_it_is_confirmed(start):
    driver = start()
    entry = box(driver)
    driver.type("「」")
    driver.key(pygame.K_LEFT)
    compose(driver, "な")
    compose(driver, "ながし")
    assert (entry.get_text(), driver.scene.name) == ("「ながし」", "「」")
    driver.type("流し")
    compose(driver, "")
    driver.type("満貫")
    assert entry.get_text() == driver.scene.name == "「流し満貫」"


def test_keys_belong_to_the_input_method_while_it_composes(start):
    driver = start()
    entry, editor = box(driver), driver.scene
    driver.type("金曜")
    compose(driver, "か")
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_TAB):
        driver.key(key)
    compose(driver, "")
    assert driver.scene is editor and entry.get_text() == "金曜" and not ruleset_file.house_files()
    driver.key(pygame.K_RETURN)
    assert [ruleset_file.load_ruleset(path).name for path in ruleset_file.house_files()] == ["金曜"]


def test_a_click_keeps_the_syllable_that_is_being_composed(start):
    driver = start()
    box(driver)
    driver.type("서")
    compose(driver, "울")
    driver.click("name")
    assert driver.scene.name == "서울"


def test_any_mixture_of_scripts_marks_and_keys_leaves_the_box_and_its_scene_agreeing(start):
    driver, chance = start(), random.Random(1)
    entry = box(driver)
    texts = ["", "Ł", "서울", "\u200d", "\u0301", "\ufe0f", "น้ำ", "😀", " ", "满" * 30]
    keys = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_BACKSPACE, pygame.K_DELETE]
    moves = [
        lambda: driver.type(chance.choice(texts)),
        lambda: compose(driver, chance.choice(texts)),
        lambda: driver.key(chance.choice(keys), chance.choice([0, pygame.KMOD_SHIFT])),
        lambda: driver.key(pygame.K_a, pygame.KMOD_CTRL),
        lambda: driver.click("name"),
    ]
    for move in chance.choices(moves, [4, 2, 6, 1, 1], k=120):
        move()
        assert entry.value == driver.scene.name and len(entry.value) <= ruleset_file.NAME_LIMIT


def test_the_input_method_is_on_only_in_a_text_box_and_knows_where_that_is(start, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.delenv("SDL_IME_SHOW_UI", raising=False)
    driver = start()
    assert calls == ["off"] and os.environ["SDL_IME_SHOW_UI"] == "1"
    entry = box(driver)
    assert calls[-2:] == [entry.rect, "on"]
    driver.app.home()
    driver.tick()
    assert calls[-1] == "off"


class DenseWindow:
    """Half as many points across as its surface has pixels."""

    def __init__(self, window):
        self._window, self.size = window, (window.size[0] / 2, window.size[1] / 2)

    def __getattr__(self, name):
        return getattr(self._window, name)


def test_on_a_dense_screen_a_drag_selects_what_is_under_the_pointer(start, monkeypatch):
    driver = start()
    entry = box(driver)
    driver.type("Friday")
    driver.app.windows.main = DenseWindow(driver.app.window)
    left, right = ((x / 2, entry.rect.centery / 2) for x in (entry.rect.left + 2, entry.rect.right - 9))
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: left)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=left, button=1)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: right)
    driver.post(pygame.MOUSEMOTION, pos=right, rel=(0, 0), buttons=(1, 0, 0))
    assert entry.select_range == [0, len("Friday")]
    assert driver.controls["name"].contains(driver.app.ui.pointer)


def test_a_trackpad_scrolls_by_less_than_a_notch(start):
    driver = start()
    box(driver)
    scroll = driver.app.ui.scrolls[0]
    driver.app.ui.pointer.update(scroll.rect.center)
    driver.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.0, precise_y=-0.25)
    assert scroll.offset == pytest.approx(WHEEL_STEP / 4)


def test_cmd_does_what_ctrl_does(start):
    driver = start()
    box(driver)
    driver.type("old")
    pygame.scrap.put_text("Friday")
    driver.key(pygame.K_a, pygame.KMOD_LMETA)
    driver.key(pygame.K_v, pygame.KMOD_LMETA)
    assert driver.scene.name == "Friday"
    driver.app.home()
    driver.tick()
    driver.click("games")
    driver.key(pygame.K_o, pygame.KMOD_LMETA)
    assert isinstance(driver.scene, FilePicker)


def test_alt_enter_is_fullscreen_and_chooses_nothing(start):
    driver = start()
    box(driver)
    driver.type("Friday")
    driver.key(pygame.K_RETURN, pygame.KMOD_LALT)
    assert load_settings().fullscreen and not ruleset_file.house_files()


def test_the_file_picker_does_not_wait_for_a_slow_drive(start, monkeypatch, tmp_path):
    answered = Event()
    monkeypatch.setattr(folders, "drives", lambda: answered.wait(60) and [Path("/Volumes/STICK")])
    driver = start()
    driver.app.push(FilePicker(driver.app, tmp_path, print, want_folder=False))
    driver.tick()
    assert "path" in driver.controls and ("place", "STICK") not in driver.controls
    answered.set()
    driver.until(lambda: ("place", "STICK") in driver.controls)


def test_the_file_picker_does_not_wait_for_a_slow_home_folder(start, monkeypatch, tmp_path):
    answered = Event()
    (tmp_path / "game.json").touch()
    monkeypatch.setattr(folders, "places", lambda: answered.wait(60) and {"downloads": tmp_path})
    driver = start()
    pick_once(driver.app, print)
    assert "Reading the folder" in driver.text()
    driver.type("game")
    answered.set()
    driver.until(lambda: {("place", "Downloads"), ("item", "game.json")} <= driver.controls.keys())
    assert (driver.scene.folder, driver.scene.typed) == (tmp_path, "game")


@pytest.mark.parametrize("want_folder", [False, True])
def test_a_typed_path_is_looked_up_beside_the_window(start, monkeypatch, tmp_path, want_folder):
    far = tmp_path / "far away"
    (far.mkdir if want_folder else far.touch)()
    askers, chosen, exists = [], [], os.path.exists

    def watched(path):
        if path == far:
            askers.append(current_thread())
        return exists(path)

    monkeypatch.setattr(os.path, "exists", watched)
    driver = start()
    pick_once(driver.app, chosen.append, want_folder)
    driver.tick()
    driver.type(str(far))
    driver.click("open")
    driver.until(lambda: chosen)
    assert chosen == [far] and askers and main_thread() not in askers


@pytest.mark.parametrize(("system", "ending"), [("win32", "Zoé"), ("darwin", "/Zo%C3%A9")])
def test_a_folder_with_an_accent_is_shown_by_an_address_that_the_system_can_follow(
    start, monkeypatch, tmp_path, system, ending
):
    opened, driver = [], start()
    monkeypatch.setattr("webbrowser.open", opened.append)
    driver.app.push(Exported(driver.app, [tmp_path / "Zoé" / "quiz.pdf"]))
    driver.tick()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        driver.click(("choice", 0))
    (address,) = opened
    assert address.endswith(ending) and address.startswith("file:") == (system != "win32")
