"""How a hand ended: the small description that every settlement starts from."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from nagashi.engine import aborts
from nagashi.engine.events import WINS, Foul, Move, Outcome
from nagashi.engine.hand_value import HandValue, value_of_win
from nagashi.engine.nagashi import Cause, Spoiler, all_spoilers
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState, Player
from nagashi.engine.tenpai import Readiness, drawable_waits, furiten
from nagashi.engine.tiles import DRAGONS, WINDS, Meld, Tile
from nagashi.engine.waiting import readiness
from nagashi.errors import InputError

LiableYaku = Literal["daisangen", "daisuushi", "suukantsu"]


class SeatEnding(Struct, frozen=True):
    readiness: Readiness
    spoilers: tuple[Spoiler, ...]
    last_discard_at: int
    discards: int | None = None  # None when the pond itself is not known
    waits: tuple[int, ...] = ()
    declared_noten: bool = False
    riichi_paid: bool = False
    fouls: frozenset[Foul] = frozenset()
    passed_win: Tile | None = None
    furiten_in_riichi: bool = False


class Liability(Struct, frozen=True):
    """Pao: this seat fed the set that made a yakuman certain."""

    seat: int
    yaku: str


class Win(Struct, frozen=True):
    seat: int
    source: int | None  # None for a tsumo
    value: HandValue
    tile: Tile | None = None
    taken_from: Move = Move.DISCARD
    liability: Liability | None = None


class Ending(Struct, frozen=True):
    """How a hand ended, taken from its last state or described from a few facts."""

    position: Position  # with this hand's riichi sticks already on the table
    outcome: Outcome
    seats: tuple[SeatEnding, ...]
    wins: tuple[Win, ...] = ()  # every claim, nearest first
    declarers: tuple[int, ...] = ()  # of nine terminals, a triple ron or a false win
    last_riichi: int | None = None  # who declared riichi on the discard that ended the hand
    wall_empty: bool = False
    scores_known: bool = True  # otherwise the position's scores are stand-ins, and decide nothing
    time_called: bool = False  # at a real table: no hand may follow this one

    @property
    def described(self) -> bool:
        """Entered as a few facts, with no table behind them."""
        return self.seats[0].discards is None

    @property
    def seat_order(self) -> tuple[int, ...]:
        """For listing the seats. On a referee's form they stay put while the deal moves round."""
        return tuple(range(len(self.seats)) if self.described else self.position.from_east)

    @property
    def has_fouls(self) -> bool:
        return any(seat.fouls for seat in self.seats)

    @property
    def riichi_payers(self) -> tuple[int, ...]:
        """Those who put a stick down in this hand, from East."""
        return tuple(seat for seat in self.position.from_east if self.seats[seat].riichi_paid)

    def fouled(self, foul: Foul) -> tuple[int, ...]:
        return tuple(seat for seat in self.position.from_east if foul in self.seats[seat].fouls)

    def four_riichi_come_first(self, rules: Ruleset) -> bool:
        """Whether these rules would have aborted the hand before it could end as it did."""
        if self.outcome is Outcome.FOUR_RIICHI:
            return False
        # The fourth riichi discard may itself end the hand in four winds or four kans, and still be paid for.
        if self.outcome in (Outcome.FOUR_WINDS, Outcome.FOUR_KANS) and rules.abort.riichi_stick == "paid":
            return False
        return aborts.four_riichi(rules, len(self.riichi_payers))


def ending_of(state: HandState) -> Ending:
    result = state.result
    assert result, "the hand is still being played"
    discarder = state.offer.seat if state.offer and state.offer.move is Move.DISCARD else None
    riichi = discarder is not None and state.players[discarder].pond[-1].riichi
    won = result.outcome in WINS
    return Ending(
        position=state.position,
        outcome=result.outcome,
        seats=tuple(_seat_ending(state, seat) for seat in range(state.position.seats)),
        wins=tuple(_win(state, seat) for seat in result.seats) if won else (),
        declarers=() if won else result.seats,
        last_riichi=discarder if riichi else None,
        wall_empty=state.tiles_left == 0,
    )


