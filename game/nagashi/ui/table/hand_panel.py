"""The cards beside a hand in progress: the lamp, the waits, and why a win was not on offer."""

from functools import lru_cache, partial

from pygame import FRect

from nagashi.engine import shapes, tenpai
from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.hand_value import dora_kind
from nagashi.engine.lamp import Lamp
from nagashi.engine.legal import Refusal
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile, count_kinds
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import Wait, waits_of
from nagashi.text.catalogue import say
from nagashi.text.lamp import furiten_sentence, lamp_words, refusal_words
from nagashi.text.names import SeatNames, tile_name
from nagashi.text.steps import provenance
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Stack, Text, Tiles
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, SMALL, TITLE
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table.lamp_light import BRIGHT
from nagashi.ui.table.live import TableSnapshot


def lamp_blocks(ui: Ui, view: SeatView, lamp: Lamp, brief: bool = False) -> list[Block]:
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
    heading = Line(title, TITLE, ink)
    return [heading if brief else Stack([heading, Text(body, BODY)], 0), Card(meter, padding=(18, 10), gap=6)]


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


def plain_hand_blocks(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    """What matters once there is no nagashi to play for."""
    view, muted = snapshot.view, ui.colours.muted
    dora = [Tile(dora_kind(tile, view.position.seats)) for tile in snapshot.indicators[0]]
    words = Stack([Text(say("hand.dora"), HEADING), Text(say("hand.about_dora"), SMALL, muted)], 4)
    cards: list[Block] = [
        Card([Beside(words, Tiles(dora, 40), 42)] if len(dora) == 1 else [words, Tiles(dora, 34)])
    ]
    if (steps := shapes.shanten(count_kinds(view.me.hand), view.rules.seats)) > 0:
        about = Text(say("hand.about_steps"), SMALL, muted)
        cards.append(Card([Text(say("hand.steps", count=steps), HEADING), about], gap=4))
    return cards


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
    blocks: list[Block] = [
        Text(heading, HEADING),
        Tiles(
            [Tile(w.kind) for w in waits],
            40,
            captions=[say("waits.left", count=unseen[w.kind]) for w in waits],
        ),
    ]
    notes = [] if pointed and pointed.move is Move.RIICHI else [_yaku_note(waits)]
    if blocked := tenpai.furiten(player, player.waits):
        notes.append(furiten_sentence(*blocked, view.rules))
    return [Card([*blocks, *(Text(note, SMALL, ui.colours.loss) for note in notes if note)], gap=6)]


def _ways_to_tenpai(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    tiles = _readying_discards(snapshot)
    if not tiles or any(choice.move is Move.TSUMO for choice in snapshot.view.choices):
        return []
    return [Card([Text(say("waits.ways", count=len(tiles)), HEADING), Tiles(tiles, 40)], gap=6)]


@lru_cache(maxsize=1)
def _readying_discards(snapshot: TableSnapshot) -> list[Tile]:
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
