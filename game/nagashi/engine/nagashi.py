"""Whether a seat can still have nagashi. One judgement serves the lamp, the bots and the settlement."""

from bisect import insort
from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.ruleset import NagashiRule, Ruleset
from nagashi.engine.state import Player
from nagashi.engine.tiles import MeldKind, Tile


class Cause(StrEnum):
    SIMPLE = auto()
    CALLED = auto()
    OWN_CALL = auto()
    DEAD_HAND = auto()
    # A chombo by any seat, which voids the hand for all of them.
    FALSE_WIN = auto()
    NOTEN_RIICHI = auto()
    DEAD_RIICHI = auto()


_OPTIONS = {
    Cause.OWN_CALL: "nagashi.own_calls",
    Cause.DEAD_HAND: "penalty.dead_nagashi",
    Cause.FALSE_WIN: "penalty.chombo",
    Cause.NOTEN_RIICHI: "penalty.noten_riichi",
    Cause.DEAD_RIICHI: "penalty.dead_riichi",
}


class Spoiler(Struct, frozen=True):
    """A discard, call or foul that ends a nagashi. An own call or a foul does so only under some rules."""

    cause: Cause
    at: int = 0  # the hand's clock
    tile: Tile | None = None  # None for a foul, or when only the fact is known, as on a score sheet
    index: int = 0  # in the pond or, for an own call, among the melds
    by: int | None = None
    call: MeldKind | None = None

    @property
    def option(self) -> str:
        """The rule that decides it."""
        return _OPTIONS.get(self.cause, "nagashi.played")


def all_spoilers(player: Player) -> tuple[Spoiler, ...]:
    """All that any ruleset could hold against this seat's discards and calls, earliest first."""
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


def dead_hand_spoils(rules: Ruleset) -> bool:
    return rules.nagashi.played and rules.penalty.dead_nagashi == "lost"


def spoilers_among(found: Iterable[Spoiler], rule: NagashiRule) -> list[Spoiler]:
    return [spoiler for spoiler in found if spoiler.cause is not Cause.OWN_CALL or own_calls_spoil(rule)]


def nagashi_spoilers(player: Player, rules: Ruleset) -> list[Spoiler]:
    """What rules this seat out, earliest first. Empty while it qualifies."""
    found = spoilers_among(all_spoilers(player), rules.nagashi)
    if player.is_dead and dead_hand_spoils(rules):
        insort(found, Spoiler(Cause.DEAD_HAND, player.fouled_at), key=lambda spoiler: spoiler.at)
    return found
