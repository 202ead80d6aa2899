"""The reference against the ONNX project's own node tests, within the tolerance that it derives for any framework."""

from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
import yaml

from layerproof.judge.tolerance import expect
from layerproof.reference.registry import all_faults
from tests.conftest import ROOT
from tests.reference.onnx_mapping import OPERATORS
from tests.reference.onnx_nodes import NoMapping, disagreements, load, node_tests

# ONNX's module for LpNormalization divides by zero while it computes its own expected values.
pytestmark = [
    pytest.mark.xdist_group("onnx_nodes"),
    pytest.mark.filterwarnings("ignore:invalid value encountered in divide:RuntimeWarning"),
]

UNMAPPED = yaml.safe_load(Path(__file__).with_name("onnx_unmapped.yaml").read_text(encoding="utf-8"))
ROUNDED = "averagepool_2d_ceil_last_window_starts_on_pad"
OVERHANGING = "averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"
DISAGREEING = {"AveragePool": [ROUNDED, OVERHANGING]}


def of_operator(operator):
    return node_tests(operator, OPERATORS[operator].module)


def pieces_of(operator, test):
    pieces = list(OPERATORS[operator].mapping(test))
    if test.unread:
        raise NoMapping(f"no option stands for {sorted(test.unread)}")
    assert pieces
    return pieces


def only_piece(operator, name):
    [piece] = pieces_of(operator, next(test for test in of_operator(operator) if test.name == name))
    return piece


def listed(operator):
    return sorted(name for names in UNMAPPED.get(operator, {}).values() for name in names)


@pytest.mark.parametrize("operator", OPERATORS)
def test_each_node_test_agrees_or_is_listed_with_its_reason(operator, tmp_path):
    tests, unmapped, wrong = of_operator(operator), {}, {}
    for test in tests:
        try:
            found = [text for p in pieces_of(operator, test) for text in disagreements(p, load(p, tmp_path))]
        except NoMapping as reason:
            unmapped[test.name] = str(reason)
        else:
            wrong |= {test.name: found} if found else {}
    assert list(wrong) == DISAGREEING.get(operator, []), wrong
    assert sorted(unmapped) == listed(operator), unmapped
    assert len(tests) > len(unmapped) + len(wrong)


def test_one_disagreeing_test_is_typed_to_four_decimals_and_agrees_that_far(tmp_path):
    piece = only_piece("AveragePool", ROUNDED)
    [ours] = expect(load(piece, tmp_path)).tensors.values()
    assert all(
        np.array_equal(values, values.astype(float).round(4).astype(np.float32)) for values in (piece.x, piece.output)
    )
    assert np.abs(ours.exact - piece.output).max() < 1e-4


def test_the_other_divides_by_the_whole_window_where_it_overhangs(tmp_path):
    piece = only_piece("AveragePool", OVERHANGING)
    [fault] = [fault for fault in all_faults() if fault.name == "overhang_counted"]
    assert disagreements(piece, load(piece, tmp_path), fault) == []


@pytest.mark.parametrize(
    ("operator", "name"),
    [
        ("Attention", "attention_4d_causal_with_past_and_present"),
        ("BatchNormalization", "batchnorm_example_training_mode"),
        ("Dropout", "training_dropout"),
        ("Adam", "adam"),
    ],
)
def test_an_error_in_the_fourth_digit_of_any_compared_tensor_is_seen(operator, name, tmp_path):
    piece = only_piece(operator, name)
    output = None if piece.output is None else piece.output * 1.0001
    perturbed = replace(piece, output=output, state={key: values * 1.0001 for key, values in piece.state.items()})
    assert len(disagreements(perturbed, load(piece, tmp_path))) == len(piece.state) + (output is not None)


def test_the_page_gives_the_true_release_counts_and_reasons():
    rows, totals = [], np.zeros(3, int)
    for operator, (_, layer, _) in OPERATORS.items():
        unmapped, wrong = len(listed(operator)), len(DISAGREEING.get(operator, []))
        agreeing = len(of_operator(operator)) - unmapped - wrong
        reasons = "; ".join(f"{len(names)}: {reason}" for reason, names in UNMAPPED.get(operator, {}).items())
        rows.append(f"| {operator} | `{layer}` | {agreeing} | {reasons or 0} |")
        totals += agreeing, wrong, unmapped
    page = (ROOT / "docs" / "onnx-tests.md").read_text(encoding="utf-8")
    assert [line for line in page.splitlines() if line.startswith("| ")][1:] == rows
    summary = "Of the {} node tests of these operators in onnx {}, {} agree, {} disagree and {} do not map."
    assert summary.format(totals.sum(), version("onnx"), *totals) in " ".join(page.split())
