"""For every option, a situation in which changing it alone changes the result."""

from typing import Any, NamedTuple

import pytest

from nagashi.engine import options
from nagashi.engine.events import Move, Outcome
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.position import Position, first_position
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.settle import settle
from nagashi.engine.state import Player
from nagashi.engine.tenpai import furiten
from nagashi.engine.tiles import parse_tiles, tile_set
from nagashi.training.referee.samples import SAMPLES
from tests.engine import situations
from tests.tables import PINFU, E, N, S, Table, W, drawn, ruleset, then, won


class Case(NamedTuple):
    value: Any
    before: Any
    after: Any
    observe: Any
    base: str


CASES = {}


def case(key, value, before, after, base="tenhou"):
    """The decorated function gives `before` under the base, and `after` once `key` is set to `value`."""

    def register(observe):
        assert key not in CASES
        CASES[key] = Case(value, before, after, observe, base)
        return observe

    return register


def ron_base(rules, hand, seat=S, ippatsu=False, ura=""):
    """The base points of a riichi ron on the hand's last tile."""
    tiles = parse_tiles(hand)
    player = Player(tiles[:-1], riichi_at=0, ippatsu=ippatsu)
    moment = WinMoment(ura=parse_tiles(ura))
    return evaluate(tiles, tiles[-1], player, seat, first_position(rules), rules, moment).base


SOUTH_PAID = (-4000, 8000, -2000, -2000)
WEST_TENPAI = (-1000, -1000, 3000, -1000)


@case("nagashi.played", False, SOUTH_PAID, WEST_TENPAI)
@case("nagashi.own_calls", "disqualify", SOUTH_PAID, WEST_TENPAI)
@case("nagashi.value", "baiman", SOUTH_PAID, (-8000, 16000, -4000, -4000))
@case("nagashi.noten_payments", "paid", SOUTH_PAID, (-5000, 7000, 1000, -3000))
@case("nagashi.honba", "added", SOUTH_PAID, (-4200, 8600, -2200, -2200))
@case("nagashi.riichi_sticks", "taken", SOUTH_PAID, (-4000, 9000, -2000, -2000))
def souths_nagashi_after_a_pon(rules):
    return drawn(rules, clean=[S], opened=[S], tenpai=[W], honba=2, sticks=1).deltas


@case("nagashi.counts_as", "win", (S, 3, 0), (S, 0, 0))
@case("nagashi.dealer_repeats", "achiever", (S, 3, 0), (E, 3, 0))
def after_a_noten_dealers_nagashi(rules):
    return then(drawn(rules, clean=[E], honba=2))


@case("nagashi.several", "first_from_west", (8000, -6000, 4000, -6000), (-4000, -2000, 8000, -2000))
def east_and_west_clean(rules):
    return drawn(rules, clean=[E, W]).deltas


@case("draw.noten_total", 6000, WEST_TENPAI, (-2000, -2000, 6000, -2000))
@case("draw.riichi_sticks", "returned", WEST_TENPAI, (-1000, -1000, 4000, -1000))
def only_west_is_tenpai_in_riichi(rules):
    return drawn(rules, tenpai=[W], riichi=[W], sticks=2).deltas


@case("draw.dealer_repeats", "win_only", (E, 1, 0), (S, 1, 0))
def after_the_dealer_is_tenpai(rules):
    return then(drawn(rules, tenpai=[E]))


@case("draw.honba", "if_dealer_repeats", (S, 3, 0), (S, 0, 0))
def after_the_dealer_is_noten(rules):
    return then(drawn(rules, honba=2))


@case("draw.melded_fifth_copy", "noten", (S,), ())
def tenpai_with_a_melded_fifth_copy(rules):
    return situations.melded_fifth_copy(rules).settlement.tenpai


@case("draw.may_declare_noten", True, set(), {Move.TENPAI, Move.NOTEN})
def choices_of_a_ready_hand_at_the_draw(rules):
    return Table(rules, {E: PINFU}, "2p 7p 8p 2p", wall=4).play("E, S, W, N").moves(E)


@case("draw.yakuless", "noten", (S,), ())
def tenpai_without_a_yaku(rules):
    table = Table(rules, {S: "34p 123m 789m 45s 99s 8p"}, "2p 7p 8p 7p", wall=4)
    return table.play("E, S chi 34p, S 8p").play_out().settlement.tenpai


