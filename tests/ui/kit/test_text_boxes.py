"""Typing and pasting, in each kind of text box."""

import pygame
import pytest

from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.text.typed_text import cleaned_line
from nagashi.ui.shell.file_picker import FilePicker

WAYS = {
    "name": ("rules", "edit"),
    "find": ("glossary",),
    "talk_title": ("talks", ("copy", talks.ready_talks()[0])),
}


def box(driver, key="name"):
    """Reached from the menu, and emptied."""
    if key == "path":
        driver.app.push(FilePicker(driver.app, talks.ready_talks()[0].parent, print, want_folder=False))
    for step in (*WAYS.get(key, ()), key):
        driver.until(lambda step=step: step in driver.controls)
        driver.click(step)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.key(pygame.K_BACKSPACE)
    return driver.controls[key].entry


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.key(pygame.K_v, pygame.KMOD_CTRL)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Club\r\nnight\r\n", "Club night"),
        ("\t123m\t456p\n\n789s", "123m 456p 789s"),
        ("\ufeffClub 🀄\ufe0f", "Club 🀄\ufe0f"),
        ("น้ำ Ọ̀ṣun", "น้ำ Ọ̀ṣun"),
        ("Plzen\u030c か\u3099", "Plzeň が"),
        (" ", " "),
        ("\n\u200e", ""),
    ],
)
def test_any_text_becomes_one_line(text, line):
    assert cleaned_line(text) == line


@pytest.mark.parametrize("key", [*WAYS, "path"])
def test_line_breaks_tabs_and_emoji_can_be_pasted_and_typed(start, key):
    driver = start()
    entry = box(driver, key)
    paste(driver, "Club\r\nnight\t❤\n")
    driver.type("🎉")
    driver.key(pygame.K_HOME)
    driver.type("🀄")
    driver.type(" ")
    assert entry.get_text() == "🀄 Club night ❤🎉"
    driver.key(pygame.K_END)
    driver.key(pygame.K_BACKSPACE)
    assert entry.get_text() == "🀄 Club night ❤"


def test_a_paste_replaces_the_selection_and_says_when_it_does_not_fit(start):
    driver = start()
    box(driver)
    driver.type("old")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    paste(driver, "x" * 100_000)
    assert driver.scene.name == "x" * ruleset_file.NAME_LIMIT
    assert f"This box holds {ruleset_file.NAME_LIMIT} characters" in driver.text()


def test_a_name_with_an_emoji_is_saved_whole(start):
    driver = start()
    box(driver)
    paste(driver, "Friday\n🀄")
    driver.key(pygame.K_RETURN)
    assert [ruleset_file.load_ruleset(path).name for path in ruleset_file.house_files()] == ["Friday 🀄"]


def test_text_goes_in_at_the_caret_and_over_a_selection_within_the_line(start):
    driver = start()
    entry = box(driver)
    driver.type("abcd")
    driver.key(pygame.K_LEFT)
    driver.type("1")
    driver.type("2")
    assert entry.get_text() == "abc12d"
    for _ in "c12":
        driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    driver.type("3")
    driver.type("4")
    assert entry.get_text() == "ab34d"
