"""Tests over a whole tensor. Rounding errors average out over many elements, and faults do not.

They run in half precision, where one element's tolerance is a few percent. docs/verdicts.md states the rule.
"""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.reference.arithmetic import Precision
from layerproof.reference.layer import Layer

_SHARED_ROUNDING = 1.25  # in units of u: one rounded factor moves every element alike, and no copy shows it
_SPREADS = {32: 5.0, 16: 5.5, 8: 7.0}  # by the number of copies, since few estimate a spread poorly
_OUTPUT_MARGIN, _GRADIENT_MARGIN = 1.5, 2.0
_MOST_SCATTER = 4.0  # beyond this, single elements leave their tolerances anyway
ONE_TENSOR = np.zeros(1, np.intp)


class Statistic(IntEnum):
    """A tensor's statistics and their limits are arrays in this order."""

    GAIN = 0  # the least-squares slope of the error against the exact value
    WEIGHTED_GAIN = 1  # the same with both in units of the tolerance, so that a few large elements do not decide
    OFFSET = 2  # the mean error, weighted by 1 / tolerance^2
    SIZE = 3  # the root mean square of the error in units of the tolerance

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


NO_LIMITS = np.full(len(Statistic), np.inf)


def measure(error: Array, exact: Array, tolerance: Array, starts: NDArray[np.intp] = ONE_TENSOR) -> Array:
    """Return the statistics, one row for each tensor. One that has no value, such as the gain of zeros, is NaN.

    Args:
        error: Observed minus exact, flat. It may hold several tensors, one after another.
        exact: The exact values, all finite.
        tolerance: Each element's tolerance.
        starts: Where each tensor starts.
    """
    with np.errstate(all="ignore"):
        weight = tolerance**-2.0
        gain, energy = error * exact, exact * exact
        terms = [gain, gain * weight, error * weight, error * error * weight]
        terms += [energy, energy * weight, weight, np.ones_like(weight)]
        sums = np.add.reduceat(terms, starts, axis=1)
        statistics: Array = sums[: len(Statistic)] / sums[len(Statistic) :]
        statistics[Statistic.SIZE] **= 0.5
    return statistics.T


def exceeded(statistics: Array, limits: Array) -> NDArray[np.bool_]:
    return np.abs(statistics) > limits


class Margins(NamedTuple):
    """How many times the copies' error a correct kernel's may be."""

    size: float  # as root mean squares
    scatter: float = 1.0  # for the part of each statistic's spread that comes from independent errors


def margins_of(instance: Instance, probe: Probe) -> Margins:
    """Return the margins for one tensor.

    Backward passes vary more than forward ones, and many add up a weight's gradient in the dtype, sample by sample.
    Over n terms that gives about sqrt(n) / 2.5 times the copies' error.
    """
    tensor = probe.tensor
    if probe.kind == "output":
        return Margins(_OUTPUT_MARGIN)
    if tensor is None or tensor in instance.inputs or not instance.inputs:
        return Margins(_GRADIENT_MARGIN)
    terms = max(max(*x.shape[:1], x.size / tensor.size, 1) for x in instance.inputs)
    layer = next((node.options for node in instance.model.layers() if tensor in node.weights.values()), None)
    scatter = 1.0
    if isinstance(layer, Layer) and layer.adds_gradients_in_dtype:
        added = terms
        if layer.index_range is not None:  # a row of the table gets a term each time that it is picked
            added = max(x.size / np.unique(x.array()).size for x in instance.inputs)
        terms, scatter = max(terms, added), min(max(math.sqrt(added) / 2.5, 1.0), _MOST_SCATTER)
    return Margins(max(_GRADIENT_MARGIN, math.sqrt(terms) / 1.5), scatter)


def derive_limits(data: Array, spread: Array, tolerance: Array, precision: Precision, margins: Margins) -> Array:
    """Return the largest magnitude of each statistic that rounding explains.

    Args:
        data: The exact values and then each noisy copy, flat and finite.
        spread: Each element's root mean square error over the copies.
        tolerance: Each element's tolerance.
        precision: That of the evaluation.
        margins: From `margins_of`.
    """
    exact = data[0]
    of_copies = np.array([measure(copy - exact, exact, tolerance)[0] for copy in data[1:]])
    spreads = _SPREADS[len(of_copies)]
    weight = tolerance**-2.0
    # The copies show noise that elements share, but are few. That of independent elements is a firm lower bound.
    shares = [exact / (exact @ exact), exact * weight / (exact * weight @ exact), weight / weight.sum()]
    independent = margins.scatter * np.array([np.linalg.norm(share * spread) for share in shares])
    noise = np.maximum(np.sqrt(np.mean(of_copies[:, : Statistic.SIZE] ** 2, axis=0)), independent)

    gain_floor = _SHARED_ROUNDING * precision.unit
    if exact.size == 1:  # its own last rounding is not averaged with any other
        gain_floor += float(precision.spacing(exact)[0] / 2 / abs(exact[0]))
    mean = shares[Statistic.OFFSET]
    offset_floor = np.hypot(gain_floor * (mean @ np.abs(exact)), mean @ spread / 2) + precision.tiny
    linear = np.hypot([gain_floor, gain_floor, offset_floor], spreads * noise)

    sizes, variances = of_copies[:, Statistic.SIZE], (spread / tolerance) ** 2
    typical = np.sqrt(variances.mean())
    # For normal errors, the relative spread of a root mean square over n elements is 1 / sqrt(2 n).
    independent_size = typical * np.linalg.norm(variances) / variances.sum() / np.sqrt(2)
    size_noise = max(sizes.std(ddof=1), margins.scatter * independent_size)
    size_floor = gain_floor * np.sqrt(np.mean(exact * exact * weight))
    size = max(margins.size * typical, size_floor) + spreads * size_noise
    return np.asarray(np.nan_to_num(np.append(linear, size), nan=np.inf, posinf=np.inf))


def describe(statistic: Statistic, value: float, limit: float) -> str:
    """Return what was measured, and what rounding would explain, as a clause."""
    if statistic is Statistic.OFFSET:
        direction = "high" if value > 0 else "low"
        return (
            f"on a weighted average the values are {abs(value):.3g} too {direction}, and rounding explains {limit:.3g}"
        )
    if statistic is Statistic.SIZE:
        return f"the errors' root mean square is {value:.3g} tolerances, and rounding explains {limit:.3g}"
    fit = "a least-squares fit" if statistic is Statistic.GAIN else "a weighted least-squares fit"
    return f"by {fit} the values are {1 + value:.4f} times the expected ones, and rounding explains 1 +- {limit:.4f}"
