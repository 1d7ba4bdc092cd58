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
from nagashi.engine.tiles import Reds
from nagashi.errors import InputError
from nagashi.files.replay.records import transcript
from nagashi.files.replay.records.rules_field import OurTable, check_format, restore_rules
from nagashi.files.replay.records.transcript import Close, Transcript, TranscriptHand
from nagashi.training.replay.imported import UnreadHand

Entries = list[int | str]

_TENHOU_TABLE = re.compile(r"[三四]?[般上特鳳若銀琥孔技][東南]喰?赤?速?祝?\d?")
_MAHJONG_SOUL = re.compile(
    r"\d{6}-\w{8}-\w{4}-|[の之][間间]|友人|大会戦|Room|Friendly|Tour?nament|雀[士傑豪聖]|魂天"
)
_TENHOU_PARLOUR = re.compile("[若銀琥孔技祝]")
_MAHJONG_SOUL_RANKED = re.compile(r"([銅铜銀银金玉]|王座)[の之][間间]|(Bronze|Silver|Gold|Jade|Throne) Room")
_LEAST_FOR_NAGASHI = 6000
_DORA_STAND_IN = 11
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
    rule: _Rule | list[str | int] | None = None  # a lobby lists its settings
    title: Any = None
    lobby: Any = None
    ref: str | None = None
    dan: Any = None
    sc: list[float] | None = None  # each seat's final score, then its result with uma
    nagashi: OurTable | None = None


def recognises(document: Any) -> bool:
    """Other programs call something a log too. Majiang's hands are lists of objects."""
    log = document.get("log") if isinstance(document, dict) else None
    if not isinstance(log, list):
        return False
    return not log or any(isinstance(hand, list) and not (hand and isinstance(hand[0], dict)) for hand in log)


def read(documents: list[Any], cut_short: bool) -> Transcript:
    """Several documents are the hands of one game, as a list of links holds them."""
    check_format(documents[0].get("nagashi"))
    games = transcript.header_as(list[_Game], list(filter(recognises, documents)))
    entries = [entry for game in games for entry in game.log]
    transcript.check_length(entries)
    game = next((game for game in games if game.rule or game.name), games[0])
    hands = [transcript.attempt(number, _hand, entry) for number, entry in enumerate(entries)]
    if len(games) > 1:
        _check_one_game(games, [hand.log for hand in hands if isinstance(hand, TranscriptHand)])
    if game.nagashi:
        hands = _with_declarations(hands, game.nagashi)
    whole = len(games) == 1 and game.sc and len(game.sc) >= 6 and any(game.sc) and not cut_short
    # The first download script for Mahjong Soul has numbers for a title, and lists the final scores by place.
    by_place = isinstance(game.title, list) and any(isinstance(part, int) for part in game.title[:1])
    by_seat = game.sc[::2] if game.sc and whole and not by_place else None
    record = Transcript(
        hands=[_with_nagashi_named(hand) for hand in hands] if by_place else hands,
        cut_short=cut_short,
        names=[name or "" for name in game.name],
        final_scores=transcript.header_as(list[int], by_seat) if by_seat else None,
        over=bool(whole),
        excerpts=not whole,
        lists_indicators=True,
    )
    return _at_its_table(record, game)


def _check_one_game(games: list[_Game], logs: list[paifu.RoundLog]) -> None:
    """One game has one header, one number of players and one first deal."""
    headers = [(game.name, game.rule, game.ref, game.sc) for game in games]
    stated = [[value for value in values if value] for values in zip(*headers, strict=True)]
    first_deals = {log.hands for log in logs if (int(log.round_wind), log.dealer, log.honba) == (0, 0, 0)}
    if (
        any(value != values[0] for values in stated for value in values)
        or len({len(log.hands) for log in logs}) > 1
        or len(first_deals) > 1
    ):
        raise InputError("record_several")


