"""The coach's rulings, the truth of what it says, and its blindness to hidden tiles."""

from random import Random

import pytest
from mahjong.shanten import Shanten
from msgspec.structs import replace

from nagashi.engine import legal, turn
from nagashi.engine.events import CALLS, Action, Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.position import first_position
from nagashi.engine.state import Offer
from nagashi.engine.tiles import KINDS, ORPHANS, Tile, count_kinds, notation, parse_tiles, without
from nagashi.engine.view import view_for
from nagashi.players.bots import bot
from nagashi.players.bots.levels import Level
from nagashi.players.coach import AdviceReason, Agreement, Point, advise, review, watch
from nagashi.text.catalogue import set_language
from nagashi.text.coach import advice_words, review_words, sentence
from nagashi.text.names import SeatNames
from nagashi.training.play.dealing import shuffled_deal
from tests.tables import PINFU, E, N, S, Table, W, ruleset

R = AdviceReason


def said(table, seat=E, practising=False):
    advice = advise(view_for(table.state, seat), practising)
    return f"{advice.action.move} {notation(advice.action.tiles)}".strip(), [p.reason for p in advice.points]


def test_a_lone_honour_goes_first_and_nagashi_is_called_a_long_shot():
    table = Table(hands={E: "234m 67m 345p 78p 55s 2s"}, draws="3z")
    assert said(table) == ("discard 3z", [R.LONE_TILE, R.KEEPS_LONG_SHOT])


def test_it_ends_a_hopeless_nagashi_and_names_the_tile_to_try_it_with():
    table = Table(hands={E: "123m 78m 345p 78p 55z 2s"}, draws="5z")
    assert said(table)[1][-1] is R.ENDS_LONG_SHOT


def test_it_folds_with_a_tile_that_the_riichi_player_discarded():
    table = Table(hands={E: PINFU, S: "147m 258p 369s 23z 56m"}, draws="5s 5s").play("E riichi 5s")
    assert said(table, S)[0] == "discard 5s" and R.SAFE in said(table, S)[1]


def test_it_declares_riichi_for_want_of_a_yaku_and_on_the_better_wait():
    assert said(Table(hands={E: "123m 789m 46p 234s 99s"}, draws="3z"))[0] == "riichi 3z"
    single = Table(hands={E: "123m 789m 234s 567p 3z"}, draws="4z", dora="3z")
    assert said(single)[0] == "riichi 3z"  # three norths are unseen, and only two wests


def test_it_chases_a_nagashi_that_the_hand_can_already_supply():
    move, reasons = said(Table(hands={E: "555z 6z 258m 258p 258s"}, draws="3s", wall=6))
    assert move in ("discard 5z", "discard 6z") and reasons[0] is R.CHASE


def test_the_risky_tile_is_kept_for_the_last_discard_which_cannot_be_called():
    table = Table(hands={E: "6z 258m 258p 258s 347p"}, draws="3z", wall=5)
    assert said(table) == ("discard 3z", [R.CHASE, R.LEAST_CALLED])


def test_a_sure_nagashi_is_preferred_to_a_cheap_win_but_an_unlikely_one_is_not():
    hands = {E: "4z", S: "123m 789m 46p 234s 99s"}
    last = Table(hands=hands, draws="1s 5p", dora="1z", wall=2).play("E 4z")
    assert said(last, S)[1] == [R.NAGASHI_OVER_WIN]
    assert said(Table(hands=hands, draws="1s 5p").play("E 4z"), S)[0] == "tsumo"


def test_a_win_is_taken_when_only_a_kan_could_keep_the_pond_clean():
    rules = ruleset("tenhou", {"nagashi.value": "yakuman"})
    hands = {E: "4444z", S: "2222m 34m 46p 678s 55s"}
    table = Table(rules, hands, "3z 5p", "1z", wall=4).play("E kan 4z, E 3z")
    assert table.moves(S) >= {Move.TSUMO, Move.CLOSED_KAN}
    assert said(table, S) == ("tsumo", [R.WIN])


@pytest.mark.parametrize(
    ("hand", "move"), [("19m 19p 19s 123z 2468m", "nine_terminals"), ("19m 19p 19s 12345z 26m", "discard")]
)
def test_nine_kinds_abort_and_eleven_play_on(hand, move):
    assert said(Table(hands={E: hand}, draws="5s"))[0].split()[0] == move


