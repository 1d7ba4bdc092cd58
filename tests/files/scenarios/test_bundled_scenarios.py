"""What each bundled caption says, worked out from the rules."""

from functools import cache

import pytest

from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.tiles import ORPHANS
from nagashi.files.scenarios import scenario_file

PATHS = {path.stem.partition("-")[2]: path for path in scenario_file.bundled_scenarios()}
NOTHING = (0, 0, 0, 0)
SOUTHS_MANGAN = (-4000, 8000, -2000, -2000)
WEST_TENPAI = (-1000, -1000, 3000, -1000)
EAST_TENPAI = (3000, -1000, -1000, -1000)
BOTH_TENPAI = (1500, -1500, 1500, -1500)
# The changes from East (None for a win of any value), a reason given, and the next dealer, honba and sticks.
RULINGS = {
    "ordinary-draw": (BOTH_TENPAI, Reason.NO_POND_CLEAN, (0, 1, 0)),
    "last-three-discards": (SOUTHS_MANGAN, Reason.NAGASHI_PAID, (0, 1, 0)),
    "first-nagashi": ((-4000, -2000, -2000, 8000), Reason.NOTEN_REPLACED, (0, 1, 2)),
    "not-played": ((1000, 1000, 1000, -3000), Reason.NAGASHI_NOT_PLAYED, (0, 1, 2)),
    "as-a-win": ((-4000, -2000, -2000, 10_000), Reason.NAGASHI_WON, (1, 0, 0)),
    "noten-dealer": ((12_000, -4000, -4000, -4000), Reason.DEALER_NOTEN_DESPITE_NAGASHI, (1, 2, 1)),
    "dealer-wins": ((13_300, -4100, -4100, -4100), Reason.DEALER_ACHIEVED, (0, 2, 0)),
    "one-simple": (EAST_TENPAI, Reason.SPOILED_BY_SIMPLE, (0, 1, 0)),
    "one-call": (WEST_TENPAI, Reason.SPOILED_BY_CALL, (1, 1, 0)),
    "terminal-chi": (BOTH_TENPAI, Reason.SPOILED_BY_CALL, (0, 1, 0)),
    "own-call": (SOUTHS_MANGAN, Reason.CLEAN_DESPITE_CALL, (1, 1, 0)),
    "concealed-only": (WEST_TENPAI, Reason.SPOILED_BY_OWN_CALL, (1, 1, 0)),
    "against-riichi": (SOUTHS_MANGAN, Reason.NOTEN_REPLACED, (1, 1, 1)),
    "last-tile-ron": (None, Reason.CLEAN_BUT_WON, (1, 0, 0)),
    "last-tile-tsumo": (None, Reason.CLEAN_BUT_WON, (1, 0, 0)),
    "two-achievers": ((8000, -6000, 4000, -6000), Reason.ALL_ACHIEVERS_PAID, (1, 1, 0)),
    "three-achievers": ((-12_000, 4000, 4000, 4000), Reason.ALL_ACHIEVERS_PAID, (1, 1, 0)),
    "nine-terminals": (NOTHING, Reason.NINE_TERMINALS, (0, 1, 0)),
    "four-winds": (NOTHING, Reason.FOUR_WINDS, (0, 1, 0)),
    "four-riichi": (NOTHING, Reason.FOUR_RIICHI, (0, 1, 4)),
    "four-kans": (NOTHING, Reason.FOUR_KANS, (0, 1, 0)),
    "triple-ron": (NOTHING, Reason.TRIPLE_RON, (0, 1, 0)),
    "fifth-copy-melded": (BOTH_TENPAI, Reason.MELDED_FIFTH_TENPAI, (0, 1, 0)),
    "fifth-copy-ema": (WEST_TENPAI, Reason.MELDED_FIFTH_NOTEN, (1, 1, 0)),
    "fifth-copy-concealed": (EAST_TENPAI, Reason.CONCEALED_FIFTH_NOTEN, (0, 1, 0)),
    "three-players": ((-4000, 6000, -2000), Reason.NAGASHI_PAID, (0, 1, 0)),
    "three-player-yakuman": ((-16_000, -8000, 24_000), Reason.NAGASHI_WON, (1, 0, 0)),
    "first-from-east": (SOUTHS_MANGAN, Reason.FIRST_FROM_EAST, (1, 1, 0)),
    "noten-riichi": ((0, 1000, 0, 0), Reason.NOTEN_RIICHI, (0, 1, 0)),
    "dead-hand": (EAST_TENPAI, Reason.DEAD_HAND_NOTEN, (0, 2, 0)),
    "false-win": ((4000, 2000, -8000, 2000), Reason.FALSE_WIN, (0, 1, 0)),
}


@cache
def opened(name):
    return scenario_file.load_scenario(PATHS[name])


def settled(name):
    return settle(ending_of(opened(name).script.at_end), opened(name).rules)


@pytest.mark.parametrize("name", PATHS)
def test_a_bundled_scenario_opens_as_stored_and_settles_as_its_caption_says(name):
    deltas, reason, then = RULINGS[name]
    scenario, settlement = opened(name), settled(name)

    assert scenario_file.scenario_text(scenario) == PATHS[name].read_text("utf-8")
    assert scenario.title.keys() == scenario.caption.keys() == {"en", "ja"}
    assert deltas in (None, settlement.deltas)
    assert settlement.find(reason)
    assert (settlement.next_dealer, settlement.next_honba, settlement.sticks_left) == then


@pytest.mark.parametrize("name", ["four-winds", "four-riichi", "four-kans", "triple-ron"])
def test_south_is_clean_at_the_abort(name):
    assert 1 in settled(name).find(Reason.CLEAN_BUT_ABORTED)[0].seats


@pytest.mark.parametrize(
    ("name", "declarers"),
    [("last-tile-ron", (2,)), ("last-tile-tsumo", (1,)), ("four-kans", ()), ("triple-ron", (2, 3, 0))],
)
def test_the_hand_ends_on_the_last_tile(name, declarers):
    end = opened(name).script.at_end
    assert (end.tiles_left, end.result.seats) == (0, declarers)


def test_three_clean_ponds_hold_every_terminal_and_honour():
    assert sum(len(player.pond) for player in opened("three-achievers").script.at_end.players[1:]) == 52


def test_nine_terminals_stops_at_the_choice():
    state = opened("nine-terminals").script.at_stop
    assert state.asked == (1,)
    assert len({tile.kind for tile in state.players[1].hand} & ORPHANS) == 9
