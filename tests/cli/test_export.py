import json
import os
import subprocess
import sys

import pytest

from nagashi.cli import main
from nagashi.files.base import paths
from nagashi.files.present.talks import load_talk, ready_talks
from tests.printed import pages_of

NAGASHI = paths.bundled("saves", "scenarios", "03-first-nagashi.toml")
FOUR_WINDS = paths.bundled("saves", "scenarios", "19-four-winds.toml")
TALK = ready_talks()[0]
UNFINISHED = paths.bundled("saves", "nagashi-in-reach.json")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(*words):
    return main(["export", *map(str, words)])


def text_of(name):
    return pages_of(name)[0]


def test_a_quiz_has_its_key_beside_it_and_replaces_neither_unasked(tmp_path, capsys):
    words = ["--what", "quiz", "--topics", "Noten, aborts", "--questions", 3, "-o", "quiz.pdf"]
    assert export(*words) == 0
    assert text_of("quiz.pdf").text.count("Nextdealer") == 3 and "Answer key" in text_of("quiz-key.pdf")
    (tmp_path / "quiz.pdf").unlink()
    assert export(*words) == 2 and "quiz-key.pdf exists" in capsys.readouterr().err
    assert export("--what", "quiz", "--topics", "aborts", "--rules", "ema-2016", "-o", "a.pdf") == 2
    assert "no abortive draw" in capsys.readouterr().err
    assert export("--what", "quiz", "--topics", "fu", "-o", "a.pdf") == 2
    assert "table, noten, nagashi, aborts" in capsys.readouterr().err


def test_a_talk_is_printed_with_its_notes_and_the_answers_of_the_chosen_rules(tmp_path):
    (tmp_path / "talk.toml").write_text(
        """title = "Thursday"
chosen_rules = true
[[slide]]
title = "Welcome"
notes = "Thank the hosts."
ask = "Who pours?"
choices = ["East", "The youngest"]
answer = "B"
[[slide]]
scenario = "first-nagashi"
title = "What is paid?"
caption = "A clean pond."
question = "payment"
show = []
""",
        "utf-8",
    )
    assert (
        export("talk.toml", "-o", "tenhou.pdf")
        == export("talk.toml", "--rules", "ema-2016", "-o", "ema.pdf")
        == 0
    )
    tenhou, ema = text_of("tenhou.pdf"), text_of("ema.pdf")
    assert "Notes Thank the hosts." in ema and "B The youngest (the answer)" in ema
    assert "+8,000" in tenhou and "+8,000" not in ema and "EMA 2016" in ema


@pytest.mark.parametrize("talk", ready_talks(), ids=lambda path: path.stem)
def test_a_printed_ready_talk_has_every_slide(talk):
    assert export(talk, "--rules", "tenhou-sanma", "--lang", "ja", "-o", "talk.pdf") == 0
    pages = pages_of("talk.pdf")
    assert all(any(slide.title["ja"] in page for page in pages) for slide in load_talk(talk).slides)


def test_a_picture_needs_no_display(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    command = [sys.executable, "-m", "nagashi", "export", UNFINISHED, "--seat", "w", "-o", "Table.PNG"]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True)
    assert (done.stdout, done.stderr) == ("Wrote Table.PNG\n", "")
    assert (tmp_path / "Table.PNG").read_bytes()[16:24] == (3840).to_bytes(4) + (2160).to_bytes(4)


def test_other_rules_settle_the_hand_again_without_its_caption():
    assert export(NAGASHI, "--rules", "ema-2016", "--title", "<b>&", "-o", "hand.pdf") == 0
    text = text_of("hand.pdf")
    assert "+1,000 +1,000 +1,000 −3,000" in text
    assert "<b>&" in text
    assert "8,000" not in text


def test_a_title_may_hold_the_joiners_that_a_file_may():
    assert export(NAGASHI, "--title", "Auf\N{ZERO WIDTH NON-JOINER}lage", "-o", "hand.pdf") == 0


def test_a_ruleset_file_gives_its_reference(tmp_path):
    (tmp_path / "club.toml").write_text(
        'name = "部 & <club>"\nbase = "tenhou"\nnagashi.value = "baiman"', "utf-8"
    )
    assert export("club.toml", "--lang", "ja", "-o", "club.pdf") == 0
    assert "部 & <club>" in text_of("club.pdf")
    assert "+16,000 −8,000 −4,000" in text_of("club.pdf")


def test_a_real_record_gives_its_first_hand_and_the_whole_game_as_mjai(shared):
    record = shared / "logs" / "tenhou-xml" / "nagashi-007.mjlog"
    assert export(record, "-o", "hand.pdf") == 0
    assert "−4,000 −2,000 −2,000 +8,000" in text_of("hand.pdf")
    assert export(record, "-o", "game.jsonl") == 0
    assert main(["check", "game.jsonl"]) == 0


def test_a_file_is_replaced_only_when_forced(tmp_path):
    out = tmp_path / "hand.jsonl"
    out.write_text("mine", "utf-8")
    assert export(NAGASHI, "-o", out) == 2
    assert out.read_text("utf-8") == "mine"
    assert export(NAGASHI, "-o", out, "--force") == 0
    assert json.loads(out.read_text("utf-8").splitlines()[0])["type"] == "start_game"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([NAGASHI, "-o", "a.gif"], "has to end in"),
        (["-o", "a.png"], "needs a hand"),
        (["-o", "a.jsonl"], "needs a hand"),
        (["--what", "quiz", "-o", "a.png"], "only as .pdf"),
        (["missing.json", "-o", "a.png"], "missing.json"),
        ([TALK, "-o", "a.png"], "printed whole"),
        ([NAGASHI, "--hand", "2", "-o", "a.pdf"], "only one"),
        ([NAGASHI, "--hand", "0", "-o", "a.pdf"], "from 1"),
        ([NAGASHI, "--rules", "tenhou-sanma", "-o", "a.pdf"], "players"),
        ([NAGASHI, "--rules", "ema-2016", "-o", "a.jsonl"], "--rules"),
        ([NAGASHI, "--title", "x" * 81, "-o", "a.pdf"], "at most 80"),
        ([FOUR_WINDS, "--rules", "ema-2016", "-o", "a.pdf"], "EMA 2016"),
        ([UNFINISHED, "--what", "settlement", "-o", "a.pdf"], "not finished"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(words, cause, capsys, tmp_path):
    assert export(*words) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(tmp_path.iterdir()) == []
