"""Whether a pond is clean. One judgement serves the lamp, the bots and the settlement."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.ruleset import NagashiRule
from nagashi.engine.state import Player
from nagashi.engine.tiles import MeldKind, Tile


class Cause(StrEnum):
    SIMPLE = auto()
    CALLED = auto()
    OWN_CALL = auto()


class Spoiler(Struct, frozen=True):
    """A discard or a call that ends a nagashi. An own call does so only under some rules."""

    cause: Cause
    at: int = 0  # the hand's clock
    tile: Tile | None = None  # None when only the fact is known, as on a score sheet
    index: int = 0  # in the pond or, for an own call, among the melds
    by: int | None = None
    call: MeldKind | None = None


def all_spoilers(player: Player) -> tuple[Spoiler, ...]:
    """All that any ruleset could hold against this pond, earliest first."""
    found = []
    for index, discard in enumerate(player.pond):
        if not discard.tile.is_terminal_or_honor:
            found.append(Spoiler(Cause.SIMPLE, discard.at, discard.tile, index))
        elif call := discard.call:
            found.append(Spoiler(Cause.CALLED, call.at, discard.tile, index, discard.called_by, call.kind))
    for index, meld in enumerate(player.melds):
        if meld.is_open:
            found.append(Spoiler(Cause.OWN_CALL, meld.at, meld.called, index, call=meld.kind.first_made_as))
    return tuple(sorted(found, key=lambda spoiler: spoiler.at))


def pond_spoilers(player: Player) -> list[Spoiler]:
    """The simples and the called tiles in this pond, which every ruleset holds against it."""
    return [found for found in all_spoilers(player) if found.cause is not Cause.OWN_CALL]


def own_calls_spoil(rule: NagashiRule) -> bool:
    return rule.played and rule.own_calls == "disqualify"


def spoilers_among(found: Iterable[Spoiler], rule: NagashiRule) -> list[Spoiler]:
    return [spoiler for spoiler in found if spoiler.cause is not Cause.OWN_CALL or own_calls_spoil(rule)]


def nagashi_spoilers(player: Player, rule: NagashiRule) -> list[Spoiler]:
    """What rules this pond out, earliest first. Empty while it is alive."""
    return spoilers_among(all_spoilers(player), rule)
