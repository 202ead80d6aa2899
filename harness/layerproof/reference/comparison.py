"""What is expected of a tensor, and how a layer declares the way in which its outputs are compared."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.results.records import Mismatch

MARGIN = 8  # a tolerance, in spreads of the noisy copies
LOOSEST = 0.05  # a tensor that rounding moves by more than this share of its size is only weakly checked
FALSE_ALARM = 1e-10  # the probability with which a statistical test fails a correct target

Mask = NDArray[np.bool_]
Counts = NDArray[np.int64]
Observed = Mapping[int, Array]  # a target's values, by probe


@dataclass(frozen=True)
class Expected:
    """A tensor's right values, and how far from them an observed tensor may be."""

    exact: Array
    tolerance: Array  # of each element
    limits: Array | None = None  # of the statistics over the whole tensor, where those are tested
    ignored: Mask | None = None  # where any value is right
    signed: bool = True  # NaN, inf and -inf must each be met by itself; else by any of the three
    weak: bool = False  # the tolerance is so wide that agreeing says little
    may_be_nan: Mask | None = None  # where a weaker algorithm's rounding can give NaN


@dataclass(frozen=True)
class ScriptCall:
    """A call of one of the routines in `reports/scripts/`. A string among the arguments is code."""

    routine: str
    arguments: tuple[object, ...]
    comment: str = ""
    variable: str = ""  # that gets the routine's result


class Comparison:
    """By value: each element lies within its tolerance of the reference's.

    A layer whose output is random, or has rules of its own, returns a subclass from `Layer.comparison`.
    """

    is_random: ClassVar[bool] = False  # what is expected depends on the target's own random numbers
    # The layer itself marks the elements that have no defined value. Otherwise the reference's NaNs show them.
    marks_undefined: ClassVar[bool] = False
    # Gradients come straight from a formula, and not from a buffer. One that is zero may then be absent.
    omits_zero_gradients: ClassVar[bool] = False
    # All elements share a term, such as a normalizer, so rounding can give them one common offset.
    shares_terms: ClassVar[bool] = False

    def output_dtypes(self, dtype: str) -> tuple[str, ...]:
        """Return the dtypes that an output may have in a case of this dtype."""
        return (dtype,)

    def adjusted(self, expected: Expected, probe: Probe, undefined: Mask | None) -> Expected:
        """Return what is expected of a probe, given the elements that the layer has marked as undefined."""
        return expected

    def conditioned(self, instance: Instance, observed: Observed) -> Instance:
        """Return the instance with the target's random output, if the reference needs that to go on."""
        return instance

    def masked(self, instance: Instance, observed: Observed, tensors: Mapping[int, Expected]) -> Mapping[int, Expected]:
        """Return what is expected under the mask that the target drew."""
        return tensors

    def statistical_mismatches(
        self, instance: Instance, observed: Observed, unjudged: Mapping[int, Expected]
    ) -> Iterator[Mismatch]:
        """Yield what chance does not allow, in the order of the probes. `unjudged` are not compared by value."""
        return iter(())

    def is_sampled_by(self, instance: Instance, variant: LayerSpec) -> bool:
        """Return whether the target's random output passes the tests of a faulty variant of the layer."""
        return False

    # Standalone scripts.

    def script_calls(
        self, instance: Instance, probe: Probe, code: str, expected: Expected, mismatch: Mismatch | None
    ) -> Iterator[ScriptCall]:
        """Yield the statistical tests of a probe whose value is `code`, in a script that shows `mismatch`."""
        return iter(())

    def script_mask(self, instance: Instance, probe: Probe) -> str | None:
        """Return the variable from `script_calls` that marks where this probe is zero, if there is one."""
        return None

    def is_by_value(self, probe: Probe) -> bool:
        return True


BY_VALUE = Comparison()


def allowed_counts(trials: ArrayLike, least: ArrayLike, most: ArrayLike, risk: float) -> tuple[Counts, Counts]:
    """Return the fewest and the most successes, for a probability between `least` and `most`.

    A correct count lies beyond each of the two with a probability below `risk`.
    """
    from scipy.special import bdtr, bdtrc

    trials = np.asarray(trials, dtype=np.int64)

    def first(holds: Callable[[Counts], NDArray[np.bool_]]) -> Counts:
        low, high = np.full(trials.shape, -1), trials
        while (high - low > 1).any():
            middle = (low + high + 1) // 2
            low, high = np.where(found := holds(middle), low, middle), np.where(found, middle, high)
        return np.asarray(high)

    return first(lambda k: bdtr(k, trials, least) >= risk), first(lambda k: bdtrc(k, trials, most) < risk)


def draw_mismatch(tensor: str, probe: int, text: str, role: str = "output", **numbers: Any) -> Mismatch:
    """Return the mismatch of a statistical test. `numbers` are further fields of `Mismatch`."""
    return Mismatch(kind="draw", tensor=tensor, role=role, text=text, probe=probe, **numbers)


def count_mismatch(tensor: str, probe: int, count: int, allowed: tuple[int, int], of: str, **more: Any) -> Mismatch:
    """Return the mismatch of a `count` outside its bounds. `of` says what was counted."""
    low, high = allowed
    text = f"expected {low} to {high} of {of}, got {count}"
    middle = (low + high) / 2
    return draw_mismatch(tensor, probe, text, expected=middle, actual=count, tolerance=high - middle, **more)
