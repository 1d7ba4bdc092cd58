"""The settings and the key list, through posted events."""

from types import SimpleNamespace

import pygame
import pytest

from nagashi.files.settings import load_settings
from nagashi.ui.shell import key_caps
from nagashi.ui.shell.dialogs import KeyList


def test_a_switch_turns_by_mouse_and_by_key_and_is_stored(start):
    driver = start(auto_win=False)
    driver.click("settings", "auto_win")
    assert load_settings().auto_win
    driver.key(pygame.K_SPACE)
    assert not load_settings().auto_win


@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("en", ["C P K Chi, pon, kan", "← → Enter Choose a tile", "1 to 5 Choose among"]),
        ("ja", ["C P K チー、ポン、カン", "← → Enter 牌を選んで", "1 〜 5 鳴き方を選ぶ"]),
    ],
)
def test_the_key_list_gives_each_key_a_cap_and_one_meaning(start, monkeypatch, language, rows):
    driver = start(language=language)
    monkeypatch.setattr(key_caps, "sys", SimpleNamespace(platform="win32"))
    driver.app.push(KeyList(driver.app, "table"))

    text = driver.text()
    assert [row for row in rows if row not in text] == []
    assert text.count("Esc") == text.count("Enter") == text.count("F11") == 1


def test_the_key_list_names_a_macs_own_keys(start, monkeypatch):
    driver = start()
    monkeypatch.setattr(key_caps, "sys", SimpleNamespace(platform="darwin"))
    driver.app.push(KeyList(driver.app, "table"))

    text = driver.text()
    assert "Cmd+Z" in text and "Option+Enter" in text and "Ctrl" not in text and "F11" not in text
