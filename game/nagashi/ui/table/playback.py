"""Showing the engine's states one at a time, at the pace of a table."""

from collections import deque
from collections.abc import Iterable

from nagashi.engine import events as ev
from nagashi.engine import legal
from nagashi.engine.legal import Refusal
from nagashi.engine.state import HandState
from nagashi.ui.shell.app import App
from nagashi.ui.table.live import LiveTable

# Seconds to dwell after each kind of event. Nothing waits while bots weigh a call: that would be a tell.
_DWELL = {
    ev.Dealt: 0.4,
    ev.Drew: 0.22,
    ev.Discarded: 0.34,
    ev.Called: 0.7,
    ev.KanDeclared: 0.7,
    ev.NorthSetAside: 0.5,
}
_RIICHI_DWELL, _END_DWELL, _REFUSAL_DWELL = 0.9, 0.9, 1.6


class Playback:
    def __init__(self, app: App, table: LiveTable) -> None:
        self.app, self.table = app, table
        self.refusal: Refusal | None = None  # the viewer's latest, until their next discard
        self._queue: deque[HandState] = deque()
        self._wait = 0.0

    @property
    def caught_up(self) -> bool:
        return not self._queue

    @property
    def resting(self) -> bool:
        return self.caught_up and self._wait <= 0

    def add(self, states: Iterable[HandState]) -> None:
        self._queue.extend(states)

    def jump(self, state: HandState) -> None:
        self._queue.clear()
        self._wait = 0
        self.table.jump(state)
        self.refusal = legal.refusal(state, self.table.viewer) if self.table.viewer in state.asked else None

    def skip_pause(self) -> None:
        """The player's own move shows at once."""
        self._wait = 0
        self.update(0)

    def update(self, dt: float, hurried: bool = False) -> None:
        settings = self.app.profile.settings
        self.table.motion, self.table.all_lamps = self.app.motion, settings.all_lamps
        self.table.update(dt)
        self._wait = 0 if hurried else self._wait - dt
        sounds: list[str] = []
        while self._queue and self._wait <= 0:
            state = self._queue.popleft()
            if isinstance(state.last, ev.Dealt):
                self.table.jump(state)
                self.refusal = None
            else:
                sounds = self.table.show(state) or sounds
            dwell = max(_dwell(state), _REFUSAL_DWELL * self._note_refusal(state))
            self._wait = 0 if hurried else dwell * self.app.pace
        for sound in sounds:
            self.app.sound(sound)

    def _note_refusal(self, state: HandState) -> bool:
        """Returns whether another player's tile has just completed the viewer's hand in vain."""
        viewer = self.table.viewer
        if isinstance(state.last, ev.Discarded) and state.last.seat == viewer:
            self.refusal = None
        exposed = isinstance(state.last, ev.Discarded | ev.KanDeclared | ev.NorthSetAside)
        if (exposed or isinstance(state.last, ev.Drew)) and (refusal := legal.refusal(state, viewer)):
            self.refusal = refusal
            return exposed
        return False


def _dwell(state: HandState) -> float:
    if isinstance(state.last, ev.Ended):
        return _END_DWELL
    if isinstance(state.last, ev.Discarded) and state.last.riichi:
        return _RIICHI_DWELL
    return _DWELL.get(type(state.last), 0)
