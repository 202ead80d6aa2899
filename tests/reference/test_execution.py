"""The reference against closed forms, published numbers and finite differences. No framework takes part."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from layerproof.reference.conventions import Rule
from layerproof.reference.evaluation import evaluate_exactly


def observed(instance, *rules):
    """Each label's values, in the order in which they were observed."""
    seen = {}
    for index, data in evaluate_exactly(instance, rules).values.items():
        seen.setdefault(instance.probes[index].label, []).append(data[0])
    return seen


def load(space, model, inputs, steps, **more):
    [instance] = space.load(
        json.dumps({"title": "T", "dtype": "float64", "model": model, "inputs": inputs, "steps": steps, **more})
    )
    return instance


def test_the_numbers_of_upstream_reports(catalogue):
    def last(name, label):
        return observed(catalogue[f"batch_norm/reported/{name}"])[label][-1].ravel()

    assert last("accumulate[shape=3x1]", "gradient of batch_norm.gamma") == pytest.approx([-1.852], abs=5e-4)
    assert last("training_gradient", "gradient of x") == pytest.approx([0.439, -0.248, -0.401, 0.210], abs=5e-4)
    assert last("gamma_in_eval", "output") == pytest.approx([0, 3.998], abs=5e-4)
    assert last("channels_first", "output") == pytest.approx([1, 2, 3, 4, 50, 60, 70, 80], abs=5e-4)


@settings(max_examples=60)
@given(st.lists(st.integers(1, 4), min_size=2, max_size=5), st.integers(-2, 1), st.booleans(), st.floats(1e-4, 1))
def test_batch_norm_equals_its_closed_form(space, shape, axis, training, epsilon):
    steps = ["train" if training else "eval", {"forward": "x"}, "backward"]
    instance = load(
        space, {"batch_norm": {"axis": axis, "epsilon": epsilon, "decay": 0.7}}, {"x": {"shape": shape}}, steps
    )
    x, dy = (np.moveaxis(t.array(), axis, -1) for t in (instance.inputs[0], instance.steps[2].upstreams["output"]))
    gamma, beta, old_mean, old_variance = (tensor.array() for tensor in instance.weights)
    over = tuple(range(len(shape) - 1))
    mean, variance = (x.mean(over), x.var(over)) if training else (old_mean, old_variance)
    unit = (x - mean) / np.sqrt(variance + epsilon)
    dx = (dy - training * (dy.mean(over) + unit * (dy * unit).mean(over))) * gamma / np.sqrt(variance + epsilon)
    wanted = {
        "output": np.moveaxis(unit * gamma + beta, -1, axis),
        "gradient of x": np.moveaxis(dx, -1, axis),
        "gradient of batch_norm.gamma": (dy * unit).sum(over),
        "gradient of batch_norm.beta": dy.sum(over),
        "batch_norm.running_mean": 0.7 * old_mean + 0.3 * mean,
        "batch_norm.running_var": 0.7 * old_variance + 0.3 * variance,
    }
    seen = observed(instance)
    for label, values in wanted.items():
        np.testing.assert_allclose(seen[label][-1], values, rtol=1e-9, atol=1e-11, err_msg=label)


@pytest.mark.parametrize("mode", ["train", "eval"])
def test_gradients_of_a_model_with_a_reused_layer_equal_finite_differences(space, mode):
    def run(x, gamma):
        norm = {"batch_norm": {"name": "bn", "weights": {"gamma": {"values": list(gamma)}}}}
        model = {"sequential": ["flatten", {"dense": {"units": 2}}, norm, "relu", {"module": [{"reuse": "bn"}]}]}
        inputs = {"x": {"shape": [4, 1, 2], "values": list(x)}}
        instance = load(space, model, inputs, [mode, {"forward": "x"}, "backward"])
        seen = observed(instance)
        return (seen["output"][0] * instance.steps[2].upstreams["output"].array()).sum(), seen

    point = np.random.default_rng(0).normal(size=10)
    numeric = [
        (run(*np.split(point + d, [8]))[0] - run(*np.split(point - d, [8]))[0]) / 2e-6 for d in np.eye(10) * 1e-6
    ]
    seen = run(*np.split(point, [8]))[1]
    np.testing.assert_allclose(
        [*seen["gradient of x"][0].ravel(), *seen["gradient of bn.gamma"][0]], numeric, atol=1e-7
    )


