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
    club.write_text(
        'format = 1\nname = "Club"\nbase = "tenhou"\n[draw]\nriichi_sticks = "returned"\n', "utf-8"
    )
    main(["settle", "--json", "--rules", str(club), "--abort", "four_riichi", "--sticks", "5"])
    result = json.loads(capsys.readouterr().out)
    assert (result["deltas"], result["sticks_left"]) == ([1000] * 4, 1)


def test_the_text_explains_and_ends_with_the_changes(capsys):
    main(["settle", "--tenpai", "S"])
    printed = capsys.readouterr().out
    assert "The deal passes to South" in printed
    assert printed.split()[-8:] == ["East", "−1,000", "South", "+3,000", "West", "−1,000", "North", "−1,000"]


@pytest.mark.parametrize(
    ("arguments", "over", "final"),
    [
        # The dealer is noten. North has 29,000 + 3,000, is first, and takes the stick.
        (
            "ema-2025 --round south4 --riichi N --scores 30000,30000,30000,29000",
            True,
            [29000, 29000, 29000, 33000],
        ),
        (
            "ema-2025 --round south4 --riichi N --scores 30,000,30,000,30,000,29,000",
            True,
            [29000, 29000, 29000, 33000],
        ),
        ("ema-2025 --round south4 --riichi N", True, None),
        ("ema-2025 --round south4 --tenpai E --scores 60000,20000,20000,20000", False, None),
        ("ema-2025 --round south3 --scores 30000,30000,30000,30000", False, None),
        (
            "ema-2025 --round East-4 --length EAST_ONLY --scores=-500,60500,30000,30000",
            True,
            [-500, 60500, 30000, 30000],
        ),
        # Bust, and no bust at exactly zero.
        ("tenhou --nagashi S --scores 3900,30000,30000,36100", True, [-100, 38000, 28000, 34100]),
        ("tenhou --nagashi S --scores 4000,30000,30000,36000", False, None),
        # The dealer's stop needs first place and 30,000.
        (
            "tenhou --round south4 --tenpai E --scores 27000,25000,24000,24000",
            True,
            [30000, 24000, 23000, 23000],
        ),
        ("tenhou --round south4 --tenpai E --scores 26900,25100,24000,24000", False, None),
        # The extra round begins, ends at the target, and runs out.
        ("tenhou --round south4 --tenpai S --scores 25000,25000,25000,25000", False, None),
        (
            "tenhou --round west1 --tenpai S --scores 25000,27000,24000,24000",
            True,
            [24000, 30000, 23000, 23000],
        ),
        ("tenhou --round west4 --tenpai S", True, None),
        # In South 4 it was South who dealt first, and so wins a tie with East and takes the stick.
        (
            "tenhou --round south4 --sticks 1 --scores 35000,35000,15000,14000",
            True,
            [35000, 36000, 15000, 14000],
        ),
        ("tenhou-sanma --round south3 --nagashi S --scores 35000,35000,35000", True, [31000, 41000, 33000]),
    ],
)
def test_games_end(capsys, arguments, over, final):
    assert main(["settle", "--json", "--rules", *arguments.split()]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["game_over"], result["final_scores"]) == (over, final)
    assert any(step["topic"] == "honba" for step in result["steps"]) != over
    assert (result["next_honba"] is None, result["sticks_left"] is None) == (over, over)


def test_a_wind_is_a_letter_a_word_or_a_character(capsys):
    assert main(["settle", "--json", "--tenpai", "e,South,西"]) == 0
    assert json.loads(capsys.readouterr().out)["deltas"] == [1000, 1000, 1000, -3000]


def test_seats_count_from_east_in_any_round(capsys):
    main(["settle", "--json", "--round", "south 3", "--riichi", "N"])
    result = json.loads(capsys.readouterr().out)
    assert result["deltas"] == [-1000, -1000, -1000, 3000]
    payment = next(step for step in result["steps"] if step["topic"] == "payment")
    assert {(each["from"], each["to"]) for each in payment["transfers"]} == {
        ("E", "N"),
        ("S", "N"),
        ("W", "N"),
    }


def test_the_text_of_a_last_hand_has_the_sticks_the_places_and_sums_that_add_up(capsys):
    last_hand = "--rules ema-2025 --round south4 --riichi N --scores 30000,30000,30000,29000"
    main(["settle", *last_hand.split()])
    printed = " ".join(capsys.readouterr().out.split())
    assert "The deal passes" not in printed and "come to" not in printed
    for words in ("The game is over", "The last stick goes to North", "1st North 33,000"):
        assert words in printed
    assert printed.endswith(
        "Paid for riichi: East 0 South 0 West 0 North −1,000 "
        "Settlement: East −1,000 South −1,000 West −1,000 North +3,000 "
        "Leftover sticks: East 0 South 0 West 0 North +1,000 "
        "Whole hand: East −1,000 South −1,000 West −1,000 North +3,000"
    )


def test_the_text_says_what_hangs_on_missing_scores_and_when_they_do_not_add_up(capsys):
    main(["settle", "--round", "south 4"])
    assert "The game ends if anyone has 30,000" in capsys.readouterr().out
    main(["settle", "--scores", "31200,25000,25000,25000"])
    assert "come to 106,200, but the game began with 100,000" in capsys.readouterr().out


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
        ("--round south5", '"south 3"'),
        ("--rules ema-2025 --round west1", "last possible hand is South 4"),
        ("--rules tenhou-sanma --round east4", "has no East 4"),
        ("--length long", "east_only"),
        ("--scores 25000,25000,50000", "Give 4 scores"),
        ("--scores 25000,25000,25050,24950", "multiple of 100"),
        ("--scores --json", "--scores=-500,"),
        ("--abort boredom", "nine_terminals"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    assert main(["settle", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


@pytest.mark.parametrize(("rules", "east", "warned"), [("tenhou", 40500, True), ("ema-2025", 60500, False)])
def test_a_score_that_starts_below_zero_is_questioned_under_bust_rules(capsys, rules, east, warned):
    assert main(["settle", "--rules", rules, f"--scores={east},-500,30000,30000"]) == 0
    printed = capsys.readouterr().out
    assert ("already below zero" in printed) == warned
    assert "fell below zero" not in printed
