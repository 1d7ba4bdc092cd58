"""The words beside the presenter's table, which change at each press."""

from functools import partial

from pygame import FRect

from nagashi.engine.settlement.steps import Topic
from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say
from nagashi.text.game_end import game_end_lines, leftover_lines, places_line
from nagashi.text.present import (
    answer_heading,
    in_our_language,
    move_notes,
    move_sentence,
    moved_tile,
    payment_sums,
    slide_words,
)
from nagashi.text.side_effects import side_effect_words
from nagashi.text.steps import Explanation
from nagashi.text.what_if import change_sentence
from nagashi.training.present.slide_cursor import PressKind, SlideCursor, payment_steps
from nagashi.training.present.talk import SlideQuestion
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.kit.timeline import part
from nagashi.ui.present.ballot import Ballot
from nagashi.ui.present.borrowed import borrowed_notice
from nagashi.ui.present.lettering import TypeScale
from nagashi.ui.present.result_lines import result_blocks
from nagashi.ui.shell.sources import cited
from nagashi.ui.table.settlement_show import SettlementShow


def panel_blocks(
    ui: Ui, cursor: SlideCursor, show: SettlementShow, ballot: Ballot | None, size: TypeScale
) -> list[Block]:
    # Over a question, what the club's own rules say would pass for its answer.
    why = size.small if cursor.at_start and not cursor.press.asks else None
    notice = borrowed_notice(ui, cursor.staged, why)
    return [*notice, *_press_blocks(ui, cursor, show, ballot, size)]


def _press_blocks(
    ui: Ui, cursor: SlideCursor, show: SettlementShow, ballot: Ballot | None, size: TypeScale
) -> list[Block]:
    carries_words = cursor.skips_opening and cursor.at_start
    # A question that follows the slide's subject may need the facts that came with it.
    repeats_words = cursor.skips_opening and cursor.press.kind is PressKind.QUESTION
    lead = [*_flipped(ui, cursor, size), *_caption(cursor, size)] if carries_words or repeats_words else []
    match cursor.press.kind:
        case PressKind.SUBJECT if not carries_words:
            return _move(ui, cursor, show.table.nearest, size)
        case PressKind.QUESTION | PressKind.OWN_QUESTION | PressKind.OWN_ANSWER if ballot:
            return [*lead, *ballot.blocks(ui, size)]
        case PressKind.OPENING | PressKind.SUBJECT:
            title = Text(in_our_language(cursor.slide.title), size.heading, linked=False)
            return [title, *_flipped(ui, cursor, size), *_caption(cursor, size)]
        case PressKind.MOVE:
            return _move(ui, cursor, show.table.nearest, size)
        case PressKind.ANSWER if ballot:
            return [ballot.chart(ui, size), *_answer(ui, cursor, show, size)]
        case PressKind.STEP:
            topic = Text(say(f"topic.{show.step.reason.topic}"), size.label, ui.colours.gold)
            told = show.told[cursor.press.number]
            return [Stack([topic, Text(told.title, size.heading)], 0), *_details(ui, told, show, size)]
        case _:
            before = cursor.staged.before
            title = Text(say("present.changed") if before else show.title, size.heading)
            result = result_blocks(
                ui, size, cursor.hand.settlement, before.settlement if before else None, in_room=True
            )
            return [title, Stack(result, 8)]


def _caption(cursor: SlideCursor, size: TypeScale) -> list[Block]:
    caption = slide_words(cursor.slide.caption, cursor.staged)
    return [Text(caption, size.body, linked=False)] if caption else []


def _flipped(ui: Ui, cursor: SlideCursor, size: TypeScale) -> list[Block]:
    lines: list[Block] = [Text(change_sentence(change), size.strong) for change in cursor.slide.what_if]
    if words := side_effect_words(cursor.staged.side_effects):
        lines.append(Text(words, size.small))
    return [Card(lines, ui.colours.gold, ui.colours.gold_tint)] if lines else []


