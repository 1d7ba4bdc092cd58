"""Tenhou's XML game records (.mjlog)."""

from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from jansou.io import paifu
from jansou.io.mjlog import parse_mjlog

from nagashi.engine.events import ABORTS
from nagashi.errors import InputError
from nagashi.files.replay.records import transcript
from nagashi.files.replay.records.transcript import Close, Transcript, TranscriptHand

_RESULT_TAGS = ("AGARI", "RYUUKYOKU")
_DISCONNECT_TAGS = ("BYE", "UN")
_MOST_DEPTH = 8
_MOST_CHARACTERS_IN_HAND = 4000  # in attributes, where a real hand has under a thousand


def read(text: str, cut_short: bool) -> Transcript:
    tags, broken = _tags(text)
    by_hand = _split(tags)
    if broken and not by_hand:
        raise InputError("record_cut")
    table = _table_type(tags)
    transcript.check_length(by_hand)
    read = [transcript.attempt(number, _hand, hand_tags, table) for number, hand_tags in enumerate(by_hand)]
    final_scores = read[-1][1] if read and isinstance(read[-1], tuple) else None
    players = next((tag.attrib for tag in tags if tag.tag == "UN"), {})
    record = Transcript(
        hands=[hand[0] if isinstance(hand, tuple) else hand for hand in read],
        cut_short=(cut_short or broken) and not final_scores,
        names=[unquote(players.get(f"n{seat}", "")) for seat in range(4)],
        final_scores=final_scores,
        every_tile=True,
        lists_indicators=True,
    )
    in_lobby = any(tag.tag == "GO" and tag.get("lobby", "").strip("0") for tag in tags)
    return transcript.at_tenhou_table(record, table, in_lobby)


def _tags(text: str) -> tuple[list[Element], bool]:
    """Every whole tag, and whether the text breaks off."""
    tags: list[Element] = []
    unclosed: list[str] = []

    def opened(name: str, attributes: dict[str, str]) -> None:
        tags.append(Element(name, attributes))
        unclosed.append(name)
        if len(unclosed) > _MOST_DEPTH:
            raise InputError("too_deep")
        if len(tags) > transcript.MOST_EVENTS:
            raise InputError("record_long", most=transcript.MOST_HANDS)

    def refuse_doctype(*_: object) -> None:
        raise InputError("record_doctype")

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(text)  # never told that the text is over, it accepts one that breaks off
    except expat.ExpatError as error:
        raise InputError("record_xml", line=error.lineno, column=error.offset + 1) from error
    return tags, bool(unclosed) or not tags


def _table_type(tags: list[Element]) -> int:
    try:
        return int(next(tag for tag in tags if tag.tag == "GO").attrib["type"])
    except (StopIteration, KeyError, ValueError) as error:
        raise InputError("record_table") from error


def _split(tags: list[Element]) -> list[list[Element]]:
    """The tags of each hand. A disconnect between the wins of a double ron would hide one from jansou."""
    hands: list[list[Element]] = []
    for element in tags:
        if element.tag == "INIT":
            hands.append([])
        if hands and element.tag not in _DISCONNECT_TAGS:
            hands[-1].append(element)
    return hands


def _hand(tags: list[Element], table: int) -> tuple[TranscriptHand, tuple[int, ...] | None]:
    """With the final scores, if the game ends there."""
    if len(tags) > transcript.MOST_EVENTS_IN_HAND:
        raise InputError("record_wall")
    if sum(len(value) for tag in tags for value in tag.attrib.values()) > _MOST_CHARACTERS_IN_HAND:
        raise InputError("record_hand")
    finished = any(element.tag in _RESULT_TAGS for element in tags)
    document = Element("mjloggm")
    document.extend([Element("GO", type=str(table)), *tags])
    if not finished:  # jansou drops a hand without a result
        document.append(Element("RYUUKYOKU", sc="0," * 8))
    try:
        game = parse_mjlog(ElementTree.tostring(document))
    except ElementTree.ParseError as error:  # a name with a namespace that nothing declares
        raise InputError("record_hand") from error
    log = game.rounds[0]
    return TranscriptHand(log, _close(log.outcome) if finished else None), game.final_scores


def _close(outcome: paifu.Outcome) -> Close:
    if isinstance(outcome, tuple):
        ura = max((win.ura_indicators for win in outcome), key=len)
        return transcript.close_of_wins([(win.winner, win.from_seat, win.deltas) for win in outcome], ura)
    kind = transcript.outcome_of_draw(outcome.kind)
    assert kind, "jansou gives only its own names"
    # The hands shown at an abortive draw are not thereby tenpai.
    shown = tuple(seat for seat, tenpai in enumerate(outcome.tenpai) if tenpai)
    return Close(kind, outcome.deltas, tenpai=None if kind in ABORTS else shown)
