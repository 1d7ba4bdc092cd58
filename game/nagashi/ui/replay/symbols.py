"""The buttons' icons, and a shape for each finding and mark, so that none depends on its colour."""

from enum import StrEnum, auto

from pygame import FRect, Vector2
from pygame.typing import Point

from nagashi.players.value import Grade
from nagashi.text.catalogue import say
from nagashi.training.replay.findings import FindingKind
from nagashi.training.replay.hands import Sign
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Colour, Style

TAG = Style(15, bold=True)
GRADE_WIDTH = 12


class Icon(StrEnum):
    PLAY = auto()
    PAUSE = auto()
    STEP_BACK = auto()
    STEP_ON = auto()
    REWIND = auto()
    WIND_ON = auto()
    EARLIER = auto()
    LATER = auto()


def draw_icon(ui: Canvas, icon: Icon, centre: Point, ink: Colour) -> None:
    at, way = Vector2(centre), -1 if icon in (Icon.STEP_BACK, Icon.REWIND, Icon.EARLIER) else 1

    def arrow(base: float, tip: float, half: float) -> None:
        ui.polygon([at + (way * base, -half), at + (way * tip, 0), at + (way * base, half)], ink)

    def bar(x: float, width: float, half: float) -> None:
        ui.box(FRect(at + (way * x - width / 2, -half), (width, 2 * half)), ink, radius=1)

    match icon:
        case Icon.PLAY:
            arrow(-6, 10, 10)
        case Icon.PAUSE:
            bar(-5, 5, 9)
            bar(5, 5, 9)
        case Icon.STEP_BACK | Icon.STEP_ON:
            arrow(-7, 3, 7)
            bar(6.5, 3, 8)
        case Icon.REWIND | Icon.WIND_ON:
            arrow(-10, 0, 7)
            arrow(1, 11, 7)
        case Icon.EARLIER | Icon.LATER:
            corners = ((-3, -10), (7, 0), (-3, 10), (-5, 8), (3, 0), (-5, -8))
            ui.polygon([at + (way * x, y) for x, y in corners], ink)


def draw_symbol(ui: Canvas, symbol: FindingKind | Sign, centre: Point) -> None:
    at, colours = Vector2(centre), ui.colours
    match symbol:
        case FindingKind.NAGASHI:
            ui.disc(at, 7, colours.gold)
        case FindingKind.NEAR_MISS:
            ui.disc(at, 7, colours.gold, 2.2)
        case FindingKind.ABORT:
            ui.box(FRect(at - (6, 6), (12, 12)), colours.text, radius=2)
        case FindingKind.DRAW:
            for top in (-5, 2):
                ui.box(FRect(at + (-7, top), (14, 3)), colours.text, radius=1)
        case Sign.RIICHI:
            ui.polygon([at + corner for corner in ((0, -8), (6, 0), (0, 8), (-6, 0))], colours.loss)
        case Sign.CALL:
            ui.polygon([at + corner for corner in ((0, -6), (6, 5), (-6, 5))], colours.focus)
        case Sign.LAMP_OUT:
            ui.disc(at, 7, colours.card)  # or it would be lost on the lit lane
            for arm in (Vector2(4.5, 4.5), Vector2(4.5, -4.5)):
                ui.line([at - arm, at + arm], colours.text, 2.4)


def draw_grade(ui: Canvas, grade: Grade, centre: Point) -> None:
    at, colours = Vector2(centre), ui.colours
    badge = FRect(at - (GRADE_WIDTH / 2, 10), (GRADE_WIDTH, 20))
    if grade is Grade.GOOD:
        ui.disc(at, 3.5, colours.gain)
    elif grade is Grade.DOUBTFUL:
        ui.box(badge, colours.card, colours.text, 4, 1)
        ui.text("?", at, TAG, colours.text, "center")
    else:
        ui.box(badge, colours.loss, radius=4)
        ui.text("!", at, TAG, colours.panel, "center")


def draw_tag(ui: Canvas, kind: FindingKind, right: Point) -> float:
    """The symbol and its word, ending at `right`. Returns where it begins."""
    ink = ui.colours.gold if kind in (FindingKind.NAGASHI, FindingKind.NEAR_MISS) else ui.colours.text
    word = ui.text(say(f"findings.kind.{kind}"), right, TAG, ink, "midright")
    draw_symbol(ui, kind, (word.x - 12, word.centery))
    return word.x - 20
