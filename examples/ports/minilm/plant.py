"""Writes copies of model.onnx with one fault each, such as epsilon.onnx. It needs `pip install onnx`."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

# For each fault: a node, and what becomes of the constant among its inputs.
FAULTS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "epsilon": ("/encoder/layer.2/output/LayerNorm/Add", lambda epsilon: np.full_like(epsilon, 1e-5)),
    "transposed": ("/encoder/layer.3/attention/self/value/MatMul", np.transpose),
    "scale": ("/encoder/layer.4/attention/self/Div", np.square),  # by the size of a head, and not by its root
    "unseen_row": ("/embeddings/word_embeddings/Gather", lambda table: np.vstack([table[:-1], 0 * table[-1:]])),
}


def plant(fault: str) -> None:
    model = onnx.load("model.onnx")
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    constants.update({node.output[0]: node.attribute[0].t for node in model.graph.node if node.op_type == "Constant"})
    name, change = FAULTS[fault]
    [tensor] = [constants[x] for node in model.graph.node if node.name == name for x in node.input if x in constants]
    tensor.CopyFrom(numpy_helper.from_array(np.asarray(change(numpy_helper.to_array(tensor))), tensor.name))
    onnx.save(model, f"{fault}.onnx")


if __name__ == "__main__":
    for fault in sys.argv[1:] or FAULTS:
        plant(fault)
