"""NaN, inf and -inf: each is an answer of its own, unless the formula defines none."""

import numpy as np
import pytest
from scipy import special

from layerproof import LayerproofError, api
from layerproof.judge.tolerance import expect
from tests.judge import kernels

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
INF, NAN = np.inf, np.nan
MASKED = np.array([[0, -INF, 1, 2], [-INF, -INF, 3, 1]])


def conforms(function, reference, x, **options):
    return api.assert_conforms(function, reference, x, **{"grad": "none", "modes": "train", "sizes": False, **options})


@pytest.mark.parametrize("wrong", [NAN, INF, -3e38])
def test_a_masked_log_softmax_must_give_minus_infinity(wrong):
    conforms(kernels.log_softmax, "log_softmax", MASKED)
    with pytest.raises(AssertionError, match=r"expected -inf, got \S+, at \[0, 1\]; 3 of 8 elements are wrong"):
        conforms(lambda x: np.where(x == -INF, wrong, kernels.log_softmax(x)), "log_softmax", MASKED)


@pytest.mark.parametrize("reference", ["gelu", {"gelu": {"form": "tanh"}}, "silu"])
def test_an_activation_takes_its_limits_at_infinity_and_passes_a_nan_on(reference):
    x, right = np.array([[INF, -INF, NAN, 0]]), np.array([[INF, 0, NAN, 0]], "float32")
    conforms(lambda x: right, reference, x)
    for position, wrong in (0, NAN), (0, -INF), (1, NAN), (1, -INF), (2, INF), (2, 0):
        values = np.where(np.arange(4) == position, wrong, right)
        with pytest.raises(AssertionError, match=rf"at \[0, {position}\]"):
            conforms(lambda x, values=values: values, reference, x)


@pytest.mark.parametrize("slopes", [(1, 0), (NAN, NAN)])
def test_the_slope_at_infinity_may_be_its_limit_or_nan(slopes):
    layer = (lambda x: np.maximum(x, 0), lambda dy: dy * np.array([*slopes, 0.5], "float32"))
    result, *_ = conforms(layer, "gelu", np.array([[INF, -INF, 0]]), grad="overwrite")
    assert result.weakly_checked == ("gradient of x",)


@pytest.mark.parametrize("row", [[-INF, -INF, -INF], [INF, 0, 1]])
@pytest.mark.parametrize("filling", [NAN, 0])
def test_a_softmax_row_without_a_value_may_hold_anything_but_must_not_spoil_the_next(row, filling):
    x = np.array([row, [1, 2, 3]])
    conforms(lambda x: np.nan_to_num(special.softmax(x, -1), nan=filling), "softmax", x)
    with pytest.raises(AssertionError, match="3 of 6 elements are wrong"):
        conforms(lambda x: np.full_like(x, filling), "softmax", x)


@pytest.mark.parametrize(("logits", "x"), [("true", "[.inf, -.inf, .inf, -.inf]"), ("false", "[1, 0, 1, 0]")])
def test_a_certain_prediction_costs_nothing_or_infinitely_much(space, logits, x):
    [instance] = space.load(f"""
        title: T
        model: {{binary_cross_entropy: {{logits: {logits}, reduction: none, operands: {{target: [1, 0, 0, 1]}}}}}}
        inputs: {{x: {{shape: [1, 4], values: {x}}}}}
        steps: [forward: x]
    """)
    assert expect(instance).tensors[0].exact.tolist() == [[0, 0, INF, INF]]


@pytest.mark.parametrize("spoiled", [NAN, INF])
def test_an_infinity_may_spoil_a_norms_statistics_in_either_way_but_must_not_vanish(spoiled):
    def norm(filling):
        def forward(x, running_mean, running_var):
            return np.full_like(x, filling), dict.fromkeys(["running_mean", "running_var"], np.float32([spoiled]))

        return forward

    x, options = np.array([[1], [INF], [2]]), {"center": False, "scale": False}
    conforms(norm(spoiled), "batch_norm", x, **options)
    with pytest.raises(AssertionError, match="expected nan, got 0"):
        conforms(norm(0), "batch_norm", x, **options)


@pytest.mark.parametrize("filling", [NAN, 0])
def test_zero_over_zero_may_be_anything(filling):
    def forward(x):
        return np.nan_to_num(x / np.sqrt((x * x).mean(-1, keepdims=True)), nan=filling)

    conforms(forward, "rms_norm", np.array([[0, 0], [1, 2]]), epsilon=0, scale=False)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16", "float32"])
def test_a_softmax_that_skips_the_maximum_fails(dtype):
    def forward(x):
        powers = np.exp(kernels.wide(x))
        return (powers / powers.sum(-1, keepdims=True)).astype(x.dtype)

    with pytest.raises(AssertionError, match=r"mean 100.*got nan"):
        conforms(forward, "softmax", (8, 64), dtype=dtype)


@pytest.mark.parametrize("wrong", [NAN, INF])
@pytest.mark.parametrize("mean", [1e3, 1e6])
def test_an_ill_conditioned_input_excuses_any_finite_value_and_no_other(mean, wrong):
    x = {"shape": [4, 8], "normal": {"mean": mean}}
    with pytest.raises(LayerproofError, match="nothing could be judged"):
        conforms(np.zeros_like, "softmax", x, dtype="bfloat16")
    with pytest.raises(AssertionError, match=f"got {wrong}, at .*32 of 32"):
        conforms(lambda x: np.full_like(x, wrong), "softmax", x, dtype="bfloat16")


@pytest.mark.parametrize(
    ("reference", "x", "dtype"),
    [
        ({"layer_norm": {"epsilon": 0}}, {"normal": {"mean": 100}}, "bfloat16"),  # the variance can round to zero
        ("layer_norm", {"normal": {"mean": 30000, "std": 20}}, "float16"),  # the sum overflows
    ],
)
def test_a_nan_that_the_dtype_explains_leaves_the_input_inconclusive(reference, x, dtype):
    with pytest.raises(LayerproofError, match="nothing could be judged"):
        conforms(lambda x: np.full_like(x, NAN), reference, {"shape": [4, 8], **x}, dtype=dtype)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_the_large_mean_is_scaled_until_it_shows_a_one_pass_variance_in_the_dtype(dtype):
    def forward(x):
        mean, squares = (kernels.wide(v).mean(-1, keepdims=True).astype(x.dtype) for v in (x, x * x))
        return (x - mean) / np.sqrt(np.abs(squares - mean * mean) + kernels.constant(1e-5, x))

    with pytest.raises(AssertionError, match=f"normal data of mean {8 if dtype == 'bfloat16' else 32}"):
        conforms(forward, "layer_norm", (16, 128), dtype=dtype, center=False, scale=False)


def test_no_large_mean_is_tried_whose_attention_scores_overflow_float16():
    def forward(x, query_kernel, key_kernel, value_kernel, output_kernel):
        scores = (x @ query_kernel) @ (x @ key_kernel).swapaxes(-1, -2) / 16
        return kernels.softmax_exp2(scores) @ (x @ value_kernel) @ output_kernel

    results = conforms(forward, "multi_head_attention", (4, 4, 256), dtype="float16", heads=1, bias=False)
    verdicts = {result.id.partition("[")[0]: result.verdict for result in results}
    assert [verdicts[data] for data in ("standard", "narrow", "offset")] == ["pass"] * 3
    assert verdicts["overflow"] == "inconclusive"
