"""The reference's distributions, against `scipy.stats` in their body and against mpmath in their tails."""

from dataclasses import replace

import mpmath as mp
import numpy as np
import pytest
from scipy import integrate, special, stats

from layerproof.distributions.distribution import Distribution
from layerproof.judge.tolerance import expect
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.reference.registry import vocabulary
from tests.reference.outside_distributions import MPMATH, SCIPY, log_prob, members

FAMILIES = [kind for kind, layer in vocabulary().layers.items() if issubclass(layer, Distribution)]
pytestmark = pytest.mark.xdist_group("catalogue")


def exact(instance, label="output"):
    return evaluate_exactly(instance).values[next(p.index for p in instance.probes if p.label == label)][0]


def in_float64(catalogue, *cases):
    found = [i for i in catalogue.values() if i.case.id.removeprefix("probability/") in cases and i.dtype == "float64"]
    assert found
    return found


def moment(frozen, method):
    if method == "entropy" and getattr(getattr(frozen, "dist", None), "name", "") == "nbinom":
        return stats.entropy(frozen.pmf(np.arange(5000)))  # scipy's own sum stops too early
    if method == "variance" and hasattr(frozen, "cov") and not hasattr(frozen, "var"):
        return np.diag(frozen.cov() if callable(frozen.cov) else frozen.cov)
    found = getattr(frozen, "var" if method == "variance" else method)
    return found() if callable(found) else found


