"""A result in a few lines, with what a flipped fact has changed in it marked."""

from nagashi.engine.settlement.settle import Settlement
from nagashi.text.catalogue import say
from nagashi.text.compare_rows import Cell, cells
from nagashi.ui.kit.blocks import Block, Card, Line, Row, Stack, Text
from nagashi.ui.kit.cards import Midway
from nagashi.ui.kit.controls import Ui
from nagashi.ui.present.lettering import TypeScale
from nagashi.ui.table.seat_changes import SeatChanges

_SCORE_ROWS = (1, 2)  # the rows of `cells` that hold scores, which `SeatChanges` shows here
_LEAST_FOR_TWO_ROWS = 28  # smaller figures fit in one row, which leaves the words more room


def result_blocks(
    ui: Ui,
    size: TypeScale,
    after: Settlement,
    before: Settlement | None,
    in_room: bool = False,
    viewer: int | None = None,
) -> list[Block]:
    """Without `before` nothing is marked. A room reads the plates, and is told only what is new."""
    rows = list(
        zip(_rows(after, before or after, viewer), _rows(before or after, after, viewer), strict=True)
    )
    changed = [(now, was) for now, was in rows if _differ(now, was)]
    scores_changed = before is not None and before.totals != after.totals
    blocks: list[Block] = []
    if before and not scores_changed:
        verdict = "what_if.same_scores" if changed else "what_if.no_change"
        blocks.append(Text(say(verdict), size.body if in_room else size.small, ui.colours.muted))
    if scores_changed or not in_room:
        per_row = 2 if in_room and size.body.size >= _LEAST_FOR_TWO_ROWS else 4
        figure = size.strong if in_room else size.heading
        blocks.append(SeatChanges(after, figure, size.small, before, per_row, viewer))
    shown = changed if in_room and before else rows
    return blocks + [_row(ui, size, now, was, in_room) for now, was in shown]


def _differ(now: Cell, was: Cell) -> bool:
    return (now.text, now.note) != (was.text, was.note)


def _rows(settlement: Settlement, other: Settlement, viewer: int | None) -> list[Cell]:
    return [cell for n, cell in enumerate(cells(settlement, viewer, 0, [other])) if n not in _SCORE_ROWS]


def _row(ui: Ui, size: TypeScale, now: Cell, was: Cell, in_room: bool) -> Block:
    """A room's large type needs the whole width, so there the heading goes above."""
    colours, changed = ui.colours, _differ(now, was)
    note = [Text(now.note, size.small, colours.muted)] if now.note else []
    if changed:
        heading = Text(say("editor.changed", text=now.heading), size.small._replace(bold=True), colours.gold)
        old = was.text if was.text != now.text else was.note
        struck = [Line(old, size.small, colours.muted, struck=1)] if old else []
        value = Stack([Text(now.text, size.strong), *note, *struck], 0)
    else:
        heading = Text(now.heading, size.small, colours.muted)
        value = Stack([Text(now.text, size.body), *note], 0)
    words = Stack([heading, value], -2) if in_room else Row([Midway(heading), Midway(value)], (1, 1.9), 8)
    padding = (12, 9 if changed or (ui.text_scale == 1 and not in_room) else 4)
    if changed:
        return Card([words], colours.gold, colours.gold_tint, padding=padding)
    return Card([words], padding=padding)
