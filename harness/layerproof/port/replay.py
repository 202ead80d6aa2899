"""A run of the port in which every paired layer gets the source's input, and hands on the source's output.

What a layer gives is then its own error, and what arrives at the next is the error of the glue between them.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from layerproof.catalogue.tensors import Shape
from layerproof.port import kinds
from layerproof.port.anatomy import Signature
from layerproof.port.layouts import Layout, declared
from layerproof.port.matching import Match, Matcher
from layerproof.port.noise import Band, Values, continuous, summary
from layerproof.port.pairing import Link, Pairing, Settled
from layerproof.port.records import Call, Noise, Point
from layerproof.port.remote import Key, Replacements
from layerproof.port.scene import Scene

END = Key(False, -1, 0)  # stands for the model's outputs


@dataclass
class Step:
    """One call of the port's."""

    key: Key
    link: Link | None
    training: bool = False
    released: bool = False  # it ran on what arrived, since the two models are cut differently here
    shapes: list[Shape] = field(default_factory=list)
    inputs: list[Match] = field(default_factory=list)
    outputs: list[Match] = field(default_factory=list)
    output_count: int = 0
    kept: dict[int, int] = field(default_factory=dict)  # on the port's shelf: each input that is not the source's
    signatures: list[Signature] = field(default_factory=list)

    @property
    def arrived(self) -> bool:
        return all(match.agrees for match in self.inputs)

    @property
    def agrees(self) -> bool:
        return all(match.agrees for match in self.outputs)

    @property
    def fed(self) -> bool:
        """It ran on the source's input."""
        return not self.released and all(match.layout for match in self.inputs)

    @property
    def misfit(self) -> bool:
        return not all(match.layout for match in (*self.inputs, *self.outputs))


@dataclass(frozen=True)
class Replay:
    training: bool
    steps: list[Step]
    end: Step
    rates: tuple[float, ...]
    reshaping: bool

    @property
    def pairing(self) -> Settled:
        return Settled({step.key: step.link for step in self.steps if step.link})


def replay(
    scene: Scene,
    training: bool,
    pairing: Pairing,
    *,
    released: Collection[Key] = (),
    fed: Collection[Key] = (),
    spoiled: Key | None = None,
    reshaping: bool = True,
) -> Replay:
    """A `released` call is given the source's values only where it has them already, or its input if it is `fed`.

    `spoiled` gives wrong values on purpose. With `reshaping`, an output of the wrong size is replaced too.
    """
    walk = _Walk(scene, training, pairing, released, fed, spoiled, reshaping)
    ran = scene.model.run(scene.inputs, training, walk)
    end = Step(END, None, shapes=[y.shape for y in ran.outputs])
    calls = scene.trace(training).calls
    end.inputs = walk.matcher(scene.trace(training).outputs, len(calls), [Layout()]).outputs(ran.outputs)
    walk.keep(end, ran.outputs)
    return Replay(training, walk.steps, end, ran.rates, reshaping)


def inputs_of(scene: Scene, step: Step, first: Layout | None = None, scale: float = 1.0) -> list[Values]:
    """What the layer was run on. `first` is another layout for the tensor that is its first input."""
    found = {position: scene.model.shelf.load(tensor) for position, tensor in step.kept.items()}
    for match in step.inputs:
        if layout := (first if match.tensor == step.inputs[0].tensor else None) or match.layout:
            values = scene.recording.load(match.tensor)
            found[match.port] = layout(values if scale == 1 or not continuous(values) else values * scale)
    return [found[position] for position in range(len(step.shapes))]


