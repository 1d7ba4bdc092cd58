"""What a settlement says, unasked, of another ruleset."""

import pytest

from nagashi.engine.events import Outcome
from nagashi.files.rulesets.ruleset_file import bundled_ids
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.text.catalogue import set_language
from nagashi.text.comparison import difference_sentence
from nagashi.training.compare.contrast import most_striking
from nagashi.training.referee.facts import WinClaim
from nagashi.training.referee.question import SingleHand
from nagashi.work import finish
from tests.tables import E, N, S, W, ruleset
from tests.training.compare.test_comparison import FOUR_RIICHI, READY, played

NAGASHI = SingleHand(tenpai=frozenset({E, S, W}), clean=frozenset({N}), sticks=2)


def remark(case, viewer=None, among=None):
    ours = case.under(case.rules).settlement
    others = [case.under(ruleset(name)) for name in among or bundled_ids()]
    found = finish(most_striking(ours, others, viewer))
    return found and difference_sentence(ours, found, viewer)


def described(facts, name="tenhou"):
    return facts.case(ruleset(name))


def test_the_rule_comes_with_both_figures_signed():
    assert remark(described(NAGASHI), N) == (
        "Under EMA 2016, there is no nagashi. A clean pond earns nothing. "
        "So your +8,000 for this hand would be −3,000."
    )
    set_language("ja")
    assert remark(described(NAGASHI), N).endswith("収支は+8,000点ではなく−3,000点になります。")


def test_the_reason_is_the_option_that_moves_the_figure():
    assert remark(described(NAGASHI), N, ["house-win"]).endswith(
        ", nagashi collects the riichi sticks on the table. So your +8,000 for this hand would be +10,000."
    )


def test_the_figures_count_a_riichi_bet():
    facts = SingleHand(tenpai=frozenset({W}), riichi=frozenset({W}), clean=frozenset({N}))
    assert remark(described(facts), W, ["ema-2016"]).endswith("your −3,000 for this hand would be +2,000.")


def test_with_the_same_points_the_deal_is_mentioned():
    facts = SingleHand(tenpai=frozenset({E}), clean=frozenset({N}))
    assert remark(described(facts), N, ["house-win"]).endswith(
        "only if it was the dealer’s own. So the deal would pass."
    )


def test_rulesets_that_agree_are_not_mentioned():
    assert remark(described(NAGASHI), N, ["mahjong-soul"]) is None


@pytest.mark.parametrize("facts", [{"han": 4, "fu": 30}, {"han": 13}, {"yakuman": 2}])
def test_a_win_that_is_only_priced_differently_is_not_compared(facts):
    assert remark(described(SingleHand(Outcome.RON, (WinClaim(S, **facts),), W)), S) is None


def test_a_win_with_a_red_five_is_not_compared():
    hands = {E: READY[E].replace("5", "0")}
    assert remark(played("tenhou", "E discard 1z, S discard 3p, E ron", hands=hands, draws="1z 3p")) is None


def test_an_abort_that_other_rules_do_not_play_is_mentioned():
    case = played("tenhou", FOUR_RIICHI, hands=READY, draws="1234z")
    assert "four riichi do not abort the hand" in remark(case)
    moves = "E discard 1z, S discard 2z, W discard 3z, N discard 3p, E ron, S ron, W ron"
    assert "three claims of ron on one tile do not abort" in remark(
        played("tenhou", moves, hands=READY, draws="123z 3p")
    )


def test_four_kans_on_the_last_tile_are_a_draw_elsewhere():
    path = next(path for path in bundled_scenarios() if path.stem.endswith("four-kans"))
    assert "play goes on after a fourth kan" in remark(load_scenario(path).script, among=["ema-2016"])
