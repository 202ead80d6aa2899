"""`assert_conforms` on users' layers in real frameworks."""

import re
import shutil
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from uv import find_uv_bin

from layerproof import LayerproofError, api
from tests.conftest import ROOT
from tests.frameworks.checking import launch_of

pytestmark = pytest.mark.frameworks

ON_TORCH = """
from functools import partial

import pytest
import torch
from fused import FusedBatchNorm, Kernel
from torch import nn
from torch.nn import functional

from layerproof import LayerproofError, api

assert_conforms = partial(api.assert_conforms, sizes=False)
briefly = partial(assert_conforms, only="standard")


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
    briefly(torch.nn.LazyLinear(3), "dense", (2, 3), units=3)
    briefly(torch.nn.Conv2d(2, 2, 2), "conv", (1, 2, 4, 3), filters=2, kernel=2)
    briefly(torch.nn.ConvTranspose1d(2, 2, 2), "conv_transpose", (1, 2, 4), filters=2, kernel=2)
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


WEIGHTS = {"kernel": ("weight_ih_l0", (1, 0)), "recurrent_kernel": ("weight_hh_l0", (1, 0))}


def check_recurrent(layer, kind="lstm", **options):
    return briefly(layer, kind, (2, 4, 5), units=3, bias=False, names=WEIGHTS, modes="train", **options)


class Lstm(nn.LSTM):
    def __init__(self, returned):
        super().__init__(5, 3, bias=False, batch_first=True)
        self.returned = returned

    def forward(self, x, initial_h=None, initial_c=None):
        y, (h, c) = super().forward(x, None if initial_h is None else (initial_h, initial_c))
        return self.returned(y, h, c)


class Attention(nn.Module):
    def __init__(self, change_key=lambda key: key):
        super().__init__()
        self.change_key = change_key

    def forward(self, query, key, value, mask):
        return functional.scaled_dot_product_attention(query, self.change_key(key), value, mask)


class Loss(nn.Module):
    def forward(self, x, target):
        return functional.cross_entropy(x, target, reduction="none")


def test_stock_recurrent_layers_return_their_state():
    check_recurrent(nn.LSTM(5, 3, bias=False, batch_first=True), return_state=True)
    check_recurrent(nn.GRU(5, 3, bias=False, batch_first=True), "gru", return_state=True)
    with pytest.raises(LayerproofError, match=r"returns 3 tensors, and the reference returns `output`.*`return_state`"):
        check_recurrent(Lstm(lambda y, h, c: (y, h, c)))


def test_outputs_come_in_a_tuple_or_by_name():
    check_recurrent(Lstm(lambda y, h, c: (y, h, c)), return_state=True, initial_state=True)
    check_recurrent(Lstm(lambda y, h, c: {"cell": c, "output": y, "hidden": h}), return_state=True)


@pytest.mark.parametrize(
    ("returned", "words"),
    [
        (lambda y, h, c: (y, (c, h)), "hidden output at step 2"),
        (lambda y, h, c: (y, (h, c.tanh())), "cell output at step 2"),
        (lambda y, h, c: (y, (h, c.detach())), "gradient of x at step 3"),
    ],
)
def test_a_wrong_state_or_its_lost_gradient_fails(returned, words):
    with pytest.raises(AssertionError, match=words):
        check_recurrent(Lstm(returned), return_state=True)


def test_attention_gets_key_value_and_a_boolean_mask():
    options = {"mask": "pairs", "key_length": 5, "modes": "eval"}
    assert_conforms(Attention(), "attention", (2, 2, 3, 4), **options)
    with pytest.raises(AssertionError, match="gradient of key at step 3"):
        assert_conforms(Attention(torch.detach), "attention", (2, 2, 3, 4), **options)


def test_class_numbers_are_integers_whatever_the_dtype():
    assert_conforms(Loss(), "cross_entropy", (8, 600), reduction="none", dtype="bfloat16", modes="eval")


@pytest.mark.parametrize("batch_first", [False, True])
def test_stock_layers_need_neither_names_nor_options(batch_first):
    assert_conforms(nn.LSTM(5, 3, batch_first=batch_first), "lstm", (2, 4, 5), modes="train")
    gru = nn.GRU(5, 3, bidirectional=True, batch_first=batch_first)
    briefly(gru, "gru", (2, 4, 5), initial_state=True, lengths=True, modes="train")
    attention = nn.MultiheadAttention(8, 2, batch_first=batch_first)
    briefly(attention, "multi_head_attention", (2, 3, 8), causal=True, mask="keys")
    briefly(attention, "multi_head_attention", (2, 3, 8), key_length=5, mask="full", grad="none")


@pytest.mark.parametrize("cls", [nn.LSTM, nn.GRU])
def test_each_of_two_biases_must_count(cls):
    class OneBias(cls):
        def forward(self, input, hx=None):
            self.bias_hh_l0.data[:3] = 0
            return super().forward(input, hx)

    with pytest.raises(AssertionError, match="output at step 2"):
        briefly(OneBias(5, 3), cls.__name__.lower(), (2, 4, 5), modes="train")


def test_what_the_reference_lacks_of_a_stock_layer_is_refused():
    with pytest.raises(LayerproofError, match="trains `weight_ih_l1`"):
        briefly(nn.LSTM(5, 3, num_layers=2), "lstm", (2, 4, 5))
    with pytest.raises(LayerproofError, match="has dropout"):
        briefly(nn.MultiheadAttention(8, 2, dropout=0.1), "multi_head_attention", (2, 3, 8))


def test_a_stock_loss_brings_its_options_and_its_class_weights():
    briefly(nn.CrossEntropyLoss(), "cross_entropy", (8, 5), modes="train")
    briefly(nn.CrossEntropyLoss(), {"cross_entropy": {"target": "probabilities"}}, (8, 5))
    assert_conforms(nn.CrossEntropyLoss(torch.ones(5), label_smoothing=0.1, reduction="sum"), "cross_entropy", (8, 5))
    with pytest.raises(AssertionError, match="label smoothing is ignored"):
        briefly(nn.CrossEntropyLoss(), "cross_entropy", (8, 5), smoothing=0.1)


def test_functions_are_differentiated():
    assert_conforms(lambda x, w: functional.rms_norm(x, w.shape, w, 1e-5), "rms_norm", (4, 8))
    briefly(functional.linear, "dense", (4, 3), units=3)
    briefly(lambda x, kernel, bias: x @ kernel + bias, "dense", (4, 3), units=3)
    briefly(lambda x, y: functional.cross_entropy(x.float(), y), "cross_entropy", (8, 50), dtype="bfloat16")
    assert_conforms(torch.tanh, "tanh", torch.randn(3, 4).bfloat16(), only="given")
    with pytest.raises(AssertionError, match="gradient of rms_norm.gamma at step 3.*produced none"):
        briefly(lambda x, w: functional.rms_norm(x, w.shape, w.detach(), 1e-5), "rms_norm", (4, 8))


def test_a_function_of_numpy_arrays_stays_one_and_one_that_takes_nothing_shows_each_error():
    briefly(lambda x: torch.from_numpy(x).tanh(), "tanh", (4, 3), grad="none")
    with pytest.raises(AssertionError, match="(?s)of NumPy: TypeError.*of torch: RuntimeError"):
        briefly(lambda x: torch.mm(x, x), "tanh", (4, 3))


def test_sizes_vary_where_the_weights_allow():
    results = api.assert_conforms(nn.LayerNorm(4), "layer_norm", (3, 4), modes="train")
    assert {result.id.partition("axis1=")[2] for result in results} == {"4]"}
    assert "values[axis0=257,axis1=4]" in [result.id for result in results]


def test_tf32_is_allowed_for_only_where_it_is_switched_on(monkeypatch):
    def dense(x, kernel):
        return (x.view(torch.int32) & -(2**13)).view(torch.float32) @ kernel

    with pytest.raises(AssertionError, match="output at step 2"):
        briefly(dense, "dense", (4, 8), units=3, bias=False, grad="none")
    monkeypatch.setattr(torch.backends.mkldnn.matmul, "fp32_precision", "tf32")
    briefly(dense, "dense", (4, 8), units=3, bias=False, grad="none")


def test_what_a_stock_layer_does_by_design_is_no_fault():
    assert_conforms(nn.ReLU(inplace=True), "relu", (4, 3))
    api.assert_conforms(nn.InstanceNorm1d(2, affine=True), "instance_norm", (2, 2, 3), only="values[axis2=1]")


def test_a_module_that_ignores_strides_fails():
    class Flat(nn.Module):
        def forward(self, x):
            return x.as_strided(x.shape, (x.shape[1], 1)).tanh()

    with pytest.raises(AssertionError, match="input_layout"):
        assert_conforms(Flat(), "tanh", (4, 3))
"""

