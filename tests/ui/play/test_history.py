import pytest

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.players.levels import Level
from nagashi.training.play.session import Game, Session
from nagashi.ui.play.history_scene import HistoryScene
from tests.tables import E, S, Table, ruleset


def test_a_pon_marks_both_of_its_tiles(start, monkeypatch):
    table = Table(hands={S: "55z 147m 147p 147s 12z"}, draws="5z")
    hand = PlayedHand(table.state.rules, table.deal).then(Action(E, Move.DISCARD, tuple(parse_tiles("5z"))))
    record = hand.then(Action(S, Move.PON, tuple(parse_tiles("55z")))).record
    session, driver, marks = Session(Game(record, len(record.nodes) - 1, S, Level.GENTLE, 0)), start(), set()
    assert [decision.action.move for decision in session.decisions()] == [Move.PON]

    monkeypatch.setattr(driver.app.ui, "mark", lambda rect, *rest, **more: marks.add(rect.x))
    driver.app.push(HistoryScene(driver.app, session, print))
    driver.tick()
    assert len(marks) == 2


@pytest.mark.parametrize(
    ("foul", "tiles", "words"),
    [
        (Move.FALSE_WIN, "", "and could not win"),
        (Move.DEAD_HAND, "", "ruled dead"),
        (Move.NOTEN_RIICHI, "1m", "without being tenpai"),
    ],
)
def test_a_foul_in_a_saved_game_is_listed(start, foul, tiles, words):
    deal = Table(hands={E: "147m 147p 147s 1234z"}, draws="5z").deal
    hand = PlayedHand(ruleset("wrc-2025"), deal).then(Action(E, foul, tuple(parse_tiles(tiles))))
    session, driver = Session(Game(hand.record, len(hand.actions), E, Level.GENTLE, 0)), start()

    driver.app.push(HistoryScene(driver.app, session, print))

    assert words in driver.text()
