import re
import subprocess
import sys

import numpy as np
import pytest

from layerproof import LayerproofError, api
from layerproof.catalogue.tensors import Normal, Tensor, Uniform
from layerproof.repro.languages import JavaScript, Python


def run(space, script):
    return subprocess.run([sys.executable, "-I", space.write("script.py", script)], capture_output=True, text=True)


@pytest.mark.parametrize("defect", ["no_gamma", "raises", "float64", "transposed", "no_gradient"])
def test_a_script_fails_while_the_fault_exists_and_passes_once_it_is_mended(space, defect):
    space.fakes(fake={"DEFECT": defect})
    script = api.repro(space.case(), "fake")
    assert run(space, script).returncode == 1
    assert run(space, script.replace(f"defect={defect!r}", "defect=''")).stdout == "all as expected\n"


def test_the_script_of_a_passing_instance_passes_and_would_notice_a_fault(space):
    script = api.repro(space.case(), "fake")
    assert "fake 1.0" in script
    assert not re.search(r"(import|from) layerproof", script)
    assert run(space, script).returncode == 0
    assert "AssertionError: output" in run(space, script.replace("defect=''", "defect='offset'")).stderr


def test_a_title_or_name_cannot_put_code_in_the_script(space):
    attack = "coding: utf-7\\nraise SystemExit(7)\\r\\u2028raise SystemExit(7) '\\\""
    case = space.write(
        "a.yaml",
        f'title: "{attack}"\nmodel: {{batch_norm: {{name: "{attack}"}}}}\n'
        f'inputs: {{"{attack}": {{shape: [4, 2]}}}}\nsteps: [forward: "{attack}", backward]',
    )
    assert run(space, api.repro(case, "fake")).stdout == "all as expected\n"


def test_there_is_no_script_for_several_instances_or_an_unsupported_one(space):
    with pytest.raises(LayerproofError, match="selects 4 instances"):
        api.repro("batch_norm/flags", "fake")
    with pytest.raises(LayerproofError, match="unsupported"):
        api.repro(space.case(extra="grad: accumulate"), "fake")


SOURCES = [Normal(mean=5, std=10), Uniform(low=-1, high=2), 0.1, np.array([np.nan, -np.inf, 1e-30, -0.0, 1e30] * 40)]


@pytest.mark.parametrize("source", SOURCES, ids=["normal", "uniform", "constant", "values"])
@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "bfloat16"])
def test_a_python_script_makes_the_same_data(source, dtype):
    tensor, language, names = Tensor("x", (50, 4), dtype, source), Python(), {"np": np}
    code = language.data(tensor)
    exec("\n".join(language.definitions()), names)
    np.testing.assert_array_equal(eval(code, names), tensor.array())


@pytest.mark.parametrize("source", SOURCES, ids=["normal", "uniform", "constant", "values"])
def test_a_javascript_script_makes_the_same_data(source):
    tensor, language = Tensor("x", (200,), "float32", source), JavaScript()
    code = f"process.stdout.write(Buffer.from({language.data(tensor)}.buffer))"
    printed = subprocess.run(
        ["node", "-e", "\n".join([*language.definitions(), code])], capture_output=True, check=True
    )
    np.testing.assert_array_equal(np.frombuffer(printed.stdout, "<f4"), tensor.array())
