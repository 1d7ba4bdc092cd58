"""Actions, which a seat asks for, and events, which happened."""

from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.position import Position
from nagashi.engine.tiles import Meld, Tile, notation
from nagashi.engine.wall import Wall


class Move(StrEnum):
    DISCARD = auto()
    RIICHI = auto()
    TSUMO = auto()
    CLOSED_KAN = auto()
    ADDED_KAN = auto()
    NORTH = auto()
    NINE_TERMINALS = auto()
    RON = auto()
    OPEN_KAN = auto()
    PON = auto()
    CHI = auto()
    PASS = auto()
    TENPAI = auto()
    NOTEN = auto()
    # Fouls, which a script may hold but no seat is ever offered.
    NOTEN_RIICHI = auto()
    FALSE_WIN = auto()  # a tsumo
    DEAD_HAND = auto()


WIN_MOVES = (Move.RON, Move.TSUMO)
CALLS = (Move.OPEN_KAN, Move.PON, Move.CHI)
KAN_MOVES = (Move.OPEN_KAN, Move.ADDED_KAN, Move.CLOSED_KAN)
CLAIMS = (Move.RON, *CALLS)  # strongest first
DISCARDS = (Move.DISCARD, Move.RIICHI, Move.NOTEN_RIICHI)
FOUL_MOVES = (Move.NOTEN_RIICHI, Move.FALSE_WIN, Move.DEAD_HAND)


class Action(Struct, frozen=True):
    """What one seat asks to do, passing included."""

    seat: int
    move: Move
    tiles: tuple[Tile, ...] = ()  # those that leave the hand, sorted

    def __str__(self) -> str:
        return f"{self.seat} {self.move} {notation(self.tiles)}".strip()


class Outcome(StrEnum):
    RON = auto()
    TSUMO = auto()
    EXHAUSTIVE = auto()
    NINE_TERMINALS = auto()
    FOUR_WINDS = auto()
    FOUR_RIICHI = auto()
    FOUR_KANS = auto()
    TRIPLE_RON = auto()
    CHOMBO = auto()  # it stopped play or, in a settlement, took the place of a draw
    # Only a settlement can tell these two from an exhaustive draw.
    NAGASHI = auto()
    TRIPLE_NAGASHI = auto()


WINS = (Outcome.RON, Outcome.TSUMO)
ABORTS = (
    Outcome.NINE_TERMINALS,
    Outcome.FOUR_WINDS,
    Outcome.FOUR_RIICHI,
    Outcome.FOUR_KANS,
    Outcome.TRIPLE_RON,
)


class Foul(StrEnum):
    """What a player did wrong at a real table. The ruleset decides what it costs."""

    CHOMBO = auto()  # of any other kind, as ruled by a referee
    FALSE_WIN = auto()
    NOTEN_RIICHI = auto()
    DEAD_HAND = auto()


HIDDEN_FOULS = frozenset({Foul.NOTEN_RIICHI})  # only the offender knows, until the hand is shown


class Dealt(Struct, frozen=True):
    position: Position
    wall: Wall


class Drew(Struct, frozen=True):
    seat: int
    replacement: bool = False


class Discarded(Struct, frozen=True):
    seat: int
    tile: Tile
    riichi: bool


class KanDeclared(Struct, frozen=True):
    """A closed or added kan, which may yet be robbed."""

    seat: int
    tiles: tuple[Tile, ...]


class NorthSetAside(Struct, frozen=True):
    seat: int


class Asked(Struct, frozen=True):
    """These seats may claim the tile on offer or, once the wall is out, must declare tenpai or noten."""

    seats: tuple[int, ...]


class Answered(Struct, frozen=True):
    action: Action


class PassedWin(Struct, frozen=True):
    """The seat may win on this tile, and is about to do something else. Only that seat knows."""

    seat: int
    tile: Tile


class NotWonOn(Struct, frozen=True):
    """Nobody won on the tile on offer."""


class RiichiPaid(Struct, frozen=True):
    seat: int


class Called(Struct, frozen=True):
    seat: int
    meld: Meld


class Fouled(Struct, frozen=True):
    seat: int
    foul: Foul


class DoraTurned(Struct, frozen=True):
    """A kan's dora indicator is turned face up."""


class WallExhausted(Struct, frozen=True):
    """The last discard has passed, and tenpai is about to be judged."""


class Ended(Struct, frozen=True):
    outcome: Outcome
    seats: tuple[int, ...] = ()  # who declared ron (nearest first), tsumo, nine terminals or a false win


Event = (
    Dealt
    | Drew
    | Discarded
    | KanDeclared
    | NorthSetAside
    | Asked
    | Answered
    | PassedWin
    | NotWonOn
    | RiichiPaid
    | Called
    | Fouled
    | DoraTurned
    | WallExhausted
    | Ended
)
