"""A family's releases, as its installer sees them. The installer is asked, since it knows the user's sources."""

import json
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from layerproof import locations
from layerproof.errors import LayerproofError
from layerproof.files import make_folder
from layerproof.targets.installer_folders import dotnet_folders, npm_folders
from layerproof.targets.processes import Supervisor
from layerproof.targets.runtimes.runtime import TRY_AGAIN, Site, tool
from layerproof.targets.runtimes.uv import run_uv
from layerproof.targets.target import Target


@dataclass(frozen=True, order=True)
class Release:
    number: Version  # for ordering
    version: str  # as a target's name takes it
    yanked: bool = False


@dataclass(frozen=True)
class Window:
    """From the start of one release or series to the end of another, with their pre- and post-releases."""

    oldest: Version | None = None
    newest: Version | None = None

    @property
    def specifiers(self) -> list[str]:
        bounds = [f">={self.oldest.base_version}.dev0"] if self.oldest else []
        if self.newest:
            *series, last = self.newest.release
            bounds.append(f"<{'.'.join(map(str, [*series, last + 1]))}.dev0")
        return bounds

    def __contains__(self, number: Version) -> bool:
        return SpecifierSet(",".join(self.specifiers)).contains(number, prereleases=True)


def list_releases(target: Target, supervisor: Supervisor, window: Window | None = None) -> list[Release]:
    """Oldest first, with those that are yanked or do not fit this system. No package is downloaded."""
    requirement, window, cache = _pinning_requirement(target), window or Window(), locations.cache_folder()
    make_folder(cache)
    # npm and dotnet look for settings at and above their working folder, so they are asked where they install.
    with tempfile.TemporaryDirectory(prefix="releases-", dir=cache) as folder:
        site = Site(target, Path(folder), supervisor, lambda _: None)
        found = _LISTERS[target.family.runtime](site, requirement, window)
    return sorted({release for release in found if release.number in window})


def _pinning_requirement(target: Target) -> str:
    if target.python or target.command:
        raise LayerproofError(
            f"`{target.name}` runs whichever release you installed, so it has no others",
            remedy="Name a family, or a target of your own without `python` or `command`.",
        )
    for needs in (*target.holding(target.family.needs), *target.family.needs):
        for line in needs.requirements:
            if "{version}" in line:
                return line
    raise LayerproofError(
        f"the manifest of `{target.family_name}` does not say which package its releases are of",
        remedy="Write `{version}` in that package's requirement.",
    )


def _failure(site: Site, package: str, output: str) -> LayerproofError:
    return site.failure(f"the releases of {package} cannot be listed", output, TRY_AGAIN)


def _from_uv(site: Site, requirement: str, window: Window) -> list[Release]:
    """uv has no command that lists. So it is asked for a release other than those known, until it names no more.

    It answers with one that it could install. When none is left, its explanation names those that it could not.
    """
    package = _distribution(requirement)
    usable: set[Version] = set()
    others: set[Version] = set()
    yanks = False
    while True:
        known = usable | others
        solved, output = _resolve(site, package, [*window.specifiers, *(f"!={number}" for number in sorted(known))])
        # Exclusive bounds need not be releases, and neither need the window's own.
        named = re.findall(rf"(?:(?<![\w.-]){re.escape(package)}|,)[=<>]=(\d[\w.!]*\w|\d)", output)
        named += re.findall(rf"`{re.escape(package)}` \(v(\d[\w.!]*)", output)  # a hint, after "all versions of"
        numbers = {Version(text) for text in named if solved or f">={text}" not in window.specifiers}
        new = {number for number in numbers if number in window} - known
        yanks = yanks or "yanked" in output
        if not new:
            break
        (usable if solved else others).update(new)
    # uv also finds no solution where it was refused or is offline.
    if not known and re.search(r"401 Unauthorized|403 Forbidden|network was disabled", output):
        raise _failure(site, package, output)

    def yanked(number: Version) -> bool:
        # With `==`, uv would take a yanked release.
        return yanks and number in others and "yanked" in _resolve(site, package, [f">={number}", f"<={number}"])[1]

    return [Release(number, _in_full(number), yanked(number)) for number in usable | others]


