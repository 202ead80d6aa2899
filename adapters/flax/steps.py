"""How Flax performs each step."""

from __future__ import annotations

import functools
import inspect
from importlib import import_module
from typing import Any, Iterator

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unsupported, call

_LOSSES = {"mse": "optax.squared_error"}


class Flax(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, variants: list[str], nnx: Any) -> None:
        super().__init__(instance)
        self.jit = "jit" in variants or instance.has("compile")
        self.nnx = nnx
        # Code that follows a variable to give its array. Before 0.12, `[...]` cannot be assigned to.
        self.contents = "[...]" if hasattr(nnx, "List") else ".value"
        self.mixes = False
        self.adds_losses = instance.uses("latent")
        self.outputs = "(y, loss)" if self.adds_losses else "y"

    def takes(self, function: str, argument: str) -> bool:
        root, *path = function.split(".")
        found: Any = functools.reduce(getattr, path, self.nnx if root == "nnx" else import_module(root))
        return argument in inspect.signature(found.__init__ if inspect.isclass(found) else found).parameters

    def require_arguments(self, function: str, *arguments: str) -> None:
        for argument in arguments:
            if not self.takes(function, argument):
                raise Unsupported(f"in this release, {function} has no `{argument}`")

    def begin(self) -> None:
        self.refuse_gradient_buffers("JAX")
        self.emit("import jax", "import jax.numpy as jnp", "from flax import nnx")
        self.emit(f"jax.config.update('jax_enable_x64', {self.instance.dtype == 'float64'})")
        self.emit("def read(array):\n    return np.asarray(array).astype(np.float64), array.dtype.name")
        self.emit("rngs = nnx.Rngs(0)")

    def mix_precision(self, compute: str) -> None:
        """Each layer is given its own `dtype`."""

    def compute_dtype(self) -> dict[str, Any]:
        """The argument that makes a layer compute in half precision."""
        self.mixes = True
        return {"dtype": self.instance.compute} if self.instance.compute else {}

    def make_untrainable(self, node: Node) -> None:
        """A layer has no such switch: the type of each variable decides, and `_place_model` sets that."""

    def array(self, data: str) -> str:
        return f"jnp.asarray({data}, {self.instance.dtype!r})"

    def prepare(self) -> None:
        if self.instance.compute and not self.mixes:
            raise Unsupported("Flax mixes precision by a layer's `dtype`, and a plain function has none")
        self._place_model()
        for tensor in self.instance.weights:
            # The layer chose each variable's dtype, and that choice is under test.
            self.emit(f"{self.state(tensor)} = jnp.asarray({self.native(tensor)}, {self.state(tensor)}.dtype)")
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
        return f"{self.path(tensor)}{self.contents}"

    def compile(self, step: Step) -> None:
        """Each later step compiles its own function, as under the variant `jit`."""

    def added_loss(self) -> str:
        return "loss.reshape(1)"

    def _applied(self, model: str, x: str = "x") -> str:
        """Code for `outputs`."""
        return f"with_loss({model}, {x})" if self.adds_losses else f"{model}({x})"

    def _split(self) -> None:
        """Emit the model as a function of its parameters and its input. It also returns the state that it moved."""
        copy = ", copy=True" if self.takes("nnx.merge", "copy") else ""
        self.emit("graph, parameters, others = nnx.split(model, nnx.Param, ...)")
        self.emit(f"""
            def apply(parameters, x, others):
                merged = nnx.merge(graph, parameters, others{copy})
                return {self._applied("merged")}, nnx.state(merged, nnx.Not(nnx.Param))
        """)
        self.emit(f"run = lambda parameters, x: {'jax.jit(apply)' if self.jit else 'apply'}(parameters, x, others)")

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if not self.instance.differentiated(step):
            jitted = f"nnx.jit(lambda model, x: {self._applied('model')})(model, {x})"
            self.emit(f"{self.outputs} = {jitted if self.jit else self._applied('model', x)}")
            return
        self._split()
        self.emit(f"{self.outputs}, pull_back, moved = jax.vjp(run, parameters, {x}, has_aux=True)")
        self.emit("nnx.update(model, moved)")

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step):
            upstream = f"jnp.asarray({step.upstream.data}, y.dtype)"
            upstream = f"({upstream}, jnp.ones_like(loss))" if self.adds_losses else upstream
            self.emit(f"gradients, {step.input.symbol}_grad = pull_back({upstream})")
            self.emit("by_layer = nnx.merge(graph, gradients, others)  # the gradients, laid out as the model")

    def second_derivative(self, step: Step) -> None:
        x, wanted = step.input.symbol, ", ".join(map(self.gradient, step.tensors))
        directions = ", ".join(self.array(self.native(*pair)) for pair in zip(step.tensors, step.directions))
        upstream = (
            "(upstream.astype(y.dtype), jnp.zeros_like(loss))" if self.adds_losses else "upstream.astype(y.dtype)"
        )
        self._split()
        self.emit(f"""
            def first(parameters, x, upstream):
                {self.outputs}, pull_back, moved = jax.vjp(run, parameters, x, has_aux=True)
                gradients, {x}_grad = pull_back({upstream})
                by_layer = nnx.merge(graph, gradients, others)
                return [{wanted}], moved
        """)
        self.emit(
            f"_, pull_back, moved = jax.vjp(first, parameters, {x}, {self.array(step.upstream.data)}, has_aux=True)",
            f"gradients, {x}_grad, upstream_grad = pull_back([{directions}])",
            "by_layer = nnx.merge(graph, gradients, others)",
            f"second = [{wanted}, upstream_grad]",
            "nnx.update(model, moved)",
        )

    def gradient(self, tensor: Tensor) -> str:
        if tensor not in self.weights:
            return f"{tensor.symbol}_grad"
        symbol, attribute = self.state(tensor).split(".", 1)
        return f"{dict(_places(self.instance.model, 'by_layer.layers[0]'))[symbol]}.{attribute}"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def _make_optimizer(self, step: Step, accumulate_steps: int = 1) -> None:
        given, kind = step.optimizer, step.optimizer["kind"]
        options = {"learning_rate": given["lr"]}
        if kind != "sgd":
            options.update(b1=given["beta1"], b2=given["beta2"], **given.argument("epsilon", "eps"))
        elif any([given["momentum"], given["nesterov"]]):
            options.update(momentum=given["momentum"], nesterov=given["nesterov"])
        if kind == "adamw":
            options.update(given.argument("weight_decay", "weight_decay"))
        rule = call(f"optax.{kind}", **options)
        if kind != "adamw" and given["weight_decay"]:
            rule = f"optax.chain(optax.add_decayed_weights({given['weight_decay']}), {rule})"
        if accumulate_steps > 1:
            rule = call("optax.MultiSteps", rule, every_k_schedule=accumulate_steps)
        self.once("import optax")
        self.emit(f"optimizer = nnx.Optimizer(model, {rule}, wrt=nnx.Param)")

    def _updating(self) -> str:
        """Before 0.11, the optimizer holds the model."""
        return f"optimizer.update({'model, ' if self.takes('nnx.Optimizer.update', 'model') else ''}gradients)"

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            if step.fresh:
                self._make_optimizer(step)
            self.emit(self._updating())

    def fit(self, step: Step) -> None:
        self.emit("model.train()")
        if self.instance.trainable:
            self._make_optimizer(step, step.accumulate_steps)
            self.emit(f"""
                def objective(model, x, target):
                    {self.outputs} = {self._applied("model")}
                    return {_LOSSES[step.loss]}(y, target).mean(){" + loss" * self.adds_losses}

                def train_step(model, optimizer, x, target):
                    gradients = nnx.grad(objective)(model, x, target)
                    {self._updating()}
            """)
        else:
            self.emit("optimizer = None", f"def train_step(model, optimizer, x, target):\n    {self._applied('model')}")
        if self.jit:
            self.emit("train_step = nnx.jit(train_step)")
        rows = f"i : i + {step.batch_size}"
        self.emit(f"data = {step.x.data}", f"targets = {'data' if step.y is step.x else step.y.data}")
        self.emit(f"""
            for i in [*range(0, len(data), {step.batch_size})] * {step.epochs}:
                train_step(model, optimizer, {self.array(f"data[{rows}]")}, {self.array(f"targets[{rows}]")})
        """)

    def reload(self, step: Step) -> None:
        # Flax's format has no place for the keys of a random generator.
        state = "nnx.state(model, nnx.Not(nnx.RngState))"
        plain = f"nnx.to_pure_dict({state})" if hasattr(self.nnx, "to_pure_dict") else f"{state}.to_pure_dict()"
        self.once("from flax import serialization")
        self.emit(f"saved = serialization.to_bytes({plain})")
        self.construct()
        self._place_model()
        self.emit(f"nnx.update(model, jax.tree.map(jnp.asarray, serialization.from_bytes({plain}, saved)))")
        self.set_mode(step.training)


def _places(node: Node, code: str) -> Iterator[tuple[str, str]]:
    """Each symbol from `node` down, with code that reaches its layer from `code`."""
    yield node.symbol, code
    for position, child in enumerate(node.children):
        yield from _places(
            child, f"{code}.layers[{position}]" if node.kind == "sequential" else f"{code}.{child.symbol}"
        )
