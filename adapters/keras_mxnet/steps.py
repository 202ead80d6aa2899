"""How Keras-MXNet performs each step.

Its only backward pass is inside `train_on_batch`, which returns neither the output nor the gradients. So the output
in training comes from a backend function, which works on copies and moves no state, and `backward` is one
`train_on_batch`: at the rate of the `update` that follows it, or at rate 0.
"""

from __future__ import annotations

from layers import BUILDERS, KerasMxnetModel

from layerproof_kit import Instance, Node, Step, Tensor, Unimplemented, Unsupported, call

# Left to itself, the import would make MXNet the default backend of every Keras, in the user's ~/.keras/keras.json.
ENVIRONMENT = {"KERAS_BACKEND": "mxnet", "KERAS_HOME": "."}
_LOSSES = {"mse": "mse"}
_NO_GRADIENTS = "the MXNet backend does not implement K.gradients"
_ZERO_RATE = "keras.optimizers.SGD(lr=0.0)"
_UPSTREAM_LOSS = "lambda upstream, output: K.sum(upstream * output)"  # makes the target the upstream gradient


class KerasMxnet(KerasMxnetModel):
    builders = BUILDERS
    has_named_tensors = True  # each builder refuses the further inputs of its layer, with the reason

    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self.forward_trained = False
        self.last_optimizer = ""  # the one that `backward` last compiled the model with, while that still holds

    def begin(self) -> None:
        if self.instance.dtype == "bfloat16":
            raise Unsupported("Keras 2.2 has no bfloat16")
        if self.instance.model.rank == 1:
            raise Unsupported("Keras 2.2 reads an input of rank 1 as a column")
        if self.instance.has("derivative", "second_derivative"):
            raise Unsupported(_NO_GRADIENTS)
        if self.instance.has("update"):
            self.refuse_gradient_buffers("Keras")
        self.cannot_observe("gradients", _NO_GRADIENTS)
        self.emit("import os", f"os.environ.update({ENVIRONMENT!r})", "import keras", "import keras.backend as K")
        self.emit("import mxnet as mx")
        self.emit(f"K.set_floatx({self.instance.dtype!r})", "def read(array):\n    return array, array.dtype.name")

    def mix_precision(self, compute: str) -> None:
        raise Unsupported("Keras 2.2 has no mixed precision")

    def array(self, data: str) -> str:
        return f"{data}.astype(np.float16)" if self.instance.dtype == "float16" else data

    def prepare(self) -> None:
        root = self.instance.model
        if root.children:
            self.emit(f"model = {self.model}")
        else:  # only a Model can be run
            self.emit(f"start = keras.Input(batch_shape={self.batch_shape(root)})")
            self.emit(f"model = keras.models.Model(start, {self.model}(start))")
        for tensor in self.instance.weights:
            self.emit(f"K.set_value({self.path(tensor)}, {self.array(self.native(tensor))})")
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))

    def state(self, tensor: Tensor) -> str:
        """Read a weight as `get_weights` does. `K.get_value` misses what training has changed."""
        return f"K.batch_get_value([{self.path(tensor)}])[0]"

    def compile(self, step: Step) -> None:
        """A model of Keras 2.2 is always a compiled graph."""

    def added_loss(self) -> str:
        return "np.reshape(sum(losses), 1)"

    def forward(self, step: Step) -> None:
        self.forward_trained = step.training
        if step.training:
            self.emit(f"[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([{step.input.symbol}, 1])")
        else:
            self.emit(f"y = model.predict_on_batch({step.input.symbol})")
        if self.instance.uses("latent"):
            fed = f"[{step.input.symbol}, {int(step.training)}]"
            self.emit(f"losses = K.function([*model.inputs, K.learning_phase()], model.losses)({fed})")

    def backward(self, step: Step) -> None:
        if not self.forward_trained:
            return
        following = self.instance.steps[step.index + 1]
        update = following if following.op == "update" else None
        code = f"model.train_on_batch({step.input.symbol}, {self.array(step.upstream.data)})"
        self._train(update, step.input, _UPSTREAM_LOSS, code)

    def zero_grad(self, step: Step) -> None:
        """No gradient outlives `train_on_batch`."""

    def update(self, step: Step) -> None:
        applied = self.forward_trained and self.instance.steps[step.index - 1].op == "backward"
        if self.instance.trainable and not applied:
            raise Unsupported("Keras-MXNet updates weights only as part of a backward pass in training mode")

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1:
            raise Unsupported("Keras 2's optimizers cannot accumulate gradients")
        schedule = {"epochs": step.epochs, "batch_size": step.batch_size, "shuffle": False, "verbose": 0}
        fit = call("model.fit", self.array(step.x.data), self.array(step.y.data), **schedule)
        self._train(step, step.x, repr(_LOSSES[step.loss]), fit)

    def _train(self, step: Step | None, x: Tensor, loss: str, code: str) -> None:
        """Compile the model and emit `code`, which trains it. `step` holds the optimizer, if the weights change."""
        optimizer = _optimizer(step) if step and self.instance.trainable else _ZERO_RATE
        # Keras takes no gradient by the input, and MXNet skips the backward pass, and with it the statistics, of a
        # layer that needs none. At rate 0, trainable weights can stand in for the input.
        held = {} if optimizer == _ZERO_RATE and x.needs_grad else self._held()
        # Keras 2 has no switch for one weight. The lists are put back, since their order is that of a saved file.
        for layer, fixed in held.items():
            kept = f"[w for w in {layer}.all_trainable if w.name not in [{', '.join(fixed)}]]"
            self.emit(f"{layer}.all_trainable = {layer}._trainable_weights", f"{layer}.trainable_weights = {kept}")
        continues = step is not None and step.op == "update" and not step.fresh
        if not continues or optimizer != self.last_optimizer:
            if continues and ("momentum" in optimizer or "Adam" in optimizer):
                raise Unimplemented("the adapter cannot keep an optimizer's moments while it compiles the model again")
            self.emit(f"model.compile({optimizer}, {loss})")
        self.last_optimizer = optimizer if loss == _UPSTREAM_LOSS else ""
        self.emit(code, "mx.nd.waitall()")  # to MXNet 1.7, reading the statistics does not wait for their update
        self.emit("model.get_weights()  # copies the trained values back into the layers")
        self.emit(*(f"{layer}.trainable_weights = {layer}.all_trainable" for layer in held))

    def _held(self) -> dict[str, list[str]]:
        """Return, for each layer, code for the names of the weights that must not train."""
        held: dict[str, list[str]] = {}
        for path in map(self.path, self.instance.held):
            held.setdefault(path.rpartition(".")[0], []).append(f"{path}.name")
        return held

    def reload(self, step: Step) -> None:
        custom = "{" + ", ".join(f"{name!r}: {name}" for name in self.custom) + "}"
        self.emit("model.save('model.h5', include_optimizer=False)")
        self.emit(f"model = keras.models.load_model('model.h5', {custom}, compile=False)")
        self.last_optimizer = ""
        root = self.instance.model
        self._find(root, "model" if root.children else f"model.get_layer({root.symbol!r})")

    def _find(self, node: Node, code: str) -> None:
        """Point each symbol at its layer in the loaded model."""
        self.emit(f"{node.symbol} = {code}")
        for child in dict.fromkeys(node.children):
            self._find(child, f"{node.symbol}.get_layer({child.symbol!r})")


def _optimizer(step: Step) -> str:
    given = step.optimizer
    if given["kind"] == "adamw" or given["weight_decay"]:
        raise Unsupported("Keras 2.2's optimizers have no weight decay")
    if given["kind"] == "sgd":
        options = {key: given[key] for key in ("lr", "momentum", "nesterov") if given[key]}
        return call("keras.optimizers.SGD", **options)
    options = {"beta_1": given["beta1"], "beta_2": given["beta2"], **given.argument("epsilon", "epsilon")}
    return call("keras.optimizers.Adam", lr=given["lr"], **options)
