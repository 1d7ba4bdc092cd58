import re
from pathlib import Path

import pytest

from tools.app.notices import notices


def sections_of(text):
    parts = re.split(r"\n={80}\n(.+)\n={80}\n", text)
    return {name.split()[0].lower(): body for name, body in zip(parts[1::2], parts[2::2], strict=True)}


def test_the_application_carries_every_licence():
    sections = sections_of(notices())
    expected = {
        "nagashi": "Permission is hereby granted",
        "python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "fonts": "NotoSansKR-Regular.ttf: (c) 2014",
        "pygame-ce": "GNU LESSER GENERAL PUBLIC LICENSE",
        "pygame_gui": "SIL OPEN FONT LICENSE",
        "fpdf2": "GNU LESSER GENERAL PUBLIC LICENSE",
        "budoux": "Apache License",
        "jansou": "Permission is hereby granted",
        "fonttools": "Permission is hereby granted",  # a dependency's dependency
        "libraries": "Sam Lantinga",  # SDL's
        "gpl": "GNU GENERAL PUBLIC LICENSE",
    }
    assert [name for name, words in expected.items() if words not in sections[name]] == []
    assert "pytest" not in sections
    assert all(name in sections["pillow"].lower() for name in ("harfbuzz", "brotli"))


@pytest.mark.skipif(not Path("/usr/share/doc/zlib1g/copyright").exists(), reason="needs Debian or Ubuntu")
def test_a_library_copied_from_the_system_brings_its_notice():
    libraries = [str(path) for path in Path("/lib").glob("*/libz.so.1")] + ["/opt/python/libpython3.so"]
    assert "Jean-loup Gailly" in sections_of(notices(libraries=libraries))["zlib1g"]
