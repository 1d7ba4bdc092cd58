"""The user's folders of files: listing, naming, taking in, and deleting or replacing recoverably."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.base.documents import Format
from nagashi.files.base.toml_fields import respelt

LONGEST_STEM = 40
REPLACED = "replaced"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """A folder's files by name, without those that are hidden or have been set aside."""
    with suppress(OSError):  # whatever is wrong with the folder is said when something is written there
        found = (path for path in folder.iterdir() if path.suffix.lower() == suffix)
        return sorted(path for path in found if path.name[0] != "." and disk.SET_ASIDE not in path.stem)
    return []


def last_change(path: Path) -> int:
    """For a folder, of any file that we write in it, since each is written by renaming a draft."""
    try:
        return path.stat().st_mtime_ns
    except OSError:  # there is none yet, or it cannot be entered
        return 0


def titled_path(folder: Path, prefix: str, title: str, suffix: str) -> Path:
    """A path for a new file. The prefix keeps a title such as "con" from being reserved on Windows."""
    stem = "-".join(re.findall(r"\w+", f"{prefix} {title}".lower()))
    return _listed_path(folder, stem[:LONGEST_STEM].rstrip("-"), suffix)


def adopt(
    path: Path, folder: Path, limit: int, known: Iterable[Path] = (), replacing: Path | None = None
) -> Path:
    """Copy a TOML file that someone passed round, comments and all, unless it is there already or `known`."""
    with disk.reading(path):
        data = disk.read_bytes(path, limit)
    if same := _holding(data, (*known, *files_in(folder, ".toml"))):
        return same
    if replacing:
        keep_replaced(replacing)
    kept = replacing or _listed_path(folder, path.stem, ".toml")
    disk.write_atomically(kept, data)
    return kept


def earlier_version(path: Path, folder: Path, form: Format) -> Path | None:
    """The latest file of the same title, or else of the same name. None if this very one is there."""
    with disk.reading(path):
        data = disk.read_bytes(path, form.size_limit)
    own = sorted(files_in(folder, ".toml"), key=last_change, reverse=True)
    if _holding(data, own):
        return None
    wanted = set(map(str.casefold, titles(path, form)))
    namesakes = (other for other in own if wanted & set(map(str.casefold, titles(other, form))))
    same_stem = (other for other in own if other.stem.casefold() == path.stem.casefold())
    return next(chain(namesakes, same_stem), None)


def titles(path: Path, form: Format) -> list[str]:
    """What a ruleset, a scenario or a talk is called, in each of its languages, or else its file."""
    with suppress(InputError), disk.reading(path):
        document = respelt("", form.read_toml(path))
        title = document.get("title") or document.get("name") or path.stem
        return [
            " ".join(str(one).split()) for one in (title.values() if isinstance(title, dict) else [title])
        ]
    return [path.stem]


def _holding(data: bytes, candidates: Iterable[Path]) -> Path | None:
    for path in candidates:
        with suppress(OSError, InputError):
            if disk.read_start(path, len(data) + 1) == data:
                return path
    return None


def deleted_in(path: Path) -> Path:
    return path.parent / "deleted"


def delete(path: Path) -> Path:
    """The file only moves to a folder of deleted ones, from where it can be fetched back."""
    return disk.move(path, deleted_in(path), path.stem)


def keep_replaced(path: Path) -> Path:
    """Call before writing over a file. It is copied, so that a failed write still leaves it in place."""
    kept = disk.unused_path(path.parent / REPLACED, path.stem, path.suffix)
    with disk.reading(path):
        data = path.read_bytes()
    disk.write_atomically(kept, data)
    return kept


def _listed_path(folder: Path, stem: str, suffix: str) -> Path:
    """A path that `files_in` will list."""
    return disk.unused_path(folder, stem.replace(disk.SET_ASIDE, "_set_aside").lstrip(".") or "_", suffix)
