"""What is shown while a hand with a foul goes on must be what its settlement will say."""

import pytest

from nagashi.engine import legal, turn
from nagashi.engine.events import Action, Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.nagashi import Cause
from nagashi.engine.view import view_for
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from nagashi.players.odds.risk_terms import exposure_of
from nagashi.text.lamp import lamp_words, refusal_words
from nagashi.text.names import SeatNames
from nagashi.text.present import move_notes
from tests.tables import PINFU, E, N, S, Table, W, ruleset

SCATTERED = "258m 258p 258s 34m 34s"
# East discards only honours, and everyone else only simples.
DRAWS = "1z 6m 6p 6s 2z 7m 7p 7s"


def club(**penalty):
    changes = {f"penalty.{name}": value for name, value in penalty.items()}
    return ruleset("tenhou", {"penalty.chombo": "reverse_mangan"} | changes)


def foul(table, seat, move):
    table.play("pass")
    tiles = (table.state.drawn,) if move is Move.NOTEN_RIICHI else ()
    table.state = turn.play(table.state, Action(seat, move, tiles))[-1]
    return table


def causes(table, seat=E):
    """By viewer, what has put the seat's lamp out."""
    spoilers = (lamp_for(view_for(table.state, viewer), seat).spoiler for viewer in (E, S, W, N))
    return [spoiler and spoiler.cause for spoiler in spoilers]


def short_hand(rules, south=SCATTERED):
    return Table(rules, {S: south}, DRAWS, wall=8).play("E")


@pytest.mark.parametrize(("value", "cause", "paid"), [("lost", Cause.DEAD_HAND, ()), ("paid", None, (E,))])
def test_a_dead_hand_puts_its_lamp_out_where_it_is_not_paid(value, cause, paid):
    table = foul(short_hand(club(dead_nagashi=value)).play("S, W, N"), E, Move.DEAD_HAND)
    assert causes(table) == [cause] * 4
    assert (nagashi_chance(view_for(table.state, E)) is not None) == bool(paid)
    assert table.play_out().settlement.achievers == paid


def test_the_lamp_keeps_its_first_reason_and_stops_counting():
    table = foul(Table(club(), {E: "5m"}, DRAWS).play("E, S, W, N"), E, Move.DEAD_HAND).play("E 5m")
    lamp = lamp_for(view_for(table.state, E), E)
    assert (lamp.spoiler.cause, lamp.clean) == (Cause.DEAD_HAND, 1)
    assert lamp_words(lamp, SeatNames(table.state.position, E), table.state.rules) == (
        "No nagashi this hand",
        "Your hand is dead, and here a dead hand has no nagashi.",
    )
    table = foul(Table(club(), {E: "5m"}, DRAWS).play("E 5m, S, W, N"), E, Move.DEAD_HAND)
    assert causes(table) == [Cause.SIMPLE] * 4


@pytest.mark.parametrize(
    ("penalty", "cause"),
    [({}, Cause.NOTEN_RIICHI), ({"noten_riichi": "noten"}, None), ({"at_draw": "added"}, None)],
)
def test_only_the_offender_knows_that_a_noten_riichi_will_void_the_draw(penalty, cause):
    table = foul(short_hand(club(**penalty)), S, Move.NOTEN_RIICHI)
    assert causes(table) == [None, cause, None, None]
    assert view_for(table.state, E).players[S].fouls == frozenset()
    assert table.play_out().settlement.achievers == (() if cause else (E,))


@pytest.mark.parametrize(("value", "cause"), [("chombo", Cause.DEAD_RIICHI), ("no_chombo", None)])
def test_a_dead_riichi_puts_every_lamp_out_where_it_is_a_chombo(value, cause):
    table = short_hand(club(dead_riichi=value), PINFU).play("S riichi, W, N, E")
    assert causes(foul(table, S, Move.DEAD_HAND)) == [cause] * 4
    assert table.play_out().settlement.achievers == (() if cause else (E,))


def test_a_false_win_puts_every_lamp_out():
    table = foul(short_hand(club()), S, Move.FALSE_WIN)
    assert causes(table) == [Cause.FALSE_WIN] * 4
    assert table.settlement.achievers == ()


def test_a_talk_says_why_the_lamp_went_out():
    table = short_hand(club()).play("S, W, N, pass")
    before = table.state
    assert list(move_notes(before, foul(table, E, Move.DEAD_HAND).state, S)) == [
        "Here a dead hand has no nagashi. East’s nagashi is over."
    ]


def test_a_dead_hand_is_told_why_its_winning_tile_does_not_win():
    table = foul(Table(club(), {E: PINFU}, "3p"), E, Move.DEAD_HAND)
    _, why = refusal_words(legal.refusal(table.state, E), table.state.rules)
    assert why == "It completes the hand, but a dead hand cannot win."


def test_a_dead_riichi_threatens_nobody():
    table = short_hand(club(), PINFU).play("S riichi, W, N, E, pass")
    assert [threat.seat for threat in riichi_threats(view_for(table.state, E))] == [S]
    assert riichi_threats(view_for(foul(table, S, Move.DEAD_HAND).state, E)) == []


def test_the_odds_expect_no_call_from_a_dead_hand():
    view = view_for(foul(short_hand(club()), S, Move.DEAD_HAND).state, E)
    one_of_characters = exposure_of(view, Level.STANDARD, 0, view.unseen())
    assert (one_of_characters.callers, one_of_characters.runs) == (2, 0)
