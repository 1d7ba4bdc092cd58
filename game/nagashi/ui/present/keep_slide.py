"""Keeping a live what-if as a slide, at the end of one of the teacher's talks."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.base.editing import Original
from nagashi.files.present import talks
from nagashi.files.present.slide_fields import MOST_FLIPS
from nagashi.text.catalogue import say
from nagashi.text.present import in_our_language
from nagashi.training.present.talk import Hands, Part, Slide, Talk
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import scenario_of
from nagashi.training.scenarios.what_if import Variation
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block
from nagashi.ui.kit.controls import Ui
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog, Working


def new_talk(*slides: Slide) -> Talk:
    return Talk(
        talks.unused_title(say("talks.new_title", day=date.today().isoformat())), slides, chosen_rules=True
    )


def slide_of(versions: Sequence[Variation], wind: Wind) -> Slide:
    """Flips beyond those that a slide can list are made part of its hand."""
    first, *flipped = versions[-1 - MOST_FLIPS :]
    script = first.script.stopping_at(len(first.script.actions))
    slide = Slide.of(scenario_of(script, script.seat(wind), say("what_if.title")))
    changes = tuple(version.change for version in flipped if version.change)
    return replace(slide, hands=Hands.ALL, show=frozenset({Part.RESULT}), what_if=changes)


class KeepSlide(Dialog):
    """Asks which talk takes the slide."""

    private = True

    def __init__(self, app: App, slide: Slide) -> None:
        super().__init__(app, say("what_if.keep.title"), [(say("button.cancel"), None)])
        self.slide, self.outlines = slide, dict[Path, talks.Outline]()
        for path in talks.user_talks():
            with suppress(InputError):  # Club night says what is wrong with it
                self.outlines[path] = talks.outline(path)
        self.first_focus = next(iter(self.outlines), "new")

    def content(self, ui: Ui) -> Sequence[Block]:
        blocks = []
        for path, outline in self.outlines.items():
            title, size = in_our_language(outline.title) or path.stem, len(outline.slides)
            add = partial(self.choose, partial(self._add_to, path))
            blocks.append(cards.option(ui, path, title, say("talks.slides", count=size), add))
        new = partial(self.choose, self._start_talk)
        return [*blocks, cards.option(ui, "new", say("talks.new"), say("what_if.keep.new"), new)]

    def _start_talk(self) -> None:
        talk = new_talk(self.slide)
        talks.save_text(talk, talks.talk_text(talk))
        self._tell(talk)

    def _add_to(self, path: Path) -> None:
        file = Original.read(path, talks.FORMAT)

        def add(talk: Talk) -> None:
            longer = talks.with_slide(talk, len(talk.slides), self.slide)
            file.replaced(talks.edited_text(file.text, talk, longer), talks.FORMAT)
            self._tell(longer)

        self.app.push(Working(self.app, say("present.preparing"), talks.loading(path), add))

    def _tell(self, talk: Talk) -> None:
        self.app.toast(say("what_if.keep.done", title=in_our_language(talk.title), number=len(talk.slides)))
