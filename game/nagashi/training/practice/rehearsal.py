"""Playing a planned hand through, and choosing each draw so that the hand reaches the exhaustive draw.

A gentle bot ignores the other ponds. So if no bot would claim any tile that the person might discard,
the bots play the same moves whichever of them the person chooses, and one rehearsal covers every choice.
"""

from collections import Counter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import aborts, legal, shapes, turn
from nagashi.engine.events import DISCARDS, KAN_MOVES, Action, Dealt, Drew, Move
from nagashi.engine.nagashi import nagashi_spoilers
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState, Offer
from nagashi.engine.tiles import Tile, count_kinds
from nagashi.engine.view import SeatView, view_for
from nagashi.engine.wall import HAND_SIZE
from nagashi.players.analysis.efficiency import efficiency, less
from nagashi.players.analysis.reading import read
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.practice.plan import Plan
from nagashi.training.practice.stacking import Draw, wall_holding
from nagashi.work import Work

LEVEL = Level.GENTLE
_ENOUGH_TRIES = 8  # playable draws to compare before settling for a flawed one
_TRIES_PER_SLICE = 3
# What each flaw weighs. None of them spoils the deal.
_SLIP, _PROMPT, _EARLY_TENPAI = 1, 2, 4


class Played(Struct, frozen=True):
    view: SeatView
    action: Action


class Turn(Struct, frozen=True):
    """From one draw to the next, with any calls between."""

    moves: list[Played]
    end: HandState
    next: Draw | None  # None when the hand is over


