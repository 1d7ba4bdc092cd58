"""The exact odds, at every moment of a turn, and the estimates built on them."""

from fractions import Fraction
from itertools import combinations, permutations

import pytest

from nagashi.engine import turn
from nagashi.engine.events import Action, Move
from nagashi.engine.tiles import KINDS, ORPHANS, count_kinds, parse_tiles
from nagashi.engine.view import view_for
from nagashi.players.analysis.exact_odds import Supply, discards_ahead, kokushi_within, tiles_last
from nagashi.players.odds.chances import kokushi_chance, nagashi_chance
from tests.tables import PINFU, E, N, S, Table, W

SIMPLES = "234m 567m 234p 56p 88s"


def chance(table, seat=E):
    return nagashi_chance(view_for(table.state, seat))


@pytest.mark.parametrize(
    ("supply", "expected", "within"),
    [
        ((0, 1, 9, 50), 9 / 50, 1e-15),
        ((2, 3, 10, 60), 731 / 1711, 1e-15),
        ((1, 4, 12, 70), 2651 / 183379, 1e-15),
        ((9, 18, 43, 123), 0.1198, 5e-5),
    ],
)
def test_reference_values(supply, expected, within):
    assert tiles_last(Supply(*supply)) == pytest.approx(expected, abs=within)


def test_every_small_case_equals_a_count_of_the_walls():
    for orphans in range(7):
        for draws in range(7):
            walls = list(permutations([1] * orphans + [0] * (6 - orphans), draws))
            for held in range(4):
                good = sum(all(held + sum(wall[: n + 1]) > n for n in range(draws)) for wall in walls)
                assert tiles_last(Supply(held, draws, orphans, 6)) == float(Fraction(good, len(walls)))


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-sanma"])
def test_the_discards_to_come_are_those_that_are_then_made(rules):
    """At every event from the deal on, a kan's and a north's pauses included."""
    table = Table(rules, hands={E: "1111m 999p 111s 234z"}, draws="5z")
    states = turn.deal(table.deal, table.state.rules)
    declarations = [Action(E, Move.CLOSED_KAN, parse_tiles("1111m"))]
    declarations += [Action(E, Move.NORTH, parse_tiles("4z"))] * (rules != "tenhou")
    for action in declarations:
        foreseen_from = len(states)
        states += turn.play(states[-1], action)
    discards = []
    while (state := states[-1]).result is None:
        seat = state.asked[0]
        action = Action(seat, Move.PASS) if state.offer else Action(seat, Move.DISCARD, (state.drawn,))
        discards += [(len(states), seat, state.tiles_left)] * (not state.offer)
        states += turn.play(state, action)
    for seat in range(state.rules.seats):
        for index in range(foreseen_from, len(states)):
            made = tuple(left for at, who, left in discards if who == seat and at > index)
            assert discards_ahead(view_for(states[index], seat)).turns == made


def test_at_the_deal_east_and_south_have_eighteen_draws_and_the_others_seventeen():
    table = Table()
    dealt = turn.deal(table.deal, table.state.rules)[0]
    assert [nagashi_chance(view_for(dealt, seat)).supply.draws for seat in (E, S, W, N)] == [18, 18, 17, 17]


def test_the_chance_is_the_same_before_and_after_the_discard():
    table = Table(hands={E: "234m 567m 234p 5p 123z", S: SIMPLES}, draws="8s 2s", dora="6s", wall=13)
    before = chance(table)
    assert before.supply == Supply(held=2, draws=3, orphans=49, unseen=121)
    assert before.tiles_last == pytest.approx(1 - (72 * 71 * 70) / (121 * 120 * 119))
    assert chance(table.play("E 1z")).tiles_last == before.tiles_last


def test_in_riichi_the_tiles_in_hand_do_not_count():
    table = Table(hands={E: PINFU}, draws="1z", dora="6s", wall=9).play("E riichi 1z")
    assert chance(table).tiles_last == pytest.approx(49 / 121 * 48 / 120)


def test_without_a_terminal_or_honour_the_next_draw_must_be_one():
    table = Table(hands={E: SIMPLES, S: SIMPLES}, draws="2s", dora="6s", wall=2)
    assert (chance(table).stuck, chance(table).whole) == (True, 0)
    assert chance(table, S).tiles_last == pytest.approx(52 / 122)


def test_a_kan_leaves_the_chance_of_its_replacement_tile():
    table = Table(hands={E: "2222m 567m 234p 56p 8s"}, draws="2s", dora="6s", wall=3)
    assert chance(table).tiles_last == pytest.approx(52 / 121)


def test_a_tile_barred_after_a_call_cannot_keep_the_pond_clean():
    table = Table(hands={E: "1m", S: "123m 567m 234p 56p 88s"}).play("E 1m, S chi 23m")
    assert chance(table, S).stuck


def test_three_players_count_their_own_set():
    table = Table("tenhou-sanma", hands={E: "234p 567p 234s 56s 88s"}, draws="1z", dora="6s", wall=4)
    assert chance(table).tiles_last == pytest.approx(51 / 93)


def test_no_call_is_feared_where_none_is_possible():
    risks = {
        str(release.tile): release.risk
        for release in chance(Table(hands={E: "555z 6z 234567p 246m"}, draws="8s", dora="6s")).releases
    }
    assert risks["5z"] == 0 < risks["6z"]
    assert chance(Table(hands={E: SIMPLES}, draws="6z", wall=1)).uncalled == 1


@pytest.mark.parametrize("hand", ["19m 19p 19s 12345z 23m", "19m 19p 19s 123455z 2m", "19m 19p 19s 1234567z"])
def test_thirteen_orphans_equals_a_count_of_the_draws(hand):
    counts, pool = count_kinds(parse_tiles(hand)), parse_tiles("666z 77z 1m 9p 2345s")
    unseen = count_kinds(pool)
    for draws in range(6):
        hands = [[counts[k] + count_kinds(d)[k] for k in range(KINDS)] for d in combinations(pool, draws)]
        done = sum(all(h[k] for k in ORPHANS) and any(h[k] > 1 for k in ORPHANS) for h in hands)
        assert kokushi_within(draws, counts, unseen) == pytest.approx(done / len(hands))


def test_the_hand_may_end_before_thirteen_orphans_comes():
    found = kokushi_chance(view_for(Table(hands={E: "19m 19p 19s 1234z 246m"}, draws="5s").state, E))
    assert (found.kinds, found.draws) == (10, 17)
    assert 0.15 * found.tiles_come < found.whole < found.tiles_come