@case("abort.nine_terminals", "off", True, False)
def nine_kinds_may_abort(rules):
    return Move.NINE_TERMINALS in situations.nine_kinds(rules).moves(E)


@case("abort.four_winds", "off", Outcome.FOUR_WINDS, None)
def after_four_winds(rules):
    return situations.three_winds(rules).play("N").outcome


@case("abort.four_riichi", "off", Outcome.FOUR_RIICHI, None)
def after_four_riichi(rules):
    return situations.three_riichi(rules).play("E riichi").outcome


@case("abort.four_kans", "deal_passes", (E, 1, 0), (S, 1, 0))
def after_four_kans(rules):
    return then(situations.fourth_kan(rules).play("S").settlement)


@case("abort.triple_ron", "off", (0, 0, 0, 0), (-5000, 1000, 2000, 2000))
def three_claim_the_discard(rules):
    return situations.three_wait_on_the_discard(rules).play("S ron, W ron, N ron").settlement.deltas


@case("abort.riichi_stick", "not_paid", (24000, 1), (25000, 0))
def riichi_on_the_fourth_wind(rules):
    settlement = situations.three_winds(rules).play("N riichi").settlement
    return settlement.scores[N], settlement.sticks_left


@case("play.red_fives", False, 30 * 2**5, 30 * 2**4)
def riichi_and_pinfu_with_a_red_five(rules):
    return ron_base(rules, "123m 789m 40p 234s 88s 3p")


@case("play.red_characters", 0, 30 * 2**5, 30 * 2**4)
def riichi_and_pinfu_with_a_red_five_of_characters(rules):
    return ron_base(rules, "123p 789p 40m 234s 88s 3m")


@case("play.red_circles", 2, 30 * 2**5, 30 * 2**6)
def riichi_and_pinfu_with_two_red_fives_of_circles(rules):
    return ron_base(rules, "123m 340p 067p 23s 88s 4s")


@case("play.red_bamboo", 3, 1, 3)
def red_fives_of_bamboo_in_the_set(rules):
    return tile_set(rules.seats, rules.reds).count(*parse_tiles("0s"))


@case("scoring.ippatsu", False, 30 * 2**5, 30 * 2**4)
def riichi_and_pinfu_within_a_turn(rules):
    return ron_base(rules, "123m 789m 45p 234s 88s 3p", ippatsu=True)


@case("scoring.ura_dora", False, 30 * 2**6, 30 * 2**4)
def riichi_and_pinfu_with_a_pair_of_ura(rules):
    return ron_base(rules, "123m 789m 45p 234s 88s 3p", ura="7s")


@case("play.kan_dora", False, 2, 1)
def indicators_after_a_closed_kan(rules):
    return Table(rules, {E: "111m"}, "1m").play("E closed_kan 1111m").state.indicators


@case("play.swap_calling", True, False, True)
def may_discard_6m_after_calling_3m_with_45m(rules):
    return "6m" in Table(rules, {S: "456m"}, "3m").play("E, S chi 45m").tiles_for(S, Move.DISCARD)


@case("play.open_kan_dora", "at_once", 0, 2)
def dora_of_a_win_on_an_added_kans_replacement(rules):
    return situations.added_kan(rules).play("S tsumo").yaku.get("dora", 0)


@case("play.riichi_needs_points", False, False, True)
def may_declare_riichi_with_900_points(rules):
    return Move.RIICHI in Table(rules, {E: PINFU}, "2p", scores=(900, 33100, 33000, 33000)).moves(E)


@case("play.riichi_needs_tiles", 3, False, True)
def may_declare_riichi_with_three_tiles_left(rules):
    return Move.RIICHI in Table(rules, {E: PINFU}, "2p", wall=4).moves(E)


@case("play.riichi_kan", "same_sets", True, False)
def may_kan_in_riichi_a_triplet_that_could_be_runs(rules):
    table = Table(rules, {E: "111222333m 45p 88s"}, "2p 7p 8p 2p 1m")
    return Move.CLOSED_KAN in table.play("E riichi, S, W, N, pass").moves(E)


