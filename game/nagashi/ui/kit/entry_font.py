"""Our fonts behind pygame_gui's interface for a font, since its own has no fallback."""

import pygame
from pygame_gui.core.interfaces import IGUIFontInterface

from nagashi.ui.kit.fonts import EUROPEAN, Typeface


class EntryFont(IGUIFontInterface):
    underline = False
    underline_adjustment = 0.0

    def __init__(self, size: int) -> None:
        # The caret is placed by measuring part of a word, so a later accent must not change that part's font.
        self._face = Typeface(size, bold=False, first=EUROPEAN)

    def size(self, text: str) -> tuple[int, int]:
        return self._face.width(text), self._face.main.size(" ")[1]

    def get_rect(self, text: str) -> pygame.Rect:
        return pygame.Rect((0, self._face.main.get_ascent()), self.size(text))

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        return [(0, width, 0, height, width) for width, height in map(self.size, text)]

    def get_point_size(self) -> int:
        return self._face.size

    def get_padding_height(self) -> int:
        return 1 - self._face.main.get_descent()

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return self.render_premul_to(text, text_color, self.size(text), self.get_rect(text).topleft)

    def render_premul_to(
        self, text: str, text_colour: pygame.Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> pygame.Surface:
        """The position is where the baseline starts."""
        surface, (x, baseline) = pygame.Surface(surf_size, pygame.SRCALPHA), surf_position
        surface.blit(self._face.render(text, text_colour), (x, baseline - self._face.main.get_ascent()))
        return surface.premul_alpha() if all(surf_size) else surface
