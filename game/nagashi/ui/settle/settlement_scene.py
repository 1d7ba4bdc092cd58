"""A hand's result, and the steps that explain it."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine.hand import Divergence, Settled
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text.catalogue import say, translated
from nagashi.text.comparison import difference_sentence
from nagashi.text.names import round_name
from nagashi.training.compare.cases import Case
from nagashi.training.compare.contrast import Contrast, most_striking
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Drawn, Stack, Text, column
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import SMALL, TITLE
from nagashi.ui.settle.hand_menu import HandMenu
from nagashi.ui.settle.hands_dialog import HandsDialog
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.table.result_panel import next_card, result_blocks, result_title
from nagashi.ui.table.settlement_show import SettlementShow
from nagashi.ui.table.step_cards import draw_steps
from nagashi.work import Work

KeyedCommand = tuple[str, Command]  # with the catalogue's key for its button


class SettlementMenu(HandMenu):
    """The hand's menu, under a row of the commands that the panel has no room for."""

    def __init__(self, app: App, case: Case, viewer: int | None, commands: Sequence[KeyedCommand]) -> None:
        super().__init__(app, case, viewer)
        self.commands = commands
        self.first_focus = commands[0][0]

    def content(self, ui: Ui) -> Sequence[Block]:
        row = [Button(key, say(key), partial(self.choose, command)) for key, command in self.commands]
        return [Drawn(layout.BUTTON_HEIGHT, partial(button_row, buttons=row)), *super().content(ui)]