class Rehearsal:
    def __init__(self, plan: Plan, rules: Ruleset, seed: int, rng: Random) -> None:
        self.plan, self.rules, self.seed, self.rng = plan, rules, seed, rng
        self.bots = plan.position.others(plan.seat)
        self.tries = 0
        self.to_come = list(plan.supply[HAND_SIZE:])

    def run(self) -> Work[tuple[Dealt, list[Played]] | None]:
        """The deal and all its moves, or None at a dead end. Yields every few draws that it tries."""
        position = self.plan.position
        wall = wall_holding(self.plan.supply, self.plan.seat, self.rules, self.rng)
        draw = Draw(turn.deal(Dealt(position, wall), self.rules)[0], Drew(position.dealer))
        moves: list[Played] = []
        while best := (yield from self._best_turn(draw)):
            moves += best.moves
            if best.next is None:
                return Dealt(position, best.end.wall), moves
            if draw.event.seat == self.plan.seat:
                del self.to_come[:1]
            draw = best.next
        return None

    def _best_turn(self, draw: Draw) -> Work[Turn | None]:
        playable: list[tuple[int, Turn]] = []
        for tile in self._candidates(draw):
            played = self._play(draw.of(tile))
            if not self._is_spoiled(played):
                playable.append((self._flaws(played), played))
            self.tries += 1
            if self.tries % _TRIES_PER_SLICE == 0:
                yield
            if playable and (playable[-1][0] == 0 or len(playable) == _ENOUGH_TRIES):
                break
        return min(playable, key=lambda pair: pair[0])[1] if playable else None

    def _candidates(self, draw: Draw) -> list[Tile]:
        """In random order, but with useful tiles first for a seat that is due to become tenpai."""
        state, seat = draw.before, draw.event.seat
        if self.plan.supply and seat == self.plan.seat:
            return self.to_come[:1]
        free = list((Counter(draw.hidden()) - Counter(self.to_come)).elements())
        self.rng.shuffle(free)
        hand = efficiency(count_kinds(state.players[seat].hand), count_kinds(free), len(state.players))
        due = self.plan.ready_at[seat]
        if due is not None and hand.shanten and state.tiles_left - due <= hand.shanten * self.rules.seats:
            free.sort(key=lambda tile: tile.kind not in hand.accepts)
        return list(dict.fromkeys(free))

    def _play(self, state: HandState) -> Turn:
        moves = []
        while True:
            # As at the table, the bots answer before the person.
            view = view_for(state, min(state.asked, key=lambda seat: seat == self.plan.seat))
            own = view.seat == self.plan.seat
            action = self._stand_in(view) if own else bot.choose(view, LEVEL, self.seed)
            moves.append(Played(view, action))
            *earlier, state = turn.play(state, action)
            if isinstance(state.last, Drew):
                return Turn(moves, earlier[-1], Draw(earlier[-1], state.last))
            if state.result:
                return Turn(moves, state, None)

    def _stand_in(self, view: SeatView) -> Action:
        """The person's move. It is never riichi, which would leave them nothing to decide."""
        if view.offer and (self.plan.supply or self._is_live(view.tiles_left)):
            return Action(view.seat, Move.PASS)
        if self.plan.supply and view.drawn:
            keepers = [tile for tile in view.me.hand if tile.is_terminal_or_honor]
            return Action(view.seat, Move.DISCARD, (min(keepers, key=read(view).worth),))
        action = bot.choose(view, Level.STANDARD, self.seed)
        return replace(action, move=Move.DISCARD) if action.move is Move.RIICHI else action

    def _is_live(self, tiles_left: int) -> bool:
        """Whether the person may have taken over by now. A turn's margin allows for calls."""
        return self.plan.turns is None or tiles_left < (self.plan.turns + 1) * self.rules.seats

    def _is_spoiled(self, played: Turn) -> bool:
        end = played.end
        if end.result and not self._ends_as_planned(end):
            return True
        if any(move.action.move in KAN_MOVES or self._tempts_to_end(move.view) for move in played.moves):
            return True
        exposed = {tile.kind for tile in self._exposed(end)}
        if any(end.players[seat].waits & exposed for seat in self.bots) or self._could_abort(end):
            return True
        return (bool(self.plan.supply) or self._is_live(end.tiles_left)) and self._is_callable(played)

    def _ends_as_planned(self, end: HandState) -> bool:
        clean = [seat for seat, player in enumerate(end.players) if not nagashi_spoilers(player, self.rules)]
        return end.exhausted and clean == ([self.plan.seat] if self.plan.supply else [])

    def _tempts_to_end(self, view: SeatView) -> bool:
        endings = (Move.RON, Move.TSUMO, Move.NINE_TERMINALS)
        return view.seat == self.plan.seat and any(action.move in endings for action in view.choices)

    def _could_abort(self, state: HandState) -> bool:
        """Whether one move by the person could make four riichi or four winds."""
        others = [state.players[seat] for seat in self.bots]
        first = [player.pond[0].tile.kind for player in others if player.pond]
        three_winds = len(first) == len(others) and aborts.are_one_wind(first)
        return three_winds or all(player.in_riichi for player in others)

    def _exposed(self, state: HandState) -> set[Tile]:
        """The tiles that the person might discard."""
        if self.plan.supply:
            return {tile for tile in self.plan.supply if tile.is_terminal_or_honor}
        person = state.players[self.plan.seat]
        could_have_kept = person.pond[-(self.plan.turns or 0) :] if self._is_live(state.tiles_left) else ()
        return {*person.hand, *(discard.tile for discard in could_have_kept)}

    def _is_callable(self, played: Turn) -> bool:
        """Whether a bot would now call an exposed tile. Only this turn's discarders can have changed that."""
        movers = {move.action.seat for move in played.moves if move.action.move in DISCARDS}
        watched = self.bots if self.plan.seat in movers else movers
        exposed = self._exposed(played.end)
        return any(self._would_call(played.end, seat, tile) for seat in watched for tile in exposed)

    def _would_call(self, state: HandState, seat: int, tile: Tile) -> bool:
        person = self.plan.seat
        offered = replace(state, turn=person, offer=Offer(person, tile, Move.DISCARD), asked=(seat,))
        if not legal.claims(offered, seat):
            return False
        return bot.choose(view_for(offered, seat), LEVEL, self.seed).move is not Move.PASS

    def _flaws(self, played: Turn) -> int:
        end, plan = played.end, self.plan
        steered = {move.action.seat for move in played.moves} - ({plan.seat} if plan.supply else set())
        early = any(
            end.players[seat].waits and end.tiles_left > (plan.ready_at[seat] or -1) for seat in steered
        )
        live = self._is_live(end.tiles_left)
        # A call by the person would shift the draws, so it is better not to invite one.
        prompted = live and any(move.view.offer and move.view.seat == plan.seat for move in played.moves)
        slipped = any(move.view.seat != plan.seat and _is_slip(move) for move in played.moves)
        return _EARLY_TENPAI * early + _PROMPT * prompted + _SLIP * slipped


def _is_slip(move: Played) -> bool:
    """Whether a discard sets the hand back, which would look odd in the pond."""
    if move.action.move is not Move.DISCARD:
        return False
    counts, seats = count_kinds(move.view.me.hand), move.view.rules.seats
    return shapes.shanten(less(counts, move.action.tiles[0].kind), seats) > shapes.shanten(counts, seats)
