"""Wishes that can be seen to conflict before anything is built."""

from collections import Counter
from collections.abc import Iterator

from nagashi.engine import aborts, legal, shapes
from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.readings import SETS
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, MeldKind, Tile, kinds_in_play, meld_kind, notation, reds_of
from nagashi.engine.wall import HAND_SIZE, INDICATORS, MAX_KANS, live_tiles
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.wishes import (
    FIRST_GO_AROUND,
    KAN_KINDS,
    ON_A_DRAW,
    RONS,
    MeldWish,
    SeatWish,
    Wind,
    Wishes,
    position_of,
    winds,
)

MAX_PLACE = 30
MAX_COUNTERS = 99
MAX_SCORE = 999_900


def check(wishes: Wishes, rules: Ruleset) -> None:
    """Raise the first conflict among wishes that have been spelt out."""
    check_table(wishes, rules)
    _check_tiles(wishes, rules)
    _check_ending(wishes, rules)
    for wind in winds(rules):
        _check_pond(wishes.of(wind), wind)
        _check_hand(wishes, wind, rules)
        _check_melds(wishes, wind, rules)
    _check_abort(wishes, rules)


def check_table(wishes: Wishes, rules: Ruleset) -> None:
    seats = [wishes.of(wind) for wind in Wind]
    named = [*wishes.declarers, wishes.discarder, wishes.turns_of]
    named += [call.by for seat in seats for call in seat.called]
    named += [meld.source for seat in seats for meld in seat.melds]
    if rules.seats == 3 and (wishes.north != SeatWish() or Wind.NORTH in named):
        raise InputError("wish_no_north")
    first_draw = live_tiles(rules.seats) - 1
    for name, value, low, high in (
        ("dealer", wishes.dealer + 1, 1, rules.seats),
        ("honba", wishes.honba, 0, MAX_COUNTERS),
        ("sticks", wishes.sticks, 0, MAX_COUNTERS),
        ("tiles_left", wishes.tiles_left, 0, first_draw),
        ("ends_at", wishes.ends_at, 0, first_draw),
        ("turns_left", wishes.turns_left, 1, MAX_PLACE),
        *(("discards", seat.discards, 0, MAX_PLACE) for seat in seats),
    ):
        if value is not None and not low <= value <= high:
            raise InputError("wish_range", wish=name, value=value, low=low, high=high)
    if len(wishes.scores) not in (0, rules.seats) or any(
        s % 100 or abs(s) > MAX_SCORE for s in wishes.scores
    ):
        raise InputError("wish_scores", seats=rules.seats, most=MAX_SCORE)
    if len(wishes.dora_indicators) > INDICATORS:
        raise InputError("wish_indicators")
    if wishes.tiles_left is not None and wishes.turns_left is not None:
        raise InputError("wish_two_stops")
    if wishes.tiles_left is not None and wishes.tiles_left < (wishes.ends_at or 0):
        raise InputError("wish_stop_after_end")


def _check_tiles(wishes: Wishes, rules: Ruleset) -> None:
    """Only what is certain: a held tile may be discarded after the stop, and a called one is in a pond."""
    certain, mentioned = Counter(wishes.dora_indicators), [wishes.winning_tile]
    for wind in winds(rules):
        seat = wishes.of(wind)
        held = Counter(seat.hand + seat.draws)
        shown = Counter([*filter(None, seat.pond), *_certainly_melded(wishes, wind)])
        certain += held | shown if wishes.stops_early else held + shown
        mentioned += [tile for meld in seat.melds for tile in meld.tiles]
    for tile in filter(None, [*certain, *mentioned]):
        if tile.kind not in kinds_in_play(rules.seats):
            raise InputError("wish_tile_unused", tile=str(tile))
        if sum(count for other, count in certain.items() if other.kind == tile.kind) > COPIES:
            raise InputError("wish_fifth_copy", tile=str(Tile(tile.kind)))
        if tile.red and certain[tile] > (reds := reds_of(tile.kind, rules.reds)):
            raise InputError("wish_second_red", tile=str(tile), count=reds)


