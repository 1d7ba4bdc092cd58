"""The real table as a PNG, with a panel of words and no buttons."""

import io
import os

import pygame
from pygame import FRect

from nagashi.engine.state import HandState
from nagashi.text.catalogue import speaking_of
from nagashi.text.hand_headings import heading_of
from nagashi.text.lamp import lamp_words
from nagashi.text.names import SeatNames
from nagashi.training.handouts.subjects import Subject
from nagashi.ui.handouts.orders import HandoutKind, Order
from nagashi.ui.kit import layout, theme
from nagashi.ui.kit.blocks import Block, Card, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.painter import Painter
from nagashi.ui.kit.theme import BODY, FIGURE, HEADING, SMALL
from nagashi.ui.table import result_band
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.offscreen import open_table
from nagashi.ui.table.paint import paint
from nagashi.ui.table.result_summary import summary_blocks
from nagashi.ui.table.settling import summary_frame

SIZE = (3840, 2160)


def make(order: Order) -> bytes:
    _start_pygame()
    subject = order.subject
    ui = Ui(Painter(pygame.Surface(SIZE)), theme.palette(order.theme), labels=order.labels)
    area, (body, footer) = layout.table_and_panel(ui)
    settled = subject.settled if order.kind is HandoutKind.SETTLEMENT_PICTURE else None
    if settled:
        table = EndedTable(settled.settlement, settled.state, subject.viewer)
        paint(ui, frame := summary_frame(table, area, ui.colours))
        result_band.draw_hands(ui, table, frame.geometry)
        cards = summary_blocks(ui, settled, settled.settlement.ending, viewer=subject.viewer)
    else:
        assert subject.position
        cards = _draw_position(ui, area, subject.position, subject)
    kicker, title = heading_of(subject, settled)
    head = [Stack([Text(kicker, SMALL, ui.colours.muted), Text(title, FIGURE)], 0)]
    caption = [Text(subject.caption, BODY)] if subject.caption else []
    _draw_fitted(ui, body.union(footer), Stack([*head, *caption, *cards], 12))
    file = io.BytesIO()
    pygame.image.save(ui.surface, file, "png")
    return file.getvalue()


def _start_pygame() -> None:
    """SDL takes its pixel format from a window, so it gets one that no screen shows."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(1, 1), hidden=True)
    window.get_surface()
    window.destroy()


def _draw_position(ui: Ui, area: FRect, state: HandState, subject: Subject) -> list[Block]:
    viewer = subject.nearest(state.position)
    table = open_table(state, viewer, subject.all_hands)
    table.draw(ui, table.geometry(area))
    if state.result:
        return []
    names = SeatNames(state.position, viewer)
    with speaking_of("" if viewer == names.own else names.title(viewer)):
        title, body = lamp_words(table.lamp, names, state.rules)
    return [Card([Text(title, HEADING), Text(body)], ui.colours.gold if table.lamp.alive else None)]


def _draw_fitted(ui: Ui, rect: FRect, words: Block) -> None:
    """A picture cannot scroll, so long words get smaller."""
    while words.height(ui, rect.w) > rect.h and ui.text_scale > 0.3:
        ui.text_scale *= 0.95
    words.draw(ui, rect)
