"""The coach's rulings, the truth of what it says, and its blindness to hidden tiles."""

from random import Random

import pytest
from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import Action, Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.position import first_position
from nagashi.engine.tiles import notation, parse_tiles
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.coach import Advice, advise, judge, verdict_on, watch
from nagashi.players.coach.safety import Cover, cover, safety
from nagashi.players.coach.stakes import nagashi_points
from nagashi.players.levels import Level
from nagashi.players.value import Estimate, Evaluation, Factor, Opponent, Parts, evaluate
from nagashi.text.catalogue import set_language
from nagashi.text.coach import (
    advice_title,
    cautions,
    columns_of,
    figure,
    footnotes,
    heading,
    nagashi_note,
    reason,
    threat_warning,
)
from nagashi.text.coach_marks import as_good_marks, rival_mark
from nagashi.text.names import SeatNames
from nagashi.training.play.dealing import shuffled_deal
from tests.tables import PINFU, E, N, S, Table, W, ruleset


def said(table, seat=E, practising=False):
    action = advise(view_for(table.state, seat), practising).action
    return f"{action.move} {notation(action.tiles)}".strip()


def words(advice):
    return reason(advice, SeatNames(advice.view.position, advice.view.seat))


def test_a_dangerous_discard_against_a_riichi_is_faulted_for_its_risk():
    table = Table(hands={E: PINFU, S: "147m 258p 369s 23z 56m"}, draws="5s 5s").play("E riichi 5s")
    verdict = judge(view_for(table.state, S), Action(S, Move.DISCARD, parse_tiles("5p")))
    assert verdict.factor is Factor.SAFETY and "is in riichi" in words(verdict)


def test_the_safety_aid_and_the_coach_give_one_risk_for_a_tile():
    table = Table(hands={E: PINFU, S: "147m 258p 369s 23z 56m"}, draws="5s 5s").play("E riichi 5s")
    view = view_for(table.state, S)
    found, risks = safety(view), {one.discard: one.deal_in for one in advise(view).evaluation.estimates}
    assert (found.seats, notation(found.safe), len(found.risks)) == ((E,), "5s", 13)
    assert found.risks == pytest.approx({tile: risks[tile] for tile in found.risks}, abs=1e-5)


def test_breaking_up_a_dear_wide_tenpai_is_faulted_for_not_pushing():
    table = Table(hands={E: PINFU, S: "34567m 666p 567s 77s"}, draws="7s 2p", dora="5p").play(
        "E riichi 7s, pass"
    )
    verdict = judge(view_for(table.state, S), Action(S, Move.DISCARD, parse_tiles("7s")))
    assert "worth that risk" in words(verdict) and "deal_in" in columns_of(verdict)


def test_the_risk_of_a_call_is_put_on_the_discard_that_follows_it():
    hands = {E: PINFU, S: "55z 340m 666p 45s 88s 2p"}
    view = view_for(Table(hands=hands, draws="5z", dora="5p").play("E riichi 5z").state, S)
    verdict = judge(view, Action(S, Move.PASS))
    assert words(verdict).startswith("Discarding the 2 of circles after pon may deal in")


def test_a_win_that_was_let_go_is_named_as_such():
    view = view_for(Table(hands={E: PINFU}, draws="3p").state, E)
    assert "The win is there to take" in words(judge(view, Action(E, Move.DISCARD, parse_tiles("2m"))))


def test_the_tile_that_keeps_a_nagashi_is_a_safe_one_against_a_riichi():
    hands = {E: "234m 567m 345s 88s 67s", S: "9p 9s 456m 456p 2345s 6p"}
    view = view_for(Table(hands=hands, draws="9p 8m").play("E riichi, pass").state, S)
    assert str(advise(view).keeper) == "9p"


def test_it_names_the_tile_with_which_to_try_a_nagashi_that_it_ends():
    hint = advise(view_for(Table(hands={E: "123m 456p 78p 234s 55s"}, draws="5m").state, E))
    assert notation(hint.action.tiles) == "5m"
    assert (
        nagashi_note(hint)
        == "This advice ends the nagashi. To play for it anyway, discard the 1 of characters."
    )


