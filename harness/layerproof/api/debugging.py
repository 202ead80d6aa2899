"""`explain`, `repro`, `shrink` and `fuzz`: the commands that look into single failures."""

import contextlib
import math
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from layerproof.api.project import PathLike, Project, Words, require_positive, words_of
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.files import make_folder, shown, write_atomically
from layerproof.fuzz.cases import case_of, dump_case, input_values, load_data
from layerproof.fuzz.fuzzing import FindingsFolder, Fuzzer, FuzzFinding, FuzzPlan, FuzzRun
from layerproof.fuzz.shrinking import FAILING, Failure, Shrinker
from layerproof.locations import DEFAULT_FINDINGS
from layerproof.reference.registry import vocabulary
from layerproof.report.explanation import Explanation
from layerproof.results.records import Result
from layerproof.runner.entries import Entry
from layerproof.runner.progress import Progress
from layerproof.runner.session import Judgement, Session, open_session

_DEFAULT_BUDGET = 60.0


@dataclass(frozen=True)
class Fuzzed:
    """What `fuzz` found."""

    seed: int
    runs: tuple[FuzzRun, ...]  # one for each target

    @property
    def findings(self) -> tuple[FuzzFinding, ...]:
        return tuple(finding for run in self.runs for finding in run.findings)


@dataclass(frozen=True)
class Shrunk:
    """The smallest failing case that `shrink` found."""

    case: str  # the text of a case file
    instance: Instance
    result: Result
    script: str | None  # None if the adapter cannot print scripts
    input_values: int
    minimal: bool  # false if the search ran out of attempts


