"""Which call of the source's each call of the port's stands for.

A pair is chosen when the port reaches the call. By then all layers before it give the source's values, so the input
itself can decide between candidates, which no order of execution could.
"""

import collections
import hashlib
import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Literal

import numpy as np

from layerproof.port import kinds
from layerproof.port.layouts import sample_positions
from layerproof.port.mapfile import MapFile
from layerproof.port.record import sorted_together
from layerproof.port.recording import LayerInfo, RecordedPass, Recording, WeightInfo
from layerproof.port.remote import CallKey, Observer, RemoteModel
from layerproof.port.tolerance import Signature, Values, summarize

PairedBy = Literal["map", "weights", "name", "position"]
_SEARCH_RADIUS = 300  # in calls, for a pair that neither weights nor names suggest


@dataclass
class ModelInfo:
    """One side's layers and weights, and what identifies them."""

    layers: Sequence[LayerInfo]
    weights: Sequence[WeightInfo]
    load: Callable[[int], Values]
    _fingerprints: dict[tuple[int, ...], bytes | None] = field(default_factory=dict)

    def weight(self, number: int) -> Values:
        return self.load(self.weights[number].tensor)

    @cached_property
    def sizes(self) -> dict[int, int]:
        """The size of each weight that holds real numbers. The others are counters and index tables."""
        return {n: w.size for n in range(len(self.weights)) if (w := self.weight(n)).dtype.kind == "f"}

    def real_weights(self, layer: int) -> list[int]:
        return [number for number in self.layers[layer].weights.values() if number in self.sizes]

    def size(self, layer: int) -> int:
        return sum(self.sizes[number] for number in self.real_weights(layer))

    def fingerprint_of(self, *weights: int) -> bytes | None:
        if weights not in self._fingerprints:
            self._fingerprints[weights] = fingerprint([self.weight(number) for number in weights])
        return self._fingerprints[weights]

    def fingerprints(self, layer: int) -> dict[bytes, int]:
        """Return the fingerprint of each weight and of all together, with the number of values that it covers."""
        numbers = self.real_weights(layer)
        groups = [*(((number,), self.sizes[number]) for number in numbers), (tuple(numbers), self.size(layer))]
        return {found: size for weights, size in groups if (found := self.fingerprint_of(*weights))}

    def names(self, number: int) -> set[str]:
        """Return a layer's normalized names. Positions and generated names do not count."""
        layer = self.layers[number]
        like_type = re.fullmatch(rf"{re.escape(_normalized(layer.type))}\d*", _normalized(layer.name))
        generated = like_type and not layer.aliases and "." not in layer.name
        names = layer.aliases if generated else (layer.name, *layer.aliases)
        return {_normalized(name) for name in names if re.search("[a-zA-Z]", name)}

    def samples(self, layer: int) -> Iterator[Values]:
        """Yield enough values of each weight to recognize it by, unless it is constant."""
        for number in self.real_weights(layer):
            if self.fingerprint_of(number):
                flat = self.weight(number).ravel()
                yield flat[sample_positions(flat.size, 48)].astype(np.float32)

    def sorted_values(self, layer: int | None = None) -> Values:
        """Return all values of a layer's weights, or of the whole model's."""
        layers = range(len(self.layers)) if layer is None else [layer]
        return sorted_together(self.weight(n).astype(np.float32) for each in layers for n in self.real_weights(each))


def fingerprint(arrays: Sequence[Values]) -> bytes | None:
    """Hash the sorted values, which no transposition changes. Return None for constants, which identify no layer."""
    values = sorted_together(array.astype(np.float32) for array in arrays)
    values = values[(values != 0) & (values != 1)]  # a bias of zeros may as well be absent
    return hashlib.sha1(values.data).digest() if values.size and values[0] != values[-1] else None


def contains(sorted_values: Values, sample: Values) -> bool:
    """Return whether every value of the sample is among the sorted values."""
    if not sorted_values.size:
        return False
    positions = np.searchsorted(sorted_values, sample).clip(max=sorted_values.size - 1)
    return bool((sorted_values[positions] == sample).all())