@pytest.mark.parametrize(
    ("rules", "reason"), [("tenhou", R.PASS_FOR_NAGASHI), ("house-concealed", R.PASS_OWN_CALL)]
)
def test_what_it_says_of_your_own_call_follows_the_ruleset(rules, reason):
    table = Table(rules, hands={E: "5z", S: "55z 1234z 258m 258p 2s"}).play("E 5z")
    assert said(table, S, practising=True) == ("pass", [reason])
    assert said(table, S) != ("pass", [reason])


def late_clean_pond(south):
    """East has made two of three discards, the second of which is on offer."""
    hands = {E: "1z 9m", S: south, W: "234m 567m 234p 56p 88s", N: "234m 678m 234p 78p 77s"}
    return Table(hands=hands, draws="2s 2s 2s 3s 3s", wall=10).play("E 1z, S, W, N")


def test_it_warns_of_a_late_clean_pond_only_where_you_can_call_from_it():
    table = late_clean_pond("78m 66z 456s 456s 358p").play("E 9m")
    found = watch(view_for(table.state, S))
    assert (found.seat, found.clean, notation(found.tiles), found.now) == (E, 2, "9m", True)
    assert said(table, S) == ("chi 78m", [R.BREAK_NAGASHI])
    assert notation(watch(view_for(table.play("pass").state, S)).tiles) == "9m6z"
    assert watch(view_for(table.state, N)) is None  # holds 78p, but only South may chi from East


def test_a_verdict_names_what_the_move_cost():
    view = view_for(Table(hands={E: "234m 67m 345p 78p 55s 3z"}, draws="4z").state, E)
    verdicts = {name: review(view, Action(E, Move.DISCARD, parse_tiles(name))) for name in ("3z", "4z", "3m")}
    assert {verdicts["3z"].grade, verdicts["4z"].grade} == {Agreement.SAME, Agreement.AS_GOOD}
    assert (verdicts["3m"].grade, verdicts["3m"].cost.reason) == (Agreement.OTHER, R.COST_STEP)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_reason_has_a_sentence(language):
    set_language(language)
    try:
        names = SeatNames(first_position(ruleset()), E)
        sentences = {sentence(Point(reason, Tile(0), (S,)), names) for reason in AdviceReason}
    finally:
        set_language("en")
    assert len(sentences) == len(AdviceReason)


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


def steps(hand):
    """By an independent library."""
    return Shanten.calculate_shanten(count_kinds(hand))


def useful(state, seat, hand):
    """Counted from the tiles that really are out of the seat's sight."""
    wall, now = state.wall, steps(hand)
    seen = [*state.players[seat].hand, *state.dora_indicators]
    for player in state.players:
        seen += [d.tile for d in player.pond if d.call is None] + [t for m in player.melds for t in m.tiles]
        seen += parse_tiles("4z") * player.norths
    hidden = count_kinds(without(wall.tiles, *seen))
    return sum(hidden[kind] for kind in range(KINDS) if hidden[kind] and steps([*hand, Tile(kind)]) < now)


def claims_on(state, action):
    """What each opponent really could do about a discard."""
    offered = turn.play(state, action)[0]
    assert offered.offer == Offer(action.seat, action.tiles[0], Move.DISCARD)
    others = state.position.others(action.seat)
    return {seat: {claim.move for claim in legal.claims(offered, seat)} for seat in others}


