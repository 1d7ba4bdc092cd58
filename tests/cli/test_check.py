"""`nagashi check` on a two-hand game of our own, as it might be saved, altered or damaged."""

import gzip
import json
from collections import Counter

import pytest

from nagashi.cli import main
from nagashi.engine.tiles import tile_set
from nagashi.files.replay import records

# Tenhou numbers the tiles from 0 to 135, four to a kind; 52 is the red 5 of circles.
DEAL = (
    'hai0="1,2,33,36,68,72,104,108,112,116,41,42,60" '  # nine kinds of terminal and honour
    'hai1="0,4,8,24,28,32,48,52,76,80,84,100,101" '  # 123m 789m 40p 234s 88s
    'hai2="5,9,12,20,25,29,49,53,81,85,89,96,97" '  # 234m 678m 45p 345s 77s
    'hai3="3,13,26,37,50,61,73,86,98,109,113,117,121"'
)
HEAD = '<mjloggm ver="2.3"><GO type="9"/><TAIKYOKU oya="0"/>'
ABORT = (
    f'<INIT seed="0,0,0,1,1,132" ten="30,330,320,320" oya="0" {DEAL}/><T64/>'
    '<RYUUKYOKU type="yao9" ba="0,0" sc="30,0,330,0,320,0,320,0" hai0="1"/>'
)
# Both win on East's 3 of circles: pinfu with a red five and the honba, and pinfu with all simples.
SOUTH_WINS = '<AGARI ba="1,0" machi="44" ten="30,2000,0" who="1" fromWho="0" sc="30,-23,330,23,320,0,320,0"/>'
WEST_WINS = (
    '<AGARI ba="1,0" machi="44" ten="30,2000,0" who="2" fromWho="0" sc="7,-20,353,0,320,20,320,0" '
    'owari="-13,-51.3,353,45.3,340,14.0,320,-8.0"/>'
)
DOUBLE_RON = (
    f'<INIT seed="0,1,0,1,1,132" ten="30,330,320,320" oya="0" {DEAL}/><T44/><D44/>{SOUTH_WINS}{WEST_WINS}'
)
GAME = f"{HEAD}{ABORT}{DOUBLE_RON}</mjloggm>"


def altered(old, new):
    assert old in GAME
    return GAME.replace(old, new)


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(record, *words):
        (tmp_path / "game.mjlog").write_bytes(record.encode() if isinstance(record, str) else record)
        status = main(["check", *words, "game.mjlog"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in words else out, err

    return run


def test_json_gives_one_line_for_each_hand(check):
    same = {"file": "game.mjlog", "tenpai": None, "agrees": True, "differences": []}
    following = {"round": 0, "dealer": 0, "honba": 1, "sticks": 0}
    first = {
        "hand": 0,
        "outcome": "nine_terminals",
        "deltas": [0] * 4,
        "next": following,
        "final_scores": None,
    }
    last = {"hand": 1, "outcome": "ron", "deltas": [-4300, 2300, 2000, 0], "next": None}

    assert check(GAME, "--json") == (
        0,
        [same | first, same | last | {"final_scores": [-1300, 35300, 34000, 32000]}],
        "",
    )


@pytest.mark.parametrize(
    "record",
    [
        GAME,
        gzip.compress(GAME.encode()),
        "\ufeff" + GAME,
        '\r\n<?xml version="1.0"?>\r\n<!-- saved -->' + altered("><", ">\r\n\r\n  <"),
        altered(WEST_WINS, f'<BYE who="3"/><UN n3="%44"/>{WEST_WINS}'),
    ],
    ids=["plain", "gzipped", "byte-order mark", "pretty", "disconnect between two wins"],
)
def test_a_record_agrees_however_it_was_saved(check, record):
    assert check(record) == (0, "game.mjlog: all 2 hands agree with Tenhou ranked.\n", "")


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        (
            "30,-23,330,23",
            "30,-26,330,26",
            "Our payments are East −4,300, South +2,300, West +2,000, North 0.",
        ),
        ("-13,-51.3", "-14,-51.4", "The record’s are East −1,400, South 35,300"),
        (
            'seed="0,1,0',
            'seed="1,1,0',
            "We go on to East 1, 1 honba, and the record goes on to East 2, 1 honba.",
        ),
        ('"0,1,0,1,1,132" ten="30,', '"0,1,0,1,1,132" ten="31,', "The record starts it with East 3,100"),
    ],
)
def test_an_altered_result_is_a_disagreement_that_says_where(check, old, new, sentence):
    status, out, _ = check(altered(old, new))

    assert status == 1
    assert sentence in out


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("<D44/>", "<D130/>", "Move 1 is not legal: East cannot discard the green dragon there."),
        ("<D44/>", '<REACH who="0" step="1"/><D44/>', "Move 1 is not legal: East cannot declare riichi by"),
        ('who="2"', 'who="3"', "Move 3 is not legal: North cannot win by ron there."),
        ('type="yao9"', 'type="kaze4"', "The record ends the hand here (Four winds), but under these rules"),
    ],
)
def test_a_hand_that_cannot_be_played_has_no_result(check, old, new, sentence):
    status, lines, _ = check(altered(old, new), "--json")

    (line,) = (line for line in lines if not line["agrees"])
    assert (status, line["outcome"], line["deltas"]) == (1, None, None)
    assert line["differences"][0].startswith(sentence)


