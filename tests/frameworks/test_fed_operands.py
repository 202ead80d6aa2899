"""Several inputs and outputs, and lists of transforms, in the combinations that the catalogue does not hold."""

import pytest

from layerproof import api
from tests.frameworks.checking import assert_passes, checked, marks

LSTM = """
    title: Every operand of an LSTM is fed
    model:
      lstm: {units: 3, direction: both, sequences: false, initial_state: true, lengths: true, return_state: true}
    inputs: {x: {shape: [2, 4, 2]}, initial_h: {}, initial_c: {}, lengths: {}}
    steps: [forward, backward, update: {sgd: {lr: 0.1}}, reload, forward, backward]
"""
GROWING_MEMORY = """
    title: A compiled layer takes a memory and a mask of another length
    model:
      multi_head_attention: {heads: 2, mask: keys}
    inputs:
      query: {shape: [2, 3, 4]}
      memory: {shape: [2, 2, 4]}
      mask: {dtype: bool, values: [[1, 1], [1, 0]]}
      memory2: {shape: [2, 4, 4]}
      mask2: {dtype: bool, values: [[1, 1, 0, 1], [1, 0, 1, 1]]}
    steps: [compile, forward, backward, forward: {memory: memory2, mask: mask2}, backward]
"""
FORWARD_MODE = """
    title: Forward mode reaches the weights of a layer in training
    model: {batch_norm: {axis: -1}}
    inputs: {x: {shape: [4, 3]}}
    steps: [derivative: [jvp]]
"""


def on(*targets):
    """Each target joins the group of its framework's other tests."""
    params = [pytest.param(target, marks=marks(target.partition(":")[0])) for target in targets]
    return pytest.mark.parametrize("target", params)


def verdict_of(space, case, target):
    space.write("cases/case.yaml", case)
    [result] = [one for one in space.run_even_if_unjudged(targets=target, output=None).results if not one.route]
    return result.verdict, result.cause


@on("torch", "tensorflow", "tfjs")
def test_a_layer_with_several_inputs_and_outputs_is_trained_saved_and_loaded(space, target):
    assert verdict_of(space, LSTM, target) == ("pass", None)


@on("tensorflow", "keras:jax")  # Inductor would take half a minute
def test_a_compiled_layer_follows_inputs_that_grow(space, target):
    assert verdict_of(space, GROWING_MEMORY, target) == ("pass", None)


@on("torch", "tensorflow", "keras", "keras:jax")
def test_forward_mode_goes_through_a_layer_with_state(space, target):
    assert verdict_of(space, FORWARD_MODE, target) == ("pass", None)


@on("tfjs")
def test_a_framework_without_forward_mode_does_not_emulate_it(space, target):
    assert verdict_of(space, FORWARD_MODE, target) == ("unsupported", None)


@on("torch", "tensorflow", "tfjs")
def test_the_script_of_a_gradient_from_one_output_passes(target):
    assert_passes(api.repro("lstm/state_in_and_out", target), target)


@pytest.mark.parametrize(
    ("target", "verdict"),
    [
        pytest.param("torch", "pass", marks=marks("torch")),
        pytest.param("tensorflow", "fail", marks=marks("tensorflow")),
    ],
)
def test_only_keras_rounds_a_class_number_to_half_precision(target, verdict):
    id_ = "cross_entropy/many_classes[dtype=bfloat16]"
    assert checked(target, id_)[id_].verdict == verdict
