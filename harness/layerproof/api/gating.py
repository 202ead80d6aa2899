"""`check`."""

from pathlib import Path

from layerproof.api import DEFAULT_OUTPUT
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import conclude, execute, missing_targets, settings_for
from layerproof.errors import LayerproofError
from layerproof.files import shown, write_atomically
from layerproof.gate.baseline import Baseline, dump_baseline, read_baseline
from layerproof.gate.changes import changes_from, dropped_notes, key_for, updated
from layerproof.results.records import Gate, Run
from layerproof.runner.progress import Progress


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
) -> Run:
    """Run, and compare with the baseline; the returned run's `gate` says how they differ.

    With no `targets`, those of the baseline and of the configuration run. `update` rewrites the baseline.
    """
    project = Project(config)
    path = project.configuration.path(project.settings.baseline) if baseline is None else Path(baseline)
    if not (update or path.exists()):
        raise LayerproofError("there is no baseline", place=shown(path), remedy="Write one with `check --update`.")
    known = read_baseline(path) if path.exists() else {}
    names = words_of(targets) or [*project.settings.default_targets, *known]
    chosen, selection = project.targets(names), project.select_valid(cases, layers, tags)
    done = execute(project, selection, chosen, output, settings_for(project, jobs, timeout, everything, progress))
    if missing_targets(done, names):
        return conclude(done, output, names)

    def gone(id_: str) -> bool:
        return id_ not in selection.existing and selection.covers(id_)

    changes, remarks = changes_from(known, done, gone), _remarks(known, done, update)
    if update and any(result.verdict == "broken" for result in done.results):
        update = False
        remarks.append("The baseline was not written, since a `broken` result can never be accepted.")
    if update:
        new = updated(known, done, gone)
        write_atomically({path: dump_baseline(new)})
        remarks += dropped_notes(known, new)
    gate = Gate(baseline=shown(path), changes=tuple(changes), updated=update, remarks=tuple(remarks))
    return conclude(done.model_copy(update={"gate": gate}), output, names)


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
    return remarks