@case("play.kokushi_robs_closed_kan", True, False, True)
def thirteen_orphans_may_rob_a_closed_kan(rules):
    return Move.RON in Table(rules, {E: "7777z", S: "19m 19p 19s 1234566z"}).play("E kan 7z").moves(S)


@case("play.furiten_ends", "own_turn", True, False)
def still_furiten_between_draw_and_discard(rules):
    south = Table(rules, {S: PINFU}, "3p 2p").play("E, pass").player(S)
    return furiten(south, south.waits) is not None


@case("scoring.open_tanyao", False, True, False)
def an_open_hand_of_simples_may_win(rules):
    return Move.RON in situations.after_chi(rules, "4m").play("W").moves(S)


@case("scoring.kiriage_mangan", True, 7700, 8000)
def ron_of_4_han_30_fu(rules):
    return won(rules, S, source=W, han=4).deltas[S]


@case("scoring.counted_yakuman", False, 32000, 24000)
def ron_of_13_han(rules):
    return won(rules, S, source=W, han=13).deltas[S]


@case("scoring.double_yakuman", True, 8000, 16000)
def four_concealed_triplets_on_a_pair_wait(rules):
    return ron_base(rules, "111999m 111999p 22s")


@case("scoring.yakuman_add", False, 16000, 8000)
def big_three_dragons_and_all_honours(rules):
    return ron_base(rules, "555666777z 22z 111z")


@case("scoring.renhou", "mangan", 1000, 8000)
def pinfu_before_the_first_draw(rules):
    return Table(rules, {S: PINFU}, "3p").play("E, S ron").settlement.deltas[S]


@case("scoring.double_wind_fu", 2, 50 * 2**3, 40 * 2**3)
def the_dealers_pair_of_east_beside_38_fu(rules):
    return ron_base(rules, "999m 123456p 11z 342s", seat=E)


@case("win.honba_each", 500, (-16300, 10300, 0, 8000), (-17500, 11500, 0, 8000))
@case("win.multiple_ron", "nearest", (-16300, 10300, 0, 8000), (-8300, 10300, 0, 0))
@case("win.multiple_ron_honba", "each", (-16300, 10300, 0, 8000), (-16600, 10300, 0, 8300))
@case("win.multiple_ron_sticks", "own_back", (-16300, 10300, 0, 8000), (-16300, 9300, 0, 9000))
def double_ron_of_two_mangan(rules):
    return won(rules, S, N, source=E, honba=1, sticks=2, riichi=[N]).deltas


@case("win.pao", "none", (0, 32300, -16000, -16300), (0, 32300, -32300, 0))
@case("win.pao_honba", "discarder", (0, 32300, -16000, -16300), (0, 32300, -16300, -16000))
def west_deals_into_the_dragons_that_north_fed(rules):
    return situations.three_dragons(rules, honba=1).play("W, S ron").settlement.deltas


@case("win.pao_covers", "pao_part", (0, 64000, 0, -64000), (-16000, 64000, -8000, -40000))
def tsumo_of_fed_dragons_and_all_honours(rules):
    table = situations.three_dragons(rules, "1112z", then="7p 8p 7p 2z")
    return table.play("W, N, E, S tsumo").settlement.deltas


@case("win.tsumo_loss", False, (-4000, 6000, -2000), (-5000, 8000, -3000), base="tenhou-sanma")
def souths_mangan_tsumo(rules):
    return won(rules, S).deltas


@case("game.start", 30000, (25000,) * 4, (30000,) * 4)
def opening_scores(rules):
    return first_position(rules).scores


def last_hand(rules, scores, wind=1, **facts):
    return conclude(drawn(rules, scores=scores, wind=wind, dealer=3, **facts))


@case("game.return_points", 25000, [45000, 15000, -20000, -40000], [30000, 20000, -15000, -35000])
@case("game.uma", (15, 5, -5, -15), [45000, 15000, -20000, -40000], [40000, 10000, -15000, -35000])
@case("game.ties", "shared", [45000, 15000, -20000, -40000], [30000, 30000, -20000, -40000])
def results_with_a_tie_for_first(rules):
    return [standing.result for standing in last_hand(rules, (35000, 35000, 20000, 10000)).standings]


