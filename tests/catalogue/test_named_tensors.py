"""Several inputs and outputs, integers and booleans, and derivatives as lists of transforms."""

import numpy as np
import pytest
from scipy import special

from layerproof.errors import LayerproofError
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.results.reply import Observation, Reply
from layerproof.targets.protocol import encode_instance

QKV = "inputs: {query: {shape: [2, 3, 4]}, key: {shape: [2, 5, 4]}, value: {shape: [2, 5, 6]}}\n"
LSTM = "model: {lstm: {units: 3, return_state: true}}\ninputs: {x: {shape: [2, 4, 5]}}\n"


def load(space, text):
    [instance] = space.load(f"title: A case\ndtype: float64\n{text}")
    return instance


def exact(instance):
    """The last value at each path."""
    values = evaluate_exactly(instance).values
    return {probe.path: values[probe.index][0] for probe in instance.probes}


def given(instance):
    return {tensor.name: tensor.array() for tensor in instance.tensors}


def test_attention_takes_query_key_and_value_by_name(space):
    instance = load(space, f"model: attention\n{QKV}steps: [forward, backward]")
    data, found = given(instance), exact(instance)
    weights = special.softmax(data["query"] @ data["key"].swapaxes(1, 2) / 2, -1)
    assert instance.weights == ()
    assert list(found) == ["outputs.output", "gradients.query", "gradients.key", "gradients.value"]
    np.testing.assert_allclose(found["outputs.output"], weights @ data["value"])
    np.testing.assert_allclose(found["gradients.value"], weights.swapaxes(1, 2) @ data["upstream gradient 1"])


def test_a_tensor_fed_three_times_gets_the_sum_of_three_gradients(space):
    x = f"{{shape: [1, 2, 2], values: {[0.5, -1.0, 2.0, 0.25]}}}"
    apart = exact(load(space, f"model: attention\ninputs: {{query: {x}, key: {x}, value: {x}}}"))
    steps = "steps: [forward, backward, forward, backward]".replace("forward", "forward: {key: x, value: x}")
    shared = exact(load(space, f"model: attention\ninputs: {{x: {x}}}\n{steps}"))
    np.testing.assert_allclose(shared["gradients.x"], sum(apart[f"gradients.{n}"] for n in ("query", "key", "value")))


def test_the_number_of_keys_may_change_from_step_to_step(catalogue):
    described, _ = encode_instance(catalogue["attention/growing_keys"])
    assert described["model"]["inputs"]["key"]["fixed_shape"] == [2, 2, None, 4]
    assert described["model"]["inputs"]["mask"]["dtype"] == "bool"


def test_an_lstm_returns_the_state_of_its_last_step(space):
    instance = load(space, f"{LSTM}steps: [forward]")
    data, found = given(instance), exact(instance)
    hidden = cell = np.zeros((2, 3))
    for x in data["x"].swapaxes(0, 1):
        i, f, g, o = np.split(
            x @ data["lstm.kernel"] + hidden @ data["lstm.recurrent_kernel"] + data["lstm.bias"], 4, 1
        )
        cell = special.expit(f) * cell + special.expit(i) * np.tanh(g)
        hidden = special.expit(o) * np.tanh(cell)
    np.testing.assert_allclose(found["outputs.hidden"], hidden[None])
    np.testing.assert_allclose(found["outputs.cell"], cell[None])


def test_the_last_state_of_each_direction_is_its_last_live_output(space):
    options = "{units: 3, direction: both, lengths: true, return_state: true, operands: {lengths: [2, 4]}}"
    found = exact(load(space, f"model: {{gru: {options}}}\ninputs: {{x: {{shape: [2, 4, 5]}}}}\nsteps: [forward]"))
    output = found["outputs.output"]
    np.testing.assert_array_equal(found["outputs.hidden"], [output[[0, 1], [1, 3], :3], output[:, 0, 3:]])


