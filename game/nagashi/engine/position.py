"""Where a game stands between and during hands."""

from msgspec import Struct

from nagashi.engine.ruleset import Ruleset

RIICHI_STICK = 1000
EAST_ONLY, HANCHAN = 1, 2


class Position(Struct, frozen=True):
    """The scores, round and counters. Seats are fixed, seat 0 deals first, and wind 0 is East."""

    scores: tuple[int, ...]
    dealer: int = 0
    wind: int = 0
    honba: int = 0
    sticks: int = 0
    length: int = HANCHAN  # round winds to play, not counting an extra round
    penalties: tuple[int, ...] = ()  # by seat, off the final results; empty until there is one

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def points_in_play(self) -> int:
        return sum(self.scores) + RIICHI_STICK * self.sticks

    @property
    def from_east(self) -> list[int]:
        return self.in_turn_from(self.dealer)

    @property
    def may_be_last(self) -> bool:
        """The last scheduled deal, or any in the extra round."""
        return (self.wind, self.dealer) >= (self.length - 1, self.seats - 1)

    @property
    def in_last_round(self) -> bool:
        """The last scheduled one, or the extra one."""
        return self.wind >= self.length - 1

    @property
    def in_extra_round(self) -> bool:
        return self.wind >= self.length

    @property
    def closes_extra_round(self) -> bool:
        return self.in_extra_round and self.dealer == self.seats - 1

    def seat_wind(self, seat: int) -> int:
        return (seat - self.dealer) % self.seats

    def seat_of(self, wind: int) -> int:
        return (self.dealer + wind) % self.seats

    def after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def in_turn_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.seats for step in range(self.seats)]

    def others(self, seat: int) -> list[int]:
        """Everyone else, nearest in turn order first."""
        return self.in_turn_from(seat)[1:]


def first_position(rules: Ruleset, length: int = HANCHAN) -> Position:
    return Position((rules.game.start,) * rules.seats, length=length)
