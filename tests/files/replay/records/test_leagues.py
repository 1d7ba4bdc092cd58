"""Bots' games in custom rooms, written with the slips of Mahjong Soul's download script.

NAGASHI_LEAGUE_GAMES sets the length of the seeded run.
"""

import json
import os
from random import Random

import pytest

from nagashi.engine import options
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.replay.checking import check_hand
from nagashi.training.rulesets.house_rules import with_option
from tests.files.replay.records.samples import agreed, play, tenhou_json

GAMES = int(os.environ.get("NAGASHI_LEAGUE_GAMES", "6"))
SETTINGS = {
    "game.start": 30_000,
    "game.target": 35_000,
    "game.bust": False,
    "game.extra_round": False,
    "game.dealer_stop": False,
    "scoring.kiriage_mangan": True,
    "scoring.open_tanyao": False,
    "scoring.ippatsu": False,
    "scoring.ura_dora": False,
    "scoring.double_wind_fu": 2,
    "play.kan_dora": False,
    "play.open_kan_dora": "at_once",
    "play.red_circles": 2,
    "play.red_fives": False,
    "play.swap_calling": True,
    "play.riichi_needs_points": False,
    "win.multiple_ron": "nearest",
    "win.tsumo_loss": False,
    "win.honba_each": 500,
    "draw.dealer_repeats": "win_only",
    "abort.nine_terminals": "off",
    "abort.four_winds": "off",
    "nagashi.played": False,
}


def room(random):
    rules = bundled_ruleset(random.choice(("mahjong-soul", "mahjong-soul", "mahjong-soul-sanma")))
    for key in random.sample(list(SETTINGS), random.randrange(2, 10)):
        if options.applies(rules, key):
            rules = with_option(rules, key, SETTINGS[key])[0]
    return rules


def downloaded(record, results, length):
    """The script names no length for three players, and counts the stick of a riichi tile that deals in."""
    rules = record.rules
    name = "Friendly" if rules.seats == 3 else "Tounament " + ("East" if length == EAST_ONLY else "South")
    reds = dict(zip(("aka51", "aka52", "aka53"), rules.reds, strict=True))
    final = [figure for score in (*results[-1].final_scores, 0)[:4] for figure in (score, 0)]
    game = tenhou_json(record, rule={"disp": name, **reds}, sc=final)
    for hand in game["log"]:
        if hand[-1][0] == "和了":
            deltas, (winner, source, *_) = hand[-1][1:3]
            deltas[winner] += 1000 * (winner != source and str(hand[6 + 3 * source][-1]).startswith("r"))
    return json.dumps(game)


@pytest.mark.parametrize("seed", range(GAMES))
def test_every_hand_of_a_custom_room_comes_out_as_it_was_played(seed):
    random = Random(seed)
    rules, length = room(random), random.choice((EAST_ONLY, EAST_ONLY, HANCHAN))
    record, results = play(rules, seed, length)

    ours = agreed(records.read_text(downloaded(record, results, length)))

    assert [(result.deltas, result.scores) for result in ours] == [(r.deltas, r.scores) for r in results]


def test_a_hand_that_nothing_explains_is_reported_and_costs_the_others_nothing():
    rules = options.changed(bundled_ruleset("mahjong-soul"), {"win.honba_each": 500})
    record, results = play(rules, 1)
    document = json.loads(downloaded(record, results, EAST_ONLY))
    for scores in (document["log"][0][-1][1], *(hand[1] for hand in document["log"][1:])):
        scores[0], scores[1] = scores[0] + 700, scores[1] - 700
    document["sc"][0], document["sc"][2] = document["sc"][0] + 700, document["sc"][2] - 700

    game = records.read_text(json.dumps(document))

    assert game.rules.win.honba_each == 500
    assert [hand.number for hand in game.hands if not check_hand(hand, game.rules).agrees] == [0]


@pytest.mark.parametrize("blamed", [0, 1, 2, -1])
def test_a_robbed_north_is_a_ron_whoever_the_script_blames(blamed):
    """It names the last discarder, who may be the winner or nobody. West has seven pairs."""
    hands = [
        [11, 19, 21, 29, 31, 36, 39, 41, 42, 43, 45, 46, 47],
        [11, 19, 21, 22, 29, 31, 39, 41, 42, 43, 45, 46, 47],
    ]
    waiting = [45, 45, 23, 23, 24, 24, 26, 26, 33, 33, 37, 37, 44]
    seats = [hands[0], [28], [60], hands[1], [44], ["f44"], waiting, [], [], [], [], []]
    deltas = [-1600 * (seat == blamed) + 1600 * (seat == 2) for seat in range(4)]
    result = ["和了", deltas, [2, blamed, 2, ""]]
    after = [[1, 0, 0], [35000, 33400, 36600, 0], [41], [], hands[0], [], [], hands[1], [], [], waiting]
    log = [[[0, 0, 0], [35000, 35000, 35000, 0], [41], [], *seats, result], [*after, [], [], [], [], []]]

    game = records.read_text(json.dumps({"rule": {"disp": "三金の間赤"}, "log": log}))

    assert agreed(game)[0].deltas == (0, -1600, 1600)


def test_only_the_options_that_a_hand_shows_are_changed():
    rules = options.changed(
        bundled_ruleset("mahjong-soul"), {"win.honba_each": 500, "scoring.renhou": "mangan"}
    )
    record, results = play(rules, 1)
    with_honba = [
        n for n, before in enumerate(results[:-1], 1) if before.next.honba and results[n].tenpai is None
    ]

    game = records.read_text(downloaded(record, results, EAST_ONLY))

    assert game.fit.changes == (("win.honba_each", tuple(with_honba)),)
    assert (game.rules.base, game.rules.source("win.honba_each").status) == ("mahjong-soul", "observed")
