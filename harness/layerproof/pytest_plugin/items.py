"""The tests: an instance on a target, and a baseline's entries that have outlived their cases."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

from layerproof.errors import LayerproofError
from layerproof.pytest_plugin.suite import GatedResult, Suite
from layerproof.report.phrases import printable
from layerproof.results.records import Change
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.entries import Entry
from layerproof.targets.target import Target, TargetUnavailable

VERDICT = "layerproof.verdict"
ORDER_DEPENDENT = "layerproof.in_company"
_ACCEPT = "`layerproof check --update` accepts the change."


class KnownFailure(pytest.fail.Exception):  # type: ignore[name-defined, misc]
    """The one failure that an xfail excuses: that which the baseline describes."""


class InstanceTest(pytest.Item):
    def __init__(self, *, suite: Suite, entry: Entry, target: Target, **node: Any) -> None:
        super().__init__(**node)
        self.suite = suite
        self.entry = entry
        self.target = target
        self.add_marker("layerproof")
        self.extra_keyword_matches.update(entry.layers, entry.case.tags)
        if known := suite.known_failure(entry, target):
            label = f"known flaky {known.outcome}" if known.flaky else f"known {known.outcome}"
            reason = printable(f"{label}: {known.note}" if known.note else label)
            strict = all(one.outcome.verdict in RED and not one.flaky for one in suite.expected(entry, target))
            self.add_marker(pytest.mark.xfail(reason=reason, raises=KnownFailure, strict=strict))

    def setup(self) -> None:
        try:
            self.suite.session(self.target)
        except TargetUnavailable as error:
            raise failure(f"{self.target.name} is unavailable: {error}") from None

    def runtest(self) -> None:
        try:
            gated = self.suite.run(self.entry, self.target)
        except LayerproofError as error:
            raise failure(f"{self.target.name} is unavailable: {error}") from None
        result = gated.result
        self.user_properties += [(VERDICT, result.verdict), ("layerproof.cause", result.cause or "")]
        if result.in_company is not None:
            self.user_properties.append((ORDER_DEPENDENT, result.in_company.verdict))
        if gated.change is not None and gated.is_new_coverage:
            if result.verdict in RED:
                pytest.xfail(printable(f"new coverage: {gated.change.title}"))
        elif gated.change is not None:
            raise failure(self._failure_text(gated, gated.change))
        if result.verdict in RED:
            raise KnownFailure(gated.explanation, pytrace=False)
        if result.verdict not in GREEN:
            pytest.skip(printable(f"{result.verdict} on {self.target.name}: {result.message}"))

    def _failure_text(self, gated: GatedResult, change: Change) -> str:
        headline = f"{change.kind}: {change.title}"
        if change.kind == "now passes":
            headline = f"[XPASS(strict)] {headline}"
        case = self.entry.case
        file = self.suite.project.file_of(case)
        word = file + self.entry.id.removeprefix(case.id) if file else self.entry.id
        advice = [shlex.join(["layerproof", "explain", word, "-t", self.target.name])]
        if gated.result.verdict != "broken":
            advice.append(_ACCEPT)
        return "\n".join([headline, "", gated.explanation, "", *advice])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class LeftoversTest(pytest.Item):
    """The baseline's entries that have no test. It exists only where it fails."""

    def __init__(self, *, changes: Sequence[Change], **node: Any) -> None:
        super().__init__(**node)
        self.changes = changes
        self.add_marker("layerproof")

    def runtest(self) -> None:
        parts = ["\n  ".join([f"{change.kind}: {change.title}", *change.ids]) for change in self.changes]
        raise failure("\n".join([*parts, _ACCEPT]))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def failure(text: str) -> BaseException:
    return pytest.fail.Exception(printable(text), pytrace=False)
