"""The tests: an instance on a target, and a baseline's entries that have outlived their cases."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.pytest_plugin.suite import Ruling, Suite
from layerproof.report.phrases import printable
from layerproof.results.records import Change
from layerproof.results.verdicts import GREEN, RED
from layerproof.targets.target import Target, TargetUnavailable

VERDICT = "layerproof.verdict"
IN_COMPANY = "layerproof.in_company"
_ACCEPT = "`layerproof check --update` accepts the change."


class KnownFailure(pytest.fail.Exception):  # type: ignore[name-defined, misc]
    """The one failure that an xfail excuses: that which the baseline describes."""


class InstanceTest(pytest.Item):
    def __init__(self, *, suite: Suite, instance: Instance, target: Target, **node: Any) -> None:
        super().__init__(**node)
        self.suite, self.instance, self.target = suite, instance, target
        self.add_marker("layerproof")
        self.extra_keyword_matches.update(instance.layers, instance.case.tags)
        if known := suite.known_failure(instance, target):
            reason = printable(": ".join(filter(None, [f"known {'flaky ' * known.flaky}{known.outcome}", known.note])))
            strict = all(one.outcome.verdict in RED and not one.flaky for one in suite.expected(instance, target))
            self.add_marker(pytest.mark.xfail(reason=reason, raises=KnownFailure, strict=strict))

    def setup(self) -> None:
        try:
            self.suite.bench(self.target)
        except TargetUnavailable as error:
            raise failure(f"{self.target.name} is unavailable: {error}") from None

    def runtest(self) -> None:
        try:
            ruling = self.suite.rule(self.instance, self.target)
        except LayerproofError as error:
            raise failure(f"{self.target.name} is unavailable: {error}") from None
        result = ruling.result
        self.user_properties += [(VERDICT, result.verdict), ("layerproof.cause", result.cause or "")]
        if result.in_company is not None:
            self.user_properties.append((IN_COMPANY, result.in_company.verdict))
        if ruling.change is not None and ruling.is_new_coverage:
            if result.verdict in RED:
                pytest.xfail(printable(f"new coverage: {ruling.change.title}"))
        elif ruling.change is not None:
            raise failure(self._account(ruling, ruling.change))
        if result.verdict in RED:
            raise KnownFailure(ruling.explanation, pytrace=False)
        if result.verdict not in GREEN:
            pytest.skip(printable(f"{result.verdict} on {self.target.name}: {result.message}"))

    def _account(self, ruling: Ruling, change: Change) -> str:
        headline = f"{change.kind}: {change.title}"
        if change.kind == "now passes":
            headline = f"[XPASS(strict)] {headline}"
        case, file = self.instance.case, self.suite.project.file_of(self.instance.case)
        word = file + self.instance.id.removeprefix(case.id) if file else self.instance.id
        advice = [shlex.join(["layerproof", "explain", word, "-t", self.target.name])]
        advice += [_ACCEPT] * (ruling.result.verdict != "broken")
        return "\n".join([headline, "", ruling.explanation, "", *advice])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class LeftoversTest(pytest.Item):
    """It exists only where it fails."""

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