ROWS = {"x": {"shape": [3, 1], "values": [0, 1, 5]}, "dy": {"shape": [3, 1], "values": [1, 2, 4]}}
PASS = [{"forward": "x"}, {"backward": "dy"}]
FRESH = {"batch_norm": {"decay": 0.5, "weights": "default"}}


@pytest.mark.parametrize(("grad", "wanted"), [("overwrite", [7, 7, 7]), ("accumulate", [17, 24, 7])])
def test_gradient_buffers(space, grad, wanted):
    model = {"batch_norm": {"weights": {"beta": {"initial_grad": 10}}}}
    seen = observed(load(space, model, ROWS, [*PASS, *PASS, "zero_grad", *PASS], grad=grad))
    assert np.ravel(seen["gradient of batch_norm.beta"]).tolist() == wanted


def test_update_is_one_step_of_sgd(space):
    seen = observed(load(space, FRESH, ROWS, [*PASS, {"update": {"sgd": {"lr": 0.5}}}]))
    assert seen["batch_norm.beta"][-1] == [-3.5]


@pytest.mark.parametrize("group", [1, 2, 4])
def test_fit_equals_a_plain_loop(space, group):
    fit = {
        "x": "x",
        "y": "y",
        "optimizer": {"sgd": {"lr": 0.1}},
        "epochs": 2,
        "batch_size": 2,
        "accumulate_steps": group,
    }
    inputs = {"x": {"shape": [5, 3]}, "y": {"shape": [5, 2]}}
    instance = load(space, {"dense": {"units": 2, "bias": False}}, inputs, [{"fit": fit}])
    x, y, kernel = (tensor.array() for tensor in (instance.steps[0].x, instance.steps[0].y, *instance.weights))
    pending = []
    for rows in [slice(0, 2), slice(2, 4), slice(4, 5)] * 2:
        error = x[rows] @ kernel - y[rows]
        pending.append(2 * x[rows].T @ error / error.size)
        if len(pending) == group:
            kernel, pending = kernel - 0.1 * np.mean(pending, axis=0), []
    np.testing.assert_allclose(observed(instance)["dense.kernel"][-1], kernel, rtol=1e-12)


def test_the_unbiased_convention_applies_only_where_its_rule_says(space):
    instance = load(space, FRESH, ROWS, PASS)
    for ranks, variance in (("2",), 7), (("4", "5"), 14 / 3):
        seen = observed(instance, Rule("running_variance", "unbiased", (("rank", ranks),)))
        assert seen["batch_norm.running_var"][-1] == pytest.approx([0.5 + 0.5 * variance])


def test_statistics_that_move_in_backward_move_once_for_each(space):
    instance = load(space, FRESH, ROWS, [{"forward": "x"}, *PASS, {"backward": "dy"}])
    seen = observed(instance, Rule("statistics_update", "backward"))
    assert np.ravel(seen["batch_norm.running_mean"]).tolist() == [0, 0, 1.5]


def test_a_single_value_is_refused_in_training_only(space):
    instance = load(space, FRESH, {"x": {"shape": [1, 3]}}, ["eval", {"forward": "x"}, "train", {"forward": "x"}])
    rule = Rule("single_value_batch", "refused")
    assert evaluate_exactly(instance, (rule,)).refusal == (3, rule)
    assert observed(instance)["output"][1].tolist() == [[0, 0, 0]]


def test_frozen_and_untracked_layers_ignore_the_mode(space):
    steps = [{"forward": "x"}, "eval", {"forward": "x"}]
    for option, wanted in ({"frozen": True}, [0, 1, 5]), ({"track": False}, np.array([-2, -1, 3]) / np.sqrt(14 / 3)):
        seen = observed(load(space, {"batch_norm": {**option, "epsilon": 0, "weights": "default"}}, ROWS, steps))
        np.testing.assert_allclose(np.reshape(seen["output"], (2, 3)), [wanted, wanted])
