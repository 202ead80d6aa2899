"""Why a layer, or the output, does not get the source's values although all paired layers before it gave them."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_softmax, ndtr, softmax

from layerproof.judge.patterns import describe_reordering, describe_scaling
from layerproof.port import kinds
from layerproof.port.layouts import Match, elements_at, sample_positions
from layerproof.port.pair import contains
from layerproof.port.record import ancestors
from layerproof.port.recording import LayerInfo
from layerproof.port.replay import PortContext, Replay, ReplayStep
from layerproof.port.tolerance import Tolerance, Values
from layerproof.report.phrases import listed
from layerproof.results.findings import Finding

_MOST_OPERANDS = 14  # earlier tensors that a formula may use
_TITLES = {
    "glue": "The glue between layers differs",
    "shape": "A tensor has another size",
    "missing_add": "An addition is missing",
    "extra_add": "The port has an addition too many",
    "missing_activation": "An activation is missing",
    "extra_activation": "The port has an activation too many",
    "other_activation": "Another activation stands between two layers",
    "missing_layer": "A layer of the source's is missing",
    "glue_scale": "Values are scaled or shifted differently",
    "layout": "The right values arrive in another order",
    "weights_differ": "Weights that the glue uses are not the source's",
}


class _GlueCause(NamedTuple):
    name: str
    detail: str


@dataclass
class _FirstDifference:
    """A difference that may show again at later steps."""

    position: int
    shape: tuple[int, ...]
    difference: Values  # a sample of it, where it last showed
    reaches: list[str] = field(default_factory=list)


def glue_findings(context: PortContext, replay: Replay, evidence: str) -> dict[int, Finding]:
    """Return a finding for each step whose input differs, by its position. The model's outputs come last."""
    findings: dict[int, Finding] = {}
    origins: list[_FirstDifference] = []
    for position, step in enumerate((*replay.steps, replay.end)):
        match = next((match for match in step.inputs if not match.agrees), None)
        if match is None:
            continue
        if match.layout is None and not replay.resizes and not all(x.shapes_fit for x in replay.steps[:position]):
            continue  # an earlier layer's wrong size runs on
        glue = _Glue(context, replay, position, match)
        # What bypasses the layers, as along a residual stream, cannot be forced, and so shows again.
        origin = next((x for x in reversed(origins) if x.shape == glue.actual.shape and match.layout), None)
        inherited = origin is not None and glue.repeats(origin.difference)
        cause = None if inherited else glue.explain()
        if origin and not inherited and cause is None:
            cause = glue.added_term(glue.difference - origin.difference)
            inherited = cause is None and _correlated(glue.difference, origin.difference)
        if origin and inherited:
            origin.reaches.append(f"`{context.names(step)[1]}`")
            origin.difference = glue.difference
            continue
        name, detail = cause or glue.unexplained()
        detail = f"{detail} {glue.location()}"
        findings[position] = context.finding(step, name, _TITLES[name], detail, f"before it, {evidence}")
        if match.layout:
            origins.append(_FirstDifference(position, glue.actual.shape, glue.difference))
    for origin in origins:
        if names := origin.reaches:
            names = [*names[:3], f"{len(names) - 3} more"] if len(names) > 3 else names
            first = findings[origin.position]
            findings[origin.position] = replace(
                first, detail=f"{first.detail} The difference also reaches {listed(names)}."
            )
    return findings


def _correlated(one: Values, other: Values) -> bool:
    with np.errstate(all="ignore"):
        return bool(one @ other > 0.5 * np.linalg.norm(one) * np.linalg.norm(other))


