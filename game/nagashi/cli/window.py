"""`nagashi [FILE]`: open the window."""

import gc
import os
from argparse import Namespace
from pathlib import Path

from nagashi import __version__
from nagashi.cli.arguments import COMMANDS, Parser
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.text.catalogue import say


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=_file, help=say("cli.window.file"))
    parser.add_rules(None)
    parser.add_seed()
    parser.add_argument("--version", action="version", version=f"Nagashi {__version__}")


def _file(text: str) -> Path:
    """A bare word that names no file is most likely a command, misspelt or misplaced."""
    if text.isalpha() and not os.path.lexists(text):
        raise InputError("command_unknown", name=text, valid=COMMANDS)
    return Path(text)


def run(arguments: Namespace) -> int:
    return open_window(arguments, file=arguments.file)


def open_window(arguments: Namespace, file: Path | None = None, lesson: str | None = None) -> int:
    rules = load_ruleset(arguments.rules) if arguments.rules else None
    gc.disable()  # importing makes many objects and no garbage
    try:
        from nagashi.ui.main.launch import launch
    except ImportError as error:
        from importlib import metadata

        if any(metadata.distributions(name="pygame")):
            raise InputError("pygame_clash") from error
        raise
    finally:
        gc.freeze()
        gc.enable()
    launch(file, rules, arguments.seed, arguments.lang, lesson)
    return 0
