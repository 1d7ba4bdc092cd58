import os
import stat
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from nagashi.errors import InputError
from nagashi.files.base import folders


def test_a_listing_puts_folders_first_and_leaves_out_hidden_files(tmp_path):
    for name in ("b.json", "A.json", ".hidden"):
        (tmp_path / name).touch()
    (tmp_path / "z").mkdir()

    assert [item.name for item in folders.listing(tmp_path).items] == ["z", "A.json", "b.json"]


def test_a_huge_folder_is_listed_in_part_and_refused_for_a_search(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MOST_LISTED", 3)
    monkeypatch.setattr(folders, "MOST_SEARCHED", 3)
    for name in "abc":
        (tmp_path / name).touch()
    assert folders.listing(tmp_path).complete and len(folders.files_under(tmp_path)) == 3

    (tmp_path / "d").touch()

    assert len(folders.listing(tmp_path).items) == 3 and not folders.listing(tmp_path).complete
    with pytest.raises(InputError, match="folder_too_large"):
        folders.files_under(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="links and pipes need POSIX")
def test_a_search_goes_into_subfolders_but_not_round_a_link_or_into_a_pipe(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "game").touch()
    (tmp_path / "club" / "up").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")

    assert folders.files_under(tmp_path) == [tmp_path / "club" / "game"]


@pytest.mark.parametrize(
    "flags", [{"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN}, {"st_flags": stat.UF_HIDDEN}]
)
def test_what_windows_or_macos_marks_as_hidden_is_left_out(tmp_path, monkeypatch, flags):
    def folder(name, **facts):
        return SimpleNamespace(name=name, is_dir=lambda: True, stat=lambda **_: SimpleNamespace(**facts))

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda _: nullcontext([folder("AppData", **flags), folder("Games")]))
        assert [item.name for item in folders.listing(tmp_path).items] == ["Games"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has drive letters")
def test_a_macs_volumes_are_among_the_drives(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "VOLUMES", tmp_path)
    (tmp_path / "STICK").mkdir()
    (tmp_path / ".timemachine").mkdir()
    (tmp_path / "Macintosh HD").symlink_to("/")

    assert list(map(str, folders.drives())) == ["/", str(tmp_path / "STICK")]
