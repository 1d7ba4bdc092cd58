"""The point sticks that change hands after a settlement, with a row for each payment."""

from collections import Counter
from functools import partial

from pygame import FRect

from nagashi.engine.point_sticks import PointSticks
from nagashi.engine.settlement.payments import POT, Transfer
from nagashi.engine.settlement.settle import Settlement
from nagashi.text.catalogue import points, say
from nagashi.text.names import SeatNames
from nagashi.text.score_sheet import leftover_fate
from nagashi.training.referee.payments import exchange_for, payments_of
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import LABEL, SMALL, Style

STICK_LENGTH, PILE_PITCH = 66, 76
CAPTION, NOTE = Style(14, bold=True), Style(16)


def hand_over_blocks(ui: Ui, settlement: Settlement, names: SeatNames) -> list[Block]:
    """Leftover sticks stand apart, or they would seem to be the hand's winnings."""
    blocks = _payment_blocks(ui, payments_of(settlement.hand_steps), names)
    if fate := leftover_fate(settlement):
        blocks.append(cards.section(ui, say("sheet.leftover", fate=fate)))
        blocks += _payment_blocks(ui, payments_of(settlement.verdict.steps), names)
    return blocks


def _payment_blocks(ui: Ui, payments: list[Transfer], names: SeatNames) -> list[Block]:
    rows: list[Block] = [Drawn(42, partial(_draw_payment, payment, names)) for payment in payments]
    if any(payment.payer != POT for payment in payments):
        rows.append(Text(say("sheet.usual_sticks"), NOTE, ui.colours.muted, linked=False))
    return [Card(rows, padding=(16, 8), gap=2)] if rows else []


def _draw_payment(payment: Transfer, names: SeatNames, ui: Ui, rect: FRect) -> None:
    exchange = exchange_for(payment, names.position.scores)
    words, rect = layout.cut_left(rect, rect.w * 0.27, 8)
    payer = say("sheet.the_table") if payment.payer == POT else names.title(payment.payer)
    route = say("sheet.pays", payer=payer, payee=names.title(payment.payee))
    ui.text(route, words.midleft, SMALL, within=words.w)
    figure, rect = layout.cut_left(rect, 70, 14)
    ui.text(points(payment.amount), figure.midright, LABEL, anchor="midright", within=figure.w)
    piles = len(set(exchange.given)) + (len(set(exchange.change)) + 1 if exchange.change else 0)
    pitch = min(PILE_PITCH, rect.w / piles)
    rect = _draw_piles(ui, rect, exchange.given, pitch)
    if exchange.change:
        label, rect = layout.cut_left(rect, pitch, 0)
        ui.text(say("sheet.change"), label.center, SMALL, ui.colours.muted, "center", label.w - 6)
        _draw_piles(ui, rect, exchange.change, pitch)


def _draw_piles(ui: Ui, rect: FRect, sticks: PointSticks, pitch: float) -> FRect:
    """One stick of each value over how many. Returns the room that is left."""
    for value, count in Counter(sticks).items():
        place, rect = layout.cut_left(rect, pitch, 0)
        ui.stick(value, (place.centerx, place.y + 11), min(STICK_LENGTH, pitch - 8))
        at = (place.centerx, place.y + 29)
        ui.text(f"{points(value)}×{count}", at, CAPTION, ui.colours.muted, "center", pitch - 2)
    return rect
