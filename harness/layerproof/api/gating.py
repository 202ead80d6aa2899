"""`check`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from layerproof.api import DEFAULT_OUTPUT
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import (
    IncompleteRun,
    as_asked,
    conclude,
    execute,
    load_merged,
    missing_targets,
    settings_for,
)
from layerproof.api.stored import entries_of, narrowed, require_targets
from layerproof.catalogue.case_files import Selection
from layerproof.errors import LayerproofError
from layerproof.files import shown, write_atomically
from layerproof.gate.baseline import Baseline, dump_baseline, read_baseline
from layerproof.gate.changes import changes_from, departs, dropped_notes, is_flaky, key_for, updated
from layerproof.report.writing import append_step_summary
from layerproof.results.records import Gate, Run
from layerproof.runner.entries import Entry
from layerproof.runner.progress import Progress

_MOST_NAMED = 5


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
    known = read_baseline(path) if path.exists() else {}
    if results is None:
        names = names or [*project.settings.default_targets, *known]
        chosen = project.targets(names)
        asked = as_asked(chosen, cases, layers, tags)
        selections = [project.valid_entries(asked.cases, asked.layers, asked.tags)]
        done = execute(project, selections[0], chosen, output, replace(settings, changed=partial(departs, known)))
        done = done.model_copy(update={"selections": (asked,)})
    else:
        given = {"CASES": cases, "--layer": layers, "--tag": tags, "--all": everything, "--shard": shard}
        for option in (option for option, value in {**given, "--scheduler": scheduler}.items() if value):
            raise LayerproofError(f"`--results` runs nothing, so it takes no {option}", remedy="Give it to the run.")
        done = load_merged(results).model_copy(update={"gate": None})
        if names:
            done = narrowed(done, names)
        elif not update:
            require_targets(done, project.settings.default_targets, known)
        names = names or [*project.settings.default_targets, *(t.name for t in done.targets if key_for(t.name, known))]
        selections = entries_of(done, project)
    if not missing_targets(done, names):
        done = done.model_copy(update={"gate": _gate(done, selections, known, path, update)})
    del selections  # their memory serves for the report
    try:
        done = conclude(done, output, names)
    except IncompleteRun:
        _summarize(done, step_summary, settings.progress)
        raise
    _summarize(done, step_summary, settings.progress)
    return done


def _summarize(done: Run, file: PathLike | None, progress: Progress) -> None:
    """A summary that cannot be written does not change what the gate says."""
    if file:
        try:
            append_step_summary(done, Path(file))
        except LayerproofError as error:
            progress.announce(f"warning: {error}")


def _gate(done: Run, selections: Sequence[Selection[Entry]], known: Baseline, path: Path, update: bool) -> Gate:
    def gone(id_: str) -> bool:
        lost = any(id_ not in selection.existing and selection.covers(id_) for selection in selections)
        return lost and id_ not in done.instances

    changes, remarks = changes_from(known, done, gone), _remarks(known, done, update) + _flaky_remarks(known, done)
    if update and any(result.verdict == "broken" for result in done.results):
        update = False
        remarks.append("The baseline was not written, since a `broken` result can never be accepted.")
    if update:
        new = updated(known, done, gone)
        write_atomically({path: dump_baseline(new)}, as_saved=True)
        remarks += dropped_notes(known, new)
    return Gate(baseline=shown(path), changes=tuple(changes), updated=update, remarks=tuple(remarks))


def _remarks(known: Baseline, done: Run, update: bool) -> list[str]:
    keys = {target.name: key_for(target.name, known) for target in done.targets}
    remarks = [
        f"{name} was compared with the baseline's {key}." for name, key in keys.items() if key not in (name, None)
    ]
    if not update:
        remarks += [f"The baseline has no entry for {name}." for name, key in keys.items() if key is None]
        unrecorded = sum(result.id not in known.get(keys[result.target] or "", ()) for result in done.results)
        remarks += [f"Results that the baseline does not hold yet: {unrecorded}."] if unrecorded else []
    if skipped := sorted(known.keys() - set(keys.values())):
        remarks.append(f"Not checked this time: {', '.join(skipped)}.")
    if done.shard:
        remarks.append(f"Only shard {done.shard.index} of {done.shard.count} was checked.")
    if not done.selections:
        remarks.append("These results do not say what was selected, so vanished cases were not looked for.")
    return remarks


def _flaky_remarks(known: Baseline, done: Run) -> list[str]:
    entries = {target.name: known.get(key_for(target.name, known) or "", {}) for target in done.targets}
    kinds = {
        "Flaky, with a timeout that did not come back": [r for r in done.results if r.flaky and not is_flaky(r)],
        "Marked as flaky in the baseline, and so not compared": [
            r for r in done.results if r.id in entries[r.target] and entries[r.target][r.id].flaky
        ],
    }
    return [
        f"{text}: {', '.join(f'{result.id} on {result.target}' for result in found[:_MOST_NAMED])}"
        + (f" and {len(found) - _MOST_NAMED} more." if len(found) > _MOST_NAMED else ".")
        for text, found in kinds.items()
        if found
    ]
