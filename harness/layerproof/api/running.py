"""`run` and `report`."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

import layerproof
from layerproof.api import DEFAULT_OUTPUT
from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.catalogue.case_files import Selection
from layerproof.errors import LayerproofError
from layerproof.files import make_folder, shown
from layerproof.report.phrases import listed, plural
from layerproof.report.writing import require_own_report, write_report
from layerproof.results.records import CaseInfo, Run, Selected
from layerproof.results.shards import join_shards
from layerproof.results.storage import load_run, merge_runs
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.batches import parse_shard
from layerproof.runner.entries import Entry
from layerproof.runner.progress import Progress
from layerproof.runner.provenance import digests_of
from layerproof.runner.schedule import Settings, run_instances
from layerproof.targets.target import Target


class IncompleteRun(LayerproofError):
    """A target that had to run could not, or nothing was judged. The results are in `run`, and were written."""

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
    done = execute(project, asked, selection, chosen, output, settings)
    del selection  # its memory serves for the report
    return conclude(done, output, required=names or project.settings.default_targets)


def report(results: Words, *, output: PathLike | None = DEFAULT_OUTPUT) -> Run:
    """Merge stored results, and render them again. Of a run in shards, each must be there once."""
    whole = merged(load_each(results))
    if output is not None:
        write_report(whole, Path(output))
    return whole


def load_each(results: Words) -> list[tuple[str, Run]]:
    """Each stored run, with its name as typed."""
    stored = [(name, load_run(Path(name))) for name in words_of(results)]
    if not stored:
        raise LayerproofError("no results are named", remedy="Name a results.json, or a folder that holds one.")
    return stored


def merged(stored: Sequence[tuple[str, Run]]) -> Run:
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
    asked: Selected,
    selection: Selection[Entry],
    targets: Sequence[Target],
    output: PathLike | None,
    settings: Settings,
) -> Run:
    """Run the selection. If that is interrupted, the results so far are written to `output`, marked as incomplete."""
    if output is not None:
        require_own_report(Path(output))  # fail now, not after the run
        make_folder(Path(output))
    digests = {target.name: digests_of(target, project.configuration) for target in targets}

    def described(done: Run) -> Run:
        measures = {e.case: e.traits.measures for e in selection.instances if e.id in done.instances}
        cases = {
            case.id: CaseInfo(
                title=case.title,
                why=case.why,
                sources=case.sources,
                tags=case.tags,
                measures=option,
                file=project.file_of(case),
            )
            for case, option in measures.items()
        }
        infos = tuple(info.model_copy(update={"digests": digests[info.name]}) for info in done.targets)
        fields = {"layerproof": layerproof.__version__, "cases": cases, "targets": infos, "selections": (asked,)}
        return done.model_copy(update=fields)

    def interrupted(done: Run) -> None:
        if output is None or not done.results:
            return
        write_report(described(done), Path(output))
        failed = sum(result.verdict in RED for result in done.results)
        settings.progress.announce(
            f"Interrupted after {plural(len(done.results), 'result')}, of which {failed:,} failed. "
            f"They are in {shown(Path(output))}, marked as incomplete."
        )

    return described(run_instances(selection.instances, targets, settings, interrupted))


def why_incomplete(done: Run, required: Collection[str]) -> str | None:
    """Why the run has not done its job, if it has not. Each target in `required` had to run."""
    absent = {target.name: target.unavailable for target in done.targets if target.unavailable}
    if len(absent) < len(done.targets):
        absent = {name: why for name, why in absent.items() if name in required}
    if absent:
        return "\n".join(f"{name} is unavailable: {why.reason}\n  {why.remedy}" for name, why in absent.items())
    # A shard may hold only instances that cannot be judged. A broken adapter is a finding, and fails the gate.
    if done.shard is None and not any(result.verdict in RED | GREEN | {"broken"} for result in done.results):
        verdicts = Counter(result.verdict for result in done.results)
        counted = listed([f"{count:,} {verdict}" for verdict, count in verdicts.most_common()])
        example = f", such as: {done.results[0].message}" if done.results else ""
        return f"nothing was judged. The results are {counted}{example}\n  Select cases that the targets support."
    return None


def conclude(done: Run, output: PathLike | None, required: Collection[str]) -> Run:
    if output is not None:
        write_report(done, Path(output))
    if problem := why_incomplete(done, required):
        raise IncompleteRun(problem, done)
    return done