def test_it_chases_a_nagashi_that_the_hand_can_already_supply():
    view = view_for(Table(hands={E: "555z 6z 258m 258p 258s"}, draws="3s", wall=6).state, E)
    assert notation(advise(view).action.tiles) in ("5z", "6z") and not nagashi_note(advise(view))
    verdict = judge(view, Action(E, Move.DISCARD, parse_tiles("2m")))
    assert verdict.factor is Factor.NAGASHI and "pays 12,000" in words(verdict)


def test_a_sure_nagashi_is_preferred_to_a_cheap_win_but_an_unlikely_one_is_not():
    def winning_draw(wall):
        table = Table(hands={S: "123m 789m 46p 234s 99s"}, draws="2m 1z 3m 4m 6m 5p", dora="1z", wall=wall)
        return advise(view_for(table.play("E, S, W, N, E, pass").state, S))

    assert "worth more than this win" in words(winning_draw(wall=6))
    assert winning_draw(wall=None).action.move is Move.TSUMO


def test_nine_kinds_abort_against_the_dealers_riichi_and_twelve_play_on():
    table = Table(hands={E: PINFU, S: "19m 19p 19s 123z 5m 5p 46s"}, draws="5z 2p").play("E riichi 5z")
    assert said(table, S) == "nine_terminals"
    assert said(Table(hands={E: "19m 19p 19s 123456z 6m"}, draws="5s")).startswith("discard")


def test_a_dead_hand_is_offered_no_riichi_and_shown_no_chance_to_win():
    state = Table("ema-2016", hands={E: PINFU}, draws="3z").state
    view = view_for(turn.play(state, Action(E, Move.DEAD_HAND))[-1], E)
    for played in view.choices:
        verdict = judge(view, played)
        assert verdict.action.move is Move.DISCARD
        assert not {"win", "win_points"} & set(columns_of(verdict))
        assert "win" not in words(verdict).replace("cannot win", "")


def test_it_declares_riichi_for_want_of_a_yaku():
    assert said(Table(hands={E: "123m 789m 46p 234s 99s"}, draws="3z")) == "riichi 3z"


def test_in_practice_it_keeps_the_pond_clean_at_any_odds():
    assert said(Table(hands={E: "123m 78m 345p 78p 55s 2s"}, draws="6s"), practising=True) == "discard 1m"
    table = Table(hands={E: "5z", S: "55z 1234z 258m 258p 2s"}).play("E 5z")
    assert said(table, S, practising=True) == "pass"


@pytest.mark.parametrize(
    ("rules", "why"), [("tenhou", "would not end your nagashi"), ("house-concealed", "ends your nagashi")]
)
def test_what_it_says_of_your_own_call_follows_the_ruleset(rules, why):
    table = Table(rules, hands={E: "5z", S: "55z 1234z 258m 258p 2s"}).play("E 5z")
    assert why in words(advise(view_for(table.state, S), practising=True))


def test_in_practice_it_explains_its_choice_of_tile_and_a_move_that_ends_the_nagashi():
    view = view_for(Table(hands={E: "555z 6z 258m 258p 258s"}, draws="3s", wall=5).state, E)
    assert "nobody can call the white dragon" in words(advise(view, practising=True))
    assert "ended the nagashi" in words(judge(view, Action(E, Move.DISCARD, parse_tiles("2m")), True))


def test_in_practice_the_risky_tile_is_kept_for_the_last_discard_which_cannot_be_called():
    table = Table(hands={E: "6z 258m 258p 258s 347p"}, draws="3z", wall=5)
    assert said(table, practising=True) == "discard 3z"


@pytest.mark.parametrize(("rules", "paid"), [("tenhou", 12_000), ("house-win", 13_600)])
def test_what_a_nagashi_pays_has_honba_and_sticks_only_where_the_rules_add_them(rules, paid):
    view = view_for(Table(rules).state, E)
    assert nagashi_points(replace(view, position=replace(view.position, honba=2, sticks=1))) == paid