def similar(one: Signature | None, other: Signature | None, within: float) -> bool:
    """Return whether two signatures suggest the same values, in any layout."""
    return bool(one and other and all(math.isclose(a, b, rel_tol=within) for a, b in zip(one, other, strict=True)))


def _normalized(name: str) -> str:
    """Drop case and punctuation, in which frameworks differ."""
    return re.sub(r"[\W_]+", "", name).lower()


@dataclass(frozen=True)
class CallSummary:
    """What pairing needs to know of a call."""

    layer: int
    occurrence: int
    size: int  # of the first input
    signature: Signature | None  # of the first input
    output_sizes: Sequence[int]
    output_signature: Signature | None  # of the first output


def summarize_recorded(recording: Recording, recorded: RecordedPass) -> list[CallSummary]:
    summaries = []
    occurrences: collections.Counter[int] = collections.Counter()
    for call in recorded.calls:
        xs, ys = ([recording.info(each.tensor) for each in side] for side in (call.inputs, call.outputs))
        size, signature = (xs[0].size, xs[0].signature) if xs else (0, None)
        outputs = [y.size for y in ys], ys[0].signature if ys else None
        summaries.append(CallSummary(call.layer, occurrences[call.layer], size, signature, *outputs))
        occurrences[call.layer] += 1
    return summaries


def summarize_run(model: RemoteModel, inputs: Sequence[Values], training: bool = False) -> list[CallSummary]:
    summaries = []

    def add(key: CallKey, _: bool, xs: list[Values], ys: list[Values]) -> None:
        first = xs[0].size if xs else 0, _first_signature(xs)
        summaries.append(CallSummary(key.layer, key.occurrence, *first, [y.size for y in ys], _first_signature(ys)))

    model.run(inputs, training, Observer(add))
    return summaries


def _first_signature(arrays: Sequence[Values]) -> Signature | None:
    return summarize(arrays[0]).signature if arrays else None


@dataclass(frozen=True)
class CallSequence:
    """One side's calls, in the order of execution."""

    model: ModelInfo
    calls: Sequence[CallSummary]

    @property
    def layers(self) -> list[int]:
        return list(dict.fromkeys(call.layer for call in self.calls))

    def is_passive(self, call: CallSummary) -> bool:
        """Return whether the call only moves numbers about, which the other side often does without a layer."""
        layer = self.model.layers[call.layer]
        rearranges = similar(call.signature, call.output_signature, 1e-9)
        return layer.kind in kinds.PASSIVE or (layer.kind is None and rearranges and not layer.weights)

    def positions(self, layers: Sequence[int]) -> list[list[int]]:
        """Return the positions of these layers' first calls, of their second calls, and so on."""
        by_occurrence = collections.defaultdict(list)
        for position, call in enumerate(self.calls):
            if call.layer in layers:
                by_occurrence[call.occurrence].append(position)
        return list(by_occurrence.values())


@dataclass(frozen=True)
class CallPair:
    """Calls that stand for each other. The first of each side takes the input, and the last gives the output."""

    source: tuple[int, ...]  # positions among the source's calls
    port: tuple[CallKey, ...]
    paired_by: PairedBy

    @property
    def one_to_one(self) -> bool:
        return len(self.source) == len(self.port) == 1


class _Affinity(IntEnum):
    NONE = 0
    POSSIBLE = 1  # one kind is unknown, and nothing speaks against the pair
    RELATED = 2
    SAME_KIND = 3


