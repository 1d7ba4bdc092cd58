"""Making tenpai dear. A position in which it is clearly right to fold is too rare to wait for."""

from contextlib import suppress

from msgspec.structs import replace

from nagashi.engine.events import Action
from nagashi.engine.hand import UNSPOKEN, PlayedHand
from nagashi.engine.tiles import Tile
from nagashi.engine.turn import IllegalAction
from nagashi.engine.view import SeatView
from nagashi.engine.wall import HAND_SIZE, INDICATORS, build_wall
from nagashi.players.value import evaluate

_DEAR = 1100  # the average loss on a discard that might be worth giving up tenpai for


def imperilled(hand: PlayedHand, view: SeatView) -> PlayedHand | None:
    """The same decision, but the tile that tenpai lets go has changed places with the worst in the wall."""
    evaluation, state = evaluate(view), hand.at_end
    spare = next((one.discard for one in evaluation.estimates if one.shanten == 0), None)
    tiles, dealt = state.wall.tiles, HAND_SIZE * state.rules.seats

    def loss(slot: int) -> float:
        return sum(one.deal_in[tiles[slot].kind] * one.points for one in evaluation.opponents)

    live = range(dealt + state.draws, dealt + state.draws + state.tiles_left)
    worst = max([*live, *range(len(tiles) - 2 * INDICATORS + state.indicators, len(tiles))], key=loss)
    if spare is None or loss(worst) < _DEAR or (slot := _slot_of(hand, view.seat, spare)) is None:
        return None
    tiles[slot], tiles[worst] = tiles[worst], tiles[slot]
    start = PlayedHand(hand.rules, replace(hand.deal, wall=build_wall(tiles, state.rules.seats)))
    moves = _spoken(hand)
    with suppress(IllegalAction):  # the tile had been needed on the way
        for again in start.follow(moves):
            now = again.at_end
            if view.seat in now.asked and now.offer == state.offer and _spoken(again) == moves:
                return again
    return None


def _spoken(hand: PlayedHand) -> list[Action]:
    return [action for action in hand.actions if action.move not in UNSPOKEN]


def _slot_of(hand: PlayedHand, seat: int, tile: Tile) -> int | None:
    """Where in `Wall.tiles` the seat last got such a tile, unless it was a replacement."""
    wall = hand.deal.wall
    draws = [state.draws - 1 for state in hand.states if state.turn == seat and state.drawn == tile]
    if draws and wall.live[draws[-1]] == tile:
        return HAND_SIZE * hand.rules.seats + draws[-1]
    return HAND_SIZE * seat + wall.hands[seat].index(tile) if tile in wall.hands[seat] else None
