"""The strength of the built-in catalogue."""

import json

import pytest

from layerproof.judge.comparison import agrees
from layerproof.judge.tolerance import expect
from layerproof.reference.evaluation import evaluate, evaluate_exactly
from layerproof.reference.registry import all_faults
from layerproof.results.reply import Observation
from layerproof.targets.requests import encode_instance

pytestmark = pytest.mark.xdist_group("catalogue")


@pytest.fixture(scope="module")
def expectations(catalogue):
    return {instance: expect(instance) for instance in sorted(catalogue.values(), key=lambda instance: instance.size)}


def test_it_has_over_400_batch_norm_instances(catalogue):
    assert sum("batch_norm" in instance.layers for instance in catalogue.values()) >= 400


def test_no_two_instances_are_the_same(catalogue):
    seen = {}
    for instance in catalogue.values():
        header, payload = encode_instance(instance)
        assert seen.setdefault((json.dumps(header), payload), instance.id) == instance.id


def test_none_is_inconclusive_or_hides_gradients_behind_a_near_tie(expectations):
    assert [i.id for i, expected in expectations.items() if expected.inconclusive or expected.unjudged] == []


@pytest.mark.parametrize("fault", all_faults(), ids=lambda fault: fault.name)
def test_each_fault_is_caught_by_some_case(expectations, fault):
    def caught(instance):
        # A weaker algorithm is right in exact arithmetic, so one of its rounded copies stands for the target.
        trace = (evaluate if fault.weaker else evaluate_exactly)(instance, (), fault)
        seen = {index: Observation(instance.dtype, data[-1]) for index, data in trace.values.items()}
        return not agrees(instance, seen, expectations[instance])

    assert any(caught(instance) for instance in expectations if fault.applies_to(instance))
