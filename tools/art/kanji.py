"""Finds the typeface and renders single characters from it."""

import subprocess
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Font = ImageFont.FreeTypeFont

FAMILY = "Noto Serif CJK JP"
EM = 1200


class FontError(Exception):
    """The typeface cannot be found."""


def load_font(path: Path | None) -> Font:
    """Open the Japanese face of a font file or collection; the other regions shape some strokes otherwise."""
    path = path or _installed_font()
    for index in count():
        try:
            font = Font(path, EM, index)
        except OSError:
            break
        if (font.getname()[0] or "").startswith(FAMILY):
            return font
    raise FontError(f"no {FAMILY} in {path}: install fonts-noto-cjk or pass --font")


def _installed_font() -> Path:
    try:
        return Path(
            subprocess.check_output(["fc-match", "--format=%{file}", f"{FAMILY}:bold"], encoding="utf-8")
        )
    except (OSError, subprocess.CalledProcessError) as error:
        raise FontError(f"fc-match could not look for {FAMILY}: pass --font") from error


def glyph(font: Font, character: str, spread: int) -> Image.Image:
    """A mask cropped to the ink. `spread` fattens the hairlines, which would vanish on a small tile."""
    mask = Image.new("L", (2 * EM, 2 * EM))
    ImageDraw.Draw(mask).text((EM, EM), character, 255, font, anchor="mm", stroke_width=spread)
    return mask.crop(mask.getbbox())
