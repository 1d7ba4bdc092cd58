"""Setting up a game, and choosing a prepared deal."""

from functools import partial

from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.training.play.session import Game, new_game
from nagashi.training.practice.deals import Practice
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Row, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, Style
from nagashi.ui.play.table_scene import TableScene, start_practice
from nagashi.ui.rulesets.picker import RulesetPicker, pick_rules_button, summary_of
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.table.lit_pond import LitPond

ROUNDS = {EAST_ONLY: "1z", HANCHAN: "12z"}
EMBLEMS = {Level.GENTLE: "1s", Level.STANDARD: "23p", Level.SHARP: "567z"}
# Each deal's pond as it might look at the start, and its lamp.
PONDS = {
    Practice.NAGASHI_FINISH: ("1z9m5z1s4z9p 7z1m3z9s2z1p 6z", 1),
    Practice.NAGASHI_HAND: ("9s", 0.3),
    Practice.ORDINARY_DRAW: ("4z9p1s6z2m8s 3p7m1z5s4m6p 2s8p3z", 0),
}


def fresh_table(app: App) -> TableScene:
    """A new game as the settings have it."""
    profile = app.profile
    game = new_game(profile.rules, profile.settings.length, profile.settings.level, profile.next_seed())
    return TableScene(app, game)


def start_game(app: App, game: Game) -> None:
    app.push(TableScene(app, game))


class NewGameScene(Scene):
    def draw(self, ui: Ui) -> None:
        app, rules = self.app, self.app.profile.rules
        body, footer = layout.page(ui, say("new_game.title"), say("new_game.lead"), self.back)
        name = say("new_game.change_rules", rules=app.profile.label_of(rules))
        blocks: list[Block] = [
            cards.section(ui, say("new_game.rules")),
            cards.option(ui, "rules", name, summary_of(rules), self._pick_rules),
            cards.section(ui, say("new_game.length")),
            Row([self._length(ui, length) for length in ROUNDS]),
            cards.section(ui, say("new_game.opponents")),
            Row([self._level(ui, level) for level in Level]),
        ]
        column(ui, "options", body, blocks, 10)
        start = layout.cut_right(footer, 260)[0]
        ui.button("start", start, say("new_game.start"), lambda: app.switch(fresh_table(app)), "primary")
        ui.prefer("start")

    def _length(self, ui: Ui, length: int) -> Block:
        about = say(f"new_game.length_{length}_about", hands=length * self.app.profile.rules.seats)
        return self._setting(ui, "length", length, say(f"new_game.length_{length}"), about, ROUNDS[length])

    def _level(self, ui: Ui, level: Level) -> Block:
        title, about = say(f"level.{level}"), say(f"new_game.{level}")
        return self._setting(ui, "level", level, title, about, EMBLEMS[level])

    def _setting(self, ui: Ui, name: str, value: object, title: str, about: str, tiles: str) -> Block:
        chosen = getattr(self.app.profile.settings, name) == value
        change = partial(self.app.change_settings, **{name: value})
        shrink = ui.text_scale**2.5  # the pictures give way to larger text
        picture = cards.OnFelt(cards.Pond(tiles, 62 / shrink), 124 / shrink)
        return cards.option(ui, (name, value), title, about, change, chosen, above=picture, padding=(14, 14))

    def _pick_rules(self) -> None:
        self.app.push(RulesetPicker(self.app, self.app.profile.rules, self.app.choose_rules))


class PracticeScene(Scene):
    def draw(self, ui: Ui) -> None:
        body, footer = layout.page(ui, say("practice.title"), say("practice.lead"), self.back)
        blocks: list[Block] = [Row([self._card(ui, kind) for kind in PONDS], gap=16)]
        rules = self.app.profile.rules
        if not rules.nagashi.played:
            blocks.append(Text(say("practice.not_played", rules=rules.name), BODY, ui.colours.gold))
        spare = max(0, body.h - Stack(blocks, 14).height(ui, body.w))
        column(ui, "kinds", layout.cut_top(body, spare / 2, 0)[1], blocks, 14)
        pick_rules_button(self.app, ui, layout.cut_right(footer, 520)[0])
        ui.prefer(Practice.NAGASHI_FINISH)

    def _card(self, ui: Ui, kind: Practice) -> Block:
        tiles, lamp = PONDS[kind]
        blocks: list[Block] = [
            cards.OnFelt(LitPond(tiles, 54, places=18, lamp=lamp), 380 / ui.text_scale),
            Text(say(f"practice.{kind}.title"), Style(24, bold=True)),
            Text(say(f"practice.{kind}.about"), BODY, ui.colours.muted),
        ]
        return Card(
            blocks, key=kind, command=partial(start_practice, self.app, kind), padding=(16, 16), gap=12
        )
