"""The dtypes of tensors, and rounding to them."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Dtype = Literal["float32", "float64", "float16", "bfloat16"]
IntegralDtype = Literal["int64", "bool"]  # of indices, and of masks
Array = NDArray[np.float64]

HALF = ("float16", "bfloat16")
INTEGRAL = ("int64", "bool")
LARGEST_INTEGER = 2**24  # the protocol carries integers as float32
LARGEST: dict[str, float] = {
    "float64": float(np.finfo(np.float64).max),
    "float32": float(np.finfo(np.float32).max),
    "float16": 65504.0,
    "bfloat16": (2 - 2**-7) * 2.0**127,
}


def round_to(values: NDArray[Any], dtype: str) -> Array:
    """Return the values in float64, rounded to a floating-point dtype. Integers and booleans are left as they are.

    Half precision is reached through float32, as it is in a script that hands a framework float32 data.
    """
    if dtype not in ("float64", *INTEGRAL):
        with np.errstate(over="ignore"):
            values = values.astype(np.float32)
            if dtype == "float16":
                values = values.astype(np.float16)
            elif dtype == "bfloat16":
                import ml_dtypes

                values = values.astype(ml_dtypes.bfloat16)
    return values.astype(np.float64)
