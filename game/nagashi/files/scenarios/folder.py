"""Looking after the user's scenarios: keeping one from elsewhere, and drafts."""

from pathlib import Path

from nagashi.files.base import disk, paths, shelves
from nagashi.files.scenarios import scenario_file


def is_own(path: Path) -> bool:
    return path.resolve().parent == paths.user("scenarios").resolve()


def is_bundled(path: Path) -> bool:
    return path.resolve().parent == paths.bundled("saves", "scenarios").resolve()


def adopt(path: Path, replacing: Path | None = None) -> Path:
    return shelves.adopt(path, paths.user("scenarios"), scenario_file.FORMAT.size_limit, replacing=replacing)


def drafts() -> list[Path]:
    """What was in the builder when the window closed."""
    return shelves.files_in(paths.user("scenarios", "drafts"), ".toml")


def new_draft_path() -> Path:
    return disk.unused_path(paths.user("scenarios", "drafts"), "draft", ".toml")
