"""`fuzz`, shrinking, and the page of faults."""

import math
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from layerproof.api.examining import examined
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import report, settings_for
from layerproof.catalogue.instance import Instance
from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.files import make_folder, read_text, shown, write_atomically
from layerproof.gate.baseline_file import read_baseline
from layerproof.hunt.discoveries import Discovery, Shelf
from layerproof.hunt.drafts import draft_of, dump_case, instance_of
from layerproof.hunt.fuzzing import Hunt, Hunter, Plan
from layerproof.hunt.novelty import Alarm
from layerproof.hunt.reductions import input_values
from layerproof.hunt.shrinking import Failing, Rig, Shrinker
from layerproof.judge.reference import Reference
from layerproof.outputs import FAULTS_PAGE, SCRIPT, is_own, require_own
from layerproof.reference.registry import vocabulary
from layerproof.report.faults_page import FaultsPage, faults_page, scripts_of
from layerproof.results.records import Result
from layerproof.results.verdicts import RED
from layerproof.runner.bench import Bench
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor

DEFAULT_FINDINGS = "layerproof-findings"
_DEFAULT_BUDGET = 60.0


@dataclass(frozen=True)
class Fuzzed:
    seed: int
    hunts: tuple[Hunt, ...]  # one for each target

    @property
    def findings(self) -> tuple[Discovery, ...]:
        return tuple(finding for hunt in self.hunts for finding in hunt.findings)


@dataclass(frozen=True)
class Shrunk:
    case: str  # the text of a case file
    instance: Instance
    result: Result
    script: str | None  # None if the adapter cannot print scripts
    input_values: int
    minimal: bool  # false if the search ran out of attempts


def fuzz(
    layers: Words = (),
    *,
    targets: Words = (),
    seed: int | None = None,
    budget: float | str | None = None,
    cases: int | None = None,
    known: Words = (),
    output: PathLike = DEFAULT_FINDINGS,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Fuzzed:
    """Run random cases of these layers (all if none), and write each distinct finding to `output` as a shrunk case.

    Each target in turn gets `budget` (seconds, or text such as "5m") or `cases` judged cases, whichever ends first;
    a minute if neither is given. What the `known` cases or earlier findings in `output` show is not written again.
    """
    project, folder = Project(config), Path(output)
    chosen, settings = project.targets(words_of(targets)), settings_for(project, None, timeout, False, progress)
    kinds, seconds = _kinds(words_of(layers)), _seconds(budget, math.inf if cases else _DEFAULT_BUDGET)
    if cases is not None and cases < 1:
        raise LayerproofError(f"`cases` cannot be {cases}", remedy="Give a number above 0.")
    if any(folder.resolve().is_relative_to(root) for root in project.catalogue.roots):
        raise LayerproofError(
            "this lies in a case folder, so random cases would enter the gate unread",
            place=shown(folder),
            remedy="Name another folder with `-o`, and move the findings that you want to keep.",
        )
    given = project.select_valid(known).instances if words_of(known) else ()
    given = tuple(instance for instance in given if set(instance.layers) & set(kinds))
    seed = secrets.randbelow(10**6) if seed is None else seed
    make_folder(folder)  # fail now, not at the first finding
    hunts = []
    for target in chosen:
        shelf = Shelf(folder, target.name)
        earlier = [instance for instance in shelf.earlier() if set(instance.layers) & set(kinds)]
        plan = Plan(kinds, seed, seconds, cases or math.inf, (*given, *earlier))
        with Supervisor() as supervisor, Bench(target, supervisor, settings.progress, settings.timeout) as bench:
            hunts.append(Hunter(bench, plan, shelf, settings.progress).hunt())
        settings.progress.finish(target.name, f"{hunts[-1].judged:,} cases in {hunts[-1].seconds:g} s")
    if not any(hunt.judged or hunt.findings for hunt in hunts):
        met = sorted({verdict for hunt in hunts for verdict in hunt.verdicts})
        raise LayerproofError(
            f"no case could be judged: all were {' or '.join(f'`{verdict}`' for verdict in met) or 'invalid'}",
            remedy="Choose another layer or target, or give a larger budget.",
        )
    return Fuzzed(seed, tuple(hunts))


def shrink(
    case: PathLike,
    target: str,
    *,
    output: PathLike | None = None,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Shrunk:
    """The smallest instance found that fails with the same cause. `output` is a new file to write it to."""
    if output is not None and Path(output).exists():
        raise LayerproofError("this exists already", place=shown(Path(output)), remedy="Name a new file.")
    with examined(case, target, after, timeout, config, progress) as it:
        first, result = it.expectations.instance, it.trial.result
        if result.verdict not in (*RED, "broken"):
            raise LayerproofError(
                f"there is nothing to shrink: {first.id} gives `{result.verdict}` on {target}",
                remedy="Name an instance that fails there, or leave out `--shrink`.",
            )
        (progress or Progress()).status(it.bench.target.name, "shrinking")
        small = Shrinker(Rig(it.bench, it.earlier), Failing(draft_of(first), Alarm(first, result))).shrink()
        instance = instance_of(small.draft, f"{first.id}, shrunk", first.case.title)
        assert instance is not None
        result = small.alarm.result.model_copy(update={"id": instance.id})
        why = f"Shrunk from {first.id} on {target}."
        text = dump_case(small.draft, title=first.case.title, why=why, sources=list(first.case.sources))
        if output is not None:
            write_atomically({Path(output): text})
        printable = "script" in it.bench.worker.greeting.operations and result.verdict != "broken"
        script = it.bench.script(Reference(instance), result, it.earlier) if printable else None
        return Shrunk(text, instance, result, script, input_values(instance), small.minimal)


def list_faults(results: Words, *, baselines: Words = (), output: PathLike = "faults.md") -> FaultsPage:
    """Write a Markdown page of the faults in stored results, and their scripts to a folder of the same name.

    The notes of `baselines` describe them. Scripts that only an earlier page at `output` linked are removed.
    """
    page = Path(output)
    if page.suffix != ".md":
        raise LayerproofError("the page must be a Markdown file", place=shown(page), remedy="End its name in `.md`.")
    require_own([page], FAULTS_PAGE)
    run = report(results, output=None)
    notes = {
        (target, id_): known.note
        for path in words_of(baselines)
        for target, entries in read_baseline(Path(path)).items()
        for id_, known in entries.items()
    }
    made, earlier = faults_page(run, notes, page), scripts_of(page, read_text(page)) if page.is_file() else []
    require_own(sorted(made.files.keys() - {page}), SCRIPT)
    write_atomically(made.files)
    for stale in set(earlier) - made.files.keys():
        if is_own(stale, SCRIPT):
            stale.unlink(missing_ok=True)
    return made


def _kinds(named: list[str]) -> list[str]:
    layers = vocabulary().layers
    for kind in named:
        if kind not in layers:
            raise LayerproofError(f"unknown layer `{kind}`", remedy=suggest(kind, layers))
    return list(dict.fromkeys(named)) or sorted(layers)


def _seconds(budget: float | str | None, otherwise: float) -> float:
    if budget is None:
        return otherwise
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+) *(s|m|min|h|)", str(budget).strip().lower())
    if match is None or not float(match[1]):
        raise LayerproofError(f"`budget` cannot be {budget!r}", remedy="Give a time above 0, as in 60s, 5m or 2h.")
    return float(match[1]) * {"m": 60, "min": 60, "h": 3600}.get(match[2], 1)
