"""Each verdict and cause, from replies that are made to order."""

from dataclasses import replace

import numpy as np
import pytest

from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import Rule
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.reference.faults import combine
from layerproof.reference.registry import all_faults
from layerproof.results.reply import Observation, Problem, Reply

UNBIASED = Rule("running_variance", "unbiased")
IN_BACKWARD = Rule("statistics_update", "backward")
REFUSES = Rule("single_value_batch", "refused", message="more than 1 value")
PLAIN = "smoke/gradients"
SINGLE = "batch_norm/single_value[mode=train,shape=1x3]"


def named(name):
    return next(fault for fault in all_faults() if fault.name == name)


def reply_of(instance, rules=(), fault=None, **more):
    values = evaluate_exactly(instance, rules, fault).values
    return Reply({index: Observation(instance.dtype, data[0]) for index, data in values.items()}, **more)


def verdict(instance, reply, *declared):
    return judge(Reference(instance), "t", declared, reply)


@pytest.mark.parametrize(
    ("follows", "declared", "wanted", "cause"),
    [
        ((), (), "pass", None),
        ((UNBIASED,), (UNBIASED,), "differs", "running_variance"),
        ((UNBIASED, IN_BACKWARD), (UNBIASED, IN_BACKWARD), "differs", "running_variance"),
        ((IN_BACKWARD,), (IN_BACKWARD,), "pass", None),
        ((), (UNBIASED,), "pass", None),
        ((UNBIASED,), (), "fail", "undeclared_running_variance"),
    ],
)
def test_a_convention_is_named_only_where_declared_and_visible(catalogue, follows, declared, wanted, cause):
    result = verdict(catalogue[PLAIN], reply_of(catalogue[PLAIN], follows), *declared)
    assert (result.verdict, result.cause) == (wanted, cause)


@pytest.mark.parametrize(
    ("message", "step", "declared", "wanted"),
    [
        ("needs more than 1 value", 1, (REFUSES,), "differs"),
        ("needs more than 1 value", 1, (), "error"),
        ("out of memory", 1, (REFUSES,), "error"),
        ("needs more than 1 value", 2, (REFUSES,), "error"),
    ],
)
def test_only_the_declared_refusal_is_excused(catalogue, message, step, declared, wanted):
    reply = reply_of(catalogue[SINGLE], (REFUSES,), problem=Problem("error", message, step))
    assert verdict(catalogue[SINGLE], reply, *declared).verdict == wanted


def test_a_target_that_runs_what_it_should_refuse_is_judged_to_the_end(catalogue):
    instance = catalogue[SINGLE]
    assert verdict(instance, reply_of(instance), REFUSES).verdict == "pass"
    assert verdict(instance, reply_of(instance, fault=named("beta_ignored")), REFUSES).verdict == "fail"


def test_no_convention_excuses_a_broken_expect(catalogue):
    instance = catalogue["batch_norm/normalize_by_forwards[affine=true,layout=channels_first]"]
    result = verdict(instance, reply_of(instance, (IN_BACKWARD,)), IN_BACKWARD)
    assert (result.verdict, result.cause, result.mismatch.kind) == ("fail", "statistics_update", "expect")


def test_a_wrong_value_before_an_error_is_reported_first(catalogue):
    reply = reply_of(catalogue[PLAIN], fault=named("beta_ignored"), problem=Problem("error", "late", 5))
    assert verdict(catalogue[PLAIN], reply).verdict == "fail"


def test_one_wrong_element_is_located_and_left_unexplained(catalogue):
    instance = catalogue["smoke/output"]
    reply = reply_of(instance)
    reply.observations[0].values[4, 2] += 0.001
    result = verdict(instance, reply)
    assert (result.verdict, result.cause, result.step, result.mode) == ("fail", None, 2, "eval")
    assert (result.mismatch.index, result.mismatch.wrong) == ((4, 2), 1)
    assert "Unexplained" in result.message


