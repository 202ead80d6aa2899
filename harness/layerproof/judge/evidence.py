"""Whether a fault's exact values explain a wrong tensor: in size, in pattern, and no worse than a rival does."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from layerproof.catalogue.dtypes import LARGEST, Array
from layerproof.judge.comparison import excess
from layerproof.judge.patterns import ROUNDING, Mask, Pattern, describe_error, rms, simple_pattern, uniform_fits
from layerproof.judge.tolerance import Expected

Key = TypeVar("Key")

FEWEST_FOR_A_PATTERN = 8  # elements. Fewer follow some simple pattern by chance
_DECISIVE = 0.1  # a fault that leaves less than this share of the error has no rival
_MOST_LEFT = 0.7  # a root mean square: half of the squared error
_SIZE_MARGIN = 0.2
_RIVAL_MARGIN = 1.5


@dataclass(frozen=True)
class Error:
    """An observed tensor that does not agree with the right one. Sizes are in units of the right one's tolerance."""

    observed: Array
    right: Expected
    dtype: str

    @cached_property
    def tolerance(self) -> Array:
        return np.nan_to_num(self.right.tolerance, nan=np.inf) + np.finfo(float).tiny

    @cached_property
    def judged(self) -> Array:
        """The observed values, but the right ones where any value is right, or any that is not finite."""
        if self.observed.shape != self.right.exact.shape:
            return self.observed
        finite = np.isfinite(self.observed) & np.isfinite(self.right.exact)
        free = ~finite if self.right.open is None else ~finite | self.right.open
        return np.where(free & (self.excess <= 1), self.right.exact, self.observed)

    @cached_property
    def excess(self) -> Array:
        return self._excess_over(self.right.exact)

    @cached_property
    def finite(self) -> Mask:
        return np.asarray(np.isfinite(self.judged) & np.isfinite(self.right.exact) & np.isfinite(self.tolerance))

    @cached_property
    def has_wrong_nans(self) -> bool:
        """Or infinities; or it lacks some that are right."""
        return bool(((self.excess > 1) & ~(np.isfinite(self.observed) & np.isfinite(self.right.exact))).any())

    @cached_property
    def size(self) -> float:
        return self.residual(self.right.exact)

    @cached_property
    def pattern(self) -> Pattern | None:
        if np.count_nonzero(self.finite) < FEWEST_FOR_A_PATTERN:
            return None
        return simple_pattern(self.judged, self.right.exact, self.tolerance)

    def describe(self) -> str:
        return describe_error(self.judged, self.right.exact, self.tolerance)

    def residual(self, predicted: Array) -> float:
        """Return the root mean square of what these values leave of the error, over the finite elements."""
        return rms(self._scaled(self.judged, predicted))

    def size_within(self, tolerance: Array) -> float:
        """Return the root mean square of the error in units of another tolerance, over the finite elements."""
        return replace(self, right=replace(self.right, tolerance=tolerance)).size

    def is_explained_by(self, predicted: Array) -> bool:
        """Return whether a fault with these exact values accounts for the error, and no simple pattern does better."""
        if predicted.shape != self.observed.shape:
            return False
        before, after = self.excess.max(), self._excess_over(predicted).max()
        if math.isinf(before):
            return math.isfinite(after)  # the fault gives each NaN and infinity, and no other
        residual = self.residual(predicted)
        if not (residual <= _MOST_LEFT * self.size or (before > 1 and after < before / 2)):
            return False
        if residual <= _DECISIVE * self.size:
            return True
        if not abs(self._share_of(predicted) - 1) <= _SIZE_MARGIN:
            return False
        if self.pattern is None:
            return True
        # A parameter for each row also absorbs the rounding of each row's statistics.
        return residual <= _RIVAL_MARGIN * self.pattern.residual * (1 if self.pattern.parameters <= 2 else 1.5)

    def resembles(self, simulated: Array) -> bool:
        """Return whether the error is that of a simulated rounding, which differs from the real one here and there."""
        if simulated.shape != self.observed.shape or self.has_wrong_nans:
            return False
        residual = self.residual(simulated)
        if np.count_nonzero(self.finite) < FEWEST_FOR_A_PATTERN:
            return residual <= max(
                self.size / 50, min(ROUNDING, _DECISIVE * self.size)
            )  # of many forms, some come near
        rival = min(fit.residual for fit in uniform_fits(self.judged, self.right.exact, self.tolerance)[:2])
        return residual <= min(_MOST_LEFT * self.size, max(1.1 * rival, self.size / 100))

    def dwarfs(self, predicted: Array) -> bool:
        """Return whether these values are so near the right ones that nothing of their kind could explain the error."""
        return predicted.shape != self.observed.shape or rms(self._scaled(predicted, self.right.exact)) < self.size / 4

    def best_of(self, candidates: Mapping[Key, Array]) -> list[Key]:
        """Return the keys of those exact values that no others beat clearly."""
        same_nans = [key for key, values in candidates.items() if (np.isnan(values) == np.isnan(self.observed)).all()]
        residuals = {key: self.residual(candidates[key]) for key in same_nans or candidates}
        limit = max(_RIVAL_MARGIN * min(residuals.values(), default=0.0), _DECISIVE * self.size)
        enough = np.count_nonzero(self.finite) >= FEWEST_FOR_A_PATTERN and not self.has_wrong_nans
        return [key for key, residual in residuals.items() if residual <= limit or not enough]

    def _excess_over(self, values: Array) -> Array:
        return excess(self.observed, replace(self.right, exact=values, tolerance=self.tolerance), self.dtype)

    def _scaled(self, first: Array, second: Array) -> Array:
        """Their difference in tolerances. An overflow stands at the dtype's largest number."""
        largest = LARGEST[self.dtype]
        counted = self.finite if self.right.open is None else self.finite & ~self.right.open
        with np.errstate(all="ignore"):
            difference = np.clip(first, -largest, largest) - np.clip(second, -largest, largest)
            return np.asarray(np.clip(np.nan_to_num(difference / self.tolerance, nan=np.inf), -1e150, 1e150)[counted])

    def _share_of(self, predicted: Array) -> float:
        """By least squares, how many times the fault's effect the error holds."""
        effect, error = (self._scaled(values, self.right.exact) for values in (predicted, self.judged))
        scale = rms(effect)
        return float(np.mean(error / scale * (effect / scale))) if scale else 0.0
