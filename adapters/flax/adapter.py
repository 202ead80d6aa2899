"""Flax, through its NNX API."""

from __future__ import annotations

import warnings
from importlib import import_module

from steps import Flax

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    warnings.simplefilter("ignore")
    nnx = import_module("flax.nnx")
    versions = {name: import_module(name).__version__ for name in ("flax", "jax", "optax")}
    return Framework(versions, lambda instance: Flax(instance, variants, nnx), operations={"port": "backend"})


if __name__ == "__main__":
    serve(start)
