"""What can be checked of an example without running it: that it parses, and that all it names exists."""

import ast
import importlib.util
import inspect
import re
import subprocess
import tomllib
from pathlib import Path

import typer

from layerproof import api
from layerproof.api.project import Project
from layerproof.cli.commands import app
from layerproof.port.sides import ModelSpec, parse_side
from layerproof.reference.registry import vocabulary
from tests.conftest import ROOT

INSTALLED_ELSEWHERE = {"onnx", "transformers"}  # by tests/port/test_onnx.py, in an environment of its own


def parsed(group, name, words):
    """The arguments that the program's own parser makes of these words."""
    context = group.make_context(name, [], resilient_parsing=True)
    command = group.get_command(context, words[0])
    assert command, f"{name} has no command {words[0]}"
    if hasattr(command, "commands") and words[1:]:
        return parsed(command, words[0], words[1:])
    return command.make_context(words[0], list(words[1:]), parent=context).params


def listed(value):
    return [value] if isinstance(value, str) else list(value or ())


def layerproof(*words):
    given, project = parsed(typer.main.get_command(app), "layerproof", words), Project()
    sides = [parse_side(given[key]) for key in ("source", "port", "model") if key in given]
    for side in (side for side in sides if isinstance(side, ModelSpec) and side.function):
        assert f"def {side.function}(" in Path(side.place).read_text(), side
    targets = [name for key in ("target", "targets", "names") for name in listed(given.get(key))]
    project.targets(targets + [side.target for side in sides if isinstance(side, ModelSpec)])
    assert set(listed(given.get("layers"))) <= set(vocabulary().layers)
    if cases := listed(given.get("case") or (words[0] != "fuzz" and given.get("cases"))):
        project.select(cases, given.get("layers") or (), given.get("tags") or ())


def make(*goals):
    subprocess.run(["make", "--dry-run", *goals], cwd=ROOT, check=True, capture_output=True)


def pip(action, *requirements):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert action == "install"
    for requirement in set(requirements) - INSTALLED_ELSEWHERE:
        own = re.fullmatch(r"\.(?:\[(\w+)\])?", requirement)
        assert own[1] in (None, *extras) if own else importlib.util.find_spec(requirement), requirement


def python(program, *words):
    assert (
        importlib.util.find_spec(words[0]) if program == "-m" else Path(program).is_file() or (ROOT / program).is_file()
    )


def pytest(*paths):
    assert all((ROOT / path).exists() for path in paths)


def dask(*words):
    from distributed.cli import dask_scheduler, dask_worker

    {"scheduler": dask_scheduler, "worker": dask_worker}[words[0]].main.make_context(words[0], list(words[1:]))


def resolve_command(command):
    program, *words = command.words
    {check.__name__: check for check in (layerproof, make, pip, python, pytest, dask)}[program](*words)


def resolve_python(code):
    """Each call of a public function fits its signature."""
    for call in (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)):
        module, _, name = ast.unparse(call.func).rpartition(".")
        if module == "api" or name in ("assert_conforms", "assert_matches"):
            inspect.signature(getattr(api, name)).bind(*call.args, **{word.arg: word.value for word in call.keywords})
