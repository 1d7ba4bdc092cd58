"""What one seat knows. Nothing here leads back to the wall or to another hand."""

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal, shapes
from nagashi.engine.events import HIDDEN_FOULS, Action, Move
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import Discard, HandState, Offer, Player
from nagashi.engine.tiles import COPIES, KINDS, NORTH, Tile, kinds_in_play, without


class SeatView(Struct, frozen=True):
    """The table as one seat sees it, with the actions open to that seat."""

    rules: Ruleset
    position: Position
    seat: int
    players: tuple[Player, ...]  # the others have no hand, waits, missed win, declaration or hidden foul
    hand_sizes: tuple[int, ...]
    drawn: Tile | None
    turn: int
    tiles_left: int
    dora_indicators: tuple[Tile, ...]
    offer: Offer | None
    choices: tuple[Action, ...]
    clock: int

    @property
    def me(self) -> Player:
        return self.players[self.seat]

    def unseen(self) -> list[int]:
        """By kind, the copies that this seat cannot see."""
        left = [0] * KINDS
        for kind in kinds_in_play(self.rules.seats):
            left[kind] = COPIES
        for tile in (*self.me.hand, *self.dora_indicators):
            left[tile.kind] -= 1
        for player in self.players:
            left[NORTH] -= player.norths
            for discard in player.pond:
                left[discard.tile.kind] -= 1
            for meld in player.melds:
                for tile in meld.own:
                    left[tile.kind] -= 1
        return left

    def draws_to_come(self, seat: int, next_drawer: int | None = None) -> range:
        """The tiles that will be left after each of the seat's draws, if nobody calls."""
        if next_drawer is None:
            # The seat in turn may have yet to take its first tile, or the replacement for a kan or a north.
            discarded = self.offer is not None and self.offer.move is Move.DISCARD
            has_drawn = discarded or self.must_discard(self.turn)
            next_drawer = self.position.after(self.turn) if has_drawn else self.turn
        seats = self.position.seats
        return range(self.tiles_left - 1 - (seat - next_drawer) % seats, -1, -seats)

    def draws_left(self, seat: int) -> int:
        return len(self.draws_to_come(seat))

    def must_discard(self, seat: int) -> bool:
        return self.hand_sizes[seat] % 3 == 2

    def with_me(self, player: Player) -> "SeatView":
        return replace(self, players=(*self.players[: self.seat], player, *self.players[self.seat + 1 :]))

    def after_discarding(self, tile: Tile) -> Player:
        """This seat as it would be; only riichi keeps a missed win past the discard."""
        me = self.me
        hand = without(me.hand, tile)
        return replace(
            me,
            hand=hand,
            waits=shapes.waits(hand),
            pond=(*me.pond, Discard(tile, self.clock + 1)),
            missed_win=me.missed_win if me.in_riichi else None,
        )


def _from_outside(player: Player) -> Player:
    """Only a tenpai player is asked to declare, so even a declaration of noten would give the hand away."""
    seen = player.fouls - HIDDEN_FOULS
    return replace(
        player, hand=(), waits=frozenset(), missed_win=None, passed_win=None, declared=None, fouls=seen
    )


def view_for(state: HandState, seat: int) -> SeatView:
    return SeatView(
        rules=state.rules,
        position=state.position,
        seat=seat,
        players=tuple(p if other == seat else _from_outside(p) for other, p in enumerate(state.players)),
        hand_sizes=tuple(len(player.hand) for player in state.players),
        drawn=state.drawn if state.turn == seat else None,
        turn=state.turn,
        tiles_left=state.tiles_left,
        dora_indicators=state.dora_indicators,
        offer=state.offer,
        choices=legal.choices(state, seat),
        clock=state.clock,
    )
