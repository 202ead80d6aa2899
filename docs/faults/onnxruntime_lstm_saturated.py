# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# An LSTM stays finite when its gates saturate
# lstm/saturated[std=10]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): imprecise: output at
# step 2 (forward: x, in eval): expected 1.65064e-05, got 1.64772e-05, tolerance 7.5e-09, at [1, 1, 3]; 4 of 24
# elements are wrong. Cause: the sigmoid is taken as 1/2 plus an odd function such as tanh, which cancels far below
# zero.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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

def lstm1(graph, x, training):
    x = graph.add('Transpose', x, perm=[1, 0, 2])
    x, _ = graph.add('LSTM', x, 'lstm1_kernel', 'lstm1_recurrent_kernel', 'lstm1_bias', outputs=2, hidden_size=4, direction='forward')
    x = graph.add('Transpose', x, perm=[2, 0, 1, 3])
    x = graph.add('Reshape', x, graph.literal([0, 0, -1], 'int64'))
    return x

constants = {
    'lstm1_kernel': np.asarray([np.array([0.44653535, 0.4526537, 0.16941123, -0.21948127, -0.36124972, 0.6978151, 0.5450948, 0.2451353, -1.4654912, 0.51328456, -0.2730176, -0.32124612, 0.4842475, -0.37910524, 0.5180134, 0.35911, -0.3078379, 1.0690309, 0.36057106, 0.34000266, -0.38404256, -0.48190248, 0.46135852, 0.87700456, -0.61358947, -0.07124436, -0.9837574, 0.07551775, 0.23285659, 0.11728439, -0.043831658, 0.3589831, 0.3393343, -0.93996686, 1.5058235, -0.88840884, -1.0358198, -0.1400361, 0.3515925, 1.5446557, -0.6803451, 0.734074, -1.8490947, -0.16133203, -0.08413515, -0.7987932, -1.711703, 0.1185169], 'float32').reshape(3, 16)[..., np.r_[0:4, 12:16, 4:8, 8:12]].T.copy()], np.float32),
    'lstm1_recurrent_kernel': np.asarray([np.array(normal(3664047193, 64, 0, 0.5), 'float32').reshape(4, 16)[..., np.r_[0:4, 12:16, 4:8, 8:12]].T.copy()], np.float32),
    'lstm1_bias': np.asarray([np.r_[np.array([0.22183731, 0.5058857, -0.38007265, -0.7255689, 0.25553942, -1.1603208, 0.7927945, -0.36284423, 0.1686702, -0.6681225, -0.05540868, 0.3198658, 0.36844134, 0.059920643, 0.10528233, 0.57452023], 'float32')[..., np.r_[0:4, 12:16, 4:8, 8:12]], np.zeros(16)]], np.float32),
}
x = np.asarray(np.array([2.204887, 8.837092, -3.169949, -8.609871, -6.005935, 23.530697, -7.8265758, -5.508838, -0.26486853, -5.4885983, -0.65578216, 9.600425, -18.811178, -9.419213, -10.038924, 12.733884, 20.341434, 8.412626], 'float32').reshape(2, 3, 3), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = lstm1(graph, "x", training)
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

y = run(x, training=False, fetch_state=True)
check("output", y, "float32", [2, 3, 4], [-0.0681079725, 0.564309347, 0.055513222, 0.00051125214, 3.025e-08, 2.649411e-05, 1.650639e-05, -0.727858291, 0.754472079], [5.6e-07, 1.94e-06, 6.72e-07, 1.43e-08, 7.1e-09, 7.8e-09, 7.47e-09, 2.47e-06, 2.55e-06], [0, 3, 7, 10, 13, 16, 19, 20, 23])
print("all as expected")
