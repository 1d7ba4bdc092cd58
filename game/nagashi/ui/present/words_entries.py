"""The entries for some of a slide's words. A passage that holds only under some rules has one of its own."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.text.present import blank_meanings, slide_words
from nagashi.text.retyping import on_one_line, retyped
from nagashi.text.rules import option_name, value_label
from nagashi.training.learn.conditions import Condition
from nagashi.training.present.blanks import Passage, joined, passages
from nagashi.training.present.staging import Staged
from nagashi.training.scenarios.scenario import Words
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Drawn, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.text_area import TextArea
from nagashi.ui.kit.theme import SMALL


@dataclass(frozen=True)
class WordsEntries:
    key: str
    label: str
    label_share: float
    words: Words
    limit: int
    on_change: Callable[[Words], object]
    staged: Staged  # without rules, braces are plain text

    def blocks(self, ui: Ui) -> list[Block]:
        """Words with blanks are set out below their entries, as the room will read them."""
        text = on_one_line(self.words)
        try:
            shown = slide_words(self.words, self.staged)
        except InputError as error:  # as typed, so that the condition can be mended
            return [*self._entries(ui, [Passage(text)]), Text(error_message(error), SMALL, ui.colours.loss)]
        blocks = [*self._entries(ui, passages(text) if self.staged.rules else [Passage(text)])]
        for meaning in blank_meanings(text, filled=self.staged.rules is not None):
            blocks.append(Text(meaning, SMALL, ui.colours.gold, linked=False))
        if self.staged.rules and on_one_line(shown) != text.strip():
            key = "talks.form.reads" if shown else "talks.form.left_out"
            reads = say(key, rules=self.staged.rules.name, words=shown)
            blocks.append(Text(reads, SMALL, ui.colours.muted, linked=False))
        return blocks

    def _entries(self, ui: Ui, parts: Sequence[Passage]) -> Iterator[Block]:
        label = self.label
        for index, part in enumerate(parts):
            if part.conditions():
                yield Drawn(30, partial(self._draw_conditions, parts, index))
            if part.words or part.conditions() or len(parts) == 1 or ui.memory.focus == self._key(index):
                yield cards.Labelled(label, self._entry(parts, index), self.label_share)
                label = ""

    def _key(self, index: int) -> Hashable:
        return (self.key, index) if index else self.key

    def _entry(self, parts: Sequence[Passage], index: int) -> TextArea:
        def typed(words: str) -> None:
            self._change(parts, index, parts[index]._replace(words=words))

        room = self.limit - len(joined(parts)) + len(parts[index].words)
        return TextArea(self._key(index), parts[index].words, typed, room)

    def _draw_conditions(self, parts: Sequence[Passage], index: int, ui: Ui, rect: FRect) -> None:
        button, line = layout.cut_right(layout.cut_left(rect, rect.w * self.label_share)[1], 130)
        conditions = say("talks.form.and").join(map(_condition_words, parts[index].conditions()))
        ui.text(
            say("talks.form.only_if", conditions=conditions),
            line.midleft,
            SMALL,
            ui.colours.gold,
            within=line.w,
        )
        always = partial(self._change, parts, index, Passage(parts[index].words))
        ui.button((self.key, index, "always"), button, say("talks.form.always"), always, size=15)

    def _change(self, parts: Sequence[Passage], index: int, part: Passage) -> None:
        self.on_change(retyped(self.words, joined([*parts[:index], part, *parts[index + 1 :]]), self.limit))


def _condition_words(condition: Condition) -> str:
    option, value = option_name(condition.option), value_label(condition.option, condition.value)
    return say("talks.form.is" if condition.equal else "talks.form.is_not", option=option, value=value)
