"""A hand in progress: the table as one seat sees it, sliding from each state to the next."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from pygame import FRect

from nagashi.engine import events as ev
from nagashi.engine.events import Move
from nagashi.engine.lamp import Lamp, lamp_for
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.text import say
from nagashi.text.lamp import break_label
from nagashi.text.names import SeatNames
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import FIGURE, SMALL
from nagashi.ui.kit.timeline import ease_out
from nagashi.ui.table import board, lamp_light, large, placement
from nagashi.ui.table.callout import draw_callout
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Key, Placed, Zone

SLIDE_SECONDS = 0.2
SHOUT_SECONDS = 1.1
SOUND_OF_MOVE = {Move.DISCARD: "discard", Move.RIICHI: "riichi", Move.RON: "win", Move.TSUMO: "win"}


def spoken(state: HandState) -> tuple[Sequence[int], Move] | None:
    """Who made which move with the state's last event, if it is one that the table would notice."""
    match state.last:
        case ev.Discarded(seat, _, riichi):
            return (seat,), Move.RIICHI if riichi else Move.DISCARD
        case ev.Called(seat, meld):
            return (seat,), Move(meld.kind)
        case ev.KanDeclared(seat):
            return (seat,), Move.CLOSED_KAN
        case ev.NorthSetAside(seat):
            return (seat,), Move.NORTH
        case ev.Ended(outcome, seats) if seats:
            return seats, Move.RON if outcome is ev.Outcome.TRIPLE_RON else Move(outcome)
    return None


class TableSnapshot:
    """One state, with all that is worked out from it kept."""

    def __init__(self, state: HandState, viewer: int) -> None:
        self.state, self.view = state, view_for(state, viewer)
        self._placed: dict[object, list[Placed]] = {}

    @cached_property
    def lamps(self) -> list[Lamp]:
        return [lamp_for(self.view, seat) for seat in range(self.state.position.seats)]

    def tiles(self, geometry: Geometry, shown: frozenset[int]) -> list[Placed]:
        if (geometry, shown) not in self._placed:
            self._placed = {(geometry, shown): placement.place(self.state, geometry, shown)}
        return self._placed[geometry, shown]


