"""`nagashi review` on the bundled games, as saves and as records."""

import json

import pytest

from nagashi.cli import main
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.replay import records

FINISHED, THREE = (paths.bundled("saves", f"{name}.json") for name in ("finished-game", "three-players"))
FIELDS = ["hand", "seat", "turn", "kind", "played", "advised", "grade", "cost", "reason"]


def decisions(capsys, *words):
    assert main(["review", *map(str, words), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def as_record(save, folder):
    game = saves.load_game(save)
    (folder / "game.jsonl").write_text(records.write_mjai(game.record, game.cursor), "utf-8")
    return folder / "game.jsonl"


def test_a_save_is_reviewed_from_its_own_seat(capsys):
    lines = decisions(capsys, FINISHED)
    assert {line["seat"] for line in lines} == {saves.load_game(FINISHED).seat}
    for line in lines:
        assert list(line) == FIELDS
        assert line["reason"]
        assert line["grade"] in ("good", "doubtful", "mistake")
        if line["played"] == line["advised"]:
            assert (line["grade"], line["cost"]) == ("good", 0)


def test_a_record_is_reviewed_from_every_seat_unless_one_is_named(capsys, tmp_path):
    record = as_record(THREE, tmp_path)
    lines = decisions(capsys, record)
    assert {line["seat"] for line in lines} == {0, 1, 2}
    assert decisions(capsys, record, "--seat", 0) == [line for line in lines if line["seat"] == 0]


@pytest.mark.parametrize(("language", "opening"), [("en", "Seat 1 ("), ("ja", "席1（")])
def test_the_text_names_the_seat(capsys, language, opening):
    assert main(["review", str(FINISHED), "--seat", "1", "--lang", language]) == 0
    assert capsys.readouterr().out.startswith(opening)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([THREE, "--seat", 3], "seats 0 to 2"),
        ([FINISHED, "--seat", "E"], "--seat"),
        (["nowhere.json"], "nowhere"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["review", *map(str, words)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error
