"""Write the tables in docs/rulesets.md from the ruleset files. Run as `python -m tools.ruleset_table`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.text.catalogue import say
from nagashi.text.rules import option_name, value_label

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rulesets.md"
MARKER = "<!-- Everything below is written by `python -m tools.ruleset_table`. -->\n"
MARKS = {"stated": "S", "observed": "O", "reported": "R", "assumed": "**?**", "house": "H"}


def row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def cell(rules: Ruleset, key: str) -> str:
    if not options.applies(rules, key):
        return "–"
    return f"{value_label(key, options.value_of(rules, key))} <sup>{MARKS[rules.source(key).status]}</sup>"


def values(key: str) -> str:
    choices = options.choices(key)
    if not choices:
        return "one whole number per place, adding up to 0"
    if len(choices) > 6:
        return f"{choices[0]} to {choices[-1]}"
    return ", ".join(
        f"`{str(choice).lower()}` ({value_label(key, choice)})".replace(f" ({choice})", "")
        for choice in choices
    )


def tables() -> Iterator[str]:
    rulesets = bundled_rulesets()
    yield from ("", "## The bundled rulesets", "", row(["Id", "Name", "In short"]), row(["---"] * 3))
    yield from (row([f"`{rules.id}`", rules.name, rules.summary]) for rules in rulesets)
    for section in options.SECTIONS:
        keys = [key for key in options.KEYS if key.startswith(f"{section}.")]
        yield from ("", f"### {say(f'section.{section}')}", "")
        yield from (row(["", *(f"`{rules.id}`" for rules in rulesets)]), row(["---"] * (len(rulesets) + 1)))
        yield from (row([option_name(key), *(cell(rules, key) for rules in rulesets)]) for key in keys)
    yield from ("", "## Keys and values", "", row(["Key", "Meaning", "Values"]), row(["---"] * 3))
    yield from (row([f"`{key}`", option_name(key), values(key)]) for key in options.KEYS)


def page() -> str:
    introduction = PAGE.read_text("utf-8").partition(MARKER)[0]
    return introduction + MARKER + "\n".join(tables()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
