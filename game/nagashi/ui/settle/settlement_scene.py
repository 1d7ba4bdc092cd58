"""The explained settlement, with its transport controls."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from nagashi.engine.hand import Divergence, Settled
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text.catalogue import say
from nagashi.text.comparison import difference_sentence
from nagashi.training.compare.cases import Case
from nagashi.training.compare.contrast import Contrast, most_striking
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import SMALL, TITLE
from nagashi.ui.settle.hand_menu import HandMenu
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.table.settlement_show import SettlementShow
from nagashi.work import Work

_HOUSEKEEPING = {"button.undo", "button.more", "button.menu", "button.close"}


class SettlementScene(Scene):
    """Plays a settlement. `onward` follows it; `extras` stand by Compare, and `more` under More."""

    keys = "settlement"
    work_per_frame = 0.0005  # the replays under other rulesets must not disturb the animation

    def __init__(
        self,
        app: App,
        settled: Settled,
        viewer: int | None,
        case: Case | None = None,
        onward: tuple[str, Command] | None = None,
        extras: Sequence[tuple[str, Command]] = (),
        leave: Command | None = None,
    ) -> None:
        super().__init__(app)
        self.settled, self.viewer, self.case = settled, viewer, case
        self.onward = onward or ("button.done", app.pop)
        self.extras, self.leave = extras, leave or app.pop
        playing = app.profile.settings.autoplay_settlement
        self.show = SettlementShow(
            settled.settlement, settled.state, viewer, playing=playing, motion=app.motion
        )
        self.timeline = self.show.timeline
        if case:
            self.job.start(self._find_striking(case))
        self._striking: Contrast | Divergence | None = None

    @property
    def animating(self) -> bool:
        return self.timeline.moving or self.job.busy

    def update(self, dt: float) -> None:
        beat = self.timeline.index
        if sound := self.show.update(dt):
            self.app.sound(sound)
        if self.timeline.index != beat or (self.timeline.at_last and self.timeline.playing):
            self.app.wake()

    def _find_striking(self, case: Case) -> Work[None]:
        others = []
        for rules in map(bundled_ruleset, bundled_ids()):
            if rules.seats == self.settled.settlement.rules.seats:
                others.append((yield from case.settling(rules)))
        self._striking = most_striking(self.settled.settlement, others, self.viewer)

    def back(self) -> None:
        self.leave()

    def draw(self, ui: Ui) -> None:
        table, (body, footer) = layout.table_and_panel(ui)
        self.show.draw_table(ui, table)
        number, count = self.show.counter
        rules = self.settled.settlement.rules.name
        body = layout.kicker(ui, body, say("settlement.kicker", rules=rules, number=number, count=count), -2)
        ink = ui.colours.gold if self.settled.settlement.achievers and not self.show.closing else None
        row, body = layout.cut_bottom(layout.headline(ui, body, self.show.title, TITLE, 12, ink), 40, 2)
        if remark := self._remark():
            lines = len(ui.wrap(remark, SMALL, body.w))
            note, body = layout.cut_bottom(body, lines * ui.line_height(SMALL) + 8, 8)
            ui.paragraph(remark, note, SMALL, ui.colours.muted)
        self.show.draw_steps(ui, body)
        self._draw_extras(ui, row.move(0, 6))
        self._draw_transport(ui, footer)
        ui.on_empty_click = self.timeline.finish_motion

    def _remark(self) -> str:
        """The most striking difference under another ruleset, once the plates show its figure."""
        unpaid = any(step.transfers for step in self.show.steps[self.timeline.index + 1 :])
        if self._striking is None or unpaid or self.show.closing or self.show.counter[0] < 3:
            return ""
        return difference_sentence(self.settled.settlement, self._striking, self.viewer)

    def _draw_extras(self, ui: Ui, rect: FRect) -> None:
        extras = [*([("button.compare", self._compare)] if self.case else []), *self.extras]
        if self.case:
            extras.append(("button.more", self._more))
        extras.append(("button.menu" if self.leave != self.app.pop else "button.close", self.leave))
        buttons = [
            layout.Button(label, say(label), command, "quiet" if label in _HOUSEKEEPING else "plain")
            for label, command in extras
        ]
        layout.button_row(ui, rect, buttons)
        ui.hotkey(pygame.K_z, dict(extras).get("button.undo"), ctrl=True)
        if self.case:
            ui.hotkey(pygame.K_c, self._compare)

    def _draw_transport(self, ui: Ui, rect: FRect) -> None:
        timeline = self.timeline
        back, play, skip, forward = layout.columns(rect, (1, 1, 1, 1.6), 8)
        ui.button("previous", back, say("button.back"), self._previous if timeline.index else None)
        ui.button("play", play, say("button.pause" if timeline.playing else "button.play"), timeline.toggle)
        ui.button(
            "skip", skip, say("button.skip"), None if timeline.at_last else timeline.skip, hotkey=pygame.K_END
        )
        label, command = self.onward if timeline.at_last else ("button.next", self._next)
        ui.button("next", forward, say(label), command, "primary")
        ui.prefer("next")
        ui.hotkey(pygame.K_SPACE, timeline.toggle)
        ui.hotkey(pygame.K_HOME, lambda: timeline.seek(0))
        ui.hotkey((pygame.K_LEFT, pygame.K_PAGEUP), self._previous)
        ui.hotkey((pygame.K_RIGHT, pygame.K_PAGEDOWN), self._next)

    def _previous(self) -> None:
        self.timeline.seek(self.timeline.index - 1)

    def _next(self) -> None:
        if self.timeline.at_last:
            self.timeline.finish_motion()
        else:
            self.timeline.seek(self.timeline.index + 1)

    def _compare(self) -> None:
        assert self.case
        self._pause()
        self.app.routes.open_comparison(self.app, self.case, self.viewer)

    def _more(self) -> None:
        assert self.case
        self._pause()
        self.app.push(HandMenu(self.app, self.case, self.viewer))

    def _pause(self) -> None:
        if self.timeline.playing:
            self.timeline.toggle()