def late_clean_pond(south):
    """East has made two of three discards, the second of which is on offer."""
    hands = {E: "1z 9m", S: south, W: "234m 567m 234p 56p 88s", N: "234m 678m 234p 78p 77s"}
    return Table(hands=hands, draws="2s 2s 2s 3s 3s", wall=10).play("E 1z, S, W, N")


def test_it_warns_of_a_late_clean_pond_only_where_you_can_call_from_it():
    table = late_clean_pond("78m 66z 456s 456s 358p").play("E 9m")
    found = watch(view_for(table.state, S))
    assert (found.seat, found.clean, notation(found.tiles), found.now) == (E, 2, "9m", True)
    assert notation(watch(view_for(table.play("pass").state, S)).tiles) == "9m6z"
    assert watch(view_for(table.state, N)) is None  # holds 78p, but only South may chi from East


def test_it_calls_to_break_the_dealers_nagashi_at_the_last_chance():
    hands = {
        E: "1z 9m",
        S: "78m 66z 456s 456s 358p",
        W: "234m 567m 234p 56p 88s",
        N: "234m 678m 234p 78p 77s",
    }
    table = Table(hands=hands, draws="2s 2s 2s 3s 3s", wall=6).play("E 1z, S, W, N, E 9m")
    assert said(table, S) == "chi 78m"
    assert "ends the nagashi" in words(advise(view_for(table.state, S)))


def test_a_verdict_names_what_the_move_cost_and_leaves_a_close_choice_alone():
    view = view_for(Table(hands={E: "234m 67m 345p 78p 55s 3z"}, draws="4z").state, E)
    verdicts = {name: judge(view, Action(E, Move.DISCARD, parse_tiles(name))) for name in ("3z", "4z", "3m")}
    assert {advice_title(verdicts[name]) for name in ("3z", "4z")} == {"Well chosen", "That works too"}
    assert "Both are fine" in words(verdicts["3z"])
    assert verdicts["3m"].cost > 0 and "further from a win" in words(verdicts["3m"])


def weighed(*choices, fine, played=None):
    """Advice from made-up figures, best first, against South's riichi. Riichi is open with 1z or 2z."""
    view = view_for(Table(hands={E: "123m 789m 456p 234s 1z"}, draws="2z").state, E)
    players = tuple(replace(p, riichi_at=0) if seat == S else p for seat, p in enumerate(view.players))
    estimates = []
    for name, figures in choices:
        move, tiles = Move(name.split()[0]), parse_tiles(name.split()[1])
        figures = {"value": 0, "parts": Parts(), **figures}
        estimates.append(Estimate(Action(E, move, tiles), discard=tiles[0], **figures))
    opponents = tuple(Opponent(seat, 1, 2000, (0.1 * (seat == S),) * 34, 0) for seat in (S, W, N))
    actions = [one.action for one in estimates]
    return Advice(
        replace(view, players=players),
        Evaluation(tuple(estimates), opponents),
        estimates[0],
        tuple(actions[:fine]),
        estimates[played or 1],
        actions[played] if played else None,
    )


def marks(advice):
    return {str(tile): " ".join(lines) for tile, lines in as_good_marks(advice).items()}


def test_as_good_says_whether_it_needs_riichi_even_on_the_tile_that_was_played_without():
    advice = weighed(("riichi 1z", {}), ("riichi 2z", {}), ("discard 2z", {}), fine=2, played=2)
    assert marks(advice) == {"2z": "As good if riichi"}
    assert marks(weighed(("riichi 1z", {}), ("discard 2z", {}), fine=2)) == {"2z": "As good no riichi"}
    assert marks(weighed(("riichi 1z", {}), ("discard 2z", {}), ("riichi 2z", {}), fine=3)) == {
        "2z": "As good"
    }


def test_every_fine_tile_is_marked_and_a_riskier_one_says_its_risk():
    safe = [(f"discard {tile}", {}) for tile in ("1m", "2m", "3m", "7m", "8m")]
    advice = weighed(*safe, ("discard 5p", {"deal_in": 0.068}), fine=6)
    assert marks(advice) == dict.fromkeys(("2m", "3m", "7m", "8m"), "As good") | {"5p": "As good 7% risk"}