@case("game.bust", False, True, False)
def over_when_a_player_falls_below_zero(rules):
    return conclude(drawn(rules, scores=(500, 33500, 33000, 33000), tenpai=[S])).next is None


@case("game.dealer_stop", False, True, False)
@case("game.target", 35000, True, False)
def over_when_the_last_dealer_is_tenpai_and_first_with_31000(rules):
    return last_hand(rules, (24000, 24000, 24000, 28000), tenpai=[3]).next is None


@case("game.extra_round", False, Position((25000,) * 4, wind=2, honba=1), None)
def after_south_4_with_nobody_on_30000(rules):
    return last_hand(rules, (25000,) * 4).next


@case("game.final_hand_repeats", False, False, True)
def over_when_the_dealer_of_west_4_is_tenpai(rules):
    return last_hand(rules, (25000,) * 4, wind=2, tenpai=[3]).next is None


@case("game.leftover_sticks", "first_split", (36000, 35000, 20000, 9000), (35500, 35500, 20000, 9000))
def final_scores_with_a_stick_left_and_a_tie(rules):
    return last_hand(rules, (35000, 35000, 20000, 9000), sticks=1).final_scores


def ruled(rules, sample):
    return settle(SAMPLES[sample].ending(rules), rules)


@case("penalty.chombo", "reverse_mangan", (0, 1000, 0, 0), (4000, -7000, 2000, 2000), "wrc-2025")
@case("penalty.riichi_sticks", "stay", (0, 1000, 0, 0), (0, 0, 0, 0), "wrc-2025")
@case("penalty.at_draw", "added", (0, 1000, 0, 0), (3000, -1000, -1000, -1000), "wrc-2025")
def payments_after_souths_noten_riichi(rules):
    return ruled(rules, "noten_riichi").deltas


@case("penalty.chombo_points", 12000, -30000, -12000, "wrc-2025")
@case("penalty.noten_riichi", "noten", -30000, 0, "wrc-2025")
def penalty_for_souths_noten_riichi(rules):
    return ruled(rules, "noten_riichi").penalties[S]


@case("penalty.deal", "offender_loses", (E, 1), (S, 1), "wrc-2025")
@case("penalty.honba", "added", (E, 1), (E, 2), "wrc-2025")
def dealer_and_honba_after_the_dealers_false_win(rules):
    return (settlement := ruled(rules, "false_win")).next_dealer, settlement.next_honba


@case("penalty.with_win", "charged", 0, -30000, "wrc-2025")
def penalty_for_a_false_win_beside_a_ron(rules):
    return ruled(rules, "false_ron").penalties[E]


@case("penalty.dead_hand", "by_shape", ((E,), 0), ((E, S), 0), "wrc-2025")
@case("penalty.dead_riichi", "chombo", ((E,), 0), ((E,), -30000), "wrc-2025")
def tenpai_and_penalty_when_souths_riichi_hand_is_dead(rules):
    return (settlement := ruled(rules, "dead_hand")).tenpai, settlement.penalties[S]


@case("penalty.dead_nagashi", "paid", (), (S,))
def achievers_when_the_clean_pond_has_a_dead_hand(rules):
    return ruled(ruleset(rules, {"penalty.chombo": "reverse_mangan"}), "dead_hand").achievers


@pytest.mark.parametrize("key", CASES)
def test_changing_one_option_changes_a_result(key):
    value, before, after, observe, base = CASES[key]
    changed = ruleset(base, {key: value})

    assert options.differences(changed, ruleset(base)) == {key: value}
    assert before != after
    assert (observe(ruleset(base)), observe(changed)) == (before, after)


def test_changing_the_number_of_players_changes_a_result():
    """The one option that cannot change alone, because uma has a figure for each player."""
    three = ruleset("tenhou-sanma", {"draw.noten_total": 3000})
    four = ruleset(three, {"game.players": 4, "game.uma": (20, 0, 0, -20)})

    assert drawn(three, clean=[S]).deltas == (-4000, 6000, -2000)
    assert drawn(four, clean=[S]).deltas == SOUTH_PAID


def test_no_option_lacks_a_case():
    assert {*CASES, "game.players"} == set(options.KEYS)
