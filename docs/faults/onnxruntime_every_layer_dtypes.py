# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=gelu_tanh]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): imprecise: output at
# step 2 (forward: x, in eval): expected -0.1642165103591009, got -0.1642165148068068, tolerance 6.4e-15, at [0, 5];
# 31 of 32 elements are wrong. Cause: some part of a float64 computation is done in float32.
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

def gelu1(graph, x, training):
    x = graph.add('Gelu', x, approximate='tanh')
    return x

constants = {
}
x = np.asarray(np.array([1.825835255956637, 1.386088298845709, -1.75814820642587, -2.093206195966747, -0.7134772276081618, -0.9262935854929807, 1.2606560139485345, -0.44597438393052274, 0.48206168796692644, 1.0564318431809132, 0.9243445282535007, 0.6843406328163816, -1.0344849207651636, -0.8590166570035399, -0.3787678957597357, -2.1599859706074276, -0.5910234533480235, 0.10073136432642214, -1.4033892809226298, 0.050912721560462296, 0.000431628653781717, -0.5174263855053083, 0.17605516944261376, 0.14420783026894818, -1.3533780065836705, -0.20424026351763616, 0.04888682460923431, -1.7405083906817465, -0.7357976103576346, -0.8036094274058437, 0.731193052267263, 1.2125825463215938], 'float64').reshape(4, 8), np.float64)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = gelu1(graph, "x", training)
    state = graph.moved if fetch_state else {}
    fetched = [output, *state.values()]
    inputs = [helper.make_tensor_value_info("x", onnx.TensorProto.DOUBLE, shape)]
    outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.DOUBLE, None) for name in fetched]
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
check("output", y, "float64", [4, 8], [1.763824372038808, -0.16970605463843705, -0.1642165103591009, 0.9026698159706597, -0.16775384261673315, -0.11285493820271031, 0.1003290774102707, -0.07126789828126971, 1.075775106737864], [2.22e-14, 5.84e-15, 6.37e-15, 1.4e-14, 6.64e-15, 9.3e-15, 3.91e-15, 1.19e-14, 1.56e-14], [0, 4, 5, 9, 13, 18, 22, 27, 31])
print("all as expected")
