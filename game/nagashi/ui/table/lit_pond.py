"""A pond with its lamp, as a picture for a page."""

from dataclasses import dataclass

from pygame import FRect

from nagashi.ui.kit.cards import Pond
from nagashi.ui.kit.controls import Ui
from nagashi.ui.table import lamp_light


@dataclass(frozen=True)
class LitPond(Pond):
    lamp: float = 1  # the strength of the light

    def draw_beneath(self, ui: Ui, frame: FRect) -> None:
        if self.lamp:
            lamp_light.draw_light(ui, frame.inflate(self.size / 3, self.size / 3), self.lamp)
