"""How ONNX Runtime performs each step.

A model is immutable, and its mode is an attribute of its nodes. So each forward pass builds one, with the weights as
constants, as an exporter would. State that the graph returns becomes the constants of the next.
"""

from __future__ import annotations

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Translator, Unsupported, Weight

_ELEMENT_TYPES = {"float16": "FLOAT16", "float32": "FLOAT", "float64": "DOUBLE"}

_GRAPH = """
    class Graph:
        def __init__(self):
            self.nodes = []
            self.moved = {}  # for each constant that a node has updated, the output that holds its new value

        def add(self, operator, *inputs, outputs=1, **attributes):
            names = [f"{operator}_{len(self.nodes)}_{position}" for position in range(outputs)]
            inputs = [self.moved.get(name, name) for name in inputs]
            self.nodes.append(helper.make_node(operator, inputs, names, **attributes))
            return names if outputs > 1 else names[0]
"""


class OnnxRuntime(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, opset: int, *, optimized: bool) -> None:
        super().__init__(instance)
        self.opset = opset
        self.optimized = optimized
        self.constants: dict[str, str] = {}  # each name, and code for its values

    def begin(self) -> None:
        if self.instance.dtype not in _ELEMENT_TYPES:
            raise Unsupported(f"ONNX Runtime's CPU provider has no {self.instance.dtype} arithmetic")
        if self.instance.trainable and self.instance.has("fit", "update"):
            raise Unsupported("ONNX Runtime's inference package has no gradients and no optimizer")
        self.cannot_observe("gradients", "ONNX Runtime's inference package has no gradients")
        self.emit("import onnx", "import onnxruntime as ort", "from onnx import helper, numpy_helper")
        self.emit("def read(array):\n    return array, array.dtype.name", _GRAPH)

    def array(self, data: str) -> str:
        return f"np.asarray({data}, np.{self.instance.dtype})"

    def constant(self, node: Node, weight: str, stand_in: str = "") -> str:
        """Declare a constant, and return code for its name. If the case has no such weight, `stand_in` fills it."""
        name, tensor = f"{node.symbol}_{weight}", node.weights.get(weight)
        if tensor is not None:
            self.weights[tensor] = Weight(f"constants[{name!r}]")
        self.constants[name] = self.array(tensor.data if tensor else stand_in)
        return repr(name)

    def prepare(self) -> None:
        self.emit(
            "\n".join(["constants = {", *(f"    {name!r}: {code}," for name, code in self.constants.items()), "}"])
        )
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))
        self.emit("options = ort.SessionOptions()", "options.intra_op_num_threads = 1")
        if not self.optimized:
            self.emit("options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL")
        element = f"onnx.TensorProto.{_ELEMENT_TYPES[self.instance.dtype]}"
        self.emit(f"""
            def build(shape, training, fetch_state):
                graph = Graph()
                output = {self.model}(graph, "x", training)
                state = graph.moved if fetch_state else {{}}
                inputs = [helper.make_tensor_value_info("x", {element}, shape)]
                outputs = [helper.make_tensor_value_info(name, {element}, None) for name in (output, *state.values())]
                initializers = [numpy_helper.from_array(values, name) for name, values in constants.items()]
                proto = helper.make_graph(graph.nodes, "model", inputs, outputs, initializers)
                opsets = [helper.make_opsetid("", {self.opset})]
                return helper.make_model_gen_version(proto, opset_imports=opsets), state
        """)
        self.emit("""
            def run(x, training, fetch_state):
                model, state = build(x.shape, training, fetch_state)
                session = ort.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
                y, *moved = session.run(None, {"x": x})
                constants.update(zip(state, moved))
                return y
        """)

    def _needs_state(self, step: Step) -> bool:
        """An output that is fetched gets a buffer of its own, which can hide a fault. So none is fetched idly."""
        later = self.instance.steps[step.index + 1 :]
        observed = any(probe["kind"] == "state" for other in later for probe in other.probes)
        return observed or any(other.op == "forward" and not other.training for other in later)

    def forward(self, step: Step) -> None:
        self.emit(f"y = run({step.input.symbol}, training={step.training}, fetch_state={self._needs_state(step)})")

    def backward(self, step: Step) -> None:
        """There are no gradients, and the statistics have moved already."""

    def zero_grad(self, step: Step) -> None:
        """There are no gradients."""

    def update(self, step: Step) -> None:
        """Reached only if no weight needs a gradient."""

    def fit(self, step: Step) -> None:
        """Reached only if no weight needs a gradient, which leaves the forward passes."""
        self.emit(f"data = {self.array(step.x.data)}")
        self.emit(f"""
            for i in [*range(0, len(data), {step.batch_size})] * {step.epochs}:
                run(data[i : i + {step.batch_size}], training=True, fetch_state={self._needs_state(step)})
        """)

    def reload(self, step: Step) -> None:
        shape = self.instance.model.input_shape
        self.emit(f"onnx.save(build({shape}, training={step.training}, fetch_state=True)[0], 'model.onnx')")
        self.emit("constants = {c.name: numpy_helper.to_array(c) for c in onnx.load('model.onnx').graph.initializer}")
