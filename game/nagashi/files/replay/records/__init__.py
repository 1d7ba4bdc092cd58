"""Game records from other programs, told apart by their content, and ours written for them."""

import codecs
import re
import zlib
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.kinds import is_archive
from nagashi.files.replay.records import json_text, mjai, tenhou_json, tenhou_xml
from nagashi.files.replay.records.game import assemble
from nagashi.files.replay.records.mjai_export import write_mjai
from nagashi.files.replay.records.tenhou_export import write_links, write_tenhou
from nagashi.files.replay.records.transcript import Transcript
from nagashi.training.replay.imported import ImportedGame

__all__ = ["SIZE_LIMIT", "WRITERS", "read_game", "read_text", "write_links", "write_mjai", "write_tenhou"]

WRITERS = {".json": write_tenhou, ".txt": write_links, ".jsonl": write_mjai}  # by the file's suffix

SIZE_LIMIT = 4 * 1024 * 1024
_LOOKED_AT = 20_000
_GZIP = b"\x1f\x8b"
# What people bring in place of a record, and the message that says what to get instead.
_NOT_RECORDS = {
    "record_majiang": r'"(qipai|qijia)"\s*:',
    "record_riichi_city": r"hand(Event)?Record",
    "record_majsoul_dump": r"\.lq\.[A-Z]|(Record|Action)NewRound|\"mode_id\"",
    "record_tenhou_id": r"\d{10}gm-\w{4}-",
    "record_majsoul_id": r"paipu=|\d{6}-\w{8}-\w{4}-\w{4}-",
}


def read_game(path: Path, fit: bool = True) -> ImportedGame:
    """Without `fit`, a room whose rules are unknown is given its site's ranked rules."""
    with disk.reading(path):
        _check_not_archive(disk.read_start(path, _LOOKED_AT))  # before its size is held against it
        data, cut_short = _unzipped(disk.read_bytes(path, SIZE_LIMIT))
        return assemble(_transcript(_decoded(data), cut_short), fit)


def read_text(text: str) -> ImportedGame:
    """A pasted link or record."""
    data = text.encode(errors="replace")
    _check_size(data)
    return assemble(_transcript(data.decode("utf-8-sig"), cut_short=False))


def _check_not_archive(data: bytes) -> None:
    if is_archive(data):
        raise InputError("record_archive")


def _check_size(data: bytes) -> None:
    if len(data) > SIZE_LIMIT:
        raise InputError("too_large", kilobytes=SIZE_LIMIT // 1024)


def _unzipped(data: bytes) -> tuple[bytes, bool]:
    """The content, and whether it breaks off."""
    if not data.startswith(_GZIP):
        return data, False
    stream = zlib.decompressobj(16 + zlib.MAX_WBITS)
    try:
        data = stream.decompress(data, SIZE_LIMIT + 1)
    except zlib.error as error:
        raise InputError("record_gzip") from error
    _check_not_archive(data)
    _check_size(data)
    if not (data or stream.eof):
        raise InputError("record_cut")
    return data, not stream.eof


def _decoded(data: bytes) -> str:
    try:
        # An incremental decoder lets a file break off in mid-character.
        return codecs.getincrementaldecoder("utf-8-sig")().decode(data)
    except UnicodeError as error:
        raise _not_a_record(repr(data[:_LOOKED_AT]), "record_not_text") from error


def _transcript(text: str, cut_short: bool) -> Transcript:
    text = re.sub(r"\A```\w*", "", text.strip()).rstrip("`").strip()  # as copied from a chat
    if not text:
        raise InputError("empty")
    if text.startswith("<") and "<mjloggm" in text:
        return tenhou_xml.read(text, cut_short)
    if re.match(r"\{|\[\s*\{", text):
        documents, broken = json_text.documents(text)
    else:
        documents, broken = json_text.linked_documents(text)
    for recognises, read in ((tenhou_json.recognises, tenhou_json.read), (mjai.recognises, mjai.read)):
        if documents and recognises(documents[0]):
            return read(documents, cut_short or broken)
    raise _not_a_record(text, "record_cut" if cut_short or broken else "record_format")


def _not_a_record(text: str, otherwise: str) -> InputError:
    start = text[:_LOOKED_AT]
    found = (key for key, sign in _NOT_RECORDS.items() if re.search(sign, start))
    key = next(found, otherwise)
    # A record that breaks off in its header has got as far as its own id.
    return InputError(otherwise if otherwise == "record_cut" and key.endswith("_id") else key)
