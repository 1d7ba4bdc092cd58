"""mjai event logs, in the dialects of Mortal, the original server and the Mahjong Soul converters."""

import json
from typing import Annotated, Any

import msgspec
from jansou.core.notation import parse_mjai as parse_tiles
from jansou.io import paifu
from jansou.io.mjai import parse_mjai
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from nagashi.engine import aborts
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN, RIICHI_STICK
from nagashi.engine.tiles import NO_REDS, USUAL_REDS
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.files.replay.records import transcript
from nagashi.files.replay.records.rules_field import OurTable, check_format, restore_rules
from nagashi.files.replay.records.transcript import Close, Transcript, TranscriptHand
from nagashi.training.replay.imported import UnreadHand

TileName = Annotated[str, Meta(max_length=len("5mr"))]
TileNames = Annotated[list[TileName], Meta(max_length=HAND_SIZE + 1)]

_HIDDEN = "?"
_CALLS = ("chi", "pon", "daiminkan")
_NORTHS = ("nukidora", "kita", "nuki")
_PLAY = ("tsumo", "dahai", "reach", "dora", "ankan", "kakan", *_CALLS, *_NORTHS)
_USUAL_START = {4: 25_000, 3: 35_000}
_NO_DORA, _DORA_STAND_IN = (None, "", _HIDDEN), "1m"
_RANKED_ROOMS = (None, "bronze", "silver", "gold", "jade", "throne")
_MOST_FOR_TENPAI = 3000
_KYOKU_FIRST = {0: HANCHAN, 4: EAST_ONLY}
_GAME_LENGTH = {"south": HANCHAN, "east": EAST_ONLY}


class _MahjongSoul(Struct):
    game_length: str | None = None
    room: str | None = None
    mode_id: int | None = None  # 0 in a friendly or tournament room


class _Header(Struct):
    names: list[str | None] | None = None
    uri: str | None = None
    kyoku_first: int | None = None
    aka_flag: bool | None = None
    majsoul: _MahjongSoul | None = None
    nagashi: OurTable | None = None


class _Deal(Struct):
    bakaze: str
    oya: int
    tehais: list[TileNames]
    dora_marker: TileName | None = None
    honba: int = 0
    kyotaku: int | None = None
    scores: list[int] | None = None


class _Event(Struct):
    type: str
    actor: int = 0
    target: int = 0
    pai: TileName | None = None
    consumed: TileNames | None = None
    dora_marker: TileName | None = None
    ura_markers: TileNames | None = None
    uradora_markers: TileNames | None = None
    uradora_marker: TileNames | TileName | None = None  # akochan
    deltas: list[int] | None = None
    scores: list[int] | None = None
    reason: str | None = None
    tenpais: list[bool] | None = None
    declared_noten: list[int] = []


def recognises(document: Any) -> bool:
    return _type(document).startswith(("start_", "hello", "none")) or bool(_reviewed(document))


def read(documents: list[Any], cut_short: bool) -> Transcript:
    events = _reviewed(documents[0]) or documents
    if len(events) > transcript.MOST_EVENTS:
        raise InputError("record_long", most=transcript.MOST_HANDS)
    starts = [event for event in events if _type(event) == "start_game"]
    ends = [event for event in events if _type(event) == "end_game"]
    if len(starts) > 1:
        raise InputError("record_several")
    check_format(starts[0].get("nagashi") if starts else None)
    header = transcript.header_as(_Header, starts[0] if starts else {})
    final_scores = transcript.header_as(_Event, ends[-1]).scores if ends else None
    return Transcript(
        hands=_hands(events, header),
        cut_short=not ends and (cut_short or bool(starts)),
        names=[name or "" for name in header.names or ()],
        site=_site(header),
        ranked=_ranked(header),
        rules=restore_rules(header.nagashi) if header.nagashi else None,
        length=_length(header),
        reds=None if header.aka_flag is None else USUAL_REDS if header.aka_flag else NO_REDS,
        final_scores=final_scores or None,
        over=bool(ends),
    )


def _type(event: Any) -> str:
    kind = event.get("type") if isinstance(event, dict) else None
    return kind if isinstance(kind, str) else ""


