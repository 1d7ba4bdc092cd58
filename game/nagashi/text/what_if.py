"""A flipped fact in words, and why a flip cannot be made."""

from functools import partial

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile
from nagashi.errors import InputError
from nagashi.text.catalogue import has, say
from nagashi.text.names import SeatNames, error_message, listed, tile_name, wind_name
from nagashi.training.scenarios.builder import flips
from nagashi.training.scenarios.what_if import Change


def change_sentence(change: Change, names: SeatNames | None = None) -> str:
    if isinstance(change, Ruleset):
        return say("flip.rules", rules=change.name)
    if isinstance(change, flips.AddCounters):
        added = {"honba": change.honba, "sticks": change.sticks}
        return say("flip.added", what=listed(say(f"table.{n}", count=c) for n, c in added.items() if c))
    if isinstance(change, flips.LastHand):
        return say("flip.last_hand")
    wind = int(change.wind)
    if names:
        seat = names.position.seat_of(wind)
        of_seat = partial(say, you=seat == names.own, who=names.title(seat))
    else:
        of_seat = partial(say, who=wind_name(wind))
    match change:
        case flips.SetTenpai(tenpai=tenpai):
            return of_seat("flip.tenpai" if tenpai else "flip.noten")
        case flips.SetDead(dead=dead):
            return of_seat("flip.dead" if dead else "flip.alive")
        case flips.SetCalled(called=called):
            return of_seat("flip.open" if called else "flip.concealed")
        case flips.SetRiichi(riichi=riichi):
            return of_seat("flip.riichi" if riichi else "flip.no_riichi")
        case flips.WinLastTile():
            return of_seat("flip.last_tile")
        case flips.WinFalsely():
            return of_seat("flip.false_win")
        case flips.SetClean(clean=clean):
            return of_seat("flip.clean" if clean else "flip.spoilt")
    counted = "place" if change.at > 0 else "place_last" if change.at == -1 else "place_from_end"
    place = of_seat(f"flip.{counted}", count=abs(change.at))
    match change:
        case flips.CallDiscard():
            return say("flip.called", discard=place)
        case flips.UncallDiscard():
            return say("flip.not_called", discard=place)
        case flips.ChangeDiscard(tile=Tile() as tile):
            return say("flip.tile", discard=place, tile=tile_name(tile))
    return say("flip.five", discard=place)


def why_not(error: InputError) -> str:
    """The builder's refusal of a flip, reworded where it would speak of wishes or seeds."""
    key = f"what_if.why.{error.key}"
    return say(key) if has(key) else error_message(error)
