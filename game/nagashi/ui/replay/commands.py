"""What can be done in the replay viewer."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

import pygame

from nagashi.engine.events import Discarded
from nagashi.engine.hand import Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.files.replay import replays
from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.text.replay import seating_of
from nagashi.text.seating import Seating, set_watched
from nagashi.training.play.session import Session
from nagashi.training.replay.branching import play_from
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.lines import Origin, ReplayLine, lines_of
from nagashi.training.review.judging import GameReview, JudgedMove, reviewing
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.replay.cards import unfinished_sentence
from nagashi.ui.replay.dialogs import Disagreement, ExportChoice, TakeSeat
from nagashi.ui.replay.review_scene import ReviewScene, await_review
from nagashi.ui.rulesets.editor_scene import EditorScene
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.settle.hand_menu import HandMenu
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Message
from nagashi.ui.shell.exported import Exported
from nagashi.ui.table.hand_input import HandInput
from nagashi.ui.table.live import OpenTable
from nagashi.ui.table.playback import Playback


class Tab(StrEnum):
    HANDS = auto()
    MOVE = auto()
    LINES = auto()
    RECORD = auto()


class ReplayCommands(Scene):
    """Where the viewer stands in a game, and its commands. `ReplayScene` draws it."""

    work_per_frame = background.WAIT_PER_FRAME

    def __init__(self, app: App, replay: Replay, title: str, viewer: int, tab: Tab = Tab.HANDS) -> None:
        super().__init__(app)
        self.replay, self.title, self.tab = replay, title, tab
        self.watched = self.seating
        self.table = OpenTable(replay.moment.state, viewer)
        self.playback = Playback(app, self.table)
        self.input = HandInput(self.table, lambda action: None)  # for its underlines and pointing only
        self.playing = self.hands_shown = False
        self._away: Session | None = None  # the game that is being played from here
        self._reviews: dict[tuple[ReplayLine, int], GameReview] = {}
        self._under_review: tuple[ReplayLine, int] | None = None
        self.job.start(background.awaiting(lambda: list(replays.lines_played_from(replay))), replay.add)

    @property
    def viewer(self) -> int:
        return self.table.viewer

    @property
    def seating(self) -> Seating:
        return seating_of(self.replay.line, self.replay.claimed)

    @property
    def review(self) -> GameReview | None:
        """Of the viewed seat in the line that is showing, once the coach has been through it."""
        return self._reviews.get((self.replay.line, self.viewer))

    @property
    def judged(self) -> list[JudgedMove]:
        """The viewed seat's decisions in this hand."""
        return self.review.in_hand(self.replay.hand_index) if self.review else []

    @property
    def judged_now(self) -> list[JudgedMove]:
        """Those that are due at this moment or else, as its tile lands, the one that was just made."""
        now, last = self.replay.moment_index, self.replay.moment.state.last
        due = [move for move in self.judged if move.moment == now]
        own_move = isinstance(last, Discarded) and last.seat == self.viewer
        return due or [move for move in self.judged if own_move and move.moment == now - 1]

    @property
    def animating(self) -> bool:
        return self.playing or self.table.animating or self.job.busy or bool(self._away) or self._review_due

    def breathing(self) -> bool:
        return self.table.breathing()

    def update(self, dt: float) -> None:
        self.playback.update(dt)
        self._keep_reviewing()
        if self._away:
            self._come_back(self._away)
        elif self.playing and self.playback.resting:
            self._advance()

    def seek(self, moment: int, hand: int | None = None) -> None:
        self.replay.seek(self.replay.hand_index if hand is None else hand, moment)
        self.playback.jump(self.replay.moment.state)

    def scrub(self, moment: int) -> None:
        self._take_over()
        self.seek(moment)

    def step(self) -> None:
        self._take_over()
        self._advance()

    def leap(self, stops: Iterable[int], direction: int) -> None:
        self.scrub(self.replay.nearest(stops, direction))

    def toggle_play(self) -> None:
        playing = self.playing
        self._take_over()
        self.playing = not playing

    def choose_hand(self, index: int) -> None:
        self._take_over()
        self.seek(0, index)

    def show_tab(self, tab: Tab) -> None:
        self.tab = tab

    def view_from(self, seat: int) -> None:
        self.table.viewer = seat
        self.seek(self.replay.moment_index)

    def toggle_claim(self) -> None:
        """Say that the viewed seat of a record is the user's, or that none is."""
        replay = self.replay
        replay.claimed = None if replay.claimed == self.viewer else self.viewer
        self._name_players()
        self.view_from(self.viewer)
        self.app.change_settings(own_seats=replays.with_claim(self.app.profile.settings.own_seats, replay))

    def _name_players(self) -> None:
        self.watched = self.seating
        set_watched(self.app.scene.watched)

    def toggle_hands(self) -> None:
        self.hands_shown = not self.hands_shown

    def toggle_lamps(self) -> None:
        self.app.change_settings(all_lamps=not self.app.profile.settings.all_lamps)

    def choose_line(self, index: int) -> None:
        self.playing = False
        self.replay.switch(index)
        self._name_players()
        self.seek(self.replay.moment_index)

    def open_review(self) -> None:
        def show(review: GameReview) -> None:
            self._keep(review)
            self.app.push(ReviewScene(self.app, self.replay, review, come_back))

        def come_back(review: GameReview, move: JudgedMove | None) -> None:
            self.app.return_to(self)
            self.follow_review(review, move)

        self.playing = False
        if self.review:
            show(self.review)
        else:
            await_review(self.app, self.replay.line, self.viewer, show)

    def follow_review(self, review: GameReview, move: JudgedMove | None) -> None:
        """Go to this decision, or to the start."""
        self._keep(review)
        self.tab, self.table.viewer = Tab.MOVE, review.seat
        self.seek(move.moment if move else 0, move.hand if move else 0)

    def _keep(self, review: GameReview) -> None:
        self._reviews[review.line, review.seat] = review

    @property
    def _review_due(self) -> bool:
        return not self.review and self._under_review != (self.replay.line, self.viewer)

    def _keep_reviewing(self) -> None:
        """A change of seat or line drops the review that was under way, but not the search for lines."""
        if self._review_due and (self._under_review or not self.job.busy):
            self._under_review = self.replay.line, self.viewer
            self.job.start(background.following(reviewing(*self._under_review)), self._keep)

    def pick_rules(self) -> None:
        line = self.replay.line
        change = partial(self._change, length=line.length)
        self.app.push(RulesetPicker(self.app, line.rules, change, line.rules.seats))

    def keep_rules(self) -> None:
        line = self.replay.line
        self.app.push(EditorScene(self.app, line.rules, partial(self._change, length=line.length)))

    def restore_rules(self) -> None:
        line = self.replay.line
        self._change(line.as_recorded().rules, line.length)

    def change_length(self, length: int) -> None:
        self._change(self.replay.line.rules, length)

    def export(self) -> None:
        buttons = [
            (say("button.cancel"), None),
            (say("replay.export_as.link"), self._copy_link),
            (say("replay.export_as.mjai"), partial(self._export, ".jsonl")),
            (say("replay.export_as.tenhou"), partial(self._export, ".json")),
        ]
        self.app.push(ExportChoice(self.app, say("replay.export"), say("replay.export_formats"), buttons))

    def _copy_link(self) -> None:
        pygame.scrap.put_text(
            replays.link_to(self.replay.line, self.replay.hand_index, self.seating.exported)
        )
        self.app.toast(say("replay.link_copied"))

    def _export(self, suffix: str) -> None:
        def exported(path: Path) -> None:
            self.app.push(Exported(self.app, [path]))

        work = partial(replays.export, self.replay.line, suffix, self.seating.exported)
        self.app.push(background.Loading(self.app, say("replay.export"), work, exported))

    def show_result(self) -> None:
        app, replay, hand = self.app, self.replay, self.replay.hand
        onward = "replay.all_hands" if replay.in_last_hand else "button.next_hand"
        go_on = partial(self._go_on, self.playing)
        self.scrub(replay.last_moment)
        if hand.settlement is None:
            buttons = [(say("button.close"), None), (say(onward), go_on)]
            app.push(Message(app, say("replay.no_ending"), unfinished_sentence(replay), buttons))
            return
        settled = Settled(hand.settlement, hand.end)
        app.push(SettlementScene(app, settled, self.viewer, hand.played, (onward, go_on)))
        if hand.disagrees:
            app.push(Disagreement(app, hand))
        if hand.fitted_dora:
            app.push(Message(app, say("replay.unconfirmed"), say("record_note.fitted_dora")))

    def _take_over(self) -> None:
        """Any move by hand stops the autoplay, and brings up the cards about the table."""
        self.playing = False
        self.tab = Tab.MOVE if self.tab is Tab.HANDS else self.tab

    def _advance(self) -> None:
        replay = self.replay
        if replay.moment_index == replay.last_moment:
            self.show_result()
        else:
            replay.seek(replay.hand_index, replay.moment_index + 1)
            self.playback.add([replay.moment.state])
            self.playback.skip_pause()

    def _go_on(self, playing: bool) -> None:
        self.app.return_to(self)
        if self.replay.in_last_hand:
            self.tab = Tab.HANDS
        else:
            self.seek(0, self.replay.hand_index + 1)
            self.playing = playing

    def _change(self, rules: Ruleset, length: int) -> None:
        def changed(line: ReplayLine) -> None:
            self.replay.replace_line(line)
            self.seek(self.replay.moment_index)

        work = partial(self.replay.line.under, rules, length)
        self.app.push(background.Loading(self.app, say("replay.checking"), work, changed))

    def more(self) -> None:
        self.playing, hand = False, self.replay.hand.played_to(self.replay.moment_index)
        self.app.push(HandMenu(self.app, hand, self.viewer, in_play=True))

    def offer_seat(self) -> None:
        self.playing = False
        self.app.push(TakeSeat(self.app, self.replay, self.viewer, self._play))

    def _play(self, seat: int, level: Level) -> None:
        replay, seed = self.replay, self.app.profile.next_seed()
        game = play_from(replay.line, replay.hand_index, replay.moment_index, seat, level, seed)
        table = TableScene(self.app, game, replays.path_for_line(replay, game))
        self._away = table.session
        self.app.push(table)

    def _come_back(self, session: Session) -> None:
        def keep(lines: list[ReplayLine]) -> None:
            self.replay.add(lines)
            self.tab = Tab.LINES

        game, self._away = session.game, None
        if len(game.record.nodes) > game.start + 1:
            work = partial(list[ReplayLine], lines_of(game, Origin.PLAYED_ON))
            self.app.push(background.Loading(self.app, say("replay.keeping"), work, keep))
