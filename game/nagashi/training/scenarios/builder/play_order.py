"""Who draws, calls and discards, in order, before any tile has been chosen. Seats are winds here."""

from collections.abc import Generator
from dataclasses import dataclass, field
from random import Random

from nagashi.engine import aborts
from nagashi.engine.events import CALLS, DISCARDS, Move, Outcome
from nagashi.engine.position import first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, ORPHANS, MeldKind, Tile
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.agenda import Agenda, PlannedMeld, Strictness
from nagashi.training.scenarios.builder.wishes import FIRST_GO_AROUND, ON_A_DRAW, RONS, Wind, Wishes, index_of

TRIES = 100
TRIES_PER_EXTRA_MELD = 20


@dataclass(eq=False)
class PlannedMove:
    """One tile enters a hand, or some leave it."""

    seat: Wind
    move: Move | None  # None for a draw
    number: int  # in the order of play
    turn: int  # the seat's discards before this step
    left: int  # in the wall afterwards
    meld: PlannedMeld | None = None  # made by this step, or with this discard
    replacement: bool = False
    simple: bool | None = None  # whether a discard has to be a simple, or must not be one
    tiles: list[Tile] = field(default_factory=list)
    kept: tuple[Tile, ...] = ()  # stated tiles that are already in the hand before this draw


