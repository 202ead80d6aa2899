"""A case's model: a tree of layers and containers, with shapes inferred and weights filled in."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any

from layerproof import limits
from layerproof.catalogue.cost import Meter
from layerproof.catalogue.tensors import (
    GradMode,
    Shape,
    Tensor,
    TensorSpec,
    Values,
    build_tensor,
    expand_contents,
    require_dtype,
    require_size,
)
from layerproof.catalogue.vocabulary import OUTPUT, LayerSpec, Vocabulary, WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid, Record, Text, about, suggest, validate
from layerproof.documents.yaml_io import plain_scalar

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
    weights: Mapping[str, Tensor] = field(default_factory=dict)  # with the held operands that have a gradient
    # Switched-off weights that the case describes all the same. A framework may keep a gradient buffer for them.
    placeholders: Mapping[str, Tensor] = field(default_factory=dict)
    constants: Mapping[str, Tensor] = field(default_factory=dict)  # held operands without a gradient, such as a mask
    operands: tuple[str, ...] = ()  # the names of its inputs after the first, whether held or fed
    fed: Mapping[str, WeightSpec] = field(default_factory=dict)  # the operands that steps feed, as in the first step
    trainable: bool = True  # false where the case says so; all below it is then untrainable too

    def walk(self) -> Iterator["Node"]:
        """Yield every use of every node, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def layers(self) -> list["Node"]:
        return list(dict.fromkeys(node for node in self.walk() if node.options is not None))

    def output_shape(self, shape: Shape, place: Place) -> Shape:
        """Return the shape of the first output."""
        return self.output_shapes(shape, place)[OUTPUT]

    def output_shapes(self, shape: Shape, place: Place, options: LayerSpec | None = None) -> dict[str, Shape]:
        """Return the shape of each output, or raise if an input of this shape does not fit the weights.

        Args:
            shape: That of the first input.
            place: The step that feeds it.
            options: The layer's options as fitted to the operands of that step.
        """
        if len(shape) != len(self.input_shape):
            raise self._shape_error(shape, place)
        if self.options is None:
            return {OUTPUT: self._container_output(shape, place)}
        options = options or self.options
        try:
            if shape != self.input_shape or options is not self.options:
                self._require_same_layer(options, shape, place)
            outputs = options.output_shapes(shape)
        except Invalid as invalid:
            raise invalid.at(self.place) from None
        for output in outputs.values():
            require_size(output, self.place)
        return outputs

    def _container_output(self, shape: Shape, place: Place) -> Shape:
        inner = shape
        for child in self.children:
            inner = child.output_shape(inner, place)
        if self.kind == "residual" and inner != shape:
            raise self.place.error(
                f"`residual` adds its input of shape {list(shape)} to an output of shape {list(inner)}",
                "Let its layers keep the shape.",
            )
        return inner

    def _require_same_layer(self, options: LayerSpec, shape: Shape, place: Place) -> None:
        """Raise unless the layer that was built for the first input also serves for this one."""
        assert self.options is not None
        built = self.options.weights(self.input_shape)
        for name, spec in options.weights(shape).items():
            if spec.present and name not in self.fed and spec.shape != built[name].shape:
                raise self._shape_error(shape, place)
        before = {**vars(self.options), **self.options.resolved(self.input_shape)}
        now = {**vars(options), **options.resolved(shape)}
        may_vary = options.varying_options if self.fed else ()
        if any(now[key] != before[key] for key in now if key not in may_vary):
            raise self._shape_error(shape, place)

    def _shape_error(self, shape: Shape, place: Place) -> Exception:
        problem = f"`{self.name}` was built for the shape {list(self.input_shape)}, and here gets {list(shape)}"
        if shape == self.input_shape:
            problem = f"`{self.name}` was built for operands of other shapes"
        return place.error(
            problem,
            "Keep the rank, and the sizes on which its weights, operands or padding depend, wherever a layer is used.",
        )


class Shared(Record):
    """Keys of any layer or container. They may stand beside its kind, or among a layer's options."""

    name: Annotated[Text | None, about("For `reuse`, and in messages")] = None
    trainable: Annotated[bool, about("False excludes it from training, by the framework's own switch")] = True


_NOTHING_SHARED = Shared.model_construct()
_UNDESCRIBED = TensorSpec.model_construct()
_NOT_OPTIONS = (*Shared.model_fields, "weights", "operands")


