"""A case's model: a tree of layers and containers, with shapes inferred and weights filled in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any

from layerproof import limits
from layerproof.catalogue.cost import Meter
from layerproof.catalogue.tensors import GradMode, Shape, Tensor, TensorSpec, build_tensor, require_size, spelled_out
from layerproof.catalogue.vocabulary import LayerSpec, Vocabulary, WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid, Record, Text, about, suggest, validate
from layerproof.documents.yaml_reader import plain_scalar

CONTAINERS = ("sequential", "module", "residual")


@dataclass(frozen=True, eq=False)
class Node:
    """A layer or a container. One that is reused stands in the tree more than once, as the same object."""

    kind: str
    name: str
    symbol: str  # an identifier free of the user's text, for generated code
    input_shape: Shape
    place: Place
    options: LayerSpec | None = None
    children: tuple["Node", ...] = ()
    weights: Mapping[str, Tensor] = field(default_factory=dict)
    # Switched-off weights that the case describes all the same. A framework may keep a gradient buffer for them.
    placeholders: Mapping[str, Tensor] = field(default_factory=dict)
    constants: Mapping[str, Tensor] = field(default_factory=dict)  # operands that have no gradient, such as a mask
    trainable: bool = True  # false where the case says so; all below it is then untrainable too

    def walk(self) -> Iterator["Node"]:
        """Every use of every node, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def layers(self) -> list["Node"]:
        return list(dict.fromkeys(node for node in self.walk() if node.options is not None))

    def output_shape(self, shape: Shape, place: Place) -> Shape:
        """Also checks that an input of this shape fits the weights. `place` is where it is fed in."""
        if len(shape) != len(self.input_shape):
            raise self._misfit(shape, place)
        if self.options is None:
            inner = shape
            for child in self.children:
                inner = child.output_shape(inner, place)
            if self.kind == "residual" and inner != shape:
                raise self.place.error(
                    f"`residual` adds its input of shape {list(shape)} to an output of shape {list(inner)}",
                    "Let its layers keep the shape.",
                )
            return inner
        try:
            specs = {} if shape == self.input_shape else self.options.weights(shape)
            output = self.options.output_shape(shape)
        except Invalid as invalid:
            raise invalid.at(self.place) from None
        if shape != self.input_shape:
            built = self.options.weights(self.input_shape)
            resized = any(spec.present and spec.shape != built[name].shape for name, spec in specs.items())
            if resized or self.options.resolved(shape) != self.options.resolved(self.input_shape):
                raise self._misfit(shape, place)
        require_size(output, self.place)
        return output

    def _misfit(self, shape: Shape, place: Place) -> Exception:
        return place.error(
            f"`{self.name}` was built for the shape {list(self.input_shape)}, and here gets {list(shape)}",
            "Keep the rank, and the sizes on which its weights, operands or padding depend, wherever a layer is used.",
        )


class Shared(Record):
    """Keys of any layer or container. They may stand beside its kind, or among a layer's options."""

    name: Annotated[Text | None, about("For `reuse`, and in messages")] = None
    trainable: Annotated[bool, about("False excludes it from training, by the framework's own switch")] = True


_NOTHING_SHARED, _UNDESCRIBED = Shared.model_construct(), TensorSpec.model_construct()


