"""What the Gluon and Symbol translations share: the release's traits, its arrays and its limits."""

from __future__ import annotations

import inspect
from typing import Any, NamedTuple

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unimplemented, Unsupported, call

GRAD_REQ = {"overwrite": "write", "accumulate": "add", "none": "null"}
_OPTIMIZER_OPTIONS = {"rmsprop": ("rho", "momentum", "epsilon", "centered"), "adagrad": ("epsilon",)}
_BEFORE_2 = {"rmsprop": {"rho": "gamma1", "momentum": "gamma2"}, "adagrad": {"epsilon": "eps"}}  # their names then


class Release(NamedTuple):
    mx: Any  # the imported package
    number: tuple[int, ...]
    variants: list[str]
    switched_off: list[str]  # environment variables

    @property
    def numpy_style(self) -> bool:
        return self.number >= (2,) or "npx" in self.variants

    @staticmethod
    def takes(operator: Any, argument: str) -> bool:
        return argument in inspect.signature(operator).parameters


class Around(NamedTuple):
    """Code that prepares a layer's input, and code that finishes its output. `{}` stands for either."""

    before: str = "{}"
    after: str = "{}"

    def then(self, inner: Around) -> Around:
        """Return these steps with `inner` added, nearer to the layer."""
        return Around(inner.before.format(self.before), self.after.format(inner.after))


BARE = Around()


