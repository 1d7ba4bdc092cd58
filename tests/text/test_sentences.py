"""Sentences as they are composed on screen, where a part alone would read as another ruling."""

import pytest
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Reason
from nagashi.text.catalogue import set_language
from nagashi.text.compare_rows import cells
from nagashi.text.steps import explain
from nagashi.training.referee.question import SingleHand
from tests.tables import E, S, W, drawn, ruleset


def next_dealer(settlement, viewer=None):
    return next(cell.text for cell in cells(settlement, viewer, E) if cell.heading == "Next dealer")


@pytest.mark.parametrize(
    ("rules", "facts", "viewer", "text"),
    [
        ("tenhou", {"tenpai": {S}}, None, "South, as East is noten"),
        ("tenhou", {"tenpai": {S}}, E, "Fox, as you are noten"),
        ("tenhou", {"tenpai": {S}}, S, "You, as Carp is noten"),
        ("tenhou", {"tenpai": {E}}, None, "East again, for being tenpai"),
        ("house-win", {"clean": {S}}, None, "South, as the nagashi is not East’s"),
        ("house-win", {"clean": {E}}, None, "East again, for the nagashi"),
    ],
)
def test_the_reason_for_the_next_dealer_names_this_hands_dealer(rules, facts, viewer, text):
    assert next_dealer(drawn(rules, **facts), viewer) == text


def nine_terminals(name, declarers):
    rules = ruleset(name)
    settlement = settle(replace(SingleHand(Outcome.NINE_TERMINALS).ending(rules), declarers=declarers), rules)
    return explain(settlement.steps[0], settlement)


def test_nine_terminals_names_who_declared_it():
    assert nine_terminals("tenhou", (W,)).title == "West calls off the hand"
    assert nine_terminals("tenhou", ()).title == "A player calls off the hand"
    set_language("ja")
    assert nine_terminals("tenhou", (W,)).title == "西家の九種九牌で途中流局"


def test_only_three_players_hear_of_a_north_set_aside():
    assert "North" not in nine_terminals("tenhou", (W,)).body
    assert "North set aside" in nine_terminals("tenhou-sanma", (W,)).body


def test_a_harmless_call_is_not_told_as_the_only_way_to_lose_nagashi():
    settlement = drawn(clean={S}, opened={S})
    told = explain(settlement.find(Reason.CLEAN_DESPITE_CALL)[0], settlement)
    assert told.title == "South’s own call does no harm"
    assert "does not need a concealed hand" in told.body
