"""Trying a family's releases until each change of verdict is pinned down."""

import contextlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from layerproof.errors import LayerproofError
from layerproof.hunt.bisect_range import Span
from layerproof.hunt.bisect_records import Attempt, Bisection, VerdictChange
from layerproof.hunt.bisect_search import Tried, changes, next_release
from layerproof.judge.reference import Reference
from layerproof.results.records import Unavailable
from layerproof.runner.bench import Bench
from layerproof.runner.progress import Progress
from layerproof.targets import environments
from layerproof.targets.configuration import Configuration
from layerproof.targets.names import parse_name
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target, resolve_target


@dataclass(frozen=True)
class Search:
    target: str  # without a version
    work: Sequence[Reference]
    configuration: Configuration
    progress: Progress
    timeout: float | None = None
    keep: bool = False  # the environments that it builds
    every: bool = False  # try each release


def bisect_releases(search: Search, span: Span) -> Bisection:
    """Each instance has a search of its own. They share what is installed: a release that is tried runs them all."""
    ids, versions = [item.instance.id for item in search.work], [release.version for release in span.releases]
    attempts: dict[int, Attempt] = {}
    while True:
        wishes = [next_release(len(versions), _tried(attempts, id_)) for id_ in ids]
        wishes += [position for position in range(len(versions)) if search.every and position not in attempts]
        if (position := next((wish for wish in wishes if wish is not None), None)) is None:
            break
        attempts[position] = attempt = _attempt(search, versions[position])
        verdicts = dict.fromkeys(result.verdict for result in attempt.results.values())
        search.progress.finish(attempt.target, ", ".join(verdicts) or "cannot run, so it is skipped")
    return Bisection(
        search.target,
        tuple(ids),
        tuple(versions),
        tuple(attempts[position] for position in sorted(attempts)),
        tuple(_changes(ids, span, attempts)),
        tuple(release.version for release in span.yanked),
    )


def _tried(attempts: Mapping[int, Attempt], id_: str) -> Tried:
    return {position: attempt.verdict(id_) for position, attempt in attempts.items()}


def _changes(ids: Sequence[str], span: Span, attempts: Mapping[int, Attempt]) -> Iterator[VerdictChange]:
    alike: dict[tuple[int, int, str | None, str | None], list[str]] = {}
    for id_ in ids:
        tried = _tried(attempts, id_)
        for older, newer in changes(tried):
            alike.setdefault((older, newer, tried[older], tried[newer]), []).append(id_)
    for (older, newer, *_), changed in sorted(alike.items()):
        skipped = tuple(release.version for release in span.releases[older + 1 : newer])
        yanked = tuple(r.version for r in span.yanked if span.releases[older] < r < span.releases[newer])
        yield VerdictChange(tuple(changed), attempts[older], attempts[newer], skipped, yanked)


def _attempt(search: Search, version: str) -> Attempt:
    typed = parse_name(search.target)
    name = f"{typed.family}@{version}:{'+'.join(typed.variants)}".removesuffix(":")
    try:
        with (
            _housed(resolve_target(name, search.configuration), search.keep) as target,
            Supervisor() as supervisor,  # closed first, so that no installer writes while its folder is deleted
            Bench(target, supervisor, search.progress, search.timeout) as bench,
        ):
            # Each alone, since one instance can spoil the next.
            results = {item.instance.id: bench.attempt_alone(item).result for item in search.work}
            return Attempt(version, name, results, bench.info.versions)
    except LayerproofError as error:
        unavailable = Unavailable(reason=error.problem, remedy=error.remedy or "")
        return Attempt(version, name, unavailable=unavailable)


@contextlib.contextmanager
def _housed(target: Target, keep: bool) -> Iterator[Target]:
    """The target in the environment that it already has; or else in one that no other run can be using when it goes."""
    shared = environments.folder_of(target)
    if keep or any(found.folder == shared and found.ready for found in environments.installed()):
        yield target
        return
    private = replace(target, private=f"bisect{secrets.token_hex(3)}")
    folder = environments.folder_of(private)
    assert folder is not None
    try:
        yield private
    finally:
        for built in environments.installed():
            if built.folder == folder:
                environments.remove(built)
        with contextlib.suppress(OSError):
            folder.with_name(f"{folder.name}.lock").unlink()
