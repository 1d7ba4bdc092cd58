"""The table with a whole settlement made at once, and the tiles that a flipped fact changed marked."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pygame import FRect

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import POT, net
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.theme import Palette
from nagashi.ui.kit.timeline import part
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.frame import Centre, Frame, Payments, Plate, PlateTab, ScoreChange
from nagashi.ui.table.placement import Key, Placed, Zone

SECONDS = 2.4
_TURNED = 0.25  # the share of the motion in which changed tiles turn over; then the sticks fly


def outcome_frame(
    table: EndedTable,
    area: FRect,
    colours: Palette,
    progress: float,
    before: HandState | None,
    payments_only: bool = False,
) -> Frame:
    """The dealer and the counters show as they were when the hand ended, since they are facts to flip.

    `payments_only` leaves out riichi bets and the end of the game, as the question on who pays does.
    """
    geometry, state, settlement = table.geometry(area), table.state, table.settlement
    assert state
    resting, turned = table.tiles(geometry, table.shown), part(progress, 0, _TURNED)
    seen = [placed for placed in resting if placed.face or placed.zone is not Zone.HAND]
    changed = set(changed_keys(seen, before, state)) if before else ()
    tiles = [
        p._replace(face=min(p.face, turned), mark=colours.gold_fill) if p.key in changed else p
        for p in resting
    ]
    steps = settlement.hand_steps if payments_only else settlement.steps
    transfers = [transfer for step in steps for transfer in step.transfers]
    plates = [
        Plate(
            table.names.identity(seat),
            table.position.scores[seat] + net(transfers, seat),
            ScoreChange.in_points(change),
            status=table.status(seat),
            note="" if payments_only else table.note(seat),
        )
        for seat, change in enumerate(settlement.deltas if payments_only else settlement.totals)
    ]
    taken = -net(transfers, POT) // RIICHI_STICK
    riichi, sticks_left = () if taken else table.riichi, table.position.sticks - taken
    flying = transfers if _TURNED < progress < 1 else ()
    places = [] if payments_only else sorted(settlement.verdict.places.items())
    return Frame(
        geometry,
        tiles,
        resting,
        Centre(table.position, state.tiles_left, riichi, sticks_left=sticks_left),
        shown_indicators(state, after_win=True),
        plates,
        lights=dict.fromkeys(table.clean, 0.6),
        payments=Payments(flying, part(progress, _TURNED, 1), arrows=False),
        tabs=[PlateTab(say(f"place.{place}"), table.tab_spot(geometry, seat)) for seat, place in places],
    )


def changed_keys(tiles: Sequence[Placed], before: HandState, after: HandState) -> Iterator[Key]:
    """The tiles of `after` that lay elsewhere in `before`, and discards that are newly called or not."""
    held = [Counter(tile.kind for tile in player.hand) for player in before.players]
    for placed in tiles:
        old, new = before.players[placed.seat], after.players[placed.seat]
        if placed.zone is Zone.HAND:
            held[placed.seat][placed.tile.kind] -= 1
            same = held[placed.seat][placed.tile.kind] >= 0
        elif placed.zone is Zone.MELD:
            same = placed.order < 0 or any(
                sorted(tile.kind for tile in meld.tiles)
                == sorted(tile.kind for tile in new.melds[placed.order].tiles)
                for meld in old.melds
            )
        else:
            now = new.pond[placed.order]
            same = any(
                (was.tile.kind, was.called_by) == (now.tile.kind, now.called_by)
                for was in old.pond[placed.order : placed.order + 1]
            )
        if not same:
            yield placed.key
