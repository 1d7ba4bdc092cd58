"""The coach at the table: what it has to say just now, as cards."""

from collections.abc import Sequence
from functools import lru_cache

from nagashi.engine.events import Action, Move
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.bots.levels import Level
from nagashi.players.coach import Advice, Agreement, Review, Watch, advise, review, watch
from nagashi.text.catalogue import say
from nagashi.text.coach import advice_words, relight_words, review_words, watch_words
from nagashi.text.names import SeatNames
from nagashi.training.play.relight import Relight
from nagashi.ui.kit.blocks import Beside, Block, Card, Line, Stack, Text, Tiles
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL, Colour
from nagashi.ui.table.live import TableSnapshot


class Coach:
    """Says one thing at a time: a hint lasts until the move is made, and a verdict until the next."""

    def __init__(self, level: Level, practising: bool = False) -> None:
        self.level = level  # of the opponents
        self.practising = practising  # the deal was prepared for a nagashi
        self.said: Advice | Review | Relight | None = None

    def hint(self, view: SeatView) -> Action:
        self.said = advise(view, self.practising, self.level)
        return self.said.action

    def after(self, view: SeatView, played: Action, speaks: bool) -> None:
        """A forced move, a win and a pass that the coach agrees with are not worth a new verdict."""
        if not isinstance(self.said, Review) or not speaks:
            self.said = None
        if speaks and len(view.choices) > 1:
            verdict = review(view, played, self.practising, self.level)
            if verdict.grade is not Agreement.SAME or played.move not in (Move.PASS, Move.RON, Move.TSUMO):
                self.said = verdict

    def blocks(self, ui: Ui, view: SeatView) -> list[Block]:
        said, names, colours = self.said, SeatNames(view.position, view.seat), ui.colours
        match said:
            case Advice():
                return [
                    _card(ui, "coach.name", advice_words(said, names), said.action.tiles[:2], colours.gold)
                ]
            case Review():
                shown = said.played if said.grade is Agreement.AS_GOOD else said.advice.action
                return [_card(ui, "coach.on_last_move", review_words(said, names), shown.tiles[:2], None)]
            case Relight():
                tiles = [said.spoiler.tile] if said.spoiler.tile else []
                return [_card(ui, "coach.name", relight_words(said, names), tiles, colours.gold)]
        return []


def watch_blocks(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    """The warning that an opponent's pond is clean late, where the viewer can call from it."""
    if (watched := _watch(snapshot)) is None:
        return []
    title, body = watch_words(watched, SeatNames(snapshot.view.position, snapshot.view.seat))
    words = Stack([Text(title, HEADING, ui.colours.gold), Text(body, SMALL)], 4)
    if len(watched.tiles) > 1:
        return [Card([words, Tiles(watched.tiles, 34)])]
    return [Card([Beside(words, Tiles(watched.tiles, 40), 42)], ui.colours.gold if watched.now else None)]


@lru_cache(maxsize=1)
def _watch(snapshot: TableSnapshot) -> Watch | None:
    return None if snapshot.result else watch(snapshot.view)


def _card(ui: Ui, kicker: str, words: tuple[str, str], tiles: Sequence[Tile], outline: Colour | None) -> Card:
    heading: Block = Stack([Line(say(kicker), SMALL, ui.colours.muted), Line(words[0], HEADING)], 0)
    if tiles:
        heading = Beside(heading, Tiles(tiles, 36), 38 * len(tiles))
    return Card([heading, Text(words[1], SMALL)], outline, padding=(18, 10), gap=4)
