"""The hands that won or are tenpai, split into their sets, on a band below all the ponds."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine.events import Foul
from nagashi.engine.hand_value import dora_kind
from nagashi.engine.readings import BestSplit, HandReading, further_waits
from nagashi.engine.settlement.ending import Win
from nagashi.text.catalogue import say, signed
from nagashi.text.results import limit_name, who_won
from nagashi.text.sets import missing_sentence
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit import layout
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.crests import draw_named, player_ink
from nagashi.ui.kit.hand_sets import RULE_ROOM, HandSets
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.geometry import Geometry

SHOUT = Style(38, bold=True)
WIDEST, TALLEST, LABEL_WIDTH = 1160, 210, 190
WIN_HEAD, PLAIN_HEAD = 48, 38  # the heights of a heading
LARGEST_TILE, INDICATOR_TILE = 62, 24
OPENER = (190, 30)


def band_place(geometry: Geometry) -> FRect:
    """Over the nearest hand, and clear of that seat's pond and plate."""
    area, seat = FRect(geometry.area), geometry.viewer
    clear = max(geometry.pond_frame(seat).bottom, geometry.plate(seat).bottom) + 4
    bottom = min(area.bottom, geometry.top + layout.TABLE_SIZE[1]) - 8
    top, width = max(clear, bottom - TALLEST), min(area.w - 16, WIDEST)
    return FRect(area.centerx - width / 2, top, width, bottom - top)


def draw_hands(ui: Canvas, table: EndedTable, geometry: Geometry) -> list[int]:
    """Those of a whole result. Returns whose they are, as the three that it chooses among do."""
    if table.won:
        return draw_wins(ui, table, geometry, table.wins)
    return (draw_fault if table.faulty else draw_tenpai)(ui, table, geometry)


def draw_opener(
    ui: Ui, table: EndedTable, geometry: Geometry, seats: Sequence[int], open_hand: Callable[[int], object]
) -> None:
    """A hand on the band opens large, and a tab on the band's edge leads to them all."""
    place = band_place(geometry)
    for seat, cell in zip(seats, _cells(place.inflate(-28, -14), len(seats)), strict=False):
        ui.area(("hand", seat), cell, partial(open_hand, seat))
    tab = FRect((0, 0), OPENER).move_to(bottomright=(place.right - 24, place.top + 6))
    label = say("result.hands.open", count=len(table.readings))
    ui.button("hands", tab, label, partial(open_hand, seats[0]), hotkey=pygame.K_h, size=16)


def draw_wins(
    ui: Canvas, table: EndedTable, geometry: Geometry, wins: Sequence[Win], with_fu: bool = False
) -> list[int]:
    inner = _open_band(ui, geometry)
    if len(wins) == 1:
        head, inner = layout.cut_top(inner, WIN_HEAD, 4)
        _draw_head(ui, table, head, wins[0])
        _draw_sets(ui, inner, table.won[wins[0].seat], True, _dora(table, wins[0]), with_fu=with_fu)
        return [wins[0].seat]
    for win, cell in zip(wins, _cells(inner, len(wins)), strict=False):
        reading = table.won[win.seat]
        room = _draw_label(ui, table, cell, win.seat, say(f"sets.wait.{reading.wait}"))
        _draw_sets(ui, room, reading, len(wins) == 2, _dora(table, win))
    return [win.seat for win in wins]


def draw_tenpai(ui: Canvas, table: EndedTable, geometry: Geometry) -> list[int]:
    """With nobody tenpai, it shows what the nearest hand lacks."""
    if not table.waiting:
        if split := table.lacking.get(table.nearest):
            _draw_short(ui, table, geometry, table.nearest, "result.noten", missing_sentence(split), split)
        return [table.nearest] if split else []
    inner, alone = _open_band(ui, geometry), len(table.waiting) == 1
    for (seat, readings), cell in zip(table.waiting.items(), _cells(inner, len(table.waiting)), strict=False):
        first, others = readings[0], further_waits(readings)
        if alone:
            head, room = layout.cut_top(cell, PLAIN_HEAD, 4)
            _draw_name(ui, table, head, seat, "result.tenpai")
        else:
            wait = say("result.many_waits" if others else f"sets.wait.{first.wait}")
            room = _draw_label(ui, table, cell, seat, wait)
        _draw_sets(ui, room, first, len(table.waiting) <= 2, other_waits=others)
    return list(table.waiting)


def draw_claim(
    ui: Canvas, geometry: Geometry, reading: HandReading, heading: str, dora: Sequence[int], with_fu: bool
) -> None:
    """A winning hand that is still to be counted, so without its value."""
    head, room = layout.cut_top(_open_band(ui, geometry), PLAIN_HEAD, 4)
    ui.text(heading, head.midleft, HEADING, ui.colours.gold, within=head.w)
    _draw_sets(ui, room, reading, True, dora, with_fu=with_fu)


