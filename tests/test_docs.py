import re
import tomllib
from pathlib import Path

import pytest

from nagashi.files.rulesets.ruleset_file import inline_ruleset
from tools import ruleset_table

ROOT = Path(__file__).resolve().parents[1]


def test_the_ruleset_tables_are_those_of_the_ruleset_files():
    assert ruleset_table.PAGE.read_text("utf-8") == ruleset_table.page()


def test_the_example_house_ruleset_loads():
    example = re.search(r"```toml\n(.*?)```", ruleset_table.PAGE.read_text("utf-8"), re.DOTALL)[1]
    assert inline_ruleset(tomllib.loads(example)).nagashi.value == "baiman"


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in _anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def _anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
