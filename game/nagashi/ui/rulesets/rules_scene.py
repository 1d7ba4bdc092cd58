"""A ruleset read out in plain words, draws first, with how each rule is known."""

from functools import partial
from pathlib import Path

import pygame

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.files.base import paths, shelves
from nagashi.files.rulesets import folder, ruleset_file
from nagashi.files.settings import Settings
from nagashi.text.catalogue import say, translated
from nagashi.text.rules import option_name, rule_sentence, value_label
from nagashi.text.steps import provenance
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Row, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, Style
from nagashi.ui.rulesets.editor_scene import EditorScene
from nagashi.ui.rulesets.picker import RulesetPicker, summary_of
from nagashi.ui.rulesets.sections import closing_blocks, draw_tabs, keys_in
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.shelving import ask_to_delete
from nagashi.ui.shell.sources import in_full

LONGEST_NOTE = 400


class RulesScene(Scene):
    def __init__(self, app: App, rules: Ruleset) -> None:
        super().__init__(app)
        self.section = options.SECTIONS[0]
        self._show(rules)

    def update(self, dt: float) -> None:
        if self._found_at != shelves.last_change(paths.user("rules")):
            self._show(self.rules)

    def draw(self, ui: Ui) -> None:
        app, rules = self.app, self.rules
        body, footer = layout.page(
            ui,
            translated(rules.name),
            summary_of(rules),
            self.back,
            emblem="19m19p19s",
            linked=rules.id in ruleset_file.bundled_files(),
        )
        body = draw_tabs(ui, body, self.section, partial(setattr, self, "section"))
        rows = [self._card(ui, key) for key in keys_in(rules, self.section)]
        column(ui, self.section, body, [*rows, *closing_blocks(rules, self.section)], 6)
        buttons, footer = layout.cut_right(footer, 960)
        other, edit, use = layout.columns(buttons, (1, 1.35, 1.15))
        if self.file:
            delete, place = partial(self._ask_to_delete, self.file), layout.cut_right(footer, 130)[0]
            ui.button("delete", place, say("shelf.delete"), delete, hotkey=pygame.K_DELETE)
        ui.button("other", other, say("rules.other"), lambda: app.push(RulesetPicker(app, rules, self._show)))
        label = say("rules.edit_own" if self.file else "rules.edit")
        ui.button("edit", edit, label, lambda: app.push(EditorScene(app, rules, self._show)))
        if rules == app.profile.rules:
            in_use = say("picker.current", rules=say("rules.in_use"))
            ui.box(use, None, ui.colours.raised)
            ui.text(in_use, use.center, LABEL, ui.colours.gain, "center", use.w - 20)
        else:
            ui.button("use", use, say("rules.use"), self._use, "primary")

    def _show(self, rules: Ruleset) -> None:
        self._found_at = shelves.last_change(paths.user("rules"))
        self.rules, self.file = rules, folder.file_holding(rules)

    def _use(self) -> None:
        self._show(folder.filed(self.rules))
        self.app.choose_rules(self.rules)

    def _ask_to_delete(self, path: Path) -> None:
        """The rules that they were based on take over from deleted ones."""
        app, gone = self.app, ruleset_file.id_for(path)
        in_use = app.profile.rules.id == gone
        base = ruleset_file.bundled_ruleset(self.rules.base or Settings().ruleset)

        def forget() -> None:
            app.pop()
            app.change_settings(compared=tuple(one for one in app.profile.settings.compared if one != gone))
            if in_use:
                app.choose_rules(base)

        consequence = say("shelf.rules.in_use" if in_use else "shelf.rules.not_in_use", rules=base.name)
        ask_to_delete(app, "rules", path, self.rules.name, forget, consequence)

    def _card(self, ui: Ui, key: str) -> Card:
        rules, muted = self.rules, ui.colours.muted
        name = Text(option_name(key), Style(16), muted, linked=False)
        value = Text(value_label(key, options.value_of(rules, key)), HEADING, linked=False)
        words: list[Block] = [Text(rule_sentence(rules, key), BODY)]
        if note := rules.source(key).note:
            words.append(Text(translated(note)[:LONGEST_NOTE], Style(16), muted, linked=False))
        source = in_full(ui, provenance(rules, key))
        parts: list[Block] = [Stack([name, value], -2), Stack(words, 2), source]
        return Card([Row([*map(cards.Midway, parts)], (1, 2.7, 1.25), 24)], padding=(20, 9))
