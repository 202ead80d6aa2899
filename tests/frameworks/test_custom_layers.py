"""`assert_conforms` on users' layers in real frameworks."""

import shutil
import subprocess
import sys

import pytest

from layerproof import api
from tests.conftest import ROOT
from tests.frameworks.checking import launch_of

pytestmark = pytest.mark.frameworks

ON_TORCH = """
import pytest
import torch
from fused import FusedBatchNorm, Kernel

from layerproof import LayerproofError
from layerproof.api import assert_conforms


def test_a_backward_that_holds_the_statistics_constant(monkeypatch):
    right = Kernel.backward
    monkeypatch.setattr(Kernel, "backward", lambda ctx, dy: setattr(ctx, "training", False) or right(ctx, dy))
    assert_conforms(FusedBatchNorm(3), "batch_norm", (8, 3))


def test_the_layer_is_left_as_it_was():
    layer = torch.nn.BatchNorm2d(3).eval()
    before = {name: value.clone() for name, value in layer.state_dict().items()}
    assert_conforms(layer, "batch_norm", (2, 3, 4, 5), grad="accumulate")
    assert all(torch.equal(value, before[name]) for name, value in layer.state_dict().items())
    assert (layer.training, layer.weight.grad) == (False, None)


def test_weights_are_found_in_their_usual_layouts():
    assert_conforms(torch.nn.LazyLinear(3), "dense", (2, 3), units=3)
    assert_conforms(torch.nn.Conv2d(2, 2, 2), "conv", (1, 2, 4, 3), filters=2, kernel=2)
    assert_conforms(torch.nn.ConvTranspose1d(2, 2, 2), "conv_transpose", (1, 2, 4), filters=2, kernel=2)
    assert_conforms(torch.nn.Embedding(4, 3), "embedding", (2, 5), rows=4, units=3)
    assert_conforms(torch.nn.LayerNorm(4).bfloat16(), "layer_norm", (3, 4), dtype="bfloat16")


def test_weights_that_cannot_be_matched_are_asked_for():
    layer = torch.nn.Sequential(torch.nn.LayerNorm(4, bias=False))
    with pytest.raises(LayerproofError, match="which of the layer's variables is `beta`; it has `0.weight`"):
        assert_conforms(layer, "layer_norm", (3, 4))
    with pytest.raises(LayerproofError, match="trains `0.weight`, which the reference lacks"):
        assert_conforms(layer, "layer_norm", (3, 4), center=False, scale=False)
    with pytest.raises(LayerproofError, match="has the shape"):
        assert_conforms(layer, "layer_norm", (3, 5), center=False)
    assert_conforms(layer, "layer_norm", (3, 4), center=False, names={"gamma": "0.weight"})
"""

ON_MXNET = """
import mxnet as mx


class Norm(mx.gluon.HybridBlock):
    def __init__(self):
        super().__init__()
        self.inner = mx.gluon.nn.BatchNorm()

    def hybrid_forward(self, F, x):
        return self.inner(x)
"""

ON_KERAS = """
import keras


class Norm(keras.layers.Layer):
    def build(self, shape):
        self.gamma = self.add_weight(shape=shape[1:], name="gamma")
        self.beta = self.add_weight(shape=shape[1:], name="beta")
        self.mean = self.add_weight(shape=shape[1:], name="moving_mean", trainable=False)
        self.variance = self.add_weight(shape=shape[1:], name="moving_variance", trainable=False)

    def call(self, x, training=False):
        mean, variance = self.mean, self.variance
        if training:
            mean = keras.ops.mean(x, 0)
            variance = keras.ops.mean((x - mean) ** 2, 0)
            self.mean.assign(keras.ops.stop_gradient(0.9 * self.mean + 0.1 * mean))
            self.variance.assign(keras.ops.stop_gradient(0.9 * self.variance + 0.1 * variance))
        return (x - mean) * keras.ops.rsqrt(variance + 1e-5) * self.gamma + self.beta
"""


def test_a_users_pytest_tells_a_right_torch_layer_from_a_wrong_one(space):
    """The user's environment has both. Here, the target's packages stand behind our own."""
    ask = [launch_of("torch").command[0], "-c", "import sysconfig; print(sysconfig.get_path('platlib'))"]
    packages = subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()
    shutil.copytree(ROOT / "examples" / "custom_layer", space.folder, dirs_exist_ok=True)
    space.write("conftest.py", f"import sys\nsys.path.append({packages!r})")
    space.write("test_more.py", ON_TORCH)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    output = subprocess.run(command, capture_output=True, text=True, timeout=900).stdout
    assert "1 failed, 4 passed" in output, output
    assert "FAILED test_more.py::test_a_backward_that_holds_the_statistics_constant" in output
    assert "FusedBatchNorm does not conform to batch_norm: gradient of x at step 3" in output
    assert "treats the statistics as constants" in output


def test_a_gluon_block_runs_in_its_own_environment(space):
    space.write("mine.py", ON_MXNET)
    assert api.assert_conforms("mine.py:Norm", "batch_norm", (6, 3), grad="accumulate", target="mxnet")
    with pytest.raises(AssertionError, match="a gradient is never written"):
        api.assert_conforms("mine.py:Norm", "batch_norm", (6, 3), grad="accumulate", target="mxnet@1.6.0")


def test_a_keras_layer_conforms(space):
    space.write("mine.py", ON_KERAS)
    results = api.assert_conforms("mine.py:Norm", "batch_norm", (6, 3), target="keras")
    assert [result.verdict for result in results] == ["pass"] * 3
