"""Our games out as mjai and in again."""

import pytest
from jansou.io.mjai import parse_mjai
from jansou.io.paifu import replay_round
from jansou.scoring.score import score
from msgspec.structs import replace

from nagashi.cli import main
from nagashi.engine import options
from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import HANCHAN
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset, save_house
from nagashi.files.scenarios import scenario_file
from nagashi.training.replay.checking import recorded_result
from tests.files.replay.records.samples import (
    SCENARIOS,
    agreed,
    bot_game,
    events_of,
    exported,
    play,
    record_of,
    scenario,
)


@pytest.mark.parametrize("ruleset_id", bundled_ids())
def test_a_game_comes_back_with_its_rules_and_results(ruleset_id):
    record, results = bot_game(ruleset_id)

    game = records.read_text(exported(record))

    assert (game.rules, game.guessed, game.cut_short) == (record.rules, (), False)
    assert agreed(game) == results
    assert game.hands[-1].result.final_scores == results[-1].final_scores
    assert exported(record_of(game)) == exported(record)


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_kind_of_ending_comes_back(name):
    record, results = scenario(name)

    assert agreed(records.read_text(exported(record))) == results


@pytest.mark.parametrize(
    ("name", "changes", "outcome"),
    [
        ("three-achievers", {"nagashi.several": "three_abort"}, "triple_nagashi"),
        ("triple-ron", {"abort.triple_ron": "off"}, "ron"),
        ("triple-ron", {"abort.triple_ron": "off", "win.multiple_ron": "nearest"}, "ron"),
        ("four-riichi", {"draw.riichi_sticks": "returned"}, "four_riichi"),
        ("ordinary-draw", {"draw.noten_total": 12_000}, "exhaustive"),
    ],
)
def test_an_ending_that_only_house_rules_have_comes_back(name, changes, outcome):
    script = scenario_file.load_scenario(SCENARIOS[name]).script
    script = PlayedHand(options.changed(script.rules, changes), script.deal, script.actions)

    (result,) = agreed(records.read_text(exported(script.record)))

    assert (result, result.outcome) == (recorded_result(script.at_end), outcome)


def test_a_player_who_declared_noten_is_still_noten(tmp_path, capsys):
    script = scenario_file.load_scenario(SCENARIOS["ordinary-draw"]).script
    declared = (Action(script.seat(0), Move.TENPAI), Action(script.seat(2), Move.NOTEN))
    rules = options.changed(script.rules, {"draw.may_declare_noten": True})
    script = PlayedHand(rules, script.deal, script.actions + declared)

    (result,) = agreed(records.read_text(exported(script.record)))

    assert (result.tenpai, sorted(result.deltas)) == ((script.seat(0),), [-1000, -1000, -1000, 3000])
    (tmp_path / "game.jsonl").write_text(exported(script.record), "utf-8")
    assert main(["check", "--rules", "mahjong-soul", str(tmp_path / "game.jsonl")]) == 1
    assert "West cannot declare a ready hand noten" in capsys.readouterr().out


def test_house_rules_travel_with_the_game_but_their_path_does_not(nagashi_home):
    changed = options.changed(
        bundled_ruleset("ema-2016"), {"win.honba_each": 500, "game.uma": (9, 3, -3, -9)}
    )
    rules = save_house(replace(changed, name="Friday 雀荘"))
    record, results = play(rules, length=HANCHAN)

    text = exported(record)
    game = records.read_text(text)

    assert nagashi_home.name not in text
    assert (game.rules.name, options.differences(game.rules, rules)) == ("Friday 雀荘", {})
    assert agreed(game) == results


def test_a_line_that_stops_in_mid_hand_is_left_open():
    record, _ = bot_game()

    game = records.read_text(records.write_mjai(record, 20, names=["A", "B", "C", "D"]))

    assert (game.cut_short, game.hands[0].result, game.names) == (True, None, ("A", "B", "C", "D"))


def test_events_come_in_the_order_that_review_tools_expect():
    riichi = [event["type"] for event in events_of(scenario("four-riichi")[0])]
    kans = [event["type"] for event in events_of(scenario("four-kans")[0])]

    assert riichi[:3] == ["start_game", "start_kyoku", "tsumo"]
    assert riichi[-7:] == ["tsumo", "reach", "dahai", "reach_accepted", "ryukyoku", "end_kyoku", "end_game"]
    assert kans.count("dora") == 4
    for at, kind in enumerate(kans):
        if kind == "ankan":
            assert kans[at + 1 : at + 3] == ["dora", "tsumo"]
        if kind in ("daiminkan", "kakan"):
            assert kans[at + 1 : at + 4] == ["tsumo", "dora", "dahai"]


@pytest.mark.parametrize("ruleset_id", ["tenhou", "tenhou-sanma"])
def test_an_independent_reader_finds_the_same_wins_and_values(ruleset_id):

    record, results = bot_game(ruleset_id)
    text = exported(record)

    game = parse_mjai(text.replace('"nukidora"', '"kita"').encode())  # jansou knows only its own word

    wins = [win for hand in game.rounds for win in replay_round(hand, game.rules, game.player_count)]
    assert len(wins) == text.count('"hora"') > 0
    assert game.final_scores == results[-1].final_scores
    for win in wins:
        payment = score(win.hand, win.winning_tile, win.context).payment
        assert payment.total - payment.honba - payment.sticks == win.expected_value
