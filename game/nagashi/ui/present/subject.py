"""A slide's subject, as large as the felt allows: a hand in its sets, a pond or one discard."""

from pygame import FRect

from nagashi.engine.nagashi import pond_spoilers
from nagashi.engine.readings import HandReading, best_split, further_waits, tenpai_readings
from nagashi.engine.state import Discard, HandState, Player
from nagashi.engine.tiles import without
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, capital, tile_name
from nagashi.training.present.talk import SlideSubject, SubjectKind
from nagashi.ui.kit import layout
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.table.geometry import POND_COLUMNS

HEADING, WORDS = Style(48, bold=True), Style(32, bold=True)
LEGEND = Style(28)
TALL = ASPECT + DEPTH
MELDS_HEIGHT = 130


def draw_subject(
    ui: Canvas, area: FRect, subject: SlideSubject, state: HandState, asking: bool = False
) -> None:
    """While the room is `asking`, a hand is not split, which would give its answer away."""
    seat = state.position.seat_of(subject.wind)
    player, who = state.players[seat], SeatNames(state.position).wind(seat)
    ui.felt(area)
    head, body = layout.cut_top(area.inflate(-64, -56), ui.line_height(HEADING), 14)
    if subject.kind is SubjectKind.HAND:
        title = say("present.hand", who=who)
        _draw_hand(ui, body, state, seat, asking)
    elif subject.kind is SubjectKind.TILE and player.pond:
        index = _place(subject, player)
        title = say("flip.place", who=who, count=index + 1)
        _draw_tile(ui, body, player.pond[index])
    else:
        title = say("present.pond", who=who)
        _draw_pond(ui, body, player)
    ui.text(title, head.center, HEADING, anchor="center", within=head.w)


def _place(subject: SlideSubject, player: Player) -> int:
    if 0 < subject.at <= len(player.pond):
        return subject.at - 1
    spoilt = {spoiler.index for spoiler in pond_spoilers(player)}
    return spoilt.pop() if len(spoilt) == 1 else len(player.pond) - 1


def _draw_tile(ui: Canvas, rect: FRect, discard: Discard) -> None:
    name, rect = layout.cut_bottom(rect, ui.line_height(HEADING), 10)
    _draw_discard(ui, discard, rect.center, rect.h / TALL * 0.94)
    ui.text(capital(tile_name(discard.tile)), name.center, HEADING, anchor="center", within=name.w)


def _draw_pond(ui: Canvas, rect: FRect, player: Player) -> None:
    """With the seat's own calls below it, which some rules hold against a pond."""
    if melded := [tile for meld in player.melds if meld.is_open for tile in meld.tiles]:
        row, rect = layout.cut_bottom(rect, MELDS_HEIGHT, 14)
        label = ui.text(say("present.own_calls"), row.midleft, WORDS, within=row.w / 3)
        pitch = min(row.h / TALL, (row.right - label.right - 24) / len(melded))
        for number, tile in enumerate(melded):
            ui.tile(tile, (label.right + 24 + (number + 0.5) * pitch, row.centery - 6), pitch - 2)
    rows = max(3, -(-len(player.pond) // POND_COLUMNS))
    pitch = min(rect.w / POND_COLUMNS, rect.h / rows / TALL)
    for number, discard in enumerate(player.pond):
        row_number, place = divmod(number, POND_COLUMNS)
        x, y = (place + 0.5 - POND_COLUMNS / 2) * pitch, (row_number + 0.5 - rows / 2) * pitch * TALL
        _draw_discard(ui, discard, (rect.centerx + x, rect.centery + y), pitch * 0.95)


def _draw_discard(ui: Canvas, discard: Discard, centre: tuple[float, float], width: float) -> None:
    ui.tile(discard.tile, centre, width, shade=0.25 * bool(discard.call))
    if discard.call:
        word = say("present.was_called")
        style = Style(WORDS.size * width * 0.84 / ui.text_width(word, WORDS), bold=True)
        band = FRect(0, 0, width, ui.line_height(style))
        band.midbottom = centre[0], centre[1] + width * ASPECT / 2
        ui.box(band, ui.colours.loss)
        ui.text(word, band.center, style, ui.colours.panel, "center")


def _draw_hand(ui: Canvas, rect: FRect, state: HandState, seat: int, asking: bool) -> None:
    player = state.players[seat]
    drawn = state.drawn if len(player.hand) % 3 == 2 and state.drawn in player.hand else None
    hand = without(player.hand, drawn) if drawn else player.hand
    ui.box(rect, ui.colours.panel)
    rect = rect.inflate(-48, -32)
    if drawn:
        row, rect = layout.cut_bottom(rect, MELDS_HEIGHT * 1.2, 10)
        label = ui.text(say("present.drawn"), row.midleft, WORDS, within=row.w / 2)
        ui.tile(drawn, (label.right + 80, row.centery - 6), row.h / TALL)
    if asking:
        tiles = [*hand, *(tile for meld in player.melds for tile in meld.tiles)]
        across = -(-len(tiles) // 2)
        pitch = rect.w / across
        for number, tile in enumerate(tiles):
            row_number, place = divmod(number, across)
            y = rect.centery + (row_number - 0.5) * pitch * (TALL + 0.1)
            ui.tile(tile, (rect.x + (place + 0.5) * pitch, y), pitch * 0.96)
        return
    ready = tenpai_readings(hand, player.melds) if len(hand) % 3 == 1 else []
    split = best_split(hand, player.melds, state.position.seats)
    reading: HandReading = ready[0] if ready else split.reading
    legend = [say("sets.missing.away", count=split.shanten)] if split.shanten > 0 else []
    if any(group.needs for group in reading.groups):
        legend.append(say("present.waits_legend" if reading.is_ready else "present.gaps_legend"))
    if words := say("list.between_sentences").join(legend):
        below, rect = layout.cut_bottom(rect, len(ui.wrap(words, LEGEND, rect.w)) * ui.line_height(LEGEND), 8)
        ui.paragraph(words, below, LEGEND, linked=False)
    for size in range(130, 40, -6):
        names = WORDS._replace(size=min(WORDS.size, size // 3))  # or a lone tile's would be cut short
        sets = HandSets(reading, size, names, other_waits=further_waits(ready), wraps=True)
        if (tall := sets.height(ui, rect.w)) <= rect.h:
            break
    sets.draw(ui, rect.inflate(0, tall - rect.h))
