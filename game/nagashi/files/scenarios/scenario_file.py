"""Scenario files: the wishes as typed and, once saved, the exact hand that was built from them."""

import re
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from nagashi.engine import turn
from nagashi.engine.hand import PlayedHand
from nagashi.engine.red_fives import count_reds, with_reds
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import parse_tiles
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.moves import StoredDeal, parse_action, restore_deal, store_deal
from nagashi.files.base.toml_fields import (
    LANGUAGES,
    WORD_LIMITS,
    Table,
    read_number,
    read_table,
    read_words,
    table_text,
    typed_as,
)
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios.wish_fields import READERS, read_wind, read_wishes, wish_table
from nagashi.training.scenarios.builder import conflicts
from nagashi.training.scenarios.builder.facts import meets
from nagashi.training.scenarios.builder.flips import turned
from nagashi.training.scenarios.builder.search import rebuilding
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes, position_of, spelt_out, winds
from nagashi.training.scenarios.scenario import Rebuilt, Scenario, Words, in_language
from nagashi.training.scenarios.side_effects import side_effects
from nagashi.work import Work, finish

FORMAT = Format(version=2, kilobytes=32)
LINE_WIDTH = 100
KEYS = ("format", *WORD_LIMITS, "seat", "rules", "seed", *READERS, "built")
BUILT_KEYS = ("stop", "wall", "moves")


def bundled_scenarios() -> list[Path]:
    """The scenarios that come with the game, in teaching order."""
    return sorted(paths.bundled("saves", "scenarios").glob("*.toml"))


def user_scenarios() -> list[Path]:
    return shelves.files_in(paths.user("scenarios"), ".toml")


def load_scenario(path: Path) -> Scenario:
    return finish(loading(path))


def loading(path: Path) -> Work[Scenario]:
    """`load_scenario` in slices, since a file of wishes alone has to be built."""
    with disk.reading(path):
        return (yield from building(FORMAT.read_toml(path), path.stem))


def save_scenario(scenario: Scenario, replacing: Path | None = None) -> Path:
    """Write to the user's folder, never over another file than `replacing`."""
    title = in_language(scenario.title, LANGUAGES[0])
    path = replacing or shelves.titled_path(paths.user("scenarios"), "scenario", title, ".toml")
    FORMAT.write(path, scenario_text(scenario).encode())
    return path


def building(document: Table, untitled: str) -> Work[Scenario]:
    """From a whole file, or from the table that a talk carries."""
    FORMAT.check_table(document)
    table = read_table("", ruleset_file.with_format_handed_down(document), KEYS)
    title = _title(table.get("title", untitled[: WORD_LIMITS["title"]]))
    caption = read_words("caption", table.get("caption", ""))
    if "rules" not in table:
        raise InputError("scenario_rules", valid=ruleset_file.bundled_ids())
    rules, seat = (
        ruleset_file.read_carried("rules", table["rules"]),
        read_wind("seat", table.get("seat", "east")),
    )
    if seat not in winds(rules):
        raise InputError("wish_no_north")
    wishes, seed = read_wishes(table, seat), read_number("seed", table.get("seed", 0))
    script, rebuilt = yield from _script(table.get("built"), wishes, rules, seed)
    return Scenario(title, wishes, script, seat, caption, seed, rebuilt)


def scenario_text(scenario: Scenario) -> str:
    head: Table = {"format": FORMAT.version, "title": _title(scenario.title)}
    if scenario.caption:
        head["caption"] = read_words("caption", scenario.caption)
    head |= {"seat": scenario.seat.name.lower(), "rules": ruleset_file.carried(scenario.rules)}
    head |= {"seed": scenario.seed} | wish_table(scenario.wishes, scenario.seat)
    headed = [name for name, value in head.items() if isinstance(value, dict) and name not in WORD_LIMITS]
    sections = [f"[{name}]\n{table_text(head.pop(name))}" for name in headed]
    return "\n".join([table_text(head), *sections, _built_text(scenario.script)])


def _title(value: Any) -> Words:
    title = read_words("title", value)
    if not all(text.strip() for text in ([title] if isinstance(title, str) else title.values())):
        raise InputError("scenario_title", most=WORD_LIMITS["title"])
    return title


def _script(built: Any, wishes: Wishes, rules: Ruleset, seed: int) -> Work[tuple[PlayedHand, Rebuilt | None]]:
    """The stored hand while it meets the wishes; otherwise a new one that keeps what tiles it can."""
    stored = None if built is None else _stored(read_table("built", built, BUILT_KEYS), wishes, rules)
    if stored and meets(stored, spelt_out(wishes, rules)):
        return stored, None
    if built is not None and stored is None:
        # Its tiles can stay even where the rules now have other red fives.
        with suppress(InputError):
            reds = count_reds(parse_tiles(str(read_table("built", built, BUILT_KEYS)["wall"])))
            stored = _stored(built, wishes, with_reds(rules, reds))
    script = yield from rebuilding(wishes, rules, seed, stored.states if stored else ())
    return script, None if built is None else Rebuilt(side_effects(stored, script) if stored else None)


def _stored(built: Table, wishes: Wishes, rules: Ruleset) -> PlayedHand | None:
    """None if it cannot be played, as after an edit of the rules, and there are wishes to build from."""
    if missing := [key for key in BUILT_KEYS if key not in built]:
        raise InputError("scenario_built", name=missing[0])
    conflicts.check_table(wishes, rules)
    wall, moves = (typed_as(str, f"built.{key}", built[key]) for key in ("wall", "moves"))
    actions = [parse_action(move) for move in re.split(r"[,\n]", moves) if move.strip()]
    stop = read_number("built.stop", built["stop"])
    if not 0 <= stop <= len(actions):
        raise InputError("scenario_built", name="stop")
    try:
        deal = restore_deal(StoredDeal(**asdict(position_of(wishes, rules)), wall=wall), rules)
        return PlayedHand(rules, *turned(deal, actions, wishes.dealer)).stopping_at(stop)
    except (turn.IllegalAction, InputError) as error:
        if any(wishes.of(wind) != SeatWish() for wind in Wind) or wishes.ending:
            return None
        raise InputError("scenario_unplayable", rules=rules.name) from error


def _built_text(script: PlayedHand) -> str:
    # Files count seats from East, so that editing the round keeps the hand.
    deal, actions = turned(script.deal, script.actions, -script.deal.position.dealer)
    wall = textwrap.fill(store_deal(deal).wall, LINE_WIDTH)
    # Lines break only between moves.
    moves = textwrap.fill(", ".join(str(action).replace(" ", "~") for action in actions), LINE_WIDTH)
    return (
        f'[built]\nstop = {script.stop}\nwall = """\n{wall}"""\nmoves = """\n{moves.replace("~", " ")}"""\n'
    )
