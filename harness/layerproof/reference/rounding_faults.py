"""Weaker arithmetic that any layer may hide."""

from dataclasses import replace

from layerproof.catalogue.dtypes import HALF
from layerproof.reference.arithmetic import PRECISIONS, Precision
from layerproof.reference.faults import Fault, declare


def _float32_inside(dtype: str) -> Precision | None:
    return PRECISIONS["float32"] if dtype == "float64" else None


def _half_accumulator(dtype: str) -> Precision | None:
    return replace(PRECISIONS[dtype], accumulator=PRECISIONS[dtype].unit) if dtype in HALF else None


declare(
    Fault(
        "hidden_float32",
        "some part of a float64 computation is done in float32",
        "If only an option is held in float32, give it a value that float32 holds exactly, such as 0.875.",
        weaker=True,
        precision=_float32_inside,
    )
)
declare(
    Fault(
        "half_accumulator",
        "long sums are accumulated in half precision",
        "Run this layer in float32.",
        weaker=True,
        precision=_half_accumulator,
    )
)
