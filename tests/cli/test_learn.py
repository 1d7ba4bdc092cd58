import json
import subprocess
import sys

import pytest

from nagashi.cli import main


def test_the_list_needs_no_window():
    code = "import sys, nagashi.cli; nagashi.cli.main(['learn', '--list', '--json'])"
    code += "; sys.exit('pygame' in sys.modules)"
    rows = json.loads(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)

    assert rows[0] == {"id": "the-tiles", "kind": "lesson", "title": "The tiles"}
    assert sum(row["kind"] == "lesson" for row in rows) >= 14
    assert sum(row["kind"] == "drill" for row in rows) >= 6
    assert len({row["id"] for row in rows}) == len(rows)


def test_the_list_in_japanese_with_an_id_as_people_type_it(capsys):
    assert main(["learn", "Four_Winds", "--list", "--lang", "ja"]) == 0

    assert capsys.readouterr().out == "four-winds  4人が同じ風牌（四風連打）\n"


@pytest.mark.parametrize(("words", "named"), [(["nonsense"], "nonsense"), (["--json"], "--list")])
def test_bad_input_is_one_line(capsys, words, named):
    assert main(["learn", *words]) == 2

    (line,) = capsys.readouterr().err.splitlines()
    assert named in line
