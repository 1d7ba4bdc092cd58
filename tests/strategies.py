"""Hypothesis strategies for valid rulesets, and for endings that can happen under them."""

from hypothesis import strategies as st
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, WINS, Foul, Move, Outcome
from nagashi.engine.hand_value import LIMIT_BASE, HandValue, price
from nagashi.engine.nagashi import Cause, Spoiler
from nagashi.engine.position import EAST_ONLY, HANCHAN, Position
from nagashi.engine.settlement.ending import Ending, Liability, SeatEnding, Win
from nagashi.engine.tenpai import Readiness
from nagashi.engine.tiles import MeldKind, Tile, kinds_in_play

_VALUES = {key: st.sampled_from(options.choices(key)) for key in options.KEYS if key != options.UMA}
_CALLS = st.sampled_from([MeldKind.PON, MeldKind.OPEN_KAN])
_READINESS = st.sampled_from([Readiness.NOT_READY, Readiness.READY] * 2 + list(Readiness))


@st.composite
def rulesets(draw):
    values = draw(st.fixed_dictionaries(_VALUES))
    players = values["game.players"]
    if values["nagashi.counts_as"] == "win":
        values["nagashi.noten_payments"] = "replaced"
    if players == 3:
        values |= dict.fromkeys(("abort.four_winds", "abort.four_riichi", "abort.triple_ron"), "off")
    else:
        values["draw.noten_total"] -= values["draw.noten_total"] % 600
    values["game.start"], values["game.return_points"] = sorted(
        (values["game.start"], values["game.return_points"])
    )
    uma = [draw(st.integers(-30, 30)) for _ in range(players - 1)]
    values[options.UMA] = sorted([*uma, -sum(uma)], reverse=True)
    return options.build(values, id="random", name="Random rules", summary="", sources={})


