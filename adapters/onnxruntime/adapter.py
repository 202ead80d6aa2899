"""ONNX Runtime, on its CPU provider."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import Any

from messages import trim
from steps import OnnxRuntime

from layerproof_kit import Framework, Unavailable, serve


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
    translator = partial(OnnxRuntime, opset=opset, optimized=optimized)
    return Framework(versions, translator, trim=trim, operations={"port": "model_files"})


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
