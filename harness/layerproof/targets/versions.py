"""What the version in a target's name asks for: one release, or the newest of a series such as `2.9`."""

import re

from packaging.version import InvalidVersion, Version

_PIN = re.compile(r"(?<!=)(==\s*)\{version\}(?=\s*(?:$|[;,)]))")
_FULL = 3  # parts of a version that is no series
_LAST = 10**6  # stands for the newest release's number, which is not known before the install


def is_series(version: str) -> bool:
    return re.fullmatch(r"\d+(\.\d+)?", version) is not None


def fill(requirement: str, version: str) -> str:
    """Put the version in the place of `{version}`. npm and NuGet take a series as it is, and Python as `2.9.*`."""
    if is_series(version):
        requirement = _PIN.sub(r"\1{version}.*", requirement)
    return requirement.replace("{version}", version)


def for_range(version: str, allowed: str) -> str:
    """The version to test against a manifest's range. Where the range divides a series, its newest release counts."""
    bounds = re.findall(r"\d+(?:\.\d+)*", allowed)
    if is_series(version) and any(bound.count(".") > version.count(".") for bound in bounds):
        return f"{version}.{_LAST}"
    return version


def fits(reported: str, asked: str) -> bool:
    """False if a worker that reports this version cannot be running what was asked for.

    Frameworks often leave out a suffix or a fourth number: 2.15.0.post1 calls itself 2.15.0. So only what the report
    does state is compared. One that is no version at all states nothing.
    """
    try:
        found, wanted = Version(reported), Version(asked)
    except InvalidVersion:
        return True
    length = len(wanted.release) if is_series(asked) else max(len(found.release), _FULL)
    if _numbers(found, length) != _numbers(wanted, length):
        return False
    if is_series(asked):
        return True
    if found.local and wanted.local and found.local != wanted.local:
        return False
    suffixes = ((found.pre, wanted.pre), (found.post, wanted.post), (found.dev, wanted.dev))
    return all(stated in (None, expected) for stated, expected in suffixes)


def _numbers(version: Version, length: int) -> tuple[int, ...]:
    return (version.release + (0,) * length)[:length]