class SettlementScene(Scene):
    """A win opens on its result, unless it is to be `explained`. Any other ending plays its steps first.

    `onward` follows the result, and `retry` stands beside it. `undo` and `way_out` go under More.
    """

    keys = "settlement"
    work_per_frame = 0.0005  # the replays under other rulesets must not disturb the animation

    def __init__(
        self,
        app: App,
        settled: Settled,
        viewer: int | None,
        case: Case | None = None,
        onward: KeyedCommand | None = None,
        *,
        retry: KeyedCommand | None = None,
        undo: Command | None = None,
        way_out: KeyedCommand | None = None,
        explained: bool = False,
    ) -> None:
        super().__init__(app)
        self.settled, self.viewer, self.case = settled, viewer, case
        self.onward = onward or ("button.done", app.pop)
        self.retry, self.undo, self.way_out = retry, undo, way_out
        playing = app.profile.settings.autoplay_settlement
        self.show = SettlementShow(
            settled.settlement, settled.state, viewer, playing=playing, motion=app.motion, with_result=True
        )
        self.timeline = self.show.timeline
        if self.show.table.won and not explained:
            self.timeline.seek(len(self.show.steps))
        self.job.start(self._prepare())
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

    def _prepare(self) -> Work[None]:
        yield from self.show.prepare(layout.table_area(self.app.ui))
        if self.case:
            yield from self._find_striking(self.case)

    def _find_striking(self, case: Case) -> Work[None]:
        others = []
        for rules in map(bundled_ruleset, bundled_ids()):
            if rules.seats == self.settled.settlement.rules.seats:
                others.append((yield from case.settling(rules)))
        self._striking = yield from most_striking(self.settled.settlement, others, self.viewer)

    def back(self) -> None:
        (self.way_out[1] if self.way_out else self.app.pop)()

    def draw(self, ui: Ui) -> None:
        table, (body, footer) = layout.table_and_panel(ui)
        self.show.draw_table(ui, table, self._open_hand)
        if self.show.at_result:
            self._draw_result(ui, body)
        else:
            self._draw_steps(ui, body)
        self._draw_buttons(ui, footer)
        self._bind_keys(ui)
        ui.on_empty_click = self.timeline.finish_motion

    def _draw_result(self, ui: Ui, body: FRect) -> None:
        table, settlement = self.show.table, self.settled.settlement
        rules = settlement.rules.name
        kicker = (
            say("result.kicker", round=round_name(table.position), rules=rules)
            if table.state
            else translated(rules)
        )
        ink = ui.colours.gold if table.wins or settlement.achievers else None
        body = layout.headline(ui, layout.kicker(ui, body, kicker, -2), result_title(table), TITLE, 10, ink)
        blocks = result_blocks(ui, table, self.show.told)
        remarks = [Text(remark, SMALL, ui.colours.muted)] if (remark := self._remark()) else []
        following = next_card(ui, table, self.show.told)
        if Stack([*blocks, following]).height(ui, body.w) <= body.h:
            blocks.append(following)
        else:  # what comes next stays in view, and the rest scrolls
            foot, body = layout.cut_bottom(body, following.height(ui, body.w), 8)
            following.draw(ui, foot)
        column(ui, "result", body, [*blocks, *remarks], 8)

    def _draw_steps(self, ui: Ui, body: FRect) -> None:
        number, count = self.show.chapter_index + 1, len(self.show.chapters)
        rules = self.settled.settlement.rules.name
        body = layout.kicker(ui, body, say("settlement.kicker", rules=rules, number=number, count=count), -2)
        ink = ui.colours.gold if self.settled.settlement.achievers and not self.show.closing else None
        body = layout.headline(ui, body, self.show.title, TITLE, 12, ink)
        # The remark quotes a figure, so it waits until the plates show that.
        unpaid = any(step.transfers for step in self.show.steps[self.timeline.index + 1 :])
        if not (unpaid or self.show.closing or number < 3) and (remark := self._remark()):
            lines = len(ui.wrap(remark, SMALL, body.w))
            note, body = layout.cut_bottom(body, lines * ui.line_height(SMALL) + 8, 8)
            ui.paragraph(remark, note, SMALL, ui.colours.muted)
        draw_steps(ui, body, self.show)

    def _remark(self) -> str:
        """The most striking difference under another ruleset, once that has been found."""
        if self._striking is None:
            return ""
        return difference_sentence(self.settled.settlement, self._striking, self.viewer)

    def _draw_buttons(self, ui: Ui, rect: FRect) -> None:
        timeline, button = self.timeline, Button
        more = [button("button.more", say("button.more"), self._more, hotkey=pygame.K_m)] if self.case else []
        if self.show.at_result:
            offered = [self.retry] if self.retry else []
            if self.case and not self.show.table.wins:
                offered.append(("button.compare", self._compare))
            buttons = [
                button("explain", say("result.explain"), self._explain, hotkey=pygame.K_e),
                *(button(key, say(key), command) for key, command in offered[:1]),
                *more,
                button("next", say(self.onward[0]), self.onward[1], "primary"),
            ]
            button_row(ui, rect, buttons, 19)
        else:
            buttons = [
                *(more or [button("button.close", say("button.close"), self.back)]),
                button("play", say("button.pause" if timeline.playing else "button.play"), timeline.toggle),
                button("skip", say("button.skip"), timeline.skip),
                button("next", say("button.next"), self._next, "primary"),
            ]
            for (key, label, command, style, hotkey), place in zip(
                buttons, layout.columns(rect, 4, 6), strict=True
            ):
                ui.button(key, place, label, command, style, hotkey)
        ui.prefer("next")

    def _bind_keys(self, ui: Ui) -> None:
        timeline = self.timeline
        ui.hotkey(pygame.K_SPACE, timeline.toggle)
        ui.hotkey(pygame.K_HOME, lambda: timeline.seek(0))
        ui.hotkey(pygame.K_END, timeline.skip)
        ui.hotkey((pygame.K_LEFT, pygame.K_PAGEUP), self._previous)
        ui.hotkey((pygame.K_RIGHT, pygame.K_PAGEDOWN), self._next)
        ui.hotkey(pygame.K_z, self.undo, ctrl=True)
        if self.case:
            ui.hotkey(pygame.K_c, self._compare)

    def _explain(self) -> None:
        self.timeline.seek(0)
        if self.app.profile.settings.autoplay_settlement:
            self.timeline.toggle()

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

    def _open_hand(self, seat: int) -> None:
        self._pause()
        self.app.push(HandsDialog(self.app, self.show.table, seat))

    def _more(self) -> None:
        assert self.case
        self._pause()
        undo = ("button.undo", self.undo) if self.undo else None
        commands = [
            each for each in (("button.compare", self._compare), self.retry, undo, self.way_out) if each
        ]
        self.app.push(SettlementMenu(self.app, self.case, self.viewer, commands))

    def _pause(self) -> None:
        if self.timeline.playing:
            self.timeline.toggle()
