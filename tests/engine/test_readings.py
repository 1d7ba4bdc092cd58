import random

import pytest

from nagashi.engine import shapes
from nagashi.engine.hand_value import WinMoment, evaluate, scored_reading
from nagashi.engine.position import first_position
from nagashi.engine.readings import best_split, further_waits, tenpai_readings
from nagashi.engine.state import Player
from nagashi.engine.tiles import NO_REDS, USUAL_REDS, Meld, MeldKind, Tile, notation, parse_tiles, tile_set
from nagashi.players.levels import Level
from nagashi.text.catalogue import set_language
from nagashi.text.sets import group_names, missing_sentence, names_with_fu
from nagashi.training.play.simulation import play_game
from tests.scored_sets import check_reading, check_wins
from tests.tables import ruleset


def written(reading):
    return " ".join(
        notation(g.tiles) + (f"({notation(map(Tile, g.needs))})" if g.needs else "") for g in reading.groups
    )


def scored(hand, tsumo=False):
    tiles, rules = parse_tiles(hand), ruleset("tenhou")
    claim = tiles, tiles[-1], Player(()), 1, first_position(rules), rules, WinMoment(tsumo)
    return scored_reading(*claim), evaluate(*claim)


@pytest.mark.parametrize(
    ("hand", "readings"),
    [
        ("123m406p789s11z23s", {"123m 406p 789s 11z 23s(14s)": "two_sided"}),
        ("123m456p789s11z12m", {"123m 456p 789s 11z 12m(3m)": "edge"}),
        ("123m456p789s11z55z", {"123m 456p 789s 11z(1z) 55z(5z)": "two_pairs"}),
        (
            "123m456p789s3335s",
            {"123m 456p 333s 789s 5s(5s)": "single", "123m 456p 789s 33s 35s(4s)": "closed"},
        ),
        ("1199m2288p33s115z", {"11m 99m 22p 88p 33s 11z 5z(5z)": "single"}),
        ("119m19p19s123456z", {"119m19p19s123456z(7z)": "orphan"}),
        ("19m19p19s1234567z", {"19m19p19s1234567z(19m19p19s1234567z)": "thirteen_sided"}),
        ("123m456p789s1234z", {}),
    ],
)
def test_a_ready_hand_has_each_of_its_readings_once(hand, readings):
    assert sorted((written(r), r.wait) for r in tenpai_readings(parse_tiles(hand))) == sorted(
        readings.items()
    )


def test_a_gap_is_not_filled_by_a_tile_of_ones_own_kan():
    kan = Meld(MeldKind.CLOSED_KAN, parse_tiles("4444s"))
    (reading,) = tenpai_readings(parse_tiles("123m456p11z23s"), [kan])
    assert written(reading) == "123m 456p 4444s 11z 23s(1s)"


def test_the_readings_of_one_suit_hands_need_exactly_their_waits():
    rng, ready = random.Random(1), 0
    for _ in range(600):
        hand = rng.sample(tile_set(4, USUAL_REDS)[:36], 13)
        readings = tenpai_readings(hand)
        assert {kind for reading in readings for kind in reading.needs} == shapes.waits(hand)
        for reading in readings:
            assert sorted(tile for group in reading.groups for tile in group.tiles) == sorted(hand)
        ready += bool(readings)
    assert ready > 100


@pytest.mark.parametrize(
    ("hand", "split", "sentence"),
    [
        (
            "123m456p11z23s68s7z",
            "123m 456p 11z 23s(14s) 68s(7s) 7z",
            "One step from tenpai. It still needs 2 gaps filled.",
        ),
        (
            "123m456p789s1234z",
            "123m 456p 789s 1234z",
            "2 steps from tenpai. It still needs one more set and a pair.",
        ),
        (
            "1199m2288p33s157z",
            "11m 99m 22p 88p 33s 157z",
            "One step from tenpai. It still needs 2 more pairs.",
        ),
        (
            "34m356677778s44z",
            "678s 777s 44z 34m(25m) 56s(4s) 3s",
            "One step from tenpai. It still needs 2 gaps filled.",
        ),  # no fifth 7s
        ("159m19p159s12345z", "19m19p19s12345z(67z) 5m5s", "2 steps from tenpai."),
    ],
)
def test_a_noten_hand_shows_what_it_lacks(hand, split, sentence):
    best = best_split(parse_tiles(hand))
    assert (written(best.reading), missing_sentence(best)) == (split, sentence)
    assert not any("wait" in name for name in group_names(best.reading))


