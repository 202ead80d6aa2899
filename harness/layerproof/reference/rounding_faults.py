"""Weaker arithmetic that any layer may hide."""

from dataclasses import replace

from layerproof.catalogue.dtypes import HALF, round_to
from layerproof.reference.arithmetic import PRECISIONS, Precision
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import Fault, declare


def _float32_inside(dtype: str) -> Precision | None:
    return PRECISIONS["float32"] if dtype == "float64" else None


def _half_accumulator(dtype: str) -> Precision | None:
    return replace(PRECISIONS[dtype], accumulator=PRECISIONS[dtype].unit) if dtype in HALF else None


def _sigmoid_floor(dtype: str) -> Precision:
    return replace(PRECISIONS[dtype], sigmoid_floor=PRECISIONS[dtype].unit)


def _log_floor(dtype: str) -> Precision | None:
    return replace(PRECISIONS[dtype], log_floor=2.0**-19) if dtype == "float32" else None


class _InputInFloat32(Execution):
    """Where the data's spread is below float32's spacing, noise is no model of rounding: the values become equal."""

    def forward(self, x: Noisy) -> Noisy:
        return super().forward(x + (round_to(x.exact, "float32") - x.exact))


for _execution in (Execution, _InputInFloat32):
    declare(
        Fault(
            "hidden_float32",
            "some part of a float64 computation is done in float32",
            "If only an option is held in float32, give it a value that float32 holds exactly, such as 0.875.",
            weaker=True,
            execution=_execution,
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
declare(
    Fault(
        "sigmoid_cancels",
        "the sigmoid is taken as 1/2 plus an odd function such as tanh, which cancels far below zero",
        weaker=True,
        precision=_sigmoid_floor,
    )
)
declare(
    Fault(
        "coarse_logarithm",
        "the logarithm is a fast approximation, good to five or six decimal places",
        weaker=True,
        precision=_log_floor,
    )
)
