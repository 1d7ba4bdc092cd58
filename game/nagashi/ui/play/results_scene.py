"""The final standings, and how the game got there."""

import math
from collections.abc import Sequence

from pygame import FRect

from nagashi.engine.hand import PlayedHand
from nagashi.text.catalogue import points, say, signed
from nagashi.text.names import hand_name, round_name
from nagashi.text.results import outcome_sentence
from nagashi.text.seating import Seating
from nagashi.text.standings import result_table
from nagashi.training.play.session import Session, new_game
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.crests import draw_named
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Style
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.table.score_graph import draw_score_graph

HEADINGS_HEIGHT, ROW_HEIGHT = 28, 66
AXIS_LABEL = 72  # the room that a hand's name takes under the graph


class ResultsScene(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.seat, self.rules = session.game.seat, session.game.record.rules
        self.game = session.game
        self.settlements = session.settlements()
        self.opening_scores = PlayedHand.of(self.game.record, 0).deal.position.scores
        self.verdict = self.settlements[-1].verdict
        self.seating = Seating(self.rules.seats, self.seat, bots=self.game.bots)

    @property
    def names(self) -> list[str]:
        return self.seating.names

    def draw(self, ui: Ui) -> None:
        place = next(standing.place for standing in self.verdict.standings if standing.seat == self.seat)
        lead = say("results.lead", rules=self.rules.name, count=len(self.settlements))
        body, footer = layout.page(ui, say(f"results.title_{place}"), lead, self.back, emblem=f"{place}p")
        left, right = layout.columns(body, 2, 20)
        graph = self._draw_standings(ui, left)
        # A short list of hands leaves the graph the whole width.
        graph.w = body.w if len(self._changes()) <= self.rules.seats else graph.w
        self._draw_graph(ui, graph)
        self._draw_hands(ui, right)
        review, footer = layout.cut_left(footer, 240)
        ui.button(
            "review", review, say("review.open_game"), lambda: self.app.routes.review_own(self.app, self.game)
        )
        watch, footer = layout.cut_left(footer, 240)
        ui.button(
            "replay", watch, say("results.replay"), lambda: self.app.routes.replay_own(self.app, self.game)
        )
        menu, again = layout.columns(layout.cut_right(footer, 410)[0], (3, 4))
        ui.button("menu", menu, say("button.menu"), self.app.go_home)
        ui.button("again", again, say("results.again"), self._play_again, "primary")
        ui.prefer("again")

    def _play_again(self) -> None:
        """A new game under the same rules, of the same length and against the same bots."""
        app, length = self.app, self.settlements[0].ending.position.length
        game = new_game(self.rules, length, self.game.level, app.profile.next_seed())
        app.go_home(lambda: app.routes.start_game(app, game))

    def _draw_standings(self, ui: Ui, rect: FRect) -> FRect:
        """Returns the room that is left below them."""
        colours, (headings, *rows) = ui.colours, result_table(self.verdict.standings)
        weights = (1.2, 1.75, 1.4, *(1 for _ in headings[1:]), 1.25)
        head, rect = layout.cut_top(rect, HEADINGS_HEIGHT, 4)
        places = layout.columns(head.inflate(-40, 0), weights)
        _draw_headings(ui, (say("results.points"), *headings), places[2:])
        for standing, (*parts, result) in zip(self.verdict.standings, rows, strict=True):
            row, rect = layout.cut_top(rect, ROW_HEIGHT, 6)
            ui.box(row, colours.card, colours.text if standing.seat == self.seat else None)
            place, name, score, *cells, last = layout.columns(row.inflate(-40, 0), weights)
            ui.text(say(f"place.{standing.place}"), place.midleft, SMALL, colours.muted, within=place.w)
            draw_named(ui, self.seating.identity(standing.seat), name, HEADING)
            ui.text(points(standing.score), score.midright, HEADING, anchor="midright", within=score.w)
            for part, cell in zip(parts, cells, strict=True):
                ui.text(part, cell.midright, SMALL, colours.muted, "midright", cell.w)
            ui.text(result, last.midright, FIGURE, colours.of_change(standing.result), "midright", last.w)
        return layout.cut_top(rect, 0, 8)[1]

    def _draw_graph(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, ui.colours.card)
        axis, plot = layout.cut_bottom(rect.inflate(-28, -24), 24, 4)
        scores = [self.opening_scores, *(s.scores for s in self.settlements[:-1]), self.verdict.final_scores]
        start, *xs = draw_score_graph(ui, plot, scores, self.seating.everyone, self.seat)
        every = math.ceil(AXIS_LABEL / (xs[0] - start))
        for x, settlement in list(zip(xs, self.settlements, strict=True))[::-every]:
            name = round_name(settlement.ending.position)
            ui.text(name, (x, axis.centery), Style(15), ui.colours.muted, "center", AXIS_LABEL - 6)

    def _draw_hands(self, ui: Ui, rect: FRect) -> None:
        seats = [standing.seat for standing in self.verdict.standings]
        weights = (2.1, *(1 for _ in seats))
        head, rect = layout.cut_top(rect, HEADINGS_HEIGHT, 4)
        first, *places = layout.columns(head.inflate(-40, 0), weights)
        ui.text(say("results.hands"), first.midleft, SMALL, ui.colours.muted, within=first.w)
        for seat, place in zip(seats, places, strict=True):
            draw_named(ui, self.seating.identity(seat), place, Style(16, True), "midright")
        changes = self._changes()
        for index, row in ui.rows("hands", rect, [ROW_HEIGHT] * len(changes), 6):
            title, detail, amounts, nagashi = changes[index]
            ui.area(("hand", index), row, None)
            ui.box(row, ui.colours.card)
            name, *cells = layout.columns(row.inflate(-40, 0), weights)
            layout.two_lines(ui, name, title, detail, ui.colours.gold if nagashi else None)
            for seat, cell in zip(seats, cells, strict=True):
                ink = ui.colours.of_change(amounts[seat])
                ui.text(signed(amounts[seat]), cell.midright, LABEL, ink, "midright", cell.w)

    def _changes(self) -> list[tuple[str, str, Sequence[int], bool]]:
        """Everything that moved a score, so that each column adds up. Leftover sticks are no hand's doing."""
        rows: list[tuple[str, str, Sequence[int], bool]] = [
            (hand_name(s.ending.position), outcome_sentence(s, self.names), s.hand_totals, bool(s.achievers))
            for s in self.settlements
        ]
        if any(leftover := self.settlements[-1].leftover):
            rows.append((say("topic.leftover"), say("game_end.to_first"), leftover, False))
        return rows


def _draw_headings(ui: Ui, headings: Sequence[str], places: Sequence[FRect]) -> None:
    for heading, place in zip(headings, places, strict=True):
        ui.text(heading, place.midright, SMALL, ui.colours.muted, "midright", place.w)
