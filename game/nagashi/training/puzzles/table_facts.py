"""What the table shows of a choice, with no estimate in it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal, options, tenpai
from nagashi.engine.events import CALLS, DISCARDS, Action, Move, Outcome
from nagashi.engine.hand_value import value_of_win
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Win, described_ending
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Meld, MeldKind, Tile, count_kinds, without
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import readiness
from nagashi.players.analysis.efficiency import Efficiency, efficiency
from nagashi.players.analysis.ready import wait_values


class HandAfter(Struct, frozen=True):
    """The hand that a choice leaves."""

    action: Action
    discard: Tile | None
    clean: bool  # the nagashi is still alive
    shape: Efficiency | None = None  # None after a win, an abort or a move that draws a replacement
    tenpai: bool = False  # as the draw would count it
    furiten: Tile | None = None  # the wait that is in the pond
    rons: tuple[int, ...] = ()  # what each wait that is left pays by ron, where it can
    has_yaku: bool = False  # on any wait, if only by tsumo

    @property
    def riichi(self) -> bool:
        return self.action.move is Move.RIICHI


def hand_after(view: SeatView, moves: Sequence[Action]) -> HandAfter:
    """`moves` are the choice and, after a chi or pon, its discard."""
    action, last, seat = moves[0], moves[-1], view.seat
    clean = lamp_for(view, seat).alive and not would_spoil(view, action)
    discard = last.tiles[0] if last.move in DISCARDS else None
    if not discard and action.move is not Move.PASS:
        return HandAfter(action, None, clean)
    if action.move in CALLS:
        view = _after_call(view, action)
        clean = clean and not would_spoil(view, last)
    player = view.after_discarding(discard) if discard else view.me
    unseen, blocked = view.unseen(), tenpai.furiten(player, player.waits)
    values = wait_values(view, discard, action.move is Move.RIICHI)
    return HandAfter(
        action,
        discard,
        clean,
        efficiency(count_kinds(player.hand), unseen, view.rules.seats),
        tenpai.counts_as_tenpai(readiness(player, seat, view.position, view.rules), view.rules),
        blocked[1] if blocked and blocked[0] is tenpai.Furiten.OWN_DISCARD else None,
        tuple(value.points for kind, value in values.items() if value and unseen[kind] and not value.tsumo),
        any(values.values()),
    )


def _after_call(view: SeatView, call: Action) -> SeatView:
    assert view.offer
    meld = Meld(MeldKind(call.move), call.tiles, view.offer.tile, view.offer.seat)
    me = replace(view.me, hand=without(view.me.hand, *call.tiles), melds=(*view.me.melds, meld))
    return view.with_me(me)


def settled_ron(state: HandState, seat: int) -> Settlement:
    """The seat's win on the tile on offer, without the ura dora that it cannot know."""
    value = value_of_win(replace(state, rules=_with(state.rules, "scoring.ura_dora", False)), seat)
    assert value
    wins = (Win(seat, state.turn, value),)
    return settle(described_ending(state.position, Outcome.RON, wins=wins, scores_known=True), state.rules)


def forbidding(state: HandState, seat: int, rules: Ruleset) -> list[str]:
    """The options of these other rules that would each take one of the seat's choices away."""
    offered = set(legal.choices(state, seat))
    return [
        option
        for option, value in options.differences(rules, state.rules).items()
        if option.startswith(("play.", "abort.", "scoring."))
        and offered - set(legal.choices(replace(state, rules=_with(state.rules, option, value)), seat))
    ]


def _with(rules: Ruleset, option: str, value: object) -> Ruleset:
    """Unchecked, since one option of other rules need not agree with the rest of these."""
    section, _, name = option.partition(".")
    return replace(rules, **{section: replace(getattr(rules, section), **{name: value})})
