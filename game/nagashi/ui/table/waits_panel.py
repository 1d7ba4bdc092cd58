"""The cards about a ready hand: its waits, the ways to tenpai, and why a win was not on offer."""

from functools import lru_cache

from nagashi.engine import tenpai
from nagashi.engine.events import DISCARDS, Action, Foul, Move
from nagashi.engine.legal import Refusal
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile
from nagashi.engine.waiting import Wait, waits_of
from nagashi.players.analysis import ready
from nagashi.players.analysis.ready import WaitValue
from nagashi.text.catalogue import say
from nagashi.text.lamp import furiten_sentence, refusal_words
from nagashi.text.names import tile_name
from nagashi.text.rules import rule_sentence
from nagashi.ui.kit.blocks import Block, Card, Row, Stack, Text, Tiles
from nagashi.ui.kit.cards import tile_card
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL
from nagashi.ui.table.live import TableSnapshot


def refusal_card(ui: Ui, refusal: Refusal, rules: Ruleset) -> Card:
    title, body = refusal_words(refusal, rules)
    words = Stack([Text(title, HEADING, ui.colours.loss), Text(body, SMALL)], 4)
    return tile_card(words, [refusal.tile], ui.colours.loss)


def waits_blocks(ui: Ui, snapshot: TableSnapshot, pointed: Action | None) -> list[Block]:
    """The waits now or, while a discard is due, after the tile that is pointed at."""
    view = snapshot.view
    for foul in (Foul.DEAD_HAND, Foul.NOTEN_RIICHI):
        if foul in view.me.fouls:
            ruling = Text(rule_sentence(view.rules, f"penalty.{foul}"), SMALL)
            return [Card([Text(say(f"foul.{foul}"), HEADING, ui.colours.loss), ruling], gap=4)]
    discard = pointed.tiles[0] if pointed and pointed.move in DISCARDS else None
    if view.must_discard(view.seat) and discard is None:
        discard = view.drawn if view.me.in_riichi else None
        if discard is None:
            return _ways_to_tenpai(ui, snapshot)
    player = view.after_discarding(discard) if discard else view.me
    waits = _waits_of(player, view.seat, view.position, view.rules)
    if not waits:
        return _ways_to_tenpai(ui, snapshot) if discard else []
    unseen = view.unseen()
    heading = (
        say("waits.after", tile=tile_name(discard)) if discard and not view.me.in_riichi else say("waits.now")
    )
    declaring = bool(pointed and pointed.move is Move.RIICHI)
    blocks: list[Block] = [Text(heading, HEADING)]
    for (worth, yaku), kinds in _waits_by_value(snapshot, discard, declaring).items():
        left = [say("waits.left", count=unseen[kind]) for kind in kinds]
        tiles = Tiles([Tile(kind) for kind in kinds], 36, captions=left)
        words = (
            [Text(worth, LABEL), Text(yaku, SMALL, ui.colours.muted)]
            if yaku
            else [Text(worth, LABEL, ui.colours.loss)]
        )
        blocks.append(Row([tiles, Stack(words, 0)], (min(len(kinds), 4), 6 - min(len(kinds), 3)), 6))
    notes = [] if declaring else [_yaku_note(waits)]
    if blocked := tenpai.furiten(player, player.waits):
        notes.append(furiten_sentence(*blocked, view.rules))
    return [Card([*blocks, *(Text(note, SMALL, ui.colours.loss) for note in notes if note)], gap=6)]


@lru_cache(maxsize=16)
def _wait_values(
    snapshot: TableSnapshot, discard: Tile | None, declaring: bool
) -> dict[int, WaitValue | None]:
    return ready.wait_values(snapshot.view, discard, declaring)


def _waits_by_value(
    snapshot: TableSnapshot, discard: Tile | None, declaring: bool
) -> dict[tuple[str, str], list[int]]:
    """The waits, grouped under their points and yaku in words."""
    groups: dict[tuple[str, str], list[int]] = {}
    for kind, value in _wait_values(snapshot, discard, declaring).items():
        words = say("waits.without_yaku"), ""
        if value:
            worth = say("waits.by_tsumo" if value.tsumo else "waits.by_ron", points=value.points)
            words = worth, say("list.comma").join(say(f"yaku.{name}") for name, _ in value.yaku)
        groups.setdefault(words, []).append(kind)
    return groups


def _ways_to_tenpai(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    tiles = readying_discards(snapshot)
    if not tiles or any(choice.move is Move.TSUMO for choice in snapshot.view.choices):
        return []
    return [Card([Text(say("waits.ways", count=len(tiles)), HEADING), Tiles(tiles, 40)], gap=6)]


@lru_cache(maxsize=1)
def readying_discards(snapshot: TableSnapshot) -> list[Tile]:
    return ready.readying_discards(snapshot.view)


_waits_of = lru_cache(maxsize=64)(waits_of)  # a hand outlasts the other seats' turns


def _yaku_note(waits: tuple[Wait, ...]) -> str:
    if all(wait.by_ron for wait in waits):
        return ""
    if not any(wait.by_tsumo for wait in waits):
        return say("waits.no_yaku")
    return say("waits.some_yaku" if any(wait.by_ron for wait in waits) else "waits.tsumo_only")
