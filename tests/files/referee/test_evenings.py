"""Score sheets on disk, and as CSV."""

import csv
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.referee.evenings import csv_bytes, load_evening, save_evening
from nagashi.text.score_sheet import hand_cells, result_cells

FIXTURE = Path(__file__).parents[2] / "fixtures" / "sheet-format-1" / "evening.json"


def test_format_1_opens_whole_and_is_written_back_the_same(tmp_path):
    evening = load_evening(FIXTURE)
    finished, running = evening.tables
    assert finished.tally.scores == (58_300, 50_400, 1300, 10_000)
    assert [each.penalty for each in finished.tally.standings] == [0, 0, -20_000, 0]
    assert running.tally.scores == (31_000, 41_000, 33_000) and running.tally.next
    assert running.in_progress.riichi == {2}
    save_evening(evening, tmp_path / "again.json")
    assert load_evening(tmp_path / "again.json") == evening


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path):
    (path := tmp_path / "evening.json").write_text(FIXTURE.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert load_evening(path) == load_evening(FIXTURE)


@pytest.mark.parametrize(
    ("damage", "key"),
    [
        (lambda file, table: file.update(format=2), "newer_format"),
        (lambda file, table: table["players"].pop(), "sheet.bad_players"),
        (lambda file, table: table["hands"][0].update(discarder=7), "sheet.bad_hand"),
        (lambda file, table: table["hands"][0].update(claims=[]), "sheet.bad_hand"),
        (lambda file, table: table.update(in_progress={"riichi": [4]}), "sheet.bad_hand"),
        (lambda file, table: table["hands"][0].update(riichis=[0]), "sheet.damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, damage, key):
    file = json.loads(FIXTURE.read_bytes())
    damage(file, file["evening"]["tables"][0])
    (path := tmp_path / "evening.json").write_text(json.dumps(file), "utf-8")
    with pytest.raises(InputError) as refusal:
        load_evening(path)
    assert refusal.value.key == key


@pytest.mark.parametrize("cells", [result_cells, hand_cells])
def test_names_stay_text_and_figures_stay_numbers(cells):
    evening = load_evening(FIXTURE)
    evening = evening.with_table(0, replace(evening.tables[0], players=("=1+1", "＠me", 'a,"b";-2', "千尋")))
    lines = csv_bytes(cells(evening)).decode("utf-8-sig").splitlines()
    rows = csv.DictReader(lines, quoting=csv.QUOTE_NONNUMERIC)
    scores = {row["Player"]: row["Score"] for row in rows if row["Table"] == 1}
    assert scores == {"'=1+1": 58_300, "'＠me": 50_400, 'a,"b";\'-2': 1300, "千尋": 10_000}