class ModelBuilder:
    def __init__(self, vocabulary: Vocabulary, dtype: str, grad: GradMode) -> None:
        self.vocabulary = vocabulary
        self.dtype = dtype
        self.grad = grad
        self.named: dict[str, Node] = {}
        self.counts: Counter[str] = Counter()
        self.untrainable: list[Node] = []  # those around the node that is being built
        self.meter = Meter()

    def node(self, data: Any, shape: Shape, place: Place) -> Node:
        entry = {data: None} if isinstance(data, str) else dict(data) if isinstance(data, dict) else {}
        shared = {key: entry.pop(key) for key in Shared.model_fields if key in entry}
        if len(entry) != 1:
            raise place.error(
                "expected one layer or container here",
                "Write `batch_norm: {...}` with its options inside, or list several layers under `sequential`.",
            )
        [(kind, body)] = entry.items()
        place /= kind
        if kind == "reuse":
            if str(body) not in self.named:
                raise place.error(f"no earlier layer is named `{body}`", suggest(str(body), self.named))
            if self.untrainable or "trainable" in shared:
                raise place.error("a reused layer cannot be untrainable in one place only", "Say so where it is named.")
            return self.named[str(body)]
        if kind not in CONTAINERS and kind not in self.vocabulary.layers:
            raise place.error(f"unknown layer `{kind}`", suggest(kind, [*self.vocabulary.layers, *CONTAINERS, "reuse"]))
        self.counts[kind] += 1
        symbol = f"{kind}{self.counts[kind]}"
        shared |= {key: body[key] for key in Shared.model_fields if isinstance(body, dict) and key in body}
        common = validate(Shared, shared, place) if shared else _NOTHING_SHARED
        name = common.name if common.name is not None else kind if self.counts[kind] == 1 else symbol
        build = self._container if kind in CONTAINERS else self._layer
        bare = Node(kind, name, symbol, shape, place, trainable=common.trainable)
        self.untrainable += [bare] * (not bare.trainable)
        node = build(bare, body)
        self.untrainable = [around for around in self.untrainable if around is not bare]
        if self.named.setdefault(name, node) is not node:
            raise place.error(f"two layers are named `{name}`", f"Rename one, or write `reuse: {name}` to share it.")
        return node

    def standing_alone(self, data: Any, place: Place) -> LayerSpec | None:
        """The options of a model that is one distribution or transformation. They are needed before its input."""
        for kind, body in ({data: None} if isinstance(data, str) else data if isinstance(data, dict) else {}).items():
            layer = self.vocabulary.layers.get(kind)
            if layer is not None and layer.stands_alone and isinstance(body or {}, dict):
                return validate(layer, _options_in(body or {}), place / kind)
        return None

    def _container(self, bare: Node, body: Any) -> Node:
        if not isinstance(body, list) or not body:
            raise bare.place.error(f"`{bare.kind}` needs a list of layers", "Put each on a line that starts with `- `.")
        children, shape, applied = [], bare.input_shape, 1
        for index, item in enumerate(body):
            children.append(self.node(item, shape, bare.place / index))
            if (applied := applied + sum(1 for _ in children[-1].walk())) > limits.LAYERS:
                raise bare.place.error(f"the model applies more than {limits.LAYERS:,} layers", "Use a smaller model.")
            shape = children[-1].output_shape(shape, bare.place / index)
        node = replace(bare, children=tuple(children))
        if node.kind == "residual":
            node.output_shape(node.input_shape, node.place)
        return node

    def _layer(self, bare: Node, body: Any) -> Node:
        body = {} if body is None else body
        if not isinstance(body, dict):
            raise bare.place.error(f"`{bare.kind}` needs a mapping of options", f"Write `{bare.kind}: {{...}}`.")
        options = validate(self.vocabulary.layers[bare.kind], _options_in(body), bare.place)
        try:
            specs = options.weights(bare.input_shape)
        except Invalid as invalid:
            raise invalid.at(bare.place) from None
        tensors = {}
        for section, operand in (("weights", False), ("operands", True)):
            listed = {key: spec for key, spec in specs.items() if spec.operand == operand}
            place = bare.place / section
            described = _described(section, body.get(section), listed, place)
            for key, spec in listed.items():
                if operand and key in described and not spec.present:
                    raise (place / key).error(f"these options take no `{key}`", "Switch it on, or remove it.")
                if spec.present or (spec.trainable and described.get(key, {}).keys() & {"grad", "initial_grad"}):
                    tensors[key] = self._weight(f"{bare.name}.{key}", spec, described.get(key, {}), place / key)
        constants = {key: tensors.pop(key) for key in list(tensors) if specs[key].operand and not specs[key].trainable}
        try:
            options.check_constants({key: tensor.array() for key, tensor in constants.items()}, bare.input_shape)
        except Invalid as invalid:
            raise invalid.at(bare.place / "operands") from None
        try:
            if options.stands_alone:
                options.check_values({key: tensor.array() for key, tensor in tensors.items()}, self.dtype)
        except Invalid as invalid:
            raise invalid.at(bare.place / "weights") from None
        return replace(
            bare,
            options=options,
            constants=constants,
            weights={key: tensor for key, tensor in tensors.items() if specs[key].present},
            placeholders={key: tensor for key, tensor in tensors.items() if not specs[key].present},
        )

    def _weight(self, name: str, weight: WeightSpec, data: Any, place: Place) -> Tensor:
        spec = validate(TensorSpec, data, place) if data else _UNDESCRIBED
        learns = weight.trainable and weight.differentiable and not self.untrainable
        if not learns and (spec.grad not in (None, "none") or spec.initial_grad):
            raise place.error(f"`{name}` is not trained, and has no gradient", "Remove `grad` and `initial_grad`.")
        grad = self.grad if learns else "none"
        tensor = build_tensor(name, spec, weight.shape, weight.random, self.dtype, grad, place)
        self.meter.add_tensor(tensor, place)
        if data and weight.minimum is not None and (tensor.array() < weight.minimum).any():
            raise place.error(f"`{name}` has values below {weight.minimum:g}", "Use `uniform` or `values`.")
        return tensor if weight.trainable else _as_state(tensor)


@lru_cache(64)  # so that instances which share a tensor go on sharing it
def _as_state(tensor: Tensor) -> Tensor:
    return replace(tensor, trainable=False)


def _options_in(body: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in body.items() if key not in (*Shared.model_fields, "weights", "operands")}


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
    data = {key: spelled_out(value) if isinstance(value, int | float | list) else value for key, value in data.items()}
    for key, value in data.items():
        if key not in specs:
            raise (place / key).error(f"this layer has no {section[:-1]} `{key}`", suggest(key, specs))
        if not isinstance(value, dict):
            raise (place / key).error(f"`{key}` cannot be {value!r:.60}", f"Write `{key}: {{values: [...]}}`.")
    return dict(data)
