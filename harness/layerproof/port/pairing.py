"""Which call of the source's each call of the port's stands for.

A pair is chosen when the port reaches the call. By then all layers before it give the source's values, so the input
itself can decide between candidates, which no order of execution could.
"""

import collections
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from layerproof.port import kinds
from layerproof.port.anatomy import Anatomy, Outline, alike, holds, plain
from layerproof.port.mapfile import Map
from layerproof.port.noise import Values, summary
from layerproof.port.remote import Key

How = Literal["map", "weights", "name", "position"]
_AHEAD = 300  # calls


@dataclass(frozen=True)
class Link:
    """Positions among the source's calls, and the port's calls. The first of each is entered, and the last left."""

    source: tuple[int, ...]
    port: tuple[Key, ...]
    how: How

    @property
    def single(self) -> bool:
        return len(self.source) == len(self.port) == 1


class Pairing(Protocol):
    def link(self, key: Key, inputs: list[Values]) -> Link | None: ...


@dataclass(frozen=True)
class Settled:
    links: dict[Key, Link]

    def link(self, key: Key, inputs: list[Values]) -> Link | None:
        return self.links.get(key)


@dataclass(frozen=True)
class Outlined:
    anatomy: Anatomy
    calls: Sequence[Outline]

    @property
    def layers(self) -> list[int]:
        return list(dict.fromkeys(call.layer for call in self.calls))


class Pairer:
    def __init__(
        self,
        source: Outlined,
        port: Outlined,
        training: bool,
        stated: Map,
        within: float,
        earlier: Collection[tuple[int, int]] = (),
    ) -> None:
        """`earlier` has the pairs of layers that another mode has shown. Signatures may differ by `within`."""
        self._source, self._port, self._training, self._within, self._earlier = source, port, training, within, earlier
        self._places = {Key(training, call.layer, call.turn): place for place, call in enumerate(port.calls)}
        self._keys = list(self._places)
        self._free = set(range(len(source.calls)))
        self._reached = -1
        self._fixed: dict[Key, Link] = {}
        self._shares = _shares(source, port)
        self._fix_stated(stated)
        self._fix_parts()
        self._names = {layer: source.anatomy.names(layer) for layer in source.layers}
        self._claimed = {layer for shares in self._shares.values() for layer in shares}

    def _fix(self, source: Sequence[int], port: Sequence[int], how: How) -> None:
        link = Link(tuple(source), tuple(self._keys[place] for place in port), how)
        if self._free >= set(source) and not any(key in self._fixed for key in link.port):
            self._free -= set(source)
            self._fixed |= dict.fromkeys(link.port, link)

    def _fix_stated(self, stated: Map) -> None:
        ours = stated.stated("source", self._source.anatomy.layers, [call.layer for call in self._source.calls])
        theirs = stated.stated("port", self._port.anatomy.layers, [call.layer for call in self._port.calls])
        for source_runs, port_runs in zip(ours, theirs, strict=True):
            for source, port in zip(source_runs, port_runs, strict=False):
                self._fix(source, port, "map")

    def _fix_parts(self) -> None:
        """One layer's weights may be spread over several of the other side's, as for attention or a deep LSTM."""
        whole = {
            (ours, theirs)
            for theirs, shares in self._shares.items()
            for ours, share in shares.items()
            if share >= 0.999 * max(self._source.anatomy.size(ours), self._port.anatomy.size(theirs))
        }
        source = [layer for layer in self._source.layers if all(layer != pair[0] for pair in whole)]
        port = [layer for layer in self._port.layers if all(layer != pair[1] for pair in whole)]
        for one, parts in _spread_over(self._source.anatomy, source, self._port.anatomy, port):
            for ours, theirs in zip(_runs(self._source, [one]), _runs(self._port, parts), strict=False):
                self._fix(ours, theirs, "weights")
        for one, parts in _spread_over(self._port.anatomy, port, self._source.anatomy, source):
            for ours, theirs in zip(_runs(self._source, parts), _runs(self._port, [one]), strict=False):
                self._fix(ours, theirs, "weights")

    def link(self, key: Key, inputs: list[Values]) -> Link | None:
        link = self._fixed.get(key) or (self._choose(key, inputs) if key in self._places else None)
        if link is not None:
            self._free -= set(link.source)
            self._reached = max(self._reached, link.source[0])
        return link

    def _choose(self, key: Key, inputs: list[Values]) -> Link | None:
        place, calls = self._places[key], self._source.calls
        shares, names = self._shares.get(key.layer, {}), self._port.anatomy.names(key.layer)
        signature = summary(inputs[0])[0] if inputs else None
        ahead = [i for i in sorted(self._free) if i > self._reached]
        limit = next((i for i in ahead if calls[i].layer in self._claimed), len(calls))
        ranked: list[tuple[tuple[float, ...], int, How]] = []
        for i in self._free:
            call = calls[i]
            share, named = shares.get(call.layer, 0), bool(names & self._names[call.layer])
            if not (share or named or abs(i - self._reached) < _AHEAD):
                continue
            fed, affinity = alike(call.signature, signature, self._within), self._affinity(call, place)
            between = self._reached < i < limit
            misplaced = bool(fed and shares and not share) and self._misplaced(call, place, named, shares)
            if not (share or misplaced or self._eligible(call, place, affinity, fed, named, between)):
                continue
            how: How = "weights" if share else "name" if named else "position"
            known = (call.layer, key.layer) in self._earlier
            same_size = self._source.anatomy.size(call.layer) == self._port.anatomy.size(key.layer)
            rank = (misplaced, bool(share), fed, share, known, named, affinity, same_size, between, -i)
            ranked.append((rank, i, how))
        if not ranked:
            return None
        _, chosen, how = max(ranked)
        return Link((chosen,), (key,), how)

    def _affinity(self, call: Outline, place: int) -> int:
        """3 for the same kind, 2 for related kinds, 1 where one is unknown and nothing speaks against it."""
        theirs = self._port.calls[place]
        source, port = self._source.anatomy, self._port.anatomy
        a, b = source.layers[call.layer], port.layers[theirs.layer]
        if source.passive(call) or port.passive(theirs):
            return 3 if a.kind == b.kind and a.kind in ("flatten", "pad", "dropout") else 0
        if a.kind == b.kind and (a.kind or plain(a.type) == plain(b.type)):
            return 3
        fitting = bool(set(call.sizes) & set(theirs.sizes))
        if kinds.related(a.kind, b.kind) and fitting:
            return 2
        both = bool(source.size(call.layer)) == bool(port.size(theirs.layer))
        return int(None in (a.kind, b.kind) and fitting and (both or a.kind == b.kind))

    def _eligible(self, call: Outline, place: int, affinity: int, fed: bool, named: bool, between: bool) -> bool:
        if call.layer in self._claimed or not affinity:
            return False
        if self._source.anatomy.passive(call):
            return fed
        if named:
            return True
        return (fed or (between and (affinity == 3 or call.size == self._port.calls[place].size))) and not any(
            self._affinity(call, later) > affinity for later in self._before_next_anchor(place)
        )

    def _before_next_anchor(self, place: int) -> Iterator[int]:
        for later in range(place + 1, min(place + 12, len(self._keys))):
            if self._keys[later].layer in self._shares or self._keys[later] in self._fixed:
                return
            yield later

    def _misplaced(self, call: Outline, place: int, named: bool, shares: dict[int, int]) -> bool:
        """True if the port's layer stands where this call does, although it holds another layer's weights."""
        theirs = self._port.calls[place]
        same_size = self._source.anatomy.size(call.layer) == self._port.anatomy.size(theirs.layer)
        copies = sum(self._shares.get(other.layer) == shares for other in self._port.calls)
        doubled = copies > sum(other.layer in shares for other in self._source.calls)
        if not (same_size and self._affinity(call, place) == 3 and (doubled or call.layer in self._claimed)):
            return False
        twins = (self._source.calls[i] for i in self._free if self._source.calls[i].layer in shares)
        return named or not any(alike(twin.signature, call.signature, self._within) for twin in twins)


