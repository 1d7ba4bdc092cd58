"""The first screen."""

from functools import partial
from pathlib import Path

from pygame import FRect
from pygame.math import clamp

from nagashi.errors import InputError
from nagashi.files.base import paths, shelves
from nagashi.files.play import saves
from nagashi.text.catalogue import say
from nagashi.training.learn.progress import Progress
from nagashi.training.play.session import Session
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Row, Stack, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, HEADING, LEAD, SMALL, Style
from nagashi.ui.play.opening import open_save
from nagashi.ui.play.table_scene import see_nagashi
from nagashi.ui.puzzles.agenda import NextStep, NextSteps
from nagashi.ui.rulesets.picker import pick_rules_button
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.background import awaiting
from nagashi.ui.shell.dialogs import confirm
from nagashi.ui.shell.settings_scene import language_switch
from nagashi.ui.table.lit_pond import LitPond

EMBLEM = LitPond(cards.CLEAN_POND, 66)
GROUPS = {
    "play": ("play", "practice", "rules"),
    "review": ("games", "progress", "any_hand"),
    "learn": ("learn", "puzzles", "glossary"),
    "club": ("talks", "homework", "scenarios", "referee"),
}
RELABELLED = ("learn",)  # its screen is titled like its group
PICTURES = {"play": "123m", "review": "456p", "learn": "1s5p9m", "club": "567z"}
GROUP_HEADING, SHORTEST_ENTRY, TALLEST_ENTRY = 60, 36, 58
GAP = 12


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.agenda = NextSteps(app)
        self._latest: Path | None = None
        self._latest_over = False
        self._saves_changed = 0
        self._pointed = ""  # the entry that is described at the foot

    def back(self) -> None:
        confirm(self.app, say("menu.quit_title"), say("menu.quit_body"), say("button.quit"), self.app.quit)

    def draw(self, ui: Ui) -> None:
        panel, felt = layout.cut_right(ui.bounds, 820 + 240 * (ui.text_scale - 1), 0)
        _draw_emblem(ui, felt)
        ui.fill(panel, ui.colours.panel)
        footer, body = layout.cut_bottom(panel.inflate(-88, -56), layout.BUTTON_HEIGHT, 16)
        self._draw_entries(ui, body)
        rules, settings, leave = layout.columns(footer, (3.7, 1.25, 1))
        pick_rules_button(self.app, ui, rules)
        ui.button("settings", settings, say("settings.title"), partial(self._open, "settings"))
        ui.button("quit", leave, say("button.quit"), self.back)
        language_switch(self.app, ui, FRect(felt.centerx - 140, footer.y, 280, footer.h))

    def _draw_entries(self, ui: Ui, rect: FRect) -> None:
        agenda, app = self.agenda, self.app
        study = lesson, due, daily = agenda.lesson(), agenda.due(), agenda.daily()
        table = [_step("nagashi", partial(see_nagashi, app))]
        if latest := self._latest_save():
            step = _step("finished" if self._latest_over else "continue", partial(open_save, app, latest))
            table.insert(0, step._replace(key="continue"))
        # A player who is new here is led to a nagashi, and a beginner or a student to what waits for them.
        studying = agenda.learner.progress != Progress() or (app.profile.settings.beginner and not latest)
        first = next((step for step in (due, lesson, daily) if studying and step.waiting), table[0])
        if first is table[0] and self._latest_over:
            first = table[-1]
        leads = [Row([step.card(ui, step is first) for step in row]) for row in (study, table)]
        about, rect = layout.cut_bottom(rect, ui.line_height(SMALL), 6)
        # The entries take the height that the rest leaves.
        bare, unit = (Stack([*leads, *self._groups(tall)], GAP).height(ui, rect.w) for tall in (0, 1))
        tall = clamp((rect.h - 1 - bare) / (unit - bare), SHORTEST_ENTRY, TALLEST_ENTRY)
        self._pointed = ""
        column(ui, "entries", rect, [*leads, *self._groups(tall)], GAP)
        if self._pointed:
            ui.text(
                say(f"menu.{self._pointed}.about"), about.center, SMALL, ui.colours.muted, "center", about.w
            )
        ui.prefer(first.key)

    def _latest_save(self) -> Path | None:
        """The folder is listed again only once it has changed."""
        changed = shelves.last_change(paths.user("games"))
        if changed != self._saves_changed or not self._latest:
            self._saves_changed, self._latest = changed, next(iter(saves.saved_games()), None)
            self._latest_over = False
            if self._latest:
                self.job.start(awaiting(partial(_is_over, self._latest)), self._found_over)
        return self._latest

    def _found_over(self, over: bool) -> None:
        self._latest_over = over
        self.app.wake()

    def _groups(self, entry_height: float) -> list[Block]:
        return cards.grid([self._group(name, entry_height) for name in GROUPS], 2)

    def _group(self, name: str, entry_height: float) -> Block:
        heading = Drawn(GROUP_HEADING, partial(_draw_heading, name))
        entries = [Drawn(entry_height, partial(self._draw_entry, entry)) for entry in GROUPS[name]]
        return Card([heading, Stack(entries, 0)], padding=(8, 8), gap=6)

    def _draw_entry(self, name: str, ui: Ui, rect: FRect) -> None:
        if ui.area(name, rect, partial(self._open, name), radius=8):
            self._pointed = name
            ui.box(rect, ui.colours.raised, radius=8)
        label = f"agenda.entry.{name}" if name in RELABELLED else f"menu.{name}.title"
        ui.text(say(label), (rect.x + 12, rect.centery), BODY, within=rect.w - 48)
        ui.text("›", (rect.right - 14, rect.centery), BODY, ui.colours.muted, "midright")

    def _open(self, name: str) -> None:
        self.app.routes.open_from_menu(self.app, name)


def _is_over(path: Path) -> bool:
    """It has to play the whole game, which is too slow for a frame."""
    try:
        session = Session(saves.load_game(path))
    except InputError:  # said when the save is opened
        return False
    return session.finished or bool(session.game.prepared and session.state.result)


def _step(name: str, command: Command) -> NextStep:
    return NextStep(name, say(f"menu.{name}.title"), say(f"menu.{name}.about"), command)


def _draw_heading(group: str, ui: Ui, rect: FRect) -> None:
    ui.box(rect, ui.colours.felt_centre, radius=8)
    picture, words = layout.cut_right(rect.inflate(-24, 0), 92)
    ui.text(say(f"agenda.group.{group}"), words.midleft, HEADING, within=words.w)
    cards.Pond(PICTURES[group], 28).draw(ui, picture.center)


def _draw_emblem(ui: Ui, felt: FRect) -> None:
    ui.felt(felt)
    x, y = felt.center
    ui.text(
        say("menu.name"), (x, y - 268), ui.fixed(76), anchor="center", within=felt.w - 80, has_terms=False
    )
    ui.text(say("menu.kanji"), (x, y - 196), Style(26, True), ui.colours.gold, "center")
    EMBLEM.draw(ui, (x, y + 20))
    ui.paragraph(say("menu.tagline"), FRect(x - 260, y + 216, 520, 0), LEAD, centred=True)
