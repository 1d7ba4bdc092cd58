"""What a one-line text box makes of the text that is typed or pasted into it."""

import re
import unicodedata

_BREAKS = r"\t\n\v\f\r\x85\u2028\u2029"


def _has_width(character: str) -> bool:
    """pygame_gui fails on text that has none."""
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Mn", "Me", "Zl", "Zp")


def on_one_line(text: str) -> str:
    """Line breaks and tabs become a space between words, and nothing at either end."""
    parts = (part for part in re.split(f"[{_BREAKS}]", unicodedata.normalize("NFC", text)) if part)
    return "".join(filter(_has_width, " ".join(parts)))
