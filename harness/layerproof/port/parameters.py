"""The weights that no pair of layers holds: a container's own, and those of layers that are unpaired or never run.

The glue shows only the part of them that this input reaches, such as the first rows of a table of positions.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from layerproof.port.causes.weights import TITLES
from layerproof.port.pair import ModelInfo, contains, normalized
from layerproof.port.probes import sorted_together
from layerproof.port.replay import PortContext, Replay
from layerproof.port.tolerance import Values
from layerproof.results.findings import Finding

_IN_WEIGHTS = "in its weights"
_MOST_JOINED = 16  # weights that a model may store as one
_RECOMPUTED = 1e-3  # of the largest value: how far two frameworks' tables of sines may be apart


class _Weight(NamedTuple):
    layer: int
    name: str  # with its layer's
    number: int


def _weights_outside(model: ModelInfo, paired: set[int]) -> list[_Weight]:
    held = {number for layer in paired for number in model.layers[layer].weights.values()}
    found = {
        number: _Weight(position, f"{layer.name}.{name}" if position else name, number)
        for position, layer in enumerate(model.layers)
        for name, number in layer.weights.items()
        if number in model.sizes and number not in held
    }
    return list(found.values())


class LooseWeights:
    """Compares those weights, and knows the layers whose weights were all found in the other model."""

    def __init__(self, context: PortContext, replay: Replay) -> None:
        self._context = context
        steps = [step for step in replay.steps if step.pair]
        self._source = _weights_outside(context.source, {call.layer for step in steps for call in step.calls})
        self._port = _weights_outside(context.port, {step.key.layer for step in steps})
        self._namesakes: dict[_Weight, _Weight] = {}  # the source's weights that the port has under the same name

    def findings(self) -> Iterator[Finding]:
        """Yield a finding for each weight that differs, and note each one that the port lacks."""
        context = self._context
        for weight in self._source:
            values = context.source.weight(weight.number)
            is_learned = weight.number in context.source.trainable
            if not is_learned and len(np.unique(values.flat[:4096])) <= 2:
                continue  # a mask, for which each model has its own numbers
            same_size = [other for other in self._port if context.port.sizes[other.number] == values.size]
            wrong = {
                other: _wrong(values, context.port.weight(other.number), self._allowed(weight, other))
                for other in same_size
            }
            named = next((other for other in wrong if normalized(other.name) == normalized(weight.name)), None)
            nearest = named or min(wrong, key=lambda other: wrong[other].mean(), default=None)
            if nearest and not wrong[nearest].any():
                self._namesakes |= {weight: nearest} if named else {}
                continue
            layer = context.source.layers[weight.layer]
            index = context.recording.index
            is_unused = weight.layer in index.unused or weight.number in index.unused_weights
            # Glue that uses a vector uses all of it, however the port has folded it.
            is_reached = sum(size > 1 for size in values.shape) < 2 and not is_unused
            if nearest and (_shares_rows(wrong[nearest], values) or (named and not is_reached and is_learned)):
                if is_unused or not self._is_rearranged(weight, nearest, wrong[nearest]):
                    yield self._finding(weight, nearest, wrong[nearest])
                    self._namesakes |= {weight: nearest} if named else {}
            elif is_learned and not (layer.leaf or is_reached or self._is_part_of_port(values)):
                what = f"the source's weight `{weight.name}`"
                context.skip(what, "the port has none like it, and this input may not reach all of it", weight.name)

    def is_compared(self, side: str, layer: int, *, with_options: bool) -> bool:
        """Return whether each of a layer's weights was compared with its namesake, perhaps in a layer like it."""
        source, port = self._context.source, self._context.port
        pairs = [pair for pair in self._namesakes.items() if pair[side == "port"].layer == layer]
        layers = [(source.layers[one.layer], port.layers[other.layer]) for one, other in pairs]
        alike = all((one.kind, one.options) == (other.kind, other.options) for one, other in layers)
        weights = (port if side == "port" else source).real_weights(layer)
        return 0 < len(pairs) == len(weights) and (alike or not with_options)

    def is_held(self, side: str, layer: int) -> bool:
        """Return whether the other side holds a layer's weights: outside its paired layers, or within one weight.

        The whole of a large model would hold almost any values, above all if they were once in half precision.
        """
        source, port = self._context.source, self._context.port
        model, other, loose = (source, port, self._port) if side == "source" else (port, source, self._source)
        outside = sorted_together(other.comparable(other.weight(weight.number)) for weight in loose)

        def is_held(number: int) -> bool:
            values = model.comparable(model.weight(number))
            holders = (n for n, size in other.sizes.items() if values.size <= size <= _MOST_JOINED * values.size)
            within = (np.sort(other.comparable(other.weight(n)), None) for n in holders)
            return contains(outside, values) or any(contains(each, values) for each in within)

        numbers = [number for number in model.real_weights(layer) if model.fingerprint(number)]
        return bool(numbers) and all(map(is_held, numbers))

    def _allowed(self, weight: _Weight, other: _Weight) -> float:
        """Return how far two weights may be apart, in units of the largest value."""
        unit = self._context.weight_unit([weight.number], [other.number])
        return max(4 * unit, 0 if weight.number in self._context.source.trainable else _RECOMPUTED)

    def _is_rearranged(self, weight: _Weight, other: _Weight, wrong: Values) -> bool:
        """Return whether it is the source's weight in another layout, which the glue's check covers."""
        source, port = self._context.source.weight(weight.number), self._context.port.weight(other.number)
        same_values = not _wrong(np.sort(source, None), np.sort(port, None), self._allowed(weight, other)).any()
        return same_values and not (source.shape == port.shape and _shares_rows(wrong, source))

    def _is_part_of_port(self, values: Values) -> bool:
        """Return whether the port holds all these values, perhaps split or joined with others."""
        held = self._context.port.sorted_values()
        above = np.searchsorted(held, values.ravel()).clip(1, max(held.size - 1, 1))
        if held.size < max(values.size, 2):
            return False
        distance = np.minimum(*(np.abs(held[nearest] - values.ravel()) for nearest in (above, above - 1)))
        return bool((distance <= self._context.unit * np.abs(values.ravel())).all())

    def _finding(self, weight: _Weight, other: _Weight, wrong: Values) -> Finding:
        first = [int(index) for index in np.argwhere(wrong)[0]]
        count = f"{int(wrong.sum()):,} of {wrong.size:,} values"
        detail = f"The port's `{other.name}` differs from the source's `{weight.name}` in {count}, first at {first}."
        title = TITLES["weights_differ"]
        return Finding(
            "weights_differ", title, source=weight.name, port=other.name, detail=detail, evidence=_IN_WEIGHTS
        )


def _wrong(source: Values, port: Values, allowed: float) -> Values:
    """Return where the port's weight differs, taken as it is or with its axes reversed."""
    atol = allowed * np.abs(source).max(initial=0, where=np.isfinite(source))
    readings = [each.reshape(source.shape) for each in (port, port.T)]
    return min((~np.isclose(each, source, rtol=0, atol=atol, equal_nan=True) for each in readings), key=np.sum)


def _shares_rows(wrong: Values, source: Values) -> bool:
    """Return whether two tables agree in a whole row that is not constant, as two unrelated ones would not."""
    if not source.ndim:
        return False
    rows, wrong_rows = (each.reshape(-1, source.shape[-1]) for each in (source, wrong))
    if len(rows) == 1:
        return bool((~wrong & (source != 0) & (source != 1)).mean() > 0.25)
    return bool((~wrong_rows.any(1) & (rows.min(1) < rows.max(1))).any())