class Pairer:
    """Pairs the calls of one run of the port."""

    def __init__(
        self,
        source: CallSequence,
        port: CallSequence,
        training: bool,
        map_file: MapFile,
        within: float,
        earlier: Collection[tuple[int, int]] = (),
    ) -> None:
        """Equal tensors' signatures may differ by `within`. `earlier` has the layers paired in the other mode."""
        self._source = source
        self._port = port
        self._within = within
        self._earlier = earlier
        self._keys = [CallKey(training, call.layer, call.occurrence) for call in port.calls]
        self._positions = {key: position for position, key in enumerate(self._keys)}
        self._unpaired = set(range(len(source.calls)))
        self._reached = -1  # the last of the source's calls that has been paired during the run
        self._fixed: dict[CallKey, CallPair] = {}
        self._shared = _shared_weights(source, port)
        self._claimed = {layer for holders in self._shared.values() for layer in holders}
        self._names = {layer: source.model.names(layer) for layer in source.layers}
        self._fix_stated(map_file)
        self._fix_split_layers()

    def __call__(self, key: CallKey, inputs: list[Values]) -> CallPair | None:
        """Return the pair of the call that the port is about to make on these inputs."""
        pair = self._fixed.get(key) or (self._choose(key, inputs) if key in self._positions else None)
        if pair is not None:
            self._unpaired -= set(pair.source)
            self._reached = max(self._reached, pair.source[0])
        return pair

    def _fix(self, source_groups: list[list[int]], port_groups: list[list[int]], paired_by: PairedBy) -> None:
        for source, port in zip(source_groups, port_groups, strict=False):
            pair = CallPair(tuple(source), tuple(self._keys[position] for position in port), paired_by)
            if self._unpaired >= set(source) and not any(key in self._fixed for key in pair.port):
                self._unpaired -= set(source)
                self._fixed |= dict.fromkeys(pair.port, pair)

    def _fix_stated(self, map_file: MapFile) -> None:
        source, port = self._source, self._port
        in_source = map_file.stated_calls("source", source.model.layers, [call.layer for call in source.calls])
        in_port = map_file.stated_calls("port", port.model.layers, [call.layer for call in port.calls])
        for source_groups, port_groups in zip(in_source, in_port, strict=True):
            self._fix(source_groups, port_groups, "map")

    def _fix_split_layers(self) -> None:
        """Pair each layer whose weights are split among several on the other side, as for attention or a deep LSTM."""
        source, port = self._source, self._port
        whole = [
            (source_layer, port_layer)
            for port_layer, holders in self._shared.items()
            for source_layer, count in holders.items()
            if count >= 0.999 * max(source.model.size(source_layer), port.model.size(port_layer))
        ]
        source_rest = [layer for layer in source.layers if all(layer != pair[0] for pair in whole)]
        port_rest = [layer for layer in port.layers if all(layer != pair[1] for pair in whole)]
        for layer, parts in _split_layers(source.model, source_rest, port.model, port_rest):
            self._fix(source.positions([layer]), port.positions(parts), "weights")
        for layer, parts in _split_layers(port.model, port_rest, source.model, source_rest):
            self._fix(source.positions(parts), port.positions([layer]), "weights")

    def _choose(self, key: CallKey, inputs: list[Values]) -> CallPair | None:
        position = self._positions[key]
        calls = self._source.calls
        holders = self._shared.get(key.layer, {})
        names = self._port.model.names(key.layer)
        signature = _first_signature(inputs)
        ahead = [i for i in sorted(self._unpaired) if i > self._reached]
        next_anchor = next((i for i in ahead if calls[i].layer in self._claimed), len(calls))
        ranked: list[tuple[tuple[float, ...], int, PairedBy]] = []
        for i in self._unpaired:
            call = calls[i]
            shared = holders.get(call.layer, 0)
            named = bool(names & self._names[call.layer])
            if not (shared or named or abs(i - self._reached) < _SEARCH_RADIUS):
                continue
            same_input = similar(call.signature, signature, self._within)
            affinity = self._affinity(call, position)
            between = self._reached < i < next_anchor
            misplaced = bool(same_input and holders and not shared) and self._misplaced(call, position, named, holders)
            if not (shared or misplaced or self._eligible(call, position, affinity, same_input, named, between)):
                continue
            known = (call.layer, key.layer) in self._earlier
            same_size = self._source.model.size(call.layer) == self._port.model.size(key.layer)
            rank = (misplaced, bool(shared), same_input, shared, known, named, affinity, same_size, between, -i)
            ranked.append((rank, i, "weights" if shared else "name" if named else "position"))
        if not ranked:
            return None
        _, chosen, paired_by = max(ranked)
        return CallPair((chosen,), (key,), paired_by)

    def _affinity(self, call: CallSummary, position: int) -> _Affinity:
        """Rate how well a source's call fits the port's call at this position, by kinds and sizes."""
        port_call = self._port.calls[position]
        source = self._source.model.layers[call.layer]
        port = self._port.model.layers[port_call.layer]
        same_kind = source.kind == port.kind
        if self._source.is_passive(call) or self._port.is_passive(port_call):
            return _Affinity.SAME_KIND if same_kind and source.kind in ("flatten", "pad", "dropout") else _Affinity.NONE
        if same_kind and (source.kind or _normalized(source.type) == _normalized(port.type)):
            return _Affinity.SAME_KIND
        if not set(call.output_sizes) & set(port_call.output_sizes):
            return _Affinity.NONE
        if kinds.related(source.kind, port.kind):
            return _Affinity.RELATED
        weighted_alike = bool(self._source.model.size(call.layer)) == bool(self._port.model.size(port_call.layer))
        if None in (source.kind, port.kind) and (weighted_alike or same_kind):
            return _Affinity.POSSIBLE
        return _Affinity.NONE

    def _eligible(
        self, call: CallSummary, position: int, affinity: _Affinity, same_input: bool, named: bool, between: bool
    ) -> bool:
        """Return whether two calls that share no weights may be paired."""
        if call.layer in self._claimed or not affinity:
            return False
        if self._source.is_passive(call):
            return same_input
        if named:
            return True
        fits = affinity is _Affinity.SAME_KIND or call.size == self._port.calls[position].size
        if not (same_input or (between and fits)):
            return False
        return not any(self._affinity(call, later) > affinity for later in self._before_next_anchor(position))

    def _before_next_anchor(self, position: int) -> Iterator[int]:
        """Yield the port's next calls, up to one that its weights or the map file pair."""
        for later in range(position + 1, min(position + 12, len(self._keys))):
            if self._keys[later].layer in self._shared or self._keys[later] in self._fixed:
                return
            yield later

    def _misplaced(self, call: CallSummary, position: int, named: bool, holders: dict[int, int]) -> bool:
        """Return whether the port's layer stands where this call does, although it holds another layer's weights."""
        same_size = self._source.model.size(call.layer) == self._port.model.size(self._port.calls[position].layer)
        if not same_size or self._affinity(call, position) is not _Affinity.SAME_KIND:
            return False
        copies = sum(self._shared.get(other.layer) == holders for other in self._port.calls)
        loaded_twice = copies > sum(other.layer in holders for other in self._source.calls)
        if not (loaded_twice or call.layer in self._claimed):
            return False
        owners = (self._source.calls[i] for i in self._unpaired if self._source.calls[i].layer in holders)
        return named or not any(similar(owner.signature, call.signature, self._within) for owner in owners)


