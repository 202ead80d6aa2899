"""Dropout, judged on masks that the test samples itself."""

import numpy as np
import pytest
from scipy import stats

from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.comparison import FALSE_ALARM
from layerproof.results.reply import Observation, Reply


@pytest.fixture
def instance(catalogue):
    return catalogue["dropout/training[rate=0.1,shape=100x100,model=bare]"]


def verdict_on(instance, rate=0.1, scale=1 / 0.9, same_in_backward=True, resampled=True):
    random, seen = np.random.default_rng(3), {}
    kept = random.random((100, 100)) >= rate
    for probe in instance.probes:
        step = instance.steps[probe.step]
        if resampled if probe.kind == "output" else not same_in_backward:
            kept = random.random((100, 100)) >= rate
        source = step.feed.first if probe.kind == "output" else step.upstreams["output"]
        seen[probe.index] = Observation("float32", source.array() * kept * scale)
    return judge(Reference(instance), "t", (), Reply(seen))


def test_a_correct_dropout_passes(instance):
    assert verdict_on(instance).verdict == "pass"


@pytest.mark.parametrize(
    ("defect", "tensor", "cause"),
    [
        ({"rate": 0.125}, "number of dropped elements", None),
        ({"rate": 0}, "number of dropped elements", None),
        ({"rate": 0, "scale": 1}, "number of dropped elements", None),
        ({"resampled": False}, "number dropped twice in a row", None),
        ({"same_in_backward": False}, "gradient of x", None),
        ({"scale": 1}, "output", "dropout_scaled_in_eval or dropout_unscaled"),
    ],
)
def test_a_slightly_wrong_one_fails(instance, defect, tensor, cause):
    result = verdict_on(instance, **defect)
    assert (result.verdict, result.mismatch.tensor, result.cause) == ("fail", tensor, cause)


def test_the_bounds_are_the_binomials_own(instance):
    mismatch = verdict_on(instance, rate=0.2).mismatch
    low, high = mismatch.expected - mismatch.tolerance, mismatch.expected + mismatch.tolerance
    count = stats.binom(10_000, 0.1)
    assert count.cdf(low - 1) < FALSE_ALARM <= count.cdf(low)
    assert count.sf(high) < FALSE_ALARM <= count.sf(high - 1)
