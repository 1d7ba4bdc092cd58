"""The user's folders of files: listing, naming, taking in and deleting, and never overwriting."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files import disk

LONGEST_STEM = 40
REPLACED = "replaced"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """By name, without those that are hidden or have been set aside."""
    with suppress(OSError):  # whatever is wrong with the folder is said when something is written there
        found = (path for path in folder.iterdir() if path.suffix.lower() == suffix)
        return sorted(path for path in found if path.name[0] != "." and disk.SET_ASIDE not in path.stem)
    return []


def titled_path(folder: Path, prefix: str, title: str, suffix: str) -> Path:
    """A new file's. The prefix keeps a title such as "con" from being one of Windows' reserved names."""
    stem = "-".join(re.findall(r"\w+", f"{prefix} {title}".lower()))
    return _listed_path(folder, stem[:LONGEST_STEM].rstrip("-"), suffix)


def adopt(path: Path, folder: Path, limit: int, known: Iterable[Path] = ()) -> Path:
    """Copy a TOML file that someone passed round, comments and all, unless it is there already or `known`."""
    with disk.reading(path):
        data = disk.read_bytes(path, limit)
    for other in (*known, *files_in(folder, ".toml")):
        with suppress(OSError, InputError):
            if disk.read_bytes(other, limit) == data:
                return other
    kept = _listed_path(folder, path.stem, ".toml")
    disk.write_atomically(kept, data)
    return kept


def delete(path: Path) -> Path:
    """The file only moves to a folder of deleted ones, from where it can be fetched back."""
    return disk.move(path, path.parent / "deleted", path.stem)


def keep_replaced(path: Path) -> Path:
    """Call before writing over a file. It is copied, so that a failed write still leaves it in place."""
    kept = disk.unused_path(path.parent / REPLACED, path.stem, path.suffix)
    with disk.reading(path):
        data = path.read_bytes()
    disk.write_atomically(kept, data)
    return kept


def _listed_path(folder: Path, stem: str, suffix: str) -> Path:
    """One that `files_in` will not pass over."""
    return disk.unused_path(folder, stem.replace(disk.SET_ASIDE, "_set_aside").lstrip(".") or "_", suffix)
