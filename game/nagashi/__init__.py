"""Nagashi: a riichi mahjong training game."""

__version__ = "0.2.0"
