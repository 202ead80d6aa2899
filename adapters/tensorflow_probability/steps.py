"""How TensorFlow Probability performs each step."""

from __future__ import annotations

from typing import ClassVar

import blocks
from distributions import probability

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unimplemented, Unsupported, call

_OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "adamw": "AdamW"}


class Probability(Translator):
    builders: ClassVar = {**blocks.BUILDERS, "probability": probability}

    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self.layered = instance.uses("latent", "normal_head")
        self.adds_losses = instance.uses("latent")
        self.differentiated: list[Tensor] = []  # in the order of `gradients`

    def begin(self) -> None:
        kinds = {node.kind for node in self.instance.nodes.values()}
        if "chain" not in self.instance.model.options and not (self.layered and kinds <= self.builders.keys()):
            raise Unsupported("TensorFlow Probability has no ordinary layers of its own; see the target `tf-keras`")
        self.refuse_gradient_buffers("TensorFlow")
        self.emit("import tensorflow as tf", "import tensorflow_probability as tfp")
        if self.layered or self.instance.has("update"):
            floatx = "float32" if self.instance.dtype == "bfloat16" else self.instance.dtype  # only the policy takes it
            self.emit("import tf_keras as keras", f"keras.backend.set_floatx({floatx!r})")
            self.emit(f"keras.mixed_precision.set_global_policy({self.instance.dtype!r})")
        self.emit("tfd, tfb = tfp.distributions, tfp.bijectors")
        self.emit("""
            def read(tensor):
                tensor = tf.convert_to_tensor(tensor)
                return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name
        """)

    def tensor(self, data: str) -> str:
        return f"tf.constant({data}, tf.{self.instance.dtype})"

    def make_untrainable(self, node: Node) -> None:
        """Only `fit` needs telling: elsewhere the adapter names the variables to differentiate."""
        if self.layered:
            self.emit(f"{node.symbol}.trainable = False")

    def prepare(self) -> None:
        self.emit(*(f"{tensor.symbol} = {self.tensor(tensor.data)}" for tensor in self.instance.inputs))
        self.emit(f"model = {self.model}")
        if self.adds_losses:  # read in the function that adds them, since they may belong to its trace
            y = "model(x)" if self.instance.uses("normal_head") else "tf.convert_to_tensor(model(x))"
            self.emit(f"def run(x):\n    return {y}, sum(model.losses)")
        else:
            self.emit("run = model")

    def compile(self, step: Step) -> None:
        self.emit("run = tf.function(run, autograph=False)")

    def _applied(self, x: str) -> list[str]:
        """No layer here has a mode."""
        lines = [f"{'y, loss' if self.adds_losses else 'y'} = run({x})"]
        return lines + ["y = y.log_prob(observed)"] * self.instance.uses("normal_head")

    def forward(self, step: Step) -> None:
        x, applied = step.input.symbol, self._applied(step.input.symbol)
        if not self.instance.differentiated(step):
            self.emit(*applied)
            return
        head = f"with tf.GradientTape(persistent={len(step.backwards) > 1}) as tape:"
        self.emit("\n    ".join([head, *[f"tape.watch({x})"] * step.input.needs_grad, *applied]))

    def added_loss(self) -> str:
        return "tf.reshape(loss, [1])"

    def backward(self, step: Step) -> None:
        self.differentiated = self.instance.differentiated(step)
        if self.differentiated:
            by, upstream = ", ".join(map(self.path, self.differentiated)), self.tensor(step.upstream.data)
            of, upstream = ("[y, loss]", f"[{upstream}, tf.ones_like(loss)]") if self.adds_losses else ("y", upstream)
            self.emit(f"gradients = tape.gradient({of}, [{by}], {upstream})")

    def gradient(self, tensor: Tensor) -> str:
        return f"gradients[{self.differentiated.index(tensor)}]"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def second_derivative(self, step: Step) -> None:
        x, by = step.input.symbol, f"[{', '.join(map(self.path, step.tensors))}]"
        directions = ", ".join(self.tensor(direction.data) for direction in step.directions)
        self.emit(f"upstream = {self.tensor(step.upstream.data)}")
        self.emit(f"""
            with tf.GradientTape() as outer:
                outer.watch([{x}, upstream])
                with tf.GradientTape() as tape:
                    tape.watch({x})
                    {"; ".join(self._applied(x))}
                first = tape.gradient(y, {by}, upstream, 'zero')
                total = sum(tf.reduce_sum(tf.multiply(a, b)) for a, b in zip(first, [{directions}]))
            second = outer.gradient(total, {by} + [upstream], None, 'zero')
        """)

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            variables = ", ".join(map(self.path, self.instance.trainable))
            gradients = ", ".join(map(self.gradient, self.instance.trainable))
            self.emit(*[f"optimizer = {_optimizer(step)}"] * step.fresh)
            self.emit(f"optimizer.apply_gradients(zip([{gradients}], [{variables}]))")

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1:
            raise Unsupported("tf-keras's optimizers cannot accumulate gradients")
        if self.instance.held or self.instance.uses("normal_head") or not self.layered:
            raise Unimplemented("the adapter fits only models of whole layers that return a tensor")
        schedule = {"epochs": step.epochs, "batch_size": step.batch_size, "shuffle": False, "verbose": 0}
        self.emit(call("model.compile", *[_optimizer(step)] if self.instance.trainable else [], loss=step.loss))
        self.emit(call("model.fit", step.x.data, step.y.data, **schedule))

    def reload(self, step: Step) -> None:
        self.emit("tf.train.Checkpoint(model).write('model')")
        self.construct()
        self.emit(*(f"{path}.assign(tf.zeros_like({path}))" for path in map(self.path, self.instance.weights)))
        self.prepare()
        self.emit("tf.train.Checkpoint(model).read('model').expect_partial()")


def _optimizer(step: Step) -> str:
    given = step.optimizer
    if given["kind"] == "sgd":
        options = {key: given[key] for key in ("momentum", "nesterov") if given[key]}
    else:
        options = {"beta_1": given["beta1"], "beta_2": given["beta2"], **given.argument("epsilon", "epsilon")}
    if given["weight_decay"] or given["kind"] == "adamw":
        options.update(given.argument("weight_decay", "weight_decay"))
    return call(f"keras.optimizers.{_OPTIMIZERS[given['kind']]}", learning_rate=given["lr"], **options)
