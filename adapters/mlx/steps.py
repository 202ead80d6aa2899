"""How MLX performs each step. It is lazy, so each step ends with `mx.eval`: errors then surface where they belong."""

from __future__ import annotations

import inspect
from typing import Any

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unsupported, call

_LOSSES = {"mse": "nn.losses.mse_loss"}
_OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "adamw": "AdamW"}


class Mlx(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, mx: Any, nn: Any, optim: Any) -> None:
        super().__init__(instance)
        self.mx, self.nn, self.optim = mx, nn, optim
        self.differentiated: list[Tensor] = []

    def layer(self, name: str) -> str:
        if not hasattr(self.nn, name):
            raise Unsupported(f"this release of MLX has no nn.{name}")
        return f"nn.{name}"

    def takes(self, function: Any, argument: str) -> bool:
        return argument in inspect.signature(function.__init__ if inspect.isclass(function) else function).parameters

    def begin(self) -> None:
        if not hasattr(self.mx, self.instance.dtype):
            raise Unsupported(f"this release of MLX has no {self.instance.dtype}")
        self.refuse_gradient_buffers("MLX")
        self.emit("import mlx.core as mx", "import mlx.nn as nn", "mx.set_default_device(mx.cpu)")
        self.emit("""
            def read(array):
                wide = array.astype(mx.float32) if array.dtype == mx.bfloat16 else array  # NumPy has no bfloat16
                mx.eval(wide)
                return np.array(wide), str(array.dtype).split(".")[-1]
        """)

    def mix_precision(self, compute: str) -> None:
        raise Unsupported("MLX has no mixed precision: a layer computes in the dtype of its weights and input")

    def make_untrainable(self, node: Node) -> None:
        self.emit(f"{node.symbol}.freeze()")

    def array(self, data: str) -> str:
        return f"mx.array({data}, dtype=mx.{self.instance.dtype})"

    def prepare(self) -> None:
        self._place_model()
        self.emit(*(f"{self.path(tensor)} = {self.array(self.native(tensor))}" for tensor in self.instance.weights))
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))

    def _place_model(self) -> None:
        self.emit(f"model = {self.model}")
        if self.instance.dtype != "float32":
            self.emit(f"model.set_dtype(mx.{self.instance.dtype})")
        for tensor in self.instance.held:
            layer, name = self.path(tensor).rsplit(".", 1)
            self.emit(call(f"{layer}.freeze", keys=name, recurse=False))

    def set_mode(self, training: bool) -> None:
        self.emit("model.train()" if training else "model.eval()")

    def flag(self, container: Node) -> str | None:
        return f"{container.symbol}.training"

    def forward(self, step: Step) -> None:
        """`mx.vjp` takes the upstream gradient with the inputs, so the backward pass runs here too."""
        tensors, x = self.instance.differentiated(step), step.input.symbol
        if not tensors:
            self.emit(f"y = model({x})", "mx.eval(y, model.parameters())")
            return
        if len(step.backwards) > 1:
            raise Unsupported("MLX differentiates while it runs a function, and cannot go back through it twice")
        self.differentiated = tensors
        places = self._define_apply(step, tensors)
        upstream = self.array(self.instance.steps[step.backwards[0]].upstream.data)
        self.emit(f"[y], gradients = mx.vjp(apply, [{places}], [{upstream}])", "mx.eval(y, model.parameters())")

    def _define_apply(self, step: Step, tensors: list[Tensor]) -> str:
        """Emit the model as a function of these tensors. Returns code for them."""
        places = ", ".join(map(self.path, tensors))
        self.emit(f"def apply(*arrays):\n    [{places}] = arrays\n    return model({step.input.symbol})")
        return places

    def second_derivative(self, step: Step) -> None:
        places = self._define_apply(step, step.tensors)
        directions = ", ".join(self.array(self.native(*pair)) for pair in zip(step.tensors, step.directions))
        self.emit("def first(*arrays):\n    return mx.vjp(apply, list(arrays[:-1]), [arrays[-1]])[1]")
        self.emit(f"_, second = mx.vjp(first, [{places}, {self.array(step.upstream.data)}], [{directions}])")
        self.emit("mx.eval(second, model.parameters())")

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step):
            self.emit("mx.eval(gradients)")

    def gradient(self, tensor: Tensor) -> str:
        return f"gradients[{self.differentiated.index(tensor)}]"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def _optimizer(self, step: Step) -> str:
        given, kind = step.optimizer, step.optimizer["kind"]
        options = {"learning_rate": given["lr"]}
        if kind == "sgd":
            wanted = {name: given[name] for name in ("momentum", "weight_decay", "nesterov")}
            wanted["nesterov"] &= wanted["momentum"] > 0
            options.update({name: value for name, value in wanted.items() if value})
        elif not self.takes(self.optim.Adam, "bias_correction"):
            raise Unsupported("in this release, MLX's Adam cannot correct its moments for their start at zero")
        else:
            options.update(betas=[given["beta1"], given["beta2"]], **given.argument("epsilon", "eps"))
            options["bias_correction"] = True
        if kind == "adamw":
            options.update(given.argument("weight_decay", "weight_decay"))
        elif kind == "adam" and given["weight_decay"]:
            raise Unsupported("MLX's Adam has no weight decay")
        self.once("import mlx.optimizers as optim")
        return call(f"optim.{_OPTIMIZERS[kind]}", **options)

    def update(self, step: Step) -> None:
        weights = self.instance.trainable
        if not weights:
            return
        if step.fresh:
            self.emit(f"optimizer = {self._optimizer(step)}")
        gradients, places = (", ".join(map(code, weights)) for code in (self.gradient, self.path))
        self.emit(f"updated = optimizer.apply_gradients({{'all': [{gradients}]}}, {{'all': [{places}]}})")
        self.emit(f"[{places}] = updated['all']", "mx.eval(model.parameters())")

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1:
            raise Unsupported("MLX's optimizers cannot accumulate gradients")
        rows = f"i : i + {step.batch_size}"
        self.emit("model.train()", f"data = {self.array(step.x.data)}")
        self.emit(f"targets = {'data' if step.y is step.x else self.array(step.y.data)}")
        body = f"model(data[{rows}])"
        if self.instance.trainable:
            self.emit(f"optimizer = {self._optimizer(step)}")
            self.emit(f"differentiate = nn.value_and_grad(model, lambda x, y: {_LOSSES[step.loss]}(model(x), y))")
            body = f"optimizer.update(model, differentiate(data[{rows}], targets[{rows}])[1])"
        self.emit(f"""
            for i in [*range(0, len(data), {step.batch_size})] * {step.epochs}:
                {body}
                mx.eval(model.parameters())
        """)

    def reload(self, step: Step) -> None:
        self.emit("model.save_weights('model.npz')")  # its safetensors writer has no float64
        self.construct()
        self._place_model()
        self.emit("model.load_weights('model.npz')", "mx.eval(model.parameters())")
        self.set_mode(step.training)
