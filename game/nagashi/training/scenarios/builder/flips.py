"""Flip one fact of a finished hand, and keep the other facts and as many tiles as can be kept."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Action, Dealt, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.state import HandState
from nagashi.engine.tiles import MeldKind, Tile
from nagashi.errors import InputError
from nagashi.training.scenarios.builder import conflicts
from nagashi.training.scenarios.builder.facts import wishes_of
from nagashi.training.scenarios.builder.search import WORK_LIMIT, building
from nagashi.training.scenarios.builder.wishes import (
    KAN_KINDS,
    CallWish,
    MeldWish,
    Wind,
    Wishes,
    index_of,
    position_of,
    winds,
)
from nagashi.work import Work


class SetTenpai(Struct, frozen=True):
    """A riichi that becomes noten is a foul, or is taken back where the rules can have none."""

    wind: Wind
    tenpai: bool
    foul: bool = True  # False takes the riichi back under any rules


class SetClean(Struct, frozen=True):
    """A pond that becomes clean takes back the tiles that were called from it."""

    wind: Wind
    clean: bool = True


class SetDead(Struct, frozen=True):
    wind: Wind
    dead: bool = True


class SetCalled(Struct, frozen=True):
    """The seat has made a call of its own, or none. One that calls is no longer in riichi."""

    wind: Wind
    called: bool = True


class SetRiichi(Struct, frozen=True):
    """A seat that goes into riichi becomes tenpai, and takes back its calls."""

    wind: Wind
    riichi: bool = True


class WinLastTile(Struct, frozen=True):
    """By tsumo if the seat drew it, and otherwise by ron."""

    wind: Wind


class WinFalsely(Struct, frozen=True):
    """The seat calls tsumo on a tile that does not complete its hand."""

    wind: Wind


class LastHand(Struct, frozen=True):
    """The hand is the game's last scheduled one. Its seats are numbered anew, and their winds stay."""


class CallDiscard(Struct, frozen=True):
    wind: Wind
    at: int
    by: Wind | None = None
    kind: MeldKind | None = None


class UncallDiscard(Struct, frozen=True):
    wind: Wind
    at: int


class ChangeDiscard(Struct, frozen=True):
    wind: Wind
    at: int
    tile: Tile | None = None  # None: a five


class AddCounters(Struct, frozen=True):
    honba: int = 0
    sticks: int = 0


SeatFlip = (
    SetTenpai
    | SetClean
    | SetDead
    | SetCalled
    | SetRiichi
    | WinLastTile
    | WinFalsely
    | CallDiscard
    | UncallDiscard
    | ChangeDiscard
)
Flip = SeatFlip | LastHand | AddCounters


