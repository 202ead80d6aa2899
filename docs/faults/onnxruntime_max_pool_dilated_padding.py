# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A dilated window may have more padding than it has taps
# max_pool/dilated_padding
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): error: Fail: Exception
# during initialization: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was
# false. Pad should be smaller than kernel.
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

def max_pool1(graph, x, training):
    x = graph.add('MaxPool', x, kernel_shape=[2], strides=[1], dilations=[2], pads=[2, 2])
    return x

constants = {
}
x = np.asarray(np.array([1.7738112, -1.0458362, 1.0782384, 0.34008035, -1.4080088, -0.69742745, 0.41970623, -0.050745133, 0.54955494, -1.664437], 'float32').reshape(1, 2, 5), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = max_pool1(graph, "x", training)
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
check("output", y, "float32", [1, 2, 7], [1.77381122, 1.77381122, 1.07823837, -1.40800881, -0.697427452, -0.0507451333, -0.0507451333, -1.66443706], [2.33e-06, 2.33e-06, 1.74e-06, 1.92e-06, 1.15e-06, 4.82e-07, 4.82e-07, 2.39e-06], [0, 2, 4, 6, 7, 9, 11, 13])
print("all as expected")
