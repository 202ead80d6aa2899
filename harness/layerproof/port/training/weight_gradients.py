"""Comparing the gradients of weights in place: each element with that of the same weight on the other side."""

import collections
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from layerproof.port.causes.weights import ArrayCode
from layerproof.port.layouts import elements_at, sample_positions
from layerproof.port.pair import ModelInfo
from layerproof.port.probes import joined, sorted_together
from layerproof.port.recording import view_fits
from layerproof.port.tolerance import Tolerance, Values, summarize, weights_agree

_MOST_AXES = 5
_MOST_REPEATED = 0.1  # the share of values that may occur twice, if values alone are to pair the elements


@dataclass(frozen=True, eq=False)
class _Piece:
    """A weight with its gradient. If the adapter knows its layout, it is one role's part, in the reference's layout."""

    name: str
    has_role: bool
    weight: Values
    gradient: Values


@dataclass(frozen=True)
class _Aligned:
    """The two sides' gradients, element for element."""

    source: Values
    port: Values
    certain: bool  # no other alignment fits the weights


class WeightGradients:
    """The gradients of weights that stand for each other, each side's by the weight's number."""

    def __init__(
        self, source: ModelInfo, of_source: Mapping[int, Values], port: ModelInfo, of_port: Mapping[int, Values]
    ) -> None:
        self._source = list(_pieces(source, of_source))
        self._port = list(_pieces(port, of_port))
        if self.counts[0] != self.counts[1]:
            self._source, self._port = _gate_biases_summed(self._source), _gate_biases_summed(self._port)

    @property
    def counts(self) -> tuple[int, int]:
        """How many values each side trains. Weights that are only ever added, as an LSTM's biases are, count once."""
        return sum(each.weight.size for each in self._source), sum(each.weight.size for each in self._port)

    def compare(self, tolerance: Tolerance, unit: float, same_outputs: bool) -> Literal["agree", "differ", "ambiguous"]:
        """Compare the gradients of equally many values. The weights may differ by roundings of size `unit`.

        Where the weights allow several alignments, agreement under the plainest settles it. Disagreement does only if
        no other order could agree. With `same_outputs`, the weights are those of two layers that agree in place, so
        even a constant bias cannot have been permuted.
        """
        parts = list(self._align(unit, same_outputs))
        source = joined(part.source for part in parts)
        typical = summarize(source).typical
        if tolerance.admits(joined(part.port for part in parts), source, typical):
            return "agree"
        certain = [part for part in parts if part.certain]
        source = joined([*(x.source for x in certain), sorted_together(x.source for x in parts if not x.certain)])
        port = joined([*(x.port for x in certain), sorted_together(x.port for x in parts if not x.certain)])
        return "ambiguous" if tolerance.admits(port, source, typical) else "differ"

    def _align(self, unit: float, same_outputs: bool) -> Iterator[_Aligned]:
        left = list(self._port)
        unmatched = []
        for piece in self._source:
            fits = [(other, order) for other in self._port for order in _fitting_orders(piece, other, unit)]
            namesakes = [fit for fit in fits if fit[0].name == piece.name]
            other, order = next((fit for fit in (*namesakes, *fits) if fit[0] in left), (None, ()))
            if other is None:
                unmatched.append(piece)
                continue
            left.remove(other)
            by_role = piece.has_role and other.has_role and {each for each, _ in namesakes} == {other}
            varies = piece.weight.min() < piece.weight.max()
            certain = (by_role or len(fits) == 1) and (same_outputs or varies)
            yield _Aligned(piece.gradient.ravel(), other.gradient.transpose(order).ravel(), certain)
        yield _by_values(unmatched, left, unit)


