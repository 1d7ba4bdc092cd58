"""Making house rules: change any option, watch a sample ending re-settle, name it and save it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine import options
from nagashi.engine.events import ABORTS
from nagashi.engine.hand import Settled
from nagashi.engine.options import Value
from nagashi.engine.ruleset import Ruleset
from nagashi.files.base import shelves
from nagashi.files.base.editing import Original
from nagashi.files.rulesets import edits, ruleset_file
from nagashi.files.rulesets.folder import unused_name
from nagashi.text.catalogue import say
from nagashi.text.rules import option_name, rule_sentence, value_label
from nagashi.training.compare.cases import changed_steps
from nagashi.training.referee.samples import SAMPLE_NAMES, sample, sample_for
from nagashi.training.rulesets.house_rules import neighbours, with_option
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Stack, Text, column
from nagashi.ui.kit.buttons import chips, framed_stepper, stepper
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL, Style
from nagashi.ui.rulesets.sections import closing_blocks, draw_tabs, keys_in
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Buttons, Message
from nagashi.ui.table.result_summary import summary_blocks

MOST_BUTTONS = 5
CONTROL_SHARE = 0.4


class EditorScene(Scene):
    def __init__(self, app: App, start: Ruleset, on_saved: Callable[[Ruleset], object]) -> None:
        super().__init__(app)
        self.start, self.rules, self.on_saved = start, start, on_saved
        self.file = edits.original_of(start)
        self.name = self._first_name = start.name if self.file else say("editor.default_name")
        self.section, self.sample = options.SECTIONS[0], SAMPLE_NAMES[0]

    @property
    def unsaved(self) -> str:
        changed = options.differences(self.rules, self.start) or self.name != self._first_name
        return say("editor.unsaved_body") if changed else ""

    def store_unsaved(self) -> None:
        if self.unsaved:
            ruleset_file.save_house(self._copy())

    def back(self) -> None:
        self.app.leave([self], self.app.pop)

    def draw(self, ui: Ui) -> None:
        changes = options.differences(self.rules, self.start)
        lead = say("editor.lead", rules=self.start.name, count=len(changes))
        if ruleset_file.file_of(self.start) and not self.file:
            lead = say("replace.rules_copy", rules=self.start.name)
        body, footer = layout.page(ui, say("editor.title"), lead, self.back)
        left, right = layout.columns(draw_tabs(ui, body, self.section, self._open_section), (1.7, 1), 30)
        rows = [self._card(ui, key, key in changes, left.w) for key in keys_in(self.rules, self.section)]
        column(ui, self.section, left, [*rows, *closing_blocks(self.rules, self.section)], 8)
        self._draw_sample(ui, right)
        save, footer = layout.cut_right(footer, 220)
        entry, footer = layout.cut_right(footer, 520)
        ui.text(say("editor.name"), footer.midright, BODY, ui.colours.muted, "midright", footer.w)
        ui.entry(
            "name", entry, self.name, partial(setattr, self, "name"), ruleset_file.NAME_LIMIT, self._save
        )
        ui.button("save", save, say("editor.save"), self._save, "primary")

    def _open_section(self, section: str) -> None:
        self.section = section
        self.sample = sample_for(keys_in(self.rules, section)[0]) or self.sample

    def _change(self, key: str, value: Value) -> None:
        self.rules, dragged = with_option(self.rules, key, value)
        self.sample = sample_for(key) or self.sample
        if dragged:
            values = {other: value_label(other, options.value_of(self.rules, other)) for other in dragged}
            now = (say("editor.setting", option=option_name(k), value=label) for k, label in values.items())
            self.app.toast(say("editor.also_changed", options=say("list.comma").join(now)))

    def _card(self, ui: Ui, key: str, changed: bool, width: float) -> Card:
        """The control stands beside the words if it is narrow, and otherwise below them."""
        name = say("editor.changed", text=option_name(key)) if changed else option_name(key)
        title = Text(name, Style(20, bold=True), ui.colours.gold if changed else None, linked=False)
        about = [
            rule_sentence(self.rules, key),
            *([say("editor.brings")] if key == options.COUNTS_AS else []),
        ]
        words = Stack([title, *(Text(line, SMALL, ui.colours.muted) for line in about)], 2)
        labels = {value: value_label(key, value) for value in options.choices(key)}
        if 0 < len(labels) <= MOST_BUTTONS:
            current, change = options.value_of(self.rules, key), partial(self._change, key)
            control = Drawn(42, partial(chips, key=key, labels=labels, chosen=[current], choose=change))
            needed = sum(ui.text_width(label, LABEL) + 28 for label in labels.values())
        else:
            control, needed = Drawn(42, partial(self._draw_stepper, key)), 0
        side = CONTROL_SHARE * width
        blocks: list[Block] = (
            [Beside(cards.Midway(words), control, side)] if needed <= side else [words, control]
        )
        return Card(blocks, ui.colours.gold if changed else None, gap=10)

    def _draw_stepper(self, key: str, ui: Ui, rect: FRect) -> None:
        less, more = (
            None if v is None else partial(self._change, key, v) for v in neighbours(self.rules, key)
        )
        framed_stepper(ui, rect, key, value_label(key, options.value_of(self.rules, key)), less, more)

    def _draw_sample(self, ui: Ui, rect: FRect) -> None:
        names = [
            name
            for name in SAMPLE_NAMES
            if name not in ABORTS or options.applies(self.rules, f"abort.{name}")
        ]
        at = names.index(self.sample) if self.sample in names else 0
        head, rect = layout.cut_top(rect, 44, 8)
        before, after = (
            partial(setattr, self, "sample", names[(at + step) % len(names)]) for step in (-1, 1)
        )
        stepper(ui, "sample", head, say(f"sample.{names[at]}.title"), before, after, ("‹", "›"))
        about = Text(say(f"sample.{names[at]}.about"), SMALL, ui.colours.muted)
        column(ui, "sample_result", rect, [about, *self._sample_result(ui, names[at])], 10)

    def _sample_result(self, ui: Ui, name: str) -> list[Block]:
        case = sample(name, self.rules).case(self.rules)
        now, was = case.under(replace(self.rules, name=self.name)), case.under(self.start)
        if isinstance(now, Settled) and isinstance(was, Settled):
            return summary_blocks(ui, now, case.ending, changed_steps(was.settlement, now.settlement))
        return summary_blocks(ui, now, case.ending)

    def _save(self) -> None:
        """Under a new name it is a new file, and the ruleset that it started from is kept."""
        file = self.file
        if not (file and file.is_current and self._typed_name() == self.start.name):
            self._save_copy()
        elif options.differences(self.rules, self.start):
            buttons: Buttons = [
                (say("button.cancel"), None),
                (say("replace.as_copy"), self._save_copy),
                (say("replace.button"), partial(self._replace, file)),
            ]
            body = say("replace.rules_body", file=file.path.name, folder=file.path.parent / shelves.REPLACED)
            self.app.push(Message(self.app, say("replace.rules_title", name=self.start.name), body, buttons))
        else:
            self._use(ruleset_file.load_ruleset(file.path))

    def _typed_name(self) -> str:
        return " ".join(self.name.split())

    def _copy(self) -> Ruleset:
        name = self._typed_name()
        if self.file and name == self.start.name:
            room = ruleset_file.NAME_LIMIT - len(say("replace.copy_name", name=""))
            name = say("replace.copy_name", name=name[:room])
        return replace(self.rules, name=unused_name(name), summary="")

    def _save_copy(self) -> None:
        self._use(ruleset_file.save_house(self._copy()))

    def _replace(self, file: Original) -> None:
        self._use(edits.replace_house(file, self.start, self.rules))

    def _use(self, saved: Ruleset) -> None:
        self.app.pop()
        self.on_saved(saved)
        self.app.choose_rules(saved)
        body = say("editor.saved_body", rules=saved.name, path=ruleset_file.file_of(saved))
        self.app.push(Message(self.app, say("editor.saved_title"), body))
