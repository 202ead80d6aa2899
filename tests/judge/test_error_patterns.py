"""Descriptions of errors in plain arrays."""

import numpy as np
import pytest

from layerproof.judge.patterns import describe_error, describe_reordering, describe_scaling
from tests.judge.adjustable_kernels import put

RANDOM = np.random.default_rng(0)
MATRIX, IMAGES = RANDOM.standard_normal((12, 12)), RANDOM.standard_normal((2, 3, 4, 5))
ROUNDING = 1 + 1e-7 * RANDOM.uniform(-1, 1, 144)


def described(observed, exact, relative=1e-6):
    observed, exact = np.asarray(observed, float), np.asarray(exact, float)
    rounded = observed * ROUNDING[: observed.size].reshape(observed.shape)
    return describe_error(rounded, exact, relative * (np.abs(exact) + 1))


@pytest.mark.parametrize(
    ("exact", "change", "wanted"),
    [
        (MATRIX, lambda y: y * 1.1, "all values times 1.10"),
        (MATRIX, lambda y: y * 1.00025, "all values times 1.00025"),
        (MATRIX, lambda y: y * 768, "all values times 768"),
        (MATRIX, lambda y: y * 2 - 3, "all values times 2.00, plus -3"),
        (MATRIX, lambda y: y + 0.5, "a constant offset of +0.5"),
        (MATRIX, np.negative, "the sign is flipped"),
        (MATRIX, np.zeros_like, "zeros"),
        (MATRIX, np.transpose, "transposed"),
        (MATRIX, lambda y: np.sort(y, 1), "the right values in another order"),
        (MATRIX, np.abs, "only where the right value is negative: the sign is flipped"),
        (MATRIX, put(-1, 0), "only the last row: zeros"),
        (MATRIX, put(np.s_[:, -4:], np.cos), "only the last 4 columns"),
        (MATRIX, put(np.s_[3:8], np.cos), "only rows 3 to 7"),
        (MATRIX, put((2, 7), 9), "only the element [2, 7]"),
        (MATRIX, lambda y: y * np.arange(2, 14)[:, None], "a scale for each row, from 2.00 to 13.0"),
        (MATRIX, lambda y: y + np.arange(1, 13), "an offset for each column, from +1 to +12"),
        (MATRIX, lambda y: y * 2 + 1e-3 * np.sin(1e3 * y), "approximately: all values times 2.00"),
        (MATRIX, put(np.s_[:, 0], np.nan), "NaN in 12 of 144 elements (the first column)"),
        (MATRIX, lambda y: put((0, 1), -np.inf)(y + 1), "-inf in 1 of 144 elements, and 143 other wrong values"),
        (IMAGES, put(np.s_[:, 1], lambda y: y * 3), "only slice 1 along axis 1: times 3.00"),
        (IMAGES, put((-1, -1, -1), 0), "only the last row: zeros"),
        (IMAGES, lambda y: y * [[[2]], [[3]], [[4]]], "a scale for each index along axis 1, from 2.00 to 4.00"),
        (IMAGES, lambda y: y.transpose(0, 2, 3, 1), "transposed"),
        (IMAGES, np.ravel, "the right values in another shape"),
        (IMAGES, lambda y: y[1:], ""),
        (np.float64(2), lambda y: y * 8, "the value times 8.00"),
        (np.array([1, -np.inf]), lambda y: [1, -1e9], "a finite value for an infinity in 1 of 2 elements"),
        (np.zeros(0), np.negative, ""),
    ],
)
def test_an_error_is_described_as_it_was_made(exact, change, wanted):
    assert described(change(exact), exact) == wanted


def test_an_error_without_a_pattern_gets_its_size():
    signs = np.random.default_rng(1).choice([-1, 1], MATRIX.shape)
    assert described(MATRIX * (1 + 0.2 * signs), MATRIX) == "a relative error of 20% (root mean square)"


def test_an_error_everywhere_is_not_placed_where_it_happens_to_cross_the_tolerance():
    error = 0.9 * np.random.default_rng(1).choice([-1, 1], MATRIX.shape)
    error[-1] *= 1.2
    assert describe_error(MATRIX + error, MATRIX, np.ones(MATRIX.shape)).startswith("a relative error of")


def test_a_factor_in_most_columns_is_not_said_of_all_values_under_a_wide_tolerance():
    observed = put(np.s_[:, :10], lambda y: y * 1.02)(MATRIX)
    assert not described(observed, MATRIX, relative=0.05).startswith("all values")


@pytest.mark.parametrize("size", [1e-300, 1e300])
def test_extreme_magnitudes_are_described_alike(size):
    exact = MATRIX * size
    assert describe_error(exact * 1.5, exact, np.abs(exact) * 1e-14) == "all values times 1.50"


@pytest.mark.parametrize(
    ("change", "scaling", "reordering"),
    [
        (lambda y: y * 8, "all values times 8.00", ""),
        (lambda y: y[::-1], "", "reversed along axis 0"),
        (lambda y: np.roll(y, 5, 1), "", "the right values in another order"),
        (np.cos, "", ""),
    ],
)
def test_a_scaling_and_a_reordering_can_each_be_asked_for_alone(change, scaling, reordering):
    tensors = change(MATRIX), MATRIX, 1e-6 * (np.abs(MATRIX) + 1)
    assert (describe_scaling(*tensors), describe_reordering(*tensors)) == (scaling, reordering)
