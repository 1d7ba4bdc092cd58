"""The bundled rulesets load, say how each option is known, and hold the rules that tell them apart."""

import tomllib

import pytest

from nagashi.engine import options
from nagashi.files.base import paths
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset

FOUR_PLAYER = ("tenhou", "mahjong-soul", "ema-2016", "ema-2025", "wrc-2025", "m-league")
SANMA = ("tenhou-sanma", "mahjong-soul-sanma")
REAL = FOUR_PLAYER + SANMA
ALL = (*FOUR_PLAYER, "house-win", "house-concealed", *SANMA, "house-sanma-yakuman")
ONLINE = ("tenhou", "mahjong-soul", *SANMA)

NAGASHI_AS_DRAW = {
    "nagashi.played": True,
    "nagashi.counts_as": "draw",
    "nagashi.value": "mangan",
    "nagashi.own_calls": "allowed",
    "nagashi.noten_payments": "replaced",
    "nagashi.honba": "not_added",
    "nagashi.riichi_sticks": "stay",
    "nagashi.dealer_repeats": "tenpai",
    "nagashi.several": "all",
}
WIN_CHANGES = {
    "nagashi.counts_as": "win",
    "nagashi.honba": "added",
    "nagashi.riichi_sticks": "taken",
    "nagashi.dealer_repeats": "achiever",
}
HOUSE = {
    "house-win": ("tenhou", WIN_CHANGES),
    "house-concealed": ("tenhou", WIN_CHANGES | {"nagashi.own_calls": "disqualify"}),
    "house-sanma-yakuman": ("tenhou-sanma", WIN_CHANGES | {"nagashi.value": "yakuman"}),
}

# One column for each of REAL. None marks a cell that is unconfirmed or does not apply.
REPEAT, OFF, SPLIT = "dealer_repeats", "off", "first_split"
CELLS = {
    "nagashi.played": (True, True, False, False, False, False, True, True),
    "draw.noten_total": (3000, 3000, 3000, 3000, 3000, 3000, 2000, 2000),
    "draw.dealer_repeats": ("tenpai",) * 8,
    "draw.honba": ("always",) * 8,
    "draw.riichi_sticks": ("stay",) * 8,
    "draw.melded_fifth_copy": ("tenpai", "tenpai", "noten", None, None, "noten", "tenpai", "tenpai"),
    "draw.may_declare_noten": (False, False, True, True, None, True, False, False),
    "abort.nine_terminals": (REPEAT, REPEAT, OFF, OFF, OFF, OFF, REPEAT, REPEAT),
    "abort.four_winds": (REPEAT, REPEAT, OFF, OFF, OFF, OFF, OFF, OFF),
    "abort.four_riichi": (REPEAT, REPEAT, OFF, OFF, OFF, OFF, OFF, OFF),
    "abort.four_kans": (REPEAT, REPEAT, OFF, OFF, OFF, OFF, REPEAT, REPEAT),
    "abort.triple_ron": (REPEAT, OFF, OFF, OFF, OFF, OFF, None, None),
    "play.red_fives": (True, True, False, False, False, True, True, True),
    "play.riichi_needs_tiles": (4, 4, 4, 1, None, 1, 3, 3),
    "play.kokushi_robs_closed_kan": (False, True, None, True, False, False, False, True),
    "scoring.kiriage_mangan": (False, False, False, True, True, True, False, False),
    "scoring.counted_yakuman": (True, True, False, False, True, False, True, True),
    "scoring.double_yakuman": (False, True, False, False, False, False, False, True),
    "scoring.double_wind_fu": (4, 4, 4, 2, 2, 2, 4, 4),
    "win.honba_each": (100,) * 8,
    "win.multiple_ron": ("all", "all", "all", "all", "nearest", "nearest", "all", "all"),
    "win.multiple_ron_honba": ("nearest", "nearest", "each", "each", None, None, "nearest", "nearest"),
    "win.pao_covers": ("whole_hand", "pao_part", None, None, None, "pao_part", "whole_hand", "pao_part"),
    "win.pao_honba": ("liable", "liable", "discarder", "discarder", None, "liable", "liable", "liable"),
    "win.tsumo_loss": (None, None, None, None, None, None, True, True),
    "game.players": (4, 4, 4, 4, 4, 4, 3, 3),
    "game.start": (25000, 25000, 30000, 30000, 30000, 25000, 35000, 35000),
    "game.return_points": (30000, 25000, 30000, 30000, 30000, 30000, 40000, 35000),
    "game.uma": ((20, 10, -10, -20), *[(15, 5, -5, -15)] * 4, (30, 10, -10, -30), (20, 0, -20), (15, 0, -15)),
    "game.bust": (True, True, False, False, False, False, True, True),
    "game.dealer_stop": (True, True, False, False, False, False, True, True),
    "game.target": (30000, 30000, None, None, None, None, 40000, 40000),
    "game.leftover_sticks": ("first", "first", SPLIT, SPLIT, "nobody", SPLIT, "first", "first"),
}


