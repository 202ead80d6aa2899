"""ONNX Runtime, on its CPU provider."""

from __future__ import annotations

import re
from importlib import import_module
from typing import Any

from steps import OnnxRuntime

from layerproof_kit import Framework, Unavailable, serve

_ORIGIN = r"\S+\.(?:cc|h):\d+ (?:[^()]*::[^()]*\((?:[^()]|\([^()]*\))*\)(?: const)?(?: \[with [^]]*\])?|\w+) "


def start(family: str, variants: list[str]) -> Framework:
    onnx, runtime = import_module("onnx"), import_module("onnxruntime")
    newest = _newest_opset(onnx, runtime)
    opset = next((int(name[len("opset") :]) for name in variants if name.startswith("opset")), newest)
    if opset > newest:
        raise Unavailable(
            f"ONNX Runtime {runtime.__version__} with onnx {onnx.__version__} accepts opsets up to {newest}",
            "Name an older opset, or a later release.",
        )
    versions = {"onnxruntime": runtime.__version__, "onnx": onnx.__version__, "opset": str(opset)}
    optimized = "no-opt" not in variants
    return Framework(versions, lambda instance: OnnxRuntime(instance, opset, optimized=optimized), trim=_trim)


def _trim(message: str) -> str:
    """Errors hold a status code, and the path and signature of the C++ function that raised them."""
    message = re.sub(r"\[ONNXRuntimeError\] : \d+ : \w+ : ", "", message)
    message = re.sub(r"Non-zero status code returned while running (\w+) node\..*? Status Message:", r"\1:", message)
    return " ".join(re.sub(_ORIGIN, "", message).split())


def _newest_opset(onnx: Any, runtime: Any) -> int:
    """The runtime does not say which opsets it accepts, so it is offered a tiny model of each."""
    helper = onnx.helper
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Identity", ["x"], ["y"])], "probe", [x], [y])
    refusal = None
    for opset in range(onnx.defs.onnx_opset_version(), 8, -1):
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])
        try:
            runtime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
        except Exception as error:  # its errors share no narrower base class
            refusal = error
        else:
            return opset
    raise Unavailable(f"ONNX Runtime accepts no opset from 9 on: {refusal}")


if __name__ == "__main__":
    serve(start)
