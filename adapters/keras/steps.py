"""How Keras performs the steps that are the same on every backend."""

from __future__ import annotations

from typing import NamedTuple

from layers import BUILDERS

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unsupported, call

_LOSSES = {"mse": "mse"}


class Release(NamedTuple):
    module: str
    backend: str
    version_3: bool
    variants: list[str]


class Keras(Translator):
    builders = BUILDERS

    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance)
        self.release = release
        self.custom: dict[str, None] = {}
        self.differentiated: list[Tensor] = []

    def begin(self) -> None:
        self.refuse_gradient_buffers("Keras")
        if self.release.version_3:
            self.emit("import os", f"os.environ['KERAS_BACKEND'] = {self.release.backend!r}")
        self.import_backend()
        self.emit("import keras" if self.release.module == "keras" else f"import {self.release.module} as keras")
        # Losses and learning rates follow floatx, and layers follow the policy.
        dtype = self.instance.dtype
        self.emit(f"keras.backend.set_floatx({'float64' if dtype == 'float64' else 'float32'!r})")
        self.emit(f"keras.mixed_precision.set_global_policy({dtype!r})")

    def import_backend(self) -> None:
        """Also emits `read`."""
        raise NotImplementedError

    def tensor(self, data: str) -> str:
        raise NotImplementedError

    def custom_class(self, name: str, code: str) -> str:
        self.once(code)
        self.custom[name] = None
        return name

    def input_of(self, node: Node) -> str:
        batch, *rest = node.fixed_shape
        return call("keras.Input", shape=tuple(rest), batch_size=batch, dtype=self.instance.dtype)

    def prepare(self) -> None:
        root = self.instance.model
        # Only a Model can be fitted or saved.
        self.wrapped = root.kind != "sequential" and self.instance.has("fit", "reload")
        if self.wrapped:
            self.emit(f"model = keras.Sequential([{self.input_of(root)}, {self.model}], name='model')")
        else:
            self.emit(f"model = {self.model}")
            if root.kind != "sequential":
                self.emit(f"model({self.input_of(root)})  # builds the weights")
        for tensor in self.instance.weights:
            self.emit(f"{self.path(tensor)}.assign({self.tensor(self.native(tensor))})")
        self._hold_fixed_weights()
        self.emit(*(f"{tensor.symbol} = {self.tensor(tensor.data)}" for tensor in self.instance.inputs))

    def _hold_fixed_weights(self) -> None:
        """Only `fit` needs telling: elsewhere the adapter names the weights to differentiate."""
        for node in self.instance.nodes.values() if self.instance.has("fit") else ():
            for tensor in node.weights.values():
                if tensor.trainable and not tensor.needs_grad:
                    # Keras 2 has no public switch for one weight.
                    self.emit(f"{self.path(tensor)}.{'' if self.release.version_3 else '_'}trainable = False")

    def gradient(self, tensor: Tensor) -> str:
        return f"gradients[{self.differentiated.index(tensor)}]"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def _optimizer(self, step: Step, **options: int) -> str:
        return call("keras.optimizers.SGD", learning_rate=step.optimizer["lr"], **options)

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            pairs = ", ".join(f"({self.gradient(tensor)}, {self.path(tensor)})" for tensor in self.instance.trainable)
            self.emit(f"{self._optimizer(step)}.apply_gradients([{pairs}])")

    def fit(self, step: Step) -> None:
        accumulation = {"gradient_accumulation_steps": step.accumulate_steps} if step.accumulate_steps > 1 else {}
        if accumulation and not self.release.version_3:
            raise Unsupported("Keras 2's optimizers cannot accumulate gradients")
        optimizer = [self._optimizer(step, **accumulation)] if self.instance.trainable else []
        options = {"jit_compile": True} if "xla" in self.release.variants else {}
        self.emit(call("model.compile", *optimizer, loss=_LOSSES[step.loss], **options))
        schedule = {"epochs": step.epochs, "batch_size": step.batch_size, "shuffle": False, "verbose": 0}
        self.emit(call("model.fit", step.x.data, step.y.data, **schedule))

    def reload(self, step: Step) -> None:
        custom = "{" + ", ".join(f"{name!r}: {name}" for name in self.custom) + "}"
        self.emit(
            "model.save('model.keras')", f"model = keras.models.load_model('model.keras', {custom}, compile=False)"
        )
        self._find(self.instance.model, "model.layers[0]" if self.wrapped else "model")
        self._hold_fixed_weights()

    def _find(self, node: Node, code: str) -> None:
        """Point each symbol at its layer in the loaded model."""
        self.emit(f"{node.symbol} = {code}")
        for position, child in enumerate(dict.fromkeys(node.children)):
            named = f"get_layer({child.symbol!r})" if node.kind == "sequential" else f"layers[{position}]"
            self._find(child, f"{node.symbol}.{named}")