ON_MXNET = """
import mxnet as mx


class Norm(mx.gluon.HybridBlock):
    def __init__(self):
        super().__init__()
        self.inner = mx.gluon.nn.BatchNorm()

    def hybrid_forward(self, F, x):
        return self.inner(x)


class Attention(mx.gluon.HybridBlock):
    def hybrid_forward(self, F, query, key, value, mask):
        scores = F.batch_dot(query, key, transpose_b=True) / 2
        return F.batch_dot(F.softmax(F.where(mask, scores, F.ones_like(scores) * -1e30)), value)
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


def lstm():
    return keras.layers.LSTM(3, return_sequences=True, return_state=True)


class DetachedCell(keras.layers.Layer):
    def __init__(self):
        super().__init__()
        self.inner = lstm()

    def call(self, x):
        y, hidden, cell = self.inner(x)
        return {"output": y, "hidden": hidden, "cell": keras.ops.stop_gradient(cell)}


class Attention(keras.layers.Layer):
    def call(self, query, key, value, mask):
        assert keras.backend.standardize_dtype(mask.dtype) == "bool"
        scores = keras.ops.einsum("bqd,bkd->bqk", query, key) / 2
        return keras.ops.softmax(keras.ops.where(mask, scores, -1e30)) @ value


def stock_attention():
    return keras.layers.MultiHeadAttention(2, 2)


def embedding():
    return keras.layers.Embedding(4, 3)
"""


