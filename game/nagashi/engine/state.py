"""The state of a hand, which is the fold of its events."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import events as ev
from nagashi.engine import shapes
from nagashi.engine.events import Action, Move
from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import NORTH, ORPHANS, Meld, MeldKind, Tile, without
from nagashi.engine.wall import Wall


class Discard(Struct, frozen=True):
    """A tile in a pond. It stays there when called, because nagashi and furiten still count it."""

    tile: Tile
    at: int
    riichi: bool = False
    from_draw: bool = False
    called_by: int | None = None
    call: Meld | None = None


class Player(Struct, frozen=True):
    """One seat's tiles and declarations during a hand."""

    hand: tuple[Tile, ...]  # concealed and sorted, the drawn tile included
    waits: frozenset[int] = frozenset()  # as of the last time the hand was a tile short
    missed_win: Tile | None = None  # makes the player furiten
    melds: tuple[Meld, ...] = ()
    pond: tuple[Discard, ...] = ()
    norths: int = 0
    riichi_at: int | None = None
    riichi_paid: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    declared: Move | None = None  # TENPAI or NOTEN, where the ruleset asks
    fouls: frozenset[ev.Foul] = frozenset()
    fouled_at: int = 0  # the clock at the latest foul that the table saw
    passed_win: Tile | None = None  # the latest that the player could have won on, and chose not to

    @property
    def in_riichi(self) -> bool:
        return self.riichi_at is not None

    @property
    def is_dead(self) -> bool:
        return ev.Foul.DEAD_HAND in self.fouls

    @property
    def may_call(self) -> bool:
        return not (self.in_riichi or self.is_dead)

    @property
    def is_open(self) -> bool:
        return any(meld.is_open for meld in self.melds)

    @property
    def waits_for_kokushi(self) -> bool:
        kinds = {tile.kind for tile in self.hand}
        return bool(self.waits) and len(kinds) >= 12 and kinds <= ORPHANS


class Offer(Struct, frozen=True):
    """A tile that others may claim, and the move that exposed it."""

    seat: int
    tile: Tile
    move: Move


class HandState(Struct, frozen=True):
    """The whole table at one moment of a hand, hidden tiles included."""

    rules: Ruleset
    position: Position  # riichi sticks are paid into it as the hand goes on
    wall: Wall
    players: tuple[Player, ...]
    last: ev.Event
    turn: int
    clock: int = 0  # public events so far
    drawn: Tile | None = None
    drew_replacement: bool = False
    draws: int = 0
    replacements: int = 0
    indicators: int = 1
    interrupted: bool = False  # a call, kan or north has broken the first go-around
    offer: Offer | None = None
    asked: tuple[int, ...] = ()  # the seats that must act now
    answers: tuple[Action, ...] = ()
    exhausted: bool = False
    result: ev.Ended | None = None

    @property
    def tiles_left(self) -> int:
        return len(self.wall.live) - self.draws - self.replacements

    @property
    def dora_indicators(self) -> tuple[Tile, ...]:
        return self.wall.dora[: self.indicators]

    @property
    def ura_indicators(self) -> tuple[Tile, ...]:
        """Those that a win in riichi would turn."""
        return self.wall.ura[: self.indicators] if self.rules.scoring.ura_dora else ()

    @property
    def kans(self) -> list[int]:
        """The seat behind each kan on the table."""
        return [seat for seat, player in enumerate(self.players) for meld in player.melds if meld.is_kan]

    def is_first_turn(self, seat: int) -> bool:
        return not self.interrupted and not self.players[seat].pond


def dealt(event: ev.Dealt, rules: Ruleset) -> HandState:
    players = tuple(Player(tuple(sorted(hand)), shapes.waits(hand)) for hand in event.wall.hands)
    return HandState(rules, event.position, event.wall, players, event, event.position.dealer)


def apply(state: HandState, event: ev.Event) -> HandState:
    # Only those who could claim a tile are asked, so a clock that counted it would betray their hands.
    private = isinstance(event, ev.Asked | ev.Answered | ev.PassedWin)
    state = replace(state, last=event, clock=state.clock + (not private))
    match event:
        case ev.Drew():
            return _drew(state, event)
        case ev.Discarded():
            return _discarded(state, event)
        case ev.PassedWin(seat, tile):
            return _with_player(state, seat, passed_win=tile)
        case ev.NotWonOn():
            return _not_won_on(state)
        case ev.Asked(seats):
            return replace(state, asked=seats, answers=())
        case ev.Answered(action):
            if state.exhausted:
                state = _with_player(state, action.seat, declared=action.move)
            waiting = tuple(seat for seat in state.asked if seat != action.seat)
            return replace(state, asked=waiting, answers=(*state.answers, action))
        case ev.Called():
            return _called(state, event)
        case ev.KanDeclared():
            return _kan_declared(state, event)
        case ev.NorthSetAside(seat):
            north = Tile(NORTH)
            return _expose(
                state, Offer(seat, north, Move.NORTH), (north,), norths=state.players[seat].norths + 1
            )
        case ev.RiichiPaid(seat):
            return _riichi_paid(state, seat)
        case ev.Fouled():
            return _fouled(state, event)
        case ev.DoraTurned():
            return replace(state, indicators=state.indicators + 1)
        case ev.WallExhausted():
            return replace(state, offer=None, exhausted=True)
        case ev.Ended():
            return replace(state, asked=(), result=event)
        case ev.Dealt():
            return dealt(event, state.rules)


