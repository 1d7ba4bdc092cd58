from itertools import count

import pygame
import pytest
from pygame import FRect

from nagashi.ui.kit import rehearsal, theme
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.painter import Painter
from nagashi.ui.kit.rehearsal import rehearsing
from nagashi.work import finish


@pytest.fixture
def ui():
    pygame.init()
    return Ui(Painter(pygame.Surface((720, 450))), theme.palette("dark"))


def test_a_rehearsal_paints_nothing_and_declares_no_control(ui):
    before, ends = pygame.image.tobytes(ui.surface, "RGB"), []

    def draw(unseen):
        unseen.fill(unseen.bounds, "red")
        ends.append(unseen.button("go", FRect(0, 0, 200, 50), "Go", print))

    finish(rehearsing(draw, ui))
    assert len(ends) == 1
    assert pygame.image.tobytes(ui.surface, "RGB") == before
    assert not ui.controls


def test_slow_drawing_is_spread_over_tries(ui, monkeypatch):
    made = set()
    monkeypatch.setattr(rehearsal.time, "thread_time", lambda: 0.004 * len(made))

    def draw(unseen):
        for word in "abcdefgh":
            made.add(word)
            unseen.text(word, (0, 0))

    assert [len(made) for _ in rehearsing(draw, ui)] == [0, 1, 2, 5, 8, 8]


def test_drawing_that_never_fits_in_a_try_is_given_up(ui, monkeypatch):
    monkeypatch.setattr(rehearsal.time, "thread_time", count().__next__)
    ends = []
    finish(rehearsing(lambda unseen: ends.append(unseen.text("a", (0, 0))), ui))
    assert not ends
