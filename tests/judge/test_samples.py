"""Correct samplers pass, and slightly wrong ones are caught. The samplers are scipy's and NumPy's."""

import numpy as np
import pytest
from scipy import special, stats

from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.comparison import FALSE_ALARM, allowed_counts
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.reference.layers.dropout import training_passes
from layerproof.results.reply import Observation, Reply
from tests.reference.outside_distributions import SCIPY, members

pytestmark = pytest.mark.xdist_group("catalogue")
N = 100_000


def judged(instance, sample, **gradients):
    seen = {index: data[0] for index, data in evaluate_exactly(instance).values.items()}
    for probe in instance.probes:
        if probe.kind != "state":
            seen[probe.index] = sample if probe.tensor is None else gradients[probe.tensor.name.partition(".")[2]]
    rounded = {i: Observation(instance.dtype, np.asarray(v, instance.dtype).astype(float)) for i, v in seen.items()}
    return judge(Reference(instance), "t", (), Reply(rounded))


def case(space, layer, options):
    return space.load(f"title: T\nmodel:\n  {layer}: {{method: sample, {options}}}")[0]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_scipys_samplers_pass_on_every_family(catalogue, rng):
    chosen = [i for i in catalogue.values() if i.case.id == "probability/samples" and i.dtype == "float32"]
    for instance in (instance for instance in chosen if instance.layers[0] in SCIPY):
        each = [frozen.rvs(size=N, random_state=rng) for _, frozen in members(instance)]
        result = judged(instance, np.stack(each, 1) if instance.last_layer.batch else each[0])
        assert result.verdict == "pass", (instance.id, result.message)


@pytest.mark.parametrize(
    ("layer", "options", "sampler", "words"),
    [
        ("normal", "weights: {loc: 0, scale: 1}", lambda r: r.normal(0, 1.04, N), "at most"),
        ("normal", "weights: {loc: 0, scale: 1}", lambda r: r.normal(0.04, 1, N), "at most"),
        ("normal", "weights: {loc: 0, scale: 1}", lambda r: r.normal(size=N).clip(-3, 3), "at most"),
        ("normal", "weights: {loc: 0, scale: 1}", lambda r: r.normal(size=N // 2).repeat(2), "successive"),
        ("normal", "batch: [2], weights: {loc: 0, scale: 1}", lambda r: r.normal(size=(N, 1)).repeat(2, 1), "both low"),
        ("gamma", "weights: {concentration: 2, rate: 1}", lambda r: r.gamma(2.06, size=N), "at most"),
        ("bernoulli", "weights: {probs: 0.3}", lambda r: r.random(N) < 0.315, "at most"),
        ("geometric", "weights: {probs: 0.3}", lambda r: r.geometric(0.3, N), "at most"),
        ("poisson", "weights: {rate: 80}", lambda r: r.normal(80, 80**0.5, N), "outside the support"),
        ("exponential", "weights: {rate: 1}", lambda r: np.r_[-1e-9, r.exponential(size=N - 1)], "1 of 100000"),
        ("dirichlet", "weights: {concentration: 2}", lambda r: r.beta(2, 4, (N, 3)), "outside the support"),
        (
            "multivariate_normal",
            "size: 2, matrix: covariance, weights: {loc: 0, covariance: [[2, 1], [1, 2]]}",
            lambda r: r.multivariate_normal([0, 0], [[2, 1.1], [1.1, 2]], N),
            "minus element 1",
        ),
    ],
)
def test_a_slightly_wrong_sampler_is_caught(space, rng, layer, options, sampler, words):
    result = judged(case(space, layer, f"draws: [{N}], {options}"), sampler(rng))
    assert result.verdict == "fail"
    assert words in result.message


def test_a_relaxed_choice_is_tested_by_its_ratios(space, rng):
    instance = case(
        space, "relaxed_one_hot_categorical", f"draws: [{N}], weights: {{probs: [0.5, 0.25, 0.25], temperature: 2}}"
    )
    scores = np.log([0.5, 0.25, 0.25]) + rng.gumbel(size=(N, 3))
    assert [judged(instance, special.softmax(scores / t, -1)).verdict for t in (2, 2.1)] == ["pass", "fail"]


def test_a_wrong_shape_of_samples_fails(space, rng):
    result = judged(case(space, "normal", "draws: [4], batch: [3]"), rng.normal(size=(3, 4)))
    assert (result.verdict, result.mismatch.kind) == ("fail", "shape")


def test_the_gradient_of_a_sample_follows_from_the_sample_itself(space, rng):
    instance = case(space, "normal", "reparameterized: true, draws: [6], weights: {loc: 1, scale: 2}")
    noise, upstream = rng.normal(size=6), instance.steps[1].upstreams["output"].array()
    verdicts = [
        judged(instance, 1 + 2 * noise, loc=upstream.sum(), scale=upstream @ noise * k).verdict for k in (1, 1.02)
    ]
    assert verdicts == ["pass", "fail"]


def test_gradients_by_another_path_must_be_right_on_average(space, rng):
    """A beta sample as a ratio of two gamma samples, each with its own implicit gradient."""
    instance = case(space, "beta", "reparameterized: true, batch: [16000], weights: {alpha: 2, beta: 3}")
    uniforms, upstream = rng.random((2, 16000)), instance.steps[1].upstreams["output"].array()

    def ratio(alpha, beta):
        first, second = stats.gamma.ppf(uniforms, [[alpha], [beta]])
        return first / (first + second)

    alpha, beta = (upstream * (ratio(2 + a, 3 + b) - ratio(2, 3)) / 1e-6 for a, b in ((1e-6, 0), (0, 1e-6)))
    assert judged(instance, ratio(2, 3), alpha=alpha, beta=beta).verdict == "pass"
    biased = judged(instance, ratio(2, 3), alpha=alpha, beta=beta * 0.85)
    assert (biased.verdict, biased.mismatch.tensor) == ("fail", "gradient of beta.beta")


@pytest.mark.parametrize(
    ("trials", "probability"), [(100_000, 0.001), (100_000, 0.5), (50, 0.3), (1, 0.5), (1000, 1.0)]
)
def test_the_bounds_are_the_tightest_that_keep_the_promised_rate(trials, probability):
    low, high = allowed_counts(trials, probability, probability, 1e-12)
    binomial = stats.binom(trials, probability)
    assert binomial.cdf(low - 1) < 1e-12 <= binomial.cdf(low)
    assert binomial.sf(high) < 1e-12 <= binomial.sf(high - 1)


def test_chance_alone_raises_an_alarm_in_under_one_of_ten_million_runs_of_the_catalogue(catalogue):
    sampling = [instance for instance in catalogue.values() if instance.last_layer.is_sampler]
    averaged = sum(
        len(i.weights) for i in sampling if i.last_layer.reparameterized and not i.last_layer.inner.unique_gradient
    )
    masks = sum(len(training_passes(instance)) for instance in catalogue.values() if "dropout" in instance.layers)
    rate = len(sampling) * FALSE_ALARM + averaged * 2 * stats.norm.sf(8) + masks * 4 * FALSE_ALARM
    assert 0 < rate < 1e-7
