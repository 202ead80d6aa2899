"""Recording the source: each layer's inputs and outputs, and how far rounding alone moves them."""

import collections
import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from layerproof.errors import LayerproofError
from layerproof.port import kinds
from layerproof.port.noise import Error, Values, amplitude, band_of, coarsest, measure, noise_of, perturbed
from layerproof.port.records import Call, Layer, Point, Trace
from layerproof.port.remote import Key, Model, Raised, Replacements

_SMALL = 2**20  # elements in all of a run's tensors


@dataclass
class Tap:
    key: Key
    training: bool
    inputs: list[int]
    outputs: list[int] = field(default_factory=list)
    terms: int = 1


class _Tapping:
    def __init__(self, model: Model) -> None:
        self.taps: list[Tap] = []
        self._shelf = model.shelf

    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements:
        self.taps.append(Tap(key, training, [self._shelf.add(values) for values in inputs]))
        return [None] * len(inputs)

    def leave(self, outputs: list[Values]) -> Replacements:
        self.taps[-1].outputs = [self._shelf.add(values) for values in outputs]
        return [None] * len(outputs)


class Recorder:
    """One mode of one model."""

    def __init__(self, model: Model, inputs: Sequence[Values], training: bool) -> None:
        self.model, self.shelf, self.inputs, self.training = model, model.shelf, inputs, training
        tapping = _Tapping(model)
        ran = model.run(inputs, training, tapping)
        if not ran.outputs:
            remedy = "Return a tensor, or a tuple, list or dict of them."
            raise LayerproofError("the model returned no tensor", place=model.label, remedy=remedy)
        self.taps, self.rates, self.outputs = tapping.taps, ran.rates, [self.shelf.add(y) for y in ran.outputs]
        self.names = ran.names
        self.precision = coarsest(model.dtypes or (y.dtype.name for y in ran.outputs))
        self.random = np.random.default_rng(int(training))
        self.weight_terms: dict[int, int] = {}
        for tap in self.taps:
            tap.terms = self._longest_sum(tap, model.layers[tap.key.layer])
            self.weight_terms |= dict.fromkeys(model.layers[tap.key.layer].weights.values(), tap.terms)
        elements = sum(self.shelf.stored[number].size for tap in self.taps for number in tap.outputs)
        self.reruns = 4 if elements < _SMALL else 2

    def _longest_sum(self, tap: Tap, layer: Layer) -> int:
        """An upper estimate, from shapes alone."""
        stored = self.shelf.stored
        if not (tap.inputs and tap.outputs) or layer.kind in kinds.ACTIVATIONS | kinds.PASSIVE | {"embedding"}:
            return 1
        x, y = stored[tap.inputs[0]], stored[tap.outputs[0]]
        shapes = [stored[self.model.weights[number].tensor].shape for number in layer.weights.values()]
        sums = [max(math.prod(shape) // max(*shape, 1), *shape) for shape in shapes if len(shape) > 1]
        if layer.kind == "batch_norm":
            return x.size // max(*(math.prod(shape) for shape in shapes), 1, 1) if tap.training or not shapes else 1
        if layer.kind in ("group_norm", "instance_norm", None) and len(x.shape) > 2:
            sums.append(x.size // max(x.shape[0] * min(x.shape[1], x.shape[-1]), 1))
        return max(1, x.size // max(y.size, 1), *sums, *(() if layer.kind in kinds.WINDOWED else x.shape[1:]))

    def noisy(self, values: Values, terms: int) -> Values:
        return perturbed(values, amplitude(self.precision, terms), self.random)

    def noisy_weights(self, numbers: Iterable[int]) -> dict[int, Values]:
        return {n: self.noisy(self.model.weight(n), self.weight_terms.get(n, 1)) for n in numbers}

    def error(self, got: Values, tensor: int) -> Error:
        return measure(got, self.shelf.load(tensor), self.shelf.stored[tensor].typical)

    def _rerun(self, *, held: bool) -> Callable[[object], list[Error]]:
        watcher = _Rerunning(self, held)
        for _ in range(self.reruns):
            weights = self.noisy_weights(range(len(self.model.weights)))
            ran = self.model.run([self.noisy(x, 1) for x in self.inputs], self.training, watcher, weights)
            watcher.note("end", ran.outputs, self.outputs)
        return watcher.errors.__getitem__

    def trace(self, further: Callable[[Tap], dict[str, object]]) -> Trace:
        """`further` gives what else is kept of a call."""
        held, free = self._rerun(held=True), None if self.training else self._rerun(held=False)

        def points(place: object, tensors: list[int], terms: int, *, drifting: bool) -> tuple[Point, ...]:
            return tuple(
                Point(
                    tensor=tensor,
                    noise=noise_of(held((place, position)), terms),
                    drift=noise_of(free((place, position)), terms) if free and drifting else None,
                )
                for position, tensor in enumerate(tensors)
            )

        calls = tuple(
            Call.model_validate(
                {
                    "layer": tap.key.layer,
                    "training": tap.training,
                    "inputs": points((tap.key, "in"), tap.inputs, self._glue_terms(tap.inputs), drifting=False),
                    "outputs": points((tap.key, "out"), tap.outputs, tap.terms, drifting=True),
                    **further(tap),
                }
            )
            for tap in self.taps
        )
        # The outputs of a free run carry the last layers' order of summation.
        terms = max([self._glue_terms(self.outputs), *(tap.terms for tap in self.taps[-3:])])
        outputs = points("end", self.outputs, terms, drifting=True)
        return Trace(calls=calls, outputs=outputs, names=self.names, rates=self.rates)

    def _glue_terms(self, tensors: list[int]) -> int:
        """What no layer gave was computed by glue, which may have summed along any axis."""
        given = {tensor for tap in self.taps for tensor in tap.outputs}
        return max([1, *(size for n in tensors if n not in given for size in self.shelf.stored[n].shape)])

    def faithful(self, plain: Sequence[Values], trace: Trace) -> bool:
        def agrees(got: Values, point: Point) -> bool:
            band = band_of([point.drift or point.noise], self.precision, self.precision)
            return band.admits(self.error(got, point.tensor))

        return len(plain) == len(trace.outputs) and all(map(agrees, plain, trace.outputs))


class _Rerunning:
    """With `held`, each layer gets its recorded input with noise; else noise is added to what each layer gives."""

    def __init__(self, recorder: Recorder, held: bool) -> None:
        self._recorder, self._held = recorder, held
        self._taps = {tap.key: tap for tap in recorder.taps}
        self._tap: Tap | None = None
        self.errors: dict[object, list[Error]] = collections.defaultdict(list)

    def note(self, place: object, arrays: list[Values], tensors: list[int]) -> None:
        for position, (values, tensor) in enumerate(zip(arrays, tensors, strict=False)):
            self.errors[place, position].append(self._recorder.error(values, tensor))

    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements:
        recorder, tap = self._recorder, self._taps.get(key)
        self._tap = tap
        if tap is None or not self._held:
            return [None] * len(inputs)
        self.note((key, "in"), inputs, tap.inputs)
        if [x.shape for x in inputs] != [recorder.shelf.stored[number].shape for number in tap.inputs]:
            return [None] * len(inputs)
        return [recorder.noisy(recorder.shelf.load(number), tap.terms) for number in tap.inputs]

    def leave(self, outputs: list[Values]) -> Replacements:
        if self._tap is not None:
            self.note((self._tap.key, "out"), outputs, self._tap.outputs)
        return [None if self._held else self._recorder.noisy(y, 1) for y in outputs]


def unused_layers(
    model: Model, inputs: Sequence[Values], called: Collection[int], plain: Sequence[Values]
) -> list[int]:
    """Of the layers that hold weights and were never called, those whose weights no glue uses either."""
    running: set[int | None] = set()
    for number in called:
        place: int | None = number
        while place is not None and place not in running:
            running.add(place)
            place = model.layers[place].parent
    running.add(0)
    taken = {w for number, layer in enumerate(model.layers) if number in running for w in layer.weights.values()}
    idle = {
        number: [w for w in layer.weights.values() if w not in taken and model.weight(w).dtype.kind == "f"]
        for number, layer in enumerate(model.layers)
    }

    def without_effect(numbers: list[int]) -> list[int]:
        if not numbers:
            return []
        try:
            moved = {w: model.weight(w) * 1.5 + 0.25 for number in numbers for w in idle[number]}
            outputs = model.run(inputs, weights=moved).outputs
            if all(np.array_equal(a, b, equal_nan=True) for a, b in zip(outputs, plain, strict=False)):
                return numbers
        except Raised:
            pass  # then they had one
        half = len(numbers) // 2
        return without_effect(numbers[:half]) + without_effect(numbers[half:]) if half else []

    return without_effect([number for number, weights in idle.items() if weights])
