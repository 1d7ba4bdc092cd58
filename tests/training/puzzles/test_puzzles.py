"""The bundled puzzles, the redealing that confirmed them, and what answers lead to."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from nagashi.engine import legal
from nagashi.engine.events import Move
from nagashi.engine.view import view_for
from nagashi.files.base.moves import parse_action
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.files.puzzles.own_mistakes import digest
from nagashi.players.value import Estimate, Evaluation, Parts
from nagashi.training.learn.progress import GameEntry, PuzzleEntry, progress_of, rated
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.puzzles.sets import daily_set, next_set
from nagashi.training.puzzles.trends import Rate, trend
from tests.tables import E, N, Table, ruleset
from tools.make_puzzles import redeal, rollouts
from tools.make_puzzles.recipes import Recipe, proposal

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def day(number):
    return NOON + timedelta(days=number)


def anywhere(puzzle):
    return 0


def seat_of(puzzle):
    return parse_action(puzzle.trials[0].moves[0]).seat


def test_every_theme_and_several_rulesets_have_puzzles():
    puzzles = bundled_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    assert {puzzle.theme for puzzle in puzzles} == set(PuzzleTheme)
    assert {"tenhou", "tenhou-sanma", "ema-2025", "wrc-2025"} <= {puzzle.ruleset for puzzle in puzzles}


def test_every_puzzle_replays_offers_legal_choices_and_has_a_clear_answer():
    for puzzle in bundled_puzzles():
        choices, (best, *rivals) = legal.choices(puzzle.hand().at_end, seat_of(puzzle)), puzzle.trials
        assert all(parse_action(trial.moves[0]) in choices for trial in puzzle.trials), puzzle.id
        assert rivals and all(best.worth - rival.worth >= rival.margin - 1 > 0 for rival in rivals), puzzle.id
        assert {sum(trial.counts.values()) for trial in puzzle.trials} == {puzzle.deals}
        if puzzle.ruled_out:
            assert {*puzzle.ruled_out, *(one.moves[0] for one in puzzle.trials)} == set(map(str, choices))
            assert min(puzzle.ruled_out.values()) >= 600, puzzle.id


@pytest.mark.parametrize(("rules", "place"), [("tenhou", 4), ("ema-2025", 1)])
def test_level_scores_are_placed_by_the_rules_when_a_choice_is_played_out(rules, place):
    state = Table(rules, draws="2m3m4m5m", wall=4).play("E, S, W, pass").state
    line = legal.choices(state, N)[:1]
    assert rollouts._Table(state, N).play_out(state, line, seed=0).place == place


def test_a_puzzle_is_named_after_its_position_so_that_no_new_one_inherits_its_progress():
    for puzzle in bundled_puzzles():
        assert puzzle.id == f"{puzzle.theme}-{digest(puzzle.ruleset, puzzle.deal, puzzle.moves)}"


@pytest.mark.parametrize(
    ("theme", "move"),
    [
        (PuzzleTheme.CALL_OR_FOLD, Move.PASS),
        (PuzzleTheme.BREAK_NAGASHI, Move.PASS),
        (PuzzleTheme.LATE_RIICHI, Move.RIICHI),
        (PuzzleTheme.ABORT, Move.NINE_TERMINALS),
    ],
)
def test_a_theme_does_not_give_its_answer_away(theme, move):
    answers = [parse_action(one.trials[0].moves[0]).move for one in bundled_puzzles() if one.theme is theme]
    assert 0.2 <= answers.count(move) / len(answers) <= 0.8


@pytest.mark.parametrize(
    ("costs", "rivals"),
    [
        ((900, 950, 2000), [1, 3]),
        ((100, 950, 2000), None),
        ((500, 550, 2000), None),
        ((500, 900, 2000), [1, 3]),
    ],
)
def test_an_answer_is_proposed_only_if_every_other_choice_is_played_out_or_far_worse(costs, rivals):
    view = view_for(Table().state, E)
    estimates = tuple(
        Estimate(action, -cost, Parts()) for action, cost in zip(view.choices, (0, *costs), strict=False)
    )
    recipe = Recipe(PuzzleTheme.DEFENCE, "any", 1, 450, bool, lambda view, evaluation: estimates[-1])
    found = proposal(recipe, view, Evaluation(estimates, ()))
    assert (found and [estimates.index(one) for one in found.rivals]) == rivals
    assert not found or found.ruled_out == [estimates[2]]


def test_a_redeal_looks_the_same_from_the_seat_and_keeps_every_tile(monkeypatch):
    monkeypatch.setattr(redeal, "_distance", lambda state, seat, _: 0 if state.players[seat].in_riichi else 1)

    def hidden(state):
        wall = state.wall
        closed = [*wall.live[state.draws :], *wall.replacements[state.replacements :], *wall.dora, *wall.ura]
        return Counter([*closed, *(tile for player in state.players for tile in player.hand)])

    for puzzle in bundled_puzzles()[::8]:
        state, seat = puzzle.hand().at_end, seat_of(puzzle)
        world = redeal.redeal(state, seat, Random(1))
        assert view_for(world, seat) == view_for(state, seat)
        assert hidden(world) == hidden(state)
        for player in (world.players[other] for other in state.position.others(seat)):
            if player.in_riichi:
                assert player.waits and player.waits.isdisjoint(discard.tile.kind for discard in player.pond)
        # It is the same whatever the hidden tiles really were.
        assert redeal.redeal(world, seat, Random(2)).players == redeal.redeal(state, seat, Random(2)).players


@pytest.mark.parametrize(
    ("puzzle", "right", "after"),
    [(1000, True, 1020), (1000, False, 980), (1400, True, 1036), (1400, False, 996)],
)
def test_the_rating_follows_elo(puzzle, right, after):
    assert rated(1000, puzzle, right) == after


def test_only_a_first_try_is_rated_and_a_miss_comes_back_until_it_is_known():
    entries = [PuzzleEntry(day(0), "easy", True, 1000), PuzzleEntry(day(1), "hard", False, 1020)]
    asked = []
    for number in range(2, 90):
        for key in progress_of(entries).positions_due(day(number).date()):
            entries.append(PuzzleEntry(day(number), key, True, 1020))
            asked.append((key, number))

    assert asked == [("hard", number) for number in (2, 3, 6, 13, 29)]
    assert progress_of(entries).ratings == (1000, 1020, 1000)


def test_the_daily_set_holds_all_day_and_is_new_the_next():
    puzzles, today = bundled_puzzles(), day(0).date()
    five = daily_set(puzzles, progress_of([]), today, anywhere)
    progress = progress_of(PuzzleEntry(day(0), puzzle.id, True, puzzle.rating) for puzzle in five)

    assert len({puzzle.theme for puzzle in five}) == 5
    assert daily_set(puzzles, progress, today, anywhere) == five
    for later in (
        daily_set(puzzles, progress, day(1).date(), anywhere),
        next_set(puzzles, progress, Random(0), anywhere),
    ):
        assert len(later) == 5 and not any(puzzle in five for puzzle in later)


@pytest.mark.parametrize(
    ("own", "under"), [("tenhou", "tenhou"), ("tenhou-sanma", "tenhou-sanma"), ("ema-2016", None)]
)
def test_sets_keep_to_the_solvers_rules_or_else_their_number_of_players(own, under):
    rules, puzzles, progress = ruleset(own), bundled_puzzles(), progress_of([])

    def distance(puzzle):
        return puzzle.distance(rules)

    chosen = [
        *daily_set(puzzles, progress, NOON.date(), distance),
        *next_set(puzzles, progress, Random(0), distance),
    ]
    assert [ruleset(puzzle.ruleset).seats for puzzle in chosen] == [rules.seats] * 10
    assert not under or {puzzle.ruleset for puzzle in chosen} == {under}


def test_rates_are_of_hands_and_of_draws_and_a_game_counts_once():
    first = GameEntry(day(0), "a", 10, 2, 1, 0, 0, {}, ())
    again, second = (
        GameEntry(day(1), "a", 10, 9, 0, 0, 0, {}, ()),
        GameEntry(day(2), "b", 6, 2, 3, 4, 3, {}, ()),
    )
    games = progress_of([first, again, second]).games

    assert [trend(games, rate) for rate in Rate] == [[0.2, 0.25], [0.1, 0.25], [None, 0.75]]