class PlayOrder:
    """An agenda played through. Raises InputError where the turns do not fall as wished."""

    def __init__(self, agenda: Agenda) -> None:
        self.agenda, self.wishes, self.rules = agenda, agenda.wishes, agenda.rules
        self.ending = self.wishes.ending or Outcome.EXHAUSTIVE
        self.steps: list[PlannedMove] = []
        self.ponds: dict[Wind, list[PlannedMove]] = {wind: [] for wind in agenda.winds}
        self.left = agenda.live
        self.riichi: dict[Wind, PlannedMove] = {}
        self.kans: list[Wind] = []
        self.calls = {(meld.source, meld.index): meld for meld in agenda.melds if meld.source is not None}
        self.declarations: dict[tuple[Wind | None, int], list[PlannedMeld | None]] = {}
        for meld in agenda.melds:
            if meld.turn is not None and meld.kind in (MeldKind.CLOSED_KAN, MeldKind.ADDED_KAN):
                self.declarations.setdefault((meld.seat, meld.turn), []).append(meld)
        for north in agenda.norths:
            self.declarations.setdefault(north, []).append(None)
        self._play()
        self._check_places()
        self.stop = self._stop()
        self._check_hands()
        self._mark_ponds()

    def _add(self, seat: Wind, move: Move | None, meld: PlannedMeld | None = None) -> PlannedMove:
        self.steps.append(PlannedMove(seat, move, len(self.steps), len(self.ponds[seat]), self.left, meld))
        return self.steps[-1]

    def _draw(self, seat: Wind, replacement: bool = False) -> None:
        if not self.left:
            raise InputError("wish_too_late", wind=seat)
        self.left -= 1
        self._add(seat, None).replacement = replacement

    def _play(self) -> None:
        seat, call = Wind.EAST, None
        position = first_position(self.rules)  # seat 0 deals, so its seats are winds
        while True:
            self._begin_turn(seat, call)
            if self.ending in ON_A_DRAW and self.steps[-1].move is None and self._may_end(seat):
                self._add(seat, Move.FALSE_WIN if self.ending is Outcome.CHOMBO else Move(self.ending))
                return
            discard = self._discard(seat)
            four_winds = self.ending is Outcome.FOUR_WINDS and seat is Wind.NORTH
            abort = aborts.at_discard(self.rules, self.kans, four_winds, len(self.riichi))
            if self.ending not in ON_A_DRAW and self._may_end(seat, abort):
                return
            if abort or not self.left:
                raise self._why_not_ended(abort)
            call = discard.meld = self.calls.pop((seat, discard.turn), None)
            seat = call.seat if call and call.seat is not None else Wind(position.after(seat))

    def _begin_turn(self, seat: Wind, call: PlannedMeld | None) -> None:
        if call is None:
            self._draw(seat)
        elif call.kind is MeldKind.OPEN_KAN:
            self._declare(seat, Move.OPEN_KAN, call)
        else:
            self._add(seat, Move.CHI if call.kind is MeldKind.CHI else Move.PON, call)
        for kan in self.declarations.pop((seat, len(self.ponds[seat])), ()):
            if self.steps[-1].move or (kan and kan in self.calls.values()):
                raise InputError("wish_kan_turn", wind=seat)
            self._declare(seat, Move(str(kan.kind)) if kan else Move.NORTH, kan)

    def _declare(self, seat: Wind, move: Move, meld: PlannedMeld | None) -> None:
        self.kans += [seat] * (meld is not None)
        self._add(seat, move, meld)
        self._draw(seat, replacement=True)

    def _discard(self, seat: Wind) -> PlannedMove:
        riichi = self.agenda.riichi.get(seat) == len(self.ponds[seat])
        if riichi and self.left < self.rules.play.riichi_needs_tiles:
            raise InputError(
                "wish_riichi_late", rules=self.rules.name, count=self.rules.play.riichi_needs_tiles
            )
        declaration = Move.NOTEN_RIICHI if self.wishes.of(seat).noten_riichi else Move.RIICHI
        step = self._add(seat, declaration if riichi else Move.DISCARD)
        self.ponds[seat].append(step)
        if riichi:
            self.riichi[seat] = step
        return step

    def _may_end(self, seat: Wind, abort: Outcome | None = None) -> bool:
        wishes, ending = self.wishes, self.ending
        if ending not in (*RONS, *ON_A_DRAW) and ending is not (abort or Outcome.EXHAUSTIVE):
            return False
        if not (abort or self._is_time()) or self._unfinished() is not None:
            return False
        if wishes.ends_at not in (None, self.left) or wishes.discarder not in (None, seat):
            return False
        if ending in ON_A_DRAW and wishes.of(seat).dead:
            return False
        if ending is Outcome.CHOMBO:
            return seat in (self.agenda.declarers or [seat])
        if ending is Outcome.NINE_TERMINALS:
            return not self.ponds[seat] and seat in (self.agenda.declarers or [seat])
        if ending is Outcome.TSUMO:
            return seat in (self.agenda.declarers or [seat]) and wishes.of(seat).tenpai is not False
        stated = wishes.of(seat).pond[len(self.ponds[seat]) - 1 :][:1]
        if wishes.winning_tile and any(tile and tile.kind != wishes.winning_tile.kind for tile in stated):
            return False
        may_win = [wind for wind in self.ponds if wind != seat and wishes.of(wind).may_win]
        needed = 3 if ending is Outcome.TRIPLE_RON else int(ending is Outcome.RON)
        return seat not in wishes.declarers and len(may_win) >= needed

    def _is_time(self) -> bool:
        wishes = self.wishes
        if self.ending is Outcome.EXHAUSTIVE or wishes.ends_at is not None:
            return self.left == (wishes.ends_at or 0)
        if wishes.tiles_left is not None and self.left > wishes.tiles_left:
            return False
        if self.ending in FIRST_GO_AROUND or any(wishes.of(w).discards is not None for w in self.ponds):
            return True
        return self.left < self.agenda.live - (self.agenda.turns - 1) * self.rules.seats

    def _unfinished(self) -> InputError | None:
        for wind, pond in self.ponds.items():
            seat = self.wishes.of(wind)
            if len(pond) < seat.least_discards or seat.discards not in (None, len(pond)):
                return InputError("wish_pond_length", wind=wind, count=seat.least_discards)
        late = [meld.seat for meld in self.calls.values()] + [seat for seat, _ in self.declarations]
        late += [wind for wind in self.agenda.riichi if wind not in self.riichi]
        return InputError("wish_too_late", wind=late[0]) if late else None

    def _why_not_ended(self, abort: Outcome | None) -> InputError:
        if abort and abort is not self.ending:
            return InputError(f"wish_{abort}", rules=self.rules.name)
        return self._unfinished() or InputError("wish_ending")

    def _check_places(self) -> None:
        for meld in self.agenda.melds:
            if meld.source is None:
                continue
            pond = self.ponds[meld.source]
            missed = meld.place and meld.index != index_of(meld.place, len(pond))
            if missed or pond[meld.index].meld is not meld:
                raise InputError("wish_call_place", wind=meld.source)
            stated = self.wishes.of(meld.source).pond[meld.index : meld.index + 1]
            if meld.tiles and any(
                tile and all(tile.kind != own.kind for own in meld.tiles) for tile in stated
            ):
                raise InputError("wish_meld_tiles", wind=meld.seat)

    def _check_hands(self) -> None:
        for wind in self.ponds:
            seat = self.wishes.of(wind)
            if len(seat.hand) > self.room(wind):
                raise InputError(
                    "wish_hand_size", wind=wind, room=max(0, self.room(wind)), stated=len(seat.hand)
                )
            if len(seat.draws) > sum(step.seat == wind and not step.move for step in self.steps[self.stop :]):
                raise InputError("wish_draws_left", wind=wind)

    def room(self, wind: Wind) -> int:
        """The size of the concealed hand at the stop, without a tile just drawn."""
        moves = [step.move for step in self.steps[: self.stop] if step.seat == wind]
        just_called = moves[-1:] in ([Move.CHI], [Move.PON])
        return HAND_SIZE - 3 * sum(move in (*CALLS, Move.CLOSED_KAN) for move in moves) + just_called

    def _stop(self) -> int:
        """The number of the first step that the stated hands come before."""
        wishes = self.wishes
        if not wishes.stops_early:
            return len(self.steps) - 2 * (self.ending in ON_A_DRAW)
        turns = len(self.ponds[wishes.turns_of]) + (self.steps[-1].seat == wishes.turns_of) * (
            self.ending in ON_A_DRAW
        )
        for step in self.steps:
            is_turn = step.seat == wishes.turns_of and turns - step.turn == wishes.turns_left
            if step.move is None and (is_turn or step.left == wishes.tiles_left):
                return step.number
            if is_turn and step.move in (Move.CHI, Move.PON):
                return step.number + 1
        raise InputError("wish_stop_after_end")

    def _mark_ponds(self) -> None:
        for wind, pond in self.ponds.items():
            seat = self.wishes.of(wind)
            simple_at = index_of(seat.only_simple, len(pond)) if seat.only_simple else None
            for step in pond if seat.keeps_pond else ():
                step.simple = step.turn == simple_at
        needed = sum(step.simple is False or step.move is Move.NORTH for step in self.steps)
        needed += sum(tile.is_terminal_or_honor for tile in self._stated_elsewhere())
        if needed > COPIES * len(ORPHANS):
            raise InputError("wish_too_few_terminals")

    def _stated_elsewhere(self) -> list[Tile]:
        """Stated tiles that cannot also be in a clean pond."""
        tiles = [*self.wishes.dora_indicators]
        for wind, pond in self.ponds.items():
            seat = self.wishes.of(wind)
            later = sum(step.number >= self.stop for step in pond)
            tiles += [tile for tile in seat.hand if tile.is_terminal_or_honor][later:]
            tiles += [] if seat.keeps_pond else filter(None, seat.pond)
            tiles += [tile for meld in seat.melds for tile in meld.tiles[1:]]
        return tiles

    def discards(self) -> list[PlannedMove]:
        return [step for step in self.steps if step.move in DISCARDS]

    def is_after_riichi(self, step: PlannedMove) -> bool:
        return step.seat in self.riichi and step.number > self.riichi[step.seat].number