def _at_its_table(record: Transcript, game: _Game) -> Transcript:
    if isinstance(game.rule, list):
        try:
            return transcript.at_tenhou_table(record, int(str(game.rule[2]), 16), in_lobby=True)
        except (IndexError, ValueError):
            return replace(record, site=transcript.TENHOU)
    rule = game.rule or _Rule()
    site = _site(game, rule)
    if site == transcript.TENHOU:
        in_lobby = game.lobby not in (None, 0, "0", "") or transcript.names_a_lobby(game.ref or "")
        ranked = not (in_lobby or _TENHOU_PARLOUR.search(rule.disp))
    else:
        ranked = bool(site and _MAHJONG_SOUL_RANKED.search(rule.disp or str(game.title)))
    return replace(
        record,
        site=site,
        ranked=ranked,
        rules=restore_rules(game.nagashi) if game.nagashi else None,
        length=game.nagashi.length if game.nagashi else _length(rule.disp),
        reds=_reds(rule),
        open_tanyao="喰" in rule.disp or not _TENHOU_TABLE.fullmatch(rule.disp),
    )


def _reds(rule: _Rule) -> Reds | None:
    by_suit = (rule.aka51, rule.aka52, rule.aka53)
    if any(by_suit):
        return tuple(1 if count is None else count for count in by_suit)
    return None if rule.aka is None and by_suit == (None,) * 3 else (int(bool(rule.aka)),) * 3


def _with_nagashi_named(hand: TranscriptHand | UnreadHand) -> TranscriptHand | UnreadHand:
    """The first download script for Mahjong Soul calls a nagashi a plain draw."""
    if isinstance(hand, UnreadHand) or not hand.close or hand.close.outcome is not Outcome.EXHAUSTIVE:
        return hand
    if max(hand.close.deltas or [0]) < _LEAST_FOR_NAGASHI:
        return hand
    return replace(hand, close=replace(hand.close, outcome=Outcome.NAGASHI, tenpai=None))


def _with_declarations(
    hands: list[TranscriptHand | UnreadHand], ours: OurTable
) -> list[TranscriptHand | UnreadHand]:
    """Under house rules the payments need not show who was tenpai, so that is left to the tiles."""
    declared = dict(enumerate(ours.declared_noten))
    return [
        replace(hand, close=replace(hand.close, tenpai=None, declared_noten=declared.get(n, ())))
        if isinstance(hand, TranscriptHand) and hand.close
        else hand
        for n, hand in enumerate(hands)
    ]


def _site(game: _Game, rule: _Rule) -> str | None:
    if transcript.TENHOU_ID.match(game.ref or "") or _TENHOU_TABLE.fullmatch(rule.disp):
        return transcript.TENHOU
    return (
        transcript.MAHJONG_SOUL
        if _MAHJONG_SOUL.search(f"{game.ref} {rule.disp} {game.dan} {game.title}")
        else None
    )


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
    has_dora = any(head[2])
    head[2] = head[2] if has_dora else [_DORA_STAND_IN]
    if seats == 3:
        lists = _for_three(lists[:9])
    # jansou misreads some wins, so it is told of a draw and the result is read here.
    log = parse_tenhou_json({"name": [""] * seats, "log": [[*head, *lists, ["流局"]]]}).rounds[0]
    if seats == 3:
        log = dataclasses.replace(log, events=tuple(map(_with_north, log.events)))
    close = _close(result, head[3], seats)
    return TranscriptHand(log, close and _with_robbery(close, log), has_dora)


def _with_robbery(close: Close, log: paifu.RoundLog) -> Close:
    """One converter blames the last discarder for a robbed kan or North, and that may be the winner."""
    last = next((event for event in reversed(log.events) if not isinstance(event, paifu.DoraReveal)), None)
    robbed = isinstance(last, paifu.Call | paifu.Kita) and last.seat not in close.winners
    return replace(close, outcome=Outcome.RON) if robbed and close.outcome is Outcome.TSUMO else close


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
    outcome = transcript.outcome_of_draw(name)
    if outcome is None:
        raise InputError("record_outcome", name=name)
    deltas = payments[0] if payments and payments[0] else [0] * seats
    if outcome in ABORTS and min(deltas) < 0:  # nobody pays at an abort, though sticks may go back
        deltas = [0] * seats
    gainers = tuple(seat for seat in range(seats) if deltas[seat] > 0)
    paid = gainers if gainers and outcome is Outcome.EXHAUSTIVE else None
    return Close(outcome, deltas, tenpai={"全員聴牌": tuple(range(seats)), "全員不聴": ()}.get(name, paid))
