import math

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("tensorflow-probability")
TARGET = "tensorflow-probability"
UNIT_CONCENTRATION = "probability/gamma[regime=one,method=log_prob,dtype=float64]"
MODE = "probability/exponential[regime=usual,method=mode,dtype=float32]"
STALE = "probability/transformations/learning[method=forward,map=affine]"
BROAD = (
    "probability/reported",
    "probability/shapes[method=log_prob,*]",
    "probability/multivariate_normal[*,dtype=float64]",
    "probability/transformations/formulas[*,dtype=float32]",
    "probability/transformations/event_axes",
    "probability/blocks/added_loss[model=reused,calls=*several]",
    "probability/blocks/training[container=module,dtype=float64]",
    "probability/blocks/returned_distribution[model=after_dense,*]",
)


def run():
    return checked(TARGET, *BROAD, UNIT_CONCENTRATION, MODE, STALE)


def verdicts(prefix):
    return {result.verdict for id_, result in run().results.items() if id_.startswith(f"probability/{prefix}")}


def test_added_losses_are_right_eager_compiled_and_in_training():
    assert verdicts("blocks/added_loss") == verdicts("blocks/training") == {"pass"}


def test_a_distribution_comes_out_of_an_eager_model_only():
    case = "probability/blocks/returned_distribution[model=after_dense,calls={}]"
    assert [run()[case.format(calls)].verdict for calls in ("eager", "compiled")] == ["pass", "differs"]


def test_the_gradient_by_a_concentration_of_one_lacks_its_logarithm():
    assert run().outcome(UNIT_CONCENTRATION) == ("fail", "no_gradient_through_zero_exponent")
    assert_fails(run().script(UNIT_CONCENTRATION), TARGET, "gradient of gamma.concentration")


def test_the_mode_of_an_exponential_is_nan():
    assert run().outcome(MODE) == ("fail", "mode_of_gamma_inherited")
    assert run()[MODE].mismatch.expected == 0
    assert math.isnan(run()[MODE].mismatch.actual)


def test_a_bijector_repeats_its_result_after_an_update():
    assert run()[STALE].verdict == "fail"
    assert run()[STALE].message.startswith("output at step 4")


def test_the_script_of_a_sample_passes():
    [sample, *_] = (id_ for id_ in run().results if "covariance_of_draws" in id_)
    assert_passes(api.repro(sample, TARGET), TARGET)
