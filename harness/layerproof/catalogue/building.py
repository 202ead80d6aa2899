"""Building a case's model and its inputs, each of which takes shapes from the other."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from layerproof import limits
from layerproof.catalogue.cost import Meter
from layerproof.catalogue.model import CONTAINERS, Node, Shared, located
from layerproof.catalogue.steps import Feed, WrittenStep, find_input
from layerproof.catalogue.tensors import (
    STANDARD_NORMAL,
    GradMode,
    Shape,
    Tensor,
    TensorSpec,
    Values,
    build_tensor,
    expand_contents,
    require_dtype,
)
from layerproof.catalogue.vocabulary import LayerSpec, Vocabulary, WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid, suggest, validate
from layerproof.documents.yaml_io import plain_scalar

_SHARED_KEYS = tuple(Shared.model_fields)
_NOT_OPTIONS = (*_SHARED_KEYS, "weights", "operands")
_NOTHING_SHARED = Shared.model_construct()
_UNDESCRIBED = TensorSpec.model_construct()
_NO_GRADIENT = "Remove `grad` and `initial_grad`."

# The case's inputs that one step feeds: the first, and the others by the layer's names for them.
_Binding = tuple[str, dict[str, str]]


class ModelBuilder:
    """Builds the `model` and the `inputs` of the case at `place`, for one instance."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        model: Any,
        inputs: dict[str, TensorSpec],
        dtype: str,
        grad: GradMode,
        fresh: bool,
        place: Place,
    ) -> None:
        self._layers = vocabulary.layers
        self._written = model
        self._dtype = dtype
        self._grad = grad
        self._fresh = fresh
        self._place = place
        self._named: dict[str, Node] = {}
        self._counts: Counter[str] = Counter()
        self._fitted: set[str] = set()  # the inputs whose dtype and contents their use has decided
        self.meter = Meter()
        self.inputs: dict[str, Tensor] = {}
        self.layer: LayerSpec | None = None  # the options of a model that is one layer
        match _entry(model):
            case [(kind, body)], _ if kind in self._layers and kind not in CONTAINERS:
                self.layer = self._options(kind, body, place / "model" / kind)
        self.specs = _with_default_input(self.layer, inputs)
        # The names under which an input is the model's first, unless a step names another.
        self.first_names = list(dict.fromkeys((self.layer.input_name if self.layer else "x", "x")))

    def build(self, steps: Sequence[WrittenStep]) -> tuple[Node, dict[int, Feed]]:
        """Return the model, and by position what each step that runs it is fed."""
        for name, spec in self.specs.items():
            if spec.has_shape:
                self._input(name)
        bindings = self._bindings(steps)
        position, (first, operands) = next(iter(bindings.items()))
        shape = self._input(first).shape
        if not shape and (self.layer is None or self.layer.default_input_shape is None):
            raise (self._place / "inputs" / first).error("the model's input has no batch axis", "Write `shape: [1]`.")
        options = self._fitted_layer(shape, operands, steps[position].place)
        model = self._node(self._written, shape, self._place / "model", True, options, operands)
        feeds = {}
        distinct: dict[object, Feed] = {}  # thousands of steps may feed the same inputs
        for position, (first, operands) in bindings.items():
            key = (first, *operands.items())
            if key not in distinct:
                distinct[key] = self._feed(model, first, operands, steps[position].place)
            feeds[position] = distinct[key]
        for name, spec in self.specs.items():
            require_dtype(self._input(name), spec, self._place / "inputs" / name)
        return model, feeds

    # The model.

    def _node(
        self, data: Any, shape: Shape, place: Place, learns: bool, options: LayerSpec | None, fed: Collection[str] = ()
    ) -> Node:
        """Build a layer or a container. `learns` is false in an untrainable one, and steps feed the operands `fed`."""
        entries, shared = _entry(data)
        if len(entries) != 1:
            remedy = "Write `batch_norm: {...}` with its options inside, or list several layers under `sequential`."
            raise place.error("expected one layer or container here", remedy)
        [(kind, body)] = entries
        place /= kind
        if kind == "reuse":
            if str(body) not in self._named:
                raise place.error(f"no earlier layer is named `{body}`", suggest(str(body), self._named))
            if not learns or "trainable" in shared:
                raise place.error("a reused layer cannot be untrainable in one place only", "Say so where it is named.")
            return self._named[str(body)]
        if kind not in CONTAINERS and kind not in self._layers:
            raise place.error(f"unknown layer `{kind}`", suggest(kind, [*self._layers, *CONTAINERS, "reuse"]))
        self._counts[kind] += 1
        symbol = f"{kind}{self._counts[kind]}"
        shared |= {key: body[key] for key in _SHARED_KEYS if isinstance(body, dict) and key in body}
        common = validate(Shared, shared, place) if shared else _NOTHING_SHARED
        name = common.name if common.name is not None else kind if self._counts[kind] == 1 else symbol
        node = Node(kind, name, symbol, shape, place, trainable=common.trainable)
        learns &= node.trainable
        if kind in CONTAINERS:
            node = self._container(node, body, learns)
        else:
            node = self._layer(node, options or self._options(kind, body, place), body or {}, learns, fed)
        if self._named.setdefault(name, node) is not node:
            raise place.error(f"two layers are named `{name}`", f"Rename one, or write `reuse: {name}` to share it.")
        return node

    def _container(self, bare: Node, body: Any, learns: bool) -> Node:
        if not isinstance(body, list) or not body:
            raise bare.place.error(f"`{bare.kind}` needs a list of layers", "Put each on a line that starts with `- `.")
        children = []
        shape = bare.input_shape
        applied = 1
        for index, item in enumerate(body):
            child = self._node(item, shape, bare.place / index, learns, None)
            children.append(child)
            applied += sum(1 for _ in child.walk())
            if applied > limits.LAYERS:
                raise bare.place.error(f"the model applies more than {limits.LAYERS:,} layers", "Use a smaller model.")
            shape, *others = child.output_shapes(shape, bare.place / index).values()
            if others:
                problem = f"`{child.name}` has several outputs, and a container passes on only one"
                raise child.place.error(problem, "Write it directly under `model`, or switch its further outputs off.")
        node = replace(bare, children=tuple(children))
        if node.kind == "residual":
            node.output_shape(node.input_shape, node.place)
        return node

    def _options(self, kind: str, body: Any, place: Place) -> LayerSpec:
        if not isinstance(body, dict | None):
            raise place.error(f"`{kind}` needs a mapping of options", f"Write `{kind}: {{...}}`.")
        options = {key: value for key, value in (body or {}).items() if key not in _NOT_OPTIONS}
        return validate(self._layers[kind], options, place)

    def _layer(self, bare: Node, options: LayerSpec, body: Any, learns: bool, fed: Collection[str]) -> Node:
        with located(bare.place):
            specs = options.weights(bare.input_shape)
        tensors: dict[str, Tensor] = {}
        constants: dict[str, Tensor] = {}
        for section, operand in (("weights", False), ("operands", True)):
            listed = {key: spec for key, spec in specs.items() if spec.operand == operand}
            place = bare.place / section
            described = _described(section, body.get(section), listed, place)
            for key, spec in listed.items():
                if operand and (key in described or key in fed) and not spec.present:
                    raise (place / key).error(f"these options take no `{key}`", "Switch it on, or remove it.")
                if key in fed and key in described:
                    raise (place / key).error(f"`{key}` is both an operand and an input", "Remove one of them.")
                data = described.get(key, {})
                if key not in fed and (spec.present or (spec.trainable and data.keys() & {"grad", "initial_grad"})):
                    held = constants if operand and not spec.trainable else tensors
                    held[key] = self._weight(f"{bare.name}.{key}", spec, data, learns, place / key)
        if not fed:  # otherwise each step's operands are checked together
            with located(bare.place / "operands"):
                options.check_constants(Values(constants), bare.input_shape)
        with located(bare.place / "weights"):
            options.check_weights(Values(tensors), self._dtype)
        return replace(
            bare,
            options=options,
            constants=constants,
            weights={key: tensor for key, tensor in tensors.items() if specs[key].present},
            placeholders={key: tensor for key, tensor in tensors.items() if not specs[key].present},
            operands=tuple(key for key, spec in specs.items() if spec.operand and spec.present),
            fed={key: spec for key, spec in specs.items() if key in fed},
        )

    def _weight(self, name: str, weight: WeightSpec, data: Any, learns: bool, place: Place) -> Tensor:
        spec = validate(TensorSpec, data, place) if data else _UNDESCRIBED
        learns = learns and weight.trainable and weight.differentiable
        if spec.wants_gradient and not learns:
            raise place.error(f"`{name}` is not trained, and has no gradient", _NO_GRADIENT)
        grad = self._grad if learns else "none"
        source = weight.random
        if self._fresh and (weight.trainable if weight.operand else spec.sources):
            remedy = "Give no values for weights, and feed each operand that has a gradient as an input."
            raise place.error(f"a fresh model is not loaded, so it cannot hold `{name}` as given", remedy)
        if self._fresh and weight.default is not None:
            source = weight.default
        tensor = build_tensor(name, spec, weight.shape, source, weight.dtype or self._dtype, grad, place)
        self.meter.add_tensor(tensor, place)
        require_dtype(tensor, spec, place)
        if data and weight.minimum is not None and (tensor.array() < weight.minimum).any():
            raise place.error(f"`{name}` has values below {weight.minimum:g}", "Use `uniform` or `values`.")
        return tensor if weight.trainable else replace(tensor, trainable=False)

    # The inputs.

    def _input(self, name: str) -> Tensor:
        if name not in self.inputs:
            spec, place = self.specs[name], self._place / "inputs" / name
            self.inputs[name] = build_tensor(name, spec, None, STANDARD_NORMAL, self._dtype, self._grad, place)
            self.meter.add_tensor(self.inputs[name], place)
        return self.inputs[name]

    def _bindings(self, steps: Sequence[WrittenStep]) -> dict[int, _Binding]:
        """Return by position what each step that runs the model feeds.

        An input that has the name of one of the layer's operands is fed as that, unless it has another use.
        """
        named: dict[int, _Binding] = {}
        used = set()
        for position, (op, body, place) in enumerate(steps):
            if op == "fit":
                named[position] = find_input(body.x, self.specs, place / "x"), {}
                used.add(body.y)
            elif op in ("forward", "derivative", "second_derivative"):
                named[position] = self._named_by(body if op == "forward" else body.inputs, place)
            elif op == "backward" and body is not None:
                used.update(map(str, body.values() if isinstance(body, dict) else [body]))
        if not named:
            raise (self._place / "steps").error("no step runs the model", "Add `forward: x` or `fit`.")
        firsts = [first for first, _ in named.values()]
        unclaimed = self.specs.keys() - used.union(firsts)
        if self.layer is None or not (unclaimed or any(others for _, others in named.values())):
            return named
        with located(self._place / "model"):
            operands = [key for key, spec in self.layer.weights(self._input(firsts[0]).shape).items() if spec.operand]
        for position, (first, others) in named.items():
            for key in sorted(others.keys() - set(operands)):
                remedy = suggest(key, self.first_names + operands)
                raise (steps[position].place / key).error(f"the model has no input `{key}`", remedy)
            named[position] = first, {key: others.get(key, key) for key in operands if key in {*others, *unclaimed}}
        return named

    def _named_by(self, body: Any, place: Place) -> _Binding:
        if not isinstance(body, dict | None):
            return find_input(body, self.specs, place), {}
        names = {key: find_input(name, self.specs, place / key) for key, name in (body or {}).items()}
        firsts = [names.pop(key) for key in reversed(list(names)) if key in self.first_names]
        if self.layer is None and names:
            remedy = "Give its layers' further inputs as `operands`, or make one layer the model."
            raise place.error("a container takes one input, `x`", remedy)
        firsts += [name for name in self.first_names if name in self.specs]
        if not firsts:
            raise place.error("this step needs an input", "Name one, as in `forward: x`.")
        return firsts[0], names

    def _fitted_layer(self, shape: Shape, operands: Mapping[str, str], step: Place) -> LayerSpec | None:
        if self.layer is None or not operands:
            return self.layer
        shapes = {key: self.inputs[name].shape for key, name in operands.items() if name in self.inputs}
        with located(step):
            return self.layer.fitted_to(shape, shapes)

    def _feed(self, model: Node, first: str, names: Mapping[str, str], step: Place) -> Feed:
        if names.keys() != model.fed.keys():
            problem = "this step feeds other inputs than the first that runs the model"
            raise step.error(problem, "Feed the same ones in each step. `fit` feeds only the first input.")
        if names and step.keys[-1] == "fit":
            raise step.error("`fit` feeds only the first input", "Give the others as `operands`.")
        shape = self._input(first).shape
        options = self._fitted_layer(shape, names, step)
        output_shapes = model.output_shapes(shape, step, options)
        if 0 in shape and (step.keys[-1] == "fit" or not _takes_empty_batch(model, output_shapes)):
            remedy = "Give it a sample. An empty batch suits a pass through layers that give a result for each sample."
            raise step.error(f"`{first}` is an empty batch", remedy)
        x = self._first_input(model, first)
        if options is None or not names:
            return Feed(x, {}, output_shapes)
        specs = options.weights(shape)
        operands = {key: self._operand(key, name, specs[key]) for key, name in names.items()}
        try:
            options.check_constants(Values({**model.constants, **operands}), shape)
        except Invalid as invalid:
            name = names.get(invalid.key or "")
            raise invalid.at(model.place / "operands" if name is None else self._place / "inputs" / name) from None
        return Feed(x, operands, output_shapes)

    def _first_input(self, model: Node, name: str) -> Tensor:
        """Return the input with the dtype, default values and gradient mode that the model's first layer implies."""
        tensor, place = self.inputs[name], self._place / "inputs" / name
        layer = model.layers()[0].options
        if name in self._fitted or layer is None:
            return tensor
        if (count := layer.index_range) is not None:
            tensor = replace(tensor, dtype="int64")
            indices = tensor.array()
            if not ((indices == np.floor(indices)) & (indices >= 0) & (indices < count)).all():
                remedy = f"Write `integers: {{high: {count - 1}}}`, or give `values`."
                raise place.error(f"`{name}` must hold whole numbers from 0 to {count - 1}", remedy)
        if layer.default_input_shape is not None and model.options is not None:
            weights = Values(model.weights)
            with located(place):
                layer.check_effort(weights, tensor.shape)
                is_given = self.specs[name].sources or self.specs[name].among
                if not is_given and (values := layer.default_input(weights, tensor.shape)) is not None:
                    tensor = replace(tensor, source=values)
                layer.check_input(tensor.array(), tensor.dtype)
        self.inputs[name] = tensor if layer.input_has_gradient else replace(tensor, grad="none", initial_grad=None)
        self._fitted.add(name)
        return self.inputs[name]

    def _operand(self, key: str, name: str, operand: WeightSpec) -> Tensor:
        """Return the input `name` with the shape, dtype and default values of the operand `key`."""
        spec, place = self.specs[name], self._place / "inputs" / name
        dtype = operand.dtype or self._dtype
        built = self.inputs.get(name)
        if built and built.shape != operand.shape:
            problem = f"`{name}` has the shape {list(built.shape)}, and needs {list(operand.shape)}"
            raise place.error(problem, "Change its shape, or leave `shape` out.")
        if built and name in self._fitted:
            if built.dtype != dtype or (built.grad != "none" and not operand.trainable):
                raise place.error(f"`{name}` has another use, and cannot also be `{key}`", "Add an input for it.")
            return built
        if spec.wants_gradient and not operand.trainable:
            raise place.error(f"`{name}` has no gradient in this use", _NO_GRADIENT)
        grad = self._grad if operand.trainable else "none"
        self.inputs[name] = build_tensor(name, spec, operand.shape, operand.random, dtype, grad, place)
        self._fitted.add(name)
        if not built:
            self.meter.add_tensor(self.inputs[name], place)
        return self.inputs[name]


