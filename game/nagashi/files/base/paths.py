"""Where bundled data and users' files live."""

import os
from functools import cache
from pathlib import Path

import platformdirs


def bundled(*parts: str) -> Path:
    """A path under assets/, rules/ or saves/."""
    return _bundle().joinpath(*parts)


@cache
def _bundle() -> Path:
    """A wheel carries the data; a checkout has it at its top."""
    package = Path(__file__).resolve().parents[2]
    return package / "data" if (package / "data").is_dir() else package.parents[1]


def user(*parts: str) -> Path:
    root = os.environ.get("NAGASHI_HOME") or platformdirs.user_data_dir("nagashi", appauthor=False)
    return Path(root, *parts)