class _Glue:
    """The glue before one step, whose result is not the source's. Most tests look at a sample of its elements."""

    def __init__(self, context: PortContext, replay: Replay, position: int, match: Match) -> None:
        self._context = context
        self._replay = replay
        self._match = match
        self._step = (*replay.steps, replay.end)[position]
        self._calls = context.recorded(replay.training).calls
        self._source_position = self._step.pair.source[0] if self._step.pair else len(self._calls)
        start = next((i for i in reversed(range(position)) if replay.steps[i].pair), 0)
        self._steps_before = replay.steps[start:position]  # from the last paired one on
        self._tolerance = Tolerance(peak=max(match.tolerance.peak, 1e-6))
        self._typical = context.recording.info(match.tensor).typical
        self.actual = context.model.store.load(self._step.own_inputs[match.port])
        self._expected = context.recording.load(match.tensor)
        if match.layout:
            self._expected = match.layout(self._expected)
            self._positions = sample_positions(self.actual.size, 512)
            self._port = self._sample(self.actual)
            self._source = self._sample(self._expected)
            with np.errstate(all="ignore"):
                self.difference = self._port - self._source
            self._names = self._tensor_names()
            self._operands = self._earlier_tensors()

    def repeats(self, difference: Values) -> bool:
        """Return whether an earlier difference accounts for this one."""
        return self._agree(self._source + difference, self._port) and not self._agree(self._source, self._port)

    def explain(self) -> _GlueCause | None:
        if self._match.layout is None:
            shapes = list(self._expected.shape), list(self.actual.shape)
            return _GlueCause("shape", f"The source has the shape {shapes[0]} here, and the port {shapes[1]}.")
        if self._agree(self._port, self._source):
            return None  # the sample has missed the few elements that differ
        source = self._recognize(self._source, self._operands)
        port = self._recognize(self._port, self._operands)
        cause = _compare_formulas(source, port) if source and port else None
        cause = cause or self._activation() or self._pattern() or self.added_term(self.difference)
        if cause or port is None or self._missing_weights():
            return cause
        if source is None and (skipped := self._skipped_layers()):
            return _GlueCause("missing_layer", f"The port passes on {port}, without {listed(skipped)}.")
        in_source = source or self._names.get(self._match.tensor, "something else")
        return _GlueCause("glue", f"The source has {in_source}, and the port has {port}.")

    def added_term(self, difference: Values) -> _GlueCause | None:
        """Explain a difference as an earlier tensor that only one side adds."""
        port = self._source + difference
        if self._agree(port, self._source):
            return None
        for name, values in self._operands.items():
            if self._agree(port + values, self._source):
                return _GlueCause("missing_add", f"The source adds {name} here, and the port does not.")
            if self._agree(port - values, self._source):
                return _GlueCause("extra_add", f"The port adds {name} here, and the source does not.")
        return None

    def unexplained(self) -> _GlueCause:
        detail = f"What arrives is {self._match.describe_error()}."
        extra = _active(self._context.port.layers[step.key.layer] for step in self._steps_before if step.pair is None)
        for side, names in (("source", self._skipped_layers()), ("port", extra)):
            if names:
                detail += f" On the way, only the {side} has {listed(names)}."
        if missing := self._missing_weights():
            detail += f" The port holds nothing equal to the source's {listed(missing[:4])}."
        return _GlueCause("weights_differ" if missing else "glue", detail)

    def location(self) -> str:
        """Say between which layers the glue lies, and in the code of which containers."""
        layers = self._context.port.layers

        def end(step: ReplayStep | None, otherwise: str) -> tuple[str, set[int]]:
            if step is None or step.pair is None:
                return otherwise, {0}
            layer = layers[step.key.layer]
            suffix = f"#{step.key.occurrence + 1}" if step.key.occurrence else ""
            return f"`{layer.name}{suffix}`", set(ancestors(layers, layer))

        start, around_start = end(next(iter(self._steps_before), None), "the model's input")
        stop, around_stop = end(self._step, "the model's output")
        innermost_shared = sorted(around_start & around_stop)[-1:]
        containers = [layers[n] for n in sorted({*innermost_shared, *(around_start ^ around_stop)}, reverse=True)]
        custom = [f"`{layer.name}` ({layer.type})" for layer in containers if layer.custom]
        code = f", in the code of {listed(custom[:3])}" if custom else ""
        return f"It lies between {start} and {stop}{code}."

    def _sample(self, values: Values) -> Values:
        return elements_at(values, self._positions).real.astype(np.float64)

    def _agree(self, actual: Values, expected: Values) -> bool:
        return self._tolerance.admits_sample(actual, expected, self._typical)

    def _tensor_names(self) -> dict[int, str]:
        """Name the source's tensors before this place."""
        layers = self._context.source.layers
        names = {}
        for side in ("input", "output"):
            for position, call in enumerate(self._calls[: self._source_position]):
                same_layer = [i for i, other in enumerate(self._calls) if other.layer == call.layer]
                suffix = f"#{same_layer.index(position) + 1}" if len(same_layer) > 1 else ""
                if tensors := call.inputs if side == "input" else call.outputs:
                    names[tensors[0].tensor] = f"the {side} of `{layers[call.layer].name}{suffix}`"
        return names | dict.fromkeys(self._context.recording.index.inputs, "the model's input")

    def _earlier_tensors(self) -> dict[str, Values]:
        """Return samples of the source's earlier tensors of this shape by name, the nearest first."""
        recording, match = self._context.recording, self._match
        assert match.layout is not None
        calls = reversed(self._calls[: self._source_position])
        earlier = [each.tensor for call in calls for each in (*call.outputs[:1], *call.inputs[:1])]
        shape = recording.info(match.tensor).shape
        tensors = dict.fromkeys([*earlier, *recording.index.inputs])
        chosen = [n for n in tensors if n != match.tensor and recording.info(n).shape == shape][:_MOST_OPERANDS]
        return {self._names[n]: self._sample(match.layout(recording.load(n))) for n in chosen}

    def _recognize(self, sample: Values, operands: Mapping[str, Values]) -> "_GlueFormula | None":
        """Return the shortest formula that gives the sample, preferring the operands that come first."""
        with np.errstate(all="ignore"):
            singles = [(_GlueFormula((name,)), values) for name, values in operands.items()]
            for bases in (singles, _operand_pairs(operands)):
                for (name, function), (formula, values) in itertools.product(_FUNCTIONS.items(), bases):
                    if self._agree(function(values[:16]), sample[:16]) and self._agree(function(values), sample):
                        return replace(formula, function=name)
        return None

    def _activation(self) -> _GlueCause | None:
        """Explain the difference as an activation that only one side applies."""
        if name := self._function_between(self.actual, self._expected):
            return _GlueCause("missing_activation", f"The source applies {name} here, and the port does not.")
        if name := self._function_between(self._expected, self.actual):
            return _GlueCause("extra_activation", f"The port applies {name} here, and the source does not.")
        return None

    def _function_between(self, before: Values, after: Values) -> str:
        sample = self._sample(after)
        if formula := self._recognize(sample, {"x": self._sample(before)}):
            return formula.function
        if before.ndim > 1 and before.dtype.kind == "f":
            with np.errstate(all="ignore"):
                for function, axis in itertools.product((softmax, log_softmax), (-1, 1)):
                    if self._agree(self._sample(function(before, axis)), sample):
                        return str(function.__name__)
        return ""

    def _pattern(self) -> _GlueCause | None:
        """Explain the difference as a scaling or a reordering of the source's values."""

        def describe(how: Callable[[Values, Values, Values], str], actual: Values, expected: Values) -> str:
            actual, expected = (np.atleast_1d(values.real).astype(np.float64) for values in (actual, expected))
            return how(actual, expected, self._tolerance.expected(expected, self._typical).tolerance)

        varied = len(np.unique(self._source)) > 3  # a line goes through any two values
        if varied and (pattern := describe(describe_scaling, self._port, self._source)):
            return _GlueCause("glue_scale", f"Measured in the port: {pattern}.")
        if pattern := describe(describe_reordering, self.actual, self._expected):
            advice = "Look for a wrong transpose, reshape or concatenation."
            return _GlueCause("layout", f"Measured in the port: {pattern}. {advice}")
        return None

    def _skipped_layers(self) -> list[str]:
        """Name the source's layers just before this place that have no counterpart."""
        paired = self._replay.paired_source_calls
        start = next((i + 1 for i in reversed(range(self._source_position)) if i in paired), 0)
        return _active(self._context.source.layers[call.layer] for call in self._calls[start : self._source_position])

    def _missing_weights(self) -> list[str]:
        """Name the weights that the source's containers around this place hold themselves, and the port lacks."""
        source = self._context.source
        nearby = self._calls[max(self._source_position - 1, 0) : self._source_position + 1]
        numbers = {0, *(number for call in nearby for number in ancestors(source.layers, source.layers[call.layer]))}
        containers = [source.layers[number] for number in sorted(numbers) if not source.layers[number].leaf]
        weights = {
            f"`{container.name}.{name}`": source.weight(number).ravel()[:64].astype(np.float32)
            for container in containers
            for name, number in container.weights.items()
            if number in source.sizes
        }
        if not weights:
            return []
        in_port = self._context.port.sorted_values()
        return [name for name, sample in weights.items() if not contains(in_port, sample)]


