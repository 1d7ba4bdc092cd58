"""How long slow work may go on within one frame."""

import time
from collections.abc import Callable

WORK_PER_FRAME = 0.008  # seconds


def frame_budget(seconds: float = WORK_PER_FRAME) -> Callable[[], bool]:
    """Starts the clock, and returns a test of whether any of the time is left."""
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() < deadline
