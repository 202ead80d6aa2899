"""Each call has its own precision, and nothing is forgiven that rounding or the configuration does not explain."""

import json

import numpy as np
import pytest

from layerproof import api
from layerproof.errors import LayerproofError
from tests.port.conftest import MODELS

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]

IDS = np.random.RandomState(0).randint(0, 1000, (2, 12))
X = np.random.RandomState(0).normal(size=(4, 8, 8)).astype(np.float32)


@pytest.fixture
def compare(zoo, tmp_path):
    def run(source, port, stated="", output=None, **options):
        (tmp_path / "map.yaml").write_text(stated)
        source_side, port_side = (f"torch={MODELS / 'rounded.py'}:{name}" for name in (source, port))
        recording = zoo.folder / f"{source}-{options.get('train', False)}"
        with zoo.sharing():
            if not recording.exists():
                inputs = IDS if source.startswith("block") else X
                api.record(source_side, inputs=inputs, output=recording, train=options.get("train", False), vary=False)
            return api.compare(recording, port_side, map_file=tmp_path / "map.yaml", output=output, **options)

    return run


def places(comparison):
    return [finding.port for finding in comparison.findings]


@pytest.mark.parametrize("port", ["bfloat16", "float16", "mixed", "bfloat16__merged", "dynamic", "int8"])
def test_a_correct_port_of_lower_precision_passes_if_that_is_intended(compare, port):
    found = compare("block__float32", f"block__{port}", precision=True)
    assert found.equivalent, str(found)
    assert {pair.source for pair in found.pairs} >= {"embed", "norm", "o", "up", "down", "head"}
    assert all(pair.source == pair.port or pair.port == "qkv" for pair in found.pairs)


@pytest.mark.parametrize("port", ["mixed", "dynamic"])
def test_a_lower_precision_that_was_not_announced_is_a_cause(compare, port):
    assert [cause.name for cause in compare("block__float32", f"block__{port}").causes] == ["dtype"]


@pytest.mark.parametrize(
    ("source", "port", "place"),
    [
        ("bfloat16", "bfloat16__scale", "o"),
        ("float32", "bfloat16__gelu", "down"),
        ("float32", "bfloat16__drowned", "down"),
        ("float32", "bfloat16__dropout", "up"),
        ("float32", "bfloat16__percent", "head"),
        ("float32", "mixed__permille", "head"),
        ("mixed", "mixed__permille", "head"),
        ("float32", "dynamic__transposed", "o"),
        ("float32", "int8__permille", "head"),
        ("float32", "int8__coarse", "down"),
        ("float32", "int8__row", "embed"),
        ("float32", "int8__rescaled", "up"),
    ],
)
def test_a_fault_is_located_despite_the_lower_precision(compare, source, port, place):
    found = compare(f"block__{source}", f"block__{port}", precision=True)
    assert places(found) == [place], str(found)


def test_the_layers_are_ranked_by_their_own_error_in_every_report(compare, tmp_path):
    found = compare("block__float32", "block__int8__coarse", precision=True, output=tmp_path / "out")
    ranking = json.loads((tmp_path / "out" / "comparison.json").read_text())["precision"]["ranking"]
    assert (ranking[0]["port"], ranking[0]["precision"], ranking[0]["agrees"]) == ("down", "int8", False)
    assert {cost["port"] for cost in ranking[1:3]} == {"embed", "up"}
    assert "down  (fails)" in str(found)
    assert "Precision: int8 against float32" in (tmp_path / "out" / "index.html").read_text()


def test_a_budget_takes_the_place_of_roundings_bound(compare):
    assert compare("block__float32", "block__int8__coarse", budget=0.5).equivalent
    strict = compare("block__float32", "block__bfloat16", budget=1e-4)
    assert places(strict) == ["output"]
    assert "the budget allows 1.0e-04" in str(strict)


@pytest.mark.parametrize("budget", [0, -1, 5, float("nan")])
def test_a_budget_is_a_relative_error(budget):
    with pytest.raises(LayerproofError, match="the budget cannot be"):
        api.compare(*[f"torch={MODELS / 'rounded.py'}:boxes__plain"] * 2, inputs=X, budget=budget)


def test_small_values_beside_large_ones_are_checked_but_may_cancel(compare):
    assert compare("boxes__plain", "boxes__tanh").equivalent
    assert places(compare("boxes__plain", "boxes__wrong")) == ["output"]


def test_a_transposition_needs_a_reason(compare):
    assert {cause.name for cause in compare("mixer__plain", "mixer__input").causes} == {"layout"}
    assert places(compare("mixer__plain", "mixer__output")) == ["output"]
    assert compare("mixer__plain", "mixer__output", "output_axes: [0, 2, 1]").equivalent
    assert compare("mixer__plain", "mixer__input", "input_axes: [0, 2, 1]").equivalent


@pytest.mark.parametrize(
    ("weights", "how", "verdict"),
    [("usual", "right", "equivalent"), ("usual", "slip", "different"), ("symmetric", "slip", "incomplete")],
)
def test_gradients_are_compared_in_place_where_the_weights_show_the_layout(compare, weights, how, verdict):
    found = compare(f"square__{weights}__plain", f"square__{weights}__{how}", train=True)
    assert found.verdict == verdict, str(found)


@pytest.mark.parametrize(
    ("how", "verdict"), [("layer", "equivalent"), ("stream", "different"), ("pooled", "incomplete")]
)
def test_dropout_is_compared_where_it_acts(compare, how, verdict):
    found = compare("dropped__plain", f"dropped__{how}", train=True)
    assert found.verdict == verdict, str(found)