class _Walk:
    def __init__(
        self,
        scene: Scene,
        training: bool,
        pairing: Pairing,
        released: Collection[Key],
        fed: Collection[Key],
        spoiled: Key | None,
        reshaping: bool,
    ) -> None:
        self._scene, self._pairing, self._released, self._spoiled = scene, pairing, released, spoiled
        self._calls, self._reshaping, self._fed = scene.trace(training).calls, reshaping, fed
        self._held: set[int] = set()  # the source's calls whose outputs the port has been given
        self._recent: list[Layout] = [Layout(layout.order) for layout in scene.input_layouts]
        self.steps: list[Step] = []

    def matcher(
        self,
        points: Sequence[Point],
        place: int,
        hints: Sequence[Layout | None],
        since: int | None = None,
        padding: bool = False,
    ) -> Matcher:
        """The band also holds the noise of the source's calls `since` the last whose values the port was given."""
        passed = self._calls[self._last_held(place) if since is None else since : place]
        noises = [noise for call in passed for noise in _noises(call)]
        tensors = self._scene.index.tensors
        earlier = [
            point.tensor
            for call in self._calls[max(place - 4, 0) : place + 1]
            for point in (*call.inputs, *call.outputs)
        ]
        splits = list(dict.fromkeys(tensors[n].shape for n in reversed([*self._scene.index.inputs, *earlier])))

        def band(point: Point) -> Band:
            return self._scene.band([point.noise, *noises])

        return Matcher(self._scene.recording, points, band, [*filter(None, hints), *self._recent], splits, padding)

    def _last_held(self, place: int) -> int:
        return next((i + 1 for i in reversed(range(place)) if i in self._held), 0)

    def _declared(self, call: Call, key: Key, points: Sequence[Point], arrays: list[Values]) -> Layout | None:
        if not (points and arrays):
            return None
        rank = len(self._scene.index.tensors[points[0].tensor].shape)
        return declared(
            self._scene.source.layers[call.layer], self._scene.port.layers[key.layer], rank, arrays[0].shape
        )

    def _remember(self, matches: list[Match]) -> None:
        for match in matches[:1]:
            if match.layout and match.agrees:
                layout = Layout(match.layout.order, match.layout.split, match.layout.shape)
                self._recent = [layout, *(other for other in self._recent if other != layout)][:16]

    def keep(self, step: Step, arrays: list[Values]) -> None:
        right = {match.port for match in step.inputs if match.agrees}
        step.kept = {i: self._scene.model.shelf.add(values) for i, values in enumerate(arrays) if i not in right}
        step.signatures = [summary(values)[0] for values in arrays] if self._released else []

    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements:
        link = self._pairing.link(key, inputs)
        step = Step(key, link, training, bool(link and link.port[0] in self._released), [x.shape for x in inputs])
        self.steps.append(step)
        if link is None or key != link.port[0]:
            return [None] * len(inputs)
        call = self._calls[link.source[0]]
        padding = self._scene.port.layers[key.layer].kind in kinds.WINDOWED | {None}
        hints = [self._declared(call, key, call.inputs, inputs)]
        step.inputs = self.matcher(call.inputs, link.source[0], hints, padding=padding).inputs(inputs)
        if (step.misfit and not link.single) or (step.released and not step.arrived and key not in self._fed):
            step.inputs = []
        self.keep(step, inputs)
        self._remember(step.inputs)
        return self._forced(step.inputs, len(inputs))

    def leave(self, outputs: list[Values]) -> Replacements:
        step = self.steps[-1]
        link, step.output_count = step.link, len(outputs)
        if link is None or step.key != link.port[-1]:
            return [None] * len(outputs)
        last = link.source[-1]
        call, start = (
            self._calls[last],
            self._last_held(link.source[0]) if step.released and not step.inputs else link.source[0],
        )
        hints = [self._declared(call, step.key, call.outputs, outputs)]
        matcher = self.matcher(call.outputs, last, hints, since=start)
        recurrent = self._scene.port.layers[step.key.layer].kind in kinds.RECURRENT
        step.outputs = replace(matcher, recurrent=recurrent).outputs(outputs)
        if not link.single and not all(match.layout for match in step.outputs):
            step.outputs = []  # the parts end elsewhere than the whole, so the next layer's input speaks for them
        self._remember(step.outputs)
        step.released = step.released and not (link.single and step.inputs and step.agrees)
        if step.key == self._spoiled:
            return [y * 1.5 + 0.25 if y.dtype.kind == "f" else None for y in outputs]
        if not step.outputs or (step.released and not step.agrees):
            return [None] * len(outputs)
        self._held.add(last)
        forced = list(self._forced(step.outputs, len(outputs)))
        if step.outputs[0].layout is None and self._reshaping:
            expected = self._scene.recording.load(step.outputs[0].tensor)
            orders = (
                x.order for x in matcher.hints if len(x.order) == expected.ndim == outputs[0].ndim and not x.split
            )
            forced[0] = next((expected.transpose(order) for order in orders), None)
        return forced

    def _forced(self, matches: list[Match], count: int) -> Replacements:
        found = {
            match.port: match.layout(self._scene.recording.load(match.tensor)) for match in matches if match.layout
        }
        return [found.get(position) for position in range(count)]


def _noises(call: Call) -> list[Noise]:
    return [point.noise for point in (*call.inputs[:1], *call.outputs[:1])]
