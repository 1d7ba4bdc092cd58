"""The one difference under another ruleset that is worth mentioning unasked: in a draw or in nagashi."""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum

from msgspec import Struct

from nagashi.engine import options
from nagashi.engine.events import ABORTS, WINS
from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.errors import InputError
from nagashi.work import Work

DRAW_OPTIONS = ("nagashi.", "draw.", "abort.")


class Aspect(IntEnum):
    """What differs, from the least striking."""

    HONBA = 0
    DEALER = 1
    POINTS = 2


class Contrast(Struct, frozen=True):
    theirs: Settlement
    aspect: Aspect
    causes: tuple[str, ...]  # the options that account for it
    seat: int  # whose points are quoted


def most_striking(
    ours: Settlement, others: Sequence[Settled | Divergence], viewer: int | None
) -> Work[Contrast | Divergence | None]:
    """The difference to mention: an abort first, then the viewer's own, the simplest, the largest."""
    for other in others:
        if isinstance(other, Divergence) and (other.option or "").startswith("abort."):
            return other

    def rank(contrast: Contrast) -> tuple[int, ...]:
        gap = abs(contrast.theirs.totals[contrast.seat] - ours.totals[contrast.seat])
        return contrast.aspect, contrast.seat == viewer, -len(contrast.causes), gap

    contrasts = []
    for other in others:
        if isinstance(other, Settled) and (found := (yield from _contrast(ours, other.settlement, viewer))):
            contrasts.append(found)
    return max(contrasts, key=rank, default=None)


def _contrast(ours: Settlement, theirs: Settlement, viewer: int | None) -> Work[Contrast | None]:
    if ours.outcome in WINS and theirs.outcome in WINS:
        return None
    gaps = [abs(a - b) for a, b in zip(ours.totals, theirs.totals, strict=True)]
    seat = viewer if viewer is not None and gaps[viewer] else gaps.index(max(gaps))
    next_hand = ours.verdict.over is False and theirs.verdict.over is False
    for aspect in reversed(Aspect) if next_hand else [Aspect.POINTS]:
        if _reading(ours, aspect, seat) != _reading(theirs, aspect, seat) and (
            causes := (yield from _causes(ours, theirs, aspect, seat))
        ):
            return Contrast(theirs, aspect, causes, seat)
    return None


def _reading(settlement: Settlement, aspect: Aspect, seat: int) -> int:
    match aspect:
        case Aspect.POINTS:
            return settlement.totals[seat]
        case Aspect.DEALER:
            return settlement.next_dealer
        case Aspect.HONBA:
            return settlement.next_honba


def _causes(ours: Settlement, theirs: Settlement, aspect: Aspect, seat: int) -> Work[tuple[str, ...]]:
    """The options that each move it when put back in their rules or, failing that, brought into ours."""
    if ours.ending.outcome is not theirs.ending.outcome:
        return tuple(f"abort.{side.outcome}" for side in (ours, theirs) if side.outcome in ABORTS)

    def moving(settlement: Settlement, towards: Ruleset) -> Work[tuple[str, ...]]:
        keys = []
        for key, value in options.differences(towards, settlement.rules).items():
            if key.startswith(DRAW_OPTIONS) and options.applies(theirs.rules, key):
                yield
                with suppress(InputError):
                    moved = settle(settlement.ending, options.changed(settlement.rules, {key: value}))
                    if _reading(moved, aspect, seat) != _reading(settlement, aspect, seat):
                        keys.append(key)
        return tuple(keys)

    return (yield from moving(theirs, ours.rules)) or (yield from moving(ours, theirs.rules))
