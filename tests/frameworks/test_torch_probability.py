"""`torch.distributions`. The gate holds all its results; these are the reported ones, and their scripts."""

import math

import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("torch")
CLAMPED = "probability/certainty[method=log_prob,family=bernoulli_never,dtype=float32]"


@pytest.fixture
def reported():
    return checked("torch", "probability/reported", CLAMPED, "probability/outside_support[*family=gamma]")


def test_the_mode_of_kumaraswamy_is_nan(reported):
    result = reported["probability/reported/kumaraswamy_mode"]
    assert (result.verdict, result.cause) == ("fail", "mode_from_negative_logarithm")
    assert result.mismatch.expected == pytest.approx(0.4472, abs=1e-4)
    assert math.isnan(result.mismatch.actual)
    assert result.upstream.endswith("173912")


def test_the_entropy_of_a_multinomial_hides_float32(reported):
    result = reported["probability/reported/multinomial_entropy"]
    assert (result.verdict, result.cause) == ("imprecise", "hidden_float32")
    assert (result.mismatch.expected, result.mismatch.actual) == pytest.approx((4.84052, 4.83950), abs=1e-5)


def test_the_refusal_of_a_point_beyond_the_support_is_a_convention(reported):
    assert reported.outcome("probability/outside_support[method=log_prob,family=gamma]") == (
        "differs",
        "outside_support",
    )


def test_a_script_demands_the_infinity_itself(reported):
    assert_fails(reported.script(CLAMPED), "torch", "expected [0, -inf], got [-0.0, -15.94")


def test_the_script_of_right_draws_and_their_gradients_passes():
    draws = api.repro("probability/reported/covariance_of_draws", "torch")
    gradients = api.repro("probability/sample_gradients[family=weibull,dtype=float32]", "torch")
    assert "counted(" in draws
    assert 'check("gradient of weibull.scale"' in gradients
    assert_passes(draws + gradients, "torch")
