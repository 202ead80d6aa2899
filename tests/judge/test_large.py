"""Large instances: copies in groups, noise in blocks, and evidence from an excerpt.

The sizes at which these begin are lowered, so that tensors of some thousand elements count as large.
"""

import tracemalloc

import ml_dtypes
import numpy as np
import pytest

from layerproof import api
from layerproof.catalogue.tensors import Normal, Tensor, unit_samples
from layerproof.fuzz.cases import load_data
from layerproof.judge import evidence, patterns
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import expect
from layerproof.judge.verdict import judge
from layerproof.reference import arithmetic, evaluation
from layerproof.reference.registry import all_faults
from layerproof.results.reply import Observation, Reply
from tests.judge.kernels import fused, op_by_op

LAYERS = {
    "dense": ({"units": 96}, [70, 128]),
    "conv": ({"filters": 8, "kernel": 3, "padding": 1}, [2, 8, 20, 20]),
    "attention": ({"causal": True}, [1, 2, 70, 16]),
    "layer_norm": ({}, [2, 35, 128]),
    "batch_norm": ({}, [8, 6, 14, 14]),
}


def lower_the_sizes(monkeypatch):
    monkeypatch.setattr(arithmetic, "_MOST_AT_ONCE", 8000)
    monkeypatch.setattr(arithmetic, "_BLOCK", 6000)
    monkeypatch.setattr(evaluation, "_MOST_NUMBERS", 8000)
    monkeypatch.setattr(evidence, "MOST_IN_EXCERPT", 2000)
    monkeypatch.setattr(patterns, "_LARGE", 2000)


@pytest.fixture
def large(monkeypatch):
    lower_the_sizes(monkeypatch)


def instance_of(kind, dtype="float32", **x):
    options, shape = LAYERS[kind]
    case = {"model": {kind: options}, "inputs": {"x": {"shape": shape, **x}}, "steps": ["forward", "backward"]}
    return load_data({**case, "dtype": dtype}).instance


def result_of(instance, values):
    seen = {index: Observation(instance.dtype, array) for index, array in values.items()}
    return judge(Reference(instance), "t", (), Reply(seen))


def index_of(instance, label):
    return next(probe.index for probe in instance.probes if probe.label == label)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("kind", LAYERS)
def test_groups_and_blocks_give_tolerances_of_the_same_size_and_correct_kernels_pass(kind, dtype, monkeypatch):
    instance = instance_of(kind, dtype)
    at_once = expect(instance)
    lower_the_sizes(monkeypatch)
    in_groups = expect(instance)
    assert (at_once.is_large, in_groups.is_large) == (False, True)
    for index, expected in in_groups.tensors.items():
        np.testing.assert_allclose(expected.exact, at_once.tensors[index].exact, rtol=1e-9, atol=1e-12)
        assert np.median(expected.tolerance / at_once.tensors[index].tolerance) == pytest.approx(1, abs=0.3)
    for kernel in fused, op_by_op:
        seen = {index: Observation(dtype, values) for index, values in kernel(instance).items()}
        assert judge(Reference(instance, [in_groups]), "t", (), Reply(seen)).verdict == "pass"


def test_groups_take_less_than_half_the_memory(monkeypatch):
    def peak():
        tracemalloc.start()
        try:
            expect(instance)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    instance = instance_of("layer_norm")
    expect(instance)  # which draws what is drawn only once
    at_once = peak()
    lower_the_sizes(monkeypatch)
    assert peak() < at_once / 2


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    ("columns", "place"), [(0, "the last 10 rows"), (80, "the tile of rows 60 to 69 and columns 80 to 95")]
)
def test_a_last_tile_that_is_never_written_is_found_and_described(large, dtype, columns, place):
    instance = instance_of("dense", dtype)
    values = fused(instance)
    values[index_of(instance, "output")][60:, columns:] = 0
    result = result_of(instance, values)
    assert (result.verdict, result.cause, result.pattern) == ("fail", None, f"only {place}: zeros")


