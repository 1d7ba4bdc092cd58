"""An evening on paper: the standings, and then a page for each table."""

from collections.abc import Sequence
from functools import partial

from nagashi.text import score_sheet as words
from nagashi.text.catalogue import points, say, signed
from nagashi.text.names import hand_name
from nagashi.training.referee.evening import Evening
from nagashi.training.referee.sheet import ScoreSheet, SheetLine
from nagashi.ui.handouts.paper import HEADING, NOTE, Paper

HANDS_PER_GRID, PLAYERS_PER_GRID = 14, 30  # as many as surely fit on a page


def evening_pdf(evening: Evening, size: str) -> bytes:
    day = evening.day.isoformat()
    paper = Paper(size, say("sheet.both", first=say("sheet.title"), second=day))
    if ranked := bool(evening.standings):
        paper.add_head(day, say("sheet.standings"))
        _add_grid(paper, words.evening_rows(evening), (2, 1.5, 1), PLAYERS_PER_GRID)
    for index, sheet in enumerate(evening.tables):
        if index or ranked:
            paper.new_page()
        paper.add_head(
            say("sheet.both", first=day, second=words.table_rules(sheet)), words.table_title(index)
        )
        _add_table(paper, sheet)
    return paper.finish(say("sheet.title"))


def _add_table(paper: Paper, sheet: ScoreSheet) -> None:
    tally, names = sheet.tally, words.seating_of_sheet(sheet).names
    paper.add_text(words.table_state(sheet), HEADING, 1.5)
    if tally.standings:
        rows = words.standing_rows(sheet)
        _add_grid(paper, rows, (2.4, *[1] * (len(rows[0]) - 1)), PLAYERS_PER_GRID)
    rows = [[say("sheet.column.hand"), *names], *(_row(*line) for line in enumerate(tally.lines, 1))]
    _add_grid(paper, rows, (2.4, *[1] * len(names)), HANDS_PER_GRID)
    if uncounted := len(sheet.hands) - len(tally.lines):
        paper.add_text(say("sheet.left_off", count=uncounted), NOTE)


def _row(number: int, line: SheetLine) -> list[str]:
    cells = [f"{number}. {hand_name(line.dealt)}\n{words.happened(line)}"]
    for change, score, penalty in zip(
        line.settlement.totals, line.scores, line.settlement.penalties, strict=True
    ):
        above = [signed(change)] if change else []
        above += [say("sheet.penalty_note", amount=signed(penalty))] if penalty else []
        cells.append("\n".join([*(above or ["·"]), points(score)]))
    return cells


def _add_grid(paper: Paper, rows: Sequence[Sequence[str]], weights: Sequence[float], most: int) -> None:
    """The headings are repeated after every `most` rows, where a page may end."""
    widths = [paper.width * weight / sum(weights) for weight in weights]
    for start in range(1, max(len(rows), 2), most):
        paper.add(partial(paper.grid, [rows[0], *rows[start : start + most]], paper.left, widths=widths), 5)
