"""The presenter's table at each press: in play, settling, or settled."""

from collections.abc import Callable, Sequence

from pygame import FRect

from nagashi.engine.events import Action, Outcome
from nagashi.engine.state import HandState
from nagashi.text.names import SeatNames
from nagashi.training.present.slide_cursor import PressKind, SlideCursor
from nagashi.training.present.talk import Hands, Part, SlideQuestion
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.timeline import Timeline
from nagashi.ui.present.hand_rows import draw_hand_rows
from nagashi.ui.present.side_by_side import SideBySide
from nagashi.ui.present.subject import draw_subject
from nagashi.ui.shell.app import App
from nagashi.ui.table import outcome, result_band
from nagashi.ui.table.hand_input import HandInput
from nagashi.ui.table.live import OpenTable
from nagashi.ui.table.outcome import changed_keys, outcome_frame
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Key, Placed, pond_key
from nagashi.ui.table.playback import Playback
from nagashi.ui.table.settlement_show import SettlementShow
from nagashi.ui.table.style import ROOM


class SlideTable:
    """The table of one slide. The teacher may turn it, show other hands and play a seat."""

    def __init__(self, app: App, cursor: SlideCursor, play: Callable[[Action], object]) -> None:
        self.app, self.cursor = app, cursor
        self.viewer, self.hands = cursor.script.seat(cursor.slide.seat), cursor.slide.hands
        self.playing = False
        self.live = OpenTable(cursor.state, self.viewer, ROOM)
        self.playback, self.input = Playback(app, self.live), HandInput(self.live, play)
        self._built_for: object = None
        self.refresh()

    @property
    def animating(self) -> bool:
        settling = self._picture is PressKind.STEP and self.show.timeline.moving
        return self.live.animating or not self.playback.caught_up or settling or self._paying.moving

    @property
    def seats(self) -> list[int]:
        """In turn from the nearest."""
        return self.cursor.state.position.in_turn_from(self.viewer)

    @property
    def deciding(self) -> bool:
        """Whether the seat that the teacher plays is to move."""
        return self.playing and self.playback.caught_up and self.viewer in self.cursor.state.asked

    def show_next_hands(self) -> None:
        order = list(Hands)
        self.hands = order[(order.index(self.hands) + 1) % len(order)]

    def turn(self) -> None:
        self.viewer = self.seats[1]

    def toggle_playing(self) -> None:
        self.playing = not self.playing
        if self.playing:
            self.cursor.take_seat(self.viewer)

    def refresh(self, states: Sequence[HandState] = (), animate: bool = False) -> None:
        """Catch up with the cursor, by way of these states."""
        cursor, motion = self.cursor, self.app.motion
        self.input.picking = ()
        self.live.viewer = self.viewer
        if states:
            self.playback.update(0, hurried=True)
            self.playback.add(states)
            self.playback.skip_pause()
        else:
            self.playback.jump(cursor.state)
        if self._built_for != (built_for := (cursor.hand, self.viewer)):
            self._built_for = built_for
            settlement, end = cursor.hand.settlement, cursor.hand.script.at_end
            self.show = SettlementShow(settlement, end, self.viewer, motion=motion, style=ROOM)
            self.side_by_side = SideBySide(cursor.hand, cursor.slide.compare, self.viewer)
        self.show.timeline.seek(cursor.press.number)
        if not animate:
            self.show.timeline.finish_motion()
        paying = animate and self._picture is PressKind.RESULT
        self._paying = Timeline.once(outcome.SECONDS * motion * paying)

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        self._paying.update(dt)
        if self._picture is PressKind.STEP and self.show.timeline.moving and (sound := self.show.update(dt)):
            self.app.sound(sound)

    def draw(self, ui: Ui, area: FRect) -> list[Placed]:
        """Returns the tiles as they lie."""
        cursor, kind = self.cursor, self.cursor.press.kind
        seats = range(cursor.state.position.seats)
        shown = {Hands.ALL: tuple(seats), Hands.NEAREST: (self.viewer,), Hands.NONE: ()}[self.hands]
        self.live.shown = self.show.table.shown = shown
        self.live.hides_own = not self.playing
        if cursor.shows_subject and cursor.slide.subject:
            draw_subject(ui, area, cursor.slide.subject, cursor.state, cursor.press.asks)
            return []
        if self.lays_out_hands:
            tiles = self.live.tiles(self.live.geometry(area))
            judged = self.show.table if kind is PressKind.ANSWER else None
            draw_hand_rows(ui, area, tiles, SeatNames(cursor.state.position), judged)
            return tiles
        if self._picture is PressKind.STEP:
            self.show.draw_table(ui, area)
            return self.show.drawn
        if self._picture is PressKind.RESULT:
            ended, before = self.show.table, cursor.staged.before
            ended.shown = (*shown, *ended.opened)
            earlier = before.script.at_end if before else None
            answering = kind is PressKind.ANSWER
            frame = outcome_frame(ended, area, ui.colours, self._paying.progress, earlier, answering)
            paint(ui, frame)
            if not earlier:  # the band would hide tiles that a flipped fact has changed
                result_band.draw_hands(ui, ended, frame.geometry)
            return frame.tiles
        return self._draw_live(ui, area)

    @property
    def lays_out_hands(self) -> bool:
        asking = self.cursor.press.kind in (PressKind.QUESTION, PressKind.ANSWER)
        return asking and self.cursor.slide.question is SlideQuestion.TENPAI and self.hands is Hands.ALL

    @property
    def _picture(self) -> PressKind:
        kind = self.cursor.press.kind
        if kind is PressKind.ANSWER:
            return PressKind.RESULT if self.cursor.slide.question is SlideQuestion.PAYMENT else PressKind.STEP
        return kind

    def _draw_live(self, ui: Ui, area: FRect) -> list[Placed]:
        cursor, live = self.cursor, self.live
        geometry, result = live.geometry(area), live.state.result
        # A lamp would give an answer away, and has nothing to say once a win or an abort has come first.
        moving = Part.MOVES in cursor.slide.show and cursor.slide.question is not SlideQuestion.TENPAI
        following = self.playing or moving or live.lamp.alive
        running = result is None or result.outcome is Outcome.EXHAUSTIVE
        live.lamps_on = following and running and not cursor.press.asks
        tiles = live.tiles(geometry)
        if self.deciding:
            self.input.draw(ui, geometry, active=True)
        else:
            marked = self._marked(tiles)
            live.draw(
                ui, geometry, {p.key: p._replace(mark=ui.colours.gold_fill) for p in tiles if p.key in marked}
            )
        return tiles

    def _marked(self, tiles: list[Placed]) -> set[Key]:
        """The tile just discarded, or those that a flipped fact has changed."""
        cursor = self.cursor
        if cursor.press.kind is PressKind.MOVE and cursor.last_move:
            before, action = cursor.last_move
            return {pond_key(action.seat, len(before.players[action.seat].pond))}
        if cursor.staged.before and cursor.state.result:
            return set(changed_keys(tiles, cursor.staged.before.script.at_end, self.live.state))
        return set()
