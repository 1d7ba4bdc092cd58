"""Replays from records and saves, the saves of the lines played from them, and their export."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from nagashi.engine.hand import joined
from nagashi.errors import InputError
from nagashi.files.base import disk, folders
from nagashi.files.kinds import FileKind, kind_of
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.training.play.session import Game
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.imported import ImportedGame
from nagashi.training.replay.lines import Origin, ReplayLine, dealt_tiles, lines_of, recorded_line

MOST_CLAIMS = 1000  # which keeps the settings well within their size


def read_source(path: Path) -> Game | ImportedGame:
    """One of our saves, or a record from elsewhere."""
    if (kind := kind_of(path)) in (FileKind.HOMEWORK, FileKind.RESULT):
        with disk.reading(path):
            raise InputError("homework_elsewhere")
    return saves.load_game(path) if kind is FileKind.SAVE else records.read_game(path)


def replay_of(source: Game | ImportedGame) -> Replay:
    if isinstance(source, Game):
        return Replay(lines_of(source))
    return Replay([recorded_line(source)])


def claimed_seat(own_seats: Mapping[str, int], replay: Replay) -> int | None:
    """The seat of this record that the user once said was theirs."""
    seat = own_seats.get(_fingerprint(replay))
    return seat if seat in range(replay.line.rules.seats) else None


def with_claim(own_seats: Mapping[str, int], replay: Replay) -> dict[str, int]:
    """The claims, with this record's as it stands now. The oldest give way."""
    name = _fingerprint(replay)
    claims = [(other, seat) for other, seat in own_seats.items() if other != name]
    if replay.claimed is not None:
        claims.append((name, replay.claimed))
    return dict(claims[-MOST_CLAIMS:])


def path_for_line(replay: Replay, game: Game) -> Path:
    """Where a line played on from a replay is saved. The name ties it to that game."""
    usual = saves.path_for(game)
    return disk.unused_path(usual.parent, f"{usual.stem}-from-{_fingerprint(replay)}", usual.suffix)


def lines_played_from(replay: Replay) -> Iterator[ReplayLine]:
    for path in reversed(saves.saved_games()):
        if f"-from-{_fingerprint(replay)}" in path.stem:
            with suppress(InputError):  # the library lists a damaged save, with its cause
                yield from lines_of(saves.load_game(path), Origin.PLAYED_ON)


def export(line: ReplayLine, suffix: str, names: Sequence[str] = ()) -> Path:
    """Export the game as it was played, whatever rules it is being viewed under."""
    record = joined([hand.played for hand in _as_played(line).hands])
    path = disk.unused_path(folders.exports(), f"nagashi-{datetime.now():%Y-%m-%d-%H%M%S}", suffix)
    disk.write_atomically(path, records.WRITERS[suffix](record, len(record.nodes) - 1, names).encode())
    return path


def link_to(line: ReplayLine, hand: int, names: Sequence[str] = ()) -> str:
    record = _as_played(line).hands[hand].played.record
    return records.write_links(record, len(record.nodes) - 1, names).strip()


def _as_played(line: ReplayLine) -> ReplayLine:
    return recorded_line(line.source) if line.source else line


def _fingerprint(replay: Replay) -> str:
    return hashlib.sha256(str(dealt_tiles(replay.lines[0].hands[0])).encode()).hexdigest()[:8]
