"""Each page's commands and programs are run in its order, in a reader's folder, and print what the page shows.

Only those in NOT_RUN and FOLLOWED_ELSEWHERE are merely resolved, so a new example runs unless it is added there. The
catalogue is cut down to the cases that the page names and a few more, and the default targets to one.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from layerproof import api, locations
from layerproof.cli.commands import app
from layerproof.gate.baseline_file import read_baseline
from layerproof.port.mapfile import read_map
from layerproof.targets.configuration import load_configuration
from layerproof.targets.manifests import read_manifest
from tests.conftest import ROOT
from tests.docs.pages import PAGES, Block, assert_prints, blocks_of, commands_of
from tests.docs.resolving import resolve_command, resolve_python

NOT_RUN = {
    r"^make |^pytest tests/": "CI does",
    r"^pip install": "tests/test_installation.py installs the package",
    r"^python benchmarks/": "it takes minutes",
    r"^dask |--scheduler": "tests/runner/test_cluster.py has a cluster",
    r"^layerproof bisect|api\.bisect": "it installs many releases; tests/bisection runs a part",
    r"^layerproof compare mxnet=": "tests/port/test_examples.py runs it",
    r"^layerproof targets$": "it measures every environment of this suite; tests/targets runs it on a small cache",
    r"-t torchsharp": "it needs .NET and NuGet",
    r"-t tensorflow-probability": "four slow imports; tests/frameworks runs these cases on each",
    r"FusedBatchNorm": "it needs PyTorch in this process; tests/frameworks/test_custom_layers.py runs it",
    r"assert_conforms\((nn\.|lambda)": "it needs PyTorch in this process; tests/frameworks has such calls",
    r"assert_matches": "it needs PyTorch in this process; tests/kernels/test_matching.py runs it",
}
FOLLOWED_ELSEWHERE = {
    "kernels.md": "tests/kernels/test_matching.py",
    "new-layer.md": "tests/docs/test_new_layer.py",
    "onnx.md": "tests/port/test_onnx.py",
    "porting.md": "tests/port/test_examples.py",
    "protocol.md": "tests/targets/conftest.py",
    "tutorial.md": "tests/examples/test_tutorial.py",
}
ALWAYS = ["smoke/output", "batch_norm/reported/accumulate", "activation/nan"]
FLAGS = blocks_of("cases.md", "yaml")[0].text
OWN_TARGETS = 'default_targets = ["tfjs"]\n[targets.mine]\nbase = "tfjs"\n'

# What a page takes its reader to have: a folder to start from, files, built-in cases, and an earlier command.
FOLDERS = {
    "onnx.md": "examples/ports/minilm",
    "porting.md": "examples/ports/gluon_to_torch",
    "tutorial.md": "examples/tinygrad",
}
FILES = {
    "cases.md": {"flags.yaml": FLAGS},
    "gate.md": {"layerproof.toml": ""},
    "pytest.md": {
        "layer-cases/flags.yaml": FLAGS,
        "src/blocks.py": "from mxnet.gluon.nn import BatchNorm as FusedNorm",
    },
}
CASES = {"probability.md": ["probability/weibull"]}
DONE_BEFORE = {"scaling.md": "layerproof check --update"}


def narrow_catalogue(page, folder):
    words = {
        word for block in blocks_of(page, "sh", "console", "python") for word in re.findall(r"\w+(?:/\w+)+", block.text)
    }
    for name in {*ALWAYS, *CASES.get(page, ()), *words}:
        if (file := ROOT / "cases" / f"{name}.yaml").is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder / f"{name}.yaml")
    return folder


def is_run(page, text):
    return page not in FOLLOWED_ELSEWHERE and not any(re.search(pattern, text) for pattern in NOT_RUN)


def run(command):
    program, *words = command.words
    if program == "layerproof":
        done = CliRunner().invoke(app, words, env=command.variables, catch_exceptions=False)
        status, output = done.exit_code, done.stdout
    else:
        words = [Path(sys.executable).with_name(program), *words]
        done = subprocess.run(words, env={**os.environ, **command.variables}, capture_output=True, text=True)
        status, output = done.returncode, done.stdout
    compares_releases = re.match(r"layerproof (diff|check) .*@", str(command))
    assert status in ((0, 1) if compares_releases else (0,)), f"{command}\n{output}{done.stderr}"
    assert output or "-o" in command.words, f"`{command}` printed nothing"
    assert_prints(command, output)
    if command.redirected:
        Path(command.redirected).write_text(output, encoding="utf-8")


@pytest.mark.frameworks
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks_of(page, "sh", "console", "python") and page != "new-layer.md"]
)
def test_the_commands_and_programs_work(page, space, monkeypatch, tmp_path_factory):
    for name, text in {"layerproof.toml": OWN_TARGETS, **FILES.get(page, {})}.items():
        space.write(name, text)
    if page in FOLDERS:
        shutil.copytree(ROOT / FOLDERS[page], space.folder, dirs_exist_ok=True)
    narrow, names = narrow_catalogue(page, tmp_path_factory.mktemp("cases")), {}
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    for block in [Block("sh", DONE_BEFORE.get(page, "")), *blocks_of(page)]:
        if block.file:
            space.write(block.file, block.text)
        elif block.language == "python" and is_run(page, block.text):
            monkeypatch.setattr(locations, "CASES", narrow)
            exec(block.text, names)
        elif block.language == "python" and page != "tutorial.md":  # whose blocks are pieces of one file
            resolve_python(block.text)
        for command in block.commands:
            runs = is_run(page, str(command))
            monkeypatch.setattr(locations, "CASES", narrow if runs else ROOT / "cases")
            if command.words[0] == "cd":
                shutil.copytree(ROOT / command.words[1], space.folder, dirs_exist_ok=True)
            else:
                (run if runs else resolve_command)(command)


@pytest.mark.parametrize("page", [page for page in PAGES if page not in ("new-layer.md", "tutorial.md")])
def test_the_files_are_valid(page, space):
    for block in blocks_of(page, "yaml"):
        keys, file = yaml.safe_load(block.text).keys(), space.write("example.yaml", block.text)
        if "title" in keys:
            assert not api.validate(file).inconclusive
        else:
            assert read_baseline(file) if "checked" in keys else read_map(file)
    for block in blocks_of(page, "toml"):
        (space.folder / "layer-cases").mkdir(exist_ok=True)
        file = space.write("manifest.toml", block.text)
        assert read_manifest(space.folder) if "[families." in block.text else load_configuration(file)


@pytest.mark.parametrize("page", PAGES)
def test_no_example_hides_in_a_block_that_is_not_read(page):
    assert {block.language for block in blocks_of(page)} <= {"sh", "console", "python", "yaml", "toml", "json", "text"}
    assert all(block.text.startswith("$ ") for block in blocks_of(page, "console"))
    assert [block for block in blocks_of(page, "text") if re.search(r"^(\$|layerproof) ", block.text, re.M)] == []


def test_each_exception_is_still_needed():
    examples = [str(command) for page in PAGES for command in commands_of(page)]
    examples += [block.text for page in PAGES for block in blocks_of(page, "python")]
    assert [pattern for pattern in NOT_RUN if not any(re.search(pattern, text) for text in examples)] == []
    assert all(page in (ROOT / test).read_text() for page, test in FOLLOWED_ELSEWHERE.items())


def test_the_fused_example_is_the_one_that_is_run():
    assert blocks_of("pytest.md", "python")[0].text in (ROOT / "examples/custom_layer/test_fused.py").read_text()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("layerproof bisect smoke/output -t mxnet --since 1.6", "No such option"),
        ("layerproof run smoke/outputs -t torchsharp", "no case file"),
        ("layerproof check --scheduler HOST -t torchsharp:jit", "variant"),
        ("layerproof compare torch=source.py:build torch=source.py:build", "no such file"),
        ("make tests-all", "non-zero"),
        ("pip install '.[cluster]'", "cluster"),
    ],
)
def test_a_stale_command_is_noticed_without_being_run(space, line, complaint):
    with pytest.raises(Exception, match=complaint):
        resolve_command(*Block("sh", line).commands)
