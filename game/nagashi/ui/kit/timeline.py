"""Easing, and a sequence of beats that can be played, paused and sought.

What is drawn is a pure function of the beat and its progress, so skipping and rewinding change no state.
"""

from collections.abc import Sequence
from typing import NamedTuple


def clamp(progress: float) -> float:
    return max(0.0, min(1.0, progress))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease(progress: float) -> float:
    t = clamp(progress)
    return t * t * (3 - 2 * t)


def part(progress: float, start: float, end: float) -> float:
    """Progress through one stretch of an animation."""
    return clamp((progress - start) / (end - start))


class Beat(NamedTuple):
    motion: float  # seconds
    hold: float  # then this long to read, when playing by itself


class Timeline:
    def __init__(self, beats: Sequence[Beat], playing: bool) -> None:
        self.beats = beats
        self.index = 0
        self.elapsed = 0.0
        self.playing = playing
        self._frozen = False

    @classmethod
    def once(cls, seconds: float) -> "Timeline":
        """A single motion, which starts now."""
        return cls([Beat(seconds, 0)], playing=False)

    @property
    def progress(self) -> float:
        motion = self.beats[self.index].motion
        return clamp(self.elapsed / motion) if motion else 1

    @property
    def at_last(self) -> bool:
        return self.index == len(self.beats) - 1

    @property
    def moving(self) -> bool:
        return self.progress < 1 and not self._frozen

    def update(self, dt: float) -> None:
        if self._frozen:
            return
        self.elapsed += dt
        if self.playing and self.at_last:
            self.playing = self.progress < 1
        elif self.playing and self.elapsed >= sum(self.beats[self.index]):
            self.index, self.elapsed = self.index + 1, 0

    def toggle(self) -> None:
        """Pausing stops the sticks in mid-air. Playing from the end starts again."""
        if not self.playing and self.at_last and self.progress == 1:
            self.seek(0)
        self._frozen, self.playing = self.playing, not self.playing

    def seek(self, index: int) -> None:
        """Show that beat's motion and then wait."""
        self.index, self.elapsed = max(0, min(index, len(self.beats) - 1)), 0
        self.playing = self._frozen = False

    def finish_motion(self) -> None:
        self.elapsed = max(self.elapsed, self.beats[self.index].motion)

    def skip(self) -> None:
        self.seek(len(self.beats) - 1)
        self.finish_motion()
