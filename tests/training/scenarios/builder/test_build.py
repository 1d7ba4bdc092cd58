"""Built hands are replayed through the engine and read again here, without the builder's own checks."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from nagashi.engine import legal, shapes, turn
from nagashi.engine.events import ABORTS, Action, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.options import changed
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import settle
from nagashi.engine.tiles import MeldKind, count_kinds, parse_tiles, tile_set
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.training.follower import Follower, passive
from nagashi.training.scenarios.builder.facts import wishes_of
from nagashi.training.scenarios.builder.search import building, changed_tiles
from nagashi.training.scenarios.builder.wishes import CallWish, MeldWish, SeatWish, Wind, Wishes
from nagashi.work import finish
from tests.tables import build
from tests.training.scenarios.builder.played import played_hand, some_wishes

TENHOU, SANMA = bundled_ruleset("tenhou"), bundled_ruleset("tenhou-sanma")
CLEAN, TENPAI = SeatWish(clean=True), SeatWish(tenpai=True)
EAST, SOUTH, WEST, NORTH = Wind


def replay(script):
    rules = script.rules
    assert sorted(script.deal.wall.tiles) == sorted(tile_set(rules.seats, rules.reds))
    states = PlayedHand(rules, script.deal, script.actions).states
    assert states[-1].result
    return states


def is_clean(player):
    return all(discard.tile.is_terminal_or_honor and discard.called_by is None for discard in player.pond)


def kinds(tiles):
    return Counter(tile.kind for tile in tiles)


def assert_seat(wish, seat, states, stop):
    end, player = states[-1], states[-1].players[seat]
    assert kinds(wish.hand) <= kinds(states[stop].players[seat].hand)
    drawn = [state.drawn.kind for state in states[stop:] if state.drawn and state.turn == seat]
    assert drawn[: len(wish.draws)] == [tile.kind for tile in wish.draws]
    assert all(tile is None or tile.kind == player.pond[at].tile.kind for at, tile in enumerate(wish.pond))
    assert wish.clean in (None, is_clean(player))
    assert wish.riichi == player.in_riichi
    assert wish.riichi_at is None or player.pond[wish.riichi_at - 1].riichi
    assert Counter(meld.kind for meld in wish.melds) <= Counter(meld.kind for meld in player.melds)
    assert all(any(kinds(meld.tiles) <= kinds(made.tiles) for made in player.melds) for meld in wish.melds)
    for call in wish.called:
        places = player.pond if call.at is None else [player.pond[call.at - 1]]
        callers = [end.position.seat_wind(place.called_by) for place in places if place.call]
        assert call.by in callers or (callers and call.by is None)
    if end.exhausted and wish.tenpai is not None:
        assert wish.tenpai == bool(shapes.waits(player.hand))


# In turn: a held tile called later, a drawn north, a later declarer, a short hand, a late kan, shifted turns.
AWKWARD = (310, 670, 1054, 1126, 1380, 1642)


@pytest.mark.parametrize("seed", [*range(88), *AWKWARD])
def test_a_built_hand_is_legal_and_has_the_facts_that_were_asked_for(seed):
    rules = bundled_ruleset(bundled_ids()[seed % len(bundled_ids())])
    original = played_hand(rules, seed)
    wishes = some_wishes(original, seed)

    script = build(wishes, rules, seed)

    states = replay(script)
    end = states[-1]
    assert states[0].position == original.deal.position
    assert end.result.outcome is wishes.ending
    assert wishes.ends_at in (None, end.tiles_left)
    assert wishes.tiles_left in (None, states[script.stop].tiles_left)
    assert set(wishes.declarers) <= {end.position.seat_wind(seat) for seat in end.result.seats}
    assert kinds(wishes.dora_indicators) <= kinds(end.wall.dora)
    for seat in range(rules.seats):
        assert_seat(wishes.of(end.position.seat_wind(seat)), seat, states, script.stop)


@pytest.mark.parametrize("seed", range(11))
def test_the_wishes_of_a_hand_build_the_same_table(seed):
    original = played_hand(bundled_ruleset(bundled_ids()[seed]), 100 + seed)

    rebuilt = build(wishes_of(original.states), original.rules)

    assert changed_tiles(original.at_end, rebuilt.at_end) == 0
    assert rebuilt.at_end.result == original.at_end.result


def test_a_seed_gives_one_hand_whether_or_not_the_work_is_sliced():
    wishes = Wishes(TENPAI, CLEAN)
    assert len(list(building(wishes, TENHOU, 5))) > 10
    assert finish(building(wishes, TENHOU, 5)) == build(wishes, TENHOU, 5)
    assert build(wishes, TENHOU, 6).deal != build(wishes, TENHOU, 5).deal


@pytest.mark.parametrize(
    ("rules", "clean"),
    [
        (rules, clean)
        for rules in (TENHOU, SANMA)
        for n in (2, 3)
        for clean in combinations(range(rules.seats), n)
    ],
)
def test_any_two_or_three_ponds_can_be_clean(rules, clean):
    wishes = Wishes(*(SeatWish(clean=wind in clean) for wind in range(rules.seats)))
    assert settle(ending_of(replay(build(wishes, rules))[-1]), rules).achievers == clean


@pytest.mark.parametrize(
    ("ending", "ends_at"),
    [
        *((ending, None) for ending in ABORTS),
        *((ending, 0) for ending in (Outcome.FOUR_KANS, Outcome.TRIPLE_RON, Outcome.RON, Outcome.TSUMO)),
        (Outcome.FOUR_RIICHI, 4),
    ],
)
def test_any_ending_can_come_with_a_clean_pond_standing(ending, ends_at):
    end = replay(build(Wishes(east=CLEAN, ending=ending, ends_at=ends_at), TENHOU))[-1]
    assert end.result.outcome is ending
    assert ends_at in (None, end.tiles_left)
    assert is_clean(end.players[0])


def test_the_fourth_riichi_can_be_the_last_discard_where_the_rules_allow_it():
    rules = changed(TENHOU, {"play.riichi_needs_tiles": 0})
    end = replay(build(Wishes(west=CLEAN, ending=Outcome.FOUR_RIICHI, ends_at=0), rules))[-1]
    assert (end.result.outcome, end.tiles_left) == (Outcome.FOUR_RIICHI, 0)


@pytest.mark.parametrize("wind", Wind)
def test_any_seat_can_win_with_the_last_tile(wind):
    end = replay(build(Wishes(ending=Outcome.TSUMO, ends_at=0, declarers=(wind,)), TENHOU))[-1]
    assert (end.result.seats, end.tiles_left) == ((wind,), 0)


@pytest.mark.parametrize("place", [1, 9, -1])
def test_a_pond_can_be_clean_but_for_one_place(place):
    end = replay(build(Wishes(south=SeatWish(only_simple=place), north=SeatWish(only_called=place)), TENHOU))[
        -1
    ]
    south, north = end.players[SOUTH].pond, end.players[NORTH].pond
    index = place - (place > 0)
    assert [discard for discard in south if not discard.tile.is_terminal_or_honor] == [south[index]]
    assert [discard for discard in north if discard.call] == [north[index]]
    assert all(discard.tile.is_terminal_or_honor for discard in north)


def test_a_called_discard_and_a_wished_meld_can_be_the_same():
    east = SeatWish(pond=(None, None, *parse_tiles("7z")), called=(CallWish(3, WEST, MeldKind.PON),))
    end = replay(build(Wishes(east, west=SeatWish(melds=(MeldWish(tiles=parse_tiles("777z")),))), TENHOU))[-1]
    assert [(meld.source, meld.tiles) for meld in end.players[WEST].melds] == [(0, parse_tiles("777z"))]


def test_winds_follow_the_dealer():
    wishes = Wishes(south=CLEAN, round=SOUTH, dealer=3, scores=(40_000, 30_000, 20_000, 10_000))
    end = replay(build(wishes, TENHOU))[-1]
    assert end.position.scores == (30_000, 20_000, 10_000, 40_000)
    assert settle(ending_of(end), TENHOU).achievers == (0,)


def test_a_red_five_is_plain_under_rules_without_them():
    script = build(Wishes(SeatWish(hand=parse_tiles("0p"))), bundled_ruleset("ema-2016"))
    assert parse_tiles("5p")[0] in script.at_stop.players[0].hand


def test_the_others_follow_the_script_after_the_learner_leaves_it():
    south = SeatWish(hand=parse_tiles("3468m257p3467s9p7z5p"), draws=parse_tiles("1s6m"), clean=True)
    script = build(Wishes(TENPAI, south, turns_left=3, turns_of=SOUTH), TENHOU)
    assert (script.at_stop.asked, script.at_stop.drawn) == ((SOUTH,), *parse_tiles("5p"))

    follower = Follower(script, passive)
    state = turn.play(script.at_stop, Action(SOUTH, Move.DISCARD, parse_tiles("5p")))[-1]
    while not state.result:
        state = turn.play(state, follower.action_for(state, state.asked[0]))[-1]

    assert not is_clean(state.players[SOUTH])
    for seat in (EAST, WEST, NORTH):
        assert state.players[seat].hand == script.at_end.players[seat].hand


@pytest.mark.parametrize("rules", [TENHOU, SANMA, bundled_ruleset("ema-2016")])
def test_following_the_script_plays_its_own_moves(rules):
    script = build(Wishes(TENPAI, SeatWish(melds=(MeldWish(MeldKind.ADDED_KAN), MeldWish()))), rules)
    follower = Follower(script, passive)
    followed = [follower.action_for(state, state.asked[0]) for state in script.states[:-1]]
    assert tuple(followed) == script.actions


@pytest.mark.parametrize("kind", [MeldKind.PON, MeldKind.OPEN_KAN, MeldKind.ADDED_KAN, MeldKind.CLOSED_KAN])
def test_a_seat_with_melds_of_its_own_can_have_discards_called(kind):
    west = SeatWish(melds=(MeldWish(kind), MeldWish(kind)), called=(CallWish(8), CallWish()))
    states = replay(build(Wishes(west=west), TENHOU))
    assert_seat(west, WEST, states, len(states) - 1)
    assert sum(bool(discard.call) for discard in states[-1].players[WEST].pond) >= 2


def test_hands_look_played():
    wishes = Wishes(
        TENPAI, SeatWish(riichi=True), SeatWish(tenpai=False), replace(TENPAI, melds=(MeldWish(),))
    )
    scripts = [build(wishes, TENHOU, seed) for seed in range(10)]
    players = [player for script in scripts for player in script.at_end.players]

    def terminal_share(places):
        tiles = [discard.tile for player in players for discard in player.pond[places]]
        return sum(tile.is_terminal_or_honor for tile in tiles) / len(tiles)

    assert terminal_share(slice(4)) > 0.8 > 0.4 > terminal_share(slice(-4, None))
    assert max(shapes.shanten(count_kinds(player.hand), len(players)) for player in players) <= 2
    assert not any(discard.tile.kind in player.waits for player in players for discard in player.pond)
    for state in (state for script in scripts for state in script.states[:-1]):
        assert not {Move.RON, Move.TSUMO} & {action.move for action in legal.choices(state, state.asked[0])}
