"""JSON documents in a file or in tenhou.net/6 links, as far as they go."""

import json
import re
from itertools import islice
from typing import Any
from urllib.parse import unquote

from nagashi.errors import InputError
from nagashi.files.replay.records.transcript import MOST_EVENTS, MOST_HANDS

_DECODER = json.JSONDecoder()
_BLANK = re.compile(r"\s*")
_REST_OF_LINE = re.compile(r".+\s*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{},]')
_HALF_A_VALUE = re.compile(r"[\w\s.%+\\-]*")
_ESCAPE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]\w\w", re.IGNORECASE)
_CLOSERS = {"[": "]", "{": "}"}
_MOST_TOKENS = 300_000


def documents(text: str) -> tuple[list[Any], bool]:
    """Documents one after another, or the items of one array, and whether the text breaks off.

    Within an mjai hand, a line that cannot be read stands as its InputError.
    """
    text = _whole_characters(text)
    found: list[Any] = []
    end: int | None = 0
    broken_lines = 0
    while end is not None and end < len(text):
        start = end
        try:
            document, end = _document(text, start)
        except InputError as error:
            broken_lines += 1
            line, in_a_hand = _REST_OF_LINE.match(text, start), '"start_kyoku"' in text[:start]
            if not (line and in_a_hand and error.key == "record_json") or broken_lines > MOST_HANDS:
                raise
            document, end = error, line.end()
        if end is None and isinstance(document, dict) and "type" in document:
            break  # half an mjai event says nothing
        found += document if isinstance(document, list) else [document]
        if len(found) > MOST_EVENTS:
            raise InputError("record_long", most=MOST_HANDS)
    return found, end is None


def linked_documents(text: str) -> tuple[list[Any], bool]:
    """The document in each link, whatever words stand around it. Mail may have wrapped its lines."""
    links = re.split(r"(?:#|%23)json(?:=|%3D)", text, maxsplit=MOST_HANDS + 1, flags=re.IGNORECASE)[1:]
    read: list[tuple[Any, int | None]] = []
    errors = []
    for link in links:
        try:
            read.append(_document(_whole_characters(unquote(re.sub("[\r\n]", "", link))).strip(), 0))
        except InputError as error:
            errors.append(error)
            read.append(({"log": [[]]}, 0))  # a hand that cannot be read, among others that can
    if errors and len(errors) == len(links):
        raise errors[0]
    return [document for document, _ in read if document != []], any(end is None for _, end in read)


def _whole_characters(text: str) -> str:
    """JSON can spell half of a character, as in a name that was cut short, and nothing could show that."""
    return _ESCAPE.sub(lambda escape: escape[1] or "\N{REPLACEMENT CHARACTER}", text)


def _document(text: str, start: int) -> tuple[Any, int | None]:
    """One document and where the next begins, or what is whole of it and None."""
    try:
        try:
            document, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            if error.msg.startswith("Unterminated") or _HALF_A_VALUE.fullmatch(text, error.pos):
                return json.loads(_closed(text[start:])), None
            raise
    except json.JSONDecodeError as error:
        raise InputError("record_json", line=error.lineno, column=error.colno) from error
    except ValueError as error:  # a number of thousands of digits
        raise InputError("record_format") from error
    except RecursionError as error:
        raise InputError("too_deep") from error
    blank = _BLANK.match(text, end)
    return document, blank.end() if blank else end


def _closed(text: str) -> str:
    """Broken-off JSON, cut back to its last whole hand or event and closed again."""
    awaited, end, closers = "", 0, "[]"
    for match in islice(_TOKEN.finditer(text), _MOST_TOKENS):
        token = match[0]
        if token in _CLOSERS:
            awaited = _CLOSERS[token] + awaited
        elif token[0] != '"':
            awaited = awaited if token == "," else awaited[1:]
            if awaited in ("]", "}", "]}"):
                end, closers = match.start() if token == "," else match.end(), awaited
    return text[:end] + closers
