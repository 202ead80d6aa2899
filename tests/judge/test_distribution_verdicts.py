"""What is judged differently for a distribution: infinities, points outside the support, and unread parameters."""

import numpy as np
import pytest

from layerproof.errors import LayerproofError
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import Rule
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.results.reply import Observation, Reply

LENIENT = (Rule("outside_support", "unspecified"),)
INF, NAN = np.inf, np.nan


def hear(space, model, x, output, rules=(), missing=()):
    [instance] = space.load(f"title: T\nmodel: {{{model}}}\ninputs: {{x: {{values: {x}}}}}")
    values = {index: data[0] for index, data in evaluate_exactly(instance).values.items()}
    seen = {
        probe.index: Observation("float32", np.array(output, float) if probe.label == "output" else values[probe.index])
        for probe in instance.probes
    }
    seen |= {probe.index: None for probe in instance.probes if probe.label in missing}
    return judge(Reference(instance), "t", rules, Reply(seen))


@pytest.mark.parametrize(("got", "verdict"), [(-INF, "pass"), (INF, "fail"), (NAN, "fail"), (-3e38, "fail")])
def test_a_density_of_zero_must_be_minus_infinity(space, got, verdict):
    assert hear(space, "gamma: {weights: {concentration: 2}}", [0], [got]).verdict == verdict


@pytest.mark.parametrize(("got", "verdict"), [(INF, "pass"), (NAN, "pass"), (0, "fail")])
def test_a_mean_that_does_not_exist_must_not_be_finite(space, got, verdict):
    assert hear(space, "cauchy: {method: mean}", [0], got).verdict == verdict


@pytest.mark.parametrize(
    ("output", "rules", "outcome"),
    [
        ([-INF, -1], (), ("pass", None)),
        ([-INF, -1], LENIENT, ("pass", None)),
        ([1, -1], LENIENT, ("differs", "outside_support")),
        ([1, -1], (), ("fail", None)),
        ([1, -1.01], LENIENT, ("fail", None)),
    ],
)
def test_the_convention_excuses_only_the_points_outside_the_support(space, output, rules, outcome):
    result = hear(space, "exponential: {weights: {rate: 1}}", [-1, 1], output, rules)
    assert (result.verdict, result.cause) == outcome


@pytest.mark.parametrize(("name", "verdict"), [("scale", "pass"), ("loc", "fail")])
def test_only_a_parameter_that_is_not_read_may_lack_a_gradient(space, name, verdict):
    model = "normal: {method: mean, weights: {loc: 1}}"
    assert hear(space, model, [0], 1, missing=[f"gradient of normal.{name}"]).verdict == verdict


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("model: {normal: {weights: {scale: -1}}}", "`scale` must be above 0"),
        ("model: {uniform: {weights: {low: 2, high: 1}}}", "`low` must be below `high`"),
        ("model: {categorical: {weights: {probs: [0.5, 0.5, 0.5]}}}", "add up to 1"),
        ("model: {dirichlet: {method: cdf}}", "no `cdf` for `dirichlet`"),
        ("model: {normal: {draws: [3]}}", "belongs to `method: sample`"),
        ("model: {poisson: {method: sample, reparameterized: true}}", "discrete samples"),
        ("model: poisson\ninputs: {x: {values: [0.5]}}", "whole numbers"),
        ("model: {normal: {method: icdf}}\ninputs: {x: {values: [2]}}", "takes probabilities"),
        ("model: {normal: {batch: [3]}}\ninputs: {x: {shape: [4]}}", "do not broadcast"),
        ("model: {transformed: {transforms: [power]}}", "negative numbers"),
        ("model: {sequential: [relu, normal]}\ninputs: {x: {shape: [4]}}", "must be the whole model"),
        ("model: {sequential: [normal_head, relu]}\ninputs: {x: {shape: [4, 2]}}", "the last layer"),
        ("dtype: float16\nmodel: normal", "float32 and float64 only"),
        ("model: normal\nsteps: [{forward: x}, compile]", "the first step"),
        ("model: relu", "`inputs` is missing"),
    ],
)
def test_an_unfit_case_is_refused_with_its_line(space, text, words):
    with pytest.raises(LayerproofError, match=r"case\.yaml:\d") as refusal:
        space.load(f"title: T\n{text}")
    assert words in str(refusal.value)
