import pytest

from nagashi.engine.events import Outcome
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import settle
from nagashi.engine.tiles import MeldKind, parse_tiles
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.scenarios.builder.flips import (
    AddCounters,
    CallDiscard,
    ChangeDiscard,
    LastHand,
    SetCalled,
    SetClean,
    SetRiichi,
    SetTenpai,
    UncallDiscard,
    WinFalsely,
    WinLastTile,
    flipping,
)
from nagashi.training.scenarios.builder.search import changed_tiles
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes
from nagashi.training.scenarios.what_if import replaying
from nagashi.work import finish
from tests.tables import build

EAST, SOUTH, WEST, NORTH = Wind
TENHOU = bundled_ruleset("tenhou")
NAGASHI, NOTEN_PAYMENTS = (-4000, 8000, -2000, -2000), (1500, -1500, -1500, 1500)


def what_if(script, flip):
    return finish(flipping(script, flip))


@pytest.fixture(scope="module")
def nagashi():
    """South is clean, East is tenpai and North is in riichi."""
    return build(Wishes(SeatWish(tenpai=True), SeatWish(clean=True), north=SeatWish(riichi=True)), TENHOU, 1)


def settled(script):
    return settle(ending_of(script.at_end), script.rules)


@pytest.mark.parametrize(
    ("flip", "deltas", "tenpai", "most_changed"),
    [
        (SetTenpai(EAST, False), NAGASHI, (3,), 1),
        (SetTenpai(WEST, True), NAGASHI, (0, 2, 3), 3),
        (SetTenpai(NORTH, False), NAGASHI, (0,), 1),
        (ChangeDiscard(SOUTH, -1), NOTEN_PAYMENTS, (0, 3), 2),  # the five may have to come out of a hand
        (CallDiscard(SOUTH, 16, kind=MeldKind.PON), NOTEN_PAYMENTS, (0, 3), 12),
        (SetClean(SOUTH, False), NOTEN_PAYMENTS, (0, 3), 1),
        (SetClean(WEST), (-8000, 6000, 6000, -4000), (0, 3), 30),
    ],
)
def test_one_fact_flips_and_the_others_stay(nagashi, flip, deltas, tenpai, most_changed):
    flipped = what_if(nagashi, flip)

    assert (settled(flipped).deltas, settled(flipped).tenpai) == (deltas, tenpai)
    assert 0 < changed_tiles(nagashi.at_end, flipped.at_end) <= most_changed
    assert flipped.at_end.dora_indicators == nagashi.at_end.dora_indicators


def test_a_broken_pond_can_be_mended_again(nagashi):
    called = what_if(nagashi, CallDiscard(SOUTH, 9, by=WEST))
    discard = called.at_end.players[SOUTH].pond[8]
    assert (discard.tile, discard.called_by) == (nagashi.at_end.players[SOUTH].pond[8].tile, WEST)
    assert settled(what_if(called, UncallDiscard(SOUTH, 9))).deltas == NAGASHI

    spoilt = what_if(nagashi, ChangeDiscard(SOUTH, 4))
    assert spoilt.at_end.players[SOUTH].pond[3].tile.rank == 5
    assert settled(what_if(spoilt, ChangeDiscard(SOUTH, 4, *parse_tiles("9m")))).deltas == NAGASHI


def test_counters_change_no_tile(nagashi):
    flipped = what_if(nagashi, AddCounters(honba=1, sticks=2))
    assert (flipped.deal.wall, flipped.actions) == (nagashi.deal.wall, nagashi.actions)
    assert (settled(flipped).next_honba, settled(flipped).sticks_left) == (2, 3)


@pytest.mark.parametrize(
    "ending", [Outcome.RON, Outcome.TSUMO, Outcome.FOUR_RIICHI, Outcome.FOUR_KANS, Outcome.TRIPLE_RON]
)
def test_other_endings_stay_as_they_were(ending):
    script = build(Wishes(south=SeatWish(clean=True), ending=ending), TENHOU)

    flipped = what_if(script, ChangeDiscard(SOUTH, 2))

    assert flipped.at_end.result == script.at_end.result
    assert settled(flipped).deltas == settled(script).deltas
    assert changed_tiles(script.at_end, flipped.at_end) == 1


@pytest.mark.parametrize(
    ("flip", "key"),
    [
        (AddCounters(honba=-1), "wish_range"),
        (CallDiscard(SOUTH, 5, by=NORTH), "wish_riichi_open"),
        (ChangeDiscard(SOUTH, 25), "wish_place"),
    ],
)
def test_a_flip_that_cannot_be_is_refused(nagashi, flip, key):
    with pytest.raises(InputError, match=key):
        what_if(nagashi, flip)


@pytest.mark.parametrize(("wind", "outcome"), [(EAST, "ron"), (SOUTH, "tsumo"), (WEST, "ron")])
def test_a_win_on_the_last_tile_comes_before_the_nagashi(nagashi, wind, outcome):
    """Without a call, South draws the last of the 70 tiles."""
    won = what_if(nagashi, WinLastTile(wind))

    assert (won.at_end.result.outcome, won.at_end.result.seats) == (outcome, (wind,))
    assert won.at_end.tiles_left == 0 and settled(won).achievers == ()


def test_a_call_of_ones_own_ends_a_nagashi_only_where_the_rules_say_so(nagashi):
    called = what_if(nagashi, SetCalled(SOUTH))

    assert called.at_end.players[SOUTH].melds and settled(called).deltas == NAGASHI
    assert called.under(bundled_ruleset("house-concealed")).settlement.deltas == NOTEN_PAYMENTS
    assert not what_if(called, SetCalled(SOUTH, False)).at_end.players[SOUTH].melds


def test_a_riichi_brings_tenpai_and_a_stick(nagashi):
    declared = what_if(nagashi, SetRiichi(WEST))

    assert (settled(declared).tenpai, settled(declared).riichi_bets) == ((0, 2, 3), (0, 0, -1000, -1000))
    assert settled(what_if(declared, SetRiichi(WEST, False))).riichi_bets == (0, 0, 0, -1000)


def test_as_the_last_hand_a_noten_dealer_ends_the_game(nagashi):
    last = what_if(what_if(nagashi, LastHand()), SetTenpai(EAST, False))
    position = last.deal.position

    assert (position.wind, position.dealer) == (1, 3) and settled(last).game_over
    assert tuple(settled(last).deltas[seat] for seat in position.from_east) == NAGASHI


def test_a_false_win_needs_rules_with_penalties(nagashi):
    at_a_table = finish(replaying(nagashi, bundled_ruleset("wrc-2025")))

    assert what_if(at_a_table, WinFalsely(WEST)).at_end.result.outcome == "chombo"
    with pytest.raises(InputError):
        what_if(nagashi, WinFalsely(WEST))
