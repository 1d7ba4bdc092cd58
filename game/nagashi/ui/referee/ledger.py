"""The sheet itself: the table as it stands, over a row for each hand, with a column for each seat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.text.catalogue import points, say, signed
from nagashi.text.names import round_name, wind_name
from nagashi.text.score_sheet import SheetRow, hand_row, leftover_rows, seating_of_sheet, table_state
from nagashi.training.referee.sheet import ScoreSheet
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.crests import draw_crest, player_ink
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Style
from nagashi.ui.table.board import HONBA_STICK

BOARD_HEIGHT, ROW_HEIGHT, WORDS_WIDTH = 164, 50, 186
NOTE = Style(14)


def draw_ledger(
    ui: Ui, rect: FRect, sheet: ScoreSheet, chosen: int | None, choose: Callable[[int], object]
) -> None:
    board, rect = layout.cut_top(rect, BOARD_HEIGHT, 8)
    draw_board(ui, board, sheet)
    if not sheet.hands:
        ui.paragraph(say("sheet.no_hands"), rect.inflate(-80, -120), SMALL, ui.colours.muted, centred=True)
        return
    lines = sheet.tally.lines
    entries: list[int | SheetRow] = [*range(len(sheet.hands))]
    entries[len(lines) : len(lines)] = leftover_rows(lines)
    heights = [ROW_HEIGHT * ui.text_scale] * len(entries)
    followed = len(entries) - 1 if chosen is None else entries.index(chosen)
    for place, row in ui.rows("hands", rect, heights, 4, followed):
        entry = entries[place]
        if isinstance(entry, SheetRow):
            ui.box(row, ui.colours.panel, ui.colours.raised)
            _draw_row(ui, row, entry)
        else:
            list_row(ui, ("hand", entry), row, partial(choose, entry), entry == chosen)
            _draw_hand(ui, row, sheet, entry)


def _draw_hand(ui: Ui, rect: FRect, sheet: ScoreSheet, index: int) -> None:
    lines = sheet.tally.lines
    if index < len(lines):
        _draw_row(ui, rect, hand_row(index, lines[index]))
    else:
        blocked = index == len(lines) and sheet.tally.obstacle
        title = f"{index + 1}. {say(f'outcome.{sheet.hands[index].outcome}')}"
        note = say("sheet.needs_correction" if blocked else "sheet.not_counted")
        layout.two_lines(ui, rect.inflate(-24, 0), title, note, ui.colours.loss if blocked else None, SMALL)


def draw_board(ui: Ui, rect: FRect, sheet: ScoreSheet) -> None:
    """The round and the sticks on a patch of felt, and each player's plate."""
    colours, tally = ui.colours, sheet.tally
    ui.box(rect, colours.felt_centre)
    words, plates = _columns(rect.inflate(0, -16), sheet.rules.seats)
    if tally.next:
        _draw_counters(ui, words, tally.next)
    else:
        ui.text(table_state(sheet), words.center, HEADING, anchor="center", within=words.w)
    penalties = tally.next.penalties if tally.next else ()
    results = {standing.seat: standing for standing in tally.standings}
    for seat, (player, plate) in enumerate(zip(seating_of_sheet(sheet).everyone, plates, strict=True)):
        x, room, ink = plate.centerx, plate.w - 8, player_ink(colours, player)
        ui.box(plate, colours.plate, ink, 10, 1.5)
        draw_crest(ui, player, (x, plate.y + 23), 15)
        ui.text(player.name, (x, plate.y + 53), ui.fixed(LABEL.size), ink, "center", room)
        ui.text(points(tally.scores[seat]), (x, plate.y + 80), ui.fixed(HEADING.size), None, "center", room)
        foot = FRect(plate.x + 8, plate.bottom - 30, plate.w - 16, 24)
        if tally.next:
            deals = seat == tally.next.dealer
            if deals:
                ui.box(foot, colours.dealer, radius=12)
            wind = wind_name(tally.next.seat_wind(seat))
            ui.text(
                wind,
                foot.center,
                ui.fixed(15),
                colours.on_dealer if deals else colours.muted,
                "center",
                foot.w,
            )
        else:
            first = results[seat].place == 1
            place = say(f"game_end.place.{results[seat].place}")
            ui.text(place, foot.center, LABEL, colours.gold if first else colours.muted, "center", foot.w)
        if penalties and penalties[seat]:
            note = ui.fixed(NOTE.size, bold=False)
            ui.text(_penalty(penalties[seat]), (x, plate.y + 103), note, colours.loss, "center", room)


def draw_changes(row: SheetRow, ui: Ui, rect: FRect) -> None:
    """What each score moves by and comes to, riichi included, under the columns of the form."""
    for seat, cell in enumerate(layout.columns(rect, len(row.scores), 6)):
        change, apart = row.changes[seat], 11 * ui.text_scale
        ink = ui.colours.of_change(change)
        ui.text(signed(change), (cell.centerx, cell.centery - apart), HEADING, ink, "center", cell.w)
        under = (cell.centerx, cell.centery + apart + 2)
        ui.text(f"→ {points(row.scores[seat])}", under, Style(15), ui.colours.muted, "center", cell.w)


def _draw_counters(ui: Ui, rect: FRect, position: Position) -> None:
    ui.text(round_name(position), (rect.centerx, rect.y + 24), FIGURE, anchor="center", within=rect.w)
    piles = {"honba": (HONBA_STICK, position.honba), "sticks": (RIICHI_STICK, position.sticks)}
    for row, (name, (value, count)) in enumerate(piles.items()):
        y = rect.y + 62 + 47 * row
        ui.stick(value, (rect.centerx, y), 110, opacity=1 if count else 0.3)
        ui.text(
            say(f"table.{name}", count=count), (rect.centerx, y + 20), SMALL, anchor="center", within=rect.w
        )


def _draw_row(ui: Ui, rect: FRect, row: SheetRow) -> None:
    words, cells = _columns(rect, len(row.scores))
    colours, apart = ui.colours, 10 * ui.text_scale
    ui.text(row.title, (words.x, words.centery - apart), Style(16, True), within=words.w)
    ui.text(row.note, (words.x, words.centery + apart), NOTE, colours.muted, within=words.w)
    for seat, (cell, penalty) in enumerate(zip(cells, row.penalties, strict=True)):
        change, x = row.changes[seat], cell.centerx
        figure = signed(change) if change else "·"
        above = ui.text(figure, (x, cell.centery - apart), LABEL, colours.of_change(change), "center", cell.w)
        under, ink = (
            (_penalty(penalty), colours.loss) if penalty else (points(row.scores[seat]), colours.muted)
        )
        below = ui.text(under, (x, cell.centery + apart), NOTE, ink, "center", cell.w)
        if seat in row.riichi:
            ui.stick(RIICHI_STICK, (min(above.left, below.left) - 8, cell.centery), 36, 90)


def _penalty(amount: int) -> str:
    return say("sheet.penalty_note", amount=signed(amount))


def _columns(rect: FRect, seats: int) -> tuple[FRect, list[FRect]]:
    words, rest = layout.cut_left(FRect(rect.x + 12, rect.y, rect.w - 20, rect.h), WORDS_WIDTH - 12, 6)
    return words, layout.columns(rest, seats, 5)
