"""Trying a layer of the port's, or an amended copy, on the source's input and probes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from layerproof.port import kinds
from layerproof.port.capturing import filled_weights, sorted_together, spread
from layerproof.port.layouts import Layout
from layerproof.port.matching import Matcher
from layerproof.port.noise import Values, continuous, measure, summary
from layerproof.port.records import Call, Layer, Point, Probe
from layerproof.port.remote import Raised, Refused
from layerproof.port.replay import Step, inputs_of
from layerproof.port.scene import Scene
from layerproof.reference.conventions import CONVENTIONS


@dataclass(frozen=True)
class Trial:
    scene: Scene
    step: Step
    call: Call
    layer: int  # the port's, or a copy of it
    weights: Mapping[int, Values] = field(default_factory=dict)
    layout: Layout | None = None  # for the first input, if not the one in which it arrived
    code: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, scene: Scene, step: Step) -> "Trial":
        assert step.link is not None
        return cls(scene, step, scene.trace(step.key.training).calls[step.link.source[0]], step.key.layer)

    @property
    def source(self) -> Layer:
        return self.scene.source.layers[self.call.layer]

    @property
    def port(self) -> Layer:
        return self.scene.model.layers[self.layer]

    @property
    def arrival(self) -> Layout:
        return (self.step.inputs[0].layout if self.step.inputs else None) or Layout()

    def inputs(self, scale: float = 1.0) -> list[Values]:
        return inputs_of(self.scene, self.step, self.layout, scale)

    def amended(self, changes: Sequence[str], wanted: Mapping[str, object]) -> "Trial | None":
        """None where the framework cannot say it."""
        if not changes:
            return self
        padded = self.arrival.pads and {"padding", "count_padding"} & set(changes)
        trial = replace(self, layout=self.arrival.unpadded()) if padded else self
        try:
            layer, code = self.scene.model.amend(self.step.key, trial.inputs(), changes, wanted)
        except (Refused, Raised):
            return None
        if padded and not self.arrival.cropped:
            code = {
                option: f"# in place of the padding before it\n{text}" if "padding" in option else text
                for option, text in code.items()
            }
        return replace(trial, layer=layer, code=code)

    def outputs(self, inputs: Sequence[Values], weights: Mapping[int, Values] | None = None) -> list[Values]:
        given = {**self.weights, **(weights or {})}
        return self.scene.model.apply(self.step.key, inputs, layer=self.layer, weights=given).outputs

    def _agree(self, outputs: Sequence[Values], points: Sequence[Point], typical: float = 0.0) -> bool:
        hints = [match.layout for match in self.step.outputs if match.layout]
        matcher = Matcher(
            self.scene.recording, points, lambda point: self.scene.band([point.noise]), hints, typical=typical
        )
        return all(
            match.agrees for match in replace(matcher, recurrent=self.port.kind in kinds.RECURRENT).outputs(outputs)
        )

    def replays(self) -> bool:
        try:
            return self._agree(self.outputs(self.inputs()), self.call.outputs)
        except Raised:
            return False

    def passes(self, probe: Probe) -> bool | None:
        """None where the probe cannot be put to this layer."""
        if (probe.weights and self.port.kind != self.source.kind) or (
            probe.training and self.port.options.get("frozen")
        ):
            return None
        try:
            return (
                self._scaled(probe)
                if probe.rows is None
                else self._made_up(probe, self.scene.recording.load(probe.rows))
            )
        except Raised:
            return None

    def _scaled(self, probe: Probe) -> bool | None:
        scaled = {point.tensor for point in self.call.inputs if continuous(self.scene.recording.load(point.tensor))}
        if not (self.step.fed and self.call.outputs and scaled <= {match.tensor for match in self.step.inputs}):
            return None
        # Near zero, honest formulas such as exp(x) - 1 have only an absolute accuracy.
        typical = self.scene.index.tensors[self.call.outputs[0].tensor].typical
        return self._agree(self.outputs(self.inputs(probe.scale)), probe.outputs, typical)

    def _made_up(self, probe: Probe, rows: Values) -> bool | None:
        scene, filled = self.scene, filled_weights(self.port, probe.weights, self.scene.model.weight)
        if len(self.step.shapes) != 1 or not self.step.shapes[0] or len(filled) != len(probe.weights) or not rows.size:
            return None
        x = spread(rows, len(self.step.shapes[0]), self.port.options.get("axis"))
        if probe.training:
            weights = {**self.weights, **filled}
            step = scene.model.apply(
                self.step.key, [x], layer=self.layer, weights=weights, training=True, upstream=[x], by=[0]
            )
            return self.state_agrees(probe.state, step.state, filled, rows, 1)
        outputs = self.outputs([x], filled)
        if len(outputs) != 1 or outputs[0].size != rows.size or len(probe.outputs) != 1:
            return None
        point = probe.outputs[0]
        expected, typical = scene.recording.load(point.tensor), scene.index.tensors[point.tensor].typical
        return scene.band([point.noise]).admits(measure(outputs[0].ravel(), expected.ravel(), typical))

    def state_agrees(
        self,
        points: Mapping[int, Point],
        state: Mapping[int, Values],
        before: Mapping[int, Values],
        x: Values,
        axis: object,
    ) -> bool:
        """After a training step on the source's `x`, which has its channels on `axis`."""
        scene = self.scene
        expected = {number: scene.recording.load(point.tensor) for number, point in points.items()}
        ours, theirs = (
            {view.role: layer.weights[view.weight] for view in layer.views} for layer in (self.source, self.port)
        )
        moved = {
            number: after
            for number, after in state.items()
            if after.dtype.kind == "f" and not np.array_equal(after, before.get(number, scene.model.weight(number)))
        }
        if ours.get("running_var") in expected and self.port.kind == "batch_norm" and isinstance(axis, int):
            expected[ours["running_var"]] = self._under_convention(expected[ours["running_var"]], x, axis)
        roles = {role: number for role, number in ours.items() if number in points}
        if len(roles) == len(points) == len(moved) and all(theirs.get(role) in moved for role in roles):
            pairs = [(moved[theirs[role]], expected[number], [points[number].noise]) for role, number in roles.items()]
        else:
            noises = [point.noise for point in points.values()]
            pairs = [(sorted_together(moved.values()), sorted_together(expected.values()), noises)]
        return all(scene.band(noises).admits(measure(a.ravel(), b.ravel(), summary(b)[1])) for a, b, noises in pairs)

    def _under_convention(self, running: Values, x: Values, axis: int) -> Values:
        """The source's running variance, as it would be with the port's choice of variance."""
        scene, name = self.scene, "running_variance"
        ours, theirs = scene.index.conventions.get(name), scene.conventions[name]
        decay, count = self.source.options.get("decay", 0.0), x.size // max(running.size, 1)
        if ours == theirs or ours not in CONVENTIONS[name].choices or count < 2 or not isinstance(decay, float | int):
            return running
        words = CONVENTIONS[name].choices
        text = (
            f"{name}: in the source {words[str(ours)]}; in the port {words[theirs]}. State is compared allowing for it."
        )
        scene.notes[text] = "convention"
        others = tuple(other for other in range(x.ndim) if other != axis % x.ndim)
        shift = (1 - decay) * x.var(others, np.float64) / (count - 1)
        return running + shift if theirs == "unbiased" else running - shift  # type: ignore[no-any-return]

    def differs_elsewhere(self, other: "Trial") -> bool:
        """True if these two give different outputs on random input, although the real one cannot tell them apart."""
        random = np.random.default_rng(0)
        inputs = [random.standard_normal(x.shape) * summary(x)[1] if continuous(x) else x for x in self.inputs()]
        band = self.scene.band([point.noise for point in self.call.outputs] * 4)
        try:
            pairs = zip(self.outputs(inputs), other.outputs(inputs), strict=True)
            return not all(band.admits(measure(a, b, summary(b)[1])) for a, b in pairs)
        except Raised:
            return False

    def is_random(self) -> bool:
        try:
            first, second = (self.outputs(self.inputs()) for _ in range(2))
        except Raised:
            return False
        band = self.scene.band(point.noise for point in self.call.outputs)
        return not all(band.admits(measure(a, b, summary(b)[1])) for a, b in zip(first, second, strict=False))

    def drops(self, rate: object) -> bool:
        """True if a training call zeroes this share of its input, within five standard deviations."""
        ones = np.ones((2**16, *[1] * (len(self.step.shapes[0]) - 1)), np.float32)
        try:
            y = self.scene.model.apply(self.step.key, [ones], layer=self.layer, training=True, dropout=True).outputs[0]
        except Raised:
            return False
        return isinstance(rate, float | int) and abs((y == 0).mean() - rate) <= 5 * math.sqrt(0.25 / y.size)
