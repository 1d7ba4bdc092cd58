"""Judging the move that a lesson's cue asks for."""

from enum import StrEnum, auto

from nagashi.engine import shapes
from nagashi.engine.events import Action, Move
from nagashi.engine.readings import GroupKind
from nagashi.engine.state import HandState
from nagashi.engine.tiles import without
from nagashi.training.learn import picks
from nagashi.training.learn.lesson import Cue, LessonAim


class Slip(StrEnum):
    """How a legal move misses a cue's goal."""

    SIMPLE = auto()
    TERMINAL = auto()
    NOTEN = auto()
    USEFUL = auto()
    UNSAFE = auto()
    DISCARDED = auto()
    PASSED = auto()
    ABORTED = auto()
    ASIDE = auto()


_DECLINED = {
    Move.DISCARD: Slip.DISCARDED,
    Move.PASS: Slip.PASSED,
    Move.NOTEN: Slip.PASSED,
    Move.NINE_TERMINALS: Slip.ABORTED,
}


def slip_of(cue: Cue, state: HandState, action: Action) -> Slip | None:
    if not isinstance(cue.do, LessonAim) or action.move is not Move.DISCARD:
        return None if cue.names(action) else _DECLINED.get(action.move, Slip.ASIDE)
    tile = action.tiles[0]
    match cue.do:
        case LessonAim.KEEP_CLEAN:
            return None if tile.is_terminal_or_honor else Slip.SIMPLE
        case LessonAim.KEEP_TERMINALS:
            return Slip.TERMINAL if tile.is_terminal_or_honor else None
        case LessonAim.DISCARD_LOOSE:
            return None if tile.kind in picks.grouped(GroupKind.LOOSE, state, action.seat) else Slip.USEFUL
        case LessonAim.DISCARD_SAFE:
            return None if tile.kind in picks.safe(state, action.seat) else Slip.UNSAFE
        case LessonAim.REACH_TENPAI:
            return None if shapes.waits(without(state.players[action.seat].hand, tile)) else Slip.NOTEN


def shows_knowledge(cue: Cue, slip: Slip | None) -> bool:
    """Following an instruction shows none, and most slips show no lack of it."""
    aimed = cue.do in (LessonAim.KEEP_CLEAN, LessonAim.REACH_TENPAI)
    return aimed and slip in (None, Slip.SIMPLE, Slip.NOTEN)