def test_half_precision_weights_may_be_float32_but_outputs_may_not(catalogue):
    instance = catalogue["batch_norm/dtypes[dtype=float16,mode=train,layout=rows]"]
    for kind, wanted in ("state", "pass"), ("output", "fail"):
        seen = {
            index: replace(found, dtype="float32") if instance.probes[index].kind == kind else found
            for index, found in reply_of(instance).observations.items()
        }
        assert verdict(instance, Reply(seen)).verdict == wanted


def test_float32_inside_float64_is_imprecise(catalogue):
    instance = catalogue["batch_norm/dtypes[dtype=float64,mode=train,layout=rows]"]
    seen = reply_of(instance).observations
    reply = Reply({i: Observation("float64", o.values.astype("float32").astype("float64")) for i, o in seen.items()})
    assert (verdict(instance, reply).verdict, verdict(instance, reply).cause) == ("imprecise", "hidden_float32")


TELLING = {
    "gradient_overwritten": "batch_norm/filled_buffers[grad=accumulate,scale=true,mode=train,layout=rows]",
    "gradient_never_written": "batch_norm/filled_buffers[grad=accumulate,scale=true,mode=train,layout=rows]",
    "gradient_buffer_zeroed": "batch_norm/filled_buffers[grad=accumulate,scale=true,mode=train,layout=rows]",
    "mode_not_passed_to_children": "smoke/containers",
    "weight_decay_maximized": "optimizer/adaptive_rates[optimizer=sgd_maximize]",
    "weights_on_wrong_axis": "batch_norm/equal_sizes[shape=3x3x3,axis=1,mode=eval]",
    **dict.fromkeys(
        """statistics_constant_in_backward mean_term_dropped variance_term_dropped training_gradient_in_eval
        batch_statistics_in_eval state_changed_in_eval state_updated_twice state_never_updated decay_reversed
        decay_left_at_default epsilon_outside_root epsilon_left_at_default unbiased_normalizer gamma_ignored
        beta_ignored""".split(),  # noqa: SIM905
        PLAIN,
    ),
}


@pytest.mark.parametrize("name", TELLING)
def test_a_fault_is_named_and_no_other(catalogue, name):
    instance = catalogue[TELLING[name]]
    result = verdict(instance, reply_of(instance, fault=named(name)))
    assert (result.verdict, result.cause) == ("fail", name)


def test_a_sequential_that_passes_the_mode_to_a_container_but_not_to_a_layer_is_named(catalogue):
    instance = catalogue["batch_norm/batch_one[mode=eval,rank=4,nesting=deep]"]
    reply = reply_of(instance, fault=named("mode_not_passed_to_children"))
    flags = {probe.index: Observation("bool", np.zeros(())) for probe in instance.probes if probe.container}
    assert len(flags) > 1
    result = verdict(instance, Reply({**reply.observations, **flags}))
    assert (result.verdict, result.cause) == ("fail", "mode_not_passed_to_children")


def test_faults_that_cannot_be_told_apart_are_all_named(catalogue):
    result = verdict(catalogue[PLAIN], reply_of(catalogue[PLAIN], fault=named("gradient_never_written")))
    assert result.cause == "gradient_buffer_zeroed or gradient_never_written"
    assert "several faults fit" in result.message


def test_each_gradient_can_have_its_own_fault(catalogue):
    instance = catalogue[TELLING["gradient_overwritten"]]
    faults = {instance.inputs[0]: named("gradient_overwritten"), instance.weights[0]: named("gradient_never_written")}
    causes = verdict(instance, reply_of(instance, fault=combine(faults))).causes
    assert [(cause.faults, cause.tensors) for cause in causes] == [
        (("gradient_overwritten",), ("x",)),
        (("gradient_never_written",), ("batch_norm.gamma",)),
    ]


def test_a_fault_that_fits_only_some_of_the_values_is_not_named(catalogue):
    reply = reply_of(catalogue[PLAIN], fault=named("beta_ignored"))
    reply.observations[max(reply.observations)].values[0] += 1
    assert verdict(catalogue[PLAIN], reply).cause is None
