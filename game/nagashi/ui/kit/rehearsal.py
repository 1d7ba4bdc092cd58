"""Drawing a screen unseen before it opens, so that its first frame finds its tiles and lettering made."""

import time
from collections.abc import Callable, Hashable

from pygame.typing import RectLike

from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Memory, Ui
from nagashi.ui.kit.painter import Recorder
from nagashi.work import Work

# Seconds of processor time, so that a busy machine gets as far. The first may share a frame with other work.
_TRIES = (0.003, 0.003, *[0.010] * 10)


class _OutOfTime(Exception):
    pass


class _Unseen(Ui):
    deadline = 0.0

    def _stroke(self, area: RectLike, paint: Callable[..., object], *arguments: Hashable) -> None:
        if time.thread_time() > self.deadline:
            raise _OutOfTime


def rehearsing(draw: Callable[[Ui], object], like: Canvas) -> Work[None]:
    """`draw` cannot pause, so it is cut short and begun again. Each try finds more made, and gets further."""
    ui = _Unseen(Recorder(like.surface), like.colours, like.text_scale, like.labels)
    ui.aids, memory = like.aids, Memory()
    ui.links.open = lambda term, rules: None  # so that the glossary's terms are looked for
    for seconds in _TRIES:
        yield
        ui.deadline = time.thread_time() + seconds
        ui.begin(memory, live=False)
        try:
            draw(ui)
        except _OutOfTime:
            continue
        break
    yield  # so that the screen opens in a frame of its own
