"""The table that a question is about: its tiles and seats to choose, and the marks that explain."""

from collections.abc import Callable
from functools import cached_property, partial

from pygame import FRect, Vector2

from nagashi.engine.events import Outcome
from nagashi.engine.hand_value import reading_of_win
from nagashi.engine.readings import HandReading
from nagashi.text import counting
from nagashi.text.catalogue import say
from nagashi.text.hand_headings import tenpai_words
from nagashi.training.learn.questions import (
    COUNTS,
    IN_PANEL,
    IN_POND,
    ON_SEATS,
    ON_TILES,
    PICKS,
    Ask,
    Attempt,
    Question,
)
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Colour, Style
from nagashi.ui.table import board, lamp_light, result_band
from nagashi.ui.table.frame import ScoreChange
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.live import OpenTable
from nagashi.ui.table.placement import Key, Placed, Zone
from nagashi.ui.table.style import CAPTION

TICK = [[(-6, 0), (-2, 5), (6, -5)]]
CROSS = [[(-5, -5), (5, 5)], [(-5, 5), (5, -5)]]


class AskedTable:
    def __init__(self, attempt: Attempt, choose: Callable[[int], object]) -> None:
        self.attempt, self.question, self._choose = attempt, attempt.question, choose
        state = self.question.state
        self._from_east = state.position.from_east
        self.live = OpenTable(state, self.question.viewer)
        self.live.lamps_on = False  # a lamp would give the answer away
        self.live.shown = _open_hands(self.question)

    def draw(self, ui: Ui, area: FRect) -> None:
        geometry, question = self.live.geometry(area), self.question
        if self.attempt.solved or question.ask is not Ask.TENPAI:
            self.live.captions = tenpai_words(question.settlement)
        # Not before: on a plate, a wrong answer's figures would pass for what was paid.
        if self.attempt.solved and question.ask is Ask.PAYS and question.settlement:
            self.live.changes = dict(enumerate(map(ScoreChange.in_points, question.settlement.deltas)))
        tiles = self.live.tiles(geometry)
        self.live.draw(ui, geometry, self._marks(ui, tiles) | self._declare_tiles(ui, tiles))
        if question.ask in (Ask.ALIVE, Ask.FURITEN, *IN_POND):
            ui.box(lamp_light.frame_of(geometry, question.seat, tiles), None, ui.colours.gold, 14, 3)
        if question.ask is Ask.DORA:
            ui.mark(geometry.dora_box.inflate(16, 16), 12, width=3)
        self._draw_plates(ui, geometry)
        if question.ask in COUNTS and question.ask is not Ask.CHANGE:
            dora = [tile.kind for tiles in counting.dora_of(question) for tile in tiles]
            with_fu = self.attempt.solved and question.ask in (Ask.FU, Ask.SCORE)
            result_band.draw_claim(ui, geometry, self._won, counting.how_won(question), dora, with_fu)

    @cached_property
    def _won(self) -> HandReading:
        assert self.question.settlement
        return reading_of_win(self.question.state, self.question.settlement.ending.wins[0].seat)

    def _draw_plates(self, ui: Ui, geometry: Geometry) -> None:
        """Seats are chosen on their plates too."""
        for index, seat in enumerate(self._from_east):
            plate = geometry.plate(seat)
            if self.question.ask in ON_SEATS:
                choose = partial(self._choose, index)
                pointed = is_open(self.attempt, index) and ui.area(
                    ("seat", seat), plate, choose, focusable=False
                )
                ink = ink_of(ui, self.attempt, index)
                ui.box(plate, None, ink or (ui.colours.focus if pointed else ui.colours.line), 24, 3)
                draw_badge(ui, Vector2(plate.bottomright) - (24, 22), ink, index)
        settlement, told = self.question.settlement, self.attempt.solved
        if told and self.question.ask in (Ask.DEALER, Ask.NEXT) and settlement and not settlement.game_over:
            at = geometry.tag_spot(settlement.next_dealer)
            fill, ink = ui.colours.gold_fill, ui.colours.on_gold
            board.draw_bubble(ui, say("course.deals_next"), at, fill, ink, None, CAPTION)

    def _declare_tiles(self, ui: Ui, tiles: list[Placed]) -> dict[Key, Placed]:
        question, restyled = self.question, dict[Key, Placed]()
        if question.ask not in ON_TILES or question.ask in IN_PANEL:
            return restyled
        zone = Zone.POND if question.ask in IN_POND else Zone.HAND
        indices = {option.value: index for index, option in enumerate(question.options)}
        for placed in (p for p in tiles if (p.zone, p.seat) == (zone, question.seat)):
            index = indices[placed.tile if zone is Zone.HAND else placed.order]
            key = ("option", index) if ("option", index) not in ui.controls else placed.key
            # A chosen tile stays a control, so that the focus keeps its place in the row.
            choose = partial(self._choose, index) if is_open(self.attempt, index) else None
            pointed = not self.attempt.solved and ui.area(key, placed.rect, choose, 8)
            ink = ink_of(ui, self.attempt, index)
            lift = 14 * (zone is Zone.HAND and ink == ui.colours.gain)
            restyled[placed.key] = placed._replace(
                centre=placed.centre - (0, lift),
                mark=ink or (ui.colours.focus if pointed else None),
                shade=0.5 * (ink == ui.colours.loss),
            )
        return restyled

    def _marks(self, ui: Ui, tiles: list[Placed]) -> dict[Key, Placed]:
        """The tiles to look at: one on offer and, once they are no secret, those that decided the answer."""
        question, state = self.question, self.question.state
        marked: list[Placed] = []
        if offer := state.offer:
            place = Zone.POND, offer.seat, len(state.players[offer.seat].pond) - 1
            marked += [p for p in tiles if (p.zone, p.seat, p.order) == place]
        told = self.attempt.solved or self.attempt.wrong is not None
        if told and question.abort and question.abort.kind is Outcome.NINE_TERMINALS:
            kinds = {p.tile: p for p in tiles if (p.zone, p.seat) == (Zone.HAND, question.seat)}
            marked += [p for tile, p in kinds.items() if tile.is_terminal_or_honor]
        elif told and question.ask is Ask.FURITEN:
            pond = (p for p in tiles if (p.zone, p.seat) == (Zone.POND, question.seat))
            marked += [p for p in pond if p.tile.kind in state.players[question.seat].waits]
        elif told and question.ask not in (Ask.TENPAI, *PICKS) and state.rules.nagashi.played:
            for seat in [question.seat] if question.ask is Ask.ALIVE else self._from_east:
                spoilers = question.spoilers(seat)
                near_miss = len(spoilers) == 1 and (state.exhausted or question.ask is Ask.ALIVE)
                if near_miss and (tile := lamp_light.spoiling_tile(tiles, seat, spoilers[0])):
                    marked.append(tile)
        return {p.key: p._replace(mark=ui.colours.gold_fill) for p in marked}