def _takes_empty_batch(model: Node, output_shapes: Mapping[str, Shape]) -> bool:
    layers = [node.options for node in model.layers() if node.options]
    return all(0 in shape for shape in output_shapes.values()) and not any(layer.feature for layer in layers)


def _entry(data: Any) -> tuple[list[tuple[str, Any]], dict[str, Any]]:
    """Split a node as written into its kind with its body, of which there should be one, and the keys of `Shared`."""
    entry = {data: None} if isinstance(data, str) else dict(data) if isinstance(data, dict) else {}
    shared = {key: entry.pop(key) for key in _SHARED_KEYS if key in entry}
    return list(entry.items()), shared


def _described(section: str, data: Any, specs: Mapping[str, WeightSpec], place: Place) -> dict[str, dict[str, Any]]:
    if data in (None, "random"):
        return {}
    if data == "default":
        if not specs or any(spec.default is None for spec in specs.values()):
            raise place.error("frameworks share no default weights for this layer", "Leave `weights` out.")
        return {key: {"constant": spec.default} for key, spec in specs.items()}
    if not isinstance(data, dict):
        raise place.error(f"`{section}` cannot be {data!r:.60}", f"Give the {section} by name.")
    data = {key: plain_scalar(value) if isinstance(value, str) else value for key, value in data.items()}
    for key, value in data.items():
        if key not in specs:
            raise (place / key).error(f"this layer has no {section[:-1]} `{key}`", suggest(key, specs))
        if not isinstance(value, int | float | list | dict):
            raise (place / key).error(f"`{key}` cannot be {value!r:.60}", f"Write `{key}: {{values: [...]}}`.")
    return {key: expand_contents(value) for key, value in data.items()}


def _with_default_input(layer: LayerSpec | None, specs: dict[str, TensorSpec]) -> dict[str, TensorSpec]:
    """Give `x` the shape that the layer implies, if any, with as many points as its `values` fill."""
    x = specs.get("x", _UNDESCRIBED)
    if layer is None or x.has_shape or (default := layer.default_input_shape) is None:
        return specs
    count = max(len(x.values) // math.prod(default[1:]), 1) if x.values else default[0]
    return {**specs, "x": x.model_copy(update={"shape": (count, *default[1:])})}
