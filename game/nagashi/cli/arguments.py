"""What the commands' arguments share."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from nagashi.errors import InputError
from nagashi.text.catalogue import languages, say

COMMANDS = ("settle", "hand", "check", "review", "simulate", "odds", "learn", "export")
WIND_WORDS = {
    name: wind
    for wind, names in enumerate(("e east 東", "s south 南", "w west 西", "n north 北"))
    for name in names.split()
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Bad arguments get one line, like any other bad input."""
        if message.startswith("argument --scores:"):  # argparse may take "-500,30500,…" for an option
            raise InputError("scores_missing")
        raise InputError("usage", cause=message)

    def add_rules(self, default: str | None) -> None:
        self.add_argument("--rules", metavar="R", default=default, help=say("cli.rules"))

    def add_seed(self) -> None:
        self.add_argument("--seed", metavar="N", type=seed_number, help=say("cli.seed"))

    def add_language(self) -> None:
        self.add_argument("--lang", type=str.lower, choices=languages(), help=say("cli.lang"))

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help=say("cli.json"))


def language_among(words: list[str]) -> str:
    """Read ahead of the other arguments, whose help and complaints are worded in it."""
    parser = Parser(add_help=False, allow_abbrev=False)
    parser.add_language()
    return parser.parse_known_args(words)[0].lang or "en"


def choice_word(text: str) -> str:
    """So that `Four-Winds` is the choice `four_winds`."""
    return text.lower().replace("-", "_")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.strip())  # as in 10,000
        if not (digits.isdecimal() and len(digits) < 30 and low <= int(digits) <= high):
            raise argparse.ArgumentTypeError(say("cli.not_in_range", text=text[:30], low=low, high=high))
        return int(digits)

    return parse


seed_number = whole_number(0, 2**63 - 1)
