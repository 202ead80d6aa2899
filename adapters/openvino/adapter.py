"""OpenVINO, on its CPU plugin. It runs ONNX files for `compare` and `record`, and no cases."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import NoReturn

from layerproof_kit import Framework, Instance, Unimplemented, serve


def start(family: str, variants: list[str]) -> Framework:
    # Importing OpenVINO reports to its makers unless this package is absent. Older releases of it read no variable.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    onnx, openvino = import_module("onnx"), import_module("openvino")
    versions = {"openvino": openvino.get_version().partition("-")[0], "onnx": onnx.__version__}
    return Framework(versions, _no_translator, operations={"port": "model_files"})


def _no_translator(instance: Instance) -> NoReturn:
    raise Unimplemented("the adapter runs only ONNX files, for `compare` and `record`")


if __name__ == "__main__":
    serve(start)
