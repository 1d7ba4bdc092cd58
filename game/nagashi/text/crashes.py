"""Telling the user about an error that nobody planned for."""

from nagashi.errors import InputError
from nagashi.files.base.crash_log import write_crash_log
from nagashi.text.catalogue import say
from nagashi.text.names import error_message


def log_sentence(error: Exception) -> str:
    """Write the log, and say where it is or why there is none."""
    try:
        return say("error.log_written", path=write_crash_log(error))
    except InputError as problem:
        return error_message(problem)
