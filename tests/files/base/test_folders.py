import os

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
