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


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
