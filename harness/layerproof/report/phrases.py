"""Sentences and commands that the terminal and every report share."""

import re
import shlex
from collections.abc import Mapping, Sequence

from layerproof.results.findings import Finding
from layerproof.results.records import Gate, Run, TargetInfo
from layerproof.results.verdicts import GREEN, RED, Verdict

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters are spelled out: XML forbids them, a terminal obeys them, and some reverse the text."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]} ... [{len(text) - most:,} more characters in results.json]"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])} and {words[-1]}"


def headline(run: Run, findings: Sequence[Finding]) -> str:
    ran = [target.name for target in run.targets if target.unavailable is None]
    if not ran:
        return "Nothing was checked, since no target could run."
    faults = [finding for finding in findings if finding.is_fault and finding.verdict != "broken"]
    judged = {result.target for result in run.results if result.verdict in RED | GREEN}
    faulty = [name for name in ran if any(finding.target == name for finding in faults)]
    broken = [name for name in ran if any(f.target == name and f.verdict == "broken" for f in findings)]
    clean = [name for name in ran if name in judged and name not in faulty + broken]
    blank = [name for name in ran if name not in judged and name not in broken]
    absent = [target.name for target in run.targets if target.unavailable]
    clauses = [f"{plural(len(faults), 'finding')} in {listed(faulty)}"] if faults else []
    clauses += [f"{'none' if faults else 'no fault'} in {listed(clean)}"] if clean else []
    clauses += [f"a broken adapter for {listed(broken)}"] if broken else []
    clauses += [f"nothing that could be judged in {listed(blank)}"] if blank else []
    sentence = f"{plural(len({result.id for result in run.results}), 'instance')} gave {', and '.join(clauses)}"
    return f"{sentence}; {listed(absent)} could not run." if absent else f"{sentence}."


def layers_of(finding: Finding) -> str:
    kinds = finding.layers
    return listed([*kinds[:2], f"{len(kinds) - 2} more layers"] if len(kinds) > 3 else kinds)


def gate_sentence(gate: Gate) -> str:
    if gate.updated:
        return f"Wrote {gate.baseline}, accepting {plural(len(gate.changes), 'change')}."
    if gate.passed:
        return f"The gate passes: nothing departs from {gate.baseline}."
    return f"The gate fails: {plural(len(gate.changes), 'change')} since {gate.baseline}."


def score(counts: Mapping[Verdict, int]) -> str:
    """Only what was judged is counted, so an unsupported instance is never a pass."""
    right, wrong = (sum(count for verdict, count in counts.items() if verdict in kind) for kind in (GREEN, RED))
    return f"{right:,} of {right + wrong:,}" if right + wrong else "none judged"


def subset_remark(target: TargetInfo) -> str:
    return f"{target.name} compiles each shape, so it ran only the cases tagged `{target.subset}`; --all runs all."


def selector(run: Run, id_: str) -> str:
    """What to type to select this instance: its id, or its file where the id alone would not find it."""
    case = run.instances[id_].case if id_ in run.instances else None
    if case is not None and case in run.cases and (file := run.cases[case].file):
        return file + id_.removeprefix(case)
    return id_


def command(verb: str, run: Run, id_: str, target: str, *options: str) -> str:
    word = selector(run, id_)
    words = ["-t", target, *options, "--", word] if word.startswith("-") else [word, "-t", target, *options]
    return shlex.join(["layerproof", verb, *words])


def finding_command(run: Run, finding: Finding) -> str:
    example = finding.example
    if finding.verdict == "history" and example.in_company and example.in_company.after:
        return command("explain", run, example.id, finding.target, f"--after={selector(run, example.in_company.after)}")
    return command("explain", run, example.id, finding.target)
