"""`bisect`: find the release that changed a verdict."""

from dataclasses import replace

from layerproof.api.project import PathLike, Project
from layerproof.bisection.result import Bisection
from layerproof.bisection.search import BisectOptions, bisect_releases, select_releases
from layerproof.errors import LayerproofError
from layerproof.runner.progress import Progress
from layerproof.targets.target import parse_name

_MAX_INSTANCES = 8  # each restarts the framework, in every release


class IncompleteBisection(LayerproofError):
    """Fewer than two releases gave a verdict. `bisection` holds what each gave instead."""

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
    """Find the first release in which an instance's verdict changes.

    Args:
        case: An id or a case file. It may select up to 8 instances.
        target: A family with its variants, or a target from the configuration, without `@VERSION`.
        from_version: The oldest release to search; `1.6` includes that whole series. By default the oldest of all.
        to_version: The newest release or series to search. By default the newest of all.
        pre: Search pre-releases too.
        every: Try each release instead of halving the range.
        keep: Keep the environments that the search builds.
        timeout: Seconds that one instance may take.
        config: The configuration file. By default the nearest one.
        progress: Receives status messages.

    Returns:
        The bisection. Its `release` is the answer, and `str()` gives the text that the command prints.

    Raises:
        IncompleteBisection: Fewer than two releases gave a verdict.
    """
    project = Project(config, timeout, progress)
    if version := parse_name(target).version:
        raise LayerproofError(
            f"`{target}` is a single release", remedy=f"Drop the `@{version}`, and give it as --from or --to."
        )
    [family] = project.targets([target])
    instances = project.select_few(case, _MAX_INSTANCES, family.routes())
    project.progress.status(target, "listing releases")
    span = select_releases(family, from_version, to_version, pre)
    project.progress.finish(target, f"{len(span.releases)} releases to search")
    options = BisectOptions(target, project.configuration, project.progress, project.timeout, keep, every)
    files = {entry.id: project.word_for(entry) for entry in instances if project.file_of(entry.case)}
    bisection = replace(bisect_releases(instances, span, options), files=files)
    if all(len(bisection.judged(id_)) < 2 for id_ in bisection.ids):
        raise IncompleteBisection(bisection)
    return bisection
