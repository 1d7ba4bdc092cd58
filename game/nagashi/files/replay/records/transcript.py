"""What a record says, in any format: jansou's account of the play, and what jansou leaves out or misreads."""

import re
from collections.abc import Callable, Sequence
from typing import ParamSpec, TypeVar

import msgspec
from jansou.core.tiles import Tile
from jansou.io import paifu
from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import NO_REDS, USUAL_REDS, Reds
from nagashi.errors import InputError
from nagashi.training.replay.imported import UnreadHand

T = TypeVar("T")
P = ParamSpec("P")
MOST_HANDS = 100
MOST_EVENTS_IN_HAND = 400  # a hand that runs to the last tile has about 170
MOST_EVENTS = MOST_HANDS * 200
NAME_LIMIT = 40
TENHOU, MAHJONG_SOUL = "tenhou", "mahjong-soul"
TENHOU_ID = re.compile(r"\d{10}gm-(?:\w{4}-(?P<lobby>\d+))?")
# Bits of Tenhou's table type. Its parlour tables, which play for chips, have rules of their own.
_NO_RED_FIVES, _NO_OPEN_TANYAO, _HANCHAN, _PARLOUR = 0x02, 0x04, 0x08, 0x600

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
    scores: Sequence[int] | None = None  # afterwards
    may_be_triple_ron: bool = False  # an unnamed draw on the last discard, at which nobody paid


class TranscriptHand(Struct, frozen=True):
    log: paifu.RoundLog  # its outcome is not used
    close: Close | None
    has_dora: bool = True  # otherwise the log's first indicator is only a stand-in


class Transcript(Struct, frozen=True, kw_only=True):
    """A game as its record tells it. None stands for what the record does not say."""

    hands: Sequence[TranscriptHand | UnreadHand]
    cut_short: bool
    names: Sequence[str] = ()
    site: str | None = None  # the id of its four-player ruleset
    ranked: bool = False  # it names a room that plays by the site's usual rules
    rules: Ruleset | None = None  # where the record carries them whole
    length: int | None = None
    reds: Reds | None = None
    open_tanyao: bool = True
    final_scores: Sequence[int] | None = None
    over: bool = False  # it claims to run to the end of the game
    excerpts: bool = False  # its hands need not follow one another
    every_tile: bool = False  # it numbers all 136 tiles and omits no indicator
    lists_indicators: bool = False  # its format has a place for ura and kan dora in every hand

    @property
    def readable(self) -> list[TranscriptHand]:
        return [hand for hand in self.hands if isinstance(hand, TranscriptHand)]


def at_tenhou_table(record: Transcript, table_type: int, in_lobby: bool) -> Transcript:
    return replace(
        record,
        site=TENHOU,
        ranked=not (in_lobby or table_type & _PARLOUR),
        length=HANCHAN if table_type & _HANCHAN else EAST_ONLY,
        reds=NO_REDS if table_type & _NO_RED_FIVES else USUAL_REDS,
        open_tanyao=not table_type & _NO_OPEN_TANYAO,
    )


def names_a_lobby(text: str) -> bool:
    """Whether it holds the id of a Tenhou game that was not played in the public lobby, which is 0."""
    found = TENHOU_ID.search(text)
    return bool(found and (found["lobby"] or "").strip("0"))


def outcome_of_draw(name: str) -> Outcome | None:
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
        fields = re.findall(r"\.(\w+)", str(error).rpartition(" at `$")[2])
        raise InputError("record_header", field=".".join(fields) or "sc") from error


def check_length(hands: Sequence[object]) -> None:
    if len(hands) > MOST_HANDS:
        raise InputError("record_long", most=MOST_HANDS)


def attempt(number: int, read: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | UnreadHand:
    """What `read` makes of one hand, or why it cannot. jansou's parsers let raw errors out."""
    try:
        return read(*args, **kwargs)
    except InputError as error:
        return UnreadHand(number, error.key, {"hand": number + 1, **error.details})
    except (ValueError, LookupError, TypeError, StopIteration):
        return UnreadHand(number, "record_hand", {"hand": number + 1})
