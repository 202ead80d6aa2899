"""What a failure over a whole tensor says, and that every path to a verdict sees it."""

import numpy as np
import pytest

from layerproof import api
from layerproof.catalogue.dtypes import round_to
from layerproof.judge.probes import mismatches
from layerproof.judge.reference import Reference
from layerproof.judge.tolerance import expect
from layerproof.judge.verdict import judge
from layerproof.results.reply import Observation, Reply
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry
from layerproof.runner.prepared import prepare
from layerproof.targets.protocol import parse_reply
from tests.judge import kernels

CASE = "title: T\ndtype: bfloat16\nmodel: %s\ninputs: {x: {shape: [16, 128]}}\nsteps: [forward: x, backward]"
SIGNS = np.random.default_rng(0).choice([-1, 1], (16, 128))
FAULTS = {
    r"the values are 1\.0(09|10)\d times the expected ones": lambda y: y * 1.01,
    r"the values are 0\.9(89|90)\d times the expected ones": lambda y: y * 0.99,
    r"the values are 0\.0(09|1)\d* too high": lambda y: y + 0.01,
    r"the errors' root mean square is": lambda y: y * (1 + 0.02 * SIGNS),
}


def observed(values):
    return {index: Observation("bfloat16", round_to(array, "bfloat16")) for index, array in values.items()}


@pytest.mark.parametrize(("words", "fault"), FAULTS.items())
def test_the_message_says_what_was_measured(words, fault):
    def forward(x, gamma):
        return fault(kernels.rms_norm_cast_before_weight(x.astype(float), gamma.astype(float))).astype(x.dtype)

    with pytest.raises(AssertionError, match=f"(?s)output at step 2.*{words}.*whole tensor +measured +limit.*wrong"):
        api.assert_conforms(forward, "rms_norm", (16, 128), dtype="bfloat16", grad="none", sizes=False)


def test_the_judge_a_cached_agreement_and_a_cached_expectation_draw_the_same_line(space):
    [instance] = space.load(CASE % "rms_norm")
    reference = Reference(instance)
    right = kernels.fused(instance)
    with Cache(space.folder / "expected", 10**9) as store:
        _, prepared = (prepare(Entry.of(instance, b"digest"), (), store) for _ in range(2))
    cached = prepared.reference().under(())
    verdicts = set()
    header = {"tensors": [{"probe": i, "dtype": "bfloat16", "shape": list(array.shape)} for i, array in right.items()]}
    for index in right:
        for error in np.linspace(0, 0.016, 9):
            for change in error * right[index], error:
                seen = observed({**right, index: right[index] + change})
                # Alone, a tensor does not take the judge's own short way.
                passes = not list(mismatches(instance, {index: seen[index]}, reference.under(())))
                payload = np.concatenate([one.values for one in seen.values()], axis=None).astype("<f4").tobytes()
                reply = parse_reply(header, payload, instance.probes)
                assert (prepared.result_if_agreeing(reply) is not None) == passes
                assert (not list(mismatches(instance, seen, cached))) == passes
                verdicts.add((index, passes))
    assert len(verdicts) == 2 * len(right)


def test_a_result_counts_no_element_as_wrong_but_shows_the_excess(space):
    [instance] = space.load(CASE % "rms_norm")
    values, output = kernels.fused(instance), next(p.index for p in instance.probes if p.kind == "output")
    result = judge(Reference(instance), "t", (), Reply(observed({**values, output: values[output] * 1.04})))
    assert (result.mismatch.kind, result.mismatch.wrong, result.wrong_tensors) == ("value", 0, ("output",))
    assert max(step.excess for step in result.profile.drift) > 4
    assert [wrong.marginal for part in result.parts for wrong in part.wrong] == [False]


def test_masked_elements_do_not_hide_a_wrong_factor_in_the_rest():
    x = np.where(SIGNS > 0, np.random.default_rng(1).normal(size=SIGNS.shape), -np.inf)
    api.assert_conforms(kernels.log_softmax, "log_softmax", x, dtype="float16", grad="none")
    with pytest.raises(AssertionError, match=r"1\.00[12]\d times"):
        api.assert_conforms(
            lambda x: (kernels.log_softmax(x.astype(float)) * 1.002).astype(x.dtype),
            "log_softmax",
            x,
            dtype="float16",
            grad="none",
        )


@pytest.mark.parametrize(("factor", "wrong"), [(1, []), (1.01, ["output", "gradient of x"])])
def test_what_dropout_keeps_is_tested_as_a_whole(space, factor, wrong):
    [instance] = space.load(CASE % "{dropout: {rate: 0.5}}")
    seen = observed({index: array * factor * (SIGNS > 0) for index, array in kernels.fused(instance).items()})
    assert [mismatch.tensor for mismatch in mismatches(instance, seen, expect(instance))] == wrong
