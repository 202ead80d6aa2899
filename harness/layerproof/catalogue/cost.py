"""What a case would cost the reference, counted from shapes while it is read. docs/limits.md defines the measures."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress

from layerproof import limits
from layerproof.catalogue.tensors import Normal, Shape, Tensor, Uniform
from layerproof.documents.document import Place
from layerproof.errors import LayerproofError

_OVERHEAD = 1_000  # elements that take as long as applying a layer to none
_SAMPLE = 16
_SMALLER = "Use smaller tensors, fewer layers or fewer steps."


class Meter:
    """The cost of one instance so far. Each addition raises once it passes a limit."""

    def __init__(self) -> None:
        self.parts = 0
        self.given = 0  # elements that stay in memory from loading on
        self.work = 0
        self._observe: frozenset[str] = frozenset()
        self._held = 0
        self._graph = 0  # what the largest pass keeps for its backward
        self._observations = 0
        self._weights: list[Tensor] = []
        self._learning: list[Tensor] = []
        # Of one pass, with an input of the size that the model was built for.
        self._built_for = self._elements = self._iterations = self._applied_weights = 0

    def add_tensor(self, tensor: Tensor, place: Place) -> None:
        self.parts += 1
        self._held += tensor.size
        self.given += 0 if isinstance(tensor.source, Normal | Uniform) else tensor.size
        self._check(place)
        if tensor.initial_grad:
            self.add_tensor(tensor.initial_grad, place)

    def add_model(
        self,
        input_shape: Shape,
        workloads: Sequence[tuple[int, int]],
        weights: Sequence[Tensor],
        observe: frozenset[str],
    ) -> None:
        """Note what one pass costs. `workloads` and `weights` hold those of each use of each layer."""
        self._observe = observe
        self._built_for = math.prod(input_shape)
        self._elements = sum(elements for elements, _ in workloads)
        self._iterations = sum(iterations for _, iterations in workloads)
        self._applied_weights = sum(tensor.size for tensor in weights)
        self._weights = list(dict.fromkeys(weights))
        self._learning = [tensor for tensor in self._weights if tensor.grad != "none"]

    def add_passes(self, fed: Shape, output_size: int, times: int, place: Place, *, tracked: bool = False) -> None:
        """Count passes through the whole model, in either direction. `tracked` is true if an input has a gradient."""
        elements = self._elements * math.prod(fed) // self._built_for + output_size
        self.work += times * (elements + self._applied_weights + _OVERHEAD * self._iterations)
        if tracked or self._learning:
            self._graph = max(self._graph, elements)
        self._check(place)

    def add_forward(self, inputs: Sequence[Tensor], output_size: int, place: Place) -> None:
        self._held += output_size
        self._add_observed("state", self._weights)
        tracked = any(tensor.grad != "none" for tensor in inputs)
        self.add_passes(inputs[0].shape, output_size, 1, place, tracked=tracked)

    def add_backward(self, inputs: Sequence[Tensor], output_size: int, place: Place) -> None:
        self._held += output_size
        self._add_observed("gradients", [tensor for tensor in inputs if tensor.grad != "none"] + self._learning)
        self.add_passes(inputs[0].shape, output_size, 1, place)

    def _add_observed(self, kind: str, tensors: list[Tensor]) -> None:
        if kind in self._observe:
            self._observations += len(tensors)
            self._held += sum(tensor.size for tensor in tensors)

    def _check(self, place: Place) -> None:
        if self._held + self._graph > limits.INSTANCE_ELEMENTS:
            raise place.error(f"the instance holds more than {limits.INSTANCE_ELEMENTS:,} elements at once", _SMALLER)
        if self.work > limits.INSTANCE_WORK:
            raise place.error(f"more than {limits.INSTANCE_WORK:,} elements pass through layers", _SMALLER)
        if self._observations > limits.OBSERVATIONS:
            raise place.error(f"more than {limits.OBSERVATIONS:,} tensors are observed", "Narrow `observe`.")


class Budget:
    """The cost of all of a case's instances. `measure` builds the one of a given number, and returns its meter."""

    _LIMITS = (
        ("parts", limits.CASE_PARTS, "have more than {:,} layers, tensors and steps"),
        ("given", limits.CASE_ELEMENTS, "hold more than {:,} elements that are not random"),
        ("work", limits.CASE_WORK, "pass more than {:,} elements through layers"),
    )

    def __init__(self, count: int, measure: Callable[[int], Meter], place: Place) -> None:
        self._count = count
        self._measure = measure
        self._place = place
        self._totals = {name: 0 for name, _, _ in self._LIMITS}
        self._spent = 0
        self._sample: list[Meter] | None = None

    def spend(self, meter: Meter) -> None:
        """Add an instance. If those so far point past a limit, a sample decides, so that the refusal comes quickly."""
        self._spent += 1
        for name, limit, text in self._LIMITS:
            total = self._totals[name] = self._totals[name] + getattr(meter, name)
            if total * self._count > limit * self._spent and (total > limit or self._estimate(name) > limit):
                problem = f"together, the {self._count:,} instances {text.format(limit)}"
                raise self._place.error(problem, "Use fewer values or smaller instances, or split the case.")

    def _estimate(self, name: str) -> float:
        if self._sample is None:
            self._sample = []
            for number in random.Random(0).sample(range(self._count), min(self._count, _SAMPLE)):
                with suppress(LayerproofError):  # it is reported in its turn
                    self._sample.append(self._measure(number))
        total: int = sum(getattr(meter, name) for meter in self._sample)
        return total * self._count / min(self._count, _SAMPLE)
