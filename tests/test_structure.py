"""No imports run in a circle, and one class name means one thing."""

import ast
import collections
import graphlib
import re

import pytest

from tests.conftest import ROOT

ADAPTERS = [path.parent for path in sorted(ROOT.glob("adapters/*/adapter.py"))]


def python_imports(root):
    """Each module below `root` with those of them that it imports, also inside a function or only for types."""
    files = {".".join(path.relative_to(root).with_suffix("").parts): path for path in root.rglob("*.py")}
    files = {name.removesuffix(".__init__"): path for name, path in files.items()}
    graph = {name: set() for name in files}
    for name, path in files.items():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                package = path.relative_to(root).parts[: -node.level] if node.level else ()
                base = ".".join(filter(None, [*package, node.module]))
                graph[name] |= {f"{base}.{x.name}" if f"{base}.{x.name}" in files else base for x in node.names}
    return {name: imported & files.keys() - {name} for name, imported in graph.items()}


def javascript_imports(root):
    files = [path for path in root.rglob("*.js") if "node_modules" not in path.parts]
    pattern = re.compile(r"""(?:from |require\(|import\()["'](\.[^"']+)["']""")
    return {path: {(path.parent / name).resolve() for name in pattern.findall(path.read_text())} for path in files}


def circle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


@pytest.mark.parametrize("root", [ROOT / "harness", ROOT / "adapters" / "kit", *ADAPTERS], ids=lambda path: path.name)
def test_no_python_imports_run_in_a_circle(root):
    graph = python_imports(root)
    assert graph
    assert circle(graph) == []


def test_no_javascript_imports_run_in_a_circle():
    graph = javascript_imports(ROOT / "adapters" / "tfjs")
    assert any(graph.values())
    assert circle(graph) == []


def test_a_circle_through_a_function_and_a_relative_import_is_found(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "one.py").write_text("from . import two")
    (tmp_path / "a" / "two.py").write_text("def late():\n    from a.one import x")
    assert set(circle(python_imports(tmp_path))) == {"a.one", "a.two"}


def test_no_class_name_is_defined_twice_in_the_harness():
    places = collections.defaultdict(list)
    for path in (ROOT / "harness").rglob("*.py"):
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.ClassDef):
                places[node.name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
