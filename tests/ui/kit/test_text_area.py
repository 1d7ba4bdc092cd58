"""A box of several lines, worked with the mouse and the keys."""

import pygame
import pytest
from pygame import FRect

from nagashi.ui.kit.text_area import MARGIN, ONE_LINE, TextArea
from nagashi.ui.shell.app import Scene

TEXTS = ("Back to the pond that stayed clean. " * 3, "流し満貫が成立した局面に戻ります。" * 4)


class OneBox(Scene):
    text = ""

    def draw(self, ui):
        box = TextArea("box", self.text, lambda text: setattr(self, "text", text), 600)
        box.draw(ui, FRect(100, 100, 400, box.height(ui, 400)))


@pytest.fixture(params=TEXTS, ids=["en", "ja"])
def typed(request, start):
    driver = start()
    driver.app.push(OneBox(driver.app))
    driver.tick()
    driver.type(request.param)
    return driver, request.param


def mouse(driver, kind, x, y):
    driver.post(
        kind, pos=(round(x * driver.app.ui.scale), round(y * driver.app.ui.scale)), button=1, rel=(0, 0)
    )


def test_it_grows_to_show_every_character_and_keeps_the_caret(typed):
    driver, text = typed
    driver.type("!")
    assert driver.controls["box"].rect.h > 2 * ONE_LINE
    assert driver.text().replace(" ", "") == text.replace(" ", "") + "!"


def test_a_click_and_the_arrows_reach_any_line(typed):
    driver, text = typed
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        mouse(driver, kind, 100 + MARGIN, 100 + ONE_LINE + 6)
    driver.type("#")
    second_line = driver.scene.text.index("#")
    assert 10 < second_line < len(text) / 2
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_UP)
    driver.type("#")
    assert driver.scene.text == "#" + text


def test_a_drag_selects_across_lines(typed):
    driver, _ = typed
    mouse(driver, pygame.MOUSEBUTTONDOWN, 102, 110)
    mouse(driver, pygame.MOUSEMOTION, 600, 600)
    mouse(driver, pygame.MOUSEBUTTONUP, 600, 600)
    driver.type("New")
    assert driver.scene.text == "New"
