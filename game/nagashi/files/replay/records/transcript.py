"""What a record says, in any format: jansou's account of the play, and what jansou leaves out or misreads."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from jansou.core.tiles import Tile
from jansou.io import paifu
from msgspec import Struct

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError

T = TypeVar("T")
MOST_HANDS = 100
MOST_EVENTS_IN_HAND = 400  # a hand that runs to the last tile has about 170
MOST_EVENTS = MOST_HANDS * 200
NAME_LIMIT = 40
TENHOU, MAHJONG_SOUL = "tenhou", "mahjong-soul"

# jansou's name for each draw, then the spellings that it does not know, without spaces or underscores.
_DRAW_NAMES = {
    Outcome.EXHAUSTIVE: "exhaustive fanpai ryuukyoku ryukyoku exhaustivedraw howanpai 荒牌平局",
    Outcome.NAGASHI: "nm nagashimangan manganatdraw 流局満貫",
    Outcome.NINE_TERMINALS: "yao9 kyushukyuhai kyuushukyuuhai nineterminalabortion",
    Outcome.FOUR_WINDS: "kaze4 sufonrenta suufonrenda fourwindabortion",
    Outcome.FOUR_RIICHI: "reach4 suchareach suuchariichi fourriichiabortion",
    Outcome.FOUR_KANS: "kan4 sukaikan suukaikan fourkanabortion 四槓散了",
    Outcome.TRIPLE_RON: "ron3 sanchaho sanchahou threeronabortion",
    Outcome.TRIPLE_NAGASHI: "triplenagashi",
}
_DRAWS = {name: outcome for outcome, names in _DRAW_NAMES.items() for name in names.split()}


class Close(Struct, frozen=True):
    """How a hand ended. None stands for what the record does not say."""

    outcome: Outcome
    deltas: Sequence[int] | None
    winners: Sequence[int] = ()
    ura: Sequence[Tile] = ()
    tenpai: tuple[int, ...] | None = None
    declared_noten: Sequence[int] = ()


class TranscriptHand(Struct, frozen=True):
    log: paifu.RoundLog  # its outcome is not used
    close: Close | None


class Transcript(Struct, frozen=True, kw_only=True):
    """A game as its record tells it. None stands for what the record does not say."""

    hands: Sequence[TranscriptHand]
    cut_short: bool
    names: Sequence[str] = ()
    site: str | None = None  # the id of its four-player ruleset
    rules: Ruleset | None = None  # where the record carries them whole
    length: int | None = None
    red_fives: bool | None = None
    open_tanyao: bool = True
    final_scores: Sequence[int] | None = None
    over: bool = False  # it claims to run to the end of the game
    excerpts: bool = False  # its hands need not follow one another
    every_tile: bool = False  # it numbers all 136 tiles and omits no indicator


def draw_named(name: str) -> Outcome | None:
    return _DRAWS.get(re.sub(r"[\s_-]", "", paifu.canonical_kind(name).lower()))


def close_of_wins(wins: Sequence[tuple[int, int, Sequence[int] | None]], ura: Sequence[Tile]) -> Close:
    """From each win's winner, discarder and payments. Some converters repeat the total on every win."""
    payments = {tuple(deltas or ()) for _, _, deltas in wins}
    total = None if () in payments else tuple(map(sum, zip(*payments, strict=True)))
    winner, source, _ = wins[0]
    outcome = Outcome.TSUMO if winner == source else Outcome.RON
    return Close(outcome, total, [winner for winner, _, _ in wins], ura)


def plain_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())[:NAME_LIMIT]))


def header_as(shape: type[T], value: object) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError("record_header", cause=error) from error


def check_length(hands: Sequence[object]) -> None:
    if len(hands) > MOST_HANDS:
        raise InputError("record_long", most=MOST_HANDS)


@contextmanager
def in_hand(number: int) -> Iterator[None]:
    """Name the hand in whatever is wrong with it. jansou's parsers let raw errors out."""
    try:
        yield
    except InputError as error:
        raise InputError(error.key, **{"hand": number, **error.details}) from error
    except (ValueError, LookupError, TypeError, StopIteration) as error:
        raise InputError("record_hand", hand=number) from error
