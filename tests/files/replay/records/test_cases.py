"""Small records of our own, each standing for a way in which real ones differ from the ideal."""

import gzip
import io
import json
import tarfile
import zipfile
from pathlib import Path

import pytest

from nagashi.cli import main
from nagashi.errors import InputError
from nagashi.files.kinds import FileKind, kind_of
from nagashi.files.replay import records, search
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.replay.imported import shown_indicators
from nagashi.training.replay.lines import recorded_line
from tests.files.replay.records.samples import (
    RECORD_CASES,
    agreed,
    bot_game,
    events_of,
    jsonl,
    link,
    tenhou_json,
)


def case(number):
    return next(path for path in RECORD_CASES.glob(f"{number:02}-*") if path.suffix != ".toml")


def document(number):
    return json.loads(case(number).read_text("utf-8"))


@pytest.fixture
def check(tmp_path, capsys):
    def run(record, *words):
        if not isinstance(record, Path):
            text, record = record if isinstance(record, str) else json.dumps(record), tmp_path / "game.txt"
            record.write_text(text, "utf-8")
        status = main(["check", "--json", *words, str(record)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize(
    ("number", "outcome", "deltas", "note"),
    [
        (1, "ron", [0, -2000, 2000, 0], "converter miscounted"),
        (2, "ron", [-4300, 2300, 2000, 0], "converter miscounted"),
        (3, "ron", [0, -8000, 8000, 0], "from hands 1 and 2, which M.League fits"),
        (4, "tsumo", [-1700, 2800, -1100], "“Tsumo loss: No” (from hand 1)"),
        (5, "ron", [0, 8700, -7700, 0], "cannot be confirmed"),
        (6, "ron", [0, 8700, -7700, 0], "does not say where it was played"),
        (7, "ron", [0, -2000, 2000, 0], "does not give the rules of its room"),
        (8, "ron", [0, -2000, 2000, 0], "leaves out this hand’s dora indicator"),
        (9, "ron", [0, 3000, -2000, 0], "“Ura dora: Not used” (from hand 1)"),
        (12, "triple_ron", [0, 0, 0, 0], ""),
    ],
)
def test_the_record_agrees(check, number, outcome, deltas, note):
    status, lines, err = check(case(number))

    assert (status, lines[0]["outcome"], lines[0]["deltas"]) == (0, outcome, deltas)
    assert note in " ".join([err, *(said for line in lines for said in line.get("notes", ()))])


@pytest.mark.parametrize(
    ("number", "words"),
    [(10, ("Majiang", "to Tenhou JSON")), (11, ("Riichi City", "to Tenhou JSON")), (13, ("Unzip it",))],
)
def test_another_kind_of_file_is_named(check, number, words):
    status, _, err = check(case(number))

    assert status == 2 and all(word in err for word in words) and "damaged" not in err


def test_an_archive_is_one_whatever_is_inside(tmp_path):
    with zipfile.ZipFile(tmp_path / "games.toml", "w") as archive:
        archive.writestr("2024010120gm-00a9-0000-0123abcd", '\nname = "Club"\n{"kind": "nagashi-save"}')
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.add(case(1), "game.json")
    (tmp_path / "games.tgz").write_bytes(gzip.compress(packed.getvalue()))

    for name in ("games.toml", "games.tgz"):
        assert search.examine(tmp_path / name).error.key == "record_archive"


def test_named_rules_are_used_as_they_are(check):
    status, lines, err = check(case(3), "--rules", "mahjong-soul")
    assert (status, lines[0]["deltas"], "worked" in err) == (1, [0, -7700, 7700, 0], False)

    status, lines, _ = check(case(9), "--rules", str(RECORD_CASES / "09-no-ippatsu.toml"))
    assert (status, lines[0]["deltas"]) == (0, [0, 3000, -2000, 0])


@pytest.mark.parametrize("room", ["Gold Room South", "3-Player Jade Room", "王座の間南喰赤", "鳳南喰赤"])
def test_a_ranked_room_is_never_given_other_rules(check, room):
    game = document(3)
    game["rule"]["disp"] = room

    status, lines, err = check(game)

    assert (status, lines[0]["deltas"], err.count("worked")) == (1, [0, -7700, 7700, 0], 0)


@pytest.mark.parametrize(("room", "paid"), [("Gold Room South", 1000), ("Tounament South", 3900), ("", 1300)])
def test_a_payment_altered_together_with_the_scores_is_reported(check, room, paid):
    game = document(1)
    game["rule"]["disp"] = room
    game["log"][0][-1][1] = [0, -paid, paid, 0]
    game["log"][1][1] = [25000, 25000 - paid, 25000 + paid, 25000]

    status, lines, _ = check(game)

    assert (status, [line["agrees"] for line in lines]) == (1, [False, True])


@pytest.mark.parametrize(
    ("number", "deltas", "agrees"),
    [(1, None, True), (2, None, True), (1, [0, -2000, 4000, 0], False), (1, [0, -3000, 3000, 0], False)],
)
def test_without_later_scores_only_the_known_slips_are_excused(check, number, deltas, agrees):
    game = document(number)
    del game["log"][1]
    game["log"][0][-1][1] = deltas or game["log"][0][-1][1]

    _, (line,), _ = check(game)

    assert (line["agrees"], "notes" in line) == (agrees, agrees)


def test_a_made_up_dora_indicator_is_not_shown():
    first, second = recorded_line(records.read_game(case(8))).hands

    assert [len(shown_indicators(hand.end)[0]) for hand in (first, second)] == [1, 0]


def test_a_hand_without_its_dora_is_neither_exported_nor_reviewed(tmp_path, capsys):
    assert main(["export", str(case(8)), "-o", str(tmp_path / "game.jsonl")]) == 2
    assert "Hand 2 of the record has no dora indicator" in capsys.readouterr().err

    main(["review", "--json", str(case(8))])
    assert {json.loads(line)["hand"] for line in capsys.readouterr().out.splitlines()} == {0}


def test_ura_that_other_rules_would_count_are_marked_as_ours():
    line = recorded_line(records.read_game(case(9)))

    assert [view.hands[0].fitted_dora for view in (line, line.under(bundled_ruleset("tenhou"), 2))] == [
        False,
        True,
    ]


def test_two_red_fives_in_a_suit_both_count(check):
    """All simples and a pair of red fives, on a closed wait: 3 han and 40 fu."""
    game = document(7) | {"rule": {"disp": "Friendly South", "aka51": 1, "aka52": 2, "aka53": 1}}
    hand = game["log"][0]
    hand[10] = [12, 13, 14, 16, 17, 18, 52, 52, 33, 34, 35, 36, 38]
    hand[8], hand[-1][1] = [37], [0, -5200, 5200, 0]

    status, (line,), _ = check(game)

    assert (status, line["deltas"]) == (0, [0, -5200, 5200, 0])


@pytest.mark.parametrize(
    "other",
    [
        {"name": ["E", "F", "G", "H"]},
        {"rule": {"disp": "鳳南喰赤"}},
        {"log": document(4)["log"]},
        {"log": document(2)["log"][:1]},
    ],
    ids=["players", "room", "three players", "another first hand"],
)
def test_links_from_two_games_are_not_merged(other):
    game = document(1)
    game["log"][0][0][1] = other.get("log", game["log"])[0][0][1] = 0

    with pytest.raises(InputError) as refusal:
        records.read_text(f"{link(game)}\n{link(game | other)}")

    assert refusal.value.key == "record_several"


@pytest.mark.parametrize("heading", ["[East]", "[East]\nA good hand:", "[slide]", "name"])
def test_a_link_under_any_heading_is_a_record(tmp_path, heading):
    (tmp_path / "links.txt").write_text(f"{heading}\n{link(document(7))}\n", "utf-8")

    assert kind_of(tmp_path / "links.txt") is FileKind.RECORD
    assert search.examine(tmp_path / "links.txt").hands == 1


def spoilt(form):
    """A game whose second hand cannot be read."""
    record = bot_game()[0]
    game = tenhou_json(record)
    if form == "mjai":
        events = events_of(record)
        second = [at for at, event in enumerate(events) if event["type"] == "start_kyoku"][1]
        return jsonl(events[: second + 3]) + '{"type" "tsumo"}\n' + jsonl(events[second + 4 :])
    if form == "links":
        links = [link(game | {"log": [hand]}) for hand in game["log"]]
        return "\n".join([links[0], links[1].replace("%2C", "%3B", 5), *links[2:]])
    game["log"][1][4].pop()
    return json.dumps(game)


@pytest.mark.parametrize("form", ["mjai", "links", "tenhou json"])
def test_one_bad_hand_leaves_the_rest(tmp_path, form):
    results = bot_game()[1]
    (tmp_path / "game").write_text(spoilt(form), "utf-8")

    game, examined = records.read_game(tmp_path / "game"), search.examine(tmp_path / "game")

    assert ([hand.number for hand in game.unread], agreed(game)) == ([1], [results[0], *results[2:]])
    assert (examined.hands, examined.error.details["hand"]) == (len(results) - 1, 2)
