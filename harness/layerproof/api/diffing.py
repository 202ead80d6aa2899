"""`diff`."""

import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import run_and_report, run_options
from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.files import make_folder
from layerproof.gate.differences import TargetResults, diff_targets
from layerproof.locations import DEFAULT_OUTPUT
from layerproof.report.writing import require_own_diff, require_own_report, write_diff
from layerproof.results.differences import FORMAT, Diff
from layerproof.results.records import Run
from layerproof.results.storage import FILE_NAME, load_run
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.progress import Progress
from layerproof.targets.manifests import built_in_families
from layerproof.targets.target import TargetName, parse_name

RUN_FOLDER = "diff-run"


def diff(
    old: PathLike | Run,
    new: PathLike | Run,
    cases: Words = (),
    *,
    targets: Words = (),
    layers: Words = (),
    tags: Words = (),
    output: PathLike | None = DEFAULT_OUTPUT,
    jobs: int | None = None,
    timeout: float | None = None,
    everything: bool = False,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Diff:
    """Return what broke, what was fixed and which conventions changed. Its `same` is false if anything did.

    Args:
        old: A target to run, or a stored run: a `Run`, a results.json or a folder that holds one.
        new: The same for the newer side.
        cases: Files, folders, ids or globs over ids. The whole catalogue if none.
        targets: Compare only these targets of stored runs.
        layers: Select only models that hold one of these layers.
        tags: Select only cases with one of these tags.
        output: The folder for the report, or None to write nothing.
        jobs: How many workers run at once. One for each core if None.
        timeout: The seconds that one instance may take. The configured limit, or else 60, if None.
        everything: Run every case also on targets that are held to a subset.
        config: The configuration file, instead of the nearest layerproof.toml.
        progress: Receives the status of each target. Nothing is shown if None.
    """
    cases, layers, tags, wanted = words_of(cases), words_of(layers), words_of(tags), words_of(targets)
    project = Project(config)
    options = run_options(project, jobs, timeout, everything, progress)
    typed = ["the old run" if isinstance(old, Run) else os.fspath(old)]
    typed += ["the new run" if isinstance(new, Run) else os.fspath(new)]
    stored = [_stored(old), _stored(new)]
    for name, found in zip(typed, stored, strict=True):
        if found is not None and found.incomplete:
            raise LayerproofError("this run was interrupted, so it is incomplete", place=name, remedy="Run it again.")
    live = [name for name, found in zip(typed, stored, strict=True) if found is None]
    for name in live:
        _require_target(name, project)
    known = [target.name for found in stored if found for target in found.targets]
    for name in wanted:
        if name not in known:
            remedy = suggest(name, known) if known else "Drop `-t`: it chooses among the targets of stored runs."
            raise LayerproofError(f"no stored run here has the target `{name}`", remedy=remedy)
    selected = None
    if known and (cases or layers or tags):
        selected = {instance.id for instance in project.select(cases, layers, tags).instances}
    elif live and len(asked := [one for found in stored if found for one in found.selections]) == 1:
        cases, layers, tags = list(asked[0].cases), list(asked[0].layers), list(asked[0].tags)
    if output is not None:
        require_own_diff(Path(output))
        make_folder(Path(output))
    # A stored run may be the one that the last diff left.
    folder = None if output is None or known else Path(output, RUN_FOLDER)
    if folder is not None:
        require_own_report(folder)
    done = run_and_report(project, live, cases, layers, tags, folder, options) if live else None
    runs = [found or done for found in stored]
    if live[:1] == live[1:] and live:  # one name twice: whatever differs is flaky
        runs[1] = run_and_report(project, live, cases, layers, tags, None, options)
    sides = [
        _sides(whole, wanted if found else [name], selected)
        for whole, found, name in zip(runs, stored, typed, strict=True)
        if whole is not None
    ]
    result = _compare(typed, *sides, all_count=not live)
    if output is not None:
        write_diff(result, Path(output))
    return result


def _stored(given: PathLike | Run) -> Run | None:
    """Load a stored run, or return None for a target. A folder that merely has a target's name is no run."""
    if isinstance(given, Run):
        return given
    word = os.fspath(given)
    try:
        parse_name(word)
    except LayerproofError:
        return load_run(Path(word))
    path = Path(word)
    is_path = not isinstance(given, str) or path.suffix == ".json" or (path / FILE_NAME).is_file()
    return load_run(path) if is_path else None


def _require_target(word: str, project: Project) -> None:
    """Refuse a word that is no target. It may as well be a mistyped folder."""
    names = [*built_in_families(), *project.settings.targets]
    if (family := parse_name(word).family) not in names:
        runs = sorted(path.parent.name for path in Path().glob(f"*/{FILE_NAME}"))
        problem = f"`{word}` is neither a target nor a folder that holds a {FILE_NAME}"
        raise LayerproofError(problem, remedy=suggest(family, [*runs, *names]))


def _sides(whole: Run, names: Collection[str], selected: Collection[str] | None) -> dict[str, TargetResults]:
    results = [result for result in whole.results if selected is None or result.id in selected]
    return {
        target.name: TargetResults(
            whole, target, {result.id: result for result in results if result.target == target.name}
        )
        for target in whole.targets
        if not names or target.name in names
    }


def _pairs(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    """Pair equal names first; then releases of one family and variants; or else the only target of each side."""
    pairs = {name: name for name in old if name in new}

    def kin(names: Collection[str], name: str) -> list[str]:
        return [other for other in names if _unversioned(other) == _unversioned(name)]

    left, right = ([name for name in names if name not in pairs] for names in (old, new))
    pairs |= {name: kin(right, name)[0] for name in left if len(kin(left, name)) == len(kin(right, name)) == 1}
    return dict(zip(old, new, strict=True)) if len(old) == len(new) == 1 else pairs


def _unversioned(name: str) -> TargetName:
    return replace(parse_name(name), version=None)


def _compare(
    typed: list[str], old: dict[str, TargetResults], new: dict[str, TargetResults], *, all_count: bool
) -> Diff:
    pairs = _pairs(old, new)
    if not pairs:
        raise LayerproofError(
            f"no target of {typed[0]} ({', '.join(old)}) has a counterpart in {typed[1]} ({', '.join(new)})",
            remedy="Choose one of each with `-t`.",
        )
    comparisons = []
    for before, after in ((old[name], new[other]) for name, other in pairs.items()):
        for side, place in zip((before, after), typed, strict=True):
            if absent := side.target.unavailable:
                problem = f"{side.target.name} was unavailable in this run: {absent.reason}"
                raise LayerproofError(problem, place=place, remedy="Run it again, or choose other targets with `-t`.")
        comparison = diff_targets(before, after)
        judged = any(verdict in RED | GREEN for verdict in {*comparison.old_counts, *comparison.new_counts})
        if not comparison.compared or not (judged or comparison.differences):
            raise LayerproofError(
                f"{before.target.name} and {after.target.name} have no judged instance in common",
                remedy="Run both on the same cases, with some that they support.",
            )
        comparisons.append(comparison)
    only_old = tuple(name for name in old if name not in pairs and all_count)
    only_new = tuple(name for name in new if name not in pairs.values() and all_count)
    return Diff(
        format=FORMAT, old=typed[0], new=typed[1], comparisons=tuple(comparisons), only_old=only_old, only_new=only_new
    )
