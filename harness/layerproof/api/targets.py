"""`targets`: show, install, test and remove."""

from dataclasses import dataclass

from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.api.running import settings_for
from layerproof.errors import LayerproofError
from layerproof.results.records import TargetInfo
from layerproof.runner.bench import Bench
from layerproof.runner.inspection import Verification, inspect_adapter
from layerproof.runner.progress import Progress
from layerproof.targets import environments
from layerproof.targets.environments import Environment
from layerproof.targets.manifests import built_in_families
from layerproof.targets.names import parse_name
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target


@dataclass(frozen=True)
class TargetListing:
    targets: tuple[Target, ...]  # each family at its pinned release, then the user's own
    defaults: tuple[str, ...]
    environments: tuple[Environment, ...]


def list_targets(*, config: PathLike | None = None) -> TargetListing:
    """What can be named as a target, and what is installed."""
    project = Project(config)
    everything = project.targets([*built_in_families(), *project.settings.targets])
    defaults = tuple(target.name for target in project.targets([]))
    return TargetListing(tuple(everything), defaults, tuple(environments.installed()))


def install_targets(
    targets: Words = (), *, config: PathLike | None = None, progress: Progress | None = None
) -> list[TargetInfo]:
    """Build the environments now, the default targets' if none are named, and see that each starts."""
    found, progress = [], progress or Progress()
    with Supervisor() as supervisor:
        for target in Project(config).targets(words_of(targets)):
            with Bench(target, supervisor, progress, None) as bench:
                found.append(bench.info)
            progress.finish(target.name, "ready")
    return found


def test_target(
    target: str, *, timeout: float | None = None, config: PathLike | None = None, progress: Progress | None = None
) -> list[Verification]:
    """Check a target's adapter against the protocol."""
    project = Project(config)
    [chosen], settings = project.targets([target]), settings_for(project, None, timeout, False, progress)
    with Supervisor() as supervisor, Bench(chosen, supervisor, settings.progress, settings.timeout) as bench:
        return list(inspect_adapter(bench))


test_target.__test__ = False  # type: ignore[attr-defined]  # pytest must not collect it from a module that imports it


def remove_targets(
    targets: Words = (), *, everything: bool = False, config: PathLike | None = None
) -> list[Environment]:
    """Delete environments. A name is a target, or an environment as `list_targets` shows it."""
    present, names, project = environments.installed(), words_of(targets), Project(config)
    if not (names or everything):
        raise LayerproofError("no target is named", remedy="Name one, or pass --all.")
    doomed = list(present) if everything else []
    for name in names:
        found = [environment for environment in present if name in (environment.name, environment.folder.name)]
        if not found:
            [target] = project.targets([name])
            exact = bool(parse_name(name).variants) or parse_name(name).family in project.settings.targets
            folder, release = environments.folder_of(target), f"{target.family_name}@{target.version}"
            found = [e for e in present if (e.folder == folder if exact else e.name == release)]
        if not found:
            raise LayerproofError(f"`{name}` is not installed", remedy="`layerproof targets` shows what is.")
        doomed += [environment for environment in found if environment not in doomed]
    for environment in doomed:
        environments.remove(environment)
    return doomed
