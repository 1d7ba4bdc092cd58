"""How strong an opponent is."""

from enum import StrEnum, auto


class Level(StrEnum):
    GENTLE = auto()
    STANDARD = auto()
    SHARP = auto()
