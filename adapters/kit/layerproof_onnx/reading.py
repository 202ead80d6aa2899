"""Reading an ONNX file into a `Graph`, with an error for each way in which the file can be unusable."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Any, Iterator

import numpy as np
import onnx
import onnx.inliner
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from layerproof_kit import UsageError
from layerproof_onnx.fused import unfused
from layerproof_onnx.graph import Graph, GraphNode, subgraphs

_LITERALS = {"value_float": np.float32, "value_floats": np.float32, "value_int": np.int64, "value_ints": np.int64}


def read_graph(path: Path) -> Graph:
    model = _parse(path)
    if model.functions:
        model = onnx.inliner.inline_local_functions(model)
    constants: dict[str, Any] = {}
    _take_constants(model.graph, path, constants)
    nodes = []
    for proto in model.graph.node:
        # An exporter stores equal weights once. Each use gets its own name, so that one can be changed alone.
        if proto.op_type == "Identity" and proto.input[0] in constants:
            constants[proto.output[0]] = constants[proto.input[0]]
            continue
        for position, name in enumerate(proto.input):
            if name in constants and name in proto.input[:position]:
                proto.input[position] = f"{name} (input {position})"
                constants[proto.input[position]] = constants[name]
        nodes += [GraphNode(_detached(part)) for part in unfused(proto)]
    inputs = [_detached(value) for value in model.graph.input if value.name not in constants]
    opsets = {entry.domain: entry.version for entry in model.opset_import}
    return Graph(nodes, constants, inputs, [value.name for value in model.graph.output], opsets, model.ir_version)


def _parse(path: Path) -> Any:
    try:
        model = onnx.load_model_from_string(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read the file: {error.strerror}") from None
    except DecodeError:
        model = None
    if model is None or not (model.ir_version and model.graph.output and model.opset_import):
        raise UsageError("this is not an ONNX model, or the file is cut short. Export or download it again.")
    return model


def _detached(message: Any) -> Any:
    """Return a copy, since any part of a parsed model keeps all of the model in memory."""
    return type(message).FromString(message.SerializeToString())


def _take_constants(graph: Any, path: Path, constants: dict[str, Any]) -> None:
    """Move the initializers and Constant nodes of a graph and of its subgraphs to `constants`."""
    found = {tensor.name: _array(tensor, path) for tensor in graph.initializer}
    for node in [node for node in graph.node if node.op_type == "Constant" and node.attribute]:
        [attribute] = node.attribute
        if attribute.name == "value":
            found[node.output[0]] = _array(attribute.t, path)
        elif attribute.name in _LITERALS:
            found[node.output[0]] = np.array(helper.get_attribute_value(attribute), _LITERALS[attribute.name])
    for position in reversed(range(len(graph.node))):
        if graph.node[position].op_type == "Constant" and graph.node[position].output[0] in found:
            del graph.node[position]
    del graph.initializer[:]
    for name, values in found.items():
        # Two branches may use one name for different values.
        unique = next(each for each in _variations(name) if each not in constants)
        constants[unique] = values
        if unique != name:
            _rename(graph, name, unique)
    for subgraph in (subgraph for node in graph.node for subgraph in subgraphs(node)):
        _take_constants(subgraph, path, constants)
        for output in (output for output in subgraph.output if output.name in constants):
            # A subgraph cannot return a value of the graph around it without a node.
            subgraph.node.append(helper.make_node("Identity", [output.name], [f"{output.name} (returned)"]))
            output.name = subgraph.node[-1].output[0]


def _variations(name: str) -> Iterator[str]:
    return itertools.chain([name], (f"{name} ({count})" for count in itertools.count(2)))


def _rename(graph: Any, old: str, new: str) -> None:
    for output in (output for output in graph.output if output.name == old):
        output.name = new
    for node in graph.node:
        node.input[:] = [new if name == old else name for name in node.input]
        for subgraph in subgraphs(node):
            _rename(subgraph, old, new)


def _array(tensor: Any, path: Path) -> Any:
    location = next((entry.value for entry in tensor.external_data if entry.key == "location"), None)
    if location is not None and not (path.parent / location).exists():
        raise UsageError(f"its weights are in the file `{location}`, which is missing. Put that beside {path.name}.")
    try:
        return numpy_helper.to_array(_detached(tensor) if location else tensor, str(path.parent))
    except (ValueError, TypeError, OSError, onnx.checker.ValidationError) as error:
        where = f" from `{location}`" if location else ""
        remedy = "Export or copy the model again, with its data as a plain file beside it."
        raise UsageError(f"the weight `{tensor.name}` cannot be read{where}: {error}\n{remedy}") from None
