import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, spread
from layerproof.reference.array import Noisy, gradients

KEEP = np.array([[True, False, True], [False, True, True]])
# Each as a function of Noisy arrays of shapes (2, 3) and (3,), and the same in NumPy.
OPERATIONS = {
    "add": (lambda a, b: a + b + 1, None),
    "subtract": (lambda a, b: 2 - a - b, None),
    "multiply": (lambda a, b: -a * b * a, None),
    "divide": (lambda a, b: 1 / a / b, None),
    "sqrt": (lambda a, b: (a * b).sqrt(), lambda a, b: np.sqrt(a * b)),
    "exp": (lambda a, b: (a * b).exp(), lambda a, b: np.exp(a * b)),
    "log": (lambda a, b: (a + b).log(), lambda a, b: np.log(a + b)),
    "tanh": (lambda a, b: (a - b).tanh(), lambda a, b: np.tanh(a - b)),
    "erf": (lambda a, b: (a - b).erf(), lambda a, b: special.erf(a - b)),
    "sum": (lambda a, b: (a * b).sum(0) * a.mean(), lambda a, b: (a * b).sum(0, keepdims=True) * a.mean()),
    "matmul": (lambda a, b: a.swap_last().matmul(a, b), lambda a, b: a.T @ a + b),
    "index": (lambda a, b: a[:, [0, 0, 2]] * b[::-1], None),
    "reshape": (lambda a, b: (a * b).reshape([3, 1, 2]).transpose([2, 0, 1]), None),
    "broadcast": (lambda a, b: b.broadcast_to((2, 3)) * a, lambda a, b: b * a),
    "where": (lambda a, b: (a * a).where(KEEP, b), lambda a, b: np.where(KEEP, a * a, b)),
    "maximum": (lambda a, b: (a * a).maximum(b), lambda a, b: np.maximum(a * a, b)),
}


def arrays(values, copies=0, dtype="float64"):
    arithmetic = Arithmetic(PRECISIONS[dtype], copies)
    return [Noisy.of(np.asarray(value, float), arithmetic).detached(track=True) for value in values]


def finite_differences(function, values, step=1e-6):
    found = [np.zeros_like(value) for value in values]
    for value, slopes in zip(values, found, strict=True):
        for index in np.ndindex(value.shape):
            middle, sides = value[index], []
            for sign in (1, -1):
                value[index] = middle + sign * step
                sides.append(function(*values))
            value[index], slopes[index] = middle, (sides[0] - sides[1]) / (2 * step)
    return found


@pytest.mark.parametrize("name", OPERATIONS)
def test_values_and_two_orders_of_derivatives(name):
    ours, theirs = OPERATIONS[name]
    theirs = theirs or ours
    random = np.random.default_rng(1)
    values = [random.uniform(0.5, 1.5, (2, 3)), random.uniform(0.5, 1.5, 3)]
    upstream, direction = random.normal(size=theirs(*values).shape), random.normal(size=(2, 3))

    def first(*values):
        inputs = arrays(values)
        output = ours(*inputs)
        return inputs, output, gradients(output, output.constant(upstream), inputs)

    inputs, output, found = first(*values)
    np.testing.assert_allclose(output.exact, theirs(*values), rtol=1e-14)
    for got, wanted in zip(found, finite_differences(lambda *v: (theirs(*v) * upstream).sum(), values), strict=True):
        np.testing.assert_allclose(got.exact, wanted, rtol=1e-6, atol=1e-8)
    second = gradients(found[0], output.constant(direction), inputs)
    numeric = finite_differences(lambda *v: (first(*v)[2][0].exact * direction).sum(), values)
    for got, wanted in zip(second, numeric, strict=True):
        np.testing.assert_allclose(got.exact, wanted, rtol=1e-6, atol=1e-7)


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_operation_loses_the_noise_or_disturbs_the_exact_value(name):
    values = [np.linspace(0.6, 1.4, 6).reshape(2, 3), np.array([0.7, 0.9, 1.3])]
    noisy, exact = (OPERATIONS[name][0](*arrays(values, copies, "float32")) for copies in (32, 0))
    np.testing.assert_array_equal(noisy.exact, exact.exact)
    assert (spread(noisy.data) > 1e-9).all()
    assert (spread(noisy.data) < 1e-5).all()


def test_it_refuses_to_become_an_ndarray():
    [array] = arrays([[1.0, 2.0]])
    for attempt in (np.asarray, np.exp, bool, lambda a: np.concatenate([a, a]), lambda a: np.where(True, a, 0)):
        with pytest.raises(TypeError):
            attempt(array)
    assert isinstance(np.ones(2) * array, Noisy)


@given(st.sampled_from(list(PRECISIONS)), st.floats(1e-2, 1e3))
def test_one_rounding_is_uniform_within_the_dtypes_unit(dtype, value):
    precision = PRECISIONS[dtype]
    data = Arithmetic(precision, 4000).rounded(np.full((4001, 1), value))
    assert spread(data)[0] == pytest.approx(precision.unit * value / np.sqrt(3), rel=0.1)


def test_a_sums_noise_follows_the_rule():
    terms, unit = 10_000, 2.0**-24
    total = Noisy(np.ones((2001, terms)), Arithmetic(PRECISIONS["float32"], 2000)).sum()
    amplitude = unit * (terms + np.sqrt(terms * (terms**2 + terms)) + terms * terms / 8)
    assert spread(total.data)[0] == pytest.approx(amplitude / np.sqrt(3), rel=0.05)


@pytest.mark.parametrize(("shift", "near"), [(0.1 + 1e-9, True), (0.2, False)])
def test_a_branch_that_rounding_could_flip_is_noticed(shift, near):
    [x] = arrays([[0.1, 5.0]], 32, "float32")
    gradients((x - shift).maximum(0.0), x.constant(np.ones(2)), [x])
    assert x.arithmetic.near_tie is near


def test_an_exact_tie_in_an_input_has_slope_zero_and_is_no_near_tie():
    [x] = arrays([[0.0, 2.0]], 32, "float32")
    assert gradients(x.maximum(0.0), x.constant(np.ones(2)), [x])[0].exact.tolist() == [0, 1]
    assert not x.arithmetic.near_tie
