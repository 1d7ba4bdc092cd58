"""No ippatsu, ura or kan dora, and other numbers of red fives, wherever a hand is dealt or valued."""

from collections import Counter

import pytest

from nagashi.cli import main
from nagashi.engine.red_fives import count_reds, turns_plain
from nagashi.engine.tiles import parse_tiles, tile_set
from nagashi.errors import InputError
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.text import yaku
from nagashi.text.glossary import yaku_term
from nagashi.training.any_hand.adding import added
from nagashi.training.any_hand.checks import check
from nagashi.training.any_hand.entered import EnteredHand, HandPart, WinFacts, read_line
from nagashi.training.any_hand.study import entered_value
from nagashi.training.practice.deals import Practice, prepare
from nagashi.training.replay.imported import shown_indicators
from nagashi.training.replay.lines import recorded_line
from nagashi.training.scenarios.builder.search import rebuilding
from nagashi.work import finish
from tests.files.replay.records.samples import SCENARIOS, agreed, play
from tests.tables import PINFU, E, S, Table, ruleset

NO_LUCK = {"scoring.ippatsu": False, "scoring.ura_dora": False, "play.kan_dora": False}
REDS = {"play.red_characters": 0, "play.red_circles": 2, "play.red_bamboo": 4}
CLUB = ruleset("tenhou", NO_LUCK | REDS)
TWO_REDS = "123m340p067p23s88s win 4s"


@pytest.mark.parametrize(
    ("base", "play_table", "reds"),
    [
        ("ema-2016", "red_fives = true", (1, 1, 1)),
        ("tenhou", "red_fives = false\nred_circles = 2", (0, 0, 0)),
        ("tenhou", "red_circles = 2", (1, 2, 1)),
        ("tenhou-sanma", "red_circles = 4", (0, 4, 1)),
    ],
)
def test_a_file_says_how_many_fives_are_red(base, play_table, reds, tmp_path):
    (path := tmp_path / "club.toml").write_text(f'format = 1\nbase = "{base}"\n[play]\n{play_table}', "utf-8")

    assert load_ruleset(path).reds == reds


def test_a_game_is_dealt_scored_and_exported_by_them():
    record, results = play(CLUB)

    for write in (records.write_mjai, records.write_tenhou):
        game = records.read_text(write(record, len(record.nodes) - 1))
        assert (game.rules.reds, agreed(game)) == ((0, 2, 4), results)
    for hand in recorded_line(game).hands:
        assert count_reds(hand.played.deal.wall.tiles) == (0, 2, 4)
        assert [len(row) for row in shown_indicators(hand.end, after_win=True)] == [1, 0]


def test_a_win_at_once_names_the_rules_that_deny_its_bonuses():
    table = Table(ruleset("tenhou", NO_LUCK), {E: PINFU}, "1z 3p").play("E riichi, S, E ron")

    (win,) = table.settlement.ending.wins

    assert (win.source, set(table.yaku) - {"dora"}) == (S, {"double_riichi", "pinfu"})
    assert {"scoring.ippatsu", "scoring.ura_dora"} <= set(win.value.decided_by)


@pytest.mark.parametrize("name", ["first-nagashi", "four-kans", "triple-ron"])
def test_the_builder_uses_the_clubs_tiles(name):
    wishes = scenario_file.load_scenario(SCENARIOS[name]).wishes

    script = finish(rebuilding(wishes, CLUB, 1, ()))

    assert (count_reds(script.deal.wall.tiles), script.at_end.indicators) == ((0, 2, 4), 1)


def test_other_rules_count_no_more_red_fives_than_they_have():
    table = Table(CLUB, {E: "123m 340p 067p 23s 88s"}, "4s")

    assert not turns_plain(table.state, CLUB) and turns_plain(table.state, ruleset("tenhou"))


def test_any_hand_counts_both_red_fives_and_no_hidden_bonus():
    hand = read_line(f"{TWO_REDS} dora 1z7s ura 7s", WinFacts(riichi=True, ippatsu=True))

    check(hand, CLUB)

    assert dict(entered_value(hand, CLUB).yaku) == {"riichi": 1, "pinfu": 1, "red_five": 2}
    with pytest.raises(InputError, match="second_red_five"):
        check(hand, ruleset("tenhou"))


@pytest.mark.parametrize(("part", "tiles"), [(HandPart.PON, "550p"), (HandPart.CLOSED, "5500p")])
def test_a_chosen_set_of_fives_is_one_that_the_tiles_allow(part, tiles):
    (meld,) = added(EnteredHand(), part, *parse_tiles("5p"), CLUB).melds

    assert Counter(meld.tiles) == Counter(parse_tiles(tiles))


def test_the_yaku_reference_has_no_ippatsu():
    assert [yaku.worth_of(yaku_term("ippatsu"), rules).concealed for rules in (ruleset("tenhou"), CLUB)] == [
        1,
        0,
    ]


def test_the_hand_command_says_why_a_bonus_does_not_count(tmp_path, capsys):
    (path := tmp_path / "club.toml").write_text(
        'format = 1\nbase = "tenhou"\n[scoring]\nippatsu = false', "utf-8"
    )

    assert (
        main(["hand", "123m789m45p234s88s", "--win", "3p", "--riichi", "--ippatsu", "--rules", str(path)])
        == 0
    )

    said = capsys.readouterr().out
    assert "2,000" in said and "There is no ippatsu" in said


@pytest.mark.parametrize("kind", Practice)
def test_a_practice_deal_uses_the_clubs_tiles(kind):
    game = finish(prepare(kind, CLUB, 1))

    assert Counter(game.record.nodes[0].move.wall.tiles) == Counter(tile_set(4, (0, 2, 4)))


@pytest.mark.parametrize(("ura_dora", "confirmed"), [("true", False), ("false", True)])
def test_a_record_without_ura_is_judged_by_the_rules_given(ura_dora, confirmed, shared, tmp_path, capsys):
    case = shared / "cases" / "records"
    rules = (case / "09-no-ippatsu.toml").read_text("utf-8")
    (path := tmp_path / "club.toml").write_text(f"{rules}\nura_dora = {ura_dora}", "utf-8")

    assert main(["check", str(case / "09-no-ippatsu-no-ura.json"), "--rules", str(path)]) == 0
    assert ("cannot be confirmed" not in capsys.readouterr().out) == confirmed
