"""Actions to events: the flow of a hand, call priority and the moment of each abortive draw."""

from nagashi.engine import aborts, legal
from nagashi.engine import events as ev
from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState, apply, dealt
from nagashi.engine.tenpai import counts_as_tenpai
from nagashi.engine.tiles import Meld, MeldKind
from nagashi.engine.waiting import readiness


class IllegalAction(Exception):
    def __init__(self, action: Action, state: HandState) -> None:
        super().__init__(str(action))
        self.action = action
        self.state = state


def deal(event: ev.Dealt, rules: Ruleset) -> list[HandState]:
    """The state after each event up to the dealer's first decision."""
    state = dealt(event, rules)
    return [state, apply(state, ev.Drew(event.position.dealer))]


def play(state: HandState, action: Action) -> list[HandState]:
    """The state after each event up to the next decision, or to the end of the hand."""
    if not legal.allows(state, action):
        raise IllegalAction(action, state)
    flow = _Flow(state)
    flow.act(action)
    return flow.states


class _Flow:
    def __init__(self, state: HandState) -> None:
        self.state = state
        self.states: list[HandState] = []

    def emit(self, event: ev.Event) -> None:
        self.state = apply(self.state, event)
        self.states.append(self.state)

    def act(self, action: Action) -> None:
        seat = action.seat
        if tile := legal.win_passed(self.state, action):
            self.emit(ev.PassedWin(seat, tile))
        if action.move in ev.FOUL_MOVES:
            self.emit(ev.Fouled(seat, ev.Foul(action.move)))
        match action.move:
            case Move.DEAD_HAND:
                pass
            case Move.FALSE_WIN:
                self.emit(ev.Ended(Outcome.CHOMBO, (seat,)))
            case Move.TSUMO | Move.NINE_TERMINALS:
                self.emit(ev.Ended(Outcome(action.move), (seat,)))
            case Move.DISCARD | Move.RIICHI | Move.NOTEN_RIICHI:
                self.emit(ev.Discarded(seat, action.tiles[0], action.move is not Move.DISCARD))
                self.turn_dora()
                self.offer()
            case Move.CLOSED_KAN | Move.ADDED_KAN:
                self.emit(ev.KanDeclared(seat, action.tiles))
                self.offer()
            case Move.NORTH:
                self.emit(ev.NorthSetAside(seat))
                self.offer()
            case _:
                self.emit(ev.Answered(action))
                if self.state.exhausted:
                    self.ask_next_declaration()
                elif not self.state.asked:
                    self.resolve_offer()

    def offer(self) -> None:
        state = self.state
        if seats := tuple(seat for seat in state.position.others(state.turn) if legal.claims(state, seat)):
            self.emit(ev.Asked(seats))
        else:
            self.resolve_offer()

    def resolve_offer(self) -> None:
        state, offer = self.state, self.state.offer
        assert offer
        answers = {action.seat: action for action in state.answers}
        claims = [answers[seat] for seat in state.position.others(offer.seat) if seat in answers]
        if winners := tuple(claim.seat for claim in claims if claim.move is Move.RON):
            aborted = aborts.triple_ron(state.rules, len(winners))
            self.emit(ev.Ended(Outcome.TRIPLE_RON if aborted else Outcome.RON, winners))
            return
        self.emit(ev.NotWonOn())
        if offer.move is Move.DISCARD:
            self.after_discard(next((c for move in ev.CALLS for c in claims if c.move is move), None))
        else:
            self.draw_replacement(offer.move)

    def after_discard(self, call: Action | None) -> None:
        seat, discard = self.state.turn, self.state.players[self.state.turn].pond[-1]
        abort = _abort_at_discard(self.state)
        pays = abort in (None, Outcome.FOUR_RIICHI) or self.state.rules.abort.riichi_stick == "paid"
        if discard.riichi and pays:
            self.emit(ev.RiichiPaid(seat))
        if abort:
            self.emit(ev.Ended(abort))
        elif call:
            self.emit(ev.Called(call.seat, Meld(MeldKind(call.move), call.tiles, discard.tile, seat)))
            if call.move is Move.OPEN_KAN:
                self.draw_replacement(call.move)
        elif self.state.tiles_left:
            self.emit(ev.Drew(self.state.position.after(seat)))
        else:
            self.emit(ev.WallExhausted())
            self.ask_next_declaration()

    def draw_replacement(self, move: Move) -> None:
        delayed = (
            move in (Move.OPEN_KAN, Move.ADDED_KAN) and self.state.rules.play.open_kan_dora == "at_discard"
        )
        self.turn_dora(withheld=int(delayed))
        self.emit(ev.Drew(self.state.turn, replacement=True))

    def turn_dora(self, withheld: int = 0) -> None:
        """Turn an indicator for each kan that has none yet, except the newest `withheld`."""
        kans = len(self.state.kans) if self.state.rules.play.kan_dora else 0
        while self.state.indicators < 1 + kans - withheld:
            self.emit(ev.DoraTurned())

    def ask_next_declaration(self) -> None:
        """From East, ask each tenpai player who is free to call themselves noten."""
        state = self.state
        for seat in state.position.from_east:
            player = state.players[seat]
            free = state.rules.draw.may_declare_noten and not (
                player.in_riichi or player.is_dead or player.declared
            )
            if free and counts_as_tenpai(readiness(player, seat, state.position, state.rules), state.rules):
                self.emit(ev.Asked((seat,)))
                return
        self.emit(ev.Ended(Outcome.EXHAUSTIVE))


def _abort_at_discard(state: HandState) -> Outcome | None:
    first_go_around = state.draws == 4 and not state.interrupted
    four_winds = first_go_around and aborts.are_one_wind(p.pond[0].tile.kind for p in state.players)
    return aborts.at_discard(state.rules, state.kans, four_winds, sum(p.in_riichi for p in state.players))
