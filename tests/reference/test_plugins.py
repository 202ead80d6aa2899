"""Layers, faults and conventions from an installed package or a project's files."""

import json
import subprocess
import sys
from typing import ClassVar

import pytest

from layerproof import LayerproofError, api
from layerproof.reference.faults import fault
from layerproof.reference.layer import LAYERS, Layer
from layerproof.reference.layers.standardizing import Standardizing

IMPORTS = """
from typing import ClassVar

from layerproof.reference.conventions import declare_convention
from layerproof.reference.faults import fault
from layerproof.reference.layer import Layer
"""
DOUBLING = '''
from tiny.constants import FACTOR


class Doubling(Layer):
    """Twice the input."""

    kind: ClassVar = "doubling"

    def forward(self, x, call):
        return x * FACTOR


@fault("tripled", workaround="Divide by 1.5.")
class Tripled(Doubling):
    """The factor is 3."""

    def forward(self, x, call):
        return x * 3.0
'''
MANIFEST = """
[families.scaling]
title = "Scaling"
version = "1.0"
program = "adapter.py"
needs = [{ requirements = ["numpy"] }]
"""
ADAPTER = """
import os

from layerproof_kit import Framework, Translator, serve


class Scaling(Translator):
    builders = {"doubling": lambda t, node: t.emit(f"{node.symbol} = lambda x: x * {os.environ['FACTOR']}")}

    def begin(self):
        self.emit("def read(array):\\n    return array, array.dtype.name")

    def prepare(self):
        self.emit(*(f"{tensor.symbol} = {tensor.data}" for tensor in self.instance.inputs))

    def forward(self, step):
        self.emit(f"y = {self.model}({step.input.symbol})")


serve(lambda family, variants: Framework({"scaling": "1.0"}, Scaling))
"""


@pytest.fixture
def install(space, monkeypatch):
    """Lays out the package `tiny` as an installer does, with this text as its entry point's module."""
    monkeypatch.setenv("PYTHONPATH", str(space.folder / "site"))

    def install(text, factor="2.0", module="tiny.layers"):
        space.write("site/tiny/__init__.py", "")
        space.write("site/tiny/constants.py", f"FACTOR = {factor}\n")
        space.write("site/tiny/layers.py", IMPORTS + text)
        space.write(
            "site/tiny_layers-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny-layers\nVersion: 1.0\n"
        )
        space.write("site/tiny_layers-1.0.dist-info/entry_points.txt", f"[layerproof.layers]\ntiny = {module}\n")

    return install


@pytest.fixture
def run_doubling(space):
    """Runs one case of the plugin's layer on a target that multiplies by `factor`, and returns its result."""
    space.write(
        "cases/one.yaml", "title: Doubles\nmodel: doubling\ninputs: {x: {shape: [4, 3]}}\nsteps: [{forward: x}]\n"
    )
    space.write("scaling/adapter.py", ADAPTER)
    space.write("scaling/manifest.toml", MANIFEST)

    def run(factor, settings=""):
        target = f'adapter = "scaling"\npython = {json.dumps(sys.executable)}\nenv = {{ FACTOR = "{factor}" }}\n'
        space.write("layerproof.toml", f"{settings}[targets.scaling]\n{target}")
        done = space.cli("run", "cases", "-t", "scaling")
        assert done.returncode != 2, done.stderr
        [result] = json.loads((space.folder / "layerproof-report" / "results.json").read_text())["results"]
        return result["verdict"], result["cause"]

    return run


def test_its_layer_is_judged_and_its_fault_is_named(install, run_doubling):
    install(DOUBLING)
    assert run_doubling(2) == ("pass", None)
    assert run_doubling(3) == ("fail", "tripled")


def test_a_change_anywhere_in_its_package_is_not_served_from_the_cache(install, run_doubling):
    install(DOUBLING)
    assert run_doubling(2) == ("pass", None)
    install(DOUBLING, factor="2.25")
    assert run_doubling(2) == ("fail", None)


def test_its_layer_is_unknown_again_once_it_is_uninstalled(space, install, run_doubling, monkeypatch):
    install(DOUBLING)
    assert space.cli("validate", "cases").returncode == 0
    monkeypatch.delenv("PYTHONPATH")
    assert "unknown layer `doubling`" in space.cli("validate", "cases").stderr


def test_it_can_add_a_fault_to_a_built_in_layer(space, install):
    install('''
from layerproof.reference.layers.batch_norm import BatchNorm


@fault("shifted")
class Shifted(BatchNorm):
    """A constant is added."""

    def forward(self, x, call):
        return super().forward(x, call) + 0.37
''')
    space.case()
    space.fakes(fake={"DEFECT": "offset"})
    assert "Cause: a constant is added" in space.cli("explain", "cases/plain.yaml", "-t", "fake").stdout


