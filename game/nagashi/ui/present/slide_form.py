"""One slide in the talk editor: its words, its view, and the parts that are shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base.toml_fields import WORD_LIMITS
from nagashi.files.present.slide_fields import MOST_COMPARED, MOST_FLIPS, MOST_REWOUND
from nagashi.text.catalogue import say
from nagashi.text.names import wind_name
from nagashi.text.present import change_sentence, in_our_language
from nagashi.text.retyping import on_one_line, retyped
from nagashi.text.rules import distinct_names
from nagashi.training.follower import Follower, node_before, stand_in
from nagashi.training.present.talk import Hands, Part, Slide, SlideQuestion, move_text
from nagashi.training.scenarios.builder.wishes import winds
from nagashi.training.scenarios.what_if import Change
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL
from nagashi.ui.present.preview import SlidePreview
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.shell.notices import scenario_notices

LABEL_SHARE = 0.18
WORDS_SHARE = 0.245  # the same width of label, in what the picture leaves
PREVIEW_WIDTH = 210


@dataclass(frozen=True)
class SlideForm:
    app: App
    slide: Slide
    on_change: Callable[[Slide, str | None], object]  # with the name of the entry that was typed in

    def blocks(self, ui: Ui, preview: SlidePreview) -> list[Block]:
        """The slide's words, then its table, then what the presses show."""
        slide, scenario = self.slide, self.slide.scenario
        source = say("talks.form.scenario", title=in_our_language(scenario.title), rules=scenario.rules.name)
        questions: dict[SlideQuestion | None, str] = {None: say("talks.form.no_question")}
        questions |= {question: say(f"talks.form.ask.{question}") for question in SlideQuestion}
        words: list[Block] = [
            Line(source, LABEL, ui.colours.muted),
            *scenario_notices(ui, scenario),
            *(
                cards.Labelled(say(f"talks.form.{n}"), partial(self._draw_entry, n), WORDS_SHARE)
                for n in ("title", "caption")
            ),
            # The entry is one line, so the whole caption is set out below it.
            Text(in_our_language(slide.caption), SMALL, ui.colours.muted, linked=False),
        ]
        picture = Drawn(PREVIEW_WIDTH * layout.TABLE_SHAPE, partial(preview.draw, slide))
        table = [
            self._choice("seat", {wind: wind_name(wind) for wind in winds(scenario.rules)}),
            self._choice("hands", {hands: say(f"talks.form.shown.{hands}") for hands in Hands}),
            self._row("rewind", self._draw_rewind),
            self._row("what_if", self._draw_flips),
            *([self._row("instead", self._draw_instead)] if slide.instead else []),
        ]
        presses = [
            self._row("show", self._draw_parts),
            self._choice("question", questions),
            self._row("compare", self._draw_compared),
        ]
        return [Card([Beside(Stack(words), picture, PREVIEW_WIDTH)]), Card(table), Card(presses)]

    def _set(self, name: str, value: object) -> None:
        self.on_change(replace(self.slide, **{name: value}), None)

    def _choice(self, name: str, labels: dict[Any, str]) -> Block:
        current = getattr(self.slide, name)
        return cards.choice(
            say(f"talks.form.{name}"), labels, current, partial(self._set, name), name, LABEL_SHARE
        )

    def _row(self, name: str, paint: Callable[[Ui, FRect], object]) -> Block:
        return cards.Labelled(say(f"talks.form.{name}"), paint, LABEL_SHARE)

    def _draw_entry(self, name: str, ui: Ui, rect: FRect) -> None:
        words = getattr(self.slide, name)

        def typed(text: str) -> None:
            self.on_change(replace(self.slide, **{name: retyped(words, text, WORD_LIMITS[name])}), name)

        ui.entry(name, rect, on_one_line(words), typed, WORD_LIMITS[name])

    def _draw_parts(self, ui: Ui, rect: FRect) -> None:
        show = self.slide.show
        for part, place in zip(Part, layout.columns(rect, len(Part), 6), strict=True):
            toggle = partial(self._set, "show", show ^ {part})
            layout.tick_box(
                ui, ("show", part), place, say(f"talks.form.part.{part}"), part in show, toggle, BODY
            )

    def _draw_rewind(self, ui: Ui, rect: FRect) -> None:
        count, script = self.slide.rewind, self.slide.scenario.script
        earlier = count < MOST_REWOUND and node_before(script, script.stop, count) > 0
        less = partial(self._set, "rewind", count - 1) if count else None
        more = partial(self._set, "rewind", count + 1) if earlier else None
        cards.framed_stepper(ui, rect, "rewind", say("talks.form.moves_earlier", count=count), less, more)

    def _draw_flips(self, ui: Ui, rect: FRect) -> None:
        button, rest = layout.cut_right(rect, 150)
        flips = " ".join(map(change_sentence, self.slide.what_if)) or say("talks.form.no_flips")
        ui.text(flips, rest.midleft, SMALL, within=rest.w)
        ui.button("what_if", button, say("compare.change"), self._flip)

    def _flip(self) -> None:
        app, slide = self.app, self.slide

        def keep(changes: Sequence[Change]) -> None:
            self._set("what_if", tuple(changes[:MOST_FLIPS]))
            if len(changes) > MOST_FLIPS:
                raise InputError("talk_flips", most=MOST_FLIPS)

        def begin(script: PlayedHand) -> None:
            app.push(WhatIfScene(app, script, script.seat(slide.seat), keep=keep, changes=slide.what_if))

        script = slide.scenario.script
        app.push(
            Working(app, say("present.preparing"), Follower(script, stand_in).playing_out(script), begin)
        )

    def _draw_compared(self, ui: Ui, rect: FRect) -> None:
        compared = self.slide.compare

        def add(rules: Ruleset) -> None:
            self._set("compare", (*compared, rules))

        def pick() -> None:
            self.app.push(RulesetPicker(self.app, None, add, self.slide.scenario.rules.seats))

        for number, place in enumerate(layout.columns(rect, MOST_COMPARED, 6)[: len(compared) + 1]):
            if number < len(compared):
                drop = partial(self._set, "compare", compared[:number] + compared[number + 1 :])
                label = say("talks.form.drop", rules=distinct_names(compared)[number])
                ui.button(("compare", number), place, label, drop, size=17)
            else:
                ui.button("add_rules", place, say("compare.add"), pick, size=17)

    def _draw_instead(self, ui: Ui, rect: FRect) -> None:
        button, rest = layout.cut_right(rect, 150)
        ui.text(", ".join(map(move_text, self.slide.instead)), rest.midleft, SMALL, within=rest.w)
        ui.button("instead", button, say("compare.remove"), partial(self._set, "instead", ()))