ON_JAX = """
import sys

import jax
import jax.numpy as jnp

sys.modules["flax"] = None  # as if it were not installed


def batch_norm(x, scale, offset, running_mean, running_var):
    mean, variance = x.mean(0), x.var(0)
    state = {"running_mean": 0.9 * running_mean + 0.1 * mean, "running_var": 0.9 * running_var + 0.1 * variance}
    return (x - mean) * jax.lax.rsqrt(variance + 1e-5) * scale + offset, state


@jax.jit
def loss(logits, labels):
    return -jnp.take_along_axis(jax.nn.log_softmax(logits.astype("float32")), labels[:, None], 1).mean()


@jax.custom_vjp
def steep_tanh(x):
    return jnp.tanh(x)


steep_tanh.defvjp(lambda x: (jnp.tanh(x), x), lambda x, dy: (1.01 * dy / jnp.cosh(x) ** 2,))
"""

conforms = partial(api.assert_conforms, sizes=False)


def pytest_with_torch(space, *more_packages):
    """Run a user's tests with PyTorch and layerproof in one process, by appending the target's packages to ours."""
    ask = [launch_of("torch").command[0], "-c", "import sysconfig; print(sysconfig.get_path('platlib'))"]
    packages = subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()
    space.write("with_torch.py", f"import sys\nsys.path += {[packages, *map(str, more_packages)]!r}")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", "-p", "with_torch"]
    return subprocess.run(command, capture_output=True, text=True, timeout=1800).stdout