def is_open(attempt: Attempt, index: int) -> bool:
    """Whether the option can still be chosen."""
    return not attempt.solved and (attempt.question.ask in ON_SEATS or index not in attempt.chosen)


def ink_of(ui: Ui, attempt: Attempt, index: int) -> Colour | None:
    """Of an option that has been chosen. Seats are not judged until they are checked."""
    if index not in attempt.chosen:
        return None
    if attempt.question.ask in ON_SEATS and not attempt.solved:
        return ui.colours.text
    return ui.colours.gain if attempt.question.options[index].right else ui.colours.loss


def draw_badge(ui: Ui, centre: Vector2, ink: Colour | None, index: int) -> None:
    """The option's key, or once it is chosen its tick or cross."""
    ui.disc(centre, 13, ink or ui.colours.muted, 0 if ink else 1.5)
    if ink is None:
        ui.text(str(index + 1), centre, Style(15, True), ui.colours.muted, "center")
        return
    for stroke in CROSS if ink == ui.colours.loss else TICK:
        ui.line([centre + point for point in stroke], ui.colours.panel, 2.8)


def _open_hands(question: Question) -> tuple[int, ...]:
    """Those that are needed to work the answer out."""
    state = question.state
    if state.exhausted:
        return tuple(range(state.position.seats))
    if question.abort and question.abort.kind is Outcome.TRIPLE_RON:
        return question.abort.seats
    return state.result.seats if state.result else ()
