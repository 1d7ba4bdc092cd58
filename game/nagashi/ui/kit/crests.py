"""A player's crest, and the colour of whatever else is theirs."""

from pygame import FRect
from pygame.typing import Point

from nagashi.text.seating import Hue, Identity
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Colour, Palette, Style

CREST_FILLS: dict[Hue, Colour] = {
    "ivory": "#f3efe4",
    "orange": "#f7a072",
    "blue": "#94c8f7",
    "violet": "#c9a9f5",
    "pink": "#f7a6c8",
}
_DEEP: dict[Hue, Colour] = {
    "ivory": "#0b1213",
    "orange": "#8a3300",
    "blue": "#0a4c8c",
    "violet": "#5e2ca5",
    "pink": "#96175a",
}


def player_ink(colours: Palette, player: Identity) -> Colour:
    """For a name, a score or a line, on a plate, a card or the panel."""
    on_light = colours.panel > colours.text
    return (_DEEP if on_light else CREST_FILLS)[player.hue]


def draw_crest(ui: Canvas, player: Identity, centre: Point, radius: float) -> None:
    ui.disc(centre, radius, player_ink(ui.colours, player))  # a rim, where the ground is pale
    ui.disc(centre, radius - 1.5, CREST_FILLS[player.hue])
    glyph = ui.fixed(radius * 1.15)
    ui.text(player.crest, centre, glyph, ui.colours.on_gold, "center")


def draw_named(ui: Canvas, player: Identity, rect: FRect, style: Style, anchor: str = "midleft") -> None:
    """The crest and then the name, against the left or the right of `rect`."""
    radius = style.size * 0.72
    room = rect.w - 2 * radius - 7
    slack = max(0, room - ui.text_width(player.name, style)) if anchor == "midright" else 0
    draw_crest(ui, player, (rect.x + slack + radius, rect.centery), radius)
    at = (rect.right - room + slack, rect.centery)
    ui.text(player.name, at, style, player_ink(ui.colours, player), within=room)
