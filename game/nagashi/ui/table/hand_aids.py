"""The cards that help with an ordinary hand: how near it is, what brings it nearer, and what is safe."""

from functools import lru_cache

from nagashi.engine import shapes, tenpai
from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.hand_value import dora_kind
from nagashi.engine.tiles import Tile, count_kinds
from nagashi.engine.waiting import readiness
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.analysis.efficiency import Efficiency, efficiency, less, links, promise
from nagashi.players.coach.safety import Safety, safety
from nagashi.text.catalogue import say
from nagashi.text.coach import chance
from nagashi.text.names import SeatNames, tile_name
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text, Tiles
from nagashi.ui.kit.cards import tile_card
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL, TITLE
from nagashi.ui.table.live import TableSnapshot
from nagashi.ui.table.waits_panel import readying_discards

_MOST_SHOWN = 5
_PER_ROW = 10


def hand_headline(snapshot: TableSnapshot) -> Block:
    if snapshot.view.me.is_dead:
        return Line(say("foul.dead_hand"), TITLE)
    steps = _steps(snapshot)
    return Line(say("hand.steps", count=steps) if steps > 0 else say(f"hand.{_standing(snapshot)}"), TITLE)


@lru_cache(maxsize=1)
def _standing(snapshot: TableSnapshot) -> str:
    """Of a hand that is at most one tile short."""
    view = snapshot.view
    if _can_win(snapshot):
        return "can_win"
    if view.me.in_riichi:
        return "in_riichi"
    if view.must_discard(view.seat):
        return "can_be_ready" if readying_discards(snapshot) else "in_play"
    ready = readiness(view.me, view.seat, view.position, view.rules)
    return "ready" if tenpai.counts_as_tenpai(ready, view.rules) else "not_ready"


def _can_win(snapshot: TableSnapshot) -> bool:
    return any(choice.move in (Move.RON, Move.TSUMO) for choice in snapshot.view.choices)


def dora_blocks(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    dora = [Tile(dora_kind(tile, snapshot.view.position.seats)) for tile in snapshot.indicators[0]]
    words = Stack([Text(say("hand.dora"), HEADING), Text(say("hand.about_dora"), SMALL, ui.colours.muted)], 4)
    return [tile_card(words, dora)]


def useful_blocks(ui: Ui, snapshot: TableSnapshot, pointed: Action | None) -> list[Block]:
    """The tiles that bring the hand a step nearer, as it is or after the discard that is pointed at."""
    view, muted = snapshot.view, ui.colours.muted
    folding = riichi_threats(view) and _steps(snapshot) > 1  # safety is the one thing to say then
    if folding or _steps(snapshot) <= 0 or snapshot.exhausted or snapshot.result:
        return []
    discard = pointed.tiles[0] if pointed and pointed.move in DISCARDS else None
    if view.must_discard(view.seat) and discard is None:
        return _widest_discards(ui, snapshot)
    left, unseen = _left(snapshot, discard), view.unseen()
    tiles = [Tile(kind) for kind in left.accepts if unseen[kind]]
    heading = say("useful.after", tile=tile_name(discard)) if discard else say("useful.now")
    blocks: list[Block] = [Line(heading, HEADING)]
    if left.shanten > _steps(snapshot):
        blocks.append(Text(say("useful.step_back"), SMALL, ui.colours.loss))
    else:
        blocks += [Tiles(tiles[start : start + _PER_ROW], 31) for start in range(0, len(tiles), _PER_ROW)]
        blocks.append(Text(say("useful.copies", count=left.copies), SMALL, muted))
    return [Card(blocks, gap=6)]


def safety_blocks(ui: Ui, snapshot: TableSnapshot, brief: bool, risked: Tile | None) -> list[Block]:
    """Against every riichi at once: the safe tiles, and then the least risky.

    `risked` is a discard whose risk the coach is still speaking of.
    """
    view = snapshot.view
    settled = view.me.in_riichi or _can_win(snapshot) or snapshot.exhausted or snapshot.result
    if settled or not (found := _safety(snapshot)):
        return []
    tiles = [*found.safe, *found.risks][: max(len(found.safe), _MOST_SHOWN)]
    captions = [say("safety.safe") if tile in found.safe else chance(found.risks[tile]) for tile in tiles]
    names = SeatNames(view.position, view.seat)
    title = Line(names.about("safety.title", found.seats), HEADING)
    blocks: list[Block] = [title, Tiles(tiles, 40, captions=captions)]
    if risked and any(tile.kind == risked.kind for tile in found.safe):
        blocks.append(Text(say("safety.passed", tile=tile_name(risked)), SMALL))
    if not brief:
        notes = [names.about("safety.about" if found.safe else "safety.none", found.seats)]
        notes += [say("safety.figures")] * (len(tiles) > len(found.safe))
        blocks.append(Text(say("list.between_sentences").join(notes), SMALL, ui.colours.muted))
    return [Card(blocks, padding=(18, 10), gap=6)]


def _widest_discards(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    after = {c.tiles[0]: _left(snapshot, c.tiles[0]) for c in snapshot.view.choices if c.move is Move.DISCARD}
    nearest = [tile for tile, left in after.items() if left.shanten == _steps(snapshot)]
    counts, seats = count_kinds(snapshot.view.me.hand), snapshot.view.rules.seats
    # The loosest first among equals: on the way to seven pairs, every single tile counts the same.
    nearest.sort(key=lambda tile: links(counts, tile.kind) + promise(tile.kind, seats))
    tiles = sorted(nearest, key=lambda tile: -after[tile].copies)[:_MOST_SHOWN]
    if not tiles:
        return []
    row = Tiles(tiles, 40, captions=[say("useful.count", count=after[tile].copies) for tile in tiles])
    about = Text(say("useful.about_widest"), SMALL, ui.colours.muted)
    return [Card([Line(say("useful.widest"), HEADING), row, about], gap=6)]


@lru_cache(maxsize=1)
def _steps(snapshot: TableSnapshot) -> int:
    return shapes.shanten(count_kinds(snapshot.view.me.hand), snapshot.view.rules.seats)


@lru_cache(maxsize=16)
def _left(snapshot: TableSnapshot, discard: Tile | None) -> Efficiency:
    view = snapshot.view
    counts = count_kinds(view.me.hand)
    return efficiency(less(counts, discard.kind) if discard else counts, view.unseen(), view.rules.seats)


@lru_cache(maxsize=1)
def _safety(snapshot: TableSnapshot) -> Safety | None:
    return safety(snapshot.view)