def described_ending(
    position: Position,
    outcome: Outcome = Outcome.EXHAUSTIVE,
    *,
    tenpai: Collection[int] = (),
    clean: Collection[int] = (),
    opened: Collection[int] = (),
    riichi: Collection[int] = (),
    last_discard: int | None = None,
    wins: tuple[Win, ...] = (),
    scores_known: bool = False,
    fouls: Mapping[Foul, Collection[int]] | None = None,
) -> Ending:
    """An ending from facts alone. Without calls the last discard is South's, or East's with three players."""
    if outcome is Outcome.EXHAUSTIVE and len(set(clean)) == 4:
        raise InputError("four_clean_ponds")
    fouls = fouls or {}
    _check_fouls(position, outcome, fouls, tenpai, wins)
    noten_riichi = fouls.get(Foul.NOTEN_RIICHI, ())
    riichi = in_riichi(outcome, {*riichi, *noten_riichi}, position.seats)
    tenpai = riichi.difference(noten_riichi).union(tenpai)
    if both := riichi.intersection(opened):
        raise InputError("wish_riichi_open", wind=position.seat_wind(min(both)))
    if position.sticks < len(riichi):
        raise InputError("too_few_sticks", count=len(riichi))
    if last_discard is None:
        last_discard = position.after(position.dealer) if position.seats == 4 else position.dealer
    finishing_order = position.in_turn_from(position.after(last_discard))
    seats = tuple(
        SeatEnding(
            readiness=Readiness.READY if seat in tenpai else Readiness.NOT_READY,
            spoilers=(Spoiler(Cause.SIMPLE),) * (seat not in clean)
            + (Spoiler(Cause.OWN_CALL),) * (seat in opened),
            last_discard_at=finishing_order.index(seat),
            riichi_paid=seat in riichi,
            fouls=frozenset(foul for foul, offenders in fouls.items() if seat in offenders),
        )
        for seat in range(position.seats)
    )
    return Ending(
        position, outcome, seats, wins, wall_empty=outcome is Outcome.EXHAUSTIVE, scores_known=scores_known
    )


def _check_fouls(
    position: Position,
    outcome: Outcome,
    fouls: Mapping[Foul, Collection[int]],
    tenpai: Collection[int],
    wins: tuple[Win, ...],
) -> None:
    if both := set(tenpai).intersection(fouls.get(Foul.NOTEN_RIICHI, ())):
        raise InputError("noten_riichi_tenpai", wind=position.seat_wind(min(both)))
    if both := {win.seat for win in wins} & {seat for seats in fouls.values() for seat in seats}:
        raise InputError("offender_wins", wind=position.seat_wind(min(both)))
    if outcome is Outcome.CHOMBO and not (fouls.get(Foul.CHOMBO) or fouls.get(Foul.FALSE_WIN)):
        raise InputError("no_offender")


def in_riichi(outcome: Outcome, named: Collection[int], seats: int) -> frozenset[int]:
    """Those who have a stick on the table: after four riichi everyone, whether named or not."""
    return frozenset(range(seats) if outcome is Outcome.FOUR_RIICHI else named)


def _seat_ending(state: HandState, seat: int) -> SeatEnding:
    player = state.players[seat]
    return SeatEnding(
        readiness=readiness(player, seat, state.position, state.rules)
        if state.exhausted
        else Readiness.NOT_READY,
        spoilers=all_spoilers(player),
        last_discard_at=player.pond[-1].at if player.pond else 0,
        discards=len(player.pond),
        waits=tuple(drawable_waits(player.hand, player.melds)) if state.exhausted else (),
        declared_noten=player.declared is Move.NOTEN,
        riichi_paid=player.riichi_paid,
        fouls=player.fouls,
        passed_win=player.passed_win,
        furiten_in_riichi=player.in_riichi and furiten(player, player.waits) is not None,
    )


def _win(state: HandState, seat: int) -> Win:
    value, offer = value_of_win(state, seat), state.offer
    assert value
    liability = _liability(state.players[seat], state.rules)
    if offer is None:
        return Win(seat, None, value, state.drawn, liability=liability)
    return Win(seat, offer.seat, value, offer.tile, offer.move, liability)


def liable_yaku(rules: Ruleset) -> tuple[LiableYaku, ...]:
    """The yakuman for which these rules make the feeder pay."""
    if rules.win.pao == "none":
        return ()
    usual: tuple[LiableYaku, ...] = ("daisangen", "daisuushi")
    return (*usual, "suukantsu") if rules.win.pao == "dragons_winds_kans" else usual


def _liability(player: Player, rules: Ruleset) -> Liability | None:
    completing: dict[str, Meld] = {}
    for yaku, kinds in (("daisangen", DRAGONS), ("daisuushi", WINDS)):
        sets = [meld for meld in player.melds if meld.own[0].kind in kinds]
        if len(sets) == len(kinds):
            completing[yaku] = sets[-1]
    if sum(meld.is_kan for meld in player.melds) == 4:
        last = max(player.melds, key=lambda meld: meld.added_at or meld.at)
        if not last.added_at:
            completing["suukantsu"] = last
    for yaku, meld in completing.items():
        if yaku in liable_yaku(rules) and meld.source is not None:
            return Liability(meld.source, yaku)
    return None
