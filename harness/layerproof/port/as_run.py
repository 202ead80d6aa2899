"""The last word: both models as the user runs them, compiled or optimized and without hooks, on every input."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from layerproof.port.layouts import Match, TensorLayout
from layerproof.port.masks import find_mask, placements
from layerproof.port.record import TensorPlace
from layerproof.port.recording import RecordedRun
from layerproof.port.remote import InputDeclined, ModelRaised
from layerproof.port.replay import PortContext, ReplayStep
from layerproof.port.tolerance import Values
from layerproof.report.ports import InputTried
from layerproof.results.findings import Finding

_AS_RUN = "in the models as you run them"


class HiddenPositions(NamedTuple):
    """The padded positions of one run, by sample and step."""

    ignored: Values | None  # by the map file, or since the padding was added to vary the input
    masked: Values | None  # by those, or by an input that looks like a mask
    declaration: str  # what would ignore the masked ones

    @classmethod
    def of(cls, context: PortContext, inputs: Sequence[int], padding: int | None = None) -> "HiddenPositions":
        names = context.recording.index.input_names
        arrays = [context.recording.load(number) for number in inputs]
        marks = [arrays[names.index(name)] == x for name, x in context.map_file.content.ignore.positions.items()]
        marks += [] if padding is None else [context.recording.load(padding) != 0]
        ignored = _union(marks)
        if (mask := find_mask(arrays, names)) is None:
            return cls(ignored, ignored, "")
        declaration = f"ignore: {{positions: {{{names[mask.position] if names else 'NAME'}: {mask.hides}}}}}"
        return cls(ignored, _union([*marks, mask.hidden(arrays)]), declaration)


def _union(marks: Sequence[Values]) -> Values | None:
    fitting = [mark for mark in marks if mark.ndim == 2 and mark.shape == marks[0].shape]
    return np.logical_or.reduce(fitting) if fitting and np.any(fitting) else None


def judged_outside(match: Match, values: Values, hidden: Values | None) -> Match:
    """Judge the port's values, and if they differ, judge them again without the `hidden` positions."""
    whole = match.judged(values)
    if whole.agrees or hidden is None or match.layout is None or (expected := match.expected()).shape != values.shape:
        return whole
    places = placements(hidden, match.info.shape)
    parts = [match.judged(np.where(match.layout(where), expected, values)) for where in places]
    return min([whole, *parts], key=lambda each: (not each.agrees, each.error.rms))


class _Outcome(NamedTuple):
    matches: list[Match]  # one for each output, without the ignored positions
    masked_only: bool = False  # they differ, but only at masked positions
    raised: ModelRaised | None = None
    outputs: Sequence[Values] = ()

    @property
    def agrees(self) -> bool:
        return self.raised is None and all(match.agrees or match.tolerance.weak for match in self.matches)


