import json

import pytest

from nagashi.engine.events import Move
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.settlement.match import conclude
from nagashi.engine.view import view_for
from nagashi.errors import InputError
from nagashi.files.play import saves
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.text.names import error_message
from nagashi.training.play.session import Session, Switches, new_game
from tests.tables import ruleset


def play_on(session, moves):
    """With a bot in the person's seat as well."""
    for _ in range(moves):
        if session.state.result:
            if conclude(session.settlement()).next is None:
                break
            session.next_hand()
        seat = session.game.seat
        session.play(session.bot_action() or bot.choose(view_for(session.state, seat), Level.STANDARD, 0))
    return session


def started(rules="tenhou", moves=150, seed=7):
    return play_on(Session(new_game(ruleset(rules), EAST_ONLY, Level.STANDARD, seed)), moves)


def to_decision(session, switches):
    while not (session.state.result or session.needs_decision(switches)):
        session.advance(switches)


def test_a_whole_game_is_played_without_the_window():
    session = Session(new_game(ruleset("tenhou"), EAST_ONLY, Level.GENTLE, 3))
    switches = Switches(skip_calls=True, auto_win=True, auto_discard=True)
    while not session.finished:
        if session.state.result:
            session.next_hand()
        elif session.needs_decision(switches):
            assert not {Move.RON, Move.TSUMO} & {choice.move for choice in session.choices}
            session.play(bot.choose(view_for(session.state, session.game.seat), Level.GENTLE, 0))
        to_decision(session, switches)
    assert len(session.settlements()) >= 4


def test_a_switch_does_not_take_an_undone_decision_again():
    session, skipping = started(moves=0), Switches(skip_calls=True)
    while not session.needs_decision(Switches()) or session.needs_decision(skipping):
        play_on(session, 1)
    offered = session.game.cursor
    session.advance(skipping)
    assert session.hand.actions[-1].move is Move.PASS
    session.rewind(offered)
    assert session.needs_decision(skipping) and not session.advance(skipping)


def test_undoing_into_an_earlier_hand_and_playing_the_same_gives_the_same_game():
    session = started()
    before = session.game
    first = list(session.decisions())[-1]
    session.rewind(first.node)
    assert session.state == first.state and session.awaits_person
    while session.game.cursor != before.cursor:
        play_on(session, 1)
    assert session.game == before


def test_playing_differently_adds_a_branch_and_keeps_the_old_line():
    session = started(moves=20)
    old, decision = session.game.record.nodes, next(session.decisions())
    session.rewind(decision.node)
    session.play(next(choice for choice in session.choices if choice != decision.action))
    assert session.game.record.nodes[:-1] == old
    assert session.game.record.nodes[-1].parent == decision.node


@pytest.mark.parametrize("rules", ["tenhou", "ema-2016", "tenhou-sanma"])
def test_a_save_resumes_exactly_with_its_branches(tmp_path, rules):
    session = started(rules)
    session.rewind(list(session.decisions())[5].node)
    session.play(session.choices[0])
    saves.save_game(session.game, tmp_path / "game.json")
    resumed = Session(saves.load_game(tmp_path / "game.json"))
    assert (resumed.game, resumed.state) == (session.game, session.state)
    assert play_on(resumed, 60).game == play_on(session, 60).game


def test_a_save_keeps_the_rules_it_was_played_under(tmp_path):
    saves.save_game(started(ruleset("tenhou", {"nagashi.value": "yakuman"}), 5).game, tmp_path / "game.json")
    assert saves.load_game(tmp_path / "game.json").record.rules.nagashi.value == "yakuman"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save.update(format=3), "Update Nagashi"),
        (lambda save: save.pop("kind"), "not a saved game"),
        (lambda save: save.update(cursor=999), "do not follow"),
        (lambda save: save["lines"][0].update(after=3), "do not follow"),
        (lambda save: save["lines"][0]["moves"].append("0 ron"), "0 ron"),
        (lambda save: save["lines"][0]["moves"].append("what"), "not a move"),
        (lambda save: save["lines"][0]["moves"][0].update(wall="123m"), "full set"),
        (lambda save: save["rules"]["game"].update(uma=[1]), "game.uma"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(tmp_path, damage, cause):
    path = tmp_path / "game.json"
    saves.save_game(started(moves=5).game, path)
    save = json.loads(path.read_text("utf-8"))
    damage(save)
    path.write_text(json.dumps(save), "utf-8")
    with pytest.raises(InputError) as caught:
        saves.load_game(path)
    assert cause in error_message(caught.value)


@pytest.mark.parametrize("path", saves.example_games(), ids=lambda path: path.stem)
def test_the_example_games_open(path):
    session = Session(saves.load_game(path))
    assert session.awaits_person or session.state.result
