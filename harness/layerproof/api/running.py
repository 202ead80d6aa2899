"""`run` and `report`."""

from collections.abc import Collection, Sequence
from pathlib import Path

import layerproof
from layerproof.api import DEFAULT_OUTPUT
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.catalogue.case_files import Selection
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.files import make_folder
from layerproof.report.writing import write_report
from layerproof.results.records import CaseInfo, Run, Selected
from layerproof.results.shards import join_shards
from layerproof.results.storage import load_run, merge_runs
from layerproof.runner.batches import parse_shard
from layerproof.runner.entries import Entry, as_entry
from layerproof.runner.progress import Progress
from layerproof.runner.schedule import Settings, run_instances
from layerproof.targets.target import Target


class IncompleteRun(LayerproofError):
    """A target that had to run could not. The others' results are in `run`, and were written."""

    def __init__(self, problem: str, run: Run) -> None:
        super().__init__(problem)
        self.run = run


def run(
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
    shard: str | tuple[int, int] | None = None,
    scheduler: str | None = None,
) -> Run:
    """Run cases on targets, and write the report to the folder `output` unless that is None.

    `shard`, as "2/4" or (2, 4), runs only that part. `scheduler` is the address of a Dask cluster to run on.
    """
    project, names = Project(config), words_of(targets)
    settings = settings_for(project, jobs, timeout, everything, progress, shard, scheduler)
    chosen = project.targets(names)
    asked = as_asked(chosen, cases, layers, tags)
    selection = project.valid_entries(asked.cases, asked.layers, asked.tags)
    done = execute(project, selection, chosen, output, settings).model_copy(update={"selections": (asked,)})
    del selection  # its memory serves for the report
    return conclude(done, output, required=names or project.settings.default_targets)


def report(results: Words, *, output: PathLike | None = DEFAULT_OUTPUT) -> Run:
    """Merge stored results, and render them again. Of a run in shards, each must be there once."""
    merged = load_merged(results)
    if output is not None:
        write_report(merged, Path(output))
    return merged


def load_merged(results: Words) -> Run:
    stored = [(name, load_run(Path(name))) for name in words_of(results)]
    if not stored:
        raise LayerproofError("no results are named", remedy="Name a results.json, or a folder that holds one.")
    runs = join_shards(stored)
    return runs[0] if len(runs) == 1 else merge_runs(runs)


def as_asked(targets: Sequence[Target], cases: Words, layers: Words, tags: Words) -> Selected:
    cases, layers, tags = (tuple(words_of(words)) for words in (cases, layers, tags))
    return Selected(targets=tuple(target.name for target in targets), cases=cases, layers=layers, tags=tags)


def settings_for(
    project: Project,
    jobs: int | None,
    timeout: float | None,
    everything: bool,
    progress: Progress | None,
    shard: str | tuple[int, int] | None = None,
    scheduler: str | None = None,
) -> Settings:
    for name, value in (("jobs", jobs), ("timeout", timeout)):
        if value is not None and not value > 0:
            raise LayerproofError(f"`{name}` cannot be {value}", remedy="Give a number above 0.")
    return Settings(
        jobs,
        timeout or project.settings.timeout,
        everything,
        progress or Progress(),
        shard=None if shard is None else parse_shard(shard),
        scheduler=scheduler,
        configuration=project.configuration,
    )


def execute(
    project: Project,
    selection: Selection[Entry] | Selection[Instance],
    targets: Sequence[Target],
    output: PathLike | None,
    settings: Settings,
) -> Run:
    if output is not None:
        make_folder(Path(output))  # fail now, not after the run
    entries = list(map(as_entry, selection.instances))
    done = run_instances(entries, targets, settings)
    cases = {
        case.id: CaseInfo(
            title=case.title,
            why=case.why,
            sources=case.sources,
            tags=case.tags,
            measures=measures,
            file=project.file_of(case),
        )
        for case, measures in {e.case: e.traits.measures for e in entries if e.id in done.instances}.items()
    }
    return done.model_copy(update={"layerproof": layerproof.__version__, "cases": cases})


def missing_targets(done: Run, required: Collection[str]) -> list[str]:
    absent = [target.name for target in done.targets if target.unavailable]
    return absent if len(absent) == len(done.targets) else [name for name in absent if name in required]


def conclude(done: Run, output: PathLike | None, required: Collection[str]) -> Run:
    if output is not None:
        write_report(done, Path(output))
    if missing := missing_targets(done, required):
        reasons = {target.name: target.unavailable for target in done.targets if target.unavailable}
        lines = [f"{name} is unavailable: {reasons[name].reason}\n  {reasons[name].remedy}" for name in missing]
        raise IncompleteRun("\n".join(lines), done)
    return done