def test_fine_choices_that_differ_in_kind_are_named_as_a_trade():
    push, fold = {"win": 0.3, "deal_in": 0.072}, {"win": 0.16, "deal_in": 0.015, "shanten": 1}
    advice = weighed(("discard 1z", push), ("discard 9m", fold), fine=2)
    assert "leaves the hand tenpai, and discarding the 9 of characters is safer now" in words(advice)
    assert columns_of(advice) == ("win", "deal_in")
    advice = weighed(("discard 1m", {}), ("discard 9m", {"deal_in": 0.06}), fine=2)
    assert "1 of characters is safer now, but discarding the 9 of characters does as well" in words(advice)
    assert columns_of(advice) == ("deal_in", "value")


def test_a_verdict_warns_of_the_played_tiles_risk_beside_its_own():
    best = {"value": 700, "parts": Parts(winning=700), "win": 0.09, "deal_in": 0.02}
    advice = weighed(("discard 1m", best), ("discard 4s", {"deal_in": 0.077}), fine=1, played=1)
    warning = threat_warning(advice, SeatNames(advice.view.position, E))
    assert "7.7% with the 4 of bamboo, 2.0% with the 1 of characters" in warning


@pytest.mark.parametrize(
    ("dealer", "said"), [(N, "cost about 2,000 and end the game in 2nd place"), (S, "less than playing on")]
)
def test_dealing_in_on_purpose_is_called_that_and_the_value_is_said_to_count_the_placing(dealer, said):
    feeding = {"value": 400, "parts": Parts(dealing_in=-1000, placing=1400), "deal_in": 0.49}
    where = {"scores": (26_000, 10_000, 43_000, 21_000), "dealer": dealer, "length": 1}
    advice = weighed(("discard 2m", feeding), ("discard 1z", {}), fine=1)
    advice = replace(advice, view=replace(advice.view, position=replace(advice.view.position, **where)))
    assert words(advice).startswith("Dealing in to") and said in words(advice)
    assert [heading(advice, column) for column in columns_of(advice)] == ["Deals in", "Points + placing"]


def test_a_push_for_the_place_is_not_taken_for_dealing_in_on_purpose():
    push = {"value": 400, "parts": Parts(dealing_in=-1000, placing=1400), "deal_in": 0.2, "win": 0.3}
    advice = weighed(("discard 2m", push), ("discard 1z", {}), fine=1)
    assert "final place" in words(advice) and "2 of characters wins more often" in words(advice)


def revalued(view, *best_first):
    """The model's own evaluation, with only the choices that are named, at these values."""
    evaluation = evaluate(view)
    named = {str(one.action)[2:]: one for one in evaluation.estimates}
    estimates = tuple(replace(named[name], value=value) for name, value in best_first)
    return replace(
        evaluation,
        estimates=estimates
        + tuple(replace(one, value=-9000) for name, one in named.items() if name not in dict(best_first)),
    )


def verdict_among(view, *best_first):
    """On playing the last of them."""
    evaluation = revalued(view, *best_first)
    return verdict_on(view, evaluation, evaluation.estimates[len(best_first) - 1].action)


def offered(hand, tile, **table):
    return view_for(Table(hands={S: hand}, draws=tile, **table).play(f"E {tile}").state, S)


def test_a_choice_that_is_advised_over_a_higher_estimate_says_why_and_shows_no_contrary_average():
    idle = verdict_among(offered("234m 555z 345p 78s 2s 9m", "2p"), ("pass", -630), ("chi 34p", -620))
    assert words(idle).endswith("brings the hand no nearer to tenpai.")
    win = verdict_among(offered(PINFU, "3p"), ("ron", 1000), ("pass", 2200))
    assert "this win is certain" in words(win)
    assert "value" not in columns_of(idle) + columns_of(win)


