"""The player's earlier decisions, to go back to any of them."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from pygame import FRect

from nagashi.engine.tiles import without
from nagashi.text.catalogue import say
from nagashi.text.names import hand_name, tile_name
from nagashi.training.play.session import Decision, Session
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Tiles, places_of
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY
from nagashi.ui.shell.app import App, Scene
from nagashi.work import Work

ROW_HEIGHT = 68
FIRST_ROWS = 20  # more than a screenful; the rest follow in the next frames


class HistoryScene(Scene):
    def __init__(self, app: App, session: Session, rewind: Callable[[int], object]) -> None:
        super().__init__(app)
        decisions = session.decisions()
        self.decisions = list(islice(decisions, FIRST_ROWS))
        self.job.start(self._listing(decisions))
        self.rewind = rewind

    def _listing(self, decisions: Iterable[Decision]) -> Work[None]:
        for decision in decisions:
            self.decisions.append(decision)
            yield

    def draw(self, ui: Ui) -> None:
        lead = say("history.lead" if self.decisions else "table.nothing_to_undo")
        body, _ = layout.page(ui, say("history.title"), lead, self.back, 1240)
        for index, rect in ui.rows("decisions", body, [ROW_HEIGHT] * len(self.decisions)):
            self._draw_row(ui, rect, self.decisions[index])
        if self.decisions:
            ui.prefer(self.decisions[0].node)

    def _draw_row(self, ui: Ui, rect: FRect, decision: Decision) -> None:
        state, action = decision.state, decision.action
        list_row(ui, decision.node, rect, partial(self.rewind, decision.node))
        when, what, tiles = layout.columns(rect.inflate(-36, -18), (2.2, 4.4, 5.4), 16)
        layout.two_lines(ui, when, hand_name(state.position), say("table.tiles_left", count=state.tiles_left))
        about = state.offer.tile if state.offer else action.tiles[0] if action.tiles else state.drawn
        move = say(f"history.{action.move}", tile=tile_name(about) if about else "")
        ui.text(move, what.midleft, BODY, within=what.w)
        hand = state.players[action.seat].hand
        drawn = state.drawn if state.turn == action.seat else None
        row = [*without(hand, drawn), None, drawn] if drawn else list(hand)
        Tiles(row, 34, places_of(action.tiles, row)).draw(ui, tiles)
