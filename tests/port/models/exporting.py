"""Writes each file that is named, such as `cnn_flipped.dynamo.nameless.onnx`: a model, an exporter, and any changes.

The model's input is in `cnn.npz`.
"""

import sys
import warnings

import for_onnx
import numpy as np
import onnx
import torch
from onnx import helper
from onnxruntime import quantization
from onnxruntime.transformers import float16, optimizer


def export(function, exporter, inputs, path):
    model = getattr(for_onnx, function)()
    options = {"dynamo": False, "dynamic_axes": {name: {0: "batch"} for name in inputs}}
    if function.startswith("encoder"):
        options["dynamic_axes"] = {name: {0: "batch", 1: "length"} for name in inputs}
    options = {
        "dynamo": {"dynamo": True, "verbose": False},  # with fixed shapes and external data
        "traced": options | {"opset_version": 14},  # which has no LayerNormalization and no Gelu
        "unfolded": options | {"opset_version": 20, "do_constant_folding": False},
        "scripted": options | {"opset_version": 17},
    }[exporter]
    arguments = tuple(map(torch.from_numpy, inputs.values()))
    model = torch.jit.script(model) if exporter == "scripted" else model
    torch.onnx.export(model, arguments, path, input_names=list(inputs), **options)


def nameless(path):
    model = onnx.load(path)
    graph = model.graph
    names = {value.name: value.name for value in (*graph.input, *graph.output)} | {"": ""}
    for tensor in graph.initializer:
        tensor.name = names.setdefault(tensor.name, str(len(names)))
    for node in graph.node:
        node.name = ""
        del node.metadata_props[:]
        for side in (node.input, node.output):
            side[:] = [names.setdefault(name, str(len(names))) for name in side]
    del graph.value_info[:]
    onnx.save(model, path)


def function(path):
    """Move all nodes into a local function."""
    model = onnx.load(path)
    graph = model.graph
    inputs = [value.name for value in (*graph.input, *graph.initializer)]
    outputs = [value.name for value in graph.output]
    model.functions.append(helper.make_function("local", "Body", inputs, outputs, graph.node, model.opset_import))
    model.opset_import.append(helper.make_opsetid("local", 1))
    model.ir_version = max(model.ir_version, 8)
    del graph.node[:]
    graph.node.append(helper.make_node("Body", inputs, outputs, domain="local"))
    onnx.save(model, path)


def external(path):
    onnx.save(onnx.load(path), path, save_as_external_data=True, location=f"{path}.weights", size_threshold=100)


def fused(path):
    optimizer.optimize_model(path, "bert", num_heads=2, hidden_size=16, opt_level=0).save_model_to_file(path)


def int8(path):
    quantization.quantize_dynamic(path, path, per_channel=True, reduce_range=True)


def half(path):
    onnx.save(float16.convert_float_to_float16(onnx.load(path), keep_io_types=True), path)


def qdq(path):
    class Reader(quantization.CalibrationDataReader):
        batches = iter([inputs_of(path)])

        def get_next(self):
            return next(self.batches, None)

    quantization.quantize_static(path, path, Reader(), op_types_to_quantize=["Conv", "MatMul", "Gemm"])


def inputs_of(path):
    return dict(np.load(f"{path.split('.')[0].split('_')[0]}.npz"))


warnings.simplefilter("ignore")
for path in sys.argv[1:]:
    model, exporter, *changes, _ = path.split(".")
    export(model, exporter, inputs_of(path), path)
    for change in changes:
        globals()[change](path)
