"""Reading and writing that fails with a message and never leaves half a file."""

import itertools
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nagashi.errors import InputError

SET_ASIDE = "-set-aside"
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong while it is read."""
    try:
        try:
            yield
        except OSError as error:
            raise InputError("unreadable", cause=cause_of(error)) from error
        except UnicodeDecodeError as error:
            raise InputError("not_utf8") from error
        except RecursionError as error:
            raise InputError("too_deep") from error
    except InputError as error:
        error.file = error.file or path.name or str(path)
        raise


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("unwritable", path=str(path), cause=cause_of(error)) from error


def read_start(path: Path, count: int) -> bytes:
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):  # opening a pipe waits for ever
        raise InputError("is_folder" if stat.S_ISDIR(mode) else "not_a_file")
    with path.open("rb") as file:
        return file.read(count)


def read_bytes(path: Path, limit: int) -> bytes:
    data = read_start(path, limit + 1)
    if len(data) > limit:
        raise InputError("too_large", kilobytes=limit // 1024)
    return data


def read_text(path: Path, limit: int) -> str:
    text = read_bytes(path, limit).decode("utf-8-sig")
    if not text.strip():
        raise InputError("empty")
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """A draft left behind by a killed game is replaced by the next write."""
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def _replace(source: Path, target: Path) -> Path:
    """Windows denies access for as long as a virus scanner or an indexer has either file open."""
    for pause in RETRY_PAUSES:
        try:
            return source.replace(target)
        except PermissionError:
            time.sleep(pause)
    return source.replace(target)


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    return (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for path in numbered_paths(folder, stem, suffix) if not os.path.lexists(path))


def move(path: Path, folder: Path, stem: str) -> Path:
    """Move a file, but never over another."""
    kept = unused_path(folder, stem, path.suffix)
    with writing(kept):
        folder.mkdir(exist_ok=True)
        return _replace(path, kept)


def set_aside(path: Path) -> Path:
    """Move a file that cannot be read out of the way, so that nothing overwrites it."""
    return move(path, path.parent, path.stem + SET_ASIDE)
