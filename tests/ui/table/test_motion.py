"""What moves on the table, and what the centre box says of the wall."""

import pygame
import pytest
from pygame import FRect

from nagashi.engine import legal, turn
from nagashi.engine.events import Move
from nagashi.engine.wall import live_tiles
from nagashi.ui.kit import theme, tile_art
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.placement import Zone
from tests.tables import E, S, Table

AREA = FRect(0, 0, 1120, 900)


def frame(table):
    return table.frame(table.geometry(AREA), theme.palette("dark"), None)


def watch(state, move, motion=1):
    """South's table just after East's move, with the sounds that it made."""
    table = LiveTable(state, S)
    table.motion = motion
    action = next(choice for choice in legal.choices(state, E) if choice.move is move)
    return table, [sound for later in turn.play(state, action) for sound in table.show(table.see(later))]


@pytest.mark.parametrize(("seats", "tiles"), [(4, 70), (3, 55)])
def test_the_ring_has_a_place_for_each_live_tile(seats, tiles):
    assert live_tiles(seats) == tiles


def test_the_ring_marks_souths_eighteen_draws_and_gives_south_the_last_tile():
    centre = frame(LiveTable(Table().state, S)).centre
    assert list(centre.own_draws) == list(range(68, -1, -4))
    assert centre.last_draw == S


def test_the_deal_begins_with_the_dealers_first_four_and_a_click_finishes_it():
    table = LiveTable(state := Table().state, S)
    table.jump(table.see(state), dealing=True)
    table.update(0.02)
    assert [(p.seat, p.order) for p in frame(table).tiles if p.opacity] == [(E, n) for n in range(4)]
    assert frame(table).turning == 0
    table.finish_motion()
    assert frame(table).tiles == frame(table).resting and frame(table).turning == 1


def test_a_riichi_is_announced_at_its_seat_and_its_stick_flies_in():
    table, sounds = watch(Table(hands={E: "123m 456p 789s 23s 88s"}, draws="1z").state, Move.RIICHI)
    assert sounds == ["riichi", "stick"]
    assert [(shout.seat, shout.text) for shout in frame(table).shouts] == [(E, "Riichi!")]
    assert frame(table).centre.betting == (E, 0)


def test_with_reduced_motion_a_kan_is_announced_and_nothing_moves():
    table, sounds = watch(Table(hands={E: "1111m 789m 45p 23s 88s"}, draws="1z").state, Move.CLOSED_KAN, 0)
    shown = frame(table)
    assert "dora" in sounds and len(shown.indicators[0]) == 2
    assert shown.tiles == shown.resting and shown.turning == 1
    assert [(shout.text, shout.progress) for shout in shown.shouts] == [("Kan!", None)]


def test_only_a_discard_of_the_drawn_tile_is_a_tsumogiri():
    state = Table(hands={E: "1m", S: "9p"}, draws="1z 2z").play("E 1z, S 9p").state
    pond = [p for p in frame(LiveTable(state, S)).tiles if p.zone is Zone.POND]
    assert [(p.seat, p.from_draw) for p in pond] == [(E, True), (S, False)]


@pytest.mark.parametrize("aid", ["dora", "tsumogiri"])
def test_each_aid_shows_without_colour(aid):
    blank = pygame.Surface((46, 67), pygame.SRCALPHA)
    blank.fill("white")
    grey = pygame.transform.grayscale(tile_art.on_felt(blank, **{aid: True}))
    face = grey.get_bounding_rect(255)
    assert (
        min(grey.get_at((x, y)).r for x in range(face.x, face.right) for y in range(face.y, face.bottom))
        < 110
    )


def test_a_young_lamp_lights_its_lantern_and_nothing_else():
    shown = frame(LiveTable(Table().state, S))
    assert shown.lights[S] > 0 and S in shown.quiet and not shown.plates[S].gold
