from msgspec.structs import replace

from nagashi.engine.assumptions import rules_at_work
from nagashi.engine.ruleset import Source
from tests.tables import PINFU, E, S, Table, ruleset


def test_the_swap_calling_ban_is_named_when_it_locks_a_tile():
    table = Table(hands={E: "1m", S: "234m 567p 99s 12345z"}).play("E 1m, S chi 23m")
    assert rules_at_work(table.state, S) == ["play.swap_calling"]


def test_the_ban_goes_unmentioned_when_it_locks_nothing():
    table = Table(hands={E: "1m", S: "239m 567p 99s 12345z"}).play("E 1m, S chi 23m")
    assert rules_at_work(table.state, S) == []


def test_an_assumed_riichi_limit_is_named_only_near_the_end_of_the_wall():
    def told(rules, wall):
        return rules_at_work(Table(rules, hands={E: PINFU}, draws="1z", wall=wall).state, E)

    assert told("wrc-2025", wall=3) == ["play.riichi_needs_tiles"]
    assert told("wrc-2025", wall=20) == []
    assert told("tenhou", wall=3) == []


def test_an_assumed_dora_timing_is_named_after_an_open_kan():
    def told(rules):
        return rules_at_work(Table(rules, hands={E: "1z", S: "111z"}).play("E 1z, S open_kan").state, E)

    unsure = replace(ruleset("ema-2025"), sources={"play.open_kan_dora": Source("assumed")})
    assert told(unsure) == ["play.open_kan_dora"]
    assert told("ema-2025") == []
