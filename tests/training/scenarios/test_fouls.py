"""Hands with a foul in them: built, stored, flipped and compared, but never offered to a player."""

import pytest
from msgspec.structs import replace

from nagashi.engine import legal, turn
from nagashi.engine.events import FOUL_MOVES, Action, Move, Outcome
from nagashi.engine.hand import Divergence
from nagashi.engine.ruleset import PenaltyRule
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import checked
from nagashi.files.scenarios.scenario_file import scenario_text
from nagashi.players.levels import Level
from nagashi.text.side_effects import side_effect_words
from nagashi.training.scenarios.builder.flips import AddCounters, SetDead, SetTenpai
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import game_from
from nagashi.training.scenarios.what_if import Variation, changing
from nagashi.work import finish
from tests.tables import PINFU, TANYAO, E, S, Table, parse_scenario, ruleset

FOULS = {
    "noten riichi": ("east.tenpai = true\nsouth = { riichi = true, tenpai = false }", (0, -30000, 0, 0)),
    "stated hand": (
        'south = { riichi = true, tenpai = false, hand = "123m456p789s11z25s" }',
        (0, -30000, 0, 0),
    ),
    "four riichi": ('ending = "four_riichi"\nsouth.tenpai = false', None),
    "dead hand": ("east.tenpai = true\nsouth = { tenpai = true, dead = true }", (0, 0, 0, 0)),
    "dead in riichi": ("south = { riichi_at = 9, dead = true }", (0, 0, 0, 0)),
    "unseen": ('ending = "ron"\nsouth = { riichi = true, tenpai = false }', (0, 0, 0, 0)),
    "false win": ('ending = "chombo"\ndeclarers = ["west"]', (0, 0, -30000, 0)),
}
CLUB = '{ base = "tenhou", penalty = { chombo = "reverse_mangan" } }'


def scenario(wishes, rules='"wrc-2025"'):
    return parse_scenario(f'title = "A foul"\nrules = {rules}\n{wishes}')


@pytest.mark.parametrize("name", [name for name, (_, penalties) in FOULS.items() if penalties])
def test_a_foul_is_built_stored_flipped_and_compared(name):
    wishes, penalties = FOULS[name]
    built = scenario(wishes)
    script = built.script
    assert script.settlement.penalties == penalties
    stored = parse_scenario(scenario_text(built))
    assert (stored.script, stored.rebuilt) == (script, None)
    assert finish(changing(Variation(script), AddCounters(honba=1))).settlement.penalties == penalties
    under_ema = finish(changing(Variation(script), ruleset("ema-2025"))).settlement
    assert under_ema.penalties == tuple(-20000 * bool(penalty) for penalty in penalties)
    assert script.under(ruleset("tenhou")) == Divergence(ruleset("tenhou"), "penalty.chombo")


@pytest.mark.parametrize("name", FOULS)
def test_online_rules_refuse_it_and_say_why(name):
    with pytest.raises(InputError) as refusal:
        scenario(FOULS[name][0], '"tenhou"')
    assert refusal.value.key in ("no_penalties", "wish_riichi_noten")


def test_four_riichi_show_up_a_noten_riichi():
    settlement = scenario(FOULS["four riichi"][0], CLUB).script.settlement
    assert (settlement.outcome, settlement.totals) == (Outcome.CHOMBO, (4000, -8000, 2000, 2000))


@pytest.mark.parametrize("name", ["noten riichi", "dead hand", "false win"])
def test_a_game_from_the_scenario_has_no_foul(name):
    built = scenario(FOULS[name][0])
    game = game_from(built, Level.GENTLE, 0)
    assert not any(getattr(node.move, "move", None) in FOUL_MOVES for node in game.record.nodes)
    offered = (legal.choices(state, seat) for state in built.script.states for seat in state.asked)
    assert not any(action.move in FOUL_MOVES for choices in offered for action in choices)


def test_what_if_makes_a_riichi_player_noten_and_tenpai_again():
    hand = Variation(scenario("east.tenpai = true\nsouth.riichi = true").script)
    noten = finish(changing(hand, SetTenpai(Wind.SOUTH, False)))
    assert (noten.settlement.deltas, noten.settlement.penalties) == ((0, 1000, 0, 0), (0, -30000, 0, 0))
    again = finish(changing(noten, SetTenpai(Wind.SOUTH, True)))
    assert again.settlement.deltas == hand.settlement.deltas


def test_what_if_rules_a_hand_dead_and_changes_nothing_else():
    hand = Variation(
        scenario("east.tenpai = true\nsouth.tenpai = true\nwest.tenpai = false\nnorth.tenpai = false").script
    )
    dead = finish(changing(hand, SetDead(Wind.SOUTH)))
    assert (dead.settlement.deltas, dead.side_effects) == ((3000, -1000, -1000, -1000), ())


def test_a_flip_keeps_the_tiles_of_a_false_win():
    hand = Variation(scenario(FOULS["false win"][0]).script)
    assert (
        finish(changing(hand, SetDead(Wind.SOUTH))).script.at_end.players[2].hand
        == hand.script.at_end.players[2].hand
    )


def test_a_save_from_before_there_were_penalties_gets_its_rulesets():
    bundled = ruleset("wrc-2025")
    sources = {key: source for key, source in bundled.sources.items() if not key.startswith("penalty.")}
    assert checked(replace(bundled, penalty=PenaltyRule(), sources=sources)) == bundled


def test_what_if_says_where_the_rules_have_no_ruling_on_a_noten_riichi():
    hand = Variation(scenario("south.riichi = true", '"tenhou"').script)
    noten = finish(changing(hand, SetTenpai(Wind.SOUTH, False)))
    assert "no ruling on a noten riichi" in side_effect_words(noten.side_effects)


def test_a_dead_hand_cannot_win():
    table = Table("wrc-2025", {E: PINFU, S: TANYAO}, "2p 3p")
    table.state = turn.play(table.state, Action(E, Move.DEAD_HAND))[-1]
    assert {action.move for action in legal.choices(table.state, E)} == {Move.DISCARD}
    assert legal.claims(table.play("E, S").state, E) == []


def test_a_true_win_or_riichi_is_no_foul():
    state = Table("wrc-2025", {E: PINFU}, "3p").state
    assert Action(E, Move.TSUMO) in legal.choices(state, E)
    assert not legal.allows(state, Action(E, Move.FALSE_WIN))
    assert not legal.allows(state, Action(E, Move.NOTEN_RIICHI, (state.drawn,)))
