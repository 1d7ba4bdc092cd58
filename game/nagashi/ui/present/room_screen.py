"""What the room sees at one press: a text slide, a comparison, or the table beside its words."""

from functools import partial

from pygame import FRect

from nagashi.text.catalogue import say, translated
from nagashi.text.names import SeatNames
from nagashi.text.present import in_our_language
from nagashi.training.present.delivery import Delivery
from nagashi.training.present.slide_cursor import PressKind
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL, Style
from nagashi.ui.present.ballot import TEAMS_HEIGHT, Ballot
from nagashi.ui.present.borrowed import draw_borrowed_strip
from nagashi.ui.present.lens import Lens, draw_lens, lenses, offer_lenses
from nagashi.ui.present.lettering import KICKER, fit
from nagashi.ui.present.panel import panel_blocks
from nagashi.ui.present.slide_table import SlideTable
from nagashi.ui.present.text_slide import draw_text_slide
from nagashi.ui.table.placement import Placed


class RoomScreen:
    def __init__(self, delivery: Delivery) -> None:
        self.delivery = delivery
        self.lens: Lens | None = None
        self._tiles: list[Placed] = []  # as they last lay on the table

    def show_lens(self, lens: Lens | None) -> None:
        self.lens = lens

    def next_lens(self, table: SlideTable) -> None:
        offered = lenses(self._tiles, table.seats)
        after = offered.index(self.lens._replace(picked=-1)) + 1 if self.lens else 0
        self.lens = next(iter(offered[after:]), None)

    def draw(self, ui: Ui, table: SlideTable | None, ballot: Ballot | None, with_buttons: bool) -> FRect:
        """Returns the place for the buttons."""
        if table is None:
            return self._draw_text(ui, ballot)
        if table.cursor.press.kind is PressKind.COMPARISON:
            return self._draw_comparison(ui, table)
        area, (body, footer) = layout.table_and_panel(ui)
        self._draw_table(ui, area, table)
        words = self._draw_teams(ui, body if with_buttons else body.union(footer), ballot)
        self._draw_words(ui, words, table, ballot)
        return footer

    def _draw_teams(self, ui: Ui, rect: FRect, ballot: Ballot | None, margin: float = 0) -> FRect:
        """Under a question. Returns the room above them."""
        if ballot and ballot.poll.choices and self.delivery.audience.teams:
            row, rect = layout.cut_bottom(rect, TEAMS_HEIGHT, 10)
            ballot.draw_teams(ui, row.inflate(-2 * margin, 0))
        return rect

    def _draw_text(self, ui: Ui, ballot: Ballot | None) -> FRect:
        cursor = self.delivery.talk.cursor
        ui.fill(ui.bounds, ui.colours.panel)
        footer, body = layout.cut_bottom(ui.bounds, layout.BUTTON_HEIGHT + 36, 0)
        draw_text_slide(ui, self._draw_teams(ui, body, ballot, 55), cursor.staged, ballot)
        footer = footer.inflate(-2 * layout.MARGIN, -36)
        if rules := cursor.staged.rules:
            ui.text(translated(rules.name), footer.midleft, KICKER, ui.colours.muted, within=footer.w / 2)
        return layout.cut_right(footer, 420)[0]

    def _draw_table(self, ui: Ui, area: FRect, table: SlideTable) -> None:
        if self.lens:
            names = SeatNames(table.cursor.state.position)
            draw_lens(ui, area, self.lens, self._tiles, names, self.show_lens)
            ui.on_empty_click = partial(self.show_lens, None)
            return
        self._tiles = table.draw(ui, area)
        if not table.lays_out_hands:
            offer_lenses(ui, self._tiles, table.seats, self.show_lens)

    def _draw_words(self, ui: Ui, rect: FRect, table: SlideTable, ballot: Ballot | None) -> None:
        cursor, colours = table.cursor, ui.colours
        kicker = [] if cursor.staged.borrowing else [translated(cursor.state.rules.name)]
        titled = cursor.at_start and cursor.press.kind in (PressKind.OPENING, PressKind.SUBJECT)
        kicker += [] if titled else [in_our_language(cursor.slide.title)]
        for line in kicker:
            place, rect = layout.cut_top(rect, ui.line_height(KICKER), -2)
            ui.text(line, place.midleft, KICKER, colours.muted, within=place.w)
        rect = layout.cut_top(rect, 0, 12)[1]
        if table.playing and not cursor.state.result:
            place, rect = layout.cut_bottom(rect, 2 * ui.line_height(SMALL) + 6, 4)
            who = SeatNames(cursor.state.position).wind(table.viewer)
            ui.paragraph(
                say("present.your_move" if table.deciding else "present.waiting", who=who), place, SMALL
            )
        fit(ui, rect, partial(panel_blocks, ui, cursor, table.show, ballot))

    def _draw_comparison(self, ui: Ui, table: SlideTable) -> FRect:
        cursor = self.delivery.talk.cursor
        ui.fill(ui.bounds, ui.colours.panel)
        footer, body = layout.cut_bottom(ui.bounds.inflate(-2 * layout.MARGIN, -44), layout.BUTTON_HEIGHT, 14)
        if (borrowing := cursor.staged.borrowing) and borrowing.chosen not in cursor.slide.compare:
            body = draw_borrowed_strip(ui, body, borrowing)
        table.side_by_side.draw(ui, body, cursor.press.number + 1)
        transport, title = layout.cut_right(footer, 420, 20)
        ui.text(in_our_language(cursor.slide.title), title.midleft, Style(28, True), within=title.w)
        self._tiles = []
        return transport