def test_the_printed_values_are_the_engines_own(check):
    _, lines, _ = check(altered("30,-23,330,23", "30,-26,330,26"), "--json")

    assert (lines[1]["deltas"], lines[1]["agrees"]) == ([-4300, 2300, 2000, 0], False)


def test_other_rules_give_their_own_results(check):
    status, lines, _ = check(GAME, "--json", "--rules", "m-league")

    assert status == 1
    assert "East cannot abort the hand" in lines[0]["differences"][0]
    assert (lines[1]["deltas"], lines[1]["next"]["dealer"]) == ([-2300, 2300, 0, 0], 1)


@pytest.mark.parametrize("words", [(), ("--rules", "tenhou")])
def test_a_table_without_red_fives_counts_none(check, words):
    _, lines, _ = check(altered('type="9"', 'type="11"'), "--json", *words)

    assert lines[1]["deltas"] == [-3300, 1300, 2000, 0]


@pytest.mark.parametrize(
    ("table", "length", "red_fives", "open_tanyao"),
    [(9, 2, True, True), (1, 1, True, True), (7, 1, False, False)],
)
def test_the_table_type_sets_the_rules_and_each_wall_is_one_full_set(
    tmp_path, table, length, red_fives, open_tanyao
):
    path = tmp_path / "game.xml"
    path.write_text(altered('type="9"', f'type="{table}"'), "utf-8")

    game = records.read_game(path)

    assert (game.rules.play.red_fives, game.rules.scoring.open_tanyao) == (red_fives, open_tanyao)
    for hand in game.hands:
        assert hand.deal.position.length == length
        assert Counter(hand.deal.wall.tiles) == Counter(tile_set(4, (int(red_fives),) * 3))
    assert game == records.read_game(path)


def test_a_single_hand_from_the_middle_of_a_game_agrees(check):
    assert check(altered(DOUBLE_RON, ""))[:2] == (0, "game.mjlog: the one hand agrees with Tenhou ranked.\n")


def test_a_record_that_stops_in_mid_hand_says_so(check):
    status, out, _ = check(altered(SOUTH_WINS + WEST_WINS, ""))

    assert status == 0
    assert "Hand 2 (East 1, 1 honba): The record stops before this hand ends." in out


def test_a_file_that_breaks_off_is_checked_as_far_as_it_goes(check):
    status, out, _ = check(GAME[: GAME.index("<T44/>") + 3])

    assert status == 0
    assert out.endswith("game.mjlog: The record is cut short, and opens as far as it goes.\n")
    status, lines, err = check(GAME[: GAME.index("<T44/>") + 3], "--json")
    assert ([line["outcome"] for line in lines], "cut short" in err) == (["nine_terminals", None], True)


