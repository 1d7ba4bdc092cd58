"""The result file: a learner's answers as they work, as they hand them in, and as the teacher keeps them."""

from enum import StrEnum, auto
from pathlib import Path

import msgspec

from nagashi.errors import InputError
from nagashi.files.base import disk, folders, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.toml_fields import Table, is_printable
from nagashi.files.kinds import RESULT_KIND, FileKind, kind_of
from nagashi.training.homework.assignment import NAME_LIMIT, Homework, Worksheet

FORMAT = Format(version=1, kilobytes=128)
MOST_RESULTS = 200  # for one homework


class Receipt(StrEnum):
    NEW = auto()
    NEWER = auto()
    KNOWN = auto()


def own_path(homework: Homework) -> Path:
    return paths.user("homework", "answers", f"{homework.id}.json")


def result_files(homework: Homework) -> list[Path]:
    return shelves.files_in(paths.user("homework", "results", homework.id), ".json")


def result_path(result: Worksheet) -> Path:
    return paths.user("homework", "results", result.homework, f"{result.copy}.json")


def load_worksheet(path: Path) -> Worksheet:
    with disk.reading(path):
        disk.read_text(path, FORMAT.size_limit)  # an empty or huge file is called that, whatever its kind
        if kind_of(path) is not FileKind.RESULT:
            raise InputError("not_a_result")
        document = FORMAT.read_json(path, Table, "result_damaged")
        try:
            sheet = msgspec.convert(
                {k: v for k, v in document.items() if k not in ("kind", "format")}, Worksheet
            )
        except msgspec.ValidationError as error:
            raise InputError("result_damaged", cause=error) from error
        if len(sheet.name) > NAME_LIMIT or sheet.name != tidy_name(sheet.name):
            raise InputError("result_name", most=NAME_LIMIT)
        return sheet


def load_for(homework: Homework, path: Path) -> Worksheet:
    sheet = load_worksheet(path)
    with disk.reading(path):
        if sheet.homework != homework.id:
            raise InputError("result_of_other", title=sheet.title)
        if not sheet.fits(homework.tasks):
            raise InputError("result_misfit")
    return sheet


def tidy_name(typed: str) -> str:
    """On one line, with single spaces. All else stays as typed."""
    return " ".join("".join(filter(is_printable, typed)).split())


def save_worksheet(sheet: Worksheet, path: Path) -> None:
    head = {"kind": RESULT_KIND, "format": FORMAT.version}
    FORMAT.write(path, msgspec.json.encode(head | msgspec.to_builtins(sheet)))


def hand_in(sheet: Worksheet, prefix: str) -> Path:
    path = shelves.titled_path(folders.exports(), prefix, f"{sheet.name} {sheet.title}", ".json")
    save_worksheet(sheet, path)
    return path


def receive(homework: Homework, path: Path) -> tuple[Worksheet, Receipt]:
    """Keep a result, unless the same learner's is there already and is no older."""
    result = load_for(homework, path)
    kept, others = result_path(result), result_files(homework)
    with disk.reading(path):
        if not result.name:
            raise InputError("result_name", most=NAME_LIMIT)
        if kept not in others and len(others) >= MOST_RESULTS:
            raise InputError("result_too_many", most=MOST_RESULTS)
    if kept in others and not result.supersedes(load_for(homework, kept)):
        return result, Receipt.KNOWN
    save_worksheet(result, kept)
    return result, Receipt.NEWER if kept in others else Receipt.NEW
