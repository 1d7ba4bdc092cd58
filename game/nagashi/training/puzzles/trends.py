"""A player's rates across games."""

from collections.abc import Sequence
from enum import StrEnum, auto

from nagashi.training.learn.progress import GameEntry

WINDOW = 10  # games; a single one has too few hands for a rate to mean much


class Rate(StrEnum):
    WINS = auto()
    DEAL_INS = auto()
    TENPAI_AT_DRAW = auto()


def rate_over(games: Sequence[GameEntry], rate: Rate) -> float | None:
    """A share of the hands or, for tenpai, of the exhaustive draws. None if there were none."""
    chances = sum(game.draws if rate is Rate.TENPAI_AT_DRAW else game.hands for game in games)
    return min(1, sum(getattr(game, rate) for game in games) / chances) if chances else None


def trend(games: Sequence[GameEntry], rate: Rate) -> list[float | None]:
    """The rate after each game, over that game and those just before it."""
    return [rate_over(games[max(0, end - WINDOW) : end], rate) for end in range(1, len(games) + 1)]
