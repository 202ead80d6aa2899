"""`gluon.probability` in MXNet 2.0."""

import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("mxnet_probability")

EAGER, HYBRID = "mxnet@2.0.0b1", "mxnet@2.0.0b1:hybrid"
LOGITS, COVARIANCE = "probability/reported/categorical_logits", "probability/reported/covariance_of_draws"
ADDED_LOSS = "probability/blocks/added_loss[model={},calls={}]".format
RETURNED = "probability/blocks/returned_distribution[model=after_dense,calls={}]".format
SAMPLES = "probability/samples[family=normal,dtype=float32]"
LEARNING = "probability/transformations/learning[method=log_det,map=composed]"


@pytest.fixture(scope="module")
def eager():
    """Each finding is confirmed in a fresh process, which takes seconds, so this selection is broad and holds few."""
    return checked(
        EAGER,
        LOGITS,
        COVARIANCE,
        SAMPLES,
        *(ADDED_LOSS(model, "*") for model in ("vae", "own_class", "nested")),
        "probability/blocks/returned_distribution",
        "probability/blocks/training",
        "probability/transformations/compositions",
        "probability/transformations/event_axes",
        "probability/transformations/learning",
        "probability/independent",
        "probability/*[regime=usual,method=entropy,dtype=float32]",
        "probability/*[regime=probs,method=variance,dtype=float32]",
        "probability/kl[pair=exponential*float32]",
    )


def test_categorical_logits_are_taken_for_log_probabilities(eager):
    assert eager.outcome(LOGITS) == ("fail", "logits_not_normalized")
    assert (eager[LOGITS].mismatch.expected, eager[LOGITS].mismatch.actual) == (pytest.approx(-0.408, abs=1e-3), 3.0)
    assert_fails(eager.script(LOGITS), EAGER, "got [3.0, 1.0]")


def test_multivariate_normal_draws_have_the_covariance_of_the_transposed_factor(eager):
    """The second element's variance is 1.5 and not 2, so 97.1% of it, and not 95%, stays below 1.645 sqrt(2)."""
    assert eager.outcome(COVARIANCE) == ("fail", "cholesky_factor_transposed")
    counts = eager[COVARIANCE].mismatch
    assert "element 1 at most 2.326" in counts.text
    assert (counts.expected, counts.actual) == pytest.approx((95_000, 97_124), abs=300)


@pytest.mark.parametrize("model", ["vae", "own_class", "nested"])
def test_a_hybridized_stochastic_block_raises_on_its_second_call(eager, model):
    assert {eager[ADDED_LOSS(model, calls)].verdict for calls in ("once", "several", "compiled_once")} == {"pass"}
    second = eager[ADDED_LOSS(model, "compiled_several")]
    assert (second.verdict, second.step) == ("error", 4)
    assert "should be decorated by StochasticBlock.collectLoss" in second.message
    assert "plain HybridBlock" in second.workaround


def test_only_a_hybridized_block_refuses_to_return_a_distribution(eager):
    assert eager.outcome(RETURNED("eager")) == ("pass", None)
    assert eager.outcome(RETURNED("compiled")) == ("differs", "distribution_output")


def test_what_mxnet_does_not_implement_is_unsupported(eager):
    assert eager["probability/half_normal[regime=usual,method=entropy,dtype=float32]"].verdict == "unsupported"
    assert eager["probability/independent[base=normal,axes=1,method=mode]"].verdict == "unsupported"


def test_the_hybrid_variant_traces_distributions_and_learnable_maps():
    mean = "probability/normal[regime=usual,method=mean,dtype=float32]"
    hybrid = checked(HYBRID, mean, "probability/transformations/learning", RETURNED("eager"))
    assert hybrid.outcome(mean) == hybrid.outcome(LEARNING) == ("pass", None)
    assert hybrid.outcome(RETURNED("eager")) == ("differs", "distribution_output")


@pytest.mark.parametrize(("id_", "words"), [(SAMPLES, "d.sample("), (LEARNING, "mgp.TransformBlock")])
def test_the_script_of_a_passing_instance_passes(id_, words):
    script = api.repro(id_, EAGER)
    assert words in script
    assert_passes(script, EAGER)
