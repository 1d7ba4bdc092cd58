"""Showing the engine's states one at a time, at the pace of a table."""

from collections import deque
from collections.abc import Iterable

from nagashi.engine import events as ev
from nagashi.engine import legal
from nagashi.engine.legal import Refusal
from nagashi.engine.state import HandState
from nagashi.ui.shell.app import App
from nagashi.ui.table.live import LiveTable, TableSnapshot

# Seconds to dwell after each kind of event. Nothing waits while bots weigh a call: that would be a tell.
_DWELL: dict[type, float] = {
    ev.Dealt: 0.8,
    ev.Drew: 0.22,
    ev.Discarded: 0.34,
    ev.Called: 0.7,
    ev.KanDeclared: 0.7,
    ev.NorthSetAside: 0.5,
    ev.Ended: 0.9,
}
_RIICHI_DWELL, _REFUSAL_DWELL = 0.9, 1.6


class Playback:
    def __init__(self, app: App, table: LiveTable) -> None:
        self.app, self.table = app, table
        self.refusal: Refusal | None = None  # the viewer's latest, until their next discard
        self._queue: deque[TableSnapshot] = deque()
        self._wait = 0.0
        self._begun = False

    @property
    def caught_up(self) -> bool:
        return not self._queue

    @property
    def resting(self) -> bool:
        return self.caught_up and self._wait <= 0

    def add(self, states: Iterable[HandState]) -> None:
        self._queue.extend(map(self.table.see, states))

    def jump(self, state: HandState) -> None:
        self._queue.clear()
        self._wait = 0
        self.table.motion = self.app.motion
        # An undo or a seek to the first turn is no new deal.
        dealing = not self._begun and not any(player.pond or player.melds for player in state.players)
        self.table.jump(self.table.see(state), dealing)
        self._begun = True
        if dealing and self.table.motion:
            self._wait = _DWELL[ev.Dealt] * self.app.pace
            self.app.sound("deal")
        self.refusal = legal.refusal(state, self.table.viewer) if self.table.viewer in state.asked else None

    def skip_pause(self) -> None:
        """The player's own move shows at once."""
        self._wait = 0
        self.table.finish_motion()
        self.update(0)

    def update(self, dt: float, hurried: bool = False) -> None:
        settings = self.app.profile.settings
        self.table.motion, self.table.all_lamps = self.app.motion, settings.all_lamps
        self.table.update(dt)
        self._wait = 0 if hurried else self._wait - dt
        sounds: list[str] = []
        while self._queue and self._wait <= 0:
            seen = self._queue.popleft()
            if seen.event is ev.Dealt:
                self.table.jump(seen, dealing=True)
                sounds = ["deal"]
            else:
                sounds = self.table.show(seen) or sounds
            discarded = seen.event is ev.Discarded and self.table.viewer in seen.moves
            self.refusal = seen.refusal or (None if discarded or seen.event is ev.Dealt else self.refusal)
            self._wait = 0 if hurried else _dwell(seen) * self.app.pace
        if hurried:
            self.table.finish_motion()
        for sound in sounds:
            self.app.sound(sound)


def _dwell(seen: TableSnapshot) -> float:
    """Longest when another player's tile has completed the viewer's hand in vain."""
    if seen.refusal and seen.event is not ev.Drew:
        return _REFUSAL_DWELL
    return _RIICHI_DWELL if ev.Move.RIICHI in seen.moves.values() else _DWELL.get(seen.event, 0)
