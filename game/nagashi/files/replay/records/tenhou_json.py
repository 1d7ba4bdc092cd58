"""Tenhou's JSON (tenhou.net/6), which most Mahjong Soul converters write too."""

import dataclasses
import re
from collections import Counter
from typing import Any

import msgspec
from jansou.core.tiles import TileKind
from jansou.io import paifu
from jansou.io.tenhou_json import parse_tenhou_json
from jansou.io.tiles import tile_from_tenhou
from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.errors import InputError
from nagashi.files.replay.records import transcript
from nagashi.files.replay.records.mjai_rules import OurTable, check_format, restore_rules
from nagashi.files.replay.records.transcript import Close, Transcript, TranscriptHand

Entries = list[int | str]

_TENHOU_ID = re.compile(r"\d{10}gm-")
_TENHOU_TABLE = re.compile(r"[三四]?[般上特鳳若銀琥孔技][東南]喰?赤?速?祝?\d?")
_MAHJONG_SOUL = re.compile(
    r"\d{6}-\w{8}-\w{4}-|[の之][間间]|友人|大会戦|Room|Friendly|Tour?nament|雀[士傑豪聖]|魂天"
)
_WINS = ("和了", "agari")
_UNFINISHED = ("", "不明")
_FIRST_SEAT, _SEATS = 4, 4  # a hand lists four things, then a deal, draws and discards for four seats
_MOST_CALLS = 4
# jansou cannot read a north set aside, so it gets a closed kan of a tile that three players never use.
_NORTH_STAND_IN, _STAND_IN_KIND = "121212a12", TileKind.M2


class _Rule(Struct):
    disp: str = ""
    aka: int | None = None
    aka51: int | None = None
    aka52: int | None = None
    aka53: int | None = None


class _Game(Struct):
    log: list[Any]
    name: list[str | None] = []
    rule: _Rule | None = None
    ref: str | None = None
    dan: Any = None
    sc: list[float] | None = None  # each seat's final score, then its result with uma
    nagashi: OurTable | None = None


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and isinstance(document.get("log"), list)


def read(documents: list[Any], cut_short: bool) -> Transcript:
    """Several documents are the hands of one game, as a list of links holds them."""
    check_format(documents[0].get("nagashi"))
    games = transcript.header_as(list[_Game], list(filter(recognises, documents)))
    game, entries = games[0], [entry for game in games for entry in game.log]
    transcript.check_length(entries)
    hands = []
    for number, entry in enumerate(entries, 1):
        with transcript.in_hand(number):
            hands.append(_hand(entry))
    if game.nagashi:
        hands = _with_declarations(hands, game.nagashi)
    rule = game.rule or _Rule()
    red = [count for count in (rule.aka, rule.aka51, rule.aka52, rule.aka53) if count is not None]
    whole = len(games) == 1 and game.sc and len(game.sc) >= 6 and any(game.sc) and not cut_short
    return Transcript(
        hands=hands,
        cut_short=cut_short,
        names=[name or "" for name in game.name],
        site=_site(game, rule),
        rules=restore_rules(game.nagashi) if game.nagashi else None,
        length=game.nagashi.length if game.nagashi else _length(rule.disp),
        red_fives=any(red) if red else None,
        open_tanyao="喰" in rule.disp or not _TENHOU_TABLE.fullmatch(rule.disp),
        final_scores=transcript.header_as(list[int], game.sc[::2]) if game.sc and whole else None,
        over=bool(whole),
        excerpts=not whole,
    )


def _with_declarations(hands: list[TranscriptHand], ours: OurTable) -> list[TranscriptHand]:
    """Under house rules the payments need not show who was tenpai, so that is left to the tiles."""
    declared = dict(enumerate(ours.declared_noten))
    return [
        replace(
            hand, close=hand.close and replace(hand.close, tenpai=None, declared_noten=declared.get(n, ()))
        )
        for n, hand in enumerate(hands)
    ]


def _site(game: _Game, rule: _Rule) -> str | None:
    if _TENHOU_ID.match(game.ref or "") or _TENHOU_TABLE.fullmatch(rule.disp):
        return transcript.TENHOU
    return transcript.MAHJONG_SOUL if _MAHJONG_SOUL.search(f"{game.ref} {rule.disp} {game.dan}") else None


