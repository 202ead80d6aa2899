# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sum of squares is right beside a large value, where it is beyond float16, and where alpha makes it idle
# local_response_norm/hard_data[test=after_large]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): imprecise: output at
# step 1 (forward: x, in training): expected -3.2965226, got -3.3155916, tolerance 2.5e-05, at [0, 2, 0, 0]; 2 of 3
# elements are wrong. Cause: the window's sum is carried from channel to channel, which cancels after a large value
# has left it.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import onnx
import onnxruntime as ort
from onnx import helper, numpy_helper

def read(array):
    return array, array.dtype.name

class Graph:
    def __init__(self):
        self.nodes, self.literals = [], {}
        self.moved = {}  # for each constant that a node has updated, the output that holds its new value

    def add(self, operator, *inputs, outputs=1, **attributes):
        names = [f"{operator}_{len(self.nodes)}_{position}" for position in range(outputs)]
        inputs = [self.moved.get(name, name) for name in inputs]
        self.nodes.append(helper.make_node(operator, inputs, names, **attributes))
        return names if outputs > 1 else names[0]

    def literal(self, values, dtype):
        name = f"literal_{len(self.literals)}"
        self.literals[name] = np.array(values, dtype)
        return name

def local_response_norm1(graph, x, training):
    x = graph.add('LRN', x, size=1, alpha=1.0, beta=0.75, bias=0.001)
    return x

constants = {
}
x = np.asarray(np.array([30, 0.46, -0.03], 'float32').reshape(1, 3, 1, 1), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = local_response_norm1(graph, "x", training)
    state = graph.moved if fetch_state else {}
    fetched = [output, *state.values()]
    inputs = [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, shape)]
    outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in fetched]
    arrays = {**constants, **graph.literals}
    initializers = [numpy_helper.from_array(values, name) for name, values in arrays.items()]
    proto = helper.make_graph(graph.nodes, "model", inputs, outputs, initializers)
    model = helper.make_model_gen_version(proto, opset_imports=[helper.make_opsetid("", 28)])
    for domain in {node.domain for node in graph.nodes if node.domain}:
        model.opset_import.append(helper.make_opsetid(domain, 1))
    return model, state

def run(x, training, fetch_state):
    model, state = build(x.shape, training, fetch_state)
    data = model.SerializeToString()
    if data not in sessions:
        sessions[data] = ort.InferenceSession(data, options, providers=["CPUExecutionProvider"])
    results = sessions[data].run(None, {"x": x})
    y, *moved = results
    constants.update(zip(state, moved))
    return y

y = run(x, training=True, fetch_state=False)
check("output", y, "float32", [1, 3, 1, 1], [0.18257403, 1.4692151, -3.29652255], [3.99e-06, 6.08e-06, 2.53e-05])
print("all as expected")