def flipping(script: PlayedHand, flip: Flip) -> Work[PlayedHand]:
    """In slices, the finished hand with one fact flipped; InputError if it cannot be flipped."""
    states, rules = script.states, script.rules
    assert script.at_end.result, "the hand is still being played"
    if isinstance(flip, LastHand):
        return _as_last_hand(script)
    wishes = _facts(states)
    if isinstance(flip, AddCounters):
        wishes = replace(wishes, honba=wishes.honba + flip.honba, sticks=wishes.sticks + flip.sticks)
        conflicts.check_table(wishes, rules)
        return PlayedHand(rules, replace(script.deal, position=position_of(wishes, rules)), script.actions)
    wishes = _flipped(wishes, script.at_end, flip)
    untimed, dora = _untimed(wishes, states[-1]), states[-1].dora_indicators
    attempt = partial(building, rules=rules, like=states, limit=WORK_LIMIT // 2)
    # From the least change to the most. The indicators go only if the flip needs those very tiles.
    for kept in (wishes, untimed):
        with suppress(InputError):
            return (yield from attempt(replace(kept, dora_indicators=dora)))
    return (yield from attempt(untimed))


def _flipped(wishes: Wishes, end: HandState, flip: SeatFlip) -> Wishes:
    """The facts of the hand with one of them flipped."""
    if flip.wind not in winds(end.rules):
        raise InputError("wish_no_north")
    match flip:
        case SetTenpai(wind, True):
            return wishes.with_seat(wind, tenpai=True, declares_noten=False, dead=False)
        case SetTenpai(wind, foul=True) if end.rules.penalty.possible:
            return wishes.with_seat(wind, tenpai=False, declares_noten=False)
        case SetTenpai(wind):
            return wishes.with_seat(wind, tenpai=False, declares_noten=False, riichi=False, riichi_at=None)
        case SetDead(wind, dead):
            return wishes.with_seat(wind, dead=dead, declares_noten=False)
        case SetCalled() | SetRiichi():
            return _with_declaration_flipped(wishes, flip)
        case WinLastTile() | WinFalsely():
            return _with_ending_flipped(wishes, end, flip)
        case SetClean(wind, clean):
            return (_uncalled(wishes, wind, None) if clean else wishes).with_seat(wind, clean=clean)
    return _with_discard_flipped(wishes, end, flip)


def _as_last_hand(script: PlayedHand) -> PlayedHand:
    """The last of the South round or, where a change of round wind could change the hand, of its own."""
    was, result = script.deal.position, script.at_end.result
    if was.may_be_last:
        raise InputError("flip_last_already")
    seats, by = was.seats, was.seats - 1 - was.dealer
    needs_yaku = (result and result.seats) or script.rules.draw.yakuless == "noten"
    wind = was.wind if needs_yaku else was.length - 1
    scores = tuple(was.scores[(seat - by) % seats] for seat in range(seats))
    position = replace(was, scores=scores, dealer=seats - 1, wind=wind, length=wind + 1)
    return PlayedHand(script.rules, *turned(replace(script.deal, position=position), script.actions, by))


def turned(deal: Dealt, actions: Sequence[Action], by: int) -> tuple[Dealt, tuple[Action, ...]]:
    """Renumber the seats of the starting hands and the moves."""
    seats, hands = deal.position.seats, deal.wall.hands
    wall = replace(deal.wall, hands=tuple(hands[(seat - by) % seats] for seat in range(seats)))
    return replace(deal, wall=wall), tuple(replace(move, seat=(move.seat + by) % seats) for move in actions)


def _with_declaration_flipped(wishes: Wishes, flip: SetCalled | SetRiichi) -> Wishes:
    melds = wishes.of(flip.wind).melds
    closed = tuple(meld for meld in melds if meld.kind is MeldKind.CLOSED_KAN)
    match flip:
        case SetCalled(wind, True):
            melds += (MeldWish(),) * (melds == closed)
            return wishes.with_seat(wind, melds=melds, riichi=False, riichi_at=None)
        case SetRiichi(wind, False):
            return wishes.with_seat(wind, riichi=False, riichi_at=None)
        case SetRiichi(wind):
            wishes = wishes.with_seat(wind, riichi=True, tenpai=True, declares_noten=False)
    # A pond that those calls were taken from may now be clean.
    for source in {meld.source for meld in melds if meld.source is not None}:
        wishes = wishes.with_seat(source, clean=None)
    return wishes.with_seat(flip.wind, melds=closed)


def _with_ending_flipped(wishes: Wishes, end: HandState, flip: WinLastTile | WinFalsely) -> Wishes:
    for wind in Wind:  # nobody is asked about tenpai
        wishes = wishes.with_seat(wind, declares_noten=False)
    wishes = replace(wishes, declarers=(flip.wind,), discarder=None)
    if isinstance(flip, WinFalsely):
        if not end.rules.penalty.possible:
            raise InputError("no_penalties", rules=end.rules.name)
        return replace(wishes, ending=Outcome.CHOMBO, ends_at=None)
    last_to_draw = (end.position.seat_wind(end.turn) + end.tiles_left) % end.position.seats
    ending = Outcome.TSUMO if last_to_draw == flip.wind else Outcome.RON
    return replace(wishes, ending=ending, ends_at=0).with_seat(flip.wind, tenpai=True, dead=False)


def _with_discard_flipped(
    wishes: Wishes, end: HandState, flip: CallDiscard | UncallDiscard | ChangeDiscard
) -> Wishes:
    wind, pond = flip.wind, end.players[end.position.seat_of(flip.wind)].pond
    if not 0 < abs(flip.at) <= len(pond):
        raise InputError("wish_place", wind=wind, most=len(pond))
    index = index_of(flip.at, len(pond))
    tile = pond[index].tile
    if isinstance(flip, ChangeDiscard):
        tile = flip.tile or _five(end, tile)
    wishes = _uncalled(wishes, wind, index + 1).with_seat(wind, pond=(*[None] * index, tile), clean=None)
    # Whatever the flip does to the pond's length, the rest of it stays as clean as it was.
    rest_clean = all(d.tile.is_terminal_or_honor and not d.call for i, d in enumerate(pond) if i != index)
    simple, called = not tile.is_terminal_or_honor, isinstance(flip, CallDiscard)
    if isinstance(flip, CallDiscard):
        wishes = wishes.with_seat(wind, called=(CallWish(index + 1, flip.by, flip.kind),))
    if not rest_clean or (simple and called):
        return wishes.with_seat(wind, clean=False)
    if simple or called:
        return wishes.with_seat(wind, **{"only_simple" if simple else "only_called": index + 1})
    return wishes.with_seat(wind, clean=True)


def _facts(states: Sequence[HandState]) -> Wishes:
    """Who made the last discard is no fact worth keeping unless it was won on."""
    wishes, end = wishes_of(states, tiles=False), states[-1]
    if end.offer and end.result and end.result.seats:
        return _without_robbed_move(wishes, end)
    return replace(wishes, discarder=None)


def _without_robbed_move(wishes: Wishes, end: HandState) -> Wishes:
    """Wishes cannot ask for a ron on a kan or a north, so that tile becomes a discard."""
    wind, player = end.position.seat_wind(end.turn), end.players[end.turn]
    seat, last = wishes.of(wind), len(player.pond) + 1
    melds = tuple(
        meld if meld.turn != last else replace(meld, kind=MeldKind.PON, turn=None)
        for meld in seat.melds
        if meld.turn != last or meld.kind is MeldKind.ADDED_KAN
    )
    return wishes.with_seat(wind, melds=melds, norths=tuple(turn for turn in seat.norths if turn != last))


def _uncalled(wishes: Wishes, source: Wind, place: int | None) -> Wishes:
    """Without the meld made from this place in the pond or, given None, from any place."""
    for wind in Wind:
        kept = [m for m in wishes.of(wind).melds if m.source != source or place not in (None, m.at)]
        wishes = wishes.with_seat(wind, melds=tuple(kept))
    return wishes


def _five(end: HandState, old: Tile) -> Tile:
    """Another five than `old`: if possible one that is not on the table, and that nobody waits for."""
    unseen = Counter(end.wall.tiles) - Counter(end.dora_indicators)
    for player in end.players:
        unseen.subtract([*player.hand, *(discard.tile for discard in player.pond)])
        unseen.subtract(tile for meld in player.melds for tile in meld.own)
    waits = {kind for player in end.players for kind in player.waits}
    fives = {tile for tile in end.wall.tiles if tile.rank == 5 and not tile.is_honor and tile != old}
    return min(fives, key=lambda tile: (tile.kind in waits, unseen[tile] < 1, tile.red, tile))


def _untimed(wishes: Wishes, end: HandState) -> Wishes:
    """The same facts at whatever turns they fit, for when a flip has shifted the order of play."""
    for wind in winds(end.rules):
        seat = wishes.of(wind)
        melds = tuple(
            MeldWish(m.kind, source=m.source, at=None if m.kind in KAN_KINDS else m.at) for m in seat.melds
        )
        wishes = wishes.with_seat(wind, melds=melds, riichi_at=None, norths=(1,) * len(seat.norths))
    to_the_end = wishes.ends_at == 0 or wishes.ending is Outcome.EXHAUSTIVE
    return wishes if to_the_end else replace(wishes, ends_at=None)
