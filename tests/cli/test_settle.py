import json

import pytest

from nagashi.cli import main


@pytest.mark.parametrize(
    ("arguments", "deltas", "then"),
    [
        ("tenhou --tenpai E,S,W --nagashi N --sticks 2", [-4000, -2000, -2000, 8000], (True, 1, 2)),
        ("ema-2016 --tenpai E,S,W --nagashi N --sticks 2", [1000, 1000, 1000, -3000], (True, 1, 2)),
        ("house-win --tenpai e,south,W --nagashi n --sticks 2", [-4000, -2000, -2000, 10000], (False, 0, 0)),
        ("house-win --nagashi E --honba 1 --sticks 1", [13300, -4100, -4100, -4100], (True, 2, 0)),
        ("house-concealed --tenpai W --nagashi S --opened S", [-1000, -1000, 3000, -1000], (False, 1, 0)),
        ("mahjong-soul --nagashi S --abort four_riichi --sticks 4", [0, 0, 0, 0], (True, 1, 4)),
        ("tenhou --abort four_riichi", [0, 0, 0, 0], (True, 1, 4)),
        ("tenhou --abort four_kans --riichi E,S,W,N", [0, 0, 0, 0], (True, 1, 4)),
        ("tenhou --riichi E,S", [1500, 1500, -1500, -1500], (True, 1, 2)),
        ("tenhou-sanma --nagashi S", [-4000, 6000, -2000], (False, 1, 0)),
    ],
)
def test_the_worked_rulings(capsys, arguments, deltas, then):
    assert main(["settle", "--json", "--rules", *arguments.split()]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["deltas"] == deltas
    assert (result["dealer_repeats"], result["next_honba"], result["sticks_left"]) == then
    assert all(step["text"] and step["source"] for step in result["steps"])


def test_after_four_riichi_a_house_rule_gives_each_player_their_stick_back(capsys, tmp_path):
    club = tmp_path / "club.toml"
    club.write_text('format = 1\nname = "Club"\nbase = "tenhou"\n[draw]\nriichi_sticks = "returned"\n')
    main(["settle", "--json", "--rules", str(club), "--abort", "four_riichi", "--sticks", "5"])
    result = json.loads(capsys.readouterr().out)
    assert (result["deltas"], result["sticks_left"]) == ([1000] * 4, 1)


def test_the_text_explains_and_ends_with_the_changes(capsys):
    main(["settle", "--tenpai", "S"])
    printed = capsys.readouterr().out
    assert "The deal passes to South" in printed
    assert printed.split()[-8:] == ["East", "−1,000", "South", "+3,000", "West", "−1,000", "North", "−1,000"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--rules tenho", "mahjong-soul"),
        ("--rules missing.toml", "missing.toml"),
        ("--tenpai X", "E, S, W, N"),
        ("--rules tenhou-sanma --tenpai N", "E, S, W."),
        ("--honba -1", "0 to 99"),
        ("--nagashi E,S,W,N", "only 52"),
        ("--rules ema-2016 --abort four_riichi", "play goes on"),
        ("--riichi E,S,W,N --nagashi S", "four riichi would have aborted the hand"),
        ("--rules tenhou-sanma --abort triple_ron", "takes four players"),
        ("--riichi S --opened S", "South cannot be in riichi"),
        ("--abort four_riichi --sticks 2", "at least 4 sticks"),
        ("--riichi E,S --sticks 1", "at least 2 sticks"),
        ("--last-discard E,S", "E, S, W, N"),
        ("--abort boredom", "nine_terminals"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    assert main(["settle", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
