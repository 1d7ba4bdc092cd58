"""What no reader can use is refused by all of them alike, on the command line and in the window."""

import json
import os

import pygame
import pytest

from nagashi.cli import main
from nagashi.errors import InputError
from nagashi.files import settings
from nagashi.files.base import paths
from nagashi.files.learn import lessons, progress
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.text.names import error_message
from nagashi.ui.shell.dialogs import Message
from tests.driver import Driver
from tests.files.fuzzing import FIXTURES

READERS = {
    "save.json": saves.load_game,
    "settings.json": lambda path: settings.load_settings(),
    "progress.json": progress.load_entries,
    "ruleset.toml": ruleset_file.load_ruleset,
    "scenario.toml": scenario_file.load_scenario,
    "talk.toml": talks.load_talk,
    "lesson.toml": lessons.load_lesson,
}
DROPPED = ("save.json", "ruleset.toml", "scenario.toml", "talk.toml")


def sample(name):
    lesson = paths.bundled("assets", "lessons", "draw", "04-first-nagashi.toml")
    return (lesson if name == "lesson.toml" else FIXTURES / name).read_text("utf-8")


def with_format(name, value):
    """The sample with this text for its format, and with faults besides."""
    if name.endswith(".toml"):
        return sample(name).replace("format = 1", f"later = true\nformat = {value}", 1)
    document = json.loads(sample(name)) | {"level": "later", "entries": 3, "format": "@"}
    return json.dumps(document, sort_keys=False).replace('"@"', value)


def pipe(path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("this system has no named pipes")
    os.mkfifo(path)


def holding(text):
    return lambda path: path.write_text(text(path.name), "utf-8")


FAULTS = {
    "empty": (holding(lambda name: "\ufeff \r\n"), "it is empty"),
    "truncated": (holding(lambda name: sample(name).rpartition('"')[0]), "damaged|not valid TOML"),
    "nested": (holding(lambda name: with_format(name, "[" * 9000 + "]" * 9000)), "nested too deeply"),
    "oversized": (holding(lambda name: sample(name) + " " * 600_000), "larger than the limit"),
    "newer": (holding(lambda name: with_format(name, "99")), "Update Nagashi"),
    "format in quotes": (holding(lambda name: with_format(name, '"1"')), "whole number such as"),
    "format true": (holding(lambda name: with_format(name, "true")), "whole number such as"),
    "long number": (holding(lambda name: with_format(name, "9" * 5000)), "too many digits|out of range"),
    "pipe": (pipe, "pipe or a device"),
    "folder": (lambda path: path.mkdir(), "is a folder"),
}


def refusal(path):
    with pytest.raises(InputError) as caught:
        READERS[path.name](path)
    return error_message(caught.value)


def names(message, name, cause):
    return name in message and any(words in message for words in cause.split("|"))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", READERS)
def test_a_reader_names_the_file_and_the_cause(name, fault, nagashi_home):
    make, cause = FAULTS[fault]
    make(nagashi_home / name)
    assert names(refusal(nagashi_home / name), name, cause)


@pytest.mark.parametrize("name", READERS)
def test_a_file_of_another_kind_is_refused(name, nagashi_home):
    for other in READERS.keys() - {name}:
        (nagashi_home / name).write_text(sample(other), "utf-8")
        assert refusal(nagashi_home / name).startswith(name)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("tenpai = True", "Write true or false"),
        ("tenpai = FALSE  # for now\r\n", "Write true or false"),
        ("tenpai = yes", "Write true or false"),
        ("pond = “19m”", "curly quotation mark"),
        ("tenpai\u3000= true", "unusual space"),
        ("score = 25,000", "without a comma"),
        ("pond = east wind", "between straight quotation marks"),
    ],
)
def test_a_typing_mistake_is_named_with_its_line(typed, advice, nagashi_home):
    (nagashi_home / "scenario.toml").write_text(f'title = "“True”"\n[east]\n{typed}', "utf-8")
    message = refusal(nagashi_home / "scenario.toml")
    assert "Line 3" in message
    assert advice in message


@pytest.mark.parametrize("text", ["a." * 15_000 + "a = 1", "[" + '"a" . ' * 5000, "x = {" + "a." * 15_000])
def test_a_key_of_thousands_of_parts_is_too_deep(text, nagashi_home):
    (nagashi_home / "talk.toml").write_text(text, "utf-8")
    assert "nested too deeply" in refusal(nagashi_home / "talk.toml")


@pytest.mark.parametrize("fault", FAULTS)
def test_the_command_line_says_the_same(fault, nagashi_home, capsys):
    make, cause = FAULTS[fault]
    make(nagashi_home / "ruleset.toml")
    assert main(["settle", "--rules", str(nagashi_home / "ruleset.toml")]) == 2
    assert names(capsys.readouterr().err, "ruleset.toml", cause)


def test_the_window_says_the_same(nagashi_home):
    driver = Driver()
    for fault in sorted(FAULTS.keys() - {"folder"}):  # a dropped folder is searched for records
        (nagashi_home / fault).mkdir()
        for name in DROPPED:
            FAULTS[fault][0](nagashi_home / fault / name)
            driver.drop(nagashi_home / fault / name)
            driver.reach(Message)
            assert names(driver.text(), name, FAULTS[fault][1])
            driver.key(pygame.K_ESCAPE)
    assert len(driver.app.scenes) == 1
    driver.close()


def test_an_export_from_a_newer_version_says_so_whatever_has_changed():
    newer = sample("export.jsonl").replace('"format":1,"length":1', '"format":3,"length":"east"')
    with pytest.raises(InputError, match="newer_format"):
        records.read_text(newer)
