import json
from random import Random

import pytest
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld as TheirMeld
from mahjong.shanten import Shanten

from nagashi.cli import main
from nagashi.engine.tiles import EAST, count_kinds, notation
from tests.engine.test_hand_value import random_groups, tile

READY = "234m567m345p88s67s"
OPEN = "234p567p88s67s"
SANMA = "--rules tenhou-sanma"


@pytest.fixture
def hand(capsys):
    def run(words):
        assert main(["hand", *words.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_win(hand):
    found = hand(f"{READY} --win 5s --riichi --dora-indicators 1m")
    assert (found["shanten"], found["waits"]) == (0, ["5s", "8s"])
    assert found["sets"] == ["234m", "567m", "345p", "88s", "567s"]
    assert found["yaku"] == {"riichi": 1, "pinfu": 1, "tanyao": 1, "dora": 1}
    assert (found["han"], found["fu"], found["points"]) == (4, 30, 7700)


@pytest.mark.parametrize("words", [READY, f"{OPEN} --meld 999m --win 5s --dora-indicators 1p"])
def test_there_is_no_value_without_a_win_or_a_yaku(hand, words):
    found = hand(words)
    assert (found["han"], found["fu"], found["points"], found["yaku"]) == (None, None, None, {})


@pytest.mark.parametrize(
    ("words", "points"),
    [
        (f"{READY} --win 5s --seat E", 2900),
        (f"{READY} --win 5s --tsumo", 2700),
        (f"{READY} --win 5s --riichi --dora-indicators 1m --rules m-league", 8000),
        (f"{OPEN} --meld 222z --win 5s --round SOUTH --seat south", 2000),
        ("234m567m8s --meld 777z --closed-kan 5555p --win 8s --tsumo", 1600),
        ("19m19p19s1234567z --win 7z", 32000),
        ("19m19p19s1234567z --win 7z --rules mahjong-soul", 64000),
        ("２３４Ｍ 567M 345p 88s 67s --win 0S", 3900),
        (f"{OPEN} --meld 777z --win 5s --tsumo --norths 4 {SANMA}", 6000),
        (f"{OPEN} --meld 999m --win 5s --occasion last-tile --dora-indicators 1m {SANMA}", 7700),
    ],
)
def test_points(hand, words, points):
    assert hand(words)["points"] == points


def test_fourteen_tiles_give_the_best_discards(hand):
    best, second, third, *_ = hand("234m567m345p88s679s")["discards"]
    assert best == {"tile": "9s", "shanten": 0, "useful": ["5s", "8s"], "copies": 6}
    assert second == {"tile": "8s", "shanten": 0, "useful": ["6s", "9s"], "copies": 6}
    assert third == {"tile": "6s", "shanten": 0, "useful": ["8s"], "copies": 2}
    assert hand("234m567m345p88s678s")["shanten"] == -1


def test_a_wait_on_a_fifth_copy_follows_the_ruleset(hand):
    assert hand("1111m234p567p789s")["shanten"] == 1
    words = "234p567p789s1m --meld 111m"
    assert [hand(f"{words} --rules {name}")["shanten"] for name in ("tenhou", "wrc-2025")] == [0, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("234m", "10 tiles short"),
        (f"{READY}12z", "has 15 tiles"),
        (f"{READY}5s --win 5s", "Leave the winning tile out"),
        ("11111m234p567p88s", "5 of 1m"),
        (f"{READY} --dora-indicators 888s", "5 of 8s"),
        ("234m567m300p88s67s", "one red five"),
        (f"{READY} --win 0s --rules ema-2016", "no red fives"),
        (f"{READY} --win 1z", "waits on 58s"),
        ("234m567m349p18s67s --win 5s", "not tenpai"),
        (f"{READY} --win 58s", "one tile"),
        (f"{OPEN} --meld 123z", "not a meld"),
        (f"{OPEN} --meld 89m1p", "not a meld"),
        (f"{OPEN} --closed-kan 111z", "four of one tile"),
        (f"{OPEN} --meld 777z --riichi", "concealed"),
        (f"{READY} --ippatsu", "needs riichi"),
        (f"{READY} --seat X", "not a wind"),
        (f"{READY} --norths 1", "three players"),
        (f"{READY} --dora-indicators 123456z", "at most five"),
        (f"{READY} --win 5s --tsumo --occasion replacement", "needs a kan"),
        (f"{READY} --win 8s --occasion robbed_kan", "fourth copy"),
        (f"{READY} {SANMA}", "no 2m"),
        (f"{OPEN} --meld 123s {SANMA}", "cannot call chi"),
        (f"{OPEN} --meld 777z --seat N {SANMA}", "no North seat"),
        ("234x", "234x"),
    ],
)
def test_an_impossible_hand_gets_its_cause(capsys, words, cause):
    assert main(["hand", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_text_names_the_sets_and_the_tiles_of_each_fu(capsys):
    main(["hand", "999m46p77z", "--meld", "555z", "--closed-kan", "1111s", "--win", "5p"])
    text = capsys.readouterr().out
    assert all(part in text for part in ("456p closed wait", "1111s: 32 fu", "77z: 2 fu", "pays: 2,300"))


def test_random_hands_agree_with_the_mahjong_package(hand):
    random, wins = Random(15), 0
    for _ in range(250):
        groups, concealed, melds, words = random_groups(random), [], [], []
        for group in groups:
            is_open = len(group) > 2 and random.random() < 0.25
            if is_open or len(group) == 4:
                kind = "kan" if len(group) == 4 else "pon" if group[0] // 4 == group[1] // 4 else "chi"
                melds.append(TheirMeld(kind, group, opened=is_open))
                words += ["--meld" if is_open else "--closed-kan", notation(map(tile, group))]
            else:
                concealed += group
        whole = [number for group in groups for number in group]
        winning = concealed.pop(random.randrange(len(concealed)))
        dora = random.choice(sorted(set(range(136)) - set(whole)))
        tsumo, seat, wind = random.random() < 0.5, random.randrange(4), random.randrange(2)
        riichi = not any(meld.opened for meld in melds) and random.random() < 0.5
        words += ["--tsumo"] * tsumo + ["--riichi"] * riichi + ["--seat", "ESWN"[seat], "--round", "ES"[wind]]
        words += ["--win", str(tile(winning)), "--dora-indicators", str(tile(dora))]
        ours = hand(" ".join([notation(map(tile, concealed)), *words]))
        options = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)
        config = HandConfig(tsumo, riichi, player_wind=EAST + seat, round_wind=EAST + wind, options=options)
        theirs = HandCalculator.estimate_hand_value(whole, winning, melds, [dora], config)
        assert (ours["han"], ours["points"]) == (theirs.han, theirs.cost and theirs.cost["total"]), words
        assert ours["limit"] or ours["fu"] == theirs.fu, words
        wins += theirs.error is None
    assert wins > 150


def test_random_shanten_agrees_with_the_mahjong_package(hand):
    random = Random(15)
    for _ in range(60):
        tiles = [tile(number) for number in random.sample(range(random.choice([72, 136])), 13)]
        assert hand(notation(tiles))["shanten"] == Shanten().calculate_shanten(count_kinds(tiles)), tiles
