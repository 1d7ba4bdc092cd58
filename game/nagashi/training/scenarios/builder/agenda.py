"""A guess at who calls from whom, and at which turn each meld and riichi comes. Turns count from 0."""

from dataclasses import dataclass
from enum import IntEnum, auto
from random import Random

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, NORTH, MeldKind, Tile
from nagashi.engine.wall import HAND_SIZE, MAX_KANS, live_tiles
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.wishes import (
    FIRST_GO_AROUND,
    KAN_KINDS,
    ON_A_DRAW,
    MeldWish,
    Wind,
    Wishes,
    index_of,
    winds,
)

USUAL_LENGTH = (8, 14)  # in turns, of a hand that ends before the wall does


class Strictness(IntEnum):
    """How far a guess may stray from the most natural hand."""

    STRICT = auto()  # wished melds and riichi come before the stop
    LAX = auto()  # they may come after it
    WILD = auto()  # also a very short hand, a last-minute kan, any declarer, calls that the turns do not need


@dataclass(eq=False)
class PlannedMeld:
    """A meld to be made. What the wishes leave open is None until it has been guessed."""

    seat: Wind | None
    kind: MeldKind | None
    tiles: tuple[Tile, ...] = ()
    source: Wind | None = None
    place: int | None = None  # as wished, in the source's pond
    turn: int | None = None  # of a closed or added kan
    index: int = 0  # the place as guessed

    def fits(self, seat: Wind, meld: MeldWish) -> bool:
        """Whether a seat's wish for a meld may be about this called discard."""
        is_chi = MeldKind.CHI in (meld.kind, self.kind)
        if self.source == seat or (is_chi and self.source != (seat - 1) % len(Wind)):
            return False
        pairs = (
            (self.seat, seat),
            (self.kind, meld.kind and meld.kind.first_made_as),
            (self.source, meld.source),
            (self.place, meld.at),
        )
        return meld.kind is not MeldKind.CLOSED_KAN and all(
            None in pair or pair[0] == pair[1] for pair in pairs
        )


