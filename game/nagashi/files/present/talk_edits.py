"""Carrying a change of a talk into its file's text. A slide's comments go wherever the slide goes."""

import itertools
import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nagashi.files.base.editing import UNKNOWN, edited, key_in, sections
from nagashi.files.base.toml_fields import respelt, spelling, table_text
from nagashi.files.present.slide_fields import slide_table
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.talk import Slide, Talk
from nagashi.training.scenarios.scenario import Scenario

_OUR_NAME = re.compile(r"own_\d+")


@dataclass
class TalkText:
    """Only the parts that change are given to tomlkit, since a talk is saved at every keystroke."""

    head: str
    slides: list[str]
    tables: list[str]  # those under any other heading
    bundled_name: Callable[[Scenario], str | None]

    @classmethod
    def split(cls, text: str, bundled_name: Callable[[Scenario], str | None]) -> "TalkText":
        head, *rest = sections(text)
        parts = cls(head, [], [], bundled_name)
        for section in rest:
            match respelt("", tomllib.loads(section)).get("slide"):
                case list():
                    parts.slides.append(section)
                case dict():  # such as [slide.caption]
                    parts.slides[-1] += section
                case _:
                    parts.tables.append(section)
        return parts

    def __str__(self) -> str:
        parts = [part for part in (self.head, *self.slides, *self.tables) if part]
        return "".join(part if part.endswith("\n") else f"{part}\n" for part in parts)

    def change(self, before: Talk, after: Talk) -> None:
        if before.title != after.title:
            self._retitle(before, after)
        if before.chosen_rules != after.chosen_rules:
            self.head = edited(self.head, {}, {"chosen_rules": after.chosen_rules})
        if list(map(id, before.slides)) != list(map(id, after.slides)):
            self._head_the_slides()
            self._change_slides(before.slides, after.slides)
            if not after.slides:
                self.head = edited(self.head, {}, {"slide": []})

    def _retitle(self, before: Talk, after: Talk) -> None:
        change = {"title": before.title}, {"title": after.title}
        for index, section in enumerate(self.tables):
            if "title" in respelt("", tomllib.loads(section)):
                self.tables[index] = edited(section, *change)
                return
        self.head = edited(self.head, *change)

    def _head_the_slides(self) -> None:
        """Slides that were written as one list become a table each."""
        import tomlkit

        head = tomllib.loads(self.head)
        if (key := key_in(head, "slide")) in head:
            self.slides = [tomlkit.dumps({"slide": [table]}) for table in head[key]]
            self.head = edited(self.head, {"slide": UNKNOWN}, {})

    def _change_slides(self, before: Sequence[Slide], after: Sequence[Slide]) -> None:
        """Slides are told apart by identity, because two equal ones may have different comments."""
        was = list(zip(before, self.slides, strict=True))
        texts = {id(slide): text for slide, text in was}
        gone = [(slide, text) for slide, text in was if id(slide) not in map(id, after)]
        named = [(slide.scenario, _scenario_name(text)) for slide, text in was if slide.scenario]
        self.slides = []
        for slide in after:
            if id(slide) in texts:
                text = texts[id(slide)]
            elif gone and gone[0][0].scenario == slide.scenario:
                old, text = gone.pop(0)
                text = edited(text, slide_table(old), slide_table(slide), inside="slide")
            else:
                source = {"scenario": self._name_for(slide.scenario, named)} if slide.scenario else {}
                text = "[[slide]]\n" + table_text(source | slide_table(slide))
                spaced = (self.slides or [self.head])[-1].endswith("\n\n")
                text = f"{text}\n" if spaced else f"\n{text}"
            self.slides.append(text)
        # A scenario that the editor brought in leaves with its last slide. One that was typed stays.
        unused = {spelling(_scenario_name(text)) for _, text in gone}
        if unused := {name for name in unused if _OUR_NAME.fullmatch(name)}:
            unused -= {spelling(_scenario_name(text)) for text in self.slides}
            self.tables = [text for text in self.tables if not unused & _carried_names(text)]

    def _name_for(self, scenario: Scenario, named: list[tuple[Scenario, str]]) -> str:
        if known := next((name for other, name in named if other == scenario), None):
            return known
        taken = {name for text in (self.head, *self.tables) for name in _carried_names(text)}
        name = self.bundled_name(scenario)
        if name is None or spelling(name) in taken:
            name = next(f"own-{n}" for n in itertools.count(1) if f"own_{n}" not in taken)
            # A scenario file writes each value on one line, so only a table's heading starts with a bracket.
            text = re.sub(r"^\[", f"[scenario.{name}.", scenario_file.scenario_text(scenario), flags=re.M)
            self.tables.append(f"\n[scenario.{name}]\n{text}")
        named.append((scenario, name))
        return name


def _scenario_name(slide: str) -> str:
    (table,) = respelt("", tomllib.loads(slide))["slide"]
    return str(table.get(key_in(table, "scenario"), ""))


def _carried_names(section: str) -> set[str]:
    return set(respelt("scenario", respelt("", tomllib.loads(section)).get("scenario", {})))
