"""A case's model: a tree of layers and containers, with shapes inferred and weights filled in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated

from layerproof.catalogue.tensors import Shape, Tensor, require_size
from layerproof.catalogue.vocabulary import OUTPUT, LayerSpec, WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid, Record, Text, about

CONTAINERS = ("sequential", "module", "residual", "checkpoint")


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
        """Return the shape of each output, or raise at `place` if a first input of `shape` does not fit the weights.

        `options` are the layer's, as fitted to the operands that are fed with that input.
        """
        options = options or self.options
        with located(self.place):
            if len(shape) != len(self.input_shape) or (options and not self._serves(options, shape)):
                other = f"the shape {list(self.input_shape)}, and here gets {list(shape)}"
                raise place.error(
                    f"`{self.name}` was built for {'operands of other shapes' if shape == self.input_shape else other}",
                    "Keep the rank, and the sizes on which its weights, operands or padding depend, "
                    "wherever a layer is used.",
                )
            if options:
                outputs = options.output_shapes(shape)
                for output in outputs.values():
                    require_size(output, self.place)
                return outputs
        inner = shape
        for child in self.children:
            inner = child.output_shape(inner, place)
        if self.kind == "residual" and inner != shape:
            problem = f"`residual` adds its input of shape {list(shape)} to an output of shape {list(inner)}"
            raise self.place.error(problem, "Let its layers keep the shape.")
        return {OUTPUT: inner}

    def _serves(self, options: LayerSpec, shape: Shape) -> bool:
        """Return whether the layer that was built for the first input also serves for this one."""
        if self.options is None or (shape == self.input_shape and options is self.options):
            return True
        built = self.options.weights(self.input_shape)
        held = {name: spec for name, spec in options.weights(shape).items() if spec.present and name not in self.fed}
        if any(spec.shape != built[name].shape for name, spec in held.items()):
            return False
        before = vars(self.options) | self.options.resolved(self.input_shape)
        now = vars(options) | options.resolved(shape)
        return all(now[key] == before[key] for key in now if not (self.fed and key in options.varying_options))


class Shared(Record):
    """Keys of any layer or container. They may stand beside its kind, or among a layer's options."""

    name: Annotated[Text | None, about("For `reuse`, and in messages")] = None
    trainable: Annotated[bool, about("False excludes it from training, by the framework's own switch")] = True


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Report a layer's `Invalid` at a place in the case."""
    try:
        yield
    except Invalid as invalid:
        raise invalid.at(place) from None