class Agenda:
    """One guess at the calls and riichi. `extra` melds shift the turns or shorten the ponds."""

    def __init__(
        self,
        wishes: Wishes,
        rules: Ruleset,
        extra: list[MeldKind | None],
        rng: Random,
        strictness: Strictness,
    ) -> None:
        self.wishes, self.rules, self.rng = wishes, rules, rng
        self.lax, self.wild = strictness >= Strictness.LAX, strictness is Strictness.WILD
        self.winds, self.live = winds(rules), live_tiles(rules.seats)
        self.declarers = wishes.declarers
        if wishes.ending in ON_A_DRAW and not self.declarers and self._strays():
            self.declarers = (rng.choice(self.winds),)
        self.turns = self._length()
        self.melds = self._wished_melds()
        kans = sum(meld.kind in KAN_KINDS for meld in self.melds)
        if wishes.ending is Outcome.FOUR_KANS:
            self.melds += [PlannedMeld(None, rng.choice(KAN_KINDS)) for _ in range(kans, MAX_KANS)]
            kans = MAX_KANS
        for kind in extra:
            kans += kind in KAN_KINDS
            self.melds.append(PlannedMeld(None, kind if kans < MAX_KANS else None))
        self.riichi = {wind: self._riichi_turn(wind) for wind in self.winds if wishes.of(wind).riichi}
        self.norths = [(wind, turn - 1) for wind in self.winds for turn in wishes.of(wind).norths]
        for meld in self.melds:
            self._assign(meld)
            self._time(meld)
        self._time_the_abort()

    def add_norths(self) -> None:
        """Three players set norths aside as a matter of course, unless a clean pond can use them."""
        for wind in self.winds:
            for number, tile in enumerate(self.wishes.of(wind).draws):
                if tile.kind == NORTH and len(self.norths) < COPIES and self._strays():
                    self.norths.append((wind, max(0, self._stop_turn() + number + self.rng.randint(-2, 1))))
        free = [wind for wind in self.winds if self._strays() or not self.wishes.of(wind).keeps_pond]
        most = COPIES - len(self.norths) if self.lax else min(len(free), COPIES - len(self.norths))
        for wind in self.rng.choices(free, k=self.rng.randint(0, max(most, 0))) if free else ():
            self.norths.append((wind, self.rng.randrange(self.riichi.get(wind, self._early_turn()) + 1)))

    def _strays(self) -> bool:
        return self.wild and self.rng.random() < 0.5

    def _length(self) -> int:
        """About how many turns each seat will have."""
        wishes, seats = self.wishes, [self.wishes.of(wind) for wind in self.winds]
        if wishes.ending in FIRST_GO_AROUND:
            return 1
        if wishes.ends_at is not None or wishes.ending in (None, Outcome.EXHAUSTIVE):
            return max(1, (self.live - (wishes.ends_at or 0)) // len(seats))
        if stated := [seat.discards for seat in seats if seat.discards is not None]:
            return max(1, *stated)
        to_stop = 0 if wishes.tiles_left is None else (self.live - wishes.tiles_left) // len(seats)
        to_stop += max(len(seat.draws) for seat in seats)
        least = max(to_stop, wishes.turns_left or 0, *(seat.least_discards for seat in seats))
        if self._strays():
            return max(1, least)
        least += self.lax * self.rng.randrange(4)
        return min(self.live // len(seats), max(least, self.rng.randint(*USUAL_LENGTH)))

    def _stop_turn(self) -> int:
        if self.wishes.tiles_left is not None:
            return (self.live - self.wishes.tiles_left) // len(self.winds)
        return self.turns - (self.wishes.turns_left or 0)

    def _early_turn(self) -> int:
        """Mid-hand and, where there is time, before the stop, so that what was wished for is on the table."""
        last = self._stop_turn()
        if self.lax and self.rng.random() < 0.4:
            return self.rng.choice(
                [
                    self.rng.randint(0, self.turns),
                    self.rng.randint(max(0, min(last, self.turns) - 1), self.turns),
                ]
            )
        if last < 2:
            last = self.turns
        return self.rng.randint(last // 3, max(last // 3, last - 2))

    def _riichi_turn(self, wind: Wind) -> int:
        seat = self.wishes.of(wind)
        return seat.riichi_at - 1 if seat.riichi_at else max(self._early_turn(), self._early_turn())

    def _wished_melds(self) -> list[PlannedMeld]:
        """A called discard and a wished meld are one and the same where they can be."""
        called = [
            PlannedMeld(call.by, call.kind, source=wind, place=call.at)
            for wind in self.winds
            for call in self.wishes.of(wind).called
        ]
        melds = []
        for wind in self.winds:
            for meld in self.wishes.of(wind).melds:
                planned = PlannedMeld(
                    wind, meld.kind, meld.tiles, meld.source, meld.at, meld.turn and meld.turn - 1
                )
                same = self.rng.choice([call for call in called if call.fits(wind, meld)] or [planned])
                if same is not planned and self.rng.random() < (0.6 if self.lax else 1):
                    called.remove(same)
                    planned.kind, planned.source = meld.kind or same.kind, same.source
                    planned.place = meld.at or same.place
                melds.append(planned)
        return melds + called

    def _assign(self, meld: PlannedMeld) -> None:
        """Choose the meld's seat, source and kind."""
        kinds = [meld.kind] if meld.kind else [MeldKind.PON, MeldKind.CHI][: self.rules.seats - 2]
        choices = [
            (seat, source, kind)
            for kind in kinds
            for seat in self._callers(meld, kind)
            for source in self._sources(meld, seat, kind)
        ]
        if not choices and meld.seat is not None:
            raise InputError("wish_no_source", wind=meld.seat)
        if not choices:
            raise InputError("wish_ending" if meld.source is None else "wish_no_caller", wind=meld.source)
        # An open hand costs a clean pond its nagashi under some rules, so those seats call last of all.
        choices = [choice for choice in choices if not self.wishes.of(choice[0]).keeps_pond] or choices
        meld.seat, meld.source, meld.kind = self.rng.choice(choices)

    def _callers(self, meld: PlannedMeld, kind: MeldKind) -> list[Wind]:
        if meld.seat is not None:
            return [meld.seat]

        def has_room(wind: Wind) -> bool:
            melds = 1 + sum(other.seat == wind for other in self.melds)
            later = self.wishes.stops_early and self.lax
            return 3 * melds + len(self.wishes.of(wind).hand) * (not later) <= HAND_SIZE

        return [
            w for w in self.winds if has_room(w) and (kind is MeldKind.CLOSED_KAN or w not in self.riichi)
        ]

    def _sources(self, meld: PlannedMeld, seat: Wind, kind: MeldKind) -> list[Wind | None]:
        if kind is MeldKind.CLOSED_KAN:
            return [None]
        others = [self.winds[seat - 1]] if kind is MeldKind.CHI else [w for w in self.winds if w != seat]
        if meld.source is not None:
            return [wind for wind in others if wind == meld.source]
        return [wind for wind in others if not self.wishes.of(wind).keeps_pond]

    def _time(self, meld: PlannedMeld) -> None:
        if meld.source is not None:
            meld.index = self._index(meld, meld.source)
        if meld.turn is None and meld.kind is MeldKind.CLOSED_KAN:
            assert meld.seat is not None
            meld.turn = min(self._early_turn(), self.riichi.get(meld.seat, self.turns))
        elif meld.turn is None and meld.kind is MeldKind.ADDED_KAN:
            wait = self.rng.randint(-1, 5) if self._strays() else self.rng.randint(2, 3)
            meld.turn = max(1, meld.index + wait)

    def _index(self, meld: PlannedMeld, source: Wind) -> int:
        if meld.place:
            return index_of(meld.place, self.turns + self.rng.randint(-1, 2))
        pond, guess = self.wishes.of(source).pond, self._early_turn()
        kinds = {tile.kind for tile in meld.tiles}
        stated = [index for index, tile in enumerate(pond) if tile and tile.kind in kinds]
        if stated and self._strays():
            return self.rng.choice(stated)
        if kinds and guess < len(pond) and self.rng.random() < 0.9:
            places = [index for index, tile in enumerate(pond) if tile is None or tile.kind in kinds]
            return self.rng.choice(places or [len(pond)])
        return guess

    def _time_the_abort(self) -> None:
        """Move a riichi or kan whose turn was free to the end, where it makes the fourth."""
        last = max(0, self.turns + self.rng.randint(-2, 1))
        if self.wishes.ending is Outcome.FOUR_KANS:
            wished = {(w, meld.turn - 1) for w in self.winds for meld in self.wishes.of(w).melds if meld.turn}
            kans = [m for m in self.melds if m.kind in KAN_KINDS and (m.seat, m.turn) not in wished]
            if free := [kan for kan in kans if kan.turn is not None or not kan.place]:
                kan = self.rng.choice(free)
                kan.index, kan.turn = (last, None) if kan.turn is None else (kan.index, last)
        elif len(self.riichi) == len(Wind) and (
            seats := [wind for wind in self.winds if not self.wishes.of(wind).riichi_at]
        ):
            self.riichi[self.rng.choice(seats)] = last