def explain(
    case: PathLike,
    target: str,
    *,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Explanation:
    """Return the first step of one instance that goes wrong, its numbers and its cause. `str()` of it is the text.

    Args:
        case: An instance's id, or a case file, with `[...]` if it has a matrix.
        target: The target to run it on.
        after: An instance to run first, in the same process.
        timeout: The seconds that one instance may take. The configured limit, or else 60, if None.
        config: The configuration file, instead of the nearest layerproof.toml.
        progress: Receives the status of each target. Nothing is shown if None.
    """
    with _run_one(Project(config, timeout, progress), case, target, after) as (session, entry, _, judgement):
        return explanation_of(session, entry, judgement)


def explanation_of(session: Session, entry: Entry, judgement: Judgement) -> Explanation:
    instance, expectation = session.expected(entry, judgement)
    return Explanation(instance, session.info, judgement.result, judgement.reply, expectation, entry.facts)


def repro(
    case: PathLike,
    target: str,
    *,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
    shrink: bool = False,
    save: PathLike | None = None,
) -> str:
    """Return a script in the framework's own language that fails while the instance's fault exists.

    Args:
        case: An instance's id, or a case file, with `[...]` if it has a matrix.
        target: The target to run it on.
        after: An instance to run first, in the same process.
        timeout: The seconds that one instance may take. The configured limit, or else 60, if None.
        config: The configuration file, instead of the nearest layerproof.toml.
        progress: Receives the status of each target. Nothing is shown if None.
        shrink: Make it the script of the smallest instance found with the same cause.
        save: A new file to write the shrunk case to.
    """
    if save is not None and not shrink:
        raise LayerproofError("`--save` keeps a shrunk case, and nothing is shrunk", remedy="Add `--shrink`.")
    project = Project(config, timeout, progress)
    if not shrink:
        with _run_one(project, case, target, after) as (session, entry, earlier, judgement):
            return session.script(entry, judgement, *earlier)
    script = _shrink(project, case, target, after, save).script
    if script is None:
        raise LayerproofError(
            f"the adapter of {target} cannot print a script of this",
            remedy="The shrunk case is saved." if save else "`--save FILE` keeps the shrunk case all the same.",
        )
    return script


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
    """Return the smallest instance found that fails with the same cause.

    Args:
        case: An instance's id, or a case file, with `[...]` if it has a matrix.
        target: The target to run it on.
        output: A new file to write the shrunk case to.
        after: An instance to run first, in the same process.
        timeout: The seconds that one instance may take. The configured limit, or else 60, if None.
        config: The configuration file, instead of the nearest layerproof.toml.
        progress: Receives the status of each target. Nothing is shown if None.
    """
    return _shrink(Project(config, timeout, progress), case, target, after, output)


def _shrink(project: Project, case: PathLike, target: str, after: PathLike | None, output: PathLike | None) -> Shrunk:
    if output is not None and Path(output).exists():
        raise LayerproofError("this exists already", place=shown(Path(output)), remedy="Name a new file.")
    with _run_one(project, case, target, after) as (session, entry, earlier, judgement):
        if judgement.result.verdict not in FAILING:
            raise LayerproofError(
                f"there is nothing to shrink: {entry.id} gives `{judgement.result.verdict}` on {target}",
                remedy="Name an instance that fails there, or leave out `--shrink`.",
            )
        project.progress.status(session.target.name, "shrinking")
        smallest = Shrinker(session, Failure(case_of(entry.instance()), judgement), earlier).shrink()
        named = load_data(smallest.case.data, f"{entry.id}, shrunk", entry.case.title)
        assert named is not None
        result = smallest.result.model_copy(update={"id": named.instance.id})
        why = f"Shrunk from {entry.id} on {target}."
        text = dump_case(named.data, title=entry.case.title, why=why, sources=list(entry.case.sources))
        if output is not None:
            write_atomically({Path(output): text})
        script = None
        if "script" in session.worker.greeting.operations and result.verdict != "broken":
            script = session.script(Entry.of(named.instance), replace(smallest.judgement, result=result), *earlier)
        return Shrunk(text, named.instance, result, script, input_values(named.instance), smallest.minimal)


@contextlib.contextmanager
def _run_one(
    project: Project, case: PathLike, target: str, after: PathLike | None
) -> Iterator[tuple[Session, Entry, list[Entry], Judgement]]:
    """Run one instance in a fresh process. Yield the open session, the instance, what ran before it, and the result."""
    [chosen] = project.targets([target])
    [entry] = project.select_few(case, routes=chosen.routes())
    earlier = [] if after is None else list(project.select_few(after, routes=chosen.routes()))
    with open_session(chosen, project.progress, project.timeout) as session:
        session.restart_after(earlier)
        yield session, entry, earlier, session.run_separately(entry, session.run(entry))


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
    """Run random cases, and write each distinct finding as a shrunk case file.

    Each target in turn runs until `budget` or `cases` is reached, or for a minute if neither is given.

    Args:
        layers: The layers or distributions to fuzz. All if none.
        targets: Names such as `torch` or `keras@3.0.4:jax`. The configured or default targets if none.
        seed: Repeats an earlier run's cases. Random if None.
        budget: The time for each target, in seconds or as text such as "5m".
        cases: How many cases to judge on each target.
        known: Files, folders, ids or globs of cases whose faults are not written again.
        output: The folder for findings. Those that it already holds count as known.
        timeout: The seconds that one instance may take. The configured limit, or else 60, if None.
        config: The configuration file, instead of the nearest layerproof.toml.
        progress: Receives the status of each target. Nothing is shown if None.
    """
    project = Project(config, timeout, progress)
    chosen = project.targets(targets)
    kinds = list(dict.fromkeys(words_of(layers))) or sorted(vocabulary().layers)
    vocabulary().require_layers(kinds)
    seconds = _seconds(budget, math.inf if cases else _DEFAULT_BUDGET)
    require_positive("cases", cases)
    path = Path(output)
    if any(path.resolve().is_relative_to(root) for root in project.files.roots):
        raise LayerproofError(
            "this lies in a case folder, so random cases would enter the gate unread",
            place=shown(path),
            remedy="Name another folder with `-o`, and move the findings that you want to keep.",
        )
    entries = project.select_valid(known).instances if words_of(known) else ()
    given = [entry.instance() for entry in entries if set(entry.layers) & set(kinds)]
    seed = secrets.randbelow(10**6) if seed is None else seed
    make_folder(path)  # fail now, not at the first finding
    runs = []
    for target in chosen:
        folder = FindingsFolder(path, target.name)
        earlier = [instance for instance in folder.earlier() if set(instance.layers) & set(kinds)]
        plan = FuzzPlan(kinds, seed, seconds, cases or math.inf, (*given, *earlier))
        with open_session(target, project.progress, project.timeout) as session:
            runs.append(Fuzzer(session, plan, folder, project.progress).run())
        project.progress.finish(target.name, f"{runs[-1].judged:,} cases in {runs[-1].seconds:g} s")
    if not any(run.judged or run.findings for run in runs):
        met = sorted({verdict for run in runs for verdict in run.verdicts})
        raise LayerproofError(
            f"no case could be judged: all were {' or '.join(f'`{verdict}`' for verdict in met) or 'invalid'}",
            remedy="Choose another layer or target, or give a larger budget.",
        )
    return Fuzzed(seed, tuple(runs))


def _seconds(budget: float | str | None, otherwise: float) -> float:
    if budget is None:
        return otherwise
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+) *(s|m|min|h|)", str(budget).strip().lower())
    if match is None or not float(match[1]):
        raise LayerproofError(f"`budget` cannot be {budget!r}", remedy="Give a time above 0, as in 60s, 5m or 2h.")
    return float(match[1]) * {"m": 60, "min": 60, "h": 3600}.get(match[2], 1)
