"""Right answers are the worked rulings; wrong ones are each misconception worked out by hand."""

from random import Random

import pytest
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import Outcome
from nagashi.engine.nagashi import Cause
from nagashi.engine.tiles import MeldKind
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.text import questions as words
from nagashi.training.learn.predictions import predictions
from nagashi.training.learn.questions import Ask, Attempt, question
from nagashi.training.scenarios.builder.wishes import MeldWish, SeatWish, Wind, Wishes
from tests.tables import build

TENPAI, CLEAN = SeatWish(tenpai=True), SeatWish(clean=True, tenpai=False)
NORTH_CLEAN = Wishes(TENPAI, TENPAI, TENPAI, CLEAN, sticks=2)
DEALER_CLEAN = Wishes(CLEAN, TENPAI, honba=1, sticks=1)
OWN_CALL = Wishes(south=SeatWish(clean=True, tenpai=False, melds=(MeldWish(MeldKind.PON),)), west=TENPAI)
CALLED = Wishes(south=SeatWish(only_called=5), west=TENPAI)
FOUR_RIICHI = Wishes(south=SeatWish(clean=True), ending=Outcome.FOUR_RIICHI, ends_at=12)
NOTEN = SeatWish(tenpai=False)
LAST_HAND = Wishes(NOTEN, NOTEN, NOTEN, SeatWish(riichi=True), round=Wind.SOUTH, dealer=3, honba=2)
ORDINARY = (-1000, -1000, 3000, -1000)
SOUTH_PAID = (-4000, 8000, -2000, -2000)


def asked(ask, wishes, rules, seat=None):
    rules = bundled_ruleset(rules) if isinstance(rules, str) else rules
    return question(ask, build(wishes, rules).at_end, 0, Random(0), seat)


@pytest.mark.parametrize(
    ("ruleset", "wishes", "ask", "right", "mistake", "wrong"),
    [
        ("tenhou", NORTH_CLEAN, Ask.KIND, "nagashi_draw", "as_a_win", "nagashi_win"),
        (
            "tenhou",
            NORTH_CLEAN,
            Ask.PAYS,
            (-4000, -2000, -2000, 8000),
            "noten_payments_paid",
            (-3000, -1000, -1000, 5000),
        ),
        ("tenhou", DEALER_CLEAN, Ask.NEXT, (1, 2, 1), "dealer_repeats_achiever", (0, 2, 1)),
        ("tenhou", CALLED, Ask.PAYS, ORDINARY, "call_forgotten", SOUTH_PAID),
        ("tenhou", OWN_CALL, Ask.PAYS, SOUTH_PAID, "own_calls_disqualify", ORDINARY),
        ("house-concealed", OWN_CALL, Ask.PAYS, ORDINARY, "own_calls_allowed", SOUTH_PAID),
        ("mahjong-soul", FOUR_RIICHI, Ask.PAYS, (0, 0, 0, 0), "nagashi_after_abort", SOUTH_PAID),
        (
            "tenhou",
            DEALER_CLEAN,
            Ask.PAYS,
            (12000, -4000, -4000, -4000),
            "as_a_win",
            (13300, -4100, -4100, -4100),
        ),
        (
            "house-win",
            DEALER_CLEAN,
            Ask.PAYS,
            (13300, -4100, -4100, -4100),
            "as_a_draw",
            (12000, -4000, -4000, -4000),
        ),
        (
            "ema-2016",
            NORTH_CLEAN,
            Ask.PAYS,
            (1000, 1000, 1000, -3000),
            "played_true",
            (-4000, -2000, -2000, 8000),
        ),
    ],
)
def test_each_misconception_is_an_option(ruleset, wishes, ask, right, mistake, wrong):
    offered = {
        option.mistake and option.mistake.name: option for option in asked(ask, wishes, ruleset).options
    }

    assert (offered[None].value, offered[None].right) == (right, True)
    assert (offered[mistake].value, offered[mistake].right) == (wrong, False)


def test_a_house_rule_makes_a_misconception_the_right_answer():
    rules = options.changed(bundled_ruleset("tenhou"), {"nagashi.noten_payments": "paid"})

    offered = {option.value: option for option in asked(Ask.PAYS, NORTH_CLEAN, rules).options}

    assert offered[-3000, -1000, -1000, 5000].right
    assert offered[-4000, -2000, -2000, 8000].mistake.name == "noten_payments_replaced"


def test_a_later_cause_is_not_offered_as_wrong():
    wishes = Wishes(south=SeatWish(only_simple=1, melds=(MeldWish(MeldKind.PON, source=Wind.EAST, at=9),)))

    offered = asked(Ask.ALIVE, wishes, "house-concealed", seat=1).options

    assert [(o.value, o.right) for o in offered] == [
        (None, False),
        (Cause.SIMPLE, True),
        (Cause.CALLED, False),
    ]


def test_seats_are_judged_only_when_checked():
    attempt = Attempt(asked(Ask.TENPAI, CALLED, "tenhou"))
    attempt.choose(0)
    attempt.choose(0)
    attempt.choose(2)
    assert not attempt.solved

    attempt.check()
    assert attempt.solved and attempt.flawless


def said(*remarks):
    return " ".join(line for remark in remarks for line in remark.lines)


@pytest.mark.parametrize("ask", [Ask.NEXT, Ask.DEALER, Ask.HONBA, Ask.STICKS])
def test_after_the_last_hand_every_next_hand_is_wrong(ask):
    last = replace(asked(ask, LAST_HAND, "ema-2025"), viewer=3)

    assert [words.label(last, option) for option in last.options if option.right] == ["The game is over"]
    wrong = [said(words.correction(last, option)) for option in last.options if not option.right]
    assert wrong and all("no next hand" in reply for reply in wrong)
    assert "This is South 4 of a hanchan." in words.facts(last)
    reply = said(*words.confirmation(last))
    assert "The last stick goes to Carp" in reply and "1st Carp · 33,000" in reply
    assert "passes" not in reply and "honba" not in reply


def test_a_last_hand_that_repeats_offers_the_end_as_a_mistake():
    repeated = asked(Ask.NEXT, replace(LAST_HAND, east=TENPAI), "ema-2025")

    offered = {option.value: option for option in repeated.options}

    assert offered[3, 3, 1].right
    assert "the dealer repeats" in said(words.correction(repeated, offered[None]))


def test_two_achievers_payments_are_confirmed_in_one_line():
    remarks = words.confirmation(asked(Ask.PAYS, Wishes(south=CLEAN, west=CLEAN), "tenhou"))

    assert said(*remarks).count("Nagashi mangan is paid") == 1


def test_a_bust_ends_the_game_in_any_round():
    bust = replace(NORTH_CLEAN, sticks=0, scores=(3900, 30000, 30000, 36100))

    assert [option.value for option in asked(Ask.NEXT, bust, "tenhou").options if option.right] == [None]
    assert "leaves you below zero" in said(*words.confirmation(asked(Ask.PAYS, bust, "tenhou")))


def test_a_prediction_of_payments_counts_the_riichi_and_keeps_the_end_for_the_next_question():
    state = build(LAST_HAND, bundled_ruleset("ema-2025")).at_end

    _, (pays, _), (onward, _) = predictions(state, 3, Random(0))

    reply = said(*words.confirmation(pays))
    assert "With the 1,000 paid for riichi, that makes +2,000 for Carp." in reply
    assert "no next hand" not in reply and "no next hand" in said(*words.confirmation(onward))
