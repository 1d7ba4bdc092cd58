"""The first run: two questions, and then a lesson or a game."""

from functools import partial

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.settings import Settings
from nagashi.text.catalogue import say
from nagashi.text.lessons import COURSE
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Line, Row, Stack, Text, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, TITLE
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.learn.tutor import lesson_ahead
from nagashi.ui.play.new_game_scene import fresh_table
from nagashi.ui.play.table_scene import see_nagashi
from nagashi.ui.rulesets.picker import RulesetPicker, summary_of
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.settings_scene import language_switch
from nagashi.ui.table.lit_pond import LitPond

PLACES = {
    "unsure": Settings().ruleset,
    "tenhou": "tenhou",
    "mahjong_soul": "mahjong-soul",
    "europe": "ema-2025",
    "world": "wrc-2025",
    "m_league": "m-league",
    "three": "tenhou-sanma",
}
ELSEWHERE = "elsewhere"
PER_ROW = 4
WIDTH, BANNER = 1280, 270
THIRTEEN = LitPond("19m19p19s1234567z", 60, per_row=13)


class WelcomeScene(Scene):
    """The welcome, shown over the menu at each launch until `settings.welcomed`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules, self.beginner = app.profile.rules, True
        self.place = next((place for place, name in PLACES.items() if name == self.rules.id), ELSEWHERE)

    def back(self) -> None:
        self.app.pop()
        self.app.choose_rules(self.rules)
        self.app.change_settings(welcomed=True, beginner=self.beginner)

    def draw(self, ui: Ui) -> None:
        banner, rest = layout.cut_top(ui.bounds, BANNER - 160 * (ui.text_scale - 1), 0)
        self._draw_banner(ui, banner)
        ui.fill(rest, ui.colours.panel)
        footer, body = layout.cut_bottom(rest.inflate(WIDTH - rest.w, -44), 56, 16)
        # A beginner is spared the ruleset's summary, which is all terms of art.
        key = "welcome.chosen_name" if self.beginner else "welcome.chosen"
        chosen = say(key, rules=self.rules.name, summary=summary_of(self.rules))
        answers = [self._answer(ui, beginner) for beginner in (True, False)]
        blocks: list[Block] = [
            Row([cards.Midway(Line(say("welcome.played"), TITLE)), Row(answers)]),
            Stack([Line(say("welcome.title"), TITLE), Text(say("welcome.lead"), BODY, ui.colours.muted)], 0),
            *cards.grid([self._card(ui, place) for place in (*PLACES, ELSEWHERE)], PER_ROW),
            Card([Text(chosen, linked=False)], fill=ui.colours.felt_centre),
        ]
        column(ui, "places", body, blocks, 14)
        menu, _, nagashi, game, lesson = layout.columns(footer, (1.4, 1.8, 2.6, 2.2, 3))
        ui.button("menu", menu, say("button.menu"), self.back)
        sample = say("welcome.try" if self.beginner else "menu.nagashi.title")
        first = "lesson" if self.beginner else "nagashi"  # as the menu will have it
        for key, place, label, command in (
            ("nagashi", nagashi, sample, self._nagashi),
            ("game", game, say("menu.play.title"), self._game),
            ("lesson", lesson, say("welcome.lesson"), self._lesson),
        ):
            ui.button(key, place, label, command, "primary" if key == first else "plain")
        ui.prefer(first)

    def _draw_banner(self, ui: Ui, banner: FRect) -> None:
        ui.felt(banner)
        x = banner.centerx
        ui.text(say("menu.name"), (x, 0.19 * banner.h), ui.fixed(60), anchor="center", has_terms=False)
        tagline = say("welcome.tagline" if self.beginner else "menu.tagline")
        ui.text(tagline, (x, 0.41 * banner.h), BODY, anchor="center", within=WIDTH)
        THIRTEEN.draw(ui, (x, 0.74 * banner.h))
        language_switch(self.app, ui, FRect(x + WIDTH / 2 - 260, 28, 260, 44))

    def _answer(self, ui: Ui, beginner: bool) -> Card:
        key = "beginner" if beginner else "player"
        title, about = say(f"welcome.{key}.title"), say(f"welcome.{key}.about")
        choose = partial(setattr, self, "beginner", beginner)
        return cards.option(ui, key, title, about, choose, beginner == self.beginner, padding=(16, 10))

    def _card(self, ui: Ui, place: str) -> Card:
        chosen, title = place == self.place, say(f"welcome.{place}.title")
        command: Command = self._pick
        if place in PLACES:
            command = partial(self._choose, place, bundled_ruleset(PLACES[place]))
        about, padding = say(f"welcome.{place}.about"), (16, 14 if ui.text_scale == 1 else 4)
        return cards.option(ui, place, title, about, command, chosen, padding=padding)

    def _choose(self, place: str, rules: Ruleset) -> None:
        self.place, self.rules = place, rules

    def _pick(self) -> None:
        self.app.push(RulesetPicker(self.app, self.rules, partial(self._choose, ELSEWHERE)))

    def _lesson(self) -> None:
        self.back()
        ahead = lesson_ahead(self.app)
        open_lesson(self.app, ahead.id if ahead else COURSE)

    def _nagashi(self) -> None:
        self.back()
        see_nagashi(self.app)

    def _game(self) -> None:
        self.back()
        self.app.push(fresh_table(self.app))
