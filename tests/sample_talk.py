"""A teacher's talk that keeps its scenarios' own rules. Its second slide is three discards from nagashi."""

from pathlib import Path

SAMPLE = Path(__file__).parent / "fixtures" / "typed" / "talk-own-rules.toml"
