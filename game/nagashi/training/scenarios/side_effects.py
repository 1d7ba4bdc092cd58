"""What a change to a finished hand brought with it, found by comparing the table before and after."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import WINS, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.red_fives import shown_reds
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState, Player
from nagashi.engine.tiles import Tile
from nagashi.training.replay.imported import shown_indicators
from nagashi.training.scenarios.builder.facts import wishes_of
from nagashi.training.scenarios.builder.flips import (
    CallDiscard,
    ChangeDiscard,
    Flip,
    SetCalled,
    SetClean,
    SetDead,
    SetRiichi,
    SetTenpai,
    UncallDiscard,
    WinFalsely,
    WinLastTile,
)
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes, index_of, winds

Changes = Sequence[Flip | Ruleset]


class Effect(StrEnum):
    """The kinds of side effect, in the order in which they are told."""

    RIICHI_GONE = auto()
    UNPAID_RIICHI_GONE = auto()
    NO_NOTEN_RIICHI = auto()
    RIICHI_NEW = auto()
    RIICHI_MOVED = auto()
    NOTEN_NOT_DECLARED = auto()
    DEAD = auto()
    ALIVE = auto()
    TENPAI = auto()
    NOTEN = auto()
    CLEAN = auto()
    SPOILT = auto()
    MELD_GONE = auto()
    MELD_NEW = auto()
    MELD_ALTERED = auto()
    NORTHS = auto()
    ENDING = auto()
    WINNING_TILE = auto()
    TILES_LEFT = auto()
    LAST_DISCARD = auto()
    POND_LENGTH = auto()
    DORA = auto()
    URA = auto()
    NO_RED_FIVES = auto()
    RED_FIVES = auto()
    HAND_TILES = auto()
    POND_TILES = auto()
    POINTS_ADDED = auto()
    SCORES_KEPT = auto()


class SideEffect(Struct, frozen=True):
    effect: Effect
    winds: tuple[Wind, ...] = ()
    tiles: tuple[Tile, ...] = ()  # as they are now
    count: int = 0
    ended: Settlement | None = None


def side_effects(before: PlayedHand, after: PlayedHand, asked: Changes = ()) -> tuple[SideEffect, ...]:
    """All that differs on the final table, beyond what the changes `asked` say themselves."""
    was, now = wishes_of(before.states), wishes_of(after.states)
    found = list(_of_the_table(before.at_end, after.at_end, was, now))
    found += _of_the_scores(before, after) if asked else ()
    # Where the rules put in or take out the red fives, that is said once and not for each tile.
    exact = before.rules.reds == after.rules.reds
    for wind in winds(after.rules):
        old, new = (script.at_end.players[script.seat(wind)] for script in (before, after))
        own = [change for change in asked if getattr(change, "wind", None) == wind]
        found += _of_the_riichi(wind, old, was.of(wind), now.of(wind))
        if old.in_riichi and not new.in_riichi and SetTenpai(wind, False) in own:
            found.append(SideEffect(Effect.NO_NOTEN_RIICHI, (wind,)))
        if old.is_dead != new.is_dead and SetDead(wind, new.is_dead) not in own:
            found.append(SideEffect(Effect.DEAD if new.is_dead else Effect.ALIVE, (wind,)))
        found += _of_the_hand(wind, was.of(wind), now.of(wind), own, exact)
        found += _of_the_pond(wind, was.of(wind), now.of(wind), own, exact)
        if old.declared is Move.NOTEN and new.declared is not Move.NOTEN and now.of(wind).tenpai:
            found.append(SideEffect(Effect.NOTEN_NOT_DECLARED, (wind,)))
        found += _of_the_melds(wind, was.of(wind), now.of(wind), exact)
    found = [effect for effect in found if not any(_is_asked(effect, change) for change in asked)]
    return tuple(
        replace(alike[0], winds=sum((e.winds for e in alike), ()), count=sum(e.count for e in alike))
        for effect in Effect
        if (alike := [e for e in found if e.effect is effect])
    )


def _is_asked(found: SideEffect, change: Flip | Ruleset) -> bool:
    match change:
        case SetCalled(wind, called):
            return (found.effect, found.winds) == (Effect.MELD_NEW if called else Effect.MELD_GONE, (wind,))
        case SetRiichi(wind, riichi):
            return (found.effect, found.winds) == (
                Effect.RIICHI_NEW if riichi else Effect.RIICHI_GONE,
                (wind,),
            )
        case WinLastTile() | WinFalsely():
            result = found.ended and found.ended.ending.outcome
            return result in ((Outcome.CHOMBO,) if isinstance(change, WinFalsely) else WINS)
    return False


def _of_the_scores(before: PlayedHand, after: PlayedHand) -> Iterator[SideEffect]:
    """A flip leaves the scores alone, even where a real game could not."""
    if added := after.deal.position.points_in_play - before.deal.position.points_in_play:
        yield SideEffect(Effect.POINTS_ADDED, count=added)
    if before.rules.game.start != after.rules.game.start:
        yield SideEffect(Effect.SCORES_KEPT, count=after.rules.game.start)


def _of_the_table(before: HandState, after: HandState, was: Wishes, now: Wishes) -> Iterator[SideEffect]:
    endings = [
        (w.ending, w.declarers, w.winners and s.offer and s.offer.move)
        for w, s in ((was, before), (now, after))
    ]
    if after.result and endings[0] != endings[1]:
        yield SideEffect(Effect.ENDING, ended=settle_hand(after))
    if now.winning_tile and was.winning_tile and now.winning_tile.kind != was.winning_tile.kind:
        yield SideEffect(Effect.WINNING_TILE, tiles=(now.winning_tile,))
    if before.tiles_left != after.tiles_left:
        yield SideEffect(Effect.TILES_LEFT, count=after.tiles_left)
    if now.discarder is not None and was.discarder != now.discarder:
        yield SideEffect(Effect.LAST_DISCARD, (now.discarder,))
    rows = (shown_indicators(state, after_win=True) for state in (before, after))
    for effect, old, new in zip((Effect.DORA, Effect.URA), *rows, strict=True):
        if new and [tile.kind for tile in old] != [tile.kind for tile in new]:
            yield SideEffect(effect, tiles=tuple(new))
    reds_before, reds_after = sum(shown_reds(before)), sum(shown_reds(after))
    if before.rules.reds != after.rules.reds and reds_before != reds_after:
        yield SideEffect(Effect.RED_FIVES if reds_after > reds_before else Effect.NO_RED_FIVES)


def _of_the_riichi(wind: Wind, old: Player, was: SeatWish, now: SeatWish) -> Iterator[SideEffect]:
    if was.riichi and not now.riichi:
        yield SideEffect(Effect.RIICHI_GONE if old.riichi_paid else Effect.UNPAID_RIICHI_GONE, (wind,))
    elif was.riichi_at != now.riichi_at:
        yield SideEffect(Effect.RIICHI_MOVED if was.riichi else Effect.RIICHI_NEW, (wind,))


def _of_the_hand(
    wind: Wind, was: SeatWish, now: SeatWish, asked: Changes, exact: bool
) -> Iterator[SideEffect]:
    if was.norths != now.norths:
        yield SideEffect(Effect.NORTHS, (wind,))
    if any(isinstance(change, SetTenpai) for change in asked):
        return
    if was.tenpai != now.tenpai:
        yield SideEffect(Effect.TENPAI if now.tenpai else Effect.NOTEN, (wind,))
    if swapped := (Counter(_faces(now.hand, exact)) - Counter(_faces(was.hand, exact))).total():
        yield SideEffect(Effect.HAND_TILES, (wind,), count=swapped)


def _of_the_pond(
    wind: Wind, was: SeatWish, now: SeatWish, asked: Changes, exact: bool
) -> Iterator[SideEffect]:
    if len(was.pond) != len(now.pond):
        yield SideEffect(Effect.POND_LENGTH, (wind,))
    if any(isinstance(change, SetClean) for change in asked):
        return
    flips = [change for change in asked if isinstance(change, CallDiscard | UncallDiscard | ChangeDiscard)]
    # What a flipped discard does to its own pond is the flip's result, and is told as that.
    if was.clean != now.clean and not flips:
        yield SideEffect(Effect.CLEAN if now.clean else Effect.SPOILT, (wind,))
    chosen = {index_of(flip.at, len(was.pond)) for flip in flips if isinstance(flip, ChangeDiscard)}
    pairs = enumerate(zip(_faces(was.pond, exact), _faces(now.pond, exact), strict=False))
    if swapped := sum(old != new and index not in chosen for index, (old, new) in pairs):
        yield SideEffect(Effect.POND_TILES, (wind,), count=swapped)


def _of_the_melds(wind: Wind, was: SeatWish, now: SeatWish, exact: bool) -> Iterator[SideEffect]:
    old, new = (
        Counter(
            (meld.kind, meld.source, meld.at, meld.turn, _faces(meld.tiles, exact)) for meld in seat.melds
        )
        for seat in (was, now)
    )
    gone, come = (old - new).total(), (new - old).total()
    if gone != come:
        yield SideEffect(
            Effect.MELD_GONE if gone > come else Effect.MELD_NEW, (wind,), count=abs(gone - come)
        )
    if gone and come:
        yield SideEffect(Effect.MELD_ALTERED, (wind,))


def _faces(tiles: Sequence[Tile | None], exact: bool) -> tuple[Tile, ...]:
    return tuple(tile if exact else Tile(tile.kind) for tile in tiles if tile)
