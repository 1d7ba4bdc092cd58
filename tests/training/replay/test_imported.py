"""An imported game as a line of play, and the tiles that its record never showed."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from nagashi.engine.events import Move
from nagashi.engine.tiles import USUAL_REDS, tile_set
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.levels import Level
from nagashi.training.play.session import Game
from nagashi.training.replay.checking import check_hand
from nagashi.training.replay.wall_filling import fill_wall, unseen_places
from tests.files.replay.records.samples import bot_game, exported, record_of, scenario


def imported(record):
    return records.read_text(exported(record))


@pytest.mark.parametrize("ruleset_id", ["tenhou", "tenhou-sanma"])
def test_a_refilled_wall_changes_only_unseen_tiles_and_no_result(ruleset_id):
    record, results = bot_game(ruleset_id)

    def refilled(hand, seed):
        return replace(hand.deal, wall=fill_wall(hand.shown, record.rules, Random(seed)))

    for hand, result in zip(imported(record).hands, results, strict=True):
        deal = refilled(hand, 1)

        pairs = enumerate(zip(deal.wall.tiles, hand.deal.wall.tiles, strict=True))
        assert {place for place, (new, old) in pairs if new != old} <= set(unseen_places(hand))
        assert len(unseen_places(hand)) == len(deal.wall.tiles) - len(hand.shown.tiles)
        assert Counter(deal.wall.tiles) == Counter(tile_set(record.rules.seats, USUAL_REDS))
        assert deal == refilled(hand, 1) != refilled(hand, 2)
        assert check_hand(replace(hand, deal=deal), record.rules).result == result


def test_the_line_stops_at_the_first_move_that_the_rules_forbid():
    game = imported(scenario("nine-terminals")[0])

    allowed, forbidden = (
        [node.move for node in record_of(game, bundled_ruleset(name)).nodes]
        for name in ("tenhou", "m-league")
    )

    assert allowed[-1].move is Move.NINE_TERMINALS
    assert forbidden == allowed[:-1]


@pytest.mark.parametrize(("played", "chosen"), [("tenhou", "wrc-2025"), ("ema-2016", "tenhou")])
def test_a_line_under_rules_with_other_fives_can_be_saved(tmp_path, played, chosen):
    game = imported(bot_game(played)[0])
    record = record_of(replace(game, hands=game.hands[:1]), bundled_ruleset(chosen))
    saves.save_game(Game(record, len(record.nodes) - 1, 0, Level.STANDARD, 1), tmp_path / "game.json")

    assert saves.load_game(tmp_path / "game.json").record == record
    assert len(record.nodes) > 20 and not record.rules.play.red_fives