def test_a_users_pytest_tells_right_torch_layers_and_functions_from_wrong_ones(space):
    shutil.copytree(ROOT / "examples" / "custom_layer", space.folder, dirs_exist_ok=True)
    space.write("test_more.py", ON_TORCH)
    output = pytest_with_torch(space)
    assert re.match(r"1 failed, 23 passed\b", output.splitlines()[-1]), output
    assert "FAILED test_more.py::test_a_backward_that_holds_the_statistics_constant" in output
    assert re.search(r"(?s)FusedBatchNorm does not match batch_norm.*gradient of x at step 3", output)
    assert "treats the statistics as constants" in output


def test_the_triton_example_passes(space):
    shutil.copytree(ROOT / "examples" / "triton_kernels", space.folder, dirs_exist_ok=True)
    packages = space.folder / ".packages"
    install = [find_uv_bin(), "pip", "install", "--no-deps", "--python", sys.executable, "--target", packages]
    subprocess.run([*install, "-r", "requirements.txt"], check=True)
    output = pytest_with_torch(space, packages)
    assert re.match(r"10 passed\b", output.splitlines()[-1]), output


def test_jax_functions_are_differentiated_without_flax(space):
    space.write("mine.py", ON_JAX)
    options = {"modes": "train", "sizes": False, "target": "flax"}
    assert api.assert_conforms("mine.py:batch_norm", "batch_norm", (6, 3), only="standard", **options)
    assert api.assert_conforms("mine.py:loss", "cross_entropy", (6, 3), dtype="bfloat16", **options)
    with pytest.raises(AssertionError, match="gradient of x at step 3"):
        api.assert_conforms("mine.py:steep_tanh", "tanh", (6, 3), **options)


def test_a_gluon_block_runs_in_its_own_environment(space):
    space.write("mine.py", ON_MXNET)
    assert conforms("mine.py:Norm", "batch_norm", (6, 3), grad="accumulate", target="mxnet")
    with pytest.raises(AssertionError, match="a gradient is never written"):
        conforms("mine.py:Norm", "batch_norm", (6, 3), grad="accumulate", target="mxnet@1.6.0")


def test_a_gluon_block_gets_its_operands_in_order_and_a_mask_that_its_operators_take(space):
    space.write("mine.py", ON_MXNET)
    assert conforms("mine.py:Attention", "attention", (2, 3, 4), mask="full", target="mxnet")


@pytest.mark.parametrize("target", ["keras", "keras:jax", "tensorflow"])
def test_a_keras_layer_conforms(space, target):
    space.write("mine.py", ON_KERAS)
    results = conforms("mine.py:Norm", "batch_norm", (6, 3), target=target)
    assert {result.verdict for result in results} == {"pass"}


@pytest.mark.parametrize("target", ["keras:jax", "tensorflow"])
def test_each_output_of_a_keras_layer_is_differentiated(space, target):
    space.write("mine.py", ON_KERAS)
    x = {"shape": [2, 4, 5], "normal": {}}
    options = {"units": 3, "return_state": True, "modes": "train", "only": "given", "target": target}
    assert conforms("mine.py:lstm", "lstm", x, **options)
    with pytest.raises(AssertionError, match="gradient of x at step 3"):
        conforms("mine.py:DetachedCell", "lstm", x, **options)


def test_a_keras_layer_gets_operands_and_indices(space):
    space.write("mine.py", ON_KERAS)
    assert conforms("mine.py:Attention", "attention", (2, 3, 4), mask="full", target="keras")
    options = {"mask": "keys", "causal": True, "only": "values", "target": "keras"}
    assert conforms("mine.py:stock_attention", "multi_head_attention", (2, 3, 4), **options)
    assert conforms("mine.py:embedding", "embedding", (2, 5), rows=4, units=3, target="tensorflow")


def test_keras_2_runs_a_layer_but_cannot_trace_a_model(space):
    space.write("mine.py", "import tf_keras\n\ndef norm():\n    return tf_keras.layers.BatchNormalization()")
    assert conforms("mine.py:norm", "batch_norm", (6, 3), decay=0.99, epsilon=1e-3, target="tf-keras")
    with pytest.raises(LayerproofError, match=r"`tf-keras` cannot be compared: .*Keras 2"):
        api.record("tf-keras=mine.py:norm", inputs=np.ones((6, 3)), output="source.recording")
