"""Sentences and commands that the terminal and every report share."""

import re
import shlex
from collections.abc import Mapping, Sequence

from layerproof.results.findings import Finding
from layerproof.results.records import Change, Gate, Result, Run, TargetInfo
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
    if run.incomplete:
        ran = list(dict.fromkeys(result.target for result in run.results))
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
    if run.incomplete:
        sentence = f"Incomplete: the run was interrupted. Until then, {sentence}"
    return f"{sentence}; {listed(absent)} could not run." if absent else f"{sentence}."


def layers_of(finding: Finding) -> str:
    kinds = finding.layers
    return listed([*kinds[:2], f"{len(kinds) - 2} more layers"] if len(kinds) > 3 else kinds)


def gate_sentence(gate: Gate) -> str:
    if gate.updated:
        sentence = f"Wrote {gate.baseline}, accepting {plural(len(gate.changes), 'change')}."
    elif gate.passed:
        sentence = f"The gate passes: nothing departs from {gate.baseline}."
    else:
        sentence = f"The gate fails: {plural(len(gate.changes), 'change')} since {gate.baseline}."
    if gate.left_out:
        sentence += f" Not checked: {plural(gate.left_out, 'result')} of the baseline outside this selection."
    return sentence


def coverage_sentence(change: Change) -> str:
    instances = f"{plural(len(change.ids), 'instance')}, such as {change.ids[0]}"
    return f"New coverage on {change.target}, first checked by this layerproof: {change.title} ({instances})"


def hidden_failures(result: Result) -> list[str]:
    """What else went wrong, after or apart from the failure that the result's message tells of."""
    found = []
    for stop in result.stops:
        if stop.message not in result.message and stop.kind != "unsupported":
            where = f" at step {stop.step}" if stop.step else ""
            run = f" in {stop.separate}" if stop.separate else ""
            found.append(f"{stop.kind}{where}{run}: {stop.message.splitlines()[0]}")
    wrong = [
        part.label_of(tensor)
        for part in result.parts
        for tensor in part.wrong
        if tensor.tensor not in result.wrong_tensors or part.separate not in ("", result.separate)
    ]
    return [*found, f"a wrong {', '.join(wrong)}"] if wrong else found


def parts_sentence(result: Result) -> str:
    """The verdict on outputs, gradients and state in each mode, as in "output in eval: pass; ..."."""
    verdicts = {(part.kind, part.mode): part.verdict for part in result.parts if not part.separate}
    for part in result.parts:
        if part.separate and (part.wrong or verdicts.get((part.kind, part.mode), "not_reached") == "not_reached"):
            verdicts[part.kind, part.mode] = part.verdict
    return "; ".join(f"{kind} in {mode}: {verdict.replace('_', ' ')}" for (kind, mode), verdict in verdicts.items())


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