class Mxnet(Translator):
    has_named_tensors = True
    optimizers = ("sgd", "adam", "adamw", "rmsprop", "adagrad")

    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance)
        self.release = release

    def begin(self) -> None:
        if self.instance.dtype == "bfloat16":
            raise Unsupported("MXNet's layers cannot be cast to bfloat16; it appears only inside converted graphs")
        if self.instance.dtype == "float16" and self.instance.uses(
            "dense", "conv", "conv_transpose", "lstm", "gru", "rnn"
        ):
            raise Unsupported("MXNet has no float16 matrix product on the CPU")
        if not self.release.numpy_style and any(0 in tensor.shape for tensor in self.instance.inputs):
            raise Unsupported("an NDArray takes the size 0 for unknown; only NumPy-style arrays can be empty")
        if any(0 in tensor.shape for node in self.instance.nodes.values() for tensor in node.constants.values()):
            raise Unimplemented("the adapter holds an operand as a Parameter, which cannot be empty")
        if self.release.switched_off:
            self.emit("import os", *(f"os.environ[{name!r}] = '0'" for name in self.release.switched_off))
        self.emit("import mxnet as mx")
        if self.release.numpy_style:
            self.emit("mx.npx.set_np()")
        self.emit("def read(array):\n    return array.asnumpy(), np.dtype(array.dtype).name")

    def mix_precision(self, compute: str) -> None:
        needs = "a GPU" if compute == "float16" else "oneDNN's AVX-512 kernels"
        raise Unsupported(f"MXNet has no portable mixed precision on the CPU: in {compute}, its AMP needs {needs}")

    def compile(self, step: Step) -> None:
        """Nothing is left to do: a block is hybridized when it is made, and a symbol is a graph already."""

    def derivative_order(self, step: Step) -> int:
        """Return the order of a derivative, or raise if it needs forward mode."""
        if any(transform.kind == "jvp" for transform in step.transforms):
            raise Unsupported("MXNet has no forward-mode differentiation")
        return len(step.transforms)

    def require_layer(self, name: str) -> None:
        if not hasattr(self.release.mx.gluon.nn, name):
            raise Unsupported(f"this release of MXNet has no {name}")

    @property
    def namespace(self) -> str:
        """Code for the module that holds the legacy operators, inside a layer's definition."""
        raise NotImplementedError

    @property
    def operators(self) -> str:
        """The same for those of the arrays in use."""
        if not self.release.numpy_style:
            return self.namespace
        return "mx.npx" if self.release.number >= (2,) else f"{self.namespace}.npx"

    def legacy(self, operator: str, x: str, *arguments: str, **options: Any) -> str:
        """Return code that calls a legacy operator, which NumPy-style arrays reach through a view."""
        into, back = (".as_nd_ndarray()", ".as_np_ndarray()") if self.release.numpy_style else ("", "")
        return call(f"{self.namespace}.{operator}", x + into, *arguments, **options) + back

    def preparing(self, around: Around) -> list[str]:
        """Return the statements that prepare `x` for a layer."""
        if around.before == "{}":
            return []
        prepare = f"x = {around.before.format('x')}"
        if any(tensor.grad == "accumulate" for tensor in self.instance.inputs):
            # Some operators that move data ignore the request to add, and the layer would get the blame.
            return [f"x = {self.legacy('identity', 'x')}", prepare]
        return [prepare]

    def applying(self, code: str, around: Around) -> list[str]:
        """Return the body of a function of `x`, which evaluates `code` between the steps `around`."""
        if around.after == "{}":
            return [*self.preparing(around), f"return {code}"]
        return [*self.preparing(around), f"y = {code}", f"return {around.after.format('y')}"]

    def function(self, node: Node, code: str, around: Around = BARE) -> None:
        """Emit a layer that is one call of an operator on `x`."""
        raise NotImplementedError

    def optimizer(self, step: Step) -> tuple[str, dict[str, Any]]:
        """Return MXNet's name for the step's optimizer, and its arguments."""
        given = step.optimizer
        name, options = given["kind"], {"learning_rate": given["lr"], **given.argument("weight_decay", "wd")}
        if name == "adamw" and not hasattr(self.release.mx.optimizer, "AdamW"):
            raise Unsupported("before 2.0, MXNet has no AdamW optimizer")
        if given["maximize"] or (name.startswith("adam") and given["amsgrad"]):
            raise Unsupported("MXNet's optimizers only minimize, and have no AMSGrad")
        if name == "sgd":
            name, options["momentum"] = "nag" if given["nesterov"] else "sgd", given["momentum"]
            return name, {key: value for key, value in options.items() if value}
        if name == "rmsprop" and given["momentum"] and not given["centered"]:
            raise Unsupported("MXNet's RMSProp has a momentum only if it is centered")
        if name == "adagrad" and (given["initial_accumulator"] or given["lr_decay"]):
            raise Unsupported("MXNet's AdaGrad starts from zero, and has no decay of its rate")
        renamed = _BEFORE_2.get(name, {}) if self.release.number < (2,) else {}
        for option in _OPTIMIZER_OPTIONS.get(name, ("beta1", "beta2", "epsilon")):
            options.update(given.argument(option, renamed.get(option, option)))
        return name, options

    def array(self, data: str, dtype: str | None = None) -> str:
        """Return code for an array. `dtype` is code too, and the case's dtype if left out."""
        space = "mx.np" if self.release.numpy_style else "mx.nd"
        return f"{space}.array({data}, dtype={dtype or repr(self.instance.dtype)})"

    def tensor(self, tensor: Tensor) -> str:
        """Return code for an array with a tensor's values and dtype, in MXNet's layout."""
        return self.array(self.native(tensor), repr(tensor.dtype))

    def batches(self, step: Step) -> str:
        """Return code that sets `batches` to the pairs of input and target that `fit` goes through."""
        rows = f"i : i + {step.batch_size}"
        pair = f"({self.array(f'data[{rows}]', repr(step.x.dtype))}, {self.array(f'targets[{rows}]')})"
        return (
            f"data = {step.x.data}\ntargets = {'data' if step.y is step.x else step.y.data}\n"
            f"batches = [{pair} for i in range(0, len(data), {step.batch_size})] * {step.epochs}"
        )

    def wait(self) -> None:
        """Emit a barrier. Reads of state can overtake the operators that write it, and errors surface only here."""
        self.emit("mx.nd.waitall()")

    def moves_statistics(self, training: bool) -> bool:
        """Return whether backward updates running statistics, and so must run even if nothing needs a gradient."""
        return training and any(n.kind == "batch_norm" and not n["frozen"] for n in self.instance.nodes.values())
