import pytest

from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.kinds import FileKind, kind_of
from nagashi.text.names import error_message


@pytest.mark.parametrize(
    ("folder", "pattern", "kind"),
    [
        ("rules", "*.toml", FileKind.RULESET),
        ("saves", "*.json", FileKind.SAVE),
        ("saves", "scenarios/*.toml", FileKind.SCENARIO),
        ("saves", "talks/*.toml", FileKind.TALK),
    ],
)
def test_our_files_are_known_whatever_they_are_renamed_to(tmp_path, folder, pattern, kind):
    found = set()
    for path in paths.bundled(folder).glob(pattern):
        (tmp_path / "attachment.txt").write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
        found.add(kind_of(tmp_path / "attachment.txt"))
    assert found == {kind}


def test_a_record_with_an_attribute_on_a_line_of_its_own_is_no_scenario(tmp_path):
    (tmp_path / "game.mjlog").write_text('<mjloggm ver="2.3">\n<SHUFFLE\n    seed="x"/>', "utf-8")
    assert kind_of(tmp_path / "game.mjlog") is FileKind.RECORD


def test_every_real_record_is_taken_for_one(shared):
    assert {kind_of(path) for path in shared.glob("logs/*/**/*.*")} == {FileKind.RECORD}


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_file_in_utf_16_is_told_to_be_saved_as_utf_8(tmp_path, encoding):
    path = tmp_path / "club.txt"
    path.write_text('\ufeffname = "Club"\nbase = "tenhou"\n', encoding)
    with pytest.raises(InputError) as refusal:
        kind_of(path)
    assert (
        error_message(refusal.value) == "club.txt: This is not UTF-8 text. Save it with the UTF-8 encoding."
    )
