from graphlib import TopologicalSorter

import pytest


def test_no_module_is_in_an_import_cycle():
    """`lint-imports` compares siblings, and so misses a cycle through a package's own `__init__`."""
    graph = pytest.importorskip("grimp", reason="needs the lint extra").build_graph("nagashi", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
