"""The learner's answers. Each run of the game writes only its own files, so two cannot erase each other."""

import uuid
from pathlib import Path

import msgspec
from msgspec import Struct

from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.training.learn.progress import Entry

FORMAT = Format(version=2, kilobytes=256)
PAGE_LENGTH = 500  # entries in a file, which keeps it quick to write and well under the limit


class _JournalFile(Struct):
    format: int
    entries: list[Entry]


def progress_files() -> list[Path]:
    return shelves.files_in(paths.user("progress"), ".json")


def load_entries(path: Path) -> list[Entry]:
    with disk.reading(path):
        return FORMAT.read_json(path, _JournalFile, "progress_damaged").entries


class Journal:
    """This run's entries. Any that cannot be written are tried again with the next."""

    def __init__(self) -> None:
        self.name = uuid.uuid4().hex
        self.entries: list[Entry] = []
        self._written = 0

    def owns(self, path: Path) -> bool:
        return path.name.startswith(self.name)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        for first in range(self._written - self._written % PAGE_LENGTH, len(self.entries), PAGE_LENGTH):
            page = _JournalFile(FORMAT.version, self.entries[first : first + PAGE_LENGTH])
            path = paths.user("progress", f"{self.name}-{first // PAGE_LENGTH + 1}.json")
            FORMAT.write(path, msgspec.json.encode(page))
        self._written = len(self.entries)