def _move(ui: Ui, cursor: SlideCursor, viewer: int, size: TypeScale) -> list[Block]:
    """The lamps are those that `viewer` sees, as on the table: only its own seat knows of a noten riichi."""
    if cursor.last_move is None:
        return [Text(say("present.dealt"), size.heading)]
    before, action = cursor.last_move
    blocks: list[Block] = [Text(move_sentence(before, action), size.heading)]
    if tile := moved_tile(before, action):
        width = size.body.size * 4.2
        blocks.append(Drawn(width * (ASPECT + DEPTH), partial(_draw_tile, tile, width)))
    notes = move_notes(before, cursor.state, viewer, asking=bool(cursor.slide.question or cursor.slide.ask))
    return blocks + [Text(note, size.strong, ui.colours.gold) for note in notes]


def _draw_tile(tile: Tile, width: float, ui: Ui, rect: FRect) -> None:
    ui.tile(tile, (rect.x + width / 2, rect.y + width * ASPECT / 2), width)


def _answer(ui: Ui, cursor: SlideCursor, show: SettlementShow, size: TypeScale) -> list[Block]:
    question, told = cursor.slide.question, show.told[cursor.press.number]
    assert question
    heading = answer_heading(question, cursor.hand.settlement) or told.title
    blocks: list[Block] = [
        Text(say(f"present.question.{question}"), size.label, ui.colours.gold),
        Text(heading, size.heading),
    ]
    if question is SlideQuestion.PAYMENT and len(payment_steps(show.settlement)) > 1:
        blocks += _payments(ui, show, size)
    else:
        blocks += [Text(told.title, size.strong)] if told.title != heading else []
        blocks += _details(ui, told, show, size)
    if question in (SlideQuestion.TENPAI, SlideQuestion.PAYMENT):
        # A hand that looks ready and is not, or the reverse, has a step of its own after the first.
        steps = zip(show.steps, show.told, strict=True)
        on_tenpai = [words for step, words in steps if step.reason.topic is Topic.TENPAI]
        blocks += [_cited(ui, Text(aside.body, size.body), aside, size) for aside in on_tenpai[1:]]
    if question is SlideQuestion.DEALER and (lines := _game_lines(show)):
        blocks.append(Stack([Text(line, size.body) for line in lines], 0))
    return blocks


def _payments(ui: Ui, show: SettlementShow, size: TypeScale) -> list[Block]:
    """Each payment in brief, and then how they add up to the answer."""
    blocks: list[Block] = []
    for step in payment_steps(show.settlement):
        told = show.told[show.steps.index(step)]
        title = _cited(ui, Text(told.title, size.strong), told, size)
        blocks.append(Stack([title, *[Line(told.arithmetic, size.body)] * bool(step.transfers)], 0))
    if sums := payment_sums(show.settlement):
        style = size.strong._replace(size=0.75 * size.strong.size)  # so that a sum keeps to one line
        blocks.append(Stack([Text(line, style, ui.colours.gold) for line in sums], 2))
    return blocks


def _game_lines(show: SettlementShow) -> list[str]:
    """What goes with who deals next: how the game ends, or why it does not although it might have."""
    if not show.settlement.game_over:
        return game_end_lines(show.settlement)
    places = places_line(show.settlement, show.table.names)
    return [*leftover_lines(show.settlement), say("game_end.places", places=places)]


def _cited(ui: Ui, text: Text, told: Explanation, size: TypeScale) -> Block:
    return cited(ui, text, (source for source in told.sources if source.status), style=size.small)


def _details(ui: Ui, told: Explanation, show: SettlementShow, size: TypeScale) -> list[Block]:
    blocks = [_cited(ui, Text(told.body, size.body), told, size)]
    if told.rows:
        rows = [Drawn(ui.line_height(size.body), partial(_draw_row, row, size)) for row in told.rows]
        blocks.append(Stack(rows, 0))
    if told.arithmetic:
        struck = part(show.timeline.progress, 0.55, 0.9) if told.struck_out else 0
        colour = ui.colours.muted if told.struck_out else ui.colours.gold
        # A long sum takes two lines and keeps its size.
        terms, equals, total = told.arithmetic.partition(" = ")
        lines = [Line(terms, size.strong if equals else size.heading, colour, struck)]
        lines += [Line(f"= {total}", size.heading, colour, struck)] if equals else []
        blocks.append(Stack(lines, -4))
    return blocks


def _draw_row(row: tuple[str, str], size: TypeScale, ui: Ui, rect: FRect) -> None:
    taken = ui.text(row[1], rect.midright, size.strong, anchor="midright", within=rect.w * 0.55)
    ui.text(row[0], rect.midleft, size.body, within=rect.w - taken.w - 10)
