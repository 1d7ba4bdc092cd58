import pytest

from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.learn.lessons import bundled_lessons, load_lesson
from nagashi.text.names import error_message

TEXT = paths.bundled("assets", "lessons", "draw", "04-first-nagashi.toml").read_text("utf-8")


def test_a_file_as_windows_saves_it_is_the_same_lesson(tmp_path):
    path = tmp_path / "04-first-nagashi.toml"
    path.write_bytes(TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"))

    assert load_lesson(path) in bundled_lessons()


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("format = 1", "format = 2", "format 2"),
        ("[[hand]]", "[[hand]", "TOML"),
        ('"keep_clean"', '"keep_tidy"', "keep_tidy"),
        ('ask = "pays"', 'ask = "pay"', "pay"),
        ('ask = "pays"', 'ask = "pays", do = "pon"', "at most one"),
        ("repeat =", "repeats =", "repeats"),
        ("nagashi.played = true", "nagashi.played", "not a condition"),
        ("nagashi.played = true", "nagashi.played = yes", "yes"),
        ('"nagashi.value"', '"nagashi.worth"', "nagashi.worth"),
        ("table.turns_left", "table.turns", "turns"),
        ("\ntable.", "\n# ", "needs a table"),
    ],
)
def test_an_unreadable_lesson_is_an_error_that_names_the_file_and_the_cause(tmp_path, old, new, named):
    path = tmp_path / "19-mine.toml"
    path.write_text(TEXT.replace(old, new), "utf-8")

    with pytest.raises(InputError) as raised:
        load_lesson(path)

    assert "19-mine.toml" in error_message(raised.value)
    assert named in error_message(raised.value)
