# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# With a stride longer than the kernel, `same` pads nothing and starts at the first value
# conv/long_stride
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected 1, got 2, tolerance 4.9e-06, at [0, 0, 0]; 2 of 2 elements are wrong. Cause:
# where the stride is longer than the kernel, `same` padding comes out negative and the input is cropped.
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

def conv1(graph, x, training):
    x = graph.add('Transpose', x, perm=[0, 2, 1])
    x = graph.add('Conv', x, 'conv1_kernel', kernel_shape=[1], strides=[4], auto_pad='SAME_UPPER', group=1)
    x = graph.add('Transpose', x, perm=[0, 2, 1])
    return x

constants = {
    'conv1_kernel': np.asarray(np.array([1], 'float32').reshape(1, 1, 1).transpose(2, 1, 0).copy(), np.float32),
}
x = np.asarray(np.array([1, 2, 3, 4, 5, 6, 7, 8], 'float32').reshape(1, 8, 1), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = conv1(graph, "x", training)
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

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = run(x, training=True, fetch_state=True)
check("output", y, "float32", [1, 2, 1], [1, 5], [4.87e-06, 1.11e-05])
print("all as expected")
