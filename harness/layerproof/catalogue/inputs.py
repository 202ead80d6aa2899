"""A case's inputs: which of them each step feeds to the model, and under which of the layer's names."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from layerproof.catalogue.model import ModelBuilder, Node, located
from layerproof.catalogue.steps import Feed, WrittenStep, find_input
from layerproof.catalogue.tensors import STANDARD_NORMAL, Shape, Tensor, TensorSpec, Values, build_tensor, require_dtype
from layerproof.catalogue.vocabulary import LayerSpec, WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid, suggest


@dataclass(frozen=True)
class _Binding:
    """The names of the case's inputs that one step feeds."""

    first: str
    operands: tuple[tuple[str, str], ...]  # the layer's name for each, and the case's


class InputBuilder:
    """Builds the inputs and the model, each of which takes shapes from the other."""

    def __init__(self, builder: ModelBuilder, model: Any, specs: Mapping[str, TensorSpec], place: Place) -> None:
        self._builder = builder
        self._written_model = model
        self._place = place
        self.layer = builder.single_layer(model, place / "model")
        self.specs = _with_default_input(self.layer, specs)
        self.tensors: dict[str, Tensor] = {}
        self._fitted: set[str] = set()  # the inputs whose dtype and contents their use has decided

    @property
    def first_names(self) -> tuple[str, ...]:
        """The names under which a case's input is the model's first, unless a step names another."""
        return ("x",) if self.layer is None else tuple(dict.fromkeys((self.layer.input_name, "x")))

    def build(self, steps: Sequence[WrittenStep]) -> tuple[Node, dict[int, Feed]]:
        """Return the model, and by position what each step that runs it is fed."""
        for name, spec in self.specs.items():
            if spec.shape is not None or spec.file is not None:
                self._build_tensor(name)
        bindings = self._bindings(steps)
        if not bindings:
            raise (self._place / "steps").error("no step runs the model", "Add `forward: x` or `fit`.")
        first_position, first = next(iter(bindings.items()))
        model = self._model(first, steps[first_position].place)
        feeds: dict[_Binding, Feed] = {}
        for position, binding in bindings.items():
            if binding not in feeds:
                feeds[binding] = self._feed(model, binding, steps[position].place)
        for name, spec in self.specs.items():
            require_dtype(self._tensor(name), spec, self._place / "inputs" / name)
        return model, {position: feeds[binding] for position, binding in bindings.items()}

    def _tensor(self, name: str) -> Tensor:
        return self.tensors.get(name) or self._build_tensor(name)

    def _build_tensor(self, name: str, operand: WeightSpec | None = None) -> Tensor:
        builder, spec, place = self._builder, self.specs[name], self._place / "inputs" / name
        if operand is None:
            tensor = build_tensor(name, spec, None, STANDARD_NORMAL, builder.dtype, builder.grad, place)
        else:
            if not operand.trainable and (spec.grad not in (None, "none") or spec.initial_grad):
                raise place.error(f"`{name}` has no gradient in this use", "Remove `grad` and `initial_grad`.")
            grad = builder.grad if operand.trainable else "none"
            dtype = operand.dtype or builder.dtype
            tensor = build_tensor(name, spec, operand.shape, operand.random, dtype, grad, place)
        if name not in self.tensors:
            builder.meter.add_tensor(tensor, place)
        self.tensors[name] = tensor
        return tensor

    def _bindings(self, steps: Sequence[WrittenStep]) -> dict[int, _Binding]:
        """An input that has the name of one of the layer's operands is fed as that, unless it has another use."""
        named: dict[int, dict[str, str]] = {}
        used = set()
        for position, step in enumerate(steps):
            if step.op == "fit":
                named[position] = {"": find_input(step.body.x, self.specs, step.place / "x")}
                used.add(step.body.y)
            elif step.op == "forward":
                named[position] = self._named(step.body, step.place)
            elif step.op in ("derivative", "second_derivative"):
                named[position] = self._named(step.body.inputs, step.place)
            elif step.op == "backward" and step.body is not None:
                used.update(map(str, step.body.values() if isinstance(step.body, dict) else [step.body]))
        if not named:
            return {}
        used.update(names[""] for names in named.values())
        unclaimed = self.specs.keys() - used
        needs_operands = unclaimed or any(len(names) > 1 for names in named.values())
        operands = self._operand_names(next(iter(named.values()))[""]) if needs_operands else []
        bindings = {}
        for position, names in named.items():
            place, first = steps[position].place, names.pop("")
            for name in sorted(names.keys() - set(operands)):
                known = [*self.first_names, *operands]
                raise (place / name).error(f"the model has no input `{name}`", suggest(name, known))
            fed = ((name, names.get(name, name)) for name in operands if name in names or name in unclaimed)
            bindings[position] = _Binding(first, tuple(fed))
        return bindings

    def _named(self, body: Any, place: Place) -> dict[str, str]:
        """Return the inputs that a step names, with the first under the key ""."""
        if body is not None and not isinstance(body, dict):
            return {"": find_input(body, self.specs, place)}
        names = {}
        for key, name in (body or {}).items():
            names["" if key in self.first_names else key] = find_input(name, self.specs, place / key)
        if self.layer is None and names.keys() - {""}:
            problem = "a container takes one input, `x`"
            raise place.error(problem, "Give its layers' further inputs as `operands`, or make one layer the model.")
        if "" not in names:
            usual = [name for name in self.first_names if name in self.specs]
            if not usual:
                raise place.error("this step needs an input", "Name one, as in `forward: x`.")
            names[""] = usual[0]
        return names

    def _operand_names(self, first: str) -> list[str]:
        if self.layer is None:
            return []
        try:
            specs = self.layer.weights(self._tensor(first).shape)
        except Invalid as invalid:
            raise invalid.at(self._place / "model") from None
        return [name for name, spec in specs.items() if spec.operand]

    def _model(self, binding: _Binding, step: Place) -> Node:
        x = self._tensor(binding.first)
        if not x.shape and (self.layer is None or self.layer.default_input_shape is None):
            raise (self._place / "inputs" / x.name).error("the model's input has no batch axis", "Write `shape: [1]`.")
        options = self._options_for(binding, step)
        return self._builder.node(self._written_model, x.shape, self._place / "model", options, dict(binding.operands))

    def _options_for(self, binding: _Binding, step: Place) -> LayerSpec | None:
        if self.layer is None or not binding.operands:
            return self.layer
        shapes = {key: self.tensors[name].shape for key, name in binding.operands if name in self.tensors}
        with located(step):
            return self.layer.fitted_to(self._tensor(binding.first).shape, shapes)

    def _feed(self, model: Node, binding: _Binding, step: Place) -> Feed:
        if dict(binding.operands).keys() != model.fed.keys():
            problem = "this step feeds other inputs than the first that runs the model"
            raise step.error(problem, "Feed the same ones in each step. `fit` feeds only the first input.")
        if binding.operands and step.keys[-1] == "fit":
            raise step.error("`fit` feeds only the first input", "Give the others as `operands`.")
        options = self._options_for(binding, step)
        shape = self._tensor(binding.first).shape
        output_shapes = model.output_shapes(shape, step, options)
        first = self._first_input(model, binding.first)
        if options is None or not binding.operands:
            return Feed(first, {}, output_shapes)
        specs = options.weights(shape)
        operands = {key: self._operand(key, name, specs[key]) for key, name in binding.operands}
        try:
            options.check_constants(Values({**model.constants, **operands}), shape)
        except Invalid as invalid:
            fed = operands.get(invalid.key or "")
            place = model.place / "operands" if fed is None else self._place / "inputs" / fed.name
            raise invalid.at(place) from None
        return Feed(first, operands, output_shapes)

    def _first_input(self, model: Node, name: str) -> Tensor:
        """Return the input with the dtype, default values and gradient mode that the model's first layer implies."""
        tensor, place = self.tensors[name], self._place / "inputs" / name
        layer = model.layers()[0].options
        if name in self._fitted or layer is None:
            return tensor
        if layer.index_range is not None:
            tensor = replace(tensor, dtype="int64")
            _require_indices(tensor, layer.index_range, place)
        if layer.default_input_shape is not None and model.options is not None:
            weights = Values(model.weights)
            with located(place):
                layer.check_effort(weights, tensor.shape)
                values = None if self.specs[name].is_given else layer.default_input(weights, tensor.shape)
                if values is not None:
                    tensor = replace(tensor, source=values)
                layer.check_input(tensor.array(), tensor.dtype)
        if not layer.input_has_gradient:
            tensor = replace(tensor, grad="none", initial_grad=None)
        self.tensors[name] = tensor
        self._fitted.add(name)
        return tensor

    def _operand(self, key: str, name: str, spec: WeightSpec) -> Tensor:
        """Return the input `name` with the shape, dtype and default values of the operand `key`."""
        place = self._place / "inputs" / name
        if name in self.tensors and self.tensors[name].shape != spec.shape:
            problem = f"`{name}` has the shape {list(self.tensors[name].shape)}, and needs {list(spec.shape)}"
            raise place.error(problem, "Change its shape, or leave `shape` out.")
        if name not in self._fitted:
            self._fitted.add(name)
            return self._build_tensor(name, spec)
        tensor = self.tensors[name]
        if tensor.dtype != (spec.dtype or self._builder.dtype) or (tensor.grad != "none" and not spec.trainable):
            raise place.error(f"`{name}` has another use, and cannot also be `{key}`", "Add an input for it.")
        return tensor


def _with_default_input(layer: LayerSpec | None, specs: Mapping[str, TensorSpec]) -> Mapping[str, TensorSpec]:
    """Give `x` the shape that the layer implies, if any, with as many points as its `values` fill."""
    default: Shape | None = None if layer is None else layer.default_input_shape
    x = specs.get("x")
    if default is None or (x is not None and (x.shape is not None or x.file is not None)):
        return specs
    x = x or TensorSpec()
    count, *point = default
    if x.values:
        count = max(len(x.values) // math.prod(point), 1)
    return {**specs, "x": x.model_copy(update={"shape": (count, *point)})}


def _require_indices(tensor: Tensor, count: int, place: Place) -> None:
    values = tensor.array()
    if not ((values == np.floor(values)) & (values >= 0) & (values < count)).all():
        raise place.error(
            f"`{tensor.name}` must hold whole numbers from 0 to {count - 1}",
            f"Write `integers: {{high: {count - 1}}}`, or give `values`.",
        )
