"""`targets`: show, install, test and remove."""

from dataclasses import dataclass

from layerproof.api.project import PathLike, Project, Words, words_of
from layerproof.errors import LayerproofError
from layerproof.results.records import TargetInfo
from layerproof.runner.inspection import Verification, inspect_adapter
from layerproof.runner.progress import Progress
from layerproof.runner.session import open_session
from layerproof.targets import environments
from layerproof.targets.environments import Environment
from layerproof.targets.manifests import built_in_families
from layerproof.targets.target import Target, parse_name


@dataclass(frozen=True)
class TargetListing:
    targets: tuple[Target, ...]  # each family at its pinned release, then the user's own
    defaults: tuple[str, ...]
    environments: tuple[Environment, ...]


def list_targets(*, config: PathLike | None = None) -> TargetListing:
    """List the families, the user's targets, the default targets and the installed environments.

    Args:
        config: The configuration file. By default the nearest one.
    """
    project = Project(config)
    everything = project.targets([*built_in_families(), *project.settings.targets])
    defaults = tuple(target.name for target in project.targets())
    return TargetListing(tuple(everything), defaults, tuple(environments.installed()))


def install_targets(
    targets: Words = (), *, config: PathLike | None = None, progress: Progress | None = None
) -> list[TargetInfo]:
    """Build the targets' environments, and start each worker once.

    Args:
        targets: A target's name, or several. By default the default targets.
        config: The configuration file. By default the nearest one.
        progress: Receives status messages.

    Returns:
        What each worker reported, such as its versions.
    """
    project = Project(config, progress=progress)
    found = []
    for target in project.targets(targets):
        with open_session(target, project.progress, None) as session:
            found.append(session.info)
        project.progress.finish(target.name, "ready")
    return found


def test_target(
    target: str, *, timeout: float | None = None, config: PathLike | None = None, progress: Progress | None = None
) -> list[Verification]:
    """Check a target's adapter against the protocol.

    Args:
        target: The target's name.
        timeout: Seconds that one request may take.
        config: The configuration file. By default the nearest one.
        progress: Receives status messages.

    Returns:
        The outcome of each check.
    """
    project = Project(config, timeout, progress)
    [chosen] = project.targets([target])
    with open_session(chosen, project.progress, project.timeout) as session:
        return list(inspect_adapter(session))


test_target.__test__ = False  # type: ignore[attr-defined]  # pytest must not collect it from a module that imports it


def remove_targets(
    targets: Words = (), *, everything: bool = False, config: PathLike | None = None
) -> list[Environment]:
    """Delete environments from the cache.

    Args:
        targets: Targets, or environments as `list_targets` names them. A family means all environments of its release.
            With a variant, or for a target from the configuration, only the one that it uses is deleted.
        everything: Delete all environments.
        config: The configuration file. By default the nearest one.

    Returns:
        The environments that were deleted.
    """
    project = Project(config)
    names = words_of(targets)
    if not (names or everything):
        raise LayerproofError("no target is named", remedy="Name one, or pass --all.")
    installed = environments.installed()
    selected = list(installed) if everything else []
    for name in names:
        found = _environments_named(name, installed, project)
        if not found:
            raise LayerproofError(f"`{name}` is not installed", remedy="`layerproof targets` shows what is.")
        selected += [environment for environment in found if environment not in selected]
    for environment in selected:
        environments.remove(environment)
    return selected


def _environments_named(name: str, installed: list[Environment], project: Project) -> list[Environment]:
    if found := [environment for environment in installed if name in (environment.name, environment.folder.name)]:
        return found
    [target] = project.targets([name])
    parsed = parse_name(name)
    if parsed.variants or parsed.family in project.settings.targets:
        return [environment for environment in installed if environment.folder == environments.folder_of(target)]
    return [environment for environment in installed if environment.name == f"{target.family_name}@{target.version}"]
