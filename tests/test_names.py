import ast
from collections import Counter
from pathlib import Path

import nagashi


def test_no_class_name_is_defined_twice():
    modules = (ast.parse(path.read_text("utf-8")) for path in Path(nagashi.__file__).parent.rglob("*.py"))
    names = Counter(node.name for tree in modules for node in tree.body if isinstance(node, ast.ClassDef))
    assert names
    assert [name for name, count in names.items() if count > 1] == []