class LiveTable:
    def __init__(self, state: HandState, viewer: int) -> None:
        self.viewer = viewer
        self.shown: Collection[int] = ()  # hands that lie open besides the viewer's
        self.hides_own = False
        self.all_lamps = False
        self.lamps_on = True
        self.large = False  # lettered for a room, where nobody is "you"
        self.captions: Mapping[int, str] = {}  # a word on each plate, such as the bot's level
        self.motion = 1.0
        self.time = 0.0
        self.jump(state)

    @property
    def state(self) -> HandState:
        return self.now.state

    @property
    def lamp(self) -> Lamp:
        return self.now.lamps[self.viewer]

    @property
    def animating(self) -> bool:
        going_out = any(self._out_for(seat) < lamp_light.GOING_OUT_SECONDS for seat in self._went_out)
        return self._before is not None or self._shout is not None or going_out

    def jump(self, state: HandState, viewer: int | None = None) -> None:
        self.viewer = self.viewer if viewer is None else viewer
        self.now = TableSnapshot(state, self.viewer)
        self._before: TableSnapshot | None = None
        self._changed_at = self.time
        self._shout: tuple[Sequence[int], Move, float] | None = None
        self._went_out: dict[int, float] = {}

    def show(self, state: HandState) -> list[str]:
        """Slide to a later state. Returns the sounds that go with it."""
        before, self.now, sounds = self.now, TableSnapshot(state, self.viewer), []
        if isinstance(state.last, ev.Drew | ev.Discarded | ev.Called | ev.KanDeclared | ev.NorthSetAside):
            self._before, self._changed_at = before if self.motion else None, self.time
        if said := spoken(state):
            sounds.append(SOUND_OF_MOVE.get(said[1], "call"))
            if said[1] is not Move.DISCARD:
                self._shout = (*said, self.time)
        for seat in self._lit_seats():
            if before.lamps[seat].alive and not self.now.lamps[seat].alive:
                self._went_out[seat] = self.time
                if seat == self.viewer and before.lamps[seat].progress >= lamp_light.BRIGHT:
                    sounds.append("lamp_out")
        return sounds

    def update(self, dt: float) -> None:
        self.time += dt
        if self.time - self._changed_at >= SLIDE_SECONDS * self.motion:
            self._before = None
        if self._shout and self.time - self._shout[2] > SHOUT_SECONDS:
            self._shout = None

    def breathing(self) -> bool:
        lamps = (self.now.lamps[seat] for seat in self._lit_seats())
        return bool(self.motion) and any(lamp.alive and lamp.progress >= lamp_light.BRIGHT for lamp in lamps)

    def geometry(self, area: FRect) -> Geometry:
        return Geometry.of(self.state.position.seats, self.viewer, area, self.large)

    def tiles(self, geometry: Geometry) -> list[Placed]:
        """Where the tiles come to rest."""
        return self.now.tiles(geometry, self._face_up())

    def own_hand(self, geometry: Geometry) -> list[Placed]:
        return [p for p in self.tiles(geometry) if p.zone is Zone.HAND and p.seat == self.viewer]

    def draw(
        self,
        ui: Canvas,
        geometry: Geometry,
        restyled: Mapping[Key, Placed] | None = None,
        copies_of: int | None = None,
    ) -> None:
        """`restyled` replaces tiles by key. Visible tiles of the kind `copies_of` are outlined."""
        state, resting = self.state, self.tiles(geometry)
        tiles = [restyled.get(p.key, p) for p in resting] if restyled else resting
        if copies_of is not None:
            tiles = [
                p._replace(mark=p.mark or ui.colours.focus) if _is_copy(p, copies_of) else p for p in tiles
            ]
        if self._before and self.motion:
            progress = ease_out((self.time - self._changed_at) / (SLIDE_SECONDS * self.motion))
            earlier = self._before.tiles(geometry, self._face_up())
            tiles = placement.slide(earlier, tiles, progress, geometry)
        self._draw_lights(ui, geometry, resting)
        riichi = [seat for seat, player in enumerate(state.players) if player.riichi_paid]
        board.draw_centre(ui, geometry, state.position, state.tiles_left, riichi, state.turn)
        board.draw_dora(ui, geometry, *shown_indicators(state))
        self._draw_plates(ui, geometry)
        if self.lamps_on:
            lamp_light.draw_pill(ui, geometry, resting, self.lamp)
        board.draw_tiles(ui, tiles, self.large)
        self._draw_breaks(ui, geometry, tiles)
        if self._shout:
            seats, move, _ = self._shout
            for seat in seats:
                at = geometry.point(seat, 0, min(geometry.hand_distance(seat) - 76, 340))
                board.draw_bubble(
                    ui, say(f"shout.{move}"), at, ui.colours.text, ui.colours.panel, style=FIGURE
                )

    def _face_up(self) -> frozenset[int]:
        return frozenset(self.shown if self.hides_own else {self.viewer, *self.shown})

    def _cast(self) -> SeatNames:
        return SeatNames(self.state.position, None if self.large else self.viewer)

    def _lit_seats(self) -> Sequence[int]:
        if not self.lamps_on:
            return ()
        return range(self.state.position.seats) if self.all_lamps else (self.viewer,)

    def _draw_lights(self, ui: Canvas, geometry: Geometry, tiles: list[Placed]) -> None:
        for seat in self._lit_seats():
            lamp = self.now.lamps[seat]
            left = 1 if lamp.alive else 1 - self._out_for(seat) / lamp_light.FADE_SECONDS
            if lamp.alive or (self.motion and left > 0):
                strength, time = lamp_light.strength_of(lamp) * left, self.time * bool(self.motion)
                lamp_light.draw_pond_light(ui, geometry, seat, tiles, strength, time)

    def _out_for(self, seat: int) -> float:
        """Seconds since the seat's lamp was seen to go out."""
        return self.time - self._went_out.get(seat, -math.inf)

    def _draw_breaks(self, ui: Canvas, geometry: Geometry, tiles: list[Placed]) -> None:
        labels: list[FRect] = []
        for seat in sorted(self._lit_seats(), key=self._out_for, reverse=True):
            lamp = self.now.lamps[seat]
            if lamp.played and lamp.broken and (tile := lamp_light.spoiling_tile(tiles, seat, lamp.broken)):
                age = self._out_for(seat) / lamp_light.GOING_OUT_SECONDS
                if age < 1 and (seat == self.viewer or lamp.progress >= lamp_light.BRIGHT):
                    text, resting = break_label(lamp.broken, self._cast()), self.tiles(geometry)
                    place, shown = next(p for p in resting if p.key == tile.key), age if self.motion else 1
                    labels.append(draw_callout(ui, geometry, resting, place, text, shown, labels))
                # On a tile that the viewer may claim, the cross would read as "not allowed".
                if not (self.now.view.choices and self.state.offer and tile.mark):
                    lamp_light.draw_cross(ui, tile, ui.colours.loss if age < 1 else ui.colours.muted)

    def _draw_plates(self, ui: Canvas, geometry: Geometry) -> None:
        position, colours, cast = self.state.position, ui.colours, self._cast()
        for seat, player in enumerate(self.state.players):
            lamp, riichi = self.now.lamps[seat], say("table.riichi") if player.in_riichi else ""
            lit = seat != self.viewer and seat in self._lit_seats() and lamp.alive
            alive = say("lamp.pill", count=lamp.clean) if lit else ""
            name, score = cast.label(seat), position.scores[seat]
            line = board.draw_plate(ui, geometry, seat, name, score, bare=not (riichi or alive))
            if self.large:
                ink = colours.loss if riichi else colours.gold
                ui.text(riichi or alive, line.midleft, large.WORDS, ink, within=line.w)
                continue
            ui.text(riichi, (line.right, line.y - 17), board.CAPTION, colours.loss, "midright", 90)
            style, ink = (board.CAPTION, colours.gold) if lit else (SMALL, colours.muted)
            ui.text(alive or self.captions.get(seat, ""), line.midleft, style, ink, within=line.w)
        board.draw_dealer(ui, board.dealer_spot(geometry, position.dealer), large=self.large)


def _is_copy(placed: Placed, kind: int) -> bool:
    return placed.face == 1 and placed.tile.kind == kind and not placed.ghost_toward