def _reviewed(document: Any) -> list[Any]:
    """The log inside the report of a review tool."""
    events = document.get("mjai_log") if isinstance(document, dict) else None
    return events if isinstance(events, list) else []


def _site(header: _Header) -> str | None:
    if header.majsoul:
        return transcript.MAHJONG_SOUL
    return transcript.TENHOU if "tenhou.net" in (header.uri or "") else None


def _ranked(header: _Header) -> bool:
    if header.majsoul:
        return header.majsoul.room in _RANKED_ROOMS and header.majsoul.mode_id != 0
    return bool(_site(header)) and not transcript.names_a_lobby(header.uri or "")


def _length(header: _Header) -> int | None:
    if header.nagashi:
        return header.nagashi.length
    if header.majsoul:
        return _GAME_LENGTH.get(header.majsoul.game_length or "")
    return None if header.kyoku_first is None else _KYOKU_FIRST.get(header.kyoku_first)


def _hands(events: list[Any], header: _Header) -> list[TranscriptHand | UnreadHand]:
    blocks: list[list[Any]] = []
    for event in events:
        between_hands = bool(blocks) and _type(blocks[-1][-1]) == "end_kyoku"
        if _type(event) == "start_kyoku" or (between_hands and isinstance(event, InputError)):
            blocks.append([])
            transcript.check_length(blocks)
        if blocks:
            blocks[-1].append(event)
    hands: list[TranscriptHand | UnreadHand] = []
    scores: list[int] | None = None
    for number, block in enumerate(blocks):
        read = transcript.attempt(number, _hand, block, scores, header)
        if isinstance(read, UnreadHand) and read.key == "record_hidden":
            raise read.error  # a fact about the whole log
        hand, scores = (read, None) if isinstance(read, UnreadHand) else read
        hands.append(hand)
    return hands


def _hand(
    block: list[Any], scores: list[int] | None, header: _Header
) -> tuple[TranscriptHand, list[int] | None]:
    """With the last scores that it states."""
    if broken := next((event for event in block if isinstance(event, InputError)), None):
        raise InputError("record_line", line=broken.details["line"])
    start, *rest = block
    if len(rest) > transcript.MOST_EVENTS_IN_HAND:
        raise InputError("record_wall")
    deal = _deal(msgspec.convert(start, _Deal, strict=False), scores)
    body = msgspec.convert(rest, list[_Event], strict=False)
    log = _play(deal, body)
    hand = TranscriptHand(log, _close(body, log, header), deal.dora_marker not in _NO_DORA)
    return hand, next((event.scores for event in reversed(body) if event.scores), deal.scores)


def _deal(deal: _Deal, last_scores: list[int] | None) -> _Deal:
    """Some writers pad three players to four, and the oldest state the scores only as they change."""
    hands = deal.tehais
    if len(hands) == 4 and set(hands[3]) <= {_HIDDEN}:
        hands = hands[:3] if not deal.scores or not any(deal.scores[3:]) else hands
    if any(_HIDDEN in hand for hand in hands):
        raise InputError("record_hidden")
    start = _USUAL_START[len(hands)]
    scores = deal.scores or last_scores or [start] * len(hands)
    missing = 0 if deal.scores else (start * len(hands) - sum(scores)) // RIICHI_STICK
    return replace(
        deal, tehais=hands, scores=scores, kyotaku=missing if deal.kyotaku is None else deal.kyotaku
    )


def _play(deal: _Deal, body: list[_Event]) -> paifu.RoundLog:
    """The hand through jansou's parser, which is asked at the end what kind of draw it would be."""
    for event in body:
        if event.type not in (*_PLAY, "hora", "ryukyoku", "none") and (event.pai or event.consumed):
            raise InputError("record_event", name=event.type)
    hands = list(deal.tehais)
    events = [event for event in body if event.type in _PLAY]
    if len(hands[deal.oya]) > HAND_SIZE:  # Mahjong Soul deals the dealer's first draw
        *hands[deal.oya], drawn = hands[deal.oya]
        if not events or events[0].type != "tsumo":
            events.insert(0, _Event("tsumo", deal.oya, pai=drawn))
    if any(event.type == "tsumo" and event.pai == _HIDDEN for event in events):
        raise InputError("record_hidden")
    dora = _DORA_STAND_IN if deal.dora_marker in _NO_DORA else deal.dora_marker
    lines = [
        asdict(deal) | {"type": "start_kyoku", "tehais": hands, "dora_marker": dora},
        *(_for_jansou(event, len(hands)) for event in events),
        {"type": "ryukyoku"},
        {"type": "end_kyoku"},
        {"type": "end_game", "scores": []},
    ]
    return parse_mjai("\n".join(map(json.dumps, lines)).encode()).rounds[0]


