"""The scenario browser, and the ways into it from elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from nagashi.engine.hand import PlayedHand
from nagashi.files.scenarios import folder, scenario_file
from nagashi.text.catalogue import say
from nagashi.training.scenarios.scenario import Scenario, scenario_of
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.scenarios.builder_scene import BuilderScene
from nagashi.ui.scenarios.scenario_scene import ScenarioScene
from nagashi.ui.scenarios.shelf import Shelf, ShelfCard
from nagashi.ui.scenarios.words_dialog import WordsDialog
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Message, Working
from nagashi.ui.shell.shelving import ask_to_delete

RESTOCK_SECONDS = 0.5


class ScenariosScene(Scene):
    keys = "scenarios"
    heading = "scenarios"  # the table that holds its title and lead

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = Shelf(self.job, self._open)
        self._restock()

    def update(self, dt: float) -> None:
        if self.app.time > self._stocked_at + RESTOCK_SECONDS:
            self._restock()

    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(ui, say(f"{self.heading}.title"), say(f"{self.heading}.lead"), self.back)
        build = layout.cut_right(footer, 340)[0]
        ui.button("build", build, say("scenarios.build"), self._build, "primary", pygame.K_n)
        self.shelf.draw(ui, body)

    def chosen(self, scenario: Scenario, path: Path) -> None:
        self.app.push(ScenarioScene(self.app, scenario, path))

    def _restock(self) -> None:
        self._stocked_at = self.app.time
        own, bundled = scenario_file.user_scenarios(), scenario_file.bundled_scenarios()
        if self.shelf.stock({"drafts": folder.drafts(), "own": own, "bundled": bundled}):
            self.app.wake()

    def _build(self) -> None:
        self.app.push(BuilderScene(self.app, self.chosen))

    def _open(self, item: ShelfCard) -> None:
        app, path = self.app, item.path
        if item.problem:
            delete = (say("shelf.delete"), partial(ask_to_delete, app, "scenarios", path, path.name))
            buttons = [*([] if folder.is_bundled(path) else [delete]), (say("button.close"), None)]
            app.push(Message(app, path.name, item.problem, buttons))
        elif item.scenario:
            self._take(path, item.scenario)
        else:
            _load(app, path, partial(self._take, path))

    def _take(self, path: Path, scenario: Scenario) -> None:
        if path in self.shelf.sections.get("drafts", ()):
            self.app.push(BuilderScene(self.app, self.chosen, scenario, draft_path=path))
        else:
            self.chosen(scenario, path)


class ScenarioPicker(ScenariosScene):
    heading = "scenarios.pick"

    def __init__(self, app: App, choose: Callable[[Scenario], object]) -> None:
        super().__init__(app)
        self.choose = choose

    def chosen(self, scenario: Scenario, path: Path) -> None:
        self.app.pop()
        self.choose(scenario)


def pick_scenario(app: App, choose: Callable[[Scenario], object]) -> None:
    """The picker closes before `choose` is called."""
    app.push(ScenarioPicker(app, choose))


def open_scenario(app: App, path: Path) -> None:
    _load(app, path, lambda scenario: app.push(ScenarioScene(app, scenario, path)))


def _load(app: App, path: Path, then: Callable[[Scenario], object]) -> None:
    """At once if the file holds its hand, and otherwise behind a wait."""
    work = scenario_file.loading(path)
    try:
        next(work)
    except StopIteration as done:
        then(done.value)
    else:
        app.push(Working(app, say("builder.status.building"), work, then))


def save_position(app: App, case: PlayedHand, viewer: int) -> None:
    scenario = scenario_of(case.stopping_at(len(case.actions)), viewer, title="")
    app.push(WordsDialog(app, scenario, lambda scenario, path: None))
