"""Keras-MXNet, the fork of Keras 2.2 that runs on MXNet."""

from __future__ import annotations

import contextlib
import os
import re
import warnings
from importlib import import_module

from steps import ENVIRONMENT, KerasMxnet

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    warnings.simplefilter("ignore")
    os.environ.update(ENVIRONMENT)
    keras, mxnet = import_module("keras"), import_module("mxnet")

    def clean_up() -> None:
        # Errors are deferred and surface once. One left in the queue would be blamed on the next instance.
        with contextlib.suppress(mxnet.MXNetError):
            mxnet.nd.waitall()
        keras.backend.clear_session()
        keras.backend.set_learning_phase(1)  # as at import; an error while it builds a symbol can leave it at 0

    return Framework({family: keras.__version__, "mxnet": mxnet.__version__}, KerasMxnet, clean_up, _trim)


def _trim(message: str) -> str:
    """Drop MXNet's C++ stack."""
    return re.sub(r"Traceback \(most recent call last\):\n(?:\s+.*\n)*(?:MXNetError: )?", "", message)


if __name__ == "__main__":
    serve(start)