BAD_RECORDS = {
    "empty": (b"", "it is empty"),
    "json": ('{"log": []}', "no hands"),
    "other xml": ("<html/>", "not a game record"),
    "utf-16": (GAME.encode("utf-16"), "Save it with the UTF-8 encoding"),
    "binary": (bytes(range(256)), "not a game record"),
    "cut before a hand": (GAME[:90], "cut short before any hand"),
    "damaged xml": (altered("<T44/>", "<T44<"), "not valid XML"),
    "entities": ('<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + GAME, "DOCTYPE or entities"),
    "damaged gzip": (gzip.compress(GAME.encode())[:10] + b"\xff" * 50, "cannot be unzipped"),
    "large": (GAME + " " * records.SIZE_LIMIT, "limit of 4096 KB"),
    "large once unzipped": (gzip.compress(b" " * (records.SIZE_LIMIT + 1)), "limit of 4096 KB"),
    "too many hands": (altered(ABORT, ABORT * 101), "limit of 100 hands"),
    "no table": (altered('<GO type="9"/>', ""), "GO tag"),
    "no hands": (f"{HEAD}</mjloggm>", "no hands"),
    "deep": (altered("<T44/>", "<a>" * 5000 + "</a>" * 5000), "nested too deeply"),
    "short deals": (altered('hai3="3,', 'hai3="'), "13 tiles"),
}
BAD_HANDS = {
    "three final scores": (altered(",320,-8.0", ""), "Hand 2 of the record is damaged"),
    "no such tile": (altered("<T44/>", "<T136/>"), "Hand 2 of the record is damaged"),
    "no seed": (altered('seed="0,0,0,1,1,132"', ""), "Hand 1 of the record is damaged"),
    "fifth copy": (altered("<T44/>", "<T0/>"), "more copies of the tile 1m"),
    "negative honba": (altered('seed="0,1,', 'seed="0,-1,'), "no game could have"),
    "fifth seat": (altered('who="2"', 'who="4"'), "not at the table"),
    "endless hand": (altered("<D44/>", "<D44/>" * 1000), "more tiles than the wall holds"),
}


@pytest.mark.parametrize(("record", "cause"), BAD_RECORDS.values(), ids=BAD_RECORDS)
def test_bad_input_gets_one_line_that_names_the_file_and_the_cause(check, record, cause):
    status, out, err = check(record)

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert err.startswith("nagashi: game.mjlog: ") and cause in err


@pytest.mark.parametrize(("record", "cause"), BAD_HANDS.values(), ids=BAD_HANDS)
def test_a_bad_hand_is_named_and_the_other_is_checked(check, record, cause):
    status, lines, _ = check(record, "--json")

    (bad,) = (line for line in lines if not line["agrees"])
    assert (status, [line["hand"] for line in lines], bad["outcome"]) == (1, [0, 1], None)
    assert cause in bad["differences"][0]
    assert "1 out of 2 cannot be read" in check(record)[1]


def test_a_hand_without_a_result_does_not_stop_the_next(check):
    _, lines, _ = check(altered("<RYUUKYOKU", "<NOTHING"), "--json")

    assert [line["outcome"] for line in lines] == [None, "ron"]


def test_a_bad_file_does_not_stop_the_rest(check):
    status, out, err = check(GAME, "missing.mjlog", ".")

    assert (status, out) == (2, "game.mjlog: all 2 hands agree with Tenhou ranked.\n")
    assert [line.split(": ")[1] for line in err.splitlines()] == ["missing.mjlog", "."]


def test_rules_for_another_number_of_players_are_refused(check):
    status, _, err = check(GAME, "--rules", "tenhou-sanma")

    assert (status, "a game of 4 players" in err) == (2, True)


def test_wildcards_that_the_shell_left_are_expanded(tmp_path, capsys):
    (folder := tmp_path / "club [2]").mkdir()
    for name in ("b.mjlog", "a.mjlog", "notes.txt"):
        (folder / name).write_text(GAME, "utf-8")

    assert main(["check", "--json", str(folder / "*.mjlog")]) == 0
    files = [json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()]
    assert files == [str(folder / name) for name in ("a.mjlog", "a.mjlog", "b.mjlog", "b.mjlog")]
    assert main(["check", str(folder / "*.json")]) == 2
    assert "There is no file or folder at" in capsys.readouterr().err
