"""The coach's card and its marks over the hand, for play, reviews and puzzles."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.players.coach import Advice
from nagashi.players.value import Estimate
from nagashi.text.catalogue import say, signed
from nagashi.text.coach import advice_title, columns_of, figure, nagashi_note, reason, threat_warning
from nagashi.text.names import SeatNames
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Colour, Style
from nagashi.ui.table.placement import Placed

_WEIGHTS = (1.35, 1, 1.15)
_MARK = Style(14, bold=True)
_MOST_AS_GOOD = 3  # more marks than this say nothing


def coach_card(ui: Ui, advice: Advice, names: SeatNames, kicker: str = "") -> Card:
    """What to do, the line that says why, and the figures of both choices."""
    colours = ui.colours
    blocks: list[Block] = [Line(kicker, SMALL, colours.muted)] if kicker else []
    blocks += [Line(advice_title(advice), HEADING), Text(reason(advice, names), SMALL)]
    if warning := threat_warning(advice, names):
        blocks.append(Text(warning, SMALL, colours.loss))
    elif note := nagashi_note(advice):
        blocks.append(Text(note, SMALL, colours.muted))
    if advice.rival:
        blocks.append(Drawn(ui.line_height(SMALL), partial(_draw_headings, advice)))
        blocks += [Drawn(42, partial(_draw_row, advice, *row)) for row in _rows(ui, advice, names)]
    faulted = advice.played is not None and advice.played not in advice.fine
    return Card(blocks, colours.loss if faulted else colours.gain, padding=(18, 10), gap=3)


def draw_marks(ui: Ui, hand: Sequence[Placed], advice: Advice, names: SeatNames) -> None:
    """Best, As good and the played move, each over its tile. `hand` is as it was before the move."""
    same_tile = advice.rival and advice.rival.action.tiles == advice.action.tiles
    best = "riichi" if advice.action.move is Move.RIICHI else "quiet" if same_tile else "best"
    marks: dict[Action, tuple[str, Colour]] = {advice.action: (say(f"coach.mark.{best}"), ui.colours.gain)}
    if advice.played and advice.played != advice.action:
        who = names.title(advice.view.seat)
        label = f"{who} · {signed(-advice.cost)}" if advice.cost else who
        marks[advice.played] = label, ui.colours.text if advice.played in advice.fine else ui.colours.loss
    for action in advice.fine[1 : 1 + _MOST_AS_GOOD]:
        if action.move is advice.action.move:
            marks.setdefault(action, (say("coach.mark.as_good"), ui.colours.text))
    taken: list[FRect] = []
    for action, (label, fill) in marks.items():
        places = [p.rect for p in hand if action.move in DISCARDS and p.tile == action.tiles[0]]
        if places:
            pill = FRect(0, 0, max(ui.text_width(label, _MARK) + 8, 52), 22)
            pill.midbottom = places[-1].centerx, places[-1].top - 13
            while pill.collidelist(taken) >= 0:
                pill.y -= 24
            taken.append(pill)
            ui.box(pill, fill, radius=11)
            ui.text(label, pill.center, _MARK, ui.colours.panel, "center")


def _rows(ui: Ui, advice: Advice, names: SeatNames) -> Iterator[tuple[Estimate, str, Colour]]:
    best, rival, colours = advice.best, advice.rival, ui.colours
    assert rival
    if rival.action == advice.played:
        yield rival, names.title(advice.view.seat), colours.loss if advice.cost else colours.text
        yield best, say("coach.name"), colours.gain
    else:
        mark = "as_good" if rival.action in advice.fine else "worse"
        yield best, say("coach.mark.best"), colours.gain
        yield rival, say(f"coach.mark.{mark}"), colours.muted


def _draw_headings(advice: Advice, ui: Ui, rect: FRect) -> None:
    for column, place in zip(columns_of(advice), layout.columns(rect, _WEIGHTS, 4)[1:], strict=True):
        ui.text(say(f"coach.column.{column}"), place.center, Style(15), ui.colours.muted, "center", place.w)


def _draw_row(advice: Advice, choice: Estimate, label: str, ink: Colour, ui: Ui, rect: FRect) -> None:
    first, *places = layout.columns(rect, _WEIGHTS, 4)
    assert advice.rival
    for index in range(min(2, max(len(advice.action.tiles), len(advice.rival.action.tiles)))):
        place, first = layout.cut_left(first, 26, 1)  # in both rows, so that their labels line up
        if index < len(choice.action.tiles):
            ui.tile(choice.action.tiles[index], (place.centerx, place.centery - 2), 26)
    same_move = advice.best.action.move is advice.rival.action.move
    ui.text(label, (first.x + 6, first.centery - 10 * (not same_move)), LABEL, ink, within=first.w - 6)
    if not same_move:
        move = say(f"move.{choice.action.move}")
        ui.text(move, (first.x + 6, first.centery + 11), Style(15), ui.colours.muted, within=first.w - 6)
    for column, place in zip(columns_of(advice), places, strict=True):
        ui.text(figure(choice, column), place.center, LABEL, anchor="center", within=place.w)
