"""The tiles during a settlement: which of them each step turns over, dims or marks."""

from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from nagashi.engine.events import Move, Outcome
from nagashi.engine.nagashi import Cause
from nagashi.engine.settlement.ponds import breaks_of
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.timeline import part
from nagashi.ui.table import placement
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Placed, Zone

OPENERS = (Topic.ABORT, Topic.WIN, Topic.TENPAI)  # the topics at which hands are turned face up


class SettlingTiles:
    """`state` is None for an ending of which only the facts are known, which has no tiles."""

    def __init__(
        self,
        settlement: Settlement,
        steps: Sequence[Step],
        state: HandState | None,
        viewer: int | None,
        large: bool,
    ) -> None:
        self.settlement, self.steps, self.state, self.viewer = settlement, steps, state, viewer
        self.ending, self.position = settlement.ending, settlement.ending.position
        self.seats = range(self.position.seats)
        self.breaks = [breaks_of(self.ending, seat, settlement.rules) for seat in self.seats]
        self.large = large  # lettered for a room, where nobody is "you"
        self.shown: Collection[int] = () if viewer is None else (viewer,)  # face up from the start
        self._placed: dict[object, list[Placed]] = {}
        self.index, self.progress = 0, 0.0

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    def geometry(self, area: FRect) -> Geometry:
        nearest = self.position.dealer if self.viewer is None else self.viewer
        return Geometry.of(self.position.seats, nearest, area, self.large)

    def tiles(self, geometry: Geometry) -> list[Placed]:
        seen = tuple(self.shown)
        if (geometry, seen) not in self._placed:
            tiles = placement.place(self.state, geometry, seen) if self.state else []
            self._placed = {(geometry, seen): tiles}
        return self._placed[geometry, seen]

    def _through(self, *topics: Topic) -> float:
        """How far the first step on any of these topics has got: 0 before it and 1 after."""
        first = next((n for n, step in enumerate(self.steps) if step.reason.topic in topics), None)
        if first is None or self.index < first:
            return 0
        return self.progress if self.index == first else 1

    def _opens_hand(self, seat: int) -> bool:
        if self.settlement.tenpai is not None:
            return not self.ending.seats[seat].declared_noten
        claimed = seat in self.ending.declarers or any(win.seat == seat for win in self.ending.wins)
        return claimed or self.ending.outcome is Outcome.FOUR_RIICHI

    def _styled(self, ui: Canvas, tiles: list[Placed]) -> Iterator[Placed]:
        opened, fade = self._through(*OPENERS), part(self.progress, 0, 0.2)
        step, before = self.step, self.steps[self.index - 1] if self.index and fade < 1 else None
        opening = [seat for seat in self.seats if self._opens_hand(seat)]
        for placed in tiles:
            face = placed.face
            if not face and placed.zone is Zone.HAND and placed.seat in opening:
                start = 0.1 * self.position.seat_wind(placed.seat) + 0.02 * placed.order
                face = part(opened, start, start + 0.35)
            was = self._shade(before, placed, 1) if before else 0
            now = self._shade(step, placed, self.progress)
            mark = ui.colours.gold_fill if self._is_marked(placed, step) else None
            yield placed._replace(face=face, shade=was + (now - was) * fade, mark=mark)

    def _shade(self, step: Step, placed: Placed, progress: float) -> float:
        """Dim whatever the step is not about."""
        topic, in_pond = step.reason.topic, placed.zone is Zone.POND
        if topic is Topic.PONDS:
            return float(not self._is_scanned(step, placed, progress))
        if topic is Topic.TENPAI:
            return 1 if in_pond else 0 if placed.seat in step.seats else 0.67 * part(progress, 0.7, 1)
        if topic in OPENERS or topic is Topic.VALUE:
            whose = step.seats or (self.seats if step.reason is Reason.FOUR_RIICHI else ())
            return float(not (self._is_marked(placed, step) or (not in_pond and placed.seat in whose)))
        pays_for_pond = step.reason in (Reason.NAGASHI_PAID, Reason.NAGASHI_WON)
        return float(not (in_pond and pays_for_pond and placed.seat in step.seats))

    def _is_scanned(self, step: Step, placed: Placed, progress: float) -> bool:
        """The scan lights each pond from its first tile up to the one that spoiled it."""
        if step.reason in (Reason.PONDS_IRRELEVANT, Reason.NO_NAGASHI_AT_ABORT):
            return False
        scanning = step.reason in (Reason.POND_CLEAN, Reason.NO_POND_CLEAN)
        if not scanning and placed.seat not in (*step.seats, *(() if step.spoiler else step.others)):
            return False
        if placed.zone is not Zone.POND:
            return placed.zone is Zone.MELD and step.option == "nagashi.own_calls"
        if not scanning:
            return True
        spoiled = [found for found in self.breaks[placed.seat] if found.cause is not Cause.OWN_CALL]
        stop = spoiled[0].index if spoiled else placed.order
        return placed.order <= min(stop, 24 * progress)

    def _is_marked(self, placed: Placed, step: Step | None = None) -> bool:
        step, state = step or self.step, self.state
        if state is None or step.reason.topic not in (Topic.ABORT, Topic.WIN, Topic.VALUE):
            return False
        player, zone = state.players[placed.seat], placed.zone
        match step.reason:
            case Reason.NINE_TERMINALS:
                shown = zone is Zone.HAND and placed.seat in step.seats and placed.tile.is_terminal_or_honor
                return shown and placed.order == self._first_place(placed)
            case Reason.FOUR_WINDS:
                return zone is Zone.POND
            case Reason.FOUR_RIICHI:
                return zone is Zone.POND and player.pond[placed.order].riichi
            case Reason.FOUR_KANS:
                return zone is Zone.MELD and placed.order >= 0 and player.melds[placed.order].is_kan
        if placed.seat != state.turn:
            return False
        if state.offer is None:
            return zone is Zone.HAND and placed.order == len(player.hand) - 1
        if state.offer.move is Move.DISCARD:
            return zone is Zone.POND and placed.order == len(player.pond) - 1
        return zone is Zone.MELD and placed.tile.kind == state.offer.tile.kind

    def _first_place(self, placed: Placed) -> int:
        tiles = next(iter(self._placed.values()))
        return next(
            p.order for p in tiles if (p.zone, p.seat, p.tile) == (Zone.HAND, placed.seat, placed.tile)
        )
