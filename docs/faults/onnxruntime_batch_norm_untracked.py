# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Without running statistics, both modes use the batch's
# batch_norm/untracked[mode=eval,affine=false,layout=rows]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): fail: output at step 2
# (forward: x, in eval): expected 1.6587814, got 4.88842249, tolerance 4.2e-06, at [3, 0]; 18 of 18 elements are
# wrong. Cause: weights that equal the running statistics share their memory, and so are replaced by the new
# statistics.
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

def batch_norm1(graph, x, training):
    x, mean, variance, *_ = graph.add('BatchNormalization', x, 'batch_norm1_gamma', 'batch_norm1_beta', 'batch_norm1_running_mean', 'batch_norm1_running_var', epsilon=1e-05, momentum=0.9, outputs=3, training_mode=1)
    return x

constants = {
    'batch_norm1_gamma': np.asarray(np.ones((3,)), np.float32),
    'batch_norm1_beta': np.asarray(np.zeros((3,)), np.float32),
    'batch_norm1_running_mean': np.asarray(np.zeros((3,)), np.float32),
    'batch_norm1_running_var': np.asarray(np.ones((3,)), np.float32),
}
x = np.asarray(np.array([-2.1738646, -0.16848665, -0.15493634, 6.8000646, -0.18323186, 4.046028, 3.220073, 6.137521, 0.59357524, 10.09334, 1.7396971, 0.39782742, -0.051925376, 6.1130056, 3.1161664, -0.3789405, 6.759067, -3.1282358], 'float32').reshape(6, 3), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = batch_norm1(graph, "x", training)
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

y = run(x, training=False, fetch_state=False)
check("output", y, "float32", [6, 3], [-1.17717677, -0.415683332, 1.39079041, 0.908712026, 1.65878142, -0.550916936, -0.68662239, -0.762222434, -1.69424388], [3.29e-06, 2.3e-06, 3.59e-06, 3.98e-06, 4.19e-06, 3.16e-06, 2.94e-06, 3.04e-06, 3.82e-06], [0, 2, 5, 7, 9, 10, 12, 15, 17])
print("all as expected")