def test_scipy_has_every_family_that_is_not_checked_below():
    assert set(FAMILIES) - set(SCIPY) == {"independent", "transformed", "relaxed_one_hot_categorical"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", SCIPY)
def test_each_formula_agrees_with_scipy_in_every_regime(catalogue, kind):
    for instance in in_float64(catalogue, kind):
        method, ours, x = instance.last_layer.method, exact(instance), instance.inputs[0].array()
        for at, frozen in members(instance):
            if method == "mode":
                step = 1 if instance.last_layer.discrete else 1e-4 * (np.abs(ours[at]).max() or 1e-3)
                for move in np.eye(ours[at].size) if np.isfinite(ours[at]).all() else ():
                    move = move - np.roll(move, 1) if kind in ("dirichlet", "one_hot_categorical") else move
                    around = [log_prob(frozen, ours[at] + side * step * move.squeeze()) for side in (-1, 1)]
                    assert not (np.array(around) > log_prob(frozen, ours[at])).any(), instance.id
            elif method in ("log_prob", "cdf", "icdf"):
                formula = {"cdf": "cdf", "icdf": "ppf"}.get(method)
                theirs = [getattr(frozen, formula)(p[at]) if formula else log_prob(frozen, p[at]) for p in x]
                np.testing.assert_allclose(ours[:, *at], theirs, rtol=1e-9, atol=1e-12, err_msg=instance.id)
            else:
                found, theirs = (np.where(np.isfinite(v), v, np.nan) for v in (ours[at], moment(frozen, method)))
                np.testing.assert_allclose(found, theirs, rtol=1e-7, err_msg=instance.id)


@pytest.mark.filterwarnings("ignore")
def test_the_edges_agree_with_scipy(catalogue):
    chosen = ("probability/edges", "probability/outside_support", "probability/quantile_ends")
    for instance in (instance for instance in catalogue.values() if instance.case.id in chosen):
        [(_, frozen)], x, method = members(instance), instance.inputs[0].array(), instance.last_layer.method
        theirs = log_prob(frozen, x) if method == "log_prob" else frozen.cdf(x) if method == "cdf" else frozen.ppf(x)
        np.testing.assert_allclose(exact(instance), theirs, rtol=1e-9, atol=1e-12, err_msg=instance.id)


def test_the_tails_and_their_gradients_are_within_a_quarter_tolerance_of_mpmath(catalogue):
    for instance in in_float64(catalogue, "lower_tail", "upper_tail", "extreme_quantiles"):
        layer, right = instance.last_layer, expect(instance).tensors
        by_label = {probe.label: right[probe.index] for probe in instance.probes}
        weights = {name: mp.mpf(float(tensor.array())) for name, tensor in instance.model.weights.items()}
        sizes = {"trials": layer.trials} if layer.kind == "binomial" else {}

        def cdf(x, layer=layer, given={**weights, **sizes}, **changed):  # noqa: B006
            return MPMATH[layer.kind](x, **{**given, **changed})

        with mp.workdps(60):
            points = [mp.mpf(x) for x in instance.inputs[0].array()]
            if layer.method == "icdf":  # one step of Newton's method, from an error of 1e-15
                starts = map(mp.mpf, by_label["output"].exact)
                theirs = [x - (cdf(x) - u) / mp.diff(cdf, x) for x, u in zip(starts, points, strict=True)]
            elif layer.method == "cdf":
                theirs = list(map(cdf, points))
            else:
                theirs = [mp.log(cdf(x) - cdf(x - 1) if layer.discrete else mp.diff(cdf, x)) for x in points]
            checks = [(by_label["output"], theirs)]
            for name in weights if layer.method == "cdf" else ():
                slopes = [mp.diff(lambda v, x=x, name=name: cdf(x, **{name: v}), weights[name]) for x in points]
                upstream = instance.steps[1].upstreams["output"].array()
                checks.append((by_label[f"gradient of {layer.kind}.{name}"], mp.fdot(slopes, upstream.tolist())))
        for expected, values in checks:
            assert (np.abs(expected.exact - np.array(values, float)) <= expected.tolerance / 4).all(), instance.id


@pytest.mark.filterwarnings("ignore")
def test_divergences_agree_with_their_definition(catalogue):
    for instance in in_float64(catalogue, "kl"):
        layer = instance.last_layer
        if layer.kind == "independent":
            continue
        (at, first), (_, second) = next(members(instance)), next(members(instance, "other_"))
        if layer.kind in ("dirichlet", "multivariate_normal"):
            samples = first.rvs(200_000, random_state=0)
            points = samples.T if layer.kind == "dirichlet" else samples
            terms = first.logpdf(points) - second.logpdf(points)
            theirs = pytest.approx(terms.mean(), abs=5 * stats.sem(terms))
        elif layer.discrete:
            points = np.eye(layer.size) if layer.event else np.arange(500)
            logs = [frozen.logpmf(points) for frozen in (first, second)]
            theirs = pytest.approx(np.nansum(np.exp(logs[0]) * (logs[0] - logs[1])), rel=1e-9)
        else:
            u = np.concatenate([np.logspace(-13, -2, 300)[:-1], np.linspace(0.01, 0.5, 600)])
            halves = [first.logpdf(x) - second.logpdf(x) for x in (first.ppf(u), first.isf(u))]
            theirs = pytest.approx(integrate.simpson(halves[0] + halves[1], x=u), rel=1e-4)
        assert exact(instance)[at] == theirs, instance.id


def test_gradients_agree_with_finite_differences(catalogue):
    cases = [*FAMILIES, "kl", *(f"transformations/{name}" for name in ("formulas", "compositions", "distributions"))]
    usual = ("usual", "peaked", "logits", "exponential", None)
    for instance in in_float64(catalogue, *cases):
        if instance.parameters.get("regime") not in usual or len(instance.steps) < 2:
            continue
        if not np.isfinite(exact(instance)).all():
            continue
        for probe in (probe for probe in instance.probes if probe.kind == "gradients"):
            direction = np.cos(np.arange(probe.tensor.size)).reshape(probe.tensor.shape)
            sides = [exact(moved(instance, probe.tensor, side * 1e-6 * direction)) for side in (1, -1)]
            slope = ((sides[0] - sides[1]) * instance.steps[1].upstreams["output"].array()).sum() / 2e-6
            found = (exact(instance, probe.label) * direction).sum()
            assert found == pytest.approx(slope, rel=2e-4, abs=2e-4), (instance.id, probe.label)


def moved(instance, tensor, by):
    other = replace(tensor, source=tensor.array() + by)
    weights = {name: other if weight is tensor else weight for name, weight in instance.model.weights.items()}
    forward = instance.steps[0]
    if tensor in instance.inputs:
        forward = replace(forward, feed=replace(forward.feed, first=other))
    return replace(instance, model=replace(instance.model, weights=weights), steps=(replace(forward, backwards=()),))


@pytest.mark.parametrize(
    ("model", "frozen"),
    [
        ("base: normal, transforms: [exp], weights: {loc: 0.5, scale: 2}", stats.lognorm(2, scale=np.exp(0.5))),
        (
            "base: gamma, transforms: [power], weights: {concentration: 3, rate: 2, exponent1: -1}",
            stats.invgamma(3, 0, 2),
        ),
        (
            "base: gumbel, transforms: [affine], weights: {loc: 0, scale: 1, shift1: 1, factor1: -2}",
            stats.gumbel_l(1, 2),
        ),
        ("base: normal, transforms: [sigmoid], weights: {loc: 0, scale: 0.5}", stats.johnsonsb(0, 2)),
    ],
)
@pytest.mark.parametrize(("method", "theirs"), [("log_prob", "logpdf"), ("cdf", "cdf"), ("icdf", "ppf")])
def test_transformed_distributions_are_the_named_ones(space, model, frozen, method, theirs):
    [instance] = space.load(f"title: T\ndtype: float64\nmodel:\n  transformed: {{method: {method}, {model}}}")
    np.testing.assert_allclose(exact(instance), getattr(frozen, theirs)(instance.inputs[0].array()), rtol=1e-10)


def test_a_log_determinant_is_the_logarithm_of_the_slope(catalogue):
    for instance in in_float64(catalogue, "transformations/formulas", "transformations/compositions"):
        if instance.last_layer.logarithmic:
            method = "inverse" if "inverse" in instance.last_layer.method else "forward"
            model = replace(instance.model, options=instance.last_layer.model_copy(update={"method": method}))
            sides = [exact(moved(replace(instance, model=model), instance.inputs[0], by)) for by in (1e-8, -1e-8)]
            np.testing.assert_allclose(exact(instance), np.log(abs(sides[0] - sides[1]) / 2e-8), atol=1e-4)


def test_a_relaxed_choice_of_two_is_a_relaxed_bernoulli(space):
    [instance] = space.load("""
        title: T
        dtype: float64
        model:
          relaxed_one_hot_categorical: {size: 2, weights: {probs: [0.25, 0.75], temperature: 0.5}}
        """)
    frozen = SCIPY["relaxed_bernoulli"]({"probs": 0.25, "temperature": 0.5}, None)
    np.testing.assert_allclose(exact(instance), frozen.logpdf(instance.inputs[0].array()[:, 0]))


def test_independent_normals_are_a_diagonal_multivariate_normal(space):
    [instance] = space.load("title: T\nmodel:\n  independent: {weights: {loc: [1, 2, 3], scale: [0.5, 1, 2]}}")
    frozen = stats.multivariate_normal([1, 2, 3], np.diag([0.25, 1, 4]))
    np.testing.assert_allclose(exact(instance), frozen.logpdf(instance.inputs[0].array()))


def test_a_latent_block_adds_its_divergence_from_the_standard_normal(catalogue):
    instance = catalogue["probability/blocks/added_loss[model=alone,calls=once]"]
    mean, log_scale = np.split(instance.inputs[0].array(), 2, -1)
    terms = -stats.norm(mean, np.exp(log_scale)).entropy() + (np.exp(2 * log_scale) + mean**2 + np.log(2 * np.pi)) / 2
    assert exact(instance, "added loss") == pytest.approx([terms.sum()])
    upstream, noise = instance.steps[1].upstreams["output"].array(), instance.model.constants["noise"].array()
    by_scale = upstream * np.exp(log_scale) * noise + special.expm1(2 * log_scale)
    np.testing.assert_allclose(exact(instance, "gradient of x"), np.hstack([upstream + mean, by_scale]))
