"""A hand in progress: the table as one seat sees it, sliding from each state to the next."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from pygame import FRect

from nagashi.engine import events as ev
from nagashi.engine import legal
from nagashi.engine.assumptions import rules_at_work
from nagashi.engine.events import WIN_MOVES, Move
from nagashi.engine.lamp import Lamp, lamp_for
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.text.catalogue import say
from nagashi.text.lamp import spoiler_label
from nagashi.text.names import SeatNames
from nagashi.training.learn.lesson import TablePart
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Palette
from nagashi.ui.kit.timeline import Timeline, clamp, ease_out
from nagashi.ui.table import lamp_light, motion, placement
from nagashi.ui.table.frame import Centre, Frame, Plate, ScoreChange, Shout, SpoilerMark, Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Key, Placed, Zone
from nagashi.ui.table.style import NORMAL, TableStyle

SLIDE_SECONDS = 0.2
DEAL_SECONDS = 0.9
STICK_SECONDS = TURN_SECONDS = 0.4
SHOUT_SECONDS = 1.1
_MOVES_TILES = (ev.Drew, ev.Discarded, ev.Called, ev.KanDeclared, ev.NorthSetAside)
SOUND_OF_MOVE = {Move.DISCARD: "discard", Move.RIICHI: "riichi", Move.RON: "win", Move.TSUMO: "win"}


def _moves(event: ev.Event) -> dict[int, Move]:
    """By seat, the move that the table sees or hears in an event."""
    match event:
        case ev.Discarded(seat, _, riichi):
            return {seat: Move.RIICHI if riichi else Move.DISCARD}
        case ev.Called(seat, meld):
            return {seat: Move(meld.kind)}
        case ev.KanDeclared(seat):
            return {seat: Move.CLOSED_KAN}
        case ev.NorthSetAside(seat):
            return {seat: Move.NORTH}
        case ev.Ended(ev.Outcome.CHOMBO, seats):
            return dict.fromkeys(seats, Move.TSUMO)
        case ev.Ended(outcome, seats) if seats:
            return dict.fromkeys(seats, Move.RON if outcome is ev.Outcome.TRIPLE_RON else Move(outcome))
    return {}


class TableSnapshot:
    """What one seat may see of one state. Only with `open_hands` does it keep the state itself."""

    def __init__(self, state: HandState, viewer: int, open_hands: bool = False) -> None:
        self.view, self.state = view_for(state, viewer), state if open_hands else None
        self.tiles = placement.Arrangement(self.state or self.view)
        self.indicators = shown_indicators(state)
        self.exhausted, self.result = state.exhausted, state.result
        self.event, self.moves = type(state.last), _moves(state.last)  # the event itself may hold the wall
        offered = self.event in _MOVES_TILES and self.event is not ev.Called
        self.refusal = legal.refusal(state, viewer) if offered else None
        self.rules_at_work = [] if open_hands else rules_at_work(state, viewer)  # told only to a player

    @cached_property
    def lamps(self) -> list[Lamp]:
        return [lamp_for(self.view, seat) for seat in range(self.view.position.seats)]


class LiveTable:
    """The table of a hand in progress. It draws from its seat's view, so it cannot show another hand."""

    def __init__(self, state: HandState, viewer: int, style: TableStyle = NORMAL) -> None:
        self.viewer, self.style = viewer, style
        self.all_lamps = False
        self.lamps_on = True
        self.follows_lamp = True  # the viewer's nagashi gets words and gold marks, besides its lantern
        self.captions: Mapping[int, str] = {}  # a word on each plate, such as the bot's level
        self.changes: Mapping[int, ScoreChange] = {}
        self.hidden: Collection[TablePart] = ()
        self.motion = 1.0
        self.breath = 0.0
        self.jump(self.see(state))

    @property
    def lamp(self) -> Lamp:
        return self.now.lamps[self.viewer]

    @property
    def animating(self) -> bool:
        return any(timeline.moving for timeline in self._timelines())

    def see(self, state: HandState) -> TableSnapshot:
        return TableSnapshot(state, self.viewer)

    def jump(self, snapshot: TableSnapshot, dealing: bool = False) -> None:
        self.now = self._before = snapshot
        self._slide = self._shout = self._deal = self._bet = self._turn = Timeline.once(0)
        self._bettor = 0
        self._shouts: dict[int, Move] = {}
        self._going_out: dict[int, Timeline] = {}
        if dealing:
            self._deal = Timeline.once(DEAL_SECONDS * self.motion)
            self._turn = Timeline.once((DEAL_SECONDS + TURN_SECONDS) * self.motion)

    def finish_motion(self) -> None:
        """Tiles and sticks come to rest. Words stay for as long as they take to read."""
        for timeline in (self._slide, self._deal, self._bet, self._turn):
            timeline.finish_motion()

    def show(self, snapshot: TableSnapshot) -> list[str]:
        """Slide to a later moment. Returns the sounds that go with it."""
        before, self.now, moves = self.now, snapshot, snapshot.moves
        sounds = list({SOUND_OF_MOVE.get(move, "call") for move in moves.values()})
        if snapshot.event in _MOVES_TILES:
            self._before, self._slide = before, Timeline.once(SLIDE_SECONDS * self.motion)
        if len(snapshot.indicators[0]) > len(before.indicators[0]):
            self._turn = Timeline.once(TURN_SECONDS * self.motion)
            sounds.append("dora")
        for seat, (was, player) in enumerate(zip(before.view.players, snapshot.view.players, strict=True)):
            if player.riichi_paid and not was.riichi_paid:
                self._bettor, self._bet = seat, Timeline.once(STICK_SECONDS * self.motion)
                sounds.append("stick")
        if moves and Move.DISCARD not in moves.values():
            self._shouts, self._shout = moves, Timeline.once(SHOUT_SECONDS)
        for seat in self._lit_seats():
            if before.lamps[seat].alive and not snapshot.lamps[seat].alive:
                self._going_out[seat] = Timeline.once(lamp_light.GOING_OUT_SECONDS)
                if seat == self.viewer and before.lamps[seat].progress >= lamp_light.BRIGHT:
                    sounds.append("lamp_out")
        return sounds

    def update(self, dt: float) -> None:
        self.breath += dt
        for timeline in self._timelines():
            timeline.update(dt)

    def breathing(self) -> bool:
        lamps = (self.now.lamps[seat] for seat in self._lit_seats())
        return bool(self.motion) and any(lamp.alive and lamp.progress >= lamp_light.BRIGHT for lamp in lamps)

    def geometry(self, area: FRect) -> Geometry:
        return Geometry.of(self.now.view.position.seats, self.viewer, area, self.style)

    def tiles(self, geometry: Geometry) -> list[Placed]:
        """Where the tiles come to rest."""
        return self.now.tiles(geometry, self._face_up())

    def own_hand(self, geometry: Geometry) -> list[Placed]:
        return [p for p in self.tiles(geometry) if p.zone is Zone.HAND and p.seat == self.viewer]

    def draw(self, ui: Canvas, geometry: Geometry, restyled: Mapping[Key, Placed] | None = None) -> None:
        paint(ui, self.frame(geometry, ui.colours, restyled))

    def frame(self, geometry: Geometry, colours: Palette, restyled: Mapping[Key, Placed] | None) -> Frame:
        """`restyled` replaces tiles by key."""
        view, resting = self.now.view, self.tiles(geometry)
        tiles = [restyled.get(p.key, p) for p in resting] if restyled else resting
        if self._slide.moving:
            earlier = self._before.tiles(geometry, self._face_up())
            tiles = motion.slide(earlier, tiles, ease_out(self._slide.progress), geometry)
        if self._deal.moving:
            tiles = motion.deal(tiles, self._deal.progress, geometry, view.position)
        turn = self._turn
        return Frame(
            geometry,
            tiles,
            resting,
            self._centre(),
            None if TablePart.DORA in self.hidden else self.now.indicators,
            [self._plate(seat) for seat in range(geometry.seats)],
            dict(self._lights()),
            breath=self.breath * bool(self.motion),
            quiet=[seat for seat in self._lit_seats() if not self._speaks_up(seat)],
            dark_lanterns=self._lit_seats() if self.lamp.played else (),
            spoilers=list(self._spoilers(tiles, colours)),
            shouts=list(self._announced()),
            # It turns in the last moments of its timeline, which at the deal are after the hands are out.
            turning=clamp(1 - (turn.beats[0].motion - turn.elapsed) / TURN_SECONDS),
        )

    def _centre(self) -> Centre:
        view = self.now.view
        to_come = [] if self.now.result else [view.draws_to_come(seat) for seat in range(view.position.seats)]
        return Centre(
            view.position,
            view.tiles_left,
            [seat for seat, player in enumerate(view.players) if player.riichi_paid],
            view.turn,
            own_draws=to_come[self.viewer] if to_come and not self.style.room else (),
            last_draw=next((seat for seat, draws in enumerate(to_come) if 0 in draws), None),
            betting=(self._bettor, ease_out(self._bet.progress)) if self._bet.moving else None,
            hidden=self.hidden,
        )

    def _announced(self) -> Iterator[Shout]:
        progress = self._shout.progress if self.motion else None
        for seat, move in self._shouts.items() if self._shout.moving else ():
            yield Shout(seat, say(f"shout.{move}"), progress, wins=move in WIN_MOVES)

    def _timelines(self) -> list[Timeline]:
        return [self._slide, self._shout, self._deal, self._bet, self._turn, *self._going_out.values()]

    def _face_up(self) -> Collection[int]:
        return (self.viewer,)

    def _names(self) -> SeatNames:
        return SeatNames(self.now.view.position, None if self.style.room else self.viewer)

    def _lit_seats(self) -> Sequence[int]:
        if not self.lamps_on:
            return ()
        return range(self.now.view.position.seats) if self.all_lamps else (self.viewer,)

    def _speaks_up(self, seat: int) -> bool:
        """Whether the lamp has earned a gold frame and gold words, besides its lantern."""
        far_enough = self.now.lamps[seat].progress >= lamp_light.BRIGHT
        return far_enough and (self.follows_lamp or seat != self.viewer)

    def _lights(self) -> Iterator[tuple[int, float]]:
        for seat in self._lit_seats():
            lamp = self.now.lamps[seat]
            left = 1 if lamp.alive else 1 - self._out_for(seat) / lamp_light.FADE_SECONDS
            if lamp.alive or (self.motion and left > 0):
                # It grows when the discard lands, not as it leaves the hand.
                landed = self._before if lamp.alive and self._slide.moving else self.now
                yield seat, lamp_light.strength_of(landed.lamps[seat]) * left

    def _out_for(self, seat: int) -> float:
        """Seconds since the seat's lamp was seen to go out."""
        return self._going_out[seat].elapsed if seat in self._going_out else math.inf

    def _spoilers(self, tiles: list[Placed], colours: Palette) -> Iterator[SpoilerMark]:
        for seat in sorted(self._lit_seats(), key=self._out_for, reverse=True):
            lamp = self.now.lamps[seat]
            if lamp.played and lamp.spoiler and (tile := lamp_light.spoiling_tile(tiles, seat, lamp.spoiler)):
                age = self._out_for(seat) / lamp_light.GOING_OUT_SECONDS
                told = age < 1 and (seat == self.viewer or lamp.progress >= lamp_light.BRIGHT)
                label = spoiler_label(lamp.spoiler, self._names()) if told else ""
                # On a tile that the viewer may claim, the cross would read as "not allowed".
                claimable = self.now.view.choices and self.now.view.offer and tile.mark
                cross = None if claimable else colours.loss if age < 1 else colours.muted
                yield SpoilerMark(tile, cross, label, age if self.motion else 1)

    def _plate(self, seat: int) -> Plate:
        view, lamp = self.now.view, self.now.lamps[seat]
        caption, words = self.captions.get(seat, ""), ""
        # The viewer has the panel for their lamp, so their caption comes first.
        if seat in self._lit_seats() and lamp.alive and not (caption and seat == self.viewer):
            words = say("lamp.pill", count=lamp.clean)
        elif seat == self.viewer and self.lamps_on and not caption:
            words = say("lamp.pill_ended" if lamp.played else "lamp.pill_not_played")
        return Plate(
            self._names().identity(seat),
            view.position.scores[seat],
            self.changes.get(seat),
            riichi=view.players[seat].in_riichi,
            status=Status(say("foul.dead_hand"), False, ()) if view.players[seat].is_dead else None,
            caption=words or caption,
            gold=bool(words) and lamp.alive and self._speaks_up(seat),
        )


class OpenTable(LiveTable):
    """A live table that knows every hand and may show any: for replays, questions, talks and pictures."""

    shown: Collection[int] = ()  # hands that lie open besides the viewer's
    hides_own = False

    @property
    def state(self) -> HandState:
        assert self.now.state
        return self.now.state

    def see(self, state: HandState) -> TableSnapshot:
        return TableSnapshot(state, self.viewer, open_hands=True)

    def _face_up(self) -> Collection[int]:
        return self.shown if self.hides_own else (self.viewer, *self.shown)
