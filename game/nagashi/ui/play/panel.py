"""The cards beside a game in play: the most urgent first, and briefer when they would not fit."""

from enum import IntEnum

from pygame import FRect

from nagashi.engine.events import Action, Dealt, Move
from nagashi.engine.legal import Refusal
from nagashi.files.settings import Settings
from nagashi.players.coach import Advice
from nagashi.text.catalogue import say
from nagashi.text.coach import columns_of
from nagashi.text.rules import rule_sentence
from nagashi.text.steps import provenance
from nagashi.training.play.session import Game
from nagashi.ui.kit.blocks import Block, Card, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.play.coach_panel import Coach, watch_blocks
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table import hand_aids, lamp_panel, waits_panel
from nagashi.ui.table.live import TableSnapshot
from nagashi.ui.table.odds_panel import is_likely, nine_terminals_blocks, odds_blocks

GAP = 10


class _Cut(IntEnum):
    """What gives way for want of room, in this order."""

    NOTHING = 0
    DORA = 1
    LAMP_WORDS = 2
    WORKINGS = 3
    NOTES = 4
    USEFUL = 5
    SAFETY_WORDS = 6
    ODDS = 7
    LAMP = 8
    WAITS = 9
    SAFETY = 10


def draw_cards(
    ui: Ui,
    rect: FRect,
    game: Game,
    snapshot: TableSnapshot,
    coach: Coach,
    refusal: Refusal | None,
    pointed: Action | None,
    settings: Settings,
    trying: bool,
) -> None:
    """It leads with the nagashi while the coach follows that, and else with the hand."""
    view, lamp = snapshot.view, snapshot.lamps[snapshot.view.seat]
    following = coach.follows_lamp(snapshot, settings.always_nagashi)
    leading = following and lamp.alive
    nine = nine_terminals_blocks(ui, snapshot, game.level)
    urgent = [*_rulings(ui, snapshot, refusal), *nine, *watch_blocks(ui, snapshot), *coach.blocks(ui, view)]
    first_hand = _in_first_hand(game)
    failed = coach.practising and lamp.spoiler and view.rules.nagashi.played
    if failed:
        urgent.append(Card([Text(say("practice.spoiled"))], ui.colours.gold, padding=(18, 10)))
    notes = _origins(game, trying) if first_hand and not failed else []
    on_course = leading and coach.practising  # a safe simple or a way to tenpai would lure the player off it
    defends, builds = settings.show_safe and not on_course, not (on_course or view.me.is_dead)
    shows_useful = settings.show_useful and builds and not leading
    useful = hand_aids.useful_blocks(ui, snapshot, pointed) if shows_useful else []
    waits = waits_panel.waits_blocks(ui, snapshot, pointed) if settings.show_waits and builds else []
    in_reach = coach.practising or is_likely(snapshot, game.level)
    # The odds assume a shuffled wall, and one estimate of the chance is enough at a time.
    has_odds = leading and not (game.prepared or nine or _estimates_nagashi(coach))
    arranged = game.origin == "scenario" and first_hand
    declaring = pointed is not None and pointed.move is Move.RIICHI  # when the waits matter most
    safety_cut, waits_cut = (_Cut.WAITS, _Cut.SAFETY) if declaring else (_Cut.SAFETY, _Cut.WAITS)
    for cut in _Cut:
        told = lamp_panel.lamp_blocks(ui, view, lamp, cut >= _Cut.LAMP_WORDS, in_reach) if following else []
        heading = told.pop(0) if leading else hand_aids.hand_headline(snapshot)
        odds = odds_blocks(ui, snapshot, game.level, cut >= _Cut.WORKINGS, arranged) if has_odds else []
        safety = (
            hand_aids.safety_blocks(ui, snapshot, cut >= _Cut.SAFETY_WORDS, coach.risked) if defends else []
        )
        dora = [] if following or safety or coach.said else hand_aids.dora_blocks(ui, snapshot)
        cards = [
            heading,
            *urgent,
            *(told if cut < _Cut.LAMP else []),
            *(notes if cut < _Cut.NOTES else []),
            *(odds if cut < _Cut.ODDS else []),
            *(safety if cut < safety_cut else []),
            *(waits if cut < waits_cut else []),
            *(useful if cut < _Cut.USEFUL else []),
            *(dora if cut < _Cut.DORA else []),
        ]
        if Stack(cards, GAP).height(ui, rect.w) <= rect.h:
            break
    column(ui, "cards", rect, cards, GAP)


def _estimates_nagashi(coach: Coach) -> bool:
    return isinstance(coach.said, Advice) and "nagashi" in columns_of(coach.said)


def _in_first_hand(game: Game) -> bool:
    """Looks back no further than the last deal, since a whole game is too long to walk in every frame."""
    nodes, index = game.record.nodes, game.cursor
    while not isinstance(nodes[index].move, Dealt):
        index = nodes[index].parent or 0
    return index <= game.start


def _rulings(ui: Ui, snapshot: TableSnapshot, refusal: Refusal | None) -> list[Block]:
    """What the rules have to say about this very moment."""
    cards: list[Block] = [waits_panel.refusal_card(ui, refusal, snapshot.view.rules)] if refusal else []
    if any(choice.move is Move.NOTEN for choice in snapshot.view.choices):
        cards.append(Card([Text(say("table.declare"))], ui.colours.gold))
    rules = snapshot.view.rules
    for option in snapshot.rules_at_work:
        words = [Text(rule_sentence(rules, option), SMALL), source_line(ui, provenance(rules, option))]
        cards.append(Card(words, padding=(18, 10), gap=0))
    return cards


def _origins(game: Game, trying: bool) -> list[Block]:
    """Where the deal came from, and that a try is not saved."""
    keys = [f"practice.{game.prepared}.task"] if game.prepared else []
    if game.origin:
        keys.append(f"table.from_{game.origin}")
    if trying:
        keys.append("review.not_saved")
    return [Card([Text(say(key), SMALL)], padding=(18, 10)) for key in keys]