class AsRun:
    """Compares the outputs of runs without hooks. The replay's last step, `end`, says which output is which."""

    def __init__(self, context: PortContext, end: ReplayStep) -> None:
        self._context = context
        self._end = end
        index = context.recording.index
        self._traced = RecordedRun(title="the input", inputs=index.inputs, outputs=index.evaluation.outputs)
        self._first, *self._others = index.runs or [self._traced]
        self.hidden = HiddenPositions.of(context, index.inputs)
        self._outcome = self._run(self._first)
        self._eager = self._judge(self._traced, context.run.result.outputs)
        self.tried: list[InputTried] = []
        self.differing: RecordedRun | None = None  # the first other input on which the outputs differ
        if not (index.runs or index.faithful):
            context.skip("the source as it really runs", "it gives other outputs with hooks on its layers", "output")

    @property
    def agrees(self) -> bool:
        return self._outcome.agrees or self._outcome.masked_only

    @property
    def differs_only_eagerly(self) -> bool:
        """Whether a fast path, which tracing switches off, makes up for a difference."""
        return self.agrees and not (self._eager.agrees or self._eager.masked_only)

    @property
    def worst(self) -> Match | None:
        return max(self._outcome.matches, key=lambda match: (not match.agrees, match.error.rms), default=None)

    def findings(self, explained: bool) -> list[Finding]:
        """Return what differs beyond the findings so far. If they have `explained` a difference, try no other input."""
        context, outcome = self._context, self._outcome
        if any(match.tolerance.weak for match in outcome.matches):
            why = "the source is random, or rounding alone moves it too far"
            context.skip("the output of an end-to-end run", why, "output", "output")
        if self.hidden.ignored is not None:
            count, size = int(self.hidden.ignored.sum()), self.hidden.ignored.size
            context.notes.append(
                f"As the map file declares, the outputs at {count:,} of {size:,} positions may differ."
            )
        if explained:
            return []
        if not outcome.agrees:
            return [self._first_finding()]
        return [finding for run in self._others if (finding := self._try(run))]

    def _first_finding(self) -> Finding:
        outcome, finding = self._outcome, self._end.finding
        if outcome.masked_only:
            return self._masked_finding(outcome, _AS_RUN)
        if not (self._eager.agrees or self._eager.masked_only or outcome.raised):
            detail = f"Each layer agrees, but {self._describe(outcome)}."
            return finding("output", "The outputs differ", detail, "in an end-to-end run")
        # The eager port gives what the eager source does, so it stands for both.
        changes = {
            "port": not self._judge(self._traced, outcome.outputs).agrees,
            "source": not self._judge(self._first, self._context.run.result.outputs).agrees,
        }
        who = " and the ".join(side for side in changes if changes[side]) or "port or the source"
        detail = (
            f"Run layer by layer, the two agree. As you run them, {self._describe(outcome)}. "
            f"The compiler, graph optimizer or fast path of the {who} alone makes the difference."
        )
        return finding("optimized_path", "The outputs differ only as compiled or optimized", detail, _AS_RUN)

    def _masked_finding(self, outcome: _Outcome, evidence: str) -> Finding:
        remedy = f"If nothing reads those positions, say so in a map file: `{self.hidden.declaration}`."
        detail = f"At the other positions the outputs agree. With them, {self._describe(outcome)}. {remedy}"
        return self._end.finding("masked_positions", "The outputs differ only at masked positions", detail, evidence)

    def _try(self, run: RecordedRun) -> Finding | None:
        """Run the port on a further input, and add it to those `tried`."""
        if run.outputs is None:
            self.tried.append(InputTried(run.title, run.varied, "not taken by the source"))
            return None
        outcome = self._run(run) if not run.varied or self._context.model.declares(self._inputs(run)) else None
        if outcome is None or (run.varied and isinstance(outcome.raised, InputDeclined)):
            self.tried.append(InputTried(run.title, run.varied, "outside the shapes that the port declares"))
            return None
        if outcome.agrees and (not outcome.matches or any(match.tolerance.weak for match in outcome.matches)):
            self.tried.append(InputTried(run.title, run.varied, "not compared"))
            if not run.varied:
                self._context.skip(f"the outputs on {run.title}", "rounding alone moves them too far", "output")
            return None
        self.tried.append(InputTried(run.title, run.varied, "agrees" if outcome.agrees else "differs"))
        if outcome.agrees:
            return None
        evidence = f"only on {run.title}"
        if outcome.masked_only:
            return self._masked_finding(outcome, evidence)
        if outcome.raised:
            detail = f"The source takes it, and {self._describe(outcome)}."
            return self._end.finding("input_refused", "The port fails on another input", detail, evidence)
        self.differing = self.differing or run
        detail = f"The first input hides it. On this one, {self._describe(outcome)}."
        return self._end.finding("other_input", "The outputs differ on another input", detail, evidence)

    def _describe(self, outcome: _Outcome) -> str:
        if outcome.raised:
            return f"the port raises `{outcome.raised.last_line}`"
        match = next(match for match in outcome.matches if not (match.agrees or match.tolerance.weak))
        names = self._context.recording.index.evaluation.names
        several = len(self._end.shapes) > 1
        name = f"`{names[match.source]}`" if names else f"output {match.source + 1}" if several else "the output"
        return f"{name} is {match.describe_error()}" if match.layout else f"{name} has another size"

    def _inputs(self, run: RecordedRun) -> list[Values]:
        """Return a run's inputs in the layouts and types in which the port took the first."""
        first = self._context.run
        arrays = map(self._context.recording.load, run.inputs)
        return [
            layout(x).astype(like.dtype) if x.ndim == like.ndim else x
            for x, layout, like in zip(arrays, first.layouts, first.inputs, strict=True)
        ]

    def _run(self, run: RecordedRun) -> _Outcome:
        [result] = self._context.model.infer([self._inputs(run)], as_is=True)
        return _Outcome([], raised=result) if isinstance(result, ModelRaised) else self._judge(run, result.outputs)

    def _judge(self, run: RecordedRun, outputs: Sequence[Values]) -> _Outcome:
        context, recorded = self._context, run.outputs or ()
        hidden = HiddenPositions.of(context, run.inputs, run.padding)
        matches, masked = [], []
        for first in self._end.inputs:
            if first.source >= len(recorded):
                continue
            traced, own = context.recording.index.evaluation.outputs[first.source], recorded[first.source]
            match = replace(first, tensor=own.tensor, agrees=False)
            if np.dtype(match.info.dtype).kind in "fc":
                other = None if run.inputs == self._first.inputs else own.noise
                tolerance = context.rounding.of_run(
                    traced.drift or traced.noise, TensorPlace(None, "out", first.port), other
                )
                match = replace(match, tolerance=tolerance)
            values = outputs[first.port] if first.port < len(outputs) else np.zeros(0)
            if first.layout and values.size != match.info.size:
                match = replace(match, layout=None)
            elif first.layout and match.info.shape != first.info.shape:
                if first.layout.split:
                    continue  # which cannot be told for other sizes
                match = replace(match, layout=TensorLayout(first.layout.order, shape=values.shape))
            matches.append(judged_outside(match, values, hidden.ignored))
            masked.append(matches[-1] if matches[-1].agrees else judged_outside(match, values, hidden.masked))
        masked_only = not _Outcome(matches).agrees and _Outcome(masked).agrees
        return _Outcome(matches, masked_only, outputs=outputs)
