"""Windows reads and writes text in a legacy code page unless it is told otherwise."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# ruff's rule for this sees only the few paths whose type it can infer.
ARGUMENTS_BEFORE_ENCODING = {"read_text": 0, "write_text": 1}


def lacks_encoding(call):
    before = ARGUMENTS_BEFORE_ENCODING.get(getattr(call.func, "attr", None))
    return len(call.args) == before and all(keyword.arg != "encoding" for keyword in call.keywords)


def test_text_is_read_and_written_in_a_named_encoding():
    files = [path for folder in ("game", "tests", "tools") for path in (ROOT / folder).rglob("*.py")]
    calls = [
        (path, node)
        for path in files
        if "_text(" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
    ]
    assert calls
    assert [f"{path.relative_to(ROOT)}:{call.lineno}" for path, call in calls if lacks_encoding(call)] == []
