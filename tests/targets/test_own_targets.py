"""Targets that the user defines: by interpreter, requirements, variables and command."""

import json
import re
import sys
import venv

import pytest

from layerproof import api
from layerproof.api.project import Project
from layerproof.errors import LayerproofError
from layerproof.targets.protocol import encode_instance
from layerproof.targets.target import TargetUnavailable
from tests.conftest import ROOT
from tests.targets.packages import make_wheel


def test_an_existing_interpreter_is_used_and_gets_nothing_installed(tiny):
    own = tiny.space.folder / "nightly"
    venv.create(own, symlinks=True)
    [packages] = own.glob("lib/*/site-packages")
    (packages / "tinyframe.py").write_text("VERSION = '2.0.dev1'")
    before = set(own.rglob("*"))
    tiny.configure('python = "nightly/bin/python"')
    seen = tiny.install()
    assert (seen["tinyframe"], seen["prefix"]) == ("2.0.dev1", str(own))
    assert {path for path in own.rglob("*") if "__pycache__" not in path.parts} == before
    assert not tiny.cache.exists()


def test_an_interpreter_beside_the_configuration_is_not_looked_up_on_path(tiny, monkeypatch):
    (tiny.space.folder / "my-python").symlink_to(sys.executable)
    monkeypatch.setenv("PYTHONPATH", str(tiny.space.write("build/tinyframe.py", "VERSION = 'source'").parent))
    tiny.configure('python = "./my-python"')
    assert tiny.install()["tinyframe"] == "source"


def test_an_interpreter_that_is_not_there_is_named(tiny):
    tiny.configure('python = "gone/bin/python"')
    with pytest.raises(TargetUnavailable, match=r"cannot run .*gone/bin/python"):
        tiny.install()


def test_a_version_cannot_be_asked_of_an_existing_interpreter(tiny):
    tiny.configure('python = "python3"')
    with pytest.raises(LayerproofError, match="runs whichever release you installed"):
        tiny.install("tiny@2.0.0")


def test_extra_requirements_and_variables_reach_the_worker(tiny):
    make_wheel(tiny.wheels, "plugin", "3.0.0")
    patch = make_wheel(tiny.space.folder / "local", "patch", "0.1.0")
    plain = tiny.install()
    tiny.configure(f'requirements = ["plugin>=3", "./local/{patch.name}"]\nenv = {{ TINY_MODE = "fast", TINY_N = 4 }}')
    seen = tiny.install()
    assert [seen[key] for key in ("plugin", "patch", "TINY_MODE", "TINY_N")] == ["3.0.0", "0.1.0", "fast", "4"]
    assert seen["prefix"] != plain["prefix"]


def test_a_target_built_on_a_family_takes_its_release_and_adds_typed_variants(space):
    space.write("layerproof.toml", '[targets.old]\nbase = "mxnet@1.6.0:hybrid"\nenv = { OMP_NUM_THREADS = 8 }')
    [target] = Project().targets(["old:no-onednn"])
    assert (target.family_name, target.version, target.variants) == ("mxnet", "1.6.0", ("hybrid", "no-onednn"))
    assert target.needs.env["OMP_NUM_THREADS"] == "8"


@pytest.mark.parametrize(
    "name",
    ["tiny;touch hit", "tiny@$(touch hit)", "tiny@1.0`touch hit`", "tiny:a|touch hit", "tiny@1 -e .", "tiny@1/../x"],
)
def test_a_name_with_shell_or_path_syntax_is_refused_before_anything_starts(tiny, name):
    with pytest.raises(LayerproofError, match="is not a target"):
        tiny.install(name)
    assert not tiny.cache.exists() and not list(tiny.space.folder.rglob("hit"))


def test_a_requirement_is_neither_an_option_nor_shell_text(tiny):
    for requirement in ("--version", "tinyframe; touch hit"):
        tiny.configure(f'requirements = ["{requirement}"]')
        with pytest.raises(TargetUnavailable, match="failed"):
            tiny.install()
    assert not list(tiny.space.folder.rglob("hit"))


def command_target(space, code, *arguments):
    space.write("worker.py", code)
    words = [sys.executable, "-I", "-S", "worker.py", *arguments]  # neither the kit nor NumPy can be imported
    space.write("layerproof.toml", f"[targets.plain]\ncommand = {json.dumps(words)}")


def test_the_words_of_a_command_arrive_as_written(space, documented_worker):
    word = "$(touch hit); `touch hit` *"
    command_target(space, documented_worker.replace('{"plain": "1.0"}', '{"word": sys.argv[1]}'), word)
    assert api.install_targets("plain")[0].versions == {"word": word}
    assert not (space.folder / "hit").exists()


def test_the_documented_worker_is_judged_without_the_kit(space, documented_worker):
    command_target(space, documented_worker)
    space.write(
        "axes.yaml",
        """
        title: Any axis
        matrix: {axis: [1, 2, -1]}
        model: {batch_norm: {axis: $axis}}
        inputs: {x: {shape: [2, 3, 4, 5]}}
        steps: [eval, forward: x]
        """,
    )
    verdicts = {result.id: result.verdict for result in space.run("axes.yaml", "smoke/reload", targets="plain").results}
    assert verdicts == {"smoke/reload": "not_implemented", **{f"axes[axis={axis}]": "pass" for axis in (1, 2, -1)}}


def test_a_command_runs_in_the_configurations_folder_wherever_the_user_is(space, documented_worker, monkeypatch):
    command_target(space, documented_worker)
    monkeypatch.chdir(space.write("deep/down/file", "").parent)
    assert api.install_targets("plain")[0].version == "1.0"


def test_the_documented_instance_is_what_a_worker_receives(catalogue):
    blocks = re.findall(r"```json\n(.*?)```", (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8"), re.DOTALL)
    [documented] = [block for block in map(json.loads, blocks) if "model" in block]
    sent = json.loads(json.dumps(encode_instance(catalogue["smoke/output"])[0]))
    assert documented == {**sent, "tensors": sent["tensors"][:2]}
