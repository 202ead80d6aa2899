"""NumPyro's distributions, and those of `jax.scipy.stats`."""

from __future__ import annotations

import warnings
from importlib import import_module

from numpyro_steps import NumPyro
from stats_steps import Stats

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    warnings.simplefilter("ignore")
    translator = Stats if family == "jax" else NumPyro
    versions = {name: import_module(name).__version__ for name in (family, "jax", "jaxlib")}
    module = import_module(translator.module)
    return Framework(versions, lambda instance: translator(instance, variants, module))


if __name__ == "__main__":
    serve(start)
