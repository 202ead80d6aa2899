"""Why a layer, or the output, does not get the source's values although all paired layers before it gave them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from layerproof.port import kinds
from layerproof.port.anatomy import holds
from layerproof.port.formulas import Formula, affine, recognized
from layerproof.port.layouts import picked, sample_of
from layerproof.port.matching import Match
from layerproof.port.naming import ON_INPUT, finding, names_of, off_by
from layerproof.port.noise import Values, measure
from layerproof.port.outcome import Finding
from layerproof.port.records import Layer
from layerproof.port.replay import Replay, Step
from layerproof.port.scene import Scene
from layerproof.report.phrases import listed

_KNOWN = 14  # tensors that a formula may draw on
_Named = tuple[str, str, str]  # the cause, its title, and the detail


@dataclass
class _Seen:
    shape: tuple[int, ...]
    difference: Values
    position: int  # of its finding
    reaches: list[str]


def glue_findings(scene: Scene, replay: Replay) -> dict[int, Finding]:
    """By the step's position, with the model's outputs last."""
    found: dict[int, Finding] = {}
    seen: list[_Seen] = []
    for position, step in enumerate((*replay.steps, replay.end)):
        match = next((match for match in step.inputs if not match.agrees), None)
        resized = not replay.reshaping and any(earlier.misfit for earlier in replay.steps[:position])
        if match is None or (resized and match.layout is None):  # an earlier layer's wrong size runs on
            continue
        glue = _Glue(scene, replay, position, step, match)
        # What runs past the layers, as along a residual stream, cannot be put right, and so shows again.
        earlier = next((x for x in reversed(seen) if x.shape == glue.got.shape and match.layout), None)
        inherited = earlier is not None and glue.repeats(earlier.difference)
        named = None if inherited else glue.explained() or (earlier and glue.term(glue.difference - earlier.difference))
        if earlier and named is None and (inherited or _correlated(glue.difference, earlier.difference)):
            earlier.reaches.append(f"`{names_of(scene, step)[1]}`")
            earlier.difference = glue.difference
            continue
        cause, title, detail = named or glue.unexplained()
        found[position] = finding(scene, step, cause, title, f"{detail}{glue.place()}", f"before it, {ON_INPUT}")
        if match.layout:
            seen.append(_Seen(glue.got.shape, glue.difference, position, []))
    for origin in seen:
        if origin.reaches:
            more = origin.reaches[:3] + [f"{len(origin.reaches) - 3} more"] * (len(origin.reaches) > 3)
            first = found[origin.position]
            found[origin.position] = replace(
                first, detail=f"{first.detail} The difference also reaches {listed(more)}."
            )
    return found


def _correlated(one: Values, other: Values) -> bool:
    with np.errstate(all="ignore"):
        return bool(one @ other > 0.5 * np.linalg.norm(one) * np.linalg.norm(other))


class _Glue:
    def __init__(self, scene: Scene, replay: Replay, position: int, step: Step, match: Match) -> None:
        self.scene, self.replay, self.position, self.step, self.match = scene, replay, position, step, match
        self.calls = scene.trace(replay.training).calls
        self.at = step.link.source[0] if step.link else len(self.calls)
        self.got = scene.model.shelf.load(step.kept[match.port])
        self.expected = (match.layout or (lambda values: values))(scene.recording.load(match.tensor))
        self.positions = sample_of(self.got.size, 512)
        if match.layout:
            self.theirs, self.ours = self._sample(self.got), self._sample(self.expected)
            with np.errstate(all="ignore"):
                self.difference = self.theirs - self.ours
            self.known = self._known()

    def _sample(self, values: Values) -> Values:
        return picked(values, self.positions).real.astype(np.float64)

    def _close(self, got: Values, expected: Values) -> bool:
        typical = self.scene.index.tensors[self.match.tensor].typical
        return measure(got, expected, typical).peak <= max(self.match.band.peak, 1e-6)

    def _known(self) -> dict[str, Values]:
        """The source's earlier tensors of this shape, the nearest first."""
        index, layout = self.scene.index, self.match.layout
        names: dict[int, str] = {}
        assert layout is not None
        near = range(self.at)[::-1]
        for word, side in (("input", "inputs"), ("output", "outputs")):
            for i in reversed(near):
                name = self._call_name(i)
                names |= {point.tensor: f"the {word} of `{name}`" for point in getattr(self.calls[i], side)[:1]}
        names |= dict.fromkeys(index.inputs, "the model's input")
        order = [point.tensor for i in near for point in (*self.calls[i].outputs[:1], *self.calls[i].inputs[:1])]
        shape = index.tensors[self.match.tensor].shape
        fitting = [n for n in dict.fromkeys([*order, *index.inputs]) if index.tensors[n].shape == shape]
        self.own_name = names.get(self.match.tensor, "")
        chosen = [n for n in fitting if n != self.match.tensor][:_KNOWN]
        return {names[n]: self._sample(layout(self.scene.recording.load(n))) for n in chosen}

    def _call_name(self, position: int) -> str:
        layer = self.calls[position].layer
        turns = [i for i, call in enumerate(self.calls) if call.layer == layer]
        return self.scene.source.layers[layer].name + f"#{turns.index(position) + 1}" * (len(turns) > 1)

    def repeats(self, difference: Values) -> bool:
        return self._close(self.ours + difference, self.theirs) and not self._close(self.ours, self.theirs)

    def explained(self) -> _Named | None:
        if self.match.layout is None:
            detail = f"The source has the shape {list(self.expected.shape)} here, and the port {list(self.got.shape)}."
            return "shape", "A tensor has another size", detail
        if self._close(self.theirs, self.ours):
            return None  # the sample has missed the few elements that differ
        ours, theirs = (recognized(sample, self.known, self._close) for sample in (self.ours, self.theirs))
        if ours and theirs and set(ours.terms) != set(theirs.terms):
            if named := self._other_terms(ours, theirs):
                return named
        elif ours and theirs and ours.function and theirs.function:
            detail = f"The source computes {ours}, and the port {theirs}."
            if (ours.terms, ours.operator) != (theirs.terms, theirs.operator):
                return "glue", "The glue between layers differs", detail
            return "other_activation", "Another activation stands between two layers", detail
        if named := self._related() or self.term(self.difference):
            return named
        if theirs is None or self._loose_weights():
            return None
        if ours is None and (lacking := self._passed_over()):
            return (
                "missing_layer",
                "A layer of the source's is missing",
                f"The port passes on {theirs}, without {listed(lacking)}.",
            )
        source = ours or self.own_name or "something else"
        return "glue", "The glue between layers differs", f"The source has {source}, and the port has {theirs}."

    def _other_terms(self, ours: Formula, theirs: Formula) -> _Named | None:
        detail = f"The source computes {ours}, and the port {theirs}."
        if ours.operator == "+" and set(theirs.terms) < set(ours.terms):
            return "missing_add", "An addition is missing", detail
        if theirs.operator == "+" and set(ours.terms) < set(theirs.terms):
            return "extra_add", "The port has an addition too many", detail
        return None

    def _related(self) -> _Named | None:
        for sample, other, cause, title, who in (
            (self.ours, self.theirs, "missing_activation", "An activation is missing", ("source", "port")),
            (self.theirs, self.ours, "extra_activation", "The port has an activation too many", ("port", "source")),
        ):
            formula = recognized(sample, {"x": other}, self._close)
            name = formula.function if formula else self._softmax(who[0] == "source")
            if name:
                return cause, title, f"The {who[0]} applies {name} here, and the {who[1]} does not."
        if found := affine(self.theirs, self.ours, self._close):
            offset = f" {'+-'[found[1] < 0]} {abs(found[1]):.4g}" * bool(found[1])
            return (
                "glue_scale",
                "Values are scaled or shifted differently",
                f"Where the source has x, the port has {found[0]:.5g} * x{offset}.",
            )
        if self._close(np.sort(self.got.ravel()), np.sort(self.expected.ravel())):
            reversed_axes = [
                a for a in range(self.got.ndim) if self._close(self._sample(np.flip(self.got, a)), self.ours)
            ]
            how = (
                f"reversed along axis {reversed_axes[0]}"
                if reversed_axes
                else "in another order, as from a wrong reshape or concatenation"
            )
            return "layout", "The right values arrive in another order", f"The port has the source's values {how}."
        return None

    def _softmax(self, in_source: bool) -> str | None:
        from scipy.special import log_softmax, softmax

        before, after = (self.got, self.expected) if in_source else (self.expected, self.got)
        with np.errstate(all="ignore"):
            for function in (softmax, log_softmax) if before.ndim > 1 and before.dtype.kind == "f" else ():
                if any(self._close(self._sample(function(before, axis)), self._sample(after)) for axis in (-1, 1)):
                    return str(function.__name__)
        return None

    def term(self, difference: Values) -> _Named | None:
        for name, values in self.known.items() if not self._close(self.ours + difference, self.ours) else ():
            if self._close(self.ours + difference + values, self.ours):
                return "missing_add", "An addition is missing", f"The source adds {name} here, and the port does not."
            if self._close(self.ours + difference - values, self.ours):
                return (
                    "extra_add",
                    "The port has an addition too many",
                    f"The port adds {name} here, and the source does not.",
                )
        return None

    def _passed_over(self) -> list[str]:
        """The source's layers just before, if they have no counterpart."""
        paired = {i for step in self.replay.steps if step.link for i in step.link.source}
        start = next((i + 1 for i in reversed(range(self.at)) if i in paired), 0)
        return _active([self.scene.source.layers[call.layer] for call in self.calls[start : self.at]])

    def _before(self) -> list[Step]:
        """The port's steps since the last paired one, and that one."""
        steps = self.replay.steps[: self.position]
        return steps[next((i for i in reversed(range(len(steps))) if steps[i].link), 0) :]

    def unexplained(self) -> _Named:
        layers, detail = self.scene.port.layers, f"What arrives is {off_by(self.match)}."
        extra = _active([layers[step.key.layer] for step in self._before() if step.link is None])
        for side, names in (("source", self._passed_over()), ("port", extra)):
            detail += f" On the way, only the {side} has {listed(names)}." if names else ""
        if loose := self._loose_weights():
            detail += f" The port holds nothing equal to the source's {listed(loose[:4])}."
            return "weights_differ", "Weights that the glue uses are not the source's", detail
        return "glue", "The glue between layers differs", detail

    def _loose_weights(self) -> list[str]:
        """Weights that the containers around this place use themselves."""
        source, port = self.scene.source, self.scene.port
        near = [source.layers[call.layer] for call in self.calls[max(self.at - 1, 0) : self.at + 1]]
        owners = {number for layer in near for number in _ancestors(source.layers, layer)} | {0}
        own = [
            (f"`{source.layers[o].name}.{name}`", n)
            for o in sorted(owners)
            for name, n in source.layers[o].weights.items()
            if n in source.sizes and not source.layers[o].leaf
        ]
        values = port.values(range(len(port.layers))) if own else np.zeros(0)
        return [name for name, n in own if not holds(values, source.weight(n).ravel()[:64].astype(np.float32))]

    def place(self) -> str:
        layers, before = self.scene.port.layers, self._before()
        last = layers[before[0].key.layer] if before and before[0].link else None
        here = layers[self.step.key.layer] if self.step.link else None
        ends = [
            f"`{x.name}{f'#{steps[0].key.turn + 1}' * bool(steps[0].key.turn)}`" if x else f"the model's {word}"
            for x, steps, word in ((last, before, "input"), (here, [self.step], "output"))
        ]
        around = [set(_ancestors(layers, x)) if x else {0} for x in (last, here)]
        shared = sorted(around[0] & around[1])[-1:]
        owners = [layers[n] for n in sorted({*shared, *(around[0] ^ around[1])}, reverse=True) if layers[n].custom]
        code = listed([f"`{owner.name}` ({owner.type})" for owner in owners[:3]])
        return f" It lies between {ends[0]} and {ends[1]}{f', in the code of {code}' if code else ''}."


def _active(layers: list[Layer]) -> list[str]:
    return list(dict.fromkeys(f"`{layer.name}` ({layer.type})" for layer in layers if layer.kind not in kinds.PASSIVE))[
        :5
    ]


def _ancestors(layers: Sequence[Layer], layer: Layer) -> Iterator[int]:
    while layer.parent is not None:
        yield layer.parent
        layer = layers[layer.parent]
