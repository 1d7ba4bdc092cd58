import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.homework import assignments, worksheets
from nagashi.files.homework.worksheets import Receipt
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.text.names import error_message
from nagashi.training.homework.assignment import FirstTry, mistake_in
from nagashi.training.homework.report import report_on
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.posing import posing
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Attempt
from nagashi.work import finish

FIXTURES = Path(__file__).parents[2] / "fixtures" / "homework-format-1"
HOMEWORK, RESULT = FIXTURES / "homework.json", FIXTURES / "result.json"


@pytest.fixture
def homework():
    return finish(assignments.adopting(HOMEWORK))


def changed(sample, folder, **changes):
    path = folder / "changed.json"
    path.write_text(json.dumps(json.loads(sample.read_bytes()) | changes), "utf-8")
    return path


def test_format_1_opens(homework):
    assert (homework.title, homework.rules.name, len(homework.tasks)) == ("Before Thursday", "Warwick", 5)
    assert homework.rules.nagashi.own_calls == "disqualify"
    [person] = report_on(homework, [worksheets.load_for(homework, RESULT)]).people
    assert (person.name, person.overall, person.result.finished) == ("Zoë 凛", (3, 5), {0})


def test_a_result_with_any_mistake_about_a_penalty_opens_again(tmp_path):
    names = set()
    for seed in range(4):
        asked = finish(posing(Drill.PAYS, Concept.PENALTIES, bundled_ruleset("ema-2016"), Random(seed)))
        for index in range(len(asked.options)):
            attempt = Attempt(asked)
            attempt.choose(index)
            names.add(mistake_in(attempt))
    assert "penalty.chombo_reverse_mangan" in names
    marks = tuple(FirstTry(0, step, False, mistake=name) for step, name in enumerate(names))
    sheet = replace(worksheets.load_worksheet(RESULT), marks=marks)
    worksheets.save_worksheet(sheet, tmp_path / "result.json")
    assert worksheets.load_worksheet(tmp_path / "result.json") == sheet


def test_files_that_an_editor_has_saved_again_still_belong_together(homework, tmp_path):
    for sample in (HOMEWORK, RESULT):
        text = json.dumps(json.loads(sample.read_bytes()), indent=2, sort_keys=True)
        (tmp_path / sample.name).write_text(text, "utf-8-sig", newline="\r\n")
    assert assignments.load_homework(tmp_path / HOMEWORK.name) == homework
    assert worksheets.load_for(homework, tmp_path / RESULT.name) == worksheets.load_worksheet(RESULT)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": 2, "tasks": None}, "has format 2"),
        ({"tasks": []}, "damaged"),
        ({"tasks": [{"task": "drill", "drill": "pays"}] * 41}, "40"),
        ({"tasks": [{"task": "lesson", "id": "../x"}]}, "Update Nagashi"),
        ({"tasks": [{"task": "scenario", "file": "seat = 'east'"}]}, "rules"),
        ({"rules": "/etc/rules.toml"}, "tenhou"),
        ({"title": " "}, "needs a title"),
        ({"title": "x" * 300_000}, "256 KB"),
    ],
)
def test_bad_homework_is_named_and_not_kept(tmp_path, changes, words):
    with pytest.raises(InputError) as refusal:
        finish(assignments.adopting(changed(HOMEWORK, tmp_path, **changes)))
    assert "changed.json" in error_message(refusal.value) and words in error_message(refusal.value)
    assert not assignments.kept_files()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format": 2, "marks": None}, "has format 2"),
        ({"copy": "../../settings"}, "damaged"),
        ({"homework": "0" * 16}, "other homework"),
        ({"finished": [5]}, "do not fit"),
        ({"marks": [{"task": 0, "step": 0, "right": True}] * 2}, "do not fit"),
        ({"name": ""}, "needs a name"),
        ({"name": "two\nlines"}, "one line"),
    ],
)
def test_a_bad_result_is_named_and_not_kept(homework, tmp_path, changes, words):
    with pytest.raises(InputError) as refusal:
        worksheets.receive(homework, changed(RESULT, tmp_path, **changes))
    assert "changed.json" in error_message(refusal.value) and words in error_message(refusal.value)
    assert not worksheets.result_files(homework)


def test_the_fuller_result_stands_whatever_the_learners_clock_says(homework):
    first = worksheets.load_worksheet(RESULT)
    fuller = replace(first.marked(FirstTry(2, 9, True)), at=first.at.replace(year=2001))
    files = [RESULT, RESULT, worksheets.hand_in(fuller, "result"), RESULT]
    receipts = [worksheets.receive(homework, path)[1] for path in files]
    assert receipts == [Receipt.NEW, Receipt.KNOWN, Receipt.NEWER, Receipt.KNOWN]
    assert list(map(worksheets.load_worksheet, worksheets.result_files(homework))) == [fuller]


def test_two_learners_of_one_name_both_count(homework):
    first = worksheets.load_worksheet(RESULT)
    report = report_on(homework, [first, replace(first, copy="f" * 16)])
    assert [person.name for person in report.people] == ["Zoë 凛", "Zoë 凛 (2)"]
    assert report.mistakes[0].times == 2
