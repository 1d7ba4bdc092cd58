"""Every settlement knows whether a hand follows it, and says no more than its facts decide."""

import pytest

from nagashi.engine.settlement.steps import Reason, Topic
from tests.tables import E, N, S, W, drawn, won

SOUTH_4 = {"wind": 1, "dealer": N}
NEXT_HAND = {Topic.DEALER, Topic.HONBA}


def reasons(settlement):
    return [step.reason for step in settlement.steps]


def topics(settlement):
    return {reason.topic for reason in reasons(settlement)}


def last_hand(rules, **facts):
    return drawn(rules, riichi={W}, sticks=1, honba=2, **SOUTH_4, **facts)


def test_a_noten_dealer_ends_the_game_and_the_leader_takes_the_stick():
    settlement = last_hand("ema-2025", scores=(30_000, 30_000, 29_000, 30_000))
    assert settlement.game_over and not topics(settlement) & {*NEXT_HAND, Topic.STICKS}
    (why,) = settlement.answering(Topic.DEALER)
    assert (why.reason, why.because) == (Reason.LAST_HAND_PLAYED, Reason.DEALER_NOTEN)
    assert [step.seats for step in settlement.answering(Topic.STICKS)] == [(W,)]
    assert settlement.verdict.final_scores == (29_000, 29_000, 33_000, 29_000)
    assert settlement.verdict.places == {W: 1, E: 2, S: 2, N: 2}
    assert settlement.deltas == settlement.totals == (-1000, -1000, 3000, -1000)


def test_a_stick_that_nobody_takes_is_its_owners_loss():
    assert last_hand("wrc-2025").totals == (-1000, -1000, 2000, -1000)
    assert drawn(riichi={E, S}, tenpai={W, N}, sticks=2).totals == (-1000, -1000, 0, 0)


def test_a_riichi_winner_gets_their_own_stick_back_and_no_more():
    assert won("tenhou", S, source=W, riichi={S, N}, sticks=2).totals == (0, 9000, -8000, -1000)


def test_the_extra_round_keeps_the_next_hands_steps():
    settlement = last_hand("tenhou", scores=(25_000, 25_000, 24_000, 25_000))
    assert settlement.verdict.over is False and topics(settlement) >= NEXT_HAND
    assert reasons(settlement)[-1] is Reason.EXTRA_ROUND


def test_no_hand_follows_an_extra_round_that_these_rules_do_not_play():
    settlement = drawn("ema-2025", tenpai={E}, wind=2)
    assert settlement.game_over and Reason.NO_EXTRA_ROUND in reasons(settlement)


def test_scores_from_other_starting_points_give_places_and_no_uma():
    settlement = drawn("ema-2025", scores=(40_000, 30_000, 20_000, 10_000), **SOUTH_4)
    assert Topic.RANKING in topics(settlement) and Topic.UMA not in topics(settlement)


def test_unknown_scores_bust_nobody():
    assert won("tenhou", E, source=S, han=13).game_over
    assert won("tenhou", E, source=S, han=13, scores_known=False).verdict.steps == ()


def test_unknown_scores_end_the_game_without_naming_a_leader():
    settlement = last_hand("ema-2025", scores_known=False)
    assert reasons(settlement)[-2:] == [Reason.LAST_HAND_PLAYED, Reason.LEFTOVER_TO_UNKNOWN_FIRST]
    assert settlement.game_over and not settlement.verdict.standings and not any(settlement.leftover)


@pytest.mark.parametrize(
    ("rules", "wind", "tenpai", "reason", "over"),
    [
        ("tenhou", 1, (), Reason.ENDS_IF_TARGET_REACHED, None),
        ("tenhou", 1, (N,), Reason.ENDS_IF_DEALER_LEADS, None),
        ("tenhou", 2, (), Reason.EXTRA_ROUND_OVER, True),
        ("ema-2025", 1, (N,), Reason.LAST_HAND_REPEATS, False),
    ],
)
def test_unknown_scores_leave_open_only_what_they_decide(rules, wind, tenpai, reason, over):
    verdict = drawn(rules, wind=wind, dealer=N, tenpai=tenpai, scores_known=False).verdict
    assert (verdict.steps[0].reason, verdict.over) == (reason, over)


@pytest.mark.parametrize(("rules", "passed_over"), [("mahjong-soul", (S, N)), ("m-league", ())])
def test_the_last_stick_names_the_tie_that_decided_it(rules, passed_over):
    settlement = drawn(rules, sticks=1, scores=(30_000, 30_000, 9000, 30_000), **SOUTH_4)
    (step,) = settlement.answering(Topic.STICKS)
    assert step.others == passed_over and E in step.seats
