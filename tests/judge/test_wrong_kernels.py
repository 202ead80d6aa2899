"""A cause is named only where it is the true one. Any other error is described."""

import re

import pytest

from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.evaluation import evaluate, evaluate_exactly
from layerproof.reference.registry import all_faults
from layerproof.results.reply import Observation, Reply
from tests.judge.wrong_kernels import LISTED, UNLISTED, causes_in


def in_each_dtype(kernels):
    pairs = [(name, dtype) for name, wrong in kernels.items() for dtype in wrong.dtypes]
    return pytest.mark.parametrize(("name", "dtype"), pairs)


@in_each_dtype(UNLISTED)
def test_an_error_that_no_fault_gives_is_described_and_gets_no_cause(name, dtype):
    message = UNLISTED[name].message(dtype)
    assert not causes_in(message), message
    assert re.search(UNLISTED[name].says, message.partition("Measured: ")[2]), message


@in_each_dtype(LISTED)
def test_a_listed_fault_is_named_and_no_other(name, dtype):
    message = LISTED[name].message(dtype)
    assert causes_in(message) == set(LISTED[name].causes), message


def test_softmax_weights_recomputed_in_backward_alone_are_named(catalogue):
    instance = catalogue["attention/multi_head_large_scores"]
    [fault] = (f for f in all_faults() if f.name == "rounded_log_sum_exp" and f.applies_to(instance))
    right, weaker = evaluate_exactly(instance).values, evaluate(instance, (), fault).values
    seen = {
        probe.index: Observation("float32", (weaker if probe.kind == "gradients" else right)[probe.index][-1])
        for probe in instance.probes
    }
    assert judge(Reference(instance), "t", (), Reply(seen)).cause == "rounded_log_sum_exp"
