"""What the judge expects of a port: the source's values, within the spread of the source's perturbed runs.

The reference's noisy arrays would cost nine float64 copies of every window of a real convolution, and know no custom
layer. So the source model itself is rerun on inputs and weights that carry the same noise, which also changes every
rounding inside it.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, StrictInt

from layerproof.catalogue.dtypes import Dtype
from layerproof.documents.records import Record
from layerproof.judge.comparison import NO_LIMITS, Statistic, compare_tensor, excess, worst_excess
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.comparison import LOOSEST, MARGIN, Expected, Mask

Values = NDArray[Any]
Magnitude = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Signature = tuple[float, float]  # the sums of magnitudes and of squares, which no rearrangement or zero padding changes

UNBOUNDED = 1e9  # the error of a NaN or of another shape; finite, so that results stay strict JSON
_FEWEST_TERMS = 16
_BLOCK = 2**14  # elements that are measured at a time, so that a large activation is read from memory only once
_MASK_VALUE = 1e4  # attention hides positions with numbers from this size on, which say nothing of a tensor's scale


class RelativeError(NamedTuple):
    """Each difference is divided by the magnitude of the source's element plus its tensor's typical magnitude."""

    rms: float
    peak: float


NO_MATCH = RelativeError(UNBOUNDED, UNBOUNDED)


class Spread(Record):
    """How far rounding alone moved a tensor, and the number of terms in the longest sum behind it."""

    rms: Magnitude = 0.0
    peak: Magnitude = 0.0
    terms: Annotated[StrictInt, Field(ge=0, le=2**62)] = 1

    @classmethod
    def of(cls, errors: Sequence[RelativeError], terms: int) -> Self:
        """Sum up the errors of several perturbed runs."""
        rms = math.sqrt(sum(error.rms**2 for error in errors) / max(len(errors), 1))
        return cls(rms=rms, peak=max((error.peak for error in errors), default=0.0), terms=terms)


@dataclass(frozen=True)
class Tolerance:
    """The largest `RelativeError` that rounding explains. The default asks for equal values."""

    rms: float = 0.0
    peak: float = 0.0
    weak: bool = False  # so wide that agreement proves nothing

    @classmethod
    def of(cls, spreads: Iterable[Spread], source_dtype: str, port_dtype: str) -> Self:
        """Add up the spreads of consecutive computations. A port of lower precision is allowed proportionally more."""
        rms = peak = 0.0
        for spread in spreads:
            floor = noise_amplitude(source_dtype, spread.terms)
            factor = MARGIN * max(1.0, noise_amplitude(port_dtype, spread.terms) / floor)
            rms += factor * (spread.rms + floor)
            peak += factor * (spread.peak + floor)
        unit = max(PRECISIONS[source_dtype].unit, PRECISIONS[port_dtype].unit)
        return cls(rms, peak, weak=rms > max(LOOSEST, 64 * unit))

    def rms_only(self, size: int) -> Self:
        """Return the tolerance that lets one of `size` elements carry the whole error."""
        return replace(self, peak=self.rms * math.sqrt(size))

    def expected(self, source: Values, typical: float, where: Mask | None = None) -> Expected:
        """Return a tolerance for each element, and a limit on the root mean square. Only those `where` count."""
        with np.errstate(all="ignore"):
            tolerance = np.abs(source)
            tolerance += typical
            tolerance *= self.peak
            tolerance += np.finfo(source.dtype).tiny
        limits = None
        if self.rms < self.peak:
            limits = NO_LIMITS.copy()
            limits[Statistic.SIZE] = self.rms / self.peak
        return Expected(source, tolerance, limits, ignored=None if where is None else ~where, weak=self.weak)

    def admits(self, actual: Values, source: Values, typical: float | None = None, where: Mask | None = None) -> bool:
        """Return whether the judge accepts `actual` for `source`, whose own typical magnitude is the default."""
        typical = summarize(source).typical if typical is None else typical
        if actual.shape == source.shape and relative_error(actual, source, typical).peak <= self.rms:
            return True  # the usual case, in which no test can fail; this spares large tensors the statistics
        actual, source = _as_real(actual, source)
        return compare_tensor(actual, self.expected(source, typical, where), source.dtype.name) is None

    def admits_sample(self, actual: Values, source: Values, typical: float) -> bool:
        """Return whether each element agrees. A sample is too small for a test of the root mean square."""
        actual, source = _as_real(actual, source)
        return worst_excess(actual, replace(self, rms=self.peak).expected(source, typical), source.dtype.name) <= 1


def relative_error(actual: Values, source: Values, typical: float) -> RelativeError:
    """Measure how far `actual` is from `source`, whose tensor has the typical magnitude `typical`."""
    if actual.shape != source.shape:
        return NO_MATCH
    actual, source = _as_real(actual, source)
    squares = peak = 0.0
    blocks: Iterable[Any] = np.nditer([actual, source], ["external_loop", "buffered", "zerosize_ok"], buffersize=_BLOCK)
    for actual_block, source_block in blocks:
        if not np.array_equal(actual_block, source_block):
            errors = excess(actual_block, Tolerance(1.0, 1.0).expected(source_block, typical), source.dtype.name)
            errors = np.minimum(errors, UNBOUNDED)
            squares += _sum_of_squares(errors)
            peak = max(peak, float(errors.max()))
    return RelativeError(math.sqrt(squares / max(source.size, 1)), peak)


def weights_agree(source: Values, port: Values, unit: float) -> bool:
    """Return whether two weights, flattened, are within four roundings of size `unit` at the source's largest."""
    if source.size != port.size:
        return False
    port, source = _as_real(port.ravel(), source.ravel())
    largest = np.abs(source).max(initial=0, where=np.isfinite(source))
    tolerance = np.broadcast_to(4 * unit * largest + np.finfo(source.dtype).tiny, source.shape)
    return worst_excess(port, Expected(source, tolerance), source.dtype.name) <= 1


