from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.players.levels import Level
from nagashi.training.play.session import Game, Session
from nagashi.ui.play.history_scene import HistoryScene
from tests.tables import E, S, Table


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
