"""A moment at which a hand might be aborted: whether the engine aborts it, and if not, what is missing."""

from msgspec import Struct

from nagashi.engine import aborts, legal, turn
from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.state import HandState
from nagashi.engine.tiles import WINDS, count_kinds, orphan_kinds
from nagashi.engine.wall import MAX_KANS


class AbortCheck(Struct, frozen=True):
    kind: Outcome
    state: HandState  # before anything shows the answer
    seats: tuple[int, ...]  # who holds the terminals and honours, is in riichi, made each kan or calls ron
    count: int
    aborts: bool

    @property
    def option(self) -> str:
        return f"abort.{self.kind}"

    @property
    def why(self) -> str:
        if self.aborts:
            return "aborts"
        if aborts.is_off(self.state.rules, self.kind):
            return "off"
        if self.kind is Outcome.NINE_TERMINALS and not self.state.is_first_turn(self.seats[0]):
            return "too_late"
        if self.kind is Outcome.FOUR_WINDS:
            first = {player.pond[0].tile.kind for player in self.state.players if player.pond}
            return "too_late" if self.state.interrupted else "differ" if first <= set(WINDS) else "not_winds"
        return "one_player" if self.kind is Outcome.FOUR_KANS and self.count == MAX_KANS else "too_few"


def on_draw(state: HandState) -> AbortCheck:
    """Whether the player who has just drawn may abort."""
    seat = state.turn
    kinds = orphan_kinds(count_kinds(state.players[seat].hand))
    allowed = Action(seat, Move.NINE_TERMINALS) in legal.choices(state, seat)
    return AbortCheck(Outcome.NINE_TERMINALS, state, (seat,), kinds, allowed)


def on_discard(
    kind: Outcome, before: HandState, discard: Action, claimants: tuple[int, ...] = ()
) -> AbortCheck:
    """The claimants call ron on the discard, and everyone else lets it pass."""
    states = turn.play(before, discard)
    while (state := states[-1]).offer and state.asked:
        seat = state.asked[0]
        states = [*states, *turn.play(state, Action(seat, Move.RON if seat in claimants else Move.PASS))]
    shown = states[0]
    if kind is Outcome.FOUR_RIICHI:  # the question says that the discard has passed, so its stick is down
        shown = next((one for one in states if one.players[discard.seat].riichi_paid), shown)
    riichi = tuple(seat for seat, player in enumerate(shown.players) if player.in_riichi)
    seats = {Outcome.FOUR_RIICHI: riichi, Outcome.FOUR_KANS: tuple(shown.kans)}.get(kind, claimants)
    aborted = state.result is not None and state.result.outcome is kind
    return AbortCheck(kind, shown, seats, len(seats), aborted)