def draw_fault(ui: Canvas, table: EndedTable, geometry: Geometry) -> list[int]:
    """The first hand that is shown up as a noten riichi or a false win, with what is wrong with it."""
    seat, split = next(iter(table.faulty.items()))
    foul = "false_win" if seat in table.ending.fouled(Foul.FALSE_WIN) else "noten_riichi"
    # That heading has already said "noten".
    remark = (
        missing_sentence(split) if foul == "noten_riichi" and split.shanten > 0 else table.remark_on(seat)
    )
    _draw_short(ui, table, geometry, seat, f"penalty.shown.{foul}", remark, split)
    return [seat]


def _draw_short(
    ui: Canvas, table: EndedTable, geometry: Geometry, seat: int, key: str, remark: str, split: BestSplit
) -> None:
    """A hand that falls short, under the heading `key` and a remark on why."""
    head, room = layout.cut_top(_open_band(ui, geometry), PLAIN_HEAD, 4)
    left = _draw_name(ui, table, head, seat, key).right + 16
    ui.text(remark, (left, head.centery), SMALL, ui.colours.muted, within=head.right - left)
    _draw_sets(ui, room, split.reading, True)


def _open_band(ui: Canvas, geometry: Geometry) -> FRect:
    place = band_place(geometry)
    ui.box(place, ui.colours.panel, ui.colours.gold, 14, 1.5)
    return place.inflate(-48, -14)


def _cells(rect: FRect, count: int) -> list[FRect]:
    """One below another, where tiles are large enough for their numerals. Four go two by two."""
    rows, across = (2, 2) if count == 4 else (count, 1)
    tall = rect.h / rows
    strips = (
        FRect(rect.x, rect.y + tall * row, rect.w, tall).inflate(0, -4 * (rows > 1)) for row in range(rows)
    )
    return [cell for strip in strips for cell in layout.columns(strip, across, 28)]


def _draw_name(ui: Canvas, table: EndedTable, head: FRect, seat: int, key: str) -> FRect:
    names = table.names
    words = say(key, you=seat == names.own, who=names.title(seat))
    return ui.text(words, head.midleft, HEADING, player_ink(ui.colours, names.identity(seat)), within=head.w)


def _dora(table: EndedTable, win: Win) -> list[int]:
    """The kinds that earned this hand a bonus."""
    assert table.state
    yaku, shown = dict(win.value.yaku), shown_indicators(table.state, after_win=True)
    counted = [tiles for name, tiles in zip(("dora", "ura_dora"), shown, strict=True) if name in yaku]
    return [dora_kind(tile, table.position.seats) for tiles in counted for tile in tiles]


def _draw_head(ui: Canvas, table: EndedTable, rect: FRect, win: Win) -> None:
    assert table.state
    colours, y = ui.colours, rect.centery
    left = ui.text(say(f"outcome.{table.ending.outcome}"), rect.midleft, SHOUT, colours.gold).right + 14
    gain = signed(table.settlement.totals[win.seat])
    right = ui.text(gain, rect.midright, SHOUT, colours.gain, "midright").left - 16
    dora, ura = shown_indicators(table.state, after_win=True)
    if (name := limit_name(win.value)) and len(dora) + len(ura) <= 4:  # after kans, they need its room
        pill = FRect(0, y - 17, ui.text_width(name, HEADING) + 26, 34)
        pill.right, right = right, right - pill.w - 18
        ui.box(pill, colours.gold_fill, radius=17)
        ui.text(name, pill.center, HEADING, colours.on_gold, "center")
    for key, tiles in (("ura", ura), ("dora", dora)):
        for tile in reversed(tiles):
            ui.tile(tile, (right - INDICATOR_TILE / 2, y - 1), INDICATOR_TILE)
            right -= INDICATOR_TILE + 1
        if tiles:
            lines = [
                ui.text(say(f"result.indicator.{line}"), (right - 6, y), Style(15), colours.muted, anchor)
                for line, anchor in ((key, "bottomright"), ("noun", "topright"))
            ]
            right = min(line.left for line in lines) - 14
    ink = player_ink(colours, table.names.identity(win.seat))
    ui.text(who_won(win, table.names), (left, y + 4), HEADING, ink, within=right - left)


def _draw_label(ui: Canvas, table: EndedTable, cell: FRect, seat: int, wait: str) -> FRect:
    """Beside the hand in a wide cell and above it in a narrow one. Returns the room for the hand."""
    if cell.w > 4 * LABEL_WIDTH:
        label, room = layout.cut_left(cell, LABEL_WIDTH)
        name, note = layout.cut_top(label.inflate(0, 54 - label.h), 27, 0)
    else:
        label, room = layout.cut_top(cell, 24, 2)
        name, note = layout.columns(label, 2)
    draw_named(ui, table.names.identity(seat), name, LABEL)
    ui.text(wait, note.midleft, SMALL, ui.colours.gold, within=note.w)
    return room


def _draw_sets(
    ui: Canvas,
    rect: FRect,
    reading: HandReading,
    named: bool,
    dora: Sequence[int] | None = None,
    other_waits: Sequence[int] = (),
    with_fu: bool = False,
) -> None:
    size = min(LARGEST_TILE, (rect.h - named * (RULE_ROOM + ui.line_height(SMALL))) / (ASPECT + DEPTH))
    sets = HandSets(reading, size, SMALL if named else None, dora, other_waits, with_fu)
    sets.draw(ui, rect.inflate(0, sets.height(ui, rect.w) - rect.h))
