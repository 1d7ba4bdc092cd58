from random import Random

import pytest
from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.files.present import talks
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.slide_cursor import PressKind, SlideCursor
from nagashi.training.present.staging import staging, staging_all
from nagashi.training.present.talk import Part, Slide, SlideQuestion
from nagashi.training.scenarios.what_if import Diverged, Variation, changing
from nagashi.work import finish
from tests.sample_talk import SAMPLE

EAST, SOUTH, WEST, NORTH = range(4)


@pytest.fixture(scope="module")
def slides():
    return finish(staging_all(talks.load_talk(SAMPLE)))


def bundled(name):
    return scenario_file.load_scenario(
        next(p for p in scenario_file.bundled_scenarios() if p.stem.endswith(name))
    )


def discard(seat, tile):
    return Action(seat, Move.DISCARD, tuple(parse_tiles(tile)))


def to_end(cursor):
    while not cursor.at_end:
        cursor.forward()
    return cursor.hand.settlement


def test_both_rewinds_start_from_the_very_table_of_the_nagashi(slides):
    nagashi, five, pon = (SlideCursor(staged) for staged in slides[1:4])

    assert nagashi.state == five.state == pon.state
    assert [to_end(cursor).achievers for cursor in (nagashi, five, pon)] == [(SOUTH,), (), ()]
    assert five.state.players[SOUTH].pond[-1].tile.rank == 5
    assert pon.state.players[SOUTH].pond[-1].called_by == WEST


def test_the_script_goes_on_after_a_harmless_change_of_order(slides):
    cursor = SlideCursor(slides[1])
    cursor.take_seat(SOUTH)

    cursor.play(discard(SOUTH, "9p"))

    assert to_end(cursor).deltas == (-4000, 8000, -2000, -2000)
    assert (
        cursor.state.players[NORTH].pond[-1].tile == slides[1].hand.script.at_end.players[NORTH].pond[-1].tile
    )
    assert cursor.press.kind is PressKind.STEP  # a branch is settled although the slide shows only moves


def test_a_played_seat_is_asked_before_a_tile_passes_and_stepping_back_undoes_its_move(slides):
    cursor = SlideCursor(slides[1])
    cursor.take_seat(WEST)
    cursor.forward(WEST)
    cursor.play(Action(WEST, Move.PON, tuple(parse_tiles("77z"))), WEST)
    assert cursor.branched

    cursor.back()

    assert not cursor.branched
    assert to_end(cursor).achievers == (SOUTH,)


def test_taking_a_seat_at_the_end_goes_back_to_its_last_choice(slides):
    cursor = SlideCursor(slides[4])
    cursor.go_to_end()

    cursor.take_seat(SOUTH)
    cursor.play(discard(SOUTH, "5p"))

    assert to_end(cursor).achievers == ()


def test_nobody_is_asked_about_tenpai_after_a_win():
    slide = replace(
        Slide.of(bundled("last-tile-ron")), question=SlideQuestion.TENPAI, show=frozenset({Part.RESULT})
    )
    cursor, seen = SlideCursor(finish(staging(slide))), set()

    while not cursor.at_end:
        cursor.forward()
        seen.add(cursor.press.kind)

    assert seen == {PressKind.RESULT}


@pytest.mark.parametrize(
    "name", ["four-kans", "triple-ron", "three-players", "fifth-copy-ema", "nine-terminals"]
)
def test_any_mix_of_presses_and_moves_leaves_a_legal_hand(name):
    staged, rng = finish(staging(replace(Slide.of(bundled(name)), rewind=6))), Random(name)
    cursor, seat = SlideCursor(staged), None
    for _ in range(120):
        roll = rng.random()
        if roll < 0.1:
            seat = rng.randrange(staged.hand.script.rules.seats)
            cursor.take_seat(seat)
        elif roll < 0.35:
            cursor.back()
        elif seat in cursor.state.asked and roll < 0.7:
            cursor.play(rng.choice(legal.choices(cursor.state, seat)), seat)
        else:
            cursor.forward(seat)
    settlement = to_end(cursor)

    assert (
        Variation(PlayedHand(settlement.rules, cursor.line.deal, cursor.line.actions)).settlement
        == settlement
    )


def test_another_ruleset_replays_the_same_tiles_or_says_why_not(slides):
    ema = bundled_ruleset("ema-2016")

    under = finish(changing(slides[1].hand, ema))

    assert under.settlement.deltas == (1500, -1500, -1500, 1500)
    assert under.script.at_end.result.outcome is Outcome.EXHAUSTIVE
    assert not any(tile.red for tile in under.script.deal.wall.tiles)
    with pytest.raises(Diverged) as refusal:
        finish(changing(slides[7].hand, ema))
    assert refusal.value.divergence.option == "abort.four_riichi"