def _shares(source: Outlined, port: Outlined) -> dict[int, dict[int, int]]:
    """For each layer of the port: the source's layers that hold the same weights, and how many values that is."""
    holders = collections.defaultdict(list)
    for layer in source.layers:
        for found in source.anatomy.prints(layer):
            holders[found].append(layer)
    shares: dict[int, dict[int, int]] = {}
    for layer in port.layers:
        for found, size in port.anatomy.prints(layer).items():
            for holder in holders.get(found, ()):
                known = shares.setdefault(layer, {})
                known[holder] = min(known.get(holder, 0) + size, port.anatomy.size(layer))
    return {layer: {k: v for k, v in known.items() if v == max(known.values())} for layer, known in shares.items()}


def _spread_over(
    big: Anatomy, wholes: Sequence[int], small: Anatomy, parts: Sequence[int]
) -> Iterator[tuple[int, list[int]]]:
    samples = {part: list(small.samples(part)) for part in parts}
    for whole in wholes:
        smaller = [part for part in parts if samples[part] and small.size(part) < big.size(whole)]
        values = big.values([whole]) if len(smaller) > 1 else None
        found = [part for part in smaller if values is not None and any(holds(values, s) for s in samples[part])]
        if len(found) > 1 and 0.5 < sum(map(small.size, found)) / big.size(whole) < 1.2:
            yield whole, found


def _runs(side: Outlined, layers: Sequence[int]) -> list[list[int]]:
    runs = collections.defaultdict(list)
    for place, call in enumerate(side.calls):
        if call.layer in layers:
            runs[call.turn].append(place)
    return list(runs.values())