def _for_jansou(event: _Event, seats: int) -> dict[str, object]:
    """Converters misname the seat that a call is from and omit the pon under a kan. We need neither."""
    if not 0 <= event.actor < seats:
        raise InputError("record_seat")
    added = [(event.pai or "").removesuffix("r")] * 3
    return {
        "type": "kita" if event.type in _NORTHS else event.type,
        "actor": event.actor,
        "target": (event.actor - 1) % seats,
        "pai": event.pai or "",
        "consumed": added if event.type == "kakan" else event.consumed or [],
        "dora_marker": event.dora_marker or "",
    }


def _close(body: list[_Event], log: paifu.RoundLog, header: _Header) -> Close | None:
    if wins := [event for event in body if event.type == "hora"]:
        ura = [parse_tiles(name)[0] for name in max(map(_ura, wins), key=len)]
        close = transcript.close_of_wins([(win.actor, win.target, win.deltas) for win in wins], ura)
        return _with_scores(close, wins[-1].scores, log)
    draw = next((event for event in body if event.type == "ryukyoku"), None)
    if draw is None:
        return None
    outcome = _kind_of_draw(draw, log, header)
    unpaid = draw.deltas == [] or outcome in ABORTS
    deltas = draw.deltas or ([0] * len(log.hands) if unpaid else None)
    ready = tuple(seat for seat, tenpai in enumerate(draw.tenpais or ()) if tenpai)
    tenpai = ready if draw.tenpais and outcome not in ABORTS else None
    unnamed = outcome is Outcome.EXHAUSTIVE and not (draw.reason or any(deltas or ()))
    return Close(
        outcome,
        deltas,
        tenpai=tenpai,
        declared_noten=draw.declared_noten,
        may_be_triple_ron=unnamed and len(log.hands) == 4,
    )


def _ura(win: _Event) -> list[str]:
    names = win.ura_markers or win.uradora_markers or win.uradora_marker or []
    return [names] if isinstance(names, str) else names


def _with_scores(close: Close, scores: list[int] | None, log: paifu.RoundLog) -> Close:
    """akochan gives the scores after a win in place of its payments, which leave out the riichi bets."""
    if not scores or close.deltas is not None:
        return replace(close, scores=scores)
    discards = [event for event in log.events if isinstance(event, paifu.Discard)]
    last = [event for event in log.events if not isinstance(event, paifu.DoraReveal)][-1]
    bets = [event.seat for event in discards if event.riichi and event is not last]
    seats = range(len(log.hands))
    deltas = [scores[seat] - log.scores[seat] + RIICHI_STICK * (seat in bets) for seat in seats]
    return replace(close, deltas=deltas, scores=scores)


def _kind_of_draw(draw: _Event, log: paifu.RoundLog, header: _Header) -> Outcome:
    """Most logs give no reason or call nagashi a plain draw, and one converter mixes up the aborts."""
    assert isinstance(log.outcome, paifu.Ryuukyoku)
    named = None if header.majsoul else transcript.outcome_of_draw(draw.reason or "")
    outcome = named or transcript.outcome_of_draw(log.outcome.kind) or Outcome.EXHAUSTIVE
    kans = [event.seat for event in log.events if isinstance(event, paifu.Call) and event.meld.is_kan]
    if not named and aborts.are_four_shared_kans(kans) and not any(draw.deltas or ()):
        return Outcome.FOUR_KANS  # even on the last tile, where jansou sees only an empty wall
    large = any(abs(delta) > _MOST_FOR_TENPAI for delta in draw.deltas or ())
    return Outcome.NAGASHI if outcome is Outcome.EXHAUSTIVE and large and not header.nagashi else outcome
