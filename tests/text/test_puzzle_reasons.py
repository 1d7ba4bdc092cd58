"""A puzzle's reason agrees with its table."""

import re

import pytest
from msgspec.structs import replace

from nagashi.engine.events import Action, Move
from nagashi.engine.tiles import parse_tiles
from nagashi.engine.view import view_for
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.players.value import evaluate
from nagashi.text.catalogue import set_language
from nagashi.text.puzzles import figure_rows, reason, why_safer
from nagashi.training.puzzles.puzzle import Finish, Trial
from tests import studies
from tests.tables import PINFU, E, S, Table


def trial(**endings):
    """Each ending has its count in 100 deals, and its average result."""
    counts = {Finish(name): count for name, (count, _) in endings.items()}
    points = {Finish(name): count * result // 100 for name, (count, result) in endings.items()}
    return Trial(("0 pass",), sum(points.values()), 0, 2, counts, points)


def told(best, rival):
    puzzle = replace(studies.any_tile_puzzle(), trials=(best, rival))
    return reason(puzzle, rival), {name: row for name, *row in figure_rows(puzzle, puzzle.trials, rival)}


def test_wins_that_take_the_place_of_noten_draws_are_credited_to_winning():
    call = trial(won=(24, 3000), tenpai=(28, 1000), other=(48, -1500))
    fold = trial(won=(4, 3000), tenpai=(12, 1000), noten=(36, -1500), other=(48, -1500))
    assert told(call, fold)[0] == "The best choice wins more often: 24% against 4%."


def test_an_answer_that_deals_in_more_says_so_and_shows_what_is_won_and_lost():
    push = trial(won=(17, 15_000), dealt_in=(59, -2700), tenpai=(24, 1000))
    line, rows = told(push, trial(dealt_in=(4, -3000), noten=(96, -1500)))
    assert "wins more often" in line and "dealing in more, 59% against 4%" in line
    assert (rows["Result of a win"], rows["Result of a deal-in"]) == (["+15,000", "–"], ["−2,700", "−3,000"])


def test_a_riichi_that_wins_no_more_often_is_credited_with_its_size():
    line, rows = told(trial(won=(30, 8000), other=(70, -900)), trial(won=(30, 3000), other=(70, -500)))
    assert "wins bigger" in line and rows["Result of a win"] == ["+8,000", "+3,000"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_figure_in_a_reason_is_in_its_table(language):
    set_language(language)
    for puzzle in bundled_puzzles():
        for rival in puzzle.trials[1:]:
            shown = {cell for row in figure_rows(puzzle, puzzle.trials, rival) for cell in row}
            figures = re.findall(r"[+−]?\d(?:[\d,.]*\d)?%?", reason(puzzle, rival))
            assert figures and set(figures) <= shown, puzzle.id


@pytest.mark.parametrize(
    ("safer", "riskier", "why"),
    [("5s", "5p", "has discarded the 5 of bamboo"), ("2s", "5p", "is suji"), ("5p", "5s", None)],
)
def test_it_says_why_a_tile_is_safer_only_where_it_is(safer, riskier, why):
    table = Table(hands={E: PINFU, S: "147m 258p 269s 23z 56m"}, draws="5s 5s").play("E riichi 5s, pass")
    view = view_for(table.state, S)
    line = why_safer(
        view, evaluate(view), *(Action(S, Move.DISCARD, parse_tiles(t)) for t in (safer, riskier))
    )
    assert why in line if why else not line
