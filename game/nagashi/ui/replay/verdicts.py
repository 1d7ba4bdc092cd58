"""The coach's verdict on a reviewed move."""

from nagashi.text.catalogue import say
from nagashi.text.review import move_name, reason_of
from nagashi.training.review.judging import JudgedMove
from nagashi.ui.kit.blocks import Card, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL


def card(ui: Ui, move: JudgedMove) -> Card:
    played, advised = (move_name(one.action) for one in (move.assessment.played, move.assessment.best))
    moves = say("cli.review.moves", played=played, advised=advised).strip()
    return Card([Text(reason_of(move), HEADING), Text(moves, SMALL)], ui.colours.line)
