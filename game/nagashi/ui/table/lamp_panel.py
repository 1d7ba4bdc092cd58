"""The lamp's heading and its meter, beside a hand in progress."""

from functools import partial

from pygame import FRect

from nagashi.engine.lamp import Lamp
from nagashi.engine.view import SeatView
from nagashi.players.coach.stakes import nagashi_points
from nagashi.text.catalogue import say
from nagashi.text.lamp import lamp_words
from nagashi.text.names import SeatNames
from nagashi.text.steps import provenance
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Stack, Text
from nagashi.ui.kit.cards import tile_card
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, SMALL, TITLE
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table.lamp_light import BRIGHT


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
        if lamp.spoiler.tile:
            return [tile_card(words, [lamp.spoiler.tile])]
        return [Card([words, source_line(ui, provenance(view.rules, lamp.spoiler.option))], gap=4)]
    in_hand = min(len(lamp.keepers), lamp.to_go)
    tally = say("lamp.tally", made=lamp.clean, held=len(lamp.keepers), short=lamp.to_go - in_hand)
    meter: list[Block] = [
        Text(say("lamp.to_go", count=lamp.to_go), HEADING),
        Drawn(24, partial(_draw_meter, lamp.clean, in_hand, lamp.to_go)),
        Line(tally, SMALL, muted),
    ]
    if lamp.to_go and not brief and (lamp.keepers or view.must_discard(view.seat)):
        meter.append(Text(say("lamp.keepers" if lamp.keepers else "lamp.no_keepers"), SMALL, muted))
    ink = ui.colours.gold if in_reach or lamp.progress >= BRIGHT else ui.colours.text
    if in_reach:
        title, body = say("lamp.in_reach"), say("lamp.pays", points=nagashi_points(view))
    heading = Line(title, TITLE, ink)
    return [
        heading if brief and not in_reach else Stack([heading, Text(body, BODY)], 0),
        Card(meter, padding=(18, 10), gap=6),
    ]


def _draw_meter(made: int, in_hand: int, to_go: int, ui: Ui, rect: FRect) -> None:
    """One pip for each discard: full when made, half full when the tile is in hand."""
    for index, pip in enumerate(layout.columns(rect, max(1, made + to_go), 4)):
        if index < made:
            ui.box(pip, ui.colours.gold_fill, ui.colours.gold, 4, 1.5)
        elif index < made + in_hand:
            ui.box(layout.cut_bottom(pip, pip.h / 2)[0], ui.colours.gold_fill, radius=4)
            ui.box(pip, None, ui.colours.gold, 4, 1.5)
        else:
            ui.box(pip, None, ui.colours.muted, 4, 1.5)
