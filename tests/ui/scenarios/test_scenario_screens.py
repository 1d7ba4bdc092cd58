import shutil

import pygame
import pytest

from nagashi.engine.events import Outcome
from nagashi.engine.tiles import MeldKind, parse_tiles
from nagashi.files.base import paths
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios import folder
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario, user_scenarios
from nagashi.training.scenarios.builder.wishes import Wind, Wishes
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.ui.scenarios.browser_scene import ScenariosScene, pick_scenario, save_position
from nagashi.ui.scenarios.builder.draft import Field, WishDraft
from nagashi.ui.scenarios.builder_scene import BuilderScene
from nagashi.ui.scenarios.scenario_scene import ScenarioScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.dialogs import Message

TITLE = '<b>A & "B"</b> **流し** {0}'


def bundled(name):
    return next(path for path in bundled_scenarios() if path.stem.endswith(name))


def rest(game):
    game.tick()
    game.until(lambda: not game.scene.animating)
    game.tick()


def own(name, text):
    paths.user("scenarios").mkdir(exist_ok=True)
    paths.user("scenarios", name).write_text(text, "utf-8")
    return paths.user("scenarios", name)


@pytest.fixture
def builder(start):
    game = start()
    game.app.push(BuilderScene(game.app, lambda scenario, path: None))
    rest(game)
    return game


def test_a_damaged_file_says_why_and_leaves_the_rest_to_be_picked(start):
    own("broken.toml", 'rules = "tenhou"\nhonba = "many"')
    wished = own("wished.toml", 'title = "Typed by hand"\nrules = "tenhou"\nhonba = 2')
    game, picked = start(), []
    pick_scenario(game.app, picked.append)
    rest(game)
    assert "honba cannot be" in game.text()
    assert "An ordinary draw" in game.text()
    assert game.scene.shelf.items[wished].picture
    assert game.scene.shelf.items[bundled_scenarios()[-1]].scenario is None  # out of view, so unread
    game.click(wished)
    assert picked[0].script.deal.position.honba == 2
    assert len(game.app.scenes) == 1


def test_a_scenario_is_watched_presented_and_played_on(start):
    game = start(file=bundled("last-three-discards"))
    assert "Three more such discards" in game.text().replace("  ", " ")
    game.click("more")
    assert not {"keep", "edit", "delete"} & game.controls.keys()
    game.key(pygame.K_ESCAPE)
    game.click("watch")
    assert game.reach(SettlementScene).settled.settlement.deltas == (-4000, 8000, -2000, -2000)
    game.key(pygame.K_ESCAPE)
    game.click("play")
    table = game.reach(TableScene)
    assert (table.session.game.origin, table.session.game.start) == ("scenario", table.session.game.cursor)
    assert len(table.session.state.players[table.session.game.seat].pond) == 15
    game.key(pygame.K_ESCAPE)
    game.click("more", "present")
    game.reach(PresenterScene)


def test_a_finished_scenario_is_played_from_the_last_decision(start):
    game = start(file=bundled("first-nagashi"))
    game.click("replay")
    assert game.await_decision()


def test_a_dropped_file_is_kept_once_and_deleted_only_after_asking(start, tmp_path):
    game, dropped = start(), shutil.copy(bundled("four-winds"), tmp_path / "mail.TOML")
    for _ in range(2):
        game.drop(dropped)
        game.click("keep")
    [kept] = user_scenarios()
    game.click("more", "delete")
    game.key(pygame.K_RETURN)
    assert kept.exists()
    game.click("more", "delete", ("choice", 0))
    assert user_scenarios() == []
    assert paths.user("scenarios", "deleted", kept.name).read_bytes() == dropped.read_bytes()


def test_a_situation_is_set_up_with_the_mouse_alone(builder):
    builder.click(("hand", "riichi"), ("tab", Wind.SOUTH), ("pond", "clean"), ("called", MeldKind.PON))
    builder.click(("called_at", "more"), ("called_by", Wind.NORTH))
    builder.click(("field", "pond"), ("palette", "1m"), ("palette", "?"), ("palette", "7z"))
    builder.click(("tab", "table"), ("honba", "more"), ("sticks", "more"), ("round", "more"))
    builder.click((Field("score", Wind.WEST), "more"), "save")
    builder.until(lambda: "title" in builder.controls)
    builder.click(("choice", 1))
    script = load_scenario(*user_scenarios()).script
    end = script.at_end
    east, south = (end.players[script.seat(wind)] for wind in (Wind.EAST, Wind.SOUTH))
    assert east.in_riichi
    assert all(discard.tile.is_terminal_or_honor for discard in south.pond)
    assert [(n, d.called_by) for n, d in enumerate(south.pond, 1) if d.call] == [
        (10, script.seat(Wind.NORTH))
    ]
    assert (str(south.pond[0].tile), str(south.pond[2].tile)) == ("1m", "7z")
    assert (end.position.dealer, end.position.honba, end.position.sticks) == (1, 1, 2)
    assert end.position.scores[script.seat(Wind.WEST)] == 26000
    assert folder.drafts() == []


