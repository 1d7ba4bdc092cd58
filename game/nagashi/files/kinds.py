"""What a file is, by its content: browsers and mail programs rename files, and people mistype in them."""

import codecs
import re
from enum import Enum, auto
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.play import saves
from nagashi.files.scenarios import scenario_file

HOMEWORK_KIND, RESULT_KIND = "nagashi-homework", "nagashi-homework-result"
_LOOKED_AT = 64 * 1024
# What opens a line of TOML: a key, or a table's heading.
_NAME = re.compile(r"""^[ \t]*+\[{0,2}[ \t]?["']?(\w++)["']?[ \t]*[=.\]]""", re.MULTILINE)
_ASSIGNMENT = re.compile(r"""^[ \t]*+["']?[\w.-]++["']?[ \t]*=""", re.MULTILINE)
_LINK = re.compile(r"(#|%23)json(=|%3d)")
_ARCHIVE = re.compile(rb"PK\x03\x04|PK\x05\x06|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0|  \0)", re.DOTALL)


class FileKind(Enum):
    FOLDER = auto()
    SAVE = auto()
    RULESET = auto()
    SCENARIO = auto()
    TALK = auto()
    HOMEWORK = auto()
    RESULT = auto()
    RECORD = auto()  # also whatever is none of the others; the record readers say what they were expecting


def is_archive(start: bytes) -> bool:
    return bool(_ARCHIVE.match(start))


def kind_of(path: Path) -> FileKind:
    with disk.reading(path):
        if path.is_dir():
            return FileKind.FOLDER
        data = disk.read_start(path, _LOOKED_AT)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # what Notepad calls "Unicode"
            raise InputError("not_utf8")
    if is_archive(data):  # the names and text inside it can look like anything
        return FileKind.RECORD
    start = data.decode("utf-8-sig", errors="replace").lower()
    if re.search(rf'"kind"\s*:\s*"{saves.KIND}"', start):
        return FileKind.SAVE
    if stated := re.search(rf'"kind"\s*:\s*"({HOMEWORK_KIND}|{RESULT_KIND})"', start):
        return FileKind.HOMEWORK if stated[1] == HOMEWORK_KIND else FileKind.RESULT
    if start.lstrip().startswith(("<", "{", "http")) or (
        _LINK.search(start) and not _ASSIGNMENT.search(start)
    ):
        return FileKind.RECORD
    names = set(_NAME.findall(start))
    top_level = set(_NAME.findall(re.split(r"^[ \t]*\[", start, maxsplit=1, flags=re.MULTILINE)[0]))
    if "slide" in names:
        return FileKind.TALK
    if top_level & {"base", "name"}:
        return FileKind.RULESET
    if names & {*scenario_file.KEYS} - {"format"}:
        return FileKind.SCENARIO
    return FileKind.RULESET if path.suffix.lower() == ".toml" else FileKind.RECORD
