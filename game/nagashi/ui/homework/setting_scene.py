"""Putting homework together: a title, the club's rules, and tasks to tick."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.base.toml_fields import WORD_LIMITS, read_words, respelt
from nagashi.files.homework import assignments
from nagashi.files.scenarios import scenario_file
from nagashi.text.catalogue import language, say, translated
from nagashi.text.homework import task_kind, task_title
from nagashi.text.lessons import course
from nagashi.text.names import listed
from nagashi.training.homework.assignment import MOST_TASKS, DrillTask, Homework, LessonTask, PuzzleTask, Task
from nagashi.training.homework.hands import scenario_task
from nagashi.training.learn.course import by_part
from nagashi.training.learn.drills import Drill
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.scenarios.scenario import Words, in_language
from nagashi.ui.homework.sitting import now
from nagashi.ui.homework.tasks import borrowed_by
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Drawn, Line, Stack, Text, column
from nagashi.ui.kit.buttons import segments, tick_box
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, HEADING, LABEL, SMALL
from nagashi.ui.rulesets.picker import pick_rules
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.background import awaiting
from nagashi.ui.shell.dialogs import Working
from nagashi.work import Work, finish

TABS = ("lessons", "drills", "puzzles", "scenarios")
Tickable = LessonTask | DrillTask | PuzzleTask | Path  # a path is to a scenario, which is read on saving


class SettingScene(Scene):
    def __init__(self, app: App, on_saved: Callable[[Homework], object]) -> None:
        super().__init__(app)
        self.on_saved, self.rules, self.tab = on_saved, app.profile.rules, TABS[0]
        self.title = ""
        self.chosen: list[Tickable] = []
        self._scenarios: dict[Path, Words] = {}
        self._borrowed: dict[Tickable, list[str]] = {}
        self.job.start(self._reading_titles())

    @property
    def unsaved(self) -> str:
        return say("homework.set.unsaved") if self.chosen else ""

    def back(self) -> None:
        self.app.leave([self], self.app.pop)

    def draw(self, ui: Ui) -> None:
        title, lead = say("homework.set.title"), say("homework.set.lead")
        body, footer = layout.page(ui, title, lead, self.back, emblem="567z")
        side, body = layout.cut_right(body, 420, 36)
        tabs, body = layout.cut_top(body, 44, 12)
        labels = {tab: say(f"homework.set.tab.{tab}") for tab in TABS}
        segments(ui, "tab", tabs, labels, self.tab, partial(setattr, self, "tab"))
        blocks: list[Block] = [Text(say(f"homework.set.about.{self.tab}"), SMALL, ui.colours.muted, False)]
        for heading, offers in self._sections().items():
            blocks += [cards.section(ui, heading)] * bool(heading)
            blocks += cards.grid([Drawn(38, partial(self._draw_offer, offer)) for offer in offers], 2)
        column(ui, self.tab, body, blocks, 4)
        self._draw_summary(ui, side)
        save = self._save if self.chosen else None
        ui.button("save", layout.cut_right(footer, side.w)[0], say("homework.set.save"), save, "primary")

    def _sections(self) -> dict[str, Sequence[Tickable]]:
        if self.tab == "lessons":
            parts = by_part(course()).items()
            return {say(f"part.{part}"): [LessonTask(one.id) for one in lessons] for part, lessons in parts}
        if self.tab == "drills":
            return {"": [DrillTask(drill) for drill in Drill if drill is not Drill.REVIEW]}
        return {"": list(map(PuzzleTask, PuzzleTheme)) if self.tab == "puzzles" else list(self._scenarios)}

    def _reading_titles(self) -> Work[None]:
        for path in (*scenario_file.user_scenarios(), *scenario_file.bundled_scenarios()):
            try:
                with disk.reading(path):
                    document = respelt("", scenario_file.FORMAT.read_toml(path))
                self._scenarios[path] = read_words("title", document.get("title", path.stem))
            except InputError:  # choosing it says what is wrong
                self._scenarios[path] = path.name
            yield

    def _name(self, offer: Tickable) -> str:
        return (
            in_language(self._scenarios[offer], language()) if isinstance(offer, Path) else task_title(offer)
        )

    def _draw_offer(self, offer: Tickable, ui: Ui, rect: FRect) -> None:
        toggle = partial(self._toggle, offer)
        tick_box(ui, offer, rect, self._name(offer), offer in self.chosen, toggle, BODY)

    def _draw_summary(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, ui.colours.card)
        rect = layout.headline(
            ui, rect.inflate(-40, -28), say("homework.set.name"), LABEL, 4, ui.colours.muted
        )
        box, rect = layout.cut_top(rect, 46, 10)
        ui.entry("title", box, self.title, partial(setattr, self, "title"), WORD_LIMITS["title"])
        box, rect = layout.cut_top(rect, 46, 14)
        label = say("picker.button", rules=self.rules.name)
        ui.button("rules", box, label, partial(pick_rules, self.app, self.rules, self._use))
        rect = layout.headline(ui, rect, say("homework.set.chosen", count=len(self.chosen)), HEADING, 6)
        rows = [self._row(ui, number, offer) for number, offer in enumerate(self.chosen, 1)]
        column(ui, "chosen", rect, rows, 6, follow=len(rows) - 1 if rows else None)

    def _row(self, ui: Ui, number: int, offer: Tickable) -> Block:
        about = say("homework.kind.scenario") if isinstance(offer, Path) else task_kind(offer)
        if offer not in self._borrowed:
            self._borrowed[offer] = [] if isinstance(offer, Path) else borrowed_by(offer, self.rules)
        if borrowed := self._borrowed[offer]:
            about += " · " + say("course.borrowed", rules=listed(map(translated, borrowed)))
        ink = ui.colours.gold if borrowed else ui.colours.muted
        return Stack(
            [Line(f"{number}. {self._name(offer)}", LABEL, linked=False), Text(about, SMALL, ink, False)], 0
        )

    def _use(self, rules: Ruleset) -> None:
        self.rules, self._borrowed = rules, {}

    def _toggle(self, offer: Tickable) -> None:
        if offer in self.chosen:
            self.chosen.remove(offer)
        elif len(self.chosen) < MOST_TASKS:
            self.chosen.append(offer)
        else:
            self.app.toast(say("homework.set.full", most=MOST_TASKS))

    def _save(self) -> None:
        if self.title.strip():
            self.app.push(Working(self.app, say("handouts.making"), self._saving(), self._saved))
        else:
            self.memory.focus = "title"
            self.app.toast(say("error.homework_title"))

    def _saving(self) -> Work[Homework]:
        tasks = yield from awaiting(partial(finish, self._tasks()))  # its steps are too long for a frame
        return assignments.save_homework(self.title, self.rules, tasks, now())

    def _tasks(self) -> Work[list[Task]]:
        tasks: list[Task] = []
        for offer in self.chosen:
            if isinstance(offer, Path):
                scenario = yield from scenario_file.loading(offer)
                text = scenario_file.scenario_text(scenario)
                tasks.append((yield from scenario_task(scenario, text, self.rules)))
            else:
                tasks.append(offer)
        return tasks

    def _saved(self, homework: Homework) -> None:
        self.app.pop()
        self.on_saved(homework)
