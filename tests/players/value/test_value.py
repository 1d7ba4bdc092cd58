"""The value model: what is exact in it, and positions whose answer any teacher would give."""

import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import astuple, replace

from nagashi.engine import turn
from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.hand_value import HandValue
from nagashi.engine.position import Position, first_position
from nagashi.engine.settlement.ending import Win, described_ending
from nagashi.engine.settlement.settle import settle, settle_hand
from nagashi.engine.tiles import KINDS, count_kinds, notation, parse_tiles
from nagashi.engine.view import view_for
from nagashi.files.rulesets.ruleset_file import bundled_ids
from nagashi.players.odds.chances import nagashi_chance
from nagashi.players.value import (
    Estimate,
    Factor,
    Grade,
    Parts,
    advantages,
    assess,
    evaluate,
    fine_choices,
    targets,
    worth_of_ending,
)
from nagashi.players.value.sizes import BASES
from nagashi.players.value.stakes import PAYMENT, Stakes
from nagashi.training.play.dealing import shuffled_deal
from tests.tables import PINFU, TANYAO, E, N, S, Table, W, ruleset

NO_YAKU = "123m 789m 99s 46p 13s 4z"  # a step from tenpai, with nothing to call for
SCATTERED = "456s 258m 248p 37m 9s 6p"


def without_nagashi(changes):
    """On a wall that is cut short, every pond is nearly a nagashi."""
    return ruleset("tenhou", {"nagashi.played": False, **changes})


def evaluated(table, seat):
    return evaluate(view_for(table.state, seat))


def best(table, seat):
    action = evaluated(table, seat).best.action
    return f"{action.move} {notation(action.tiles)}".strip()


def action(seat, move, tiles=""):
    return Action(seat, Move(move), parse_tiles(tiles))


def assessed(table, seat, move, tiles=""):
    return assess(evaluated(table, seat), action(seat, move, tiles))


@pytest.mark.parametrize("rules", bundled_ids())
def test_every_choice_of_a_hand_has_a_value_that_its_parts_add_up_to(rules):
    rules, random = ruleset(rules), Random(rules)
    start = replace(first_position(rules), wind=random.randrange(2), dealer=random.randrange(rules.seats))
    state = turn.deal(shuffled_deal(start, rules, random.randrange(1000), 0), rules)[-1]
    while not state.result:
        view = view_for(state, state.asked[0])
        evaluation = evaluate(view)
        assert sorted(map(str, view.choices)) == sorted(str(one.action) for one in evaluation.estimates)
        for one in evaluation.estimates:
            assert one.value == pytest.approx(sum(astuple(one.parts)), abs=0.01)
            assert min(one.win, one.deal_in, one.deal_in_later, one.draw, one.tenpai_at_draw) >= 0
            assert max(one.win + one.deal_in + one.deal_in_later + one.draw, one.tenpai_at_draw) <= 1.0001
            gap = sum(advantages(evaluation.best, one).values()) - one.parts.riichi_later
            assert gap == pytest.approx(evaluation.best.value - one.value, abs=0.01)
        rare = [choice for choice in view.choices if choice.move is not Move.DISCARD]
        state = turn.play(state, random.choice(rare) if rare else evaluation.best.action)[-1]


def test_numpy_is_not_imported_until_a_view_is_evaluated():
    code = "import sys, nagashi.players.value; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", f"import sys; sys.path = {sys.path}; {code}"]).returncode == 0
    )