def test_a_situation_is_set_up_with_the_keyboard_alone_and_its_words_stay_as_typed(start):
    game = start()
    game.app.push(ScenariosScene(game.app))
    for key in (pygame.K_n, pygame.K_2, pygame.K_F2):
        game.key(key)
    game.type("19M １９ｐ 1234z")
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    game.until(lambda: "title" in game.controls)
    game.type(TITLE)
    game.key(pygame.K_TAB)
    game.type("<i>見て</i> &amp;")
    game.key(pygame.K_RETURN)
    game.reach(ScenarioScene)
    scenario = load_scenario(*user_scenarios())
    assert (scenario.title, scenario.caption) == (TITLE, "<i>見て</i> &amp;")
    assert set(parse_tiles("19m19p1234z")) <= set(scenario.script.at_stop.players[1].hand)
    assert TITLE in game.text()
    assert scenario.caption in game.text()


def test_conflicts_are_named_and_cannot_be_saved(builder):
    builder.click(*[("palette", "1m")] * 5, "save")
    rest(builder)
    assert "a fifth" in builder.text()
    assert isinstance(builder.scene, BuilderScene)
    builder.click("clear", "notation")
    builder.type("19x")
    assert "East’s hand:" in builder.text()
    assert builder.scene.scenario is None
    builder.click("clear")
    for wind in Wind:
        builder.click(("tab", wind), ("pond", "clean"))
    rest(builder)
    assert "52" in builder.text()


def test_another_fill_keeps_the_wishes_and_changes_the_tiles(builder):
    builder.click(("tab", "ending"), ("ending", Outcome.RON), ("declarers", Wind.WEST), ("stop", "turns"))
    rest(builder)
    first = builder.scene.scenario.script
    builder.click("another")
    rest(builder)
    second = builder.scene.scenario.script
    assert first.deal != second.deal
    for script in (first, second):
        assert script.at_stop.result is None
        assert (script.at_end.result.outcome, script.at_end.result.seats) == (Outcome.RON, (2,))


def test_unsaved_work_is_asked_about_and_outlives_the_window(builder):
    builder.click(("pond", "clean"))
    rest(builder)
    builder.key(pygame.K_ESCAPE)
    assert isinstance(builder.scene, Message)
    builder.app.home()  # as when the window is closed
    builder.app.push(ScenariosScene(builder.app))
    builder.tick()
    builder.click(*folder.drafts())
    assert builder.reach(BuilderScene).draft.wishes.east.clean
    builder.key(pygame.K_ESCAPE)
    builder.click(("choice", 0))
    assert isinstance(builder.scene, ScenariosScene)
    assert folder.drafts() == []


def test_editing_replaces_your_own_file_and_keeps_its_tiles_and_translations(start):
    path = own("mine.toml", bundled("one-call").read_text("utf-8"))
    before, game = load_scenario(path), start(file=path)
    game.click("more", "edit", ("tab", "table"), ("honba", "more"), "save")
    game.until(lambda: "title" in game.controls)
    game.key(pygame.K_RETURN)
    after = load_scenario(*user_scenarios())
    assert after.script.deal.position.honba == 1
    assert after.title == before.title
    assert [[d.tile for d in p.pond] for p in after.script.at_end.players] == [
        [d.tile for d in p.pond] for p in before.script.at_end.players
    ]


def test_a_position_from_a_game_is_saved_as_it_stands(start):
    game, script = start(), load_scenario(bundled("against-riichi")).script
    save_position(game.app, script.upto(30), 2)
    game.tick()
    game.type(TITLE)
    game.key(pygame.K_RETURN)
    saved = load_scenario(*user_scenarios())
    assert (saved.title, saved.viewer) == (TITLE, 2)
    assert saved.script.at_stop.players == script.states[30].players


@pytest.mark.parametrize(
    ("typed", "melds"),
    [("111m 123m", ["111m", "123m"]), ("1111m 234m", ["1111m", "234m"]), ("777z,123s", ["777z", "123s"])],
)
def test_typed_melds_are_cut_where_they_make_melds(typed, melds):
    draft = WishDraft(Wishes(), bundled_ruleset("tenhou"))
    draft.type(Field("melds", Wind.EAST), typed)
    assert [meld.tiles for meld in draft.wishes.east.melds] == [parse_tiles(meld) for meld in melds]


def test_three_player_rules_drop_north_only_after_asking(builder):
    builder.click(("tab", Wind.NORTH), ("hand", "tenpai"), "rules", "tenhou-sanma")
    assert isinstance(builder.scene, Message)
    builder.key(pygame.K_RETURN)
    rest(builder)
    assert len(builder.scene.scenario.script.at_end.players) == 3
    assert ("tab", Wind.NORTH) not in builder.controls


def test_a_file_whose_ending_was_edited_is_built_again():
    text = bundled("four-winds").read_text("utf-8").replace('"four_winds"', '"exhaustive"')
    assert load_scenario(own("edited.toml", text)).script.at_end.result.outcome is Outcome.EXHAUSTIVE


def test_the_table_fades_while_it_is_not_the_one_wished_for(start):
    driver = start()
    driver.click("scenarios", "build")

    def brightness():
        driver.until(lambda: not driver.scene.animating)
        driver.text()
        return sum(pygame.transform.average_color(driver.app.ui.surface, (0, 0, 500, 500))[:3])

    before = brightness()
    driver.click("notation")
    driver.type("55555z")
    assert brightness() < 0.8 * before


def test_a_renamed_copy_has_its_new_title_in_every_language_and_an_example_is_called_one(start):
    game = start(file=bundled("one-call"), language="ja")
    game.click("more", "edit_copy", ("tab", "ending"))
    assert "この卓の牌ではありません" in game.text()
    game.click("save")
    game.until(lambda: "title" in game.controls)
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.type("木曜会")
    game.key(pygame.K_RETURN)
    assert load_scenario(*user_scenarios()).title == "木曜会"