def _shared_weights(source: CallSequence, port: CallSequence) -> dict[int, dict[int, int]]:
    """Return for each of the port's layers the source's that hold most of its weights, and how many values that is."""
    holders = collections.defaultdict(list)
    for layer in source.layers:
        for found in source.model.fingerprints(layer):
            holders[found].append(layer)
    shared: dict[int, dict[int, int]] = {}
    for layer in port.layers:
        for found, size in port.model.fingerprints(layer).items():
            for holder in holders.get(found, ()):
                counts = shared.setdefault(layer, {})
                counts[holder] = min(counts.get(holder, 0) + size, port.model.size(layer))
    return {
        layer: {holder: count for holder, count in counts.items() if count == max(counts.values())}
        for layer, counts in shared.items()
    }


def _split_layers(
    model: ModelInfo, layers: Sequence[int], other: ModelInfo, other_layers: Sequence[int]
) -> Iterator[tuple[int, list[int]]]:
    """Yield each of `layers` whose weights are split among several of `other_layers`, with those."""
    samples = {part: list(other.samples(part)) for part in other_layers}
    for layer in layers:
        smaller = [part for part in other_layers if samples[part] and other.size(part) < model.size(layer)]
        if len(smaller) < 2:
            continue
        values = model.sorted_values(layer)
        parts = [part for part in smaller if any(contains(values, sample) for sample in samples[part])]
        if len(parts) > 1 and 0.5 < sum(map(other.size, parts)) / model.size(layer) < 1.2:
            yield layer, parts