def _certainly_melded(wishes: Wishes, wind: Wind) -> Iterator[Tile]:
    others = [wishes.of(other) for other in Wind if other != wind]
    fed = [tile for seat in others for tile in (*seat.pond, *(seat.hand + seat.draws) * wishes.stops_early)]
    kinds = {tile.kind for tile in fed if tile}
    for meld in wishes.of(wind).melds:
        if meld.kind is MeldKind.CLOSED_KAN:
            yield from meld.tiles
        elif meld.kind is MeldKind.CHI or not meld.tiles or meld.tiles[0].kind not in kinds:
            yield from (tile for tile in meld.tiles if tile.kind not in kinds)
        else:
            yield from sorted(meld.tiles)[:-1]


def _check_ending(wishes: Wishes, rules: Ruleset) -> None:
    ending, declarers = wishes.ending or Outcome.EXHAUSTIVE, set(wishes.declarers)
    if ending not in (Outcome.EXHAUSTIVE, Outcome.CHOMBO, *WINS, *ABORTS):
        raise InputError("wish_nagashi_ending")
    dead = any(wishes.of(wind).dead for wind in Wind)
    if (ending is Outcome.CHOMBO or dead) and not rules.penalty.possible:
        raise InputError("no_penalties", rules=rules.name)
    if aborts.is_off(rules, ending):
        raise InputError(f"no_{ending}", rules=rules.name)
    if ending is Outcome.EXHAUSTIVE and wishes.ends_at:
        raise InputError("wish_draw_with_tiles_left")
    most = rules.seats - 1 if ending in RONS else int(ending in ON_A_DRAW)
    if len(declarers) > most or len(declarers) < len(wishes.declarers):
        raise InputError("wish_declarers", count=most)
    if ending is Outcome.RON and aborts.triple_ron(rules, len(declarers)):
        raise InputError("wish_three_winners", rules=rules.name)
    if wishes.discarder is not None and (ending in ON_A_DRAW or wishes.discarder in declarers):
        raise InputError("wish_discarder", wind=wishes.discarder)
    if wishes.winning_tile and ending not in (*RONS, Outcome.TSUMO):
        raise InputError("wish_winning_tile")
    to_the_end = ending is Outcome.EXHAUSTIVE or wishes.ends_at == 0
    if to_the_end and all(wishes.of(wind).clean for wind in Wind):
        raise InputError("four_clean_ponds")


def _check_pond(seat: SeatWish, wind: Wind) -> None:
    places = [seat.only_simple, seat.only_called, *(call.at for call in seat.called)]
    places += [meld.at for meld in seat.melds]
    turns = [seat.riichi_at, *seat.norths, *(meld.turn for meld in seat.melds)]
    if any(at is not None and not 0 < abs(at) <= MAX_PLACE for at in places) or any(
        at is not None and not 0 < at <= MAX_PLACE for at in turns
    ):
        raise InputError("wish_place", wind=wind, most=MAX_PLACE)
    if seat.least_discards > (MAX_PLACE if seat.discards is None else seat.discards):
        raise InputError("wish_pond_length", wind=wind, count=seat.least_discards)
    if seat.clean and (seat.only_simple or seat.called):
        raise InputError("wish_clean_but_spoilt", wind=wind)
    if seat.keeps_pond and any(call.at != seat.only_called or not call.at for call in seat.called):
        raise InputError("wish_clean_but_spoilt", wind=wind)
    for place, tile in enumerate(seat.pond, 1):
        if tile and seat.clean and not tile.is_terminal_or_honor:
            raise InputError("wish_clean_but_simple", wind=wind, tile=str(tile))
        if tile and place == seat.only_simple and tile.is_terminal_or_honor:
            raise InputError("wish_not_a_simple", wind=wind, tile=str(tile))
    stated = [call.at for call in seat.called if call.at]
    if len(set(stated)) < len(stated):
        raise InputError("wish_called_twice", wind=wind)


