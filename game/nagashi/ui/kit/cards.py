"""The blocks that pages are made of: cards to choose from, rows of a form, and tiles on a patch of felt."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect
from pygame.typing import Point

from nagashi.engine.tiles import Tile, parse_tiles
from nagashi.text.catalogue import say
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Row, Stack, Text, Tiles
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, SMALL, Colour
from nagashi.ui.kit.tile_art import ASPECT, DEPTH

T = TypeVar("T")
PITCH = 1.05  # in tile widths
ROW_HEIGHT = 44
CLEAN_POND = "1z9m5z1s4z9p 7z1m3z9s2z1p 6z4z9m1s7z"


def option(
    ui: Ui,
    key: Hashable,
    title: str,
    about: str,
    command: Command,
    chosen: bool = False,
    *,
    above: Block | None = None,
    beside: tuple[Block, float] | None = None,
    padding: tuple[float, float] = (18, 14),
) -> Card:
    """A title with a line about it. A picture can stand `above` them, or `beside` the title at some width."""
    heading: Block = Text(say("picker.current", rules=title) if chosen else title, HEADING, linked=False)
    words = Stack([Beside(heading, *beside) if beside else heading, Text(about, SMALL, ui.colours.muted)], 2)
    blocks = [above, words] if above else [words]
    return Card(blocks, ui.colours.text if chosen else None, None, key, command, padding, gap=12)


def tile_card(words: Block, tiles: Sequence[Tile | None], outline: Colour | None = None) -> Card:
    """Words about a tile, which stands beside them, or about several, which lie below."""
    if len(tiles) == 1:
        return Card([Beside(words, Tiles(tiles, 40), 42)], outline)
    return Card([words, Tiles(tiles, 34)], outline)


def section(ui: Ui, title: str) -> Block:
    return Line(title, LABEL, ui.colours.muted)


def draw_on_top(ui: Ui, rect: FRect, block: Block, gap: float = 10) -> FRect:
    """A block that stays put above whatever scrolls. Returns the room below it."""
    place, rest = layout.cut_top(rect, block.height(ui, rect.w), gap)
    block.draw(ui, place)
    return rest


def grid(blocks: Sequence[Block], per_row: int, gap: float = 12) -> list[Block]:
    """Rows of equal columns, of which the last may be part empty."""
    filled = [*blocks, *[Stack([], 0)] * (-len(blocks) % per_row)]
    return [Row(filled[start : start + per_row], gap=gap) for start in range(0, len(filled), per_row)]


@dataclass(frozen=True)
class Midway:
    """A block halfway down a row that is taller than it."""

    block: Block

    def height(self, ui: Ui, width: float) -> float:
        return self.block.height(ui, width)

    def draw(self, ui: Ui, rect: FRect) -> None:
        self.block.draw(ui, rect.inflate(0, self.height(ui, rect.w) - rect.h))


@dataclass(frozen=True)
class Labelled:
    """A block with a label to the left of its first row."""

    label: str
    block: Block
    label_share: float

    def height(self, ui: Ui, width: float) -> float:
        return self.block.height(ui, layout.cut_left(FRect(0, 0, width, 0), width * self.label_share)[1].w)

    def draw(self, ui: Ui, rect: FRect) -> None:
        name, rest = layout.cut_left(rect, rect.w * self.label_share)
        ui.text(self.label, (name.x, name.y + ROW_HEIGHT / 2), BODY, within=name.w)
        self.block.draw(ui, rest)


def labelled_row(label: str, paint: Callable[[Ui, FRect], object], share: float) -> Labelled:
    """A label, and controls that a scene draws in the rest of the row."""
    return Labelled(label, Drawn(ROW_HEIGHT, paint), share)


def choice(
    label: str, labels: dict[T, str], current: T, choose: Callable[[T], object], key: Hashable, share: float
) -> Labelled:
    """A label that takes `share` of the row, and buttons of which one is chosen."""
    return labelled_row(label, lambda ui, rect: segments(ui, key, rect, labels, current, choose), share)


@dataclass(frozen=True)
class Switch:
    """A row that turns something on or off."""

    label: str
    on: bool
    key: Hashable
    command: Command

    def height(self, ui: Ui, width: float) -> float:
        return ROW_HEIGHT

    def draw(self, ui: Ui, rect: FRect) -> None:
        colours, row = ui.colours, rect.inflate(16, 0)
        if ui.area(self.key, row, self.command):
            ui.box(row, colours.raised)
        track = FRect(rect.right - 58, rect.centery - 15, 58, 30)
        ui.box(track, colours.text if self.on else None, None if self.on else colours.muted, 15, 1.5)
        knob = (track.right - 15 if self.on else track.x + 15, track.centery)
        ui.disc(knob, 11 if self.on else 8, colours.panel if self.on else colours.muted)
        state, ink = say(f"settings.value.{str(self.on).lower()}"), None if self.on else colours.muted
        taken = ui.text(state, (track.x - 12, rect.centery), SMALL, ink, "midright")
        ui.text(self.label, rect.midleft, BODY, within=taken.x - rect.x - 12)


@dataclass(frozen=True)
class Pond:
    """Tiles in rows, of which some `places` may be still to fill."""

    tiles: str
    size: float
    per_row: int = 6
    places: int = 0

    def draw(self, ui: Ui, centre: Point) -> None:
        tiles = parse_tiles(self.tiles)
        places = max(self.places, len(tiles))
        across, down = self.size * PITCH, self.size * (ASPECT + DEPTH)
        frame = FRect(0, 0, min(places, self.per_row) * across, -(-places // self.per_row) * down)
        frame.center = (centre[0], centre[1])
        self.draw_beneath(ui, frame)
        for index in range(places):
            row, place = divmod(index, self.per_row)
            face = FRect(frame.x + place * across, frame.y + row * down, across, self.size * ASPECT)
            if index < len(tiles):
                ui.tile(tiles[index], face.center, self.size)
            else:
                ui.box(face.inflate(-6, -4), ui.colours.felt_edge, radius=6)

    def draw_beneath(self, ui: Ui, frame: FRect) -> None:
        """Whatever lies under the tiles, which fill `frame`."""


@dataclass(frozen=True)
class OnFelt:
    """A pond on a patch of felt."""

    pond: Pond
    tall: float

    def height(self, ui: Ui, width: float) -> float:
        return self.tall

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, ui.colours.felt_centre, radius=8)
        with ui.clipped(rect):
            self.pond.draw(ui, rect.center)
