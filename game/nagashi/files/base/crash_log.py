"""The log of an error that nobody planned for."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from nagashi import __version__
from nagashi.files.base import disk, paths


def write_crash_log(error: BaseException) -> Path:
    heading = f"Nagashi {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    path = disk.unused_path(paths.user("logs"), f"error-{datetime.now():%Y-%m-%d-%H%M%S}", ".log")
    report = heading + "".join(traceback.format_exception(error))
    disk.write_atomically(path, report.encode(errors="backslashreplace"))
    return path
