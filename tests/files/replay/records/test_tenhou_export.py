"""Our games out as Tenhou JSON and links: read by us, read by jansou, and set beside Tenhou's own files."""

import json
from pathlib import Path

import pytest
from jansou.io.paifu import replay_round
from jansou.io.tenhou_json import parse_tenhou_json
from jansou.scoring.score import score

from nagashi.cli import main
from nagashi.engine import options
from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.hand_value import YAKU
from nagashi.files.replay import records
from nagashi.files.replay.records.tenhou_export import YAKU_NAMES
from nagashi.files.scenarios import scenario_file
from nagashi.training.replay.checking import recorded_result
from tests.files.replay.records.samples import SCENARIOS, agreed, bot_game, record_of, scenario

NAMES = ["東 & #1", 'B "50%"', "C", "D"]


def written(record, names=(), write=records.write_tenhou):
    return write(record, len(record.nodes) - 1, names)


@pytest.mark.parametrize("ruleset_id", ["tenhou", "tenhou-sanma", "ema-2016"])
def test_a_game_comes_back_with_its_rules_names_and_results(ruleset_id):
    record, results = bot_game(ruleset_id)
    names = NAMES[: record.rules.seats]

    game = records.read_text(written(record, names))

    assert (game.rules, list(game.names), game.guessed) == (record.rules, names, ())
    assert agreed(game) == results
    assert game.hands[-1].result.final_scores == results[-1].final_scores


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_kind_of_ending_comes_back(name):
    record, results = scenario(name)

    assert agreed(records.read_text(written(record))) == results


@pytest.mark.parametrize(
    ("name", "changes", "tag"),
    [
        ("first-nagashi", {}, "流し満貫"),
        ("first-nagashi", {"nagashi.counts_as": "win", "nagashi.honba": "added"}, "流し満貫"),
        ("three-achievers", {"nagashi.several": "three_abort"}, "triplenagashi"),
        ("triple-ron", {}, "三家和了"),
        ("triple-ron", {"abort.triple_ron": "off"}, "和了"),
        ("four-riichi", {"draw.riichi_sticks": "returned"}, "四家立直"),
        ("ordinary-draw", {"draw.noten_total": 0}, "流局"),
    ],
)
def test_an_ending_keeps_its_name_under_house_rules(name, changes, tag):
    script = scenario_file.load_scenario(SCENARIOS[name]).script
    script = PlayedHand(options.changed(script.rules, changes), script.deal, script.actions)

    text = written(script.record)

    assert json.loads(text)["log"][0][-1][0] == tag
    assert agreed(records.read_text(text)) == [recorded_result(script.at_end)]


def test_a_player_who_declared_noten_is_still_noten():
    script = scenario_file.load_scenario(SCENARIOS["ordinary-draw"]).script
    declared = (Action(script.seat(0), Move.TENPAI), Action(script.seat(2), Move.NOTEN))
    rules = options.changed(script.rules, {"draw.may_declare_noten": True})

    record = PlayedHand(rules, script.deal, script.actions + declared).record

    assert [result.tenpai for result in agreed(records.read_text(written(record)))] == [(script.seat(0),)]


def test_a_line_that_stops_in_mid_hand_has_no_result():
    game = records.read_text(records.write_tenhou(bot_game()[0], 20))

    assert (game.cut_short, game.hands[0].result) == (True, None)


def test_every_yaku_has_its_name():
    assert set(YAKU_NAMES) == set(YAKU)


def test_an_independent_reader_finds_the_same_wins_in_the_file_and_in_the_links():
    record, results = bot_game()

    game = parse_tenhou_json(json.loads(written(record, NAMES)))
    links = written(record, NAMES, records.write_links).splitlines()

    wins = [win for hand in game.rounds for win in replay_round(hand, game.rules, game.player_count)]
    assert len(game.rounds) == len(results) and wins
    for win in wins:
        payment = score(win.hand, win.winning_tile, win.context).payment
        assert payment.total - payment.honba - payment.sticks == win.expected_value
    assert tuple(parse_tenhou_json(link).rounds[0] for link in links) == game.rounds


@pytest.mark.parametrize("suffix", [".json", ".txt"])
def test_the_command_writes_what_check_agrees_with(suffix, tmp_path):
    out = tmp_path / f"hand{suffix}"

    assert main(["export", str(SCENARIOS["first-nagashi"]), "-o", str(out)]) == 0
    assert main(["check", str(out)]) == 0
    assert out.read_text("utf-8").startswith({".json": "{", ".txt": "https://tenhou.net/6/#json=%7B"}[suffix])


def comparable(hand):
    """Tenhou lists yaku in its own order, and tells a drawn tile from its twin in the hand."""
    *parts, result = hand
    for at in range(6, len(parts), 3):
        parts[at] = [
            str(given).replace("60", str(taken))
            for taken, given in zip(parts[at - 1], parts[at], strict=False)
        ]
    return parts, [[*item[:4], *sorted(item[4:])] if isinstance(item, list) else item for item in result]


def test_tenhous_own_files_are_written_again_entry_for_entry(shared):
    files = sorted((shared / "logs" / "tenhou-json").rglob("*.json"))
    files.remove(shared / "logs" / "tenhou-json" / "hand-012.json")  # its payment leaves out a stick
    assert len(files) > 40
    for path in files:
        real = json.loads(path.read_bytes())
        ours = json.loads(written(record_of(records.read_game(path))))

        assert list(map(comparable, ours["log"])) == list(map(comparable, real["log"])), path.name
        if "sc" in real:
            assert ours["sc"][::2] == real["sc"][::2], path.name


def test_a_stored_export_still_opens():
    game = records.read_game(Path(__file__).parents[3] / "fixtures" / "format-2" / "export.tenhou.json")

    (result,) = agreed(game)

    assert (game.rules.id, result.outcome, result.deltas) == (
        "tenhou",
        "nagashi",
        (-4000, -2000, -2000, 8000),
    )
