"""One window at a time on a data folder, since two would overwrite each other's saves."""

from filelock import BaseFileLock, FileLock, Timeout

from nagashi.errors import InputError
from nagashi.files.base import disk, paths


class AlreadyOpen(InputError):
    def __init__(self) -> None:
        super().__init__("already_open")


def claim_data_folder() -> BaseFileLock:
    """Keep the result: the claim lasts as long as it does, and ends with the process however that dies."""
    lock = FileLock(paths.user("window.lock"), blocking=False)
    with disk.writing(paths.user()):
        paths.user().mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise AlreadyOpen from None
    return lock
