"""How Flax performs each step."""

from __future__ import annotations

from typing import Iterator

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, call

_LOSSES = {"mse": "optax.squared_error"}


class Flax(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, variants: list[str]) -> None:
        super().__init__(instance)
        self.jit = "jit" in variants

    def begin(self) -> None:
        self.refuse_gradient_buffers("JAX")
        self.emit("import jax", "import jax.numpy as jnp", "from flax import nnx")
        self.emit(f"jax.config.update('jax_enable_x64', {self.instance.dtype == 'float64'})")
        self.emit("def read(array):\n    return np.asarray(array).astype(np.float64), array.dtype.name")
        self.emit("rngs = nnx.Rngs(0)")

    def array(self, data: str) -> str:
        return f"jnp.asarray({data}, {self.instance.dtype!r})"

    def prepare(self) -> None:
        self._place_model()
        for tensor in self.instance.weights:
            # The layer chose each variable's dtype, and that choice is under test.
            self.emit(f"{self.path(tensor)}[...] = jnp.asarray({self.native(tensor)}, {self.path(tensor)}.dtype)")
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))

    def _place_model(self) -> None:
        # A layer without weights may be a plain function, which has no mode and cannot be split.
        self.emit(f"model = nnx.Sequential({self.model})")
        for tensor in self.instance.weights:
            if tensor.trainable and not tensor.needs_grad:
                self.emit(f"{self.path(tensor)} = nnx.Variable({self.state(tensor)})  # only a Param is trained")

    def set_mode(self, training: bool) -> None:
        self.emit("model.train()" if training else "model.eval()")

    def state(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}[...]"

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if not self.instance.differentiated(step):
            self.emit(f"y = nnx.jit(lambda model, x: model(x))(model, {x})" if self.jit else f"y = model({x})")
            return
        self.emit("graph, parameters, others = nnx.split(model, nnx.Param, ...)")
        self.emit("""
            def apply(parameters, x, others):
                merged = nnx.merge(graph, parameters, others, copy=True)
                return merged(x), nnx.state(merged, nnx.Not(nnx.Param))
        """)
        apply = "jax.jit(apply)" if self.jit else "apply"
        self.emit(f"y, pull_back, moved = jax.vjp(lambda p, x: {apply}(p, x, others), parameters, {x}, has_aux=True)")
        self.emit("nnx.update(model, moved)")

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step):
            self.emit(f"gradients, {step.input.symbol}_grad = pull_back({self.array(step.upstream.data)})")
            self.emit("by_layer = nnx.merge(graph, gradients, others)  # the gradients, laid out as the model")

    def gradient(self, tensor: Tensor) -> str:
        if tensor not in self.weights:
            return f"{tensor.symbol}_grad"
        symbol, attribute = self.path(tensor).split(".", 1)
        return f"{dict(_places(self.instance.model, 'by_layer.layers[0]'))[symbol]}.{attribute}[...]"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def _optimizer(self, step: Step, accumulate_steps: int = 1) -> str:
        self.once("import optax")
        rule = call("optax.sgd", learning_rate=step.optimizer["lr"])
        if accumulate_steps > 1:
            rule = call("optax.MultiSteps", rule, every_k_schedule=accumulate_steps)
        return f"nnx.Optimizer(model, {rule}, wrt=nnx.Param)"

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            self.emit(f"{self._optimizer(step)}.update(model, gradients)")

    def fit(self, step: Step) -> None:
        self.emit("model.train()")
        if self.instance.trainable:
            self.emit(f"optimizer = {self._optimizer(step, step.accumulate_steps)}")
            self.emit(f"""
                def train_step(model, optimizer, x, target):
                    gradients = nnx.grad(lambda model: {_LOSSES[step.loss]}(model(x), target).mean())(model)
                    optimizer.update(model, gradients)
            """)
        else:
            self.emit("optimizer = None", "def train_step(model, optimizer, x, target):\n    model(x)")
        if self.jit:
            self.emit("train_step = nnx.jit(train_step)")
        rows = f"i : i + {step.batch_size}"
        self.emit(f"data = {step.x.data}", f"targets = {'data' if step.y is step.x else step.y.data}")
        self.emit(f"""
            for i in [*range(0, len(data), {step.batch_size})] * {step.epochs}:
                train_step(model, optimizer, {self.array(f"data[{rows}]")}, {self.array(f"targets[{rows}]")})
        """)

    def reload(self, step: Step) -> None:
        self.once("from flax import serialization")
        self.emit("saved = serialization.to_bytes(nnx.to_pure_dict(nnx.state(model)))")
        self.construct()
        self._place_model()
        self.emit("restored = serialization.from_bytes(nnx.to_pure_dict(nnx.state(model)), saved)")
        self.emit("nnx.update(model, jax.tree.map(jnp.asarray, restored))")
        self.set_mode(step.training)


def _places(node: Node, code: str) -> Iterator[tuple[str, str]]:
    """Each symbol from `node` down, with code that reaches its layer from `code`."""
    yield node.symbol, code
    for position, child in enumerate(node.children):
        yield from _places(
            child, f"{code}.layers[{position}]" if node.kind == "sequential" else f"{code}.{child.symbol}"
        )
