"""What the program changes beyond what was asked is on screen."""

import pytest
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.slide_cursor import PressKind, SlideCursor
from nagashi.training.present.staging import staging
from nagashi.training.present.talk import Part
from nagashi.training.scenarios.builder.flips import SetTenpai
from nagashi.training.scenarios.builder.search import changed_tiles
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.ui.present.what_if_scene import WhatIfScene, open_what_if
from nagashi.ui.scenarios.builder.draft import Field
from nagashi.ui.scenarios.builder_scene import BuilderScene
from nagashi.ui.scenarios.scenario_scene import ScenarioScene
from nagashi.work import finish
from tests.sample_talk import SAMPLE
from tests.tables import ruleset
from tests.ui.scenarios.test_scenario_screens import bundled, own, rest

RIICHI_GONE = "Crane is no longer in riichi, and so never paid the 1,000-point stick."
TOO_MANY = "The scores total 106,200, which is 6,200 more than the 100,000 of a game under Tenhou ranked."


@pytest.fixture(scope="module")
def slide():
    """South has nagashi, and North is in riichi."""
    return talks.load_talk(SAMPLE).slides[1]


def building(start, scenario=None):
    game = start()
    game.app.push(BuilderScene(game.app, lambda scenario, path: None, scenario))
    rest(game)
    return game


def opened(start, path):
    game = start()
    game.app.push(ScenarioScene(game.app, scenario_file.load_scenario(path), path))
    game.tick()
    return game


def test_what_if_names_a_lost_riichi_and_does_not_call_the_payments_the_same(start, slide):
    game = start(reduced_motion=True)
    open_what_if(game.app, slide.scenario.script, 1)
    game.reach(WhatIfScene)
    game.click("tenpai", ("seat", 3))
    rest(game)
    assert RIICHI_GONE in game.text() and "stay the same" not in game.text()
    assert game.scene.hand.script.at_end.dora_indicators == slide.scenario.script.at_end.dora_indicators
    game.click("honba")
    rest(game)
    assert RIICHI_GONE in game.text()


def test_an_edit_keeps_the_tiles_of_an_unsaved_scenario(start):
    game = building(start)
    before = game.scene.preview.script.at_end
    game.scene.draft.change_seat(Wind.SOUTH, tenpai=not before.players[1].waits)
    rest(game)
    after = game.scene.preview.script.at_end
    assert bool(after.players[1].waits) != bool(before.players[1].waits)
    assert [after.players[seat].hand for seat in (0, 2, 3)] == [before.players[s].hand for s in (0, 2, 3)]
    game.click("another")
    rest(game)
    assert game.scene.preview.script.at_end.players[0].hand != after.players[0].hand


def test_a_slide_without_a_caption_still_opens_with_its_flips(slide):
    flipped = replace(slide, caption="", show=frozenset({Part.RESULT}), question=None)
    staged = finish(staging(replace(flipped, what_if=(SetTenpai(Wind.NORTH, False),))))
    assert SlideCursor(staged).press.kind is PressKind.OPENING
    assert [found.effect for found in staged.side_effects] == ["riichi_gone", "no_noten_riichi"]


def test_the_builder_says_when_scores_do_not_add_up(start):
    game = building(start)
    game.scene.draft.type(Field("score", Wind.EAST), "31,200")
    rest(game)
    assert TOO_MANY in game.text()
    game.scene.draft.type(Field("score", Wind.WEST), "18800")
    rest(game)
    assert "do not add up" not in game.text()


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("scores = [31200, 25000, 25000, 25000]", TOO_MANY),
        ("scores = [25000, 25000, 25000, 25000]\nsticks = 1", "and earlier sticks total 101,000"),
        ("scores = [24000, 25000, 25000, 25000]\nsticks = 1", None),
    ],
)
def test_a_file_with_such_scores_opens_and_says_so(start, lines, said):
    text = opened(start, own("odd.toml", f'format = 1\nrules = "tenhou"\n{lines}')).text()
    assert said in text if said else "do not add up" not in text


def test_a_file_put_under_other_rules_keeps_its_tiles_and_names_the_red_fives(start):
    before = scenario_file.load_scenario(bundled("first-nagashi"))
    text = scenario_file.scenario_text(before).replace('rules = "tenhou"', 'rules = "ema-2016"')
    game = opened(start, own("edited.toml", text))
    assert "was rebuilt" in game.text() and "are now plain ones." in game.text()
    assert changed_tiles(before.script.at_end, game.scene.scenario.script.at_end) <= 3


def test_the_builder_names_the_wishes_that_give_way(start):
    game = building(start)
    game.click(("pond", "clean"), ("called", "any"))
    assert "Changed to fit: whether East’s pond is clean." in game.text()
    game.click(("pond", "clean"))
    assert "No longer stated: the calls on East’s discards." in game.text()
    game.click(("hand", "tenpai"))
    assert "This changed too" not in game.text()
    game.click(("tab", "ending"), ("ending", Outcome.RON), ("declarers", Wind.WEST))
    game.click(("ending", Outcome.TSUMO))
    assert "No longer stated: who declares." in game.text()


def test_the_builder_names_what_other_rules_do_to_a_scenario(start):
    game = building(start, scenario_file.load_scenario(bundled("first-nagashi")))
    game.scene.draft.use_rules(ruleset("ema-2016"))
    rest(game)
    assert "are now plain ones." in game.text() and "Changed to fit: the scores." in game.text()


def test_the_rules_button_tells_namesakes_apart(start):
    game = building(start)
    club = replace(ruleset("tenhou"), name="Club")
    game.scene.draft.use_rules(first := ruleset_file.save_house(club))
    rest(game)
    assert "Rules: Club" in game.text() and ".toml" not in game.text()
    ruleset_file.save_house(replace(ruleset("ema-2025"), name="Club"))
    rest(game)
    assert ruleset_file.file_of(first).name in game.text()