def _distribution(requirement: str) -> str:
    try:
        parsed = Requirement(requirement.replace("{version}", "0.0"))
    except InvalidRequirement:
        parsed = None
    if parsed is None or parsed.url:
        raise LayerproofError(
            f"`{requirement}` does not come from a package index, so its releases cannot be listed",
            remedy="Write it as NAME=={version}. A folder of wheels can be named in PIP_FIND_LINKS.",
        )
    return canonicalize_name(parsed.name)


def _resolve(site: Site, package: str, specifiers: list[str]) -> tuple[bool, str]:
    (site.folder / "wanted.in").write_text(package + ",".join(specifiers), encoding="utf-8")
    options = ["--no-deps", "--prerelease", "allow", "--no-header", "--no-annotate", "--quiet"]
    status, output = run_uv(site, "pip", "compile", site.folder / "wanted.in", "--python", sys.executable, *options)
    if status and "No solution found" not in output:
        raise _failure(site, package, output)
    return not status, output


def _in_full(number: Version) -> str:
    """With three parts, since `1.5` in a target's name means the newest of that series."""
    return str(number).replace(number.base_version, number.base_version + ".0" * (3 - len(number.release)), 1)


def _from_npm(site: Site, requirement: str, _: Window) -> list[Release]:
    package, npm = requirement.rpartition("@")[0], tool("npm", "Install Node.js 20 or later, with npm.")
    (site.folder / "package.json").write_text(json.dumps({"private": True}), encoding="utf-8")
    options = ["--json", "--loglevel=silent", "--no-update-notifier"]
    status, output = site.attempt([npm, "view", *options, "--", package, "versions"], npm_folders())
    answer = _json_in(output)
    versions = [answer] if isinstance(answer, str) else answer  # npm unwraps a list of one
    if status or not isinstance(versions, list):
        raise _failure(site, package, output)
    return _semantic(versions)


def _from_nuget(site: Site, requirement: str, _: Window) -> list[Release]:
    package, dotnet = requirement.partition("@")[0], tool("dotnet", "Install the .NET SDK, release 8.0.200 or later.")
    command = [dotnet, "package", "search", package, "--exact-match", "--prerelease", "--format", "json"]
    status, output = site.attempt(
        command, {**dotnet_folders(), "DOTNET_NOLOGO": "1", "DOTNET_CLI_TELEMETRY_OPTOUT": "1"}
    )
    answer = _json_in(output)
    sources = answer.get("searchResult") if isinstance(answer, dict) and not answer.get("problems") else None
    if status or sources is None or any(source.get("problems") for source in sources):
        raise _failure(site, package, output)
    entries = [entry for source in sources for entry in source.get("packages", ())]
    return _semantic([entry.get("version") for entry in entries])


def _json_in(output: str) -> object:
    """The first value that starts a line, since warnings may stand around it."""
    for start in re.finditer(r'^[\[{"]', output, re.MULTILINE):
        try:
            return json.JSONDecoder().raw_decode(output, start.start())[0]
        except json.JSONDecodeError:
            continue
    return None


def _semantic(versions: list[object]) -> list[Release]:
    """In semantic versioning, any suffix after a hyphen makes a pre-release, also one that Python does not know."""
    releases = []
    for text in map(str, versions):
        if match := re.fullmatch(r"(\d+(?:\.\d+)*)(-[^+]+)?(\+.*)?", text):
            try:
                number = Version(match[1] + (match[2] or ""))
            except InvalidVersion:
                number = Version(match[1])
            releases.append(
                Release(Version(f"{match[1]}.dev0") if match[2] and not number.is_prerelease else number, text)
            )
    return releases


_LISTERS: dict[str, Callable[[Site, str, Window], list[Release]]] = {
    "python": _from_uv,
    "node": _from_npm,
    "dotnet": _from_nuget,
}
