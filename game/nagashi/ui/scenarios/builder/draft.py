"""A scenario's wishes while they are being clicked and typed."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, MeldKind, Tile, meld_kind, notation, parse_tiles
from nagashi.engine.wall import HAND_SIZE, INDICATORS
from nagashi.errors import InputError
from nagashi.files.scenarios.wish_fields import read_wishes, wish_table
from nagashi.training.referee.question import typed_points
from nagashi.training.scenarios.builder.conflicts import MAX_PLACE
from nagashi.training.scenarios.builder.wishes import (
    ON_A_DRAW,
    RONS,
    CallWish,
    MeldWish,
    SeatWish,
    Wind,
    Wishes,
    position_of,
    winds,
)

Places = tuple[Tile | None, ...]  # None leaves a place of a pond open
CAPACITY = {
    "hand": HAND_SIZE + 1,
    "pond": MAX_PLACE,
    "melds": 4 * COPIES,
    "draws": MAX_PLACE,
    "dora_indicators": INDICATORS,
    "winning_tile": 1,
}


class Field(NamedTuple):
    """Something that is typed: a row of tiles, or a score."""

    name: str
    wind: Wind | None = None


class Adjustment(NamedTuple):
    """A wish that had to give way to an edit. `name` is a key under [adjusted]."""

    name: str
    wind: Wind | None
    dropped: bool


class WishDraft:
    def __init__(self, wishes: Wishes, rules: Ruleset, seat: Wind = Wind.EAST, seed: int = 0) -> None:
        self.wishes, self.rules, self.seat, self.seed = wishes, rules, seat, seed
        self.typed: dict[Field, str] = {}  # as typed, which may be neither tidy nor readable
        self.unreadable: dict[Field, InputError] = {}
        self._adjusted: tuple[object, list[Adjustment]] = None, []  # and the recipe that they led to

    @property
    def recipe(self) -> tuple[Wishes, Ruleset, int]:
        """All that decides the hand."""
        return self.wishes, self.rules, self.seed

    @property
    def scores(self) -> tuple[int, ...]:
        return position_of(replace(self.wishes, dealer=0), self.rules).scores

    @property
    def adjustments(self) -> list[Adjustment]:
        """What the latest edit changed beyond itself."""
        recipe, adjustments = self._adjusted
        return adjustments if recipe == self.recipe else []

    @contextmanager
    def adjusting(self, *asked: str) -> Iterator[None]:
        """Around an edit of the wishes `asked` that may move others."""
        before = self._stated()
        yield
        after = self._stated()
        moved = [key for key, value in before.items() if key[0] not in asked and value != after[key]]
        # Before a seat leaves the table, the builder asks whether to drop its wishes.
        told = [(name, wind) for name, wind in moved if wind in (None, *winds(self.rules))]
        self._adjusted = self.recipe, [Adjustment(*key, dropped=after[key] in (None, ())) for key in told]

    def _stated(self) -> dict[tuple[str, Wind | None], object]:
        wishes = self.wishes
        stated: dict[tuple[str, Wind | None], object] = {
            (name, None): getattr(wishes, name)
            for name in ("declarers", "discarder", "ends_at", "winning_tile")
        }
        stated["seat", None], stated["scores", None] = self.seat, self.scores
        stated["round", None], stated["turns_of", None] = (wishes.round, wishes.dealer), wishes.turns_of
        for wind in Wind:
            seat = wishes.of(wind)
            stated |= {
                ("pond", wind): (seat.clean, seat.only_simple, bool(seat.only_called)),
                ("called", wind): seat.called or ((CallWish(),) if seat.only_called else ()),
                ("melds", wind): tuple(meld.source for meld in seat.melds if meld.source is not None),
                ("norths", wind): seat.norths,
                ("riichi_at", wind): seat.riichi_at,
                ("declares_noten", wind): seat.declares_noten or None,
            }
        return stated

    def change(self, **changes: Any) -> None:
        self.wishes = replace(self.wishes, **changes)

    def change_seat(self, wind: Wind, **changes: Any) -> None:
        self.wishes = self.wishes.with_seat(wind, **changes)

    def clear_seat(self, wind: Wind) -> None:
        self.change(**{wind.name.lower(): SeatWish()})
        self._forget([field for field in self.typed if field.wind is wind and field.name in CAPACITY])

    def look_from(self, seat: Wind) -> None:
        """The turns left go on being the viewer's."""
        with self.adjusting("seat"):
            if self.wishes.turns_left is not None and self.wishes.turns_of == self.seat:
                self.change(turns_of=seat)
            self.seat = seat

    def end_in(self, ending: Outcome) -> None:
        if ending is not (self.wishes.ending or Outcome.EXHAUSTIVE):
            with self.adjusting():
                self.change(ending=ending, ends_at=None, declarers=(), discarder=None)
                if ending not in (*RONS, Outcome.TSUMO):
                    self.put(Field("winning_tile"), ())

    def toggle_declarer(self, wind: Wind) -> None:
        chosen = set(self.wishes.declarers) ^ {wind}
        self.change(declarers=tuple(sorted(chosen & {wind} if self.wishes.ending in ON_A_DRAW else chosen)))

    def use_rules(self, rules: Ruleset) -> None:
        with self.adjusting():
            resized, self.rules = rules.seats != self.rules.seats, rules
            if resized:
                self._resize()

    def _resize(self) -> None:
        """A table of another size loses its scores and whatever names a seat that it lacks."""
        present = winds(self.rules)

        def kept(wind: Wind | None) -> Wind | None:
            return wind if wind in present else None

        for wind in Wind:
            seat = self.wishes.of(wind)
            called = tuple(replace(call, by=kept(call.by)) for call in seat.called)
            melds = tuple(replace(meld, source=kept(meld.source)) for meld in seat.melds)
            self.change_seat(wind, called=called, melds=melds, norths=())
            if wind not in present:
                self.clear_seat(wind)
        self.seat, wishes = kept(self.seat) or Wind.EAST, self.wishes
        self.change(
            scores=(),
            dealer=min(wishes.dealer, self.rules.seats - 1),
            turns_of=kept(wishes.turns_of) or Wind.EAST,
            discarder=kept(wishes.discarder),
            declarers=tuple(wind for wind in wishes.declarers if wind in present),
        )
        self._forget([Field("score", wind) for wind in Wind])

    def text(self, field: Field) -> str:
        if field in self.typed:
            return self.typed[field]
        if field.name == "score":
            return str(self.scores[field.wind or 0])
        if field.name == "melds":
            return " ".join(notation(meld.tiles) for meld in self._seat(field).melds if meld.tiles)
        written = wish_table(Wishes(SeatWish(pond=self.places(field))), Wind.EAST)
        return str(written.get("east", {}).get("pond", ""))

    def type(self, field: Field, text: str) -> None:
        """Full-width letters, as a Japanese keyboard gives them, count as the plain ones."""
        plain = unicodedata.normalize("NFKC", text).replace(",", " ")
        try:
            if field.name == "score":
                self.set_score(field, _score(plain))
            else:
                self.put(field, _places(field, plain))
        except InputError as error:
            self.unreadable[field] = error
        self.typed[field] = text

    def set_score(self, field: Field, score: int) -> None:
        self.change(scores=tuple(score if wind == field.wind else s for wind, s in enumerate(self.scores)))
        self._forget([field])

    def places(self, field: Field) -> Places:
        value = getattr(self.wishes if field.wind is None else self._seat(field), field.name)
        if field.name == "melds":
            return tuple(tile for meld in value for tile in meld.tiles)
        return (value,) if isinstance(value, Tile) else value or ()

    def add(self, field: Field, tile: Tile | None) -> None:
        self.put(field, (*self.places(field), tile) if CAPACITY[field.name] > 1 else (tile,))

    def remove(self, field: Field, index: int) -> None:
        self.put(field, tuple(tile for n, tile in enumerate(self.places(field)) if n != index))

    def put(self, field: Field, places: Places) -> None:
        if len(places) > CAPACITY[field.name]:
            raise InputError("builder_too_many", count=CAPACITY[field.name])
        if field.wind is None:
            self.change(**{field.name: next(iter(places), None) if CAPACITY[field.name] == 1 else places})
        elif field.name == "melds":
            self.change_seat(field.wind, melds=_melds(tuple(filter(None, places)), self._seat(field).melds))
        else:
            self.change_seat(field.wind, **{field.name: places})
        self._forget([field])

    def _seat(self, field: Field) -> SeatWish:
        return self.wishes.of(field.wind or 0)

    def _forget(self, fields: Sequence[Field]) -> None:
        for field in fields:
            self.typed.pop(field, None)
            self.unreadable.pop(field, None)


def _score(text: str) -> int:
    if (score := typed_points(text)) is None:
        raise InputError("builder_score", text=text)
    return score


def _places(field: Field, text: str) -> Places:
    if field.name == "pond":
        return read_wishes({"east": {"pond": text}}, Wind.EAST).east.pond
    return parse_tiles(text)


def _melds(tiles: tuple[Tile, ...], before: tuple[MeldWish, ...]) -> tuple[MeldWish, ...]:
    """Melds that were there keep what else was wished of them."""
    known = {meld.tiles: meld for meld in before}
    stated = (known.pop(group, MeldWish(tiles=group)) for group in _groups(tiles))
    return (*stated, *(meld for meld in before if not meld.tiles))


def _groups(tiles: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    """Threes and kans, cut so that the fewest tiles are left outside a meld."""
    if not tiles:
        return []
    sizes = (COPIES, 3) if meld_kind(tiles[:COPIES]) is MeldKind.OPEN_KAN else (3,)
    ways = ([tiles[:size], *_groups(tiles[size:])] for size in sizes)
    return min(ways, key=lambda groups: sum(len(group) for group in groups if not meld_kind(group)))
