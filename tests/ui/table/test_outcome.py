"""A whole result on the table: the notes that explain each figure, and the indicators."""

from itertools import product

import pytest
from pygame import FRect

from nagashi.engine.settlement.steps import Topic
from nagashi.text.changes import included_words
from nagashi.text.compare_rows import cells
from nagashi.text.seating import Identity
from nagashi.ui.kit import typeset
from nagashi.ui.kit.layout import TABLE_SIZE
from nagashi.ui.kit.theme import palette
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.frame import Plate, ScoreChange
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.outcome import outcome_frame
from nagashi.ui.table.plates import draw_plate
from nagashi.ui.table.result_band import band_place
from nagashi.ui.table.settling import step_frame, summary_frame
from nagashi.ui.table.style import ROOM
from tests.tables import E, S, Table, W, parse_scenario
from tests.ui.settle.test_game_end import LAST_HAND

AREA, COLOURS = FRect((0, 0), TABLE_SIZE), palette("dark")
NOTEN_RIICHI = """
rules = "wrc-2025"
south = { riichi = true }
west = { riichi = true, tenpai = false }
"""
LEFTOVER = """
rules = "tenhou"
round = "south 4"
sticks = 1
scores = [20000, 40000, 20000, 19000]
east = { tenpai = false }
"""


STICKS_WON = """
rules = "house-win"
honba = 1
sticks = 1
scores = [24000, 25000, 25000, 25000]
east = { riichi = true }
south = { clean = true }
"""


def ended(scenario):
    script = parse_scenario(scenario, "Example").script
    return EndedTable(script.settlement, script.at_end, E)


def test_a_riichi_stick_that_comes_back_after_a_chombo_is_not_said_to_be_lost():
    table = ended(NOTEN_RIICHI)
    settlement = table.settlement
    assert settlement.riichi_bets[S] == -1000 and settlement.totals[S] == 0

    assert outcome_frame(table, AREA, COLOURS, 1, None).plates[S].note == ""
    assert summary_frame(table, AREA, COLOURS).plates[S].note == ""
    assert included_words(settlement, S) == ""
    assert not any("riichi" in cell.note for cell in cells(settlement, None, S, [settlement]))


def test_an_offenders_plate_names_both_the_stick_in_its_figure_and_the_penalty_outside_it():
    table = ended(NOTEN_RIICHI)
    paying = table.settlement.steps.index(table.settlement.about(Topic.PAYMENT)[0])
    plate = step_frame(table, AREA, COLOURS, paying, 1).plates[W]
    assert plate.change.amount == -1000
    assert plate.note.splitlines() == ["incl. riichi −1,000", "−30,000 after uma"]


def test_a_clean_pond_has_no_dark_lantern_before_it_is_judged():
    table = ended('rules = "tenhou"\nsouth = { clean = true }')
    tenpai, ponds = (step_frame(table, AREA, COLOURS, index, 1) for index in (0, 1))
    assert (tenpai.lights, ponds.lights) == ({}, {S: 1})


def test_the_leftover_stick_is_named_in_a_picture():
    table = ended(LAST_HAND)
    taker = table.settlement.leftover.index(1000)
    assert "sticks +1,000" in summary_frame(table, AREA, COLOURS).plates[taker].note


def test_a_riichi_win_shows_its_ura_indicators():
    played = Table(hands={S: "234m 345m 456p 88p 67s"}, draws="9m 2z 8s").play("E, S riichi, W, S ron")
    table = EndedTable(played.settlement, played.state, S)
    dora, ura = outcome_frame(table, AREA, COLOURS, 1, None).indicators
    assert len(dora) == len(ura) == 1


def test_a_place_keeps_clear_of_the_note_on_leftover_sticks():
    table = ended(LEFTOVER)
    frame = outcome_frame(table, AREA, COLOURS, 1, None)
    first, geometry = table.position.after(table.position.dealer), frame.geometry
    assert frame.plates[first].note == "incl. sticks +1,000"
    assert frame.tabs[first].centre.distance_to(geometry.tag_spot(first)) >= geometry.style.tag_height


@pytest.mark.parametrize("size", [(1024, 720), (1280, 720), (1920, 1080)])
def test_a_rooms_plate_has_room_for_its_wind_and_its_change(start, monkeypatch, size):
    ui, written, rendered = start(size=size).app.ui, [], typeset.rendered
    monkeypatch.setattr(
        typeset, "rendered", lambda text, *rest: written.append(text) or rendered(text, *rest)
    )
    for wind, change in product(("North", "South"), (1000, -3000, 12_000, -48_000)):
        plate = Plate(Identity(wind, "N", "ivory"), 25_000, ScoreChange.in_points(change))
        draw_plate(ui, Geometry.of(4, E, AREA, ROOM), S, plate, wind)
    assert "North" in written and not [text for text in written if "…" in text]


@pytest.mark.parametrize(
    ("scenario", "left"), [(STICKS_WON, 0), (LEFTOVER, 0), (STICKS_WON.replace("house-win", "tenhou"), 2)]
)
def test_no_stick_is_both_in_a_score_and_on_the_table(scenario, left):
    frame = outcome_frame(ended(scenario), AREA, COLOURS, 1, None)
    assert frame.centre.sticks_left == left and bool(frame.centre.riichi) == bool(left)
    assert sum(plate.score for plate in frame.plates) + 1000 * left == 100_000


def test_the_answer_on_who_pays_leaves_out_what_its_question_does():
    def changes(scenario, payments_only):
        frame = outcome_frame(ended(scenario), AREA, COLOURS, 1, None, payments_only)
        return [plate.change.amount for plate in frame.plates]

    assert changes(STICKS_WON, False) == [-5100, 10_300, -2100, -2100]
    assert changes(STICKS_WON, True) == [-4100, 10_300, -2100, -2100]
    assert (sum(changes(LEFTOVER, False)), sum(changes(LEFTOVER, True))) == (1000, 0)


@pytest.mark.parametrize("seats", [3, 4])
def test_the_band_of_hands_covers_no_plates_note(seats):
    geometry = Geometry.of(seats, E, AREA, ROOM)
    lowest = max(geometry.tag_spot(seat).y for seat in range(seats)) + ROOM.tag_height / 2
    assert lowest < band_place(geometry).top
