"""The worker for MXNet, through Gluon or the Symbol API."""

from __future__ import annotations

import contextlib
import os
import re
import warnings

from gluon_steps import Gluon
from probability.steps import Probabilistic, holds_distribution
from release import Release
from symbol_steps import Symbol

from layerproof_kit import Framework, Instance, Translator, Unavailable, serve


def _onednn_switches(variants: list[str]) -> list[str]:
    return ["MXNET_MKLDNN_ENABLED", "MXNET_ONEDNN_ENABLED"] if "no-onednn" in variants else []  # 1.x, and 2.0


def configure(variants: list[str]) -> None:
    """Set the environment variables that MXNet reads when it is imported."""
    os.environ.update(dict.fromkeys(_onednn_switches(variants), "0"))


def start(family: str, variants: list[str]) -> Framework:
    if {"symbol", "npx"} <= set(variants):
        raise Unavailable("the Symbol API has no NumPy-style arrays", "Name `symbol` or `npx`, not both.")
    warnings.simplefilter("ignore")
    configure(variants)
    import mxnet

    release = Release(mxnet, tuple(map(int, mxnet.__version__.split(".")[:2])), variants, _onednn_switches(variants))

    def clean_up() -> None:
        # Errors are deferred and surface once. One left in the queue would be blamed on the next instance.
        with contextlib.suppress(mxnet.MXNetError):
            mxnet.nd.waitall()

    def translator(instance: Instance) -> Translator:
        if "symbol" in variants:
            return Symbol(instance, release)
        return (Probabilistic if holds_distribution(instance) else Gluon)(instance, release)

    versions = {family: _version(family, mxnet.__version__)}
    return Framework(versions, translator, clean_up, _trim, {"port": "backend"})


def _version(distribution: str, fallback: str) -> str:
    """Return the installed version. `__version__` lacks the suffix that tells 1.7.0.post1 from 1.7.0.post2."""
    from importlib import metadata

    try:
        found = metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return fallback
    return found if found.startswith(fallback) else fallback


def _trim(message: str) -> str:
    """Drop the C++ stack, which 1.7 and later put before the error and earlier releases after it."""
    message = re.sub(r"Traceback \(most recent call last\):\n(?:\s+.*\n)*(?:MXNetError: )?", "", message)
    # Operators are numbered through the whole process, so their names would depend on what ran before.
    message = re.sub(r"Error in operator \w+: ", "", message).replace("MXNetError: MXNetError: ", "MXNetError: ")
    # The arrays that a distribution prints would make one fault look like many.
    return re.split(r"\s*Stack trace| Received prob=", message)[0]


if __name__ == "__main__":
    serve(start)
