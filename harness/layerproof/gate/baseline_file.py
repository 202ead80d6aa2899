"""Reading and writing the baseline's file. docs/gate.md shows the format."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BeforeValidator

from layerproof import limits
from layerproof.documents.document import Document, Place
from layerproof.documents.records import Count, Record, Text, require_format, validate
from layerproof.documents.yaml_io import plain_scalar, read_yaml
from layerproof.gate.baseline import UNKNOWN_PROCESSOR, Baseline, Known, OnProcessor, Recorded
from layerproof.gate.patterns import compress, count, expand
from layerproof.results.outcomes import Outcome
from layerproof.results.records import Stop, WrongTensor
from layerproof.results.verdicts import BY_SEVERITY, RED, Verdict

FORMAT = 2
HEADER = """\
# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
"""
_RESTORE = "Restore the line from version control."
_STOP_KEY = re.compile(r"ends(?: in (.+))?")
_STOP = re.compile(r"(error|crash|timeout|unsupported)(?: at step ([0-9]{1,9}))?(?:: (.*))?", re.DOTALL)
_WRONG = re.compile(
    r"step ([0-9]{1,9})(?: (shape|dtype|missing|expect|draw))?(?: error ([0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]{1,3})?))?"
    r"(?: wrong ([0-9]{1,12}))?(?: nonfinite ([0-9]{1,12}))?( marginal)?"
)


class _Outcome(Record):
    verdict: Verdict
    cause: Text | None = None
    symptom: Text | None = None
    unobserved: tuple[Literal["output", "gradients", "state"], ...] = ()
    conventions: tuple[Text, ...] = ()

    def outcome(self) -> Outcome:
        return Outcome(self.verdict, self.cause or "", self.symptom or "", self.unobserved, self.conventions)


class _Also(_Outcome):
    measured: dict[str, Text] = {}


def _as_mapping(value: object) -> object:
    return {"verdict": value} if isinstance(value, str) else value


class _Entry(_Outcome):
    processors: tuple[Text, ...] = ()
    flaky: bool = False
    also: tuple[Annotated[_Also, BeforeValidator(_as_mapping)], ...] | None = None
    note: Text | None = None
    instances: tuple[Text, ...]
    measured: dict[str, dict[str, Text]] | None = None


class _Checked(Record):
    targets: tuple[Text, ...]
    processors: tuple[Text, ...] = ()
    instances: tuple[Text, ...]


class _Processor(Record):
    release: Text = ""
    kernels: Text = ""


class _Leak(Record):
    layer: Text
    gives: Verdict


class _Recorded(Record):
    layerproof: Text = ""
    processors: dict[str, _Processor] | None = None
    leaks: tuple[_Leak, ...] | None = None
    files: dict[str, Text] | None = None


class _File(Record):
    format: Count
    targets: dict[str, tuple[_Entry, ...] | None]
    checked: tuple[_Checked, ...] = ()
    recorded: dict[str, _Recorded] | None = None

    def about(self, target: str) -> _Recorded:
        return (self.recorded or {}).get(target) or _Recorded()


def read_baseline(path: Path) -> Baseline:
    return baseline_in(read_yaml(path))


def baseline_in(document: Document) -> Baseline:
    place = Place(document)
    require_format(place, FORMAT, "baseline")
    file = validate(_File, document.data, place)
    _require_bounded(file, place)
    checked = [
        (group, [id_ for id_, _ in _ids(group.instances, place / "checked" / position)])
        for position, group in enumerate(file.checked)
    ]
    # Deleting a target's block, or a kind of processor under `recorded`, drops it, so its name may linger elsewhere.
    return {
        target: _recorded(file, target, [pair for pair in checked if target in pair[0].targets], place)
        for target in file.targets
    }


def _recorded(file: _File, target: str, checked: Sequence[tuple[_Checked, list[str]]], root: Place) -> Recorded:
    about, passes = file.about(target), Known()
    processors = about.processors or {UNKNOWN_PROCESSOR: _Processor()}
    entries: dict[str, dict[str, Known]] = {kind: {} for kind in processors}
    for group, ids in checked:
        for kind in entries:
            if kind in group.processors or not (group.processors and about.processors):
                entries[kind] |= dict.fromkeys(ids, passes)
    for position, entry in enumerate(file.targets[target] or ()):
        for id_, known, line in _known_in(entry, root / "targets" / target / position):
            if entry.processors:
                kinds = [kind for kind in entries if kind in entry.processors]
            else:
                kinds = [kind for kind in entries if id_ in entries[kind]] or list(entries)
            for kind in kinds:
                if entries[kind].get(id_, passes) is not passes:
                    raise line.error(f"`{id_}` has two entries for {target}", "Remove one.")
                entries[kind][id_] = known
    return Recorded(
        {kind: OnProcessor(entries[kind], one.release, one.kernels) for kind, one in processors.items()},
        about.layerproof,
        frozenset((leak.layer, leak.gives) for leak in about.leaks or ()),
        about.files or {},
    )


def _known_in(entry: _Entry, place: Place) -> Iterator[tuple[str, Known, Place]]:
    also = None
    if entry.flaky and entry.also is not None:
        also = tuple(
            _measured(other.outcome(), other.measured, place / "also" / position / "measured")
            for position, other in enumerate(entry.also)
        )
    known = Known(entry.outcome(), entry.note or "", entry.flaky, also)
    measured: dict[str, Known] = {}
    for pattern, texts in (entry.measured or {}).items():
        line = place / "measured" / pattern
        measured |= dict.fromkeys(_expand(pattern, line), replace(known, outcome=_measured(known.outcome, texts, line)))
    for id_, line in _ids(entry.instances, place):
        yield id_, measured.get(id_, known), line


def _measured(outcome: Outcome, texts: Mapping[str, str], place: Place) -> Outcome:
    wrong, stops = [], []
    for name, text in texts.items():
        if (key := _STOP_KEY.fullmatch(name)) and (found := _STOP.fullmatch(text)):
            stop = {"kind": found[1], "step": found[2], "message": found[3] or "", "separate": key[1] or ""}
            stops.append(Stop.model_validate(stop))
        elif found := _WRONG.fullmatch(text):
            fields = dict(zip(("step", "kind", "error", "wrong", "not_finite"), found.groups(), strict=False))
            given = {key: value for key, value in fields.items() if value}
            tensor = WrongTensor.model_validate({"tensor": "", "kind": "value", "marginal": bool(found[6]), **given})
            wrong.append((name, tensor))
        else:
            raise (place / name).error(f"`{text}` is not a measurement", _RESTORE)
    return replace(outcome, wrong=tuple(wrong), stops=tuple(stops))


def _require_bounded(file: _File, place: Place) -> None:
    """A line stands for many instances, on many targets. One that is too much by itself is refused at its place."""
    kinds = {target: len(file.about(target).processors or ()) or 1 for target in file.targets}
    lists = [
        (patterns, kinds[target])
        for target, entries in file.targets.items()
        for entry in entries or ()
        for patterns in (entry.instances, tuple(entry.measured or ()))
    ]
    lists += [(group.instances, sum(kinds.get(name, 0) for name in set(group.targets)) or 1) for group in file.checked]
    total = 0
    for patterns, copies in lists:
        total += copies * sum(min(count(pattern), limits.MATRIX_INSTANCES) for pattern in patterns)
        if total > limits.BASELINE_ENTRIES:
            problem = f"the baseline stands for more than {limits.BASELINE_ENTRIES:,} results"
            raise place.error(problem, "Keep one baseline for each group of targets, and name it with `--baseline`.")


def _ids(patterns: Sequence[str], place: Place) -> Iterator[tuple[str, Place]]:
    for position, pattern in enumerate(patterns):
        line = place / "instances" / position
        yield from ((id_, line) for id_ in _expand(pattern, line))


def _expand(pattern: str, line: Place) -> list[str]:
    try:
        return expand(pattern)
    except ValueError as error:
        raise line.error(str(error), _RESTORE) from None


def dump_baseline(baseline: Baseline) -> str:
    lines = [f"format: {FORMAT}", f"targets:{'' if baseline else ' {}'}"]
    for target in sorted(baseline):
        entries = _entry_lines(baseline[target])
        lines += [f"  {_scalar(target)}:{'' if entries else ' []'}", *entries]
    checked, recorded = _checked_lines(baseline), _recorded_lines(baseline)
    lines += [f"checked:{'' if checked else ' []'}", *checked]
    if recorded:
        lines += ["recorded:", *recorded]
    return HEADER + "\n".join(lines) + "\n"


def _entry_lines(recorded: Recorded) -> list[str]:
    """Instances share an entry if they differ only in what was measured. It names processors only if those disagree."""
    groups: defaultdict[tuple[Known, tuple[str, ...]], dict[str, Outcome]] = defaultdict(dict)
    for id_ in recorded:
        kinds_by_entry: defaultdict[Known, list[str]] = defaultdict(list)
        for kind, one in recorded.processors.items():
            if id_ in one.entries:
                kinds_by_entry[one.entries[id_]].append(kind)
        for known, kinds in kinds_by_entry.items():
            if known != Known():
                shared = replace(known, outcome=replace(known.outcome, wrong=(), stops=()))
                groups[shared, tuple(kinds) if len(kinds_by_entry) > 1 else ()][id_] = known.outcome

    def order(key: tuple[Known, tuple[str, ...]]) -> tuple[int, str, str, bool, tuple[str, ...], str]:
        known, kinds = key
        outcome = known.outcome
        return BY_SEVERITY.index(outcome.verdict), str(outcome), known.note, known.flaky, kinds, min(groups[key])

    return [f"    {line}" for key in sorted(groups, key=order) for line in _entry(*key, groups[key])]


def _entry(known: Known, kinds: Sequence[str], outcomes: Mapping[str, Outcome]) -> list[str]:
    lines = _outcome_lines(known.outcome)
    if kinds:
        lines.append(f"processors: {_names(kinds)}")
    if known.flaky:
        lines.append("flaky: true")
    if known.also is not None:
        lines.append(f"also:{'' if known.also else ' []'}")
        for other in known.also:
            measured = [f"measured: {_measurements(other)}"] if other.is_measured else []
            lines += [f"  {line}" for line in _item([*_outcome_lines(other), *measured])]
    if known.note or known.outcome.verdict in RED:
        lines.append(f"note: {_scalar(known.note)}")
    lines += ["instances:", *(f"  - {_scalar(pattern)}" for pattern in compress(outcomes))]
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for id_, outcome in outcomes.items():
        if outcome.is_measured:
            alike[_measurements(outcome)].append(id_)
    if alike:
        rows = sorted((pattern, text) for text, ids in alike.items() for pattern in compress(ids))
        lines += ["measured:", *(f"  {line}" for pattern, text in rows for line in _pair(pattern, text))]
    return _item(lines)


def _outcome_lines(outcome: Outcome) -> list[str]:
    lines = [f"verdict: {outcome.verdict}"]
    lines += [f"{key}: {_scalar(text)}" for key in ("cause", "symptom") if (text := getattr(outcome, key))]
    if outcome.unobserved:
        lines.append(f"unobserved: [{', '.join(outcome.unobserved)}]")
    if outcome.conventions:
        lines.append(f"conventions: {_names(outcome.conventions)}")
    return lines


def _measurements(outcome: Outcome) -> str:
    texts = {name: _wrong_text(tensor) for name, tensor in outcome.wrong}
    for stop in outcome.stops:
        text = stop.kind if stop.step is None else f"{stop.kind} at step {stop.step}"
        texts[f"ends in {stop.separate}" if stop.separate else "ends"] = (
            f"{text}: {stop.message}" if stop.message else text
        )
    return "{" + ", ".join(f"{_in_flow(name)}: {_in_flow(text)}" for name, text in texts.items()) + "}"


def _wrong_text(tensor: WrongTensor) -> str:
    words = [f"step {tensor.step}"]
    if tensor.kind != "value":
        words.append(tensor.kind)
    figures = {"error": f"{tensor.error:g}", "wrong": str(tensor.wrong), "nonfinite": str(tensor.not_finite)}
    words += [f"{name} {figure}" for name, figure in figures.items() if figure != "0"]
    if tensor.marginal:
        words.append("marginal")
    return " ".join(words)


def _checked_lines(baseline: Baseline) -> list[str]:
    """Each instance stands once for all the targets that ran it on the same kinds of processor."""
    targets_of: defaultdict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for target, recorded in sorted(baseline.items()):
        for id_ in recorded:
            kinds = tuple(kind for kind, one in recorded.processors.items() if id_ in one.entries)
            targets_of[id_, () if len(kinds) == len(recorded.processors) else kinds].append(target)
    groups: defaultdict[tuple[tuple[str, ...], tuple[str, ...]], list[str]] = defaultdict(list)
    for (id_, kinds), targets in targets_of.items():
        groups[tuple(targets), kinds].append(id_)
    lines = []
    for (names, kinds), ids in sorted(groups.items()):
        lines.append(f"  - targets: {_names(names)}")
        if kinds:
            lines.append(f"    processors: {_names(kinds)}")
        lines += ["    instances:", *(f"      - {_scalar(pattern)}" for pattern in compress(ids))]
    return lines


def _recorded_lines(baseline: Baseline) -> list[str]:
    lines = []
    for target, recorded in sorted(baseline.items()):
        own = [f"layerproof: {_scalar(recorded.layerproof)}"] if recorded.layerproof else []
        if set(recorded.processors) - {UNKNOWN_PROCESSOR}:
            own.append("processors:")
            for kind, one in recorded.processors.items():
                own.append(f"  {_scalar(kind)}: {{release: {_in_flow(one.release)}, kernels: {_in_flow(one.kernels)}}}")
        if recorded.leaks:
            own.append("leaks:")
            own += [f"  - {{layer: {_in_flow(layer)}, gives: {verdict}}}" for layer, verdict in sorted(recorded.leaks)]
        if recorded.files:
            own.append("files:")
            own += [f"  {line}" for id_, file in sorted(recorded.files.items()) for line in _pair(id_, _scalar(file))]
        if own:
            lines += [f"  {_scalar(target)}:", *(f"    {line}" for line in own)]
    return lines


def _item(lines: Sequence[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]


def _pair(key: str, value: str) -> list[str]:
    """YAML takes a key of more than 1,024 characters only after a `?`."""
    text = _scalar(key)
    return [f"{text}: {value}"] if len(text.encode()) < 1000 else [f"? {text}", f": {value}"]


def _names(names: Sequence[str]) -> str:
    return f"[{', '.join(map(json.dumps, names))}]"


def _in_flow(text: str) -> str:
    """Between braces, fewer characters may stand unquoted."""
    return _scalar(text, quoted=not re.fullmatch(r"[\w][\w .+=/-]*", text))


def _scalar(text: str, quoted: bool = False) -> str:
    """On one line. PyYAML decides on quotes by YAML 1.1, so what only 1.2 reads as a number is quoted here."""
    style = None if not quoted and text.isprintable() and plain_scalar(text) == text else '"'
    return yaml.safe_dump(text, default_style=style, allow_unicode=True, width=2**30).splitlines()[0]
