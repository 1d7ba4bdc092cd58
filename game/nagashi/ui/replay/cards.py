"""The cards that say where a record is incomplete or disagrees with our rules, and those of the lines."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.text.catalogue import say, signed, translated
from nagashi.text.checking import difference_sentences, fit_sentence, gaps_in, remarks_on
from nagashi.text.names import SeatNames, listed_numbers
from nagashi.text.replay import outcome_line, place_name, seating_of
from nagashi.training.replay.checking import Difference, recorded_result
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.hands import ReplayHand
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Style

_CELL = Style(16)
_IN_THE_TABLE = (Difference.OUTCOME, Difference.DELTAS)


def disagreement(ui: Ui, hand: ReplayHand, style: Style) -> list[Block]:
    """The recorded result beside ours, and where they part."""
    assert hand.recorded and hand.checked
    results = (hand.recorded.result, recorded_result(hand.end) if hand.end.result else None)
    names, unknown = SeatNames(hand.position, hand.position.dealer), say("replay.no_result")
    rows = [
        ["", say("replay.recorded"), translated(hand.played.rules.name)],
        [say("replay.outcome"), *(say(f"outcome.{r.outcome}") if r else unknown for r in results)],
    ]
    for seat in hand.position.from_east:
        changes = (signed(r.deltas[seat]) if r and r.deltas_known else unknown for r in results)
        rows.append([names.label(seat), *changes])
    untold = tuple(which for which in hand.checked.differences if which not in _IN_THE_TABLE)
    sentences = list(difference_sentences(hand.recorded, replace(hand.checked, differences=untold)))
    if hand.settlement and any(hand.settlement.riichi_bets):
        sentences = [say("change.without_riichi"), *sentences]
    table = Stack([Drawn(ui.line_height(style) + 6, partial(_draw_row, row, style)) for row in rows], 0)
    return [table, *(Text(sentence, SMALL) for sentence in sentences)]


def _draw_row(row: list[str], style: Style, ui: Ui, rect: FRect) -> None:
    """The row without a label is the heading."""
    (label, theirs, ours), colours = row, ui.colours
    first, *places = layout.columns(rect, (3, 3, 3.4))
    differs, ink = bool(label) and theirs != ours, colours.text if label else colours.muted
    if label:
        ui.box(FRect(rect.topleft, (rect.w, 1)), colours.hovered, radius=0)
    ui.text(label, first.midleft, style, colours.muted, within=first.w)
    for text, place in zip((theirs, f"≠ {ours}" if differs else ours), places, strict=True):
        ui.text(text, place.midright, Style(style.size, differs), ink, "midright", place.w)


def hand_notes(ui: Ui, replay: Replay) -> list[Block]:
    hand = replay.hand
    if hand.disagrees:
        title = Text(say("replay.differs"), HEADING, ui.colours.loss)
        return [Card([title, *disagreement(ui, hand, _CELL)], ui.colours.loss, gap=6)]
    notes = remarks_on(hand.recorded, hand.checked) if hand.recorded else []
    if hand.settlement is None:
        notes = [unfinished_sentence(replay)]
    return [Card([Text(note, SMALL)], ui.colours.line) for note in notes]


def unfinished_sentence(replay: Replay) -> str:
    if replay.hand.disagrees:
        return say("replay.cannot_finish", rules=replay.line.rules.name)
    return say("replay.stops_in_hand" if replay.line.seat is None else "replay.line_stops")


def record_notes(replay: Replay) -> list[str]:
    """What the reader of this line should know."""
    line = replay.line
    differing = sum(hand.disagrees for hand in line.hands)
    notes = [say("replay.disagrees", count=differing, rules=line.rules.name)] if differing else []
    gaps = list(gaps_in(line.source, line.rules)) if line.source else []
    miscounted = (hand.recorded for hand in line.hands if hand.checked and hand.checked.miscount)
    if numbers := [recorded.number + 1 for recorded in miscounted if recorded]:
        gaps.append(say("replay.miscounted", count=len(numbers), numbers=listed_numbers(numbers)))
    return [*gaps, *notes] if line.source and line.source.cut_short else [*notes, *gaps]


def first_note(replay: Replay) -> str:
    """For the list of hands, which has no room for all that was worked out."""
    notes, source = record_notes(replay), replay.line.source
    if source and source.fit and notes[:1] == [fit_sentence(source.fit, source)]:
        return say("replay.worked_out" if source.fit.hands else "replay.rules_guessed")
    return next(iter(notes), "")


def line_card(ui: Ui, replay: Replay, index: int, choose: Callable[[int], object]) -> Card:
    line, chosen = replay.lines[index], index == replay.line_index
    title = say(f"replay.line.{line.origin}", number=index)
    blocks: list[Block] = [Line(say("replay.line.showing", line=title) if chosen else title, LABEL)]
    if index:
        where = replay.parting(index)
        hand = line.hands[where.hand]
        blocks.append(Line(say("replay.line.parts", place=place_name(hand, where.moment)), _CELL))
        players = seating_of(line, replay.claimed).names
        blocks.append(Line(outcome_line(hand, players), _CELL, ui.colours.muted))
    else:
        blocks.append(Line(say("replay.line.hands", count=len(line.hands)), _CELL, ui.colours.muted))
    outline = ui.colours.text if chosen else None
    return Card(blocks, outline, key=("line", index), command=partial(choose, index), padding=(14, 8), gap=0)
