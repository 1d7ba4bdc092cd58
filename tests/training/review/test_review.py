import pytest
from msgspec.structs import replace

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.players.levels import Level
from nagashi.players.value import Grade
from nagashi.text.review import fault_name, repeats_note
from nagashi.training.play.session import Session
from nagashi.training.replay.branching import decide_again
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.imported import ImportedHand
from nagashi.training.replay.lines import Origin, ReplayLine, lines_of
from nagashi.training.review.judging import DecisionKind, reviewing
from nagashi.training.review.summary import MistakeKind, mistake_kind, summarise
from nagashi.work import finish
from tests.tables import PINFU, E, N, S, Table, W

JUNK = "147m 258s 9p 12346z"  # with one tile more, a hand that can call nothing below


def move(seat, name, tiles=""):
    return Action(seat, Move(name), tuple(parse_tiles(tiles)))


def line_of(table, *moves, recorded=True):
    """A record gives only public moves, so each pass is implied."""
    *_, played = PlayedHand(table.state.rules, table.deal).follow(moves)
    source = ImportedHand(table.deal, moves, 1, None) if recorded else None
    return ReplayLine(Origin.RECORDED, (ReplayHand(played, source),))


def review(line, seat):
    return finish(reviewing(line, seat))


def contested():
    """South could chi East's 3p, and West could pon it."""
    hands = {E: JUNK + "3p", S: "12p 19m 19s 1234567z", W: "33p 258m 147s 12567z", N: "369m 369s 789p 3457z"}
    return Table(hands=hands, draws="2m 2m")


def test_an_implied_pass_is_a_decision_only_for_those_who_could_claim():
    line = line_of(contested(), move(E, "discard", "3p"))
    for seat in (S, W):
        (judged,) = review(line, seat).moves
        assert (judged.kind, judged.assessment.played.action.move) == (DecisionKind.CALL, Move.PASS)
    assert not review(line, N).moves


def test_a_record_cannot_say_whether_an_overruled_seat_passed():
    moves = move(E, "discard", "3p"), move(W, "pon", "33p"), move(W, "discard", "1z")
    assert not review(line_of(contested(), *moves), S).moves
    assert review(line_of(contested(), *moves, recorded=False), S).moves


def test_a_pon_passed_up_for_anothers_chi_is_judged():
    line = line_of(contested(), move(E, "discard", "3p"), move(S, "chi", "12p"))
    assert [judged.kind for judged in review(line, W).moves] == [DecisionKind.CALL]


def test_throwing_away_a_win_is_the_costliest_mistake():
    line = line_of(Table(hands={E: PINFU}, draws="3p"), move(E, "discard", "2m"))
    reviewed = review(line, E)
    (worst,) = reviewed.costliest
    assert (worst.kind, worst.turn, worst.assessment.grade) == (DecisionKind.WIN, 1, Grade.MISTAKE)
    assert worst.assessment.best.action.move is Move.TSUMO
    summary = summarise(reviewed)
    assert sum(summary.mistakes.values()) == 1
    assert [position.at_end.asked for position in summary.positions] == [(E,)]


def test_a_mistake_that_is_repeated_with_the_same_hand_is_listed_once():
    table = Table(hands={E: PINFU}, draws="3p 1z 2z 3z 6p")
    turns = zip((E, S, W, N, E), ("3p", "1z", "2z", "3z", "6p"), strict=True)
    reviewed = review(line_of(table, *(move(seat, "discard", tile) for seat, tile in turns)), E)
    assert (len(reviewed.graded(Grade.MISTAKE)), len(reviewed.costliest)) == (2, 1)
    assert repeats_note(reviewed, *reviewed.costliest) == "And one smaller slip like it in that hand"