def test_the_best_split_is_as_near_as_the_shanten_says():
    rng = random.Random(2)
    for _ in range(300):
        best = best_split(rng.sample(tile_set(4, USUAL_REDS), 13))
        groups = best.reading.groups
        if groups[0].kind == "orphans":
            assert 13 - len(groups[0].tiles) == best.shanten
        else:
            gaps = sum(bool(group.needs) for group in groups)
            assert gaps + 2 * best.sets_missing + best.pairs_missing - 1 == best.shanten


@pytest.mark.parametrize(
    ("hand", "tsumo", "sets", "wait"),
    [
        ("12345m456p789s99p3m", False, "123m 456p 789s 99p 453m", "two_sided"),  # for pinfu
        ("12345m456p999s99p3m", True, "345m 456p 999s 99p 123m", "edge"),  # 32 fu, not 30
        ("111222333m78p99s9p", True, "123m 123m 123m 99s 789p", "two_sided"),  # junchan beats three triplets
        ("223344m556677p88s", False, "234m 234m 567p 567p 88s", "single"),  # not seven pairs
    ],
)
def test_a_win_is_read_in_the_way_that_scores_most(hand, tsumo, sets, wait):
    reading, _ = scored(hand, tsumo)
    assert (written(reading), reading.wait) == (sets, wait)


def test_each_fu_points_at_its_tiles():
    reading, _ = scored("999m222p567s55z13s2s", tsumo=True)
    sources = [
        (s.fu, None if s.group is None else notation(reading.groups[s.group].tiles)) for s in reading.fu
    ]
    assert sources == [(20, None), (2, None), (8, "999m"), (4, "222p"), (2, "132s"), (2, "55z")]


def test_one_suit_wins_show_the_sets_that_were_scored():
    rng, wins = random.Random(3), 0
    while wins < 400:
        hand = rng.sample(tile_set(4, NO_REDS)[:36], 13)
        for wait in shapes.waits(hand):
            tsumo, wins = rng.random() < 0.5, wins + 1
            check_reading(*scored(notation([*hand, Tile(wait)]), tsumo), tsumo)


def test_bots_wins_show_the_sets_that_were_scored():
    hands = play_game(ruleset("tenhou"), [list(Level)[1]] * 4, seed=4)
    assert sum(check_wins(hand.state, hand.settlement) for hand in hands) > 3


def test_complete_thirteen_orphans_wait_for_nothing():
    reading = best_split(parse_tiles("119m19p19s1234567z")).reading

    assert not reading.needs
    assert group_names(reading) == ["thirteen orphans"]


@pytest.mark.parametrize(
    ("hand", "waits"),
    [("2223456s789m123p", "13467s"), ("2345m456p789s111z", "25m"), ("23m456p789s11122z", "14m")],
)
def test_the_first_reading_and_the_further_waits_are_all_the_waits(hand, waits):
    readings = tenpai_readings(parse_tiles(hand))
    assert notation(map(Tile, sorted([*readings[0].needs, *further_waits(readings)]))) == waits


@pytest.mark.parametrize(
    ("hand", "heads", "pairs"), [("567m345p234s44s56p", 1, 0), ("1199m2288p33s115z", 0, 6)]
)
def test_japanese_tells_the_head_from_other_pairs(hand, heads, pairs):
    set_language("ja")
    names = group_names(tenpai_readings(parse_tiles(hand))[0])
    assert (names.count("雀頭"), names.count("対子")) == (heads, pairs)


@pytest.mark.parametrize(
    ("hand", "last"),
    [
        ("234m567p234s88s555z", "triplet · 4 fu"),  # a two-pair wait earns none
        ("234m567p234s777z55z", "pair + wait · 4 fu"),
        ("234m567p777z88s132s", "closed wait · 2 fu"),
    ],
)
def test_a_wait_is_credited_with_its_own_fu_only(hand, last):
    assert names_with_fu(scored(hand)[0])[-1] == last
