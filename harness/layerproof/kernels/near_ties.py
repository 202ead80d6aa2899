"""Branches that rounding could flip, such as a ReLU near zero or the larger of two close values.

A few copies would miss most flips by chance. So one copy in eight takes the other side of each near-tie. The jump then
shows in the spread of exactly the elements that it reaches, and their tolerances hold it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.reference.arithmetic import spread
from layerproof.reference.array import NEAR_TIE

if TYPE_CHECKING:
    from layerproof_kit.formula import Operation

BRANCHES = ("comparison", "equality", "staircase", "order")
_TURNS = 8


def flip(operation: Operation, operands: Sequence[NDArray[Any]], result: NDArray[Any], copies: range) -> None:
    """Change the copies of a branch's result in place, each at the near-ties whose turn it has."""
    if operation.kind in ("comparison", "equality"):
        sides = [at_rank(data, result.ndim) for data in operands]
        lead = sides[0].astype(np.float64) - (sides[1] if len(sides) > 1 else operation.number)
        is_near = np.abs(lead[0]) < _reach(lead)
        if operation.kind == "equality":  # a maximum that equals none of its values would give 0 / 0
            is_near &= lead[0] != 0
        turns = _random_turns(is_near.shape)
        for row, copy in enumerate(copies, 1):
            result[row] = np.where(is_near & (turns == copy % _TURNS), ~result[0], result[row])
        return

    data = operands[0]
    reach = _reach(data)
    if not operation.breaks_ties:
        reach = reach + np.nan_to_num(np.abs(data[0]) * 2.0**-50 + 2.0**-1000, posinf=0.0)
    turns = _rivals_apart(data[0], operation.axes) if operation.kind == "order" else _random_turns(reach.shape)
    for row, copy in enumerate(copies, 1):
        raised, lowered = turns == copy % _TURNS, turns == (copy + _TURNS // 2) % _TURNS
        pushed = np.where(raised, data[0] + reach, np.where(lowered, data[0] - reach, data[row % len(data)]))
        result[row] = operation.run([pushed], None)[-1]


def at_rank(data: NDArray[Any], rank: int) -> NDArray[Any]:
    """Return the values and their copies with new axes after the first, so that they broadcast copy by copy."""
    return data.reshape(len(data), *[1] * (rank - data.ndim), *data.shape[1:])


def _reach(data: Array) -> Array:
    """Return how far rounding could move each value."""
    spreads = np.nan_to_num(spread(data), posinf=0.0)
    if len(data) <= _TURNS and spreads.any():  # so few copies can by chance hardly move an element
        spreads = spreads + (spreads > 0) * np.median(spreads[spreads > 0])
    return np.asarray(NEAR_TIE * spreads)


def _random_turns(shape: tuple[int, ...]) -> NDArray[np.integer]:
    return np.random.default_rng(0).integers(_TURNS, size=shape, dtype=np.int8)


def _rivals_apart(values: Array, axes: tuple[int, ...]) -> NDArray[np.intp]:
    """Return turns that differ between values that compete: neighbours in rank, or in a pooling window."""
    if len(axes) > 1:
        positions = np.indices(values.shape[-len(axes) :])
        return np.asarray(np.tensordot([2, 3, 1][-len(axes) :], positions, 1) % _TURNS)
    axis = axes[0] if axes else None
    return np.asarray(values.argsort(axis).argsort(axis).reshape(values.shape) % _TURNS)
