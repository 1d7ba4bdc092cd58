"""Who sits at each seat. Winds change with the dealer; a name, a crest and a colour do not."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from nagashi.text.catalogue import say, speaking_of

Hue = Literal["ivory", "orange", "blue", "violet", "pink"]
_BOTS: dict[str, Hue] = {"fox": "orange", "crane": "blue", "carp": "violet"}  # right, across, left
_BY_SEAT: tuple[Hue, ...] = ("pink", "orange", "blue", "violet")


class Identity(NamedTuple):
    name: str  # as it stands alone or opens a sentence
    crest: str  # one character
    hue: Hue


@dataclass(frozen=True)
class Seating:
    """The players of one game: the user against the bots, or those whom a record names."""

    seats: int
    own: int | None  # the user's seat, if they have one
    recorded: tuple[str, ...] | None = None  # by seat, "" where the record gives no name
    bots: tuple[int, ...] = ()  # their seats in the order of their names, unless that is the order of play

    def identity(self, seat: int) -> Identity:
        if seat == self.own:
            return _character("you", "ivory")
        if self.recorded is None and self.own is not None:
            cast = list(_BOTS) if self.seats == 4 else ["fox", "carp"]
            bot = cast[self.bots.index(seat) if self.bots else (seat - self.own) % self.seats - 1]
            return _character(bot, _BOTS[bot])
        given = [name.strip() for name in self.recorded or ("",) * self.seats]
        name, number = given[seat], str(seat + 1)
        initials = [other[:1].upper()[:1] for other in given]
        crest = initials[seat] if name[:1].isalnum() and initials.count(initials[seat]) == 1 else number
        if not name:
            name = say("player.unnamed", number=number)
        elif given.count(name) > 1:  # such as Tenhou's NoName
            name = say("player.namesake", name=name, number=number)
        return Identity(name, crest, _BY_SEAT[seat])

    def speaking_of(self, seat: int) -> AbstractContextManager[None]:
        """Meanwhile, sentences that say "you" name this seat's player instead, unless it is the user's."""
        return speaking_of("" if seat == self.own else self.identity(seat).name)

    @property
    def everyone(self) -> list[Identity]:
        return [self.identity(seat) for seat in range(self.seats)]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.everyone]

    @property
    def exported(self) -> list[str]:
        """Names for a record. Whoever reads it need not be "You"."""
        if self.recorded is not None:
            return list(self.recorded) if any(self.recorded) else []
        return [say("player.exported") if seat == self.own else name for seat, name in enumerate(self.names)]


def _character(key: str, hue: Hue) -> Identity:
    return Identity(say(f"player.{key}.name"), say(f"player.{key}.crest"), hue)


_watched: Seating | None = None


def set_watched(seating: Seating | None) -> None:
    """Name the players of a game or a replay from now on. Like the language, it holds for every sentence."""
    global _watched
    _watched = seating


def watched_names() -> tuple[str, ...]:
    """The players' names, as a record or a score sheet gives them."""
    return (_watched and _watched.recorded) or ()


def seating_for(seats: int, viewer: int) -> Seating:
    """Where no seating is set, whoever views the table plays at it."""
    return _watched if _watched and _watched.seats == seats else Seating(seats, viewer)
