"""Errors, and the band that rounding alone can fill.

The reference's noisy arrays would cost nine float64 copies of every window of a real convolution, and know no custom
layer. So the source model itself is rerun on inputs and weights that carry the same noise, which also makes every
rounding inside it fall anew.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Dtype
from layerproof.judge.tolerance import LOOSEST, MARGIN
from layerproof.port.records import Noise
from layerproof.reference.arithmetic import PRECISIONS

Values = NDArray[Any]
FEWEST_TERMS = 16
_UNBOUNDED = 1e9  # stands for the error of a NaN, so that results stay strict JSON
_MASKING = 1e4  # numbers from this size on are how attention hides a position, and say nothing of a tensor's scale


@dataclass(frozen=True)
class Error:
    """Each difference is divided by the size of the source's element plus its tensor's typical size."""

    rms: float = 0.0
    peak: float = 0.0


MISFIT = Error(_UNBOUNDED, _UNBOUNDED)


@dataclass(frozen=True)
class Band:
    rms: float = 0.0
    peak: float = 0.0
    weak: bool = False  # so wide that agreement proves nothing

    def admits(self, error: Error) -> bool:
        return error.rms <= self.rms and error.peak <= self.peak


def coarsest(dtypes: Iterable[str]) -> Dtype:
    seen = set(dtypes)
    order: tuple[Dtype, ...] = ("bfloat16", "float16", "float32", "float64")
    return next((name for name in order if name in seen), "float32")


def amplitude(precision: str, terms: int) -> float:
    """As the reference gives it to each input and weight."""
    return PRECISIONS[precision].unit + PRECISIONS[precision].accumulator * math.sqrt(max(terms, FEWEST_TERMS))


def band_of(noises: Iterable[Noise], source: str, port: str) -> Band:
    """For a stretch of computations. A port of coarser precision is allowed proportionally more."""
    rms = peak = 0.0
    for noise in noises:
        floor = amplitude(source, noise.terms)
        factor = MARGIN * max(1.0, amplitude(port, noise.terms) / floor)
        rms, peak = rms + factor * (noise.rms + floor), peak + factor * (noise.peak + floor)
    unit = max(PRECISIONS[source].unit, PRECISIONS[port].unit)
    return Band(rms, peak, weak=rms > max(LOOSEST, 64 * unit))


def noise_of(errors: Sequence[Error], terms: int) -> Noise:
    rms = math.sqrt(sum(error.rms**2 for error in errors) / max(len(errors), 1))
    return Noise(rms=rms, peak=max((error.peak for error in errors), default=0.0), terms=terms)


def _sizes(values: Values) -> Values:
    return np.asarray(np.abs(values.astype(np.result_type(values.dtype, np.float32), copy=False))).ravel("K")


def _squares(sizes: Values) -> float:
    return float(np.einsum("i,i->", sizes, sizes, dtype=np.float64))


def summary(values: Values) -> tuple[tuple[float, float], float]:
    """A signature that no rearrangement or zero padding changes, and the typical size."""
    sizes = _sizes(values)
    if not sizes.max(initial=0) < _MASKING:
        ordinary = sizes[sizes < _MASKING]
        sizes = ordinary if ordinary.any() else sizes[sizes < 1e30]
    squares = _squares(sizes)
    return (float(sizes.sum(dtype=np.float64)), squares), math.sqrt(squares / max(sizes.size, 1)) or 1.0


def measure(got: Values, expected: Values, typical: float, where: Values | None = None) -> Error:
    """Equal infinities agree, and so do two NaNs."""
    if got.shape != expected.shape:
        return MISFIT
    if where is not None:
        got, expected = got[where], expected[where]
    if not got.size:
        return Error()
    got, expected, kind = np.atleast_1d(got), np.atleast_1d(expected), np.result_type(got, expected, np.float32)
    with np.errstate(all="ignore"):
        share = np.abs(np.subtract(got, expected, dtype=kind))
        scale = np.abs(expected.astype(kind, copy=False))
        scale += max(typical, float(np.finfo(kind).tiny))
        share /= scale
        if not share.max() < _UNBOUNDED:
            same = (got == expected) | (np.isnan(got) & np.isnan(expected))
            share = np.where(same, 0, np.where(share < _UNBOUNDED, share, _UNBOUNDED))
    return Error(math.sqrt(_squares(share.ravel("K")) / share.size), float(share.max()))


def continuous(values: Values) -> bool:
    """False of indices and masks, also where they are held as floats: those are neither perturbed nor scaled."""
    if values.dtype.kind != "f":
        return False
    flat = values.ravel("K")
    return any(
        bool((np.isfinite(part) & (part != np.rint(part))).any()) for part in (flat[:: flat.size // 997 + 1], flat)
    )


def perturbed(values: Values, size: float, random: np.random.Generator) -> Values:
    if not continuous(values):
        return values
    kind = np.float64 if values.dtype == np.float64 else np.float32
    factors: Values = np.asarray(random.random(values.shape, kind))
    factors -= 0.5
    factors *= 2 * size
    factors += 1
    with np.errstate(over="ignore"):
        factors *= values
    return factors if np.isfinite(factors).all() else np.where(np.isfinite(factors), factors, values)


def upstream_for(shape: Sequence[int], output: int) -> Values:
    """The same in every NumPy, whose legacy generator is frozen. The period is prime, so it fits no axis."""
    period = np.random.RandomState(output).standard_normal(min(math.prod(shape), 100_003)).astype(np.float32)
    return np.resize(period, tuple(shape))
