"""What the presenter remembers: the room's display, its teams, and where each talk was left."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from nagashi.files.base import disk, paths
from nagashi.files.base.documents import Format
from nagashi.training.present.audience import MOST_TEAMS
from nagashi.training.present.bookmark import Bookmark

FORMAT = Format(version=1, kilobytes=512)
MOST_BOOKMARKS = 20


class Presenting(Struct, forbid_unknown_fields=True):
    format: int = FORMAT.version
    display: Annotated[int, Meta(ge=0)] | None = None  # the room's; the last one unless chosen
    teams: Annotated[int, Meta(ge=0, le=MOST_TEAMS)] = 0
    bookmarks: dict[str, Bookmark] = field(default_factory=dict)  # the latest last

    def bookmark(self, talk: Path) -> Bookmark | None:
        return self.bookmarks.get(_name(talk))

    def recency(self, talk: Path) -> int:
        """Higher for a talk that was left later, and 0 for one without a bookmark."""
        return [*self.bookmarks].index(_name(talk)) + 1 if self.bookmark(talk) else 0

    def mark(self, talk: Path, bookmark: Bookmark | None) -> None:
        self.bookmarks.pop(_name(talk), None)
        if bookmark:
            self.bookmarks = dict([*self.bookmarks.items(), (_name(talk), bookmark)][-MOST_BOOKMARKS:])


def _name(talk: Path) -> str:
    """Without its folder, which may move."""
    name = talk.name.encode(errors="replace").decode()
    return f"ready/{name}" if talk.is_relative_to(paths.bundled("saves")) else name


def presenting_path() -> Path:
    return paths.user("presenting.json")


def load_presenting(path: Path) -> Presenting:
    with disk.reading(path):
        return FORMAT.read_json(path, Presenting, "presenting_damaged") if path.exists() else Presenting()


def save_presenting(presenting: Presenting) -> None:
    FORMAT.write(presenting_path(), msgspec.json.encode(presenting))
