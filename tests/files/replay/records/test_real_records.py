"""Real Tenhou JSON and mjai files, against their own recorded results and their XML twins."""

import csv

import pytest

from nagashi.errors import InputError
from nagashi.files.replay import records
from nagashi.training.replay.checking import check_hand

# Their converter writes no ura indicators, so these riichi wins agree only with indicators chosen to fit.
FITTED = {"majsoul/game-0689.mjai.jsonl": [2, 3, 8], "majsoul/sanma/game-0677.mjai.jsonl": [3, 4, 5]}


@pytest.fixture(scope="module")
def games(shared):
    """Each row of the index that is neither XML nor a raw dump, with its game."""
    index = csv.DictReader((shared / "logs" / "INDEX.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    rows = [row for row in index if row["format"] in ("tenhou6-json", "mjai-jsonl")]
    assert len(rows) == 54
    return [(row, records.read_game(shared / "logs" / row["file"])) for row in rows]


def test_every_hand_agrees(games):
    differences, fitted = {}, {}
    for row, game in games:
        assert (len(game.hands), game.rules.seats) == (int(row["hands"]), int(row["players"]))
        assert not game.cut_short
        for number, hand in enumerate(game.hands):
            if found := check_hand(hand, game.rules).differences:
                differences[row["file"], number] = found
            if hand.fitted_dora:
                fitted.setdefault(row["file"], []).append(number)

    assert (differences, fitted) == ({}, FITTED)


def test_a_site_that_is_not_a_guess_is_the_right_one(games):
    for row, game in games:
        if "rules" not in game.guessed:
            assert (game.fit.usual if game.fit else game.rules).name.startswith(row["platform"])
        else:
            assert row["file"] in ("majsoul/game-0705.mjai.jsonl", "mjai/game-0692.jsonl")


def test_a_game_in_two_formats_has_the_same_moves_tiles_and_results(games, shared):
    def essence(hand):
        shown = (hand.shown.live, hand.shown.replacements, hand.shown.dora, hand.shown.ura)
        return (
            hand.deal.position,
            hand.deal.wall.hands,
            shown,
            hand.moves,
            hand.result.outcome,
            hand.result.deltas,
        )

    twins = [(game, row["same_game_as"]) for row, game in games if row["same_game_as"] != "-"]
    assert len(twins) == 19
    for game, name in twins:
        twin = records.read_game(shared / "logs" / name)

        assert game.rules == twin.rules
        assert list(map(essence, game.hands)) == list(map(essence, twin.hands))[: len(game.hands)]
        if len(game.hands) > 1:
            assert game.hands[-1].result.final_scores == twin.hands[-1].result.final_scores


def test_a_raw_mahjong_soul_dump_is_told_from_a_record(shared):
    with pytest.raises(InputError) as refusal:
        records.read_game(shared / "logs" / "majsoul" / "game-0682.decoded.json")

    assert (refusal.value.key, refusal.value.file) == ("record_majsoul_dump", "game-0682.decoded.json")