def test_its_layer_gets_the_faults_of_its_base_but_for_those_that_it_is_exempt_from(space, install):
    install("""
from layerproof.reference.layers.layer_norm import LayerNorm


class Novel(LayerNorm):
    kind: ClassVar = "novel_norm"
    exempt_faults: ClassVar = ("beta_ignored",)
""")
    page = space.cli("schema", "--markdown").stdout
    rows = {line.split("`")[1]: line for line in page.splitlines() if line.startswith("| `")}
    assert "novel_norm" in rows["epsilon_outside_root"]
    assert "novel_norm" not in rows["beta_ignored"]
    assert page.count("torch.nn.LayerNorm") == 1


@pytest.mark.parametrize(
    ("text", "module", "words"),
    [
        (
            'class Mine(Layer):\n    kind: ClassVar = "gru"\n',
            "tiny.layers",
            ["two layers are named `gru`", "layerproof.reference.layers.recurrent.Gru and tiny.layers.Mine"],
        ),
        (
            'declare_convention("tied_maximum", "Which?", {"any": "any"})\n',
            "tiny.layers",
            ["two conventions are named `tied_maximum`", '"Which?"'],
        ),
        ('class Mine(Layer):\n    kind: ClassVar = "sequential"\n', "tiny.layers", ["`sequential` is reserved"]),
        (
            "import absent_library\n",
            "tiny.layers",
            ["layers.py:6: the plugin `tiny` cannot be imported", "'absent_library'", "the package `tiny-layers`"],
        ),
        ("def (\n", "tiny.layers", ["the plugin `tiny` cannot be imported: SyntaxError", "layers.py, line 6"]),
        ("", "gone.layers", ["the plugin `tiny` cannot be imported", "No module named 'gone'"]),
    ],
    ids=["kind", "convention", "container", "import", "syntax", "missing"],
)
def test_a_clash_or_a_broken_plugin_is_an_error_even_for_a_case_of_other_layers(space, install, text, module, words):
    install(text, module=module)
    space.case()
    done = space.cli("validate", "cases")
    assert done.returncode == 2
    assert [word for word in words if word not in " ".join(done.stderr.split())] == [], done.stderr


def test_a_class_outside_any_plugin_is_not_registered():
    class Stray(Layer):
        kind: ClassVar = "stray"

    assert "stray" not in LAYERS


def test_a_fault_of_a_base_must_name_its_layers():
    with pytest.raises(TypeError, match="must name its layers in `of`"):
        fault("nameless")(Standardizing)


def test_a_layer_is_found_without_importing_the_others():
    code = "import sys, layerproof.reference.registry as r; r.vocabulary().layers['dense']; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in modules if ".layers." in name or ".distributions." in name] == [
        "layerproof.reference.layers.dense"
    ]


# Layers in a project's own files.

OWN_FILE = "from typing import ClassVar\nfrom layerproof.api.layers import Layer, fault\n" + DOUBLING.replace(
    "from tiny.constants import FACTOR", "FACTOR = 2.0"
)
EDITED_BETWEEN_RUNS = """
from pathlib import Path
from layerproof import api

text = Path("mine.py").read_text()
for factor in ("2.0", "2.5", "3.0"):
    Path("mine.py").write_text(text.replace("FACTOR = 2.0", f"FACTOR = {factor}"))
    [result] = api.run("cases", targets="scaling", output=None).results
    print(result.verdict, result.cause)
"""


def test_a_listed_file_adds_layers_and_faults_and_is_run_again_when_it_changes(space, run_doubling):
    space.write("mine.py", OWN_FILE)
    assert run_doubling(3, 'layers = ["mine.py"]\n') == ("fail", "tripled")
    done = subprocess.run([sys.executable, "-c", EDITED_BETWEEN_RUNS], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["fail tripled", "fail tripled", "pass None"], done.stderr
    space.write("layerproof.toml", "")
    assert "unknown layer `doubling`" in space.cli("validate", "cases").stderr


@pytest.mark.parametrize(
    ("listed", "words"),
    [("gone.py", "there is no file `gone.py`"), ("mine.py", "mine.py:2: the file of layers cannot be run: NameError")],
)
def test_a_listed_file_that_is_missing_or_broken_is_an_error(space, listed, words):
    space.write("mine.py", "import math\nclass Mine(Layer): ...\n")
    space.write("layerproof.toml", f'layers = ["{listed}"]\n')
    with pytest.raises(LayerproofError, match=words):
        api.schema()
