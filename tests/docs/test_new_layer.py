"""docs/new-layer.md, followed in a copy of the repository and on the real PyTorch."""

import json
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.conftest import ROOT
from tests.docs.pages import Block, assert_prints, blocks_of, commands_of, tokens_of

pytestmark = pytest.mark.frameworks

GUIDE = "new-layer.md"
AS_MAXIMUM = """
def as_maximum(t, node):
    slope = f"self.slope.reshape(-1, *[1] * {node.rank - 2})"
    node.covered("shared")
    custom(t, node, [f"return torch.maximum(x, x * {slope})"], {}, own=["slope"])
    t.bind(node, slope="slope")


BUILDERS["prelu"] = as_maximum
"""


def append(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def released_blocks():
    tokens = tokens_of(ROOT / "tests" / "docs" / "released_layer.md")
    return [Block(token.info, token.content) for token in tokens if token.tag == "code"]


@pytest.fixture(params=["today", "released"])
def clone(space, monkeypatch, request):
    """With the files of today's guide or of the released one added, and nothing else changed."""
    for folder in ("harness", "adapters", "reports", "cases"):
        shutil.copytree(ROOT / folder, space.folder / folder)
    for block in blocks_of(GUIDE, "python", "yaml") if request.param == "today" else released_blocks():
        append(space.folder / block.file, block.text)
    monkeypatch.setenv("PYTHONPATH", str(space.folder / "harness"))
    return space


def results_in(clone):
    return json.loads((clone.folder / "layerproof-report" / "results.json").read_text())["results"]


def test_the_layer_is_loaded_judged_fuzzed_and_documented(clone):
    for command in commands_of(GUIDE):
        done = clone.cli(*command.words[1:])
        assert done.returncode == 0, done.stderr
        assert_prints(command, done.stdout)
    assert [result["verdict"] for result in results_in(clone)] == ["pass"] * 8
    page = clone.cli("schema", "--markdown").stdout
    assert "## prelu" in page and "One slope for all channels" in page and "`prelu_as_maximum`" in page


@pytest.mark.parametrize("clone", ["today"], indirect=True)
def test_a_wrong_kernel_is_named_by_the_case_and_found_by_the_fuzzer(clone):
    append(clone.folder / "adapters/torch/layers/basic.py", AS_MAXIMUM)
    clone.cli("run", "prelu", "-t", "torch", "-t", "tfjs")
    assert {(r["target"], r["id"].endswith("slope=2]"), r["verdict"], r["cause"]) for r in results_in(clone)} == {
        ("torch", False, "pass", None),
        ("torch", True, "fail", "prelu_as_maximum"),
        ("tfjs", False, "not_implemented", None),
        ("tfjs", True, "not_implemented", None),
    }
    fuzzed = clone.cli(*commands_of(GUIDE)[-1].words[1:])
    assert "fail prelu: the larger of x and slope * x is taken" in fuzzed.stdout


def test_the_layer_works_from_an_installed_package_with_a_copy_of_an_adapter(space, monkeypatch):
    layer, case, builder = blocks_of(GUIDE, "python", "yaml")
    _, project = blocks_of(GUIDE, "toml")
    space.write("package/pyproject.toml", project.text)
    space.write("package/my_layers/prelu.py", layer.text)
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", "site", "./package"]
    subprocess.run(install, check=True)
    monkeypatch.setenv("PYTHONPATH", str(space.folder / "site"))
    shutil.copytree(ROOT / "adapters" / "torch", space.folder / "my_torch")
    append(space.folder / "my_torch/layers/basic.py", builder.text)
    space.write("layerproof.toml", '[targets.mine]\nadapter = "my_torch"\n')
    space.write("slopes.yaml", case.text)

    done = space.cli("run", "slopes.yaml", "-t", "mine")

    assert done.returncode == 0, done.stderr
    assert [result["verdict"] for result in results_in(space)] == ["pass"] * 8
    assert "`torch.nn.PReLU` in torch" in space.cli("schema", "--markdown").stdout


def test_the_layer_works_from_a_listed_file(space):
    layer, case, _ = blocks_of(GUIDE, "python", "yaml")
    space.write("my_layers.py", layer.text)
    space.write("layerproof.toml", blocks_of(GUIDE, "toml")[0].text)
    space.write("slopes.yaml", case.text)
    assert "Valid: 1 case, 8 instances." in space.cli("validate", "slopes.yaml").stdout
