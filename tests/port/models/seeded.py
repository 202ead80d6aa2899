"""Weights that depend only on their name and shape, in PyTorch's layout, so that every side can load the same."""

import zlib

import numpy as np


def weight(name, *shape):
    random = np.random.RandomState(zlib.crc32(name.encode()))
    if name.endswith("running_var") or (name.endswith("weight") and len(shape) == 1):
        return random.uniform(0.5, 2, shape).astype("float32")
    return random.normal(0, np.prod(shape[1:]) ** -0.5 if shape[1:] else 0.3, shape).astype("float32")


def variants(namespace, model, *names):
    """Makes `model_name` for each name: a function that calls `model(name)`."""
    for name in names:
        namespace[f"{model.__name__}_{name}"] = lambda name=name: model(name)
