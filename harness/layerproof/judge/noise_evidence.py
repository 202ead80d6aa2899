"""Whether a weaker algorithm's rounding could have made an error.

Its tolerance alone is so wide that it holds almost anything. So the error must also look like those of its noisy
copies: be no larger, lie where theirs lie, and be as regular or irregular as they are.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.judge.evidence import FEWEST_FOR_A_PATTERN, Error
from layerproof.judge.patterns import ROUNDING, Fit, Mask, rms, uniform_fits
from layerproof.judge.tolerance import MARGIN, Expected
from layerproof.reference.faults import Fault

_LARGEST_SIZE = 1.5 / MARGIN  # a root mean square, in the weaker algorithm's tolerances
_LEAST_SHARE = 2.0**-12  # of one rounding. A smaller error in float64 is no sign of float32
_LEAST_WIDENING = 3
_EXPOSED = 100  # times the right tolerance. Noise of this size hardly leaves an element right
_REGULAR = 0.3  # the most that a factor or an offset may leave of an error that it describes
_MOST_UNLIKE_NEIGHBORS = 0.1


@dataclass(frozen=True)
class Noise:
    """One tensor under a weaker algorithm."""

    expected: Expected
    data: Array  # its exact values, and then the noisy copies
    unit: float  # of the rounding that it computes with
    fault: Fault

    def could_give(self, error: Error, instance: Instance) -> bool:
        """Return whether the error, which is within this algorithm's tolerance, is like those of its copies."""
        with np.errstate(all="ignore"):
            # Equal inputs are rounded alike, where the copies give each its own noise.
            varied = any(np.unique(tensor.array()).size >= 4 for tensor in instance.inputs)
            if math.isinf(error.excess.max()):
                return self.fault.makes_nan and self._gives_these_nans(error, varied)
            if not self._has_its_size(error) or self._spares_too_many(error):
                return False
            if instance.drop_rate:  # the copies have no mask
                return True
            shared_terms = instance.last_layer.stands_alone  # such as a normalizer, which is one offset for all points
            return self._follows_neighbors(error) and not (varied and self._is_too_regular(error, shared_terms))

    @cached_property
    def _errors(self) -> Array:
        """Of each copy, and 0 where that is not finite."""
        return np.nan_to_num(self.data[1:] - self.data[:1], nan=0.0, posinf=0.0, neginf=0.0)

    @cached_property
    def _spread(self) -> Array:
        peak = np.maximum(np.abs(self._errors).max(0), np.finfo(float).tiny)
        return np.asarray(peak * np.sqrt(np.square(self._errors / peak).mean(0)))

    def _has_its_size(self, error: Error) -> bool:
        """It is of ordinary size for this algorithm, which makes it much more ordinary than the right one does."""
        difference, counted = error.judged - error.right.exact, error.finite & np.isfinite(self.expected.exact)
        scaled = (difference / self.expected.tolerance)[counted]
        if not rms(scaled) <= _LARGEST_SIZE * (1 + 2 / math.sqrt(max(scaled.size, 1))):
            return False
        if rms(difference[counted]) < _LEAST_SHARE * self.unit * rms(error.right.exact[counted]):
            return False
        if error.excess.max() > 1:
            wrong = counted & (error.excess > 1)
            return rms((difference / self.expected.tolerance)[wrong]) * _LEAST_WIDENING <= rms(error.excess[wrong])
        return rms(scaled) * _LEAST_WIDENING <= error.size

    def _spares_too_many(self, error: Error) -> bool:
        exposed = error.finite & (self._spread > _EXPOSED * error.tolerance)
        count = np.count_nonzero(exposed)
        return bool(count >= 32 and np.count_nonzero(exposed & (error.excess > ROUNDING)) < count / 8)

    def _is_too_regular(self, error: Error, shared_terms: bool) -> bool:
        """One factor or offset describes the error far better than it describes that of any copy."""
        right, observed = error.right.exact, error.judged
        if self.fault.has_floor:
            observed = np.where(np.abs(right) > self._spread, observed, np.nan)
        counted = error.finite & np.isfinite(observed)
        if np.count_nonzero(counted) < FEWEST_FOR_A_PATTERN:
            return False

        def fits(values: Array) -> Iterator[tuple[Fit, float]]:
            """Each with the share of the error that it leaves."""
            values = np.where(counted, values, np.nan)
            size = rms(((values - right) / error.tolerance)[counted]) * math.sqrt(counted.mean())
            return ((fit, fit.residual / size if size else 1.0) for fit in uniform_fits(values, right, error.tolerance))

        # Where nothing is left of the values, as when every variance is clamped to zero, real errors are alike too.
        saturated = rms((observed - right)[counted]) > rms(right[counted]) / 2
        suspects = {
            position: share
            for position, (fit, share) in enumerate(fits(observed))
            if (fit.residual <= ROUNDING * max(abs(fit.factor), 1) or not saturated)
            and share <= _REGULAR
            and not (shared_terms and fit.has_offsets)
        }
        if not suspects or self._is_one_rounded_factor(*next(fits(observed))):
            return False
        of_copies = np.array([[share for _, share in fits(right + copy)] for copy in self._errors])
        return any(share < _REGULAR * of_copies[:, position].min() for position, share in suspects.items())

    def _is_one_rounded_factor(self, fit: Fit, share: float) -> bool:
        """A constant such as 1 / sqrt(2), held in a narrower dtype, moves all values alike by up to one rounding."""
        return share <= _REGULAR and self.unit / 16 <= abs(fit.factor - 1) <= self.unit

    def _follows_neighbors(self, error: Error) -> bool:
        """Where the copies err alike in neighboring elements, as under one wrong variance, the target must too."""
        observed = np.where(error.finite, error.judged - error.right.exact, 0.0)
        scale = np.maximum(self._spread, error.tolerance)
        growth = 1 + rms(observed) / (rms(error.right.exact[error.finite]) or math.inf)  # of the values, so of rounding
        copies, observed, tolerance = self._errors / scale, observed / scale, growth * error.tolerance / scale
        for first, second in _neighbors(observed.shape):
            ours, theirs = copies[:, *first], copies[:, *second]
            slope = np.nan_to_num((ours * theirs).sum(0) / np.square(theirs).sum(0))
            scatter = 1.5 * np.median(np.abs(ours - slope * theirs), axis=0)  # a copy that blows up does not count
            allowed = MARGIN * scatter + tolerance[first] + np.abs(slope) * tolerance[second]
            if np.mean(np.abs(observed[first] - slope * observed[second]) > allowed) > _MOST_UNLIKE_NEIGHBORS:
                return False
        return True

    def _gives_these_nans(self, error: Error, varied: bool) -> bool:
        """They fill whole groups, as those of the copies do, and are not far more than in any copy."""
        observed: Mask = np.isinf(error.excess)
        copies = ~np.isfinite(self.data[1:]) & np.isfinite(error.right.exact)
        together = [
            (first, second)
            for first, second in _neighbors(observed.shape)
            if (copies[:, *first] == copies[:, *second]).all()
        ]
        if any((observed[first] != observed[second]).any() for first, second in together):
            return False
        if self.fault.has_floor or not varied:
            return True
        groups = np.unique(copies.reshape(len(copies), -1), axis=1).shape[1]
        most = copies.reshape(len(copies), -1).mean(1).max()
        return bool(observed.mean() <= most + min(0.25, 1 - most) + 1 / groups) and not (observed.all() and groups > 6)


def _neighbors(shape: tuple[int, ...]) -> Iterator[tuple[tuple[slice, ...], tuple[slice, ...]]]:
    """For each axis, the indices of all elements that have a next one along it, and of those next ones."""
    for axis, size in enumerate(shape):
        if size > 1:
            before = (slice(None),) * axis
            yield (*before, slice(None, -1)), (*before, slice(1, None))
