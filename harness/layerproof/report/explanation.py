"""One result in full: the first step that goes wrong, the numbers, the cause and a workaround."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.judge.comparison import (
    NO_LIMITS,
    Statistic,
    any_finite,
    exceeded,
    excess,
    is_of_whole_tensor,
    show,
    statistics_of,
)
from layerproof.judge.probes import masked
from layerproof.judge.tolerance import Expectation, Expected
from layerproof.report.phrases import hidden_failures, parts_sentence, printable
from layerproof.results.records import Mismatch, Result, TargetInfo
from layerproof.results.reply import Reply
from layerproof.results.verdicts import GREEN, MEANINGS, RED

_ROWS = 6


@dataclass(frozen=True)
class Explanation:
    instance: Instance
    target: TargetInfo
    result: Result
    reply: Reply
    expectation: Expectation

    def __str__(self) -> str:
        return printable("\n".join(self._lines()))

    def _lines(self) -> Iterator[str]:
        result = self.result
        yield f"{self.instance.id} on {self.target.name} ({self.target.framework} {self.target.version})"
        yield self.instance.case.title
        yield f"\n{result.verdict}: {MEANINGS[result.verdict]}"
        if result.message and result.where and not result.mismatch:
            yield f"{result.where.capitalize()}: {result.message}"
        elif result.message:
            yield result.message
        if result.mismatch is not None and result.mismatch.kind == "value":
            yield from self._numbers(result.mismatch)
        if len(result.wrong_tensors) > 1:
            yield f"\nAlso wrong: {', '.join(result.wrong_tensors[1:])}."
        if result.verdict in RED:
            yield from (f"Other failure: {failure}" for failure in hidden_failures(result))
            if parts := parts_sentence(result):
                yield f"Each part: {parts}."
        if result.measured is not None:
            yield f"Measured: {result.measured}"
        if result.verdict in GREEN or (result.mismatch is not None and result.mismatch.kind == "expect"):
            yield from self._outcome()
        if remarks := list(self._remarks()):
            yield from ["", *remarks]

    def _remarks(self) -> Iterator[str]:
        result = self.result
        for kind, why in result.unobserved.items():
            yield f"Not observed: {kind}, since {why}."
        if result.weakly_checked:
            yield f"Only weakly checked: {', '.join(result.weakly_checked)}."
        if result.workaround:
            yield f"Workaround: {result.workaround}"
        if result.upstream:
            yield f"Upstream report: {result.upstream}"
        if self.instance.case.why:
            yield f"About this case: {' '.join(self.instance.case.why.split())}"

    def _numbers(self, mismatch: Mismatch) -> Iterator[str]:
        expected = masked(self.instance, self.reply.observations, self.expectation.tensors)[mismatch.probe]
        observed = self.reply.observations[mismatch.probe]
        assert observed is not None
        if is_of_whole_tensor(mismatch):
            yield from _table(self._statistics(observed.values, expected))
        elif self.expectation.inconclusive:
            expected = any_finite(expected)
        ratios = excess(observed.values, expected, self.instance.dtype)
        rows = [("element", "expected", "actual", "tolerance", "")]
        for flat in sorted(np.argsort(-ratios.ravel(), kind="stable")[:_ROWS]):
            at = np.unravel_index(flat, ratios.shape)
            tolerance = float(expected.tolerance[at])
            allowed = f"{tolerance:.2g}" if np.isfinite(expected.exact[at] + tolerance) else "-"
            numbers = show(float(expected.exact[at]), tolerance), show(float(observed.values[at]), tolerance), allowed
            rows.append((str([int(position) for position in at]), *numbers, "wrong" if ratios[at] > 1 else ""))
        yield from _table(rows)

    def _statistics(self, actual: Array, expected: Expected) -> Iterator[tuple[str, ...]]:
        yield "error of the whole tensor", "measured", "limit", ""
        values = statistics_of(actual, expected, self.instance.dtype)
        limits = NO_LIMITS if expected.limits is None else expected.limits
        for statistic, value, limit, wrong in zip(Statistic, values, limits, exceeded(values, limits), strict=True):
            if np.isfinite(limit):
                yield statistic.label, f"{value:.3g}", f"{limit:.3g}", "wrong" if wrong else ""

    def _outcome(self) -> Iterator[str]:
        """Yield the last observed values, for a reader who is surprised by a correct result."""
        last = {}
        for index, observed in self.reply.observations.items():
            probe = self.instance.probes[index]
            if observed is not None and probe.kind != "gradients" and probe.container is None:
                last[probe.label] = observed.values
        if last:
            yield "\nLast seen:"
        for label, values in last.items():
            with np.errstate(all="ignore"):
                summary = f"mean {values.mean():.4g}, std {values.std():.4g}"
            listed = f"[{', '.join(f'{value:.4g}' for value in values.ravel()[: _ROWS + 1])}]"
            yield f"  {label}: {listed if values.size <= _ROWS else summary}"


def _table(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    listed = list(rows)
    widths = [max(map(len, column)) for column in zip(*listed, strict=True)]
    yield ""
    yield from ("  " + "  ".join(map(str.rjust, row, widths)).rstrip() for row in listed)
