"""`bisect`."""

from dataclasses import replace

from layerproof.api.project import PathLike, Project
from layerproof.api.running import settings_for
from layerproof.errors import LayerproofError
from layerproof.hunt.bisect import Search, bisect_releases
from layerproof.hunt.bisect_range import span_of
from layerproof.hunt.bisect_records import Bisection
from layerproof.judge.reference import Reference
from layerproof.runner.progress import Progress
from layerproof.targets.names import parse_name
from layerproof.targets.processes import Supervisor

_MOST_INSTANCES = 8  # each starts the framework anew, in every release


class IncompleteBisection(LayerproofError):
    """No two releases gave a verdict. What each gave instead is in `bisection`."""

    def __init__(self, bisection: Bisection) -> None:
        super().__init__(f"fewer than two releases of {bisection.target} gave a verdict\n\n{bisection}")
        self.bisection = bisection


def bisect(
    case: PathLike,
    target: str,
    *,
    from_version: str | None = None,
    to_version: str | None = None,
    pre: bool = False,
    every: bool = False,
    keep: bool = False,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Bisection:
    """Find the first release whose verdict changes; `release` names it, and `str()` of the result is the text.

    `case` is an id or a case file, and `target` has no version. `pre` takes pre-releases in, `every` tries each
    release instead of halving, and `keep` leaves the environments that were built for the search in the cache.
    """
    project = Project(config)
    if version := parse_name(target).version:
        raise LayerproofError(
            f"`{target}` is a single release", remedy=f"Drop the `@{version}`, and give it as --from or --to."
        )
    [family], settings = project.targets([target]), settings_for(project, None, timeout, False, progress)
    instances = project.select_valid(case).instances
    if len(instances) > _MOST_INSTANCES:
        instances = (project.select_one(case),)  # which refuses, and shows some to choose from
    settings.progress.status(target, "listing releases")
    with Supervisor() as supervisor:
        span = span_of(family, supervisor, from_version, to_version, pre)
    settings.progress.finish(target, f"{len(span.releases)} releases to search")
    work = [Reference(instance) for instance in instances]
    search = Search(target, work, project.configuration, settings.progress, settings.timeout, keep, every)
    files = {i.id: file + i.id.removeprefix(i.case.id) for i in instances if (file := project.file_of(i.case))}
    bisection = replace(bisect_releases(search, span), files=files)
    if all(len(bisection.judged(id_)) < 2 for id_ in bisection.ids):
        raise IncompleteBisection(bisection)
    return bisection
