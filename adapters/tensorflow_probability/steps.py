"""How TensorFlow Probability performs each step."""

from __future__ import annotations

from layers import BUILDERS, constant

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unimplemented, Unsupported, call

_OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "adamw": "AdamW"}


class Probability(Translator):
    builders = BUILDERS
    has_named_tensors = True

    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self.has_layers = instance.uses("latent", "normal_head")
        self.adds_losses = instance.uses("latent")
        self.differentiated: list[Tensor] = []  # in the order of `gradients`

    def begin(self) -> None:
        kinds = {node.kind for node in self.instance.nodes.values()}
        if "chain" not in self.instance.model.options and not (self.has_layers and kinds <= self.builders.keys()):
            raise Unsupported("TensorFlow Probability has no ordinary layers of its own; see the target `tf-keras`")
        self.refuse_gradient_buffers("TensorFlow")
        self.emit("import tensorflow as tf", "import tensorflow_probability as tfp")
        if self.has_layers or self.instance.has("update"):
            floatx = "float32" if self.instance.dtype == "bfloat16" else self.instance.dtype  # only the policy takes it
            self.emit("import tf_keras as keras", f"keras.backend.set_floatx({floatx!r})")
            self.emit(f"keras.mixed_precision.set_global_policy({self.instance.dtype!r})")
        self.emit("tfd, tfb = tfp.distributions, tfp.bijectors")
        self.emit("""
            def read(tensor):
                tensor = tf.convert_to_tensor(tensor)
                return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name
        """)

    def make_untrainable(self, node: Node) -> None:
        """Mark it for `fit`. Elsewhere the adapter names the variables to differentiate."""
        if self.has_layers:
            self.emit(f"{node.symbol}.trainable = False")

    def prepare(self) -> None:
        self.emit(*(f"{tensor.symbol} = {constant(tensor)}" for tensor in self.instance.inputs))
        self.emit(f"model = {self.model}")
        if self.adds_losses:  # read in the function that adds them, since they may belong to its trace
            inputs = ", ".join(self.instance.model.parameters)
            y = f"model({inputs})" if self.instance.uses("normal_head") else f"tf.convert_to_tensor(model({inputs}))"
            self.emit(f"def run({inputs}):\n    return {y}, sum(model.losses)")
        else:
            self.emit("run = model")

    def compile(self, step: Step) -> None:
        self.emit("run = tf.function(run, autograph=False)")

    def _applied(self, step: Step) -> list[str]:
        """Return the statements that leave the output in `y`. No layer here has a mode."""
        outputs = "y, loss" if self.adds_losses else "y"
        if not self.instance.uses("normal_head"):
            return [f"{outputs} = run({step.arguments})"]
        observed = step.fed[1].symbol if self.instance.model.inputs else "observed"
        return [f"{outputs} = run({step.input.symbol})", f"y = y.log_prob({observed})"]

    def forward(self, step: Step) -> None:
        if not self.instance.differentiated(step):
            self.emit(*self._applied(step))
            return
        head = f"with tf.GradientTape(persistent={len(step.backwards) > 1}) as tape:"
        watched = [f"tape.watch({tensor.symbol})" for tensor in step.fed if tensor.needs_grad]
        self.emit("\n    ".join([head, *watched, *self._applied(step)]))

    def added_loss(self) -> str:
        return "tf.reshape(loss, [1])"

    def backward(self, step: Step) -> None:
        self.differentiated = self.instance.differentiated(step)
        if self.differentiated:
            sources = ", ".join(map(self.path, self.differentiated))
            outputs, upstreams = "y", constant(step.upstream)
            if self.adds_losses:
                outputs, upstreams = "[y, loss]", f"[{upstreams}, tf.ones_like(loss)]"
            self.emit(f"gradients = tape.gradient({outputs}, [{sources}], {upstreams})")

    def gradient(self, tensor: Tensor) -> str:
        return f"gradients[{self.differentiated.index(tensor)}]"

    def zero_grad(self, step: Step) -> None:
        """Do nothing, since gradients are values here."""

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            variables = ", ".join(map(self.path, self.instance.trainable))
            gradients = ", ".join(map(self.gradient, self.instance.trainable))
            if step.fresh:
                self.emit(f"optimizer = {_optimizer(step)}")
            self.emit(f"optimizer.apply_gradients(zip([{gradients}], [{variables}]))")

    def fit(self, step: Step) -> None:
        if step.accumulate_steps > 1:
            raise Unsupported("tf-keras's optimizers cannot accumulate gradients")
        if self.instance.held or self.instance.uses("normal_head") or not self.has_layers:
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
