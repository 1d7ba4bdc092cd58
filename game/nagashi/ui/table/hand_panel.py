"""The cards beside a hand in progress: the lamp, the waits, and why a win was not on offer."""

from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine import tenpai
from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.lamp import Lamp
from nagashi.engine.legal import Refusal
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.payments import net, ron_amount, tsumo_transfers
from nagashi.engine.state import Player
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import Wait, waits_of
from nagashi.players.coach.stakes import nagashi_points
from nagashi.text.catalogue import say
from nagashi.text.lamp import furiten_sentence, lamp_words, refusal_words
from nagashi.text.names import SeatNames, tile_name
from nagashi.text.steps import provenance
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Row, Stack, Text, Tiles
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, SMALL, TITLE
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table.lamp_light import BRIGHT
from nagashi.ui.table.live import TableSnapshot


class _Value(NamedTuple):
    tsumo: bool
    points: int  # without honba, sticks, ippatsu or ura dora
    yaku: tuple[tuple[str, int], ...]


def lamp_blocks(
    ui: Ui, view: SeatView, lamp: Lamp, brief: bool = False, in_reach: bool = False
) -> list[Block]:
    """A nagashi that is `in_reach` is headed by what it would pay."""
    title, body = lamp_words(lamp, SeatNames(view.position, view.seat), view.rules)
    muted = ui.colours.muted
    if not lamp.played:
        source = source_line(ui, provenance(view.rules, "nagashi.played"))
        return [Card([Text(title, HEADING, muted), Text(body, SMALL, muted), source], gap=4)]
    if lamp.spoiler:
        words = Stack([Text(title, HEADING, muted), Text(body, SMALL, muted)], 4)
        return [Card([Beside(words, Tiles([lamp.spoiler.tile], 40), 42)])]
    in_hand = min(len(lamp.keepers), lamp.to_go)
    tally = say("lamp.tally", made=lamp.clean, held=in_hand, short=lamp.to_go - in_hand)
    meter: list[Block] = [
        Text(say("lamp.to_go", count=lamp.to_go), HEADING),
        Drawn(24, partial(_draw_meter, lamp.clean, in_hand, lamp.to_go)),
        Line(tally, SMALL, muted),
    ]
    if lamp.to_go and not brief and (lamp.keepers or view.must_discard(view.seat)):
        meter.append(Text(say("lamp.keepers" if lamp.keepers else "lamp.no_keepers"), SMALL, muted))
    ink = ui.colours.gold if lamp.progress >= BRIGHT else ui.colours.text
    if in_reach:
        title, body, ink = (
            say("lamp.in_reach"),
            say("lamp.pays", points=nagashi_points(view)),
            ui.colours.gold,
        )
    heading = Line(title, TITLE, ink)
    return [
        heading if brief and not in_reach else Stack([heading, Text(body, BODY)], 0),
        Card(meter, padding=(18, 10), gap=6),
    ]


def _draw_meter(made: int, in_hand: int, to_go: int, ui: Ui, rect: FRect) -> None:
    """One pip for each discard: full when made, half full when the tile is in hand."""
    for index, pip in enumerate(layout.columns(rect, max(1, made + to_go), 4)):
        if index < made:
            ui.box(pip, ui.colours.gold_fill, radius=4)
        elif index < made + in_hand:
            ui.box(layout.cut_bottom(pip, pip.h / 2)[0], ui.colours.gold_fill, radius=4)
            ui.box(pip, None, ui.colours.gold_fill, 4, 1.5)
        else:
            ui.box(pip, None, ui.colours.muted, 4, 1.5)


def refusal_card(ui: Ui, refusal: Refusal, rules: Ruleset) -> Card:
    title, body = refusal_words(refusal, rules)
    words = Stack([Text(title, HEADING, ui.colours.loss), Text(body, SMALL)], 4)
    return Card([Beside(words, Tiles([refusal.tile], 40), 42)], ui.colours.loss)


def waits_blocks(ui: Ui, snapshot: TableSnapshot, pointed: Action | None) -> list[Block]:
    """The waits now or, while a discard is due, after the tile that is pointed at."""
    view = snapshot.view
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
def _wait_values(snapshot: TableSnapshot, discard: Tile | None, declaring: bool) -> dict[int, _Value | None]:
    view = snapshot.view
    player = view.after_discarding(discard) if discard else view.me
    player = replace(player, riichi_at=view.clock if declaring else player.riichi_at, ippatsu=False)
    return {
        kind: _value_on(view, player, Tile(kind)) for kind in tenpai.drawable_waits(player.hand, player.melds)
    }


def _value_on(view: SeatView, player: Player, tile: Tile) -> _Value | None:
    """By ron where that is possible, and else by tsumo."""
    seat, position, rules = view.seat, view.position, view.rules
    for tsumo in (True,) if tenpai.furiten(player, player.waits) else (False, True):
        moment = WinMoment(tsumo, dora=view.dora_indicators)
        if value := evaluate((*player.hand, tile), tile, player, seat, position, rules, moment):
            by_tsumo = net(tsumo_transfers(position, seat, value.base, rules), seat)
            return _Value(tsumo, by_tsumo if tsumo else ron_amount(position, seat, value.base), value.yaku)
    return None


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
    view = snapshot.view
    after = {c.tiles[0]: view.after_discarding(c.tiles[0]) for c in view.choices if c.move is Move.DISCARD}
    return [tile for tile, player in after.items() if tenpai.drawable_waits(player.hand, player.melds)]


_waits_of = lru_cache(maxsize=64)(waits_of)  # a hand outlasts the other seats' turns


def _yaku_note(waits: tuple[Wait, ...]) -> str:
    if all(wait.by_ron for wait in waits):
        return ""
    if not any(wait.by_tsumo for wait in waits):
        return say("waits.no_yaku")
    return say("waits.some_yaku" if any(wait.by_ron for wait in waits) else "waits.tsumo_only")
