"""The cards beside a game in play: the most urgent first, and briefer when they would not fit."""

from enum import IntEnum

from pygame import FRect

from nagashi.engine.events import Action, Dealt, Move
from nagashi.engine.legal import Refusal
from nagashi.text.catalogue import say
from nagashi.text.rules import rule_sentence
from nagashi.text.steps import provenance
from nagashi.training.play.session import Game
from nagashi.ui.kit.blocks import Block, Card, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.play.coach_panel import Coach, watch_blocks
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table import hand_panel
from nagashi.ui.table.live import TableSnapshot
from nagashi.ui.table.odds_panel import nine_terminals_blocks, odds_blocks

GAP = 10
_WAITS_ROOM = 140  # kept for the waits whatever is pointed at, so that pointing seldom moves a card


class _Cut(IntEnum):
    """What gives way for want of room, in this order."""

    NOTHING = 0
    PLAIN_HAND = 1
    LAMP_WORDS = 2
    WORKINGS = 3
    NOTES = 4
    ODDS = 5
    LAMP = 6


def draw_cards(
    ui: Ui,
    rect: FRect,
    game: Game,
    snapshot: TableSnapshot,
    coach: Coach,
    refusal: Refusal | None,
    pointed: Action | None,
) -> None:
    view = snapshot.view
    nine = nine_terminals_blocks(ui, snapshot, game.level)
    urgent = [*_notices(ui, snapshot, refusal), *nine, *watch_blocks(ui, snapshot)]
    said = coach.blocks(ui, view)
    first_hand = _in_first_hand(game)
    prepared = bool(game.prepared) or (game.origin == "scenario" and first_hand)
    failed = coach.practising and snapshot.lamps[view.seat].spoiler
    if failed:
        urgent.append(Card([Text(say("practice.spoiled"))], ui.colours.gold, padding=(18, 10)))
    notes = _notes(game) if first_hand and not failed else []
    plain = [] if failed or snapshot.lamps[view.seat].alive else hand_panel.plain_hand_blocks(ui, snapshot)
    waits = hand_panel.waits_blocks(ui, snapshot, pointed)
    room = rect.h - sum(max(_WAITS_ROOM * ui.text_scale, card.height(ui, rect.w)) + GAP for card in waits)
    for cut in _Cut:
        lamp = hand_panel.lamp_blocks(ui, view, snapshot.lamps[view.seat], brief=cut >= _Cut.LAMP_WORDS)
        odds = odds_blocks(ui, snapshot, game.level, cut >= _Cut.WORKINGS, prepared)
        cards = [
            *urgent,
            *(lamp if cut < _Cut.LAMP else []),
            *(notes if cut < _Cut.NOTES else []),
            *(odds if cut < _Cut.ODDS and not nine else []),
            *(plain if cut < _Cut.PLAIN_HAND else []),
            *said,
        ]
        if Stack(cards, GAP).height(ui, rect.w) <= room:
            break
    column(ui, "cards", rect, [*cards, *waits], GAP)


def _in_first_hand(game: Game) -> bool:
    """Looks back no further than the last deal, since a whole game is too long to walk in every frame."""
    nodes, index = game.record.nodes, game.cursor
    while not isinstance(nodes[index].move, Dealt):
        index = nodes[index].parent or 0
    return index <= game.start


def _notices(ui: Ui, snapshot: TableSnapshot, refusal: Refusal | None) -> list[Block]:
    cards: list[Block] = [hand_panel.refusal_card(ui, refusal, snapshot.view.rules)] if refusal else []
    if any(choice.move is Move.NOTEN for choice in snapshot.view.choices):
        cards.append(Card([Text(say("table.declare"))], ui.colours.gold))
    rules = snapshot.view.rules
    for option in snapshot.rules_at_work:
        words = [Text(rule_sentence(rules, option), SMALL), source_line(ui, provenance(rules, option))]
        cards.append(Card(words, padding=(18, 10), gap=0))
    return cards


def _notes(game: Game) -> list[Block]:
    """Where the deal came from."""
    keys = [f"practice.{game.prepared}.task"] if game.prepared else []
    if game.origin:
        keys.append(f"table.from_{game.origin}")
    return [Card([Text(say(key), SMALL)], padding=(18, 10)) for key in keys]
