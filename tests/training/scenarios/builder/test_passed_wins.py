"""No built hand has a seat pass up a win, unless that was asked for."""

import pytest

from nagashi.engine import legal
from nagashi.engine.events import WIN_MOVES, Outcome
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.tiles import Tile, parse_tiles
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.present import talks
from nagashi.files.rulesets.ruleset_file import bundled_ruleset, bundled_rulesets
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.training.learn.conditions import nearest
from nagashi.training.learn.lesson import staging_lesson
from nagashi.training.present.staging import StagedSlide, staging_all
from nagashi.training.scenarios.builder.flips import ChangeDiscard, SetRiichi, flipping
from nagashi.training.scenarios.builder.search import changed_tiles, rebuilding
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes
from nagashi.work import finish
from tests.tables import PINFU, build

TENHOU, CLEAN, RIICHI = bundled_ruleset("tenhou"), SeatWish(clean=True), SeatWish(riichi=True)


def assert_no_win_goes_by(script):
    for state, action in zip(script.states, script.actions, strict=False):
        if state.players[action.seat].waits and action.move not in WIN_MOVES:
            assert not any(choice.move in WIN_MOVES for choice in legal.choices(state, action.seat))
    if script.at_end.exhausted:
        discards = [discard for player in script.at_end.players for discard in player.pond]
        for player in (player for player in script.at_end.players if player.in_riichi):
            assert not player.waits & {later.tile.kind for later in discards if later.at > player.riichi_at}


@pytest.mark.parametrize("seed", range(8))
def test_a_riichi_added_in_the_builder_is_not_dealt_its_waits(seed):
    """One wish at a time, as the builder's screen asks, each keeping the tiles of the table before."""
    script = build(Wishes(), TENHOU, seed)
    for wishes in (Wishes(CLEAN), Wishes(CLEAN, RIICHI), Wishes(CLEAN, RIICHI, turns_left=3)):
        script = finish(rebuilding(wishes, TENHOU, seed, script.states))
        assert_no_win_goes_by(script)


@pytest.mark.parametrize("seed", range(4))
def test_a_what_if_gives_no_riichi_its_waits(seed):
    before = build(Wishes(CLEAN, west=SeatWish(tenpai=True)), TENHOU, seed)
    declared = finish(flipping(before, SetRiichi(Wind.WEST)))
    assert_no_win_goes_by(declared)
    assert changed_tiles(before.at_end, declared.at_end) <= 8

    wait = Tile(min(declared.at_end.players[Wind.WEST].waits))
    assert_no_win_goes_by(finish(flipping(declared, ChangeDiscard(Wind.SOUTH, -1, wait))))


def test_a_stated_hand_passes_up_a_stated_discard_and_the_settlement_says_so():
    south = SeatWish(hand=parse_tiles(PINFU), riichi_at=3)
    script = build(Wishes(south=south, west=SeatWish(pond=(*[None] * 9, *parse_tiles("3p")))), TENHOU)

    assert script.at_end.result.outcome is Outcome.EXHAUSTIVE
    assert [(step.seats, str(step.tile)) for step in script.settlement.find(Reason.WIN_PASSED_UP)] == [
        ((Wind.SOUTH,), "3p")
    ]


def test_no_bundled_scenario_lesson_or_talk_has_a_win_go_by():
    others = bundled_rulesets()
    scripts = [load_scenario(path).script for path in bundled_scenarios()]
    for lesson in bundled_lessons():
        hands = finish(staging_lesson(lesson, nearest(lesson.needs, TENHOU, others), others))
        scripts += [hand.script for hand in hands]
    for path in talks.ready_talks():
        slides = finish(staging_all(talks.load_talk(path), talks.venue_of(TENHOU)))
        scripts += [slide.hand.script for slide in slides if isinstance(slide, StagedSlide)]
    for script in scripts:
        assert_no_win_goes_by(script)