def could_win_on_offer(state: HandState, seat: int) -> bool:
    """Whether the tile on offer completes the seat's hand, yaku and furiten aside."""
    offer, player = state.offer, state.players[seat]
    if offer is None or offer.seat == seat or offer.tile.kind not in player.waits:
        return False
    if offer.move is Move.CLOSED_KAN:
        return state.rules.play.kokushi_robs_closed_kan and player.waits_for_kokushi
    return True


def _with_player(state: HandState, seat: int, **changes: Any) -> HandState:
    players = state.players
    return replace(state, players=(*players[:seat], replace(players[seat], **changes), *players[seat + 1 :]))


def _forget_missed_win(state: HandState, seat: int, moment: str) -> HandState:
    player = state.players[seat]
    if player.missed_win and not player.in_riichi and state.rules.play.furiten_ends == moment:
        return _with_player(state, seat, missed_win=None)
    return state


def _interrupt(state: HandState) -> HandState:
    return replace(state, interrupted=True, players=tuple(replace(p, ippatsu=False) for p in state.players))


def _expose(state: HandState, offer: Offer, leaving: tuple[Tile, ...], **changes: Any) -> HandState:
    hand = without(state.players[offer.seat].hand, *leaving)
    state = _with_player(state, offer.seat, hand=hand, waits=shapes.waits(hand), **changes)
    return replace(state, offer=offer, drawn=None, asked=(), answers=())


def _drew(state: HandState, event: ev.Drew) -> HandState:
    wall, seat = state.wall, event.seat
    tile = wall.replacement(state.replacements) if event.replacement else wall.live[state.draws]
    state = _with_player(state, seat, hand=tuple(sorted((*state.players[seat].hand, tile))))
    return replace(
        _forget_missed_win(state, seat, "own_turn"),
        turn=seat,
        asked=(seat,),
        offer=None,
        drawn=tile,
        drew_replacement=event.replacement,
        draws=state.draws + (not event.replacement),
        replacements=state.replacements + event.replacement,
    )


def _discarded(state: HandState, event: ev.Discarded) -> HandState:
    seat, tile = event.seat, event.tile
    state = _forget_missed_win(state, seat, "own_discard")
    if event.riichi:
        state = _with_player(state, seat, riichi_at=state.clock, double_riichi=state.is_first_turn(seat))
    pond = (*state.players[seat].pond, Discard(tile, state.clock, event.riichi, tile == state.drawn))
    return _expose(state, Offer(seat, tile, Move.DISCARD), (tile,), pond=pond, ippatsu=event.riichi)


def _not_won_on(state: HandState) -> HandState:
    assert state.offer
    offer = state.offer
    for seat in range(len(state.players)):
        if could_win_on_offer(state, seat):
            state = _with_player(state, seat, missed_win=offer.tile)
    # A kan or north breaks ippatsu only now, so robbing it keeps the yaku.
    return state if offer.move is Move.DISCARD else _interrupt(state)


def _called(state: HandState, event: ev.Called) -> HandState:
    seat, meld = event.seat, replace(event.meld, at=state.clock)
    player, pond = state.players[seat], state.players[state.turn].pond
    state = _with_player(state, state.turn, pond=(*pond[:-1], replace(pond[-1], called_by=seat, call=meld)))
    state = _with_player(state, seat, hand=without(player.hand, *meld.own), melds=(*player.melds, meld))
    state = _interrupt(_forget_missed_win(state, seat, "own_turn"))
    return replace(state, turn=seat, asked=() if meld.is_kan else (seat,), offer=None)


def _kan_declared(state: HandState, event: ev.KanDeclared) -> HandState:
    tile, melds = event.tiles[0], state.players[event.seat].melds
    if len(event.tiles) == 1:
        move = Move.ADDED_KAN
        melds = tuple(
            replace(meld, kind=MeldKind.ADDED_KAN, own=(*meld.own, tile), added_at=state.clock)
            if meld.kind is MeldKind.PON and meld.own[0].kind == tile.kind
            else meld
            for meld in melds
        )
    else:
        move = Move.CLOSED_KAN
        melds = (*melds, Meld(MeldKind.CLOSED_KAN, event.tiles, at=state.clock))
    return _expose(state, Offer(event.seat, tile, move), event.tiles, melds=melds)


def _fouled(state: HandState, event: ev.Fouled) -> HandState:
    player = state.players[event.seat]
    at = player.fouled_at if event.foul in ev.HIDDEN_FOULS else state.clock
    return _with_player(state, event.seat, fouls=player.fouls | {event.foul}, fouled_at=at)


def _riichi_paid(state: HandState, seat: int) -> HandState:
    position = state.position
    scores = tuple(score - RIICHI_STICK * (other == seat) for other, score in enumerate(position.scores))
    state = replace(state, position=replace(position, scores=scores, sticks=position.sticks + 1))
    return _with_player(state, seat, riichi_paid=True)
