"""What the table shows at one instant. `live`, `settling` and `outcome` produce it; `paint` draws it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import Vector2

from nagashi.engine.position import Position
from nagashi.engine.settlement.payments import Transfer
from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import signed
from nagashi.text.seating import Identity
from nagashi.training.learn.lesson import TablePart
from nagashi.ui.kit.theme import Colour
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Placed


class Centre(NamedTuple):
    position: Position
    tiles_left: int | None  # None where only the ending is known, and so not the round either
    riichi: Collection[int]
    turn: int | None = None
    next_honba: int | None = None
    sticks_left: int | None = None  # once the scores include those that were taken
    marked: str | None = None  # the counter that is being explained
    honba_stick: Vector2 | None = None  # on its way to the counter
    own_draws: Collection[int] = ()  # the tiles that will be left after each of the viewer's draws
    last_draw: int | None = None  # the seat that takes the last tile, if nobody calls
    betting: tuple[int, float] | None = None  # a seat whose riichi stick is on its way, and how far
    hidden: Collection[TablePart] = ()  # from a beginner, who has not been told of them yet


class ScoreChange(NamedTuple):
    amount: float
    text: str

    @classmethod
    def in_points(cls, amount: int) -> "ScoreChange":
        """A bare 0 in the score's usual place would read as the score."""
        return cls(amount, signed(amount) if amount else "±0")


class Status(NamedTuple):
    """How a seat ended the hand, with its winning tile or its waits."""

    word: str
    good: bool
    tiles: Sequence[Tile]


class Plate(NamedTuple):
    who: Identity
    score: int | None
    change: ScoreChange | None = None
    marked: bool = False
    status: Status | None = None
    place: str = ""
    note: str = ""  # hangs outside the plate
    # For a hand in progress:
    riichi: bool = False
    caption: str = ""
    gold: bool = False  # the caption is of a lamp that burns bright


class PlateTab(NamedTuple):
    """What comes of the hand for a seat. It lies outside the plate, which is about the hand itself."""

    text: str
    centre: Vector2
    marked: bool = False


class SpoilerMark(NamedTuple):
    """The tile that ended a nagashi."""

    tile: Placed
    cross: Colour | None
    label: str = ""
    progress: float = 1
    outlined: bool = False


class Payments(NamedTuple):
    transfers: Sequence[Transfer]
    progress: float
    withheld: bool = False  # struck out, and no stick moves
    arrows: bool = True


class Banner(NamedTuple):
    text: str
    centre: Vector2
    gold: bool = False


class Shout(NamedTuple):
    """A call, a riichi or a win, announced at its seat."""

    seat: int
    text: str
    progress: float | None  # None holds it still
    wins: bool = False


class Frame(NamedTuple):
    """Everything on the table at one instant, ready to paint."""

    geometry: Geometry
    tiles: list[Placed]
    resting: list[Placed]  # where they come to rest, which lights and labels go by
    centre: Centre
    indicators: tuple[Sequence[Tile], Sequence[Tile]] | None  # of dora and ura
    plates: Sequence[Plate]  # by seat
    lights: dict[int, float]  # the strength of each lit pond
    breath: float = 0  # seconds
    quiet: Collection[int] = ()  # lit seats whose nagashi is so far off that only the lantern shows it
    dark_lanterns: Collection[int] = ()  # the seats whose lamp is shown, and out
    placards: Sequence[tuple[str, Colour]] = ()  # by seat, in place of ponds whose tiles are not known
    spoilers: Sequence[SpoilerMark] = ()
    payments: Payments | None = None
    tabs: Sequence[PlateTab] = ()
    banners: Sequence[Banner] = ()
    shouts: Sequence[Shout] = ()
    turning: float = 1  # how far the newest dora indicator has turned over
