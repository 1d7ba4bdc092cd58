"""A settlement as a show: its timeline, its table and its panel of steps. Several scenes stage it."""

import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import CLOSING_TOPICS, Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.text.catalogue import language, say
from nagashi.text.glossary import mentions
from nagashi.text.steps import Explanation, explain, gist, outcome_title, result_table
from nagashi.ui.kit.blocks import (
    Block,
    Card,
    Drawn,
    Grid,
    Line,
    Pairs,
    Stack,
    Text,
    column,
)
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, FIGURE, LABEL, Style
from nagashi.ui.kit.timeline import Beat, Timeline, part
from nagashi.ui.shell.sources import cited
from nagashi.ui.table import flights, result_band
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Placed
from nagashi.ui.table.settling import motion_seconds, result_frame, step_frame
from nagashi.ui.table.style import NORMAL, TableStyle
from nagashi.work import Work

READING_SPEED, WIDE_READING_SPEED = 24, 10  # characters a second; kanji and kana are wide
NUMBER_ROOM = 36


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
        self.standings = settlement.verdict.standings
        self.table = EndedTable(settlement, state, viewer, style)
        indices = range(len(self.steps))
        self.chapters = [list(group) for _, group in groupby(indices, lambda n: self.steps[n].reason.topic)]
        self._told: dict[str, list[Explanation]] = {}
        openers = {chapter[0] for chapter in self.chapters}
        beats = [
            Beat(
                motion * motion_seconds(step, n in openers),
                0.6 + reading_seconds(told.body) + len(told.rows) / 2,
            )
            for n, (step, told) in enumerate(zip(self.steps, self.told, strict=True))
        ]
        self._best = max((win.value for win in self.table.wins), key=lambda value: value.base, default=None)
        if with_result:
            beats.append(Beat(motion * result_band.fanfare_seconds(self._best) if self._best else 0, 0))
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
    def counter(self) -> tuple[int, int]:
        """Which of the listed chapters is showing, of how many."""
        listed = self._listed()
        return next(n for n, chapter in enumerate(listed, 1) if self.timeline.index in chapter), len(listed)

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
            result_band.draw_fanfare(ui, frame.geometry, self._best, progress)

    def _draw_hands(self, ui: Ui, geometry: Geometry) -> list[int]:
        """Split into their sets, on the result and wherever a step judges them. Returns whose they are."""
        table, step = self.table, None if self.at_result else self.step
        if step is None:
            result_band.draw_hands(ui, table, geometry)
        elif step.win and step.reason.topic is Topic.VALUE:
            result_band.draw_wins(ui, table, geometry, [step.win], with_fu=step.reason is Reason.FU)
        elif step is table.settlement.steps[0] and step.reason.topic is Topic.TENPAI:
            result_band.draw_tenpai(ui, table, geometry)
            return result_band.tenpai_seats(table)
        elif step.reason in (Reason.NOTEN_RIICHI, Reason.FALSE_WIN):
            result_band.draw_fault(ui, table, geometry)
        else:
            return []
        return result_band.result_seats(table)

    def draw_steps(self, ui: Ui, rect: FRect) -> None:
        """Every chapter, with the current one open."""
        current = self.counter[0] - 1
        for summaries in (True, False):
            cards = [
                self._open_card(ui, n, chapter)
                if n == current
                else self._shut_card(ui, n, chapter, n < current, summaries)
                for n, chapter in enumerate(self._listed())
            ]
            if Stack(cards, 8).height(ui, rect.w) <= rect.h:
                break
        column(ui, "steps", rect, cards, 8, follow=current)

    def details(self, ui: Ui) -> list[Block]:
        """The current step, below its title."""
        step, told = self.step, self.told[self.timeline.index]
        said = [source for earlier in self.told[: self.timeline.index] for source in earlier.sources]
        blocks = [cited(ui, Text(told.body, BODY), told.sources, said)]
        if step.reason is Reason.UMA:
            blocks.append(self._results())
        elif told.rows:
            blocks.append(Pairs(told.rows))
        if told.arithmetic:
            struck = part(self.timeline.progress, 0.55, 0.9) if told.struck_out else 0
            blocks.append(
                Line(
                    told.arithmetic, FIGURE, ui.colours.muted if told.struck_out else ui.colours.gold, struck
                )
            )
        return blocks

    def _listed(self) -> list[list[int]]:
        """The hand's chapters, or those of the game's end."""
        return [c for c in self.chapters if (self.steps[c[0]].reason.topic in CLOSING_TOPICS) == self.closing]

    def _open_card(self, ui: Ui, number: int, chapter: list[int]) -> Card:
        index = self.timeline.index
        head = Drawn(28, partial(self._draw_head, number, chapter, ui.colours.gold_fill, ui.colours.muted))
        return Card(
            [head, Text(self.told[index].title, Style(23, bold=True)), *self.details(ui)],
            ui.colours.gold,
            gap=6,
        )

    def _shut_card(self, ui: Ui, number: int, chapter: list[int], done: bool, summary: bool) -> Card:
        colours = (ui.colours.gain, ui.colours.text) if done else (ui.colours.muted, ui.colours.muted)
        blocks: list[Block] = [Drawn(26, partial(self._draw_head, number, chapter, *colours))]
        if done and summary:
            blocks.append(Drawn(ui.line_height(Style(16)) - 2, partial(self._draw_summary, chapter)))
        seek = partial(self.timeline.seek, chapter[0])
        return Card(blocks, key=("chapter", chapter[0]), command=seek, padding=(18, 8), gap=0)

    def _draw_head(self, number: int, chapter: list[int], badge: str, ink: str, ui: Ui, rect: FRect) -> None:
        centre, is_open = (rect.x + 13, rect.centery), self.timeline.index in chapter
        ui.disc(centre, 13, badge)
        ui.text(
            str(number + 1),
            centre,
            Style(15, True),
            ui.colours.on_gold if is_open else ui.colours.panel,
            "center",
        )
        pips = chapter if is_open and len(chapter) > 1 else []
        topic = say(f"topic.{self.steps[chapter[0]].reason.topic}")
        room = rect.w - NUMBER_ROOM - 14 * len(pips)
        ui.text(topic, (rect.x + NUMBER_ROOM, rect.centery), LABEL, ink, within=room)
        for offset, index in enumerate(reversed(pips)):
            filled = index <= self.timeline.index
            ui.disc((rect.right - 5 - 14 * offset, rect.centery), 4.5, ui.colours.gold, 0 if filled else 1.5)

    def _draw_summary(self, chapter: list[int], ui: Ui, rect: FRect) -> None:
        span = slice(chapter[0], chapter[-1] + 1)
        at, text = (rect.x + NUMBER_ROOM, rect.centery), gist(self.steps[span], self.told[span])
        ui.text(text, at, Style(16), ui.colours.muted, within=rect.w - NUMBER_ROOM)

    def _results(self) -> Grid:
        names, table = self.table.names, result_table(self.standings)
        labels = ["", *(names.label(standing.seat) for standing in self.standings)]
        rows = [(name, *row) for name, row in zip(labels, table, strict=True)]
        return Grid(rows, (1.7, *(1 for _ in table[0])))
