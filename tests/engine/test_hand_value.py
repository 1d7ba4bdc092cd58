"""Hand values and waits against the `mahjong` package, which shares no code with jansou."""

from random import Random

import pytest
from mahjong.agari import Agari
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld as TheirMeld

from nagashi.engine import shapes
from nagashi.engine.hand_value import WinMoment, dora_kind, evaluate
from nagashi.engine.position import first_position
from nagashi.engine.settlement import payments
from nagashi.engine.state import Player
from nagashi.engine.tiles import EAST, KINDS, ORPHANS, Meld, MeldKind, Tile, count_kinds, parse_tiles
from tests.tables import position, ruleset

RED_FIVES = (16, 52, 88)
# Narrow palettes make the rarer yaku common.
PALETTES = (
    range(KINDS),
    range(27),
    range(9),
    [*range(9, 18), *range(27, KINDS)],
    sorted(ORPHANS),
    range(27, KINDS),
    [0, 1, 2, 9, 10, 11, 18, 19, 20, 31],
    [19, 20, 21, 23, 25, 32],
)


def tile(number):
    """`mahjong` numbers the 136 tiles."""
    return Tile(number // 4, number in RED_FIVES)


def random_groups(random):
    """A complete hand as groups of tile numbers, the pair first."""
    while True:
        palette = random.choice(PALETTES)
        if len(palette) >= 7 and random.random() < 0.08:
            groups = [[kind] * 2 for kind in random.sample(palette, 7)]
        else:
            sets = [[kind] * size for kind in palette for size in (3, 3, 4)]
            runs = [
                [k, k + 1, k + 2] for k in palette if k < EAST and k % 9 < 7 and {k + 1, k + 2} <= {*palette}
            ]
            groups = [[random.choice(palette)] * 2, *random.choices(sets + runs * 8, k=4)]
        kinds = [kind for group in groups for kind in group]
        if max(map(kinds.count, kinds)) <= 4:
            copies = {kind: random.sample(range(4 * kind, 4 * kind + 4), 4) for kind in sorted({*kinds})}
            return [[copies[kind].pop() for kind in group] for group in groups]


def melds_of(group, is_open):
    tiles = tuple(map(tile, group))
    if not is_open:
        return Meld(MeldKind.CLOSED_KAN, tiles), TheirMeld("kan", group, opened=False)
    name = "kan" if len(group) == 4 else "pon" if tiles[0].kind == tiles[1].kind else "chi"
    return Meld(MeldKind(name.replace("kan", "open_kan")), tiles[1:], tiles[0], 0), TheirMeld(name, group)


def both_values(random, rules):
    groups, call_rate = random_groups(random), random.choice([0, 0, 0.5])
    concealed, melds = [], []
    for group in groups:
        is_open = len(group) > 2 and random.random() < call_rate
        if is_open or len(group) == 4:
            melds.append(melds_of(group, is_open))
        else:
            concealed += group
    winning, tsumo, seat, wind = (
        random.choice(concealed),
        random.random() < 0.5,
        *random.choices(range(4), k=2),
    )
    riichi = not any(ours.is_open for ours, _ in melds) and random.random() < 0.5
    player = Player((), melds=tuple(ours for ours, _ in melds), riichi_at=0 if riichi else None)
    dora, ura = random.sample(range(136), 2)

    where, scoring = position(rules, wind=wind), rules.scoring
    moment = WinMoment(tsumo, dora=(tile(dora),), ura=(tile(ura),))
    value = evaluate(tuple(map(tile, concealed)), tile(winning), player, seat, where, rules, moment)
    theirs = HandCalculator.estimate_hand_value(
        [number for group in groups for number in group],
        winning,
        [theirs for _, theirs in melds],
        [dora],
        HandConfig(
            is_tsumo=tsumo,
            is_riichi=riichi,
            player_wind=EAST + seat,
            round_wind=EAST + wind,
            options=OptionalRules(
                has_open_tanyao=scoring.open_tanyao,
                has_aka_dora=rules.play.red_fives,
                has_double_yakuman=scoring.double_yakuman,
                kazoe_limit=HandConfig.KAZOE_LIMITED
                if scoring.counted_yakuman
                else HandConfig.KAZOE_SANBAIMAN,
                kiriage=scoring.kiriage_mangan,
            ),
        ),
        ura_dora_indicators=[ura] if riichi else None,
    )
    if value is None:
        return "no_yaku", theirs.error, groups
    shares = payments.tsumo_transfers(where, seat, value.base, rules)
    total = sum(share.amount for share in shares) if tsumo else payments.ron_amount(where, seat, value.base)
    if value.yakuman:
        return (total, 13 * value.yakuman), (theirs.cost["total"], theirs.han), groups
    return (total, value.han, value.fu), (theirs.cost["total"], theirs.han, theirs.fu), groups


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("tenhou", {}),
        ("mahjong-soul", {}),
        ("tenhou", {"scoring.open_tanyao": False, "play.red_fives": False}),
        ("tenhou", {"scoring.kiriage_mangan": True, "scoring.counted_yakuman": False}),
    ],
)
def test_random_complete_hands_have_the_same_value(name, changes):
    random, rules = Random(f"{name} {changes}"), ruleset(name, changes)
    for _ in range(1000):
        ours, theirs, groups = both_values(random, rules)

        assert ours == theirs, [[str(tile(number)) for number in group] for group in groups]


def test_random_ready_hands_have_the_same_waits():
    random = Random(0)
    for _ in range(500):
        hand = [tile(number) for group in random_groups(random) for number in group[:3]]
        hand.pop(random.randrange(len(hand)))
        completed = {kind: count_kinds([*hand, Tile(kind)]) for kind in range(KINDS)}
        waits = {kind for kind, counts in completed.items() if counts[kind] <= 4 and Agari.is_agari(counts)}

        assert shapes.waits(hand) == waits, hand


@pytest.mark.parametrize(
    ("hand", "base"), [("19m 19p 19s 1234567z 1m", 16000), ("119m 19p 19s 123456z 7z", 8000)]
)
def test_thirteen_orphans_is_double_on_mahjong_soul_only_with_thirteen_waits(hand, base):
    tiles, rules = parse_tiles(hand), ruleset("mahjong-soul")

    assert evaluate(tiles, tiles[-1], Player(()), 1, first_position(rules), rules, WinMoment()).base == base


@pytest.mark.parametrize(
    ("indicator", "seats", "dora"),
    [("9p", 4, "1p"), ("4z", 4, "1z"), ("7z", 4, "5z"), ("1m", 4, "2m"), ("1m", 3, "9m")],
)
def test_the_dora_follows_its_indicator(indicator, seats, dora):
    assert str(Tile(dora_kind(parse_tiles(indicator)[0], seats))) == dora
