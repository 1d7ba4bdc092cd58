"""An evening at the club: its tables, and the standings over them."""

from functools import partial
from pathlib import Path

from pygame import FRect

from nagashi.files.referee.evenings import evening_files
from nagashi.text import score_sheet as words
from nagashi.text.catalogue import say
from nagashi.training.referee.sheet import ScoreSheet
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Line, Text, column
from nagashi.ui.kit.buttons import Button, button_row, stepper
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.referee import exports
from nagashi.ui.referee.ledger import BOARD_HEIGHT, draw_board
from nagashi.ui.referee.open_evening import OpenEvening
from nagashi.ui.referee.question_scene import open_question
from nagashi.ui.referee.sheet_scene import SheetScene
from nagashi.ui.referee.table_setup import TableSetup
from nagashi.ui.shell.app import App, Scene


class EveningScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.book = OpenEvening.latest(app)
        self._files: tuple[object, list[Path]] = None, []  # as listed for this book and its file

    @property
    def unsaved(self) -> str:
        return "" if self.book.saved else say("sheet.unsaved")

    def draw(self, ui: Ui) -> None:
        app, evening = self.app, self.book.evening
        body, footer = layout.page(ui, say("sheet.title"), say("sheet.lead"), self.back, emblem="1234z")
        left, right = layout.columns(body, (1.45, 1), 34)
        tables = [self._table_card(ui, index, sheet) for index, sheet in enumerate(evening.tables)]
        column(ui, "tables", left, tables or self._welcome(ui), 10)
        dates, right = layout.cut_top(right, cards.ROW_HEIGHT, 12)
        self._draw_dates(ui, dates)
        column(ui, "standings", right, self._standings(ui), 10)
        played = any(sheet.hands for sheet in evening.tables)
        buttons = [
            Button("question", say("referee.title"), partial(open_question, app)),
            Button(
                "print", say("sheet.print"), partial(exports.print_evening, app, evening) if played else None
            ),
            Button("csv", say("sheet.export"), partial(exports.export_csv, app, evening) if played else None),
            Button("new_evening", say("sheet.new_evening"), partial(self._open, None) if tables else None),
            Button("new_table", say("sheet.new_table"), self._new_table, "primary"),
        ]
        button_row(ui, footer, buttons, 19)
        ui.prefer("new_table")

    def _welcome(self, ui: Ui) -> list[Block]:
        choices = (
            ("first_table", "1234z", self._new_table),
            ("one_hand", "19m19p19s", partial(open_question, self.app)),
        )
        return [
            cards.option(
                ui,
                key,
                say(f"sheet.{key}.title"),
                say(f"sheet.{key}.about"),
                command,
                above=cards.OnFelt(cards.Pond(tiles, 72), 216),
            )
            for key, tiles, command in choices
        ]

    def _table_card(self, ui: Ui, index: int, sheet: ScoreSheet) -> Block:
        def draw_title(ui: Ui, rect: FRect) -> None:
            taken = ui.text(words.table_title(index), rect.midleft, HEADING)
            about = words.table_rules(sheet)
            if sheet.tally.obstacle:
                about = say("sheet.both", first=about, second=words.table_state(sheet))
            ui.text(about, rect.midright, SMALL, ui.colours.muted, "midright", rect.w - taken.w - 20)

        blocks = [Drawn(28, draw_title), Drawn(BOARD_HEIGHT, partial(draw_board, sheet=sheet))]
        return Card(
            blocks, key=("table", index), command=partial(self._open_table, index), padding=(12, 10), gap=6
        )

    def _standings(self, ui: Ui) -> list[Block]:
        rows = words.evening_rows(self.book.evening)
        grid = [Grid(rows, (2, 1.3, 1))] if rows[1:] else []
        note = Text(say("sheet.standings_note"), SMALL, ui.colours.muted)
        return [Card([Line(say("sheet.standings"), HEADING), *grid, note])]

    def _draw_dates(self, ui: Ui, rect: FRect) -> None:
        """A stepper through the evenings that are stored."""
        book = self.book
        if self._files[0] != (book, book.path):
            self._files = (book, book.path), evening_files()
        files = self._files[1]
        at = files.index(book.path) if book.path in files else len(files)
        earlier = partial(self._open, files[at - 1]) if at else None
        later = partial(self._open, files[at + 1]) if at + 1 < len(files) else None
        day = book.path.stem[:10] if book.path else ""
        title = book.evening.day.isoformat()
        if namesakes := sum(path.stem[:10] == day for path in files[:at]):
            title += f" ({namesakes + 1})"
        stepper(ui, "evening", rect, title, earlier, later, ("‹", "›"))

    def _open(self, path: Path | None) -> None:
        self.app.leave([self], lambda: setattr(self, "book", OpenEvening(self.app, path)))

    def _new_table(self) -> None:
        """It begins with the rules of the table before it."""
        evening = self.book.evening
        index = len(evening.tables)
        like = evening.tables[-1] if index else ScoreSheet((), self.app.profile.rules)
        sheet = ScoreSheet(("",) * like.rules.seats, like.rules, like.length)
        self.app.push(
            TableSetup(self.app, words.table_title(index), sheet, evening, partial(self._start, index))
        )

    def _start(self, index: int, sheet: ScoreSheet) -> None:
        self.book.put(index, sheet)
        self._open_table(index)

    def _open_table(self, index: int) -> None:
        self.app.push(SheetScene(self.app, self.book, index))

    def back(self) -> None:
        self.app.leave([self], self.app.pop)
