"""Plain functions here; tests/frameworks/test_custom_layers.py has real frameworks."""

import numpy as np
import pytest

from layerproof import LayerproofError, api


def batch_norm(epsilon=1e-5, correction=0, decay=0.9, one_pass=False, constant_statistics=False):
    def moments(x, running_mean, running_var, training):
        variance = (x * x).mean(0) - x.mean(0) ** 2 if one_pass else x.var(0)
        return (x.mean(0), variance) if training else (running_mean, running_var)

    def forward(x, gamma, beta, running_mean, running_var, training):
        mean, variance = moments(x, running_mean, running_var, training)
        y = (x - mean) / np.sqrt(variance + epsilon) * gamma + beta
        if not training:
            return y
        running_mean[:] = decay * running_mean + (1 - decay) * mean
        return y, {"running_var": decay * running_var + (1 - decay) * variance * len(x) / (len(x) - correction)}

    def backward(dy, x, gamma, running_mean, running_var, training):
        mean, variance = moments(x, running_mean, running_var, training)
        inverse = 1 / np.sqrt(variance + epsilon)
        unit = (x - mean) * inverse
        through = dy - dy.mean(0) - unit * (dy * unit).mean(0) if training and not constant_statistics else dy
        return through * gamma * inverse, (dy * unit).sum(0), dy.sum(0)

    return forward, backward


def test_right_functions_conform():
    results = api.assert_conforms(batch_norm(1e-3), "batch_norm", (6, 3), epsilon=1e-3, dtype="float64")
    assert [(result.verdict, result.unobserved) for result in results] == [("pass", {})] * 3


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        ({"constant_statistics": True}, r"gradient of x at step 3 .*Cause: .*statistics"),
        ({"decay": 0.1}, r"running_mean before step 4 .*the decay weights the new value"),
        ({"epsilon": 1.1e-5}, r"(?s)output at step 2.*std 0\.01"),
        ({"one_pass": True}, r"(?s)mean 100.*imprecise"),
    ],
)
def test_a_wrong_output_gradient_or_state_is_named(flaw, words):
    with pytest.raises(AssertionError, match=words):
        api.assert_conforms(batch_norm(**flaw), "batch_norm", (6, 3))


def test_a_convention_must_be_declared_and_is_then_held():
    unbiased = {"running_variance": "unbiased"}
    with pytest.raises(AssertionError, match=r'say so: conventions={"running_variance": "unbiased"}'):
        api.assert_conforms(batch_norm(correction=1), "batch_norm", (6, 3))
    first, *_ = api.assert_conforms(batch_norm(correction=1), "batch_norm", (6, 3), conventions=unbiased)
    assert (first.verdict, first.cause) == ("differs", "running_variance")
    with pytest.raises(AssertionError, match=r"declared that .* by n - 1, but .* by n\."):
        api.assert_conforms(batch_norm(), "batch_norm", (6, 3), conventions=unbiased)


def test_a_wrong_dtype_a_missing_gradient_and_an_exception_fail():
    with pytest.raises(AssertionError, match="expected float32, got float64"):
        api.assert_conforms(lambda x: np.tanh(x, dtype="float64"), "tanh", (2, 3), grad="none")
    with pytest.raises(AssertionError, match=r"gradient of x .* produced none"):
        api.assert_conforms((np.tanh, lambda dy: {}), "tanh", (2, 3))
    with pytest.raises(AssertionError, match="ZeroDivisionError") as caught:
        api.assert_conforms(lambda x: 1 / 0, "tanh", (2, 3), grad="none")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_own_data_indices_and_operands_reach_the_layer():
    seen = []
    api.assert_conforms(lambda x: seen.append(x.tolist()) or np.tanh(x), "tanh", np.array([[1, 2]]), grad="none")
    assert seen == [[[1.0, 2.0]]] * 4
    api.assert_conforms(lambda x, table: table[x], "embedding", (2, 5), rows=4, units=3, grad="none")

    def loss(x, target):
        return np.logaddexp(0, x) - x * target

    api.assert_conforms(loss, {"binary_cross_entropy": {"reduction": "none"}}, (4, 2), grad="none", modes="eval")


@pytest.mark.parametrize(
    ("reference", "shape", "options", "dtypes"),
    [
        ("embedding", (2, 5), {"rows": 4, "units": 3}, {"x": "int64", "table": "float16"}),
        ("cross_entropy", (4, 3), {"weighted": True}, {"target": "int64", "class_weights": "float16"}),
        ("binary_cross_entropy", (4, 3), {}, {"target": "float16"}),
        ("attention", (2, 3, 4), {"mask": "keys"}, {"key": "float16", "value": "float16", "mask": "bool"}),
        ("gru", (2, 3, 4), {"units": 2, "lengths": True}, {"lengths": "int64"}),
    ],
)
def test_each_tensor_arrives_in_its_own_dtype(reference, shape, options, dtypes):
    seen = {}

    def layer(x, **others):
        seen.update(others, x=x)
        raise RuntimeError("it has seen enough")

    with pytest.raises(AssertionError, match="it has seen enough"):
        api.assert_conforms(layer, reference, shape, dtype="float16", grad="none", **options)
    assert {name: seen[name].dtype.name for name in dtypes} == dtypes


