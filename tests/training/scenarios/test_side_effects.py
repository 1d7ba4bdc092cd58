"""Whatever a flip changes beyond itself is named."""

import pytest

from nagashi.errors import InputError
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.text import catalogue
from nagashi.text.catalogue import set_language
from nagashi.text.names import SeatNames
from nagashi.text.side_effects import side_effect_words
from nagashi.training.scenarios.builder.flips import AddCounters, CallDiscard, SetClean, SetTenpai
from nagashi.training.scenarios.builder.search import changed_tiles
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes
from nagashi.training.scenarios.side_effects import Effect, SideEffect, side_effects
from nagashi.training.scenarios.what_if import Variation, changing
from nagashi.work import finish
from tests.tables import build, ruleset
from tests.training.scenarios.builder.played import played_hand

EAST, SOUTH, WEST, NORTH = Wind


@pytest.fixture(scope="module")
def hand():
    """South is clean, East is tenpai and North is in riichi."""
    wishes = Wishes(SeatWish(tenpai=True), SeatWish(clean=True), north=SeatWish(riichi=True))
    return Variation(build(wishes, ruleset(), 1))


def flipped(hand, change):
    return finish(changing(hand, change))


def words(hand, change):
    return side_effect_words(flipped(hand, change).side_effects)


def bundled(name):
    return Variation(load_scenario(next(p for p in bundled_scenarios() if p.stem.endswith(name))).script)


def test_noten_costs_the_riichi_and_nothing_else(hand):
    after = flipped(hand, SetTenpai(NORTH, False))
    assert after.side_effects == (
        SideEffect(Effect.RIICHI_GONE, (NORTH,)),
        SideEffect(Effect.NO_NOTEN_RIICHI, (NORTH,)),
    )
    assert (hand.settlement.totals[NORTH], after.settlement.totals[NORTH]) == (-3000, -2000)


def test_a_flip_that_needs_nothing_else_says_nothing(hand):
    assert words(hand, SetTenpai(EAST, False)) == words(hand, AddCounters(honba=1)) == ""


def test_a_called_discard_names_its_caller(hand):
    assert "West has a new meld." in words(hand, CallDiscard(SOUTH, 9, by=WEST))


def test_a_pond_made_clean_names_the_meld_that_it_takes_back():
    assert "West has one meld fewer." in words(bundled("one-call"), SetClean(SOUTH))


def test_an_added_stick_is_said_to_come_from_nowhere(hand):
    assert words(hand, AddCounters(sticks=1)) == "The extra 1,000 on the table comes out of nobody’s score."


def test_other_rules_name_the_red_fives_and_the_scores(hand):
    assert words(hand, ruleset("ema-2016")) == (
        "Red fives that these rules lack are now plain ones. "
        "The scores are kept, although these rules start everyone on 30,000."
    )


@pytest.mark.parametrize(
    ("name", "flip"),
    [
        ("ordinary-draw", SetClean(WEST)),
        ("dealer-wins", SetTenpai(SOUTH, True)),
        ("fifth-copy-melded", SetTenpai(EAST, False)),
    ],
)
def test_the_dora_indicator_stays_where_the_tiles_allow(name, flip):
    before = bundled(name)
    assert flipped(before, flip).script.at_end.dora_indicators == before.script.at_end.dora_indicators


def test_another_dora_indicator_is_named(hand):
    other = build(Wishes(), ruleset(), 2)
    (dora,) = (found for found in side_effects(hand.script, other) if found.effect is Effect.DORA)
    assert dora.tiles == other.at_end.dora_indicators != hand.script.at_end.dora_indicators


@pytest.mark.parametrize("seed", range(6))
def test_a_seat_that_is_not_named_is_as_it_was(seed):
    before = Variation(played_hand(ruleset("tenhou-sanma" if seed % 3 == 2 else "tenhou"), seed))
    flips = []
    for flip in (before.tenpai_flip(1), before.call_flip(1, 1)):
        try:
            flips.append(flipped(before, flip))
        except InputError:
            continue
    assert flips
    for after in flips:
        named = {wind for found in after.side_effects for wind in found.winds} | {after.change.wind}
        for wind in set(range(before.script.rules.seats)) - named:
            old, new = (v.script.at_end.players[v.script.seat(wind)] for v in (before, after))
            assert [d.tile for d in old.pond] == [d.tile for d in new.pond]
            assert (old.waits, old.in_riichi, len(old.melds)) == (new.waits, new.in_riichi, len(new.melds))
        assert changed_tiles(before.script.at_end, after.script.at_end) or after.side_effects


@pytest.mark.parametrize("code", catalogue.languages())
def test_every_effect_has_its_sentence(hand, code):
    tiles = hand.script.at_end.dora_indicators
    set_language(code)
    for effect in Effect:
        ended = hand.settlement if effect is Effect.ENDING else None
        assert side_effect_words([SideEffect(effect, (EAST,), tiles, 2, ended)]).endswith((".", "。"))


@pytest.mark.parametrize(
    ("effect", "seats", "words"),
    [
        (Effect.TENPAI, [0], "You are now tenpai."),
        (Effect.TENPAI, [1], "Fox is now tenpai."),
        (Effect.NOTEN, [1, 0], "You and Fox are now noten."),
        (Effect.SPOILT, [0], "Your pond is no longer clean."),
    ],
)
def test_a_table_with_players_names_them(hand, effect, seats, words):
    position = hand.script.deal.position
    found = SideEffect(effect, tuple(map(hand.wind, seats)))
    assert side_effect_words([found], SeatNames(position, 0)) == words
