"""Saved games: versioned JSON that holds the rules, every wall and every move, undone lines included."""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import Dealt
from nagashi.engine.record import Node, Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.moves import StoredDeal, parse_action, restore_deal, store_deal
from nagashi.files.rulesets import ruleset_file
from nagashi.players.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.practice.deals import Practice

KIND = "nagashi-save"
FORMAT = Format(version=2, kilobytes=512)
PART_LENGTH = 8000  # nodes: some 80 hands, which fit the limit however often they branch
# How format 1 began a game under house rules: their id was a path.
_PATH_AS_ID = re.compile(rb'"rules":\s*\{\s*"id":\s*"[^"]*(/|\\\\)')
Whole = Annotated[int, Meta(ge=0)]


class _Line(Struct):
    """Nodes that follow one another. Nodes are numbered through all the lines, from 0."""

    after: Whole | None
    moves: list[str | StoredDeal]


class _Save(Struct):
    kind: str
    format: int
    rules: Ruleset
    seat: Whole
    level: Level
    seed: int
    cursor: Whole
    start: Whole
    prepared: Practice | None
    origin: Literal["scenario", "record"] | None
    lines: list[_Line]
    bots: tuple[Whole, ...] = ()


def path_for(game: Game) -> Path:
    """Each game gets a file of its own; prepared deals, being single hands, share one."""
    if game.prepared:
        return next(filter(_may_replace, disk.numbered_paths(paths.user("games"), "practice", ".json")))
    return disk.unused_path(paths.user("games"), f"game-{datetime.now():%Y-%m-%d-%H%M}", ".json")


def _may_replace(path: Path) -> bool:
    """Whether a save may be overwritten. One that we cannot open may be a newer version's."""
    try:
        return not os.path.lexists(path) or bool(load_game(path).prepared)
    except InputError:
        return False


def saved_games() -> list[Path]:
    """The latest first."""
    files = filter(os.path.isfile, shelves.files_in(paths.user("games"), ".json"))
    return sorted(files, key=shelves.last_change, reverse=True)


def migrate_saved_games() -> None:
    """Take the path to house rules, and so the user's name, out of saves that may never be played on."""
    for folder in (paths.user("games"), paths.user("games", "undone")):
        for path in shelves.files_in(folder, ".json"):
            with suppress(OSError, InputError), disk.reading(path):  # said when the save is opened
                if _PATH_AS_ID.search(disk.read_start(path, 1024)):
                    save, before = FORMAT.read_json(path, _Save, "save_damaged", KIND), path.stat()
                    save = replace(save, format=FORMAT.version, rules=ruleset_file.checked(save.rules))
                    FORMAT.write(path, msgspec.json.encode(save))
                    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # which orders the games


def example_games() -> list[Path]:
    return sorted(paths.bundled("saves").glob("*.json"))


def save_game(game: Game, path: Path, saved: int = 0) -> None:
    """So that a save never outgrows its limit, old undone lines move to saves of their own in `undone/`.

    `saved` is how many nodes this record had when it was last saved, which spares going over those parts.
    """
    count = len(game.record.nodes)
    parts = [range(first, min(first + PART_LENGTH, count)) for first in range(0, count, PART_LENGTH)]
    for part in parts[max(0, saved - 1) // PART_LENGTH : -1]:
        data = _encoded(_cut_to(part, replace(game, cursor=part[-1])))
        # Named by its content, a part is written once and never over another.
        kept = path.parent / "undone" / f"{path.stem}-{hashlib.sha256(data).hexdigest()[:12]}.json"
        if not os.path.lexists(kept):
            FORMAT.write(kept, data)
    FORMAT.write(path, _encoded(_cut_to(parts[-1], game) if len(parts) > 1 else game))


def _cut_to(wanted: Iterable[int], game: Game) -> Game:
    """The game with only these nodes, the line of play, and whatever leads to them."""
    nodes, kept = game.record.nodes, set[int]()
    node: int | None
    for node in (*wanted, game.cursor, game.start):
        while node is not None and node not in kept:
            kept.add(node)
            node = nodes[node].parent
    number = {old: new for new, old in enumerate(sorted(kept))}
    renumbered = tuple(
        Node(None if (parent := nodes[old].parent) is None else number[parent], nodes[old].move)
        for old in number
    )
    record = replace(game.record, nodes=renumbered)
    return replace(game, record=record, cursor=number[game.cursor], start=number[game.start])


def _encoded(game: Game) -> bytes:
    lines: list[_Line] = []
    for index, node in enumerate(game.record.nodes):
        if node.parent != index - 1:
            lines.append(_Line(node.parent, []))
        lines[-1].moves.append(store_deal(node.move) if isinstance(node.move, Dealt) else str(node.move))
    prepared = Practice(game.prepared) if game.prepared else None
    save = _Save(
        KIND,
        FORMAT.version,
        game.record.rules,
        game.seat,
        game.level,
        game.seed,
        game.cursor,
        game.start,
        prepared,
        game.origin,
        lines,
        game.bots,
    )
    return msgspec.json.encode(save)


def load_game(path: Path) -> Game:
    with disk.reading(path):
        return _game(FORMAT.read_json(path, _Save, "save_damaged", KIND))


def _game(save: _Save) -> Game:
    rules = ruleset_file.checked(save.rules)
    nodes: list[Node] = []
    for line in save.lines:
        parent = line.after
        for move in line.moves:
            nodes.append(
                Node(parent, parse_action(move) if isinstance(move, str) else restore_deal(move, rules))
            )
            parent = len(nodes) - 1
    if max(save.cursor, save.start) >= len(nodes) or save.seat >= rules.seats:
        raise InputError("save_out_of_order")
    if save.bots and sorted((save.seat, *save.bots)) != list(range(rules.seats)):
        raise InputError("save_out_of_order")
    record = Record(rules, tuple(nodes))
    _check_legal(record)
    return Game(
        record,
        save.cursor,
        save.seat,
        save.level,
        save.seed,
        save.start,
        save.prepared,
        save.origin,
        save.bots,
    )


def _check_legal(record: Record) -> None:
    states: list[HandState] = []
    for index, node in enumerate(record.nodes):
        if node.parent is not None and node.parent >= index:
            raise InputError("save_out_of_order")
        before = None if node.parent is None else states[node.parent]
        if isinstance(node.move, Dealt) and (before is None or before.result):
            states.append(turn.deal(node.move, record.rules)[-1])
        elif isinstance(node.move, Dealt) or before is None:
            raise InputError("save_out_of_order")
        else:
            try:
                states.append(turn.play(before, node.move)[-1])
            except turn.IllegalAction:
                raise InputError("move_illegal", move=node.move) from None
