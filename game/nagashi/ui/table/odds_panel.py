"""The odds beside the lamp, and beside the choice that nine terminals and honours give."""

from functools import lru_cache, partial

from pygame import FRect

from nagashi.engine.events import Move
from nagashi.engine.lamp import LATE
from nagashi.players.coach.stakes import LONG_SHOT
from nagashi.players.levels import Level
from nagashi.players.odds.chances import KokushiChance, NagashiChance, kokushi_chance, nagashi_chance
from nagashi.text.catalogue import say
from nagashi.text.odds import estimate, percent, risks_sentence, source_sentence, supply_sentence
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Colour, Style
from nagashi.ui.table.lamp_light import BRIGHT
from nagashi.ui.table.live import TableSnapshot


def is_prospect(snapshot: TableSnapshot, level: Level) -> bool:
    """Whether the viewer's nagashi is likely enough, or far enough along, to speak of unasked."""
    lamp = snapshot.lamps[snapshot.view.seat]
    return is_likely(snapshot, level) or (lamp.alive and lamp.progress >= LATE)


def is_likely(snapshot: TableSnapshot, level: Level) -> bool:
    chance = _nagashi(snapshot, level)
    return chance is not None and chance.whole >= LONG_SHOT


def odds_blocks(
    ui: Ui, snapshot: TableSnapshot, level: Level, brief: bool = False, prepared: bool = False
) -> list[Block]:
    """Nothing once the lamp is out, and only the two figures while it is dim or they are beside the point.

    `brief` drops the workings. `prepared` says that the wall was not shuffled, as the odds take it to be.
    """
    chance, view, muted = _nagashi(snapshot, level), snapshot.view, ui.colours.muted
    if chance is None or snapshot.exhausted or snapshot.result:
        return []
    exact = percent(chance.tiles_last)
    whole = percent(0) if chance.stuck else estimate(chance.whole)
    source = source_sentence(chance)
    caveat: list[Block] = [Text(say("odds.prepared"), SMALL, muted)] if prepared else []
    if snapshot.lamps[view.seat].progress < BRIGHT or prepared:
        pairs = (("odds.tiles_last", exact), ("odds.whole", whole))
        figures = [_pair(ui, say(key), text, SMALL, SMALL, muted) for key, text in pairs]
        return [Card([*figures, Text(source, SMALL, muted), *caveat], padding=(18, 10), gap=0)]
    blocks = [
        _pair(ui, say("odds.tiles_last"), exact, HEADING, FIGURE, ui.colours.gold),
        Drawn(12, partial(_draw_bar, chance.tiles_last)),
    ]
    if chance.stuck or not brief:
        blocks.append(Text(supply_sentence(chance), SMALL, muted))
    if not chance.stuck:
        blocks.append(_pair(ui, say("odds.whole"), whole, LABEL, LABEL, ui.colours.text))
        blocks.append(Text(source if brief else risks_sentence(chance), SMALL, muted))
    return [Card(blocks, padding=(18, 10), gap=4)]


def nine_terminals_blocks(ui: Ui, snapshot: TableSnapshot, level: Level) -> list[Block]:
    """While the abort is on offer, the chances of what it would give up."""
    if all(choice.move is not Move.NINE_TERMINALS for choice in snapshot.view.choices):
        return []
    kokushi, nagashi, colours = _kokushi(snapshot, level), _nagashi(snapshot, level), ui.colours
    rows = [(say("odds.nine.kokushi"), percent(kokushi.tiles_come), estimate(kokushi.whole))]
    if nagashi:
        rows.append((say("odds.nine.nagashi"), percent(nagashi.tiles_last), estimate(nagashi.whole)))
    alone = "" if nagashi else "_kokushi"
    blocks: list[Block] = [
        Text(say("odds.nine.title", count=kokushi.kinds), HEADING),
        Text(say(f"odds.nine.about{alone}"), SMALL),
        Grid([("", say("odds.nine.tiles_come"), say("odds.nine.whole")), *rows], (1.45, 1, 1.1)),
        Text(say(f"odds.nine.assumes{alone}", count=kokushi.draws), SMALL, colours.muted),
    ]
    return [Card(blocks, colours.gold, gap=4)]


@lru_cache(maxsize=4)
def _nagashi(snapshot: TableSnapshot, level: Level) -> NagashiChance | None:
    return nagashi_chance(snapshot.view, level)


@lru_cache(maxsize=1)
def _kokushi(snapshot: TableSnapshot, level: Level) -> KokushiChance:
    return kokushi_chance(snapshot.view, level)


def _pair(ui: Ui, name: str, figure: str, style: Style, figure_style: Style, ink: Colour) -> Block:
    def paint(ui: Ui, rect: FRect) -> None:
        taken = ui.text(figure, rect.midright, figure_style, ink, "midright", rect.w / 2)
        ui.text(name, rect.midleft, style, None if style.bold else ink, within=rect.w - taken.w - 10)

    return Drawn(ui.line_height(figure_style), paint)


def _draw_bar(share: float, ui: Ui, rect: FRect) -> None:
    track = rect.inflate(0, -2)
    ui.box(track, ui.colours.panel, radius=5)
    if share:
        ui.box(FRect(track.topleft, (max(track.h, track.w * share), track.h)), ui.colours.gold_fill, radius=5)