def test_the_gradient_through_all_outputs_equals_finite_differences(space):
    def case(x):
        return load(space, LSTM.replace("5]}", f"5], values: {x.tolist()}}}") + "steps: [forward, backward]")

    def total(x):
        data, found = given(case(x)), exact(case(x))
        suffixes = {"output": "", "hidden": " of hidden", "cell": " of cell"}
        return sum((found[f"outputs.{n}"] * data[f"upstream gradient 1{s}"]).sum() for n, s in suffixes.items())

    x, v = np.random.default_rng(0).normal(size=(2, 2, 4, 5))
    slope = (total(x + 1e-6 * v) - total(x - 1e-6 * v)) / 2e-6
    assert (exact(case(x))["gradients.x"] * v).sum() == pytest.approx(slope, abs=1e-7)


def test_a_wrong_cell_state_alone_fails_and_is_named(space):
    instance = load(space, f"{LSTM}observe: [output]\nsteps: [forward]")
    found = exact(instance)
    found["outputs.cell"] = found["outputs.hidden"]
    reply = Reply({probe.index: Observation("float64", found[probe.path]) for probe in instance.probes})
    result = judge(Reference(instance), "t", (), reply)
    assert (result.verdict, result.wrong_tensors) == ("fail", ("cell output",))


def test_paths_narrow_what_is_observed(space):
    instance = load(space, f"{LSTM}observe: [outputs.cell, gradients.bias, gradients.x]\nsteps: [forward, backward]")
    assert [probe.path for probe in instance.probes] == ["outputs.cell", "gradients.x", "gradients.lstm.bias"]


def test_a_class_that_bfloat16_cannot_hold_reaches_the_worker_whole(catalogue):
    instance = catalogue["cross_entropy/many_classes[dtype=bfloat16]"]
    described, payload = encode_instance(instance)
    assert [tensor["dtype"] for tensor in described["tensors"]] == ["bfloat16", "int64", "bfloat16"]
    assert np.frombuffer(payload, "<f4", 4, 4 * 4 * 2050).tolist() == [511, 257, 2049, 0]
    wanted = -special.log_softmax(given(instance)["x"], 1)[range(4), [511, 257, 2049, 0]]
    np.testing.assert_allclose(exact(instance)["outputs.output"], wanted)


def tanh_derivatives(x):
    y = np.tanh(x)
    return 1 - y**2, -2 * y * (1 - y**2), (6 * y**2 - 2) * (1 - y**2)


@pytest.mark.parametrize(
    ("transforms", "formula"),
    [
        ("[vjp]", lambda d, u: [d[0] * u]),
        ("[jvp]", lambda d, t: [d[0] * t]),
        ("[vjp, vjp]", lambda d, u, v: [d[1] * u * v, d[0] * v]),
        ("[vjp, jvp]", lambda d, u, t, s: [d[1] * u * t + d[0] * s]),
        ("[jvp, vjp]", lambda d, t, u: [d[1] * t * u, d[0] * u]),
        ("[jvp, jvp]", lambda d, t, a, b: [d[1] * t * a + d[0] * b]),
        (
            "[vjp, vjp, vjp]",
            lambda d, u, v, a, b: [d[2] * u * v * a + d[1] * v * b, d[1] * v * a, d[1] * u * a + d[0] * b],
        ),
    ],
)
def test_each_list_of_transforms_gives_the_derivative_of_tanh(space, transforms, formula):
    instance = load(space, f"model: tanh\ninputs: {{x: {{shape: [2, 3]}}}}\nsteps: [derivative: {transforms}]")
    vectors = [vector.array() for transform in instance.steps[0].transforms for vector in transform.vectors]
    assert len({vector.tobytes() for vector in vectors}) == len(vectors)
    wanted = formula(tanh_derivatives(given(instance)["x"]), *vectors)
    np.testing.assert_allclose([values[0] for values in evaluate_exactly(instance).values.values()], wanted)


