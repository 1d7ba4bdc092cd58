"""An evening on paper: the standings, and then a page for each table."""

from nagashi.text import score_sheet as words
from nagashi.text.catalogue import points, say, signed
from nagashi.training.referee.evening import Evening
from nagashi.training.referee.sheet import ScoreSheet
from nagashi.ui.handouts.paper import HEADING, NOTE, Paper


def evening_pdf(evening: Evening, size: str) -> bytes:
    day = evening.day.isoformat()
    paper = Paper(size, say("sheet.both", first=say("sheet.title"), second=day))
    if ranked := bool(evening.standings):
        paper.add_head(day, say("sheet.standings"))
        paper.add_grid(words.evening_rows(evening), 5, 1.6)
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
        paper.add_grid(words.standing_rows(sheet), 5, 2.4)
    rows = [[say("sheet.column.hand"), *names], *map(_cells, words.sheet_rows(sheet))]
    paper.add_grid(rows, 5, 2.4)
    if uncounted := len(sheet.hands) - len(tally.lines):
        paper.add_text(say("sheet.left_off", count=uncounted), NOTE)


def _cells(row: words.SheetRow) -> list[str]:
    cells = [f"{row.title}\n{row.note}"]
    for seat, (change, score, penalty) in enumerate(zip(row.changes, row.scores, row.penalties, strict=True)):
        above = [signed(change)] if change else []
        above += [say("sheet.riichi_note")] if seat in row.riichi else []
        above += [say("sheet.penalty_note", amount=signed(penalty))] if penalty else []
        cells.append("\n".join([*(above or ["·"]), points(score)]))
    return cells
