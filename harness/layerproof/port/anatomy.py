"""Either side as the pairing sees it: its layers, their weights' fingerprints, and an outline of each call."""

import hashlib
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from layerproof.port import kinds
from layerproof.port.layouts import sample_of
from layerproof.port.noise import Values, summary
from layerproof.port.records import Index, Layer, Trace, Weight
from layerproof.port.remote import Key, Replacements

Signature = tuple[float, float]


@dataclass(frozen=True)
class Outline:
    layer: int
    turn: int
    size: int  # of the first input, like `signature`
    signature: Signature | None
    sizes: tuple[int, ...] = ()  # of the outputs
    rearranges: bool = False  # the output holds the input's numbers


def alike(one: Signature | None, other: Signature | None, within: float) -> bool:
    return bool(one and other and all(math.isclose(a, b, rel_tol=within) for a, b in zip(one, other, strict=True)))


def outlines_of(index: Index, trace: Trace) -> list[Outline]:
    found: list[Outline] = []
    turns: dict[int, int] = {}
    for call in trace.calls:
        x, ys = [index.tensors[p.tensor] for p in call.inputs[:1]], [index.tensors[p.tensor] for p in call.outputs]
        turns[call.layer] = turns.get(call.layer, -1) + 1
        size, signature = (x[0].size, x[0].signature) if x else (0, None)
        rearranges = bool(ys) and alike(signature, ys[0].signature, 1e-9)
        found.append(Outline(call.layer, turns[call.layer], size, signature, tuple(y.size for y in ys), rearranges))
    return found


class Outlining:
    """Watches a free run of the port."""

    def __init__(self) -> None:
        self.outlines: list[Outline] = []

    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements:
        size, signature = (inputs[0].size, summary(inputs[0])[0]) if inputs else (0, None)
        self.outlines.append(Outline(key.layer, key.turn, size, signature))
        return [None] * len(inputs)

    def leave(self, outputs: list[Values]) -> Replacements:
        last = self.outlines[-1]
        rearranges = bool(outputs) and alike(last.signature, summary(outputs[0])[0], 1e-9)
        self.outlines[-1] = replace(last, sizes=tuple(y.size for y in outputs), rearranges=rearranges)
        return [None] * len(outputs)


def fingerprint(arrays: Sequence[Values]) -> bytes | None:
    """Of the sorted values, so that no transposition changes it. None of constants, which tell no layer apart."""
    values = np.sort(np.concatenate([np.zeros(0, np.float32), *(a.ravel().astype(np.float32) for a in arrays)]))
    values = values[(values != 0) & (values != 1)]  # a bias of zeros may as well be absent
    return hashlib.sha1(values.data).digest() if values.size and values[0] != values[-1] else None


@dataclass
class Anatomy:
    layers: Sequence[Layer]
    weights: Sequence[Weight]
    load: Callable[[int], Values]
    _prints: dict[tuple[int, ...], bytes | None] = field(default_factory=dict)

    def weight(self, number: int) -> Values:
        return self.load(self.weights[number].tensor)

    @cached_property
    def sizes(self) -> dict[int, int]:
        """Of the weights that hold real numbers; the others are counters and index tables."""
        return {n: w.size for n in range(len(self.weights)) if (w := self.weight(n)).dtype.kind == "f"}

    def held(self, layer: int) -> list[int]:
        return [number for number in self.layers[layer].weights.values() if number in self.sizes]

    def size(self, layer: int) -> int:
        return sum(self.sizes[number] for number in self.held(layer))

    def print_of(self, *weights: int) -> bytes | None:
        if weights not in self._prints:
            self._prints[weights] = fingerprint([self.weight(number) for number in weights])
        return self._prints[weights]

    def prints(self, layer: int) -> dict[bytes, int]:
        """Of each weight and of all together, with the number of values that each stands for."""
        held = self.held(layer)
        parts = [*(((number,), self.sizes[number]) for number in held), (tuple(held), self.size(layer))]
        return {found: size for weights, size in parts if (found := self.print_of(*weights))}

    def names(self, layer: int) -> set[str]:
        """Without case and punctuation, in which frameworks differ. Positions and generated names do not count."""
        own = self.layers[layer]
        last, generated = own.name.rpartition(".")[2], rf"{re.escape(plain(own.type))}\d*"
        chosen = [] if re.fullmatch(generated, plain(last)) and not own.aliases and own.name == last else [own.name]
        return {plain(name) for name in (*chosen, *own.aliases) if re.search("[a-zA-Z]", name)}

    def samples(self, layer: int) -> Iterator[Values]:
        """Of each weight that is no constant, enough values to recognize it by."""
        for number in self.held(layer):
            if self.print_of(number):
                flat = self.weight(number).ravel()
                yield flat[sample_of(flat.size, 48)].astype(np.float32)

    def values(self, layers: Sequence[int]) -> Values:
        arrays = (self.weight(n).ravel().astype(np.float32) for layer in layers for n in self.held(layer))
        return np.sort(np.concatenate([np.zeros(0, np.float32), *arrays]))

    def passive(self, outline: Outline) -> bool:
        layer = self.layers[outline.layer]
        return layer.kind in kinds.PASSIVE or (layer.kind is None and outline.rearranges and not layer.weights)


def plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).lower()


def holds(values: Values, sample: Values) -> bool:
    """`values` are sorted."""
    return bool(values.size and (values[np.searchsorted(values, sample).clip(max=values.size - 1)] == sample).all())
