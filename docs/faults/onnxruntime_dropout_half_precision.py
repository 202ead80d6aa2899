# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Dropout drops in half precision too
# dropout/half_precision[dtype=bfloat16]
# Seen on onnxruntime (onnxruntime 1.32.0, onnx 1.24.0, opset 28, numpy 2.4.6, python 3.11.7): fail: number of dropped
# elements at step 1 (forward: x, in training): expected 56 to 144 of 200, got 0.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def uniform(seed, count, low, high):
    return low + (high - low) * draws(seed, count)

def to_bfloat16(values):  # rounds float32 to the nearest even bfloat16
    bits = values.view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16 << 16).astype(np.uint32).view(np.float32)

def dropped(tensor, allowed, earlier=None, allowed_twice=None):
    zeros = read(tensor)[0].ravel() == 0
    assert allowed[0] <= zeros.sum() <= allowed[1], f"{zeros.sum()} dropped, outside {allowed}"
    if earlier is not None:
        twice = (zeros & earlier).sum()
        assert allowed_twice[0] <= twice <= allowed_twice[1], f"{twice} dropped twice, outside {allowed_twice}"
    return zeros

import ml_dtypes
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

def dropout1(graph, x, training):
    x = graph.add('Dropout', x, graph.literal(0.5, 'float32'), graph.literal(training, 'bool'), seed=0)
    return x

constants = {
}
x = np.asarray(to_bfloat16(np.array(uniform(469622460, 200, 0.5, 2), 'float32')).reshape(4, 50), ml_dtypes.bfloat16)
sessions = {}
options = ort.SessionOptions()
options.intra_op_num_threads = 1

def build(shape, training, fetch_state):
    graph = Graph()
    output = dropout1(graph, graph.add("Cast", "x", to=onnx.TensorProto.BFLOAT16), training)
    state = graph.moved if fetch_state else {}
    fetched = [graph.add("Cast", name, to=onnx.TensorProto.FLOAT) for name in [output, *state.values()]]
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
    results = sessions[data].run(None, {"x": x.astype(np.float32)})
    y, *moved = (result.astype(ml_dtypes.bfloat16) for result in results)
    constants.update(zip(state, moved))
    return y

y = run(x, training=True, fetch_state=False)
dropped0 = dropped(y, [56, 144])
print("all as expected")