def test_an_operand_can_be_given_values():
    seen = []

    def loss(x, target):
        seen.append(target.tolist())
        return np.log(np.exp(x).sum(1)) - x[[0, 1], target]

    x = np.array([[0.5, 1, 2], [3, 1, 0]])
    api.assert_conforms(loss, "cross_entropy", x, reduction="none", operands={"target": [2, 1]}, grad="none")
    assert seen == [[2, 1]] * 4


def one_step_gru(returned=lambda y: (y, y[:, 0]), state_gradient=1):
    """Over one step from a zero state, the output is `(1 - update) * candidate`."""

    def gates(x, kernel):
        _, update, candidate = np.split(x @ kernel, 3, axis=-1)
        return 1 / (1 + np.exp(-update)), np.tanh(candidate)

    def forward(x, kernel):
        update, candidate = gates(x, kernel)
        return returned((1 - update) * candidate)

    def backward(upstreams, x, kernel, recurrent_kernel):
        d_output, d_hidden = upstreams
        dy = d_output + state_gradient * d_hidden.reshape(d_output.shape)
        update, candidate = gates(x, kernel)
        d_update = -dy * candidate * update * (1 - update)
        d_gates = np.concatenate([0 * dy, d_update, dy * (1 - update) * (1 - candidate**2)], axis=-1)
        return d_gates @ kernel.T, x[:, 0].T @ d_gates[:, 0], 0 * recurrent_kernel

    return forward, backward


def check_gru(layer):
    x = {"shape": [2, 1, 4], "normal": {}}
    return api.assert_conforms(layer, "gru", x, units=3, bias=False, return_state=True)


@pytest.mark.parametrize(
    "returned",
    [
        lambda y: (y, y.swapaxes(0, 1)),
        lambda y: (y, (y[:, 0],)),
        lambda y: {"hidden": y[:, 0], "output": y},
        lambda y: (y, {"hidden": y[:, 0]}),
    ],
)
def test_several_outputs_come_in_order_or_by_name(returned):
    assert [result.verdict for result in check_gru(one_step_gru(returned))] == ["pass"]


@pytest.mark.parametrize(
    ("flaw", "error", "words"),
    [
        ({"returned": lambda y: (y, 1.01 * y[:, 0])}, AssertionError, "hidden output at step 2"),
        ({"returned": lambda y: (y, y)}, AssertionError, "hidden output at step 2.*shape"),
        ({"state_gradient": 0}, AssertionError, "gradient of x at step 3"),
        ({"returned": lambda y: y}, LayerproofError, "returns 1 tensor, and the reference returns `output`, `hidden`"),
        ({"returned": lambda y: {"output": y, "h": y}}, LayerproofError, "returns `h`, which the reference lacks"),
    ],
)
def test_each_output_is_compared_and_differentiated(flaw, error, words):
    with pytest.raises(error, match=words):
        check_gru(one_step_gru(**flaw))


@pytest.mark.parametrize(
    ("layer", "reference", "options", "words"),
    [
        (np.tanh, "tahn", {}, "Did you mean `tanh`"),
        (np.tanh, "tanh", {}, "a function alone has no gradients"),
        (np.tanh, "normal", {}, "no layer that maps"),
        (3, "tanh", {}, "is no layer"),
        (lambda x, weight: x, "tanh", {"grad": "none"}, "asks for `weight`"),
        (batch_norm(), "batch_norm", {"momentum": 0.1}, "Write `decay`"),
        (batch_norm(), "batch_norm", {"rtol": 0.1}, "unknown key `rtol`"),
        (batch_norm(), "batch_norm", {"modes": "test"}, "`modes` cannot be"),
        (batch_norm(), "batch_norm", {"grad": "accumulate"}, "has no buffers"),
        (batch_norm(), "batch_norm", {"names": {"weight": "w"}}, "no weight `weight`"),
        (batch_norm(), "batch_norm", {"names": {"gamma": "w"}}, "Drop `names`"),
        ((np.tanh, lambda dy: (dy, dy)), "tanh", {}, r"must return the gradients of \['x'\]"),
        (batch_norm(), "batch_norm", {"conventions": {"running_variance": "fair"}}, "unknown choice"),
        ("layers.py:make", "batch_norm", {}, "go together"),
        ("layers.py:make", "batch_norm", {"target": "fake"}, "no such file"),
    ],
)
def test_a_call_that_does_not_fit_is_a_usage_error(space, layer, reference, options, words):
    with pytest.raises(LayerproofError, match=words):
        api.assert_conforms(layer, reference, (6, 3), **options)


def test_what_cannot_be_judged_does_not_pass():
    x = {"shape": [6, 3], "normal": {"mean": 1e7, "std": 1e-3}}
    with pytest.raises(LayerproofError, match="nothing could be judged"):
        api.assert_conforms(batch_norm(), "batch_norm", x)


def test_a_layer_in_a_file_that_crashes_or_cannot_be_loaded_is_reported(space):
    space.write("mine.py", "import os\n\ndef dies(x):\n    os._exit(3)")
    with pytest.raises(AssertionError, match="the process exited with status 3"):
        api.assert_conforms("mine.py:dies", "tanh", (2, 3), grad="none", target="fake")
    with pytest.raises(LayerproofError, match=r"there is no layer `lives` in mine\.py"):
        api.assert_conforms("mine.py:lives", "tanh", (2, 3), target="fake")