@pytest.mark.parametrize(
    ("language", "title", "facts"),
    [
        ("en", "I would pass", ("gives up riichi", "yaku")),
        ("ja", "私なら見送ります", ("リーチできなく", "役")),
    ],
)
def test_a_call_that_leaves_no_yaku_is_never_said_to_work(language, title, facts):
    set_language(language)
    view = offered("22578m 446p 2234s 5z", "1s")
    close = verdict_among(view, ("pass", -1220), ("chi 23s", -1260))
    assert (advice_title(close), close.cost, cautions(close)) == (title, 0, [])
    assert rival_mark(close, close.played) in ("No yaku", "役なし")
    (costly,) = cautions(verdict_among(view, ("pass", 0), ("chi 23s", -900)))
    assert all(fact in words(close) and fact in costly for fact in facts)


@pytest.mark.parametrize(
    ("hand", "tile", "call"),
    [("55z 234m 67p 2488s 19m", "5z", "pon 55z"), ("123m 123p 23s 99p 78m 1z", "1s", "chi 23s")],
    ids=["dragon", "three colours"],
)
def test_a_call_that_keeps_a_yaku_is_only_said_to_give_up_riichi(hand, tile, call):
    verdict = verdict_among(offered(hand, tile), ("pass", 40), (call, 0))
    assert advice_title(verdict) == "That works too"
    assert cautions(verdict) == [f"The {call[:3]} opens the hand, which gives up riichi."]


@pytest.mark.parametrize(
    ("played", "title"), [("pass", "call chi"), ("chi 23m", "call chi with other tiles")]
)
def test_an_advised_chi_is_not_named_by_a_tile_that_serves_two_runs(played, title):
    verdict = verdict_among(offered("223567m 345p 88p 23s", "4m"), ("chi 35m", 900), (played, 0))
    assert advice_title(verdict) == f"I would {title}"


def test_a_late_call_for_tenpai_is_fine_without_a_yaku_and_is_said_to_have_none():
    view = offered("123m 789p 23s 99p 45m 1z", "1s", rules="ema-2016", wall=3)
    verdict = verdict_among(view, ("pass", 40), ("chi 23s", 0))
    assert verdict.played in verdict.fine
    assert cautions(verdict) == ["The chi leaves a tenpai without a yaku, which a win needs."]


def after_a_first_discard(hand, first, draw):
    table = Table(hands={E: hand}, draws=f"{first} 1z 2z 3z {draw}").play("E, S, W, N, pass")
    return view_for(table.state, E)


@pytest.mark.parametrize(("language", "said"), [("en", "furiten on the 5 of circles"), ("ja", "フリテン")])
def test_a_furiten_tenpai_is_called_that_whichever_choice_leaves_it(language, said):
    set_language(language)
    view = after_a_first_discard("555m 678m 77p 345s 77s", "5p", "6p")
    for order in (("riichi 7p", "discard 6p"), ("discard 6p", "riichi 7p"), ("riichi 7p", "discard 7p")):
        (caution,) = cautions(verdict_among(view, *zip(order, (900, 0), strict=True)))
        assert said in caution
    assert not cautions(verdict_among(view, ("riichi 6p", 900), ("discard 6p", 0)))


def test_a_tenpai_that_the_advice_declines_is_its_rival_and_is_marked_if_furiten():
    view = after_a_first_discard("567m 99m 234p 789s 66z", "9m", "7p")
    hint = verdict_among(view, ("discard 2p", 0))
    assert hint.rival.shanten == 0
    hint = verdict_on(
        view, revalued(view, ("discard 2p", 60), ("discard 6z", 30), ("discard 7p", 0)), hint.action
    )
    assert str(hint.rival.action) == "0 discard 7p" and "furiten on the 9 of characters" in words(hint)
    assert not cautions(hint)
    assert marks(hint)["7p"] == "As good no riichi furiten"


@pytest.mark.parametrize(
    ("win", "said"), [(0.12, "likelier to be lost than to pay"), (0.6, "adds too little")]
)
def test_the_riichi_stick_is_put_as_a_bet_of_a_thousand_points(win, said):
    riichi = {"value": -400, "parts": Parts(sticks=-400), "win": win}
    line = words(weighed(("discard 1z", {"win": win}), ("riichi 1z", riichi), fine=1))
    assert said in line and "1,000-point stick" in line


