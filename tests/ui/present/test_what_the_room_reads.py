"""The ready talk on nagashi, at a club that pays a baiman and the noten payments too."""

import io

import pygame
import pytest
from msgspec.structs import replace

from nagashi.engine.readings import best_split
from nagashi.engine.tiles import parse_tiles
from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.text.catalogue import say
from nagashi.text.rules import rule_sentence
from nagashi.training.handouts.subjects import Subject
from nagashi.training.present.polls import engine_poll
from nagashi.training.present.slide_cursor import PressKind
from nagashi.training.present.staging import staging
from nagashi.training.present.talk import SlideQuestion
from nagashi.ui.handouts.orders import HandoutKind, Order, make
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.present.presenter_scene import PresenterScene, present_talk
from nagashi.work import finish
from tests.printed import pages_of
from tests.tables import PINFU, ruleset
from tests.ui.present.test_presenter import press

CLUB = replace(ruleset("tenhou", {"nagashi.value": "baiman", "nagashi.noten_payments": "paid"}), name="Club")
# The dealer's baiman is 8,000 from each, and West alone is tenpai.
SUMS = ("+24,000 − 1,000 = +23,000", "−8,000 − 1,000 = −9,000", "−8,000 + 3,000 = −5,000")


@pytest.fixture(scope="module")
def talk():
    return talks.load_talk(talks.ready_talks()[0])


@pytest.fixture(params=["en", "ja"])
def at_slide(request, start, talk):
    def presenting(number):
        driver = start(reduced_motion=True, language=request.param)
        driver.app.choose_rules(ruleset_file.save_house(CLUB))
        present_talk(driver.app, talk, number - 1)
        driver.reach(PresenterScene)
        return driver

    return presenting


def test_a_payment_answer_adds_up_to_the_right_choice_and_the_recap_has_its_rule(at_slide):
    driver = at_slide(12)
    said = press(driver, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert all(added in said for added in SUMS)
    driver.key(pygame.K_PAGEDOWN)
    recap = driver.text()
    assert rule_sentence(CLUB, "nagashi.noten_payments").replace(" ", "") in recap.replace(" ", "")


def test_the_printed_answer_adds_up_too(talk):
    order = Order(HandoutKind.TALK, Subject(CLUB), talk=replace(talk, slides=talk.slides[11:12]))
    [page] = pages_of(io.BytesIO(make(order)))
    assert all(added in page for added in SUMS) and "on top of nagashi" in page


def test_a_noten_hand_shown_large_says_that_its_faded_tiles_are_not_in_it(at_slide):
    said = press(at_slide(6)).replace(" ", "")
    assert say("present.gaps_legend").replace(" ", "") in said
    assert say("sets.missing.away", count=2).replace(" ", "") in said


@pytest.mark.parametrize(("hand", "outlines"), [("234p 22s 78p 45s 78s 5p 4s", 0), (PINFU, 1)])
def test_only_a_wait_is_outlined_in_gold(start, monkeypatch, hand, outlines):
    ui, edges = start().app.ui, []
    monkeypatch.setattr(ui, "box", lambda rect, fill, edge=None, *_, **__: edges.append(edge))
    HandSets(best_split(parse_tiles(hand)).reading).draw(ui, ui.bounds)
    assert edges.count(ui.colours.gold) == outlines


def test_an_abort_is_not_announced_before_the_question_on_it(at_slide):
    driver = at_slide(9)
    while driver.scene.table.cursor.press.kind is not PressKind.QUESTION:
        assert say("outcome.four_riichi") not in press(driver, pygame.K_PAGEDOWN)


@pytest.mark.parametrize(("question", "right"), [(SlideQuestion.HONBA, 2), (SlideQuestion.STICKS, 1)])
def test_the_room_can_be_asked_about_honba_and_sticks(talk, question, right):
    """The hand has one honba and one stick, and under Tenhou a nagashi is a draw."""
    hand = finish(staging(talk.slides[5])).hand
    poll = engine_poll(0, question, hand.settlement, hand.script.at_end)
    assert poll.choices[poll.right].value == right and 0 in [choice.value for choice in poll.choices]
