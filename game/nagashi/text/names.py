"""Names of tiles, seats and rounds, lists of them, and error messages."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from nagashi.engine.position import EAST_ONLY, HANCHAN, Position
from nagashi.engine.tiles import Tile
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.seating import Identity, Seating, seating_for


def listed(names: Iterable[str]) -> str:
    *rest, last = list(names) or [say("list.nobody")]
    return say("list.and", rest=say("list.comma").join(rest), last=last, count=len(rest)) if rest else last


def listed_numbers(numbers: Sequence[int]) -> str:
    """In Japanese they share one counter, and so are not joined as names are."""
    if len(numbers) > 2 and list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return say("list.range", first=numbers[0], last=numbers[-1])
    *rest, last = [str(number) for number in numbers] or [""]
    return say("list.numbers", rest=say("list.comma").join(rest), last=last) if rest else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def length_names() -> dict[int, str]:
    return {length: say(f"new_game.length_{length}") for length in (EAST_ONLY, HANCHAN)}


def tile_label(tile: Tile) -> str:
    """The numeral or letter for its corner."""
    return say(f"tile_label.{tile}") if tile.is_honor else str(tile.rank)


def tile_name(tile: Tile) -> str:
    if tile.is_honor:
        return say(f"tile.{tile}")
    return say(f"tile.{'red_' * tile.red}{tile.suit}", rank=tile.rank)


def first_tile_name(tiles: Sequence[Tile]) -> str:
    """For the blank of a sentence about a move, which may have no tile."""
    return tile_name(tiles[0]) if tiles else ""


def han_or_yakuman(count: int, yakuman: bool) -> str:
    return say("sum.yakuman" if yakuman else "sum.han", count=count)


def wind_name(wind: int) -> str:
    """The seat that has this wind."""
    return say(f"wind.{wind:d}")


def bare_wind(wind: int) -> str:
    """The wind itself, as of a round. Japanese tells it from the seat: 東, not 東家."""
    return say(f"bare_wind.{wind}")


def round_name(position: Position) -> str:
    return say("round.name", wind=bare_wind(position.wind), number=position.dealer + 1)


def hand_name(position: Position) -> str:
    """The round with its honba, which tells apart the hands of a repeating dealer."""
    return say("round.with_honba", round=round_name(position), count=position.honba)


@dataclass(frozen=True)
class SeatNames:
    """How seats are named to one reader. A table without a viewer has no players, and goes by winds."""

    position: Position
    viewer: int | None = None

    @property
    def seating(self) -> Seating | None:
        return None if self.viewer is None else seating_for(self.position.seats, self.viewer)

    @property
    def own(self) -> int | None:
        """The seat that is called "you". In a replay it need not be the viewer's."""
        return seating.own if (seating := self.seating) else None

    def identity(self, seat: int) -> Identity:
        if seating := self.seating:
            return seating.identity(seat)
        return Identity(self.wind(seat), say(f"player.wind_crest.{self.position.seat_wind(seat)}"), "ivory")

    def wind(self, seat: int) -> str:
        return wind_name(self.position.seat_wind(seat))

    def title(self, seat: int) -> str:
        """The name as it stands alone, or opens a sentence."""
        return self.identity(seat).name

    def name(self, seat: int) -> str:
        return say("seat.you") if seat == self.own else self.title(seat)

    def listed(self, seats: Iterable[int], opening: bool = False) -> str:
        ordered = sorted(seats, key=lambda seat: seat != self.own)
        words = listed(map(self.name, ordered))
        # A record's names keep their own spelling.
        return capital(words) if opening and (not ordered or self.own in ordered) else words

    def label(self, seat: int) -> str:
        """The name with this hand's wind."""
        wind = self.wind(seat)
        return say("seat.label", name=self.title(seat), wind=wind) if self.seating else wind

    def about(self, key: str, seats: Sequence[int], /, **details: object) -> str:
        """A sentence whose subject is these seats: {who}, or {Who} to open it."""
        who = {"who": self.listed(seats), "Who": self.listed(seats, opening=True)}
        blanks: dict[str, Any] = {"count": len(seats), **who, **details}
        return say(key, you=list(seats) == [self.own], **blanks)


def error_message(error: InputError) -> str:
    details: dict[str, Any] = {name: _detail(name, value) for name, value in error.details.items()}
    message = say(f"error.{error.key}", **details)
    return say("error.in_file", file=error.file, message=message) if error.file else message


def _detail(blank: str, value: object) -> object:
    if isinstance(value, int) and blank in ("wind", "source"):
        return wind_name(int(value))
    # A count chooses among the sentence's forms, so it stays a number.
    return value if blank == "count" else _plain(value)


def _plain(value: object) -> object:
    """A value as it would be typed in a file, on one line and of bounded length."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ", ".join(str(_plain(item)) for item in value[:40])
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", str(value)).split())[:200]
