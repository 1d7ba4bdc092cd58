"""A settlement as a show: its timeline, its words and its table. Several scenes stage it."""

import unicodedata
from collections.abc import Callable
from itertools import groupby

from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import CLOSING_TOPICS, Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.text.catalogue import language, say
from nagashi.text.glossary import mentions
from nagashi.text.results import outcome_title
from nagashi.text.steps import Explanation, explain
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.timeline import Beat, Timeline
from nagashi.ui.table import flights, result_band
from nagashi.ui.table.ended import SHOWN_UP, EndedTable
from nagashi.ui.table.fanfare import draw_fanfare, fanfare_seconds
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Placed
from nagashi.ui.table.settling import motion_seconds, result_frame, step_frame
from nagashi.ui.table.style import NORMAL, TableStyle
from nagashi.work import Work

READING_SPEED, WIDE_READING_SPEED = 24, 10  # characters a second; kanji and kana are wide


def reading_seconds(text: str) -> float:
    wide = sum(unicodedata.east_asian_width(character) in ("W", "F") for character in text)
    return wide / WIDE_READING_SPEED + (len(text) - wide) / READING_SPEED


class SettlementShow:
    def __init__(
        self,
        settlement: Settlement,
        state: HandState | None,
        viewer: int | None,
        *,
        playing: bool = False,
        motion: float = 1,
        style: TableStyle = NORMAL,
        with_result: bool = False,
    ) -> None:
        """`with_result` adds a last beat, after the steps, for the whole result."""
        self.settlement, self.state, self.viewer = settlement, state, viewer
        self.steps = settlement.steps
        self.table = EndedTable(settlement, state, viewer, style)
        indices = range(len(self.steps))
        self._chapters = [list(group) for _, group in groupby(indices, lambda n: self.steps[n].reason.topic)]
        self._told: dict[str, list[Explanation]] = {}
        openers = {chapter[0] for chapter in self._chapters}
        beats = [
            Beat(
                motion * motion_seconds(step, n in openers),
                0.6 + reading_seconds(told.body) + len(told.rows) / 2,
            )
            for n, (step, told) in enumerate(zip(self.steps, self.told, strict=True))
        ]
        self._best = max((win.value for win in self.table.wins), key=lambda value: value.base, default=None)
        if with_result:
            beats.append(Beat(motion * fanfare_seconds(self._best) if self._best else 0, 0))
        self.timeline = Timeline(beats, playing)
        self.drawn: list[Placed] = []  # the tiles as they were last drawn
        self._sounded = -1

    @property
    def told(self) -> list[Explanation]:
        if language() not in self._told:
            reader = self.table.names.viewer
            self._told[language()] = [explain(step, self.settlement, reader) for step in self.steps]
        return self._told[language()]

    @property
    def at_result(self) -> bool:
        return self.timeline.index == len(self.steps)

    @property
    def step(self) -> Step:
        return self.steps[self.timeline.index]

    @property
    def closing(self) -> bool:
        return self.step.reason.topic in CLOSING_TOPICS

    @property
    def title(self) -> str:
        return say("settlement.game_over") if self.closing else outcome_title(self.settlement)

    @property
    def chapters(self) -> list[list[int]]:
        """The steps' indices by topic: those of the hand or, once it is `closing`, of the game's end."""
        steps, closing = self.steps, self.closing
        return [c for c in self._chapters if (steps[c[0]].reason.topic in CLOSING_TOPICS) == closing]

    @property
    def chapter_index(self) -> int:
        return next(n for n, chapter in enumerate(self.chapters) if self.timeline.index in chapter)

    def prepare(self, area: FRect) -> Work[None]:
        """Fill the caches that would otherwise hold up the first frame of each step."""
        geometry = self.table.geometry(area)
        for step, told in zip(self.steps, self.told, strict=True):
            for text in (told.title, told.body):
                yield
                mentions(text)
            for transfer in step.transfers or step.withheld:
                yield
                flights.flight_path(geometry, transfer)

    def update(self, dt: float) -> str | None:
        """Returns a sound to play, once for each step that has one."""
        self.timeline.update(dt)
        if self.at_result:
            fresh, self._sounded = self._sounded != self.timeline.index, self.timeline.index
            return "limit" if fresh and self._best and self._best.limit else None
        if self._sounded == self.timeline.index or self.timeline.progress < 0.55:
            return None
        self._sounded = self.timeline.index
        return (
            "nagashi" if self.step.reason is Reason.POND_CLEAN else "stick" if self.step.transfers else None
        )

    def draw_table(self, ui: Ui, area: FRect, open_hand: Callable[[int], object] | None = None) -> None:
        """`open_hand` shows a seat's hand large."""
        table, progress = self.table, self.timeline.progress
        if self.at_result:
            frame = result_frame(table, area, ui.colours, progress)
        else:
            frame = step_frame(table, area, ui.colours, self.timeline.index, progress)
        paint(ui, frame)
        self.drawn = frame.tiles
        if self.state and (seats := self._draw_hands(ui, frame.geometry)) and open_hand:
            result_band.draw_opener(ui, table, frame.geometry, seats, open_hand)
        if self.at_result and self._best:
            draw_fanfare(ui, frame.geometry, self._best, progress)

    def _draw_hands(self, ui: Ui, geometry: Geometry) -> list[int]:
        """Split into their sets, on the result and wherever a step judges them. Returns whose they are."""
        if self.at_result:
            return result_band.draw_hands(ui, self.table, geometry)
        table, step = self.table, self.step
        if step.win and step.reason.topic is Topic.VALUE:
            return result_band.draw_wins(ui, table, geometry, [step.win], with_fu=step.reason is Reason.FU)
        if step is self.steps[0] and step.reason.topic is Topic.TENPAI:
            return result_band.draw_tenpai(ui, table, geometry)
        return result_band.draw_fault(ui, table, geometry) if step.reason in SHOWN_UP else []
