"""The table during a settlement: the frame of one step at one moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from pygame import FRect, Vector2

from nagashi.engine.nagashi import Cause
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import POT, Transfer, net
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.text.catalogue import say
from nagashi.text.lamp import spoiler_label
from nagashi.text.standings import thousands
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.theme import Palette
from nagashi.ui.kit.tile_art import SHADES
from nagashi.ui.kit.timeline import ease, ease_out, part
from nagashi.ui.table import flights, lamp_light
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.frame import Banner, Centre, Frame, Payments, Plate, PlateTab, ScoreChange, SpoilerMark
from nagashi.ui.table.geometry import RIGHT, TOP, Geometry
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.spotlight import OPENERS, SCAN_LENGTH, SCANS, is_marked, marks_tiles, shade

_FADE = 0.2  # the share of a step's motion in which tiles dim or brighten


def motion_seconds(step: Step, first_of_topic: bool) -> float:
    topic = step.reason.topic
    if step.transfers:
        return 2.2
    if step.withheld or (first_of_topic and topic is Topic.PONDS):
        return 1.7
    return 1.0 if first_of_topic and topic in (*OPENERS, Topic.DEALER, Topic.HONBA) else 0.4


def step_frame(table: EndedTable, area: FRect, colours: Palette, index: int, progress: float) -> Frame:
    return _StepMoment(table, table.geometry(area), colours, table.settlement.steps, index, progress).frame()


def summary_frame(table: EndedTable, area: FRect, colours: Palette) -> Frame:
    """Every payment made and nothing dimmed, before the deal moves on. Arrows would cover the ponds."""
    settlement = table.settlement
    payment = settlement.about(Topic.PAYMENT)[0]
    index = settlement.steps.index(payment)
    gainers = tuple(seat for seat, change in enumerate(settlement.totals) if change > 0)
    steps = (*settlement.steps[:index], replace(payment, seats=gainers, transfers=settlement.transfers))
    frame = _StepMoment(table, table.geometry(area), colours, steps, index, 1).frame()
    tiles = [
        placed._replace(shade=0, mark=colours.gold_fill if is_marked(table, steps[0], placed) else None)
        for placed in frame.tiles
    ]
    plates = [plate._replace(note=table.note(seat)) for seat, plate in enumerate(frame.plates)]
    return frame._replace(tiles=tiles, plates=plates, payments=None)


def result_frame(table: EndedTable, area: FRect, colours: Palette, progress: float) -> Frame:
    """The summary, with the sticks on their way to scores that have already changed."""
    flying = table.wins and progress < 1
    payments = Payments(table.settlement.transfers, progress, arrows=False) if flying else None
    return summary_frame(table, area, colours)._replace(payments=payments)


@dataclass(frozen=True)
class _StepMoment:
    table: EndedTable
    geometry: Geometry
    colours: Palette
    steps: Sequence[Step]
    index: int
    progress: float

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    def frame(self) -> Frame:
        table, step, tiles = self.table, self.step, list(self._tiles())
        done = [transfer for earlier in self.steps[: self.index] for transfer in earlier.transfers]
        landed = [t._replace(amount=flights.delivered(t.amount, self.progress)) for t in step.transfers]
        return Frame(
            self.geometry,
            tiles,
            resting=tiles,
            centre=self._centre([*done, *step.transfers] if self.progress > 0.1 else done),
            indicators=shown_indicators(table.state, after_win=True) if table.state else None,
            plates=[self._plate(seat, net(done + landed, seat)) for seat in table.seats],
            lights={seat: light for seat in table.clean if (light := self._light(seat))},
            placards=[] if table.state else [self._placard(seat) for seat in table.seats],
            spoilers=list(self._spoilers(tiles)),
            payments=Payments(step.transfers or step.withheld, self.progress, withheld=not step.transfers),
            tabs=list(self._next_dealer()),
            banners=list(self._nagashi_banners()),
        )

    def _through(self, *topics: Topic) -> float:
        """How far the first step on any of these topics has got: 0 before it and 1 after."""
        first = next((n for n, step in enumerate(self.steps) if step.reason.topic in topics), None)
        if first is None or self.index < first:
            return 0
        return self.progress if self.index == first else 1

    def _tiles(self) -> Iterator[Placed]:
        table, step, opened = self.table, self.step, self._through(*OPENERS)
        before = self.steps[self.index - 1] if self.index else None
        # Each seat fades a moment after the last, so that no one frame paints every tile anew.
        lags = [_FADE / SHADES * seat / len(table.seats) for seat in table.seats]
        fades = [part(self.progress, lag, lag + _FADE) for lag in lags]
        marks_any = marks_tiles(step)
        for placed in table.tiles(self.geometry, table.shown):
            face = placed.face
            if not face and placed.zone is Zone.HAND and placed.seat in table.opened:
                start = 0.1 * table.position.seat_wind(placed.seat) + 0.02 * placed.order
                face = part(opened, start, start + 0.35)
            fade = fades[placed.seat]
            was = shade(table, before, placed, 1) if before and fade < 1 else 0
            now = shade(table, step, placed, self.progress) if fade else 0
            mark = self.colours.gold_fill if marks_any and is_marked(table, step, placed) else None
            yield placed._replace(
                face=face, shade=round((was + (now - was) * fade) * SHADES) / SHADES, mark=mark
            )

    def _light(self, seat: int) -> float:
        """0 until the pond is judged, and then it has no lantern: a dark one would say that it had failed."""
        lit = max(part(self._through(Topic.PONDS), 0.6, 1), 0.5 * (seat == self.table.viewer))
        about_it = self.step.reason.topic in (Topic.PONDS, Topic.PAYMENT) and not self.step.withheld
        return lit * (1 if about_it else 0.4)

    def _placard(self, seat: int) -> tuple[str, str]:
        if self.table.settlement.tenpai is None or self._through(Topic.PONDS) <= 0.3:
            return "", self.colours.muted
        if all(found.cause is Cause.OWN_CALL for found in self.table.spoilers[seat]):
            return say("table.pond_clean"), self.colours.gold
        return say("table.pond_spoiled"), self.colours.muted

    def _spoilers(self, tiles: list[Placed]) -> Iterator[SpoilerMark]:
        step = self.step
        if step.reason in SCANS:
            for seat, spoilers in enumerate(self.table.spoilers):
                tile = lamp_light.spoiling_tile(tiles, seat, spoilers[0]) if spoilers else None
                if tile and tile.order <= SCAN_LENGTH * self.progress:
                    yield SpoilerMark(tile, self.colours.loss, outlined=True)
        elif step.spoiler and (tile := lamp_light.spoiling_tile(tiles, step.seats[0], step.spoiler)):
            yield SpoilerMark(
                tile, self.colours.loss, spoiler_label(step.spoiler, self.table.names), self.progress
            )

    def _centre(self, taken: list[Transfer]) -> Centre:
        table, topic, from_pot = self.table, self.step.reason.topic, net(taken, POT)
        arriving, stick = ease(part(self.progress, 0, 0.5)), None
        if topic is Topic.HONBA and self.step.number > table.position.honba and arriving < 1:
            start = table.tab_spot(self.geometry, table.settlement.next_dealer)
            stick = start.lerp(Vector2(self.geometry.counter("honba").midleft) + (24, 0), arriving)
        return Centre(
            replace(table.position, sticks=table.position.sticks + from_pot // RIICHI_STICK),
            table.state.tiles_left if table.state else None,
            () if from_pot else table.riichi,
            next_honba=table.settlement.next_honba if self._through(Topic.HONBA) >= 0.5 else None,
            marked={Topic.HONBA: "honba", Topic.STICKS: "sticks", Topic.LEFTOVER: "sticks"}.get(topic),
            honba_stick=stick,
        )

    def _plate(self, seat: int, paid: int) -> Plate:
        table, settlement, step = self.table, self.table.settlement, self.step
        score = table.position.scores[seat] + paid if table.ending.scores_known else None
        marked = seat in step.seats and step.reason.topic is not Topic.DEALER
        plate, bet = Plate(table.names.identity(seat), score, marked=marked), settlement.riichi_bets[seat]
        standings = settlement.verdict.standings if step.reason.topic in (Topic.RANKING, Topic.UMA) else ()
        if standing := next((standing for standing in standings if standing.seat == seat), None):
            result = ScoreChange(standing.result, thousands(standing.result))
            place = say(f"place.{standing.place}")
            return plate._replace(change=result if step.reason is Reason.UMA else None, place=place)
        if paid or self._through(Topic.PAYMENT) > (0 if bet else 0.99):
            settled = self._through(Topic.LEFTOVER if any(settlement.leftover) else Topic.STICKS) > 0.99
            plate = plate._replace(change=ScoreChange.in_points(bet + paid), note=table.note(seat, settled))
        judged, ruled = (self._through(topic) > 0.6 for topic in (Topic.TENPAI, Topic.PENALTY))
        return plate._replace(status=table.status(seat, judged, ruled))

    def _next_dealer(self) -> Iterator[PlateTab]:
        """The marker stays with this hand's dealer, whose payments the plates show. A tab names the next."""
        table, settlement = self.table, self.table.settlement
        if moved := self._through(Topic.DEALER):
            start = table.tab_spot(self.geometry, table.position.dealer)
            spot = start.lerp(
                table.tab_spot(self.geometry, settlement.next_dealer), ease(part(moved, 0.2, 1))
            )
            text = say("game_end.may_deal_next" if settlement.verdict.over is None else "course.deals_next")
            yield PlateTab(text, spot, marked=self.step.reason.topic is Topic.DEALER)

    def _nagashi_banners(self) -> Iterator[Banner]:
        """They announce each nagashi as the scan of the ponds ends."""
        settlement, rising = self.table.settlement, ease_out(part(self._through(Topic.PONDS), 0.6, 0.85))
        for seat in settlement.achievers if rising and self.step.reason is Reason.POND_CLEAN else ():
            text = say("settlement.achieved", limit=say(f"limit.{settlement.rules.nagashi.value}"))
            pond, apart = self.geometry.pond_frame(seat), 14 + 18 * rising
            above = self.geometry.side(seat) in (RIGHT, TOP)  # where no plate lies
            yield Banner(
                text, Vector2(pond.centerx, pond.top - apart if above else pond.bottom + apart), True
            )
