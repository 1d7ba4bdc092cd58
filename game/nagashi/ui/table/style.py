"""The sizes and lettering of the table: at a desk, for a room and in a thumbnail."""

from typing import NamedTuple

from msgspec import Struct

from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Style

CAPTION = Style(15, bold=True)
_WORDS = Style(22, bold=True)


class Lettering(NamedTuple):
    offset: float
    style: Style
    within: float


class PlateText(NamedTuple):
    at: tuple[float, float]  # from the plate's top left
    style: Style
    within: float
    anchor: str = "midleft"
    muted: bool = False
    grows: bool = True  # with the text size


class TableStyle(Struct, frozen=True, eq=False):
    """The defaults are for a desk."""

    room: bool = False  # nobody is "you", tiles are relabelled, and the plates alone name the winds
    bare: bool = False  # too small for any words but the round
    mark: tuple[float, float] = (4, 3.5)  # the reach and width of a tile's outline
    round_name: Lettering = Lettering(51, FIGURE, 150)  # above the middle
    tiles_left: Lettering = Lettering(23, SMALL, 120)
    counter: tuple[float, float] = (128, 26)
    counter_tops: tuple[float, float] = (15, 41)  # of the honba and the sticks, below the middle
    counter_stick: tuple[float, float] = (24, 36)  # its offset and length
    counter_words: Lettering = Lettering(48, CAPTION, 74)
    riichi_stick: tuple[float, float] = (7, 88)  # its inset and length
    plate: tuple[float, float] = (216, 104)
    plate_outline: float = 3
    plate_words: Style = LABEL
    name: PlateText = PlateText((14, 19), LABEL, 116, muted=True)
    score: PlateText = PlateText((14, 48), Style(25, bold=True), 100, grows=False)
    change: PlateText = PlateText((14, 48), Style(30, bold=True), 122, grows=False)
    changed_score: PlateText = PlateText((204, 50), Style(17, bold=True), 62, "midright", True, grows=False)
    riichi: PlateText = PlateText((202, 52), CAPTION, 90, "midright")
    last_line: tuple[float, float, float, float] = (14, 69, 188, 30)  # for the lamp, status or place
    lamp_words: Style = CAPTION
    dealer_at: tuple[float, float] = (170, 18)
    status: Lettering = Lettering(6, SMALL, 76)  # its tiles may overhang the line by the offset
    status_tiles: tuple[float, float] = (0, 25)  # the least and the greatest pitch
    dealer: tuple[float, float] = (72, 24)
    dealer_words: Style = CAPTION
    tag_height: float = 27
    tab_size: float = 14
    note_size: float = 14
    arrow_dot: float = 3
    amount: Style = HEADING


NORMAL = TableStyle()
THUMBNAIL = TableStyle(bare=True, round_name=Lettering(0, Style(56, bold=True), 220))
ROOM = TableStyle(
    room=True,
    mark=(8, 5),
    round_name=Lettering(66, Style(34, bold=True), 200),
    tiles_left=Lettering(20, _WORDS, 200),
    counter=(192, 38),
    counter_tops=(14, 54),
    counter_stick=(32, 52),
    counter_words=Lettering(66, _WORDS, 124),
    riichi_stick=(10, 120),
    plate=(260, 106),
    plate_outline=5,
    plate_words=_WORDS,
    name=PlateText((12, 27), _WORDS, 78),
    score=PlateText((250, 27), _WORDS, 80, "midright"),
    change=PlateText((250, 77), Style(30, bold=True), 124, "midright"),
    changed_score=PlateText((250, 27), _WORDS, 80, "midright"),
    riichi=PlateText((12, 77), _WORDS, 238),
    last_line=(12, 54, 238, 46),
    lamp_words=_WORDS,
    dealer_at=(130, 27),
    status=Lettering(0, _WORDS, 112),
    status_tiles=(24, 36),
    dealer=(66, 32),
    dealer_words=LABEL,
    tag_height=33,
    tab_size=20,
    note_size=18,
    arrow_dot=4.5,
    amount=FIGURE,
)