def _pieces(model: ModelInfo, gradients: Mapping[int, Values]) -> Iterator[_Piece]:
    left = {number: gradient for number, gradient in gradients.items() if gradient.size}
    for layer in model.layers:
        own = {name: number for name, number in layer.weights.items() if number in left}
        views = (
            layer.views
            if own and all(view_fits(x, model.weight(layer.weights[x.weight]).shape) for x in layer.views)
            else ()
        )
        roles = collections.defaultdict(list)
        for view in views:
            roles[view.role].append(view)
        for role, summands in roles.items():
            weights = [ArrayCode("", model.weight(layer.weights[x.weight])).viewed(x).values for x in summands]
            trained = [ArrayCode("", left[own[x.weight]]).viewed(x).values for x in summands if x.weight in own]
            if trained:
                yield _Piece(role, True, np.sum(weights, 0), np.mean(trained, 0))
        for name, number in own.items():
            gradient = left.pop(number)
            if all(view.weight != name for view in views):
                yield _Piece(name, False, model.weight(number), gradient)


def _gate_biases_summed(pieces: list[_Piece]) -> list[_Piece]:
    """Move into a GRU's bias the two thirds of its recurrent bias that are only ever added to that."""
    result = list(pieces)
    for i, (bias, recurrent) in enumerate(itertools.pairwise(pieces)):
        are_biases = "bias" in bias.name and recurrent.name == bias.name.replace("bias", "recurrent_bias")
        if are_biases and recurrent.has_role and bias.weight.size == recurrent.weight.size:
            gates = recurrent.weight.size // 3 * 2
            weight, gradient = recurrent.weight.ravel(), recurrent.gradient.ravel()
            added = np.where(np.arange(weight.size) < gates, weight, 0).reshape(bias.weight.shape)
            result[i] = replace(bias, weight=bias.weight + added)
            result[i + 1] = replace(recurrent, weight=weight[gates:], gradient=gradient[gates:])
    return result


def _fitting_orders(source: _Piece, port: _Piece, unit: float) -> Iterator[tuple[int, ...]]:
    """Yield each distinct order of the port's axes in which it holds the source's weight, the plainest first."""
    if source.weight.size != port.weight.size:
        return
    shape, rank = port.weight.shape, port.weight.ndim
    orders = itertools.permutations(range(rank)) if rank <= _MOST_AXES else [tuple(range(rank))]
    distinct: dict[tuple[int, ...], tuple[int, ...]] = {}
    for order in orders:
        distinct.setdefault(tuple(axis for axis in order if shape[axis] > 1), order)
    positions = sample_positions(source.weight.size)
    sample = elements_at(source.weight, positions)
    for order in sorted(distinct.values(), key=lambda order: port.weight.transpose(order).shape != source.weight.shape):
        moved = port.weight.transpose(order)
        if weights_agree(sample, elements_at(moved, positions), 16 * unit) and weights_agree(
            source.weight, moved, unit
        ):
            yield order


def _by_values(source: list[_Piece], port: list[_Piece], unit: float) -> _Aligned:
    """Align weights that are split, joined or permuted: by their values, and equal values in the order of joining."""

    def flat(pieces: list[_Piece]) -> tuple[Values, Values]:
        # Kernels are joined along their outputs, which the reference keeps last.
        ordered = sorted(pieces, key=lambda piece: piece.weight.ndim < 2)
        arrays = [(x.weight.T, x.gradient.T) if x.has_role else (x.weight, x.gradient) for x in ordered]
        return joined(weight for weight, _ in arrays), joined(gradient for _, gradient in arrays)

    (weights, gradients), (port_weights, port_gradients) = flat(source), flat(port)
    ranked = np.sort(weights)
    repeated = np.count_nonzero(ranked[1:] == ranked[:-1]) > _MOST_REPEATED * ranked.size
    if weights_agree(weights, port_weights, unit):
        return _Aligned(gradients, port_gradients, certain=not repeated)
    if not np.array_equal(ranked, np.sort(port_weights)):
        return _Aligned(gradients, port_gradients, certain=False)
    if repeated:
        order, port_order = (np.argsort(each, kind="stable") for each in (weights, port_weights))
    else:  # the few equal values get the order that suits their gradients
        order, port_order = np.lexsort((gradients, weights)), np.lexsort((port_gradients, port_weights))
    return _Aligned(gradients[order], port_gradients[port_order], certain=not repeated)
