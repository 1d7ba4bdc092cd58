import pytest

from nagashi.files.base import paths
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.play.opening import open_save
from nagashi.ui.replay.games_scene import GamesScene
from nagashi.ui.settle.settlement_scene import SettlementScene


@pytest.mark.parametrize(
    ("over_menu", "label", "place"), [(True, "menu", MenuScene), (False, "back", GamesScene)]
)
def test_the_way_out_of_a_settlement_says_where_it_leads(start, over_menu, label, place):
    driver = start(speed="instant")
    driver.click("games")
    open_save(driver.app, paths.bundled("saves", "finished-game.json"), over_menu)
    driver.reach(SettlementScene)
    driver.click("button.more", f"button.{label}")
    assert isinstance(driver.scene, place)
