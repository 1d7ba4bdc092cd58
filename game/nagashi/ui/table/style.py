"""The sizes and lettering of the table: at a desk, for a room and in a thumbnail."""

from msgspec import Struct

from nagashi.ui.kit.theme import FIGURE, HEADING, Style

CAPTION = Style(15, bold=True)


class TableStyle(Struct, frozen=True, eq=False):
    """The defaults are for a desk. Bare numbers are sizes of lettering that fills its place already."""

    room: bool = False  # nobody is "you", and tiles are relabelled
    bare: bool = False  # too small for any words but the round
    mark: tuple[float, float] = (4, 3.5)  # the reach and width of a tile's outline
    round_name: float = 22
    tiles_left: float = 16
    score: float = 22
    counter: float = 15
    name: float = 20
    change: float = 24
    plate_words: float = 16
    plate_outline: float = 3
    status_tile: float = 22
    dealer: float = 13
    tag_height: float = 27
    tab_size: float = 14
    note_size: float = 14
    arrow_dot: float = 3
    amount: Style = HEADING


NORMAL = TableStyle()
THUMBNAIL = TableStyle(bare=True, round_name=64)
ROOM = TableStyle(
    room=True,
    mark=(8, 5),
    round_name=26,
    tiles_left=21,
    score=24,
    counter=21,
    name=23,
    change=28,
    plate_words=21,
    plate_outline=5,
    status_tile=23,
    dealer=16,
    tag_height=33,
    tab_size=20,
    note_size=18,
    arrow_dot=4.5,
    amount=FIGURE,
)
