"""What the gate asks of stored results: that they hold all that it would have run itself."""

from collections.abc import Sequence

from layerproof.api.project import Project
from layerproof.catalogue.case_files import Selection
from layerproof.catalogue.instance import Instance
from layerproof.documents.records import suggest
from layerproof.errors import LayerproofError
from layerproof.gate.baseline import Baseline
from layerproof.gate.changes import key_for
from layerproof.results.records import Run
from layerproof.runner.entries import Entry

_BY_TARGET = ("results", "scripts", "spellings")
_SAME_CHECKOUT = "Gate in the folder, and on the commit, in which the results were made."


def narrowed(run: Run, names: Sequence[str]) -> Run:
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


def selections_of(run: Run, project: Project) -> list[Selection[Instance]]:
    """As `entries_of`, with whole instances."""
    return [Selection(tuple(e.instance() for e in s.instances), s.existing, s.covers) for s in entries_of(run, project)]


def entries_of(run: Run, project: Project) -> list[Selection[Entry]]:
    """What the run was asked for, selected again from today's cases. Each instance of it must have its result."""
    present, selections = {(result.target, result.id) for result in run.results}, []
    for asked in run.selections:
        try:
            selections.append(project.entries(asked.cases, asked.layers, asked.tags))
        except LayerproofError as error:
            raise LayerproofError(f"cannot find the cases of these results: {error}", remedy=_SAME_CHECKOUT) from None
        for target in (target for target in run.targets if target.name in asked.targets and not target.unavailable):
            for instance in selections[-1].instances:
                if target.subset in (None, *instance.case.tags) and (target.name, instance.id) not in present:
                    problem = f"the results lack `{instance.id}` on {target.name}, which their selection holds"
                    raise LayerproofError(problem, remedy=_SAME_CHECKOUT)
    return selections
