"""A score sheet derives the game from each hand's facts."""

import pytest
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.text.score_sheet import sheet_rows
from nagashi.training.any_hand.entered import WinFacts
from nagashi.training.referee.evening import Evening
from nagashi.training.referee.facts import HandFacts, WinClaim
from nagashi.training.referee.sheet import ScoreSheet, knock_ons
from tests.tables import E, N, S, W, ruleset

NAMES = ("Aiko", "Ben", "Chie", "Dev")


def sheet_of(*hands, rules="tenhou", names=NAMES, **more):
    return ScoreSheet(names, ruleset(rules), hands=hands, **more)


def ron(winner, discarder, han=1, fu=30, **claim):
    return HandFacts(Outcome.RON, (WinClaim(winner, han, fu, **claim),), discarder)


def effects(before, after, start):
    return {effect.kind: effect.hands for effect in knock_ons(before, after, start)}


def test_the_dealer_honba_and_sticks_are_carried():
    drawn = HandFacts(tenpai=frozenset({S}), riichi=frozenset({S}))
    following = sheet_of(drawn).tally.next
    assert (following.dealer, following.honba, following.sticks) == (S, 1, 1)
    assert sheet_of(drawn, ron(W, N)).tally.scores == (24_000, 27_000, 26_300, 22_700)


def test_a_noten_riichi_is_replayed_and_charged_after_uma_when_time_is_called():
    foul = HandFacts(tenpai=frozenset({E})).toggled("noten_riichi", S)
    sheet = sheet_of(foul, ron(S, W, 5), rules="wrc-2025", time_called=True)
    assert sheet.tally.lines[1].dealt.scores == (30_000,) * 4 and sheet.tally.lines[1].dealt.dealer == E
    results = {standing.seat: standing.result for standing in sheet.tally.standings}
    assert results == {S: 8000 + 15_000 - 30_000, E: 0, N: 0, W: -8000 - 15_000}


def test_three_winners_abort_or_are_paid_as_the_rules_say():
    three = HandFacts(Outcome.RON, tuple(map(WinClaim, (N, S, W))), E)
    line = sheet_of(three).tally.lines[0]
    assert line.settlement.outcome is Outcome.TRIPLE_RON and line.scores == (25_000,) * 4
    assert line.case.under(ruleset("mahjong-soul")).settlement.deltas == (-3000, 1000, 1000, 1000)
    assert line.case.under(ruleset("m-league")).settlement.deltas == (-1000, 1000, 0, 0)


def test_the_liable_player_shares_a_ron():
    assert sheet_of(ron(S, W, yakuman=1, liable=N)).tally.scores == (25_000, 57_000, 9000, 9000)


def test_a_correction_that_moves_the_deal_reprices_the_later_hands():
    before = sheet_of(ron(S, W), ron(S, N, 5))
    after = before.with_hand(0, ron(E, W))
    assert [sheet.tally.lines[1].settlement.deltas[S] for sheet in (before, after)] == [12_000, 8300]
    assert effects(before, after, 1) == {"moved": (2,), "repriced": (2,)}


def test_a_correction_that_ends_the_game_keeps_the_later_hands_for_when_it_is_put_right():
    before = sheet_of(ron(S, W), ron(N, E), ron(N, S))
    bust = before.with_hand(0, ron(S, W, yakuman=1))
    assert effects(before, bust, 1) == {"uncounted": (2, 3)} and bust.tally.standings
    assert effects(bust, before, 1) == {"counted": (2, 3), "reopened": ()}
    assert bust.with_hand(0, ron(S, W)) == before


def test_tiles_are_valued_by_the_winds_that_the_sheet_gives():
    south = ron(S, W, tiles="234p567p88s67s pon 222z win 5s", circumstances=WinFacts())
    before = sheet_of(south)
    assert before.tally.scores[S] == 26_000
    after = before.with_hand(0, ron(N, W), inserted=True)  # that player now deals, and South is no yaku
    assert after.tally.obstacle.key == "sheet.no_yaku" and effects(before, after, 1) == {"uncounted": (2,)}


@pytest.mark.parametrize("spelling", ["Ben", "ben", "Ｂｅｎ"])
def test_the_evening_adds_up_finished_games_by_name(spelling):
    first = sheet_of(ron(S, W, 5), rules="ema-2025", time_called=True)
    second = replace(first, players=("", "Eve", spelling, "Fay"))
    evening = Evening(None, (first, second, replace(first, time_called=False)))
    totals = {each.name: (each.rank, each.places, each.total) for each in evening.standings}
    assert totals["Eve"] == (1, (1,), 23_000) and totals["Ben"] == (2, (1, 4), 0) and len(totals) == 6


def test_sticks_left_by_a_bust_have_their_own_row():
    nagashi = HandFacts(clean=frozenset({N})).toggled("riichi", S)
    *_, last, leftover = sheet_rows(sheet_of(ron(S, W, 11), nagashi))
    assert last.changes == (-2000, -5000, -2000, 8000)
    assert (leftover.changes, leftover.scores) == ((0, 1000, 0, 0), (23_000, 45_000, -1000, 33_000))


def test_sticks_that_nobody_takes_have_a_row_too():
    drawn = sheet_of(HandFacts().toggled("riichi", S), time_called=True)
    rules = replace(drawn.rules, game=replace(drawn.rules.game, leftover_sticks="nobody"))
    _, leftover = sheet_rows(replace(drawn, rules=rules))
    assert (leftover.note, leftover.changes) == ("To nobody", (0, 0, 0, 0))
