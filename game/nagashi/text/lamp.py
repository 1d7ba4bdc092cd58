"""The lamp, the waits and refused wins in words."""

from typing import Any

from nagashi.engine.lamp import Lamp
from nagashi.engine.legal import Refusal
from nagashi.engine.nagashi import Spoiler
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tenpai import Furiten
from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, tile_name


def spoiler_label(spoiler: Spoiler, names: SeatNames) -> str:
    """A few words to point at the tile with."""
    return say(f"lamp.label.{spoiler.cause}", **spoiler_blanks(spoiler, names))


def lamp_words(lamp: Lamp, names: SeatNames, rules: Ruleset) -> tuple[str, str]:
    """A heading and a sentence about the viewer's own pond."""
    if not lamp.played:
        return say("lamp.not_played.title"), say("lamp.not_played.body", rules=rules.name)
    if spoiler := lamp.spoiler:
        return say("lamp.ended.title"), say(f"lamp.ended.{spoiler.cause}", **spoiler_blanks(spoiler, names))
    return say("lamp.alive.title", count=lamp.clean), say("lamp.alive.body", count=lamp.clean)


def furiten_sentence(kind: Furiten, blamed: Tile, rules: Ruleset) -> str:
    ends = f".{rules.play.furiten_ends}" if kind is Furiten.MISSED_WIN else ""
    return say(f"furiten.{kind}{ends}", tile=tile_name(blamed))


def refusal_words(refusal: Refusal, rules: Ruleset) -> tuple[str, str]:
    title = say("refusal.title", tile=tile_name(refusal.tile))
    if refusal.furiten and refusal.because_of:
        return title, furiten_sentence(refusal.furiten, refusal.because_of, rules)
    return title, say("refusal.dead" if refusal.dead else "refusal.no_yaku")


def spoiler_blanks(spoiler: Spoiler, names: SeatNames) -> dict[str, Any]:
    """What a sentence about the end of a nagashi may name."""
    caller, opening = ("", "") if spoiler.by is None else (names.name(spoiler.by), names.title(spoiler.by))
    return tile_and_call(spoiler) | {"number": spoiler.index + 1, "caller": caller, "Caller": opening}


def tile_and_call(spoiler: Spoiler) -> dict[str, Any]:
    tile = tile_name(spoiler.tile) if spoiler.tile else ""
    return {"tile": tile, "call": say(f"call.{spoiler.call}") if spoiler.call else ""}
