"""Caches of what is drawn for one size of the window, and is of no use at another."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
_CLEARERS: list[Callable[[], None]] = []


def sized_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    def caching(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize)(function)
        _CLEARERS.append(cached.cache_clear)
        return cast("Callable[P, T]", cached)

    return caching


def forget_sizes() -> None:
    for clear in _CLEARERS:
        clear()
