"""The table during a settlement: a pure picture of one step at one moment."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect, Vector2

from nagashi.engine.nagashi import Cause
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import POT, Transfer, net
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.text import say
from nagashi.text.lamp import break_label
from nagashi.text.names import SeatNames
from nagashi.text.steps import sticks_note, thousands
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import FIGURE, LABEL, SMALL
from nagashi.ui.kit.timeline import ease, ease_out, part
from nagashi.ui.table import board, flights, lamp_light
from nagashi.ui.table import large as lettering
from nagashi.ui.table.callout import draw_callout
from nagashi.ui.table.geometry import RIGHT, TOP, Geometry
from nagashi.ui.table.placement import Placed
from nagashi.ui.table.settling_tiles import OPENERS, SettlingTiles


def motion_seconds(step: Step, first_of_topic: bool) -> float:
    topic = step.reason.topic
    if step.transfers:
        return 2.2
    if step.withheld or (first_of_topic and topic is Topic.PONDS):
        return 1.7
    return 1.0 if first_of_topic and topic in (*OPENERS, Topic.DEALER, Topic.HONBA) else 0.4


class SettlingTable(SettlingTiles):
    def __init__(
        self,
        settlement: Settlement,
        steps: Sequence[Step],
        state: HandState | None,
        viewer: int | None,
        large: bool = False,
    ) -> None:
        super().__init__(settlement, steps, state, viewer, large)
        self.standings = {standing.seat: standing for standing in settlement.verdict.standings}
        self.cast = SeatNames(self.position, None if large else viewer)
        self.drawn: list[Placed] = []  # the tiles as they were last drawn

    def draw(self, ui: Canvas, area: FRect, index: int, progress: float) -> None:
        self.index, self.progress = index, progress
        geometry = self.geometry(area)
        tiles = self.drawn = list(self._styled(ui, self.tiles(geometry)))
        self._draw_lights(ui, geometry, tiles)
        self._draw_centre(ui, geometry)
        board.draw_tiles(ui, tiles, self.large)
        if self.state is None:
            self._draw_placards(ui, geometry)
        self._draw_spoilers(ui, geometry, tiles)
        self._draw_payments(ui, geometry)
        for seat in self.seats:
            self._draw_plate(ui, geometry, seat)
        self._draw_dealer(ui, geometry)
        self._draw_achieved(ui, geometry)

    def _paid(self) -> list[Transfer]:
        done = [transfer for step in self.steps[: self.index] for transfer in step.transfers]
        return done + [
            t._replace(amount=flights.delivered(t.amount, self.progress)) for t in self.step.transfers
        ]

    def _draw_lights(self, ui: Canvas, geometry: Geometry, tiles: list[Placed]) -> None:
        lit = part(self._through(Topic.PONDS), 0.6, 1)
        for step in self.settlement.find(Reason.POND_CLEAN):
            for seat in step.seats:
                about_it = self.step.reason.topic in (Topic.PONDS, Topic.PAYMENT) and not self.step.withheld
                strength = max(lit, 0.5 * (seat == self.viewer)) * (1 if about_it else 0.4)
                lamp_light.draw_pond_light(ui, geometry, seat, tiles, strength)

    def _draw_placards(self, ui: Canvas, geometry: Geometry) -> None:
        """Where the tiles are not known, each pond is a few words."""
        judged = self.settlement.tenpai is not None and self._through(Topic.PONDS) > 0.3
        for seat in self.seats:
            place = geometry.pond_frame(seat).inflate(-16, -16)
            clean = all(found.cause is Cause.OWN_CALL for found in self.breaks[seat])
            words = say("table.pond" if not judged else "table.pond_clean" if clean else "table.pond_spoiled")
            ui.veil(place, ui.colours.plate, 0.75)
            ink = ui.colours.gold if judged and clean else ui.colours.muted
            ui.text(words, place.center, LABEL, ink, "center", place.w - 16)

    def _draw_spoilers(self, ui: Canvas, geometry: Geometry, tiles: list[Placed]) -> None:
        step = self.step
        if step.reason in (Reason.POND_CLEAN, Reason.NO_POND_CLEAN):
            for seat, breaks in enumerate(self.breaks):
                tile = lamp_light.spoiling_tile(tiles, seat, breaks[0]) if breaks else None
                if tile and tile.order <= 24 * self.progress:
                    ui.box(tile.rect.inflate(4, 4), None, ui.colours.loss, tile.width / 6, 3)
                    lamp_light.draw_cross(ui, tile, ui.colours.loss)
        elif step.spoiler and (tile := lamp_light.spoiling_tile(tiles, step.seats[0], step.spoiler)):
            draw_callout(ui, geometry, tiles, tile, break_label(step.spoiler, self.cast), self.progress)
            lamp_light.draw_cross(ui, tile, ui.colours.loss)

    def _draw_centre(self, ui: Canvas, geometry: Geometry) -> None:
        taken = [t for step in self.steps[: self.index] for t in step.transfers]
        taken += self.step.transfers if self.progress > 0.1 else ()
        sticks = self.position.sticks + net(taken, POT) // RIICHI_STICK
        next_honba = self.settlement.next_honba if self._through(Topic.HONBA) >= 0.5 else None
        riichi = [seat for seat in self.seats if self.ending.seats[seat].riichi_paid and not net(taken, POT)]
        position, left = replace(self.position, sticks=sticks), self.state.tiles_left if self.state else None
        board.draw_centre(ui, geometry, position, left, riichi, next_honba=next_honba)
        if self.state:
            board.draw_dora(ui, geometry, *shown_indicators(self.state, after_win=True))
        topic = self.step.reason.topic
        if topic in (Topic.HONBA, Topic.STICKS, Topic.LEFTOVER):
            counter = board.counter_rect(geometry, "honba" if topic is Topic.HONBA else "sticks")
            ui.mark(counter.inflate(6, 2), 14, width=2.5)
            arriving = ease(part(self.progress, 0, 0.5))
            if topic is Topic.HONBA and self.step.number and arriving < 1:
                start = self._tab_spot(geometry, self.settlement.next_dealer)
                ui.stick(board.HONBA_STICK, start.lerp((counter.x + 24, counter.centery), arriving), 72)

    def _draw_plate(self, ui: Canvas, geometry: Geometry, seat: int) -> None:
        paid, bet, topic = net(self._paid(), seat), self.settlement.riichi_bets[seat], self.step.reason.topic
        outline = ui.colours.gold if seat in self.step.seats and topic is not Topic.DEALER else None
        score = self.position.scores[seat] + paid if self.ending.scores_known else None
        standing = self.standings.get(seat) if topic in (Topic.RANKING, Topic.UMA) else None
        shown = None
        if standing and self.step.reason is Reason.UMA:
            shown = board.Change(standing.result, thousands(standing.result))
        elif not standing and (paid or self._through(Topic.PAYMENT) > (0 if bet else 0.99)):
            shown = board.Change.in_points(bet + paid)
        line = board.draw_plate(ui, geometry, seat, self.cast.label(seat), score, shown, outline)
        if standing:
            style = lettering.WORDS if self.large else LABEL
            ui.text(say(f"place.{standing.place}"), line.midleft, style, within=line.w)
            return
        self._draw_status(ui, line, seat)
        leftover = self.settlement.leftover[seat] if self._through(Topic.LEFTOVER) > 0.99 else 0
        if shown and (note := sticks_note(bet, leftover)):
            board.draw_plate_note(ui, geometry, seat, note)

    def _draw_status(self, ui: Canvas, line: FRect, seat: int) -> None:
        tenpai, tiles = self.settlement.tenpai, list[Tile]()
        winners = self.settlement.about(Topic.WIN)[0].seats if self.ending.wins else ()
        if seat in winners:
            word, tiles = (
                say(f"outcome.{self.ending.outcome}"),
                [w.tile for w in self.ending.wins[:1] if w.tile],
            )
        elif tenpai is not None and self._through(Topic.TENPAI) > 0.6:
            word = say("table.tenpai" if seat in tenpai else "table.noten")
            tiles = [Tile(kind) for kind in self.ending.seats[seat].waits if seat in tenpai]
        else:
            return
        positive = seat in winners or seat in (tenpai or ())
        style, room, widest = (lettering.WORDS, 112, 36) if self.large else (SMALL, 76, 25)
        colour = ui.colours.text if positive else ui.colours.muted
        x = ui.text(word, line.midleft, style, colour, within=min(room, line.w)).right + 8
        pitch = min(widest, (line.right - x + (0 if self.large else 6)) / max(1, len(tiles)))
        for number, tile in enumerate(() if self.large and pitch < 24 else tiles):
            ui.tile(tile, (x + (number + 0.5) * pitch, line.centery - 2), pitch - 1.5)

    def _tab_spot(self, geometry: Geometry, seat: int) -> Vector2:
        """Beyond the note on the seat's riichi, if there is one."""
        return geometry.tag_spot(seat, row=bool(self.settlement.riichi_bets[seat]))

    def _draw_dealer(self, ui: Canvas, geometry: Geometry) -> None:
        """The marker stays with this hand's dealer, whose payments the plates show. A tab names the next."""
        board.draw_dealer(ui, board.dealer_spot(geometry, self.position.dealer), large=self.large)
        if moved := self._through(Topic.DEALER):
            start, end = (
                self._tab_spot(geometry, seat) for seat in (self.position.dealer, self.settlement.next_dealer)
            )
            text = say(
                "game_end.may_deal_next" if self.settlement.verdict.over is None else "course.deals_next"
            )
            spot = start.lerp(end, ease(part(moved, 0.2, 1)))
            board.draw_tab(ui, text, spot, self.large, marked=self.step.reason.topic is Topic.DEALER)

    def _draw_achieved(self, ui: Canvas, geometry: Geometry) -> None:
        """The moment that the lamp has promised: called out as the scan of the ponds ends."""
        rising = ease_out(part(self._through(Topic.PONDS), 0.6, 0.85))
        if self.step.reason is not Reason.POND_CLEAN or not rising:
            return
        text = say("settlement.achieved", limit=say(f"limit.{self.settlement.rules.nagashi.value}"))
        for seat in self.settlement.achievers:
            frame, apart = geometry.pond_frame(seat), 14 + 18 * rising
            above = geometry.side(seat) in (RIGHT, TOP)  # where no plate lies
            at = (frame.centerx, frame.top - apart if above else frame.bottom + apart)
            board.draw_bubble(ui, text, at, ui.colours.gold_fill, ui.colours.on_gold, style=FIGURE)

    def _draw_payments(self, ui: Canvas, geometry: Geometry) -> None:
        step, progress = self.step, self.progress
        colour = ui.colours.gold if step.transfers else ui.colours.muted
        routes = [flights.route(geometry, transfer) for transfer in step.transfers or step.withheld]
        for route in routes:
            route.draw_arrow(ui, colour, progress)
        for route in routes if step.transfers else ():
            route.draw_sticks(ui, progress)
        for route in routes if progress > 0.15 else ():
            route.draw_amount(ui, colour, part(progress, 0.55, 0.9) if step.withheld else 0)
