"""The modules of `transformers`, which are the definitions that ports must match."""

import pytest

from tests.frameworks.checking import TRANSFORMERS_WITH_ONNX, checked, marks

pytestmark = marks("port")  # the group that installs this environment
CASES = (
    *("rms_norm/unit_offset", "rotary_embedding", "gated/layouts", "experts", "linear_cross_entropy/options"),
    *("attention/cache", "attention/multi_head_cache", "attention/reported", "attention/left_padding"),
)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    config = tmp_path_factory.mktemp("transformers") / "layerproof.toml"
    config.write_text(TRANSFORMERS_WITH_ONNX)
    return checked("transformers", *CASES, config=config)


@pytest.mark.parametrize(
    "id_",
    [
        "rms_norm/unit_offset[dtype=float32,weights=random]",
        *(f"rotary_embedding/scaling[scaling={kind},test=beyond]" for kind in ("linear", "dynamic", "yarn", "llama3")),
        "gated/layouts[test=mlp,model=swiglu]",
        "experts/routing[test=choice_bias,model=mixture]",
        "linear_cross_entropy/options[reduction=mean,test=ignore]",
        *(f"attention/cache[options={options}]" for options in ("window", "softcap", "sinks", "spare_slots")),
        "attention/multi_head_cache[prefill=3,cache_slots=8]",
    ],
)
def test_the_reference_agrees_with_the_module(results, id_):
    assert results.outcome(id_) == ("pass", None)


def test_eager_attention_gives_the_mean_to_a_query_without_keys(results):
    assert results.outcome("attention/left_padding[dtype=float32,test=causal]") == ("differs", "row_without_keys")


def test_converting_a_model_rounds_its_rotary_frequencies(results):
    far = "rotary_embedding/far_positions[dtype=bfloat16,offset=4099"
    assert results[f"{far}]"].verdict == "pass"
    assert results[f"{far},route=model.to(dtype)]"].verdict == "fail"
