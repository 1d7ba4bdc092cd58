"""Every test runs without a screen or speaker, and away from the user's own files."""

import os
from pathlib import Path

import pytest

from nagashi.text.catalogue import set_language
from nagashi.text.seating import set_watched

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def nagashi_home(tmp_path, monkeypatch):
    monkeypatch.setenv("NAGASHI_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(autouse=True)
def no_replay_left_open():
    set_watched(None)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


@pytest.fixture(scope="session")
def shared():
    """The folder of real game records, which are other people's data and so lie outside the project."""
    if not (SHARED / "logs" / "expected.jsonl").is_file():
        pytest.skip("the real game records are not in ../shared")
    return SHARED