def holds(point, state, view, action):
    """Whether the sentence for this point is true of the real position. None for a judgement."""
    seat, hand, tile = view.seat, view.me.hand, point.tile
    rest = without(hand, *action.tiles)
    discards = [c.tiles[0] for c in view.choices if c.move is Move.DISCARD]
    after = turn.play(state, action)[0]
    match point.reason:
        case R.LONE_TILE | R.WIDEST | R.SHAPE | R.TENPAI:
            near = [t for t in rest if t.suit == tile.suit and abs(t.kind - tile.kind) <= 2 * (t.suit != "z")]
            rivals = [without(hand, t) for t in discards] if point.reason is R.WIDEST else []
            return (
                (steps(rest), useful(state, seat, rest)) == (point.steps, point.copies)
                and not (point.reason is R.LONE_TILE and near)
                and all(steps(r) > point.steps or useful(state, seat, r) <= point.copies for r in rivals)
                and all(steps(r) >= point.steps for r in rivals)
            )
        case R.TENPAI_AT_DRAW:
            return steps(rest) == 0 and state.tiles_left <= 12
        case R.OUT_OF_TIME:
            return steps(hand) > state.tiles_left // state.rules.seats
        case R.KOKUSHI:
            return steps(rest) == point.steps and len({t.kind for t in rest} & ORPHANS) >= 9
        case R.FURITEN:
            return steps([*rest, tile]) == -1 and tile in [d.tile for d in after.players[seat].pond]
        case R.SAFE:
            return all(Move.RON not in claims_on(state, action)[other] for other in point.seats)
        case R.NO_OPEN_WAIT:
            winners = [other for other in point.seats if Move.RON in claims_on(state, action)[other]]
            return not any({tile.kind - 3, tile.kind + 3} & state.players[w].waits for w in winners)
        case R.SAFER:
            faster = without(hand, tile)
            return (steps(faster), -useful(state, seat, faster)) < (steps(rest), -useful(state, seat, rest))
        case R.PUSH:
            ponds = [[d.tile.kind for d in state.players[other].pond] for other in point.seats]
            return bool(ponds) and all(tile.kind not in pond for pond in ponds)
        case R.RIICHI_THREAT | R.PASS_THREAT:
            return bool(point.seats) and all(state.players[other].in_riichi for other in point.seats)
        case R.OPEN_THREAT:
            return bool(point.seats) and all(state.players[other].melds for other in point.seats)
        case R.UNCALLABLE:
            return not any(moves & set(CALLS) for moves in claims_on(state, action).values())
        case R.CHASE | R.PRACTISE | R.KEEPS | R.KEEPS_LONG_SHOT:
            return lamp_for(view_for(after, seat), seat).alive
        case R.ENDS_LONG_SHOT | R.ENDS_OUTWEIGHED:
            ended = lamp_for(view, seat).alive and not lamp_for(view_for(after, seat), seat).alive
            return ended and tile.is_terminal_or_honor and tile in discards
        case R.CANNOT_KEEP:
            return not any(t.is_terminal_or_honor for t in discards)
        case R.FORCED:
            return view.me.in_riichi and action.tiles == (state.drawn,)
        case R.RIICHI_FOR_YAKU | R.QUIET_WITH_YAKU:
            quiet = turn.play(state, Action(seat, Move.DISCARD, action.tiles))[0]
            other, waits = state.position.after(seat), quiet.players[seat].waits
            offers = [replace(quiet, draws=9, offer=Offer(other, Tile(k), Move.DISCARD)) for k in waits]
            return {legal.refusal(o, seat) is None for o in offers} == {point.reason is R.QUIET_WITH_YAKU}
        case R.QUIET_TOO_LATE:
            return state.tiles_left < state.rules.seats
        case R.QUIET_DEAD_WAIT:
            return useful(state, seat, rest) == 0
        case R.KAN:
            return steps(rest) <= max(0, steps(hand))
        case R.CALL_VALUE:
            winds = state.position.wind, state.position.seat_wind(seat)
            return action.move is Move.PON and tile.is_honor and (tile.rank > 4 or tile.rank - 1 in winds)
        case R.CALL_TENPAI:
            return steps(rest) <= 0 < steps(hand) and state.tiles_left <= 12
        case R.PASS_TENPAI:
            return steps(hand) == 0
        case R.PASS_NO_GAIN:
            calls = [c for c in view.choices if c.move in (Move.PON, Move.CHI)]
            return all(
                steps(without(hand, *call.tiles, t)) >= steps(hand)
                for call in calls
                for t in without(hand, *call.tiles)
                if t.kind not in legal.swap_kinds(state.offer.tile, call.tiles, state.rules)
            )
        case R.COST_STEP:
            return steps(without(hand, tile)) > steps(rest)
        case R.COST_TILES:
            return useful(state, seat, rest) - useful(state, seat, without(hand, tile)) == point.copies
    return None


def check_hand(rules, seed):
    """Returns the reasons that were checked."""
    checked, rng = set(), Random(seed)
    for state, view in positions(rules, seed):
        advice, names = advise(view, practising=view.seat == E), SeatNames(view.position, view.seat)
        verdict = review(view, rng.choice(view.choices), practising=view.seat == E)
        assert advice.action in view.choices and all(
            advice_words(advice, names) + review_words(verdict, names)
        )
        for point in filter(None, (*advice.points, verdict.cost)):
            truth = holds(point, state, view, advice.action)
            assert truth is not False, (rules, seed, notation(view.me.hand), advice, point)
            checked |= {point.reason} if truth else set()
    return checked


def test_every_claim_is_true_of_the_real_position():
    hands = [(rules, seed) for rules in ("tenhou", "tenhou-sanma", "ema-2016") for seed in range(3)]
    checked = set().union(*(check_hand(*hand) for hand in hands))
    assert checked >= {R.LONE_TILE, R.WIDEST, R.TENPAI, R.SAFE, R.UNCALLABLE, R.PASS_NO_GAIN, R.COST_STEP}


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
        assert (advise(other), watch(other)) == (advise(view), watch(view))
