"""What a case would cost the reference, counted from shapes while it is read. docs/limits.md defines the measures."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple, TypeVar

from layerproof import limits
from layerproof.catalogue.dtypes import HALF
from layerproof.catalogue.model import Node
from layerproof.catalogue.tensors import Normal, Shape, Tensor, Uniform
from layerproof.documents.document import Place
from layerproof.errors import LayerproofError

T = TypeVar("T")
_OVERHEAD = 1_000  # elements that take as long as applying a layer to none
_PRODUCTS_PER_ELEMENT = 256  # multiplications in a matrix product that take as long as one element of a layer
_SUMS_PER_ELEMENT = 40  # likewise, additions to a gradient
_WORK_IN_HALF = 3  # times that in wider dtypes, for the noise on the dtype's grid
GROWTH_BY_TRANSFORM = 3  # of time and memory, with each further transform of a derivative
_SAMPLE = 16
_SMALLER = "Use smaller tensors, fewer layers or fewer steps."
_CASE_LIMITS = (
    ("parts", limits.CASE_PARTS, "have more than {:,} layers, tensors and steps"),
    ("given", limits.CASE_ELEMENTS, "hold more than {:,} elements that are not random"),
    ("work", limits.CASE_WORK, "pass more than {:,} elements through layers"),
)


@dataclass
class Meter:
    """The cost of one instance so far. Each addition raises once it passes a limit."""

    parts: int = 0
    work: int = 0
    given: int = 0  # elements that stay in memory from loading on
    _held: int = 0
    _observations: int = 0
    _graph: int = 0  # what the largest pass holds
    _is_half: bool = False

    def add_tensor(self, tensor: Tensor, place: Place) -> None:
        self.parts += 1
        self._held += tensor.size
        self._is_half |= tensor.dtype in HALF
        self.given += 0 if isinstance(tensor.source, Normal | Uniform) else tensor.size
        self._check(place)
        if tensor.initial_grad:
            self.add_tensor(tensor.initial_grad, place)

    def add_model(self, model: Node, observe: frozenset[str]) -> None:
        """Note what one pass costs, with an input of the size that the model was built for. Call it before any pass."""
        uses = list(model.walk())
        costs = [_layer_cost(node) for node in uses if node.options]
        weights = [tensor for node in uses for tensor in node.weights.values()]
        self.parts += len(uses)
        self._observe = observe
        self._built_for = math.prod(model.input_shape)
        self._elements = sum(cost.elements for cost in costs)
        self._largest = max((cost.elements for cost in costs), default=0)
        self._work = sum(cost.work for cost in costs)
        self._fixed_work = sum(cost.fixed_work for cost in costs)
        self._weights = list(dict.fromkeys(weights))
        self._learning = [tensor for tensor in self._weights if tensor.grad != "none"]

    def add_passes(self, fed: Shape, output_size: int, times: int, place: Place, *, tracked: bool = False) -> None:
        """Count passes through the whole model, in either direction. `tracked` is true if an input has a gradient."""
        work = self._scaled(self._work, fed) + output_size + self._fixed_work
        self.work += times * work * (_WORK_IN_HALF if self._is_half else 1)
        held = self._elements if tracked or self._learning else self._largest
        self._graph = max(self._graph, self._scaled(held, fed) + output_size)
        self._check(place)

    def add_transforms(self, fed: Shape, output_size: int, count: int, place: Place) -> None:
        """Count what a derivative of `count` transforms takes beyond one forward and one backward pass."""
        growth = GROWTH_BY_TRANSFORM ** (count - 1)
        self._graph = max(self._graph, growth * (self._scaled(self._elements, fed) + output_size))
        self.add_passes(fed, output_size, 2 * (growth - 1), place)

    def _scaled(self, amount: int, fed: Shape) -> int:
        return amount * math.prod(fed) // max(self._built_for, 1)

    def add_observed_pass(self, kind: str, inputs: Sequence[Tensor], output_size: int, place: Place) -> None:
        """Count a forward pass, whose `kind` of tensor is "state", or a backward pass, whose kind is "gradients"."""
        tracked = [tensor for tensor in inputs if tensor.grad != "none"]
        self._held += output_size
        if kind in self._observe:
            observed = self._weights if kind == "state" else tracked + self._learning
            self._observations += len(observed)
            self._held += sum(tensor.size for tensor in observed)
        self.add_passes(inputs[0].shape, output_size, 1, place, tracked=bool(tracked))

    def _check(self, place: Place) -> None:
        if self._held + self._graph > limits.INSTANCE_ELEMENTS:
            raise place.error(f"the instance holds more than {limits.INSTANCE_ELEMENTS:,} elements at once", _SMALLER)
        if self.work > limits.INSTANCE_WORK:
            raise place.error(f"more than {limits.INSTANCE_WORK:,} elements pass through layers", _SMALLER)
        if self._observations > limits.OBSERVATIONS:
            raise place.error(f"more than {limits.OBSERVATIONS:,} tensors are observed", "Narrow `observe`.")


class _LayerCost(NamedTuple):
    elements: int  # of its largest array
    work: int  # that grows with the batch
    fixed_work: int


def _layer_cost(node: Node) -> _LayerCost:
    """Return what one pass through a layer costs."""
    assert node.options is not None
    elements, turns = node.options.workload(node.input_shape)
    weights = sum(tensor.size for tensor in node.weights.values())
    outputs = math.prod(node.options.output_shape(node.input_shape))
    products = math.isqrt(elements * weights * outputs)  # of a matrix product with these three sizes
    repeats = 1 + turns // _SUMS_PER_ELEMENT  # each turn of a loop adds to the whole gradients
    return _LayerCost(
        elements, repeats * elements + products // _PRODUCTS_PER_ELEMENT, repeats * weights + _OVERHEAD * turns
    )


def within_budget(count: int, build: Callable[[int], tuple[T, Meter]], place: Place) -> Iterator[T]:
    """Yield a case's `count` instances, which `build` makes by number, or raise if together they cost too much.

    If those so far point past a limit, a sample decides, so that the refusal comes quickly.
    """
    totals: Counter[str] = Counter()
    sampled = random.Random(0).sample(range(count), min(count, _SAMPLE))

    @cache
    def meter_of(number: int) -> Meter:
        try:
            return build(number)[1]
        except LayerproofError:  # it is reported in its turn
            return Meter()

    for number in range(count):
        instance, meter = build(number)
        for measure, limit, text in _CASE_LIMITS:
            totals[measure] += getattr(meter, measure)
            if totals[measure] * count <= limit * (number + 1):
                continue
            if totals[measure] > limit or count * fmean(getattr(meter_of(n), measure) for n in sampled) > limit:
                problem = f"together, the {count:,} instances {text.format(limit)}"
                raise place.error(problem, "Use fewer values or smaller instances, or split the case.")
        yield instance
