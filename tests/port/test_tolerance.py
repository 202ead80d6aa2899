"""A port is judged by the judge's rules, with a tolerance from the source's perturbed runs."""

import numpy as np
import pytest

from layerproof.port.tolerance import UNBOUNDED, Tolerance, relative_error, weights_agree

TOLERANCE = Tolerance(rms=1e-5, peak=1e-4)
ONES = np.ones(400, np.float32)  # errors are relative to 1 + 1: the element plus the typical magnitude
LOWEST = np.finfo(np.float32).min


def with_first(value):
    return np.concatenate([[value], ONES[1:]], dtype=np.float32)


@pytest.mark.parametrize(
    ("port", "agrees"),
    [(with_first(1 + 1.8e-4), True), (with_first(1 + 2.2e-4), False), (ONES + 1.8e-5, True), (ONES + 2.2e-5, False)],
)
def test_each_element_and_the_root_mean_square_have_their_own_limits(port, agrees):
    assert TOLERANCE.admits(port, ONES) is agrees


@pytest.mark.parametrize(
    ("source", "port", "agrees"),
    [
        (np.nan, np.nan, True),
        (-np.inf, -np.inf, True),
        (LOWEST, -np.inf, True),
        (np.inf, -np.inf, False),
        (np.inf, np.nan, False),
        (1, np.nan, False),
        (1, np.inf, False),
        (np.nan, 1, False),
    ],
)
def test_nan_and_infinity_follow_one_rule_in_tensors_errors_and_weights(source, port, agrees):
    source, port = with_first(source), with_first(port)
    assert TOLERANCE.admits(port, source) is agrees
    assert relative_error(port, source, 1.0).peak == (0 if agrees else UNBOUNDED)
    assert weights_agree(source, port, 2.0**-24) is agrees


def test_elements_that_are_left_out_may_hold_anything():
    assert TOLERANCE.admits(with_first(7), ONES, where=np.arange(400) > 0)


def test_a_limit_on_the_root_mean_square_alone_lets_one_element_carry_the_error():
    tolerance = TOLERANCE.rms_only(400)
    assert tolerance.admits(with_first(1 + 3.6e-4), ONES)
    assert not tolerance.admits(with_first(1 + 4.4e-4), ONES)


@pytest.mark.parametrize("scale", [1e-25, 1e25])
def test_the_verdict_does_not_depend_on_the_scale(scale):
    assert TOLERANCE.admits((ONES + 1.8e-5) * scale, ONES * scale)
    assert not TOLERANCE.admits((ONES + 2.2e-5) * scale, ONES * scale)


def test_indices_must_be_equal_also_where_one_side_holds_them_as_floats():
    indices = np.array([0, 3, 2**24 + 1])
    assert Tolerance().admits(indices.astype(np.float64), indices)
    assert not Tolerance().admits(indices.astype(np.float32), indices)


def test_both_parts_of_complex_numbers_count():
    source = (ONES + 1j).astype(np.complex64)
    assert TOLERANCE.admits(source + 1e-6j, source)
    assert not TOLERANCE.admits(source.conj(), source)


def test_the_error_of_a_large_transposed_tensor_covers_every_element():
    source = np.ones((200, 200), np.float32).T
    port = np.ones((200, 200), np.float32)
    port[0, 1], port[-1, -2] = 7, 9
    assert relative_error(port, source, 1.0)[:2] == pytest.approx((5 / 200, 4))
