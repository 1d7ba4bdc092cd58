"""A replay in words: who the players are, what has just happened, and how each hand came out."""

from nagashi.engine import events as ev
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, hand_name, tile_name
from nagashi.text.results import outcome_sentence
from nagashi.text.seating import Seating
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.lines import ReplayLine


def seating_of(line: ReplayLine, own: int | None = None) -> Seating:
    """`own` is the seat that the user has claimed in a record. In a line that they played, it is known."""
    seats = line.rules.seats
    if line.seat is not None:
        return Seating(seats, line.seat, bots=line.bots)
    return Seating(seats, own, (line.source and line.source.names) or ("",) * seats)


def move_sentence(state: HandState, viewer: int, hands_shown: bool) -> str:
    names = SeatNames(state.position, viewer)
    match state.last:
        case ev.Drew(seat) if state.drawn and (hands_shown or seat == viewer):
            return names.about("replay.move.drew", (seat,), tile=tile_name(state.drawn))
        case ev.Drew(seat):
            return names.about("replay.move.drew_unseen", (seat,))
        case ev.Discarded(seat, tile, riichi):
            key = "replay.move.riichi" if riichi else "replay.move.discarded"
            return names.about(key, (seat,), tile=tile_name(tile))
        case ev.Called(seat, meld) if meld.called:
            call = say(f"call.{meld.kind}")
            return names.about("replay.move.called", (seat,), call=call, tile=tile_name(meld.called))
        case ev.KanDeclared(seat, tiles):
            key = "replay.move.added_kan" if len(tiles) == 1 else "replay.move.closed_kan"
            return names.about(key, (seat,), tile=tile_name(tiles[0]))
        case ev.NorthSetAside(seat):
            return names.about("replay.move.north", (seat,))
        case ev.Ended(outcome, seats) if outcome in (*ev.WINS, ev.Outcome.CHOMBO):
            return names.about(f"replay.move.{outcome}", seats)
        case ev.Ended(outcome) if outcome in ev.ABORTS:
            return say("replay.move.aborted", outcome=say(f"outcome.{outcome}"))
    return say("replay.move.exhausted")


def turn_number(state: HandState) -> int:
    """The turn of the player who is to move, counted by their discards."""
    player = state.players[state.turn]
    return len(player.pond) + (len(player.hand) % 3 == 2 or not player.pond)


def place_name(hand: ReplayHand, moment: int) -> str:
    turn = turn_number(hand.moments[moment].state)
    return say("replay.place", hand=hand_name(hand.position), turn=turn)


def outcome_line(hand: ReplayHand, names: list[str]) -> str:
    settlement = hand.settlement
    if settlement is None:
        theirs = hand.recorded and hand.recorded.result
        if theirs:
            return say("replay.recorded_as", outcome=say(f"outcome.{theirs.outcome}"))
        return say("replay.unfinished")
    return outcome_sentence(settlement, names)
