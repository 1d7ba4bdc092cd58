import pytest

from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.hand import Divergence, PlayedHand, Settled
from nagashi.engine.possible_values import possible_fu
from nagashi.engine.tiles import parse_tiles
from nagashi.training.compare.cases import settle_described
from nagashi.training.referee.facts import WinClaim
from nagashi.training.referee.question import SingleHand
from nagashi.training.rulesets.house_rules import neighbours, with_option
from tests.tables import PINFU, TANYAO, TANYAO_2, WAITS_1S_4S, E, N, S, Table, W, ruleset

READY = {E: PINFU, S: TANYAO, W: TANYAO_2, N: WAITS_1S_4S}


def played(rules, moves, **table):
    actions = []
    for line in moves.split(","):
        wind, move, *tiles = line.split()
        actions.append(Action("ESWN".index(wind), Move(move), parse_tiles("".join(tiles))))
    return PlayedHand(ruleset(rules), Table(rules, **table).deal, tuple(actions))


FOUR_RIICHI = "E riichi 1z, S riichi 2z, W riichi 3z, N riichi 4z"


def test_four_riichi_go_on_under_ema_and_get_no_score():
    result = played("tenhou", FOUR_RIICHI, hands=READY, draws="1234z").under(ruleset("ema-2016"))
    assert result == Divergence(ruleset("ema-2016"), "abort.four_riichi")


def test_a_hand_that_went_on_would_have_been_aborted_on_tenhou():
    case = played("ema-2016", FOUR_RIICHI + ", E tsumo", hands=READY, draws="1234z 3p")
    result = case.under(ruleset("tenhou"))
    assert (result.aborted, result.option) == (Outcome.FOUR_RIICHI, "abort.four_riichi")


def test_a_riichi_that_other_rules_forbid_is_named():
    scores = (500, 39_500, 40_000, 40_000)
    case = played(
        "ema-2016", "E riichi 1z, S discard 3p, E ron", hands={E: PINFU}, draws="1z 3p", scores=scores
    )
    result = case.under(ruleset("tenhou"))
    assert (result.refused.move, result.option) == (Move.RIICHI, "play.riichi_needs_points")


def test_three_claims_abort_all_win_or_go_to_the_nearest():
    moves = "E discard 1z, S discard 2z, W discard 3z, N discard 3p, E ron, S ron, W ron"
    case = played("tenhou", moves, hands=READY, draws="123z 3p")

    def gainers(rules):
        return [delta > 0 for delta in case.under(ruleset(rules)).settlement.deltas]

    assert gainers("tenhou") == [False] * 4
    assert gainers("mahjong-soul") == [True, True, True, False]
    assert gainers("wrc-2025") == [True, False, False, False]


def test_a_red_five_counts_as_plain_where_there_are_none():
    # A dealer's pinfu by ron is 1,500, and 2,900 with one dora.
    case = played(
        "tenhou", "E discard 1z, S discard 3p, E ron", hands={E: PINFU.replace("5", "0")}, draws="1z 3p"
    )
    assert [case.under(ruleset(rules)).settlement.deltas[E] for rules in ("tenhou", "ema-2016")] == [
        2900,
        1500,
    ]


@pytest.mark.parametrize(
    ("rules", "facts", "deltas"),
    [
        ("tenhou", SingleHand(Outcome.RON, (WinClaim(S, 4, 30),), W), (0, 7700, -7700, 0)),
        ("m-league", SingleHand(Outcome.RON, (WinClaim(S, 4, 30),), W), (0, 8000, -8000, 0)),
        (
            "tenhou",
            SingleHand(Outcome.TSUMO, (WinClaim(E, 2, 20),), dealer=W, honba=1),
            (1800, -500, -800, -500),
        ),
        ("tenhou", SingleHand(Outcome.TSUMO, (WinClaim(E, yakuman=2),)), (96_000, -32_000, -32_000, -32_000)),
        ("ema-2016", SingleHand(Outcome.RON, (WinClaim(S, yakuman=2),), W), (0, 32_000, -32_000, 0)),
        ("tenhou-sanma", SingleHand(Outcome.TSUMO, (WinClaim(S, 5),)), (-4000, 6000, -2000)),
    ],
)
def test_a_single_hand_prices_a_win_from_han_and_fu(rules, facts, deltas):
    case = facts.case(ruleset(rules))
    assert case.under(case.rules).settlement.deltas == deltas


def test_impossible_han_and_fu_are_not_offered():
    assert possible_fu(1, tsumo=False)[0] == 30
    assert possible_fu(2, tsumo=False)[0] == 25
    assert possible_fu(2, tsumo=True)[:2] == [20, 30]


def test_riichi_and_the_facts_it_needs_stay_consistent():
    riichi = SingleHand(opened=frozenset({S})).toggled("riichi", S)
    assert (riichi.tenpai, riichi.opened) == ({S}, set())
    assert riichi.toggled("tenpai", S).riichi == riichi.toggled("opened", S).riichi == set()


def test_changing_the_number_of_players_brings_along_what_must_change():
    rules, dragged = with_option(ruleset(), "game.players", 3)
    assert (rules.draw.noten_total, len(rules.game.uma), rules.abort.four_winds) == (2000, 3, "off")
    assert "abort.triple_ron" in dragged


def test_a_stepper_skips_values_that_do_not_divide_between_four():
    assert neighbours(ruleset(), "draw.noten_total") == (2400, 3600)


def test_a_single_hand_pays_no_nagashi_where_four_riichi_would_have_aborted():
    everyone = frozenset({E, S, W, N})
    facts = SingleHand(tenpai=everyone, riichi=everyone, clean=frozenset({S}))
    case = facts.case(ruleset())
    assert case.under(ruleset("tenhou")).aborted is Outcome.FOUR_RIICHI
    assert case.under(ruleset("ema-2016")).settlement.sticks_left == 4


@pytest.mark.parametrize(("stick", "settles"), [("paid", True), ("not_paid", False)])
def test_the_fourth_riichi_may_itself_be_the_fourth_wind(stick, settles):
    rules = ruleset("tenhou", {"abort.riichi_stick": stick})
    ending = SingleHand(Outcome.FOUR_WINDS, riichi=frozenset({E, S, W, N})).ending(rules)
    assert isinstance(settle_described(ending, rules), Settled) is settles


def test_a_meld_ticked_for_a_draw_does_not_contradict_four_riichi():
    ending = SingleHand(Outcome.FOUR_RIICHI, opened=frozenset({S})).ending(ruleset())
    assert ending.position.sticks == 4 and all(seat.riichi_paid for seat in ending.seats)
