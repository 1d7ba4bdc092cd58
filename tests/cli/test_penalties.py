"""The worked rulings, through `nagashi settle`. East deals, with one honba."""

import json

import pytest

from nagashi.cli import main

NOTHING = [0, 0, 0, 0]


@pytest.fixture
def settled(capsys):
    def settle(rules, facts):
        assert main(["settle", "--rules", str(rules), "--honba", "1", "--json", *facts.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return settle


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text('base = "tenhou"\n[penalty]\nchombo = "reverse_mangan"\n', "utf-8")
    return path


def ruling(report):
    return tuple(report[key] for key in ("deltas", "penalties", "dealer_repeats", "next_honba"))


def test_a_noten_riichi_voids_the_draw_and_its_stick_goes_back(settled):
    report = settled("wrc-2025", "--tenpai E --noten-riichi S --sticks 1")
    assert ruling(report) == ([0, 1000, 0, 0], [0, -30000, 0, 0], True, 1)
    assert (report["outcome"], report["sticks_left"]) == ("chombo", 0)


def test_sticks_from_earlier_hands_stay(settled):
    assert settled("wrc-2025", "--noten-riichi S --riichi W --sticks 5")["sticks_left"] == 3


@pytest.mark.parametrize("rules", ["ema-2016", "ema-2025", "m-league"])
def test_a_chombo_moves_no_points_in_a_tournament(settled, rules):
    assert ruling(settled(rules, "--chombo W")) == (NOTHING, [0, 0, -20000, 0], True, 1)


def test_each_of_several_offenders_loses_the_whole_penalty(settled):
    assert ruling(settled("wrc-2025", "--chombo S,N")) == (NOTHING, [0, -30000, 0, -30000], True, 1)


@pytest.mark.parametrize(
    ("seat", "deltas"), [("W", [4000, 2000, -8000, 2000]), ("E", [-12000, 4000, 4000, 4000])]
)
def test_a_club_pays_a_reverse_mangan_at_the_table(settled, club, seat, deltas):
    assert ruling(settled(club, f"--chombo {seat}")) == (deltas, NOTHING, True, 1)


def test_a_dead_hand_is_noten(settled):
    report = settled("ema-2025", "--tenpai E,S --dead S")
    assert ruling(report) == ([3000, -1000, -1000, -1000], NOTHING, True, 2)


def test_a_leading_last_dealer_does_not_stop_on_a_replay(settled, club):
    assert not settled(club, "--chombo W --round south4 --scores 40000,20000,20000,20000")["game_over"]


def test_a_chombo_in_a_later_hand_is_reported_from_east(settled):
    assert settled("wrc-2025", "--chombo S --round south3")["penalties"] == [0, -30000, 0, 0]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("--rules tenhou --chombo W", "no penalties are set"),
        ("--rules mahjong-soul --dead S", "no penalties are set"),
        ("--rules wrc-2025 --tenpai S --noten-riichi S", "both tenpai"),
        ("--rules wrc-2025 --noten-riichi S --sticks 0", "at least 1 stick"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(capsys, facts, cause):
    assert main(["settle", *facts.split()]) == 2
    assert cause in capsys.readouterr().err
