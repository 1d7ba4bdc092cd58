import re

from tools.app.notices import notices


def test_the_application_carries_every_licence():
    parts = re.split(r"\n={80}\n(.+)\n={80}\n", notices())
    sections = {name.split()[0].lower(): text for name, text in zip(parts[1::2], parts[2::2], strict=True)}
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
    }
    assert [name for name, words in expected.items() if words not in sections[name]] == []
    assert "pytest" not in sections