def test_a_quiet_tenpai_is_said_to_keep_its_riichi_where_that_counts_for_something():
    def notes(later):
        quiet = {"value": later, "parts": Parts(riichi_later=later), "win": 0.2}
        riichi = {"value": 900, "parts": Parts(winning=900), "win": 0.4}
        return footnotes(weighed(("riichi 1z", riichi), ("discard 1z", quiet), fine=1, played=1))

    assert "open next turn" in notes(600)[0] and not notes(10)


@pytest.mark.parametrize(("language", "condition"), [("en", "if nobody wins"), ("ja", "流局した場合")])
def test_the_chance_of_tenpai_is_headed_as_a_conditional_one(language, condition):
    set_language(language)
    advice = weighed(("discard 1z", {}), ("discard 9m", {}), fine=1)
    assert condition in " ".join(heading(advice, "tenpai_at_draw").splitlines())


def test_what_covers_a_tile_against_a_riichi():
    hands = {E: PINFU, S: "147m 25p 369s 23z 56m", W: "7777p 123456z 25m 6s"}
    table = Table(hands=hands, draws="5s 4m 8s").play("E riichi 5s, S 4m")
    view = view_for(table.play("pass").state, W)
    expected = {"5s": "DISCARDED", "4m": "PASSED", "1z": "NO_RUN", "2s": "SUJI", "7m": "SUJI", "9p": "KABE"}
    expected |= {"8p": "KABE", "5p": "ONE_SIDE", "2m": "ONE_SIDE", "5m": "NONE", "6s": "NONE"}
    assert {name: cover(view, E, *parse_tiles(name)).name for name in expected} == expected
    assert cover(view_for(Table("tenhou-sanma").state, E), S, *parse_tiles("9m")) is Cover.NO_RUN


def positions(rules, seed):
    """Every choice of one hand. One seat discards terminals and honours while it can."""
    rules = ruleset(rules)
    state = turn.deal(shuffled_deal(first_position(rules), rules, seed, 0), rules)[-1]
    while state.result is None:
        view = view_for(state, state.asked[0])
        yield state, view
        clean = [c for c in view.choices if c.move is Move.DISCARD and c.tiles[0].is_terminal_or_honor]
        chases = clean and view.seat == E and lamp_for(view, E).alive
        state = turn.play(state, clean[0] if chases else bot.choose(view, Level.STANDARD, seed))[-1]


@pytest.mark.parametrize(
    ("rules", "language"), [("tenhou", "en"), ("tenhou-sanma", "ja"), ("ema-2016", "en")]
)
def test_every_verdict_has_words_and_the_figure_that_decided_favours_the_advice(rules, language):
    rng, higher = Random(0), {Factor.WIN_CHANCE: "win", Factor.WIN_VALUE: "win_points"}
    set_language(language)
    for _, view in positions(rules, 1):
        verdict = judge(view, rng.choice(view.choices))
        threat_warning(verdict, SeatNames(view.position, view.seat))
        assert advice_title(verdict) and words(verdict) and all(cautions(verdict) + footnotes(verdict))
        if verdict.rival and "value" in columns_of(verdict):
            assert verdict.best.value >= verdict.rival.value
        assert all(figure(verdict.best, column) for column in columns_of(verdict))
        if column := higher.get(verdict.factor):
            assert getattr(verdict.best, column) > getattr(verdict.rival, column)


def test_shuffling_the_hidden_tiles_changes_nothing_that_it_says():
    rng = Random(1)
    for state, view in list(positions("tenhou", 5))[::3]:
        others = [seat for seat in range(4) if seat != view.seat]
        hidden = [*state.wall.live[state.draws :], *(t for seat in others for t in state.players[seat].hand)]
        rng.shuffle(hidden)
        players = tuple(
            replace(p, hand=tuple(hidden.pop() for _ in p.hand), waits=frozenset()) if seat in others else p
            for seat, p in enumerate(state.players)
        )
        wall = replace(state.wall, live=(*state.wall.live[: state.draws], *hidden), ura=state.wall.ura[::-1])
        other = view_for(replace(state, players=players, wall=wall), view.seat)
        assert (advise(other).evaluation, watch(other)) == (advise(view).evaluation, watch(view))
