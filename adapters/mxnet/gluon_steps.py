"""How Gluon performs each step."""

from __future__ import annotations

from layers import GLUON
from layers.geometry import BARE, Around
from layers.wrapping import custom
from release import GRAD_REQ, Mxnet

from layerproof_kit import Node, Step, Tensor, Unsupported, call

# L2Loss halves the square unless it is given this weight.
_LOSSES = {"mse": "mx.gluon.loss.L2Loss(weight=2)"}


class Gluon(Mxnet):
    builders = GLUON

    @property
    def hybrid(self) -> bool:
        """True if containers must be hybrid blocks."""
        return self.hybridized

    @property
    def hybridized(self) -> bool:
        return "hybrid" in self.release.variants or self.instance.has("compile")

    @property
    def namespace(self) -> str:
        return "F" if self.release.number < (2,) else "mx.nd"

    def function(self, node: Node, code: str, around: Around = BARE) -> None:
        custom(self, node, self.applying(code, around), {})

    def _parameters(self, block: str) -> str:
        """What acts on all of a block's parameters: the block itself from 2.0 on."""
        return block if self.release.number >= (2,) else f"{block}.collect_params()"

    def make_untrainable(self, node: Node) -> None:
        self.emit(f"{self._parameters(node.symbol)}.setattr('grad_req', 'null')")

    def begin(self) -> None:
        super().begin()
        self.emit("from mxnet.gluon import nn")

    def prepare(self) -> None:
        self._configure()
        self.emit("model.initialize('zeros')")
        self.emit(*dict.fromkeys(f"{self.path(t)}.set_data({self._like(t, t)})" for t in self.instance.weights))
        for tensor in self.instance.inputs:
            self.emit(f"{tensor.symbol} = {self.array(tensor.data)}")
            if tensor.needs_grad:
                self.emit(f"{tensor.symbol}.attach_grad({GRAD_REQ[tensor.grad]!r})")
        for tensor in (*self.instance.inputs, *self.instance.weights):
            if tensor.initial_grad is not None:
                self.emit(f"{self.gradient(tensor)}[:] = {self._like(tensor, tensor.initial_grad)}")

    def _like(self, tensor: Tensor, values: Tensor) -> str:
        """BatchNorm keeps float32 weights in a float16 model."""
        half = self.instance.dtype == "float16"
        return self.array(self.native(tensor, values), f"{self.path(tensor)}.dtype" if half else None)

    def _configure(self) -> None:
        self.emit(f"model = {self.model}")
        if self.instance.dtype != "float32":
            self.emit(f"model.cast({self.instance.dtype!r})")
        self._request([*self.instance.held, *(t for t in self.instance.trainable if t.grad != "overwrite")])
        if self.hybridized:
            self.emit("model.hybridize()")

    def _request(self, tensors: list[Tensor], mode: str | None = None) -> None:
        self.emit(*(f"{self.path(tensor)}.grad_req = {GRAD_REQ[mode or tensor.grad]!r}" for tensor in tensors))

    def applied(self, x: str) -> str:
        return f"model({x})"

    @property
    def losses(self) -> str | None:
        """Code for the sum of the losses that the last call added, if the model adds any."""
        return None

    @property
    def step_options(self) -> dict[str, bool]:
        return {}

    def forward(self, step: Step) -> None:
        run = [f"y = {self.applied(step.input.symbol)}", *([f"added = {self.losses}"] if self.losses else [])]
        if step.backwards or step.training:
            mode = f"record(train_mode={step.training})" if step.backwards else "train_mode()"
            run = ["\n    ".join([f"with mx.autograd.{mode}:", *run])]
        self.emit(*run)
        self.wait()

    def backward(self, step: Step) -> None:
        if self.instance.differentiated(step) or self.moves_statistics(step.training):
            options = {"retain_graph": True} if self.instance.backward_follows(step) else {}
            self.emit(self.differentiating(self.array(step.upstream.data), train_mode=step.training, **options))
            self.wait()

    def differentiating(self, upstream: str, **options: bool) -> str:
        return call("y.backward", upstream, **options)

    def second_derivative(self, step: Step) -> None:
        if self.instance.uses("conv_transpose"):
            # MXNet says so too, but only after `autograd.grad` has run, which under oneDNN corrupts the process.
            raise Unsupported("the gradient of MXNet's Deconvolution cannot be differentiated again")
        if self.instance.uses("lstm", "gru"):
            raise Unsupported("the gradient of MXNet's recurrent layers cannot be differentiated again")
        by = ", ".join(self.state(tensor) if tensor in self.weights else tensor.symbol for tensor in step.tensors)
        directions = ", ".join(self.array(self.native(*pair)) for pair in zip(step.tensors, step.directions))
        if self.instance.has("backward", "fit") or any(tensor.initial_grad for tensor in step.tensors):
            self.zero_grad(step)  # the result is read from the buffers, and backward leaves some as they are
        self.emit(f"upstream = {self.array(step.upstream.data)}", "upstream.attach_grad()")
        self.emit(f"""
            with mx.autograd.record(train_mode={step.training}):
                y = {self.applied(step.input.symbol)}
                first = mx.autograd.grad(y, [{by}], upstream, create_graph=True, train_mode={step.training})
        """)
        # `grad` refuses a variable that the result does not depend on. `backward` leaves its buffer at zero.
        self.emit(f"mx.autograd.backward(first, [{directions}], train_mode={step.training})")
        self.wait()
        self.emit(f"second = [{', '.join(map(self.gradient, step.tensors))}, upstream.grad]")

    def state(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}.data()"

    def gradient(self, tensor: Tensor) -> str:
        return f"{self.path(tensor)}.grad()" if tensor in self.weights else f"{tensor.symbol}.grad"

    @property
    def _zero_grad(self) -> str:
        return f"{self._parameters('model')}.zero_grad()"

    def zero_grad(self, step: Step) -> None:
        self.emit(self._zero_grad, *(f"{t.symbol}.grad[:] = 0" for t in self.instance.inputs if t.needs_grad))

    def _trainer(self, step: Step) -> str:
        return call("mx.gluon.Trainer", "model.collect_params()", *map(repr, self.optimizer(step)))

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            self.emit(
                *[f"trainer = {self._trainer(step)}"] * step.fresh, call("trainer.step", "1", **self.step_options)
            )
            self.wait()

    def fit(self, step: Step) -> None:
        trainable, group = self.instance.trainable, step.accumulate_steps
        mode = "accumulate" if group > 1 else "overwrite"
        changed = [tensor for tensor in trainable if tensor.grad != mode]
        self._request(changed, mode)
        self.emit(self.batches(step), f"loss = {_LOSSES[step.loss]}")
        loop = ["for count, (batch, target) in enumerate(batches, 1):"]
        loop += ["    batch.attach_grad()"] if step.x.needs_grad else []
        loop += ["    with mx.autograd.record():", f"        mean_loss = loss({self.applied('batch')}, target).mean()"]
        loop += [f"        mean_loss = mean_loss + {self.losses}"] if self.losses else []
        if trainable or step.x.needs_grad or self.moves_statistics(True):
            loop += ["    mean_loss.backward()"]
        if trainable:
            self.emit(f"trainer = {self._trainer(step)}", self._zero_grad)
            update = call("trainer.step", str(group), **self.step_options)
            loop += [f"    if count % {group} == 0:", f"        {update}", f"        {self._zero_grad}"]
        self.emit("\n".join(loop), self._zero_grad)
        self.wait()
        self._request(changed)

    def reload(self, step: Step) -> None:
        self.emit("model.save_parameters('model.params')")
        self.construct()
        self._configure()
        self.emit("model.load_parameters('model.params')")