def find_play_order(
    wishes: Wishes, rules: Ruleset, rng: Random, bare: bool, strictness: Strictness
) -> Generator[int, None, PlayOrder]:
    """Guess until the turns fall right, adding more and more melds that nobody wished for.

    Yields the work of each guess. `bare` leaves out the norths that three players set aside.
    """
    failures: list[InputError] = []
    fewest = rng.choice((0, 0, 1, 2)) if strictness is Strictness.WILD else 0
    for attempt in range(TRIES):
        short = any(failure.key == "wish_too_few_terminals" for failure in failures)
        kinds = [MeldKind.CLOSED_KAN] if short else [None, None, None, MeldKind.CLOSED_KAN]
        count = 0 if wishes.ending in FIRST_GO_AROUND else fewest + attempt // TRIES_PER_EXTRA_MELD
        try:
            agenda = Agenda(wishes, rules, [*rng.choices(kinds, k=count)], rng, strictness)
            if rules.seats == 3 and not (bare or short or wishes.ending in FIRST_GO_AROUND):
                agenda.add_norths()
            return PlayOrder(agenda)
        except InputError as failure:
            failures.append(failure.with_traceback(None))
        yield 2 + count // 2
    raise likeliest(failures[:TRIES_PER_EXTRA_MELD])


def likeliest(failures: list[InputError]) -> InputError:
    keys = [failure.key for failure in failures]
    return max(failures, key=lambda failure: keys.count(failure.key))
