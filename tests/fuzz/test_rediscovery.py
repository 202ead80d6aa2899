"""Reported faults, found with no case to lean on. The number of cases is well below what a minute gives."""

import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails

pytestmark = pytest.mark.frameworks


def findings(space, target, cases):
    space.write("layerproof.toml", "builtin_cases = false")
    return api.fuzz("batch_norm", targets=target, seed=0, cases=cases).findings


def assert_small_and_reproducible(found, target, words):
    assert found.minimal
    assert found.input_values == api.list_instances(found.path)[0].inputs[0].size <= 16
    assert_fails(api.repro(found.path, target), target, words)


def test_tfjs_has_its_flags_fault_and_its_axis_fault(space):
    found = findings(space, "tfjs", 80)
    [flags] = [f for f in found if "(reading 'read')" in f.result.message]
    [axis] = [f for f in found if f.result.cause == "weights_on_wrong_axis"]
    options = api.list_instances(flags.path)[0].model.options
    assert not (options.center and options.scale)
    assert_small_and_reproducible(flags, "tfjs", "reading 'read'")
    assert_small_and_reproducible(axis, "tfjs", "expected")


def test_mxnet_1_6_does_not_accumulate(space):
    found = next(f for f in findings(space, "mxnet@1.6.0", 80) if f.result.cause == "gradient_never_written")
    assert found.result.upstream == "https://github.com/apache/mxnet/pull/18714"
    assert "grad: accumulate" in found.path.read_text()
    assert_small_and_reproducible(found, "mxnet@1.6.0", "AssertionError")


def test_keras_3_0_4_takes_the_statistics_for_constants(space):
    [found] = [f for f in findings(space, "keras@3.0.4", 25) if f.result.cause == "statistics_constant_in_backward"]
    assert_small_and_reproducible(found, "keras@3.0.4", "AssertionError")
