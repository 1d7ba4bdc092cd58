"""The player's preferences."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.base import disk, paths
from nagashi.files.base.documents import Format
from nagashi.files.rulesets import ruleset_file
from nagashi.players.levels import Level

FORMAT = Format(version=2, kilobytes=64)
RulesetId = Annotated[str, Meta(pattern=r"^[^\x00]*$")]
Speed = Literal["slow", "normal", "fast", "instant"]
PaperSize = Literal["a4", "letter"]
PAPERS = get_args(PaperSize)
TextSize = Literal["normal", "large", "largest"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT.version
    language: Literal["en", "ja"] = "en"
    ruleset: RulesetId = "tenhou"
    compared: tuple[RulesetId, ...] = ("tenhou", "ema-2016", "house-win")
    length: Annotated[int, Meta(ge=1, le=2)] = 1
    level: Level = Level.STANDARD
    speed: Speed = "normal"
    theme: Literal["dark", "light"] = "dark"
    text_size: TextSize = "normal"
    tile_labels: bool = True
    all_lamps: bool = False
    dora_tint: bool = True
    tsumogiri_marks: bool = True
    show_waits: bool = True
    show_useful: bool = True
    show_safe: bool = True
    always_nagashi: bool = False  # the panel follows a lit lamp however long its odds
    autoplay_settlement: bool = True
    skip_calls: bool = False
    auto_win: bool = False
    auto_discard: bool = True
    reduced_motion: bool = False
    sound: bool = True
    welcomed: bool = False  # the first-run question has been answered
    beginner: bool = False  # said so at the first run, and so the course begins with First steps
    predict_first: bool = False
    coach: Literal["on_request", "after_each_move"] = "on_request"
    paper: PaperSize = "a4"
    fullscreen: bool = False
    own_seats: dict[str, Annotated[int, Meta(ge=0, le=3)]] = {}  # in records, by fingerprint, the latest last


def settings_path() -> Path:
    return paths.user("settings.json")


def load_settings() -> Settings:
    path = settings_path()
    with disk.reading(path):
        stored = FORMAT.read_json(path, Settings, "settings_damaged") if path.exists() else Settings()
    chosen, *compared = map(_migrated_choice, (stored.ruleset, *stored.compared))
    settings = replace(stored, ruleset=chosen, compared=tuple(compared))
    has_paths, settings = settings != stored, replace(settings, format=FORMAT.version)
    if has_paths:
        with suppress(InputError):  # a folder that cannot be written is reported at the next change
            save_settings(settings)
    return settings


def _migrated_choice(stored: str) -> str:
    """Format 1 could name a file anywhere. One outside a data folder is copied in, to stay chosen."""
    path = Path(stored)
    if path.is_absolute() and not os.path.lexists(path.parent.parent / settings_path().name):
        with suppress(InputError):
            return ruleset_file.adopt(path).id
    name = PureWindowsPath(stored).name  # which takes either kind of slash
    return stored if name == stored else ruleset_file.FILED + name


def save_settings(settings: Settings) -> None:
    FORMAT.write(settings_path(), msgspec.json.format(msgspec.json.encode(settings)))
