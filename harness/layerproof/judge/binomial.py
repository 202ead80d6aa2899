"""The counts that chance allows."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Counts = NDArray[np.int64]


def allowed_counts(trials: ArrayLike, least: ArrayLike, most: ArrayLike, alarm: float) -> tuple[Counts, Counts]:
    """The fewest and the most successes, for a chance between `least` and `most`.

    An honest count lies beyond each of the two with a chance below `alarm`.
    """
    from scipy.special import bdtr, bdtrc

    trials = np.asarray(trials, dtype=np.int64)

    def first(holds: Callable[[Counts], NDArray[np.bool_]]) -> Counts:
        low, high = np.full(trials.shape, -1), trials
        while (high - low > 1).any():
            middle = (low + high + 1) // 2
            low, high = np.where(found := holds(middle), low, middle), np.where(found, middle, high)
        return np.asarray(high)

    return first(lambda k: bdtr(k, trials, least) >= alarm), first(lambda k: bdtrc(k, trials, most) < alarm)
