"""What lies in a folder: for choosing a file, and for going through all of them."""

# ruff: noqa: PTH112, PTH114 (pathlib raises at a forbidden folder; os.path does not)
import os
import stat
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from string import ascii_uppercase

import platformdirs
from msgspec import Struct

from nagashi.errors import InputError
from nagashi.files.base import disk, paths

VOLUMES = Path("/Volumes")  # where macOS mounts memory sticks and shared folders
MOST_LISTED = 5_000
MOST_SEARCHED = 5_000  # files and folders, at every depth


class FolderEntry(Struct, frozen=True):
    name: str
    is_folder: bool


class Listing(Struct, frozen=True):
    items: tuple[FolderEntry, ...]  # folders first
    complete: bool


def listing(folder: Path) -> Listing:
    """A folder's entries, without hidden ones, or pipes and devices, which could be read for ever."""
    try:
        with os.scandir(folder) as entries:
            visible = (entry for entry in entries if not _is_hidden(entry))
            items = list(islice((item for entry in visible for item in _item(entry)), MOST_LISTED + 1))
    except OSError as error:
        raise InputError("folder_unreadable", cause=disk.cause_of(error)) from error
    ordered = sorted(items[:MOST_LISTED], key=lambda item: (not item.is_folder, item.name.casefold()))
    return Listing(tuple(ordered), len(items) <= MOST_LISTED)


def files_under(folder: Path) -> list[Path]:
    """A subfolder that cannot be listed stands among the files. Links to folders are not followed."""
    files, waiting, seen = list[Path](), [folder], 0
    while waiting:
        current = waiting.pop()
        try:
            found = listing(current)
        except InputError:
            if current == folder:
                raise
            files.append(current)
            continue
        seen += len(found.items) + (not found.complete)
        if seen > MOST_SEARCHED:
            raise InputError("folder_too_large", most=MOST_SEARCHED)
        files += [current / item.name for item in found.items if not item.is_folder]
        folders = (current / item.name for item in reversed(found.items) if item.is_folder)
        waiting += [path for path in folders if not os.path.islink(path)]
    return files


def places() -> dict[str, Path]:
    """The folders in which a record is likeliest to be."""
    usual = {
        "home": Path.home(),
        "desktop": platformdirs.user_desktop_path(),
        "documents": platformdirs.user_documents_path(),
        "downloads": platformdirs.user_downloads_path(),
        "exports": exports(),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}


def drives() -> list[Path]:
    """The tops of the file systems. Asking a network drive that is out of reach can take many seconds."""
    if os.name == "nt":
        tops = [Path(f"{letter}:\\") for letter in ascii_uppercase[2:]]
    else:  # the startup disk is among the volumes, as a link to the root
        tops = [Path("/"), *sorted(top for top in VOLUMES.glob("[!.]*") if not os.path.islink(top))]
    return [top for top in tops if os.path.isdir(top)]


def exports() -> Path:
    if os.environ.get("NAGASHI_HOME"):
        return paths.user("exports")
    return platformdirs.user_documents_path() / "Nagashi"


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """By its name, or by the flag that Windows or macOS keeps."""
    try:
        facts = entry.stat(follow_symlinks=False)
    except OSError:  # it is listed, and opening it says why
        facts = None
    on_windows = getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    on_macos = getattr(facts, "st_flags", 0) & stat.UF_HIDDEN
    return bool(entry.name.startswith(".") or on_windows or on_macos)


def _item(entry: os.DirEntry[str]) -> Iterator[FolderEntry]:
    try:
        if entry.is_dir() or entry.is_file():
            yield FolderEntry(entry.name, entry.is_dir())
    except OSError:  # a link that cannot be followed; opening it says why
        yield FolderEntry(entry.name, False)
