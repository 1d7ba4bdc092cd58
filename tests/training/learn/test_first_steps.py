"""What First steps says of each table is so under every bundled ruleset."""

from random import Random

import pytest

from nagashi.engine import legal
from nagashi.engine.hand_value import value_of_win
from nagashi.engine.tiles import Tile, notation
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text.catalogue import languages, set_language
from nagashi.text.lessons import words
from nagashi.text.names import SeatNames
from nagashi.training.learn.course import by_part, next_lesson
from nagashi.training.learn.lesson import staging_lesson
from nagashi.training.learn.questions import IN_POND, question
from nagashi.training.learn.run import Run
from nagashi.training.learn.slips import slip_of
from nagashi.work import finish
from tests.learner import check_wording

STEPS = by_part(bundled_lessons())["steps"]
ANSWERS = {
    "the-tiles.bamboo": "1269s",
    "the-tiles.honours": "1367z",
    "sets-and-a-pair.triplet": "7z",
    "sets-and-a-pair.pair": "9m",
    "sets-and-a-pair.loose": "16z",
    "waits.which": "69s",
    "waits.many": "147s",
    "furiten.find": "9s",
    "dora.which": "1s",
    "safe-tiles.find": "7p3s",
    "first-win.waits": "69s",
}
# The tile that a move is said to be about and, for a discard, the wind of its player.
TILES = {
    "a-turn.third": "9p",
    "calls.pon": "7z from 2",
    "calls.chi": "9s from 0",
    "needing-a-yaku.ron": "4s from 2",
    "needing-a-yaku.tsumo": "7s",
    "riichi.ron": "7s from 2",
    "furiten.tsumo": "6s",
    "first-win.better": "4p",
    "first-win.riichi": "9p",
    "first-win.ron": "9s from 2",
}
YAKU = {
    "needing-a-yaku.ron": {"yakuhai_chun"},
    "needing-a-yaku.tsumo": {"menzen_tsumo"},
    "riichi.ron": {"riichi"},
    "first-win.ron": {"riichi", "pinfu"},
}


def taken(lesson, rules, rng):
    """What the table shows at each cue, in the terms of the three tables above."""
    run, answers, tiles, yaku = Run(finish(staging_lesson(lesson, rules, []))), {}, {}, {}
    while True:
        while action := run.scripted():
            run.play(action)
        cue, state, seat = run.cue, run.state, run.hand.viewer
        key = f"{lesson.id}.{cue.name}"
        for code in languages() if cue.name else ():
            set_language(code)
            assert words(lesson, cue.name, rules, SeatNames(state.position, seat))
        if cue.ask:
            asked = question(cue.ask, state, seat, rng)
            check_wording(asked)
            right = [option.value for option in asked.options if option.right]
            pond = state.players[seat].pond
            answers[key] = notation(pond[n].tile if cue.ask in IN_POND else Tile(n.kind) for n in right)
        if cue.do:
            offer = state.offer
            tiles[key] = f"{offer.tile} from {offer.seat}" if offer else str(state.drawn)
            if key in YAKU:
                yaku[key] = {name for name, _ in value_of_win(state, seat).yaku if "dora" not in name}
            run.play(rng.choice([c for c in legal.choices(state, seat) if slip_of(cue, state, c) is None]))
        if run.at_last:
            return answers, tiles, yaku
        run.advance()


@pytest.mark.parametrize("ruleset", bundled_ids())
def test_the_tables_are_as_the_words_say(ruleset):
    rules, answers, tiles, yaku = bundled_ruleset(ruleset), {}, {}, {}
    for lesson in STEPS:
        for found, more in zip((answers, tiles, yaku), taken(lesson, rules, Random(ruleset)), strict=True):
            found |= more

    assert answers == ANSWERS
    assert yaku == YAKU
    said = {key: tile for key, tile in TILES.items() if rules.seats == 4 or key != "calls.chi"}
    assert said.items() <= tiles.items()


@pytest.mark.parametrize(
    ("done", "beginner", "ahead"),
    [
        (set(), True, "the-tiles"),
        (set(), False, "terminals-and-honours"),
        ({"terminals-and-honours"}, False, "tenpai"),
        ({"the-tiles"}, False, "sets-and-a-pair"),
        ({lesson.id for lesson in STEPS}, True, "terminals-and-honours"),
    ],
)
def test_first_steps_are_next_only_for_those_who_want_them(done, beginner, ahead):
    assert next_lesson(bundled_lessons(), done, beginner).id == ahead
