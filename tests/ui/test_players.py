"""Each player has one name, crest and colour, and sources stay behind their mark."""

import re
from typing import get_args

import pygame
import pytest

from nagashi.engine.position import Position
from nagashi.files.play import saves
from nagashi.text.names import SeatNames
from nagashi.text.questions import Remark
from nagashi.text.seating import Hue, Identity, Seating
from nagashi.text.steps import Provenance
from nagashi.training.play.session import Session
from nagashi.ui.kit import crests, theme
from nagashi.ui.learn.panel import remark_blocks
from nagashi.ui.play.results_scene import ResultsScene
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.replay.commands import Tab
from nagashi.ui.replay.opening import open_link, open_record
from nagashi.ui.shell.dialogs import Dialog
from tests.ui.replay.test_replay import FINISHED, loaded, mjai_of
from tests.ui.test_every_screen import LEAST_CONTRAST, contrast

YOU = re.compile(r"\byour?\b", re.IGNORECASE)


def test_opponents_keep_their_names_as_the_winds_go_round():
    for dealer in range(4):
        names = SeatNames(Position((25_000,) * 4, dealer), viewer=2)
        assert [names.title(seat) for seat in range(4)] == ["Crane", "Carp", "You", "Fox"]
    assert Seating(3, 0).names == ["You", "Fox", "Carp"]
    assert SeatNames(Position((25_000,) * 4, 1)).title(0) == "North"


def test_a_records_players_can_be_told_apart():
    everyone = Seating(4, None, ("NoName", "asapin", "NoName", " ")).everyone

    assert [player.name for player in everyone] == ["NoName 1", "asapin", "NoName 3", "Player 4"]
    assert [player.crest for player in everyone] == ["1", "A", "3", "4"]
    assert len({player.hue for player in everyone}) == 4


@pytest.mark.parametrize("name", ["dark", "light"])
@pytest.mark.parametrize("hue", get_args(Hue))
def test_a_players_colour_can_be_read(name, hue):
    colours = theme.palette(name)
    ink = crests.player_ink(colours, Identity("", "", hue))

    assert contrast(colours.on_gold, crests.CREST_FILLS[hue]) >= LEAST_CONTRAST
    for ground in (colours.panel, colours.card, colours.raised, colours.plate):
        assert contrast(ink, ground) >= LEAST_CONTRAST


@pytest.mark.parametrize("scenario", ["first-nagashi", "last-tile-ron", "one-call"])
def test_nobody_in_a_record_is_you_until_the_user_says_so(start, scenario):
    driver = start(speed="instant", autoplay_settlement=False)
    open_link(driver.app, mjai_of(scenario, ["aki", "haru", "natsu", "fuyu"]))
    viewer = loaded(driver)
    viewer.show_tab(Tab.MOVE)
    for seat in range(4):
        viewer.view_from(seat)
        for moment in (0, viewer.replay.last_moment - 1):
            viewer.seek(moment)
            assert not YOU.search(text := driver.text()), text
    driver.click("result")
    assert "fuyu" in (text := driver.text()) and not YOU.search(text)
    driver.app.return_to(viewer)

    driver.click(("tab", Tab.HANDS), "mine", "result")
    assert "You" in (text := driver.text()) and "aki" in text and "fuyu" not in text
    driver.app.home()
    assert SeatNames(viewer.replay.hand.position, 0).title(1) == "Fox"


def test_a_game_has_the_same_names_in_its_results_and_its_replay_and_can_be_played_again(start):
    driver, game = start(speed="instant"), saves.load_game(FINISHED)
    open_record(driver.app, FINISHED)
    viewer = loaded(driver)
    driver.key(pygame.K_v)
    assert viewer.seating.names[game.seat] == "You"
    assert all(name in driver.text() for name in ("Fox", "Crane", "Carp"))
    driver.app.home()

    driver.app.push(results := ResultsScene(driver.app, Session(game)))
    assert results.names == viewer.seating.names
    driver.tick()
    driver.click("again")
    again = driver.reach(TableScene).session
    assert (again.game.record.rules, again.game.level) == (game.record.rules, game.level)
    assert again.state.position.length == results.settlements[0].ending.position.length
    assert again.game.seed != game.seed and len(driver.app.scenes) == 2


def test_a_citation_waits_behind_its_mark_and_an_assumption_is_said_once(start):
    stated, assumed = Provenance("stated", "Stated in the book."), Provenance("assumed", "We assume it.")

    class Feedback(Dialog):
        def content(self, ui):
            remarks = [Remark(("One.",), stated), Remark(("Two.",), assumed), Remark(("Three.",), assumed)]
            return remark_blocks(ui, remarks)

    driver = start()
    driver.app.push(Feedback(driver.app, ""))
    driver.tick()
    assert stated.text not in driver.text() and driver.text().count(assumed.text) == 1
    driver.click(("source", 1))
    assert f"One. {stated.text}" in driver.text()
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_F2)
    assert stated.text in driver.text() and f"Three. {assumed.text}" in driver.text()