@st.composite
def positions(draw, rules):
    """Anywhere in a game, but often in its last hands and with level scores."""
    length = draw(st.sampled_from([EAST_ONLY, HANCHAN]))
    hundreds = st.integers(0 if rules.game.bust else -100, 600) | st.just(rules.game.target // 100)
    return Position(
        scores=tuple(100 * draw(hundreds) for _ in range(rules.seats)),
        dealer=draw(st.just(rules.seats - 1) | st.integers(0, rules.seats - 1)),
        wind=draw(st.integers(0, length - 1 + rules.game.extra_round)),
        honba=draw(st.integers(0, 8)),
        sticks=draw(st.integers(0, 3)),
        length=length,
        penalties=draw(st.just(()) | st.tuples(*[st.sampled_from([0, -20_000])] * rules.seats)),
    )


@st.composite
def endings(draw, rules):
    position = draw(positions(rules))
    aborts = [kind for kind in ABORTS if options.value_of(rules, f"abort.{kind}") != "off"]
    outcome = draw(
        st.sampled_from(
            [Outcome.EXHAUSTIVE] * 4
            + [Outcome.RON] * 2
            + [Outcome.TSUMO, *aborts]
            + [Outcome.CHOMBO] * rules.penalty.possible
        )
    )
    # Everything hangs on one seat: the last to draw or discard.
    last = draw(st.integers(0, rules.seats - 1))
    clean = draw(st.sets(st.integers(0, rules.seats - 1), max_size=3))
    seats = [draw(_seat_endings(position, seat, last, seat in clean, outcome)) for seat in range(rules.seats)]

    on_discard = outcome not in (Outcome.TSUMO, Outcome.NINE_TERMINALS, Outcome.EXHAUSTIVE, Outcome.CHOMBO)
    wins = draw(_wins(rules, position, outcome, last)) if outcome in WINS else ()
    on_discard &= all(win.taken_from is Move.DISCARD for win in wins)
    last_riichi = last if on_discard and (outcome is Outcome.FOUR_RIICHI or draw(st.booleans())) else None
    if last_riichi is not None and outcome is not Outcome.FOUR_RIICHI:
        paid = outcome in (Outcome.FOUR_WINDS, Outcome.FOUR_KANS) and rules.abort.riichi_stick == "paid"
        seats[last] = replace(seats[last], riichi_paid=paid)
    if outcome is Outcome.CHOMBO:
        seats[last] = replace(
            seats[last], fouls=frozenset({draw(st.sampled_from([Foul.CHOMBO, Foul.FALSE_WIN]))})
        )
    if rules.penalty.possible:
        losers = [seat for seat in range(rules.seats) if all(win.seat != seat for win in wins)]
        for seat in draw(st.lists(st.sampled_from(losers), max_size=3)):
            seats[seat] = _with_foul(seats[seat], draw(st.sampled_from(Foul)))
    declarers = {Outcome.NINE_TERMINALS: (last,), Outcome.TRIPLE_RON: tuple(position.others(last))}
    return Ending(
        replace(position, sticks=position.sticks + sum(seat.riichi_paid for seat in seats)),
        outcome,
        tuple(seats),
        wins,
        declarers.get(outcome, ()),
        last_riichi,
        wall_empty=outcome is Outcome.EXHAUSTIVE or draw(st.booleans()),
    )


def _with_foul(seat, foul):
    if foul is not Foul.NOTEN_RIICHI:
        return replace(seat, fouls=seat.fouls | {foul})
    noten = replace(seat, fouls=seat.fouls | {foul}, readiness=Readiness.NOT_READY, waits=())
    return noten if seat.riichi_paid else seat


def rulesets_with_endings():
    return rulesets().flatmap(lambda rules: st.tuples(st.just(rules), endings(rules)))


def _tiles(seats, terminal_or_honor=None):
    tiles = map(Tile, kinds_in_play(seats))
    return st.sampled_from([tile for tile in tiles if terminal_or_honor in (None, tile.is_terminal_or_honor)])


@st.composite
def _seat_endings(draw, position, seat, last, clean, outcome):
    discards = draw(st.integers(15, 19) if outcome is Outcome.EXHAUSTIVE else st.integers(1, 17))
    riichi = outcome is Outcome.FOUR_RIICHI or draw(st.booleans())
    readiness = Readiness.READY if riichi else draw(_READINESS)
    index = draw(st.integers(0, discards - 1))
    spoilers = []
    if not clean and draw(st.booleans()):
        spoilers.append(Spoiler(Cause.SIMPLE, index, draw(_tiles(position.seats, False)), index))
    elif not clean:
        caller = draw(st.sampled_from(position.others(seat)))
        spoilers.append(
            Spoiler(Cause.CALLED, index, draw(_tiles(position.seats, True)), index, caller, draw(_CALLS))
        )
    if readiness in (Readiness.YAKULESS, Readiness.MELDED_FIFTH_COPY) or (not riichi and draw(st.booleans())):
        spoilers.append(Spoiler(Cause.OWN_CALL, discards, draw(_tiles(position.seats)), call=draw(_CALLS)))
    has_waits = readiness in (Readiness.READY, Readiness.YAKULESS)
    return SeatEnding(
        readiness=readiness,
        spoilers=tuple(spoilers),
        last_discard_at=position.in_turn_from(position.after(last)).index(seat),
        discards=discards,
        waits=(draw(_tiles(position.seats)).kind,) if has_waits else (),
        declared_noten=has_waits and not riichi and draw(st.booleans()),
        riichi_paid=riichi,
    )


@st.composite
def _wins(draw, rules, position, outcome, last):
    tile = draw(_tiles(rules.seats))
    if outcome is Outcome.TSUMO:
        winners, source, taken_from = {last}, None, Move.DISCARD
    else:
        most = rules.seats - 1 if rules.abort.triple_ron == "off" else 2
        winners, source = (
            draw(st.sets(st.sampled_from(position.others(last)), min_size=1, max_size=most)),
            last,
        )
        robbed = [Move.ADDED_KAN] + [Move.CLOSED_KAN] * rules.play.kokushi_robs_closed_kan
        taken_from = draw(st.sampled_from([Move.DISCARD] * 3 + robbed + [Move.NORTH] * (rules.seats == 3)))
    wins = []
    for seat in filter(winners.__contains__, position.in_turn_from(last)):
        value = draw(_ordinary_values(rules) | _yakuman_values(rules))
        liable = value.yakuman and rules.win.pao != "none" and draw(st.booleans())
        liability = (
            Liability(draw(st.sampled_from(position.others(seat))), value.yaku[0][0]) if liable else None
        )
        wins.append(Win(seat, source, value, tile, taken_from, liability))
    return tuple(wins)


@st.composite
def _ordinary_values(draw, rules):
    han, fu = draw(st.integers(1, 14)), draw(st.sampled_from(range(30, 120, 10)))
    yaku = (("yakuhai_haku", 1), ("dora", han - 1))[: min(han, 2)]
    parts = (("base", 20), ("concealed_quad_terminal_honor", fu - 20))
    return replace(price(han, fu, rules), yaku=yaku, fu_parts=parts)


@st.composite
def _yakuman_values(draw, rules):
    yaku = [draw(st.sampled_from([("daisangen", 1), ("daisuushi", 1 + rules.scoring.double_yakuman)]))]
    if rules.scoring.yakuman_add and draw(st.booleans()):
        yaku.append(("tsuuiisou", 1))
    count = sum(times for _, times in yaku)
    return HandValue(count * LIMIT_BASE["yakuman"], 0, 0, "yakuman", count, tuple(yaku))
