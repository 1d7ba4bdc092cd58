"""One scenario: its position and words, and what can be done with it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.files.scenarios import folder, scenario_file
from nagashi.text.catalogue import language, say, translated
from nagashi.text.game_end import game_end_lines
from nagashi.text.hand_headings import tenpai_words
from nagashi.text.names import hand_name
from nagashi.text.results import outcome_title
from nagashi.training.handouts.subjects import scenario_subject, settled_at
from nagashi.training.scenarios.scenario import Scenario, game_from, in_language
from nagashi.ui.handouts.dialog import HandoutsDialog
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Stack, Text, column
from nagashi.ui.kit.buttons import Button, tick_box
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import FIGURE, HEADING, SMALL
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.scenarios.builder_scene import BuilderScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell import notices
from nagashi.ui.shell.action_menu import ActionMenu
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.shelving import ask_to_delete, take_in
from nagashi.ui.table.offscreen import open_table
from nagashi.ui.table.seat_changes import SeatChanges

ROW_PITCH = layout.BUTTON_HEIGHT + 8


def _label(action: str) -> str:
    return say("shelf.delete" if action == "delete" else f"scenarios.action.{action}")


class ScenarioScene(Scene):
    keys = "scenario"

    def __init__(self, app: App, scenario: Scenario, path: Path) -> None:
        super().__init__(app)
        script = scenario.script
        self.scenario, self.path = scenario, path
        self.settled = settled_at(script.at_end)
        self.table = open_table(script.at_stop, scenario.viewer, all_hands=bool(script.at_stop.result))
        self.own = folder.is_own(path)
        self.foreign = not self.own and not folder.is_bundled(path)

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        ended = self.settled.settlement if self.settled and self.table.state.result else None
        self.table.captions = tenpai_words(ended if self.table.shown else None)
        self.table.draw(ui, self.table.geometry(area))
        actions = [Button(name, _label(name), do, hotkey=key) for name, do, key in self._actions()]
        likeliest, others = actions[:2], actions[2:]
        buttons, body = layout.cut_bottom(body, len(likeliest) * ROW_PITCH - 16, 6)
        tick, body = layout.cut_bottom(body, 34)
        column(ui, "words", body, self._words(ui, ended), 14)
        shown = bool(self.table.shown)
        tick_box(ui, "hands", tick, say("scenarios.show_hands"), shown, self._toggle_hands)
        ui.hotkey(pygame.K_a, self._toggle_hands)
        for number, action in enumerate(likeliest):
            strip = FRect(buttons.x, buttons.y + number * ROW_PITCH, buttons.w, layout.BUTTON_HEIGHT)
            ui.button(action.key, strip, action.label, action.command, "plain" if number else "primary")
        for action in actions:
            ui.hotkey(action.hotkey or (), action.command)
        back, more = layout.columns(footer, 2, 8)
        ui.button("back", back, say("button.back"), self.back)
        ui.button("more", more, say("button.more"), partial(self._more, others), hotkey=pygame.K_m)
        ui.prefer(actions[0].key)

    def _more(self, actions: list[Button]) -> None:
        self.app.push(ActionMenu(self.app, actions))

    def _title(self) -> str:
        return in_language(self.scenario.title, language())

    def _words(self, ui: Ui, ended: Settlement | None) -> list[Block]:
        kicker = f"{translated(self.scenario.rules.name)} · {hand_name(self.table.state.position)}"
        title = Text(self._title(), FIGURE, linked=False)
        blocks: list[Block] = [Stack([Text(kicker, SMALL, ui.colours.muted, linked=False), title], 2)]
        if caption := in_language(self.scenario.caption, language()):
            blocks.append(Text(caption, linked=not (self.own or self.foreign)))
        if ended:
            changes = SeatChanges(ended, HEADING, viewer=self.scenario.viewer)
            lines = [Text(line, SMALL) for line in game_end_lines(ended, self.scenario.viewer)]
            blocks.append(Stack([cards.section(ui, outcome_title(ended)), changes, *lines], 6))
        blocks += notices.scenario_notices(ui, self.scenario)
        if self.foreign:
            blocks.append(Card([Text(say("scenarios.not_kept"), SMALL)]))
        return blocks

    def _actions(self) -> Iterator[tuple[str, Command, int]]:
        """Names, commands and keys, the likeliest first."""
        if self.foreign:
            yield "keep", self._keep, pygame.K_k
        watch = [("watch", self._watch, pygame.K_w)] if self.settled else []
        over = self.table.state.result is not None
        play = [("replay" if over else "play", self._play, pygame.K_p)]
        yield from watch + play if over else play + watch
        yield "present", self._present, pygame.K_t
        yield "handouts", self._handouts, pygame.K_h
        if self.own:
            yield "edit", partial(self._edit, self.path), pygame.K_e
        yield "edit_copy", partial(self._edit, None), pygame.K_c
        if self.own:
            delete = partial(ask_to_delete, self.app, "scenarios", self.path, self._title(), self.app.pop)
            yield "delete", delete, pygame.K_DELETE

    def _toggle_hands(self) -> None:
        self.table.shown = () if self.table.shown else range(self.scenario.rules.seats)

    def _play(self) -> None:
        profile = self.app.profile
        game = game_from(self.scenario, profile.settings.level, profile.next_seed())
        self.app.push(TableScene(self.app, game))

    def _watch(self) -> None:
        assert self.settled
        self.app.push(SettlementScene(self.app, self.settled, self.scenario.viewer, self.scenario.script))

    def _present(self) -> None:
        self.app.routes.present_scenario(self.app, self.scenario)

    def _handouts(self) -> None:
        subject = replace(scenario_subject(self.scenario, language()), all_hands=bool(self.table.shown))
        self.app.push(HandoutsDialog(self.app, subject))

    def _edit(self, replacing: Path | None) -> None:
        self.app.push(BuilderScene(self.app, self._become, self.scenario, replacing))

    def _keep(self) -> None:
        def adopt(replacing: Path | None) -> None:
            self._become(self.scenario, folder.adopt(self.path, replacing))
            self.app.toast(say("scenarios.saved", title=self._title()))

        take_in(self.app, "scenarios", scenario_file.FORMAT, self.path, adopt)

    def _become(self, scenario: Scenario, path: Path) -> None:
        self.app.switch(ScenarioScene(self.app, scenario, path))
