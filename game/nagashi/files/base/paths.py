"""Where bundled data and users' files live."""

import os
from pathlib import Path

import platformdirs


def bundled(*parts: str) -> Path:
    """A path under assets/, rules/ or saves/. A wheel carries them; a checkout has them at its top."""
    package = Path(__file__).resolve().parents[2]
    root = package / "data" if (package / "data").is_dir() else package.parents[1]
    return root.joinpath(*parts)


def user(*parts: str) -> Path:
    root = os.environ.get("NAGASHI_HOME") or platformdirs.user_data_dir("nagashi", appauthor=False)
    return Path(root, *parts)
