"""How JAX performs each step. The model is a plain function of its input and its weights."""

from __future__ import annotations

from typing import Any, ClassVar

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unsupported, Weight

# Their `cdf` is the incomplete beta function, whose first two arguments are parameters.
_THROUGH_BETAINC = ("beta", "student_t", "negative_binomial")


class Jax(Translator):
    has_named_tensors = True
    title: ClassVar[str]
    module: ClassVar[str]  # that holds the distributions

    def __init__(self, instance: Instance, variants: list[str], distributions: Any) -> None:
        super().__init__(instance)
        self.jit = "jit" in variants
        self.distributions = distributions

    def begin(self) -> None:
        node = self.instance.model
        if "chain" not in node.options and node.kind not in self.builders:
            raise Unsupported(f"{self.title} has distributions, and no layers or containers; see the target `flax`")
        self.refuse_gradient_buffers("JAX")
        family = (node.options.get("distribution") or {}).get("family")
        if family in _THROUGH_BETAINC and node["method"] == "cdf" and self._learns_shape():
            self.cannot_observe("gradients", "JAX's `betainc` has no derivative by its first two arguments")
        self.emit("import jax", "import jax.numpy as jnp")
        self.emit(f"jax.config.update('jax_enable_x64', {self.instance.dtype == 'float64'})")
        self.emit("def read(array):\n    return np.asarray(array).astype(np.float64), array.dtype.name")

    def _learns_shape(self) -> bool:
        weights = self.instance.model.weights
        return any(weights[name].needs_grad for name in weights.keys() & {"alpha", "beta", "df", "failures"})

    def define(self, node: Node, *body: str) -> None:
        """Emit the model as a function. In `body`, each weight goes by its own name."""
        self.emit("\n    ".join([f"def model({', '.join(['x', *node.weights])}):", *body]))
        self.weights.update({tensor: Weight(f"weights[{name!r}]") for name, tensor in node.weights.items()})

    def make_untrainable(self, node: Node) -> None:
        """A weight learns only if the caller differentiates by it."""

    def prepare(self) -> None:
        arrays = (f"{name!r}: jnp.asarray({tensor.data})" for name, tensor in self.instance.model.weights.items())
        self.emit(f"weights = {{{', '.join(arrays)}}}")
        self.emit(*(f"{tensor.symbol} = jnp.asarray({tensor.data})" for tensor in self.instance.inputs))
        if self.jit:
            self.emit("model = jax.jit(model)")

    def compile(self, step: Step) -> None:
        if not self.jit:
            self.emit("model = jax.jit(model)")

    def applied(self, step: Step, weights: str) -> str:
        """Return code for the output."""
        return f"model({step.input.symbol}, **{weights})"

    def learned(self) -> str:
        """Return code for the weights that get a gradient."""
        names = [name for name, tensor in self.instance.model.weights.items() if tensor.needs_grad]
        if len(names) == len(self.instance.weights):
            return "weights"
        return f"{{{', '.join(f'{name!r}: weights[{name!r}]' for name in names)}}}"

    def _differentiates(self, step: Step) -> bool:
        return bool(self.instance.differentiated(step)) and "gradients" not in self.program.unobserved

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if not self._differentiates(step):
            self.emit(f"y = {self.applied(step, 'weights')}")
            return
        all_weights = "learned" if self.learned() == "weights" else "{**weights, **learned}"
        if step.input.needs_grad:
            arguments = f"lambda learned, {x}: {self.applied(step, all_weights)}, {self.learned()}, {x}"
        else:
            arguments = f"lambda learned: {self.applied(step, all_weights)}, {self.learned()}"
        self.emit(f"y, pull_back = jax.vjp({arguments})")

    def backward(self, step: Step) -> None:
        if self._differentiates(step):
            found = f"gradients, {step.input.symbol}_grad" if step.input.needs_grad else "[gradients]"
            self.emit(f"{found} = pull_back(jnp.asarray({step.upstream.data}, y.dtype))")

    def gradient(self, tensor: Tensor) -> str:
        if tensor not in self.weights:
            return f"{tensor.symbol}_grad"
        return self.path(tensor).replace("weights", "gradients", 1)

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def reload(self, step: Step) -> None:
        raise Unsupported(f"{self.title} has no format to save parameters in")
