"""A hand's timeline: a lane for each seat, lit while its lamp was, and one for the coach's grades."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from nagashi.players.value import Grade
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, capital
from nagashi.training.replay.hands import Mark, ReplayHand, Sign
from nagashi.training.review.judging import JudgedMove
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.crests import player_ink
from nagashi.ui.kit.theme import Style
from nagashi.ui.replay.symbols import GRADE_WIDTH, draw_grade, draw_symbol

LANE, LEGEND, PADDING = 27, 46, 10
NAME_WIDTH = 96
SNAP = 7  # a click this near a mark goes to the mark
CLEARANCE = 11


def height_for(seats: int) -> float:
    return (seats + 1) * LANE + LEGEND + 2 * PADDING


def _lettering(ui: Ui, bold: bool = False) -> Style:
    """It grows less than other text, since the lanes do not grow at all."""
    return Style(16 / ui.text_scale**0.75, bold)


def _draw_lit(ui: Ui, start: Point, length: float) -> None:
    ui.box(FRect(start[0], start[1] - 3.5, length, 7), ui.colours.gold_fill, ui.colours.gold, 2, 1)


@dataclass(frozen=True)
class Track:
    rect: FRect
    hand: ReplayHand
    judged: Sequence[JudgedMove] = ()  # the viewed seat's decisions

    @property
    def lanes(self) -> FRect:
        rect = self.rect
        return FRect(rect.x + NAME_WIDTH + 24, rect.y + PADDING, rect.w - NAME_WIDTH - 42, self._seats * LANE)

    @property
    def _seats(self) -> int:
        return self.hand.position.seats

    def point(self, moment: int, seat: int) -> Vector2:
        lanes, share = self.lanes, moment / max(1, len(self.hand.moments) - 1)
        return Vector2(lanes.x + share * lanes.w, lanes.y + (self.hand.position.seat_wind(seat) + 0.5) * LANE)

    def moment_at(self, pointer: Vector2) -> int:
        away = {mark.moment: self._spot(mark).distance_to(pointer) for mark in self.hand.marks}
        if pointer.y > self.lanes.bottom:
            away = {moment: abs(at.x - pointer.x) for moment, at in self.grade_spots().items()}
        if away and min(away.values()) <= SNAP:
            return min(away, key=away.__getitem__)
        return round((pointer.x - self.lanes.x) / self.lanes.w * (len(self.hand.moments) - 1))

    def draw(
        self,
        ui: Ui,
        moment: int,
        viewer: int,
        seek: Callable[[int], object],
        view_from: Callable[[int], object],
    ) -> None:
        legend, scrubbed = layout.cut_bottom(self.rect, LEGEND + PADDING, 0)
        ui.area("track", scrubbed, None, focusable=False, drag=lambda at: seek(self.moment_at(at)))
        for seat in self.hand.position.from_east:
            self._draw_name(ui, seat, seat == viewer, partial(view_from, seat))
            self._draw_lane(ui, seat)
        x, lanes = self.point(moment, 0).x, self.lanes
        ui.box(FRect(x - 1, lanes.y - 2, 2, lanes.h + LANE + 4), ui.colours.text, radius=1)
        ui.polygon([(x - 6, lanes.y - 7), (x + 6, lanes.y - 7), (x, lanes.y + 1)], ui.colours.text)
        for mark in self.hand.marks:
            draw_symbol(ui, mark.sign, self._spot(mark))
        self._draw_legend(ui, legend.inflate(-32, 0))

    def draw_coach(self, ui: Ui, open_review: Command, progress: object) -> None:
        """Its lane fills as the review goes on, and its name opens the costliest decisions."""
        colours, start = ui.colours, self._graded_at(0)
        place = FRect(self.rect.x + PADDING, start.y - LANE / 2 + 1, NAME_WIDTH, LANE - 2)
        pointed = ui.area("review", place, open_review, radius=8)
        ui.box(place, colours.hovered if pointed else None, colours.muted, 8, 1.5)
        ui.text(say("review.open"), place.center, _lettering(ui, bold=True), None, "center", place.w - 10)
        ui.box(FRect(start.x, start.y - 1, self.lanes.w, 2), colours.line, radius=1)
        if isinstance(progress, float):
            ui.box(FRect(start.x, start.y - 2, max(4, self.lanes.w * progress), 4), colours.muted, radius=2)
        spots = self.grade_spots()
        for move in sorted(self.judged, key=lambda move: list(Grade).index(move.assessment.grade)):
            draw_grade(ui, move.assessment.grade, spots[move.moment])

    def grade_spots(self) -> dict[int, Vector2]:
        """By moment. Each ? and ! moves aside as far as it must to be clear of the next."""
        spots = {move.moment: self._graded_at(move.moment) for move in self.judged}
        faulted = {move.moment for move in self.judged if move.assessment.grade is not Grade.GOOD}
        badges = [spots[moment] for moment in sorted(faulted)]
        pitch = min(GRADE_WIDTH + 1, self.lanes.w / max(1, len(badges) - 1))
        for before, badge in pairwise(badges):
            badge.x = max(badge.x, before.x + pitch)
        for index, badge in enumerate(reversed(badges)):
            badge.x = min(badge.x, self.lanes.right - index * pitch)
        return spots

    def _graded_at(self, moment: int) -> Vector2:
        return Vector2(self.point(moment, 0).x, self.lanes.bottom + LANE / 2)

    def _draw_name(self, ui: Ui, seat: int, viewed: bool, choose: Command) -> None:
        colours = ui.colours
        place = FRect(self.rect.x + PADDING, self.point(0, seat).y - LANE / 2 + 1, NAME_WIDTH, LANE - 2)
        pointed = ui.area(("seat", seat), place, choose, radius=8)
        ui.box(place, colours.text if viewed else colours.hovered if pointed else colours.raised, radius=8)
        player = SeatNames(self.hand.position, seat).identity(seat)
        ink = colours.panel if viewed else colours.text if pointed else player_ink(colours, player)
        ui.text(player.name, place.center, _lettering(ui, bold=True), ink, "center", place.w - 10)

    def _draw_lane(self, ui: Ui, seat: int) -> None:
        colours, last, start = ui.colours, len(self.hand.moments) - 1, self.point(0, seat)
        ui.box(FRect(start.x, start.y - 1, self.lanes.w, 2), colours.line, radius=1)
        if self.hand.played.rules.nagashi.played:
            out = next((m.moment for m in self._marks(seat) if m.sign is Sign.LAMP_OUT), last)
            lit = self.point(out, seat).x - start.x
            _draw_lit(ui, start, max(lit, 4))

    def _spot(self, mark: Mark) -> Vector2:
        """A lamp often goes out with a riichi or a call, and then its cross gives way."""
        at = self.point(mark.moment, mark.seat)
        others = (self.point(m.moment, m.seat).x for m in self._marks(mark.seat) if m is not mark)
        near = next((x for x in others if abs(x - at.x) < CLEARANCE), None)
        if mark.sign is Sign.LAMP_OUT and near is not None:
            at.x = near + (CLEARANCE if at.x > near or near - CLEARANCE < self.lanes.x else -CLEARANCE)
        return at

    def _marks(self, seat: int) -> list[Mark]:
        return [mark for mark in self.hand.marks if mark.seat == seat]

    def _draw_legend(self, ui: Ui, rect: FRect) -> None:
        signs, grades = FRect(rect.topleft, (rect.w, 26)), FRect(rect.x, rect.y + 26, rect.w, 24)
        words = [say(f"replay.sign.{name}") for name in ("lamp_lit", *reversed(Sign))]
        lit, *others = _draw_words(ui, signs, words)
        _draw_lit(ui, lit - (7, 0), 14)
        for sign, at in zip(reversed(Sign), others, strict=True):
            draw_symbol(ui, sign, at)
        words = [capital(say(f"review.grade.{grade}")) for grade in Grade]
        for grade, at in zip(Grade, _draw_words(ui, grades, words), strict=True):
            draw_grade(ui, grade, at)


def _draw_words(ui: Ui, row: FRect, words: Sequence[str]) -> list[Vector2]:
    """A row of the legend. Returns where each word's symbol goes."""
    style = _lettering(ui)
    places = layout.columns(row, [ui.text_width(word, style) + 22 for word in words], 6)
    for word, place in zip(words, places, strict=True):
        ui.text(word, (place.x + 19, place.centery), style, ui.colours.muted, within=place.w - 19)
    return [Vector2(place.x + 7, place.centery) for place in places]
