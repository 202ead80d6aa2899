"""The releases that `--from`, `--to` and a target's variants leave to search."""

from collections.abc import Sequence
from dataclasses import dataclass

from packaging.version import InvalidVersion, Version

from layerproof.errors import LayerproofError
from layerproof.targets.manifests import in_range
from layerproof.targets.processes import Supervisor
from layerproof.targets.releases import Release, Window, list_releases
from layerproof.targets.target import Target

_MOST_SHOWN = 12


@dataclass(frozen=True)
class Span:
    releases: tuple[Release, ...]  # oldest first
    yanked: tuple[Release, ...]  # those among them that were left out for that


def span_of(target: Target, supervisor: Supervisor, oldest: str | None, newest: str | None, pre: bool) -> Span:
    """An end that is named exactly is taken even if it is yanked or a pre-release."""
    window = Window(_number("--from", oldest), _number("--to", newest))
    if window.oldest and window.newest and window.oldest not in Window(newest=window.newest):
        raise LayerproofError(f"--from {oldest} is newer than --to {newest}", remedy="Swap them, also to find a fix.")
    listed = list_releases(target, supervisor, window)
    wanted = [release for release in listed if (pre or not release.number.is_prerelease) and _fits(target, release)]
    ordinary = [release for release in wanted if not release.yanked]
    first = _matching(target, oldest, listed, ordinary)[:1] if oldest else []
    last = _matching(target, newest, listed, ordinary)[-1:] if newest else []

    def inside(releases: Sequence[Release]) -> list[Release]:
        return [r for r in releases if all(end <= r for end in first) and all(r <= end for end in last)]

    releases = sorted(set(inside([*first, *ordinary, *last])))
    if len(releases) < 2:
        found = f"only {releases[0].version}" if releases else "no release"
        raise LayerproofError(
            f"your package sources have {found} of {target.name}{' in that range' if oldest or newest else ''}",
            remedy="Give an older --from and a newer --to, or add --pre; or check your package mirror's settings.",
        )
    return Span(tuple(releases), tuple(release for release in inside(wanted) if release not in releases))


def _number(option: str, text: str | None) -> Version | None:
    try:
        return None if text is None else Version(text)
    except InvalidVersion:
        raise LayerproofError(f"{option} {text!r} is not a version", remedy="Write it as in 1.6.0 or 1.6.") from None


def _fits(target: Target, release: Release) -> bool:
    return all(in_range(str(release.number), variant.versions) for variant in target.chosen_variants)


def _matching(target: Target, text: str, listed: Sequence[Release], ordinary: Sequence[Release]) -> list[Release]:
    """The release of that number; or, for one of fewer than three parts, that series."""
    number = Version(text)
    series = len(number.release) < 3 and str(number) == number.base_version
    named = [r for r in listed if (r.number in Window(number, number) if series else r.number == number)]
    if not named:
        nearest = sorted(listed, key=lambda release: release.number, reverse=bool(listed) and number > listed[0].number)
        shown = ", ".join(release.version for release in sorted(nearest[:_MOST_SHOWN]))
        raise LayerproofError(
            f"your package sources have no release {text} of {target.family_name}",
            remedy=f"Near it they have {shown}." if shown else "Check the number, and your package mirror's settings.",
        )
    if not (fitting := [release for release in named if _fits(target, release)]):
        limits = ",".join(variant.versions for variant in target.chosen_variants if variant.versions)
        raise LayerproofError(
            f"`{target.name}` needs {target.family_name} {limits}, which {text} is not",
            remedy="Name another version, or drop the variant.",
        )
    return [release for release in fitting if release in ordinary] or fitting