def _as_real(actual: Values, source: Values) -> tuple[Values, Values]:
    """Convert both to one type of at least float32. Complex numbers get a first axis for their two parts."""
    dtype = np.result_type(actual, source, np.float32)
    actual, source = (np.atleast_1d(values.astype(dtype, copy=False)) for values in (actual, source))
    if dtype.kind == "c":
        return np.stack([actual.real, actual.imag]), np.stack([source.real, source.imag])
    return actual, source


class Summary(NamedTuple):
    size: int
    signature: Signature
    typical: float  # the root mean square, or 1 for zeros


def summarize(values: Values) -> Summary:
    """Summarize a tensor, leaving out the large numbers of an attention mask."""
    magnitudes = np.asarray(np.abs(values.astype(np.result_type(values.dtype, np.float32), copy=False))).ravel("K")
    if not magnitudes.max(initial=0) < _MASK_VALUE:
        ordinary = magnitudes[magnitudes < _MASK_VALUE]
        magnitudes = ordinary if ordinary.any() else magnitudes[magnitudes < 1e30]
    squares = _sum_of_squares(magnitudes)
    typical = math.sqrt(squares / max(magnitudes.size, 1)) or 1.0
    return Summary(values.size, (float(magnitudes.sum(dtype=np.float64)), squares), typical)


def _sum_of_squares(flat: Values) -> float:
    return float(np.einsum("i,i->", flat, flat, dtype=np.float64))


def lowest_precision(dtypes: Iterable[str]) -> Dtype:
    seen = set(dtypes)
    order: tuple[Dtype, ...] = ("bfloat16", "float16", "float32", "float64")
    return next((name for name in order if name in seen), "float32")


def noise_amplitude(dtype: str, terms: int) -> float:
    """Return the relative noise that the reference gives to each input and weight of a sum of `terms` terms."""
    return PRECISIONS[dtype].unit + PRECISIONS[dtype].accumulator * math.sqrt(max(terms, _FEWEST_TERMS))


def is_continuous(values: Values) -> bool:
    """Return False for indices and masks, also if they are held as floats. Those are neither perturbed nor scaled."""
    if values.dtype.kind != "f":
        return False
    flat = values.ravel("K")
    sample = flat[:: flat.size // 997 + 1]
    return any(bool((np.isfinite(part) & (part != np.rint(part))).any()) for part in (sample, flat))


def perturbed(values: Values, amplitude: float, random: np.random.Generator) -> Values:
    """Return the values with uniform relative noise, which makes none of them overflow."""
    if not is_continuous(values):
        return values
    noisy: Values = np.asarray(random.random(values.shape, np.float64 if values.dtype == np.float64 else np.float32))
    noisy -= 0.5
    noisy *= 2 * amplitude
    noisy += 1
    with np.errstate(over="ignore"):
        noisy *= values
    return noisy if np.isfinite(noisy).all() else np.where(np.isfinite(noisy), noisy, values)
