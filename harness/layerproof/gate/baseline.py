"""The baseline file: for each target, what every instance is known to give. docs/gate.md shows the format."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

from layerproof import limits
from layerproof.documents.document import Place
from layerproof.documents.records import Count, Record, Text, require_format, validate
from layerproof.documents.yaml_reader import plain_scalar, read_yaml
from layerproof.gate.patterns import compress, count, expand
from layerproof.results.records import Result
from layerproof.results.signatures import symptom
from layerproof.results.verdicts import BY_SEVERITY, GREEN, RED, Verdict

FORMAT = 1
_HEADER = """\
# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
"""


@dataclass(frozen=True)
class Outcome:
    """As much of a result as should stay the same from run to run."""

    verdict: Verdict = "pass"
    cause: str = ""
    symptom: str = ""
    unobserved: tuple[str, ...] = ()

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        text = "" if result.cause or result.verdict == "inconclusive" else symptom(result)
        if text and result.wrong_tensors:
            text += f": {', '.join(result.wrong_tensors)}"
        unobserved = tuple(sorted(result.unobserved)) if result.verdict in GREEN else ()
        return cls(result.verdict, result.cause or "", text, unobserved)

    def matches(self, other: "Outcome") -> bool:
        """Why something is unsupported is our own wording, and may change freely.

        So may the list of faults that fit: while one fits both, the wrong values are the same.
        """
        if self.verdict != other.verdict or self.verdict not in RED | GREEN:
            return self.verdict == other.verdict
        ours, theirs = ([set(part.split(" or ")) for part in side.cause.split(" + ")] for side in (self, other))
        alike = len(ours) == len(theirs) and all(one & another for one, another in zip(ours, theirs, strict=True))
        return alike and (self.symptom, self.unobserved) == (other.symptom, other.unobserved)

    def __str__(self) -> str:
        details = self.cause or self.symptom or (self.unobserved and f"{' and '.join(self.unobserved)} not observed")
        return f"{self.verdict} ({details})" if details else self.verdict


@dataclass(frozen=True)
class Known:
    outcome: Outcome = Outcome()
    note: str = ""
    flaky: bool = False  # then any red or green verdict is as expected


Baseline = dict[str, dict[str, Known]]  # by target, then by instance id


class _Entry(Record):
    verdict: Verdict
    cause: Text | None = None
    symptom: Text | None = None
    unobserved: tuple[Literal["output", "gradients", "state"], ...] = ()
    flaky: bool = False
    note: Text | None = None
    instances: tuple[Text, ...]


class _Checked(Record):
    targets: tuple[Text, ...]
    instances: tuple[Text, ...]


class _File(Record):
    format: Count
    targets: dict[str, tuple[_Entry, ...] | None]
    checked: tuple[_Checked, ...] = ()


def read_baseline(path: Path) -> Baseline:
    place = Place(read_yaml(path))
    require_format(place, FORMAT, "baseline")
    file = validate(_File, place.document.data, place)
    _require_bounded(file, place)
    baseline: Baseline = {target: {} for target in file.targets}
    for target, entries in file.targets.items():
        for position, entry in enumerate(entries or ()):
            outcome = Outcome(entry.verdict, entry.cause or "", entry.symptom or "", entry.unobserved)
            for id_, line in _ids(entry.instances, place / "targets" / target / position):
                if id_ in baseline[target]:
                    raise line.error(f"`{id_}` has two entries for {target}", "Remove one.")
                baseline[target][id_] = Known(outcome, entry.note or "", entry.flaky)
    for position, checked in enumerate(file.checked):
        ids = [id_ for id_, _ in _ids(checked.instances, place / "checked" / position)]
        # Deleting a target's block is enough to drop it, so its name may linger here.
        for target in baseline.keys() & set(checked.targets):
            baseline[target] = dict.fromkeys(ids, Known()) | baseline[target]
    return baseline


def _require_bounded(file: _File, place: Place) -> None:
    """A line stands for many instances, on many targets. One that is too much by itself is refused at its place."""
    lists = [(entry.instances, 1) for entries in file.targets.values() for entry in entries or ()]
    lists += [(checked.instances, len(file.targets.keys() & set(checked.targets)) or 1) for checked in file.checked]
    total = 0
    for patterns, targets in lists:
        total += targets * sum(min(count(pattern), limits.MATRIX_INSTANCES) for pattern in patterns)
        if total > limits.BASELINE_ENTRIES:
            problem = f"the baseline stands for more than {limits.BASELINE_ENTRIES:,} results"
            raise place.error(problem, "Keep one baseline for each group of targets, and name it with `--baseline`.")


def _ids(patterns: Sequence[str], place: Place) -> Iterator[tuple[str, Place]]:
    for position, pattern in enumerate(patterns):
        line = place / "instances" / position
        try:
            yield from ((id_, line) for id_ in expand(pattern))
        except ValueError as error:
            raise line.error(str(error), "Restore the line from version control.") from None


def dump_baseline(baseline: Baseline) -> str:
    lines = [f"format: {FORMAT}", "targets:"]
    checked_by: defaultdict[str, list[str]] = defaultdict(list)
    for target in sorted(baseline):
        entries: defaultdict[Known, list[str]] = defaultdict(list)
        for id_, known in baseline[target].items():
            checked_by[id_].append(target)
            if known != Known():
                entries[known].append(id_)
        lines.append(f"  {_scalar(target)}:{'' if entries else ' []'}")
        for known in sorted(entries, key=_order):
            lines += _entry(known, entries[known])
    shared: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for id_, targets in checked_by.items():
        shared[tuple(targets)].append(id_)
    lines.append(f"checked:{'' if shared else ' []'}")
    for names in sorted(shared):
        lines += [f"  - targets: [{', '.join(map(json.dumps, names))}]", "    instances:"]
        lines += [f"      - {_scalar(pattern)}" for pattern in compress(shared[names])]
    return _HEADER + "\n".join(lines) + "\n"


def _order(known: Known) -> tuple[int, str, str, bool]:
    return BY_SEVERITY.index(known.outcome.verdict), str(known.outcome), known.note, known.flaky


def _entry(known: Known, ids: Sequence[str]) -> list[str]:
    outcome = known.outcome
    lines = [f"    - verdict: {outcome.verdict}"]
    lines += [f"      {key}: {_scalar(text)}" for key in ("cause", "symptom") if (text := getattr(outcome, key))]
    if outcome.unobserved:
        lines.append(f"      unobserved: [{', '.join(outcome.unobserved)}]")
    if known.flaky:
        lines.append("      flaky: true")
    if known.note or outcome.verdict in RED:
        lines.append(f"      note: {_scalar(known.note)}")
    return [*lines, "      instances:", *(f"        - {_scalar(pattern)}" for pattern in compress(ids))]


def _scalar(text: str) -> str:
    """On one line. PyYAML decides on quotes by YAML 1.1, so what only 1.2 reads as a number is quoted here."""
    style = None if text.isprintable() and plain_scalar(text) == text else '"'
    return yaml.safe_dump(text, default_style=style, allow_unicode=True, width=2**30).splitlines()[0]