def test_the_sum_over_targets_is_that_of_listing_them():
    """With all but a few kinds out of stock, the complete hands can be listed."""
    counts = count_kinds(parse_tiles("123m 789m 45p 23s 88s 1z"))
    stock = {tile.kind: 2 for tile in parse_tiles("36p 14s 1z")}
    unseen, none = tuple(stock.get(kind, 0) for kind in range(KINDS)), (0,) * KINDS
    found = targets.reach(counts, (), targets.KindFacts(unseen, none, none, none), 1.0)
    # 45p and 23s have four tiles each. Both finish it, with either pair; so does one, with two more Easts.
    two_ends, easts = 4 * 4 * 0.04**2 * (1 + 2 * 0.04), 2 * 4 * 0.04**3
    assert found[0, targets.WIDE, targets.Goal.ANY] == pytest.approx(two_ends + easts, rel=0.01)
    assert found[0, targets.WIDE, targets.Goal.ALL_RUNS] == pytest.approx(two_ends, rel=0.01)
    assert found[0, targets.WIDE, targets.Goal.ALL_SIMPLES] == 0
    without_4p = 1 + sum(held > 0 for held in counts[: parse_tiles("4p")[0].kind])
    assert found[without_4p, targets.WIDE, targets.Goal.ANY] == pytest.approx(easts / 2, rel=0.01)


@pytest.mark.parametrize("rules", ["tenhou", "ema-2016", "mahjong-soul", "tenhou-sanma"])
def test_a_win_in_the_table_of_stakes_is_worth_the_same_as_its_settlement(rules):
    """The table adds up payments and sorts endings into kinds, and the engine settles each one whole."""
    rules, random = ruleset(rules), Random(1)
    seats = range(rules.seats)
    for _ in range(60):
        scores = tuple(random.choice((1000, 22_000, 28_000, 29_000, 39_000)) for _ in seats)
        wind, honba, sticks = random.randrange(2 + rules.game.extra_round), *random.choices(range(3), k=2)
        position = Position(scores, random.choice([*seats, seats[-1]]), wind, honba, sticks)
        seat, winner, source = random.choices(seats, k=3)
        size = random.randrange(len(BASES))
        win = Win(winner, None if source == winner else source, HandValue(BASES[size], 1, 30))
        outcome = Outcome.TSUMO if source == winner else Outcome.RON
        settlement = settle(described_ending(position, outcome, wins=(win,), scores_known=True), rules)
        stakes = Stakes(rules, position, seat, frozenset(), 600, 3700)
        assert stakes.wins()[winner, source, size, PAYMENT] == settlement.deltas[seat]
        assert stakes.wins()[winner, source, size].sum() == pytest.approx(stakes.settled(settlement))


def test_a_win_is_worth_what_it_is_paid():
    """Pinfu and all simples by ron are 2,000; a counter adds 300 and a stick 1,000."""
    table = Table(hands={S: TANYAO}, draws="7z 7z 6z 6z 3p", honba=1, sticks=1).play("E, S, W, N, E")
    view = view_for(table.state, S)
    win = evaluate(view).best
    assert (win.action.move, win.win, win.parts.placing) == (Move.RON, 1, 0)
    assert win.parts.winning == pytest.approx(3300)
    assert worth_of_ending(view, settle_hand(table.play("S ron").state)) == pytest.approx(win.value)


def test_a_furiten_yakuman_is_a_yakuman_with_riichi_or_without():
    table = Table(hands={E: "999m 222p 777s 44s 66z"}, draws="4s 1z 2z 3z 7z").play("E, S, W, N, pass")
    for move in ("discard", "riichi"):
        assert evaluated(table, E).of(action(E, move, "7z")).win_points == pytest.approx(48_000, rel=0.01)


def test_a_tile_in_the_pond_of_the_only_threat_cannot_deal_in_to_them():
    table = Table(hands={E: PINFU, S: SCATTERED}, draws="5s 1p").play("E riichi, pass")
    evaluation = evaluated(table, S)
    east = evaluation.threat_to(parse_tiles("5m")[0])
    assert (east.seat, east.tenpai, east.deal_in[parse_tiles("5s")[0].kind]) == (E, 1, 0)
    assert 0.05 < evaluation.of(action(S, "discard", "5m")).deal_in < 0.2


def test_pushing_the_dora_from_a_distant_hand_is_a_mistake_of_safety():
    table = Table(hands={E: PINFU, S: SCATTERED}, draws="5s 1p", dora="4m", wall=30).play("E riichi, pass")
    pushed = assessed(table, S, "discard", "5m")
    assert (pushed.grade, pushed.factor, str(pushed.best.discard)) == (Grade.MISTAKE, Factor.SAFETY, "5s")


