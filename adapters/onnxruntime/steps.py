"""How ONNX Runtime performs each step.

A model is immutable, and its mode is an attribute of its nodes. So each forward pass builds one, with the weights as
constants, as an exporter would. State that the graph returns becomes the constants of the next. An unchanged model
keeps its session, as in a server: a new one would start dropout's generator afresh.
"""

from __future__ import annotations

from importlib.util import find_spec

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Translator, Unsupported, Weight

_NO_GRADIENTS = "ONNX Runtime's inference package has no gradients"
_AS_GIVEN = Weight("")
# The type of the graph's inputs and outputs. The runtime takes and gives no NumPy arrays of bfloat16.
_OUTER_TYPES = {"bfloat16": "FLOAT", "float16": "FLOAT16", "float32": "FLOAT", "float64": "DOUBLE"}

_GRAPH = """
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
"""


class OnnxRuntime(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, opset: int, *, optimized: bool) -> None:
        super().__init__(instance)
        self.opset = opset
        self.optimized = optimized
        self.dtype = "ml_dtypes.bfloat16" if instance.dtype == "bfloat16" else f"np.{instance.dtype}"
        self.constants: dict[str, str] = {}  # each name, and code for its values

    def begin(self) -> None:
        if self.instance.trainable and self.instance.has("fit", "update"):
            raise Unsupported("ONNX Runtime's inference package has no gradients and no optimizer")
        if self.instance.has("second_derivative"):
            raise Unsupported(_NO_GRADIENTS)
        self.cannot_observe("gradients", _NO_GRADIENTS)
        if self.instance.dtype == "bfloat16":
            self.require_opset(13, "bfloat16")
            if find_spec("ml_dtypes") is None:
                raise Unsupported("this release of the onnx package takes no arrays of bfloat16")
            self.emit("import ml_dtypes")
        self.emit("import onnx", "import onnxruntime as ort", "from onnx import helper, numpy_helper")
        self.emit("def read(array):\n    return array, array.dtype.name", _GRAPH)

    def mix_precision(self, compute: str) -> None:
        raise Unsupported("ONNX has no mode for mixed precision: a graph states the type of each tensor")

    def make_untrainable(self, node: Node) -> None:
        """Every weight is a constant already."""

    def require_opset(self, since: int, feature: str) -> None:
        if self.opset < since:
            raise Unsupported(f"ONNX has no {feature} before opset {since}")

    def array(self, data: str, dtype: str = "") -> str:
        return f"np.asarray({data}, {repr(dtype) if dtype else self.dtype})"

    def constant(self, node: Node, role: str, data: str, dtype: str = "") -> str:
        """Declare a constant of the graph, and return code for its name."""
        name = f"{node.symbol}_{role}"
        self.constants[name] = self.array(data, dtype)
        return repr(name)

    def weight(self, node: Node, role: str, layout: Weight = _AS_GIVEN) -> str:
        tensor = node.weights[role]
        name = self.constant(node, role, layout.to_native.format(tensor.data))
        self.weights[tensor] = layout._replace(path=f"constants[{name}]")
        return name

    def operand(self, node: Node, role: str, dtype: str = "", index: str = "") -> str:
        return self.constant(node, role, node.constants[role].data + index, dtype)

    def prepare(self) -> None:
        self.emit(
            "\n".join(["constants = {", *(f"    {name!r}: {code}," for name, code in self.constants.items()), "}"])
        )
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))
        self.emit("sessions = {}", "options = ort.SessionOptions()", "options.intra_op_num_threads = 1")
        if not self.optimized:
            self.emit("options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL")
        element = f"onnx.TensorProto.{_OUTER_TYPES[self.instance.dtype]}"
        entry, fetched, fed, results = '"x"', "[output, *state.values()]", "x", "results"
        if self.instance.dtype == "bfloat16":  # these casts are exact
            entry, fed = 'graph.add("Cast", "x", to=onnx.TensorProto.BFLOAT16)', "x.astype(np.float32)"
            fetched = f'[graph.add("Cast", name, to={element}) for name in {fetched}]'
            results = f"(result.astype({self.dtype}) for result in results)"
        self.emit(f"""
            def build(shape, training, fetch_state):
                graph = Graph()
                output = {self.model}(graph, {entry}, training)
                state = graph.moved if fetch_state else {{}}
                fetched = {fetched}
                inputs = [helper.make_tensor_value_info("x", {element}, shape)]
                outputs = [helper.make_tensor_value_info(name, {element}, None) for name in fetched]
                arrays = {{**constants, **graph.literals}}
                initializers = [numpy_helper.from_array(values, name) for name, values in arrays.items()]
                proto = helper.make_graph(graph.nodes, "model", inputs, outputs, initializers)
                model = helper.make_model_gen_version(proto, opset_imports=[helper.make_opsetid("", {self.opset})])
                for domain in {{node.domain for node in graph.nodes if node.domain}}:
                    model.opset_import.append(helper.make_opsetid(domain, 1))
                return model, state
        """)
        self.emit(f"""
            def run(x, training, fetch_state):
                model, state = build(x.shape, training, fetch_state)
                data = model.SerializeToString()
                if data not in sessions:
                    sessions[data] = ort.InferenceSession(data, options, providers=["CPUExecutionProvider"])
                results = sessions[data].run(None, {{"x": {fed}}})
                y, *moved = {results}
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
        self.emit("stored = {c.name: numpy_helper.to_array(c) for c in onnx.load('model.onnx').graph.initializer}")
        self.emit("constants = {name: stored[name] for name in constants}", "sessions.clear()")