class ModelBuilder:
    def __init__(self, vocabulary: Vocabulary, dtype: str, grad: GradMode) -> None:
        self.vocabulary = vocabulary
        self.dtype = dtype
        self.grad = grad
        self.named: dict[str, Node] = {}
        self.counts: Counter[str] = Counter()
        self.untrainable = False  # the node that is being built is, or one around it
        self.meter = Meter()

    def single_layer(self, data: Any, place: Place) -> LayerSpec | None:
        """Return the options of a model that is one layer. They are needed before its inputs can be built."""
        entry = {data: None} if isinstance(data, str) else data if isinstance(data, dict) else {}
        kinds = [key for key in entry if key not in Shared.model_fields]
        if len(kinds) != 1 or kinds[0] in CONTAINERS or kinds[0] not in self.vocabulary.layers:
            return None
        return self._options(kinds[0], entry[kinds[0]], place / kinds[0])

    def node(
        self, data: Any, shape: Shape, place: Place, options: LayerSpec | None = None, fed: Collection[str] = ()
    ) -> Node:
        """Build a layer or a container for an input of this shape.

        For a model that is one layer, `options` are its validated options, and `fed` the operands that steps feed.
        """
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
        bare = Node(kind, name, symbol, shape, place, trainable=common.trainable)
        outside = self.untrainable
        self.untrainable = outside or not bare.trainable
        if kind in CONTAINERS:
            node = self._container(bare, body)
        else:
            node = self._layer(bare, options or self._options(kind, body, place), body or {}, fed)
        self.untrainable = outside
        if self.named.setdefault(name, node) is not node:
            raise place.error(f"two layers are named `{name}`", f"Rename one, or write `reuse: {name}` to share it.")
        return node

    def _container(self, bare: Node, body: Any) -> Node:
        if not isinstance(body, list) or not body:
            raise bare.place.error(f"`{bare.kind}` needs a list of layers", "Put each on a line that starts with `- `.")
        children = []
        shape = bare.input_shape
        applied = 1
        for index, item in enumerate(body):
            child = self.node(item, shape, bare.place / index)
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
        body = {} if body is None else body
        if not isinstance(body, dict):
            raise place.error(f"`{kind}` needs a mapping of options", f"Write `{kind}: {{...}}`.")
        options = {key: value for key, value in body.items() if key not in _NOT_OPTIONS}
        return validate(self.vocabulary.layers[kind], options, place)

    def _layer(self, bare: Node, options: LayerSpec, body: Mapping[str, Any], fed: Collection[str]) -> Node:
        with located(bare.place):
            specs = options.weights(bare.input_shape)
        tensors = {}
        for section, operand in (("weights", False), ("operands", True)):
            listed = {key: spec for key, spec in specs.items() if spec.operand == operand}
            place = bare.place / section
            described = _described(section, body.get(section), listed, place)
            for key, spec in listed.items():
                if operand and (key in described or key in fed) and not spec.present:
                    raise (place / key).error(f"these options take no `{key}`", "Switch it on, or remove it.")
                if key in fed and key in described:
                    raise (place / key).error(f"`{key}` is both an operand and an input", "Remove one of them.")
                has_buffer = spec.trainable and described.get(key, {}).keys() & {"grad", "initial_grad"}
                if key not in fed and (spec.present or has_buffer):
                    tensors[key] = self._weight(f"{bare.name}.{key}", spec, described.get(key, {}), place / key)
        constants = {key: tensors.pop(key) for key in list(tensors) if specs[key].operand and not specs[key].trainable}
        if not fed:  # otherwise each step's operands are checked together
            with located(bare.place / "operands"):
                options.check_constants(Values(constants), bare.input_shape)
        with located(bare.place / "weights"):
            options.check_weights(Values(tensors), self.dtype)
        return replace(
            bare,
            options=options,
            constants=constants,
            weights={key: tensor for key, tensor in tensors.items() if specs[key].present},
            placeholders={key: tensor for key, tensor in tensors.items() if not specs[key].present},
            operands=tuple(key for key, spec in specs.items() if spec.operand and spec.present),
            fed={key: spec for key, spec in specs.items() if key in fed},
        )

    def _weight(self, name: str, weight: WeightSpec, data: Any, place: Place) -> Tensor:
        spec = validate(TensorSpec, data, place) if data else _UNDESCRIBED
        learns = weight.trainable and weight.differentiable and not self.untrainable
        if not learns and (spec.grad not in (None, "none") or spec.initial_grad):
            raise place.error(f"`{name}` is not trained, and has no gradient", "Remove `grad` and `initial_grad`.")
        grad = self.grad if learns else "none"
        tensor = build_tensor(name, spec, weight.shape, weight.random, weight.dtype or self.dtype, grad, place)
        self.meter.add_tensor(tensor, place)
        require_dtype(tensor, spec, place)
        if data and weight.minimum is not None and (tensor.array() < weight.minimum).any():
            raise place.error(f"`{name}` has values below {weight.minimum:g}", "Use `uniform` or `values`.")
        return tensor if weight.trainable else _as_state(tensor)


@lru_cache(64)  # so that instances which share a tensor go on sharing it
def _as_state(tensor: Tensor) -> Tensor:
    return replace(tensor, trainable=False)


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Report a layer's `Invalid` at a place in the case."""
    try:
        yield
    except Invalid as invalid:
        raise invalid.at(place) from None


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
    data = {
        key: expand_contents(value) if isinstance(value, int | float | list) else value for key, value in data.items()
    }
    for key, value in data.items():
        if key not in specs:
            raise (place / key).error(f"this layer has no {section[:-1]} `{key}`", suggest(key, specs))
        if not isinstance(value, dict):
            raise (place / key).error(f"`{key}` cannot be {value!r:.60}", f"Write `{key}: {{values: [...]}}`.")
    return dict(data)