def _active(layers: Iterable[LayerInfo]) -> list[str]:
    """Name the first few layers that compute something."""
    names = dict.fromkeys(f"`{layer.name}` ({layer.type})" for layer in layers if layer.kind not in kinds.PASSIVE)
    return list(names)[:5]


@dataclass(frozen=True)
class _GlueFormula:
    """A function of one earlier tensor, or of two that an operator joins."""

    terms: tuple[str, ...]
    operator: str = ""
    function: str = ""

    def __str__(self) -> str:
        inner = f" {self.operator} ".join(self.terms)
        return f"{self.function}({inner})" if self.function else inner


def _compare_formulas(source: _GlueFormula, port: _GlueFormula) -> _GlueCause | None:
    detail = f"The source computes {source}, and the port {port}."
    if source.operator == "+" and set(port.terms) < set(source.terms):
        return _GlueCause("missing_add", detail)
    if port.operator == "+" and set(source.terms) < set(port.terms):
        return _GlueCause("extra_add", detail)
    if set(source.terms) == set(port.terms) and source.function and port.function:
        same_argument = (source.terms, source.operator) == (port.terms, port.operator)
        return _GlueCause("other_activation" if same_argument else "glue", detail)
    return None


def _operand_pairs(operands: Mapping[str, Values]) -> Iterator[tuple[_GlueFormula, Values]]:
    for (a, x), (b, y) in itertools.combinations(operands.items(), 2):
        yield _GlueFormula((a, b), "+"), x + y
        yield _GlueFormula((a, b), "*"), x * y
        yield _GlueFormula((a, b), "-"), x - y
        yield _GlueFormula((b, a), "-"), y - x


_FUNCTIONS: dict[str, Callable[[Values], Values]] = {
    "": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "relu6": lambda x: np.clip(x, 0, 6),
    "sigmoid": expit,
    "tanh": np.tanh,
    "silu": lambda x: x * expit(x),
    "gelu": lambda x: x * ndtr(x),
    "gelu_tanh": lambda x: 0.5 * x * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))),
    "elu": lambda x: np.where(x > 0, x, np.expm1(np.minimum(x, 0))),
    "softplus": lambda x: np.logaddexp(0, x),
    "hard_silu": lambda x: x * np.clip(x + 3, 0, 6) / 6,
    **{f"leaky_relu_{slope}": lambda x, s=slope: np.maximum(x, s * x) for slope in (0.01, 0.1, 0.2, 0.3)},
    "exp": np.exp,
}
