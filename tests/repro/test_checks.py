"""The checks in a script, run on values that stand for a framework's."""

import subprocess
import sys

import numpy as np
import pytest

from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.repro.languages import LANGUAGES
from layerproof.repro.script import Program, write_script
from layerproof.results.reply import Observation, Reply
from layerproof.targets.protocol import Line, Listing
from tests.judge.kernels import fused

CASE = "title: T\ndtype: bfloat16\nmodel: %s\ninputs: {x: %s}\nobserve: [output]\nsteps: [forward: x]"
MASKED = "{shape: [2, 20], values: [" + "1, -.inf, 0.5, -1, 2, " * 8 + "]}"
SIGNS = np.random.default_rng(0).choice([-1, 1], (8, 64))
READERS = {
    "python": "def read(y):\n    return np.array(y).reshape(%s), 'bfloat16'",
    "javascript": "const read = (values) => ({ values, shape: %s, dtype: 'bfloat16' });",
}


def passes(space, language, instance, result, values):
    lines = [
        Line(code=READERS[language] % list(values.shape)),
        Line(code=f"y = {LANGUAGES[language]().numbers(values.ravel().tolist())}"),
        Line(code="y", step=0, probe=0),
    ]
    program = Program(instance, Listing(language=language, lines=lines))
    path = space.write("script", write_script(program, result, Reference(instance).under(()), {}))
    done = subprocess.run([sys.executable if language == "python" else "node", path], capture_output=True, text=True)
    assert done.returncode == 0 or "Error: output: " in done.stderr, done.stderr
    return done.returncode == 0


@pytest.mark.parametrize("language", READERS)
@pytest.mark.parametrize(
    ("model", "x", "fault"),
    [
        ("rms_norm", "{shape: [8, 64]}", lambda y: y * 1.02),
        ("rms_norm", "{shape: [8, 64]}", lambda y: y + 0.01),
        ("rms_norm", "{shape: [8, 64]}", lambda y: y * (1 + 0.02 * SIGNS)),
        ("dropout", "{shape: [8, 64]}", lambda y: y * 1.02),
        ("log_softmax", MASKED, lambda y: y * 1.03),
        ("log_softmax", MASKED, lambda y: np.where(np.isinf(y), np.nan, y)),
        ("log_softmax", MASKED, lambda y: np.where(np.isinf(y), np.inf, y)),
        ("relu", "{shape: [1, 2], values: [.nan, 1]}", lambda y: np.where(np.isnan(y), np.inf, y)),
        ("softmax", "{shape: [8, 64], normal: {mean: 100}}", lambda y: y + np.inf),
    ],
    ids=["gain", "offset", "size", "dropout", "masked_gain", "nan", "other_infinity", "infinity", "ill_conditioned"],
)
def test_a_script_fails_on_the_wrong_values_and_passes_on_the_right_ones(space, language, model, x, fault):
    [instance] = space.load(CASE % (model, x))
    right = fused(instance)[0] * (SIGNS > 0 if model == "dropout" else 1)
    result = judge(Reference(instance), "t", (), Reply({0: Observation("bfloat16", fault(right))}))
    assert not passes(space, language, instance, result, fault(right))
    assert passes(space, language, instance, result, right)
