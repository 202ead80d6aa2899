"""Weaker arithmetic that any layer may hide."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np

from layerproof.catalogue.dtypes import HALF, round_to
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Optimizer
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, Precision
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import Rules
from layerproof.reference.execution import Execution
from layerproof.reference.faults import Fault, declare
from layerproof.reference.half_sums import HALF_SUMS
from layerproof.reference.layer import Layer
from layerproof.reference.optimizers import UpdateRule

Options = TypeVar("Options", Layer, UpdateRule)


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


class _OptionsInFloat32(Execution):
    """A decay of 0.99 in float32 moves `1 - decay` by far more than one rounding, and moves it alike everywhere."""

    def __init__(self, instance: Instance, arithmetic: Arithmetic, rules: Rules, layers: Mapping[Node, Layer]) -> None:
        super().__init__(instance, arithmetic, rules, {node: _in_float32(layer) for node, layer in layers.items()})

    def rule_of(self, optimizer: Optimizer) -> UpdateRule:
        return _in_float32(super().rule_of(optimizer))


def _in_float32(options: Options) -> Options:
    rounded = {name: float(np.float32(value)) for name, value in options if isinstance(value, float)}
    return options.model_copy(update=rounded)


for _execution in (Execution, _InputInFloat32, _OptionsInFloat32):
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
        simulations=HALF_SUMS,
    )
)
declare(
    Fault(
        "sigmoid_cancels",
        "the sigmoid is taken as 1/2 plus an odd function such as tanh, which cancels far below zero",
        weaker=True,
        has_floor=True,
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