def test_second_derivative_is_the_short_form_of_two_vjps(space):
    case = "model: {dense: {units: 2}}\ninputs: {x: {shape: [2, 3]}}\nsteps: "
    short, long = (load(space, case + steps) for steps in ("[second_derivative: x]", "[derivative: [vjp, vjp]]"))
    assert encode_instance(short) == encode_instance(long)
    assert short.features == ()


def test_only_the_long_forms_need_a_feature_of_the_worker(space):
    assert load(space, "model: attention\ninputs: {x: {shape: [2, 3, 4]}}").features == ()
    assert load(space, f"model: attention\n{QKV}").features == ("named_tensors",)
    assert load(space, f"{LSTM}steps: [derivative: [jvp]]").features == ("named_tensors", "derivatives")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"model: attention\n{QKV}steps: [forward: {{kye: key}}]", "no input `kye`.*Did you mean `key`"),
        (f"model: attention\n{QKV}steps: [forward: {{key: k}}]", "there is no input `k`"),
        (f"model: {{attention: {{key_length: 3}}}}\n{QKV}", r"`key` has the shape \[2, 5, 4\], and needs"),
        (f"model: {{attention: {{operands: {{key: 1}}}}}}\n{QKV}", "both an operand and an input"),
        (f"model: attention\n{QKV.replace('[2, 5, 6]', '[2, 4, 6]')}", "`value` has the shape"),
        (f"model: attention\n{QKV.replace('[2, 5, 4]', '[5]')}", "`key` has the shape"),
        (f"model: attention\n{QKV[:-2]}, mask: {{}}}}", "these options take no `mask`"),
        (f"model: {{attention: {{mask: keys}}}}\n{QKV[:-2]}, mask: {{constant: 2}}}}", "ones and zeros"),
        (f"model: {{attention: {{mask: keys}}}}\n{QKV[:-2]}, mask: {{grad: overwrite}}}}", "has no gradient"),
        (f"model: {{attention: {{mask: keys}}}}\n{QKV[:-2]}, mask: {{dtype: float32}}}}", "`mask` is bool in this use"),
        (f"model: {{sequential: [attention]}}\n{QKV}steps: [forward: {{x: query, key: key}}]", "a container takes one"),
        (f"model: attention\n{QKV}steps: [fit: {{x: query, y: query, optimizer: sgd}}]", "`fit` feeds only the first"),
        ("model: relu\ninputs: {x: {shape: [2], dtype: int64}}", "`x` is float64 in this use"),
        ("model: cross_entropy\ninputs: {x: {shape: [1, 3]}, target: {values: [0.5]}}", "whole numbers"),
        (f"{LSTM}steps: [forward, backward: {{cel: x}}]", "no output `cel`.*Did you mean `cell`"),
        (f"{LSTM}observe: [outputs.cel]", "no `outputs.cel`.*Did you mean `outputs.cell`"),
        (f"{LSTM}observe: [gradient]", "Did you mean `gradients`"),
        (f"{LSTM}steps: [fit: {{x: x, y: x, optimizer: sgd}}]", "one output"),
        (
            "model: {sequential: [gru: {units: 2, return_state: true}]}\ninputs: {x: {shape: [1, 2, 3]}}",
            "several outputs",
        ),
        (f"{LSTM}steps: [derivative: [vjp, hessian]]", "hessian"),
        (f"{LSTM}steps: [derivative]", "transforms"),
        (f"{LSTM}steps: [derivative: [jvp, jvp, jvp, jvp, jvp]]", "transforms"),
        (f"{LSTM}steps: [derivative: [jvp], backward]", "no step can follow `derivative`"),
    ],
)
def test_a_mistake_is_reported_with_its_line(space, text, words):
    with pytest.raises(LayerproofError, match=f"(?s)case.yaml:[3-6]: .*{words}"):
        load(space, text)
