"""docs/tutorial.md, followed on the real tinygrad."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from layerproof import api
from layerproof.api.project import Project
from layerproof.targets.environments import folder_of
from tests.conftest import ROOT

EXAMPLE = ROOT / "examples" / "tinygrad"


def blocks(language):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def lines(*texts):
    return [line for text in texts for line in text.splitlines() if line]


def finished(name):
    return (EXAMPLE / name).read_text(encoding="utf-8")


def test_the_python_blocks_add_up_to_the_finished_adapter():
    _docstring, *code = lines(finished("adapter.py"))
    assert lines(*blocks("python")) == code


def test_the_toml_blocks_add_up_to_the_finished_files():
    assert lines(*blocks("toml")) == lines(finished("layerproof.toml"), finished("manifest.toml"))


@pytest.fixture
def reader(space):
    """In a folder of their own, with the finished files."""
    shutil.copytree(EXAMPLE, space.folder, dirs_exist_ok=True)
    return space


@pytest.mark.frameworks
@pytest.mark.parametrize("session", blocks("console"), ids=["targets_test", "run"])
def test_each_command_prints_what_the_tutorial_shows(reader, session):
    command, *shown = lines(session)
    done = reader.cli(*shlex.split(command.removeprefix("$ layerproof ")))
    assert done.returncode == 0, done.stdout + done.stderr
    assert [line for line in done.stdout.splitlines() if line in shown] == shown


@pytest.mark.frameworks
def test_without_the_convention_the_running_variance_is_wrong(reader):
    reader.write("manifest.toml", blocks("toml")[1])
    [result] = reader.run("smoke/gradients", targets="tinygrad").results
    assert result.verdict == "fail" and "running_var" in result.message


def run_in_tinygrad(script):
    """In the target's environment, which holds only tinygrad and NumPy, and with no compiler on PATH."""
    [target] = Project().targets(["tinygrad"])
    command = [folder_of(target) / "venv" / "bin" / "python", "-I", "-c", script]
    env = {**os.environ, "PATH": "", "CACHELEVEL": "0"}
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.frameworks
def test_the_script_of_the_finding_raises_inside_tinygrad(reader):
    [command] = blocks("sh")
    done = run_in_tinygrad(reader.cli(*shlex.split(command.partition(">")[0])[1:]).stdout)
    assert done.stderr.endswith("ZeroDivisionError: float division by zero\n")
    assert re.findall(r'File "(.*?)"', done.stderr)[-1].endswith("tinygrad/nn/__init__.py")


@pytest.mark.frameworks
def test_the_script_of_a_green_instance_passes(reader):
    done = run_in_tinygrad(api.repro("smoke/output", target="tinygrad"))
    assert (done.returncode, done.stdout) == (0, "all as expected\n"), done.stderr
