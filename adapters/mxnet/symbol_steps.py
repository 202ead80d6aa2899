"""How the Symbol API performs each step: executors for single passes, and a Module for `fit`."""

from __future__ import annotations

from layers import SYMBOL
from layers.geometry import BARE, Around
from release import GRAD_REQ, Mxnet, Release

from layerproof_kit import Instance, Node, Step, Tensor, Unsupported, Weight, call

_LOSSES = {"mse": "mx.sym.mean(mx.sym.square(model - mx.sym.var('label')))"}


class Symbol(Mxnet):
    builders = SYMBOL

    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance, release)
        self.arguments: dict[str, str] = {}  # each variable's name, and code for its array
        self.auxiliary: dict[str, str] = {}
        self.requests: dict[str, str] = {}
        self.names: dict[Tensor, str] = {}

    def variable(
        self,
        node: Node,
        weight: str,
        layout: Weight | None = None,
        *,
        dtype: str = "",
        stand_in: str = "",
        inert: bool = False,
    ) -> str:
        """Declare a weight. If the case switches it off, `stand_in` gives its values.

        An `inert` stand-in is one that the operator ignores. It stays trainable, as it is in users' code.
        """
        name, tensor = f"{node.symbol}_{weight}", node.weights.get(weight)
        is_state = tensor is not None and not tensor.trainable
        described = tensor or (node.placeholders.get(weight) if inert else None)
        if described is not None:
            self.names[described] = name
            self.weights[described] = (layout or Weight(""))._replace(path=f"{'aux' if is_state else 'args'}[{name!r}]")
        array = self.array(self.native(tensor) if tensor else stand_in, repr(dtype or self.instance.dtype))
        if is_state:
            self.auxiliary[name] = array
        else:
            self.arguments[name] = array
            self.requests[name] = GRAD_REQ[described.grad] if described else "write" if inert else "null"
        # Unless told, a Module decays only the variables whose names end in `_weight` or `_gamma`.
        decays = any(step.op == "fit" and step.optimizer.options["weight_decay"] for step in self.instance.steps)
        self.emit(f"{name} = mx.sym.var({name!r}{', wd_mult=1' if decays else ''})")
        return name

    @property
    def namespace(self) -> str:
        return "mx.sym"

    def function(self, node: Node, code: str, around: Around = BARE) -> None:
        self.define(node, self.applying(code, around))

    def define(self, node: Node, body: list[str]) -> None:
        self.emit("\n    ".join([f"def {node.symbol}(x):", *body]))

    def make_untrainable(self, node: Node) -> None:
        """A symbol has no switch. Its weights get the request `null`, and stand in `fixed_param_names`."""

    def prepare(self) -> None:
        self.emit(f"model = {self.model}(mx.sym.var('data', dtype={self.instance.dtype!r}))")
        for title, arrays in (("args", self.arguments), ("aux", self.auxiliary)):
            self.emit("\n".join([f"{title} = {{", *(f"    {name!r}: {code}," for name, code in arrays.items()), "}"]))
        self.emit(f"reqs = {self.requests!r}")
        self._fresh_gradients()
        for tensor in self.instance.inputs:
            self.emit(f"{tensor.symbol} = {self.array(tensor.data)}")
            self.emit(f"{self.gradient(tensor)} = mx.nd.zeros_like({tensor.symbol})")
        for tensor in (*self.instance.inputs, *self.names):
            if tensor.initial_grad is not None:
                self.emit(f"{self.gradient(tensor)}[:] = {self.native(tensor, tensor.initial_grad)}")

    def _fresh_gradients(self) -> None:
        self.emit("grads = {name: mx.nd.zeros_like(array) for name, array in args.items()}")

    def forward(self, step: Step) -> None:
        x, arguments = step.input, ["mx.cpu()", f"dict(args, data={step.input.symbol})"]
        if step.backwards:
            arguments += [f"dict(grads, data={self.gradient(x)})", f"dict(reqs, data={GRAD_REQ[x.grad]!r})"]
        self.emit(f"executor = {call('model.bind', *arguments, 'aux_states=aux')}")
        self.emit(f"y = executor.forward(is_train={step.training})[0]")
        self.wait()

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step) or self.moves_statistics(step.training):
            self.emit(f"executor.backward({self.array(step.upstream.data)}, is_train={step.training})")
            self.wait()

    def second_derivative(self, step: Step) -> None:
        raise Unsupported("an executor's gradients cannot be differentiated again")

    def gradient(self, tensor: Tensor) -> str:
        return f"grads[{self.names[tensor]!r}]" if tensor in self.names else f"{tensor.symbol}_grad"

    def zero_grad(self, step: Step) -> None:
        inputs = "".join(f", {self.gradient(tensor)}" for tensor in self.instance.inputs)
        self.emit(f"for gradient in [*grads.values(){inputs}]:\n    gradient[:] = 0")

    def update(self, step: Step) -> None:
        if step.fresh:
            name, options = self.optimizer(step)
            self.emit(f"updater = mx.optimizer.get_updater({call('mx.optimizer.create', repr(name), **options)})")
        for index, tensor in enumerate(self.instance.trainable):
            self.emit(f"updater({index}, {self.gradient(tensor)}, {self.path(tensor)})")
        self.wait()

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1:
            raise Unsupported("Module.fit updates after every batch, and cannot accumulate")
        dtype, fixed = self.instance.dtype, [name for name, request in self.requests.items() if request == "null"]
        # NDArrayIter pads or drops a short last batch, so the batches are handed over as they are.
        self.once("""
            class Batches(list):
                def reset(self):
                    pass
        """)
        self.emit(self.batches(step), "feed = Batches(mx.io.DataBatch([x], [y]) for x, y in batches)")
        for field, name, position in (("provide_data", "data", 0), ("provide_label", "label", 1)):
            self.emit(f"feed.{field} = [mx.io.DataDesc({name!r}, batches[0][{position}].shape, np.{dtype})]")
        loss = f"mx.sym.MakeLoss({_LOSSES[step.loss]})"
        self.emit(f"module = mx.mod.Module({loss}, label_names=['label'], fixed_param_names={fixed!r})")
        self.emit(f"module.bind(feed.provide_data, feed.provide_label, inputs_need_grad={step.x.needs_grad})")
        optimizer, arguments = self.optimizer(step)
        options = {"optimizer": optimizer, "optimizer_params": {**arguments, "rescale_grad": 1.0}, "num_epoch": 1}
        self.emit(call("module.fit", "feed", "arg_params=args", "aux_params=aux", eval_metric="loss", **options))
        self.emit("args, aux = module.get_params()")
        self._fresh_gradients()
        self.wait()

    def reload(self, step: Step) -> None:
        self.emit("mx.model.save_checkpoint('model', 0, model, args, aux)")
        self.emit("model, args, aux = mx.model.load_checkpoint('model', 0)")
        self._fresh_gradients()
