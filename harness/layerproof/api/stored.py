"""What the gate asks of stored results: that they are what it would have got by running today."""

from collections.abc import Sequence
from pathlib import Path

from layerproof.api.project import Project, Words
from layerproof.api.running import load_each, merged
from layerproof.catalogue.case_files import Selection
from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.gate.baseline import Baseline, key_for
from layerproof.results.records import Run
from layerproof.runner.entries import Entry
from layerproof.runner.provenance import digests_of

_BY_TARGET = ("results", "scripts", "spellings")
_SAME_CHECKOUT = "Gate in the folder, and on the commit, in which the results were made; or run them again."


def load_for_gate(results: Words, names: Sequence[str], project: Project) -> Run:
    """Merge the stored results of the targets named, or of all. Any that are out of date are refused."""
    stored = load_each(results)
    whole = merged(stored).model_copy(update={"gate": None})
    whole = _narrowed(whole, names) if names else whole
    gated = [target.name for target in whole.targets if not target.unavailable]
    for source, run in stored:
        _require_current(source, run, gated, project)
    return whole


def _require_current(source: str, run: Run, gated: Sequence[str], project: Project) -> None:
    def refuse(problem: str, remedy: str = _SAME_CHECKOUT) -> LayerproofError:
        return LayerproofError(problem, place=str(Path(source)), remedy=remedy)

    if run.incomplete:
        raise refuse("this run was interrupted, so its results are incomplete", "Run it again.")
    for info in run.targets:
        if info.name not in gated or info.unavailable:
            continue
        if not (info.digests and run.selections):
            problem = "these results are from an older layerproof, and cannot be shown to match today's cases"
            raise refuse(problem, "Run them again. `report` and `diff` still take them.")
        [target] = project.targets([info.name])
        for what, digest in digests_of(target, project.configuration).items():
            if info.digests.get(what) != digest:
                raise refuse(f"on {info.name}, the {what} changed after these results were made")
    for selection in _selected_again(run, project):
        for entry in selection.instances:
            if entry.id in run.instances and run.instances[entry.id].digest != entry.short_digest:
                raise refuse(f"the case of `{entry.id}` changed after these results were made")


def _narrowed(run: Run, names: Sequence[str]) -> Run:
    """With only the targets that are named."""
    present = [target.name for target in run.targets]
    for name in names:
        if name not in present:
            raise LayerproofError(f"the results hold nothing for `{name}`", remedy=suggest(name, present))
    parts = {key: tuple(item for item in getattr(run, key) if item.target in names) for key in _BY_TARGET}
    return run.model_copy(update={**parts, "targets": tuple(t for t in run.targets if t.name in names)})


def require_targets(run: Run, configured: Sequence[str], baseline: Baseline) -> None:
    """A CI job whose results were lost must not shrink the gate without a word."""
    covered = {name for target in run.targets for name in (target.name, key_for(target.name, baseline))}
    if absent := [name for name in dict.fromkeys([*configured, *baseline]) if name not in covered]:
        raise LayerproofError(
            f"the results hold nothing for {', '.join(absent)}, which `check` would have run",
            remedy="Name their results too, or choose the targets to gate with `-t`.",
        )


def _selected_again(run: Run, project: Project) -> list[Selection[Entry]]:
    try:
        return [project.entries(asked.cases, asked.layers, asked.tags) for asked in run.selections]
    except LayerproofError as error:
        raise LayerproofError(f"cannot find the cases of these results: {error}", remedy=_SAME_CHECKOUT) from None


def entries_of(run: Run, project: Project) -> list[Selection[Entry]]:
    """What the run was asked for, selected again from today's cases. It must hold just the instances that ran."""
    present, selections = {(result.target, result.id) for result in run.results}, _selected_again(run, project)
    for asked, selection in zip(run.selections, selections, strict=True):
        for target in (target for target in run.targets if target.name in asked.targets and not target.unavailable):
            for instance in selection.instances:
                if target.subset in (None, *instance.case.tags) and (target.name, instance.id) not in present:
                    problem = f"the results lack `{instance.id}` on {target.name}, which their selection holds"
                    raise LayerproofError(problem, remedy=_SAME_CHECKOUT)
    selected = {instance.id for selection in selections for instance in selection.instances}
    for result in run.results:
        if result.id not in selected:
            problem = f"the results hold `{result.id}`, which their selection no longer does"
            raise LayerproofError(problem, remedy=_SAME_CHECKOUT)
    return selections
