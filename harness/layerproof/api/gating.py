"""`check`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from layerproof.api import DEFAULT_OUTPUT
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import IncompleteRun, as_asked, conclude, execute, settings_for, why_incomplete
from layerproof.api.scoping import outside_files, scope_of
from layerproof.api.stored import entries_of, load_for_gate, require_targets
from layerproof.documents.document import Document
from layerproof.documents.yaml_reader import read_yaml
from layerproof.errors import LayerproofError
from layerproof.files import read_text, replacing, shown
from layerproof.gate.baseline import Baseline, key_for, recorded_for
from layerproof.gate.baseline_file import baseline_in
from layerproof.gate.changes import changes_from, departs
from layerproof.gate.remarks import count_left_out, remarks_on
from layerproof.gate.scope import Scope
from layerproof.gate.updating import update_for
from layerproof.report.writing import append_step_summary
from layerproof.results.records import Gate, Run
from layerproof.runner.progress import Progress


class _EditedMeanwhile(Exception):
    """The baseline has changed since it was read."""


def check(
    cases: Words = (),
    *,
    targets: Words = (),
    layers: Words = (),
    tags: Words = (),
    baseline: PathLike | None = None,
    update: bool = False,
    output: PathLike | None = DEFAULT_OUTPUT,
    jobs: int | None = None,
    timeout: float | None = None,
    everything: bool = False,
    config: PathLike | None = None,
    progress: Progress | None = None,
    shard: str | tuple[int, int] | None = None,
    scheduler: str | None = None,
    results: Words | None = None,
    step_summary: PathLike | None = None,
) -> Run:
    """Run, and compare with the baseline; the returned run's `gate` says how they differ.

    With no `targets`, those of the baseline and of the configuration run. `update` rewrites the baseline.
    `results` are stored runs or shards to compare instead of running. The summary is appended to `step_summary`.
    """
    project, names = Project(config), words_of(targets)
    settings = settings_for(project, jobs, timeout, everything, progress, shard, scheduler)
    if update and shard is not None:
        remedy = "Run the shards, and then `check --results DIR... --update`."
        raise LayerproofError("one shard cannot update the baseline", remedy=remedy)
    path = project.configuration.path(project.settings.baseline) if baseline is None else Path(baseline)
    if not (update or path.exists()):
        raise LayerproofError("there is no baseline", place=shown(path), remedy="Write one with `check --update`.")
    _, known = _read(path)
    if results is None:
        names = names or [*project.settings.default_targets, *known]
        chosen = project.targets(names)
        asked = as_asked(chosen, cases, layers, tags)
        selections = [project.valid_entries(asked.cases, asked.layers, asked.tags)]
        # A flaky instance may corrupt memory, and so make those after it flaky too.
        isolated = {target.name: recorded_for(target.name, known).flaky_ids for target in chosen}
        settings = replace(settings, changed=partial(departs, known), isolated=isolated)
        done = execute(project, asked, selections[0], chosen, output, settings)
    else:
        given = {"CASES": cases, "--layer": layers, "--tag": tags, "--all": everything, "--shard": shard}
        for option in (option for option, value in {**given, "--scheduler": scheduler}.items() if value):
            raise LayerproofError(f"`--results` runs nothing, so it takes no {option}", remedy="Give it to the run.")
        done = load_for_gate(results, names, project)
        if not (names or update):
            require_targets(done, project.settings.default_targets, known)
        names = names or [*project.settings.default_targets, *(t.name for t in done.targets if key_for(t.name, known))]
        selections = entries_of(done, project)
    scope = scope_of(project, done, selections, path)
    try:
        if why_incomplete(done, names):
            conclude(done, output, names)
        elif update and not any(result.verdict == "broken" for result in done.results):
            done = _accept(done, scope, path, output)
        else:
            refused = ["The baseline was not written, since a `broken` result can never be accepted."] if update else []
            done = conclude(_gated(done, known, scope, path, False, refused), output, names)
    except IncompleteRun:
        _summarize(done, step_summary, settings.progress)
        raise
    _summarize(done, step_summary, settings.progress)
    return done


def _read(path: Path) -> tuple[Document | None, Baseline]:
    if not path.exists():
        return None, {}
    document = read_yaml(path)
    return document, baseline_in(document)


def _gated(done: Run, known: Baseline, scope: Scope, path: Path, update: bool, remarks: list[str]) -> Run:
    changes, coverage = changes_from(known, done, scope)
    gate = Gate(
        baseline=shown(path),
        changes=tuple(changes),
        updated=update,
        remarks=(*remarks_on(known, done, changes, scope, update), *remarks),
        new_coverage=tuple(coverage),
        left_out=count_left_out(known, done, scope),
    )
    return done.model_copy(update={"gate": gate})


def _accept(done: Run, scope: Scope, path: Path, output: PathLike | None) -> Run:
    """Update the baseline as it is now, which may have been edited during the run, and write the report.

    The baseline takes its place last, so that it stays as it was if anything fails.
    """
    while True:
        try:
            document, known = _read(path)
        except LayerproofError as error:
            conclude(done, output, ())
            if output is not None:
                again = f"Once it is fixed, `check --results {shown(Path(output))} --update` accepts this run."
                error.remedy = f"{error.remedy or ''} {again}".lstrip()
            raise
        new = update_for(known, document, done, scope, outside_files(done, path))
        try:
            with replacing() as staging:
                staging.write_as_saved(path, new.text)
                gated = conclude(_gated(done, known, scope, path, True, list(new.remarks)), output, ())
                if (read_text(path) if path.exists() else None) != (document and document.text):
                    raise _EditedMeanwhile
        except _EditedMeanwhile:
            continue
        return gated


def _summarize(done: Run, file: PathLike | None, progress: Progress) -> None:
    """A summary that cannot be written does not change what the gate says."""
    if file:
        try:
            append_step_summary(done, Path(file))
        except LayerproofError as error:
            progress.announce(f"warning: {error}")
