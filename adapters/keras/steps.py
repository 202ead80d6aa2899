"""How Keras performs the steps that are the same on every backend."""

from __future__ import annotations

from typing import Iterable, Sequence

from layers import BUILDERS, stochastic
from release import Release

from layerproof_kit import Instance, Node, Step, Tensor, Translator, Unimplemented, call

_LOSSES = {"mse": "mse"}
_OPTIMIZERS = {"sgd": "SGD", "adam": "Adam", "adamw": "AdamW"}


class Keras(Translator):
    builders = {**BUILDERS, **stochastic.BUILDERS}

    def __init__(self, instance: Instance, release: Release) -> None:
        super().__init__(instance)
        self.release = release
        self.ops = "keras.ops" if release.version_3 else "tf"  # alike in `cast`, `pad`, `reshape` and `transpose`
        self.custom: dict[str, None] = {}
        self.built: dict[Node, str] = {}  # the nodes that already have their weights, with their names in Keras
        self.differentiated: list[str] = []  # the variables and inputs in the order of `gradients`
        self.adds_losses = instance.uses("latent")
        self.outputs = "(y, loss)" if self.adds_losses else "y"

    def begin(self) -> None:
        self.refuse_gradient_buffers("Keras")
        if self.release.version_3:
            self.emit("import os", f"os.environ['KERAS_BACKEND'] = {self.release.backend!r}")
        self.import_backend()
        self.emit("import keras" if self.release.module == "keras" else f"import {self.release.module} as keras")
        # Losses and learning rates follow floatx, and layers follow the policy.
        dtype = self.instance.dtype
        self.emit(f"keras.backend.set_floatx({'float64' if dtype == 'float64' else 'float32'!r})")
        if "x64" in self.release.variants:
            self.release.require("config.set_x64_mode")
            self.emit("keras.config.set_x64_mode('explicit_x64')")
        if not self.instance.compute:
            self.emit(f"keras.mixed_precision.set_global_policy({dtype!r})")

    def import_backend(self) -> None:
        """Also emits `read`."""
        raise NotImplementedError

    def mix_precision(self, compute: str) -> None:
        self.emit(f"keras.mixed_precision.set_global_policy('mixed_{compute}')")

    def make_untrainable(self, node: Node) -> None:
        self.emit(f"{node.symbol}.trainable = False")

    def tensor(self, data: str, dtype: str = "") -> str:
        """`dtype` is code; the instance's if left out."""
        return f"{self.ops}.cast({data}, {dtype or repr(self.instance.dtype)})"

    def constant(self, data: str) -> str:
        return f"{self.ops}.convert_to_tensor({data})"

    def custom_class(self, name: str, code: str) -> str:
        self.once(code)
        self.custom[name] = None
        return name

    def symbolic(self, shape: Sequence[int | None], dtype: str = "") -> str:
        return call("keras.Input", shape=tuple(shape[1:]), batch_size=shape[0], dtype=dtype or self.instance.dtype)

    def input_of(self, node: Node) -> str:
        return self.symbolic(node.fixed_shape, "int32" if _takes_indices(node) else "")

    def _fed(self, x: Tensor) -> str:
        return f"{x.data}.astype('int32')" if _takes_indices(self.instance.model) else x.data

    def paths(self, tensors: Iterable[Tensor]) -> list[str]:
        """Each variable once, though it may hold two of our weights."""
        return list(dict.fromkeys(map(self.path, tensors)))

    def state(self, tensor: Tensor) -> str:
        """The backend's own variable, which Keras 3 wraps."""
        return f"{self.path(tensor)}.value" if self.release.version_3 else self.path(tensor)

    def values(self, tensors: Iterable[Tensor]) -> str:
        """The backend's own tensors, in the order of `paths`."""
        return ", ".join(dict.fromkeys(self.state(t) if t in self.weights else t.symbol for t in tensors))

    def directions(self, step: Step) -> str:
        if len(self.paths(step.tensors)) < len(step.tensors):
            raise Unimplemented("the adapter takes no second derivative by weights that share a variable")
        return f"[{', '.join(self.tensor(self.native(*pair)) for pair in zip(step.tensors, step.directions))}]"

    def prepare(self) -> None:
        root = self.instance.model
        # Only a Model can be fitted or saved.
        self.wrapped = root.kind != "sequential" and self.instance.has("fit", "reload")
        if self.wrapped:
            self.emit(f"model = keras.Sequential([{self.input_of(root)}, {self.model}], name='model')")
        else:
            self.emit(f"model = {self.model}")
            if root not in self.built:
                self.emit(f"model({self.input_of(root)})  # builds the weights")
        # Keras 2 keeps some weights of a half-precision layer in float32.
        values = {self.path(tensor): self.native(tensor) for tensor in self.instance.weights}
        self.emit(*(f"{path}.assign({self.tensor(data, f'{path}.dtype')})" for path, data in values.items()))
        self._hold_fixed_weights()
        convert = self.constant if _takes_indices(root) else self.tensor
        self.emit(*(f"{tensor.symbol} = {convert(self._fed(tensor))}" for tensor in self.instance.inputs))

    def _hold_fixed_weights(self) -> None:
        """Only `fit` needs telling: elsewhere the adapter names the weights to differentiate."""
        if self.release.version_3 and self.instance.has("fit"):
            self.emit(*(f"{path}.trainable = False" for path in self.paths(self.instance.held)))

    def with_loss(self, output: str) -> str:
        """Code for `outputs`. Losses are read in the function that adds them, since they may belong to its trace."""
        return f"({output}, sum(model.losses))" if self.adds_losses else output

    def added_loss(self) -> str:
        return f"{self.ops}.reshape(loss, [1])"

    def upstream(self, step: Step) -> str:
        """Code for the gradients by `outputs`."""
        code = self.tensor(step.upstream.data, "y.dtype")
        return f"({code}, {self.ops}.ones_like(loss))" if self.adds_losses else code

    def gradient(self, tensor: Tensor) -> str:
        return f"gradients[{self.differentiated.index(self.path(tensor))}]"

    def zero_grad(self, step: Step) -> None:
        """Gradients are values here, so there is nothing to clear."""

    def _optimizer(self, step: Step, **more: int) -> str:
        given = step.optimizer
        name, options = f"optimizers.{_OPTIMIZERS[given['kind']]}", {"learning_rate": given["lr"]}
        self.release.require(name)
        if given["kind"] != "sgd":
            options.update(beta_1=given["beta1"], beta_2=given["beta2"], **given.argument("epsilon", "epsilon"))
        else:
            options.update({key: given[key] for key in ("momentum", "nesterov") if given[key]})
        decay = given.argument("weight_decay", "weight_decay")
        if any(decay.values()) or given["kind"] == "adamw":
            self.release.require(name, "weight_decay")
            options.update(decay)
        for option in more:
            self.release.require(name, option)
        return call(f"keras.{name}", **options, **more)

    def update(self, step: Step) -> None:
        if self.instance.trainable:
            pairs = dict.fromkeys(f"({self.gradient(t)}, {self.path(t)})" for t in self.instance.trainable)
            self.emit(*[f"optimizer = {self._optimizer(step)}"] * step.fresh)
            self.emit(f"optimizer.apply_gradients([{', '.join(pairs)}])")

    def fit(self, step: Step) -> None:
        accumulation = {"gradient_accumulation_steps": step.accumulate_steps} if step.accumulate_steps > 1 else {}
        optimizer = [self._optimizer(step, **accumulation)] if self.instance.trainable else []
        model = self._partly_trained() if self.instance.held and not self.release.version_3 else "model"
        # On the other backends, `fit` compiles its step unasked.
        asked = "xla" in self.release.variants or (self.release.backend == "torch" and self.instance.has("compile"))
        options = {"jit_compile": True} if asked else {}
        self.emit(call(f"{model}.compile", *optimizer, loss=_LOSSES[step.loss], **options))
        schedule = {"epochs": step.epochs, "batch_size": step.batch_size, "shuffle": False, "verbose": 0}
        self.emit(call(f"{model}.fit", self._fed(step.x), step.y.data, **schedule))

    def _partly_trained(self) -> str:
        """Keras 2 has no switch for one weight, but its `fit` trains whatever the model lists."""
        self.emit(f"""
            class PartlyTrained(keras.Sequential):
                @property
                def trainable_variables(self):
                    held = [{", ".join(self.paths(self.instance.held))}]
                    return [weight for weight in self.trainable_weights if not any(weight is other for other in held)]
        """)
        self.emit("trained = PartlyTrained([model], name='trained')")
        return "trained"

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
            name = self.built.get(child, child.symbol)
            place = f"get_layer({name!r})" if node.kind == "sequential" else f"layers[{position}]"
            self._find(child, f"{node.symbol}.{place}")


def _takes_indices(node: Node) -> bool:
    return next(leaf for leaf in node.walk() if not leaf.children).kind == "embedding"
