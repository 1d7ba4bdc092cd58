"""A dead hand on the table, before the settlement has spoken."""

import pygame
import pytest

from nagashi.files.replay import replays
from nagashi.players.levels import Level
from nagashi.training.play.session import Game
from nagashi.ui.replay.replay_scene import ReplayScene
from tests.tables import S, parse_scenario

DEAD = """
title = "A clean pond, a tenpai shape and a dead hand"
rules = { base = "tenhou", penalty = { chombo = "reverse_mangan", dead_nagashi = "%s" } }
south = { clean = true, tenpai = true, dead = true }
"""


@pytest.mark.parametrize(
    ("value", "lit", "words"),
    [("lost", False, "a dead hand has no nagashi"), ("paid", True, "pond is clean")],
)
def test_it_shows_no_waits_and_its_lamp_follows_the_rules(start, value, lit, words):
    script, driver = parse_scenario(DEAD % value).script, start()
    game = Game(script.record, len(script.actions), S, Level.GENTLE, 0)
    driver.app.push(ReplayScene(driver.app, replays.replay_of(game), "", S))
    driver.key(pygame.K_END)
    driver.key(pygame.K_LEFT)
    driver.skip(2)

    text = driver.text()
    assert driver.scene.table.lamp.alive is lit
    assert words in text and "A dead hand cannot win" in text and "waiting on" not in text