def test_breaking_a_two_sided_shape_is_a_mistake_of_speed():
    table = Table(hands={E: "123m 789m 45p 23s 88s 3z"}, draws="4z")
    broken = assessed(table, E, "discard", "5p")
    assert (broken.grade, broken.factor) == (Grade.MISTAKE, Factor.WIN_CHANCE)
    assert {str(one.discard) for one in fine_choices(evaluated(table, E))} == {"3z", "4z"}


def test_of_two_fives_the_red_one_is_kept_for_its_value():
    table = Table(hands={E: "123m 789m 05p 6p 23s 88s"}, draws="7p")
    evaluation = evaluated(table, E)
    red, plain = (evaluation.of(action(E, "discard", tile)) for tile in ("0p", "5p"))
    leads = advantages(plain, red)
    assert plain.value > red.value + 200
    assert max(leads, key=leads.get) is Factor.WIN_VALUE


def test_an_open_hand_is_read_as_a_threat():
    table = Table(hands={S: "55z 66z 23m 45p 88s 7m 8p 3s"}, draws="5z 4z 4z 6z 3z 3z 4m 2z 2z", wall=30)
    quiet = evaluated(table, E).opponents[0]
    table.play("E, S pon, S 7m, W, N, E, S pon, S 8p, W, N, E, S chi, S 3s")
    south = evaluated(table.play("pass"), W).opponents[-1]
    assert south.seat == quiet.seat == S
    assert quiet.tenpai < 0.15
    assert south.tenpai > 0.3
    assert south.points > 2000


@pytest.mark.parametrize(("noten_total", "gap"), [(3000, 2500), (6000, 5000)])
def test_the_last_discard_keeps_tenpai_for_what_the_ruleset_pays(noten_total, gap):
    """Being tenpai is worth 3,000 or 2,500 of a total of 3,000, whatever the others have."""
    rules = without_nagashi({"draw.noten_total": noten_total})
    table = Table(rules, {S: PINFU}, "1z 1z", wall=2).play("E")
    broken = assessed(table, S, "discard", "1m")
    assert (broken.best.tenpai_at_draw, broken.played.tenpai_at_draw) == (1, 0)
    assert (broken.grade, broken.factor) == (Grade.MISTAKE, Factor.TENPAI)
    assert 0.95 * gap < broken.best.parts.tenpai - broken.played.parts.tenpai <= 1.2 * gap


@pytest.mark.parametrize(("repeats", "keeps"), [("tenpai", True), ("win_only", False)])
def test_a_dealer_gains_the_deal_from_tenpai_only_where_it_repeats(repeats, keeps):
    table = Table(without_nagashi({"draw.dealer_repeats": repeats}), {E: PINFU}, "1z", wall=1)
    assert (evaluated(table, E).best.parts.deal > 200) is keeps


@pytest.mark.parametrize(("yakuless", "expected"), [("tenpai", "chi 46p"), ("noten", "pass")])
def test_a_call_for_tenpai_just_before_the_draw(yakuless, expected):
    table = Table(without_nagashi({"draw.yakuless": yakuless}), {S: NO_YAKU}, "5p", wall=6).play("E")
    assert best(table, S) == expected


def test_a_call_names_the_discard_that_follows_it():
    table = Table(hands={S: "55z 123m 567m 45p 88s 4z"}, draws="5z").play("E")
    pon = evaluated(table, S).of(action(S, "pon", "55z"))
    assert (str(pon.discard), pon.shanten) == ("4z", 0)


def test_a_clean_pond_is_finished_even_at_the_cost_of_tenpai():
    table = Table(hands={E: PINFU}, draws="1z 4m 4p 4s 5m", wall=5).play("E, S, W, N, pass")
    spoiled = assessed(table, E, "discard", "5m")
    assert spoiled.best.discard.is_terminal_or_honor
    assert spoiled.best.nagashi > 0.9
    assert spoiled.factor is Factor.NAGASHI


