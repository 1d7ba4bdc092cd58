"""One slide in the talk editor: its words, its view, and the parts that are shown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import parse_tiles
from nagashi.errors import InputError
from nagashi.files.present.slide_fields import LIMITS, MOST_FLIPS, MOST_POINTS, MOST_REWOUND
from nagashi.text.catalogue import say
from nagashi.text.names import wind_name
from nagashi.text.present import in_our_language, planned_move
from nagashi.text.rules import distinct_names
from nagashi.text.what_if import change_sentence
from nagashi.training.compare.cases import MOST_COMPARED
from nagashi.training.follower import node_before
from nagashi.training.learn.conditions import parse_condition
from nagashi.training.present.staging import Staged, before_flips, keeps_scenarios_words
from nagashi.training.present.talk import (
    LETTERS,
    Hands,
    Part,
    Slide,
    SlideQuestion,
    SlideSubject,
    SubjectKind,
)
from nagashi.training.present.venue import Venue
from nagashi.training.scenarios.builder.conflicts import MAX_PLACE
from nagashi.training.scenarios.builder.wishes import Wind, winds
from nagashi.training.scenarios.scenario import Scenario, Words, in_language
from nagashi.training.scenarios.what_if import Change
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Stack, Text
from nagashi.ui.kit.buttons import counter, framed_stepper, segments, tick_box
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL
from nagashi.ui.present.borrowed import borrowed_notice
from nagashi.ui.present.preview import SlidePreview
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.present.words_entries import WordsEntries
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.shell.notices import scenario_notices

LABEL_SHARE = 0.18
WORDS_SHARE = 0.245  # the same width of label, in what the picture leaves
PREVIEW_WIDTH = 210
PICTURES = {"none": "", "terminals": "19m19p19s1234567z", "winds": "1234z", "dragons": "567z"}
NEEDS = {
    "nagashi": parse_condition("nagashi.played = true"),
    "chombo": parse_condition("penalty.chombo != impossible"),
    "four": parse_condition("game.players = 4"),
}


@dataclass(frozen=True)
class SlideForm:
    app: App
    slide: Slide
    on_change: Callable[[Slide, str | None], object]  # with the name of the entry that was typed in
    venue: Venue | None  # None in a talk that keeps its scenarios' rules
    preview: SlidePreview

    @property
    def _staged(self) -> Staged:
        """As the preview has it, once that has caught up."""
        staged = self.preview.staged
        if self.venue and staged and staged.slide.scenario == self.slide.scenario:
            return staged
        return Staged(slide=self.slide, rules=self.venue.rules if self.venue else None)

    def blocks(self, ui: Ui) -> list[Block]:
        """The slide's words, its table and what the presses show of it, then its question and its notes."""
        slide, scenario, staged = self.slide, self.slide.scenario, self._staged
        words = [
            *self._words(ui, "title", WORDS_SHARE, with_blanks=False),
            *self._words(ui, "caption", WORDS_SHARE),
        ]
        if staged.borrowing:
            words += borrowed_notice(ui, staged, SMALL, LABEL)
            if scenario and not staged.borrowing.option and keeps_scenarios_words(slide, scenario):
                words.append(Text(say("talks.form.own_words"), SMALL))
        if scenario:
            rules = staged.rules or scenario.rules
            source = say("talks.form.scenario", title=in_our_language(scenario.title), rules=rules.name)
            words[:0] = [Line(source, LABEL, ui.colours.muted), *scenario_notices(ui, scenario)]
        picture = Drawn(PREVIEW_WIDTH * layout.TABLE_SHAPE, partial(self.preview.draw, slide, self.venue))
        text = [*self._listed(ui, "points", MOST_POINTS), self._row("tiles", self._draw_tiles)]
        notes = self._words(ui, "notes")
        if self.venue:
            notes += [
                self._row("needs", self._draw_needs),
                Text(say("talks.form.blanks"), SMALL, ui.colours.muted),
            ]
        return [
            Card([Beside(Stack(words), picture, PREVIEW_WIDTH)]),
            *(self._table_cards(scenario) if scenario else [Card(text)]),
            Card(self._own_question(ui)),
            Card(notes),
        ]

    def _table_cards(self, scenario: Scenario) -> list[Block]:
        seats = {wind: wind_name(wind) for wind in winds(scenario.rules)}
        questions: dict[SlideQuestion | None, str] = {None: say("talks.form.no_question")}
        questions |= {question: say(f"talks.form.ask.{question}") for question in SlideQuestion}
        table = [
            self._choice("seat", seats),
            self._choice("hands", {hands: say(f"talks.form.shown.{hands}") for hands in Hands}),
            self._row("rewind", partial(self._draw_rewind, scenario.script)),
            self._row("what_if", partial(self._draw_flips, scenario)),
            *([self._row("instead", self._draw_instead)] if self.slide.instead else []),
        ]
        presses = [
            self._row("show", self._draw_parts),
            self._choice("question", questions),
            self._row("compare", partial(self._draw_compared, scenario.rules.seats)),
            *self._subject(seats),
        ]
        return [Card(table), Card(presses)]

    def _subject(self, seats: dict[Wind, str]) -> Iterator[Block]:
        subject = self.slide.subject

        def choose(kind: SubjectKind | None) -> None:
            self._set("subject", kind and SlideSubject(subject.wind if subject else self.slide.seat, kind))

        kinds = {kind: say(f"talks.form.large.{kind or 'none'}") for kind in (None, *SubjectKind)}
        yield cards.choice(
            say("talks.form.subject"),
            kinds,
            subject.kind if subject else None,
            choose,
            "subject",
            LABEL_SHARE,
        )
        if subject is None:
            return

        def change(name: str, value: int) -> None:
            self._set("subject", replace(subject, **{name: value}))

        def draw_place(ui: Ui, rect: FRect) -> None:
            counter(
                ui,
                rect,
                "subject_at",
                range(MAX_PLACE + 1),
                subject.at,
                partial(change, "at"),
                lambda at: say("talks.form.place", count=at),
            )

        yield cards.choice(
            say("talks.form.whose"), seats, subject.wind, partial(change, "wind"), "whose", LABEL_SHARE
        )
        if subject.kind is SubjectKind.TILE:
            yield self._row("which", draw_place)

    def _own_question(self, ui: Ui) -> list[Block]:
        slide, blocks = self.slide, self._words(ui, "ask")
        if not (slide.ask or slide.choices):
            return blocks
        answers: dict[int | None, str] = {None: say("talks.form.poll")}
        answers |= enumerate(LETTERS[: len(slide.choices)])
        return [*blocks, *self._listed(ui, "choices", len(LETTERS)), self._choice("answer", answers)]

    def _words(self, ui: Ui, name: str, share: float = LABEL_SHARE, with_blanks: bool = True) -> list[Block]:
        def change(words: Words) -> None:
            self.on_change(replace(self.slide, **{name: words}), name)

        label = say("talks.form.own_question" if name == "ask" else f"talks.form.{name}")
        words, staged = getattr(self.slide, name), self._staged if with_blanks else Staged(slide=self.slide)
        return WordsEntries(name, label, share, words, LIMITS[name], change, staged).blocks(ui)

    def _listed(self, ui: Ui, name: str, most: int) -> Iterator[Block]:
        """An entry for each, and an empty one for the next."""
        for index, words in enumerate((*getattr(self.slide, name), "")[:most]):
            label = say(f"talks.form.{name}", number=LETTERS[index] if name == "choices" else index + 1)
            change = partial(self._set_item, name, index)
            entries = WordsEntries(
                f"{name}{index}", label, LABEL_SHARE, words, LIMITS[name], change, self._staged
            )
            yield from entries.blocks(ui)

    def _set_item(self, name: str, index: int, words: Words) -> None:
        items = getattr(self.slide, name)
        changed = [*items[:index], words, *items[index + 1 :]]
        while changed and not in_language(changed[-1], ""):
            changed.pop()
        slide = replace(self.slide, **{name: tuple(changed)})
        lost = (slide.answer or 0) >= len(slide.choices)
        self.on_change(replace(slide, answer=None) if lost else slide, f"{name}{index}")

    def _draw_tiles(self, ui: Ui, rect: FRect) -> None:
        pictures = {parse_tiles(tiles): say(f"talks.form.picture.{name}") for name, tiles in PICTURES.items()}
        pictures.setdefault(self.slide.tiles, say("talks.form.picture.own"))
        segments(ui, "tiles", rect, pictures, self.slide.tiles, partial(self._set, "tiles"))

    def _draw_needs(self, ui: Ui, rect: FRect) -> None:
        needs = self.slide.needs
        for (name, need), place in zip(NEEDS.items(), layout.columns(rect, len(NEEDS), 6), strict=True):
            others = tuple(other for other in needs if other != need)
            toggle = partial(self._set, "needs", others if need in needs else (*needs, need))
            tick_box(ui, ("needs", name), place, say(f"talks.form.need.{name}"), need in needs, toggle, BODY)

    def _set(self, name: str, value: object) -> None:
        self.on_change(replace(self.slide, **{name: value}), None)

    def _choice(self, name: str, labels: dict[Any, str]) -> Block:
        current = getattr(self.slide, name)
        return cards.choice(
            say(f"talks.form.{name}"), labels, current, partial(self._set, name), name, LABEL_SHARE
        )

    def _row(self, name: str, paint: Callable[[Ui, FRect], object]) -> Block:
        return cards.labelled_row(say(f"talks.form.{name}"), paint, LABEL_SHARE)

    def _draw_parts(self, ui: Ui, rect: FRect) -> None:
        show = self.slide.show
        for part, place in zip(Part, layout.columns(rect, len(Part), 6), strict=True):
            toggle = partial(self._set, "show", show ^ {part})
            tick_box(ui, ("show", part), place, say(f"talks.form.part.{part}"), part in show, toggle, BODY)

    def _draw_rewind(self, script: PlayedHand, ui: Ui, rect: FRect) -> None:
        count = self.slide.rewind
        earlier = count < MOST_REWOUND and node_before(script, script.stop, count) > 0
        less = partial(self._set, "rewind", count - 1) if count else None
        more = partial(self._set, "rewind", count + 1) if earlier else None
        framed_stepper(ui, rect, "rewind", say("talks.form.moves_earlier", count=count), less, more)

    def _draw_flips(self, scenario: Scenario, ui: Ui, rect: FRect) -> None:
        button, rest = layout.cut_right(rect, 150)
        flips = " ".join(map(change_sentence, self.slide.what_if)) or say("talks.form.no_flips")
        ui.text(flips, rest.midleft, SMALL, within=rest.w)
        ui.button("what_if", button, say("compare.change"), partial(self._flip, scenario))

    def _flip(self, scenario: Scenario) -> None:
        app, slide = self.app, self.slide

        def keep(changes: Sequence[Change]) -> None:
            self._set("what_if", tuple(changes[:MOST_FLIPS]))
            if len(changes) > MOST_FLIPS:
                raise InputError("talk_flips", most=MOST_FLIPS)

        def begin(script: PlayedHand) -> None:
            app.push(WhatIfScene(app, script, script.seat(slide.seat), keep=keep, changes=slide.what_if))

        app.push(Working(app, say("present.preparing"), before_flips(slide, scenario, self.venue), begin))

    def _draw_compared(self, seats: int, ui: Ui, rect: FRect) -> None:
        compared = self.slide.compare

        def add(rules: Ruleset) -> None:
            self._set("compare", (*compared, rules))

        def pick() -> None:
            self.app.push(RulesetPicker(self.app, None, add, seats))

        for number, place in enumerate(layout.columns(rect, MOST_COMPARED, 6)[: len(compared) + 1]):
            if number < len(compared):
                drop = partial(self._set, "compare", compared[:number] + compared[number + 1 :])
                label = say("talks.form.drop", rules=distinct_names(compared)[number])
                ui.button(("compare", number), place, label, drop, size=17)
            else:
                ui.button("add_rules", place, say("compare.add"), pick, size=17)

    def _draw_instead(self, ui: Ui, rect: FRect) -> None:
        button, rest = layout.cut_right(rect, 150)
        ui.text(" · ".join(map(planned_move, self.slide.instead)), rest.midleft, SMALL, within=rest.w)
        ui.button("instead", button, say("compare.remove"), partial(self._set, "instead", ()))
