"""What playing on for a win is worth, in points, by a small model of the turns to come."""

from functools import lru_cache

from msgspec import Struct

# By han, an average win.
_POINTS = (0, 1400, 3000, 5200, 7700, 9200, 11_500, 13_000, 16_000)
# By shanten, the useful tiles that a hand usually has on getting there.
_USUAL_COPIES = (6, 16, 27, 42, 55, 60, 60, 60, 60)
_UNSEEN = 90
_RON_BONUS = 2.0  # a ready hand also wins on discards
# These come in pairs: at a quiet table, and the extra for each opponent who is tenpai.
_ENDS, _ENDS_PER_THREAT = 0.08, 0.08  # the chance each turn that somebody else wins
_SAVED, _SAVED_PER_THREAT = 1200, 1500  # what a win spares us, and the sticks that it collects
_RISK_PER_THREAT = 270  # the average cost of a discard


class Race(Struct, frozen=True):
    """How many draws a hand has left to win in, and what it is up against."""

    turns: int  # draws to come
    threats: float  # the opponents who are tenpai, on average
    tenpai_points: int  # gained by being tenpai at a draw


def points_for(han: float, dealer: bool) -> int:
    whole, part = divmod(min(han, len(_POINTS) - 1.01), 1)
    points = _POINTS[int(whole)] * (1 - part) + _POINTS[int(whole) + 1] * part
    return 100 * round(points * (1.5 if dealer else 1) / 100)


def stages(shanten: int, copies: int, wait: int | None = None) -> tuple[int, ...]:
    """The useful tiles at each step from here to the win. `wait` is for the last step, if it is known."""
    # A hand that is narrow now tends to stay narrow.
    width = (copies / _USUAL_COPIES[shanten]) ** 0.3
    later = [round(usual * width) for usual in reversed(_USUAL_COPIES[:shanten])]
    return (copies, *later) if wait is None else (copies, *later[:-1], wait)


@lru_cache(maxsize=30_000)
def prospect(steps: tuple[int, ...], points: int, race: Race) -> float:
    """The average points from playing on. Never below zero, since a hand can be given up."""
    ready = len(steps) == 1
    if race.turns == 0 or len(steps) > race.turns + 1:
        return race.tenpai_points if ready else 0.0
    later = Race(race.turns - 1, race.threats, race.tenpai_points)
    risk = _RISK_PER_THREAT * race.threats
    if ready:
        chance = min(0.6, _RON_BONUS * steps[0] / _UNSEEN)
        gain = points + _SAVED + _SAVED_PER_THREAT * race.threats
    else:
        chance = min(0.9, steps[0] / _UNSEEN)
        gain = prospect(steps[1:], points, later) - risk
    otherwise = prospect(steps, points, later) - risk
    return max(
        0.0, (1 - _ENDS - _ENDS_PER_THREAT * race.threats) * (chance * gain + (1 - chance) * otherwise)
    )
