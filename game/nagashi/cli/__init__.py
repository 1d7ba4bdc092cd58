"""The `nagashi` command. Each module in COMMANDS has `configure(parser)` and `run(arguments)`."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from nagashi.cli.arguments import COMMANDS, Parser, language_among
from nagashi.errors import InputError
from nagashi.text.catalogue import say, set_language
from nagashi.text.crashes import log_sentence
from nagashi.text.names import error_message

CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        return _run(words)
    except InputError as error:
        print(f"nagashi: {error_message(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        in_output = error.errno if isinstance(error, OSError) and error.filename is None else None
        if in_output in CLOSED_PIPE and _command(words) != "window":
            _drop_output()  # the reader, such as `head`, has seen enough
            return 141
        if in_output == errno.ENOSPC:
            _drop_output()
            print(f"nagashi: {say('error.output_full')}", file=sys.stderr)
            return 2
        message = say("error.unexpected", cause=type(error).__name__, log=log_sentence(error))
        print(f"nagashi: {message}", file=sys.stderr)
        if getattr(sys, "frozen", False) and _command(words) == "window":
            import_module("nagashi.ui.main.launch").say_without_a_window(message)
        return 70


def _drop_output() -> None:
    """Python would complain again as it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _command(words: list[str]) -> str:
    return words[0] if words and words[0] in COMMANDS else "window"


def _run(words: list[str]) -> int:
    set_language(language_among(words))
    name = _command(words)
    command = import_module(f"nagashi.cli.{name}")
    parser = Parser(
        prog="nagashi" if name == "window" else f"nagashi {name}", description=say(f"cli.{name}.about")
    )
    command.configure(parser)
    parser.add_language()
    arguments = parser.parse_args(words if name == "window" else words[1:])
    set_language(arguments.lang or "en")  # in case the option was abbreviated
    status: int = command.run(arguments)
    print(end="", flush=True)  # so that a full disk is met here
    return status
