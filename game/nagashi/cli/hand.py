"""`nagashi hand`: a hand's sets, and its waits, fastest discards or value."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from nagashi.cli.arguments import WIND_WORDS, Parser, choice_word, whole_number
from nagashi.engine.readings import HandReading
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, Tile, notation
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.text import any_hand as words
from nagashi.text.catalogue import say
from nagashi.text.results import yaku_rows
from nagashi.text.sets import group_names
from nagashi.training.any_hand.entered import EnteredHand, Occasion, WinFacts, meld_of, one_tile, typed_tiles
from nagashi.training.any_hand.study import HandStudy, Prospect, ScoredWin, study

_SWITCHES = ("tsumo", "riichi", "double_riichi", "ippatsu")
YAKUMAN_HAN = 13


def configure(parser: Parser) -> None:
    def option(name: str, **how: Any) -> None:
        parser.add_argument(f"--{name.replace('_', '-')}", help=say(f"cli.hand.{name}"), **how)

    parser.add_argument("tiles", metavar="TILES", nargs="+", help=say("cli.hand.tiles"))
    for name in ("meld", "closed_kan", "dora_indicators", "ura_indicators"):
        option(name, metavar="TILES", action="append", default=[])
    option("win", metavar="TILE")
    for name in _SWITCHES:
        option(name, action="store_true")
    option(
        "occasion",
        type=choice_word,
        choices=list(map(str, Occasion)),
        default=Occasion.ORDINARY,
    )
    option("seat", metavar="S", default="south")
    option("round", metavar="WIND", default="east")
    option("norths", metavar="N", type=whole_number(0, COPIES), default=0)
    parser.add_rules("tenhou")
    parser.add_json()


def run(arguments: Namespace) -> int:
    rules, hand = load_ruleset(arguments.rules), _entered(arguments)
    found = study(hand, rules)
    print(json.dumps(_as_json(found)) if arguments.json else "\n".join(_as_text(hand, found, rules)))
    return 0


def _entered(arguments: Namespace) -> EnteredHand:
    def tiles(texts: list[str]) -> tuple[Tile, ...]:
        return typed_tiles(" ".join(texts).replace(",", " "))

    facts = WinFacts(
        occasion=Occasion(arguments.occasion),
        seat=_wind(arguments.seat),
        round=_wind(arguments.round.rstrip("1234 ") or arguments.round),  # "south 4", as `settle` takes it
        norths=arguments.norths,
        **{name: getattr(arguments, name) for name in _SWITCHES},
    )
    melds = [meld_of(tiles([text])) for text in arguments.meld]
    melds += [meld_of(tiles([text]), closed=True) for text in arguments.closed_kan]
    win = None if arguments.win is None else one_tile(arguments.win)
    dora, ura = tiles(arguments.dora_indicators), tiles(arguments.ura_indicators)
    return EnteredHand(tiles(arguments.tiles), tuple(melds), win, dora, ura, facts)


def _wind(text: str) -> int:
    if (wind := WIND_WORDS.get(text.strip().lower())) is None:
        raise InputError("hand.wind", text=text)
    return wind


def _named(kinds: Iterable[int]) -> list[str]:
    return [str(Tile(kind)) for kind in kinds]


def _as_json(found: HandStudy) -> dict[str, object]:
    win, prospect = found.win, found.prospect
    value = win.value if win else None
    each = YAKUMAN_HAN if value and value.yakuman else 1
    reading = win.reading if win else found.readings[0]
    return {
        "shanten": -1 if found.complete else prospect.shanten,
        "waits": [] if found.discards else _named(wait.tile.kind for wait in found.waits),
        "sets": [notation(sorted(group.tiles)) for group in reading.groups],
        "han": (value.han or value.yakuman * each) if value else None,
        "fu": value.fu if value else None,
        "yaku": {name: count * each for name, count in value.yaku} if value else {},
        "points": win.points if win and value else None,
        "limit": value.limit if value else None,
        "discards": [
            {
                "tile": str(after.discard),
                "shanten": after.shanten,
                "useful": _named(after.useful),
                "copies": after.copies,
            }
            for after in found.discards
        ],
    }


def _as_text(hand: EnteredHand, found: HandStudy, rules: Ruleset) -> Iterator[str]:
    yield words.headline(found)
    if found.complete:
        yield say("cli.hand.name_win")
    yield from map(_in_sets, [found.win.reading] if found.win else found.readings)
    yield from words.remarks(hand, found, rules)
    if found.win:
        yield from _value_lines(found.win)
    elif found.discards:
        yield f"\n{say('any_hand.discards')}"
        yield from (f"  {after.discard}  {_outlook(after)}" for after in found.discards)
        yield say("any_hand.speed_only")
    elif found.waits:
        yield "\n" + say("any_hand.waits", tiles=" ".join(str(wait.tile) for wait in found.waits))
        for wait in found.waits:
            ron, tsumo = words.by_ron_and_tsumo(wait)
            yield f"  {wait.tile}  {say('any_hand.left', count=wait.left)}  {ron}  {tsumo}"
    elif useful := found.prospect.useful:
        yield f"{say('any_hand.useful', count=found.prospect.copies)}  {notation(map(Tile, useful))}"


def _outlook(prospect: Prospect) -> str:
    return f"{words.standing_and_useful(prospect)}  {notation(map(Tile, prospect.useful))}".rstrip()


def _in_sets(reading: HandReading) -> str:
    named = zip(reading.groups, group_names(reading), strict=True)
    return "  " + " | ".join(
        f"{notation(sorted(group.tiles))} {name}"
        + f" ({notation(map(Tile, group.needs))})" * bool(group.needs)
        for group, name in named
    )


def _value_lines(win: ScoredWin) -> Iterator[str]:
    if value := win.value:
        yaku = [(row.name, row.figure) for row in yaku_rows(value)]
        fu = [
            (f"{line.name} {notation(sorted(line.tiles))}".rstrip(), say("any_hand.fu", count=line.fu))
            for line in words.fu_lines(win)
        ]
        for rows in filter(None, (yaku, fu, words.payment_rows(win))):
            yield ""
            yield from (f"  {name}: {figure}" for name, figure in rows)
