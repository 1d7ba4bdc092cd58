"""What a one-line text box makes of the text that is typed or pasted into it."""

import re
import unicodedata
from itertools import dropwhile

_BREAKS = r"\t\n\v\f\r\x85\u2028\u2029"
_JOINERS = "\u200c\u200d"


def is_shown(character: str) -> bool:
    """Joiners are part of the spelling in some scripts, unlike other formatting and control codes."""
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def cleaned_line(text: str) -> str:
    """Line breaks and tabs become a space between words, and nothing at either end."""
    parts = (part for part in re.split(f"[{_BREAKS}]", unicodedata.normalize("NFC", text)) if part)
    return "".join(filter(is_shown, " ".join(parts)))


def from_first_letter(text: str) -> str:
    """Marks and joiners at the start of a line have no letter to belong to."""
    return "".join(dropwhile(lambda character: unicodedata.category(character) in ("Cf", "Mn", "Me"), text))
