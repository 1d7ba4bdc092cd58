"""Users' text in every script."""

import pygame
import pytest
from fontTools.ttLib import TTFont

from nagashi.ui.kit import fonts, typeset
from nagashi.ui.kit.entry_font import EntryFont

SAMPLES = ["Łódź Plzeň Şişli Nguyễn", "Αθήνα", "Київ Ђорђе Қазақ", "满贯 听牌 臺灣", "髙橋 ながし", "서울 똠"]


@pytest.fixture(autouse=True)
def ready():
    pygame.font.init()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("bold", [False, True])
def test_each_letter_is_set_in_a_font_that_has_it(bold):
    text = " · ".join(SAMPLES)
    runs = fonts.runs(text)
    assert "".join(run.text for run in runs) == text
    for family in {run.family for run in runs}:
        with TTFont(fonts.font_path(family, bold), lazy=True) as font:
            known = font.getBestCmap()
        assert [c for run in runs if run.family == family for c in run.text if ord(c) not in known] == []


def test_no_letter_is_drawn_as_a_box_on_screen_or_in_an_entry():
    letters, entry = {*"".join(SAMPLES), "😀"}, EntryFont(30)
    for draw in (
        lambda c: typeset.rendered(c, 30, False, "white"),
        lambda c: entry.render_premul(c, "white"),
    ):
        box = pixels(draw("😀"))
        assert [letter for letter in letters if pixels(draw(letter)) == box] == ["😀"]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [("a😀\0\ud800", "a□□□"), ("🀄\ufe0f\u200d", "□"), ("Plzen\u030c", "Plzeň"), ("\u200d", "")],
)
def test_what_no_font_has_is_a_box_unless_it_has_no_shape(text, drawn):
    assert "".join(run.text for run in fonts.runs(text)) == drawn
    assert typeset.rendered(text, 20, False, "white").width == typeset.width_of(drawn, 20, False)


def test_korean_breaks_between_words():
    assert typeset.wrapped("서울 마작클럽", 20, False, 90) == ("서울", "마작클럽")