def _check_hand(wishes: Wishes, wind: Wind, rules: Ruleset) -> None:
    seat = wishes.of(wind)
    room = HAND_SIZE - 3 * len(seat.melds) * (not wishes.stops_early)
    if len(seat.melds) > SETS:
        raise InputError("wish_five_melds", wind=wind)
    if len(seat.hand) > room:
        raise InputError("wish_hand_size", wind=wind, room=room, stated=len(seat.hand))
    if len(seat.draws) > (wishes.ending in ON_A_DRAW) and not wishes.stops_early:
        raise InputError("wish_draws_left", wind=wind)
    if seat.noten_riichi and not rules.penalty.possible:
        raise InputError("wish_riichi_noten", wind=wind, rules=rules.name)
    if seat.dead and (wind in wishes.declarers or seat.declares_noten):
        raise InputError("wish_dead_declares", wind=wind)
    if seat.tenpai is False and wind in wishes.winners:
        raise InputError("wish_winner_noten", wind=wind)
    must_wait = seat.tenpai or (seat.riichi and not seat.noten_riichi) or wind in wishes.winners
    if must_wait and _cannot_be_tenpai(seat, wishes.stops_early):
        raise InputError("wish_not_tenpai", wind=wind, rules=rules.name)
    may_hide = (
        rules.draw.may_declare_noten and wishes.ending in (None, Outcome.EXHAUSTIVE) and not seat.riichi
    )
    if seat.declares_noten and not may_hide:
        raise InputError("wish_cannot_hide", wind=wind)
    score = position_of(wishes, rules).scores[(wishes.dealer + wind) % rules.seats]
    if seat.riichi and not legal.can_pay_riichi(score, rules):
        raise InputError("wish_riichi_points", wind=wind, rules=rules.name)
    if len(seat.norths) > (COPIES if rules.seats == 3 else 0):
        raise InputError("wish_norths", wind=wind)


def _cannot_be_tenpai(seat: SeatWish, plays_on: bool) -> bool:
    """A whole hand is kept as it is, unless stated draws or calls change it."""
    changes = plays_on and (seat.draws or seat.melds or seat.pond)
    return len(seat.hand) + 3 * len(seat.melds) == HAND_SIZE and not changes and not shapes.waits(seat.hand)


def _check_melds(wishes: Wishes, wind: Wind, rules: Ruleset) -> None:
    seat = wishes.of(wind)
    calls: list[tuple[Wind | None, MeldWish]] = [(wind, meld) for meld in seat.melds]
    calls += [(call.by, MeldWish(call.kind, source=wind, at=call.at)) for call in seat.called]
    for caller, meld in calls:
        made = meld_kind(meld.tiles)
        if meld.tiles and (
            not made or made is not (MeldKind.OPEN_KAN if meld.kind in KAN_KINDS else meld.kind)
        ):
            raise InputError("wish_not_a_meld", tiles=notation(meld.tiles))
        closed = meld.kind is MeldKind.CLOSED_KAN
        if (meld.turn and not (closed or meld.kind is MeldKind.ADDED_KAN)) or (
            closed and (meld.at or meld.source is not None)
        ):
            raise InputError("wish_meld_timing", wind=wind)
        if meld.kind is MeldKind.CHI and rules.seats == 3:
            raise InputError("wish_no_chi")
        if caller is None or closed:
            continue
        if wishes.of(caller).riichi:
            raise InputError("wish_riichi_open", wind=caller)
        if meld.source is None:
            continue
        if meld.source == caller:
            raise InputError("wish_own_discard", wind=caller)
        if meld.kind is MeldKind.CHI and not legal.may_chi(caller, meld.source, rules.seats):
            raise InputError("wish_chi_source", wind=caller, source=meld.source)
        if wishes.of(meld.source).keeps_pond and not wishes.of(meld.source).only_called:
            raise InputError("wish_clean_but_spoilt", wind=meld.source)


def _check_abort(wishes: Wishes, rules: Ruleset) -> None:
    seats = [wishes.of(wind) for wind in winds(rules)]
    if wishes.ending in FIRST_GO_AROUND and any(
        seat.melds or seat.called or seat.norths or seat.least_discards > 1 for seat in seats
    ):
        raise InputError("wish_first_go_around")
    first = {seat.pond[0].kind for seat in seats if seat.pond and seat.pond[0]}
    if wishes.ending is Outcome.FOUR_WINDS and first and not aborts.are_one_wind(first):
        raise InputError("wish_four_winds")
    if sum(meld.kind in KAN_KINDS for seat in seats for meld in seat.melds) > MAX_KANS:
        raise InputError("wish_five_kans")
    late = wishes.ends_at is not None and wishes.ends_at < rules.play.riichi_needs_tiles
    if wishes.ending is Outcome.FOUR_RIICHI and late:
        raise InputError("wish_riichi_late", rules=rules.name, count=rules.play.riichi_needs_tiles)
    comes_first = wishes.ending in (Outcome.FOUR_RIICHI, Outcome.FOUR_WINDS, Outcome.FOUR_KANS, *RONS)
    if aborts.four_riichi(rules, sum(seat.riichi for seat in seats)) and not comes_first:
        raise InputError("wish_four_riichi", rules=rules.name)
