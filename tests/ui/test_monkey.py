import webbrowser

import pytest

from nagashi.errors import InputError
from nagashi.files.base import folders
from tests.monkey import Monkey, fenced, monkey_at


def test_random_use_raises_nothing_and_every_screen_can_be_left(start, tmp_path):
    monkey = Monkey(start(welcomed=False), 1, tmp_path / "dropped")
    monkey.run(700)
    assert len(monkey.seen) >= 8


@pytest.mark.parametrize(
    ("place", "kind"),
    [
        ("score_sheet/sheet-ron", "SheetScene"),
        ("tables/table-every-meld", "TableScene"),
        ("puzzles/puzzle-daily", "PuzzleScene"),
        ("homework/homework-setting", "SettingScene"),
    ],
)
def test_so_it_is_from_deep_inside_a_screen(place, kind):
    with monkey_at(place, 1) as monkey:
        monkey.run(200)
    assert monkey.seen[kind]


def test_the_monkey_starts_no_program_and_lists_no_other_folder(tmp_path, monkeypatch):
    opened, inside = [], tmp_path / "inside"
    monkeypatch.setattr(webbrowser, "open", opened.append)
    inside.mkdir()

    with fenced(inside, inside):
        webbrowser.open(inside.as_uri())
        assert folders.listing(inside).complete
        with pytest.raises(InputError):
            folders.files_under(tmp_path)

    assert not opened
