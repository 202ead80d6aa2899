"""What a comparison found."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from layerproof.port.records import Origin
from layerproof.report.phrases import plural

FORMAT = 1
Verdict = Literal["equivalent", "different", "incomplete"]


@dataclass(frozen=True)
class Finding:
    """One cause at one place."""

    cause: str
    title: str
    source: str  # the layers' names; empty where a side has none
    port: str
    detail: str
    evidence: str  # where it showed
    fix: str | None = None  # in the port's syntax, and verified on a copy of the layer


@dataclass(frozen=True)
class Cause:
    name: str
    title: str
    findings: tuple[Finding, ...]

    @property
    def layers(self) -> tuple[str, ...]:
        """By the port's names, or the source's where the port has none."""
        return tuple(dict.fromkeys(finding.port or finding.source for finding in self.findings))

    @property
    def variants(self) -> list[tuple[Finding, list[str]]]:
        """Each distinct explanation and fix, with its layers."""
        found: dict[object, tuple[Finding, list[str]]] = {}
        for each in self.findings:
            found.setdefault((each.detail, each.fix, each.evidence), (each, []))[1].append(place_of(each))
        return list(found.values())


def place_of(finding: Finding) -> str:
    if finding.source and finding.port and finding.source != finding.port:
        return f"{finding.port} (source: {finding.source})"
    return finding.port or finding.source


@dataclass(frozen=True)
class Pair:
    """One call of paired layers, in the source's order. Errors are relative root mean squares."""

    source: str
    port: str
    kind: str
    paired_by: str
    own_error: float | None  # None where the layers are only compared together with what follows
    allowed: float | None
    accumulated_error: float | None
    accumulated_allowed: float | None
    within_noise: bool
    causes: tuple[str, ...]


@dataclass(frozen=True)
class Unpaired:
    side: str
    name: str
    type: str
    status: str


@dataclass(frozen=True)
class Gap:
    what: str
    why: str
    excuse: str | None = None


@dataclass(frozen=True)
class Comparison:
    source: Origin
    port: Origin
    trained: bool
    causes: tuple[Cause, ...]
    pairs: tuple[Pair, ...]
    unpaired: tuple[Unpaired, ...]
    not_compared: tuple[Gap, ...]
    conventions: tuple[str, ...]
    notes: tuple[str, ...]
    output_error: float | None
    output_allowed: float | None

    @property
    def verdict(self) -> Verdict:
        if self.causes:
            return "different"
        return "incomplete" if any(gap.excuse is None for gap in self.not_compared) else "equivalent"

    @property
    def equivalent(self) -> bool:
        """True only if nothing differs, and everything was compared or excused."""
        return self.verdict == "equivalent"

    @property
    def headline(self) -> str:
        layers = {(pair.source, pair.port) for pair in self.pairs}
        count = plural(len(layers), "layer")
        if self.causes:
            touched = len({(pair.source, pair.port) for pair in self.pairs if pair.causes})
            where = f"in {touched:,} of {count}" if touched else f"outside its {count}"
            return f"Not equivalent: {plural(len(self.causes), 'cause')} {where}."
        if open_gaps := [gap for gap in self.not_compared if gap.excuse is None]:
            verb = "was" if len(open_gaps) == 1 else "were"
            return f"Incomplete: no difference in {count}, but {plural(len(open_gaps), 'part')} {verb} not compared."
        mode = "in inference and in training" if self.trained else "in inference"
        excused = f", with {plural(len(self.not_compared), 'part')} excused" if self.not_compared else ""
        return f"Equivalent {mode}: {count} and all glue agree within rounding{excused}."

    def to_json(self) -> dict[str, Any]:
        sides = {"source": self.source.model_dump(), "port": self.port.model_dump()}
        return {
            "format": FORMAT,
            "verdict": self.verdict,
            "headline": self.headline,
            **dataclasses.asdict(self),
            **sides,
        }

    def __str__(self) -> str:
        from layerproof.port.text import as_text

        return as_text(self)


def causes_of(findings: Iterable[Finding]) -> tuple[Cause, ...]:
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in dict.fromkeys(findings):
        groups.setdefault((finding.cause, finding.title), []).append(finding)
    return tuple(Cause(name, title, tuple(group)) for (name, title), group in groups.items())
