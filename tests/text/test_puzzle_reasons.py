"""A puzzle's reasons are facts of its table, and agree with its figures."""

import re

import pytest
from msgspec.structs import replace

from nagashi.engine.position import HANCHAN
from nagashi.engine.view import view_for
from nagashi.files.base.moves import parse_action
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.players.value import Evaluation, Opponent, evaluate
from nagashi.text.catalogue import set_language
from nagashi.text.puzzle_reasons import reasons
from nagashi.text.puzzles import evidence, figure_rows, other_rules, played_out, situation
from nagashi.training.puzzles.puzzle import Finish, Puzzle, PuzzleTheme, Trial
from tests.tables import PINFU, E, S, Table, W, ruleset

READY = "234m 678m 345p 67p 55s"  # on the 2, 5 and 8 of circles
NINE_KINDS = "19m 19p 19s 123z 35m 46p"


def trial(move, **endings):
    """Each ending has its count in 100 deals, and its average result."""
    counts = {Finish(name): count for name, (count, _) in endings.items()}
    points = {Finish(name): count * result // 100 for name, (count, result) in endings.items()}
    return Trial(tuple(move.split(", ")), sum(points.values()), 0, 2, counts, points)


def puzzle_of(*trials, theme=PuzzleTheme.KEEP_THE_DEAL):
    return Puzzle("arranged", theme, "tenhou", 1000, 100, trials, {})


def ready(**where):
    return Table(hands={E: READY}, draws="3z", **where)


def told(best, rival, table=None, **theme):
    puzzle, view = puzzle_of(best, rival, **theme), view_for((table or ready()).state, E)
    rows = figure_rows(puzzle, view, puzzle.trials, rival)
    return played_out(puzzle, view, rival), {name: row for name, *row in rows}


def why(table, best, *rivals, theme=PuzzleTheme.EFFICIENCY, against=None, evaluation=None):
    """The facts, for an answer that does better in every way."""
    trials = [trial(best, won=(50, 4000), tenpai=(50, 1000))]
    trials += [trial(rival, dealt_in=(20, -4000), noten=(80, -1000)) for rival in rivals]
    rival = parse_action((against or rivals[0]).split(", ")[0])
    evaluation = evaluation or evaluate(view_for(table.state, rival.seat))
    return " ".join(reasons(puzzle_of(*trials, theme=theme), table.state, evaluation, rival))


def test_wins_that_take_the_place_of_noten_draws_are_credited_to_winning():
    push = trial("0 discard 3z", won=(24, 3000), tenpai=(28, 1000), other=(48, -1500))
    fold = trial("0 discard 5s", won=(4, 3000), tenpai=(12, 1000), noten=(36, -1500), other=(48, -1500))
    assert "West wind wins more often than discarding the 5 of bamboo: 24% against 4%." in told(push, fold)[0]


def test_an_answer_that_deals_in_more_says_so_and_shows_what_is_won_and_lost():
    push = trial("0 discard 3z", won=(17, 15_000), dealt_in=(59, -2700), tenpai=(24, 1000))
    line, rows = told(push, trial("0 discard 5s", dealt_in=(4, -3000), noten=(96, -1500)))
    assert "wins more often" in line and "deals in more, 59% against 4%" in line
    assert (rows["Result of a win"], rows["Result of a deal-in"]) == (["+15,000", "–"], ["−2,700", "−3,000"])


def test_a_riichi_that_wins_no_more_often_is_credited_with_its_size_unless_that_holds_uma():
    riichi = trial("0 riichi 3z", won=(30, 8000), other=(70, -900))
    quiet = trial("0 discard 3z", won=(30, 3000), other=(70, -500))
    line, rows = told(riichi, quiet)
    assert "wins bigger" in line and rows["Result of a win"] == ["+8,000", "+3,000"]

    last_round = ready(wind=1, length=HANCHAN)
    line, rows = told(riichi, quiet, last_round, theme=PuzzleTheme.LAST_HAND)
    assert "8,000" not in line and list(rows)[3:] == ["Worth with uma"]
    assert "no payment" in evidence(puzzle_of(riichi, quiet), view_for(last_round.state, E))


def test_the_themes_own_lesson_leads_where_the_figures_bear_it_out():
    safe = trial("0 discard 3z", won=(30, 8000), dealt_in=(10, -2000), other=(60, 0))
    rivals = (trial("0 discard 5s", won=(10, 8000), dealt_in=(n, -2000), other=(90 - n, 0)) for n in (20, 11))
    clearly, barely = (told(safe, rival, theme=PuzzleTheme.DEFENCE)[0] for rival in rivals)
    assert "deals in less often" in clearly and "wins more often" in barely


def test_an_abort_costs_nothing():
    table = Table(hands={E: NINE_KINDS}, draws="5s")
    abort = trial("0 nine_terminals", other=(100, -260))
    line, rows = told(abort, trial("0 discard 5s", dealt_in=(10, -5000), other=(90, -1000)), table)
    assert list(rows.items())[3:] == [("Against aborting", ["0", "−1,140"])] and "−" not in line
    facts = why(table, "0 nine_terminals", "0 discard 5s")
    assert "nobody pays" in facts and "With 9 kinds, you still need 5 more tiles" in facts


@pytest.mark.parametrize(
    ("best", "rival", "said"),
    [
        ("0 discard 3z", "0 discard 2m", "does not. You wait on the 2, 5 and 8 of circles (11 unseen)."),
        ("0 discard 3z", "0 riichi 3z", "Riichi costs a 1,000-point stick, which stays on the table"),
        ("0 riichi 3z", "0 discard 3z", "Riichi raises a ron from 2,900 to"),
    ],
)
def test_it_names_the_waits_and_what_riichi_costs_or_adds(best, rival, said):
    assert said in why(ready(dora="1z"), best, rival)


def test_it_compares_waits_and_counts_useful_tiles():
    waits = why(
        Table(hands={E: "234m 678m 345p 34s 11z"}, draws="6s", dora="9m"), "0 discard 6s", "0 discard 3s"
    )
    assert "2 and 5 of bamboo (8 unseen)" in waits and "the 5 of bamboo (4 unseen)" in waits
    useful = why(
        Table(hands={E: "234m 678m 34p 34s 11z 5z"}, draws="6z", dora="9m"), "0 discard 5z", "0 discard 3s"
    )
    assert "leaves you 1 step from tenpai, and discarding the 3 of bamboo leaves you 2" in useful


def test_a_choice_that_was_not_played_out_has_its_own_facts_and_nobody_elses_figures():
    said = why(ready(), "0 discard 3z", "0 discard 5s", against="0 discard 2m")
    assert "2 of characters does not" in said and "bamboo" not in said and "%" not in said


@pytest.mark.parametrize(
    ("safer", "riskier", "said"),
    [("5s", "5p", "has discarded the 5 of bamboo"), ("2s", "5p", "is suji"), ("5p", "5s", "The price is")],
)
def test_it_says_why_a_tile_is_safer_only_where_it_is(safer, riskier, said):
    table = Table(hands={E: PINFU, S: "147m 258p 269s 23z 56m"}, draws="5s 5s").play("E riichi 5s, pass")
    facts = why(table, f"1 discard {safer}", f"1 discard {riskier}", theme=PuzzleTheme.DEFENCE)
    assert said in facts and "5 of circles may deal in to" in facts and "who is in riichi" in facts


def test_a_rival_in_the_same_pond_is_blamed_on_the_other_opponent():
    hands = {E: "147m 258p 349s 1234z"}
    table = Table(hands=hands, draws="5z 3s 3s 6z 7z 4s 6z 7z 5z").play("E, S, W, N, E, S, W, N, pass")
    risks = {S: {13: 0.1}, W: {21: 0.05}}  # the 5 of circles and the 4 of bamboo
    opponents = tuple(
        Opponent(seat, 0.5, 4000, tuple(by_kind.get(kind, 0) for kind in range(34)), 0)
        for seat, by_kind in risks.items()
    )
    moves = "0 discard 3s", "0 discard 5p", "0 discard 4s"
    facts = why(table, *moves, theme=PuzzleTheme.DEFENCE, evaluation=Evaluation((), opponents))
    assert "The 4 of bamboo is safe against Fox, but not against Crane" in facts


def test_a_win_in_the_last_hand_is_told_in_its_own_points_and_place():
    scores = 20_000, 30_000, 26_000, 24_000
    table = Table(hands={E: PINFU}, draws="3p", dora="1z", scores=scores, dealer=3, wind=1, length=HANCHAN)
    facts = why(table.play("N"), "0 pass", "0 ron", theme=PuzzleTheme.LAST_HAND)
    assert "4th place, 4,000 behind" in facts and "brings 1,000 and ends the game with you in 4th" in facts


@pytest.mark.parametrize(("rules", "place"), [("tenhou", "3rd"), ("m-league", "2nd")])
def test_a_level_score_takes_its_place_by_the_rules_on_ties(rules, place):
    scores = 25_000, 30_000, 25_000, 20_000
    table = Table(rules=rules, scores=scores, dealer=3, wind=1, length=HANCHAN)
    assert f"you are in {place} place" in situation(view_for(table.state, W))


def test_a_place_is_not_called_final_when_the_dealers_win_would_go_on():
    passing = replace(trial("0 pass", won=(70, 9600), other=(30, -1000)), place=3.2)
    winning = replace(trial("0 ron", won=(100, 2000)), place=4)
    reason, rows = told(passing, winning, theme=PuzzleTheme.LAST_HAND)
    assert "better placed after this hand" in reason and rows["Place after the hand"] == ["3.20", "4.00"]


def test_a_move_that_the_solvers_rules_forbid_is_pointed_out():
    state, puzzle = ready(rules="m-league", wall=3).state, puzzle_of()
    assert "Riichi needs at least 4 tiles" in other_rules(puzzle, state, E, ruleset("tenhou"))
    assert not other_rules(puzzle, state, E, ruleset("m-league"))
    assert not other_rules(puzzle, ready(rules="m-league").state, E, ruleset("tenhou"))
    assert other_rules(puzzle, Table(hands={E: NINE_KINDS}, draws="5s").state, E, ruleset("wrc-2025"))
    chase = replace(puzzle, theme=PuzzleTheme.CHASE_NAGASHI)
    assert "nagashi" in other_rules(chase, ready().state, E, ruleset("wrc-2025")).lower()


def test_every_bundled_rival_is_explained_in_both_languages_by_figures_of_its_table():
    for puzzle in bundled_puzzles()[::3]:
        state, seat = puzzle.hand().at_end, parse_action(puzzle.trials[0].moves[0]).seat
        view = view_for(state, seat)
        evaluation = evaluate(view)
        for language in ("en", "ja"):
            set_language(language)
            for rival in puzzle.trials[1:]:
                shown = {cell for row in figure_rows(puzzle, view, puzzle.trials, rival) for cell in row}
                *_, line = reasons(puzzle, state, evaluation, parse_action(rival.moves[0]))
                figures = re.findall(r"[+−][\d,]*\d|\d+%|\d\.\d\d", line)
                assert figures and set(figures) <= shown, puzzle.id