def test_the_chance_of_a_nagashi_is_the_one_that_the_odds_give():
    table = Table(hands={E: "19m 9p 258m 258p 2358s"}, draws="1z 4m 4p 4s 2z", wall=21)
    view = view_for(table.play("E, S, W, N, pass").state, E)
    odds = nagashi_chance(view)
    kept = evaluate(view).of(Action(E, Move.DISCARD, (odds.releases[0].tile,)))
    assert kept.nagashi == pytest.approx(odds.whole, abs=0.02)
    assert odds.whole > 0.1


def test_a_call_breaks_a_clean_pond_just_before_the_draw():
    table = Table(hands={S: "33z 147m 258p 369s 12z"}, draws="1p 4m 4p 4s 3z", wall=7).play("E, S, W, N, E")
    passed = assessed(table, S, "pass")
    assert (passed.best.action.move, passed.factor) == (Move.PON, Factor.BREAKS_NAGASHI)


def test_the_last_dealer_who_leads_ends_the_game_by_declaring_noten():
    def declaration(scores):
        table = Table("m-league", {N: PINFU}, "4m", wall=1, scores=scores, dealer=N, wind=1).play("N, pass")
        return best(table, N)

    assert declaration((23_500, 23_500, 23_500, 29_500)) == "noten"
    assert declaration((28_000, 29_000, 30_000, 13_000)) == "tenpai"


def test_the_last_hand_declares_riichi_when_the_place_needs_it():
    """2,000 points leave East last, and riichi with a tsumo or any other han passes somebody."""
    table = Table(hands={E: TANYAO}, draws="6z 7z", scores=(21_000, 25_500, 26_000, 27_500), dealer=N, wind=1)
    quiet = assessed(table.play("N"), E, "discard", "7z")
    assert (quiet.grade, quiet.best.action.move) == (Grade.MISTAKE, Move.RIICHI)
    assert quiet.best.parts.placing > quiet.played.parts.placing + 1000


@pytest.mark.parametrize(("wall", "least", "most"), [(60, 0.5, 0.9), (5, 0, 0)])
def test_one_quiet_turn_costs_only_part_of_never_declaring_while_there_is_time(wall, least, most):
    quiet = assessed(Table(without_nagashi({}), {E: PINFU}, "7z", wall=wall), E, "discard", "7z")
    kept = quiet.played.parts.riichi_later
    assert least * (quiet.cost + kept) <= kept <= most * (quiet.cost + kept)


def test_the_fourth_wind_is_valued_as_the_abort_that_it_is():
    table = Table(hands={N: "123m 789m 45p 23s 88s 1z"}, draws="3z 3z 3z 3z").play("E, S, W, pass")
    assert evaluated(table, N).of(action(N, "discard", "3z")).win == 0
    assert best(table, N) == "discard 1z"


@pytest.mark.parametrize(("counts_as", "tenpai"), [("noten", False), ("by_shape", True)])
def test_a_dead_hand_cannot_win_and_is_tenpai_only_where_the_rules_say(counts_as, tenpai):
    table = Table(ruleset("wrc-2025", {"penalty.dead_hand": counts_as}), {E: PINFU}, "1z", wall=9)
    dead = turn.play(table.state, action(E, "dead_hand"))[-1]
    estimates = evaluate(view_for(dead, E)).estimates
    assert {one.win for one in estimates} == {0}
    assert (max(one.tenpai_at_draw for one in estimates) > 0.5) is tenpai


def test_the_wins_that_are_lost_by_dealing_in_count_as_safety():
    """Both would win half the time if their tile passed."""
    safe = Estimate(action(E, "discard", "1z"), 4000, Parts(winning=4000), 0.5, 8000)
    risky = Estimate(action(E, "discard", "5m"), 3500, Parts(3600, -100), 0.45, 8000, deal_in=0.1)
    leads = advantages(safe, risky)
    assert (leads[Factor.SAFETY], leads[Factor.WIN_CHANCE]) == pytest.approx((500, 0))
