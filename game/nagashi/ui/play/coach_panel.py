"""The coach at the table: what it has to say just now, as cards."""

from functools import lru_cache, partial

from nagashi.engine.events import Action, Move
from nagashi.engine.lamp import LATE
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.coach import Advice, Watch, advise, judge, watch
from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.text.coach_lamp import relight_words, watch_words
from nagashi.text.names import SeatNames
from nagashi.training.play.relight import Relight
from nagashi.ui.kit.blocks import Block, Stack, Text
from nagashi.ui.kit.cards import tile_card
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.shell.background import awaiting
from nagashi.ui.table.coach_card import coach_card
from nagashi.ui.table.live import TableSnapshot
from nagashi.ui.table.odds_panel import is_prospect
from nagashi.work import Work


class Coach:
    """Says one thing at a time: a hint lasts until the move is made, and a verdict until the next."""

    def __init__(self, level: Level, practising: bool = False) -> None:
        self.level = level  # of the opponents
        self.practising = practising  # the deal was prepared for a nagashi
        self.judges_next = False  # whatever the setting, as when a mistake is tried again
        self.asked = False  # the player wants this hand's nagashi followed
        self.said: Advice | Relight | None = None

    def follows_lamp(self, snapshot: TableSnapshot, always: bool) -> bool:
        """Whether to speak of nagashi: on request, as a real prospect, or to say what ended one."""
        lamp = snapshot.lamps[snapshot.view.seat]
        wanted = always or self.asked or self.practising
        return wanted or is_prospect(snapshot, self.level) or (lamp.played and lamp.progress >= LATE)

    def hinting(self, view: SeatView) -> Work[Action]:
        self.said = hint = yield from awaiting(partial(advise, view, self.practising, self.level))
        return hint.action

    def drop_hint(self) -> None:
        if self.hinted:
            self.said = None

    def after(self, view: SeatView, played: Action, speaks: bool) -> Work[None] | None:
        """Takes back what the move has outdated, and returns the work of judging it, if that is wanted."""
        asked, self.judges_next = self.judges_next, False
        speaks = speaks or asked
        if self.hinted or isinstance(self.said, Relight) or not speaks:
            self.said = None
        return self._judging(view, played, asked) if speaks and len(view.choices) > 1 else None

    def _judging(self, view: SeatView, played: Action, asked: bool) -> Work[None]:
        """A win and a pass that the coach agrees with are not worth a new verdict."""
        verdict = yield from awaiting(partial(judge, view, played, self.practising, self.level))
        if asked or played not in verdict.fine or played.move not in (Move.PASS, Move.RON, Move.TSUMO):
            self.said = verdict

    @property
    def hinted(self) -> Advice | None:
        return self.said if isinstance(self.said, Advice) and self.said.played is None else None

    @property
    def risked(self) -> Tile | None:
        """The discard of the move that it has judged, if that could have dealt in to a riichi."""
        if not (isinstance(said := self.said, Advice) and said.played):
            return None
        tile, threats = said.evaluation.of(said.played).discard, riichi_threats(said.view)
        return tile if tile and any(tile.kind not in threat.safe for threat in threats) else None

    def blocks(self, ui: Ui, view: SeatView) -> list[Block]:
        said, names = self.said, SeatNames(view.position, view.seat)
        match said:
            case Advice():
                return [coach_card(ui, said, names, say("coach.on_last_move") if said.played else "")]
            case Relight():
                title, body = relight_words(said, names)
                words = Stack([Text(title, HEADING), Text(body, SMALL)], 4)
                return [tile_card(words, [said.spoiler.tile], ui.colours.gold)]
        return []


def watch_blocks(ui: Ui, snapshot: TableSnapshot) -> list[Block]:
    """The warning that an opponent's pond is clean late, where the viewer can call from it."""
    if (watched := _watch(snapshot)) is None:
        return []
    title, body = watch_words(watched, SeatNames(snapshot.view.position, snapshot.view.seat))
    words = Stack([Text(title, HEADING, ui.colours.gold), Text(body, SMALL)], 4)
    return [tile_card(words, watched.tiles, ui.colours.gold if watched.now else None)]


@lru_cache(maxsize=1)
def _watch(snapshot: TableSnapshot) -> Watch | None:
    return None if snapshot.result else watch(snapshot.view)