def _length(table: str) -> int | None:
    if re.search("南|半荘|South", table):
        return HANCHAN
    return EAST_ONLY if re.search("東|东|East", table) else None


def _hand(entry: Any) -> TranscriptHand:
    parts = msgspec.convert(entry, list[list[Any]])
    ends_in_result = len(parts) % 3 != _FIRST_SEAT % 3
    result = parts.pop() if ends_in_result else []
    head = msgspec.convert(parts[:_FIRST_SEAT], list[list[int]], strict=False)
    lists = msgspec.convert(parts[_FIRST_SEAT:], list[Entries], strict=False)
    seats = _SEATS if any(lists[9:]) else 3
    _check_size(lists)
    if seats == 3:
        lists = _for_three(lists[:9])
    # jansou misreads some wins, so it is told of a draw and the result is read here.
    log = parse_tenhou_json({"name": [""] * seats, "log": [[*head, *lists, ["流局"]]]}).rounds[0]
    if seats == 3:
        log = dataclasses.replace(log, events=tuple(map(_with_north, log.events)))
    return TranscriptHand(log, _close(result, head[3], seats))


def _check_size(lists: list[Entries]) -> None:
    """jansou tries every discard that a call could have taken, which only real tiles keep short."""
    calls = [sum(isinstance(entry, str) for entry in draws) for draws in lists[1::3]]
    if sum(map(len, lists)) > transcript.MOST_EVENTS_IN_HAND or max(calls) > _MOST_CALLS:
        raise InputError("record_wall")
    called = Counter(entry for draws in lists[1::3] for entry in draws if isinstance(entry, str))
    if any(count > 1 and "c" not in entry for entry, count in called.items()):
        raise InputError("record_hand")


def _for_three(lists: list[Entries]) -> list[Entries]:
    """Three seats' lists as jansou needs them."""
    rewritten: list[Entries] = []
    for seat in range(3):
        deal, draws, discards = lists[3 * seat : 3 * seat + 3]
        draws = [_call_among_three(entry, seat) if isinstance(entry, str) else entry for entry in draws]
        discards = [_NORTH_STAND_IN if str(entry).startswith("f") else entry for entry in discards]
        rewritten += [deal, draws, discards]
    return rewritten


def _call_among_three(call: str, seat: int) -> str:
    """A call's letter stands before the called tile, in a place that counts an empty fourth seat."""
    before, letter, after = re.split("([pm])", call)
    steps_back = min(len(before) // 2 + 1, 3)
    source = (seat - steps_back) % _SEATS
    if source == 3:  # this writer counts three seats
        source = (seat - 1 if steps_back == 1 else seat + 1) % 3
    own, place = before + after[2:], 2 * ((seat - source) % 3 - 1)
    return f"{own[:place]}{letter}{after[:2]}{own[place:]}"


def _with_north(event: paifu.Event) -> paifu.Event:
    if isinstance(event, paifu.Call) and event.meld.tiles[0].kind is _STAND_IN_KIND:
        return paifu.Kita(event.seat)
    return event


def _close(result: list[Any], ura: list[int], seats: int) -> Close | None:
    name = msgspec.convert(result[0], str) if result else ""
    if name in _UNFINISHED:
        return None
    payments = msgspec.convert(result[1::2], list[list[int]], strict=False)
    if name.lower() in _WINS:
        who = msgspec.convert([detail[:2] for detail in result[2::2]], list[tuple[int, int]], strict=False)
        wins = [(*seats_of_win, deltas) for seats_of_win, deltas in zip(who, payments, strict=True)]
        return transcript.close_of_wins(wins, [tile_from_tenhou(code) for code in ura])
    outcome = transcript.draw_named(name)
    if outcome is None:
        raise InputError("record_outcome", name=name)
    deltas = payments[0] if payments and payments[0] else [0] * seats
    if outcome in ABORTS and min(deltas) < 0:  # nobody pays at an abort, though sticks may go back
        deltas = [0] * seats
    gainers = tuple(seat for seat in range(seats) if deltas[seat] > 0)
    paid = gainers if gainers and outcome is Outcome.EXHAUSTIVE else None
    return Close(outcome, deltas, tenpai={"全員聴牌": tuple(range(seats)), "全員不聴": ()}.get(name, paid))
