"""Progress as a table: each lesson is a discard in its part's pond, and each idea a tile in the hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil

from pygame import FRect, Vector2

from nagashi.engine.tiles import ORPHANS, Tile
from nagashi.text.catalogue import say
from nagashi.text.lessons import title_of
from nagashi.training.learn.course import by_part
from nagashi.training.learn.drills import CONCEPT_LESSONS
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.progress import TOP_LEVEL, Concept, Mastery, Progress
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import FIGURE, LABEL, SMALL, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.kit.timeline import ease_out
from nagashi.ui.table import board, lamp_light

THIRTEEN = [Tile(kind) for kind in sorted(ORPHANS)]
POND_TILE, IDEA_TILE = 42, 44
POND_PITCH = Vector2(POND_TILE + 5, POND_TILE * ASPECT + 11)
POND_ROWS, POND_RIM, POND_GAP = 3, 9, 40
IDEA_TILES = [*THIRTEEN, *map(Tile, range(10, 17)), *map(Tile, range(19, 26))]
GHOST = 0.24  # the opacity of a tile that is still to earn
IDEAS_PER_ROW = 8
IDEA_CELL = (120, 152)
STICKS = (100, 1000, 1000, 5000, 10000)  # one for each level


@dataclass(frozen=True)
class ProgressPicture:
    lessons: Sequence[Lesson]
    progress: Progress
    today: date
    ahead: Lesson | None  # the next to take
    open_lesson: Callable[[Lesson], object] | None = None
    practise: Callable[[Concept], object] | None = None
    landing: tuple[str, float] = ("", 1)  # the lesson whose tile is on its way, and how far it has come

    def draw(self, ui: Ui, area: FRect) -> None:
        top = area.centery - layout.TABLE_SIZE[1] / 2
        self._draw_ideas(ui, Vector2(area.centerx, top + 366))
        self._draw_ponds(ui, Vector2(area.centerx, top + 36))

    def _draw_ponds(self, ui: Ui, head: Vector2) -> None:
        done = [lesson.id in self.progress.lessons for lesson in self.lessons]
        title = say("course.pond_full" if all(done) else "course.pond", done=sum(done), count=len(done))
        ui.text(title, head, FIGURE, anchor="center", within=900)
        parts, named = by_part(self.lessons), None
        widths = [_columns(lessons) * POND_PITCH.x + 2 * POND_RIM for lessons in parts.values()]
        left = head.x - (sum(widths) + POND_GAP * (len(widths) - 1)) / 2
        for width, (part, lessons) in zip(widths, parts.items(), strict=True):
            frame = FRect(left, head.y + 72, width, POND_ROWS * POND_PITCH.y + 2 * POND_RIM)
            left += width + POND_GAP
            ui.text(
                say(f"part.{part}"), (frame.centerx, frame.y - 22), LABEL, anchor="center", within=frame.w
            )
            named = self._draw_pond(ui, frame, lessons) or named
        if named:
            lesson, face = named
            at = min(max(face.centerx, head.x - 300), head.x + 300), face.y - 22
            board.draw_bubble(ui, title_of(lesson), at, ui.colours.text, ui.colours.panel)

    def _draw_pond(self, ui: Ui, frame: FRect, lessons: Sequence[Lesson]) -> tuple[Lesson, FRect] | None:
        """Returns the lesson that is pointed at, and its place."""
        done = [lesson.id in self.progress.lessons for lesson in lessons]
        lamp_light.draw_light(ui, frame, 0.12 + 0.88 * sum(done) / len(done))
        pointed = None
        for index, lesson in enumerate(lessons):
            row, place = divmod(index, _columns(lessons))
            face = FRect(0, 0, POND_TILE, POND_TILE * ASPECT)
            face.center = frame.topleft + Vector2(place + 0.5, row + 0.5).elementwise() * POND_PITCH + (9, 7)
            # A stride that is prime to 13 mixes the suits and still uses every tile.
            tile = THIRTEEN[(5 * self.lessons.index(lesson) + 6) % len(THIRTEEN)]
            way = 1 - ease_out(self.landing[1]) if lesson.id == self.landing[0] else 0
            if way or not done[index]:
                _draw_place(ui, face, tile, index + 1, lesson is self.ahead)
            if done[index]:
                ui.tile(tile, (face.centerx, face.centery + 120 * way), POND_TILE)
            opener = self.open_lesson
            if opener and ui.area(("pond", lesson.id), face, partial(opener, lesson), 8, focusable=False):
                ui.box(face.inflate(6, 6), None, ui.colours.focus, 10, 3)
                pointed = lesson, face
        return pointed

    def _draw_ideas(self, ui: Ui, head: Vector2) -> None:
        known = sum(mastery.level > 0 for mastery in self.progress.mastery.values())
        ui.text(
            say("course.ideas", done=known, count=len(Concept)), head, FIGURE, anchor="center", within=900
        )
        ui.text(say("course.ideas_about"), head + (0, 36), SMALL, anchor="center", within=940)
        ids = [lesson.id for lesson in self.lessons]
        in_order = sorted(Concept, key=lambda concept: ids.index(CONCEPT_LESSONS[concept]))
        ideas = list(zip(in_order, IDEA_TILES, strict=False))
        for row, first in enumerate(range(0, len(ideas), IDEAS_PER_ROW)):
            in_row = ideas[first : first + IDEAS_PER_ROW]
            for place, (concept, tile) in enumerate(in_row):
                corner = head + ((place - len(in_row) / 2) * IDEA_CELL[0], 60 + row * IDEA_CELL[1])
                self._draw_idea(ui, FRect(corner, IDEA_CELL).inflate(-8, -8), concept, tile)

    def _draw_idea(self, ui: Ui, cell: FRect, concept: Concept, tile: Tile) -> None:
        colours, mastery = ui.colours, self.progress.mastery.get(concept)
        level, (status, due) = mastery.level if mastery else 0, self._status(mastery)
        pointed = self.practise and ui.area(("idea", concept), cell, partial(self.practise, concept))
        ui.box(cell, colours.card if pointed else colours.plate, colours.gold if due else None)
        ui.tile(tile if mastery else None, (cell.x + 32, cell.y + 37), IDEA_TILE)
        for step in range(TOP_LEVEL):
            at = Vector2(cell.right - 29, cell.y + 65 - 12.5 * step)
            if step < level:
                ui.stick(STICKS[step], at, 46)
            else:
                ui.box(FRect(at - (22, 3.5), (44, 7)), colours.raised, radius=3.5)
                ui.disc(at, 2, colours.plate)
        style = Style(15 / ui.text_scale**0.7, bold=True)
        ink = colours.text if mastery else colours.muted
        name = say(f"concept.{concept}") if mastery or pointed else self._name_or_lesson(concept)
        place = FRect(cell.x + 7, cell.y + 96, cell.w - 14, 0)
        place.y -= len(ui.wrap(name, style, place.w)) * ui.line_height(style) / 2
        ui.paragraph(name, place, style, ink, centred=True, linked=False)
        ink = colours.gold if due else colours.muted
        ui.text(
            status, (cell.centerx, cell.bottom - 14), Style(style.size - 1, due), ink, "center", cell.w - 12
        )

    def _name_or_lesson(self, concept: Concept) -> str:
        """Its name would mean nothing before its lesson, so until then it says which lesson that is."""
        lesson = next(lesson for lesson in self.lessons if lesson.id == CONCEPT_LESSONS[concept])
        if lesson.id in self.progress.lessons:
            return say(f"concept.{concept}")
        number = by_part(self.lessons)[lesson.part].index(lesson) + 1
        return say("course.comes_in", part=say(f"course.tab.{lesson.part}"), number=number)

    def _status(self, mastery: Mastery | None) -> tuple[str, bool]:
        """In words, and whether it is due from an earlier day: what was just missed is not overdue."""
        if mastery is None:
            return say("course.new"), False
        days = mastery.days_left(self.today)
        if not days and mastery.since == self.today:
            return say("course.missed"), False
        return say("course.due_in", count=days), not days


def _columns(lessons: Sequence[Lesson]) -> int:
    return ceil(len(lessons) / POND_ROWS)


def _draw_place(ui: Ui, face: FRect, tile: Tile, number: int, is_next: bool) -> None:
    """A lesson's number, on the ghost of the tile that it earns."""
    colours = ui.colours
    ui.image(ui.tile_image(tile, face.w), (face.centerx, face.centery + face.w * DEPTH / 2), GHOST)
    if is_next:
        ui.mark(face.inflate(4, 4), 9, width=2.5)
    badge = Vector2(face.topright) + (-13, 13)  # over the tile's own label, which is a number too
    ui.disc(badge, 14, colours.gold_fill if is_next else colours.plate)
    ui.text(str(number), badge, Style(15, True), colours.on_gold if is_next else colours.text, "center", 22)