def written_options(ruleset_id):
    document = tomllib.loads(paths.bundled("rules", f"{ruleset_id}.toml").read_text(encoding="utf-8"))
    return {f"{section}.{name}" for section in options.SECTIONS for name in document.get(section, {})}


def applicable(rules):
    return [key for key in options.KEYS if options.applies(rules, key)]


def test_the_rulesets_come_in_order():
    assert bundled_ids() == ALL


@pytest.mark.parametrize("ruleset_id", ALL)
def test_every_file_loads_with_a_short_name_and_summary(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    assert 0 < len(rules.name) <= 28
    assert 0 < len(rules.summary) <= 90


@pytest.mark.parametrize("ruleset_id", FOUR_PLAYER)
def test_a_file_without_a_base_writes_exactly_the_options_that_apply(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    assert rules.base is None
    assert written_options(ruleset_id) == set(applicable(rules))


@pytest.mark.parametrize("ruleset_id", SANMA)
def test_a_three_player_file_writes_only_its_differences(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    differences = options.differences(rules, bundled_ruleset(ruleset_id.removesuffix("-sanma")))
    assert written_options(ruleset_id) == {*differences, "win.tsumo_loss"}


@pytest.mark.parametrize("ruleset_id", REAL)
def test_every_option_of_a_real_ruleset_says_how_it_is_known(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    assert [key for key in applicable(rules) if key not in rules.sources] == []
    for key, source in rules.sources.items():
        assert source.status != "house", key
        assert bool(source.cite) == (source.status != "assumed"), key
        assert len(source.cite) <= 40, key


@pytest.mark.parametrize(
    ("ruleset_id", "key", "expected"),
    [
        (ruleset_id, key, expected)
        for key, row in CELLS.items()
        for ruleset_id, expected in zip(REAL, row, strict=True)
        if expected is not None
    ],
)
def test_telling_cells(ruleset_id, key, expected):
    rules = bundled_ruleset(ruleset_id)
    assert options.value_of(rules, key) == expected
    assert rules.source(key).status != "assumed"


@pytest.mark.parametrize("ruleset_id", ONLINE)
def test_online_nagashi_is_a_draw_that_replaces_the_noten_payments(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    assert {key: options.value_of(rules, key) for key in NAGASHI_AS_DRAW} == NAGASHI_AS_DRAW


@pytest.mark.parametrize("ruleset_id", HOUSE)
def test_house_rules_change_only_nagashi_and_credit_nobody_for_it(ruleset_id):
    base, changes = HOUSE[ruleset_id]
    rules = bundled_ruleset(ruleset_id)
    assert rules.base == base
    assert rules.name.endswith("(house)")
    assert options.differences(rules, bundled_ruleset(base)) == changes
    assert {rules.source(key).status for key in NAGASHI_AS_DRAW} == {"house"}


def test_tenhou_does_not_claim_to_know_the_stick_on_an_aborting_discard():
    assert bundled_ruleset("tenhou").source("abort.riichi_stick").status == "assumed"
