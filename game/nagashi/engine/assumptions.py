"""Which rules are shaping play right now in a way that the player should be told about."""

from msgspec.structs import replace

from nagashi.engine import events as ev
from nagashi.engine import legal, options
from nagashi.engine.events import Action
from nagashi.engine.state import HandState
from nagashi.engine.tiles import MeldKind

_CHOICE_OPTIONS = (
    "play.swap_calling",
    "play.riichi_needs_points",
    "play.riichi_needs_tiles",
    "play.riichi_kan",
    "play.kokushi_robs_closed_kan",
    "abort.nine_terminals",
)


def rules_at_work(state: HandState, seat: int) -> list[str]:
    """Assumed options that decide something here, and the ban that locks tiles after a call."""
    rules = state.rules
    found = [key for key in _CHOICE_OPTIONS if _worth_telling(state, key) and _decides(state, seat, key)]
    melds = state.players[state.turn].melds
    newest = max(melds, key=lambda meld: meld.added_at or meld.at, default=None)
    after_open_kan = newest is not None and newest.kind in (MeldKind.OPEN_KAN, MeldKind.ADDED_KAN)
    player = state.players[seat]
    moments = {
        "play.open_kan_dora": after_open_kan and state.drew_replacement and rules.play.kan_dora,
        "play.furiten_ends": player.missed_win is not None and not player.in_riichi,
        "draw.may_declare_noten": state.exhausted and seat in state.asked,
    }
    return found + [key for key, now in moments.items() if now and rules.assumes(key)]


def _worth_telling(state: HandState, key: str) -> bool:
    just_called = isinstance(state.last, ev.Called)
    return state.rules.assumes(key) or (just_called and key == "play.swap_calling")


def _decides(state: HandState, seat: int, key: str) -> bool:
    def open_to(state: HandState) -> list[Action]:
        return legal.claims(state, seat) if state.offer else list(legal.choices(state, seat))

    if state.result or (state.offer and state.offer.seat == seat):
        return False
    others = (value for value in options.choices(key) if value != options.value_of(state.rules, key))
    variants = (replace(state, rules=options.changed(state.rules, {key: value})) for value in others)
    return any(open_to(variant) != open_to(state) for variant in variants)
