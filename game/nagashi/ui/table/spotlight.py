"""The tiles during a settlement: which of them each step dims or marks."""

from nagashi.engine.events import Move
from nagashi.engine.nagashi import Cause
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.ui.kit.timeline import part
from nagashi.ui.table import placement
from nagashi.ui.table.ended import SHOWN_UP, EndedTable
from nagashi.ui.table.placement import Placed, Zone

# The topics at which hands are turned face up.
OPENERS = (Topic.ABORT, Topic.WIN, Topic.TENPAI, Topic.PENALTY)
SCANS = (Reason.POND_CLEAN, Reason.NO_POND_CLEAN)  # the steps that go through every pond, tile by tile
SCAN_LENGTH = 24  # discards


def shade(table: EndedTable, step: Step, placed: Placed, progress: float) -> float:
    """Dim whatever the step is not about."""
    topic, in_pond = step.reason.topic, placed.zone is Zone.POND
    if topic is Topic.PONDS:
        return float(not _is_scanned(table, step, placed, progress))
    if topic is Topic.TENPAI:
        return 1 if in_pond else 0 if placed.seat in step.seats else 0.67 * part(progress, 0.7, 1)
    if topic in OPENERS or topic is Topic.VALUE:
        whose = step.seats or (table.seats if step.reason is Reason.FOUR_RIICHI else ())
        return float(not (is_marked(table, step, placed) or (not in_pond and placed.seat in whose)))
    pays_for_pond = step.reason in (Reason.NAGASHI_PAID, Reason.NAGASHI_WON)
    return float(not (in_pond and pays_for_pond and placed.seat in step.seats))


def _is_scanned(table: EndedTable, step: Step, placed: Placed, progress: float) -> bool:
    """The scan lights each pond from its first tile up to the one that spoiled it."""
    if step.reason in (Reason.PONDS_IRRELEVANT, Reason.NO_NAGASHI_AT_ABORT):
        return False
    scanning = step.reason in SCANS
    if not scanning and placed.seat not in (*step.seats, *(() if step.spoiler else step.others)):
        return False
    if placed.zone is not Zone.POND:
        return placed.zone is Zone.MELD and step.option == "nagashi.own_calls"
    if not scanning:
        return True
    spoiled = [found for found in table.spoilers[placed.seat] if found.cause is not Cause.OWN_CALL]
    stop = spoiled[0].index if spoiled else placed.order
    return placed.order <= min(stop, SCAN_LENGTH * progress)


def marks_tiles(step: Step) -> bool:
    return step.reason in SHOWN_UP or step.reason.topic in (Topic.ABORT, Topic.WIN, Topic.VALUE)


def is_marked(table: EndedTable, step: Step, placed: Placed) -> bool:
    state = table.state
    if state is None or not marks_tiles(step):
        return False
    player, zone = state.players[placed.seat], placed.zone
    match step.reason:
        case Reason.NINE_TERMINALS:
            shown = zone is Zone.HAND and placed.seat in step.seats and placed.tile.is_terminal_or_honor
            return shown and placed.order == placement.first_place(state, placed)
        case Reason.FOUR_WINDS:
            return zone is Zone.POND
        case Reason.FOUR_RIICHI:
            return zone is Zone.POND and player.pond[placed.order].riichi
        case Reason.NOTEN_RIICHI:
            return zone is Zone.POND and placed.seat in step.seats and player.pond[placed.order].riichi
        case Reason.FOUR_KANS:
            return zone is Zone.MELD and placed.order >= 0 and player.melds[placed.order].is_kan
    if placed.seat != state.turn:
        return False
    if state.offer is None:
        return zone is Zone.HAND and placed.order == len(player.hand) - 1
    if state.offer.move is Move.DISCARD:
        return zone is Zone.POND and placed.order == len(player.pond) - 1
    return zone is Zone.MELD and placed.tile.kind == state.offer.tile.kind
