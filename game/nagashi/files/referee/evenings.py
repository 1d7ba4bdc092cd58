"""An evening's score sheets: versioned JSON that holds each table's rules and each hand's facts."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.rulesets import ruleset_file
from nagashi.training.referee.evening import Evening, repeated_name
from nagashi.training.referee.sheet import ScoreSheet

FORMAT = Format(1, kilobytes=4096)
Cell = str | int | Decimal


class _EveningFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    evening: Evening


def evening_files() -> list[Path]:
    """The earliest first."""
    found = shelves.files_in(paths.user("sheets"), ".json")
    return sorted(found, key=lambda path: (path.stem[:10], len(path.stem), path.stem))


def new_evening_path(day: date) -> Path:
    return disk.unused_path(paths.user("sheets"), day.isoformat(), ".json")


def save_evening(evening: Evening, path: Path) -> None:
    FORMAT.write(path, msgspec.json.encode(_EveningFile(FORMAT.version, evening), order="deterministic"))


def keep_deleted(evening: Evening, index: int) -> None:
    """The table as an evening of its own, which comes back if its file is moved up one folder."""
    path = disk.unused_path(paths.user("sheets", "deleted"), f"{evening.day}-table-{index + 1}", ".json")
    save_evening(replace(evening, tables=(evening.tables[index],)), path)


def load_evening(path: Path) -> Evening:
    with disk.reading(path):
        evening = FORMAT.read_json(path, _EveningFile, "sheet.damaged").evening
        return replace(evening, tables=tuple(_checked(*table) for table in enumerate(evening.tables, 1)))


def _checked(number: int, sheet: ScoreSheet) -> ScoreSheet:
    rules = ruleset_file.checked(sheet.rules)
    unprintable = any(unicodedata.category(letter) == "Cc" for letter in "".join(sheet.players))
    if len(sheet.players) != rules.seats or repeated_name(sheet.players) or unprintable:
        raise InputError("sheet.bad_players", table=number)
    for hand, facts in enumerate((*sheet.hands, sheet.in_progress), 1):
        derived = facts.outcome in (Outcome.NAGASHI, Outcome.TRIPLE_NAGASHI)
        incomplete = facts.missing and hand <= len(sheet.hands)
        if derived or incomplete or facts != facts.fitted(rules.seats):
            raise InputError("sheet.bad_hand", table=number, hand=hand)
    return replace(sheet, rules=rules)


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte order mark, without which Excel misreads Japanese."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet runs text that begins like a formula, even in quotes, unless an apostrophe leads."""
    if not isinstance(cell, str):
        return cell
    # Where the separator is a semicolon, a cell may also begin after one.
    return ";".join(
        f"'{part}"
        if unicodedata.normalize("NFKC", part).lstrip(' \t\r\n"').startswith(tuple("=+-@"))
        else part
        for part in cell.split(";")
    )
