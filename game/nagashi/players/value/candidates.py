"""The hand that each choice leaves the viewer with, as it waits for its next tile."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from nagashi.engine import aborts, legal, shapes
from nagashi.engine.events import DISCARDS, KAN_MOVES, Action, Move, Outcome
from nagashi.engine.state import Player
from nagashi.engine.tiles import Meld, MeldKind, Tile, without
from nagashi.engine.view import SeatView


class Candidate(NamedTuple):
    """A choice and what follows it at once: a discard after a chi or pon, or riichi after a kan or north."""

    action: Action
    discard: Tile | None = None
    declares: bool = False  # riichi


class Holding(NamedTuple):
    """Candidates that start from the same tiles."""

    player: Player  # before the discard
    candidates: list[Candidate]
    next_drawer: int
    new_dora: bool = False


def holdings(view: SeatView) -> Iterator[Holding]:
    """For every choice after which the hand goes on."""
    me, offer, after_me = view.me, view.offer, view.position.after(view.seat)
    discards = [
        Candidate(action, action.tiles[0], action.move is Move.RIICHI)
        for action in view.choices
        if action.move in DISCARDS
    ]
    if discards:
        yield Holding(me, discards, after_me)
    for action in view.choices:
        if action.move in (Move.CHI, Move.PON):
            assert offer
            player, barred = _after(view, action), legal.swap_kinds(offer.tile, action.tiles, view.rules)
            free = [tile for tile in dict.fromkeys(player.hand) if tile.kind not in barred]
            yield Holding(player, [Candidate(action, tile) for tile in free], after_me)
        elif action.move in (*KAN_MOVES, Move.NORTH):
            player, candidates = _after(view, action), [Candidate(action)]
            if any(one.declares for one in discards) and shapes.waits(player.hand):
                candidates.append(Candidate(action, declares=True))
            yield Holding(
                player, candidates, view.seat, action.move in KAN_MOVES and view.rules.play.kan_dora
            )
        elif action.move is Move.PASS:
            assert offer
            player = replace(me, missed_win=offer.tile) if offer.tile.kind in me.waits else me
            drawer = view.position.after(offer.seat) if offer.move is Move.DISCARD else offer.seat
            yield Holding(player, [Candidate(action)], drawer)


def abort_after(view: SeatView, candidate: Candidate) -> Outcome | None:
    """What ends the hand if nobody wins on the discard that comes with the candidate."""
    players, move = view.players, candidate.action.move
    kans = [seat for seat, player in enumerate(players) for meld in player.melds if meld.is_kan]
    firsts = [player.pond[0].tile.kind for player in players if player.pond]
    fourth = len(firsts) == 3 and not view.me.pond and not any(player.melds for player in players)
    return aborts.at_discard(
        view.rules,
        kans + [view.seat] * (move in KAN_MOVES),
        bool(fourth and candidate.discard and aborts.are_one_wind([*firsts, candidate.discard.kind])),
        sum(player.in_riichi for player in players) + candidate.declares,
    )


def is_first_turn(view: SeatView) -> bool:
    return not view.me.pond and not any(player.melds or player.norths for player in view.players)


def _after(view: SeatView, action: Action) -> Player:
    me, tiles = view.me, action.tiles
    player = replace(me, hand=without(me.hand, *tiles))
    if action.move is Move.NORTH:
        return replace(player, norths=me.norths + 1)
    if action.move is Move.ADDED_KAN:
        pon = next(m for m in me.melds if m.kind is MeldKind.PON and m.own[0].kind == tiles[0].kind)
        kan = replace(pon, kind=MeldKind.ADDED_KAN, own=pon.own + tiles)
        return replace(player, melds=tuple(kan if meld is pon else meld for meld in me.melds))
    called, source = (view.offer.tile, view.offer.seat) if view.offer else (None, None)
    return replace(player, melds=(*me.melds, Meld(MeldKind(action.move), tiles, called, source)))
