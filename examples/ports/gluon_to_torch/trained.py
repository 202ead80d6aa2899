"""Stands for the trained model's exported weights, in Gluon's layout. They are seeded, so that no file is needed."""

from __future__ import annotations

from typing import Any

import numpy as np

_SHAPES = {
    "stem.weight": (8, 3, 3, 3),
    "conv.weight": (8, 8, 3, 3),
    "conv.bias": (8,),
    "hidden.weight": (32, 32),
    "hidden.bias": (32,),
    "head.weight": (5, 32),
    "head.bias": (5,),
}


def weights() -> dict[str, Any]:
    random = np.random.RandomState(0)
    found = {name: random.normal(0, 0.25, shape) for name, shape in _SHAPES.items()}
    for norm in ("stem_norm", "norm"):
        found.update({f"{norm}.{name}": random.uniform(0.5, 2, 8) for name in ("gamma", "running_var")})
        found.update({f"{norm}.{name}": random.normal(0, 0.5, 8) for name in ("beta", "running_mean")})
    return {name: values.astype("float32") for name, values in found.items()}
