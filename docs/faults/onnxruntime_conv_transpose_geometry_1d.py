# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A transposed convolution over one axis crops the right ends
# conv_transpose/geometry_1d[kernel=1,step=stride2,padding=same,layout=last]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): fail: output at step 2
# (forward: x, in eval): expected the shape [2, 8, 2], got [2, 7, 2]. Unexplained: no known fault gives these values.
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

def conv_transpose1(graph, x, training):
    x = graph.add('Transpose', x, perm=[0, 2, 1])
    x = graph.add('ConvTranspose', x, 'conv_transpose1_kernel', 'conv_transpose1_bias', kernel_shape=[1], strides=[2], auto_pad='SAME_UPPER', group=1)
    x = graph.add('Transpose', x, perm=[0, 2, 1])
    return x

constants = {
    'conv_transpose1_kernel': np.asarray(np.array([0.51311886, -0.9574514, -0.704796, -0.09326624, 0.32243672, -0.22343671], 'float32').reshape(1, 3, 2).transpose(1, 2, 0).copy(), np.float32),
    'conv_transpose1_bias': np.asarray(np.array([-0.57334983, -1.8739468], 'float32'), np.float32),
}
x = np.asarray(np.array([0.94212914, 0.8740625, 0.97591037, -0.08470012, 1.6273428, 0.57883054, -0.8384812, -0.39847943, 0.4522848, 1.5117636, -0.49145356, -0.07638059, 0.61919874, -0.39327052, -1.5025146, 0.26881647, 0.55340964, -0.57702005, 0.12960032, 2.445284, 0.19499123, -0.1307282, 1.9596548, -0.23695011], 'float32').reshape(2, 4, 3), np.float32)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = conv_transpose1(graph, "x", training)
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
check("output", y, "float32", [2, 8, 2], [-0.39129202, -1.57711958, -1.13503415, -3.25848469, -0.573349833, -0.573349833, -1.87394679, -1.87394679], [5.23e-06, 7.19e-06, 7.22e-06, 9.47e-06, 4.54e-06, 4.71e-06, 7.57e-06, 7.8e-06], [0, 4, 9, 13, 18, 22, 27, 31])
print("all as expected")