def test_holding_back_a_riichi_is_listed_once_though_the_hand_changes():
    table = Table(hands={E: "123m 456p 99p 23s 789s"}, draws="7z 1z 2z 3z 7p")
    turns = zip((E, S, W, N, E), ("7z", "1z", "2z", "3z", "4p"), strict=True)
    reviewed = review(line_of(table, *(move(seat, "discard", tile) for seat, tile in turns)), E)
    assert [fault_name(judged) for judged in reviewed.moves if judged.advice.cost] == [
        "Held back a riichi"
    ] * 2
    (listed,) = reviewed.costliest
    assert (reviewed.repeats(listed), mistake_kind(listed)) == (1, MistakeKind.RIICHI)


def test_breaking_a_tenpai_is_not_holding_back_a_riichi():
    table = Table(hands={E: "123m 456p 99p 23s 789s"}, draws="7z 1z 2z 3z 6z")
    turns = zip((E, S, W, N, E), ("7z", "1z", "2z", "3z", "8s"), strict=True)
    reviewed = review(line_of(table, *(move(seat, "discard", tile) for seat, tile in turns)), E)
    quiet, broken = sorted(reviewed.costliest, key=lambda judged: judged.turn)
    assert quiet.advice.action.move is broken.advice.action.move is Move.RIICHI
    assert (fault_name(broken), broken.kind) == ("Gave up tenpai", DecisionKind.DISCARD)
    assert mistake_kind(broken) is MistakeKind.EFFICIENCY
    assert not repeats_note(reviewed, broken)


def test_the_verdict_is_the_same_whether_or_not_the_tile_dealt_in():
    def table(south):
        return Table(hands={E: JUNK + "3p", S: south}, draws="7z", dora="5z")

    unlucky = line_of(table(PINFU), move(E, "discard", "3p"), move(S, "ron"))
    lucky = line_of(table("369m 369s 789p 2344z"), move(E, "discard", "3p"))
    assert review(unlucky, E).moves[0].assessment == review(lucky, E).moves[0].assessment
    loser, winner = summarise(review(unlucky, E)), summarise(review(unlucky, S))
    assert (loser.hands, loser.wins, loser.deal_ins, loser.draws) == (1, 0, 1, 0)
    assert (winner.wins, winner.deal_ins) == (1, 0)
    assert not review(unlucky, S).costliest


def test_a_draw_counts_who_was_tenpai():
    table = Table(hands={E: JUNK + "9m", S: PINFU}, draws="7z", wall=1)
    line = line_of(table, move(E, "discard", "7z"))
    tallies = [summarise(review(line, seat)) for seat in (E, S)]
    assert [(tally.draws, tally.tenpai_at_draw) for tally in tallies] == [(1, 0), (1, 1)]


def test_trying_again_puts_the_same_choice_to_the_player_alone():
    line = line_of(contested(), move(E, "discard", "3p"))
    (judged,) = review(line, S).moves
    session = Session(decide_again(line, 0, judged.before, S, Level.SHARP, seed=1))
    assert session.awaits_person
    assert session.choices == judged.view.choices


def test_moves_from_before_the_player_sat_down_are_not_theirs():
    line = line_of(contested(), move(E, "discard", "3p"), move(W, "pon", "33p"), move(W, "discard", "1z"))
    _, discard = review(line, W).moves
    session = Session(decide_again(line, 0, discard.before, W, Level.GENTLE, seed=1))
    session.play(move(W, "discard", "2z"))

    def kinds(game):
        return [judged.kind for judged in review(next(lines_of(game)), W).moves]

    assert kinds(session.game) == [DecisionKind.DISCARD]
    assert kinds(replace(session.game, start=0)) == [DecisionKind.CALL, DecisionKind.DISCARD]


@pytest.mark.parametrize("name", ["noten-riichi", "false-win", "dead-hand"])
def test_a_scripted_foul_ends_its_seats_decisions(name):
    script = load_scenario(next(path for path in bundled_scenarios() if path.stem.endswith(name))).script
    foul = script.first_foul

    reviewed = review(ReplayLine(Origin.OWN, (ReplayHand(script),)), script.actions[foul].seat)

    assert reviewed.moves and all(len(judged.before.actions) < foul for judged in reviewed.moves)
