"""How Keras-MXNet performs each step.

Its only backward pass is inside `train_on_batch`, which returns neither the output nor the gradients. So the output
in training comes from a backend function, which works on copies and moves no state, and `backward` is one
`train_on_batch`: at the rate of the `update` that follows it, or at rate 0.
"""

from __future__ import annotations

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unsupported, call

# Left to itself, the import would make MXNet the default backend of every Keras, in the user's ~/.keras/keras.json.
ENVIRONMENT = {"KERAS_BACKEND": "mxnet", "KERAS_HOME": "."}
_LOSSES = {"mse": "mse"}


class KerasMxnet(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self.custom: dict[str, None] = {}
        self.forward_trained = False

    def begin(self) -> None:
        if self.instance.dtype == "bfloat16":
            raise Unsupported("Keras 2.2 has no bfloat16")
        if self.instance.has("update"):
            self.refuse_gradient_buffers("Keras")
        self.cannot_observe("gradients", "the MXNet backend does not implement K.gradients")
        self.emit("import os", f"os.environ.update({ENVIRONMENT!r})", "import keras", "import keras.backend as K")
        self.emit(f"K.set_floatx({self.instance.dtype!r})", "def read(array):\n    return array, array.dtype.name")

    def array(self, data: str) -> str:
        return f"{data}.astype(np.float16)" if self.instance.dtype == "float16" else data

    def custom_class(self, name: str, code: str) -> str:
        self.once(code)
        self.custom[name] = None
        return name

    def prepare(self) -> None:
        root = self.instance.model
        if root.children:
            self.emit(f"model = {self.model}")
        else:  # only a Model can be run
            self.emit(f"start = keras.Input({root.fixed_shape[1:]})")
            self.emit(f"model = keras.models.Model(start, {self.model}(start))")
        for tensor in self.instance.weights:
            self.emit(f"K.set_value({self.path(tensor)}, {self.array(self.native(tensor))})")
        self.emit(*(f"{tensor.symbol} = {self.array(tensor.data)}" for tensor in self.instance.inputs))

    def state(self, tensor: Tensor) -> str:
        """As `get_weights` reads it. `K.get_value` misses what training has changed."""
        return f"K.batch_get_value([{self.path(tensor)}])[0]"

    def forward(self, step: Step) -> None:
        self.forward_trained = step.training
        if step.training:
            self.emit(f"[y] = K.function([*model.inputs, K.learning_phase()], model.outputs)([{step.input.symbol}, 1])")
        else:
            self.emit(f"y = model.predict_on_batch({step.input.symbol})")

    def backward(self, step: Step) -> None:
        following = self.instance.steps[step.index + 1]
        if self.forward_trained:
            rate = following.optimizer["lr"] if following.op == "update" else 0.0
            # Keras takes the mean over all elements. Undoing that makes the target the upstream gradient.
            loss = "lambda upstream, output, size=y.size: upstream * output * size"
            self._train(rate, loss, f"model.train_on_batch({step.input.symbol}, {self.array(step.upstream.data)})")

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
        self._train(step.optimizer["lr"], repr(_LOSSES[step.loss]), fit)

    def _train(self, rate: float, loss: str, code: str) -> None:
        # Keras 2 has no switch for one weight. The lists are put back, since their order is that of a saved file.
        held = {}
        for node in self.instance.nodes.values():
            if fixed := [self.path(t) for t in node.weights.values() if t.trainable and not t.needs_grad]:
                held[node.symbol] = f"[w for w in {node.symbol}_all if w.name not in [{'.name, '.join(fixed)}.name]]"
        for symbol, kept in held.items():
            self.emit(f"{symbol}_all = {symbol}._trainable_weights", f"{symbol}.trainable_weights = {kept}")
        self.emit(f"model.compile(keras.optimizers.SGD(lr={rate!r}), {loss})", code)
        self.emit("model.get_weights()  # copies the trained values back into the layers")
        self.emit(*(f"{symbol}.trainable_weights = {symbol}_all" for symbol in held))

    def reload(self, step: Step) -> None:
        custom = "{" + ", ".join(f"{name!r}: {name}" for name in self.custom) + "}"
        self.emit("model.save('model.h5', include_optimizer=False)")
        self.emit(f"model = keras.models.load_model('model.h5', {custom}, compile=False)")
        root = self.instance.model
        self._find(root, "model" if root.children else f"model.get_layer({root.symbol!r})")

    def _find(self, node: Node, code: str) -> None:
        """Point each symbol at its layer in the loaded model."""
        self.emit(f"{node.symbol} = {code}")
        for child in dict.fromkeys(node.children):
            self._find(child, f"{node.symbol}.get_layer({child.symbol!r})")
