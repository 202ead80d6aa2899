"""How the Symbol API performs each step: executors for single passes, and a Module for `fit`."""

from __future__ import annotations

from release import GRAD_REQ
from symbol_layers import BUILDERS, SymbolModel

from layerproof_kit import Node, Step, Tensor, Unsupported, call

_LOSSES = {"mse": "mx.sym.mean(mx.sym.square(model - mx.sym.var('label')))"}


class Symbol(SymbolModel):
    builders = BUILDERS

    def make_untrainable(self, node: Node) -> None:
        """A symbol has no switch. Its weights get the request `null`, and stand in `fixed_param_names`."""

    def prepare(self) -> None:
        dtype = "int64" if self.instance.uses("embedding") else self.instance.dtype
        self.emit(f"model = {self.model}(mx.sym.var('data', dtype={dtype!r}))")
        for title, arrays in (("args", self.arguments), ("aux", self.auxiliary)):
            self.emit("\n".join([f"{title} = {{", *(f"    {name!r}: {code}," for name, code in arrays.items()), "}"]))
        self.emit(f"reqs = {self.requests!r}")
        self._fresh_gradients()
        for tensor in self.instance.inputs:
            self.emit(f"{tensor.symbol} = {self.tensor(tensor)}")
            self.emit(f"{self.gradient(tensor)} = mx.nd.zeros_like({tensor.symbol})")
        for tensor in (*self.instance.inputs, *self.names):
            if tensor.initial_grad is not None:
                self.emit(f"{self.gradient(tensor)}[:] = {self.native(tensor, tensor.initial_grad)}")

    def _fresh_gradients(self) -> None:
        self.emit("grads = {name: mx.nd.zeros_like(array) for name, array in args.items()}")

    def forward(self, step: Step) -> None:
        self._run(step, with_gradients=bool(step.backwards))

    def _run(self, step: Step, *, with_gradients: bool) -> None:
        x = step.input
        arguments = ["mx.cpu()", f"dict(args, data={x.symbol})"]
        if with_gradients:
            arguments += [f"dict(grads, data={self.gradient(x)})", f"dict(reqs, data={GRAD_REQ[x.grad]!r})"]
        self.emit(f"executor = {call('model.bind', *arguments, 'aux_states=aux')}")
        self.emit(f"y = executor.forward(is_train={step.training})[0]")
        self.wait()

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step) or self.moves_statistics(step.training):
            self.emit(f"executor.backward({self.array(step.upstream.data)}, is_train={step.training})")
            self.wait()

    def derivative(self, step: Step) -> None:
        """Emit a single `vjp`, which is all that an executor gives."""
        if self.derivative_order(step) > 1:
            raise Unsupported("an executor's gradients cannot be differentiated again")
        [upstream] = step.transforms[0].vectors
        self.zero_grad(step)
        self._run(step, with_gradients=True)
        self.emit(f"executor.backward({self.tensor(upstream)}, is_train={step.training})")
        self.wait()
        self.emit(f"{step.results} = [{', '.join(map(self.gradient, step.tensors))}]")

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
        fixed = [name for name, request in self.requests.items() if request == "null"]
        # NDArrayIter pads or drops a short last batch, so the batches are handed over as they are.
        self.once("""
            class Batches(list):
                def reset(self):
                    pass
        """)
        self.emit(self.batches(step), "feed = Batches(mx.io.DataBatch([x], [y]) for x, y in batches)")
        for position, (name, tensor) in enumerate({"data": step.x, "label": step.y}.items()):
            described = f"mx.io.DataDesc({name!r}, batches[0][{position}].shape, np.{tensor.dtype})"
            self.emit(f"feed.provide_{name} = [{described}]")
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