def test_a_scale_for_each_row_is_described_in_a_large_tensor(large):
    instance = instance_of("dense")
    values = fused(instance)
    values[index_of(instance, "output")] *= np.linspace(1.1, 1.5, 70)[:, np.newaxis]
    assert result_of(instance, values).pattern == "a scale for each row, from 1.10 to 1.50"


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    ("kind", "name"),
    [("conv", "kernel_flipped"), ("attention", "causal_ignored"), ("layer_norm", "gamma_missing_from_input_gradient")],
)
def test_a_fault_is_named(large, kind, name, dtype):
    instance = instance_of(kind, dtype)
    [fault] = (fault for fault in all_faults() if fault.name == name and fault.applies_to(instance))
    values = evaluation.evaluate_exactly(instance, (), fault).values
    assert result_of(instance, {index: data[0] for index, data in values.items()}).cause == name


def test_a_fault_that_fits_the_excerpt_alone_is_not_named(large):
    instance = instance_of("layer_norm")
    values = fused(instance)
    _, beta = instance.weights
    values[index_of(instance, "output")][0] -= beta.array()
    result = result_of(instance, values)
    assert (result.verdict, result.cause) == ("fail", None)


def test_a_variance_in_one_pass_is_named(large):
    instance = instance_of("layer_norm", normal={"mean": 1000, "std": 3})
    x, gamma, beta = (tensor.array().astype(np.float32) for tensor in (*instance.inputs, *instance.weights))
    mean = x.mean(-1, keepdims=True)
    y = (x - mean) / np.sqrt((x * x).mean(-1, keepdims=True) - mean * mean + 1e-5) * gamma + beta
    result = result_of(instance, {index_of(instance, "output"): y.astype(np.float64)})
    assert (result.verdict, result.cause) == ("imprecise", "one_pass_variance")


def test_a_long_sum_in_half_precision_is_named(large):
    instance = instance_of("dense", "bfloat16", uniform={"low": 1, "high": 2})
    x, kernel, bias = (tensor.array() for tensor in (*instance.inputs, *instance.weights))
    total = np.zeros((len(x), len(bias)), ml_dtypes.bfloat16)
    for column, row in zip(x.T, kernel, strict=True):
        total += np.outer(column, row).astype(total.dtype)
    result = result_of(instance, {index_of(instance, "output"): total.astype(np.float64) + bias})
    assert (result.verdict, result.cause) == ("imprecise", "half_accumulator")


@pytest.mark.parametrize("shape", [(3, 10_001), (3, 7, 1500), (9, 50, 3, 31)])
def test_blocks_hold_each_element_once_in_any_layout(large, shape):
    for data in np.zeros(shape), np.zeros(shape, order="F"):
        for block in arithmetic.blocks(data):
            assert len(data[block]) == len(data)
            assert data[block].size <= 6000
            data[block] += 1
        assert (data == 1).all()


def test_memory_is_used_again_only_when_no_view_of_it_is_left(large):
    memory = arithmetic.Memory()
    view = memory.empty((100, 100)).T[5:]
    view[...] = 1
    other = memory.empty((100, 100))
    other[...] = 2
    assert (view == 1).all()
    del other
    assert (memory.empty((100, 100)) == 2).all()


def test_a_large_tensor_has_the_numbers_that_a_script_draws_in_one_go():
    tensor = Tensor("x", (40_000,), "float64", Normal())
    first, second = unit_samples(tensor.seed, 80_000).reshape(-1, 2).T
    np.testing.assert_allclose(tensor.array(), np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second), rtol=1e-12)


def test_the_cases_of_real_size_are_within_the_limits_and_have_their_tag(space):
    instances = api.list_instances(["real_size"])
    assert {"dense", "conv", "attention", "layer_norm"} <= {kind for one in instances for kind in one.layers}
    assert all("real_size" in instance.case.tags for instance in instances)
