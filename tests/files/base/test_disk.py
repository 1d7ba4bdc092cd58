from pathlib import Path

import pytest

from nagashi.errors import InputError
from nagashi.files.base import disk


@pytest.fixture
def held(monkeypatch):
    """A virus scanner on Windows, which lets go of the file after so many tries."""
    replace = Path.replace
    monkeypatch.setattr(disk.time, "sleep", lambda seconds: None)

    def hold(tries):
        denials = iter(range(tries))

        def replacing(source, target):
            if next(denials, None) is not None:
                raise PermissionError(13, "Access is denied")
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", replacing)

    return hold


def test_a_file_that_is_held_for_a_moment_is_still_saved_and_moved(tmp_path, held):
    held(3)
    disk.write_atomically(tmp_path / "game.json", b"new")
    held(3)
    assert disk.set_aside(tmp_path / "game.json").read_bytes() == b"new"


def test_a_file_that_stays_held_is_reported_and_left_whole(tmp_path, held):
    (path := tmp_path / "game.json").write_bytes(b"old")
    held(1000)
    with pytest.raises(InputError, match="unwritable"):
        disk.write_atomically(path, b"new")
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]
