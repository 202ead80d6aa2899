"""A whole run: every instance on every target, in batches whose order does not depend on where they run."""

import contextlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from layerproof.judge.verdict import glossary
from layerproof.results.compacting import compact
from layerproof.results.records import FORMAT, InstanceInfo, Result, Run, Shard, Snippet, TargetInfo
from layerproof.runner.batches import shard_positions
from layerproof.runner.cache import Cache
from layerproof.runner.course import Course
from layerproof.runner.digests import work_digest
from layerproof.runner.dispatch import complete
from layerproof.runner.entries import Entry
from layerproof.runner.progress import Progress
from layerproof.runner.sites import Local, Site
from layerproof.runner.tasks import Task
from layerproof.targets.configuration import Configuration
from layerproof.targets.target import Target


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None
    timeout: float | None = None
    everything: bool = False  # also on targets that are held to a subset
    progress: Progress = field(default_factory=Progress)
    shard: tuple[int, int] | None = None  # which part, counted from 1, and of how many
    scheduler: str | None = None  # the address of a Dask cluster
    configuration: Configuration = field(default_factory=Configuration)  # by which a cluster resolves the targets
    changed: Callable[[Result, TargetInfo], bool] | None = None  # which results run again, to see if they are flaky
    isolated: Mapping[str, Collection[str]] = field(default_factory=dict)  # by target, ids that share no process


def run_instances(
    instances: Sequence[Entry], targets: Sequence[Target], settings: Settings, interrupted: Callable[[Run], None]
) -> Run:
    """Run every instance on every target. After Ctrl-C or a signal to end, `interrupted` gets the results so far."""
    subsets = {target.name: _subset(target, instances, settings) for target in targets}
    shard = None
    if settings.shard is not None:
        (index, count), tags = settings.shard, sorted({tag for tag in subsets.values() if tag})
        positions = shard_positions(instances, tags, index, count)
        shard = Shard(index=index, count=count, work=work_digest(instances, tags), positions=tuple(positions))
        instances = [instances[position] for position in positions]
    blank = Run(format=FORMAT, targets=(), results=(), instances=_described(instances), shard=shard)
    courses = []
    for target in targets:
        settings.progress.status(target.name, "waiting")
        ids = [i.id for i in instances if subsets[target.name] in (None, *i.case.tags)]
        isolated = settings.isolated.get(target.name, ())
        courses.append(Course(target, ids, blank, settings.progress, settings.changed, isolated))
    totals = {course.target.name: len(course.ids) for course in courses}
    by_id = {instance.id: instance for instance in instances}
    with Cache.of_user() as store:
        site = _site(by_id, totals, store, settings)
        try:
            with contextlib.closing(site):
                complete(courses, site)
        except (KeyboardInterrupt, SystemExit):
            for course in courses:
                if course.target.name in site.judged and not course.results and not course.info.unavailable:
                    course.info, results = site.judged[course.target.name]
                    course.results = {result.id: result for result in results}
            interrupted(_gathered(blank, courses, subsets).model_copy(update={"incomplete": True}))
            raise
    return _gathered(blank, courses, subsets)


def _described(entries: Sequence[Entry]) -> dict[str, InstanceInfo]:
    """These last as long as the run, so they share their entries' dictionaries."""
    blank = InstanceInfo(case="", parameters={}, size=0, facts={}, digest="")

    def described(entry: Entry) -> InstanceInfo:
        fields = {"case": entry.case.id, "parameters": entry.parameters, "size": entry.size, "facts": entry.facts}
        return compact(blank.model_copy(update={**fields, "digest": entry.short_digest}))

    return {entry.id: described(entry) for entry in entries}


def _subset(target: Target, instances: Sequence[Entry], settings: Settings) -> str | None:
    """The tag to which the target is held. A selection with no such case is itself a request for more."""
    tagged = sum(target.subset in instance.case.tags for instance in instances)
    return target.subset if not settings.everything and 0 < tagged < len(instances) else None


def _site(instances: Mapping[str, Entry], totals: Mapping[str, int], store: Cache, settings: Settings) -> Site:
    if settings.scheduler is None:
        return Local(
            settings.progress,
            totals,
            lambda id_: Task(instances[id_], store),
            settings.jobs,
            settings.timeout,
        )
    from layerproof.runner.cluster import Cluster
    from layerproof.runner.parcels import Packer

    packer = Packer(instances, settings.configuration, settings.timeout)
    return Cluster(settings.progress, totals, settings.scheduler, packer, settings.jobs)


def _gathered(blank: Run, courses: Sequence[Course], subsets: Mapping[str, str | None]) -> Run:
    results = tuple(result for course in courses for result in course.results.values())
    scripts = tuple(script for course in courses for script in course.scripts)
    named = {name for r in results for name in (*r.conventions, *(f for cause in r.causes for f in cause.faults))}
    infos = (course.info for course in courses)
    return blank.model_copy(
        update={
            "targets": tuple(i if i.unavailable else i.model_copy(update={"subset": subsets[i.name]}) for i in infos),
            "results": results,
            "glossary": {name: text for name, text in sorted(glossary().items()) if name in named},
            "scripts": scripts,
            "spellings": tuple(
                Snippet(target=course.target.name, id=id_, text=course.spellings[id_])
                for id_ in dict.fromkeys(script.id for script in scripts)
                for course in courses
                if course.spellings.get(id_)
            ),
        }
    )
